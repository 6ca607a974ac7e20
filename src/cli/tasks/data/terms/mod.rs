//! Reads back the terms on which data is to be judged: its limits, and its groups with their points.
//!
//! There is one file for each place that holds them. Settings that name none of the data's tests are
//! those of some other data, and are passed over.

mod dmoj;
mod fps;
mod hydro;
mod icpc;
mod luogu;
mod manifest;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use serde::de::DeserializeOwned;
use tempter_core::maze::text::decoded;
use tempter_runner::Limits;

use super::load::{Data, DataFile, MAX_FILES};
use super::subtask::FULL_SCORE;

/// What judges call the files that hold the terms.
pub(super) const FILE_NAMES: [&str; 6] =
    ["config.yaml", "config.yml", "init.yml", "problem.yaml", "testdata.yaml", icpc::DOMJUDGE_FILE];

/// More than the settings of [`MAX_FILES`] tests take.
const LARGEST_YAML: usize = 2 << 20;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Terms {
    /// None if a solution scores all or nothing.
    pub groups: Vec<TestGroup>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestGroup {
    pub points: f64,
    /// Indices into the data's pairs.
    pub tests: Vec<usize>,
    /// Whether each test earns its share, rather than all or none.
    pub is_summed: bool,
    /// The earlier groups that must be passed for this one to count.
    pub needs: Vec<usize>,
}

impl TestGroup {
    pub fn all_or_nothing(points: f64, tests: Vec<usize>) -> TestGroup {
        TestGroup { points, tests, is_summed: false, needs: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) struct TermsError {
    pub file: String,
    pub flaw: TermsFlaw,
}

#[derive(Debug, PartialEq)]
pub(crate) enum TermsFlaw {
    /// In the parser's words.
    Unreadable(String),
    TooLarge,
    BadValue {
        key: &'static str,
        value: String,
    },
    NoSuchTest(String),
    /// Counted from 1.
    EmptyGroup(usize),
    /// This other file gives other terms for the same data.
    Contradicts(String),
    /// The flaw lies in this other file of the package.
    Inside(String, Box<TermsFlaw>),
}

impl TermsFlaw {
    fn inside(self, file: &DataFile) -> TermsFlaw {
        TermsFlaw::Inside(file.name.clone(), Box::new(self))
    }
}

fn bad_value(key: &'static str, value: impl ToString) -> TermsFlaw {
    TermsFlaw::BadValue { key, value: value.to_string() }
}

pub(crate) fn read(data: &Data) -> Result<Terms, TermsError> {
    let mut found: Option<(&DataFile, Terms)> = None;
    let tests = TestNames::of(data);
    for file in data.settings.iter().chain(&data.manifest) {
        let error = |flaw| TermsError { file: file.name.clone(), flaw };
        let Some(terms) = read_one(file, data, &tests).map_err(error)? else { continue };
        let terms = checked(terms, data.pairs.len()).map_err(error)?;
        match &found {
            Some((other, others)) if others.groups != terms.groups => {
                return Err(error(TermsFlaw::Contradicts(other.name.clone())));
            }
            Some(_) => {}
            None => found = Some((file, terms)),
        }
    }
    Ok(found.map(|(_, terms)| terms).unwrap_or_default())
}

fn read_one(file: &DataFile, data: &Data, tests: &TestNames) -> Result<Option<Terms>, TermsFlaw> {
    let (folder, name) = split(&file.name);
    let has_tests = data.pairs.iter().any(|pair| pair.input.name.starts_with(folder));
    match name {
        _ if !has_tests => Ok(None),
        super::manifest::FILE_NAME => manifest::read(file, data),
        "config.yml" if luogu::names_a_test(file, tests) => luogu::read(file, tests),
        "config.yaml" | "config.yml" => hydro::read(file, tests),
        "init.yml" => dmoj::read(file, tests),
        "problem.yaml" => icpc::read(file, data),
        // These are read with the `problem.yaml` that they belong to.
        "testdata.yaml" | icpc::DOMJUDGE_FILE => Ok(None),
        _ => fps::read(file, tests),
    }
}

fn checked(mut terms: Terms, tests: usize) -> Result<Terms, TermsFlaw> {
    for (index, group) in terms.groups.iter_mut().enumerate() {
        if group.tests.is_empty() {
            return Err(TermsFlaw::EmptyGroup(index + 1));
        }
        if !group.points.is_finite() || group.points < 0.0 {
            return Err(bad_value("points", group.points));
        }
        group.is_summed &= group.tests.len() > 1;
    }
    if terms.groups.iter().map(|group| group.tests.len()).sum::<usize>() > MAX_FILES {
        return Err(TermsFlaw::TooLarge);
    }
    let is_one_of_all =
        matches!(&terms.groups[..], [only] if !only.is_summed && only.tests.len() == tests);
    if is_one_of_all || terms.groups.iter().all(|group| group.points == 0.0) {
        terms.groups.clear();
    }
    Ok(terms)
}

/// The folder with its `/`, and the rest.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn yaml<T: DeserializeOwned + Default>(file: &DataFile) -> Result<T, TermsFlaw> {
    if file.bytes.len() > LARGEST_YAML {
        return Err(TermsFlaw::TooLarge);
    }
    let read = serde_saphyr::from_str::<Option<T>>(&decoded(&file.bytes));
    read.map(Option::unwrap_or_default)
        .map_err(|error| TermsFlaw::Unreadable(error.without_snippet().to_string()))
}

/// A number and its unit, as in `1.5s`. `units` give the worth of each, the empty one included.
fn quantity(key: &'static str, text: &str, units: &[(&str, f64)]) -> Result<f64, TermsFlaw> {
    let number = text.trim().trim_end_matches(char::is_alphabetic);
    let unit = text.trim()[number.len()..].to_lowercase();
    let worth = units.iter().find(|(name, _)| *name == unit).map(|(_, worth)| worth);
    match (number.trim().parse::<f64>(), worth) {
        (Ok(number), Some(worth)) => Ok(number * worth),
        _ => Err(bad_value(key, text)),
    }
}

/// A number with no unit is in `bare` seconds.
fn time(key: &'static str, text: &str, bare: f64) -> Result<Duration, TermsFlaw> {
    let seconds = quantity(key, text, &[("", bare), ("s", 1.0), ("ms", MILLISECOND)])?;
    let time = Duration::try_from_secs_f64(seconds).ok();
    time.filter(|time| Limits::TIMES.contains(time)).ok_or_else(|| bad_value(key, text))
}

/// A number with no unit is in `bare` bytes.
fn memory(key: &'static str, text: &str, bare: f64) -> Result<u64, TermsFlaw> {
    const GB: f64 = KB * MB;
    let units = [("", bare), ("k", KB), ("kb", KB), ("m", MB), ("mb", MB), ("g", GB), ("gb", GB)];
    let bytes = quantity(key, text, &units)? as u64;
    if Limits::MEMORIES.contains(&bytes) { Ok(bytes) } else { Err(bad_value(key, text)) }
}

const MILLISECOND: f64 = 0.001;
const KB: f64 = 1024.0;
const MB: f64 = KB * KB;

/// `points` in `count` whole parts, the larger ones last, as Hydro shares them.
fn shares(points: u32, count: usize) -> impl Iterator<Item = f64> {
    let count = count as u32;
    (0..count).map(move |index| f64::from((points + index) / count))
}

/// The subtasks that Hydro makes of names like `2-07.in`, if all tests in `folder` have such names.
fn groups_by_name(folder: &str, tests: &TestNames) -> Option<Vec<TestGroup>> {
    let mut by_number: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (name, index) in tests.in_folder(folder) {
        let (subtask, test) = name.strip_suffix(".in")?.split_once(['-', '_'])?;
        test.parse::<u32>().ok()?;
        by_number.entry(subtask.parse().ok()?).or_default().push(index);
    }
    let points = shares(FULL_SCORE, by_number.len());
    let groups = points.zip(by_number.into_values());
    Some(groups.map(|(points, tests)| TestGroup::all_or_nothing(points, tests)).collect())
}

/// Finds a test by the name of its input or of its answers.
struct TestNames<'a> {
    inputs: Vec<&'a str>,
    indices: HashMap<&'a str, usize>,
}

impl<'a> TestNames<'a> {
    fn of(data: &'a Data) -> TestNames<'a> {
        let mut names = TestNames { inputs: Vec::new(), indices: HashMap::new() };
        for (index, pair) in data.pairs.iter().enumerate() {
            names.inputs.push(&pair.input.name);
            for file in [&pair.input].into_iter().chain(&pair.answer) {
                names.indices.insert(&file.name, index);
            }
        }
        names
    }

    fn find(&self, folder: &str, name: &str) -> Result<usize, TermsFlaw> {
        let path = format!("{folder}{}", name.trim_start_matches("./"));
        self.indices.get(&*path).copied().ok_or(TermsFlaw::NoSuchTest(path))
    }

    /// The inputs at any depth below `folder`, each with its name from there.
    fn in_folder(&self, folder: &str) -> Vec<(&'a str, usize)> {
        let numbered = self.inputs.iter().zip(0..);
        numbered.filter_map(|(name, index)| Some((name.strip_prefix(folder)?, index))).collect()
    }
}
