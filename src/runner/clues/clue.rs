//! What a tool says about one line of a source.

use crate::build::SourceFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub line: usize,
    pub origin: Origin,
    /// In the tool's own words.
    pub message: String,
    /// The line itself, without its indentation.
    pub code: String,
    /// Whether the program stored something where it must not.
    pub is_a_write: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Compiler,
    Sanitizer,
    Runtime,
}

impl Clue {
    /// `None` if the source has no such line.
    pub(super) fn at(
        source: &SourceFile,
        line: usize,
        origin: Origin,
        message: &str,
    ) -> Option<Clue> {
        let (code, message) =
            (source.line(line)?.trim().into(), message.trim().replace(['‘', '’'], "'"));
        Some(Clue { line, origin, message, code, is_a_write: false })
    }
}

/// Finds a place such as `a.c:12:5:` or `a.c:12:` in `text`, where `copy` is `a.c`. Returns the
/// line, the column (0 if there is none) and the text after them.
pub(super) fn place_in<'a>(text: &'a str, copy: &str) -> Option<(usize, usize, &'a str)> {
    let number_of = |text: &'a str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        Some((number, rest.strip_prefix(':').unwrap_or(rest)))
    };
    let (line, rest) = number_of(text.split_once(&format!("{copy}:"))?.1)?;
    let (column, rest) = number_of(rest).unwrap_or((0, rest));
    Some((line, column, rest.trim_start()))
}
