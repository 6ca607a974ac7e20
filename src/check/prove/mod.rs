//! Checks a cut against every walk there is.
//!
//! A cut is unsound if it fires at a position from which a walk exists. Wall every cell that is not
//! on that walk. If the cut is *monotone* (it never stops firing when free cells are taken away), it
//! fires there too. So a monotone cut that fires on no walk with all else walled is sound on every
//! maze, and there are under a billion walks.

#[cfg(test)]
mod tests;
mod walks;

use crate::generate::shrink::shrink;
use crate::generate::{generate, small};
use crate::maze::Maze;
use crate::maze::grid::{self, bit};
use crate::solve::{Cut, frontier};
use crate::support::pool::{Crew, Shard};

/// Monotonicity is tested on every board of up to this many cells...
const MONOTONE_CELLS: usize = 9;
/// ...and on this many generated mazes.
const MONOTONE_SAMPLES: usize = 200_000;

/// What [`prove_cut`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The cut fires on no walk. It is sound on the boards covered, provided that it is monotone.
    /// That was tested but not proved: on every board of up to 9 cells, with each T up to one more
    /// than its cells, and on those of 200,000 generated mazes that are within the size covered.
    Sound {
        /// The directed walks covered, summed over the shapes.
        walks: u64,
    },
    /// The cut fires on this maze, whose answer is YES.
    Refuted(Maze),
    /// The cut fires on one maze but not on the same with one more wall, so the walks prove nothing.
    NotMonotone {
        /// A maze on which it fires.
        fires: Maze,
        /// That maze with one more wall.
        silent: Maze,
    },
}

/// Proves or refutes a cut on all boards of at most `max_cells` cells; 36 covers every maze.
///
/// The cut sees a position as a maze: the start is where the dog stands, visited cells are walls,
/// and T is the steps left. It returns true to say NO. The work runs on all cores; in a release
/// build 25 cells take a second or so and 36 about a minute.
///
/// ```
/// use tempter::{Proof, prove_cut};
///
/// let sound = prove_cut(12, |maze| maze.time() >= maze.open_cells());
/// assert!(matches!(sound, Proof::Sound { .. }));
///
/// let Proof::Refuted(maze) = prove_cut(36, |maze| maze.time() + 1 >= maze.open_cells()) else {
///     panic!("a walk may use every cell");
/// };
/// assert_eq!(maze.to_string(), "2 2 1\nSD\nXX\n");
/// ```
pub fn prove_cut(max_cells: usize, cut: impl Fn(&Maze) -> bool + Sync) -> Proof {
    let scope = Scope { max_cells, shard: Shard::WHOLE };
    scope.prove(&cut, Crew::quiet()).proof
}

/// Which walks to cover.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub max_cells: usize,
    pub shard: Shard,
}

pub(crate) struct Outcome {
    /// `Sound` means no more than that nothing was found, unless the work is `complete`.
    pub proof: Proof,
    pub walks: u64,
    pub complete: bool,
}

/// The first shipped cut that drops a cell of a maze whose walks use all its cells.
pub(crate) fn dropping_cut(maze: &Maze) -> Option<Cut> {
    let (at, door) = maze.ends();
    let free = maze.open() & !bit(at);
    Cut::ALL.into_iter().find(|cut| cut.keep(at, door, free, maze.time() as u32) != free)
}

impl Scope {
    /// The shipped cuts, which are monotone by their type.
    pub fn prove_shipped(self, crew: Crew) -> Outcome {
        let drops =
            |maze: &Maze| maze.time() + 1 == maze.open_cells() && dropping_cut(maze).is_some();
        self.check_walks(&drops, crew)
    }

    /// Any other cut, whose monotonicity has to be tested.
    pub fn prove(self, cut: &(impl Fn(&Maze) -> bool + Sync), crew: Crew) -> Outcome {
        let tiny = small::shapes(MONOTONE_CELLS).flat_map(small::mazes);
        let covered = |maze: &Maze| maze.area() <= self.max_cells;
        let mazes = tiny.chain(generate(0).take(MONOTONE_SAMPLES)).filter(covered);
        let mut premise = None;
        for fires in mazes.filter(cut) {
            // A maze is the more useful thing to be told, so it is looked for to the end.
            if frontier::answer(&fires) {
                return Outcome { proof: refutation(fires, cut), walks: 0, complete: true };
            }
            let mut walled =
                grid::cells(fires.open()).map(|cell| fires.with_open(fires.open() & !bit(cell)));
            premise = premise
                .or_else(|| Some(Proof::NotMonotone { fires, silent: walled.find(|m| !cut(m))? }));
        }
        match premise {
            Some(proof) => Outcome { proof, walks: 0, complete: true },
            None => self.check_walks(cut, crew),
        }
    }

    fn check_walks(self, cut: &(impl Fn(&Maze) -> bool + Sync), crew: Crew) -> Outcome {
        let (walks, complete, fired) = walks::find(self, cut, crew);
        let proof = fired.map_or(Proof::Sound { walks }, |maze| refutation(maze, cut));
        Outcome { proof, walks, complete }
    }
}

/// The pruned solver is not asked, since its cuts may be what is in doubt.
fn refutation(maze: Maze, cut: &impl Fn(&Maze) -> bool) -> Proof {
    Proof::Refuted(
        shrink(&[maze], &mut |cases: &[Maze]| cut(&cases[0]) && frontier::answer(&cases[0]))[0],
    )
}
