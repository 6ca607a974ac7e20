//! Gives a C or C++ source that has passed `stress` a short run under the sanitizers.

use tempter_core::generate::Seed;
use tempter_runner::clues::{Clue, sanitized_build, sanitizer_clue_of};
use tempter_runner::{BuildError, Limits, Program};
use tempter_support::pool::Pool;

use super::other_tests;
use super::quick_tests::thorough_test;
use crate::other::OtherProblem;

#[derive(Default)]
pub enum Sanitized {
    /// The run was clean, or is not needed.
    #[default]
    NothingFound,
    Found(Clue),
    /// The compiler has no sanitizers.
    Unavailable,
}

/// A judge might pass such a program, so what is found is only worth a warning.
pub fn run_sanitized(
    program: &Program,
    other: Option<&OtherProblem>,
    seed: Seed,
    limits: Limits,
) -> Result<Sanitized, BuildError> {
    let Some(source) =
        program.source().filter(|it| it.language.is_c_or_cpp() && !program.is_sanitized())
    else {
        return Ok(Sanitized::NothingFound);
    };
    let Some(sanitized) = sanitized_build(source)? else { return Ok(Sanitized::Unavailable) };
    let tests = match other {
        None => vec![thorough_test(seed)],
        Some(problem) => other_tests::sample(
            problem,
            seed.number,
            other_tests::SCORING_TESTS,
            Pool::unwatched(),
        )?,
    };
    for test in tests {
        if let Some(clue) = sanitizer_clue_of(&sanitized, &test.input(), limits)? {
            return Ok(Sanitized::Found(clue));
        }
    }
    Ok(Sanitized::NothingFound)
}
