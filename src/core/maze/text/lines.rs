//! Cuts a byte stream into lines of text, in bounded memory, whatever its encoding.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};
use tempter_support::text;

use super::{Cause, ParseError};

/// The longest line, in bytes. It is this high because a whole input may stand on one line.
pub const MAX_LINE: usize = 16 << 20;

const CHUNK: usize = 1 << 16;

/// A line, and what ends it: LF, CRLF, CR, or nothing at the end of the input.
type EndedLine<'a> = (Cow<'a, str>, &'a [u8]);

pub(super) struct Lines<'a> {
    /// It is boxed so that the readers are not generic, and so are optimized with this crate.
    source: Box<dyn Read + 'a>,
    /// The bytes not yet taken are `buffer[start..]`.
    buffer: Vec<u8>,
    start: usize,
    ended: bool,
    /// Set once a UTF-16 byte order mark has been seen; the buffer then holds UTF-8.
    decoder: Option<Decoder>,
    /// The number of the last line taken.
    pub number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Lines<'a> {
        let source = Box::new(source);
        Lines { source, buffer: Vec::new(), start: 0, ended: false, decoder: None, number: 0 }
    }

    /// What is already in memory.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.number += lines as u64;
    }

    /// Takes off a byte order mark, says whether there was one, and decodes as it says from now on.
    pub fn take_bom(&mut self, case: u64) -> Result<bool, ParseError> {
        while self.ahead().len() < 3 && self.fill(case)? {}
        let Some((encoding, length)) = Encoding::for_bom(self.ahead()) else { return Ok(false) };
        self.start += length;
        if encoding != UTF_8 {
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
            self.transcode(self.start);
        }
        Ok(true)
    }

    pub fn next(&mut self, case: u64) -> Result<Option<EndedLine<'_>>, ParseError> {
        let mut length = 0;
        loop {
            let unseen = &self.ahead()[length..];
            length += unseen.iter().position(|b| b"\r\n".contains(b)).unwrap_or(unseen.len());
            if length > MAX_LINE {
                return Err(ParseError::new(self.number + 1, 1, case, Cause::LineTooLong));
            }
            // After a CR, one more byte is needed to tell it from CRLF.
            if !matches!(self.ahead()[length..], [] | [b'\r']) || !self.fill(case)? {
                break;
            }
        }
        let ending = match self.ahead()[length..] {
            [] if length == 0 => return Ok(None),
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let begin = self.start;
        self.skip(length + ending, 1);
        let (line, ending) = self.buffer[begin..self.start].split_at(length);
        Ok(Some((decode_line(line), ending)))
    }

    /// Reads more, and returns false at the end of the input.
    fn fill(&mut self, case: u64) -> Result<bool, ParseError> {
        if self.ended {
            return Ok(false);
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let kept = self.buffer.len();
        // Small inputs are common in fuzzing, so the chunk starts small and grows.
        self.buffer.resize(kept + self.buffer.capacity().clamp(256, CHUNK), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.buffer.truncate(kept + count.as_ref().unwrap_or(&0));
        self.ended = self.buffer.len() == kept;
        self.transcode(kept);
        count.map(|_| true).map_err(|error| {
            ParseError::new(self.number + 1, 1, case, Cause::Unreadable(error.to_string()))
        })
    }

    /// Turns `buffer[from..]` into UTF-8.
    fn transcode(&mut self, from: usize) {
        let Some(decoder) = &mut self.decoder else { return };
        let raw = self.buffer.split_off(from);
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(&raw, &mut text, self.ended);
        self.buffer.extend(text.bytes());
    }
}

/// A line that is not UTF-8 is GBK, unless all it has is Western no-break spaces and ellipses.
fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map(Cow::from).unwrap_or_else(|_| {
        let western = line.iter().all(|byte| byte.is_ascii() || b"\xA0\x85".contains(byte));
        if western {
            WINDOWS_1252.decode_without_bom_handling(line).0
        } else {
            text::decode_line(line)
        }
    })
}

/// The text of a whole small file, such as a list of answers.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    if Encoding::for_bom(bytes).is_some() { text::decode(bytes) } else { decode_line(bytes) }
}
