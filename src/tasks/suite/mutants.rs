//! `--mutants`: adds the inputs that kill the mutants which a suite lets through.

use tempter_core::maze::Maze;
use tempter_core::maze::text::{answers_text, judge_input};
use tempter_core::solve::answer;
use tempter_runner::{Blob, BuildError, Grader, Program, RunError};
use tempter_support::pool::Pool;

use super::build::{Suite, SuiteOptions};
use crate::data::purposes;
use crate::repair::mutants::{
    Data, MutantOptions, MutantsError, MutationScore, SurvivingMutant, mutation_score,
};

pub struct KilledMutants {
    /// The score of the suite with the added cases.
    pub score: MutationScore,
    /// How many of the killed mutants only the added cases kill.
    pub by_added_cases: usize,
}

pub(super) fn kill(
    right: &Program,
    suite: &mut Suite,
    options: SuiteOptions,
    pool: Pool,
) -> Result<KilledMutants, MutantsError> {
    let SuiteOptions { seed, profile, limits, .. } = options;
    let data = suite.files.iter().map(|file| data_file(&file.cases)).collect();
    let mut score = mutation_score(right, data, MutantOptions { seed, limits, profile }, pool)?;

    let (mut new_files, mut by_added_cases) = (vec![Vec::new()], 0);
    for survivor in std::mem::take(&mut score.survivors) {
        if try_to_kill(&survivor, &mut new_files, suite, options)? {
            by_added_cases += 1;
        } else {
            score.survivors.push(survivor);
        }
    }
    score.killed += by_added_cases;
    for cases in new_files.into_iter().filter(|cases| !cases.is_empty()) {
        suite.add_file(purposes::MUTANTS, cases);
    }
    Ok(KilledMutants { score, by_added_cases })
}

/// Adds the mutant's failing input to `new_files` if it is needed and the suite can afford it.
/// Returns whether those files then kill the mutant.
fn try_to_kill(
    mutant: &SurvivingMutant,
    new_files: &mut Vec<Vec<Maze>>,
    suite: &mut Suite,
    options: SuiteOptions,
) -> Result<bool, BuildError> {
    let program = Program::of(mutant.source.clone())?;
    let kills = |cases: &[Maze]| -> Result<bool, RunError> {
        let data = Data {
            files: vec![data_file(cases)],
            grader: Grader::default(),
            limits: options.limits,
        };
        Ok(data.first_failure(&program)?.is_some())
    };
    let input: Vec<Maze> = mutant.failure.iter().flat_map(|(failure, _)| failure.mazes()).collect();
    for file in new_files.iter() {
        if !file.is_empty() && kills(file)? {
            return Ok(true);
        }
    }
    // The inputs share the first file. One that kills only at the start of a run gets its own.
    let joined = [&new_files[0][..], &input].concat();
    if kills(&joined)? && suite.try_pay_for(&input, options) {
        new_files[0] = joined;
    } else if kills(&input)? && suite.try_pay_for(&input, options) {
        new_files.push(input);
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn data_file(cases: &[Maze]) -> (Blob, Blob) {
    (judge_input(cases).into(), answers_text(cases.iter().map(answer)).into())
}
