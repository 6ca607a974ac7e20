//! Turns the tests of another problem into the repair engine's.

use std::time::Duration;

use tempter_repair::{Case, Counterexample, QuickTests, Test};
use tempter_runner::RunError;
use tempter_support::pool::Pool;

use crate::other::{OtherProblem, Tests, TextTest};
use crate::stress::Failure;

/// Nothing says what a right program needs. These are ample for a beginner's exercise, and the engine
/// gives more if the user's program runs out.
const FUEL_FOR_A_TEST: u64 = 200_000;
const FUEL_FOR_A_BYTE: u64 = 300;

/// The quick tests are chosen from up to this many generated inputs, made within this time.
const SAMPLE_SIZE: usize = 60;
const SAMPLE_TIME: Duration = Duration::from_secs(2);

const SCORING_TESTS: usize = 12;

fn fuel_for(test: &TextTest) -> u64 {
    FUEL_FOR_A_TEST + FUEL_FOR_A_BYTE * (test.input.len() + test.answer.len())
}

pub(super) fn counterexample(
    failure: &Failure,
    test: &TextTest,
) -> Result<Counterexample, RunError> {
    let input = String::from_utf8_lossy(&test.input.read()?).into();
    let answer = String::from_utf8_lossy(&test.answer.read()?).into();
    let test = Test::new(vec![Case { input, answer, fuel: fuel_for(test) }], "");
    Ok(Counterexample { test, verdict: failure.judgement.verdict })
}

pub(super) fn quick_tests(
    problem: &OtherProblem,
    seed: u64,
    pool: Pool,
) -> Result<QuickTests, RunError> {
    let sample = match &problem.tests {
        Tests::Generated(setter) => setter.sample(seed, SAMPLE_SIZE, SAMPLE_TIME, pool)?,
        Tests::Given(tests) => tests.clone(),
    };
    let mut scoring = Vec::new();
    for test in &sample {
        scoring.extend(Test::of_small_files(&test.input, &test.answer, fuel_for(test)));
    }
    scoring.sort_by_key(|test| test.fuel);
    scoring.truncate(SAMPLE_SIZE);
    let thorough = scoring.split_off(SCORING_TESTS.min(scoring.len()));
    Ok(QuickTests { scoring, thorough, ..QuickTests::default() })
}
