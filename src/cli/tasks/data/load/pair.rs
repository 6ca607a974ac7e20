//! Matches each input with its answers by name.
//!
//! Names are compared by ever looser keys. Files pair when they alone share a key; when more share
//! it, they are reported and nothing is guessed. Position in a list is never used.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use tempter_core::maze::text::{answer_words, decoded, parse_cases};

use super::names::{self, Name, Side};
use super::sides::Sides;
use super::{Ambiguity, DataFile, Pair, SkipReason, Skipped};

pub(super) struct Pairing {
    pub pairs: Vec<Pair>,
    pub unpaired: Vec<String>,
    pub ambiguities: Vec<Ambiguity>,
}

type Key = Vec<String>;

/// From the strictest to the loosest.
const KEYS: [fn(Name, Side) -> Key; 5] =
    [same_stem, same_stem_in_any_case, same_stem_in_twin_folders, same_words, same_bare_words];

/// `1.in` and `1.out`; `bone.in1` and `bone.ou1`
fn same_stem(name: Name, _: Side) -> Key {
    let number = name.ending.chars().filter(char::is_ascii_digit).collect();
    vec![name.folder.into(), name.stem.into(), number]
}

/// `BONE1.IN` and `bone1.out`
fn same_stem_in_any_case(name: Name, side: Side) -> Key {
    same_stem(name, side).iter().map(|part| part.to_lowercase()).collect()
}

/// `in/ok.txt` and `out/ok.txt`
fn same_stem_in_twin_folders(name: Name, side: Side) -> Key {
    let mut key = same_stem_in_any_case(name, side);
    key[0] = names::own_words(name.folder).join("/");
    key
}

/// `input1.txt` and `expected_output1.txt`
fn same_words(name: Name, _: Side) -> Key {
    name.own_words()
}

/// `testin01` and `testout1`
fn same_bare_words(name: Name, side: Side) -> Key {
    let bare = |word: &String| without_zeros(names::without_side(word, side));
    name.own_words().iter().map(bare).collect()
}

fn without_zeros(word: &str) -> String {
    word.trim_start_matches('0').into()
}

/// Whether the names pair by one of the fixed keys.
pub(super) fn go_together(input: &str, answer: &str) -> bool {
    KEYS.iter().any(|key| key(Name::of(input), Side::Input) == key(Name::of(answer), Side::Answer))
}

pub(super) fn pair(sides: Sides, skipped: &mut Vec<Skipped>) -> Pairing {
    let mut matcher = Matcher::new(&sides);
    for key in KEYS {
        for group in matcher.groups(key) {
            matcher.settle(group);
        }
    }
    matcher.pair_by_own_convention();
    matcher.pair_the_only_two();

    let Matcher { answer_of, free_answers, ambiguities, copies, .. } = matcher;
    let name_of = |&answer: &usize| sides.answers[answer].name.clone();
    let unpaired = free_answers.iter().map(name_of).collect();
    for name in copies.iter().map(name_of) {
        skipped.push(Skipped { name, reason: SkipReason::Copy });
    }
    let mut pairs = Vec::new();
    for (index, input) in sides.inputs.into_iter().enumerate() {
        let answer = answer_of.get(&index).map(|&answer| sides.answers[answer].clone());
        pairs.push(Pair { input, answer });
    }
    Pairing { pairs, unpaired, ambiguities }
}

/// Inputs and answers that share a key, as indices into [`Sides`].
#[derive(Default)]
struct Group {
    inputs: Vec<usize>,
    answers: Vec<usize>,
}

struct Matcher<'a> {
    sides: &'a Sides,
    free_inputs: BTreeSet<usize>,
    free_answers: BTreeSet<usize>,
    answer_of: HashMap<usize, usize>,
    ambiguities: Vec<Ambiguity>,
    /// Answers that repeat another answer to the same input.
    copies: Vec<usize>,
}

