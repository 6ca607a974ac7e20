//! The properties on seeded inputs, and proof that they can fail.

use std::panic::catch_unwind;

use super::campaign::{self, Budget};
use super::differential::Subject;
use super::*;
use crate::generate::rng::Rng;
use crate::generate::{generate, small};
use crate::solve::faults::Fault;
use crate::support::pool::{Crew, Shard};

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
    for (name, _) in codec::PLANTED {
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

#[test]
fn the_sweep_counts_every_input_and_finds_a_planted_fault() {
    let outcome = sweep::run(Subject::Pruned, 9, Shard::WHOLE, Crew::quiet());
    assert_eq!((outcome.tally.cases, outcome.failure.is_none()), (852_208, true));
    let planted = Subject::Fault(Fault::named("cell-time-memo").unwrap());
    assert_eq!(
        sweep::run(planted, 9, Shard::WHOLE, Crew::quiet()).failure.unwrap().cases[0].area(),
        6
    );
}

#[test]
fn a_few_cases_are_shared_among_all_shards() {
    let run = |index| {
        let shard = Shard { index, count: 4 };
        campaign::run(Subject::Pruned, 5, Budget::Cases(202), shard, Crew::quiet()).tally
    };
    let whole = campaign::run(Subject::Pruned, 5, Budget::Cases(202), Shard::WHOLE, Crew::quiet());
    let parts = [0, 1, 2, 3].map(run);
    assert_eq!(parts.each_ref().map(|part| part.cases), [51, 51, 50, 50]);
    assert_eq!(parts.iter().map(|part| part.nodes).sum::<u64>(), whole.tally.nodes);
}

#[test]
fn shards_of_a_campaign_add_up_to_the_whole() {
    let run =
        |shard| campaign::run(Subject::Pruned, 5, Budget::Cases(3001), shard, Crew::quiet()).tally;
    let (whole, mut sum) = (run(Shard::WHOLE), differential::Tally::default());
    (0..3).for_each(|index| sum.add(&run(Shard { index, count: 3 })));
    assert_eq!((sum.cases, sum.yes, sum.nodes), (3001, whole.yes, whole.nodes));
    assert!(
        whole.by_reference > 0
            && whole.by_frontier > 0
            && whole.by_reference + whole.by_frontier == 3001
    );
}
