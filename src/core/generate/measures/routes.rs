//! Measures of what can be reached from S, and of the ways to D.

use super::{count, peelings, reached, regions, rings};
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{Maze, Symmetry};
use crate::solve::frontier;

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
pub enum Route {
    Distance,
    FloodRounds,
    FloodRoundsToTheDoor,
    WidestRing,
    Queue,
    Sweeps,
    OutOfReach,
    PeeledCells,
    PeeledDepth,
    Peaks,
    Traps,
    Frontage,
    InnerCorridors,
    Shortest,
    Detour,
    CellsOnShortest,
    FewestTurns,
    Gates,
    Pockets,
    PocketCells,
    Longest,
    Slack,
    Lengths,
    WidestGap,
    LeftOver,
}

impl Route {
    pub(super) fn of(self, maze: &Maze) -> Option<u32> {
        let ((start, door), open) = (maze.ends(), maze.open());
        let from_start = || rings(bit(start), open);
        let peeled = || peelings(reached(maze), bit(start) | bit(door));
        let shortest = || Some(maze.shortest()? as u32);
        let longest = || Some(frontier::times(maze).last()? as u32);
        Some(match self {
            Route::Distance => maze.distance() as u32,
            Route::FloodRounds => count(from_start()) - 1,
            Route::FloodRoundsToTheDoor => count(rings(bit(start), open & !bit(door))) - 1,
            Route::WidestRing => from_start().map(u64::count_ones).max()?,
            Route::Queue => {
                let with_next = |ring| ring | grid::beside(ring) & open;
                let mut seen = 0;
                let mut most = 0;
                for ring in from_start() {
                    most = most.max((with_next(ring) & !seen).count_ones());
                    seen |= ring;
                }
                most
            }
            Route::Sweeps => Symmetry::FLIPS.iter().map(|&flip| sweeps(&maze.image(flip))).max()?,
            Route::OutOfReach => (open & !reached(maze)).count_ones(),
            Route::PeeledCells => peeled().map(u64::count_ones).sum(),
            Route::PeeledDepth => count(peeled()),
            Route::Peaks => {
                let onward = from_start().skip(1).chain([0]);
                from_start()
                    .zip(onward)
                    .map(|(ring, next)| (ring & !grid::beside(next)).count_ones())
                    .sum()
            }
            Route::Traps => {
                let leads_nearer = |cell| {
                    let mut moves = grid::cells(grid::beside(bit(cell)) & open);
                    moves.any(|next| grid::distance(next, door) < grid::distance(cell, door))
                };
                count(grid::cells(reached(maze) & !bit(door)).filter(|&cell| !leads_nearer(cell)))
            }
            Route::Frontage => {
                let walls_beside = |cell| (grid::beside(bit(cell)) & maze.walls()).count_ones();
                grid::cells(reached(maze)).map(walls_beside).sum()
            }
            Route::InnerCorridors => {
                let is_corridor = |&cell: &Cell| (grid::beside(bit(cell)) & open).count_ones() == 2;
                let inner = grid::cells(reached(maze) & !bit(start) & !bit(door));
                count(regions(inner.filter(is_corridor).map(bit).sum()))
            }
            Route::Shortest => shortest()?,
            Route::Detour => (shortest()? - maze.distance() as u32) / 2,
            Route::CellsOnShortest => cells_on_shortest_walks(maze)?.count_ones(),
            Route::FewestTurns => fewest_turns(maze)?,
            Route::Gates => count(gates(maze)?),
            Route::Pockets => count(regions(pocket_cells(maze)?)),
            Route::PocketCells => pocket_cells(maze)?.count_ones(),
            Route::Longest => longest()?,
            Route::Slack => (longest()? - shortest()?) / 2,
            Route::Lengths => shortest().map(|_| count(frontier::times(maze).iter()))?,
            Route::WidestGap => {
                let times = frontier::times(maze);
                let gaps = times.iter().zip(times.iter().skip(1)).map(|(a, b)| (b - a) as u32 / 2);
                times.first().map(|_| gaps.max().unwrap_or(0))?
            }
            Route::LeftOver => {
                let usable = reached(maze) & !pocket_cells(maze)?;
                usable.count_ones() - 1 - longest()?
            }
        })
    }
}

/// The passes in reading order that a flood from S takes, if each cell looks at its neighbours.
fn sweeps(maze: &Maze) -> u32 {
    let (mut seen, all) = (bit(maze.ends().0), reached(maze));
    let mut passes = 0;
    while seen != all {
        for cell in grid::cells(all & !seen) {
            seen |= bit(cell) & grid::beside(seen);
        }
        passes += 1;
    }
    passes
}

fn cells_on_shortest_walks(maze: &Maze) -> Option<u64> {
    let (start, door) = maze.ends();
    let from_start: Vec<u64> = rings(bit(start), maze.open()).take(maze.shortest()? + 1).collect();
    let from_door = rings(bit(door), maze.open());
    Some(from_start.iter().rev().zip(from_door).map(|(a, b)| a & b).sum())
}

fn fewest_turns(maze: &Maze) -> Option<u32> {
    let (start, door) = maze.ends();
    let spread = |mut cells: u64, shift: u32| loop {
        let grown = cells | (cells << shift | cells >> shift) & maze.open();
        if grown == cells {
            return cells;
        }
        cells = grown;
    };
    let (mut seen, mut turns) = (bit(start), 0);
    loop {
        let grown = spread(seen, 1) | spread(seen, 8);
        if grown & bit(door) != 0 {
            return Some(turns);
        } else if grown == seen {
            return None;
        }
        (seen, turns) = (grown, turns + 1);
    }
}

/// The cells between S and D that every walk must enter.
fn gates(maze: &Maze) -> Option<impl Iterator<Item = Cell>> {
    let ((start, door), open) = (maze.ends(), maze.open());
    let between = cells_on_shortest_walks(maze)? & !bit(start) & !bit(door);
    let parts = move |&cell: &Cell| grid::flood(bit(start), open & !bit(cell)) & bit(door) == 0;
    Some(grid::cells(between).filter(parts))
}

/// The cells that can be reached, but that one other cell parts from both S and D.
fn pocket_cells(maze: &Maze) -> Option<u64> {
    let (all, ends) = (reached(maze), bit(maze.ends().0) | bit(maze.ends().1));
    let mut pockets = 0;
    for gap in grid::cells(all) {
        let rest = all & !bit(gap);
        pockets |= rest & !grid::flood(ends & rest, rest);
    }
    (all & ends == ends).then_some(pockets)
}
