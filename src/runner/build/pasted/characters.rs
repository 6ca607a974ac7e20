//! Puts ASCII back where a Chinese keyboard, a word processor, a PDF or Markdown replaced it.
//!
//! The insides of literals stay as they are, since a change there would change what the program
//! prints.

use super::lines::set_text;
use crate::build::language::Language;
use crate::build::scan;

/// The full-width forms of `!` to `~` are in the same order.
const FULL_WIDTH: std::ops::RangeInclusive<char> = '！'..='～';

/// Markdown puts a backslash before these.
const ESCAPED: &str = "_*#[]<>&{}()+-=|!.~";

/// What a character stands for in code.
fn plain(c: char) -> Option<&'static str> {
    Some(match c {
        '“' | '”' | '„' | '″' | '〝' | '〞' => "\"",
        '‘' | '’' | '′' | '´' => "'",
        '【' | '〔' => "[",
        '】' | '〕' => "]",
        '《' | '〈' | '‹' => "<",
        '》' | '〉' | '›' => ">",
        '。' => ".",
        '\u{37e}' => ";",
        '‐' | '‑' | '−' => "-",
        '×' | '∗' => "*",
        '÷' | '∕' => "/",
        '∣' | '丨' => "|",
        '≤' | '⩽' => "<=",
        '≥' | '⩾' => ">=",
        '≠' => "!=",
        '→' => "->",
        '…' => "...",
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            ""
        }
        '\u{fe0f}' | '\u{fffc}' | '•' | '●' | '▪' | '◦' | '\u{f0b7}' => "",
        _ if c.is_whitespace() && !c.is_ascii() => " ",
        _ => return None,
    })
}

fn in_ascii(c: char) -> String {
    if FULL_WIDTH.contains(&c) {
        return char::from(b'!' + (c as u32 - *FULL_WIDTH.start() as u32) as u8).into();
    }
    plain(c).map_or_else(|| c.into(), String::from)
}

pub(super) fn make_plain(lines: &mut [String], language: Language) {
    let text = lines.join("\n");
    let (mut repaired, mut rest) = (String::new(), text.as_str());
    while !rest.is_empty() {
        rest = &rest[add_next(&mut repaired, rest, language)..];
    }
    set_text(lines, &repaired);
}

/// Adds the next comment, literal or character of `rest` to `repaired`. Returns its length in
/// `rest`.
fn add_next(repaired: &mut String, rest: &str, language: Language) -> usize {
    if let Some((_, length)) = scan::comment_or_long_literal(rest, language) {
        *repaired += &rest[..length];
        return length;
    }
    let first = rest.chars().next().expect("something is left");
    let after = &rest[first.len_utf8()..];
    let rest_of_line = || after.split('\n').next().unwrap_or_default();
    if first == '\\' && after.starts_with(|c| ESCAPED.contains(c)) {
        return first.len_utf8();
    }
    if matches!(first, '–' | '—') {
        *repaired += dash(repaired.rsplit('\n').next().unwrap_or_default(), rest_of_line());
        return first.len_utf8();
    }
    let ascii = in_ascii(first);
    *repaired += &ascii;

    // The scanner cannot see a comment or a literal whose opening characters were damaged.
    if repaired.ends_with(scan::line_comment_start(language)) {
        *repaired += rest_of_line();
        return first.len_utf8() + rest_of_line().len();
    }
    let may_be_lifetime = language == Language::Rust && first == '\'';
    if ascii == "\"" || ascii == "'" && !may_be_lifetime {
        return first.len_utf8() + add_literal(repaired, rest_of_line(), first);
    }
    first.len_utf8()
}

/// What a long dash stands for. Blogs turn both `--` and a `-` between spaces into one.
fn dash(before: &str, after: &str) -> &'static str {
    let is_operand = |c: char| c.is_alphanumeric() || c == '_';
    let has_left = before.trim_end().ends_with(|c| is_operand(c) || c == ')' || c == ']');
    let has_right = after.trim_start().starts_with(|c| is_operand(c) || c == '(');
    let is_negative_number = after.starts_with(|c: char| c.is_ascii_digit());
    if has_left && has_right || is_negative_number { "-" } else { "--" }
}

/// Adds the rest of a literal, with a straight closing quote, and returns its length in `rest`.
///
/// If the opening quote is straight, a curly quote closes it only if no straight one follows. If it
/// is full-width, which no keyboard types, the whole text was converted, and the inside is restored
/// too.
fn add_literal(code: &mut String, rest: &str, opening: char) -> usize {
    let quote = &*in_ascii(opening);
    let may_end_curly = !opening.is_ascii() || !rest.contains(quote);
    let mut is_escaped = false;
    for (at, c) in rest.char_indices() {
        if !is_escaped && (c.is_ascii() || may_end_curly) && in_ascii(c) == quote {
            *code += quote;
            return at + c.len_utf8();
        }
        if FULL_WIDTH.contains(&opening) {
            *code += &in_ascii(c);
        } else {
            code.push(c);
        }
        is_escaped = !is_escaped && c == '\\';
    }
    rest.len()
}

/// Java takes the `\u` of `D:\users` for an escape, even in a comment.
pub(super) fn remove_false_escapes(lines: &mut [String], language: Language) {
    if language != Language::Java {
        return;
    }
    let mut repaired = String::new();
    for piece in scan::pieces(&lines.join("\n"), language) {
        if piece.is_comment() && piece.text.contains(":\\") {
            repaired += &piece.text.replace("\\u", "/u");
        } else {
            repaired += piece.text;
        }
    }
    set_text(lines, &repaired);
}
