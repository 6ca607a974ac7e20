//! The forgiving reader: it takes files as people have them, and never guesses.

use std::io::Read;

use super::lines::Lines;
use super::row::{self, Draft, ELLIPSIS, plain};
use super::{Cause, ParseError, exact};
use crate::maze::{Field, Maze};

/// More lines of prose than this before the first case mean that the file is something else.
pub const MAX_TITLE_LINES: usize = 1000;

/// Many cases may share one huge line, and work that grew with it for each would be quadratic. So
/// past this many bytes of a line, some messages count the column in bytes and do not show it.
const NEAR: usize = 1000;

/// Enough cases that the caller's own loop takes no time, even if it is not optimized.
const BATCH: usize = 1024;

/// Yields each case, and stops after the first error. What it skips or repairs goes to `warn`.
pub struct Reader<'a> {
    lines: Lines<'a>,
    warn: Box<dyn FnMut(ParseError) + 'a>,
    /// The current line, of which `text[taken..]` is still to be read.
    text: String,
    taken: usize,
    /// The number of the case being read.
    case: u64,
    done: bool,
    /// Somebody at a keyboard expects `0 0 0` to be the end, with no look at what follows.
    pub is_typed: bool,
}

type Parsed<T> = Result<T, ParseError>;

impl Iterator for Reader<'_> {
    type Item = Parsed<Maze>;

    #[inline]
    fn next(&mut self) -> Option<Parsed<Maze>> {
        if self.done {
            return None;
        }
        self.case += 1;
        if self.taken == self.text.len()
            && let Some((maze, length)) = self.lines.ahead().first_chunk().and_then(exact::case)
        {
            self.lines.skip(length, 1 + maze.rows());
            return Some(Ok(maze));
        }
        let item = self.read_case().transpose();
        self.done = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, warn: impl FnMut(ParseError) + 'a) -> Self {
        Reader {
            lines: Lines::new(source),
            warn: Box::new(warn),
            text: String::new(),
            taken: 0,
            case: 0,
            done: false,
            is_typed: false,
        }
    }

    /// Replaces `cases` with the next few, or with none at the end of the input. After an error it
    /// holds those that came before.
    pub fn read_batch(&mut self, cases: &mut Vec<Maze>) -> Parsed<()> {
        cases.clear();
        let most = if self.is_typed { 1 } else { BATCH };
        for maze in self.take(most) {
            cases.push(maze?);
        }
        Ok(())
    }

    #[cold]
    fn read_case(&mut self) -> Parsed<Option<Maze>> {
        if self.case == 1 {
            self.lines.take_bom(1)?;
        }
        if !self.find_header()? {
            return Ok(None);
        }
        let (line, offset) = (self.lines.number, self.taken);
        let header = self.text[..self.text.floor_char_boundary(NEAR)].to_owned();
        let Some(mut draft) = self.read_header()? else {
            // What follows cannot spoil the cases, so failing to read it is only a warning too.
            if !self.is_typed && self.find_word().unwrap_or(true) {
                self.warning(self.taken, Cause::IgnoredRest);
            }
            return Ok(None);
        };
        for row in 0..draft.rows {
            self.read_row(&mut draft, row)?;
        }
        draft.finish().map(Some).map_err(|cause| match header.is_char_boundary(offset) {
            true => ParseError::at(line, &header, offset, self.case, cause),
            false => ParseError::new(line, offset + 1, self.case, cause),
        })
    }

    /// Skips titles and code fences. False at the end of the input.
    fn find_header(&mut self) -> Parsed<bool> {
        for skipped in 0..=MAX_TITLE_LINES {
            match self.find_word()? {
                true => {}
                false if self.case > 1 => return Ok(false),
                false if skipped == 0 => return Err(self.problem(self.taken, Cause::Empty)),
                false => return Err(self.problem(self.taken, Cause::NoHeader)),
            }
            let rest = &self.text[self.taken..];
            if rest.starts_with("/*") && opens_with_header(rest.trim_start_matches(['/', '*'])) {
                let length = rest.len() - rest.trim_start_matches(['/', '*']).len();
                self.warning(self.taken, Cause::SkippedCommentStart);
                self.taken += length;
                return Ok(true);
            } else if is_fence(rest) {
                if row::words(rest).nth(1).is_some_and(|(_, word)| row::number(word).is_some()) {
                    return Ok(true);
                }
                self.warning(self.taken, Cause::SkippedFence);
            } else if self.case == 1 && is_title(rest) {
                self.warning(self.taken, Cause::SkippedTitle);
            } else {
                return Ok(true);
            }
            self.taken = self.text.len();
        }
        Err(self.problem(0, Cause::TooManyTitles))
    }

    /// `None` for `0 0 0`.
    fn read_header(&mut self) -> Parsed<Option<Draft>> {
        let (mut numbers, mut places) = ([0; 3], [(0, 0); 3]);
        for (index, field) in Field::ALL.into_iter().enumerate() {
            let word = if self.find_word()? { self.word() } else { "" };
            let Some(number) = row::number(word).filter(|_| !word.is_empty()) else {
                return Err(self.problem(self.taken, not_a_number(field, word)));
            };
            (numbers[index], places[index]) = (number, (self.lines.number, self.taken));
            self.taken += word.len();
        }
        Draft::new(numbers).map_err(|number| {
            let cause = Cause::OutOfBounds(number);
            match places[number.field as usize] {
                (line, offset) if line == self.lines.number => self.problem(offset, cause),
                (line, _) => ParseError::new(line, 1, self.case, cause),
            }
        })
    }

    /// A row is made of whole words, all on one line.
    fn read_row(&mut self, draft: &mut Draft, row: usize) -> Parsed<()> {
        if !self.find_word()? || self.ends_maze(draft.cols) {
            return Err(self.problem(self.taken, draft.missing_row(row)));
        }
        let begin = self.taken;
        let mut cells = Vec::new();
        for (offset, word) in row::words(&self.text[begin..]) {
            let width = cells.len();
            if width >= draft.cols || width > 0 && !self.continues_row(begin, &cells, word) {
                break;
            }
            for (index, c) in word.char_indices() {
                let place = begin + offset + index;
                if !row::is_cell(plain(c)) && c != ELLIPSIS {
                    return Err(self.problem(place, row::unknown_character(c)));
                }
                if cells.len() > NEAR {
                    let (found, cols) = (word.chars().count(), draft.cols);
                    return Err(self.problem(begin, Cause::WrongWidth { found, cols }));
                }
                cells.push((place, plain(c)));
            }
            self.taken = begin + offset + word.len();
        }
        if cells.iter().any(|&(_, c)| c == ELLIPSIS) {
            let written: String = cells.iter().map(|&(_, c)| c).collect();
            let full =
                row::expand(&written, draft.cols).map_err(|cause| self.problem(begin, cause))?;
            cells = full.chars().map(|c| (begin, c)).collect();
            self.warning(begin, Cause::Expanded { written, full });
        }
        if cells.len() != draft.cols {
            let place = cells.get(draft.cols).map_or(self.taken, |&(place, _)| place);
            return Err(
                self.problem(place, Cause::WrongWidth { found: cells.len(), cols: draft.cols })
            );
        }
        let mut cells = cells.into_iter().enumerate();
        cells.try_for_each(|(col, (place, c))| {
            draft.put(row, col, c).map_err(|e| self.problem(place, e))
        })
    }

    /// Whether the next header stands where a row should. A row of zeros and ones is no header.
    fn ends_maze(&self, cols: usize) -> bool {
        row::number(self.word()).is_some() && self.word().chars().count() < cols
    }

    /// Whether `word` belongs to the row that began at `begin`. `…` hides a row's width, so such a
    /// row takes more words only if it begins its line.
    fn continues_row(&self, begin: usize, cells: &[(usize, char)], word: &str) -> bool {
        let begins_line = || self.text[..begin].chars().rev().all(|c| plain(c) == ' ');
        row::number(word).is_none() && (cells.iter().all(|&(_, c)| c != ELLIPSIS) || begins_line())
    }

    /// Moves to the next word, on this line or a later one. False at the end of the input.
    fn find_word(&mut self) -> Parsed<bool> {
        loop {
            if let Some(blanks) = self.text[self.taken..].find(|c| plain(c) != ' ') {
                self.taken += blanks;
                return Ok(true);
            }
            let Some((line, _)) = self.lines.next(self.case)? else {
                self.taken = self.text.len();
                return Ok(false);
            };
            line.as_ref().clone_into(&mut self.text);
            set_comment_end_apart(&mut self.text);
            self.taken = 0;
        }
    }

    fn word(&self) -> &str {
        row::words(&self.text[self.taken..]).next().map_or("", |(_, word)| word)
    }

    fn problem(&self, offset: usize, cause: Cause) -> ParseError {
        ParseError::at(self.lines.number.max(1), &self.text, offset, self.case, cause)
    }

    fn warning(&mut self, offset: usize, cause: Cause) {
        let warning = match offset {
            0..NEAR => self.problem(offset, cause),
            _ => ParseError::new(self.lines.number, offset + 1, self.case, cause),
        };
        (self.warn)(warning);
    }
}

