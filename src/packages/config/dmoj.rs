//! DMOJ's `init.yml`. It has groups, but no limits.

use serde::Deserialize;

use super::model::{ConfigFlaw, JudgeConfig, TestGroup};
use super::test_names::{TestNames, split_path};
use super::values::parse_yaml;
use crate::load::DataFile;

#[derive(Default, Deserialize)]
#[serde(default)]
struct DmojInit {
    archive: Option<String>,
    test_cases: Vec<DmojCase>,
}

/// One test, or a batch of them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct DmojCase {
    points: f64,
    #[serde(rename = "in")]
    input: Option<String>,
    batched: Vec<DmojCase>,
    /// The batches that must be passed first, counted from 1.
    dependencies: Vec<usize>,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let init: DmojInit = parse_yaml(file)?;
    let (folder, _) = split_path(&file.name);
    let archive = init.archive.map(|archive| format!("{folder}{archive}/"));
    let folder = archive.as_deref().unwrap_or(folder);
    if tests.in_folder(folder).is_empty() {
        return Ok(None);
    }

    let mut groups = Vec::new();
    // For each batch, its index in `groups`.
    let mut batches = Vec::new();
    for case in &init.test_cases {
        let mut group = TestGroup::all_or_nothing(case.points, Vec::new());
        let batched_inputs = case.batched.iter().flat_map(|inner| &inner.input);
        for input in case.input.iter().chain(batched_inputs) {
            group.tests.push(tests.find(folder, input)?);
        }
        for &number in &case.dependencies {
            let earlier = number.checked_sub(1).and_then(|index| batches.get(index).copied());
            group.needs.push(earlier.ok_or_else(|| ConfigFlaw::bad_value("dependencies", number))?);
        }
        if !case.batched.is_empty() {
            batches.push(groups.len());
        }
        groups.push(group);
    }
    Ok(Some(JudgeConfig { groups, ..JudgeConfig::default() }))
}