impl<'a> Matcher<'a> {
    fn new(sides: &'a Sides) -> Matcher<'a> {
        Matcher {
            sides,
            free_inputs: (0..sides.inputs.len()).collect(),
            free_answers: (0..sides.answers.len()).collect(),
            answer_of: HashMap::new(),
            ambiguities: Vec::new(),
            copies: Vec::new(),
        }
    }

    /// The groups of free files that have both an input and an answer.
    fn groups(&self, key: impl Fn(Name, Side) -> Key) -> Vec<Group> {
        let mut groups: BTreeMap<Key, Group> = BTreeMap::new();
        for &input in &self.free_inputs {
            let name = Name::of(&self.sides.inputs[input].name);
            groups.entry(key(name, Side::Input)).or_default().inputs.push(input);
        }
        for &answer in &self.free_answers {
            let name = Name::of(&self.sides.answers[answer].name);
            if let Some(group) = groups.get_mut(&key(name, Side::Answer)) {
                group.answers.push(answer);
            }
        }
        groups.into_values().filter(|group| !group.answers.is_empty()).collect()
    }

    /// Files with the same bytes leave nothing to guess.
    fn settle(&mut self, Group { inputs, answers }: Group) {
        let Sides { inputs: input_files, answers: answer_files } = self.sides;
        let are_alike = |indices: &[usize], files: &[DataFile]| {
            indices.iter().all(|&index| files[index].bytes == files[indices[0]].bytes)
        };
        if are_alike(&inputs, input_files) && are_alike(&answers, answer_files) {
            self.answer_of.extend(inputs.iter().map(|&input| (input, answers[0])));
            self.copies.extend(&answers[1..]);
        } else {
            self.ambiguities.push(Ambiguity {
                inputs: inputs.iter().map(|&input| input_files[input].name.clone()).collect(),
                answers: answers.iter().map(|&answer| answer_files[answer].name.clone()).collect(),
            });
        }
        for input in &inputs {
            self.free_inputs.remove(input);
        }
        for answer in &answers {
            self.free_answers.remove(answer);
        }
    }

    /// For words that are in no list, as in `q1` and `a1`: one that several files of a side have,
    /// and no file of the other, only marks that side.
    fn pair_by_own_convention(&mut self) {
        let inputs = word_counts(&self.sides.inputs);
        let answers = word_counts(&self.sides.answers);
        let groups = self.groups(|name, side| {
            let (own, other) = match side {
                Side::Input => (&inputs, &answers),
                Side::Answer => (&answers, &inputs),
            };
            let marks_side = |word: &PlacedWord| {
                !names::is_number(&word.text) && own[word] > 1 && !other.contains_key(word)
            };
            let telling = placed_words(name).into_iter().filter(|word| !marks_side(word));
            telling.map(|word| without_zeros(&word.text)).collect()
        });
        // Two unrelated series would pair too, but their numbers of cases would not fit.
        let fitting = groups.iter().filter(|group| self.has_fitting_counts(group)).count();
        if 2 * fitting >= groups.len() {
            for group in groups {
                self.settle(group);
            }
        }
    }

    /// `maze.txt` and `reply.txt`, or `data.in` and `std.out`; but not `small.in` and `large.out`,
    /// nor two different numbers.
    fn pair_the_only_two(&mut self) {
        let ([input], [answer]) = (&self.sides.inputs[..], &self.sides.answers[..]) else { return };
        let (input, answer) = (Name::of(&input.name), Name::of(&answer.name));
        let names_a_test =
            |name: Name| name.declared_side().is_some() && !names::own_words(name.file).is_empty();
        if names_a_test(input) && names_a_test(answer) {
            return;
        }
        let numbers = |name: Name, _| {
            let words = names::words(name.file);
            words.iter().filter(|word| names::is_number(word)).map(|w| without_zeros(w)).collect()
        };
        for group in self.groups(numbers) {
            self.settle(group);
        }
    }

    /// Whether some input of the group has as many cases as some answer file has answers.
    fn has_fitting_counts(&self, group: &Group) -> bool {
        let mut case_counts = HashSet::new();
        for &input in &group.inputs {
            case_counts.extend(parse_cases(&self.sides.inputs[input].bytes).map(|all| all.len()));
        }
        group.answers.iter().any(|&answer| {
            case_counts.contains(&answer_words(&decoded(&self.sides.answers[answer].bytes)).count())
        })
    }
}

/// In `data/data1.txt` and `data/key1.txt`, only the second `data` marks a side.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlacedWord {
    text: String,
    is_of_folder: bool,
}

fn placed_words(name: Name) -> Vec<PlacedWord> {
    let mut all = Vec::new();
    for (part, is_of_folder) in [(name.folder, true), (name.file, false)] {
        all.extend(
            names::own_words(part).into_iter().map(|text| PlacedWord { text, is_of_folder }),
        );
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
