//! Compares the algorithms that the cuts are made of with their definitions.
//!
//! The walks cannot do this: a board that is all walk has no pocket and no dead end, so an algorithm
//! that drops too much beside one would pass.

use strum::VariantArray;
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use crate::generate::shrink_maze;
use crate::maze::Maze;
use crate::solve::Operation;

/// Enough for a task to outweigh handing it to a thread.
const MAZES_IN_A_TASK: usize = 4096;

/// An operation, and a small maze on which it does not give what its definition does.
#[derive(Clone, Copy)]
pub struct WrongOperation {
    pub operation: Operation,
    pub maze: Maze,
}

/// `computed` is [`Operation::computed`], unless a test plants a mistake.
pub(super) fn compare(
    mazes: &[Maze],
    computed: impl Fn(Operation, &Maze) -> u64 + Sync,
    pool: Pool,
) -> Result<Option<WrongOperation>, Cancelled> {
    let differs =
        |operation: Operation, maze: &Maze| computed(operation, maze) != operation.defined(maze);
    let tasks: Vec<&[Maze]> = mazes.chunks(MAZES_IN_A_TASK).collect();
    let found = pool.map(&tasks, |&task| {
        for &maze in task {
            for &operation in Operation::VARIANTS {
                if differs(operation, &maze) {
                    return Some(WrongOperation { operation, maze });
                }
            }
        }
        None
    })?;
    let Some(WrongOperation { operation, maze }) = found.into_iter().flatten().next() else {
        return Ok(None);
    };
    let maze = shrink_maze(maze, |maze| differs(operation, maze));
    Ok(Some(WrongOperation { operation, maze }))
}
