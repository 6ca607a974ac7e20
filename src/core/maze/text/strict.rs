//! The strict reader: it accepts exactly what the writer writes, and lists every departure.

use std::collections::VecDeque;
use std::io::Read;

use super::lines::Lines;
use super::row::{self, Draft};
use super::{Cause, ParseError};
use crate::maze::{MAX_SIDE, Maze};

/// Yields each departure in turn, and each case whose cells make a maze. The input is in the
/// strict form if no item is an error.
pub struct Validator<'a> {
    lines: Lines<'a>,
    checker: Checker,
}

struct Checker {
    expecting: Expecting,
    case: u64,
    found: VecDeque<Result<Maze, ParseError>>,
}

enum Expecting {
    Header,
    Row {
        draft: Draft,
        row: usize,
        header: u64,
        sound: bool,
    },
    /// The last header was unusable, so its rows cannot be judged.
    AnyHeader,
    End,
    Nothing,
}

impl<'a> Validator<'a> {
    pub fn new(source: impl Read + 'a) -> Validator<'a> {
        let checker = Checker { expecting: Expecting::Header, case: 1, found: VecDeque::new() };
        Validator { lines: Lines::new(source), checker }
    }

    fn read_line(&mut self) -> Result<(), ParseError> {
        let (checker, number) = (&mut self.checker, self.lines.number + 1);
        if number == 1 && self.lines.take_bom(1)? {
            let cause = Cause::ByteOrderMark;
            checker.found.push_back(Err(ParseError::new(1, 1, 1, cause)));
        }
        match self.lines.next(checker.case)? {
            Some((text, ending)) => checker.line(Line { number, text: &text }, ending),
            None => checker.end(number),
        }
    }
}

impl Iterator for Validator<'_> {
    type Item = Result<Maze, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.checker.found.is_empty() && !matches!(self.checker.expecting, Expecting::Nothing)
        {
            if let Err(last) = self.read_line() {
                self.checker.found.push_back(Err(last));
                self.checker.expecting = Expecting::Nothing;
            }
        }
        self.checker.found.pop_front()
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: &'a str,
}

impl Checker {
    fn report(&mut self, line: Line, offset: usize, cause: Cause) {
        self.found.push_back(Err(ParseError::at(line.number, line.text, offset, self.case, cause)));
    }

    /// An error here is one after which there is no point in going on.
    fn line(&mut self, line: Line, ending: &[u8]) -> Result<(), ParseError> {
        let fatal =
            |offset, cause| Err(ParseError::at(line.number, line.text, offset, self.case, cause));
        if matches!(self.expecting, Expecting::End) {
            return fatal(0, Cause::AfterTerminator);
        }
        if let Some(offset) = line.text.bytes().position(|byte| byte == 0) {
            return fatal(offset, Cause::Binary);
        }
        let is_blank = |c| row::plain(c) == ' ';
        let end = line.text.trim_end_matches(is_blank).len();
        let begin = end - line.text[..end].trim_start_matches(is_blank).len();
        let blanks = [
            (end == 0, 0, Cause::BlankLine),
            (begin > 0, 0, Cause::LeadingBlanks),
            (end > 0 && end < line.text.len(), end, Cause::TrailingBlanks),
            (ending.starts_with(b"\r"), line.text.len(), Cause::CarriageReturn),
            (ending.is_empty(), line.text.len(), Cause::NoFinalNewline),
        ];
        for (_, offset, cause) in blanks.into_iter().filter(|&(applies, ..)| applies) {
            self.report(line, offset, cause);
        }
        let Some(first) = line.text[begin..end].chars().next() else { return Ok(()) };
        let is_header = row::plain(first).is_ascii_digit();
        self.expecting = match std::mem::replace(&mut self.expecting, Expecting::AnyHeader) {
            Expecting::Row { mut draft, row, header, sound } if !is_header => {
                let sound = self.row(line, begin..end, &mut draft, row) && sound;
                self.after_row(draft, row + 1, header, sound)
            }
            Expecting::AnyHeader if !is_header => Expecting::AnyHeader,
            before => {
                if let Expecting::Row { draft, row, .. } = &before {
                    self.report(line, begin, draft.missing_row(*row));
                }
                self.case += u64::from(!matches!(before, Expecting::Header));
                self.header(line, begin..end, is_header)
            }
        };
        Ok(())
    }

