//! The one place where other people's text is made harmless.
//!
//! File names, compiler output and what a program prints can hold characters that a terminal acts
//! on or that XML refuses. Each becomes the replacement character.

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

#[cfg(test)]
mod tests {
    use super::*;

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
