//! What is wrong with an input, and where.

use std::fmt;

/// A place in the input and what is wrong there. `Display` gives the line, column, case number and
/// cause, and shows the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: u64,
    column: usize,
    case: u64,
    cause: String,
    /// The part of the line around the column, and a line with a caret under that column.
    excerpt: String,
    /// The bytes could not be had at all, as opposed to being wrong.
    pub(crate) unreadable: bool,
}

/// How many characters are shown on each side of the column.
const CONTEXT: usize = 40;

impl ParseError {
    pub(super) fn new(line: u64, column: usize, case: u64, cause: impl Into<String>) -> ParseError {
        let (cause, excerpt) = (cause.into(), String::new());
        ParseError { line, column, case, cause, excerpt, unreadable: false }
    }

    /// Points at byte `offset` of `text`, which is line number `line`.
    pub(super) fn at(
        line: u64,
        text: &str,
        offset: usize,
        case: u64,
        cause: impl Into<String>,
    ) -> Self {
        let (before, after) = text.split_at(offset);
        let column = before.chars().count();
        // Control characters could move a terminal's cursor.
        let visible = |c: char| if c.is_control() { '?' } else { c };
        let before: String =
            before.chars().skip(column.saturating_sub(CONTEXT)).map(visible).collect();
        let after: String = after.chars().take(CONTEXT).map(visible).collect();
        // Chinese and full-width characters take two columns.
        let pad: String = before.chars().map(|c| if c < '\u{3000}' { " " } else { "  " }).collect();
        let excerpt = if text.is_empty() {
            String::new()
        } else {
            format!("\n  | {before}{after}\n  | {pad}^")
        };
        ParseError { excerpt, ..ParseError::new(line, column + 1, case, cause) }
    }

    pub(crate) fn is_title(&self) -> bool {
        self.cause.starts_with("skipped a title")
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The number of the case, counted from 1.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ParseError { line, column, case, cause, excerpt, .. } = self;
        write!(f, "line {line}, column {column}, case {case}: {cause}{excerpt}")
    }
}

impl std::error::Error for ParseError {}
