//! Measures of a set of cells, whatever the set stands for.

use super::{count, peelings, regions, rings};
use crate::maze::grid::{self, Cell, bit};

/// `docs/extremes.md` says what each is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    Cells,
    Regions,
    DiagonalRegions,
    LargeRegions,
    SecondRegion,
    LoneCells,
    DeadEnds,
    Corridors,
    Bends,
    Straights,
    Forks,
    Junctions,
    CorridorRuns,
    LongestCorridor,
    Loops,
    Holes,
    Perimeter,
    Diagonals,
    OutlineCorners,
    StraightRuns,
    RowRuns,
    LabelMerges,
    ColourExcess,
    CutCells,
    Bridges,
    Rooms,
    PeelRounds,
    Diameter,
}

impl Figure {
    pub(super) fn of(self, set: u64) -> u32 {
        // The cells whose neighbour on that side is in the set.
        let (up, down, left, right) = (set << 8, set >> 8, set << 1, set >> 1);
        let three_or_more = set & (up & down & (left | right) | left & right & (up | down));
        let corridors = set & grid::beside_two(set) & !three_or_more;
        let straight = up & down | left & right;
        let pairs = (set & down).count_ones() + (set & right).count_ones();
        let loops = || pairs + count(regions(set)) - set.count_ones();
        match self {
            Figure::Cells => set.count_ones(),
            Figure::Regions => count(regions(set)),
            Figure::DiagonalRegions => diagonal_regions(set),
            Figure::LargeRegions => count(regions(set & grid::beside(set))),
            Figure::SecondRegion => second_largest_region(set),
            Figure::LoneCells => (set & !grid::beside(set)).count_ones(),
            Figure::DeadEnds => (set & grid::beside(set) & !grid::beside_two(set)).count_ones(),
            Figure::Corridors => corridors.count_ones(),
            Figure::Bends => (corridors & !straight).count_ones(),
            Figure::Straights => (corridors & straight).count_ones(),
            Figure::Forks => (three_or_more & !(up & down & left & right)).count_ones(),
            Figure::Junctions => three_or_more.count_ones(),
            Figure::CorridorRuns => count(regions(corridors)),
            Figure::LongestCorridor => regions(corridors).map(u64::count_ones).max().unwrap_or(0),
            Figure::Loops => loops(),
            Figure::Holes => loops() - (set & down & right & set >> 9).count_ones(),
            Figure::Perimeter => 4 * set.count_ones() - 2 * pairs,
            Figure::Diagonals => {
                let (falling, rising) =
                    (set & set >> 9 & !down & !right, down & right & !set & !(set >> 9));
                (falling | rising).count_ones()
            }
            Figure::StraightRuns => {
                (set & down & !up).count_ones() + (set & right & !left).count_ones()
            }
            Figure::OutlineCorners => {
                // Moved off the edges, so that the corners there count too.
                let set = set << 9;
                (set ^ set >> 1 ^ set >> 8 ^ set >> 9).count_ones() + 2 * Figure::Diagonals.of(set)
            }
            Figure::RowRuns => (set & !up).count_ones().max((set & !left).count_ones()),
            Figure::LabelMerges => {
                let corners = [up | left, up | right, down | left, down | right];
                let labels = corners.map(|earlier| (set & !earlier).count_ones());
                labels.into_iter().max().unwrap_or(0) - count(regions(set))
            }
            Figure::ColourExcess => {
                (set & grid::EVEN).count_ones().abs_diff((set & !grid::EVEN).count_ones())
            }
            Figure::CutCells => count(grid::cells(set).filter(|&cell| is_cut_cell(cell, set))),
            Figure::Bridges => count(bridges(set)),
            Figure::Rooms => rooms(set),
            Figure::PeelRounds => count(peelings(set, 0)),
            Figure::Diameter => {
                grid::cells(set).map(|cell| count(rings(bit(cell), set)) - 1).max().unwrap_or(0)
            }
        }
    }
}

fn diagonal_regions(mut set: u64) -> u32 {
    let mut found = 0;
    while let Some(first) = grid::cells(set).next() {
        let mut ring = bit(first);
        while ring != 0 {
            set &= !ring;
            let wide = ring | ring << 1 | ring >> 1;
            ring = (wide | wide << 8 | wide >> 8) & set;
        }
        found += 1;
    }
    found
}

fn second_largest_region(set: u64) -> u32 {
    let (mut largest, mut second) = (0, 0);
    for size in regions(set).map(u64::count_ones) {
        second = second.max(size.min(largest));
        largest = largest.max(size);
    }
    second
}

/// The parts into which the cell's region falls without it.
fn parts_around(cell: Cell, set: u64) -> impl Iterator<Item = u64> {
    let mut around = grid::beside(bit(cell)) & set;
    std::iter::from_fn(move || {
        let part = grid::flood(bit(grid::cells(around).next()?), set & !bit(cell));
        around &= !part;
        Some(part)
    })
}

fn is_cut_cell(cell: Cell, set: u64) -> bool {
    parts_around(cell, set).nth(1).is_some()
}

/// Each pair of neighbours that lies on no loop, once.
fn bridges(set: u64) -> impl Iterator<Item = u64> {
    grid::cells(set).flat_map(move |cell| {
        let links = parts_around(cell, set).map(move |part| part & grid::beside(bit(cell)));
        links.filter(move |&link| link.count_ones() == 1 && link > bit(cell))
    })
}

/// The largest parts with a loop that no one cell divides.
fn rooms(set: u64) -> u32 {
    // A cell is in as many blocks as the parts that it leaves, and the blocks of a region form a tree.
    let linked = set & grid::beside(set);
    let shared: u32 = grid::cells(linked).map(|cell| count(parts_around(cell, set)) - 1).sum();
    count(regions(linked)) + shared - count(bridges(set))
}
