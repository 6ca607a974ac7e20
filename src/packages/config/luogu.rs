//! Luogu's `config.yml`, which has one entry for each test.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::model::{ConfigFlaw, JudgeConfig, TestGroup};
use super::test_names::{TestNames, split_path};
use super::values::{KB, MILLISECOND, parse_memory, parse_time, parse_yaml};
use crate::FULL_SCORE;
use crate::load::DataFile;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LuoguTest {
    time_limit: Option<String>,
    memory_limit: Option<String>,
    score: f64,
    subtask_id: u32,
}

/// Whether any key of the file is the name of a test. In Hydro's `config.yml`, none is.
pub(super) fn names_a_test(file: &DataFile, tests: &TestNames) -> bool {
    let entries: BTreeMap<String, IgnoredAny> = parse_yaml(file).unwrap_or_default();
    entries.keys().any(|name| tests.find(split_path(&file.name).0, name).is_ok())
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let entries: BTreeMap<String, LuoguTest> = parse_yaml(file)?;
    let mut config = JudgeConfig::default();
    let mut subtasks: BTreeMap<u32, BTreeMap<usize, f64>> = BTreeMap::new();
    for (name, entry) in &entries {
        let index = tests.find(split_path(&file.name).0, name)?;
        subtasks.entry(entry.subtask_id).or_default().insert(index, entry.score);
        if let Some(text) = &entry.time_limit {
            config.time = config.time.max(Some(parse_time("timeLimit", text, MILLISECOND)?));
        }
        if let Some(text) = &entry.memory_limit {
            config.memory = config.memory.max(Some(parse_memory("memoryLimit", text, KB)?));
        }
    }

    // How scores add up is set on the site, not in the file. If their sum is over the full score, the
    // site must be set to give each subtask the lowest score of its tests.
    let is_summed = entries.values().map(|entry| entry.score).sum::<f64>() <= FULL_SCORE.into();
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
    Ok(Some(config))
}
