//! The first difference between an output and an answer, for any problem.

use tempter_runner::output_lines;
use tempter_support::text::{clip, decode_line, harmless_line};

/// A word or a line is quoted up to this many columns.
const QUOTE_WIDTH: usize = 24;

/// Lines and words are counted from 1, in the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Word {
        line: usize,
        word: usize,
        printed: String,
        expected: String,
    },
    /// The output ends before this word, which is in this line of the answer.
    EndsEarly {
        line: usize,
        expected: String,
    },
    GoesOn {
        line: usize,
        printed: String,
    },
    /// The words are the same.
    Spacing {
        line: usize,
    },
}

impl Difference {
    pub fn between(output: &[u8], answer: &[u8]) -> Difference {
        let quote = |word: &[u8]| {
            clip(
                &harmless_line(&decode_line(&word[..word.len().min(4 * QUOTE_WIDTH)])),
                QUOTE_WIDTH,
            )
        };
        let (mut printed, mut expected) = (words(output), words(answer));
        loop {
            match (printed.next(), expected.next()) {
                (Some((.., own)), Some((.., right))) if own == right => {}
                (Some((line, word, own)), Some((.., right))) => {
                    return Self::Word { line, word, printed: quote(own), expected: quote(right) };
                }
                (None, Some((line, _, right))) => {
                    return Self::EndsEarly { line, expected: quote(right) };
                }
                (Some((line, _, own)), None) => return Self::GoesOn { line, printed: quote(own) },
                (None, None) => break,
            }
        }
        let same = output_lines(output).zip(output_lines(answer)).take_while(|(a, b)| a == b);
        Self::Spacing { line: same.count() + 1 }
    }
}

/// Each word, after the numbers of its line and of its place in that line.
fn words(text: &[u8]) -> impl Iterator<Item = (usize, usize, &[u8])> {
    (1..).zip(output_lines(text)).flat_map(|(line, text)| {
        let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        (1..).zip(words).map(move |(number, word)| (line, number, word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_that_differs_is_named_before_any_spacing() {
        for (output, words) in [
            ("1  2\n3 5\n", "Word 2 of line 2 is `5`, but the answer has `4`"),
            ("1 2\n", "line 2 of the answer goes on with `3`"),
            ("1 2\n3 4\nbye\n", "line 3 goes on with `bye`"),
            ("1 2\n3\n4\n", "spacing differs in line 2"),
        ] {
            let text = Difference::between(output.as_bytes(), b"1 2\n3 4\n").to_string();
            assert!(text.contains(words), "{text}");
        }
    }
}
