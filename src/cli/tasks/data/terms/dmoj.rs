//! DMOJ's `init.yml`. It has no limits.

use serde::Deserialize;

use super::{Terms, TermsFlaw, TestGroup, TestNames, bad_value, split, yaml};
use crate::tasks::data::load::DataFile;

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
    /// Batches, counted from 1.
    dependencies: Vec<usize>,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<Terms>, TermsFlaw> {
    let init: DmojInit = yaml(file)?;
    let (folder, _) = split(&file.name);
    let archive = init.archive.map(|archive| format!("{folder}{archive}/"));
    let folder = archive.as_deref().unwrap_or(folder);
    if tests.in_folder(folder).is_empty() {
        return Ok(None);
    }

    let (mut groups, mut batches) = (Vec::new(), Vec::new());
    for case in &init.test_cases {
        let mut group = TestGroup::all_or_nothing(case.points, Vec::new());
        for input in [case].into_iter().chain(&case.batched).flat_map(|case| &case.input) {
            group.tests.push(tests.find(folder, input)?);
        }
        for &number in &case.dependencies {
            let earlier = batches.get(number.wrapping_sub(1)).copied();
            group.needs.push(earlier.ok_or_else(|| bad_value("dependencies", number))?);
        }
        if !case.batched.is_empty() {
            batches.push(groups.len());
        }
        groups.push(group);
    }
    Ok(Some(Terms { groups, ..Terms::default() }))
}
