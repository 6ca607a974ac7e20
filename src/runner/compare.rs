//! Gives a run its verdict, by comparing its output with the right answer as judges do.

use tempter_support::Verdict;

use crate::executor::{End, Run};

/// What a judge requires of an output, beyond having the words of the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Comparison {
    /// Only spacing at the end of a line, or of the output, is free.
    #[default]
    Lines,
    /// The spacing within a line is free, and so are blank lines, as on DMOJ.
    WordsOfEachLine,
    /// All spacing is free, as in ICPC packages.
    Words,
    /// So is the case of letters.
    WordsInAnyCase,
}

impl Comparison {
    /// Whether it accepts an output that [`Comparison::Lines`] refuses.
    pub fn forgives(self, output: &[u8], answer: &[u8]) -> bool {
        fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
        }
        fn lines(text: &[u8]) -> impl Iterator<Item = Vec<&[u8]>> {
            output_lines(text).filter(|line| !line.is_empty()).map(|line| words(line).collect())
        }
        match self {
            Comparison::Lines => false,
            Comparison::WordsOfEachLine => lines(output).eq(lines(answer)),
            Comparison::Words => words(output).eq(words(answer)),
            Comparison::WordsInAnyCase => {
                words(&output.to_ascii_lowercase()).eq(words(&answer.to_ascii_lowercase()))
            }
        }
    }
}

impl Run {
    /// If the run ended badly, its output does not count, since what it had buffered is lost.
    pub fn verdict(&self, answer: &[u8]) -> Verdict {
        match self.end {
            End::Exited => compare(&self.stdout, answer),
            End::Crashed(_) => Verdict::RE,
            End::OutOfTime | End::Stalled => Verdict::TLE,
            End::OutOfMemory => Verdict::MLE,
            End::TooMuchOutput => Verdict::OLE,
        }
    }
}

/// The lines that a judge compares: without trailing blanks, CRs or empty lines at the end.
pub fn output_lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn compare(output: &[u8], answer: &[u8]) -> Verdict {
    // Most outputs are exactly right, and comparing bytes is far quicker than comparing lines.
    if output == answer || output_lines(output).eq(output_lines(answer)) {
        Verdict::AC
    } else if without_spacing(output).eq(without_spacing(answer)) {
        Verdict::PE
    } else {
        Verdict::WA
    }
}

fn without_spacing(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_spacing_at_the_end_of_a_line_or_of_the_output_is_free() {
        let verdict = |output: &str| compare(output.as_bytes(), b"1 2\n3\n");
        assert_eq!(["1 2\n3\n", "1 2 \r\n3", "1 2\n3\n\n"].map(verdict), [Verdict::AC; 3]);
        assert_eq!(["1  2\n3\n", "1 2 3\n", "1 2\n\n3\n"].map(verdict), [Verdict::PE; 3]);
        assert_eq!(["1 2\n", "1 2\n4\n", "1 2\n3\n3\n"].map(verdict), [Verdict::WA; 3]);
    }
}
