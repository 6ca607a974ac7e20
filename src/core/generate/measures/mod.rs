//! Numbers of a board on which the size of an array or the bound of a loop could depend.
//!
//! A solution whose array is one too short is wrong only where such a number is at its greatest.
//! `atlas` has the mazes that get there. The list and the values are part of stream 2.

mod figures;
mod routes;

pub use figures::Figure;
pub use routes::Route;
use strum::VariantArray;

use super::boards;
use crate::maze::grid::{self, bit};
use crate::maze::{Maze, Times};
use crate::solve::frontier;

/// Some cells of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CellSet {
    Open,
    /// The open cells that are joined to S.
    Reached,
    Walls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    Of(CellSet, Figure),
    Route(Route),
}

impl Measure {
    pub fn all() -> Vec<Measure> {
        use Figure::*;
        let of_reached = [
            Cells,
            DeadEnds,
            Corridors,
            Bends,
            Junctions,
            Perimeter,
            Diagonals,
            ColourExcess,
            OutlineCorners,
            CutCells,
            Bridges,
            Rooms,
        ];
        let of_walls = [
            Cells,
            Regions,
            DiagonalRegions,
            LargeRegions,
            LoneCells,
            DeadEnds,
            Bends,
            Perimeter,
            RowRuns,
            Diameter,
        ];
        let mut all: Vec<_> =
            Figure::VARIANTS.iter().map(|&it| Measure::Of(CellSet::Open, it)).collect();
        all.extend(of_reached.map(|figure| Measure::Of(CellSet::Reached, figure)));
        all.extend(of_walls.map(|figure| Measure::Of(CellSet::Walls, figure)));
        all.extend(Route::VARIANTS.iter().copied().map(Measure::Route));
        all
    }

    /// If not, S and D can change places.
    pub fn depends_on_the_start(self) -> bool {
        use Route::*;
        match self {
            Measure::Of(part, _) => part == CellSet::Reached,
            Measure::Route(route) => matches!(
                route,
                FloodRounds
                    | FloodRoundsToTheDoor
                    | WidestRing
                    | Queue
                    | Sweeps
                    | OutOfReach
                    | PeeledCells
                    | PeeledDepth
                    | Peaks
                    | Traps
                    | Frontage
                    | InnerCorridors
            ),
        }
    }

    /// T plays no part, and a rotation or a reflection changes nothing. `None` if it is a measure of
    /// the way to the door, and there is none.
    pub fn of(self, maze: &Maze) -> Option<u32> {
        match self {
            Measure::Of(CellSet::Open, figure) => Some(figure.of(maze.open())),
            Measure::Of(CellSet::Reached, figure) => Some(figure.of(reached(maze))),
            Measure::Of(CellSet::Walls, figure) => Some(figure.of(maze.walls())),
            Measure::Route(route) => route.of(maze),
        }
    }
}

/// How much it takes to see a maze's answer. A mistake shows only if no earlier test settles the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Answer {
    Yes,
    /// A NO that a flood fill from S lets through.
    DeepNo,
    /// One that the textbook cuts let through.
    SearchedNo,
    No,
}

impl Answer {
    /// The values of T that give the board this answer, if `feasible` are those with a walk.
    pub fn times(self, board: &Maze, feasible: Times) -> Times {
        let searched = boards::plausible(board) & !feasible;
        match self {
            Answer::Yes => feasible,
            Answer::DeepNo => {
                let cells = reached(board).count_ones() as usize;
                feasible
                    .first()
                    .map_or(feasible, |first| searched & Times::between(first, cells - 1))
            }
            Answer::SearchedNo => searched,
            Answer::No => !feasible,
        }
    }

    pub fn all_of(maze: &Maze) -> Vec<Answer> {
        let feasible = frontier::times(maze);
        let applies = |answer: &Answer| answer.times(maze, feasible).contains(maze.time());
        Answer::VARIANTS.iter().copied().filter(applies).collect()
    }
}

pub fn reached(maze: &Maze) -> u64 {
    grid::flood(bit(maze.ends().0), maze.open())
}

/// The connected parts of `cells`.
fn regions(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let region = grid::flood(bit(grid::cells(cells).next()?), cells);
        cells &= !region;
        Some(region)
    })
}

/// `from`, then the cells of `within` that are one step from it, then two steps, and so on.
fn rings(from: u64, within: u64) -> impl Iterator<Item = u64> {
    let mut unseen = within & !from;
    std::iter::successors(Some(from), move |&ring| {
        let next = grid::beside(ring) & unseen;
        unseen &= !next;
        (next != 0).then_some(next)
    })
}

/// The dead ends of `cells` apart from `kept`, then those that taking them away leaves, and so on.
fn peelings(mut cells: u64, kept: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let peeled = cells & !grid::beside_two(cells) & !kept;
        cells &= !peeled;
        (peeled != 0).then_some(peeled)
    })
}

fn count(items: impl Iterator) -> u32 {
    items.count() as u32
}
