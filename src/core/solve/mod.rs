//! Solvers, right and wrong.
//!
//! `reference`, `fast_reference`, `frontier` and `pruned` share no search code, so their mistakes are independent.
//! `contest` is the search that contestants write, and `faults` are the mistakes that they make.

mod census;
pub mod chosen;
pub mod contest;
pub mod cost;
mod cuts;
pub mod fast_reference;
pub mod faults;
mod few_walks;
pub mod frontier;
mod monotone;
mod pruned;
pub mod reference;
pub mod savings;
mod solved;
mod stretch;
#[cfg(test)]
mod tests;

pub use cuts::Cut;
pub use few_walks::few_walks;
pub use monotone::Operation;
pub use pruned::{CutCall, Cuts, Observer, Pruned, Tip};
pub use solved::{Solved, SolverBug, agreed_answer};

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

/// The answer alone, for code that needs it rather than tests it.
pub fn answer(maze: &Maze) -> bool {
    solve(maze).is_some()
}
