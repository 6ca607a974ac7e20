//! Tells inputs from answers, and both from other files.
//!
//! Contents usually decide. Names keep a broken test from being skipped: an empty `3.in`, or an
//! `input3.txt` that is full of answers, is an invalid input and not some other file.

use std::collections::{HashMap, HashSet};

use super::contents::{Contents, Recognizer, TextKind};
use super::data::{DataFile, SkipReason, Skipped};
use super::gather::Found;
use super::names::{self, Name, Role};

/// Adds the files that are neither to `skipped`.
pub(super) fn inputs_and_answers(
    found: Vec<Found>,
    recognizer: &Recognizer,
    skipped: &mut Vec<Skipped>,
) -> (Vec<DataFile>, Vec<DataFile>) {
    let naming = Naming::learn(&found);
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    for Found { file, contents, known_role } in found {
        match known_role.or_else(|| naming.role_of(&file.name, contents)) {
            Some(Role::Input) => inputs.push(file),
            Some(Role::Answer) => answers.push(file),
            None => {
                let reason = if contents == Contents::Text(TextKind::QuotedInput) {
                    SkipReason::QuotesACase(recognizer.case_name)
                } else {
                    SkipReason::NotATest(recognizer.case_name)
                };
                skipped.push(Skipped { name: file.name, reason });
            }
        }
    }
    (inputs, answers)
}

/// How this data names its files, as learned from the files whose contents leave no doubt.
#[derive(Default)]
struct Naming {
    /// For each series of names, such as `input#.txt`, the number of inputs minus that of answers.
    inputs_minus_answers: HashMap<String, i32>,
    /// The [`Name::test_words`] of each input and of each answer.
    tests_with_input: HashSet<Vec<String>>,
    tests_with_answer: HashSet<Vec<String>>,
}

impl Naming {
    fn learn(found: &[Found]) -> Naming {
        let mut naming = Naming::default();
        for Found { file, contents, .. } in found {
            let Some(role) = contents.role() else { continue };
            let balance = naming.inputs_minus_answers.entry(names::series(&file.name)).or_default();
            let test = Name::of(&file.name).test_words();
            if role == Role::Input {
                *balance += 1;
                naming.tests_with_input.insert(test);
            } else {
                *balance -= 1;
                naming.tests_with_answer.insert(test);
            }
        }
        naming
    }

    /// The strongest evidence is tried first.
    fn role_of(&self, path: &str, contents: Contents) -> Option<Role> {
        let name = Name::of(path);
        if contents == Contents::Executable {
            return None;
        }
        if contents.role().is_none() && name.is_build_template() {
            return None;
        }
        if let Some(role) = name.role_by_extension() {
            return Some(role);
        }
        let (hinted, by_series) = (name.hinted_role(), self.role_of_series(path));
        if hinted.is_some() && hinted == by_series {
            return hinted;
        }
        if let Some(role) = contents.role() {
            return Some(role);
        }
        if by_series.is_some() && name.is_numbered() {
            return by_series;
        }

        // The file may be the missing half of a test.
        let test = name.test_words();
        let has_input = self.tests_with_input.contains(&test);
        let has_answer = self.tests_with_answer.contains(&test);
        if has_answer && !has_input {
            return Some(Role::Input);
        }
        match hinted {
            Some(Role::Answer) if has_input && !has_answer => hinted,
            Some(Role::Input) if !has_input && is_usual_test_name(name) => hinted,
            _ => None,
        }
    }

    /// The role of most files in the same series.
    fn role_of_series(&self, path: &str) -> Option<Role> {
        match self.inputs_minus_answers.get(&names::series(path))? {
            1.. => Some(Role::Input),
            0 => None,
            _ => Some(Role::Answer),
        }
    }
}

/// True for `in.txt`, `input7.txt` and `sample_input.txt`, but not for `input_format.txt`.
fn is_usual_test_name(name: Name) -> bool {
    let is_usual = |word: &String| {
        names::is_number(word) || ["sample", "example", "test", "样例"].contains(&word.as_str())
    };
    names::test_words(name.file).iter().all(is_usual)
}
