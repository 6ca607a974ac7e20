//! Answers that other code can rely on, with their evidence.

use super::{frontier, solve};
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{Breach, Maze, Times, Walk};

/// A maze with all that a report shows of it.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    pub maze: Maze,
    pub walk: Option<Walk>,
    /// Every T with the answer YES on this board.
    pub times: Times,
}

impl Solved {
    pub fn of(maze: Maze) -> Solved {
        Solved { maze, walk: solve(&maze), times: frontier::times(&maze) }
    }

    /// For a report in which the pruned solver is in doubt. Each step is one from which the frontier
    /// oracle says that the rest of a walk exists.
    pub fn by_oracle(maze: Maze) -> Solved {
        let ((start, door), mut free) = (maze.ends(), maze.open());
        let mut path = vec![start];
        for left in (1..maze.time()).rev() {
            let at = path[path.len() - 1];
            free &= !bit(at);
            let has_walk = |&next: &Cell| {
                let rest = Maze::from_bits(maze.shape(), free, next, door, left);
                rest.is_some_and(|rest| frontier::answer(&rest))
            };
            let Some(next) = grid::cells(grid::beside(bit(at)) & free).find(has_walk) else {
                break;
            };
            path.push(next);
        }
        path.push(door);
        let walk = Walk::new(&path);
        let walk = walk.check(&maze).is_ok().then_some(walk);
        Solved { maze, walk, times: frontier::times(&maze) }
    }

    pub fn all(cases: &[Maze]) -> Vec<Solved> {
        cases.iter().copied().map(Solved::of).collect()
    }

    pub fn is_yes(&self) -> bool {
        self.times.contains(self.maze.time())
    }
}

/// A bug in tempter itself, with the maze that shows it.
#[derive(Debug, thiserror::Error)]
pub enum SolverBug {
    Disagreement(Maze),
    BadWalk(Maze, Breach),
}

/// The answer, once two independent solvers agree on it and its walk is checked.
pub fn agreed_answer(maze: &Maze) -> Result<bool, SolverBug> {
    agreement(maze, solve(maze), frontier::answer(maze))
}

fn agreement(maze: &Maze, walk: Option<Walk>, by_oracle: bool) -> Result<bool, SolverBug> {
    let yes = checked(walk, maze)?.is_some();
    if yes == by_oracle { Ok(yes) } else { Err(SolverBug::Disagreement(*maze)) }
}

/// No YES is given on a solver's word alone.
#[inline]
pub(super) fn checked(walk: Option<Walk>, maze: &Maze) -> Result<Option<Walk>, SolverBug> {
    if let Some(walk) = &walk {
        walk.check(maze).map_err(|breach| SolverBug::BadWalk(*maze, breach))?;
    }
    Ok(walk)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn no_answer_is_given_if_the_solvers_differ_or_the_walk_does_not_hold() {
        let (open, walled) = (maze("2 2 3/SD/.."), maze("2 2 3/SD/X."));
        assert!(matches!(agreement(&open, solve(&open), true), Ok(true)));
        assert!(matches!(agreement(&open, None, true), Err(SolverBug::Disagreement(_))));
        assert!(matches!(agreement(&walled, solve(&open), true), Err(SolverBug::BadWalk(..))));
    }
}
