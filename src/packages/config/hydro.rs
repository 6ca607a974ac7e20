//! Hydro's `config.yaml`, and the subtasks that Hydro makes from the names of tests.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tempter_runner::{MIB, Runtime};

use super::model::{
    ConfigFlaw, Doubt, GivenLimits, JudgeConfig, Rates, Rule, SpecialJudging, TestGroup,
};
use super::test_names::{TestNames, even_shares, split_number, split_path};
use super::values::{MB, MILLISECOND, OtherKeys, parse_limits, parse_yaml};
use crate::FULL_SCORE;
use crate::load::DataFile;

const DEFAULT_LIMITS: GivenLimits =
    GivenLimits { time: Some(Duration::from_secs(1)), memory: Some(256 * MIB) };

/// The languages whose rates are used. The rate for `py.pypy3` is not, since tempter runs CPython.
const LANGUAGES: [(&str, Runtime); 2] = [("java", Runtime::Java), ("py.py3", Runtime::Python)];
const MOST_RATE: f64 = 1000.0;

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct HydroConfig {
    #[serde(rename = "type")]
    kind: Option<String>,
    time: Option<String>,
    memory: Option<String>,
    filename: Option<String>,
    checker_type: Option<String>,
    checker: Option<IgnoredAny>,
    time_limit_rate: BTreeMap<String, f64>,
    memory_limit_rate: BTreeMap<String, f64>,
    cases: Vec<HydroCase>,
    subtasks: Vec<HydroSubtask>,
    #[serde(flatten)]
    other: OtherKeys,
}

/// A score of 0 counts as absent. Those with none share the points that the others leave.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct HydroSubtask {
    id: Option<usize>,
    score: f64,
    #[serde(rename = "type")]
    rule: Option<String>,
    #[serde(rename = "if")]
    needs: Vec<usize>,
    time: Option<String>,
    memory: Option<String>,
    cases: Vec<HydroCase>,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct HydroCase {
    input: String,
    output: Option<String>,
    score: f64,
    time: Option<String>,
    memory: Option<String>,
    #[serde(flatten)]
    other: OtherKeys,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let mut hydro: HydroConfig = parse_yaml(file)?;
    let other = std::mem::take(&mut hydro.other);
    // Many other tools have a file of this name.
    if hydro == HydroConfig::default() && !other.is_empty() {
        return Ok(None);
    }
    let mut config = config_of(hydro, &file.name, tests)?;
    config.doubt_keys(&file.name, &other, &["detail", "validator"]);
    Ok(Some(config))
}

/// What Hydro does with the tests in `folder` if they have no configuration.
pub(super) fn defaults(folder: &str, tests: &TestNames) -> Result<JudgeConfig, ConfigFlaw> {
    config_of(HydroConfig::default(), folder, tests)
}

fn config_of(hydro: HydroConfig, file: &str, tests: &TestNames) -> Result<JudgeConfig, ConfigFlaw> {
    let mut config = JudgeConfig {
        limits: limits_of(&hydro.time, &hydro.memory)?.or(DEFAULT_LIMITS),
        file_io: hydro.filename.clone().filter(|name| !name.is_empty()),
        ..JudgeConfig::default()
    };
    if let Some(name) = config.file_io.as_ref().filter(|name| name.contains(['/', '\\', ':'])) {
        return Err(ConfigFlaw::bad_value("filename", name));
    }
    read_rates(&hydro, file, &mut config)?;
    match (hydro.kind.as_deref(), hydro.checker_type.as_deref()) {
        (Some("interactive" | "communication"), _) => {
            config.special = Some(SpecialJudging::Interactive);
        }
        (Some("submit_answer" | "objective"), _) => {
            config.special = Some(SpecialJudging::OutputOnly);
        }
        (None | Some("default"), None | Some("default")) => {}
        (None | Some("default"), Some("strict")) => {
            config.doubt(file, Doubt::UnknownSetting("checker_type: strict".into()));
        }
        (None | Some("default"), Some(_)) => config.special = Some(SpecialJudging::Checker),
        (Some(kind), _) => config.doubt(file, Doubt::UnknownSetting(format!("type: {kind}"))),
    }

    let mut subtasks = hydro.subtasks;
    if !hydro.cases.is_empty() {
        let (rule, cases) = (Some("sum".into()), hydro.cases);
        subtasks = vec![HydroSubtask { rule, cases, ..HydroSubtask::default() }];
    } else if subtasks.iter().all(|subtask| subtask.cases.is_empty()) {
        subtasks = with_cases_by_name(subtasks, split_path(file).0, tests);
    }
    add_groups(subtasks, file, tests, &mut config)?;
    config.doubt_total(file);
    Ok(config)
}

fn limits_of(time: &Option<String>, memory: &Option<String>) -> Result<GivenLimits, ConfigFlaw> {
    parse_limits(("time", time.as_deref(), MILLISECOND), ("memory", memory.as_deref(), MB))
}

