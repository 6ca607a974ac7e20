//! Undoes what web pages, chat, terminals and word processors do to code that passes through them.
//!
//! Each step changes lines in place and adds or removes none, so line numbers stay the user's.

mod characters;
mod includes;
mod keywords;
mod lines;
mod margins;
mod markup;
mod spaces;
mod surroundings;
#[cfg(test)]
mod tests;

pub use markup::text_of_page;
pub(super) use spaces::has_unusual_space;

use super::findings::{BuildNote, Damage};
use super::language::Language;

type Step = fn(&mut [String], Language);

/// The order matters: what was done last to the code is undone first.
const STEPS: [(Damage, Step); 18] = [
    (Damage::ColourCodes, markup::remove_colour_codes),
    (Damage::Tags, markup::remove_tags),
    (Damage::Entities, markup::decode_entities),
    (Damage::QuoteMarks, margins::remove_quote_marks),
    (Damage::CellQuotes, margins::remove_cell_quotes),
    (Damage::OtherText, surroundings::keep_fenced_code),
    (Damage::LineNumbers, margins::remove_line_numbers),
    (Damage::MisreadSpaces, margins::remove_misread_spaces),
    (Damage::OtherText, surroundings::remove_prose),
    (Damage::StrayLines, surroundings::remove_stray_lines),
    (Damage::Repeated, surroundings::remove_second_paste),
    (Damage::Characters, characters::make_plain),
    (Damage::Capitals, keywords::remove_capitals),
    (Damage::GluedKeywords, keywords::separate_keywords),
    (Damage::SplitOperators, keywords::join_operators),
    (Damage::FalseEscapes, characters::remove_false_escapes),
    (Damage::Indentation, margins::remove_common_indent),
    (Damage::Includes, includes::restore),
];

/// The repaired text, and a note for each kind of damage that it had.
pub(super) fn repair(text: &str, language: Language) -> (String, Vec<BuildNote>) {
    let mut notes = Vec::new();
    let text = spaces::make_plain(text, language, &mut notes);
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for (damage, step) in STEPS {
        let before = lines.clone();
        step(&mut lines, language);
        let changed: Vec<usize> = (0..lines.len()).filter(|&at| lines[at] != before[at]).collect();
        if let Some(first) = changed.first() {
            notes.push(BuildNote::PasteRepaired { damage, line: first + 1, lines: changed.len() });
        }
    }
    (lines.join("\n"), notes)
}
