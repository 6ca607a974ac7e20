//! An ICPC package: its `problem.yaml`, and DOMjudge's time limit. `icpc_groups` reads its scoring.

use std::collections::HashMap;

use serde::Deserialize;
use tempter_runner::{Comparison, MIB};
use tempter_support::text::decode;

use super::icpc_groups::{self, Package};
use super::model::{ConfigFlaw, Doubt, JudgeConfig, SpecialJudging};
use super::test_names::{TestNames, split_path};
use super::values::{MB, OtherKeys, SECOND, Words, parse_limits, parse_time, parse_yaml, words_of};
use crate::load::{Data, DataFile};

/// The format leaves it to the judge, and names this as typical.
const DEFAULT_MEMORY: u64 = 2048 * MIB;

#[rustfmt::skip]
const HARMLESS_KEYS: [&str; 21] = [
    "name", "uuid", "version", "author", "credits", "source", "source_url", "license",
    "rights_owner", "embargo_until", "keywords", "allow_file_writing", "constants",
    // Under `grading`.
    "show_test_data_groups",
    // Under `limits`.
    "time_multiplier", "time_multipliers", "time_safety_margin", "time_resolution", "output",
    "validation_time", "compilation_time",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcProblem {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Option<Words>,
    validation: Option<Words>,
    validator_flags: Option<Words>,
    limits: IcpcLimits,
    #[serde(alias = "scoring")]
    grading: OtherKeys,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct IcpcLimits {
    time_limit: Option<String>,
    memory: Option<String>,
    #[serde(flatten)]
    other: OtherKeys,
}

pub(super) fn read(
    file: &DataFile,
    data: &Data,
    tests: &TestNames,
) -> Result<JudgeConfig, ConfigFlaw> {
    let (root, _) = split_path(&file.name);
    let files: HashMap<_, _> = data.configs.iter().map(|file| (file.name.as_str(), file)).collect();
    let problem: IcpcProblem = parse_yaml(file)?;
    let mut config = JudgeConfig::default();
    for keys in [&problem.other, &problem.limits.other, &problem.grading] {
        config.doubt_keys(&file.name, keys, &HARMLESS_KEYS);
    }
    config.limits = parse_limits(
        ("time_limit", problem.limits.time_limit.as_deref(), SECOND),
        ("memory", problem.limits.memory.as_deref(), MB),
    )?;
    config.limits.memory.get_or_insert(DEFAULT_MEMORY);
    read_domjudge_limit(&file.name, &files, &mut config)?;
    config.lacks_limits = config.limits.time.is_none();

    let kinds = [words_of(&problem.kind), words_of(&problem.validation)].concat();
    let is_legacy = problem.problem_format_version.is_none_or(|it| it.starts_with("legacy"));
    let package = Package { root, files, tests, is_legacy };
    let mut flags = icpc_groups::read(&package, kinds.contains(&"scoring"), &mut config)?;
    flags.extend(words_of(&problem.validator_flags).into_iter().map(String::from));
    let has_flag = |start: &str| flags.iter().any(|flag| flag.starts_with(start));
    config.comparison = if has_flag("space_change_sensitive") {
        config.doubt(&file.name, Doubt::RoughSetting("space_change_sensitive"));
        Comparison::Lines
    } else if has_flag("case_sensitive") {
        Comparison::Words
    } else {
        Comparison::WordsInAnyCase
    };
    if kinds.contains(&"interactive") || kinds.contains(&"multi-pass") {
        config.special = Some(SpecialJudging::Interactive);
    } else if kinds.contains(&"submit-answer") {
        config.special = Some(SpecialJudging::OutputOnly);
    } else if kinds.contains(&"custom") || has_flag("float_") {
        config.special = Some(SpecialJudging::Checker);
    }
    config.doubt_total(&file.name);
    Ok(config)
}

/// DOMjudge prefers its `.ini` file to `.timelimit`, and that to `problem.yaml`.
fn read_domjudge_limit(
    problem_file: &str,
    files: &HashMap<&str, &DataFile>,
    config: &mut JudgeConfig,
) -> Result<(), ConfigFlaw> {
    let mut used = problem_file;
    for name in [".timelimit", "domjudge-problem.ini"] {
        let Some(file) = files.get(&*format!("{}{name}", split_path(problem_file).0)) else {
            continue;
        };
        let text = decode(file.bytes.head());
        let mut seconds = (name == ".timelimit").then_some(&*text);
        for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
            match key.trim() {
                "timelimit" => seconds = Some(value.trim().trim_matches(['"', '\''])),
                "special_compare" => config.special = Some(SpecialJudging::Checker),
                "special_run" => config.special = Some(SpecialJudging::Interactive),
                _ => {}
            }
        }
        let Some(seconds) = seconds else { continue };
        let time = parse_time("timelimit", seconds, SECOND)?;
        if config.limits.time.replace(time).is_some_and(|other| other != time) {
            config.doubt(used, Doubt::Disagrees(file.name.clone()));
        }
        used = &file.name;
    }
    Ok(())
}
