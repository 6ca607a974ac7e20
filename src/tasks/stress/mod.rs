//! `tempter stress`: finds the smallest input on which somebody's program fails, and the likely
//! cause.
//!
//! [`run_stages`] is the whole procedure:
//!
//! - `fixed_batches` and `plan` say which batches of mazes to try, and `search` runs them.
//! - `minimise` shrinks a failing input and confirms the failure.
//! - `diagnose` names the cause. If it cannot, `symptoms` says what else is known.
//!
//! All of them run the program through a `Tester`. `from_data` starts at the second step, with a
//! failure on somebody's judge data.

mod batch_runner;
mod costliest;
mod diagnose;
mod evidence;
mod failure;
mod fixed_batches;
mod from_data;
mod minimise;
mod options;
mod plan;
mod search;
mod still_fails;
mod symptoms;
mod tester;
#[cfg(test)]
mod tests;

use strum::VariantArray;
use tempter_core::generate::timing::{TimingCases, timing_cases};
use tempter_core::maze::text::judge_input;
use tempter_runner::build::{BuildNote, CompileError};
use tempter_runner::{Executor, Limits, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

pub use self::failure::Failure;
pub use self::from_data::shrink_failure;
use self::minimise::minimise;
pub use self::options::{StressOptions, Thoroughness};
pub use self::plan::TINY_CELLS;
pub use self::search::Passed;
pub use self::symptoms::Symptom;
use self::tester::{Outcome, Tester};
use crate::other::{SetterFlaw, TextTest};
use crate::repair::Sanitized;

/// The number of cases in an untidy input: enough for a fragile reader to lose its place.
const UNTIDY_CASES: usize = 40;

/// The result of `tempter stress`.
pub struct Stressed {
    /// The source's path, or the command.
    pub name: String,
    pub options: StressOptions,
    pub inputs: Inputs,
    pub notes: Vec<BuildNote>,
    pub findings: Result<Findings, CompileError>,
}

/// What a program was tested on.
pub enum Inputs {
    Mazes,
    /// `flags` and `program` are the arguments with which `stress` does the same for another seed.
    Generated {
        flags: Vec<String>,
        program: Vec<String>,
    },
    Data,
}

/// What testing a program found. After an interrupt, it is what had been found until then.
pub struct Findings {
    /// The limits that the program ran under.
    pub limits: Limits,
    pub passed: Passed,
    pub failure: Option<Failure>,
    /// The forms of input that break an otherwise right program.
    pub fragile_on: Vec<UntidyForm>,
    pub setter_flaw: Option<SetterFlaw>,
    /// The caller adds this if the program passes, since it needs the source.
    pub sanitized: Sanitized,
    pub is_interrupted: bool,
}

impl Findings {
    pub(crate) fn new(limits: Limits) -> Findings {
        let (passed, fragile_on) = (Passed::default(), Vec::new());
        Findings {
            limits,
            passed,
            failure: None,
            fragile_on,
            setter_flaw: None,
            sanitized: Sanitized::default(),
            is_interrupted: false,
        }
    }

    /// `work` writes its findings as it goes, so that an interrupt loses nothing.
    pub(crate) fn filled_by(
        mut self,
        work: impl FnOnce(&mut Findings) -> Result<(), RunError>,
    ) -> Result<Findings, RunError> {
        match work(&mut self) {
            Err(RunError::Interrupted) => self.is_interrupted = true,
            result => result?,
        }
        Ok(self)
    }

    pub(crate) fn failing_test(&self) -> Option<&TextTest> {
        self.failure.as_ref()?.text.as_ref()
    }

    /// For a caller that has no use for part of a search.
    pub(crate) fn if_complete(self) -> Result<Findings, RunError> {
        if self.is_interrupted { Err(RunError::Interrupted) } else { Ok(self) }
    }
}

impl Stressed {
    /// `None` if the search was interrupted before anything failed, since that proves nothing.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.findings {
            Err(_) => Some(Verdict::CE),
            Ok(Findings { failure: Some(failure), .. }) => Some(failure.judgement.verdict),
            Ok(Findings { is_interrupted: true, .. }) => None,
            Ok(_) => Some(Verdict::AC),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.findings.as_ref().ok()?.failure.as_ref()
    }

    pub fn failure_mut(&mut self) -> Option<&mut Failure> {
        self.findings.as_mut().ok()?.failure.as_mut()
    }
}

/// A form of input that the statement does not allow, but that some judges' data has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum UntidyForm {
    Crlf,
    TrailingBlanks,
    BlankLines,
}

impl UntidyForm {
    pub(crate) fn line_end(self) -> &'static str {
        match self {
            UntidyForm::Crlf => "\r\n",
            UntidyForm::TrailingBlanks => " \n",
            UntidyForm::BlankLines => "\n\n",
        }
    }
}

/// Searches for an input on which `program` fails, shrinks it, and explains the failure.
pub fn stress(
    program: &dyn Executor,
    options: StressOptions,
    pool: Pool,
) -> Result<Findings, RunError> {
    run(Tester::new(program, options.limits), options, pool)
}

/// Like [`stress`], but quicker: a failure is only shrunk and not explained.
pub fn find_failure(
    program: &dyn Executor,
    options: StressOptions,
    pool: Pool,
) -> Result<Findings, RunError> {
    let mut tester = Tester::new(program, options.limits);
    tester.explains_failures = false;
    run(tester, options, pool)
}

fn run(tester: Tester, options: StressOptions, pool: Pool) -> Result<Findings, RunError> {
    Findings::new(tester.limits).filled_by(|findings| run_stages(&tester, options, pool, findings))
}

fn run_stages(
    tester: &Tester,
    options: StressOptions,
    pool: Pool,
    findings: &mut Findings,
) -> Result<(), RunError> {
    // 1. The fixed and the generated batches. They come first, so that a slow program that is also
    // wrong is shown its wrong answer.
    let mut found = None;
    let searched = search::run(tester, options, pool, &mut findings.passed, &mut found);
    findings.failure = found.as_ref().map(|outcome| Failure::unshrunk(outcome, None));
    searched?;
    if found.is_none() && pool.progress.is_cancelled() {
        return Err(RunError::Interrupted);
    }

    // 2. The timing cases. If the search ran out of time on a large board, they explain that best.
    if found.as_ref().is_none_or(Outcome::may_be_slow_search) {
        let all = timing_cases(options.seed, options.profile, tester.limits.time, tester.slowdown);
        for TimingCases { fault, cases } in all {
            let outcome = tester.test(&cases, tester.limits.time)?;
            if outcome.failed() {
                let slow_fault = outcome.is_tle().then_some(fault);
                return minimise(tester, outcome, slow_fault, &mut findings.failure);
            }
            findings.passed.timing_cases += cases.len() as u64;
        }
    }
    if let Some(outcome) = found {
        return minimise(tester, outcome, None, &mut findings.failure);
    }

    // 3. Untidy input, on which failing is only worth a warning.
    if !tester.explains_failures {
        return Ok(());
    }
    let cases = plan::cheap_variety(UNTIDY_CASES);
    for &form in UntidyForm::VARIANTS {
        let text = judge_input(&cases).replace('\n', form.line_end());
        if tester.test_text(&cases, &text, tester.short_limit())?.failed() {
            findings.fragile_on.push(form);
        }
    }
    Ok(())
}
