//! Finds the tests that a configuration file names.

use std::collections::HashMap;

use super::model::{ConfigFlaw, Doubt, JudgeConfig};
use crate::load::Data;

/// Every `folder` here is empty or ends in `/`.
#[derive(Default)]
pub(super) struct TestNames<'a> {
    inputs: Vec<&'a str>,
    has_answer: Vec<bool>,
    /// The index of each test, under the name of its input and under that of its answer.
    indices: HashMap<&'a str, usize>,
}

impl<'a> TestNames<'a> {
    pub fn of(data: &'a Data) -> TestNames<'a> {
        let mut names = TestNames::default();
        for (index, pair) in data.pairs.iter().enumerate() {
            names.inputs.push(&pair.input.name);
            names.has_answer.push(pair.answer.is_some());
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

    /// Notes a doubt if `file` gives a test another answer than the one that it was paired with.
    pub fn check_answer(
        &self,
        test: usize,
        folder: &str,
        answer: &Option<String>,
        file: &str,
        config: &mut JudgeConfig,
    ) {
        if let Some(name) = answer
            && self.has_answer[test]
            && self.find(folder, name) != Ok(test)
        {
            config.doubt(file, Doubt::OtherAnswer(name.clone()));
        }
    }

    /// The inputs at any depth below `folder`: the path of each from there, and its index.
    pub fn in_folder(&self, folder: &str) -> Vec<(&'a str, usize)> {
        let inputs = self.inputs.iter().enumerate();
        inputs.filter_map(|(index, name)| Some((name.strip_prefix(folder)?, index))).collect()
    }
}

/// Divides `points` into `count` whole numbers, with the larger ones last, as Hydro does.
pub(crate) fn even_shares(points: u32, count: usize) -> impl Iterator<Item = f64> {
    let count = count as u32;
    (0..count).map(move |index| f64::from((points + index) / count))
}

/// Splits a text into what comes before its last digits, and those digits.
pub(super) fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// Splits a path into its folder, which keeps its `/`, and its file name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
