//! Checks the table in `docs/extremes.md` against the atlas, the generator and a suite.

use std::collections::BTreeSet;

use tempter_core::generate::measures::{Figure, Measure, Route};
use tempter_core::generate::{Generator, Seed, atlas};
use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_support::pool::Pool;

const GENERATED: usize = 100_000;

/// The values of a measure among the YES mazes, and among the NO ones.
type Values = [BTreeSet<u32>; 2];

fn values(measure: Measure, mazes: &[(Maze, bool)]) -> Values {
    let mut values = Values::default();
    for (maze, is_yes) in mazes {
        values[usize::from(!is_yes)].extend(measure.of(maze));
    }
    values
}

fn ranges(values: &Values) -> String {
    let range = |set: &BTreeSet<u32>| format!("{}–{}", set.first().unwrap(), set.last().unwrap());
    format!("{}, {}", range(&values[0]), range(&values[1]))
}

fn name(measure: Measure) -> String {
    match measure {
        Measure::Of(part, figure) => format!("{} {}", <&str>::from(part), <&str>::from(figure)),
        Measure::Route(route) => <&str>::from(route).into(),
    }
}

/// An outline has an even number of sides and of corners, and at least four of each. A wall that
/// touches the reached cells does so at least twice.
fn is_impossible(measure: Measure, value: u32) -> bool {
    match measure {
        Measure::Of(_, Figure::Perimeter | Figure::OutlineCorners) => value % 2 == 1 || value == 2,
        Measure::Route(Route::Frontage) => value == 1,
        _ => false,
    }
}

fn answered(mazes: impl IntoIterator<Item = Maze>) -> Vec<(Maze, bool)> {
    mazes.into_iter().map(|maze| (maze, answer(&maze))).collect()
}

pub(super) fn assert_has_every_extreme(mazes: &[Maze]) {
    let [possible, mazes] = [&atlas::EXTREMES, mazes].map(|it| answered(it.iter().copied()));
    for measure in Measure::all() {
        let [found, possible] = [&mazes, &possible].map(|it| ranges(&values(measure, it)));
        assert_eq!(found, possible, "{measure:?}");
    }
}

pub(super) fn assert_table_is_current(suite: &[Maze], seed: Seed) {
    let possible = answered(atlas::EXTREMES.iter().copied());
    let generated = answered(Generator::default_mix(seed).into_mazes().take(GENERATED));
    let suite = answered(suite.iter().copied());
    let rows = Pool::unwatched().map(&Measure::all(), |&measure| {
        let all = [&possible, &generated, &suite].map(|mazes| values(measure, mazes));
        // The generator draws every maze of the atlas sooner or later.
        for set in [0, 1].map(|answer| &all[0][answer] | &all[1][answer]) {
            let whole_range = *set.first().unwrap()..=*set.last().unwrap();
            let whole_range = whole_range.filter(|&value| !is_impossible(measure, value));
            assert_eq!(set, whole_range.collect(), "{measure:?} has a gap");
        }
        let [possible, generated, suite] = all.each_ref().map(ranges);
        assert_eq!([&generated, &suite], [&possible; 2], "{measure:?}");
        format!("| {} | {possible} | {generated} | {suite} |\n", name(measure))
    });
    let table = rows.unwrap().concat();
    assert!(include_str!("../../../docs/extremes.md").contains(&table), "the table is\n{table}");
}
