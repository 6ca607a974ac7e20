//! What is wrong with an input, and where.

use tempter_support::text::is_control;

use crate::maze::{Field, OutOfBounds};

/// A place in the input and what is wrong there. `Display` gives the line, column, case number and
/// cause, and shows the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    line: u64,
    column: usize,
    case: u64,
    #[doc(hidden)]
    pub kind: Box<Cause>,
    /// `kind` in words, for [`ParseError::cause`] to lend.
    cause: String,
    /// The part of the line around the column, and a line with a caret under that column.
    pub(crate) excerpt: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The bytes could not be had at all, for this reason of the system's.
    Unreadable(String),
    LineTooLong,
    Binary,
    Empty,
    NotOneCase(usize),

    // The header.
    NoHeader,
    TooManyTitles,
    HeaderCutShort(Field),
    CellsForHeader,
    NotANumber(Field),
    OutOfBounds(OutOfBounds),

    // The rows.
    UnknownCharacter(char),
    WrongWidth {
        found: usize,
        cols: usize,
    },
    EllipsisTooLong {
        cols: usize,
    },
    /// Two of the rows that it could mean.
    AmbiguousEllipses(String, String),
    MissingRow {
        found: usize,
        rows: usize,
    },
    SecondEnd(char),
    NoStart,
    NoDoor,

    // What the forgiving reader only warns of.
    SkippedTitle,
    SkippedFence,
    SkippedCommentStart,
    IgnoredRest,
    Expanded {
        written: String,
        full: String,
    },

    // What only the strict reader minds.
    ByteOrderMark,
    BlankLine,
    LeadingBlanks,
    TrailingBlanks,
    CarriageReturn,
    NoFinalNewline,
    NotAHeaderLine,
    UntidyHeader,
    BlankInRow,
    UntidyCell {
        written: char,
        plain: char,
    },
    NoTerminator,
    AfterTerminator,
}

/// How many characters are shown on each side of the column.
const CONTEXT: usize = 40;

/// Chinese and full-width characters, which take two columns, begin here.
const FIRST_WIDE: char = '\u{3000}';

impl ParseError {
    pub(super) fn new(line: u64, column: usize, case: u64, kind: Cause) -> ParseError {
        let (cause, excerpt) = (kind.to_string(), String::new());
        ParseError { line, column, case, kind: Box::new(kind), cause, excerpt }
    }

    /// Points at byte `offset` of `text`, which is line number `line`.
    pub(super) fn at(line: u64, text: &str, offset: usize, case: u64, kind: Cause) -> ParseError {
        let (before, after) = text.split_at(offset);
        let column = before.chars().count();
        // One narrow character for each, so that the caret stays in place.
        let visible = |c: char| if is_control(c) { '?' } else { c };
        let before: String =
            before.chars().skip(column.saturating_sub(CONTEXT)).map(visible).collect();
        let after: String = after.chars().take(CONTEXT).map(visible).collect();
        let pad: String = before.chars().map(|c| if c < FIRST_WIDE { " " } else { "  " }).collect();
        let mut error = ParseError::new(line, column + 1, case, kind);
        if !text.is_empty() {
            error.excerpt = format!("\n  | {before}{after}\n  | {pad}^");
        }
        error
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(*self.kind, Cause::Unreadable(_))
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
