//! `tempter stress`: finds the smallest input on which somebody's program fails, and the likely
//! cause.
//!
//! [`examine`] is the whole procedure. `core` and `plan` say which batches of mazes to try, and
//! `search` runs them; `minimise` shrinks and confirms a failure, and `diagnose` names its cause or
//! `symptoms` says what else is known. All of them run the program through a `trial`. `given` begins
//! from a failure on somebody's data instead.

mod core;
mod costliest;
mod diagnose;
mod given;
mod minimise;
mod observation;
mod plan;
mod runner;
mod search;
mod still_fails;
mod symptoms;
#[cfg(test)]
mod tests;
mod trial;

use std::time::Duration;

pub(crate) use given::shrink_failure;
use minimise::{minimise, unshrunk};
pub(crate) use search::Passed;
use strum::VariantArray;
pub(crate) use symptoms::Symptom;
use trial::{Attempt, Trial};

pub(crate) use self::core::TINY_CELLS;
use crate::tasks::judge::Judgement;
use tempter_core::generate::Seed;
use tempter_core::generate::timing::{Profile, TimingCases, timing_cases};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Fault;
use tempter_runner::build::{BuildNote, CompileError};
use tempter_runner::clues::Clue;
use tempter_runner::{Executor, Limits, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

/// Enough cases for an untidy form of input to throw a fragile reader off.
const UNTIDY_CASES: usize = 40;

/// No search that ends is slow on a board of this many cells.
const NEVER_SLOW_CELLS: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct StressOptions {
    pub seed: Seed,
    /// How long to search. The core is completed in any case, and the timing cases come on top.
    pub search: Duration,
    /// The judge's limits, before any allowance for the language.
    pub limits: Limits,
    pub profile: Profile,
}

/// How much time is spent on a failure once it is found.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thoroughness {
    Full,
    /// For one program of many, which has failed on the judge's data already.
    Quick,
}

/// The result of `tempter stress`.
pub(crate) struct Stressed {
    /// The source's path, or the command.
    pub name: String,
    pub options: StressOptions,
    pub notes: Vec<BuildNote>,
    pub findings: Result<Findings, CompileError>,
}

/// What came of running a program. After an interrupt, what was found until then.
pub(crate) struct Findings {
    /// The limits that the program ran under.
    pub limits: Limits,
    pub passed: Passed,
    pub failure: Option<Failure>,
    /// The forms of input that break an otherwise right program.
    pub fragile_on: Vec<UntidyForm>,
    pub is_interrupted: bool,
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub cases: Vec<Solved>,
    pub judgement: Judgement,
    pub stdout: String,
    pub stderr: String,
    /// Whether running the same inputs again gave the same results.
    pub is_deterministic: bool,
    /// Whether shrinking ended by itself, and not for lack of time.
    pub is_fully_shrunk: bool,
    pub cause: Option<Fault>,
    /// The faults that behave as the program does, but as other mistakes do too. Only the source can
    /// tell whether one of them is the cause.
    pub look_alikes: Vec<Fault>,
    pub symptoms: Vec<Symptom>,
    pub clues: Vec<Clue>,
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

impl Failure {
    /// The case that is answered wrongly, if the verdict is WA and the case is known.
    pub fn culprit(&self) -> Option<&Solved> {
        if self.judgement.verdict != Verdict::WA {
            return None;
        }
        self.cases.get(self.judgement.case()?)
    }

    pub fn mazes(&self) -> Vec<Maze> {
        self.cases.iter().map(|case| case.maze).collect()
    }
}

/// What judges' data is known to have, although the statement does not allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum UntidyForm {
    Crlf,
    TrailingBlanks,
    BlankLines,
}

impl UntidyForm {
    fn line_end(self) -> &'static str {
        match self {
            UntidyForm::Crlf => "\r\n",
            UntidyForm::TrailingBlanks => " \n",
            UntidyForm::BlankLines => "\n\n",
        }
    }
}

pub(crate) fn stress(
    program: &dyn Executor,
    options: StressOptions,
    pool: Pool,
) -> Result<Findings, RunError> {
    run(Trial::new(program, options.limits), options, pool)
}

/// The same mazes, but a failure is only shrunk and not explained.
pub(crate) fn find_failure(
    program: &dyn Executor,
    options: StressOptions,
    pool: Pool,
) -> Result<Findings, RunError> {
    let mut trial = Trial::new(program, options.limits);
    trial.wants_reasons = false;
    run(trial, options, pool)
}

fn run(trial: Trial, options: StressOptions, pool: Pool) -> Result<Findings, RunError> {
    let mut findings = Findings {
        limits: trial.limits,
        passed: Passed::default(),
        failure: None,
        fragile_on: Vec::new(),
        is_interrupted: false,
    };
    match examine(&trial, options, pool, &mut findings) {
        Ok(()) => {}
        Err(RunError::Interrupted) => findings.is_interrupted = true,
        Err(error) => return Err(error),
    }
    Ok(findings)
}

/// Writes to `findings` as it goes, so that an interrupt loses nothing.
fn examine(
    trial: &Trial,
    options: StressOptions,
    pool: Pool,
    findings: &mut Findings,
) -> Result<(), RunError> {
    // 1. The core, and generated mazes. They come first, so that a slow program that is also wrong
    //    is shown its wrong answer.
    let mut found = None;
    let searched = search::run(trial, options, pool, &mut findings.passed, &mut found);
    findings.failure = found.as_ref().map(|attempt| unshrunk(attempt, None));
    searched?;
    if found.is_none() && pool.progress.is_cancelled() {
        return Err(RunError::Interrupted);
    }

    // 2. The timing cases. If the search ran out of time on a large board, they explain that best.
    if found.as_ref().is_none_or(may_be_slow_search) {
        let all = timing_cases(options.seed, options.profile, trial.limits.time, trial.slowdown);
        for TimingCases { fault, cases } in all {
            let attempt = trial.attempt(&cases, trial.limits.time)?;
            if attempt.failed() {
                let suspect = attempt.is_tle().then_some(fault);
                return minimise(trial, attempt, suspect, &mut findings.failure);
            }
            findings.passed.timing_cases += cases.len() as u64;
        }
    }
    if let Some(attempt) = found {
        return minimise(trial, attempt, None, &mut findings.failure);
    }

    // 3. Untidy input, on which failing is only worth a warning.
    if !trial.wants_reasons {
        return Ok(());
    }
    let cases = plan::cheap_variety(UNTIDY_CASES);
    for &form in UntidyForm::VARIANTS {
        let text = judge_input(&cases).replace('\n', form.line_end());
        if trial.attempt_text(&cases, &text, trial.short_limit())?.failed() {
            findings.fragile_on.push(form);
        }
    }
    Ok(())
}

fn may_be_slow_search(attempt: &Attempt) -> bool {
    attempt.is_tle() && attempt.cases.iter().any(|maze| maze.area() > NEVER_SLOW_CELLS)
}