fn not_a_number(field: Field, word: &str) -> Cause {
    if word.contains(row::is_binary) {
        Cause::Binary
    } else if word.is_empty() {
        Cause::HeaderCutShort(field)
    } else if field == Field::Rows && row::is_row(word) {
        Cause::CellsForHeader
    } else {
        Cause::NotANumber(field)
    }
}

/// What stands around data in Markdown or in a source's comment.
fn is_fence(text: &str) -> bool {
    const FENCES: [&str; 6] = ["```", "~~~", "\"\"\"", "'''", "-->", "</pre>"];
    let ends_comment = text.starts_with('*') && text.trim_start_matches('*').starts_with('/');
    ends_comment || FENCES.iter().any(|fence| text.starts_with(fence))
}

/// Makes a word of the `*/` in `0 0 0*/`.
fn set_comment_end_apart(line: &mut String) {
    if let Some(before) = line.trim_end().strip_suffix("*/") {
        let before = before.trim_end_matches('*');
        if before.ends_with(|c| plain(c) != ' ' && c != '/') {
            line.insert(before.len(), ' ');
        }
    }
}

fn opens_with_header(text: &str) -> bool {
    row::words(text).take(3).filter(|(_, word)| row::number(word).is_some()).count() == 3
}

/// Prose or a ruled line, as opposed to data however broken.
fn is_title(line: &str) -> bool {
    let is_number = |(_, word)| row::number(word).is_some();
    let numbers = || row::words(line).map(is_number);
    let has_header =
        numbers().zip(numbers().skip(1)).zip(numbers().skip(2)).any(|((a, b), c)| a && b && c);
    let begins_as_header = numbers().take(2).eq([true, true]);
    let symbols = || line.chars().map(plain);
    let is_prose = symbols().any(|c| c.is_alphabetic() && !row::is_cell(c));
    let is_ruled = !symbols().any(|c| c.is_ascii_digit() || row::is_cell(c));
    (is_prose || is_ruled) && !has_header && !begins_as_header && !symbols().any(char::is_control)
}
