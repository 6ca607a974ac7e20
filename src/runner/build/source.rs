//! Turns the bytes of a source into plain text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tempter_support::text;

use super::findings::BuildNote;

/// A source may be in UTF-16 even if it has no byte order mark.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match unmarked_utf16(bytes) {
        Some(encoding) if Encoding::for_bom(bytes).is_none() => encoding,
        _ => text::encoding_of(bytes),
    }
}

/// Code is mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        zeros > bytes.len() / 4
    };
    match (is_mostly_zero(0), is_mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// The source as plain UTF-8, with LF for each line end.
pub fn plain_text(bytes: &[u8]) -> String {
    clean(bytes).0
}

/// Returns the source as plain UTF-8, and a note if it was not. Nothing is mended here.
pub(super) fn clean(bytes: &[u8]) -> (String, Vec<BuildNote>) {
    let (encoding, mut notes) = (encoding_of(bytes), Vec::new());
    if encoding != UTF_8 {
        notes.push(BuildNote::Decoded(encoding.name()));
    } else if Encoding::for_bom(bytes).is_some() {
        notes.push(BuildNote::ByteOrderMark);
    }
    let text = encoding.decode(bytes).0;
    (text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"), notes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text_and_one_note() {
        let text = "int a; // 作业\n";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, note) in [
            (encoding_rs::GBK.encode(text).0.into_owned(), "GBK"),
            (utf16, "UTF-16LE"),
            (text.encode_utf16().flat_map(u16::to_be_bytes).collect(), "UTF-16BE"),
            (format!("\u{feff}{text}").into_bytes(), "byte order mark"),
        ] {
            let (cleaned, notes) = clean(&bytes);
            assert_eq!(cleaned, text);
            assert!(notes.len() == 1 && notes[0].to_string().contains(note), "{notes:?}");
        }
    }

    #[test]
    fn line_ends_are_repaired_without_a_note() {
        assert_eq!(clean(b"a\r\nb\rc\n\x1a"), ("a\nb\nc\n".into(), Vec::new()));
    }
}
