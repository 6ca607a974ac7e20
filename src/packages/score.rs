//! Runs one program on a set of tests, and gives it the score that a judge would.

use std::time::Duration;

use tempter_runner::{Executor, Limits, Run, RunError};
use tempter_support::Verdict;

use crate::FULL_SCORE;
use crate::config::TestGroup;

/// Added before a score is rounded down, so that an error of floating point cannot cost a point.
const ROUNDING_ERROR: f64 = 1e-9;

/// Tests with their limits and groups.
pub struct TestSet {
    pub tests: Vec<Test>,
    /// Empty if a program scores all or nothing.
    pub groups: Vec<TestGroup>,
    /// The limits for compiled code. Other languages get an allowance on top.
    pub limits: Limits,
}

pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// How a program did on a test set.
#[derive(Clone, Default)]
pub struct Results {
    /// One for each test. `None` if the test was not run, because it could not change the score.
    pub verdicts: Vec<Option<Verdict>>,
    /// The points that the program earned in each group.
    pub earned: Vec<f64>,
    /// Out of 100, rounded down.
    pub score: u32,
    /// The most CPU time that one test took.
    pub time: Duration,
    /// The most bytes that one test took.
    pub memory: u64,
}

/// The run of a program on the first test that it failed.
pub struct FailedRun {
    /// The index of the test.
    pub test: usize,
    pub run: Run,
}

impl Results {
    /// The index of the first test that the program failed.
    pub fn first_failure(&self) -> Option<usize> {
        self.verdicts.iter().position(|verdict| verdict.is_some_and(|it| it != Verdict::AC))
    }

    /// The verdict of the first test that the program failed, or else AC.
    pub fn verdict(&self) -> Verdict {
        self.first_failure().and_then(|test| self.verdicts[test]).unwrap_or(Verdict::AC)
    }
}

impl TestSet {
    /// Runs the tests in order. After the first failure, a test is run only if it can still earn
    /// points for one of its groups.
    pub fn run(&self, program: &dyn Executor) -> Result<(Results, Option<FailedRun>), RunError> {
        let limits = program.limits(self.limits);
        let mut results = Results::default();
        let mut first_failure = None;
        let mut is_group_lost = vec![false; self.groups.len()];
        let groups_of_tests = self.groups_of_tests();
        for (index, test) in self.tests.iter().enumerate() {
            let groups = &groups_of_tests[index];
            if first_failure.is_some() && groups.iter().all(|&group| is_group_lost[group]) {
                results.verdicts.push(None);
                continue;
            }
            let run = program.run(&test.input, limits)?;
            let verdict = run.verdict(&test.answer);
            results.verdicts.push(Some(verdict));
            results.time = results.time.max(run.cpu);
            results.memory = results.memory.max(run.memory);
            if verdict != Verdict::AC {
                for &group in groups {
                    is_group_lost[group] = !self.groups[group].is_summed;
                }
                first_failure.get_or_insert(FailedRun { test: index, run });
            }
        }

        results.earned = self.points_earned(&results.verdicts);
        let share = if self.groups.is_empty() {
            if first_failure.is_none() { 1.0 } else { 0.0 }
        } else {
            let total: f64 = self.groups.iter().map(|group| group.points).sum();
            results.earned.iter().sum::<f64>() / total
        };
        results.score = (share * f64::from(FULL_SCORE) + ROUNDING_ERROR) as u32;
        Ok((results, first_failure))
    }

    /// For each test, the indices of the groups that it is in.
    pub fn groups_of_tests(&self) -> Vec<Vec<usize>> {
        let mut groups_of_tests = vec![Vec::new(); self.tests.len()];
        for (index, group) in self.groups.iter().enumerate() {
            for &test in &group.tests {
                groups_of_tests[test].push(index);
            }
        }
        groups_of_tests
    }

    fn points_earned(&self, verdicts: &[Option<Verdict>]) -> Vec<f64> {
        let mut earned = Vec::new();
        let mut is_group_passed: Vec<bool> = Vec::new();
        for TestGroup { points, tests, is_summed, needs } in &self.groups {
            let passed = tests.iter().filter(|&&test| verdicts[test] == Some(Verdict::AC)).count();
            let has_what_it_needs = needs.iter().all(|&earlier| is_group_passed[earlier]);
            let is_passed = has_what_it_needs && passed == tests.len();
            is_group_passed.push(is_passed);
            earned.push(if is_passed {
                *points
            } else if has_what_it_needs && *is_summed {
                points * passed as f64 / tests.len() as f64
            } else {
                0.0
            });
        }
        earned
    }
}

#[cfg(test)]
mod tests {
    use tempter_runner::End;

    use super::*;

    /// A program that repeats its input, unless the input is this byte.
    struct WrongOn(u8);

    impl Executor for WrongOn {
        fn run(&self, input: &[u8], _: Limits) -> Result<Run, RunError> {
            let stdout = if input == [self.0] { Vec::new() } else { input.into() };
            Ok(Run {
                end: End::Exited,
                stdout,
                stderr: String::new(),
                cpu: Duration::ZERO,
                memory: 0,
            })
        }

        fn limits(&self, judge: Limits) -> Limits {
            judge
        }

        fn slowdown(&self) -> u32 {
            1
        }

        fn clock(&self) -> Duration {
            Duration::ZERO
        }
    }

    /// The score and the number of runs of a program that fails only this one of four tests.
    fn failing(test: u8, groups: &[TestGroup]) -> (u32, usize) {
        let tests =
            (0..4).map(|it| Test { name: String::new(), input: vec![it], answer: vec![it] });
        let set =
            TestSet { tests: tests.collect(), groups: groups.into(), limits: Limits::DEFAULT };
        let (results, _) = set.run(&WrongOn(test)).unwrap();
        (results.score, results.verdicts.iter().flatten().count())
    }

    #[test]
    fn without_groups_the_first_failure_costs_everything_and_ends_the_runs() {
        assert_eq!([1, 3, 4].map(|test| failing(test, &[])), [(0, 2), (0, 4), (100, 4)]);
    }

    #[test]
    fn a_group_is_won_whole_unless_it_is_summed_and_counts_only_after_those_it_needs() {
        let group = |points, tests: &[usize]| TestGroup::all_or_nothing(points, tests.into());
        let groups = [group(1.0, &[0, 1]), group(2.0, &[2, 3])];
        assert_eq!([0, 3, 4].map(|test| failing(test, &groups)), [(66, 3), (33, 4), (100, 4)]);

        let summed = TestGroup { is_summed: true, ..group(40.0, &[0, 1]) };
        let groups = [summed, TestGroup { needs: vec![0], ..group(60.0, &[2, 3]) }];
        assert_eq!([0, 2].map(|test| failing(test, &groups).0), [20, 40]);
    }
}
