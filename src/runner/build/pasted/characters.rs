//! The characters that a Chinese keyboard, a word processor, a PDF or Markdown puts for ASCII.
//!
//! The insides of literals stay as they are: what a program prints is its own doing.

use super::Language;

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
    // What ends the comment or the Python string that an earlier line began.
    let mut open: Option<&str> = None;
    for line in lines {
        let (mut code, mut rest) = (String::new(), line.as_str());
        while !rest.is_empty() {
            let length = match open {
                Some(closing) => {
                    let end = rest.find(closing).map(|at| at + closing.len());
                    open = open.filter(|_| end.is_none());
                    code += &rest[..end.unwrap_or(rest.len())];
                    end.unwrap_or(rest.len())
                }
                None => add_next(&mut code, rest, language, &mut open),
            };
            rest = &rest[length..];
        }
        *line = code;
    }
}

/// Adds the next piece of `rest` to `code`, and gives its length in `rest`.
fn add_next(code: &mut String, rest: &str, language: Language, open: &mut Option<&str>) -> usize {
    let (line_comment, long_ones): (&str, &[(&str, &str)]) = match language {
        Language::Python => ("#", &[("\"\"\"", "\"\"\""), ("'''", "'''")]),
        _ => ("//", &[("/*", "*/")]),
    };
    if let Some((opening, closing)) = long_ones.iter().find(|(it, _)| rest.starts_with(it)) {
        *code += opening;
        *open = Some(closing);
        return opening.len();
    }
    let mut chars = rest.chars();
    let (first, second) = (chars.next().expect("something is left"), chars.next());
    let after = &rest[first.len_utf8()..];
    if first == '\\' && second.is_some_and(|c| ESCAPED.contains(c)) {
        return first.len_utf8();
    }
    if matches!(first, '–' | '—') {
        *code += dash(code, after);
        return first.len_utf8();
    }
    let ascii = in_ascii(first);
    *code += &ascii;
    if code.ends_with(line_comment) {
        *code += after;
        return rest.len();
    }
    let is_lifetime = language == Language::Rust && first == '\'';
    if ascii == "\"" || ascii == "'" && !is_lifetime {
        return first.len_utf8() + add_literal(code, after, first);
    }
    first.len_utf8()
}

/// Blogs make one dash of `--`, and of a `-` between spaces.
fn dash(before: &str, after: &str) -> &'static str {
    let is_operand = |c: char| c.is_alphanumeric() || c == '_';
    let has_left = before.trim_end().ends_with(|c| is_operand(c) || c == ')' || c == ']');
    let has_right = after.trim_start().starts_with(|c| is_operand(c) || c == '(');
    let is_negative_number = after.starts_with(|c: char| c.is_ascii_digit());
    if has_left && has_right || is_negative_number { "-" } else { "--" }
}

/// Adds the rest of a literal, and gives its length. A curly quote ends one that began straight only
/// if no straight one does. Keyboards type no full-width quote, so what is in one was widened too.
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
    for line in lines.iter_mut().filter(|_| language == Language::Java) {
        let start = ["//", "/*", "* "].iter().filter_map(|mark| line.find(mark)).min();
        let comment = line.split_off(start.unwrap_or(line.len()));
        let has_path = comment.contains(":\\");
        *line += &if has_path { comment.replace("\\u", "/u") } else { comment };
    }
}
