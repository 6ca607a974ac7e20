//! Matches each input with its answers by name.
//!
//! Names are compared by one key after another, from the strictest to the loosest. An input and an
//! answer are paired if no other file has their key. If more files have it, they are reported as
//! ambiguous. The order of the files is never used.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::contents::Recognizer;
use super::data::{Ambiguity, DataFile, Pair, SkipReason, Skipped};
use super::names::{self, Name, Role};

pub(super) struct Pairing {
    pub pairs: Vec<Pair>,
    pub unpaired: Vec<String>,
    pub ambiguities: Vec<Ambiguity>,
}

type Key = Vec<String>;

/// From the strictest to the loosest.
const KEYS: [fn(Name, Role) -> Key; 5] = [
    same_stem,
    same_stem_in_any_case,
    same_stem_in_twin_folders,
    same_words,
    same_words_run_together,
];

/// Pairs `1.in` and `1.out`, or `task.in1` and `task.ou1`.
fn same_stem(name: Name, _: Role) -> Key {
    let number = name.extension.chars().filter(char::is_ascii_digit).collect();
    vec![name.folder.into(), name.stem.into(), number]
}

/// Pairs `TASK1.IN` and `task1.out`.
fn same_stem_in_any_case(name: Name, role: Role) -> Key {
    same_stem(name, role).iter().map(|part| part.to_lowercase()).collect()
}

/// Pairs `in/ok.txt` and `out/ok.txt`.
fn same_stem_in_twin_folders(name: Name, role: Role) -> Key {
    let mut key = same_stem_in_any_case(name, role);
    key[0] = names::test_words(name.folder).join("/");
    key
}

/// Pairs `input1.txt` and `expected_output1.txt`.
fn same_words(name: Name, _: Role) -> Key {
    name.test_words()
}

/// Pairs `testin01` and `testout1`.
fn same_words_run_together(name: Name, role: Role) -> Key {
    let bare = |word: &String| without_zeros(names::without_role(word, role));
    name.test_words().iter().map(bare).collect()
}

fn without_zeros(word: &str) -> String {
    word.trim_start_matches('0').into()
}

/// Whether the names pair by one of the fixed keys.
pub(super) fn names_match(input: &str, answer: &str) -> bool {
    KEYS.iter().any(|key| key(Name::of(input), Role::Input) == key(Name::of(answer), Role::Answer))
}

/// Adds each answer that only repeats another to `skipped`.
pub(super) fn pair(
    inputs: Vec<DataFile>,
    answers: &[DataFile],
    recognizer: &Recognizer,
    skipped: &mut Vec<Skipped>,
) -> Pairing {
    let mut matcher = Matcher {
        inputs: &inputs,
        answers,
        unpaired_inputs: (0..inputs.len()).collect(),
        unpaired_answers: (0..answers.len()).collect(),
        ..Matcher::default()
    };
    for key in KEYS {
        for group in matcher.groups(key) {
            matcher.pair_up(group);
        }
    }
    matcher.pair_by_unknown_words(recognizer);
    matcher.pair_the_only_two();

    let Matcher { answer_of, unpaired_answers, ambiguities, copies, .. } = matcher;
    for index in copies {
        skipped.push(Skipped { name: answers[index].name.clone(), reason: SkipReason::Copy });
    }
    let mut pairs = Vec::new();
    for (index, input) in inputs.into_iter().enumerate() {
        let answer = answer_of.get(&index).map(|&answer| answers[answer].clone());
        pairs.push(Pair { input, answer });
    }
    let unpaired = unpaired_answers.iter().map(|&index| answers[index].name.clone()).collect();
    Pairing { pairs, unpaired, ambiguities }
}

/// The indices of the inputs and answers that share a key.
#[derive(Default)]
struct Group {
    inputs: Vec<usize>,
    answers: Vec<usize>,
}

/// A pairing in progress. Each `usize` is an index into `inputs` or `answers`.
#[derive(Default)]
struct Matcher<'a> {
    inputs: &'a [DataFile],
    answers: &'a [DataFile],
    unpaired_inputs: BTreeSet<usize>,
    unpaired_answers: BTreeSet<usize>,
    answer_of: HashMap<usize, usize>,
    ambiguities: Vec<Ambiguity>,
    /// Answers that repeat another answer to the same input.
    copies: Vec<usize>,
}

