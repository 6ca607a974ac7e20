//! What a suite promises, whatever the seed.

use std::collections::HashSet;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_core::maze::Maze;
use tempter_core::maze::grid::{self, bit};
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{Cost, failing_nodes, passing_nodes, takes_at_least};
use tempter_core::solve::faults::Fault;
use tempter_core::solve::{answer, solve};
use tempter_runner::Limits;

use super::build::Suite;
use super::select::Selection;
use super::top_up::top_up;
use super::*;
use crate::data::TestFile;
use crate::data::audit::{QUICK_PASS_NODES, wrong_cases};
use crate::data::subtask::{POINTS, SubtaskBounds, subtasks_of};

const LIMITS: Limits = Limits::DEFAULT;
const SEED: Seed = Seed::newest(7);

fn built(profile: Profile) -> (Suite, Vec<Maze>) {
    let options =
        SuiteOptions { seed: SEED, profile, files: 10, has_subtasks: false, limits: LIMITS };
    let suite = build::build(options, Pool::unwatched()).unwrap();
    let cases: Vec<_> = suite.files.iter().flat_map(|file| file.cases.clone()).collect();
    assert!(suite.files.len() == 10 && cases.len() <= 1000);
    assert_eq!(cases.iter().collect::<HashSet<_>>().len(), cases.len());
    assert_eq!(suite.missed_unaided, []);
    let files: Vec<_> = suite.files.iter().map(|file| &file.cases[..]).collect();
    let Audit { coverage, survivors, .. } =
        audit(&files, profile, LIMITS.time, Pool::unwatched()).unwrap();
    assert_eq!(survivors.len(), 0);
    assert_eq!(
        (coverage.by_shape.len(), coverage.by_time.len(), coverage.yes_times()),
        (25, 49, 35)
    );
    // The timing cases of `hard` are many, and all NO.
    let yes_share = if profile == Profile::Classic { 45..=55 } else { 35..=55 };
    assert!(yes_share.contains(&(100 * coverage.answers.yes / cases.len())));
    (suite, cases)
}

fn takes_three_times_the_limit(suite: &Suite, fault: Fault) -> bool {
    let mut timing_files = suite.files.iter().rev().take(2);
    timing_files
        .any(|file| takes_at_least(fault.style(), &file.cases, failing_nodes(LIMITS.time * 3)))
}

fn part(seed: u64) -> TestFile {
    TestFile::new("part", tempter_core::generate(seed).take(100).collect())
}

fn kills(fault: Fault, files: &[TestFile]) -> u64 {
    files.iter().map(|file| wrong_cases(fault, &file.cases, QUICK_PASS_NODES).failed).sum()
}

#[test]
fn a_classic_suite_is_broad_and_calibrated() {
    let (suite, cases) = built(Profile::Classic);
    for fault in Fault::with_wrong_output() {
        assert!(kills(fault, &suite.files) >= 3, "{fault:?}");
    }
    let cost = cases.iter().fold(Cost::ZERO, |sum, maze| sum.plus(&Cost::of(maze)));
    assert!(cost.worst() <= suite.cost.worst() && suite.cost.worst() <= passing_nodes(LIMITS.time));
    assert!(takes_three_times_the_limit(&suite, Fault::NoParity));
    extremes_table::assert_table_is_current(&cases, SEED);

    // A search that gives up after a million nodes fails, whether it then says YES or NO.
    let LongestSearches { yes, no } = suite.longest_searches.unwrap();
    assert!(yes.min(no) > 1_000_000);
    for (order, from_door) in (0..Style::ORDERS).flat_map(|order| [(order, false), (order, true)]) {
        let style = Style { order, from_door, ..Style::TEXTBOOK };
        for (is_yes, nodes) in [(true, yes), (false, no)] {
            let is_long = |maze: &Maze| answer(maze) == is_yes && style.all_nodes(maze) >= nodes;
            assert!(cases.iter().any(is_long), "{style:?}");
        }
    }

    // A solver that cannot enter some cell fails, and so does one that walks through a wall there.
    for cell in grid::cells(grid::ALL) {
        let flipped =
            |maze: &Maze| answer(&maze.with_open(maze.open() ^ bit(cell))) != answer(maze);
        for yes in [false, true] {
            assert!(cases.iter().any(|maze| answer(maze) == yes && flipped(maze)), "{cell} {yes}");
        }
    }
    let steps =
        |maze| solve(maze).map(|walk| walk.cells().zip(walk.cells().skip(1)).collect::<Vec<_>>());
    assert_eq!(cases.iter().filter_map(steps).flatten().collect::<HashSet<_>>().len(), 120);
}

