//! A legacy ICPC package: `problem.yaml`, DOMjudge's time limit, and each group's `testdata.yaml`.

use std::collections::HashMap;

use serde::Deserialize;
use tempter_core::maze::text::decoded;

use super::{MB, Terms, TermsFlaw, TestGroup, bad_value, memory, split, time, yaml};
use crate::tasks::data::load::{Data, DataFile};

pub(super) const DOMJUDGE_FILE: &str = "domjudge-problem.ini";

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

/// A folder inherits what it does not set.
#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcGroup {
    accept_score: Option<f64>,
    grader_flags: Option<String>,
}

type Files<'a> = HashMap<&'a str, &'a DataFile>;

pub(super) fn read(file: &DataFile, data: &Data) -> Result<Option<Terms>, TermsFlaw> {
    let (root, _) = split(&file.name);
    let secret = format!("{root}data/secret/");
    // Hydro has a file of this name too.
    if !data.pairs.iter().any(|pair| pair.input.name.starts_with(&secret)) {
        return Ok(None);
    }
    let files: Files = data.settings.iter().map(|file| (file.name.as_str(), file)).collect();
    let IcpcProblem { kind, limits } = yaml(file)?;
    let seconds = files.get(&*format!("{root}{DOMJUDGE_FILE}")).and_then(|ini| time_limit_in(ini));
    let mut terms = Terms {
        groups: Vec::new(),
        time: seconds.or(limits.time_limit).map(|it| time("timelimit", &it, 1.0)).transpose()?,
        memory: limits.memory.map(|text| memory("memory", &text, MB)).transpose()?,
    };
    if kind.as_deref() != Some("scoring") {
        return Ok(Some(terms));
    }

    let mut folders: Vec<(&str, Vec<usize>)> = Vec::new();
    for (index, pair) in data.pairs.iter().enumerate() {
        let (folder, _) = split(&pair.input.name);
        match folders.last_mut() {
            _ if !folder.starts_with(&secret) => {}
            Some((last, tests)) if *last == folder => tests.push(index),
            _ => folders.push((folder, vec![index])),
        }
    }
    for (folder, tests) in folders {
        terms.groups.push(group_in(folder, tests, &files)?);
    }
    Ok(Some(terms))
}

fn time_limit_in(ini: &DataFile) -> Option<String> {
    let text = decoded(&ini.bytes);
    let mut settings = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = settings.find(|(key, _)| key.trim() == "timelimit")?;
    Some(value.trim().trim_matches(['"', '\'']).into())
}

fn group_in(mut folder: &str, tests: Vec<usize>, files: &Files) -> Result<TestGroup, TermsFlaw> {
    let mut settings = IcpcGroup::default();
    while !folder.is_empty() {
        if let Some(file) = files.get(&*format!("{folder}testdata.yaml")) {
            let outer: IcpcGroup = yaml(file).map_err(|flaw| flaw.inside(file))?;
            settings.accept_score = settings.accept_score.or(outer.accept_score);
            settings.grader_flags = settings.grader_flags.or(outer.grader_flags);
        }
        (folder, _) = split(&folder[..folder.len() - 1]);
    }
    let (score, flags) = (settings.accept_score.unwrap_or(1.0), settings.grader_flags);
    let mut group = TestGroup::all_or_nothing(score, tests);
    let flags = flags.unwrap_or_default();
    match flags.split_whitespace().find(|flag| ["min", "max", "avg"].contains(flag)) {
        Some("min") => {}
        Some("avg") => group.is_summed = true,
        Some(other) => return Err(bad_value("grader_flags", other)),
        None => (group.is_summed, group.points) = (true, score * group.tests.len() as f64),
    }
    Ok(group)
}
