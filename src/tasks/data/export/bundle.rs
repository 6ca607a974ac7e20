//! Turns files of mazes into what a package holds: tests, and solutions with their verdicts.

use std::time::Duration;

use tempter_core::maze::text::{SAMPLE, answers_text, judge_input};
use tempter_core::solve::cost::{failing_nodes, passing_nodes, takes_at_least};
use tempter_core::solve::faults::Fault;
use tempter_core::solve::{SolverBug, agreed_answer};
use tempter_packages::export::{ExpectedVerdict, Format, Package, Test};
use tempter_support::{Lang, is_chinese};

use super::problem::{described, statements_for};
use super::solutions::SOLUTIONS;
use crate::data::TestFile;
use crate::data::audit::{QUICK_PASS_NODES, wrong_cases};
use crate::data::subtask::{Subtask, subtasks_of};

/// problemtools works out its own time limit, in whole seconds.
const LEAST_VERIFIER_LIMIT: Duration = Duration::from_secs(1);
/// problemtools wants a slow solution to take twice the limit. This adds a margin.
const LIMITS_FOR_TOO_SLOW: f64 = 2.5;

/// Puts the tests into `package`, and the solutions if `format` has a place for them. `points` has
/// the points of each subtask, or is empty. Returns the subtasks with their bounds.
pub fn fill(
    package: &mut Package,
    files: &[TestFile],
    points: &[u32],
    format: Option<Format>,
) -> Result<Vec<Subtask>, SolverBug> {
    let subtasks = subtasks_of(files, points);
    package.subtasks = subtasks.iter().map(described).collect();
    for file in files {
        let answers = file.cases.iter().map(agreed_answer).collect::<Result<Vec<_>, _>>()?;
        let input = judge_input(&file.cases);
        package.tests.push(Test {
            purpose: file.purpose.clone(),
            is_sample: input == SAMPLE,
            input: input.into(),
            answer: answers_text(answers).into(),
            subtask: file.subtask,
        });
    }
    let language = if is_chinese() { Lang::Chinese } else { Lang::English };
    package.problem.statements = statements_for(&package.tests, language);
    if format == Some(Format::Icpc) {
        let limit = package.time_limit.max(LEAST_VERIFIER_LIMIT);
        for solution in SOLUTIONS {
            if let Some(verdict) = verdict_on_all(solution.fault, files, limit) {
                package.solutions.push(solution.with_verdict(verdict));
            }
        }
    }
    Ok(subtasks)
}

/// `None` leaves the solution out. A package is invalid if a solution does not get its verdict, so
/// that happens whenever the verdict is in doubt.
fn verdict_on_all(
    fault: Option<Fault>,
    files: &[TestFile],
    limit: Duration,
) -> Option<ExpectedVerdict> {
    let Some(fault) = fault else { return Some(ExpectedVerdict::Accepted) };
    let mut verdicts = Vec::new();
    for subtask in files.chunk_by(|one, other| one.subtask == other.subtask) {
        verdicts.push(verdict_on_subtask(fault, subtask, limit)?);
    }
    verdicts.dedup();
    match verdicts[..] {
        // A solution that is wrong on purpose must not be listed as accepted.
        [ExpectedVerdict::Accepted] if fault != Fault::TextbookOnly => None,
        [same] => Some(same),
        _ => Some(ExpectedVerdict::PartlyAccepted),
    }
}

fn verdict_on_subtask(
    fault: Fault,
    files: &[TestFile],
    limit: Duration,
) -> Option<ExpectedVerdict> {
    if !fault.is_slow() {
        let mut is_sure_to_pass = true;
        for file in files {
            let cases = wrong_cases(fault, &file.cases, QUICK_PASS_NODES);
            if cases.failed > 0 {
                return Some(ExpectedVerdict::WrongAnswer);
            }
            is_sure_to_pass &= cases.skipped == 0;
        }
        return is_sure_to_pass.then_some(ExpectedVerdict::Accepted);
    }
    let some_file_takes =
        |nodes| files.iter().any(|file| takes_at_least(fault.style(), &file.cases, nodes));
    if !some_file_takes(passing_nodes(limit)) {
        return Some(ExpectedVerdict::Accepted);
    }
    some_file_takes(failing_nodes(limit.mul_f64(LIMITS_FOR_TOO_SLOW)))
        .then_some(ExpectedVerdict::TooSlow)
}
