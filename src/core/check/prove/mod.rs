//! Checks a cut against every walk there is.
//!
//! A cut is unsound if it fires at a position from which a walk exists. Wall every cell that is not
//! on that walk. If the cut is *monotone* (it never stops firing when free cells are taken away), it
//! fires there too. So a monotone cut that fires on no walk with all else walled is sound on every
//! maze, and there are under a billion walks.

mod operations;
#[cfg(test)]
mod tests;
mod walks;

pub use operations::WrongOperation;

use tempter_support::pool::{Pool, Shard};
use tempter_support::progress::Cancelled;

use crate::generate::{Generator, Seed, shrink_maze, small};
use crate::maze::grid::{self, bit};
use crate::maze::{MAX_SIDE, Maze};
use crate::solve::faults::Fault;
use crate::solve::{Cut, Operation, Solved, frontier};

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
    scope.prove(&cut, Pool::unwatched()).proof
}

/// Which walks to cover.
#[derive(Clone, Copy)]
pub struct Scope {
    pub max_cells: usize,
    pub shard: Shard,
}

/// The result of `tempter prove`.
pub struct ProofRun {
    pub scope: Scope,
    pub cuts: CutsChecked,
    /// The walks on which no cut fired.
    pub walks: u64,
    /// The mazes on which the shipped cuts' operations gave what their definitions do.
    pub premise_mazes: usize,
    pub conclusion: ProofConclusion,
}

pub enum CutsChecked {
    /// All of the pruned solver's, or the one that is refuted.
    Shipped(Vec<Cut>),
    Fault(Fault),
}

pub enum ProofConclusion {
    Sound,
    Interrupted,
    Refuted(Solved),
    NotMonotone { fires: Maze, silent: Maze },
    WrongOperation(WrongOperation),
}

#[derive(Debug, thiserror::Error)]
pub enum ProveError {
    NotACut(Fault),
    EmptyShard,
}

/// Checks the pruned solver's cuts, or else the cut of `fault`.
pub fn run(scope: Scope, fault: Option<Fault>, pool: Pool) -> Result<ProofRun, ProveError> {
    let mut premise_mazes = 0;
    let checked = match fault {
        None => {
            let mazes: Vec<Maze> = scope.premise_mazes().collect();
            if let Some(conclusion) = doubt_of_operations(&mazes, pool) {
                let cuts = CutsChecked::Shipped(Cut::ALL.into());
                return Ok(ProofRun { scope, cuts, walks: 0, premise_mazes, conclusion });
            }
            premise_mazes = mazes.len();
            let cut = |maze: &Maze| !scope.has_larger(maze) && some_shipped_cut_drops_a_cell(maze);
            let mut checked = scope.check_walks(&cut, pool);
            // `cut` leaves the small shapes to the large ones, so they are tried only now.
            if let Proof::Refuted(maze) = checked.proof {
                checked.proof = refutation(maze, &some_shipped_cut_drops_a_cell);
            }
            checked
        }
        Some(fault) => scope.prove(&fault.cut().ok_or(ProveError::NotACut(fault))?, pool),
    };
    let conclusion = match checked.proof {
        Proof::Refuted(maze) => ProofConclusion::Refuted(Solved::by_oracle(maze)),
        Proof::NotMonotone { fires, silent } => ProofConclusion::NotMonotone { fires, silent },
        Proof::Sound { .. } if !checked.is_complete => ProofConclusion::Interrupted,
        Proof::Sound { walks: 0 } => return Err(ProveError::EmptyShard),
        Proof::Sound { .. } => ProofConclusion::Sound,
    };
    let cuts = match (fault, &checked.proof) {
        (Some(fault), _) => CutsChecked::Fault(fault),
        (None, Proof::Refuted(maze)) => CutsChecked::Shipped(Vec::from_iter(dropping_cut(maze))),
        (None, _) => CutsChecked::Shipped(Cut::ALL.into()),
    };
    Ok(ProofRun { scope, cuts, walks: checked.walks, premise_mazes, conclusion })
}

