//! Looks for the smallest input of another problem on which a program fails.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use tempter_runner::{Executor, Limits, RunError};
use tempter_support::Verdict;
use tempter_support::pool::{ENDLESS, Pool, stop_if};

use super::{OtherProblem, Setter, Tests, TextTest, shrink};
use crate::stress::{Failure, Findings, StressOptions};

/// After a failure, this many more seeds are tried for a smaller input. Fewer are enough if the
/// input will be shrunk.
const MORE_SEEDS: u64 = 2000;
const MORE_SEEDS_BEFORE_SHRINKING: u64 = 100;

/// A generator that prints the same input for this many seeds is taken to ignore them. A
/// reference gets as many to print something.
const SEEDS_COMPARED: u64 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Until the time is up. A failure is shrunk and run again, and the generator is checked.
    Full,
    /// On at most this many generated inputs, and only up to the first failure.
    Inputs(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetterFlaw {
    SameForEverySeed,
    DiffersForOneSeed,
    /// The reference prints nothing for any of the first seeds.
    NoAnswers,
}

/// What became of one input.
enum Tried {
    /// It holds the fingerprint of the input.
    Passed(u64),
    Failed(Box<Failure>),
    /// It is no smaller than one that fails.
    NotNeeded,
}

impl OtherProblem {
    /// Given tests are all tried, however long that takes.
    pub fn stress(
        &self,
        program: &dyn Executor,
        options: StressOptions,
        effort: Effort,
        pool: Pool,
    ) -> Result<Findings, RunError> {
        let findings = Findings::new(program.limits(options.limits));
        findings.filled_by(|findings| {
            self.search(program, options, effort, pool, findings)?;
            let setter = self.setter();
            if let (Some(setter), Some(test)) = (setter, findings.failing_test()) {
                setter.validate(&test.input, test.seed)?;
            }
            if effort != Effort::Full {
                return Ok(());
            }
            if let Some(setter) = setter {
                findings.setter_flaw = setter.setter_flaw(options.seed.number)?;
            }
            let Some(failure) = &mut findings.failure else { return Ok(()) };
            if let Some(setter) = setter.filter(|setter| setter.validator.is_some()) {
                let judge = |test| self.failure_on(test, program, findings.limits);
                shrink::shrink_failure(failure, setter, &judge, pool);
            }
            let test = failure.text.clone().expect("it is not a maze's");
            let again = self.failure_on(test, program, findings.limits)?;
            failure.is_deterministic = again.is_some_and(|again| again.behaved_like(failure));
            Ok(())
        })
    }

    pub fn setter(&self) -> Option<&Setter> {
        if let Tests::Generated(setter) = &self.tests { Some(setter) } else { None }
    }

    /// `None` if the program passes the test under exactly these limits.
    pub(crate) fn failure_on(
        &self,
        test: TextTest,
        program: &dyn Executor,
        limits: Limits,
    ) -> Result<Option<Failure>, RunError> {
        let graded = self.grader.run(program, &test.input, &test.answer, limits);
        let graded = graded.map_err(|error| error.on_seed(test.seed))?;
        if graded.verdict == Verdict::AC {
            return Ok(None);
        }
        Ok(Some(Failure::on_text(test, &graded)?))
    }

    /// Inputs run on all cores, and their results are taken in order.
    fn search(
        &self,
        program: &dyn Executor,
        options: StressOptions,
        effort: Effort,
        pool: Pool,
        findings: &mut Findings,
    ) -> Result<(), RunError> {
        let (began, limits, smallest) = (Instant::now(), findings.limits, AtomicU64::new(u64::MAX));
        let try_input = |index: u64| {
            let test = match &self.tests {
                Tests::Given(tests) => tests[index as usize].clone(),
                Tests::Generated(setter) => {
                    let seed = options.seed.number.wrapping_add(index);
                    let input = setter.generator.generate(seed)?;
                    if index == 0 {
                        // Of the other inputs, only one that fails is worth the validator's time.
                        setter.validate(&input, Some(seed))?;
                    }
                    if input.len() >= smallest.load(Relaxed) {
                        return Ok(Tried::NotNeeded);
                    }
                    setter.test_of(input, Some(seed))?
                }
            };
            if test.input.len() >= smallest.load(Relaxed) {
                return Ok(Tried::NotNeeded);
            }
            let passed = Tried::Passed(test.input.fingerprint());
            Ok(self
                .failure_on(test, program, limits)?
                .map_or(passed, |it| Tried::Failed(it.into())))
        };

        let (mut last, more_seeds) = match (&self.tests, effort) {
            (Tests::Given(tests), Effort::Full) => (tests.len() as u64, ENDLESS),
            (Tests::Given(tests), _) => (tests.len() as u64, 0),
            (_, Effort::Inputs(count)) => (count, 0),
            (Tests::Generated(it), _) if it.validator.is_some() => {
                (ENDLESS, MORE_SEEDS_BEFORE_SHRINKING)
            }
            _ => (ENDLESS, MORE_SEEDS),
        };
        let (mut done, mut passed, mut error) = (0, HashSet::new(), None);
        pool.run(last, try_input, |tried: Result<Tried, RunError>| {
            done += 1;
            match tried {
                Ok(Tried::Passed(input)) if findings.failure.is_none() => {
                    passed.insert(input);
                    findings.passed.runs += 1;
                    findings.passed.cases = passed.len() as u64;
                }
                Ok(Tried::Failed(failure)) if failure.input().len() < smallest.load(Relaxed) => {
                    smallest.store(failure.input().len(), Relaxed);
                    last = last.min(more_seeds.saturating_add(done));
                    findings.failure = Some(*failure);
                }
                Ok(_) => {}
                Err(cause) => {
                    error = Some(cause);
                    return ControlFlow::Break(());
                }
            }
            let share = began.elapsed().div_duration_f64(options.search);
            pool.progress.report(share, done);
            stop_if(done >= last || self.setter().is_some() && share >= 1.0)
        });
        match error {
            Some(error) => Err(error),
            None if pool.progress.is_cancelled() => Err(RunError::Interrupted),
            None => Ok(()),
        }
    }
}

impl Setter {
    pub(super) fn setter_flaw(&self, seed: u64) -> Result<Option<SetterFlaw>, RunError> {
        if !self.prints_an_answer(seed)? {
            return Ok(Some(SetterFlaw::NoAnswers));
        }
        let first = self.generator.generate(seed)?;
        if self.generator.generate(seed)? != first {
            return Ok(Some(SetterFlaw::DiffersForOneSeed));
        }
        for step in 1..SEEDS_COMPARED {
            if self.generator.generate(seed.wrapping_add(step))? != first {
                return Ok(None);
            }
        }
        // A generator that takes its seed from the clock's seconds ends here too.
        Ok(Some(SetterFlaw::SameForEverySeed))
    }

    fn prints_an_answer(&self, first_seed: u64) -> Result<bool, RunError> {
        for seed in (0..SEEDS_COMPARED).map(|step| first_seed.wrapping_add(step)) {
            if !self.test_of(self.generator.generate(seed)?, Some(seed))?.answer.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
