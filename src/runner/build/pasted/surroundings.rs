//! The text that is copied along with code: a title, a toolbar, an explanation, a copyright notice.

use super::super::source::tokens;
use super::{Language, clear, is_blank};

/// A source begins with one of these.
const OPENINGS: [&str; 19] = [
    "#", "＃", "\\#", "//", "/*", "\"\"\"", "'''", "import ", "package ", "public ", "class ",
    "using ", "typedef ", "const ", "int ", "def ", "while ", "use ", "fn ",
];

const SIGNS_OF_CODE: [char; 15] =
    [';', '{', '}', '(', ')', '=', '[', '#', '/', '"', '\'', '；', '（', '）', '｝'];

/// These make a line of code with none of those signs.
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

/// Nothing that could be the author's own mistake in the code is removed.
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

/// It ends with the time of day.
fn is_a_senders_line(line: &str) -> bool {
    let time = line.trim_end().rsplit(' ').next().unwrap_or_default();
    let is_a_time = time.contains(':') && time.split(':').all(|part| part.parse::<u8>().is_ok());
    is_a_time && !line.contains(['?', '=', '#', '*']) && !line.contains("//")
}

/// Without such a line the source might compile, and mean something else.
fn may_be_code(line: &str) -> bool {
    let first_word = line.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next();
    line.contains(SIGNS_OF_CODE)
        || line.contains(['&', '|', '<', '>', '+', '＃', '／', '＝', '｛'])
        || first_word.is_some_and(|word| BARE_KEYWORDS.contains(&word))
}

/// A page's footer and header, a sender's line, and the rest of a comment that has been wrapped.
pub(super) fn remove_stray_lines(lines: &mut [String], language: Language) {
    let (comment, long_ones) = match language {
        Language::Python => ("#", ["\"\"\"", "'''"]),
        _ => ("//", ["/*", "*/"]),
    };
    let (mut is_in_long_comment, mut follows_comment) = (false, false);
    for line in lines {
        if !is_in_long_comment && is_a_senders_line(line) {
            line.clear();
        } else if !is_in_long_comment && !may_be_code(line) {
            let is_chinese = line.chars().any(|c| ('一'..='鿿').contains(&c));
            let is_sentence = line.split_whitespace().count() >= WORDS_OF_A_SENTENCE
                && !line.contains(['*', ':'])
                && !line.ends_with(',');
            if is_chinese || follows_comment && is_sentence {
                line.clear();
            }
        }
        let marks: usize = long_ones.iter().map(|mark| line.matches(mark).count()).sum();
        is_in_long_comment ^= marks % 2 == 1;
        follows_comment = line.contains(comment);
    }
}

pub(super) fn remove_second_paste(lines: &mut [String], _: Language) {
    let text = lines.join("\n");
    let visible: Vec<(usize, char)> =
        text.char_indices().filter(|(_, c)| !c.is_whitespace()).collect();
    let (first, second) = visible.split_at(visible.len() / 2);
    let is_twice = first.iter().map(|it| it.1).eq(second.iter().map(|it| it.1));
    if let Some(&(start, _)) = second.first().filter(|_| is_twice) {
        let mut kept = text[..start].split('\n');
        for line in lines {
            *line = kept.next().unwrap_or_default().into();
        }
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
    for (at, word) in tokens(&text) {
        match word {
            "{" | "｛" => depth += 1,
            "}" | "｝" => depth -= 1,
            _ => continue,
        }
        end = (depth == 0).then_some(at);
    }
    let (code, rest) = text.split_at(end?);
    let rest = rest.split_once('\n')?.1;
    let is_prose = !tokens(rest).is_empty()
        && !rest
            .lines()
            .any(|line| line.is_ascii() && (ends_as_code(line) || line.starts_with('#')));
    is_prose.then(|| code.matches('\n').count() + 1)
}
