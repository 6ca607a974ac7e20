//! What is wrong with a maze, or with the text of one.

use std::fmt::{self, Display, Formatter};

use crate::maze::text::{Cause, MAX_LINE, MAX_TITLE_LINES, ParseError};
use crate::maze::{Field, InvalidMaze, MazeFlaw, OutOfBounds};

fn letter(field: Field) -> char {
    match field {
        Field::Rows => 'N',
        Field::Cols => 'M',
        Field::Time => 'T',
    }
}

impl Display for OutOfBounds {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let meaning = match self.field {
            Field::Rows => "rows",
            Field::Cols => "columns",
            Field::Time => "time",
        };
        let (min, max) = self.field.bounds().into_inner();
        write!(f, "{} ({meaning}) ", letter(self.field))?;
        match self.value {
            usize::MAX => write!(f, "is far too large: it must be from {min} to {max}"),
            value => write!(f, "is {value}, but must be from {min} to {max}"),
        }
    }
}

impl Display for InvalidMaze {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            MazeFlaw::OutOfBounds(number) => write!(f, "{number}"),
            MazeFlaw::OffBoard { cell: (row, col), shape: (rows, cols) } => {
                write!(f, "({row}, {col}) is off the {rows}x{cols} board")
            }
            MazeFlaw::Overlap => write!(f, "the start, the door and the walls overlap"),
        }
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (line, column, case) = (self.line(), self.column(), self.case());
        write!(f, "line {line}, column {column}, case {case}: {}{}", self.kind, self.excerpt)
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(reason) => write!(f, "cannot read: {reason}"),
            Self::LineTooLong => {
                write!(f, "the line is longer than the limit of {} MiB", MAX_LINE >> 20)
            }
            Self::Binary => {
                write!(f, "this is binary data, not text (UTF-16 needs its byte order mark)")
            }
            Self::Empty => write!(f, "the input is empty"),
            Self::NotOneCase(found) => write!(f, "expected one case, found {found}"),

            Self::NoHeader => write!(f, "no line is a header `N M T`"),
            Self::TooManyTitles => {
                write!(f, "no header `N M T` after {MAX_TITLE_LINES} lines of other text")
            }
            Self::HeaderCutShort(field) => {
                write!(f, "the input ends inside a header: {} is missing", letter(*field))
            }
            Self::CellsForHeader => {
                write!(f, "expected a header `N M T`, found cells: a row too many, or no header")
            }
            Self::NotANumber(field) => {
                write!(f, "expected a whole number for {} in the header `N M T`", letter(*field))
            }
            Self::OutOfBounds(number) => write!(f, "{number}"),

            Self::UnknownCharacter(c) => {
                write!(f, "unknown character {c:?}: a cell is S, D, X (wall) or . (free)")
            }
            Self::WrongWidth { found, cols } => {
                let how = if found < cols { "short" } else { "long" };
                write!(f, "the row is too {how}: its length is {found}, but M is {cols}")
            }
            Self::EllipsisTooLong { cols } => {
                write!(f, "the row is too long: `…` is two dots or more, but M is {cols}")
            }
            Self::AmbiguousEllipses(one, other) => {
                write!(f, "several `…` make the row ambiguous: {one} or {other}")
            }
            Self::MissingRow { found, rows } => {
                write!(f, "a row is missing: N is {rows}, but the maze ends after {found}")
            }
            Self::SecondEnd(symbol) => write!(f, "a second {symbol}: a maze has exactly one"),
            Self::NoStart => write!(f, "the maze has no S (start)"),
            Self::NoDoor => write!(f, "the maze has no D (door)"),

            Self::SkippedTitle => write!(f, "skipped a title above the first case"),
            Self::SkippedFence => write!(f, "skipped a code fence or the end of a comment"),
            Self::SkippedCommentStart => write!(f, "skipped the start of a comment"),
            Self::IgnoredRest => write!(f, "ignored everything after `0 0 0`"),
            Self::Expanded { written, full } => write!(f, "read `{written}` as `{full}`"),

            Self::ByteOrderMark => write!(f, "a byte order mark: the file must be plain ASCII"),
            Self::BlankLine => write!(f, "a blank line"),
            Self::LeadingBlanks => write!(f, "leading blanks"),
            Self::TrailingBlanks => write!(f, "trailing blanks"),
            Self::CarriageReturn => {
                write!(f, "a carriage return (CR or CRLF): lines end in LF alone")
            }
            Self::NoFinalNewline => write!(f, "no final newline"),
            Self::NotAHeaderLine => {
                write!(f, "expected a header `N M T` or `0 0 0`, alone on its line")
            }
            Self::UntidyHeader => {
                write!(f, "a header has ASCII digits, single spaces and no leading zeros")
            }
            Self::BlankInRow => write!(f, "a blank inside a row"),
            Self::UntidyCell { written, plain } => {
                write!(f, "{written:?} must be written {plain:?}")
            }
            Self::NoTerminator => write!(f, "the input does not end with `0 0 0`"),
            Self::AfterTerminator => write!(f, "something follows `0 0 0`"),
        }
    }
}
