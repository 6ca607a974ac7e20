//! Scores data by the mutants of a right solution. `stress` finds the inputs that kill them.

use std::time::Duration;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_repair::edits::Hints;
pub use tempter_repair::mutants::{Data, MutantsError};
use tempter_repair::mutants::{FindFailure, Score, Survivor, score};
use tempter_runner::{Blob, Grader, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

use super::edits::HINTS;
use crate::other::{Effort, OtherProblem};
use crate::stress::{Failure, Findings, StressOptions, find_failure};

/// So short that `stress` runs only its fixed cases. No verdict then depends on the machine's speed.
const SEARCH_TIME: Duration = Duration::from_nanos(1);

pub type MutationScore = Score<Failure>;
pub type SurvivingMutant = Survivor<Failure>;

#[derive(Clone, Copy)]
pub struct MutantOptions {
    pub seed: Seed,
    pub limits: Limits,
    pub profile: Profile,
}

/// `files` are inputs of mazes, with their answers.
pub fn mutation_score(
    right: &Program,
    files: Vec<(Blob, Blob)>,
    options: MutantOptions,
    pool: Pool,
) -> Result<MutationScore, MutantsError> {
    let MutantOptions { seed, limits, profile } = options;
    let options = StressOptions { seed, search: SEARCH_TIME, limits, profile };
    let stress = |program: &Program, pool: Pool| failure_in(find_failure(program, options, pool)?);
    score(right, &Data { files, grader: Grader::default(), limits }, Some(&stress), &HINTS, pool)
}

/// The same for another problem. A mutant that passes the data is tried on the tests of `more`.
pub fn score_on_text(
    right: &Program,
    data: &Data,
    more: Option<&OtherProblem>,
    pool: Pool,
) -> Result<MutationScore, MutantsError> {
    let (seed, profile) = (Seed::newest(0), Profile::Classic);
    let options = StressOptions { seed, search: Duration::MAX, limits: data.limits, profile };
    let stress = more.map(|problem| {
        move |program: &Program, pool: Pool| {
            failure_in(problem.stress(program, options, Effort::Inputs(u64::MAX), pool)?)
        }
    });
    score(right, data, stress.as_ref().map(|it| it as &FindFailure<Failure>), &Hints::NONE, pool)
}

fn failure_in(findings: Findings) -> Result<Option<(Failure, Verdict)>, RunError> {
    let failure = findings.if_complete()?.failure;
    Ok(failure.map(|failure| (failure.clone(), failure.judgement.verdict)))
}
