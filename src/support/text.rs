//! Decodes other people's text, and makes it harmless to show.
//!
//! File names, compiler output and what a program prints can hold characters that a terminal acts
//! on or that XML refuses. The `harmless` functions replace or escape them.

use std::borrow::Cow;

pub use encoding_rs::Encoding;
use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a whole file, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The text of a line or a name, which has no byte order mark: UTF-8, or else GBK, which Chinese
/// Windows uses. Bytes that are neither become replacement characters.
pub fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => GBK.decode_without_bom_handling(bytes).0,
    }
}

/// The encoding that a file's byte order mark names. Without a mark, it is the first of UTF-8, GBK
/// and Windows-1252 in which the bytes are valid. Any bytes are valid in the last.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    for encoding in [UTF_8, GBK] {
        if encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some() {
            return encoding;
        }
    }
    WINDOWS_1252
}

/// The bytes of `text` in `encoding`. No byte order mark is added.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

use textwrap::core::display_width;

/// Whether the character moves the cursor, starts an escape sequence or reorders what follows.
pub fn is_control(c: char) -> bool {
    let reorders = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let separates = matches!(c, '\u{2028}' | '\u{2029}');
    let is_no_character = matches!(c, '\u{FFFE}' | '\u{FFFF}');
    c.is_control() || reorders || separates || is_no_character
}

/// For text of several lines. Line feeds and tabs stay, and CRLF becomes LF.
pub fn harmless(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|c| is_control(c) && c != '\n' && c != '\t', "\u{FFFD}")
}

/// For a name, which must not be able to start a line of its own.
pub fn harmless_line(text: &str) -> String {
    text.replace(is_control, "\u{FFFD}")
}

/// JSON with the same meaning, in which the control characters that it allows raw are escaped too.
pub fn harmless_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_control(c) && c != '\n' {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Shortens a line to at most `width` columns, and marks the cut with dots.
pub fn clip(line: &str, width: usize) -> String {
    const ELLIPSIS: &str = "...";
    if display_width(line) <= width {
        return line.into();
    }
    let mut clipped = String::new();
    for c in line.chars() {
        clipped.push(c);
        if display_width(&clipped) + ELLIPSIS.len() > width {
            clipped.pop();
            break;
        }
    }
    clipped + ELLIPSIS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_back_from_each_encoding() {
        for (encoding, mark, text) in [
            (UTF_8, "", "迷宫"),
            (UTF_8, "\u{feff}", "迷宫"),
            (UTF_16LE, "\u{feff}", "迷宫"),
            (UTF_16BE, "\u{feff}", "迷宫"),
            (GBK, "", "迷宫"),
            (WINDOWS_1252, "", "é!"),
        ] {
            let bytes = encode(&format!("{mark}{text}"), encoding);
            assert_eq!((encoding_of(&bytes), &*decode(&bytes)), (encoding, text));
        }
        assert_eq!(decode_line(b"\xc3\xd4\xff"), "迷\u{fffd}");
    }

    #[test]
    fn every_way_to_steer_a_terminal_is_replaced() {
        let text = "a\x1b[2J\u{9b}\x07\r\u{202e}\x7f迷\tb\r\nc";
        assert_eq!(harmless(text), "a�[2J�����迷\tb\nc");
        assert_eq!(harmless_line(text), "a�[2J�����迷�b��c");
    }

    #[test]
    fn json_keeps_its_meaning() {
        let text = "\x1b\u{9b}\x7f\u{202e}迷\n";
        let json = harmless_json(&serde_json::to_string(text).unwrap());
        assert!(!json.contains(is_control));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }
}
