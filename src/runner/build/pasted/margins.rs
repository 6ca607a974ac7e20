//! Removes what was put before each line: numbers, the marks of a quotation, and indentation.

use encoding_rs::GBK;

use super::lines::is_blank;
use crate::build::language::Language;

/// What stands before most lines at Python's prompt, in mail and chat, and in a diff.
const QUOTE_MARKS: [&[&str]; 3] = [&[">>>", "..."], &[">"], &["+"]];

/// What may follow a line's number.
const AFTER_A_NUMBER: [char; 8] = ['.', ':', '|', '│', ')', '、', '．', '：'];

/// The lines of an array's initializer may begin with 0, 1 and so on, so fewer numbers prove
/// nothing.
const FEWEST_NUMBERS: usize = 5;

/// At least one line in this many must be numbered. A number may stand on a line of its own.
const LINES_FOR_EACH_NUMBER: usize = 3;

fn non_blank(lines: &[String]) -> impl Iterator<Item = &String> {
    lines.iter().filter(|line| !is_blank(line))
}

pub(super) fn remove_quote_marks(lines: &mut [String], _: Language) {
    for marks in QUOTE_MARKS {
        let without_mark = |line: &str| {
            let rest = marks.iter().find_map(|mark| line.strip_prefix(mark))?;
            // A diff puts no space after its mark.
            if marks == ["+"] {
                return Some(rest.to_owned());
            }
            Some(rest.strip_prefix(' ').unwrap_or(rest).to_owned())
        };
        let marked = lines.iter().filter(|line| without_mark(line).is_some()).count();
        if marked * 2 > non_blank(lines).count() {
            for line in lines.iter_mut() {
                *line = without_mark(line).unwrap_or_else(|| line.clone());
            }
        }
    }
}

/// A spreadsheet quotes each line that has a comma, a tab or a quote, and doubles the quotes in it.
pub(super) fn remove_cell_quotes(lines: &mut [String], _: Language) {
    let unquoted = |line: &str| {
        let inside = line.strip_prefix('"')?.strip_suffix('"')?;
        let is_a_cell = !inside.replace("\"\"", "").contains('"') && !inside.starts_with("\"\"");
        is_a_cell.then(|| inside.replace("\"\"", "\""))
    };
    let with_comma: Vec<&String> = lines.iter().filter(|line| line.contains(',')).collect();
    if with_comma.len() > 1 && with_comma.iter().all(|line| unquoted(line).is_some()) {
        for line in lines {
            *line = unquoted(line).unwrap_or_else(|| line.clone());
        }
    }
}

pub(super) fn remove_line_numbers(lines: &mut [String], language: Language) {
    let first_seen = lines.iter().find_map(|line| {
        line.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
    });
    let chains = [1, 0].into_iter().chain(first_seen).map(|first| numbered_from(lines, first));
    let numbered = chains.max_by_key(Vec::len).unwrap_or_default();
    if numbered.len() < FEWEST_NUMBERS.max(non_blank(lines).count() / LINES_FOR_EACH_NUMBER) {
        return;
    }

    // With the numbers gone, all lines must begin in the same column as before, which matters to
    // Python. So a short number that is padded on its right takes its padding with it.
    let gap_after = |digits: usize| {
        let gaps = numbered.iter().filter(|it| it.digits == digits && !is_blank(&it.code));
        gaps.map(|it| it.code.len() - it.code.trim_start_matches(' ').len()).min()
    };
    let is_padded = gap_after(2).is_some_and(|gap| gap_after(1) == Some(gap + 1));
    for NumberedLine { index, digits, code } in numbered {
        lines[index] = if is_padded { " ".repeat(digits) + &code } else { code };
    }
    if language == Language::Python {
        remove_common_indent(lines, language);
    }
}

struct NumberedLine {
    index: usize,
    digits: usize,
    code: String,
}

/// The lines that begin with the numbers `first`, `first + 1` and so on, in that order.
fn numbered_from(lines: &[String], first: u32) -> Vec<NumberedLine> {
    let mut numbered: Vec<NumberedLine> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let number = (first as usize + numbered.len()).to_string();
        let line = line.trim_start_matches([' ', '\t', '•', '*']);
        let unpadded = if number == "0" { line } else { line.trim_start_matches('0') };
        let Some(rest) = unpadded.strip_prefix(&number) else { continue };
        if rest.starts_with(|c: char| c == ',' || c.is_ascii_digit()) {
            continue;
        }
        let code = rest.trim_start_matches(' ').strip_prefix(AFTER_A_NUMBER).unwrap_or(rest);
        numbered.push(NumberedLine { index, digits: line.len() - rest.len(), code: code.into() });
    }
    numbered
}

/// An editor that saves in GBK turns each no-break space into `?`. One that reads UTF-8 as another
/// encoding turns no-break spaces and the byte order mark into letters.
pub(super) fn remove_misread_spaces(lines: &mut [String], _: Language) {
    if let Some(first) = lines.first_mut().filter(|line| line.starts_with(['锘', 'ï'])) {
        let repaired = first.replace("ï»¿", "").replace("锘?inc", "#inc").replace("锘?/", "//");
        let bytes = GBK.encode(&repaired).0;
        let after_mark = bytes.strip_prefix(b"\xef\xbb\xbf").map(|rest| GBK.decode(rest).0.into());
        *first = after_mark.unwrap_or(repaired.clone());
    }
    for line in lines {
        let spaced = line.replace("Â ", " ").replace('聽', " ");
        let code = spaced.trim_start_matches(['?', ' ']);
        let margin = &spaced[..spaced.len() - code.len()];
        // A single `?` may be the operator, at the start of a continued line.
        let is_lost = margin.matches('?').count() > 1 || code.is_empty();
        *line = if is_lost { margin.replace('?', " ") + code } else { spaced };
    }
}

pub(super) fn remove_common_indent(lines: &mut [String], language: Language) {
    if language != Language::Python {
        return;
    }
    let Some(first) = non_blank(lines).next() else { return };
    let indent = first[..first.len() - first.trim_start().len()].to_owned();
    if non_blank(lines).all(|line| line.starts_with(&indent)) {
        for line in lines.iter_mut().filter(|line| !is_blank(line)) {
            line.drain(..indent.len());
        }
    }
}
