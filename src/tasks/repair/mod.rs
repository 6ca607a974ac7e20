//! Points the repair engine at the maze, for `fix`, for `--mutants` and for the causes that `stress`
//! reads in a source.
//!
//! The engine knows no maze. It gets the maze's tests from `quick_tests`, the maze's own edits from
//! `edits`, and a whole `stress` run to confirm a repair.

mod causes;
pub mod edits;
pub mod mutants;
mod quick_tests;
mod signs;

use std::time::Duration;

pub use causes::explain;
use quick_tests::{counterexample, quick_tests};
use tempter_repair::{Confirmation, Options, Outcome, Repair, Suspect, find_repair};
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;

use crate::stress::{Failure, StressOptions, Stressed, Thoroughness, find_failure};

/// How long `stress` generates mazes for a repaired program. Its fixed cases come on top.
const CONFIRMATION_TIME: Duration = Duration::from_secs(1);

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
            (Some(search), Some(failure)) => search.suspects(&failure.clues),
            _ => Vec::new(),
        }
    }
}

/// Searches for a repair for up to `time`. If there is none, `failure` is explained as in `stress`.
/// `options` are those with which the failure was found.
pub fn fix(
    program: &Program,
    failure: &mut Failure,
    options: StressOptions,
    time: Duration,
    pool: Pool,
) -> Result<Outcome, BuildError> {
    let confirm = |repaired: &Program, pool: Pool| {
        let findings =
            find_failure(repaired, StressOptions { search: CONFIRMATION_TIME, ..options }, pool)?;
        if findings.is_interrupted {
            return Err(RunError::Interrupted);
        }
        let passed = &findings.passed;
        Ok(match &findings.failure {
            Some(failure) => Confirmation::Failed(counterexample(failure)),
            None => Confirmation::Passed {
                cases: passed.cases + passed.timing_cases,
                skipped: passed.skipped,
            },
        })
    };
    let search = Options {
        failure: counterexample(failure),
        quick_tests: quick_tests(options.seed),
        confirm: &confirm,
        hints: edits::HINTS,
        limits: options.limits,
        time,
    };
    let mut outcome = find_repair(program, search, pool)?;
    if outcome.repair.is_none() && !outcome.is_interrupted {
        match explain(program, failure, options.limits, Thoroughness::Full) {
            Err(BuildError::Run(RunError::Interrupted)) => outcome.is_interrupted = true,
            other => other?,
        }
    }
    Ok(outcome)
}

/// The body of the fuzz target `source`.
pub fn fuzz_source(bytes: &[u8]) {
    tempter_repair::fuzz_source(bytes, &edits::HINTS);
}
