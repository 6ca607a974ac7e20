//! What must hold between the writer and the two readers.

use crate::maze::Maze;
use crate::maze::text::{self, ParseError, Validator};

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
pub(super) const PLANTED: [(&str, Codec); 6] = [
    (
        "writer-drops-tens",
        Codec {
            write: |cases| {
                (SHIPPED.write)(
                    &cases
                        .iter()
                        .filter_map(|m| m.with_time((m.time() % 10).max(1)))
                        .collect::<Vec<_>>(),
                )
            },
            ..SHIPPED
        },
    ),
    (
        "writer-no-terminator",
        Codec { write: |cases| cases.iter().map(Maze::to_string).collect(), ..SHIPPED },
    ),
    (
        "reader-loses-last-cell",
        Codec {
            lenient: |bytes| {
                Ok((SHIPPED.lenient)(bytes)?
                    .iter()
                    .map(|m| m.with_open(m.open() & !(1 << 45)))
                    .collect())
            },
            ..SHIPPED
        },
    ),
    (
        "reader-opens-lower-x",
        Codec { lenient: |bytes| (SHIPPED.lenient)(&replaced(bytes, b'x', b".")), ..SHIPPED },
    ),
    (
        "strict-takes-crlf",
        Codec { strict: |bytes| (SHIPPED.strict)(&replaced(bytes, b'\r', b"")), ..SHIPPED },
    ),
    (
        "strict-takes-tabs",
        Codec { strict: |bytes| (SHIPPED.strict)(&replaced(bytes, b'\t', b" ")), ..SHIPPED },
    ),
];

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

fn same(what: &str, read: Result<Vec<Maze>, ParseError>, cases: &[Maze]) -> Result<(), String> {
    match read {
        Ok(read) if read == cases => Ok(()),
        Ok(read) => Err(format!("{what} read other mazes:\n{}", text::judge_input(&read))),
        Err(error) => Err(format!("{what} refused it: {error}")),
    }
}

impl Codec {
    /// Both readers give back the mazes written, and so the same text.
    pub fn roundtrip(&self, cases: &[Maze]) -> Result<(), String> {
        let text = (self.write)(cases);
        same("the strict reader", (self.strict)(text.as_bytes()), cases)?;
        same("the forgiving reader", (self.lenient)(text.as_bytes()), cases)
    }

    /// The forgiving reader sees through each disguise, and the strict one refuses it.
    pub fn disguises(&self, cases: &[Maze]) -> Result<(), String> {
        let text = (self.write)(cases);
        DISGUISES.iter().map(|disguise| disguise(&text)).try_for_each(|bytes| {
            same("the forgiving reader, given an untidy copy,", (self.lenient)(&bytes), cases)?;
            self.strict_is_exact(&bytes)
        })
    }

    /// What the strict reader accepts is what the writer writes, and the other reader agrees.
    fn strict_is_exact(&self, bytes: &[u8]) -> Result<(), String> {
        match (self.strict)(bytes) {
            Err(_) => Ok(()),
            Ok(cases) if (self.write)(&cases).as_bytes() == bytes => {
                same("the forgiving reader", (self.lenient)(bytes), &cases)
            }
            Ok(_) => Err(format!("the strict reader accepted \"{}\"", bytes.escape_ascii())),
        }
    }

    /// Any bytes: the readers agree, and whatever is read is stable once written.
    pub fn parse(&self, bytes: &[u8]) -> Result<(), String> {
        self.strict_is_exact(bytes)?;
        (self.lenient)(bytes).map_or(Ok(()), |cases| self.roundtrip(&cases))
    }
}
