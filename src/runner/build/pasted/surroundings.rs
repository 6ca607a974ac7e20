//! Removes text that was copied along with the code, such as a title or a copyright notice.

use super::lines::{clear, is_blank, set_text};
use crate::build::language::Language;
use crate::build::scan::{self, Kind};

/// A source begins with one of these.
const OPENINGS: [&str; 19] = [
    "#", "＃", "\\#", "//", "/*", "\"\"\"", "'''", "import ", "package ", "public ", "class ",
    "using ", "typedef ", "const ", "int ", "def ", "while ", "use ", "fn ",
];

const SIGNS_OF_CODE: [char; 15] =
    [';', '{', '}', '(', ')', '=', '[', '#', '/', '"', '\'', '；', '（', '）', '｝'];

/// A line that starts with one of these is code, even if it has none of those signs.
const BARE_KEYWORDS: [&str; 16] = [
    "break", "case", "continue", "default", "do", "elif", "else", "except", "for", "global", "if",
    "import", "pass", "return", "try", "while",
];

/// No declaration has so many words in a row with no sign of code.
const WORDS_OF_A_SENTENCE: usize = 5;

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

fn ends_as_code(line: &str) -> bool {
    line.trim_end().ends_with([';', '{', '}', '；'])
}

/// Of the parts between Markdown's fences, the one with most code is kept.
pub(super) fn keep_fenced_code(lines: &mut [String], _: Language) {
    let code_in = |part: &[String]| {
        part.iter().filter(|line| ends_as_code(line) || line.starts_with([' ', '\t'])).count()
    };
    let mut parts: Vec<&mut [String]> = lines.split_mut(|line| is_fence(line)).collect();
    let best = (0..parts.len()).max_by_key(|&index| code_in(parts[index]));
    for (index, part) in parts.iter_mut().enumerate() {
        if Some(index) != best {
            clear(part);
        }
    }
    for line in lines.iter_mut().filter(|line| is_fence(line)) {
        line.clear();
    }
}

/// Removes the text before and after the code, but nothing that could be the author's own mistake.
pub(super) fn remove_prose(lines: &mut [String], language: Language) {
    let opens = |line: &String| {
        let line = line.trim_start();
        let is_heading = language != Language::Python && line.trim_matches('#').starts_with(' ');
        let is_directive = line.contains("include") || line.contains("define");
        OPENINGS.iter().any(|start| line.starts_with(start)) && (is_directive || !is_heading)
            || line.starts_with("from ") && line.contains(" import ")
    };
    if let Some(first) = lines.iter().position(opens) {
        let is_code = |line: &String| {
            let is_directive = line.contains("clude") || line.starts_with("define ");
            line.is_ascii() && (ends_as_code(line) || line.contains(" = ") || is_directive)
        };
        if !lines[..first].iter().any(is_code) {
            clear(&mut lines[..first]);
        }
    }
    if let Some(end) = end_of_code(lines, language) {
        clear(&mut lines[end..]);
    }
}

/// Whether the line is the header of a chat message, which ends with the time of day.
fn is_a_senders_line(line: &str) -> bool {
    let time = line.trim_end().rsplit(' ').next().unwrap_or_default();
    let is_a_time = time.contains(':') && time.split(':').all(|part| part.parse::<u8>().is_ok());
    is_a_time && !line.contains(['?', '=', '#', '*']) && !line.contains("//")
}

/// Such a line is never removed: the source might compile without it, and mean something else.
fn may_be_code(line: &str) -> bool {
    let first_word = line.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next();
    line.contains(SIGNS_OF_CODE)
        || line.contains(['&', '|', '<', '>', '+', '＃', '／', '＝', '｛'])
        || first_word.is_some_and(|word| BARE_KEYWORDS.contains(&word))
}

/// Removes a page's footer and header, a chat message's header, and the rest of a comment that has
/// been wrapped.
pub(super) fn remove_stray_lines(lines: &mut [String], language: Language) {
    let mut starts_in_comment = vec![false; lines.len()];
    let mut follows_line_comment = vec![false; lines.len() + 1];
    for piece in scan::pieces(&lines.join("\n"), language) {
        // Lines are counted from 1, so `piece.line` is the index of the next line.
        match piece.kind {
            Kind::LineComment => follows_line_comment[piece.line] = true,
            // Python uses long strings as comments.
            Kind::BlockComment | Kind::Literal => {
                starts_in_comment[piece.line..][..piece.text.matches('\n').count()].fill(true)
            }
            Kind::Token | Kind::Space => {}
        }
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let is_chinese = line.chars().any(|c| ('一'..='鿿').contains(&c));
        let is_wrapped_comment = follows_line_comment[index] && is_sentence(line);
        let is_prose = !may_be_code(line) && (is_chinese || is_wrapped_comment);
        if !starts_in_comment[index] && (is_prose || is_a_senders_line(line)) {
            line.clear();
        }
    }
}

fn is_sentence(line: &str) -> bool {
    line.split_whitespace().count() >= WORDS_OF_A_SENTENCE
        && !line.contains(['*', ':'])
        && !line.ends_with(',')
}

/// If the second half of the text repeats the first, apart from spacing, removes it.
pub(super) fn remove_second_paste(lines: &mut [String], _: Language) {
    let text = lines.join("\n");
    let visible: Vec<(usize, char)> =
        text.char_indices().filter(|(_, c)| !c.is_whitespace()).collect();
    let (first, second) = visible.split_at(visible.len() / 2);
    let is_twice = first.iter().map(|it| it.1).eq(second.iter().map(|it| it.1));
    if is_twice && let Some(&(start, _)) = second.first() {
        set_text(lines, &text[..start]);
    }
}

/// The index of the first line of whatever follows the code.
fn end_of_code(lines: &[String], language: Language) -> Option<usize> {
    if language == Language::Python {
        let is_prose = |line: &String| {
            let is_a_label = line.starts_with(char::is_uppercase) && !line.contains(SIGNS_OF_CODE);
            is_blank(line) || is_a_label || line.starts_with(|c: char| !c.is_ascii())
        };
        return Some(lines.iter().rposition(|line| !is_prose(line))? + 1);
    }
    let text = lines.join("\n");
    let (mut depth, mut end) = (0, None);
    for (at, word) in scan::tokens_in(&text, language) {
        match word {
            "{" | "｛" => depth += 1,
            "}" | "｝" => depth -= 1,
            _ => continue,
        }
        end = (depth == 0).then_some(at);
    }
    let (code, rest) = text.split_at(end?);
    let rest = rest.split_once('\n')?.1;
    let is_prose = !scan::tokens_in(rest, language).is_empty()
        && !rest
            .lines()
            .any(|line| line.is_ascii() && (ends_as_code(line) || line.starts_with('#')));
    is_prose.then(|| code.matches('\n').count() + 1)
}
