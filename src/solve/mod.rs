//! The solvers. `reference`, `frontier` and `pruned` share no search code, so their mistakes are
//! independent.

pub(crate) mod contest;
mod cuts;
pub(crate) mod faults;
pub(crate) mod frontier;
mod monotone;
mod pruned;
pub(crate) mod reference;
mod stretch;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;

pub(crate) use cuts::Cut;
pub(crate) use pruned::{Cuts, Pruned};

use crate::maze::{Maze, Walk};

/// Finds a walk of exactly T steps from the start to the door, if there is one.
///
/// ```
/// let maze = "2 2 3  SD  ..".parse()?;
/// let walk = tempter::solve(&maze).expect("the answer is YES");
/// assert!(walk.cells().eq([(0, 0), (1, 0), (1, 1), (0, 1)]));
/// # Ok::<(), tempter::ParseError>(())
/// ```
pub fn solve(maze: &Maze) -> Option<Walk> {
    Pruned::new(Cuts::ALL).solve(maze)
}

/// The answer by brute force, with no pruning. An open 6x6 board can take tenths of a second.
pub fn solve_reference(maze: &Maze) -> bool {
    reference::solve(maze, u64::MAX) == Some(true)
}

/// Every T for which this board's answer is YES, in increasing order. It takes microseconds, by a
/// method that is no search.
///
/// ```
/// let maze = "2 3 2  SD.  ...".parse()?;
/// assert_eq!(tempter::feasible_times(&maze), [1, 3, 5]);
/// # Ok::<(), tempter::ParseError>(())
/// ```
pub fn feasible_times(maze: &Maze) -> Vec<usize> {
    frontier::times(maze).iter().collect()
}

/// A walk for a report, which must be found even when the report is about an unsound cut.
pub(crate) fn sure_walk(maze: &Maze) -> Option<Walk> {
    let uncut = || Pruned::new(Cuts::NONE).solve(maze);
    frontier::answer(maze).then(|| solve(maze).or_else(uncut))?
}

/// The answer alone, for code that needs it rather than tests it.
pub(crate) fn answer(maze: &Maze) -> bool {
    solve(maze).is_some()
}

/// A bug in tempter, shown by this maze.
#[derive(Debug, thiserror::Error)]
#[error("a bug in tempter: its solvers disagree on\n{0:?}")]
pub(crate) struct SolversDisagree(pub Maze);

/// The answer, once two independent solvers agree on it and its walk is checked.
pub(crate) fn agreed_answer(maze: &Maze) -> Result<bool, SolversDisagree> {
    let (walk, yes) = (solve(maze), frontier::answer(maze));
    let is_sound = walk.is_some() == yes && walk.is_none_or(|walk| walk.check(maze).is_ok());
    if is_sound { Ok(yes) } else { Err(SolversDisagree(*maze)) }
}
