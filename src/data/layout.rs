//! Tells tests from other files by their names, and pairs each input with its answer.

use std::collections::{HashMap, VecDeque};

use super::{Data, Pair};

/// Folders that hold no tests, even where their files are named like them.
const IGNORED: &[&str] = &[
    "__MACOSX",
    "additional_file",
    "attachments",
    "generators",
    "input_format_validators",
    "input_validators",
    "invalid_answer",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "output_validators",
    "problem_statement",
    "statement",
    "statements",
    "submissions",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    /// An input named by digits alone, as Polygon has them.
    BareInput,
    Answer,
    /// A zip or an XML file.
    Container,
    Manifest,
}

/// A file that was read. An input and its answer have the same `key`.
pub(super) struct Found {
    name: String,
    pub role: Role,
    key: String,
    bytes: Vec<u8>,
}

impl Found {
    pub(super) fn new(name: &str, role: Role, key: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), role, key: key.into(), bytes }
    }

    pub(super) fn within(self, outer: &str) -> Self {
        Self {
            name: format!("{outer}/{}", self.name),
            key: format!("{outer}/{}", self.key),
            ..self
        }
    }
}

pub(super) fn is_ignored(path: &str) -> bool {
    path.split('/').any(|part| IGNORED.contains(&part) || (part.starts_with('.') && part != ".."))
}

/// The index, role and key of each name that is worth reading.
///
/// Only the clearest kind of input present is taken. Beside `1.in`, a file named `1010` is more
/// likely a compiled program, and `data.zip` a copy of the same tests.
pub(super) fn select(names: &[String]) -> Vec<(usize, Role, String)> {
    let known =
        |(index, name): (usize, &String)| classify(name).map(|(role, key)| (index, role, key));
    let mut files: Vec<_> = names.iter().enumerate().filter_map(known).collect();
    let kinds = [Role::Input, Role::BareInput, Role::Container];
    let best = kinds.into_iter().find(|&kind| files.iter().any(|file| file.1 == kind));
    files.retain(|file| Some(file.1) == best || !kinds.contains(&file.1));
    files
}

fn classify(path: &str) -> Option<(Role, String)> {
    if is_ignored(path) {
        return None;
    }
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_number = !stem.is_empty() && stem.bytes().all(|byte| byte.is_ascii_digit());
    let lower = stem.to_ascii_lowercase();
    let (role, stem) = match extension.to_ascii_lowercase().as_str() {
        "in" => (Role::Input, stem),
        "out" | "ans" => (Role::Answer, stem),
        "" if is_number => (Role::BareInput, stem),
        "a" if is_number => (Role::Answer, stem),
        "txt" if lower.starts_with("input") => (Role::Input, &name["input".len()..]),
        "txt" if lower.starts_with("output") => (Role::Answer, &name["output".len()..]),
        "zip" | "kpp" | "xml" => (Role::Container, stem),
        "json" if stem == "manifest" => (Role::Manifest, stem),
        _ => return None,
    };
    // Inputs and answers may lie in two folders side by side.
    let folder = match folder.rsplit_once('/').unwrap_or(("", folder)) {
        (above, "in" | "out" | "input" | "output") => above,
        _ => folder,
    };
    Some((role, format!("{folder}/{stem}")))
}

/// The names that the answer to a lone input may have, the likeliest first.
pub(super) fn answer_names(input: &str) -> Vec<String> {
    let stem = input.rsplit_once('.').map_or(input, |(stem, _)| stem);
    let endings = ["ans", "out", "ANS", "OUT", "a"];
    let mut names: Vec<String> = endings.map(|ending| format!("{stem}.{ending}")).into();
    names.extend(input.strip_prefix("input").map(|rest| format!("output{rest}")));
    names.retain(|name| !name.eq_ignore_ascii_case(input) && (name != "a.out" || input == "a.in"));
    names
}

pub(super) fn pair(mut files: Vec<Found>) -> Data {
    files.sort_by_cached_key(|file| order(&file.name));
    let (mut inputs, mut manifests) = (Vec::new(), Vec::new());
    let mut answers: HashMap<String, VecDeque<(String, Vec<u8>)>> = HashMap::new();
    for file in files {
        match file.role {
            Role::Answer => answers.entry(file.key).or_default().push_back((file.name, file.bytes)),
            Role::Manifest => manifests.push(file),
            _ => inputs.push(file),
        }
    }
    let pair = |input: Found| {
        let answer = answers.get_mut(&input.key).and_then(VecDeque::pop_front);
        Pair { name: input.name, input: input.bytes, answer }
    };
    let pairs = inputs.into_iter().map(pair).collect();

    let mut unpaired: Vec<String> = answers.into_values().flatten().map(|(name, _)| name).collect();
    // With no `a.in`, this is a compiler's output.
    unpaired.retain(|name| name.rsplit('/').next() != Some("a.out"));
    unpaired.sort_by_cached_key(|name| order(name));
    let manifest = manifests.into_iter().min_by_key(|file| file.name.len()).map(|file| file.bytes);
    Data { pairs, unpaired, manifest }
}

/// Samples first, then by name with each run of digits compared as a number.
fn order(name: &str) -> impl Ord + use<> {
    let lower = name.to_ascii_lowercase();
    let runs = lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let rank = |run: &[u8]| match run {
        [byte] if !byte.is_ascii_digit() => (*byte, 0, Vec::new()),
        _ => {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (b'0', digits.len(), digits)
        }
    };
    (!lower.contains("sample"), runs.map(rank).collect::<Vec<_>>(), name.to_string())
}
