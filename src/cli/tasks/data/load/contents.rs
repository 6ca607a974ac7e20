//! What a file is, going by its first bytes.

use tempter_core::maze::text::{Cause, Reader, Word, answer_words, decoded};

/// Enough to tell what a file is, and little enough to read from every file of a large folder.
pub(super) const HEAD: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contents {
    /// It opens with a maze, valid or not.
    Mazes,
    /// A maze after some other text: a pasted input, or else a statement or a source.
    TitledMazes,
    /// Mostly YES and NO.
    Answers,
    Zip,
    Fps,
    /// RAR, 7z or tar, which cannot be opened.
    OtherArchive,
    Executable,
    Unknown,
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

/// Where a tar file says `ustar`.
const TAR_MAGIC_AT: usize = 257;

impl Contents {
    pub fn of(bytes: &[u8]) -> Contents {
        let head = &bytes[..bytes.len().min(HEAD)];
        if let Some(&(_, contents)) = MAGIC_BYTES.iter().find(|(magic, _)| head.starts_with(magic))
        {
            return contents;
        }
        if head.get(TAR_MAGIC_AT..).is_some_and(|rest| rest.starts_with(b"ustar")) {
            return Contents::OtherArchive;
        }
        let text = decoded(head);
        if text.trim_start().starts_with('<') && text.contains("<fps") {
            return Contents::Fps;
        }
        let mut titles = 0;
        let first_case = Reader::new(head, |warning| {
            titles += usize::from(*warning.kind == Cause::SkippedTitle)
        })
        .next();
        match first_case {
            Some(Ok(_)) | None if titles == 0 => Contents::Mazes,
            Some(Ok(_)) => Contents::TitledMazes,
            _ if opens_like_a_maze(&text) => Contents::Mazes,
            _ if is_mostly_answers(&text) => Contents::Answers,
            _ => Contents::Unknown,
        }
    }
}

/// A number or a row first, and a row with a start or a door somewhere.
fn opens_like_a_maze(text: &str) -> bool {
    let is_row = |word: &str| word.len() > 1 && word.chars().all(|c| "SDX.#".contains(c));
    let first = text.split_whitespace().next().unwrap_or_default();
    let has_an_end = text.split_whitespace().any(|word| is_row(word) && word.contains(['S', 'D']));
    (first.parse::<u64>().is_ok() || is_row(first)) && has_an_end
}

fn is_mostly_answers(text: &str) -> bool {
    let (mut answers, mut others) = (0, 0);
    for word in answer_words(text) {
        match Word::read(word.as_bytes()) {
            Word::Answer(_) | Word::Miscased(_) => answers += 1,
            Word::Other => others += 1,
        }
    }
    answers > others
}
