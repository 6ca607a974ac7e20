//! `tempter judge`: marks programs on given data, as a judge would, and says why they fail.
//!
//! `test_set` makes the tests from the data. `tempter_packages::marking` builds, runs and scores each
//! submission, and calls [`explain_failure`] for its first failure. [`Marks::failure_groups`] then
//! groups the students whose failures have the same cause.

mod test_set;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_core::solve::faults::Fault;
use tempter_packages::marking::{Keep, Row};
use tempter_packages::score::{FailedRun, Test};
use tempter_packages::submissions::Roll;
use tempter_repair::Suspect;
use tempter_runner::{Executor, GradedRun, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Unwatched;
pub use test_set::{DataFlaw, MarkingTests, NoValidTest};

use crate::judge::{Judgement, judge};
use crate::other::{OtherProblem, TextTest};
use crate::repair::{explain, fix};
use crate::stress::{Failure, StressOptions, Thoroughness, shrink_failure};

/// How long the search for a suspect line may take for one program.
const SEARCH_FOR_A_LINE: Duration = Duration::from_secs(10);

/// The result of `tempter judge`.
pub struct Marks {
    /// The path of the data, as the user gave it.
    pub data: PathBuf,
    pub tests: MarkingTests,
    pub rows: Vec<MarkedRow>,
    /// The files that were handed in and are in no row.
    pub skipped: Vec<PathBuf>,
    /// `None` without a roster.
    pub roll: Option<Roll>,
    pub keep: Keep,
}

/// How much is found out about a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    MarkOnly,
    Cause,
    /// If no cause can be named, edits are tried to find the line at fault.
    CauseOrLine,
}

pub type MarkedRow = Row<Explanation>;

/// Why a program failed a test.
#[derive(Clone)]
pub struct Explanation {
    /// What went wrong on the test itself.
    pub judgement: Judgement,
    /// The same failure on a small input, with its cause. `None` if it was not shrunk.
    pub failure: Option<Failure>,
    pub suspects: Vec<Suspect>,
}

impl Explanation {
    fn new(judgement: Judgement, failure: Option<Failure>) -> Explanation {
        Explanation { judgement, failure, suspects: Vec::new() }
    }
}

/// The submissions that fail for the same cause.
pub struct FailureGroup {
    pub cause: Fault,
    /// Indices into [`Marks::rows`].
    pub rows: Vec<usize>,
}

/// Shrinks the failing input, and looks for the cause in the program's behaviour and source.
pub fn explain_failure(
    tests: &MarkingTests,
    program: &Program,
    failed: FailedRun,
    depth: Depth,
) -> Result<Explanation, RunError> {
    let Test { input, answer, limits, .. } = tests.set.tests[failed.test].clone();
    let other = tests.cases.is_empty().then(|| OtherProblem::of_data(&tests.set));
    let mut explanation = if other.is_some() {
        let failure = Failure::on_text(TextTest { input, answer, seed: None }, &failed.graded)?;
        let judgement = failure.judgement.clone();
        Explanation::new(judgement, (depth != Depth::MarkOnly).then_some(failure))
    } else if depth == Depth::MarkOnly {
        Explanation::new(judge(&failed.graded.run, &tests.cases[failed.test].1), None)
    } else {
        shrink(tests, program, failed)?
    };
    let Some(failure) = &mut explanation.failure else { return Ok(explanation) };
    // The mark is valid even if the tools that look at the source fail.
    let _ = explain(program, failure, limits, Thoroughness::Quick);
    if depth == Depth::CauseOrLine && failure.cause.is_none() && program.source().is_some() {
        let (seed, profile) = (Seed::newest(0), Profile::Classic);
        let options = StressOptions { seed, search: Duration::ZERO, limits, profile };
        // The other cores are busy with other students.
        let one_core = Pool { jobs: 1, progress: &Unwatched };
        if let Ok(outcome) =
            fix(program, failure, options, other.as_ref(), SEARCH_FOR_A_LINE, one_core)
        {
            explanation.suspects = outcome.suspects(&failure.clues);
        }
    }
    Ok(explanation)
}

