//! Writes mazes in one form, gives the text to the readers, and says what they got wrong.

use std::io::{self, Read};

use super::forms::Form;
use crate::generate::rng::Rng;
use crate::maze::Maze;
use crate::maze::text::{ParseError, Reader, Validator, judge_input};

/// The bytes arrive in up to this many pieces, and the readers refill after each.
const MOST_PIECES: usize = 16;

/// One trial in so many repeats its cases...
const ODDS_OF_A_LONG_TEXT: usize = 4000;
/// ...until there are this many, which takes the readers' buffer to its full size.
const CASES_OF_A_LONG_TEXT: usize = 6000;

/// One way to write mazes and hand them to the readers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub form: Form,
    /// Chooses the lines to change, the size of the pieces, and whether the text is long.
    seed: u64,
}

/// A text that a reader got wrong.
#[derive(Clone, Debug)]
pub struct Misreading {
    pub reader: ReaderKind,
    pub text: Vec<u8>,
    /// The reader got the text in pieces of this many bytes.
    pub piece: usize,
    pub mistake: ReaderMistake,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReaderKind {
    Strict,
    Forgiving,
}

#[derive(Clone, Debug)]
pub enum ReaderMistake {
    /// The first case that differs, and what was read in its place, if anything.
    OtherMaze(usize, Option<Maze>),
    Refused(ParseError),
    AcceptedUntidyText,
}

impl Trial {
    /// The choices go by the cases alone, so a failure can be repeated from them.
    pub(super) fn new(form: Form, cases: &[Maze]) -> Trial {
        Trial {
            form,
            seed: cases.iter().fold(0, |seed, maze| seed.rotate_left(1) ^ maze.fingerprint()),
        }
    }

    pub(super) fn write_and_read(self, cases: &[Maze]) -> Result<(), Box<Misreading>> {
        let rng = &mut Rng::new(self.seed, self.form as u64);
        let is_long = rng.one_in(ODDS_OF_A_LONG_TEXT);
        let cases =
            cases.repeat(if is_long { CASES_OF_A_LONG_TEXT.div_ceil(cases.len()) } else { 1 });
        let pieces = rng.between(1, MOST_PIECES);
        let strict = judge_input(&cases);
        let text = self.form.write(&strict, rng);
        let source = Pieces { text: &text, piece: text.len().div_ceil(pieces) };

        source.reads_as(ReaderKind::Forgiving, &cases)?;
        if text == strict.as_bytes() {
            source.reads_as(ReaderKind::Strict, &cases)
        } else if source.read_by(ReaderKind::Strict).is_ok() {
            Err(source.misread(ReaderKind::Strict, ReaderMistake::AcceptedUntidyText))
        } else {
            Ok(())
        }
    }
}

/// For any bytes: the strict reader accepts only what the writer writes, the other reader agrees with
/// it, and whatever is read comes back once it is written.
pub(super) fn from_bytes(text: &[u8]) -> Result<(), Box<Misreading>> {
    let source = Pieces { text, piece: text.len() };
    if let Ok(cases) = source.read_by(ReaderKind::Strict) {
        if judge_input(&cases).as_bytes() != text {
            return Err(source.misread(ReaderKind::Strict, ReaderMistake::AcceptedUntidyText));
        }
        source.reads_as(ReaderKind::Forgiving, &cases)?;
    }
    let Ok(cases) = source.read_by(ReaderKind::Forgiving) else { return Ok(()) };
    let strict = judge_input(&cases);
    let written = Pieces { text: strict.as_bytes(), piece: strict.len() };
    written.reads_as(ReaderKind::Strict, &cases)?;
    written.reads_as(ReaderKind::Forgiving, &cases)
}

/// A text that arrives a piece at a time, as it does from a pipe.
#[derive(Clone, Copy)]
struct Pieces<'a> {
    text: &'a [u8],
    piece: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.piece);
        self.text.read(&mut buffer[..length])
    }
}

impl Pieces<'_> {
    fn read_by(self, reader: ReaderKind) -> Result<Vec<Maze>, ParseError> {
        match reader {
            ReaderKind::Strict => Validator::new(self).collect(),
            ReaderKind::Forgiving => Reader::new(self, |_| ()).collect(),
        }
    }

    fn reads_as(self, reader: ReaderKind, cases: &[Maze]) -> Result<(), Box<Misreading>> {
        let mistake = match self.read_by(reader) {
            Ok(read) if read == cases => return Ok(()),
            Ok(read) => {
                let index = read.iter().zip(cases).take_while(|(a, b)| a == b).count();
                ReaderMistake::OtherMaze(index, read.get(index).copied())
            }
            Err(error) => ReaderMistake::Refused(error),
        };
        Err(self.misread(reader, mistake))
    }

    fn misread(self, reader: ReaderKind, mistake: ReaderMistake) -> Box<Misreading> {
        Box::new(Misreading { reader, text: self.text.into(), piece: self.piece, mistake })
    }
}
