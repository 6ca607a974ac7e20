//! A legacy ICPC package: `problem.yaml`, DOMjudge's time limit, and each group's `testdata.yaml`.

use std::collections::HashMap;

use serde::Deserialize;
use tempter_support::text::decode;

use super::model::{ConfigFlaw, JudgeConfig, TestGroup};
use super::test_names::split_path;
use super::values::{MB, SECOND, parse_memory, parse_time, parse_yaml};
use crate::load::{Data, DataFile};

#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcProblem {
    #[serde(rename = "type")]
    kind: Option<String>,
    limits: IcpcLimits,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcLimits {
    time_limit: Option<String>,
    memory: Option<String>,
}

/// A `testdata.yaml`. What it does not set is inherited from the folders above.
#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcGroup {
    accept_score: Option<f64>,
    grader_flags: Option<String>,
}

type Files<'a> = HashMap<&'a str, &'a DataFile>;

pub(super) fn read(file: &DataFile, data: &Data) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let (root, _) = split_path(&file.name);
    let secret = format!("{root}data/secret/");
    // Hydro has a `problem.yaml` too, but no such folder.
    if !data.pairs.iter().any(|pair| pair.input.name.starts_with(&secret)) {
        return Ok(None);
    }
    let files: Files = data.configs.iter().map(|file| (file.name.as_str(), file)).collect();
    let IcpcProblem { kind, limits } = parse_yaml(file)?;
    let seconds =
        files.get(&*format!("{root}domjudge-problem.ini")).and_then(|ini| time_limit_in(ini));
    let time = seconds.or(limits.time_limit).map(|text| parse_time("timelimit", &text, SECOND));
    let mut config = JudgeConfig {
        groups: Vec::new(),
        time: time.transpose()?,
        memory: limits.memory.map(|text| parse_memory("memory", &text, MB)).transpose()?,
    };
    if kind.as_deref() != Some("scoring") {
        return Ok(Some(config));
    }

    // Each folder of secret tests is a group.
    let mut folders: Vec<(&str, Vec<usize>)> = Vec::new();
    for (index, pair) in data.pairs.iter().enumerate() {
        let (folder, _) = split_path(&pair.input.name);
        if !folder.starts_with(&secret) {
            continue;
        }
        match folders.last_mut() {
            Some((last, tests)) if *last == folder => tests.push(index),
            _ => folders.push((folder, vec![index])),
        }
    }
    for (folder, tests) in folders {
        config.groups.push(group_in(folder, tests, &files)?);
    }
    Ok(Some(config))
}

fn time_limit_in(ini: &DataFile) -> Option<String> {
    let text = decode(&ini.bytes);
    let mut settings = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = settings.find(|(key, _)| key.trim() == "timelimit")?;
    Some(value.trim().trim_matches(['"', '\'']).into())
}

fn group_in(mut folder: &str, tests: Vec<usize>, files: &Files) -> Result<TestGroup, ConfigFlaw> {
    let mut settings = IcpcGroup::default();
    while !folder.is_empty() {
        if let Some(file) = files.get(&*format!("{folder}testdata.yaml")) {
            let outer: IcpcGroup = parse_yaml(file)
                .map_err(|flaw| ConfigFlaw::Inside(file.name.clone(), flaw.into()))?;
            settings.accept_score = settings.accept_score.or(outer.accept_score);
            settings.grader_flags = settings.grader_flags.or(outer.grader_flags);
        }
        (folder, _) = split_path(&folder[..folder.len() - 1]);
    }
    let score = settings.accept_score.unwrap_or(1.0);
    let mut group = TestGroup::all_or_nothing(score, tests);
    let flags = settings.grader_flags.unwrap_or_default();
    match flags.split_whitespace().find(|flag| ["min", "max", "avg"].contains(flag)) {
        Some("min") => {}
        Some("avg") => group.is_summed = true,
        Some(other) => return Err(ConfigFlaw::bad_value("grader_flags", other)),
        // By default, each test earns `accept_score`.
        None => {
            group.is_summed = true;
            group.points = score * group.tests.len() as f64;
        }
    }
    Ok(group)
}
