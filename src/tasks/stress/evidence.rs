//! What a program was seen to do, and whether a fault of the catalogue would have done the same.

use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_core::solve::faults::{Reply, WrongSolver};
use tempter_runner::{End, RunError};

use super::plan::cheap_variety;
use super::tester::{Outcome, Tester};
use crate::judge::output;

/// Cases on which a fault needs more nodes than this are no evidence either way.
pub(super) const NODES_PER_CASE: u64 = 3000;

/// Only so many of the shrinker's runs are compared, and so many cases of each.
const RUNS_COMPARED: usize = 12;
pub(super) const CASES_COMPARED: usize = 200;

/// A program that dies or stops early is run on this many mazes, one at a time.
const SINGLE_RUNS: usize = 8;

/// Any search answers this maze at once, from its parity.
const NEEDS_NO_SEARCH: &str = "2 2 1 S. .D";

/// A program that has lost its place in the input may, by chance, still print one answer each
/// for this many more cases.
const CASES_IN_STEP_BY_CHANCE: usize = 2;

/// An input, and what the program made of each case.
pub(super) struct Observation {
    pub cases: Vec<Maze>,
    pub replies: Vec<Reply>,
}

/// The runs that a guess at the fault must fit.
pub(super) struct Evidence {
    /// The run on the smallest failing input.
    pub shrunk: Observation,
    /// The other runs. The newest is first, since it refutes most guesses.
    pub others: Vec<Observation>,
    has_variety: bool,
}

impl Evidence {
    pub fn new(shrunk: &Outcome, others: &[Outcome]) -> Evidence {
        // Evenly spaced runs, so that large and small inputs are both among them.
        let stride = (others.len() + 1).div_ceil(RUNS_COMPARED);
        let others = others.iter().skip(stride - 1).step_by(stride).map(Observation::of).collect();
        Evidence { shrunk: Observation::of(shrunk), others, has_variety: false }
    }

    pub fn observe(&mut self, tester: &Tester, cases: &[Maze]) -> Result<&Observation, RunError> {
        let outcome = tester.test(cases, tester.short_limit())?;
        self.others.insert(0, Observation::of(&outcome));
        Ok(&self.others[0])
    }

    /// Runs the program on mazes that were not chosen for failing it, unless that has been done.
    pub fn add_variety(&mut self, tester: &Tester) -> Result<(), RunError> {
        if self.has_variety {
            return Ok(());
        }
        self.has_variety = true;
        if self.shrunk.crash_or_hang().is_none() {
            let seen = self.observe(tester, &cheap_variety(CASES_COMPARED))?;
            if seen.replies.last() != Some(&Reply::Missing) {
                return Ok(());
            }
        }
        // It dies or stops early, so only single cases tell much.
        self.observe(tester, &[NEEDS_NO_SEARCH.parse().expect("it is a maze")])?;
        if !self.always_dies() {
            for maze in cheap_variety(SINGLE_RUNS) {
                self.observe(tester, &[maze])?;
            }
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &Observation> {
        [&self.shrunk].into_iter().chain(&self.others)
    }

    pub fn always_dies(&self) -> bool {
        self.all().all(|observation| observation.crash_or_hang().is_some())
    }

    pub fn has_only_one_answer(&self) -> bool {
        let replies = || self.all().flat_map(|observation| &observation.replies);
        [false, true].into_iter().any(|yes| replies().all(|&it| it == Reply::Answer(yes)))
    }

    /// Whether the guess fails on the shrunk input too, and fits every run.
    pub fn is_explained_by(&self, guess: WrongSolver) -> bool {
        wrong_cases(guess, &self.shrunk.cases).next().is_some()
            && self.all().all(|observation| observation.fits(guess))
    }
}

/// The cases that the guess answers wrongly.
pub(super) fn wrong_cases(guess: WrongSolver, cases: &[Maze]) -> impl Iterator<Item = Maze> {
    let replies = cases.iter().zip(guess.replies(cases, NODES_PER_CASE));
    replies.filter(|(maze, reply)| reply.is_wrong(answer(maze))).map(|(&maze, _)| maze)
}

impl Observation {
    pub fn of(Outcome { cases, run, .. }: &Outcome) -> Observation {
        let replies = match run.end {
            End::Exited => output::replies(&run.stdout, cases.len()),
            End::Crashed(_) | End::OutOfMemory => vec![Reply::Crash; cases.len()],
            End::OutOfTime | End::Stalled | End::TooMuchOutput => vec![Reply::Hang; cases.len()],
        };
        Observation { cases: cases.clone(), replies }
    }

    /// `None` if the run ended normally.
    pub fn crash_or_hang(&self) -> Option<Reply> {
        self.replies.first().copied().filter(|reply| matches!(reply, Reply::Crash | Reply::Hang))
    }

    fn fits(&self, guess: WrongSolver) -> bool {
        let mut predicted = guess.replies(&self.cases, NODES_PER_CASE);
        if let Some(crash_or_hang) = self.crash_or_hang() {
            return predicted
                .any(|reply| [crash_or_hang, Reply::OutOfStep, Reply::Undecided].contains(&reply));
        }
        for (index, (predicted, &seen)) in
            predicted.zip(&self.replies).enumerate().take(CASES_COMPARED)
        {
            match predicted {
                // A program that has lost its place cannot go on printing one answer for each case.
                Reply::OutOfStep | Reply::Hang => {
                    let ends_soon = self.replies.len() <= index + CASES_IN_STEP_BY_CHANCE;
                    return ends_soon || !matches!(self.replies.last(), Some(Reply::Answer(_)));
                }
                Reply::Undecided if matches!(seen, Reply::Answer(_) | Reply::Surplus(_)) => {}
                _ if predicted == seen => {}
                _ => return false,
            }
        }
        true
    }
}
