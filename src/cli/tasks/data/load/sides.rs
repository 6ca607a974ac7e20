//! Tells inputs from answers, and both from other files.
//!
//! Contents decide. A name counts only to keep a broken test from being passed over: an empty
//! `3.in`, or `input3.txt` full of answers, is an invalid input and not some other file.

use std::collections::{HashMap, HashSet};

use super::contents::Contents;
use super::gather::Found;
use super::names::{self, Name, Side};
use super::{DataFile, SkipReason, Skipped};

#[derive(Default)]
pub(super) struct Sides {
    pub inputs: Vec<DataFile>,
    pub answers: Vec<DataFile>,
}

pub(super) fn split(found: Vec<Found>, skipped: &mut Vec<Skipped>) -> Sides {
    let others = ClearFiles::among(&found);
    let mut sides = Sides::default();
    for found in found {
        match found.known_side.or_else(|| others.side_of(&found)) {
            Some(Side::Input) => sides.inputs.push(found.file),
            Some(Side::Answer) => sides.answers.push(found.file),
            None => {
                let reason = match found.contents {
                    Contents::TitledMazes => SkipReason::QuotesMazes,
                    _ => SkipReason::NotATest,
                };
                skipped.push(Skipped { name: found.file.name, reason });
            }
        }
    }
    sides
}

fn side_by_contents(contents: Contents) -> Option<Side> {
    match contents {
        Contents::Mazes => Some(Side::Input),
        Contents::Answers => Some(Side::Answer),
        _ => None,
    }
}

/// The names of the files whose contents leave no doubt.
#[derive(Default)]
struct ClearFiles {
    /// For each series, such as `input#.txt`, its inputs less its answers.
    lead_of_inputs: HashMap<String, i32>,
    input_words: HashSet<Vec<String>>,
    answer_words: HashSet<Vec<String>>,
}

impl ClearFiles {
    fn among(found: &[Found]) -> ClearFiles {
        let mut clear = ClearFiles::default();
        for Found { file, contents, .. } in found {
            let Some(side) = side_by_contents(*contents) else { continue };
            let lead = clear.lead_of_inputs.entry(names::pattern(&file.name)).or_default();
            let words = Name::of(&file.name).own_words();
            if side == Side::Input {
                *lead += 1;
                clear.input_words.insert(words);
            } else {
                *lead -= 1;
                clear.answer_words.insert(words);
            }
        }
        clear
    }

    fn side_of(&self, Found { file, contents, .. }: &Found) -> Option<Side> {
        let name = Name::of(&file.name);
        let clear_side = side_by_contents(*contents);
        if *contents == Contents::Executable || clear_side.is_none() && name.is_build_template() {
            return None;
        }
        if let Some(declared) = name.declared_side() {
            return Some(declared);
        }
        let (hinted, series) = (name.hinted_side(), self.side_of_series(&file.name));
        if hinted.is_some() && hinted == series {
            return hinted;
        }
        if clear_side.is_some() {
            return clear_side;
        }
        if series.is_some() && name.is_numbered() {
            return series;
        }

        let words = name.own_words();
        let (has_input, has_answer) =
            (self.input_words.contains(&words), self.answer_words.contains(&words));
        match hinted {
            _ if has_answer && !has_input => Some(Side::Input),
            Some(Side::Answer) if has_input && !has_answer => Some(Side::Answer),
            Some(Side::Input) if !has_input && is_only_a_test_name(name) => Some(Side::Input),
            _ => None,
        }
    }

    fn side_of_series(&self, path: &str) -> Option<Side> {
        match self.lead_of_inputs.get(&names::pattern(path))? {
            1.. => Some(Side::Input),
            0 => None,
            _ => Some(Side::Answer),
        }
    }
}

/// `in.txt`, `input7.txt` or `sample_input.txt`, but not `input_format.txt`.
fn is_only_a_test_name(name: Name) -> bool {
    let is_usual = |word: &String| {
        names::is_number(word) || ["sample", "example", "test", "样例"].contains(&word.as_str())
    };
    names::own_words(name.file).iter().all(is_usual)
}