impl Matcher<'_> {
    /// Groups the unpaired files by `key`, and keeps the groups that have an input and an answer.
    fn groups(&self, key: impl Fn(Name, Role) -> Key) -> Vec<Group> {
        let mut groups: BTreeMap<Key, Group> = BTreeMap::new();
        for &input in &self.unpaired_inputs {
            let name = Name::of(&self.inputs[input].name);
            groups.entry(key(name, Role::Input)).or_default().inputs.push(input);
        }
        for &answer in &self.unpaired_answers {
            let name = Name::of(&self.answers[answer].name);
            if let Some(group) = groups.get_mut(&key(name, Role::Answer)) {
                group.answers.push(answer);
            }
        }
        groups.into_values().filter(|group| !group.answers.is_empty()).collect()
    }

    /// Several inputs or several answers make the group ambiguous, unless they are identical.
    fn pair_up(&mut self, Group { inputs, answers }: Group) {
        let are_identical = |indices: &[usize], files: &[DataFile]| {
            indices.iter().all(|&index| files[index].bytes == files[indices[0]].bytes)
        };
        if are_identical(&inputs, self.inputs) && are_identical(&answers, self.answers) {
            self.answer_of.extend(inputs.iter().map(|&input| (input, answers[0])));
            self.copies.extend(&answers[1..]);
        } else {
            self.ambiguities.push(Ambiguity {
                inputs: inputs.iter().map(|&input| self.inputs[input].name.clone()).collect(),
                answers: answers.iter().map(|&answer| self.answers[answer].name.clone()).collect(),
            });
        }
        for input in &inputs {
            self.unpaired_inputs.remove(input);
        }
        for answer in &answers {
            self.unpaired_answers.remove(answer);
        }
    }

    /// Pairs names like `q1` and `a1`, whose words for the roles are in no list. A word marks a role
    /// if several files of that role have it, and no file of the other role does.
    fn pair_by_unknown_words(&mut self, recognizer: &Recognizer) {
        let inputs = word_counts(self.inputs);
        let answers = word_counts(self.answers);
        let groups = self.groups(|name, role| {
            let (own, other) = match role {
                Role::Input => (&inputs, &answers),
                Role::Answer => (&answers, &inputs),
            };
            let marks_role = |word: &PlacedWord| {
                !names::is_number(&word.text) && own[word] > 1 && !other.contains_key(word)
            };
            let rest = placed_words(name).into_iter().filter(|word| !marks_role(word));
            rest.map(|word| without_zeros(&word.text)).collect()
        });
        // Two unrelated series would pair too, so in half of the groups the numbers of cases must fit.
        let fitting = groups.iter().filter(|group| self.has_fitting_counts(group, recognizer));
        if 2 * fitting.count() >= groups.len() {
            for group in groups {
                self.pair_up(group);
            }
        }
    }

    /// Pairs the data's only input with its only answer, such as `data.in` with `std.out`. It does not
    /// if they are named as different tests, like `small.in` and `large.out`, or by different numbers.
    fn pair_the_only_two(&mut self) {
        let ([input], [answer]) = (self.inputs, self.answers) else { return };
        let (input, answer) = (Name::of(&input.name), Name::of(&answer.name));
        let names_a_test = |name: Name| {
            name.role_by_extension().is_some() && !names::test_words(name.file).is_empty()
        };
        if names_a_test(input) && names_a_test(answer) {
            return;
        }
        let numbers = |name: Name, _| {
            let words = names::words(name.file);
            words.iter().filter(|word| names::is_number(word)).map(|w| without_zeros(w)).collect()
        };
        for group in self.groups(numbers) {
            self.pair_up(group);
        }
    }

    /// Whether some input of the group has as many cases as some answer file has answers.
    fn has_fitting_counts(&self, group: &Group, recognizer: &Recognizer) -> bool {
        let mut case_counts = HashSet::new();
        for &input in &group.inputs {
            case_counts.extend((recognizer.count_cases)(self.inputs[input].bytes.head()));
        }
        let count_answers =
            |&answer: &usize| (recognizer.count_answers)(self.answers[answer].bytes.head());
        group.answers.iter().map(count_answers).any(|count| case_counts.contains(&count))
    }
}

/// A word, with the part of the path that it is in. The part matters: in `data/data1.txt` and
/// `data/key1.txt`, only the second `data` marks a role.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlacedWord {
    text: String,
    is_in_folder_name: bool,
}

fn placed_words(name: Name) -> Vec<PlacedWord> {
    let mut all = Vec::new();
    for (part, is_in_folder_name) in [(name.folder, true), (name.file, false)] {
        for text in names::test_words(part) {
            all.push(PlacedWord { text, is_in_folder_name });
        }
    }
    all
}

/// In how many of the names each word occurs.
fn word_counts(files: &[DataFile]) -> HashMap<PlacedWord, usize> {
    let mut counts = HashMap::new();
    for file in files {
        let words: HashSet<_> = placed_words(Name::of(&file.name)).into_iter().collect();
        for word in words {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts
}