fn read_rates(hydro: &HydroConfig, file: &str, config: &mut JudgeConfig) -> Result<(), ConfigFlaw> {
    for (key, rates) in [
        ("time_limit_rate", &hydro.time_limit_rate),
        ("memory_limit_rate", &hydro.memory_limit_rate),
    ] {
        for (language, &rate) in rates {
            if !(f64::MIN_POSITIVE..=MOST_RATE).contains(&rate) {
                return Err(ConfigFlaw::bad_value(key, rate));
            }
            let is_known = LANGUAGES.iter().any(|(known, _)| known == language);
            if !is_known && language != "py.pypy3" && rate != 1.0 {
                config.doubt(file, Doubt::UnknownSetting(format!("{key}: {language}")));
            }
        }
    }
    for (language, runtime) in LANGUAGES {
        let time = hydro.time_limit_rate.get(language).copied();
        let memory = hydro.memory_limit_rate.get(language).copied();
        if time.or(memory).is_some() {
            config.rates.push(Rates { runtime, time, memory });
        }
    }
    Ok(())
}

/// The subtask that a name such as `bone2-07.in` has in it, and the number of the test.
pub(super) fn place_in_name(name: &str) -> Option<(Option<usize>, usize)> {
    let lower = name.to_ascii_lowercase();
    let stem = [".in.txt", ".in", ".txt"].iter().find_map(|end| lower.strip_suffix(end));
    let is_plain = lower.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let (start, number) = split_number(stem.unwrap_or(&lower));
    if let Ok(number) = number.parse()
        && (stem.is_some() && is_plain || start.ends_with(".in"))
    {
        let subtask = start.strip_suffix(['-', '_']).and_then(|it| split_number(it).1.parse().ok());
        return Some((subtask, number));
    }
    // As in `3-large.in`.
    Some((None, lower.strip_suffix(".in")?.split_once(['-', '_'])?.0.parse().ok()?))
}

/// Gives each test to the subtask in its name, or else to subtask 1, which is then summed.
fn with_cases_by_name(
    listed: Vec<HydroSubtask>,
    folder: &str,
    tests: &TestNames,
) -> Vec<HydroSubtask> {
    let mut by_id: BTreeMap<usize, HydroSubtask> =
        listed.into_iter().filter_map(|subtask| Some((subtask.id?, subtask))).collect();
    let mut places = Vec::new();
    for (name, _) in tests.in_folder(folder) {
        places.extend(place_in_name(name).map(|(id, number)| (number, id, name)));
    }
    places.sort_by_key(|&(number, ..)| number);
    for (_, id, name) in places {
        let rule = id.is_none().then(|| "sum".into());
        let new = HydroSubtask { id: id.or(Some(1)), rule, ..HydroSubtask::default() };
        let case = HydroCase { input: name.into(), ..HydroCase::default() };
        by_id.entry(id.unwrap_or(1)).or_insert(new).cases.push(case);
    }
    by_id.into_values().collect()
}

/// The scores, with a share of what they leave of `total` in place of each 0.
fn filled_in(mut scores: Vec<f64>, total: f64) -> Vec<f64> {
    let left = total - scores.iter().sum::<f64>();
    let missing: Vec<&mut f64> = scores.iter_mut().filter(|score| **score == 0.0).collect();
    let shares = even_shares(left.min(1e6) as u32, missing.len());
    for (score, share) in missing.into_iter().zip(shares) {
        *score = share;
    }
    scores
}

fn add_groups(
    mut subtasks: Vec<HydroSubtask>,
    file: &str,
    tests: &TestNames,
    config: &mut JudgeConfig,
) -> Result<(), ConfigFlaw> {
    if subtasks.iter().all(|subtask| subtask.id.is_some()) {
        subtasks.sort_by_key(|subtask| subtask.id);
    }
    let scores = filled_in(subtasks.iter().map(|it| it.score).collect(), FULL_SCORE.into());
    let mut ids = Vec::new();
    for (subtask, score) in subtasks.iter().zip(scores) {
        config.doubt_keys(file, &subtask.other, &[]);
        let shared_limits = limits_of(&subtask.time, &subtask.memory)?.or(config.limits);
        let mut indices = Vec::new();
        for case in &subtask.cases {
            config.doubt_keys(file, &case.other, &[]);
            let index = tests.find(split_path(file).0, &case.input)?;
            tests.check_answer(index, split_path(file).0, &case.output, file, config);
            let limits = limits_of(&case.time, &case.memory)?.or(shared_limits);
            if *config.test_limits.entry(index).or_insert(limits) != limits {
                config.doubt(file, Doubt::TwoLimits(case.input.clone()));
            }
            indices.push(index);
        }

        let case_scores = subtask.cases.iter().map(|case| case.score);
        let or_whole = case_scores.clone().map(|own| if own == 0.0 { score } else { own });
        let mut group = match subtask.rule.as_deref() {
            None | Some("min") => {
                TestGroup::all_or_nothing(or_whole.fold(score, f64::min), indices)
            }
            Some("max") => TestGroup::by_test(Rule::Best, indices, or_whole.collect()),
            Some("sum") => {
                TestGroup::by_test(Rule::Sum, indices, filled_in(case_scores.collect(), score))
            }
            Some(other) => return Err(ConfigFlaw::bad_value("type", other)),
        };
        for needed in &subtask.needs {
            match ids.iter().position(|id| id == needed) {
                Some(earlier) => group.needs.push(earlier),
                None => config.doubt(file, Doubt::UnknownSetting(format!("if: {needed}"))),
            }
        }
        config.groups.push(group);
        ids.push(subtask.id.unwrap_or(config.groups.len()));
    }
    Ok(())
}
