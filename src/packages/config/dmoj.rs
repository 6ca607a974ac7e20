//! DMOJ's `init.yml`. It has groups, but no limits.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tempter_runner::Comparison;

use super::model::{ConfigFlaw, JudgeConfig, SpecialJudging, TestGroup};
use super::test_names::{TestNames, split_number, split_path};
use super::values::{OtherKeys, parse_yaml};
use crate::load::DataFile;

const HARMLESS_KEYS: [&str; 4] = ["output_prefix_length", "hints", "name", "unbuffered"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct DmojInit {
    archive: Option<String>,
    /// For each case that has none of its own.
    points: Option<f64>,
    checker: Option<serde_json::Value>,
    interactive: Option<IgnoredAny>,
    test_cases: Option<DmojCases>,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum DmojCases {
    Listed(Vec<DmojCase>),
    ByName {
        #[serde(default)]
        case_points: Vec<f64>,
        #[serde(flatten)]
        other: OtherKeys,
    },
}

/// One test, or a batch of them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct DmojCase {
    points: Option<f64>,
    #[serde(rename = "in")]
    input: Option<String>,
    out: Option<String>,
    batched: Vec<DmojCase>,
    /// The batches that must be passed first, counted from 1.
    dependencies: Vec<usize>,
    #[serde(flatten)]
    other: OtherKeys,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let init: DmojInit = parse_yaml(file)?;
    let (folder, _) = split_path(&file.name);
    let archive = init.archive.map(|archive| format!("{folder}{archive}/"));
    // The archive may have been unpacked beside the file.
    let folder = archive.as_deref().filter(|it| !tests.in_folder(it).is_empty()).unwrap_or(folder);

    let comparison = Comparison::WordsOfEachLine;
    let mut config = JudgeConfig { comparison, lacks_limits: true, ..JudgeConfig::default() };
    config.doubt_keys(&file.name, &init.other, &HARMLESS_KEYS);
    if init.interactive.is_some() {
        config.special = Some(SpecialJudging::Interactive);
    } else if init.checker.is_some_and(|checker| checker != "standard") {
        config.special = Some(SpecialJudging::Checker);
    }
    let cases = match init.test_cases {
        Some(DmojCases::Listed(cases)) => cases,
        Some(DmojCases::ByName { case_points, other }) => {
            config.doubt_keys(&file.name, &other, &[]);
            cases_by_name(folder, tests, &case_points)
        }
        None => cases_by_name(folder, tests, &[]),
    };

    // For each batch, its index among the groups.
    let mut batches = Vec::new();
    for case in &cases {
        let points = case.points.or(init.points).unwrap_or(1.0);
        let mut group = TestGroup::all_or_nothing(points, Vec::new());
        group.ends_judging = points == 0.0;
        for part in [case].into_iter().chain(&case.batched) {
            config.doubt_keys(&file.name, &part.other, &HARMLESS_KEYS);
            if let Some(own) = part.points.filter(|&own| own != points) {
                return Err(ConfigFlaw::bad_value("points", own));
            }
            if let Some(input) = &part.input {
                let test = tests.find(folder, input)?;
                tests.check_answer(test, folder, &part.out, &file.name, &mut config);
                group.tests.push(test);
            }
        }
        if !case.batched.is_empty() {
            for &number in &case.dependencies {
                let earlier = number.checked_sub(1).and_then(|index| batches.get(index).copied());
                group.needs.push(earlier.ok_or(ConfigFlaw::bad_value("dependencies", number))?);
            }
            batches.push(config.groups.len());
        }
        config.groups.push(group);
    }
    Ok(Some(config))
}

/// The last number in a name is that of the test. If a number stands apart before it, as in
/// `bone.2.7.in`, that is the test's batch.
fn cases_by_name(folder: &str, tests: &TestNames, points: &[f64]) -> Vec<DmojCase> {
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let mut by_number: BTreeMap<u64, DmojCase> = BTreeMap::new();
    for (name, _) in tests.in_folder(folder) {
        let (start, number) = split_number(name.trim_end_matches(is_no_digit));
        let (start, batch) = split_number(start.trim_end_matches(is_no_digit));
        let is_batched =
            !batch.is_empty() && !start.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        if let Ok(number) = if is_batched { batch } else { number }.parse() {
            let case = DmojCase { input: Some(name.into()), ..DmojCase::default() };
            by_number.entry(number).or_default().batched.push(case);
        }
    }
    let mut cases: Vec<DmojCase> = by_number.into_values().collect();
    for (case, &points) in cases.iter_mut().zip(points) {
        case.points = Some(points);
    }
    cases
}
