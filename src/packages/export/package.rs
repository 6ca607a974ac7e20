//! Everything that a package may hold, in a form that no judge dictates.

use std::ops::Range;
use std::time::Duration;

use tempter_runner::{Blob, Limits, MIB};
use tempter_support::Lang;

use super::findings::PackError;
use crate::load::Recognizer;
use crate::save::Tree;
use crate::{CaseName, FULL_SCORE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Zip,
    Icpc,
    Hydro,
    Dmoj,
    Fps,
    Luogu,
}

#[derive(Clone, Debug)]
pub struct Package {
    pub problem: Problem,
    /// The user's own Markdown, which replaces the problem's statements.
    pub own_statement: Option<String>,
    pub name: String,
    pub licence: Licence,
    pub owner: Option<String>,
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: u64,
    /// Whether names in a flat zip get leading zeros, because HUSTOJ sorts them as text.
    pub pad: bool,
    pub tests: Vec<Test>,
    /// Empty if a solution scores all or nothing.
    pub subtasks: Vec<Subtask>,
    pub solutions: Vec<Solution>,
}

/// The part of a package that does not depend on its tests or its settings.
#[derive(Clone, Debug)]
pub struct Problem {
    /// In ASCII. TeX uses it if the package's own name is not ASCII.
    pub title: String,
    /// Where the problem comes from, such as a judge and a number. It may be empty.
    pub source: String,
    pub tags: Vec<String>,
    pub case_name: CaseName,
    /// One for each language, in the order in which they are shown. It may be empty.
    pub statements: Vec<Statement>,
    /// It is shown if no test is marked as a sample.
    pub sample: Option<Test>,
    /// The sources of the programs that check an input.
    pub validators: Tree,
    /// Validators that are added if there are subtasks. They get [`Subtask::validator_flags`].
    pub subtask_validators: Tree,
}

/// Plain paragraphs, with a blank line between them. They are used as they are in TeX, Markdown and
/// HTML, so they must have no character that is markup there.
#[derive(Clone, Debug)]
pub struct Statement {
    pub language: Lang,
    pub description: String,
    pub input: String,
    pub output: String,
    /// Explains the problem's sample. It may be empty.
    pub sample_note: String,
}

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub input: Blob,
    pub answer: Blob,
    /// What the test is for. It may be empty.
    pub purpose: String,
    /// Whether contestants see it.
    pub is_sample: bool,
    /// The index of its subtask, or 0 if there are none. The tests of a subtask must be adjacent.
    pub subtask: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Subtask {
    pub points: u32,
    /// What the statement promises of the subtask's inputs, without a full stop.
    pub english_bounds: String,
    pub chinese_bounds: String,
    /// The same bounds, as arguments for [`Problem::subtask_validators`].
    pub validator_flags: String,
}

/// A program that comes with the package, so that the judge can check the data and the limits.
#[derive(Clone, Debug)]
pub struct Solution {
    pub file_name: String,
    pub source: String,
    pub verdict: ExpectedVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum ExpectedVerdict {
    Accepted,
    /// It passes some subtasks and fails others.
    PartlyAccepted,
    WrongAnswer,
    TooSlow,
}

/// The licence that an ICPC package declares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Licence {
    #[default]
    Permission,
    Educational,
    CcBySa,
    CcBy,
    Cc0,
    PublicDomain,
    Unknown,
}

/// Adjacent tests that earn their points together.
pub struct ScoredTests {
    pub points: u32,
    pub indices: Range<usize>,
}

impl Problem {
    /// A problem of which nothing is known.
    pub fn unknown() -> Problem {
        Problem {
            title: "Problem".into(),
            source: String::new(),
            tags: Vec::new(),
            case_name: Recognizer::AS_IS.case_name,
            statements: Vec::new(),
            sample: None,
            validators: Tree::new(),
            subtask_validators: Tree::new(),
        }
    }

    /// The source as one word, for the places where Hydro would split it.
    pub(super) fn id(&self) -> String {
        self.source.replace(' ', "")
    }
}

impl Test {
    pub fn new(input: impl Into<Blob>, answer: impl Into<Blob>) -> Test {
        Test { input: input.into(), answer: answer.into(), ..Test::default() }
    }
}

impl Package {
    /// One group for each subtask. Without subtasks, all the tests are one group.
    pub fn groups(&self) -> Vec<ScoredTests> {
        let (mut groups, mut first) = (Vec::new(), 0);
        for tests in self.tests.chunk_by(|one, other| one.subtask == other.subtask) {
            let points = self.subtasks.get(tests[0].subtask).map_or(FULL_SCORE, |it| it.points);
            groups.push(ScoredTests { points, indices: first..first + tests.len() });
            first += tests.len();
        }
        groups
    }

    /// The limits for compiled code.
    pub fn limits(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.memory_limit }
    }

    /// The tests that are marked as samples, or else the problem's own sample.
    pub(super) fn samples(&self) -> Vec<&Test> {
        let marked: Vec<&Test> = self.tests.iter().filter(|test| test.is_sample).collect();
        if marked.is_empty() { self.problem.sample.iter().collect() } else { marked }
    }

    pub(super) fn milliseconds(&self) -> u128 {
        self.time_limit.as_nanos().div_ceil(1_000_000)
    }

    /// The time limit as a whole number and its unit.
    pub(super) fn time_with_unit(&self) -> (u128, &'static str) {
        let ms = self.milliseconds();
        if ms.is_multiple_of(1000) { (ms / 1000, "s") } else { (ms, "ms") }
    }

    pub(super) fn mebibytes(&self) -> Result<u64, PackError> {
        if !self.memory_limit.is_multiple_of(MIB) {
            return Err(PackError::MemoryNotWhole { bytes: self.memory_limit });
        }
        Ok(self.memory_limit / MIB)
    }

    /// The size of all inputs and answers, in bytes.
    pub(super) fn size(&self) -> u64 {
        self.tests.iter().map(|test| test.input.len() + test.answer.len()).sum()
    }
}
