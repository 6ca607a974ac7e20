//! Reads each test of loaded data and says what is wrong with it.

use std::collections::HashSet;
use std::sync::Arc;

use tempter_core::maze::Maze;
use tempter_core::maze::text::{self, ParseError, Reader, Validator, Word, answer_words};
use tempter_core::solve::{SolverBug, agreed_answer};
use tempter_packages::config::{self, ConfigError, Doubt, JudgeConfig, SpecialJudging};
use tempter_packages::load::{Ambiguity, Data, Pair, Skipped};
use tempter_runner::Grader;
use tempter_runner::setter::SetterProgram;

use super::load::looks_like_a_broken_maze;
use super::manifest::{self, Manifest, ManifestError};

/// How many of the forgiving reader's warnings are passed on for each file.
const REPAIRS_KEPT: usize = 3;

/// A wrong word is quoted up to this many characters.
const WORD_KEPT: usize = 20;

#[derive(Debug)]
pub struct Inspection {
    pub files: Vec<InspectedFile>,
    pub remarks: Vec<Remark>,
    pub skipped: Vec<Skipped>,
    /// For data of another problem, how outputs are compared. Nothing in its files is checked then.
    pub as_is: Option<Grader>,
}

/// Why data cannot be used at all.
#[derive(Debug, thiserror::Error)]
pub enum DataError {
    /// The name of the first input, and its error.
    NotMazes(String, ParseError),
    Needs(SpecialJudging),
    SeveralProblems(usize),
    Solver(#[from] SolverBug),
}

#[derive(Debug)]
pub struct InspectedFile {
    pub pair: Pair,
    /// If the input is invalid, the cases before the error.
    pub cases: Vec<Maze>,
    /// The right answers.
    pub answers: Vec<bool>,
    /// Why the input cannot be read at all.
    pub invalid: Option<ParseError>,
    /// If the input can be read, the first place where it differs from the strict form.
    pub untidy: Option<ParseError>,
    pub wrong_answers: Option<WrongAnswers>,
    /// What the manifest says that the file is for.
    pub purpose: Option<String>,
}

/// What is wrong with an answer file.
#[derive(Clone, Debug)]
pub struct WrongAnswers {
    pub file: String,
    pub mistake: AnswerMistake,
}

#[derive(Clone, Debug)]
pub enum AnswerMistake {
    /// The first wrong word, at `case` counted from 1, and how many are wrong in all.
    Word {
        case: usize,
        found: String,
        right: bool,
        total: usize,
    },
    Count {
        answers: usize,
        cases: usize,
    },
}

/// Something that the data's owner should know, but that makes no single test wrong.
#[derive(Debug)]
pub enum Remark {
    Ambiguous(Ambiguity),
    AnswerWithoutInput(String),
    InputWithoutAnswer(String),
    BadManifest(ManifestError),
    NotInManifest(String),
    /// The forgiving reader skipped or repaired something.
    Repaired(String, ParseError),
    UntidyAnswers(String),
    /// The data is then scored all or nothing, and its own limits are not used.
    BadConfig(ConfigError),
    /// Something in the configuration file of this name could change a mark.
    Doubt(String, Doubt),
    /// Some format could not express the data's groups, so the export is scored all or nothing.
    ScoringNotKept,
    /// Programs of this problem use files of this name, and an export cannot say so.
    FileIoNotKept(String),
}

impl InspectedFile {
    fn unread(pair: Pair) -> InspectedFile {
        let (cases, answers) = (Vec::new(), Vec::new());
        InspectedFile {
            pair,
            cases,
            answers,
            invalid: None,
            untidy: None,
            wrong_answers: None,
            purpose: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.pair.input.name
    }

    /// The cases that a judge could use. An invalid file has none.
    pub fn usable_cases(&self) -> &[Maze] {
        if self.invalid.is_some() { &[] } else { &self.cases }
    }
}

impl Inspection {
    /// Fails if the data is read as mazes, and no input has even a broken one.
    pub fn check_is_mazes(&self) -> Result<(), DataError> {
        let has_a_maze = |file: &InspectedFile| {
            !file.cases.is_empty()
                || looks_like_a_broken_maze(&text::decoded(file.pair.input.bytes.head()))
        };
        let invalid = self.files.iter().find_map(|file| Some((file.name(), file.invalid.clone()?)));
        match invalid {
            Some((name, error)) if !self.files.iter().any(has_a_maze) => {
                Err(DataError::NotMazes(name.into(), error))
            }
            _ => Ok(()),
        }
    }

    /// The number of cases whose expected answer was compared with the right one.
    pub fn answers_checked(&self) -> usize {
        let answered = self.files.iter().filter(|file| file.pair.answer.is_some());
        answered.map(|file| file.usable_cases().len()).sum()
    }

    /// Counts the files whose input is invalid or whose answers are wrong.
    pub fn faulty_files(&self) -> usize {
        let is_faulty =
            |file: &&InspectedFile| file.invalid.is_some() || file.wrong_answers.is_some();
        self.files.iter().filter(is_faulty).count()
    }

    pub fn ambiguities(&self) -> usize {
        self.remarks.iter().filter(|remark| matches!(remark, Remark::Ambiguous(_))).count()
    }

