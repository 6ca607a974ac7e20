//! The timing cases of stream 1, which are the same for every seed.

use super::{Demands, Profile, TimingCases};
use crate::maze::{Maze, Symmetry};
use crate::solve::faults::Fault;

pub(super) fn timing_cases(profile: Profile, demands: Demands) -> Vec<TimingCases> {
    let Demands { wide, narrow, for_early_exit } = demands;
    let mut all = Vec::new();
    let mut add = |fault, cases| all.push(TimingCases { fault, cases });
    add(Fault::NoParity, fill(WRONG_PARITY, &Symmetry::ALL, wide));
    match profile {
        Profile::Classic => {
            add(Fault::NoDepthStop, fill(SHORT_TIME, &Symmetry::ALL, wide));
            add(Fault::NoEarlyExit, fill(MANY_WALKS, &Symmetry::ALL, for_early_exit));
        }
        Profile::Hard => {
            let for_search_from_start = fill(SEALED_DOOR, Symmetry::KEEPING_ENDS, wide);
            let for_search_from_door = fill(SEALED_DOOR, Symmetry::SWAPPING_ENDS, narrow);
            add(Fault::TextbookOnly, [for_search_from_start, for_search_from_door].concat());
        }
    }
    all
}

/// Images of the table's mazes that add up to `nodes`. Past a limit of a second they repeat.
fn fill(table: CostTable, symmetries: &[Symmetry], nodes: u64) -> Vec<Maze> {
    let mut distinct = Vec::new();
    for &(text, cost) in table {
        for &symmetry in symmetries {
            let entry = (read(text).image(symmetry), cost);
            if !distinct.contains(&entry) {
                distinct.push(entry);
            }
        }
    }
    let (mut cases, mut total) = (Vec::new(), 0);
    while total < nodes {
        let (maze, cost) = distinct[cases.len() % distinct.len()];
        cases.push(maze);
        total += cost;
    }
    cases
}

fn read(text: &str) -> Maze {
    text.parse().expect("a test reads every table")
}

/// Mazes, with the least that any of their images costs the slow search. Tests check the counts.
type CostTable = &'static [(&'static str, u64)];

const WRONG_PARITY: CostTable = &[
    ("6 6 35 .....D ...... ...... ...... ...... S.....", 17_845_145),
    ("6 6 34 ...... .....D ...... ...... ...... S.....", 10_377_806),
    ("6 6 34 ...... ...... ...... ...... ...... ....DS", 8_968_529),
    ("6 6 35 ...... .....D ...... ...... S..... ......", 8_465_209),
    ("6 6 34 ...... ...... ...... ...... ...... ..DS..", 8_291_382),
    ("6 6 34 ...... ...... ...... ...D.. ...... S.....", 7_832_986),
    ("6 6 35 ...... ...... ...... ...... ...D.. S.....", 7_357_863),
];

/// The door is out of reach, so only a search that goes on past step T does any work.
const SHORT_TIME: CostTable = &[
    ("6 6 2 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 4 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 6 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 8 S..... ...... ...... ...... ...... .....D", 18_470_411),
    ("6 6 1 S..... ...... ...... ...... ...... ....D.", 10_593_387),
    ("6 6 3 S..... ...... ...... ...... ...... ....D.", 10_593_387),
];

/// A walk is found early in every order, and there are very many more.
const MANY_WALKS: CostTable = &[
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
const SEALED_DOOR: CostTable = &[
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::contest::Style;

    #[test]
    fn the_tables_give_the_true_node_counts() {
        let tables = [
            (WRONG_PARITY, Fault::NoParity.style()),
            (SHORT_TIME, Style { crosses_door: false, ..Fault::NoDepthStop.style() }),
            (MANY_WALKS, Style { stops_at_first_walk: false, ..Style::TEXTBOOK }),
            (SEALED_DOOR, Style::TEXTBOOK),
        ];
        for (table, style) in tables {
            for &(text, nodes) in table {
                let mut least = style.all_nodes(&read(text));
                if table != SEALED_DOOR {
                    least = least.min(Style { from_door: true, ..style }.all_nodes(&read(text)));
                }
                assert_eq!(least, nodes, "{text}");
            }
        }
    }
}
