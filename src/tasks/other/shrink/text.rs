//! An input as lines of words, with the place of each in the text.

use std::ops::Range;

/// Bytes of the text, and what replaces them.
pub(super) type Splice = (Range<usize>, String);

pub(super) struct Text {
    pub whole: String,
    pub words: Vec<Range<usize>>,
    /// For each line, the indices of its words.
    pub lines: Vec<Range<usize>>,
    /// Where each line starts, and then where the last one ends.
    pub line_starts: Vec<usize>,
}

impl Text {
    pub fn of(whole: String) -> Text {
        let (mut words, mut lines, mut line_starts) = (Vec::new(), Vec::new(), vec![0]);
        let mut at = 0;
        for line in whole.split_inclusive('\n') {
            let first_word = words.len();
            for piece in line.split_inclusive(|c: char| c.is_ascii_whitespace()) {
                if !piece.trim_ascii_end().is_empty() {
                    words.push(at..at + piece.trim_ascii_end().len());
                }
                at += piece.len();
            }
            lines.push(first_word..words.len());
            line_starts.push(at);
        }
        Text { whole, words, lines, line_starts }
    }

    pub fn word(&self, index: usize) -> &str {
        &self.whole[self.words[index].clone()]
    }

    /// The word as a whole number, unless it is none or has leading zeros.
    pub fn number(&self, index: usize) -> Option<usize> {
        let word = self.word(index);
        word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']))
    }

    /// The number of words in the line, or 0 if there is no such line.
    pub fn width(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, Range::len)
    }

    pub fn of_lines(&self, lines: Range<usize>) -> &str {
        &self.whole[self.line_starts[lines.start]..self.line_starts[lines.end]]
    }

    pub fn set(&self, word: usize, value: impl ToString) -> Splice {
        (self.words[word].clone(), value.to_string())
    }

    /// Deletes the bytes, and the space before them if nothing else follows it in its line.
    pub fn delete(&self, Range { mut start, end }: Range<usize>) -> Splice {
        let ends_line = self.whole[end..].chars().next().is_none_or(|c| c == '\n' || c == '\r');
        if ends_line && self.whole[..start].ends_with(' ') {
            start -= 1;
        }
        (start..end, String::new())
    }

    /// A splice that lies within another is ignored.
    pub fn spliced(&self, mut splices: Vec<Splice>) -> String {
        splices.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (span, new) in splices {
            if span.start >= done {
                text += &self.whole[done..span.start];
                text += &new;
            }
            done = done.max(span.end);
        }
        text + &self.whole[done..]
    }
}
