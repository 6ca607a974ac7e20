//! The unpruned reference: the rules of the game and nothing else, with no cut and no bit trick.
//! It is the definition that every other solver is held to.

use super::contest::Searched;
use crate::maze::{MAX_SIDE, Maze, Times};

/// Tries every walk of at most T steps. Gives `None` if that takes more than `budget` nodes.
pub fn solve(maze: &Maze, budget: u64) -> Option<bool> {
    search(maze, budget).map(|searched| searched.is_yes)
}

/// The same, with the nodes that it took.
pub fn search(maze: &Maze, budget: u64) -> Option<Searched> {
    let mut nodes = 0;
    let mut found = false;
    explore(maze, &mut |cell, second| {
        nodes += 1;
        found = cell == maze.door() && second == maze.time();
        match () {
            _ if found || nodes > budget => Next::Stop,
            _ if second == maze.time() => Next::TurnBack,
            _ => Next::GoOn,
        }
    });
    (nodes <= budget).then_some(Searched { is_yes: found, nodes })
}

/// Every T with the answer YES on this board, by trying every walk there is.
pub fn times(maze: &Maze) -> Times {
    let mut times = Times::default();
    explore(maze, &mut |cell, second| {
        if cell == maze.door() {
            times = times | Times::only(second);
        }
        Next::GoOn
    });
    times
}

#[derive(PartialEq)]
enum Next {
    GoOn,
    TurnBack,
    Stop,
}

/// Calls `arrive(cell, second)` at the end of each walk from the start.
fn explore(maze: &Maze, arrive: &mut impl FnMut((usize, usize), usize) -> Next) {
    step(maze, &mut [[false; MAX_SIDE]; MAX_SIDE], maze.start(), 0, arrive);
}

/// Returns true if `arrive` said to stop.
fn step(
    maze: &Maze,
    visited: &mut [[bool; MAX_SIDE]; MAX_SIDE],
    (row, col): (usize, usize),
    second: usize,
    arrive: &mut impl FnMut((usize, usize), usize) -> Next,
) -> bool {
    let next = arrive((row, col), second);
    if next != Next::GoOn {
        return next == Next::Stop;
    }
    visited[row][col] = true;
    // Below zero wraps to a huge number, which is off the board like any other.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
        if maze.is_open((r, c)) && !visited[r][c] && step(maze, visited, (r, c), second + 1, arrive)
        {
            return true;
        }
    }
    visited[row][col] = false;
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn the_budget_counts_each_cell_entered() {
        // The start, two walks of one step and two of two.
        let no = maze("2 2 2/SD/..");
        assert_eq!((solve(&no, 5), solve(&no, 4)), (Some(false), None));
        // Down is tried first, and leads straight to the door.
        let yes = maze("2 2 3/SD/..");
        assert_eq!((solve(&yes, 4), solve(&yes, 3)), (Some(true), None));
    }
}
