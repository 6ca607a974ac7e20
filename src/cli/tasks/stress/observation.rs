//! What a program was seen to do, and whether a fault of the catalogue would have done the same.

use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_core::solve::faults::{Reply, WrongSolver};
use tempter_runner::{End, RunError};

use super::plan::cheap_variety;
use super::trial::{Attempt, Trial};
use crate::tasks::judge::output::Printed;

/// Cases on which a fault needs more nodes than this are no evidence either way.
pub(super) const NODES_PER_CASE: u64 = 3000;

/// Only so many of the shrinker's runs are compared, and so many cases of each.
const RUNS_COMPARED: usize = 12;
pub(super) const CASES_COMPARED: usize = 200;

/// A program that dies or stops early is run on this many mazes, one at a time.
const SINGLE_RUNS: usize = 8;

/// Any search answers this at the start, by its parity.
const NEEDS_NO_SEARCH: &str = "2 2 1 S. .D";

/// A program that has lost its place may keep in step by chance for this many more cases.
const CASES_IN_STEP_BY_CHANCE: usize = 2;

/// An input, and what the program made of each case.
pub(super) struct Observation {
    pub cases: Vec<Maze>,
    pub replies: Vec<Reply>,
}

/// What a guess must fit.
pub(super) struct Evidence {
    /// The run on the smallest failing input.
    pub shrunk: Observation,
    /// The newest first, since that refutes most guesses.
    pub others: Vec<Observation>,
    has_variety: bool,
}

impl Evidence {
    pub fn new(shrunk: &Attempt, others: &[Attempt]) -> Evidence {
        // Evenly spaced runs, so that large and small inputs are both among them.
        let stride = (others.len() + 1).div_ceil(RUNS_COMPARED);
        let others = others.iter().skip(stride - 1).step_by(stride).map(Observation::of).collect();
        Evidence { shrunk: Observation::of(shrunk), others, has_variety: false }
    }

    pub fn observe(&mut self, trial: &Trial, cases: &[Maze]) -> Result<&Observation, RunError> {
        let attempt = trial.attempt(cases, trial.short_limit())?;
        self.others.insert(0, Observation::of(&attempt));
        Ok(&self.others[0])
    }

    /// Sees the program on mazes that were not chosen for failing it, unless that has been done.
    pub fn add_variety(&mut self, trial: &Trial) -> Result<(), RunError> {
        if std::mem::replace(&mut self.has_variety, true) {
            return Ok(());
        }
        if self.shrunk.death().is_none() {
            let seen = self.observe(trial, &cheap_variety(CASES_COMPARED))?;
            if seen.replies.last() != Some(&Reply::Missing) {
                return Ok(());
            }
        }
        // It dies or stops early, so only single cases tell much.
        self.observe(trial, &[NEEDS_NO_SEARCH.parse().expect("it is a maze")])?;
        if !self.always_dies() {
            for maze in cheap_variety(SINGLE_RUNS) {
                self.observe(trial, &[maze])?;
            }
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &Observation> {
        [&self.shrunk].into_iter().chain(&self.others)
    }

    pub fn always_dies(&self) -> bool {
        self.all().all(|observation| observation.death().is_some())
    }

    /// The one answer that it was ever seen to give.
    pub fn only_answer(&self) -> Option<bool> {
        let replies = || self.all().flat_map(|observation| &observation.replies);
        [false, true].into_iter().find(|&yes| replies().all(|&it| it == Reply::Answer(yes)))
    }

    /// The guess fails on the shrunk input, and fits every run.
    pub fn is_explained_by(&self, guess: WrongSolver) -> bool {
        wrong_cases(guess, &self.shrunk.cases).next().is_some()
            && self.all().all(|observation| observation.fits(guess))
    }
}

pub(super) fn wrong_cases(guess: WrongSolver, cases: &[Maze]) -> impl Iterator<Item = Maze> {
    let replies = cases.iter().zip(guess.replies(cases, NODES_PER_CASE));
    replies.filter(|(maze, reply)| reply.is_wrong(answer(maze))).map(|(&maze, _)| maze)
}

impl Observation {
    pub fn of(Attempt { cases, run, .. }: &Attempt) -> Observation {
        let replies = match run.end {
            End::Exited => Printed(&run.stdout).replies(cases.len()),
            End::Crashed(_) | End::OutOfMemory => vec![Reply::Crash; cases.len()],
            End::OutOfTime | End::Stalled | End::TooMuchOutput => vec![Reply::Hang; cases.len()],
        };
        Observation { cases: cases.clone(), replies }
    }

    pub fn death(&self) -> Option<Reply> {
        self.replies.first().copied().filter(|reply| matches!(reply, Reply::Crash | Reply::Hang))
    }

    fn fits(&self, guess: WrongSolver) -> bool {
        let mut foretold = guess.replies(&self.cases, NODES_PER_CASE);
        if let Some(death) = self.death() {
            return foretold
                .any(|reply| [death, Reply::OutOfStep, Reply::Undecided].contains(&reply));
        }
        for (index, (foretold, &seen)) in
            foretold.zip(&self.replies).enumerate().take(CASES_COMPARED)
        {
            match foretold {
                // With its place in the input lost, a program cannot keep to one answer a case.
                Reply::OutOfStep | Reply::Hang => {
                    let ends_soon = self.replies.len() <= index + CASES_IN_STEP_BY_CHANCE;
                    return ends_soon || !matches!(self.replies.last(), Some(Reply::Answer(_)));
                }
                Reply::Undecided if matches!(seen, Reply::Answer(_) | Reply::Surplus(_)) => {}
                _ if foretold == seen => {}
                _ => return false,
            }
        }
        true
    }
}
