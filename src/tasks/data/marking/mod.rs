//! `tempter judge`: marks programs on given data, as a judge would, and says why they fail.
//!
//! `test_set` makes the tests from the data. `tempter_packages::marking` builds, runs and scores each
//! submission, and calls [`explain_failure`] for its first failure. [`Marks::failure_groups`] then
//! groups the students who fail in the same way.

mod test_set;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use tempter_core::maze::Maze;
use tempter_core::solve::faults::Fault;
use tempter_packages::marking::{Outcome, Row};
use tempter_packages::score::FailedRun;
use tempter_runner::{Executor, Program, RunError};
use tempter_support::Verdict;
pub use test_set::{DataFlaw, MazeTests, NoValidTest};

use crate::judge::{Judgement, judge};
use crate::repair::explain;
use crate::stress::{Failure, Thoroughness, shrink_failure};

/// The result of `tempter judge`.
pub struct Marks {
    /// The path of the data, as the user gave it.
    pub data: PathBuf,
    pub tests: MazeTests,
    pub rows: Vec<MarkedRow>,
    /// The files that were handed in beside a program and are not submissions.
    pub skipped: Vec<PathBuf>,
}

pub type MarkedRow = Row<Explanation>;

/// Why a program failed a test.
#[derive(Clone)]
pub struct Explanation {
    /// What went wrong on the test itself.
    pub judgement: Judgement,
    /// The same failure on a small input, with its cause. `None` if the shrinking was interrupted.
    pub failure: Option<Failure>,
}

/// The submissions that fail in the same way.
pub struct FailureGroup {
    pub kind: FailureKind,
    /// Indices into [`Marks::rows`].
    pub rows: Vec<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FailureKind {
    Cause(Fault),
    /// The cause is not known, but the verdict and the shrunk input are.
    Input(Verdict, Vec<Maze>),
    DoesNotCompile,
    NoProgram,
}

/// Shrinks the failing input, and looks for the cause in the program's behaviour and source.
pub fn explain_failure(
    tests: &MazeTests,
    program: &Program,
    failed: FailedRun,
) -> Result<Explanation, RunError> {
    let mut explanation = shrink(tests, program, failed)?;
    if let Some(failure) = &mut explanation.failure {
        // The mark is valid even if the tools that look at the source fail.
        let _ = explain(program, failure, tests.set.limits, Thoroughness::Quick);
    }
    Ok(explanation)
}

fn shrink(
    tests: &MazeTests,
    program: &dyn Executor,
    FailedRun { test, run }: FailedRun,
) -> Result<Explanation, RunError> {
    let (input, (mazes, answers)) = (&tests.set.tests[test].input, &tests.cases[test]);
    let judgement = judge(&run, answers);
    let failure = match shrink_failure(program, input, mazes, run, &judgement, tests.set.limits) {
        Ok(failure) => Some(failure),
        // The mark is known already, so an interrupt loses only the small input.
        Err(RunError::Interrupted) => None,
        Err(error) => return Err(error),
    };
    Ok(Explanation { judgement, failure })
}

/// The row's shrunk failure, if it has one.
pub fn failure_of(row: &MarkedRow) -> Option<&Failure> {
    row.tested()?.explanation.as_ref()?.failure.as_ref()
}

impl Marks {
    /// The largest group comes first.
    pub fn failure_groups(&self) -> Vec<FailureGroup> {
        let mut rows_by_kind: HashMap<FailureKind, Vec<usize>> = HashMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let kind = match (&row.outcome, failure_of(row)) {
                (Outcome::DoesNotCompile(_), _) => FailureKind::DoesNotCompile,
                (Outcome::NoProgram(_), _) => FailureKind::NoProgram,
                (_, Some(Failure { cause: Some(fault), .. })) => FailureKind::Cause(*fault),
                (_, Some(failure)) => {
                    FailureKind::Input(failure.judgement.verdict, failure.mazes())
                }
                (_, None) => continue,
            };
            rows_by_kind.entry(kind).or_default().push(index);
        }
        let mut groups: Vec<_> =
            rows_by_kind.into_iter().map(|(kind, rows)| FailureGroup { kind, rows }).collect();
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
    use tempter_runner::Limits;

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
        let tests = MazeTests::new(inspection, Vec::new(), Limits::DEFAULT).unwrap();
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
        let Explanation { judgement, failure } = first_failure_of(&program);
        assert!(failure.is_none() && judgement.verdict == Verdict::WA);
    }
}
