//! Points the repair engine at the maze, for `fix`, for `--mutants` and for the causes that `stress`
//! reads in a source.
//!
//! The engine knows no maze. It gets the maze's tests from `quick_tests`, the maze's own edits from
//! `edits`, and a whole `stress` run to confirm a repair. For another problem, its tests come from
//! `other_tests`.

mod causes;
pub mod edits;
pub mod mutants;
mod other_tests;
mod quick_tests;
mod sanitized;
mod signs;

use std::time::Duration;

pub use causes::explain;
pub use sanitized::{Sanitized, run_sanitized};
use tempter_core::solve::faults::Fault;
use tempter_repair::edits::Hints;
use tempter_repair::{
    Confirmation, Counterexample, Options, Outcome, QuickTests, Repair, Suspect, find_repair,
};
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;

use crate::other::{Effort, OtherProblem};
use crate::stress::{Failure, StressOptions, Stressed, Symptom, Thoroughness, find_failure};

/// How long `stress` generates mazes for a repaired program. Its fixed cases come on top.
const CONFIRMATION_TIME: Duration = Duration::from_secs(1);

/// For another problem, a repaired program gets this many generated inputs, if this time allows.
const CONFIRMING_INPUTS: u64 = 1000;
const TIME_FOR_THOSE: Duration = Duration::from_secs(5);

/// The result of `tempter fix`.
pub struct Fixed {
    /// The result of `stress` on the user's program.
    pub stressed: Stressed,
    /// `None` unless the program was built and failed.
    pub search: Option<Outcome>,
}

impl Fixed {
    pub fn repair(&self) -> Option<&Repair> {
        self.search.as_ref()?.repair.as_ref()
    }

    /// The lines that are most likely wrong, the most likely first.
    pub fn suspects(&self) -> Vec<Suspect> {
        match (&self.search, self.stressed.failure()) {
            // No one line is wrong in a wrong method.
            (_, Some(failure)) if self.repair().is_none() && has_wrong_method(failure) => {
                Vec::new()
            }
            (Some(search), Some(failure)) => search.suspects(&failure.clues),
            _ => Vec::new(),
        }
    }
}

/// Explains `failure` as `stress` does, and searches for a repair for up to `time`.
/// `options` are those with which the failure was found, and `other` is the problem unless it is the
/// maze.
pub fn fix(
    program: &Program,
    failure: &mut Failure,
    options: StressOptions,
    other: Option<&OtherProblem>,
    time: Duration,
    pool: Pool,
) -> Result<Outcome, BuildError> {
    match explain(program, failure, options.limits, Thoroughness::Quick) {
        // The search will stop at once, and say so.
        Err(BuildError::Run(RunError::Interrupted)) => {}
        explained => explained?,
    }
    let confirm = |repaired: &Program, pool: Pool| {
        let findings = match other {
            None => {
                find_failure(repaired, StressOptions { search: CONFIRMATION_TIME, ..options }, pool)
            }
            Some(problem) => {
                let options = StressOptions { search: TIME_FOR_THOSE, ..options };
                problem.stress(repaired, options, Effort::Inputs(CONFIRMING_INPUTS), pool)
            }
        };
        let mut findings = findings?.if_complete()?;
        if let (Some(problem), Some(test), None) = (other, &failure.text, &findings.failure) {
            // It may have been shrunk, or come from a seed that was not reached.
            findings.failure = problem.failure_on(test.clone(), repaired, findings.limits)?;
        }
        let passed = &findings.passed;
        Ok(match &findings.failure {
            Some(failure) => Confirmation::Failed(counterexample(failure)?),
            None => Confirmation::Passed {
                cases: passed.cases + passed.timing_cases,
                skipped: passed.skipped,
            },
        })
    };
    let (quick_tests, hints) = match other {
        None => (quick_tests::quick_tests(options.seed), edits::HINTS),
        Some(problem) => match other_tests::quick_tests(problem, options.seed.number, pool) {
            Err(RunError::Interrupted) => (QuickTests::default(), Hints::NONE),
            tests => (tests?, Hints::NONE),
        },
    };
    let search = Options {
        failure: counterexample(failure)?,
        printed: failure.stdout.clone(),
        quick_tests,
        confirm: &confirm,
        hints,
        grader: other.map(|problem| problem.grader.clone()).unwrap_or_default(),
        likely_lines: failure.clues.iter().map(|clue| clue.line).collect(),
        limits: options.limits,
        time,
    };
    let outcome = find_repair(program, search, pool)?;
    if outcome.repair.is_none() {
        causes::note_a_lack_of_backtracking(program, failure);
    }
    Ok(outcome)
}

fn has_wrong_method(failure: &Failure) -> bool {
    use Fault::*;
    matches!(
        failure.cause,
        Some(ShortestOnly | ShortestAndParity | ShortestAndReachable | QueueInRecursion)
    ) || failure.symptoms.iter().any(|symptom| matches!(symptom, Symptom::NoBacktracking))
}

fn counterexample(failure: &Failure) -> Result<Counterexample, RunError> {
    match &failure.text {
        Some(test) => other_tests::counterexample(failure, test),
        None => Ok(quick_tests::counterexample(failure)),
    }
}

/// The body of the fuzz target `source`.
pub fn fuzz_source(bytes: &[u8]) {
    tempter_repair::fuzz_source(bytes, &edits::HINTS);
}
