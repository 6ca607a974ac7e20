//! Shrinks and explains a failure that was found on somebody's data.

use std::time::Duration;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::{Profile, TimingCases, timing_cases};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::answer;
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{passing_nodes, takes_at_least};
use tempter_core::solve::faults::Fault;
use tempter_runner::{Executor, Limits, Run, RunError};

use super::failure::Failure;
use super::fixed_batches;
use super::minimise::minimise;
use super::options::Thoroughness;
use super::symptoms::Symptom;
use super::tester::{Outcome, Tester};
use crate::judge::Judgement;

/// A batch of tiny mazes needs no more than the limit divided by this, unless the program hangs.
const TINY_LIMIT_DIVISOR: u32 = 3;

/// Shrinks and explains a failed `run` on `input`, the file that holds `cases`. `limits` are the
/// judge's, before any allowance.
pub fn shrink_failure(
    program: &dyn Executor,
    input: &[u8],
    cases: &[Maze],
    run: Run,
    judgement: &Judgement,
    limits: Limits,
) -> Result<Failure, RunError> {
    let mut tester = Tester::new(program, limits);
    tester.thoroughness = Thoroughness::Quick;
    let answers = cases.iter().map(answer).collect();
    let mut original =
        Outcome { cases: cases.to_vec(), answers, run, judgement: judgement.clone() };
    if input != judge_input(cases).as_bytes() {
        let tidy = tester.test(cases, tester.limits.time)?;
        if !tidy.failed() {
            let symptoms = vec![Symptom::OnlyOnUntidyInput];
            return Ok(Failure { symptoms, ..Failure::of(&original) });
        }
        original = tidy;
    }
    if cases.is_empty() {
        return Ok(Failure::of(&original));
    }

    let mut slow_fault = None;
    if let Some(tiny) = same_failure_on_tiny_mazes(&tester, &original)? {
        original = tiny;
    } else if original.may_be_slow_search() {
        slow_fault = find_slow_fault(&tester, cases, limits.time)?;
    }
    let mut best = None;
    minimise(&tester, original, slow_fault, &mut best)?;
    Ok(best.expect("`minimise` sets it first of all"))
}

/// Tries the tiny mazes, as `stress` does first. A failure on those shrinks in a few runs, and to
/// an input that does not depend on the data, so programs with the same mistake get the same input.
fn same_failure_on_tiny_mazes(
    tester: &Tester,
    original: &Outcome,
) -> Result<Option<Outcome>, RunError> {
    for batch in fixed_batches::tiny(passing_nodes(tester.equivalent_compiled_time())) {
        let outcome = tester.test(&batch.cases, tester.limits.time / TINY_LIMIT_DIVISOR)?;
        if outcome.failed() {
            return Ok((outcome.judgement.verdict == original.judgement.verdict).then_some(outcome));
        }
    }
    Ok(None)
}

/// The first slow fault whose timing cases the program fails. They are made for the short limit,
/// which gives the same result in a tenth of the time.
fn find_slow_fault(
    tester: &Tester,
    failed: &[Maze],
    limit: Duration,
) -> Result<Option<Fault>, RunError> {
    let mut profiles = vec![Profile::Classic];
    if takes_at_least(Style::TEXTBOOK, failed, passing_nodes(limit)) {
        profiles.push(Profile::Hard);
    }
    for profile in profiles {
        let time = tester.short_limit();
        for TimingCases { fault, cases } in
            timing_cases(Seed::newest(0), profile, time, tester.slowdown)
        {
            if tester.test(&cases, time)?.is_tle() {
                return Ok(Some(fault));
            }
        }
    }
    Ok(None)
}
