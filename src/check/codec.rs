//! What must hold between the writer and the two readers.

use crate::maze::text::{self, ParseError, Validator};
use crate::maze::{MAX_SIDE, MIN_TIME, Maze, grid};

type Read = fn(&[u8]) -> Result<Vec<Maze>, ParseError>;

/// The three functions under test, so that a faulty one can be planted among them.
#[derive(Clone, Copy)]
pub(super) struct Codec {
    write: fn(&[Maze]) -> String,
    strict: Read,
    lenient: Read,
}

pub(super) const SHIPPED: Codec = Codec {
    write: text::judge_input,
    strict: |bytes| Validator::new(bytes).collect(),
    lenient: |bytes| text::parse_cases(bytes),
};

/// Mistakes in a reader or the writer, to show that the properties below catch them.
#[derive(Clone, Copy, Debug, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum CodecFault {
    WriterDropsTens,
    WriterNoTerminator,
    ReaderLosesLastCell,
    ReaderOpensLowerX,
    StrictTakesCrlf,
    StrictTakesTabs,
}

impl CodecFault {
    pub fn codec(self) -> Codec {
        let mut codec = SHIPPED;
        match self {
            Self::WriterDropsTens => codec.write = write_without_tens,
            Self::WriterNoTerminator => {
                codec.write = |cases| cases.iter().map(Maze::to_string).collect();
            }
            Self::ReaderLosesLastCell => codec.lenient = read_without_last_cell,
            Self::ReaderOpensLowerX => {
                codec.lenient = |bytes| (SHIPPED.lenient)(&replaced(bytes, b'x', b"."));
            }
            Self::StrictTakesCrlf => {
                codec.strict = |bytes| (SHIPPED.strict)(&replaced(bytes, b'\r', b""));
            }
            Self::StrictTakesTabs => {
                codec.strict = |bytes| (SHIPPED.strict)(&replaced(bytes, b'\t', b" "));
            }
        }
        codec
    }
}

fn write_without_tens(cases: &[Maze]) -> String {
    let without_tens = |maze: &Maze| maze.with_time((maze.time() % 10).max(MIN_TIME));
    text::judge_input(&cases.iter().filter_map(without_tens).collect::<Vec<_>>())
}

fn read_without_last_cell(bytes: &[u8]) -> Result<Vec<Maze>, ParseError> {
    let last = grid::bit(grid::cell(MAX_SIDE - 1, MAX_SIDE - 1));
    Ok(text::parse_cases(bytes)?.iter().map(|maze| maze.with_open(maze.open() & !last)).collect())
}

fn replaced(bytes: &[u8], old: u8, new: &[u8]) -> Vec<u8> {
    bytes.split(|&byte| byte == old).collect::<Vec<_>>().join(new)
}

/// The same input as people might have it.
const DISGUISES: [fn(&str) -> Vec<u8>; 8] = [
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").to_lowercase().into(),
    |text| text.replace('\n', " ").into(),
    |text| text.replace(' ', "\t").into(),
    |text| text.replace('.', " . ").replace('\n', "\u{A0}\n\n").into(),
    |text| format!("Sample Input\n```\n{text}```\n").into(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| {
        let wide = |c: char| {
            char::from_u32(u32::from(c) + 0xFEE0).filter(|_| c.is_ascii_graphic()).unwrap_or(c)
        };
        text.chars().map(wide).collect::<String>().into()
    },
];

/// A property that does not hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CodecError {
    ReadOtherMazes(Reading, Vec<Maze>),
    Refused(Reading, ParseError),
    StrictAccepted(Vec<u8>),
}

/// Who read what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading {
    Strict,
    Forgiving,
    ForgivingOnUntidyCopy,
}

impl Codec {
    fn reads_back(&self, reading: Reading, bytes: &[u8], cases: &[Maze]) -> Result<(), CodecError> {
        let read = if reading == Reading::Strict { self.strict } else { self.lenient };
        match read(bytes) {
            Ok(read) if read == cases => Ok(()),
            Ok(read) => Err(CodecError::ReadOtherMazes(reading, read)),
            Err(error) => Err(CodecError::Refused(reading, error)),
        }
    }

    /// Both readers give back the mazes written, and so the same text.
    pub(super) fn roundtrip(&self, cases: &[Maze]) -> Result<(), CodecError> {
        let text = (self.write)(cases);
        self.reads_back(Reading::Strict, text.as_bytes(), cases)?;
        self.reads_back(Reading::Forgiving, text.as_bytes(), cases)
    }

    /// The forgiving reader sees through a disguise, and the strict one refuses it. Any number
    /// names one.
    pub(super) fn disguised(&self, cases: &[Maze], number: usize) -> Result<(), CodecError> {
        let bytes = DISGUISES[number % DISGUISES.len()](&(self.write)(cases));
        self.reads_back(Reading::ForgivingOnUntidyCopy, &bytes, cases)?;
        self.strict_is_exact(&bytes)
    }

    /// What the strict reader accepts is what the writer writes, and the other reader agrees.
    fn strict_is_exact(&self, bytes: &[u8]) -> Result<(), CodecError> {
        let Ok(cases) = (self.strict)(bytes) else { return Ok(()) };
        if (self.write)(&cases).as_bytes() != bytes {
            return Err(CodecError::StrictAccepted(bytes.into()));
        }
        self.reads_back(Reading::Forgiving, bytes, &cases)
    }

    /// Any bytes: the readers agree, and whatever is read is stable once written.
    pub(super) fn parse(&self, bytes: &[u8]) -> Result<(), CodecError> {
        self.strict_is_exact(bytes)?;
        (self.lenient)(bytes).map_or(Ok(()), |cases| self.roundtrip(&cases))
    }
}
