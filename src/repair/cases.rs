//! Tests, given as text, and how a program did on one.

use tempter_runner::{Blob, Comparison, Executor, Grader, Limits, Program, RunError, output_lines};
use tempter_support::Verdict;

use crate::distance::distance;
use crate::edits::EditKind;

/// The fuel that a program gets for starting, in addition to that of its cases.
const FUEL_TO_START: u64 = 60_000;

/// A failing case is kept with this many before it, since they may leave the state that it fails by.
const CASES_BEFORE_A_FAILURE: usize = 36;

/// A test on which a program is too slow is cut down to cases that have this much fuel in all.
const MAX_FUEL_FOR_SLOW_CASES: u64 = 500_000;

/// A part of an input that has an answer of its own. If a problem's input cannot be cut into such
/// parts, all of it is one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub input: String,
    /// Any number of whole lines.
    pub answer: String,
    /// More than any right program needs for it. Each function call and each test of a condition
    /// uses one unit.
    pub fuel: u64,
}

/// One input for a program, with its right answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub cases: Vec<Case>,
    /// The text that follows the last case. It may be empty.
    pub end: String,
    /// A run that needs more than this has failed.
    pub fuel: u64,
}

/// A test that a program fails when it is built and run as a judge would.
#[derive(Clone)]
pub struct Counterexample {
    pub test: Test,
    pub verdict: Verdict,
    /// If the cause is known, the kinds of edit that correct it. They are tried first, and preferred.
    pub likely_kinds: Vec<EditKind>,
}

/// The tests that filter thousands of candidates, in the order in which they are used. Any of the
/// lists may be empty.
#[derive(Default)]
pub struct QuickTests {
    /// They measure how wrong a candidate is: by how much of them it gets wrong, and by how far it
    /// gets before the first wrong case. So the smallest cases come first. A crash loses all the cases
    /// of one test, so several small tests are better than one large one.
    pub scoring: Vec<Test>,
    /// So many of those are run first, and a candidate that does worse on them is thrown away.
    pub screening: usize,
    /// Larger tests, for the candidates that get all those right.
    pub thorough: Vec<Test>,
    /// Tests that only rank the candidates that pass, by the fuel that they use. Each should take
    /// much more if the program loses one optimisation.
    pub efficiency: Vec<Test>,
    /// A candidate that runs out of fuel on one of these would be too slow for the judge, so it is
    /// ranked last.
    pub speed: Vec<Test>,
    /// Inputs in a form that a judge's data should not have, but may. A candidate that fails one is
    /// ranked below those that pass it.
    pub untidy: Vec<Test>,
    /// Small inputs of one case. They show which code the failing and the passing runs execute, and a
    /// repair must pass them in a normal build and under the sanitizers.
    pub alone: Vec<Test>,
}

/// How a program did on one test.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestResult {
    /// The cases that it got wrong: all of them, if it died.
    pub wrong: Vec<usize>,
    /// 0 if it passed; see [`distance`].
    pub distance: usize,
    pub fuel_used: u64,
    /// Whether it crashed or ran out of fuel.
    pub has_died: bool,
    /// Offsets in the source that it executed. Empty unless the run was traced.
    pub reached: Vec<usize>,
}

impl TestResult {
    pub fn is_pass(&self) -> bool {
        self.wrong.is_empty()
    }
}

pub(crate) fn count_wrong(results: &[TestResult]) -> usize {
    results.iter().map(|result| result.wrong.len()).sum()
}

/// How well a program does on some tests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    /// How far its outputs are from the answers.
    pub distance: usize,
    /// The first test that it fails, and the first wrong case in that.
    pub first_wrong: (usize, usize),
}

impl Score {
    pub const PERFECT: Score = Score { distance: 0, first_wrong: (usize::MAX, 0) };

    pub fn of(results: &[TestResult]) -> Score {
        let Some(test) = results.iter().position(|it| !it.is_pass()) else { return Score::PERFECT };
        let distance = results.iter().map(|result| result.distance).sum();
        Score { distance, first_wrong: (test, results[test].wrong[0]) }
    }

    /// One mistake can hide another. So an edit may be right although it gives as many wrong answers,
    /// or even more, if the smallest input that fails is now a larger one.
    pub fn may_be_progress_from(self, old: Score) -> bool {
        self.distance <= old.distance || self.first_wrong > old.first_wrong
    }
}

impl Test {
    pub fn new(cases: Vec<Case>, end: &str) -> Test {
        let fuel = FUEL_TO_START + cases.iter().map(|case| case.fuel).sum::<u64>();
        Test { cases, end: end.into(), fuel }
    }

    /// A test of one case. `None` if a file is not UTF-8, or is too large to run thousands of times.
    pub fn of_small_files(input: &Blob, answer: &Blob, fuel: u64) -> Option<Test> {
        let text =
            |blob: &Blob| String::from_utf8(blob.head().into()).ok().filter(|_| !blob.is_on_disk());
        Some(Test::new(vec![Case { input: text(input)?, answer: text(answer)?, fuel }], ""))
    }

    pub fn input(&self) -> String {
        self.cases.iter().map(|case| &*case.input).chain([&*self.end]).collect()
    }

    pub fn answer(&self) -> String {
        self.cases.iter().map(|case| &*case.answer).collect()
    }

