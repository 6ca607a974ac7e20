//! The properties on seeded inputs, and proof that they can fail.

use std::panic::catch_unwind;

use super::campaign::{Budget, Campaign, Fuzzed, fuzz};
use super::differential::Subject;
use super::*;
use crate::generate::rng::Rng;
use crate::generate::{Seed, generate, small};
use crate::maze::Maze;
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::solve::faults::Fault;
use crate::support::pool::{Pool, Shard};

fn buffers(count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::new(1, 0);
    (0..count).map(move |index| (0..index % 40).map(|_| rng.word() as u8).collect())
}

#[test]
fn the_targets_pass_on_random_bytes() {
    for bytes in buffers(2000) {
        for target in [targets::differential, targets::roundtrip, targets::parse, targets::monotone]
        {
            target(&bytes, None);
        }
    }
}

#[test]
fn the_readers_agree_on_damaged_input() {
    let mut rng = Rng::new(1, 0);
    let mazes: Vec<_> = generate(1).take(20_000).collect();
    for cases in mazes.chunks(4) {
        let mut bytes = crate::maze::text::judge_input(cases).into_bytes();
        let place = rng.below(bytes.len());
        bytes.splice(
            place..place + rng.below(2),
            [rng.pick(b"01 9\n\rSDXx.\xE2")].repeat(rng.below(2)),
        );
        targets::parse(&bytes, None);
    }
}

#[test]
fn each_planted_reader_or_writer_fault_is_caught() {
    for &fault in <codec::CodecFault as strum::VariantArray>::VARIANTS {
        let name: &str = fault.into();
        assert!(
            buffers(500)
                .any(|bytes| catch_unwind(|| targets::roundtrip(&bytes, Some(name))).is_err()),
            "{name}"
        );
    }
    assert!(catch_unwind(|| targets::parse(b"0 0 0\r\n", Some("strict-takes-crlf"))).is_err());
}

#[test]
fn the_differential_target_prints_judge_input() {
    let panic =
        catch_unwind(|| targets::differential(&[], Some("distance-off-by-one"))).unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().ends_with("says NO\n2 2 1\nSD\n..\n0 0 0\n"));
}

#[test]
fn the_cuts_are_monotone_on_every_small_board() {
    small::shapes(9).flat_map(small::mazes).for_each(|maze| targets::assert_monotone(&maze));
}

fn fuzzed(subject: Subject, seed: u64, budget: Budget, shard: Shard) -> Fuzzed {
    fuzz(Campaign { subject, seed: Seed::newest(seed), budget, shard }, Pool::unwatched()).unwrap()
}

#[test]
fn the_sweep_counts_every_input_and_finds_a_planted_fault() {
    let sweep = |subject| fuzzed(subject, 0, Budget::EveryMazeUpTo(9), Shard::WHOLE);
    let whole = sweep(Subject::Pruned);
    assert_eq!((whole.tally.cases, whole.failure.is_none()), (852_208, true));
    let planted = sweep(Subject::Fault(Fault::CellTimeMemo));
    assert_eq!(planted.failure.unwrap().cases[0].maze.area(), 6);
}

#[test]
fn shards_of_a_campaign_add_up_to_the_whole() {
    for cases in [202, 3001] {
        let run = |shard| fuzzed(Subject::Pruned, 5, Budget::Cases(cases), shard).tally;
        let (whole, mut sum) = (run(Shard::WHOLE), differential::Tally::default());
        for index in 0..3 {
            let part = run(Shard { index, count: 3 });
            assert!(part.cases > cases / 4);
            sum.add(&part);
        }
        assert_eq!(
            (sum.cases, sum.yes, sum.thorough.nodes),
            (cases, whole.yes, whole.thorough.nodes)
        );
        assert_eq!((sum.by_both, sum.thorough.mazes), (whole.by_both, cases));
        assert!(cases < 1000 || whole.by_both > 0);
        assert!(whole.by_reference > 0 && whole.by_frontier > 0);
        assert_eq!(whole.by_reference + whole.by_frontier, cases);
    }
}

#[test]
fn the_default_stream_catches_each_wrong_fault_and_shrinks_it_fully() {
    for fault in Fault::with_wrong_output() {
        let least: usize = fault.witness().cases.iter().map(|maze| maze.area()).sum();
        for seed in 1..=4 {
            let found = fuzzed(Subject::Fault(fault), seed, Budget::Cases(20_000), Shard::WHOLE);
            let shrunk = found.failure.map(|failure| failure.cases).unwrap_or_default();
            let cells: usize = shrunk.iter().map(|case| case.maze.area()).sum();
            assert_eq!(cells, least, "{fault:?} on seed {seed}: {shrunk:?}");
        }
    }
}

#[test]
fn a_check_catches_a_cap_on_nodes_or_on_rounds() {
    let within =
        |style: Style, cap| move |maze: &Maze| style.nodes(maze, cap).is_some() && answer(maze);
    for (order, from_door) in [(5, false), (18, true)] {
        let style = Style { order, from_door, ..Style::TEXTBOOK };
        let found = Check::new().count(0).run(within(style, 100_000)).unwrap_err();
        assert!(found.answer() && style.all_nodes(&found.maze()) > 100_000);
    }
    let check = Check::new().count(0);
    assert!(check.run(within(Style::TEXTBOOK, 2_000_000)).is_ok());
    assert!(check.heavy(true).run(within(Style::TEXTBOOK, 2_000_000)).is_err());

    let found = check.run(|maze| maze.shortest() < Some(23) && answer(maze)).unwrap_err();
    assert_eq!((found.maze().time(), found.maze().open_cells()), (23, 24));
}
