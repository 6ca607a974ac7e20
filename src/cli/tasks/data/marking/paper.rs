//! The tests that programs are marked on, and the score that a program gets.

use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::maze::text::{ParseError, judge_input};
use tempter_runner::{Executor, Limits, RunError};
use tempter_support::Verdict;

use crate::tasks::data::inspect::{InspectedFile, Inspection, Remark, WrongAnswers};
use crate::tasks::data::subtask::FULL_SCORE;
use crate::tasks::data::terms::TestGroup;
use crate::tasks::judge::{Judgement, Submitted, submit};

/// Keeps a sum such as 0.1 + 0.2 from losing a whole point.
const ROUNDING_ERROR: f64 = 1e-9;

pub(crate) struct Paper {
    pub tests: Vec<PaperTest>,
    /// None if a program scores all or nothing.
    pub groups: Vec<TestGroup>,
    /// For compiled code.
    pub limits: Limits,
    pub remarks: Vec<Remark>,
    pub flaws: Vec<PaperFlaw>,
}

pub(crate) struct PaperTest {
    pub name: String,
    pub cases: Vec<Maze>,
    pub(super) input: Vec<u8>,
    answers: Vec<bool>,
    /// Those that it is in.
    groups: Vec<usize>,
}

/// What is wrong with the data, for which no student is to pay.
pub(crate) enum PaperFlaw {
    /// It is left out.
    Invalid(String, ParseError),
    /// The right ones are used.
    WrongAnswers(WrongAnswers),
    /// No program need read it as it is, so it is given in the strict form.
    Rewritten(String),
    /// It counts for the verdict, but earns no points.
    InNoGroup(String),
}

#[derive(Debug, thiserror::Error)]
pub(crate) struct NoValidTest(pub String, pub ParseError);

/// How a program did on a paper.
#[derive(Clone)]
pub(crate) struct Scoresheet {
    /// One for each test; `None` if it was not run because the score no longer depended on it.
    pub verdicts: Vec<Option<Verdict>>,
    /// The points of each group.
    pub earned: Vec<f64>,
    /// Out of [`FULL_SCORE`], rounded down.
    pub score: u32,
    /// The most that any test took.
    pub time: Duration,
    pub memory: u64,
    pub first_failure: Option<(usize, Judgement)>,
}

impl Paper {
    pub fn new(
        inspection: Inspection,
        mut groups: Vec<TestGroup>,
        limits: Limits,
    ) -> Result<Paper, NoValidTest> {
        let (mut tests, mut flaws, mut new_indices) = (Vec::new(), Vec::new(), Vec::new());
        for file in inspection.files {
            new_indices.push(file.invalid.is_none().then_some(tests.len()));
            tests.extend(test_of(file, &mut flaws));
        }
        if let (None, Some(PaperFlaw::Invalid(name, error))) = (tests.first(), flaws.first()) {
            return Err(NoValidTest(name.clone(), error.clone()));
        }

        for (number, group) in groups.iter_mut().enumerate() {
            group.tests = group.tests.iter().filter_map(|&old| new_indices[old]).collect();
            for &index in &group.tests {
                tests[index].groups.push(number);
            }
        }
        for test in &tests {
            if !groups.is_empty() && test.groups.is_empty() && !test.name.contains("sample") {
                flaws.push(PaperFlaw::InNoGroup(test.name.clone()));
            }
        }
        // The answers are worked out here, so those files do not matter.
        let mut remarks = inspection.remarks;
        remarks
            .retain(|it| !matches!(it, Remark::InputWithoutAnswer(_) | Remark::UntidyAnswers(_)));
        Ok(Paper { tests, groups, limits, remarks, flaws })
    }

    /// With the run that failed first.
    pub(super) fn sit(
        &self,
        program: &dyn Executor,
    ) -> Result<(Scoresheet, Option<Submitted>), RunError> {
        let limits = program.limits(self.limits);
        let mut sheet = self.blank_sheet();
        let mut failed_run = None;
        let mut is_lost = vec![false; self.groups.len()];
        for (index, PaperTest { input, answers, groups, .. }) in self.tests.iter().enumerate() {
            if failed_run.is_some() && groups.iter().all(|&group| is_lost[group]) {
                continue;
            }
            let submitted = submit(program, input, answers, limits)?;
            sheet.verdicts[index] = Some(submitted.judgement.verdict);
            sheet.time = sheet.time.max(submitted.run.cpu);
            sheet.memory = sheet.memory.max(submitted.run.memory);
            if submitted.judgement.is_failure() {
                for &group in groups {
                    is_lost[group] = !self.groups[group].is_summed;
                }
                sheet.first_failure.get_or_insert((index, submitted.judgement.clone()));
                failed_run.get_or_insert(submitted);
            }
        }
        self.add_up(&mut sheet);
        Ok((sheet, failed_run))
    }

    fn blank_sheet(&self) -> Scoresheet {
        Scoresheet {
            verdicts: vec![None; self.tests.len()],
            earned: Vec::new(),
            score: 0,
            time: Duration::ZERO,
            memory: 0,
            first_failure: None,
        }
    }

    fn add_up(&self, sheet: &mut Scoresheet) {
        let mut is_passed: Vec<bool> = Vec::new();
        for TestGroup { points, tests, is_summed, needs } in &self.groups {
            let passed =
                tests.iter().filter(|&&it| sheet.verdicts[it] == Some(Verdict::AC)).count();
            let counts = needs.iter().all(|&earlier| is_passed[earlier]);
            is_passed.push(counts && passed == tests.len());
            sheet.earned.push(if counts && passed == tests.len() {
                *points
            } else if counts && *is_summed {
                points * passed as f64 / tests.len() as f64
            } else {
                0.0
            });
        }
        let share = match self.groups.iter().map(|group| group.points).sum::<f64>() {
            _ if self.groups.is_empty() => f64::from(sheet.first_failure.is_none()),
            total => sheet.earned.iter().sum::<f64>() / total,
        };
        sheet.score = (share * f64::from(FULL_SCORE) + ROUNDING_ERROR) as u32;
    }
}

fn test_of(file: InspectedFile, flaws: &mut Vec<PaperFlaw>) -> Option<PaperTest> {
    let InspectedFile { pair, cases, answers, invalid, wrong_answers, .. } = file;
    let (name, mut input) = (pair.input.name, pair.input.bytes);
    if let Some(error) = invalid {
        flaws.push(PaperFlaw::Invalid(name, error));
        return None;
    }
    flaws.extend(wrong_answers.map(PaperFlaw::WrongAnswers));

    // Judges' data is known to have CRLF, trailing blanks and blank lines, so those stay.
    let strict = judge_input(&cases);
    let lines = input.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    if !lines.filter(|line| !line.is_empty()).eq(strict.lines().map(str::as_bytes)) {
        flaws.push(PaperFlaw::Rewritten(name.clone()));
        input = strict.into();
    }
    Some(PaperTest { name, cases, input, answers, groups: Vec::new() })
}
