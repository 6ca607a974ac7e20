//! Turns a failing run into the failure that is reported, in three steps: shrink, confirm, explain.

use std::time::Duration;

use tempter_core::generate::shrink::{Predicate, fewer_cases, simpler_cases};
use tempter_core::maze::Maze;
use tempter_core::solve::faults::Fault;
use tempter_runner::RunError;

use super::diagnose::diagnose;
use super::evidence::Evidence;
use super::failure::Failure;
use super::still_fails::StillFails;
use super::tester::{Outcome, Tester};
use super::{costliest, symptoms};

/// Even a search with no cut gets through any one maze in this time, if it is compiled.
const ANY_ONE_MAZE: Duration = Duration::from_secs(1);

/// An input whose cases are all a little slow is divided by this for as long as it stays too slow.
const SLOW_INPUT_DIVISOR: usize = 3;

/// `original` is the run that failed, and `slow_fault` the fault that its input was made to
/// expose, if it is a timing case. `best` is updated after each step, so that an interrupt loses
/// nothing.
pub(super) fn minimise(
    tester: &Tester,
    original: Outcome,
    slow_fault: Option<Fault>,
    best: &mut Option<Failure>,
) -> Result<(), RunError> {
    *best = Some(Failure::unshrunk(&original, slow_fault));
    if slow_fault.is_some() && !tester.explains_failures {
        return Ok(());
    }

    // Shrink. Timing cases are only made fewer: a simpler maze would just be a quicker one.
    let mut still_fails = StillFails::new(tester, &original);
    let fewer = fewer_cases(needed_cases(&original, &mut still_fails), &mut still_fails);
    let mut cases = fewer.clone();
    if slow_fault.is_none() {
        cases = simpler_cases(cases, &mut still_fails);
    }
    let is_fully_shrunk = !still_fails.is_cut_short;

    // Confirm.
    let rerun;
    let confirmed = if original.is_tle() {
        // It was shrunk under a short limit, so the verdict is taken again under the real one.
        rerun = confirm(tester, &cases, &original)?;
        if !rerun.failed() {
            *best = Some(slow_failure(tester, &original, &fewer, slow_fault)?);
            return Ok(());
        }
        // If the limit is enough for any search of one maze, this is a hang and no missing cut.
        let is_slow = rerun.is_tle() && tester.equivalent_compiled_time() < ANY_ONE_MAZE;
        let cause = if is_slow { slow_fault } else { None };
        Failure { cause, is_fully_shrunk, ..Failure::of(&rerun) }
    } else {
        let shrunk = still_fails.outcome_on(&cases);
        *best = Some(Failure { is_fully_shrunk, ..Failure::of(shrunk) });
        rerun = confirm(tester, &cases, &original)?;
        let is_deterministic = !still_fails.is_rare
            && rerun.behaved_like(shrunk)
            && confirm(tester, &original.cases, &original)?.behaved_like(&original);
        Failure { is_deterministic, is_fully_shrunk, ..Failure::of(shrunk) }
    };

    // Explain.
    let confirmed = best.insert(confirmed);
    if tester.explains_failures && confirmed.is_deterministic && confirmed.cause.is_none() {
        let mut others = still_fails.outcomes;
        others.push(original);
        let mut evidence = Evidence::new(&rerun, &others);
        diagnose(tester, &mut evidence, confirmed)?;
        if confirmed.cause.is_none() {
            confirmed.symptoms = symptoms::of(tester, &rerun, &mut evidence)?;
        }
    }
    Ok(())
}

/// Whatever follows a wrong answer is not needed, unless the fault lies in how the input ends.
fn needed_cases<'a>(original: &'a Outcome, still_fails: &mut StillFails) -> &'a [Maze] {
    if let Some(case) = original.judgement.case()
        && still_fails.fails(&original.cases[..=case])
    {
        return &original.cases[..=case];
    }
    &original.cases
}

/// Runs `cases` again, with a longer limit if the original failure was a TLE.
fn confirm(tester: &Tester, cases: &[Maze], original: &Outcome) -> Result<Outcome, RunError> {
    tester.test(cases, if original.is_tle() { tester.long_limit() } else { tester.limits.time })
}

/// The failure of a program that is slow rather than stuck, so that only several cases together
/// exceed the limit. `slow_ones` are known to exceed the short limit.
fn slow_failure(
    tester: &Tester,
    original: &Outcome,
    slow_ones: &[Maze],
    slow_fault: Option<Fault>,
) -> Result<Failure, RunError> {
    if let Some(few) = costliest::costliest_cases(tester, &original.cases, slow_ones)? {
        return Ok(Failure { cause: slow_fault, ..Failure::of(&few) });
    }
    let mut shortest = original.clone();
    while shortest.cases.len() / SLOW_INPUT_DIVISOR > 1 {
        let fewer = &shortest.cases[..shortest.cases.len() / SLOW_INPUT_DIVISOR];
        let outcome = confirm(tester, fewer, original)?;
        if !outcome.is_tle() {
            break;
        }
        shortest = outcome;
    }
    let has_failed_twice = shortest.cases.len() < original.cases.len();
    let is_deterministic =
        has_failed_twice || tester.test(&original.cases, tester.limits.time)?.is_tle();
    Ok(Failure { is_deterministic, ..Failure::unshrunk(&shortest, slow_fault) })
}
