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

pub(super) const SCORING_TESTS: usize = 12;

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
    Ok(Counterexample::new(test, failure.judgement.verdict))
}

/// Up to `count` small tests, the smallest first.
pub(super) fn sample(
    problem: &OtherProblem,
    seed: u64,
    count: usize,
    pool: Pool,
) -> Result<Vec<Test>, RunError> {
    let sample = match &problem.tests {
        Tests::Generated(setter) => setter.sample(seed, count, SAMPLE_TIME, pool)?,
        Tests::Given(tests) => tests.clone(),
    };
    let mut tests = Vec::new();
    for test in &sample {
        tests.extend(Test::of_small_files(&test.input, &test.answer, fuel_for(test)));
    }
    tests.sort_by_key(|test| test.fuel);
    tests.truncate(count);
    Ok(tests)
}

pub(super) fn quick_tests(
    problem: &OtherProblem,
    seed: u64,
    pool: Pool,
) -> Result<QuickTests, RunError> {
    // The smallest inputs may all be alike, so those that score are taken from all sizes.
    let (mut scoring, mut thorough) = (Vec::new(), Vec::new());
    let tests = sample(problem, seed, SAMPLE_SIZE, pool)?;
    let step = tests.len().div_ceil(SCORING_TESTS);
    for (index, test) in tests.into_iter().enumerate() {
        if index % step == 0 { &mut scoring } else { &mut thorough }.push(test);
    }
    Ok(QuickTests { alone: scoring.clone(), scoring, thorough, ..QuickTests::default() })
}
