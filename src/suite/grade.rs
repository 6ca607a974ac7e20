//! Reads existing judge data and says what is wrong with each file.

use anyhow::Result;

use super::audit::agreed_answer;
use super::manifest::{self, Manifest};
use crate::data::{Data, Pair};
use crate::format::{self, ParseError, Reader, Validator};
use crate::maze::Maze;

/// How many of the forgiving reader's warnings are passed on for each file.
const REPAIRS_SHOWN: usize = 3;

pub(crate) struct Inspected {
    pub pair: Pair,
    /// Those before the error, if the input is invalid.
    pub cases: Vec<Maze>,
    pub answers: Vec<bool>,
    /// Why the input cannot be read at all.
    pub invalid: Option<ParseError>,
    /// The first departure of a readable input from the strict form.
    pub untidy: Option<ParseError>,
    /// What is wrong with the expected answers.
    pub wrong_answers: Option<String>,
    /// What the manifest says that the file is for.
    pub purpose: Option<String>,
}

impl Inspected {
    pub fn is_faulty(&self) -> bool {
        self.invalid.is_some() || self.wrong_answers.is_some()
    }
}

/// The files, and warnings about the data as a whole.
pub(crate) fn inspect(data: Data) -> Result<(Vec<Inspected>, Vec<String>)> {
    let mut warnings: Vec<_> = data
        .unpaired
        .iter()
        .map(|name| {
            format!("{name} is unpaired: it has no input of its own, so it was not checked")
        })
        .collect();
    if data.pairs.iter().any(|pair| pair.answer.is_some()) || !data.unpaired.is_empty() {
        let unanswered = data.pairs.iter().filter(|pair| pair.answer.is_none());
        warnings.extend(
            unanswered.map(|pair| format!("{} is unpaired: it has no answer file", pair.name)),
        );
    }
    let manifest = data.manifest.and_then(|bytes| {
        Manifest::read(&bytes).map_err(|error| warnings.push(format!("{error:#}"))).ok()
    });
    let mut files = Vec::new();
    for pair in data.pairs {
        let entry = manifest.as_ref().map(|manifest| manifest.entry_of(&pair.input));
        if let Some(None) = entry {
            warnings.push(format!("{} is not as {} records it", pair.name, manifest::FILE_NAME));
        }
        let purpose = entry.flatten().map(|entry| entry.purpose.clone());
        files.push(Inspected { purpose, ..inspect_pair(pair, &mut warnings)? });
    }
    Ok((files, warnings))
}

fn inspect_pair(pair: Pair, warnings: &mut Vec<String>) -> Result<Inspected> {
    let (mut invalid, mut repairs) = (None, Vec::new());
    // The last is kept whatever came before, because it may say that the rest was ignored.
    let note = |repair| {
        repairs.truncate(REPAIRS_SHOWN - 1);
        repairs.push(repair);
    };
    let cases: Vec<_> = Reader::new(&pair.input[..], note)
        .map_while(|item| item.map_err(|error| invalid = Some(error)).ok())
        .collect();
    warnings.extend(repairs.iter().map(|repair| format!("{}: {repair}", pair.name)));
    let answers = cases.iter().map(agreed_answer).collect::<Result<Vec<_>>>()?;
    let is_read = invalid.is_none();
    let untidy = if is_read { Validator::new(&pair.input[..]).find_map(Result::err) } else { None };
    let expected = pair.answer.as_ref().filter(|_| is_read);
    let wrong_answers = expected.and_then(|(name, bytes)| {
        Some(format!("{name}: {}", compare(&format::decoded(bytes), &answers)?))
    });
    if let Some((name, bytes)) = expected
        && wrong_answers.is_none()
        && *bytes != format::answers_text(answers.iter().copied()).as_bytes()
    {
        warnings.push(format!(
            "{name} is untidy: each answer should be ASCII, alone on a line that ends in LF"
        ));
    }
    Ok(Inspected { pair, cases, answers, invalid, untidy, wrong_answers, purpose: None })
}

/// Spacing is forgiven, as judges forgive it, but letter case is not.
fn compare(text: &str, answers: &[bool]) -> Option<String> {
    let words = || {
        text.split(|c: char| c.is_whitespace() || "\u{1A}\u{200B}".contains(c))
            .filter(|word| !word.is_empty())
    };
    let right = answers.iter().map(|&yes| if yes { "YES" } else { "NO" });
    let mut wrong = (1..).zip(words().zip(right)).filter(|(_, (word, right))| word != right);
    match (wrong.next(), words().count()) {
        (Some((case, (word, right))), _) => {
            let word: String = word.chars().take(20).collect();
            Some(format!(
                "case {case} is {right}, not {word:?} ({} wrong in all)",
                1 + wrong.count()
            ))
        }
        (None, count) => {
            (count != answers.len()).then(|| format!("{count} answers for {} cases", answers.len()))
        }
    }
}
