//! What a suite promises, whatever the seed.

use std::collections::HashSet;

use super::*;
use crate::data::audit::{NODES, audit, wrong_cases};
use crate::maze::grid::{self, bit};
use crate::solve::contest::Style;
use crate::solve::faults::TEXTBOOK_ONLY;
use crate::solve::solve;

const LIMIT: Duration = Duration::from_secs(1);

fn built(profile: Profile) -> (Suite, Vec<Maze>) {
    let suite =
        build(Options { seed: 7, profile, files: 10, time_limit: LIMIT }, Crew::quiet()).unwrap();
    let cases: Vec<_> = suite.files.iter().flat_map(|file| file.cases.clone()).collect();
    assert!(suite.files.len() == 10 && cases.len() <= 1000);
    assert_eq!(cases.iter().collect::<HashSet<_>>().len(), cases.len());
    assert_eq!(suite.missed_unaided, [""; 0]);
    let files: Vec<_> = suite.files.iter().map(|file| &file.cases[..]).collect();
    let audit = audit(&files, profile, LIMIT, Crew::quiet()).unwrap();
    assert_eq!(audit.survivors().count(), 0);
    let coverage = audit.coverage;
    assert_eq!(
        (coverage.by_shape.len(), coverage.by_time.len(), coverage.yes_times()),
        (25, 49, 35)
    );
    assert!((45..=55).contains(&(100 * coverage.answers[1] / coverage.cases())));
    (suite, cases)
}

fn takes_thrice_the_limit(suite: &Suite, style: Style) -> bool {
    let nodes = timing::failing_nodes(LIMIT * 3);
    suite
        .files
        .iter()
        .rev()
        .take(2)
        .any(|file| timing::nodes_up_to(style, &file.cases, nodes) == nodes)
}

#[test]
fn a_classic_suite_is_broad_and_calibrated() {
    let (suite, cases) = built(Profile::Classic);
    for fault in CATALOGUE.iter().filter(|fault| !fault.is_slow()) {
        let kills: u64 =
            suite.files.iter().map(|file| wrong_cases(fault, &file.cases, NODES).failed).sum();
        assert!(kills >= 3, "{}", fault.name);
    }
    let cost = cases.iter().fold(Cost::flat(0), |sum, maze| sum.plus(&exact_cost(maze)));
    assert!(
        cost.worst() <= suite.cost.worst() && suite.cost.worst() <= timing::passing_nodes(LIMIT)
    );
    assert!(takes_thrice_the_limit(&suite, Fault::named("no-parity").unwrap().style));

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
fn a_hard_suite_stops_the_textbook_search() {
    assert!(takes_thrice_the_limit(&built(Profile::Hard).0, TEXTBOOK_ONLY.style));
}

#[test]
fn a_fault_that_survives_gets_cases_of_its_own() {
    let files = vec![file("the sample", parse_cases(SAMPLE).unwrap()), file("more", Vec::new())];
    let mut suite = Suite { files, missed_unaided: Vec::new(), cost: Cost::flat(0) };
    suite.top_up(&select::light_pool(1, Crew::quiet()), &mut Selection::new(), Crew::quiet());
    for name in ["mask-32", "stale-border", "start-not-marked"] {
        assert!(suite.missed_unaided.contains(&name));
        assert!(
            wrong_cases(Fault::named(name).unwrap(), &suite.files[1].cases, NODES).failed >= 3,
            "{name}"
        );
    }
}

#[test]
fn any_number_of_files_keeps_every_case_with_the_sample_first() {
    let part = |seed| file("part", crate::generate(seed).take(100).collect());
    for count in [1, 2, 3, 5, 10, 100] {
        let files =
            arrange(part(0), (1..7).map(part).collect(), (7..10).map(part).collect(), count);
        assert!(files.len() == count && files.iter().all(|file| !file.cases.is_empty()));
        assert!(
            files
                .iter()
                .flat_map(|file| file.cases.clone())
                .eq((0..10).flat_map(|seed| part(seed).cases))
        );
    }
}
