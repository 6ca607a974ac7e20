//! `--mutants`: adds the inputs that kill the mutants which a suite lets through.

use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_runner::Program;
use tempter_support::pool::Pool;

use super::build::{Suite, SuiteOptions};
use crate::tasks::data::purposes;
use crate::tasks::repair::mutants::{JudgeInput, MutantsError, MutationScore, mutation_score};
use crate::tasks::stress::StressOptions;

pub(crate) struct KilledMutants {
    /// With the added cases.
    pub score: MutationScore,
    /// Of the killed, those that only the added cases kill.
    pub by_added_cases: usize,
}

/// The inputs share a file. One that kills only at the start of a run begins another.
pub(super) fn kill(
    right: &Program,
    suite: &mut Suite,
    options: SuiteOptions,
    pool: Pool,
) -> Result<KilledMutants, MutantsError> {
    let SuiteOptions { seed, profile, limits, .. } = options;
    let data: Vec<JudgeInput> =
        suite.files.iter().map(|file| JudgeInput::of(&file.cases)).collect();
    let search = StressOptions { seed, search: Duration::ZERO, limits, profile };
    let mut score = mutation_score(right, &data, search, pool)?;

    let (mut added, mut by_added_cases) = (vec![Vec::new()], 0);
    for survivor in std::mem::take(&mut score.survivors) {
        let kills = |cases: &[Maze]| survivor.is_killed_by(&JudgeInput::of(cases), limits);
        let joined = [&added[0][..], &survivor.cases].concat();
        let mut is_killed = false;
        for file in added.iter().filter(|file| !file.is_empty()) {
            is_killed = is_killed || kills(file)?;
        }
        if is_killed {
            // An earlier survivor's input does it.
        } else if kills(&joined)? && suite.try_pay_for(&survivor.cases, options) {
            added[0] = joined;
        } else if kills(&survivor.cases)? && suite.try_pay_for(&survivor.cases, options) {
            added.push(survivor.cases);
        } else {
            score.survivors.push(survivor);
            continue;
        }
        by_added_cases += 1;
    }
    score.killed += by_added_cases;
    for cases in added.into_iter().filter(|cases| !cases.is_empty()) {
        suite.add_file(purposes::MUTANTS, cases);
    }
    Ok(KilledMutants { score, by_added_cases })
}
