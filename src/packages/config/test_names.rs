//! Finds the tests that a configuration file names.

use std::collections::{BTreeMap, HashMap};

use super::model::{ConfigFlaw, TestGroup};
use crate::FULL_SCORE;
use crate::load::Data;

/// Every `folder` here is empty or ends in `/`.
pub(super) struct TestNames<'a> {
    inputs: Vec<&'a str>,
    /// The index of each test, under the name of its input and under that of its answer.
    indices: HashMap<&'a str, usize>,
}

impl<'a> TestNames<'a> {
    pub fn of(data: &'a Data) -> TestNames<'a> {
        let mut names = TestNames { inputs: Vec::new(), indices: HashMap::new() };
        for (index, pair) in data.pairs.iter().enumerate() {
            names.inputs.push(&pair.input.name);
            names.indices.insert(&pair.input.name, index);
            if let Some(answer) = &pair.answer {
                names.indices.insert(&answer.name, index);
            }
        }
        names
    }

    pub fn find(&self, folder: &str, name: &str) -> Result<usize, ConfigFlaw> {
        let path = format!("{folder}{}", name.trim_start_matches("./"));
        self.indices.get(&*path).copied().ok_or(ConfigFlaw::NoSuchTest(path))
    }

    /// The inputs at any depth below `folder`: the path of each from there, and its index.
    pub fn in_folder(&self, folder: &str) -> Vec<(&'a str, usize)> {
        let inputs = self.inputs.iter().enumerate();
        inputs.filter_map(|(index, name)| Some((name.strip_prefix(folder)?, index))).collect()
    }

    /// The subtasks that Hydro makes of names like `2-07.in`, if all tests in `folder` are so named.
    pub fn groups_by_name(&self, folder: &str) -> Option<Vec<TestGroup>> {
        let mut by_number: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (name, index) in self.in_folder(folder) {
            let (subtask, test) = name.strip_suffix(".in")?.split_once(['-', '_'])?;
            test.parse::<u32>().ok()?;
            by_number.entry(subtask.parse().ok()?).or_default().push(index);
        }
        let groups = even_shares(FULL_SCORE, by_number.len()).zip(by_number.into_values());
        Some(groups.map(|(points, tests)| TestGroup::all_or_nothing(points, tests)).collect())
    }
}

/// Divides `points` into `count` whole numbers, with the larger ones last, as Hydro does.
pub(super) fn even_shares(points: u32, count: usize) -> impl Iterator<Item = f64> {
    let count = count as u32;
    (0..count).map(move |index| f64::from((points + index) / count))
}

/// Splits a path into its folder, which keeps its `/`, and its file name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
