//! Luogu's `config.yml`, which has one entry for each test.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{KB, MILLISECOND, Terms, TermsFlaw, TestGroup, TestNames, memory, split, time, yaml};
use crate::tasks::data::load::DataFile;
use crate::tasks::data::subtask::FULL_SCORE;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LuoguTest {
    time_limit: Option<String>,
    memory_limit: Option<String>,
    score: f64,
    subtask_id: u32,
}

/// Hydro reads a file of the same name, with other keys.
pub(super) fn names_a_test(file: &DataFile, tests: &TestNames) -> bool {
    let entries: BTreeMap<String, IgnoredAny> = yaml(file).unwrap_or_default();
    entries.keys().any(|name| tests.find(split(&file.name).0, name).is_ok())
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<Terms>, TermsFlaw> {
    let entries: BTreeMap<String, LuoguTest> = yaml(file)?;
    let mut terms = Terms::default();
    let mut subtasks: BTreeMap<u32, BTreeMap<usize, f64>> = BTreeMap::new();
    for (name, entry) in &entries {
        let index = tests.find(split(&file.name).0, name)?;
        subtasks.entry(entry.subtask_id).or_default().insert(index, entry.score);
        if let Some(text) = &entry.time_limit {
            terms.time = terms.time.max(Some(time("timeLimit", text, MILLISECOND)?));
        }
        if let Some(text) = &entry.memory_limit {
            terms.memory = terms.memory.max(Some(memory("memoryLimit", text, KB)?));
        }
    }

    // The site says how scores add up. If their sum is too much, it must take each subtask's least.
    let is_summed = entries.values().map(|entry| entry.score).sum::<f64>() <= FULL_SCORE.into();
    for scores in subtasks.into_values() {
        if is_summed {
            for (index, score) in scores {
                terms.groups.push(TestGroup::all_or_nothing(score, vec![index]));
            }
        } else {
            let least = scores.values().copied().fold(f64::INFINITY, f64::min);
            terms.groups.push(TestGroup::all_or_nothing(least, scores.into_keys().collect()));
        }
    }
    Ok(Some(terms))
}
