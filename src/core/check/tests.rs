//! The properties on seeded inputs. `fuzz/plant.py` shows that they fail on bugs in the real code.

use tempter_support::pool::{Pool, Shard};

use super::blame::{Blame, Deed};
use super::campaign::{Budget, Campaign, Fuzzed, fuzz};
use super::oracles::Oracles;
use super::tally::Tally;
use super::targets::{DifferentialInput, RoundtripInput};
use super::task::Checks;
use super::*;
use crate::generate::rng::Rng;
use crate::generate::{Seed, generate, small};
use crate::maze::Maze;
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::solve::faults::Fault;

fn buffers(count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::new(1, 0);
    (0..count).map(move |index| (0..index % 40).map(|_| rng.word() as u8).collect())
}

#[test]
fn the_targets_pass_on_random_bytes() {
    for bytes in buffers(600) {
        targets::differential(&DifferentialInput::from_bytes(&bytes));
        targets::roundtrip(&RoundtripInput::from_bytes(&bytes));
        targets::parse(&bytes);
        targets::monotone(&bytes);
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
        targets::parse(&bytes);
    }
}

#[test]
fn every_maze_has_its_bytes() {
    for maze in generate(1).take(5000) {
        assert_eq!(DifferentialInput::from_bytes(&maze.to_fuzz_bytes()).0, [maze]);
    }
}

#[test]
fn the_cuts_are_monotone_on_every_small_board() {
    small::shapes(9).flat_map(small::mazes).for_each(|maze| targets::assert_monotone(&maze));
}

fn fuzzed(fault: Option<Fault>, seed: u64, budget: Budget, shard: Shard) -> Fuzzed {
    let checks = Checks { fault, oracles: Oracles::All };
    fuzz(Campaign { checks, seed: Seed::newest(seed), budget, shard }, Pool::unwatched()).unwrap()
}

#[test]
fn the_reference_decides_nearly_all_of_the_default_stream() {
    let tally = fuzzed(None, 1, Budget::Cases(10_000), Shard::WHOLE).tally;
    let (all, largest) = (tally.decided_by, tally.largest_decided_by);
    assert!(all.total() == 10_000 && all.frontier > 0);
    assert!(
        all.reference * 100 >= all.total() * 95 && largest.reference * 10 >= largest.total() * 9
    );
    assert_eq!(tally.other_times.total(), 48 * 10_000);
}

#[test]
fn the_sweep_counts_every_input_and_finds_a_planted_fault() {
    let sweep = |fault| fuzzed(fault, 0, Budget::EveryMazeUpTo(9), Shard::WHOLE);
    let whole = sweep(None);
    assert_eq!((whole.tally.cases, whole.failure.is_none()), (852_208, true));
    let planted = sweep(Some(Fault::CellTimeMemo));
    assert_eq!(planted.failure.unwrap().cases[0].maze.area(), 6);
}

#[test]
fn shards_of_a_campaign_add_up_to_the_whole() {
    for cases in [202, 3001] {
        let run = |shard| fuzzed(None, 5, Budget::Cases(cases), shard).tally;
        let (whole, mut sum) = (run(Shard::WHOLE), Tally::default());
        for index in 0..3 {
            let part = run(Shard { index, count: 3 });
            assert!(part.cases > cases / 4);
            sum.add(&part);
        }
        assert_eq!(
            (sum.cases, sum.yes, sum.thorough.nodes),
            (cases, whole.yes, whole.thorough.nodes)
        );
        assert_eq!((sum.by_both_references, sum.thorough.mazes), (whole.by_both_references, cases));
        assert_eq!(whole.decided_by.total(), cases);
    }
}

#[test]
fn the_default_stream_catches_each_wrong_fault_and_shrinks_it_fully() {
    for fault in Fault::with_wrong_output() {
        let least: usize = fault.witness().cases.iter().map(|maze| maze.area()).sum();
        for seed in 1..=4 {
            let found = fuzzed(Some(fault), seed, Budget::Cases(20_000), Shard::WHOLE);
            let shrunk = found.failure.map(|failure| failure.cases).unwrap_or_default();
            let cells: usize = shrunk.iter().map(|case| case.maze.area()).sum();
            assert_eq!(cells, least, "{fault:?} on seed {seed}: {shrunk:?}");
        }
    }
}

#[test]
fn a_failure_shows_one_maze_its_walk_and_the_cut() {
    let found = fuzzed(Some(Fault::FreeCellsOffByOne), 1, Budget::Cases(1000), Shard::WHOLE);
    let failure = found.failure.unwrap();
    let name = "free-cells-off-by-one";
    assert_eq!(
        failure.blame,
        Some(Blame::Cut { name, step: 0, deed: Deed::Fired, is_mended: true })
    );
    let end = format!("Smallest failing input:\n{:?}A walk of 1 step:\n", failure.case().maze);
    assert!(failure.cases.len() == 1 && failure.to_string().contains(&end), "{failure}");
}

#[test]
fn a_check_says_whether_it_met_a_wrong_answer_or_a_panic() {
    let message = |solver: fn(&Maze) -> bool| Check::new().run(solver).unwrap_err().to_string();
    assert!(message(|_| false).starts_with("wrong answer: the solver says NO on this maze"));
    let panicked = message(|maze| answer(maze) && [true; 3][maze.time()]);
    assert!(panicked.starts_with("panic at ") && panicked.contains("index out of bounds"));
    assert!(panicked.contains("2 2 3\n") && panicked.contains("A walk of 3 steps"), "{panicked}");
}

/// The check aborts its process, so the test starts itself again.
#[test]
fn a_check_reports_a_hang_with_its_maze() {
    if std::env::var_os("TEMPTER_TEST_HANG").is_some() {
        let _ = Check::new().time_limit(std::time::Duration::from_millis(200)).run(|maze| {
            while maze.time() == 3 {
                std::thread::park();
            }
            answer(maze)
        });
    }
    let mut itself = std::process::Command::new(std::env::current_exe().unwrap());
    let output =
        itself.arg("a_check_reports_a_hang").env("TEMPTER_TEST_HANG", "1").output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && errors.contains("hang: ") && errors.contains("\n2 2 3\n"));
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

#[test]
fn a_heavy_check_has_every_small_maze_that_is_nearly_open() {
    // For each place of S and D: no wall and 15 times, 14 single walls and 14 times, 91 pairs and 13.
    assert_eq!(small::nearly_open((4, 4)).len(), 16 * 15 * (15 + 14 * 14 + 91 * 13));
    let rare = Maze::new((4, 4), (1, 1), (2, 1), [(1, 2)], 13).unwrap();
    let found = Check::new().count(0).heavy(true).run(|maze| answer(maze) && *maze != rare);
    assert_eq!(found.unwrap_err().maze(), rare);
}
