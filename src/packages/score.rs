//! Runs one program on a set of tests, and gives it the score that a judge would.

use std::time::Duration;

use tempter_runner::{Blob, Executor, GradedRun, Grader, Limits, RunError, Runtime};
use tempter_support::Verdict;

use crate::FULL_SCORE;
use crate::config::{Rates, Rule, TestGroup};

/// Added before a score is rounded down, so that an error of floating point cannot cost a point.
const ROUNDING_ERROR: f64 = 1e-9;

/// Tests with their limits and groups.
pub struct TestSet {
    pub tests: Vec<Test>,
    /// Empty if a program scores all or nothing.
    pub groups: Vec<TestGroup>,
    pub rates: Vec<Rates>,
    pub grader: Grader,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub input: Blob,
    pub answer: Blob,
    /// For compiled code. Other languages get the data's rates, or else an allowance.
    pub limits: Limits,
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
    /// Whether it passed some test only by tempter's allowance of time for its language.
    pub needed_allowance: bool,
}

/// The run of a program on the first test that it failed.
pub struct FailedRun {
    /// The index of the test.
    pub test: usize,
    pub graded: GradedRun,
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
    /// The highest limits of any test.
    pub fn limits(&self) -> Limits {
        let all = self.tests.iter().map(|test| test.limits);
        let time = all.clone().map(|limits| limits.time).max().unwrap_or_default();
        Limits { time, memory: all.map(|limits| limits.memory).max().unwrap_or_default() }
    }

    fn rates_for(&self, runtime: Runtime) -> Rates {
        let given = self.rates.iter().find(|rates| rates.runtime == runtime);
        given.copied().unwrap_or(Rates { runtime, time: None, memory: None })
    }

    /// What a program gets where compiled code gets `limits`.
    pub fn limits_for(&self, program: &dyn Executor, limits: Limits) -> Limits {
        let (rates, allowed) = (self.rates_for(program.runtime()), program.limits(limits));
        Limits {
            time: rates.time.map_or(allowed.time, |rate| limits.time.mul_f64(rate)),
            memory: rates
                .memory
                .map_or(allowed.memory, |rate| (limits.memory as f64 * rate) as u64),
        }
    }

    /// Runs the tests in order. After the first failure, a test is run only if it can still earn
    /// points for one of its groups.
    pub fn run(&self, program: &dyn Executor) -> Result<(Results, Option<FailedRun>), RunError> {
        let mut results = Results::default();
        let mut first_failure = None;
        let mut has_failed = vec![false; self.groups.len()];
        let groups_of_tests = self.groups_of_tests();
        let has_own_rate = self.rates_for(program.runtime()).time.is_some();
        for (index, test) in self.tests.iter().enumerate() {
            let is_lost = |&group: &usize| {
                let TestGroup { rule, needs, .. } = &self.groups[group];
                has_failed[group] && *rule == Rule::AllOrNothing
                    || needs.iter().any(|&earlier| has_failed[earlier])
            };
            if first_failure.is_some() && groups_of_tests[index].iter().all(is_lost) {
                results.verdicts.push(None);
                continue;
            }
            let limits = self.limits_for(program, test.limits);
            let graded = self.grader.run(program, &test.input, &test.answer, limits)?;
            let (run, verdict) = (&graded.run, graded.verdict);
            results.verdicts.push(Some(verdict));
            results.time = results.time.max(run.cpu);
            results.memory = results.memory.max(run.memory);
            if verdict == Verdict::AC {
                results.needed_allowance |= run.cpu > test.limits.time && !has_own_rate;
            } else {
                for &group in &groups_of_tests[index] {
                    has_failed[group] = true;
                }
                first_failure.get_or_insert(FailedRun { test: index, graded });
            }
        }

        results.earned = self.points_earned(&results.verdicts);
        let total: f64 = self.groups.iter().map(|group| group.points).sum();
        let share = if total > 0.0 {
            results.earned.iter().sum::<f64>() / total
        } else {
            f64::from(first_failure.is_none())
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
        let is_passed = |test: usize| verdicts[test] == Some(Verdict::AC);
        let (mut earned, mut is_group_passed) = (Vec::new(), Vec::<bool>::new());
        let mut has_ended = false;
        for group in &self.groups {
            let is_run = !has_ended && group.needs.iter().all(|&earlier| is_group_passed[earlier]);
            let has_no_failure = group.tests.iter().all(|&test| is_passed(test));
            is_group_passed.push(is_run && has_no_failure);
            has_ended |= is_run && !has_no_failure && group.ends_judging;
            earned.push(if is_run { group.earned(is_passed) } else { 0.0 });
        }
        earned
    }
}

#[cfg(test)]
mod tests {
    use tempter_runner::{End, Run};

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
    fn failing(failed: u8, groups: &[TestGroup]) -> (u32, usize) {
        let (name, limits) = (String::new(), Limits::DEFAULT);
        let test =
            |it: u8| Test { name: name.clone(), input: [it].into(), answer: [it].into(), limits };
        let set = TestSet {
            tests: (0..4).map(test).collect(),
            groups: groups.into(),
            rates: Vec::new(),
            grader: Grader::default(),
        };
        let (results, _) = set.run(&WrongOn(failed)).unwrap();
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

        let summed = TestGroup::by_test(Rule::Sum, vec![0, 1], vec![20.0, 20.0]);
        let groups = [summed, TestGroup { needs: vec![0], ..group(60.0, &[2, 3]) }];
        assert_eq!([0, 2].map(|test| failing(test, &groups).0), [20, 40]);
    }
}
