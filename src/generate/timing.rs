//! What inputs cost the searches that must pass, and the inputs that convict those that must not.
//!
//! Costs are in nodes, never seconds, so the same seed gives the same data on every machine.

use std::collections::HashMap;
use std::time::Duration;

use crate::maze::Maze;
use crate::solve::contest::{NODES_TO_FAIL, NODES_TO_PASS, Style};
use crate::solve::faults::{Fault, TEXTBOOK_ONLY};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Profile {
    /// Any depth-first search passes that checks parity, stops at step T and stops at the first walk
    Classic,
    /// The three textbook cuts are not enough; a search with flood fill is
    Hard,
}

/// The nodes that take a third of `limit` on a slow judge.
pub(crate) fn passing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * u128::from(NODES_TO_PASS) / 3_000_000_000) as u64
}

/// The nodes that take all of `limit` on a fast judge.
pub(crate) fn failing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * u128::from(NODES_TO_FAIL) / 1_000_000_000) as u64
}

/// Each order of the directions, from either end.
const FORMS: usize = 2 * Style::ORDERS;

/// Nodes for each form of the classic search.
#[derive(Clone, Copy)]
pub(crate) struct Cost([u64; FORMS]);

impl Cost {
    pub const fn flat(nodes: u64) -> Cost {
        Cost([nodes; FORMS])
    }

    /// `None` if some form needs more than `cap`.
    pub fn of(maze: &Maze, cap: u64) -> Option<Cost> {
        let mut cost = Cost::flat(0);
        for (from_door, orders) in [false, true].into_iter().zip(cost.0.chunks_mut(Style::ORDERS)) {
            let solve = |order| Style { order, from_door, ..Style::CLASSIC }.solve(maze, cap);
            let (yes, nodes) = solve(0)?;
            // A search that finds nothing sees the same nodes in any order.
            for (order, slot) in orders.iter_mut().enumerate() {
                *slot = if yes && order > 0 { solve(order)?.1 } else { nodes };
            }
        }
        Some(cost)
    }

    pub fn plus(self, other: &Cost) -> Cost {
        Cost(std::array::from_fn(|form| self.0[form] + other.0[form]))
    }

    pub fn worst(&self) -> u64 {
        self.0.into_iter().max().unwrap_or(0)
    }
}

/// A quick bound on what a maze costs any search that stops at step T, if that is only a few
/// thousand nodes: all the walks of T steps from either end.
pub(crate) fn light_cost(maze: &Maze) -> Option<u64> {
    const LIGHT: u64 = 4000;
    let everything = Style { parity_cut: false, stops_at_first_walk: false, ..Style::CLASSIC };
    Some(
        everything
            .nodes(maze, LIGHT)?
            .max(Style { from_door: true, ..everything }.nodes(maze, LIGHT)?),
    )
}

/// The nodes of one search over a whole input, counted only up to `enough`.
pub(crate) fn nodes_up_to(style: Style, cases: &[Maze], enough: u64) -> u64 {
    // A search that runs to its end costs the same on each reflection and rotation.
    let (mut known, mut total) = (HashMap::new(), 0);
    for maze in cases {
        let nodes = known.get(maze).copied().or_else(|| {
            let (yes, nodes) = style.solve(maze, enough - total)?;
            if nodes > 100_000 && !(yes && style.stops_at_first_walk) {
                known.extend((0..Maze::IMAGES / 2).map(|index| (maze.image(index), nodes)));
            }
            Some(nodes)
        });
        total = nodes.map_or(enough, |nodes| enough.min(total + nodes));
        if total == enough {
            break;
        }
    }
    total
}

/// Cases that are cheap for every right search, and far too dear for one slow fault.
pub(crate) struct Load {
    pub fault: &'static Fault,
    pub cases: Vec<Maze>,
}

/// Mazes, with the least that any of their images costs the slow search. Tests check the counts.
type Table = &'static [(&'static str, u64)];

