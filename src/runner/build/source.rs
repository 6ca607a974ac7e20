//! Decodes a source, and tells its code from its comments.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tempter_support::text;

use super::BuildNote;

/// What a Mac's text fields, Word and slides put between lines. One here and there is no line end.
const SOFT_BREAKS: [char; 3] = ['\u{2028}', '\u{2029}', '\x0b'];
const LINES_FOR_EACH_SOFT_BREAK: usize = 10;

/// A source may be in UTF-16 even if it has no byte order mark.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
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

pub fn plain_text(bytes: &[u8]) -> String {
    clean(bytes).0
}

/// Returns the source as plain UTF-8, and a note for each repair. Line numbers are kept.
pub fn clean(bytes: &[u8]) -> (String, Vec<BuildNote>) {
    let (encoding, mut notes) = (encoding_of(bytes), Vec::new());
    if encoding != UTF_8 {
        notes.push(BuildNote::Decoded(encoding.name()));
    } else if Encoding::for_bom(bytes).is_some() {
        notes.push(BuildNote::ByteOrderMark);
    }

    let text = encoding.decode(bytes).0;
    let plain = text
        .replace(['\u{a0}', '\u{2002}', '\u{2003}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{200b}', '\u{feff}'], "");
    if plain != text {
        notes.push(BuildNote::UnusualSpaces);
    }
    let plain = plain.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
    if plain.matches(SOFT_BREAKS).count() * LINES_FOR_EACH_SOFT_BREAK > plain.matches('\n').count()
    {
        notes.push(BuildNote::SoftBreaks);
        return (plain.replace(SOFT_BREAKS, "\n"), notes);
    }
    (plain, notes)
}

/// Blanks a Python encoding declaration, which would be false of the UTF-8 copy.
pub fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

/// The words and punctuation of C, C++ or Java code, each with its offset. Comments and literals
/// are left out.
pub fn tokens(text: &str) -> Vec<(usize, &str)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = if rest.starts_with("//") {
            rest.find('\n')
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map(|end| end + 4)
        } else if first == '"' || first == '\'' {
            literal_length(rest, first)
        } else if first.is_whitespace() {
            Some(first.len_utf8())
        } else {
            let word = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            tokens.push((at, &rest[..length]));
            Some(length)
        };
        at += length.unwrap_or(rest.len());
    }
    tokens
}

/// A literal that is not closed ends with its line.
fn literal_length(rest: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    rest.char_indices().skip(1).find_map(|(at, c)| {
        let ends = !escaped && (c == quote || c == '\n');
        escaped = !escaped && c == '\\';
        ends.then_some(at + 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text_and_one_note() {
        let text = "int a; // 迷宫\n";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, note) in [
            (encoding_rs::GBK.encode(text).0.into_owned(), "GBK"),
            (utf16, "UTF-16LE"),
            (text.encode_utf16().flat_map(u16::to_be_bytes).collect(), "UTF-16BE"),
            (format!("\u{feff}{text}").into_bytes(), "byte order mark"),
            (text.replace(' ', "\u{a0}").into_bytes(), "No-break"),
            (text.replace('\n', "\u{2028}").into_bytes(), "line breaks"),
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

    #[test]
    fn only_a_real_coding_line_is_blanked() {
        let text = "# -*- coding: gbk -*-\ncoding=1\n# coding: gbk\n";
        assert_eq!(without_coding_line(text), "\ncoding=1\n# coding: gbk\n");
    }

    #[test]
    fn comments_and_literals_hold_no_tokens() {
        let found = tokens("a/* b */(\"c\\\"d\", '\"') // e\n迷宫；/* open");
        let words: Vec<&str> = found.iter().map(|token| token.1).collect();
        assert_eq!(words, ["a", "(", ",", ")", "迷宫", "；"]);
    }
}
