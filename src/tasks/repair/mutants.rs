//! Scores maze data by the mutants of a right solution. `stress` finds the inputs that kill them.

use std::time::Duration;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_core::maze::Maze;
pub use tempter_repair::mutants::{DataFile, MutantsError};
use tempter_repair::mutants::{Score, Survivor, score};
use tempter_runner::{Limits, Program, RunError};
use tempter_support::pool::Pool;

use super::edits::HINTS;
use crate::stress::{StressOptions, find_failure};

/// So short that `stress` runs only its fixed cases. No verdict then depends on the machine's speed.
const SEARCH_TIME: Duration = Duration::from_nanos(1);

pub type MutationScore = Score<Vec<Maze>>;
pub type SurvivingMutant = Survivor<Vec<Maze>>;

#[derive(Clone, Copy)]
pub struct MutantOptions {
    pub seed: Seed,
    pub limits: Limits,
    pub profile: Profile,
}

pub fn mutation_score(
    right: &Program,
    data: &[DataFile],
    options: MutantOptions,
    pool: Pool,
) -> Result<MutationScore, MutantsError> {
    let MutantOptions { seed, limits, profile } = options;
    let options = StressOptions { seed, search: SEARCH_TIME, limits, profile };
    let stress = |program: &Program, pool: Pool| {
        let findings = find_failure(program, options, pool)?;
        if findings.is_interrupted {
            return Err(RunError::Interrupted);
        }
        Ok(findings.failure.map(|failure| (failure.mazes(), failure.judgement.verdict)))
    };
    score(right, data, &stress, &HINTS, limits, pool)
}
