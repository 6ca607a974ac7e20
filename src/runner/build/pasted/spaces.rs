//! Puts plain spaces and line ends back where a web page or a word processor has used its own.

use crate::build::findings::BuildNote;
use crate::build::language::Language;
use crate::build::scan::{self, Kind};

const WIDE_OR_NO_BREAK: [char; 5] = ['\u{a0}', '\u{2002}', '\u{2003}', '\u{202f}', '\u{3000}'];
const ZERO_WIDTH: [char; 2] = ['\u{200b}', '\u{feff}'];

/// The line breaks of Word, slides and macOS text fields. They are taken for line ends only if
/// there is more than one for each [`LINES_FOR_EACH_SOFT_BREAK`] ordinary lines.
const SOFT_BREAKS: [char; 3] = ['\u{2028}', '\u{2029}', '\x0b'];
const LINES_FOR_EACH_SOFT_BREAK: usize = 10;

pub(in crate::build) fn has_unusual_space(text: &str) -> bool {
    text.contains(WIDE_OR_NO_BREAK) || text.contains(ZERO_WIDTH)
}

/// Literals and comments keep their spaces.
pub(super) fn make_plain(text: &str, language: Language, notes: &mut Vec<BuildNote>) -> String {
    let mut text = text.to_owned();
    if text.matches(SOFT_BREAKS).count() * LINES_FOR_EACH_SOFT_BREAK > text.matches('\n').count() {
        notes.push(BuildNote::SoftBreaks);
        text = text.replace(SOFT_BREAKS, "\n");
    }
    let mut plain = String::new();
    for piece in scan::pieces(&text, language) {
        match piece.kind {
            Kind::Token | Kind::Space => {
                plain += &piece.text.replace(WIDE_OR_NO_BREAK, " ").replace(ZERO_WIDTH, "");
            }
            _ => plain += piece.text,
        }
    }
    if plain != text {
        notes.push(BuildNote::UnusualSpaces);
    }
    plain
}
