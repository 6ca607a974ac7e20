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
use tempter_runner::{Executor, Limits, RunError};

use super::minimise::{failure, minimise, unshrunk};
use super::trial::{Attempt, Trial};
use super::{Failure, Symptom, Thoroughness, core, may_be_slow_search};
use crate::tasks::judge::Submitted;

/// A batch of tiny mazes needs no more than this part of the limit, unless the program hangs.
const TINY_LIMIT_DIVISOR: u32 = 3;

/// The program has failed on `input`, which spells `cases`. `limits` are the judge's.
pub(crate) fn shrink_failure(
    program: &dyn Executor,
    input: &[u8],
    cases: &[Maze],
    Submitted { judgement, run }: Submitted,
    limits: Limits,
) -> Result<Failure, RunError> {
    let mut trial = Trial::new(program, limits);
    trial.thoroughness = Thoroughness::Quick;
    let answers = cases.iter().map(answer).collect();
    let mut original = Attempt { cases: cases.to_vec(), answers, run, judgement };
    if input != judge_input(cases).as_bytes() {
        let tidy = trial.attempt(cases, trial.limits.time)?;
        if !tidy.failed() {
            return Ok(Failure {
                symptoms: vec![Symptom::OnlyOnUntidyInput],
                ..failure(&original)
            });
        }
        original = tidy;
    }
    if cases.is_empty() {
        return Ok(failure(&original));
    }

    let mut suspect = None;
    if let Some(tiny) = same_failure_on_tiny_mazes(&trial, &original)? {
        original = tiny;
    } else if may_be_slow_search(&original) {
        suspect = slow_fault(&trial, cases, limits.time)?;
    }
    let mut best = None;
    minimise(&trial, original.clone(), suspect, &mut best)?;
    Ok(best.unwrap_or_else(|| unshrunk(&original, suspect)))
}

/// `stress` begins with these. So most failures shrink in a few runs, and to the input that `stress`
/// gives, whatever the data: programs with the same mistake then fail on the same input.
fn same_failure_on_tiny_mazes(
    trial: &Trial,
    original: &Attempt,
) -> Result<Option<Attempt>, RunError> {
    for batch in core::tiny(passing_nodes(trial.time_as_compiled())) {
        let attempt = trial.attempt(&batch.cases, trial.limits.time / TINY_LIMIT_DIVISOR)?;
        if attempt.failed() {
            return Ok((attempt.judgement.verdict == original.judgement.verdict).then_some(attempt));
        }
    }
    Ok(None)
}

/// The first slow fault whose timing cases the program fails. They are made for the short limit,
/// which tells the same in a tenth of the time.
fn slow_fault(trial: &Trial, failed: &[Maze], limit: Duration) -> Result<Option<Fault>, RunError> {
    let mut profiles = vec![Profile::Classic];
    if takes_at_least(Style::TEXTBOOK, failed, passing_nodes(limit)) {
        profiles.push(Profile::Hard);
    }
    for profile in profiles {
        let time = trial.short_limit();
        for TimingCases { fault, cases } in
            timing_cases(Seed::newest(0), profile, time, trial.slowdown)
        {
            if trial.attempt(&cases, time)?.is_tle() {
                return Ok(Some(fault));
            }
        }
    }
    Ok(None)
}
