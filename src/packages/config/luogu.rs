//! Luogu's `config.yml`, which has one entry for each test.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::model::{ConfigFlaw, Doubt, JudgeConfig, TestGroup};
use super::test_names::{TestNames, even_shares, split_path};
use super::values::{KB, MILLISECOND, OtherKeys, parse_limits, parse_yaml};
use crate::FULL_SCORE;
use crate::load::DataFile;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LuoguTest {
    time_limit: Option<String>,
    memory_limit: Option<String>,
    score: Option<f64>,
    subtask_id: u32,
    #[serde(flatten)]
    other: OtherKeys,
}

/// Whether any key of the file is the name of a test. In Hydro's `config.yml`, none is.
pub(super) fn names_a_test(file: &DataFile, tests: &TestNames) -> bool {
    let entries: OtherKeys = parse_yaml(file).unwrap_or_default();
    entries.keys().any(|name| tests.find(split_path(&file.name).0, name).is_ok())
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let (folder, _) = split_path(&file.name);
    let mut entries: BTreeMap<usize, LuoguTest> = BTreeMap::new();
    for (_, index) in tests.in_folder(folder) {
        entries.insert(index, LuoguTest::default());
    }
    for (name, entry) in parse_yaml::<BTreeMap<String, Option<LuoguTest>>>(file)? {
        entries.insert(tests.find(folder, &name)?, entry.unwrap_or_default());
    }

    let mut config = JudgeConfig::default();
    let given: f64 = entries.values().filter_map(|entry| entry.score).sum();
    let missing = entries.values().filter(|entry| entry.score.is_none()).count();
    if missing > 0 && missing < entries.len() {
        config.doubt(&file.name, Doubt::SomeScoresMissing);
    }
    let mut shares = even_shares(FULL_SCORE.saturating_sub(given as u32), missing);
    let mut subtasks: BTreeMap<u32, BTreeMap<usize, f64>> = BTreeMap::new();
    for (&index, entry) in &entries {
        config.doubt_keys(&file.name, &entry.other, &["isPretest"]);
        let score = entry.score.or_else(|| shares.next()).unwrap_or_default();
        subtasks.entry(entry.subtask_id).or_default().insert(index, score);
        let limits = parse_limits(
            ("timeLimit", entry.time_limit.as_deref(), MILLISECOND),
            ("memoryLimit", entry.memory_limit.as_deref(), KB),
        )?;
        config.lacks_limits |= limits.time.is_none() || limits.memory.is_none();
        config.test_limits.insert(index, limits);
    }

    // How scores add up is set on the site, not in the file. If their sum is over the full score, the
    // site must be set to give each subtask the lowest score of its tests.
    let is_summed = given <= FULL_SCORE.into();
    if is_summed && subtasks.len() > 1 && subtasks.len() < entries.len() {
        config.doubt(&file.name, Doubt::ScoringIsOnTheSite);
    }
    for scores in subtasks.into_values() {
        if is_summed {
            for (index, score) in scores {
                config.groups.push(TestGroup::all_or_nothing(score, vec![index]));
            }
        } else {
            let least = scores.values().copied().fold(f64::INFINITY, f64::min);
            config.groups.push(TestGroup::all_or_nothing(least, scores.into_keys().collect()));
        }
    }
    config.doubt_total(&file.name);
    Ok(Some(config))
}
