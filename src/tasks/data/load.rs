//! Tells the loader of judge data what files of mazes and their answers look like.

use std::path::Path;

use tempter_core::maze::text::{
    Cause, Reader, SAMPLE, Word, answer_words, decoded, judge_input, parse_cases,
};
use tempter_packages::CaseName;
use tempter_packages::load::{Data, LoadError, Recognizer, TextKind};

pub const MAZES: Recognizer = Recognizer {
    case_name: CaseName { singular: "maze", plural: "mazes", chinese: "迷宫" },
    kind_of,
    count_cases: |input| Some(parse_cases(input).ok()?.len()),
    count_answers: |answers| answer_words(&decoded(answers)).count(),
    normalize: |input| Some(judge_input(&parse_cases(input).ok()?).into()),
    sample: Some(SAMPLE.as_bytes()),
    is_as_is: false,
};

/// Loads the data at `path`, where `-` is standard input.
pub fn load(path: &Path) -> Result<Data, LoadError> {
    tempter_packages::load::load(path, &MAZES)
}

fn kind_of(head: &[u8]) -> TextKind {
    let mut has_title = false;
    let first_case =
        Reader::new(head, |warning| has_title |= *warning.kind == Cause::SkippedTitle).next();
    let text = decoded(head);
    match first_case {
        // An input with no cases has only its last line, `0 0 0`.
        Some(Ok(_)) | None if !has_title => TextKind::Input,
        Some(Ok(_)) => TextKind::QuotedInput,
        _ if looks_like_a_broken_maze(&text) => TextKind::Input,
        _ if is_mostly_answers(&text) => TextKind::Answer,
        _ => TextKind::Unknown,
    }
}

/// Whether the text begins with a number or a row, and has a row with a start or a door somewhere.
pub(super) fn looks_like_a_broken_maze(text: &str) -> bool {
    let is_row = |word: &str| word.len() > 1 && word.chars().all(|c| "SDX.#".contains(c));
    let first = text.split_whitespace().next().unwrap_or_default();
    let has_start_or_door =
        text.split_whitespace().any(|word| is_row(word) && word.contains(['S', 'D']));
    (first.parse::<u64>().is_ok() || is_row(first)) && has_start_or_door
}

fn is_mostly_answers(text: &str) -> bool {
    let (mut answers, mut others) = (0, 0);
    for word in answer_words(text) {
        match Word::read(word.as_bytes()) {
            Word::Answer(_) | Word::Miscased(_) => answers += 1,
            Word::Other => others += 1,
        }
    }
    answers > others
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mazes_and_answers_are_told_from_other_text() {
        for (text, kind) in [
            ("2 2 1\nSD\n..\n0 0 0\n", TextKind::Input),
            ("SD\n..\n0 0 0\n", TextKind::Input),
            ("Sample Input\n2 2 1\nSD\n..\n0 0 0\n", TextKind::QuotedInput),
            ("YES\nno\n", TextKind::Answer),
            ("N, M and T, then the rows.\n", TextKind::Unknown),
            ("", TextKind::Unknown),
        ] {
            assert_eq!(kind_of(text.as_bytes()), kind, "{text}");
        }
    }
}