    /// Runs a normal build, under the judge's limits and with no count of fuel.
    pub fn is_passed_by(&self, program: &Program, limits: Limits) -> Result<bool, RunError> {
        let run = program.run(self.input().as_bytes(), program.limits(limits))?;
        Ok(run.verdict(self.answer().as_bytes()) == Verdict::AC)
    }

    /// Compares a run's output with the answers. `output` is `None` if the run died.
    pub(crate) fn check(&self, output: Option<&[u8]>, fuel_used: u64) -> TestResult {
        let Some(output) = output else {
            let wrong = (0..self.cases.len()).collect();
            let distance = distance(None, self.answer().as_bytes());
            return TestResult { wrong, distance, fuel_used, has_died: true, reached: Vec::new() };
        };
        let mut printed = output_lines(output);
        let mut wrong = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            let mut is_right = true;
            for line in case.answer.lines() {
                is_right &= printed.next().unwrap_or_default() == line.as_bytes().trim_ascii_end();
            }
            // Extra lines count against the last case.
            let is_last = index + 1 == self.cases.len();
            if !is_right || is_last && printed.next().is_some() {
                wrong.push(index);
            }
        }
        let distance =
            if wrong.is_empty() { 0 } else { distance(Some(output), self.answer().as_bytes()) };
        TestResult { wrong, distance, fuel_used, has_died: false, reached: Vec::new() }
    }

    /// Like [`Test::check`], but an output that differs from the answer is shown to the grader.
    pub(crate) fn check_with(
        &self,
        grader: &Grader,
        output: Option<&[u8]>,
        fuel: u64,
    ) -> TestResult {
        let mut result = self.check(output, fuel);
        let is_lenient = grader.checker.is_some() || grader.comparison != Comparison::Lines;
        if let Some(output) = output.filter(|_| is_lenient && !result.is_pass())
            && grader.forgives(self.input().as_bytes(), output, self.answer().as_bytes())
        {
            (result.wrong, result.distance) = (Vec::new(), 0);
        }
        result
    }

    /// A part of this test that most likely fails in the same way. `None` if it was passed.
    pub(crate) fn cut_at_failure(&self, result: &TestResult) -> Option<Test> {
        let &first_wrong = result.wrong.first()?;
        let cases = if result.has_died {
            // Nothing tells in which case it died.
            &self.cases[..]
        } else {
            &self.cases[first_wrong.saturating_sub(CASES_BEFORE_A_FAILURE)..=first_wrong]
        };
        Some(Test::new(cases.to_vec(), &self.end))
    }
}

impl Counterexample {
    pub fn new(test: Test, verdict: Verdict) -> Counterexample {
        Counterexample { test, verdict, likely_kinds: Vec::new() }
    }

    /// The test to run candidates on. It takes many cases to exceed a time limit, but a few are
    /// enough to run out of fuel, so the costliest are dropped.
    pub(crate) fn for_drafts(&self) -> Test {
        if self.verdict != Verdict::TLE {
            return self.test.clone();
        }
        let mut cases = self.test.cases.clone();
        while cases.len() > 1
            && cases.iter().map(|case| case.fuel).sum::<u64>() > MAX_FUEL_FOR_SLOW_CASES
            && let Some(costliest) = (0..cases.len()).max_by_key(|&index| cases[index].fuel)
        {
            cases.remove(costliest);
        }
        Test::new(cases, &self.test.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn test_with(answers: &[&str]) -> Test {
        let case = |(index, answer): (usize, &&str)| Case {
            input: format!("{index}\n"),
            answer: answer.to_string(),
            fuel: 1,
        };
        Test::new(answers.iter().enumerate().map(case).collect(), "end\n")
    }

    #[test]
    fn each_case_is_compared_with_its_own_lines() {
        let test = test_with(&["a\nb\n", "c\n", "d\n\n"]);
        let wrong = |output: &str| test.check(Some(output.as_bytes()), 0).wrong;
        assert!(wrong("a \r\nb\nc\nd").is_empty());
        assert_eq!(wrong("x\nb\nc\nd\n"), [0]);
        assert_eq!(wrong("a\nb\n"), [1, 2]);
        assert_eq!(wrong("a\nb\nc\nd\n\nmore\n"), [2]);
        assert_eq!(test.check(None, 0).wrong, [0, 1, 2]);
    }

    #[test]
    fn a_test_is_cut_after_its_first_wrong_case_and_keeps_its_end() {
        let test = test_with(&["a\n"; 50]);
        let cut =
            |right_cases| test.cut_at_failure(&test.check(Some(&b"a\n".repeat(right_cases)), 0));
        assert_eq!(cut(1).unwrap().input(), "0\n1\nend\n");
        assert_eq!(cut(40).unwrap().cases, test.cases[40 - CASES_BEFORE_A_FAILURE..=40]);
        assert_eq!(cut(50), None);
        assert_eq!(test.cut_at_failure(&test.check(None, 0)), Some(test));
    }

    #[test]
    fn only_a_slow_test_loses_its_costliest_cases() {
        let mut test = test_with(&["a\n"; 3]);
        test.cases[1].fuel = MAX_FUEL_FOR_SLOW_CASES;
        let input = |verdict| Counterexample::new(test.clone(), verdict).for_drafts().input();
        assert_eq!(input(Verdict::TLE), "0\n2\nend\n");
        assert_eq!(input(Verdict::WA), "0\n1\n2\nend\n");
    }
}
