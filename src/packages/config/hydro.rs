//! Hydro's `config.yaml`.

use serde::Deserialize;

use super::model::{ConfigFlaw, JudgeConfig, TestGroup};
use super::test_names::{TestNames, even_shares, split_path};
use super::values::{MB, MILLISECOND, parse_memory, parse_time, parse_yaml};
use crate::FULL_SCORE;
use crate::load::DataFile;

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroConfig {
    time: Option<String>,
    memory: Option<String>,
    subtasks: Vec<HydroSubtask>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroSubtask {
    id: Option<usize>,
    /// The subtasks whose score is 0 or absent share the points that the others leave.
    score: u32,
    #[serde(rename = "type")]
    rule: Option<String>,
    #[serde(rename = "if")]
    needs: Vec<usize>,
    cases: Vec<HydroCase>,
}

#[derive(Deserialize)]
struct HydroCase {
    input: String,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let config: HydroConfig = parse_yaml(file)?;
    let (folder, _) = split_path(&file.name);
    let groups = if !config.subtasks.is_empty() {
        groups_of(&config.subtasks, folder, tests)?
    } else if config.time.is_none() && config.memory.is_none() {
        // Many other tools have a file of this name.
        return Ok(None);
    } else if let Some(groups) = tests.groups_by_name(folder) {
        groups
    } else {
        let all = tests.in_folder(folder).into_iter().map(|(_, index)| index).collect();
        vec![TestGroup { is_summed: true, ..TestGroup::all_or_nothing(FULL_SCORE.into(), all) }]
    };
    Ok(Some(JudgeConfig {
        groups,
        time: config.time.map(|text| parse_time("time", &text, MILLISECOND)).transpose()?,
        memory: config.memory.map(|text| parse_memory("memory", &text, MB)).transpose()?,
    }))
}

fn groups_of(
    subtasks: &[HydroSubtask],
    folder: &str,
    tests: &TestNames,
) -> Result<Vec<TestGroup>, ConfigFlaw> {
    let left = subtasks.iter().fold(FULL_SCORE, |left, subtask| left.saturating_sub(subtask.score));
    let unscored = subtasks.iter().filter(|subtask| subtask.score == 0).count();
    let mut shares = even_shares(left, unscored);
    let (mut groups, mut ids) = (Vec::new(), Vec::new());
    for (number, subtask) in (1..).zip(subtasks) {
        let is_summed = match subtask.rule.as_deref() {
            None | Some("min") => false,
            Some("sum") => true,
            Some(other) => return Err(ConfigFlaw::bad_value("type", other)),
        };
        let points = match subtask.score {
            0 => shares.next().unwrap_or_default(),
            score => score.into(),
        };
        let mut group = TestGroup { points, tests: Vec::new(), is_summed, needs: Vec::new() };
        for case in &subtask.cases {
            group.tests.push(tests.find(folder, &case.input)?);
        }
        for needed in &subtask.needs {
            let earlier = ids.iter().position(|id| id == needed);
            group.needs.push(earlier.ok_or_else(|| ConfigFlaw::bad_value("if", needed))?);
        }
        groups.push(group);
        ids.push(subtask.id.unwrap_or(number));
    }
    Ok(groups)
}