const WRONG_PARITY: Table = &[
    ("6 6 35 .....D ...... ...... ...... ...... S.....", 17_845_145),
    ("6 6 34 ...... .....D ...... ...... ...... S.....", 10_377_806),
    ("6 6 34 ...... ...... ...... ...... ...... ....DS", 8_968_529),
    ("6 6 35 ...... .....D ...... ...... S..... ......", 8_465_209),
    ("6 6 34 ...... ...... ...... ...... ...... ..DS..", 8_291_382),
    ("6 6 34 ...... ...... ...... ...D.. ...... S.....", 7_832_986),
    ("6 6 35 ...... ...... ...... ...... ...D.. S.....", 7_357_863),
];

/// The door is out of reach, so only a search that goes on past step T does any work.
const SHORT_TIME: Table = &[
    ("6 6 2 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 4 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 6 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 8 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 1 S..... ...... ...... ...... ...... ....D.", 10_593_387),
    ("6 6 3 S..... ...... ...... ...... ...... ....D.", 10_593_387),
];

/// A walk is found early in every order, and there are very many more.
const MANY_WALKS: Table = &[
    ("6 6 28 ...... ....D. ...... ...... .S.... ......", 3_857_717),
    ("6 6 28 ...... ...... ...D.. ...... .S.... ......", 3_967_607),
    ("6 6 26 ...... ...... ...D.. ...... .S.... ......", 2_955_703),
    ("6 6 27 ...... ...... ....D. ...... .S.... ......", 3_242_353),
    ("6 6 28 ...... ...... ....D. ...... ..S... ......", 3_683_132),
    ("6 6 29 ...... ...... ....D. ...... .S.... ......", 4_114_842),
    ("6 6 30 ...... ....D. ...... ...... .S.... ......", 4_596_449),
    ("6 6 24 ...... ...... ...D.. ...... .S.... ......", 1_911_853),
    ("6 6 24 ...... ....D. ...... ...... .S.... ......", 1_894_255),
];

/// The costliest mazes for the textbook search that any flood fill settles in one node. The count
/// is for a search from S; one from D ends at once.
const SEALED_DOOR: Table = &[
    ("6 6 33 DX.... X..... ...... ...... ...... S.....", 4_820_841),
    ("6 6 32 DX.... X..... ...... ...... ...... .....S", 4_754_951),
    ("6 6 31 DX.... X..... ...... ...... ...... S.....", 4_448_292),
    ("6 6 32 DX.... X..... S..... ...... ...... ......", 4_330_744),
    ("6 6 30 DX.... X..... ...... ...... ...... .....S", 4_313_973),
    ("6 6 32 DX.... XS.... ...... ...... ...... ......", 4_145_309),
    ("6 6 33 DX.... X..... ...... ...... ...... ....S.", 3_932_557),
    ("6 6 32 DX.... X..... ...... ...... S..... ......", 3_862_040),
    ("6 6 32 DX.... X..... ...... ...... ...... .S....", 3_835_779),
    ("6 6 30 DX.... X..... S..... ...... ...... ......", 3_818_221),
    ("6 6 31 DX.... X..... ...... ...... ...... ....S.", 3_755_563),
    ("6 6 33 DX.... X..... ...... S..... ...... ......", 3_748_314),
    ("6 6 30 DX.... XS.... ...... ...... ...... ......", 3_653_841),
    ("6 6 33 DX.... X..... ...... ..S... ...... ......", 3_560_960),
    ("6 6 32 DX.... X..... ...... ...S.. ...... ......", 3_542_631),
    ("6 6 31 DX.... X..... ...... S..... ...... ......", 3_521_068),
    ("6 6 30 DX.... X..... ...... ...... S..... ......", 3_501_437),
    ("6 6 30 DX.... X..... ...... ...... ...... .S....", 3_480_921),
    ("6 6 33 DX.... X..... ...... ...... .S.... ......", 3_447_765),
    ("6 6 33 DX.... X..... ...... ...... ...... ..S...", 3_447_023),
    ("6 6 33 DX.... X..... ...... ...... ...S.. ......", 3_375_889),
    ("6 6 32 DX.... X..... ...... ...... ....S. ......", 3_375_421),
    ("6 6 32 DX.... X..... ...... ...... ...... ...S..", 3_373_554),
];

/// The walk over the whole board that is cheapest for the classic search, with its worst cost.
const LONGEST_WALK: (&str, u64) = ("6 6 35 ...... ...... ...... D....S ...... ......", 437_614);

