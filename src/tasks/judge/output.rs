//! Reads the answers that a program prints, to explain a verdict and to diagnose a fault.

use tempter_core::maze::text::Word;
use tempter_core::solve::faults::Reply;
use tempter_runner::output_lines;
use tempter_support::text::decode_line;

/// A line is quoted up to this many bytes.
const QUOTED_BYTES: usize = 40;

/// The first thing that is wrong with an output. Cases and lines count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutputFlaw {
    /// The answers are right, but not one to a line.
    Spacing {
        line: usize,
        how: Spacing,
    },
    WrongAnswer {
        case: usize,
        right: bool,
    },
    Miscased {
        case: usize,
        right: bool,
        line: Quote,
    },
    /// What was surely meant as an answer, such as `N0`.
    Misspelled {
        case: usize,
        line: Quote,
        how: Misspelling,
    },
    /// An answer with more on its line, such as `Case 1: YES`.
    ExtraText {
        case: usize,
        right: bool,
        line: Quote,
    },
    NoAnswer {
        case: usize,
        line: Quote,
    },
    EndsEarly {
        answers: usize,
        cases: usize,
    },
    ExtraAnswer(Quote),
    ExtraLine(Quote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    BlankLine,
    Indented,
    NotOneAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misspelling {
    Zero,
    FullWidth,
    Chinese,
}

impl Misspelling {
    fn of(line: &[u8]) -> Option<Misspelling> {
        match decode_line(line).to_uppercase().as_str() {
            "N0" => Some(Misspelling::Zero),
            "ＹＥＳ" | "ＮＯ" => Some(Misspelling::FullWidth),
            "是" | "否" | "能" | "不能" | "可以" | "不可以" => Some(Misspelling::Chinese),
            _ => None,
        }
    }
}

/// The start of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub text: String,
    pub is_cut_short: bool,
}

impl Quote {
    fn of(line: &[u8]) -> Quote {
        let text = String::from_utf8_lossy(&line[..line.len().min(QUOTED_BYTES)]).into();
        Quote { text, is_cut_short: line.len() > QUOTED_BYTES }
    }
}

impl OutputFlaw {
    /// The first case that is answered wrongly or not at all.
    pub fn case(&self) -> Option<usize> {
        match *self {
            Self::WrongAnswer { case, .. }
            | Self::Miscased { case, .. }
            | Self::Misspelled { case, .. }
            | Self::ExtraText { case, .. }
            | Self::NoAnswer { case, .. } => Some(case),
            Self::Spacing { line, .. } => Some(line),
            Self::EndsEarly { answers, .. } => Some(answers),
            Self::ExtraAnswer(_) | Self::ExtraLine(_) => None,
        }
    }
}

/// The lines that have anything on them, without their indentation.
pub fn non_blank_lines(stdout: &[u8]) -> impl Iterator<Item = &[u8]> {
    output_lines(stdout).map(<[u8]>::trim_ascii_start).filter(|line| !line.is_empty())
}

/// The first line that is laid out wrongly, in an output that got PE.
pub fn flaw_in_spacing(stdout: &[u8], expected: &[bool]) -> Option<OutputFlaw> {
    for (line, (text, &right)) in output_lines(stdout).zip(expected).enumerate() {
        let how = match text.first() {
            None => Spacing::BlankLine,
            Some(byte) if byte.is_ascii_whitespace() => Spacing::Indented,
            Some(_) if Word::read(text) != Word::Answer(right) => Spacing::NotOneAnswer,
            Some(_) => continue,
        };
        return Some(OutputFlaw::Spacing { line, how });
    }
    None
}

/// The first line that is not the right answer, in an output that got WA.
pub fn flaw_in_words(stdout: &[u8], expected: &[bool]) -> Option<OutputFlaw> {
    let mut lines = non_blank_lines(stdout);
    for (case, &right) in expected.iter().enumerate() {
        let Some(line) = lines.next() else {
            return Some(OutputFlaw::EndsEarly { answers: case, cases: expected.len() });
        };
        return Some(match Word::read(line) {
            Word::Answer(yes) if yes == right => continue,
            Word::Answer(_) => OutputFlaw::WrongAnswer { case, right },
            Word::Miscased(_) => OutputFlaw::Miscased { case, right, line: Quote::of(line) },
            Word::Other if has_an_answer_in_it(line) => {
                OutputFlaw::ExtraText { case, right, line: Quote::of(line) }
            }
            Word::Other => match Misspelling::of(line) {
                Some(how) => OutputFlaw::Misspelled {
                    case,
                    line: Quote::of(decode_line(line).as_bytes()),
                    how,
                },
                None => OutputFlaw::NoAnswer { case, line: Quote::of(line) },
            },
        });
    }
    let extra = lines.next()?;
    Some(match Word::read(extra) {
        Word::Answer(_) => OutputFlaw::ExtraAnswer(Quote::of(extra)),
        _ => OutputFlaw::ExtraLine(Quote::of(extra)),
    })
}

/// The program's reply to each case, in the form in which a fault predicts its replies.
pub fn replies(stdout: &[u8], cases: usize) -> Vec<Reply> {
    let words = || non_blank_lines(stdout).map(Word::read);
    let is_noisy = words().any(|word| word == Word::Other);
    let mut answers = words().filter(|&word| word != Word::Other).peekable();
    let mut replies = Vec::new();
    for case in 1..=cases {
        let (yes, is_miscased) = match answers.next() {
            Some(Word::Answer(yes)) => (yes, false),
            Some(Word::Miscased(yes)) => (yes, true),
            _ => break,
        };
        replies.push(if is_noisy {
            Reply::Noisy(yes)
        } else if case == cases && answers.peek().is_some() {
            Reply::Surplus(yes)
        } else if is_miscased {
            Reply::Miscased(yes)
        } else {
            Reply::Answer(yes)
        });
    }
    replies.resize(cases, Reply::Missing);
    replies
}

fn has_an_answer_in_it(line: &[u8]) -> bool {
    line.split(|byte| !byte.is_ascii_alphabetic()).any(|part| Word::read(part) != Word::Other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_case_gets_its_reply() {
        use Reply::{Answer, Miscased, Missing, Noisy, Surplus};
        for (output, expected) in [
            ("NO\r\n\n YES", [Answer(false), Answer(true)]),
            ("No\n", [Miscased(false), Missing]),
            ("t=1\nNO\nYES\n", [Noisy(false), Noisy(true)]),
            ("NO\nYES\nNO\n", [Answer(false), Surplus(true)]),
        ] {
            assert_eq!(replies(output.as_bytes(), 2), expected, "{output:?}");
        }
    }
}