fn shrink(
    tests: &MarkingTests,
    program: &dyn Executor,
    FailedRun { test, graded: GradedRun { run, .. } }: FailedRun,
) -> Result<Explanation, RunError> {
    let (Test { input, limits, .. }, (mazes, answers)) =
        (&tests.set.tests[test], &tests.cases[test]);
    let judgement = judge(&run, answers);
    let failure = match shrink_failure(program, input.head(), mazes, run, &judgement, *limits) {
        Ok(failure) => Some(failure),
        // The mark is known already, so an interrupt loses only the small input.
        Err(RunError::Interrupted) => None,
        Err(error) => return Err(error),
    };
    Ok(Explanation::new(judgement, failure))
}

/// The row's shrunk failure, if it has one.
pub fn failure_of(row: &MarkedRow) -> Option<&Failure> {
    row.tested()?.explanation.as_ref()?.failure.as_ref()
}

impl Marks {
    /// The indices of the rows that count: all, or with a roster one for each student.
    pub fn counting_rows(&self) -> Vec<usize> {
        let Some(roll) = &self.roll else { return (0..self.rows.len()).collect() };
        roll.students.iter().filter_map(|it| self.keep.choose(&it.attempts, &self.rows)).collect()
    }

    /// Unlike mistakes often fail on the same small input, so only a named cause makes a group. The
    /// largest group comes first.
    pub fn failure_groups(&self) -> Vec<FailureGroup> {
        let mut rows_by_cause: HashMap<Fault, Vec<usize>> = HashMap::new();
        for index in self.counting_rows() {
            if let Some(cause) = failure_of(&self.rows[index]).and_then(|failure| failure.cause) {
                rows_by_cause.entry(cause).or_default().push(index);
            }
        }
        let mut groups: Vec<_> =
            rows_by_cause.into_iter().map(|(cause, rows)| FailureGroup { cause, rows }).collect();
        groups.sort_by_key(|group| (Reverse(group.rows.len()), group.rows[0]));
        groups
    }

    /// The name of the first test that the row's program failed.
    pub fn first_failing_test(&self, row: &MarkedRow) -> Option<&str> {
        let index = row.tested()?.results.first_failure()?;
        Some(&self.tests.set.tests[index].name)
    }
}

#[cfg(test)]
mod tests {
    use tempter_support::Verdict;

    use super::*;
    use crate::data::inspect::inspect;
    use crate::data::load::load;
    use crate::fake::{Case, Fake, Response};

    /// Marks the program on four tests of one maze each, whose T goes from 1 to 4.
    fn first_failure_of(program: &dyn Executor) -> Explanation {
        let dir = tempfile::tempdir().unwrap();
        for time in 1..=4 {
            let input = format!("2 2 {time}\nSD\n..\n0 0 0\n");
            std::fs::write(dir.path().join(format!("{time}.in")), input).unwrap();
        }
        let inspection = inspect(load(dir.path()).unwrap()).unwrap();
        let tests = MarkingTests::new(inspection, Default::default(), Default::default()).unwrap();
        let (_, failed) = tests.set.run(program).unwrap();
        shrink(&tests, program, failed.unwrap()).unwrap()
    }

    #[test]
    fn a_failure_shrinks_to_the_same_input_whatever_test_showed_it() {
        let program = Fake::new(|at: Case| Response::wrong_if(at.maze.time() >= 2, at.maze));
        let failure = first_failure_of(&program).failure.unwrap();
        let [maze] = failure.mazes()[..] else { panic!("not one case") };
        assert_eq!((maze.rows(), maze.cols(), maze.time()), (2, 2, 2));
    }

    #[test]
    fn an_interrupt_while_shrinking_keeps_the_mark() {
        let program = Fake::new(|at: Case| Response::wrong_if(true, at.maze)).interrupted_at(1);
        let Explanation { judgement, failure, .. } = first_failure_of(&program);
        assert!(failure.is_none() && judgement.verdict == Verdict::WA);
    }
}