    /// Counts inputs with no answers, answers with no input, and unread files that may hold tests.
    pub fn unchecked_files(&self) -> usize {
        let is_unpaired = |remark: &&Remark| matches!(remark, Remark::AnswerWithoutInput(_));
        self.files.iter().filter(|file| file.pair.answer.is_none()).count()
            + self.remarks.iter().filter(is_unpaired).count()
            + self.skipped.iter().filter(|skipped| skipped.may_hold_tests()).count()
    }
}

pub fn inspect(data: Data) -> Result<Inspection, SolverBug> {
    let unpaired = unpaired_files(&data);
    let mut remarks: Vec<_> = data.ambiguities.into_iter().map(Remark::Ambiguous).collect();
    remarks.extend(unpaired);
    let mut manifest = None;
    match data.manifest.map(|file| Manifest::read(file.bytes.head())) {
        Some(Ok(read)) => manifest = Some(read),
        Some(Err(error)) => remarks.push(Remark::BadManifest(error)),
        None => {}
    }
    let mut files = Vec::new();
    for pair in data.pairs {
        if data.is_as_is {
            files.push(InspectedFile::unread(pair));
            continue;
        }
        let mut file = inspect_pair(pair, &mut remarks)?;
        if let Some(manifest) = &manifest {
            match manifest.entry_of(file.pair.input.bytes.head()) {
                Some(entry) => file.purpose = Some(entry.purpose.clone()),
                None => remarks.push(Remark::NotInManifest(file.name().into())),
            }
        }
        files.push(file);
    }
    Ok(Inspection {
        files,
        remarks,
        skipped: data.skipped,
        as_is: data.is_as_is.then(Grader::default),
    })
}

/// Also reads the data's limits and groups. If they cannot be read, a remark says so and none are used.
/// Only data that is taken as it is may have a `checker`.
pub fn inspect_with_config(
    data: Data,
    checker: Option<Arc<SetterProgram>>,
) -> Result<(Inspection, JudgeConfig), DataError> {
    let config = config::read(&data, manifest::read_config);
    let mut inspection = inspect(data)?;
    let mut config = config.unwrap_or_else(|error| {
        inspection.remarks.push(Remark::BadConfig(error));
        JudgeConfig::default()
    });
    inspection.check_is_mazes()?;
    if let Some(grader) = &mut inspection.as_is {
        match config.special.take() {
            Some(SpecialJudging::Checker) if checker.is_some() => {}
            Some(special) => return Err(DataError::Needs(special)),
            None => {}
        }
        for (_, doubt) in &config.doubts {
            if let Doubt::SeveralProblems(count) = doubt {
                return Err(DataError::SeveralProblems(*count));
            }
        }
        *grader = Grader { comparison: config.comparison, checker };
    }
    let doubts = config.doubts.drain(..);
    inspection.remarks.extend(doubts.map(|(file, doubt)| Remark::Doubt(file, doubt)));
    Ok((inspection, config))
}

fn unpaired_files(data: &Data) -> Vec<Remark> {
    let mut remarks: Vec<_> =
        data.unpaired.iter().cloned().map(Remark::AnswerWithoutInput).collect();
    // Data with no answers at all is common, and needs no remark on each file.
    if remarks.is_empty() && data.pairs.iter().all(|pair| pair.answer.is_none()) {
        return remarks;
    }
    let ambiguous: HashSet<&String> =
        data.ambiguities.iter().flat_map(|ambiguity| &ambiguity.inputs).collect();
    for Pair { input, answer } in &data.pairs {
        if answer.is_none() && !ambiguous.contains(&input.name) {
            remarks.push(Remark::InputWithoutAnswer(input.name.clone()));
        }
    }
    remarks
}

fn inspect_pair(pair: Pair, remarks: &mut Vec<Remark>) -> Result<InspectedFile, SolverBug> {
    let input = &pair.input;
    let (mut cases, mut invalid, mut repairs) = (Vec::new(), None, Vec::new());
    // The last repair is always kept, because it may say that the rest of the file was ignored.
    let keep_repair = |repair| {
        repairs.truncate(REPAIRS_KEPT - 1);
        repairs.push(repair);
    };
    for item in Reader::new(input.bytes.head(), keep_repair) {
        match item {
            Ok(maze) => cases.push(maze),
            Err(error) => invalid = Some(error),
        }
    }
    remarks.extend(repairs.into_iter().map(|repair| Remark::Repaired(input.name.clone(), repair)));
    let answers = cases.iter().map(agreed_answer).collect::<Result<Vec<_>, _>>()?;

    let (mut untidy, mut wrong_answers) = (None, None);
    if invalid.is_none() {
        untidy = Validator::new(input.bytes.head()).find_map(Result::err);
        if let Some(expected) = &pair.answer {
            let file = expected.name.clone();
            if let Some(mistake) = compare(&text::decoded(expected.bytes.head()), &answers) {
                wrong_answers = Some(WrongAnswers { file, mistake });
            } else if expected.bytes.head()
                != text::answers_text(answers.iter().copied()).as_bytes()
            {
                remarks.push(Remark::UntidyAnswers(file));
            }
        }
    }
    Ok(InspectedFile { pair, cases, answers, invalid, untidy, wrong_answers, purpose: None })
}

/// Spacing is forgiven, as judges forgive it, but letter case is not.
fn compare(text: &str, answers: &[bool]) -> Option<AnswerMistake> {
    let mut wrong = Vec::new();
    for (index, (word, &right)) in answer_words(text).zip(answers).enumerate() {
        if Word::read(word.as_bytes()) != Word::Answer(right) {
            wrong.push((index + 1, word, right));
        }
    }
    if let Some(&(case, word, right)) = wrong.first() {
        let found = word.chars().take(WORD_KEPT).collect();
        return Some(AnswerMistake::Word { case, found, right, total: wrong.len() });
    }
    let count = answer_words(text).count();
    (count != answers.len())
        .then_some(AnswerMistake::Count { answers: count, cases: answers.len() })
}