/// The shipped cuts are monotone by their type, provided that its operations are.
fn doubt_of_operations(mazes: &[Maze], pool: Pool) -> Option<ProofConclusion> {
    match operations::compare(mazes, Operation::computed, pool) {
        Ok(wrong) => wrong.map(ProofConclusion::WrongOperation),
        Err(Cancelled) => Some(ProofConclusion::Interrupted),
    }
}

fn some_shipped_cut_drops_a_cell(maze: &Maze) -> bool {
    let uses_every_cell = maze.time() + 1 == maze.open_cells();
    uses_every_cell && dropping_cut(maze).is_some()
}

fn dropping_cut(maze: &Maze) -> Option<Cut> {
    let (at, door) = maze.ends();
    let free = maze.open() & !bit(at);
    Cut::ALL.into_iter().find(|cut| cut.keep(at, door, free, maze.time() as u32) != free)
}

struct Checked {
    /// `Sound` means no more than that nothing was found, unless the work is complete.
    proof: Proof,
    walks: u64,
    is_complete: bool,
}

impl Scope {
    /// For a cut whose monotonicity has to be tested.
    fn prove(self, cut: &(impl Fn(&Maze) -> bool + Sync), pool: Pool) -> Checked {
        match self.test_premise(cut) {
            Some(proof) => Checked { proof, walks: 0, is_complete: true },
            None => self.check_walks(cut, pool),
        }
    }

    /// Whether this run also meets the maze's walk on a larger shape. A shipped cut is not told the
    /// shape, so it gets the very same arguments there.
    fn has_larger(self, maze: &Maze) -> bool {
        let fits =
            |rows, cols| rows <= MAX_SIDE && cols <= MAX_SIDE && rows * cols <= self.max_cells;
        let (rows, cols) = maze.shape();
        self.shard == Shard::WHOLE && (fits(rows + 1, cols) || fits(rows, cols + 1))
    }

    /// The mazes on which monotonicity is tested.
    fn premise_mazes(self) -> impl Iterator<Item = Maze> {
        let tiny = small::shapes(MONOTONE_CELLS).flat_map(small::mazes);
        let sampled = Generator::default_mix(Seed::newest(0)).into_mazes().take(MONOTONE_SAMPLES);
        tiny.chain(sampled).filter(move |maze| maze.area() <= self.max_cells)
    }

    /// Looks for a maze that refutes the cut, or else for two that show it not to be monotone.
    fn test_premise(self, cut: &impl Fn(&Maze) -> bool) -> Option<Proof> {
        let mut not_monotone = None;
        for maze in self.premise_mazes() {
            if !cut(&maze) {
                continue;
            }
            // A refutation is the more useful thing to be told, so it is looked for to the end.
            if frontier::answer(&maze) {
                return Some(refutation(maze, cut));
            }
            if not_monotone.is_none() {
                let with_wall = |cell| maze.with_open(maze.open() & !bit(cell));
                let silent = grid::cells(maze.open()).map(with_wall).find(|walled| !cut(walled));
                not_monotone = silent.map(|silent| Proof::NotMonotone { fires: maze, silent });
            }
        }
        not_monotone
    }

    fn check_walks(self, cut: &(impl Fn(&Maze) -> bool + Sync), pool: Pool) -> Checked {
        let walks::Visited { walks, is_complete, fired_on } = walks::visit(self, cut, pool);
        let proof = match fired_on {
            Some(maze) => refutation(maze, cut),
            None => Proof::Sound { walks },
        };
        Checked { proof, walks, is_complete }
    }
}

/// The pruned solver is not asked, since its cuts may be what is in doubt.
fn refutation(maze: Maze, cut: &impl Fn(&Maze) -> bool) -> Proof {
    Proof::Refuted(shrink_maze(maze, |maze| cut(maze) && frontier::answer(maze)))
}
