//! Answers that other code can rely on, with their evidence.

use super::{Cuts, Pruned, frontier, solve};
use crate::maze::{Breach, Maze, Times, Walk};

/// A maze with all that a report shows of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solved {
    pub maze: Maze,
    pub walk: Option<Walk>,
    /// Every T with the answer YES on this board.
    pub times: Times,
}

impl Solved {
    /// The walk is found even if a cut is unsound, since that may be what the report is about.
    pub fn of(maze: Maze) -> Solved {
        let times = frontier::times(&maze);
        let mut walk = None;
        if times.contains(maze.time()) {
            walk = solve(&maze).or_else(|| Pruned::new(Cuts::NONE).solve(&maze));
        }
        Solved { maze, walk, times }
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
pub(crate) enum SolverBug {
    Disagreement(Maze),
    BadWalk(Maze, Breach),
}

/// The answer, once two independent solvers agree on it and its walk is checked.
pub(crate) fn agreed_answer(maze: &Maze) -> Result<bool, SolverBug> {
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
