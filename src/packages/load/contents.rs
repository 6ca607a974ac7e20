//! Tells what a file holds from its first bytes.

use tempter_support::text::decode;

use super::names::{Name, Role};
use crate::CaseName;

/// So many bytes are enough to tell what a file is, and few enough to read from every file.
pub(super) const HEAD: usize = 8 << 10;

/// What the loader is told about the inputs and answers of the problem.
#[derive(Clone, Copy)]
pub struct Recognizer {
    pub case_name: CaseName,
    /// What a text is, judging by its first few KiB.
    pub kind_of: fn(&[u8]) -> TextKind,
    /// The number of cases in an input, if it is valid.
    pub count_cases: fn(&[u8]) -> Option<usize>,
    /// The number of cases that an answer file answers.
    pub count_answers: fn(&[u8]) -> usize,
    /// An input as an export would write it, if it is valid.
    pub normalize: fn(&[u8]) -> Option<Vec<u8>>,
    /// The input of the statement's sample, which some exports add to the tests.
    pub sample: Option<&'static [u8]>,
    pub is_as_is: bool,
}

impl Recognizer {
    /// For a problem of which nothing is known. Files are told apart by their names alone, and the
    /// large ones are kept on disk.
    pub const AS_IS: Recognizer = Recognizer {
        case_name: CaseName { singular: "output", plural: "inputs", chinese: "数据" },
        kind_of: |_| TextKind::Unknown,
        count_cases: |_| None,
        count_answers: |_| 0,
        normalize: |_| None,
        sample: None,
        is_as_is: true,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// It begins as an input does, whether or not it is valid.
    Input,
    /// An input follows some other text. It may be a pasted input, a statement or a source.
    QuotedInput,
    Answer,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contents {
    Text(TextKind),
    Zip,
    Fps,
    /// RAR, 7z or tar, which cannot be opened.
    OtherArchive,
    Executable,
}

const MAGIC_BYTES: [(&[u8], Contents); 11] = [
    (b"PK\x03\x04", Contents::Zip),
    (b"PK\x05\x06", Contents::Zip),
    (b"Rar!\x1A", Contents::OtherArchive),
    (b"7z\xBC\xAF", Contents::OtherArchive),
    // gzip, bzip2, xz and zstd
    (b"\x1F\x8B", Contents::OtherArchive),
    (b"BZh9", Contents::OtherArchive),
    (b"\xFD7zXZ", Contents::OtherArchive),
    (b"\x28\xB5\x2F\xFD", Contents::OtherArchive),
    // Linux, Windows and macOS
    (b"\x7FELF", Contents::Executable),
    (b"MZ", Contents::Executable),
    (b"\xCF\xFA\xED\xFE", Contents::Executable),
];

/// A tar file has the word `ustar` at this offset.
const TAR_MAGIC_AT: usize = 257;

/// Documents and programs that are stored as zips, but are not archives of tests.
const NOT_ARCHIVES: [&str; 8] = ["docx", "xlsx", "pptx", "odt", "ods", "odp", "jar", "epub"];

impl Contents {
    pub const UNKNOWN: Contents = Contents::Text(TextKind::Unknown);

    pub fn of(bytes: &[u8], recognizer: &Recognizer) -> Contents {
        let head = &bytes[..bytes.len().min(HEAD)];
        if let Some(&(_, contents)) = MAGIC_BYTES.iter().find(|(magic, _)| head.starts_with(magic))
        {
            return contents;
        }
        if head.get(TAR_MAGIC_AT..).is_some_and(|rest| rest.starts_with(b"ustar")) {
            return Contents::OtherArchive;
        }
        let text = decode(head);
        if text.trim_start().starts_with('<') && text.contains("<fps") {
            return Contents::Fps;
        }
        Contents::Text((recognizer.kind_of)(head))
    }

    /// Also looks at the name, so that a document is not opened as a zip, and a damaged zip is
    /// reported as one.
    pub fn of_file(name: Name, bytes: &[u8], recognizer: &Recognizer) -> Contents {
        let contents = Contents::of(bytes, recognizer);
        // A test may begin with any letters, such as those that mark an executable.
        let is_text = contents == Contents::UNKNOWN
            || name.role_by_extension().is_some() && !bytes.iter().take(HEAD).any(|&it| it == 0);
        if recognizer.is_as_is
            && is_text
            && !name.is_build_template()
            && !name.has_extension(&["zip"])
        {
            match name.hinted_role() {
                Some(Role::Input) => return Contents::Text(TextKind::Input),
                Some(Role::Answer) => return Contents::Text(TextKind::Answer),
                None => {}
            }
        }
        match contents {
            Contents::Zip if name.has_extension(&NOT_ARCHIVES) => Contents::UNKNOWN,
            Contents::UNKNOWN if name.has_extension(&["zip", "kpp"]) => Contents::Zip,
            contents => contents,
        }
    }

    /// The file's role, if its contents leave no doubt.
    pub fn role(self) -> Option<Role> {
        match self {
            Contents::Text(TextKind::Input) => Some(Role::Input),
            Contents::Text(TextKind::Answer) => Some(Role::Answer),
            _ => None,
        }
    }
}
