//! Turns inspected data into the tests that programs are marked on.
//!
//! No student should lose points because the data is flawed. So the answers are worked out again,
//! an invalid input is left out, and an input that a right program might misread is rewritten. The
//! data of another problem is trusted, and only an input with no answer is left out.

use tempter_core::maze::Maze;
use tempter_core::maze::text::{ParseError, answers_text, judge_input};
use tempter_packages::config::{GivenLimits, JudgeConfig, SpecialJudging};
use tempter_packages::load::Skipped;
use tempter_packages::score::{Test, TestSet};
use tempter_runner::Grader;

use crate::data::inspect::{Inspection, Remark, WrongAnswers};

/// A test set, with the mazes in its tests and what was wrong with the data.
pub struct MarkingTests {
    pub set: TestSet,
    /// For each test, its mazes and their right answers. Empty for another problem.
    pub(super) cases: Vec<(Vec<Maze>, Vec<bool>)>,
    pub remarks: Vec<Remark>,
    pub flaws: Vec<DataFlaw>,
    /// The number of the data's tests that are not in the set.
    pub left_out: usize,
    /// Whether some limit is set on the judge's site, so that tempter's default stands in for it.
    pub has_assumed_limits: bool,
}

/// What is wrong with a file of the data, and what was done about it.
#[derive(Debug)]
pub enum DataFlaw {
    /// The input is invalid, so it is left out.
    Invalid(String, ParseError),
    /// The input of another problem has no answer, so it is left out.
    NoAnswer(String),
    /// The right answers are used instead.
    WrongAnswers(WrongAnswers),
    /// The input is too untidy, so programs get it in the strict form.
    Rewritten(String),
    /// The test is in no group, so it counts for the verdict but earns no points.
    InNoGroup(String),
    /// This file could not be read, and may hold more tests.
    Unread(Skipped),
    /// Outputs are compared with the answers, although the judge does otherwise.
    NotAsTheJudge(SpecialJudging),
}

/// Every input is left out. This is the flaw of the first.
#[derive(Debug, thiserror::Error)]
pub struct NoValidTest(pub Box<DataFlaw>);

impl MarkingTests {
    /// A limit comes from `chosen`, or else from the data's `config`, or else from HDU.
    pub fn new(
        inspection: Inspection,
        mut config: JudgeConfig,
        chosen: GivenLimits,
    ) -> Result<MarkingTests, NoValidTest> {
        let mut has_assumed_limits = false;
        let (mut tests, mut cases, mut flaws) = (Vec::new(), Vec::new(), Vec::new());
        // For each file, the index of its test, or `None` if it is left out.
        let mut test_of_file = Vec::new();
        for (index, file) in inspection.files.into_iter().enumerate() {
            let (name, mut input) = (file.pair.input.name, file.pair.input.bytes);
            if let Some(error) = file.invalid {
                flaws.push(DataFlaw::Invalid(name, error));
                test_of_file.push(None);
                continue;
            }
            let answer = if inspection.as_is.is_some() {
                let Some(answer) = file.pair.answer else {
                    flaws.push(DataFlaw::NoAnswer(name));
                    test_of_file.push(None);
                    continue;
                };
                answer.bytes
            } else {
                flaws.extend(file.wrong_answers.map(DataFlaw::WrongAnswers));
                let strict = judge_input(&file.cases);
                if !is_tidy_enough(input.head(), &strict) {
                    flaws.push(DataFlaw::Rewritten(name.clone()));
                    input = strict.into();
                }
                let answer = answers_text(file.answers.iter().copied());
                cases.push((file.cases, file.answers));
                answer.into()
            };
            test_of_file.push(Some(tests.len()));
            let limits = chosen.or(config.limits_of(index));
            // The default limits are those of the maze.
            let is_unknown = config.lacks_limits || inspection.as_is.is_some();
            has_assumed_limits |= is_unknown && limits.time.zip(limits.memory).is_none();
            tests.push(Test { name, input, answer, limits: limits.or_default() });
        }
        if tests.is_empty() {
            return Err(NoValidTest(flaws.remove(0).into()));
        }

        for group in &mut config.groups {
            group.renumber(&test_of_file);
        }
        let left_out = test_of_file.len() - tests.len();
        let JudgeConfig { groups, rates, comparison, special, .. } = config;
        let grader = inspection.as_is.unwrap_or(Grader { comparison, checker: None });
        let set = TestSet { tests, groups, rates, grader };
        flaws.extend(special.map(DataFlaw::NotAsTheJudge));
        flaws.extend(
            inspection.skipped.into_iter().filter(Skipped::may_hold_tests).map(DataFlaw::Unread),
        );
        for (test, its_groups) in set.tests.iter().zip(set.groups_of_tests()) {
            if !set.groups.is_empty() && its_groups.is_empty() && !test.name.contains("sample") {
                flaws.push(DataFlaw::InNoGroup(test.name.clone()));
            }
        }
        // The answer files are not used, so it does not matter if they are missing or untidy.
        let mut remarks = inspection.remarks;
        remarks
            .retain(|it| !matches!(it, Remark::InputWithoutAnswer(_) | Remark::UntidyAnswers(_)));
        Ok(MarkingTests { set, cases, remarks, flaws, left_out, has_assumed_limits })
    }
}

/// Whether `input` differs from its strict form only by CRLF, trailing blanks and blank lines. Real
/// judges' data has those, so a program must cope with them.
fn is_tidy_enough(input: &[u8], strict: &str) -> bool {
    let lines = input.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    lines.filter(|line| !line.is_empty()).eq(strict.lines().map(str::as_bytes))
}