    fn header(&mut self, line: Line, span: std::ops::Range<usize>, has_digit: bool) -> Expecting {
        let text = &line.text[span.clone()];
        let mut words =
            row::words(text).map(|(offset, word)| Some((span.start + offset, row::number(word)?)));
        let [Some(Some(n)), Some(Some(m)), Some(Some(t)), None] = [(); 4].map(|()| words.next())
        else {
            self.report(line, span.start, Cause::NotAHeaderLine);
            return if has_digit { Expecting::AnyHeader } else { Expecting::Header };
        };
        let numbers = [n.1, m.1, t.1];
        let tidy_length =
            numbers.map(|n| n.checked_ilog10().unwrap_or(0) as usize + 2).iter().sum::<usize>() - 1;
        if text.len() != tidy_length
            || !text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
        {
            self.report(line, span.start, Cause::UntidyHeader);
        }
        match Draft::new(numbers) {
            Ok(Some(draft)) => Expecting::Row { draft, row: 0, header: line.number, sound: true },
            Ok(None) => Expecting::End,
            Err(number) => {
                let offset = [n.0, m.0, t.0][number.field as usize];
                self.report(line, offset, Cause::OutOfBounds(number));
                Expecting::AnyHeader
            }
        }
    }

    /// Says whether the row is sound.
    fn row(
        &mut self,
        line: Line,
        span: std::ops::Range<usize>,
        draft: &mut Draft,
        row: usize,
    ) -> bool {
        let text = &line.text[span.clone()];
        // Past the width of any board, more bad characters say nothing new.
        let strange = text.char_indices().filter(|&(_, c)| !row::is_cell(c)).take(MAX_SIDE);
        let mut problems: Vec<_> =
            strange.map(|(offset, c)| (offset, untidy_character(c))).collect();
        if problems.is_empty() && text.len() != draft.cols {
            problems.push((
                text.len().min(draft.cols),
                Cause::WrongWidth { found: text.len(), cols: draft.cols },
            ));
        } else if problems.is_empty() {
            problems.extend(
                text.char_indices()
                    .filter_map(|(col, c)| Some((col, draft.put(row, col, c).err()?))),
            );
        }
        let is_sound = problems.is_empty();
        for (offset, cause) in problems {
            self.report(line, span.start + offset, cause);
        }
        is_sound
    }

    fn after_row(&mut self, draft: Draft, row: usize, header: u64, sound: bool) -> Expecting {
        if row < draft.rows {
            return Expecting::Row { draft, row, header, sound };
        }
        if sound {
            let whole =
                draft.finish().map_err(|cause| ParseError::new(header, 1, self.case, cause));
            self.found.push_back(whole);
        }
        self.case += 1;
        Expecting::Header
    }

    fn end(&mut self, number: u64) -> Result<(), ParseError> {
        let cause = match std::mem::replace(&mut self.expecting, Expecting::Nothing) {
            Expecting::End => return Ok(()),
            Expecting::Row { draft, row, .. } => draft.missing_row(row),
            _ if number == 1 => Cause::Empty,
            _ => Cause::NoTerminator,
        };
        Err(ParseError::new(number, 1, self.case, cause))
    }
}

fn untidy_character(c: char) -> Cause {
    match row::plain(c) {
        ' ' => Cause::BlankInRow,
        plain if row::is_cell(plain) => Cause::UntidyCell { written: c, plain },
        _ => row::unknown_character(c),
    }
}
