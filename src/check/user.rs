//! Checks somebody else's Rust solver from a test.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::generate::shrink::shrink;
use crate::generate::{generate, small};
use crate::maze::Maze;
use crate::solve::contest::Style;
use crate::solve::frontier;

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
    let expected = |maze: &Maze| frontier::answer(maze);
    let mut is_wrong =
        |maze: &Maze| catch_unwind(AssertUnwindSafe(|| solver(maze))).ok() != Some(expected(maze));
    let is_quick = |maze: &Maze| Style::TEXTBOOK.nodes(maze, TEXTBOOK_NODES).is_some();
    let mut mazes =
        small::shapes(6).flat_map(small::mazes).chain(generate(0).filter(is_quick).take(GENERATED));
    let Some(first) = mazes.find(&mut is_wrong) else { return };
    let shrunk =
        shrink(&[first], &mut |cases: &[Maze]| is_quick(&cases[0]) && is_wrong(&cases[0]))[0];
    let (maze, note) = match is_wrong(&shrunk) {
        true => (shrunk, ""),
        false => (first, " (but not on every call: it may keep state from earlier mazes)"),
    };
    let answer = if expected(&maze) { "YES" } else { "NO" };
    panic!("the solver fails on this maze, whose answer is {answer}{note}:\n{maze:?}");
}