#[test]
#[ignore = "slow: makes and audits a hard suite"]
fn a_hard_suite_stops_the_textbook_search() {
    let (suite, cases) = built(Profile::Hard);
    assert!(takes_three_times_the_limit(&suite, Fault::TextbookOnly));
    extremes_table::assert_has_every_extreme(&cases);
}

#[test]
fn a_search_with_no_pruning_earns_the_first_two_subtasks_and_each_fault_loses_one() {
    let (profile, has_subtasks) = (Profile::Classic, true);
    let options = SuiteOptions { seed: SEED, profile, files: 10, has_subtasks, limits: LIMITS };
    let suite = build::build(options, Pool::unwatched()).unwrap();
    let bounds = subtasks_of(&suite.files, &POINTS).into_iter().map(|it| it.bounds);
    assert!(bounds.map(|it| (it.max_side, it.max_open_cells)).eq([(4, 16), (6, 20), (6, 36)]));
    assert!(suite.files.len() == 10 && suite.files.is_sorted_by_key(|file| file.subtask));

    // A search that tries every walk of any length passes the first two, even in Python.
    let (stops_at_depth, stops_at_first_walk) = (false, false);
    let unpruned =
        Style { parity_cut: false, stops_at_depth, stops_at_first_walk, ..Style::CLASSIC };
    let bounded = suite.files.partition_point(|file| file.subtask < 2);
    for file in &suite.files[..bounded] {
        for style in [unpruned, Style { from_door: true, ..unpruned }] {
            assert!(!takes_at_least(style, &file.cases, passing_nodes(LIMITS.time) / 10));
        }
    }
    assert!(takes_three_times_the_limit(&suite, Fault::NoParity));

    let needs_space = [Fault::Depth32, Fault::PerimeterBound, Fault::Mask32];
    for fault in Fault::with_wrong_output() {
        let subtasks = suite.files.chunk_by(|one, other| one.subtask == other.subtask);
        let loses: Vec<bool> = subtasks.map(|files| kills(fault, files) > 0).collect();
        assert!(loses[2] && (loses[1] || needs_space.contains(&fault)), "{fault:?}");
    }
}

#[test]
fn any_number_of_files_keeps_the_subtasks_apart() {
    for count in [MIN_FILES_FOR_SUBTASKS, 5, 8, 9, 10, 100] {
        let (cases, heavy) =
            (tempter_core::generate(1).take(600).collect(), (3..7).map(part).collect());
        let sample = build::sample_file(&mut Selection::new());
        let rng = &mut tempter_core::generate::rng::Rng::new(0, 0);
        let files = subtasks::arrange(sample, cases, part(2), heavy, count, rng);
        assert!(files.len() == count && files.is_sorted_by_key(|file| file.subtask));
        assert_eq!(files.iter().map(|file| file.cases.len()).sum::<usize>(), 1102);
        let [small, few, _] = subtasks_of(&files, &POINTS)[..] else { panic!("there are three") };
        assert_eq!((small.bounds.max_side, few.bounds.max_open_cells), (4, 20));
    }
}

#[test]
fn a_fault_that_survives_gets_cases_of_its_own() {
    let (mut chosen, pool) = (Selection::new(), Pool::unwatched());
    let mut files = [build::sample_file(&mut chosen), TestFile::new("more", Vec::new())];
    let light = candidates::light(SEED, pool).unwrap();
    let missed = top_up(&mut files, &light, SubtaskBounds::NONE, &mut chosen, pool).unwrap();
    for fault in [Fault::Mask32, Fault::StaleBorder, Fault::StartNotMarked] {
        assert!(missed.contains(&fault) && kills(fault, &files[1..]) >= 3, "{fault:?}");
    }
}

#[test]
fn any_number_of_files_keeps_every_case_with_the_sample_first() {
    for count in [1, 2, 3, 5, 10, 100] {
        let (light, heavy) = ((1..7).map(part).collect(), (7..10).map(part).collect());
        let files = files::arrange(part(0), light, heavy, count);
        assert!(files.len() == count && files.iter().all(|file| !file.cases.is_empty()));
        let cases = files.iter().flat_map(|file| file.cases.clone());
        assert!(cases.eq((0..10).flat_map(|seed| part(seed).cases)));
    }
}
