//! What characters mean, and how rows add up to a maze.

use super::Cause;
use crate::maze::grid::{self, Cell};
use crate::maze::{Field, Maze, OutOfBounds};

pub(super) const ELLIPSIS: char = '…';

/// The plain character that `c` stands for. Every kind of blank becomes a space.
pub(super) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_uppercase(),
        '。' | '｡' => '.',
        // Zero-width characters, a stray byte order mark, and Ctrl-Z.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_uppercase(),
    }
}

pub(super) fn is_cell(c: char) -> bool {
    "SDX.".contains(c)
}

/// The runs of characters between blanks, each with its byte offset.
pub(super) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let words = text.split(|c| plain(c) == ' ').filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The value of a word made of digits; `usize::MAX` if it is huge.
pub(super) fn number(word: &str) -> Option<usize> {
    word.chars().try_fold(0_usize, |value, c| {
        Some(value.saturating_mul(10).saturating_add(plain(c).to_digit(10)? as usize))
    })
}

/// Whether a word is part of a row, as opposed to a header or prose.
pub(super) fn is_row(word: &str) -> bool {
    word.chars().all(|c| is_cell(plain(c)) || c == ELLIPSIS)
}

pub(super) fn is_binary(c: char) -> bool {
    c.is_control() || c == char::REPLACEMENT_CHARACTER
}

pub(super) fn unknown_character(c: char) -> Cause {
    if is_binary(c) { Cause::Binary } else { Cause::UnknownCharacter(c) }
}

/// Replaces each `…` by the dots that make the row `cols` wide.
pub(super) fn expand(row: &str, cols: usize) -> Result<String, Cause> {
    let pieces: Vec<&str> = row.split(ELLIPSIS).collect();
    let (gaps, known) = (pieces.len() - 1, pieces.concat().len());
    if known + 2 * gaps > cols {
        return Err(Cause::EllipsisTooLong { cols });
    }
    // Each takes two dots. A row has at most two to spare, so if any two readings differ, then so
    // do two of those that give all the spare dots to one place.
    let reading = |lucky: usize| {
        let dots = |gap| ".".repeat(if gap == lucky { cols - known - 2 * (gaps - 1) } else { 2 });
        (0..gaps).fold(pieces[0].to_owned(), |row, gap| row + &dots(gap) + pieces[gap + 1])
    };
    match (1..gaps).map(reading).find(|other| *other != reading(0)) {
        None => Ok(reading(0)),
        Some(other) => Err(Cause::AmbiguousEllipses(reading(0), other)),
    }
}

/// A maze whose header has been read and whose cells are arriving.
pub(super) struct Draft {
    pub rows: usize,
    pub cols: usize,
    time: usize,
    open: u64,
    ends: [Option<Cell>; 2],
}

impl Draft {
    /// `None` for `0 0 0`.
    pub fn new(header: [usize; 3]) -> Result<Option<Draft>, OutOfBounds> {
        if header == [0; 3] {
            return Ok(None);
        }
        for (field, value) in Field::ALL.into_iter().zip(header) {
            field.check(value)?;
        }
        let [rows, cols, time] = header;
        Ok(Some(Draft { rows, cols, time, open: 0, ends: [None; 2] }))
    }

    /// Places a plain cell character.
    pub fn put(&mut self, row: usize, col: usize, symbol: char) -> Result<(), Cause> {
        let cell = grid::cell(row, col);
        self.open += u64::from(symbol != 'X') << cell;
        let end = match symbol {
            'S' => &mut self.ends[0],
            'D' => &mut self.ends[1],
            _ => return Ok(()),
        };
        end.replace(cell).map_or(Ok(()), |_| Err(Cause::SecondEnd(symbol)))
    }

    pub fn missing_row(&self, found: usize) -> Cause {
        Cause::MissingRow { found, rows: self.rows }
    }

    pub fn finish(&self) -> Result<Maze, Cause> {
        let start = self.ends[0].ok_or(Cause::NoStart)?;
        let door = self.ends[1].ok_or(Cause::NoDoor)?;
        let maze = Maze::from_bits((self.rows, self.cols), self.open, start, door, self.time);
        Ok(maze.expect("the bounds were checked with the header"))
    }
}
