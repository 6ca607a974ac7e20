//! Checks somebody else's Rust solver from a test.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::generate::shrink::shrink;
use crate::generate::{generate, small};
use crate::maze::Maze;
use crate::solve::contest::Style;
use crate::solve::frontier;

const TINY_CELLS: usize = 6;
const GENERATED: usize = 20_000;

/// Mazes that cost the textbook search more nodes than this are left out, to keep the test quick.
const TEXTBOOK_NODES: u64 = 20_000;

/// Checks a solver on every maze of up to 6 cells and on 20,000 generated ones of every size.
///
/// The mazes are the same on each run. None costs the textbook search more than 20,000 nodes, so a
/// solver with its three cuts takes a few seconds at most. For the costly ones, use [`generate`].
///
/// # Panics
/// If the solver answers wrongly or panics. The message shows the shrunk maze as judge input.
///
/// ```
/// tempter::check_solver(|maze| tempter::solve(maze).is_some());
/// ```
///
/// ```should_panic
/// // This one refuses walks that use every cell, and fails with "2 2 1 / SD / XX".
/// tempter::check_solver(|maze| maze.time() + 1 < maze.open_cells() && tempter::solve(maze).is_some());
/// ```
#[track_caller]
pub fn check_solver(mut solver: impl FnMut(&Maze) -> bool) {
    let mut is_wrong = |maze: &Maze| {
        let answer = catch_unwind(AssertUnwindSafe(|| solver(maze)));
        answer.ok() != Some(frontier::answer(maze))
    };
    let is_quick = |maze: &Maze| Style::TEXTBOOK.nodes(maze, TEXTBOOK_NODES).is_some();
    let tiny = small::shapes(TINY_CELLS).flat_map(small::mazes);
    let mut mazes = tiny.chain(generate(0).filter(is_quick).take(GENERATED));
    let Some(first) = mazes.find(&mut is_wrong) else { return };

    let mut still_fails = |cases: &[Maze]| is_quick(&cases[0]) && is_wrong(&cases[0]);
    let shrunk = shrink(&[first], &mut still_fails)[0];
    let is_repeatable = is_wrong(&shrunk);
    let maze = if is_repeatable { shrunk } else { first };
    panic!("{}", SolverFailure { maze, answer: frontier::answer(&maze), is_repeatable });
}

pub(crate) struct SolverFailure {
    pub maze: Maze,
    /// The right one.
    pub answer: bool,
    pub is_repeatable: bool,
}
