//! Where a walk goes against a rule of thumb.
//!
//! A search that tries only its best few moves loses a maze in which every walk takes a worse one.

use strum::VariantArray;

use crate::maze::Maze;
use crate::maze::grid::{self, Cell, bit};
use crate::solve::few_walks;

/// What a search may rank its moves by.
#[derive(Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
pub enum Preference {
    FewestWaysOn,
    MostWaysOn,
    NearestTheDoor,
    FarthestFromTheDoor,
}

impl Preference {
    /// The lower, the sooner a move to `cell` is tried.
    fn rank(self, cell: Cell, free: u64, door: Cell) -> i32 {
        let ways_on = (grid::beside(bit(cell)) & free).count_ones() as i32;
        match self {
            Preference::FewestWaysOn => ways_on,
            Preference::MostWaysOn => -ways_on,
            Preference::NearestTheDoor => grid::distance(cell, door) as i32,
            Preference::FarthestFromTheDoor => -(grid::distance(cell, door) as i32),
        }
    }

    /// The most moves that the walk passes over at one step, of those that rank better than its own.
    fn most_passed_over(self, maze: &Maze, walk: impl Iterator<Item = Cell>) -> usize {
        let walk: Vec<Cell> = walk.collect();
        let (door, mut free, mut most) = (walk[walk.len() - 1], maze.open(), 0);
        for step in walk[..walk.len() - 1].windows(2) {
            free &= !bit(step[0]);
            let rank = |cell| self.rank(cell, free, door);
            let moves = grid::cells(grid::beside(bit(step[0])) & free & !bit(door));
            most = most.max(moves.filter(|&cell| rank(cell) < rank(step[1])).count());
        }
        most
    }
}

/// Every walk of a maze, at some step, passes over this many moves that the preference puts first.
#[derive(Clone, Copy)]
pub struct Forced {
    pub preference: Preference,
    pub from_door: bool,
    pub moves: usize,
}

/// Empty if the maze has no walk, or too many to force anything.
pub fn forced(maze: &Maze) -> Vec<Forced> {
    let walks = few_walks(maze).unwrap_or_default();
    let mut all = Vec::new();
    for &preference in Preference::VARIANTS {
        for from_door in [false, true] {
            let passed_over = |walk: &Vec<Cell>| match from_door {
                true => preference.most_passed_over(maze, walk.iter().rev().copied()),
                false => preference.most_passed_over(maze, walk.iter().copied()),
            };
            if let Some(moves) = walks.iter().map(passed_over).min() {
                all.push(Forced { preference, from_door, moves });
            }
        }
    }
    all
}
