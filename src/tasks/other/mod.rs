//! Another problem than the maze, of which only the setter's programs or data are known.
//!
//! `search` is `stress` for such a problem, and `shrink` makes its failing input smaller. `suite`
//! makes its data. They give the same results as their namesakes for the maze, so the rest of each
//! command, and its reports, are shared.

mod search;
mod shrink;
mod suite;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub use search::{Effort, SetterFlaw};
pub use suite::make_suite;
use tempter_packages::score::TestSet;
use tempter_runner::setter::SetterProgram;
use tempter_runner::{Blob, Grader, RunError};
use tempter_support::pool::{Pool, stop_if};

pub struct OtherProblem {
    pub tests: Tests,
    pub grader: Grader,
}

pub enum Tests {
    Generated(Box<Setter>),
    Given(Vec<TextTest>),
}

pub struct Setter {
    pub generator: SetterProgram,
    pub reference: SetterProgram,
    pub validator: Option<SetterProgram>,
}

/// One input with its right answer.
#[derive(Clone)]
pub struct TextTest {
    pub input: Blob,
    pub answer: Blob,
    /// The generator's seed for this input, or for the one that it was shrunk from.
    pub seed: Option<u64>,
}

impl Setter {
    fn test_of(&self, input: Blob, seed: Option<u64>) -> Result<TextTest, RunError> {
        let answer = self.reference.answer(&input).map_err(|error| error.on_seed(seed))?;
        Ok(TextTest { input, answer, seed })
    }

    /// Fails if there is a validator and it refuses the input.
    fn validate(&self, input: &Blob, seed: Option<u64>) -> Result<(), RunError> {
        let Some(validator) = &self.validator else { return Ok(()) };
        validator.validate(input).map(drop).map_err(|error| error.on_seed(seed))
    }

    /// Up to `count` valid tests that are all different, from the seed `first` on. It stops sooner if
    /// the generator keeps repeating itself, or once `time` has passed.
    pub fn sample(
        &self,
        first: u64,
        count: usize,
        time: Duration,
        pool: Pool,
    ) -> Result<Vec<TextTest>, RunError> {
        const SEEDS_FOR_EACH_TEST: u64 = 5;
        let make = |index: u64| {
            let seed = first.wrapping_add(index);
            let input = self.generator.generate(seed)?;
            self.validate(&input, Some(seed))?;
            self.test_of(input, Some(seed))
        };
        let (mut tests, mut seen, mut error) = (Vec::new(), HashSet::new(), None);
        let began = Instant::now();
        pool.run(count as u64 * SEEDS_FOR_EACH_TEST, make, |made: Result<TextTest, RunError>| {
            match made {
                Ok(test) if seen.insert(test.input.fingerprint()) => tests.push(test),
                Ok(_) => {}
                Err(cause) => {
                    error = Some(cause);
                    return ControlFlow::Break(());
                }
            }
            pool.progress.report(tests.len() as f64 / count as f64, tests.len() as u64);
            stop_if(tests.len() == count || began.elapsed() > time)
        });
        match error {
            Some(error) => Err(error),
            None if pool.progress.is_cancelled() => Err(RunError::Interrupted),
            None => Ok(tests),
        }
    }
}

impl OtherProblem {
    pub fn of_data(set: &TestSet) -> OtherProblem {
        let mut tests = Vec::new();
        for test in &set.tests {
            tests.push(TextTest {
                input: test.input.clone(),
                answer: test.answer.clone(),
                seed: None,
            });
        }
        OtherProblem { tests: Tests::Given(tests), grader: set.grader.clone() }
    }
}
