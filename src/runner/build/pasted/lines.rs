//! Small tools for the lines of a source, which the repairs share.

use crate::build::language::Language;
use crate::build::scan;

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Empties the lines. Blank ones are left alone, so that they do not count as repaired.
pub(super) fn clear(lines: &mut [String]) {
    for line in lines.iter_mut().filter(|line| !is_blank(line)) {
        line.clear();
    }
}

/// Puts the lines of `text` in place of `lines`. Any that are left over become empty.
pub(super) fn set_text(lines: &mut [String], text: &str) {
    let mut new_lines = text.split('\n');
    for line in lines {
        *line = new_lines.next().unwrap_or_default().into();
    }
}

/// Each line with spaces in place of its comments and literals.
pub(super) fn code_lines(lines: &[String], language: Language) -> Vec<String> {
    scan::code_only(&lines.join("\n"), language).split('\n').map(String::from).collect()
}
