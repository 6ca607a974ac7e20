//! Hydro's `config.yaml`.

use serde::Deserialize;

use super::{
    MB, MILLISECOND, Terms, TermsFlaw, TestGroup, TestNames, bad_value, groups_by_name, memory,
    shares, split, time, yaml,
};
use crate::tasks::data::load::DataFile;
use crate::tasks::data::subtask::FULL_SCORE;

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
    /// 0 counts as absent.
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

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<Terms>, TermsFlaw> {
    let config: HydroConfig = yaml(file)?;
    let (folder, _) = split(&file.name);
    let groups = if !config.subtasks.is_empty() {
        groups_of(&config.subtasks, folder, tests)?
    } else if config.time.is_none() && config.memory.is_none() {
        // Many other tools have a file of this name.
        return Ok(None);
    } else if let Some(groups) = groups_by_name(folder, tests) {
        groups
    } else {
        let all = tests.in_folder(folder).into_iter().map(|(_, index)| index).collect();
        vec![TestGroup { is_summed: true, ..TestGroup::all_or_nothing(FULL_SCORE.into(), all) }]
    };
    Ok(Some(Terms {
        groups,
        time: config.time.map(|text| time("time", &text, MILLISECOND)).transpose()?,
        memory: config.memory.map(|text| memory("memory", &text, MB)).transpose()?,
    }))
}

fn groups_of(
    subtasks: &[HydroSubtask],
    folder: &str,
    tests: &TestNames,
) -> Result<Vec<TestGroup>, TermsFlaw> {
    let left = subtasks.iter().fold(FULL_SCORE, |left, subtask| left.saturating_sub(subtask.score));
    let mut shares = shares(left, subtasks.iter().filter(|subtask| subtask.score == 0).count());
    let (mut groups, mut ids) = (Vec::new(), Vec::new());
    for (number, subtask) in (1..).zip(subtasks) {
        let is_summed = match subtask.rule.as_deref() {
            None | Some("min") => false,
            Some("sum") => true,
            Some(other) => return Err(bad_value("type", other)),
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
            group.needs.push(earlier.ok_or_else(|| bad_value("if", needed))?);
        }
        groups.push(group);
        ids.push(subtask.id.unwrap_or(number));
    }
    Ok(groups)
}
