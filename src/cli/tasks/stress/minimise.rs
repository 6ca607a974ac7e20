//! The one path from a failing run to the failure that is reported: shrink, confirm, explain.

use std::time::Duration;

use tempter_core::generate::shrink::{Predicate, fewer_cases, simpler_cases};
use tempter_core::maze::Maze;
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Fault;
use tempter_runner::RunError;

use super::diagnose::{self, Diagnosis};
use super::observation::Evidence;
use super::still_fails::{STDOUT_KEPT, StillFails};
use super::trial::{Attempt, Trial};
use super::{Failure, costliest, symptoms};

/// Even a search with no cut gets through any one maze in this time, if it is compiled.
const ANY_ONE_MAZE: Duration = Duration::from_secs(1);

/// An input whose cases are all a little slow is cut to this part for as long as it stays too slow.
const SLOW_INPUT_DIVISOR: usize = 3;

/// `original` is the run that failed, and `suspect` the slow fault that its input was made for.
/// `best` always holds the best that is known, so that an interrupt loses nothing.
pub(super) fn minimise(
    trial: &Trial,
    original: Attempt,
    suspect: Option<Fault>,
    best: &mut Option<Failure>,
) -> Result<(), RunError> {
    *best = Some(unshrunk(&original, suspect));
    if suspect.is_some() && !trial.wants_reasons {
        return Ok(());
    }

    // Shrink. Timing cases are only made fewer: a simpler maze would just be a quicker one.
    let mut still_fails = StillFails::new(trial, &original);
    let fewer = fewer_cases(needed_cases(&original, &mut still_fails), &mut still_fails);
    let mut cases = fewer.clone();
    if suspect.is_none() {
        cases = simpler_cases(cases, &mut still_fails);
    }
    let is_fully_shrunk = !still_fails.is_cut_short;

    // Confirm.
    let rerun;
    let confirmed = if original.is_tle() {
        // It was shrunk under a short limit, so the real one decides what it is now.
        rerun = confirm(trial, &cases, &original)?;
        if !rerun.failed() {
            *best = Some(slow_failure(trial, &original, &fewer, suspect)?);
            return Ok(());
        }
        // If the limit is enough for any search of one maze, this is a hang and no missing cut.
        let is_slow = rerun.is_tle() && trial.time_as_compiled() < ANY_ONE_MAZE;
        Failure { cause: suspect.filter(|_| is_slow), is_fully_shrunk, ..failure(&rerun) }
    } else {
        let shrunk = still_fails.attempt_on(&cases);
        *best = Some(Failure { is_fully_shrunk, ..failure(shrunk) });
        rerun = confirm(trial, &cases, &original)?;
        let is_deterministic =
            rerun.is_like(shrunk) && confirm(trial, &original.cases, &original)?.is_like(&original);
        Failure { is_deterministic, is_fully_shrunk, ..failure(shrunk) }
    };

    // Explain.
    let confirmed = best.insert(confirmed);
    if trial.wants_reasons && confirmed.is_deterministic && confirmed.cause.is_none() {
        let mut others = still_fails.attempts;
        others.push(original);
        let mut evidence = Evidence::new(&rerun, &others);
        let Diagnosis { cause, look_alikes } = diagnose::diagnosis(trial, &mut evidence)?;
        (confirmed.cause, confirmed.look_alikes) = (cause, look_alikes);
        if cause.is_none() {
            confirmed.symptoms = symptoms::of(trial, &rerun, &mut evidence)?;
        }
    }
    Ok(())
}

pub(super) fn unshrunk(original: &Attempt, suspect: Option<Fault>) -> Failure {
    Failure { cause: suspect, is_fully_shrunk: false, ..failure(original) }
}

/// Whatever follows a wrong answer is not needed, unless the fault lies in how the input ends.
fn needed_cases<'a>(original: &'a Attempt, still_fails: &mut StillFails) -> &'a [Maze] {
    if let Some(case) = original.judgement.case()
        && still_fails.fails(&original.cases[..=case])
    {
        return &original.cases[..=case];
    }
    &original.cases
}

fn confirm(trial: &Trial, cases: &[Maze], original: &Attempt) -> Result<Attempt, RunError> {
    trial.attempt(cases, if original.is_tle() { trial.long_limit() } else { trial.limits.time })
}

/// The program is slow rather than stuck, and it takes several cases to add up to the limit.
/// `slow_ones` took it more than the short limit.
fn slow_failure(
    trial: &Trial,
    original: &Attempt,
    slow_ones: &[Maze],
    suspect: Option<Fault>,
) -> Result<Failure, RunError> {
    if let Some(few) = costliest::few_that_add_up(trial, &original.cases, slow_ones)? {
        return Ok(Failure { cause: suspect, ..failure(&few) });
    }
    let mut shortest = original.clone();
    while shortest.cases.len() / SLOW_INPUT_DIVISOR > 1 {
        let fewer = &shortest.cases[..shortest.cases.len() / SLOW_INPUT_DIVISOR];
        let attempt = confirm(trial, fewer, original)?;
        if !attempt.is_tle() {
            break;
        }
        shortest = attempt;
    }
    let has_failed_twice = shortest.cases.len() < original.cases.len();
    let is_deterministic =
        has_failed_twice || trial.attempt(&original.cases, trial.limits.time)?.is_tle();
    Ok(Failure { is_deterministic, is_fully_shrunk: false, cause: suspect, ..failure(&shortest) })
}

pub(super) fn failure(Attempt { cases, run, judgement, .. }: &Attempt) -> Failure {
    Failure {
        cases: Solved::all(cases),
        judgement: judgement.clone(),
        stdout: String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(STDOUT_KEPT)]).into(),
        stderr: run.stderr.clone(),
        is_deterministic: true,
        is_fully_shrunk: true,
        cause: None,
        look_alikes: Vec::new(),
        symptoms: Vec::new(),
        clues: Vec::new(),
    }
}