/// A maze with T = 35, if every classic search can afford one.
pub(crate) fn longest_walk(limit: Duration) -> Option<Maze> {
    LONGEST_WALK.0.parse().ok().filter(|_| LONGEST_WALK.1 <= passing_nodes(limit))
}

/// Images of the table's mazes that add up to `nodes`. Past a limit of a second they repeat.
fn fill(table: Table, images: std::ops::Range<usize>, nodes: u64) -> Vec<Maze> {
    let mut distinct = Vec::new();
    for &(text, cost) in table {
        let maze: Maze = text.parse().expect("a test reads every table");
        for image in images.clone().map(|index| (maze.image(index), cost)) {
            distinct.extend((!distinct.contains(&image)).then_some(image));
        }
    }
    let mut total = 0;
    let is_needed = |&(_, cost): &(Maze, u64)| {
        total += cost;
        total - cost < nodes
    };
    distinct.into_iter().cycle().take_while(is_needed).map(|(maze, _)| maze).collect()
}

/// The timing cases of a profile, for programs that are `slowdown` times slower than compiled code.
pub(crate) fn loads(profile: Profile, limit: Duration, slowdown: u32) -> Vec<Load> {
    let (all, plain, swapped) =
        (0..Maze::IMAGES, 0..Maze::IMAGES / 2, Maze::IMAGES / 2..Maze::IMAGES);
    let load =
        |name, cases| Load { fault: Fault::named(name).expect("it is in the catalogue"), cases };
    let (thrice, over) = (failing_nodes(limit * 3), failing_nodes(limit * 5 / 4));
    let mut loads = vec![load("no-parity", fill(WRONG_PARITY, all.clone(), thrice))];
    match profile {
        Profile::Classic => loads.extend([
            load("no-depth-stop", fill(SHORT_TIME, all.clone(), thrice)),
            // Only these cost a right search anything, so a slow language gets fewer.
            load("no-early-exit", fill(MANY_WALKS, all, over / u64::from(slowdown))),
        ]),
        Profile::Hard => {
            let cases =
                [fill(SEALED_DOOR, plain, thrice), fill(SEALED_DOOR, swapped, over)].concat();
            loads.push(Load { fault: &TEXTBOOK_ONLY, cases });
        }
    }
    loads
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn the_tables_give_the_true_node_counts() {
        let style = |name| Fault::named(name).unwrap().style;
        let tables = [
            (WRONG_PARITY, style("no-parity")),
            (SHORT_TIME, Style { crosses_door: false, ..style("no-depth-stop") }),
            (MANY_WALKS, Style { stops_at_first_walk: false, ..Style::TEXTBOOK }),
            (SEALED_DOOR, Style::TEXTBOOK),
        ];
        for (table, style) in tables {
            let least = |text: &str| {
                let ends =
                    [false, table != SEALED_DOOR].map(|from_door| Style { from_door, ..style });
                ends.iter().filter_map(|style| style.nodes(&maze(text), u64::MAX)).min().unwrap()
            };
            assert_eq!(
                table.iter().map(|&(text, _)| (text, least(text))).collect::<Vec<_>>(),
                table
            );
        }
    }

    #[test]
    fn the_classic_loads_are_cheap_for_every_classic_form() {
        for (limit, slowdown) in [
            (Duration::from_secs(1), 1),
            (Duration::from_millis(100), 1),
            (Duration::from_secs(3), 50),
        ] {
            let cases =
                loads(Profile::Classic, limit, slowdown).into_iter().flat_map(|load| load.cases);
            let total = cases
                .fold(Cost::flat(0), |sum, maze| sum.plus(&Cost::of(&maze, u64::MAX).unwrap()));
            assert!(
                total.worst() < passing_nodes(limit / slowdown) / 2,
                "{limit:?} {}",
                total.worst()
            );
        }
    }

    #[test]
    fn the_cheapest_walk_over_the_whole_board_has_its_known_cost() {
        let full = longest_walk(Duration::from_secs(1)).unwrap();
        assert_eq!(Cost::of(&full, u64::MAX).map(|cost| cost.worst()), Some(LONGEST_WALK.1));
        assert!(Cost::of(&full, 437_613).is_none() && light_cost(&full).is_none());
    }
}
