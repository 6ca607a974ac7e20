//! The groups of an ICPC package. Each folder of tests is one, with its settings in `testdata.yaml`
//! in the legacy version, and in `test_group.yaml` from version 2025-09.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::model::{ConfigFlaw, Doubt, JudgeConfig, Rule, TestGroup};
use super::test_names::{TestNames, split_path};
use super::values::{OtherKeys, Words, parse_yaml, words_of};
use crate::FULL_SCORE;
use crate::load::DataFile;

const HARMLESS_KEYS: [&str; 6] = [
    "range",
    "full_feedback",
    "input_validator_flags",
    "input_validator_args",
    "input_visualizer_args",
    "output_visualizer_args",
];

pub(super) struct Package<'a> {
    pub root: &'a str,
    pub files: HashMap<&'a str, &'a DataFile>,
    pub tests: &'a TestNames<'a>,
    pub is_legacy: bool,
}

/// What a folder does not set is inherited from the folders above.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LegacySettings {
    on_reject: Option<String>,
    accept_score: Option<f64>,
    reject_score: f64,
    grading: Option<String>,
    grader_flags: Option<Words>,
    output_validator_flags: Option<Words>,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewSettings {
    max_score: Option<f64>,
    score_aggregation: Option<String>,
    require_pass: Option<Words>,
    output_validator_args: Option<Words>,
    #[serde(flatten)]
    other: OtherKeys,
}

/// Adds the groups to `config` if the problem has scores. Returns the flags that the folders give to
/// the output validator.
pub(super) fn read(
    package: &Package,
    has_scores: bool,
    config: &mut JudgeConfig,
) -> Result<Vec<String>, ConfigFlaw> {
    let mut flags = Vec::new();
    let unread = if package.is_legacy { "test_group.yaml" } else { "testdata.yaml" };
    let data = format!("{}data/", package.root);
    let mut names: Vec<&str> = package.files.keys().copied().collect();
    names.sort();
    for name in names.into_iter().filter(|name| name.starts_with(&data)) {
        if name.ends_with(unread) {
            config.doubt(name, Doubt::UnknownFile);
        } else if package.is_legacy {
            let settings: LegacySettings = package.settings_in(name)?;
            config.doubt_keys(name, &settings.other, &HARMLESS_KEYS);
            if settings.reject_score != 0.0 {
                config.doubt(name, Doubt::UnknownSetting("reject_score".into()));
            }
            if settings.grading.is_some_and(|grading| grading != "default") {
                config.doubt(name, Doubt::UnknownSetting("grading".into()));
            }
            flags.extend(words_of(&settings.output_validator_flags).into_iter().map(String::from));
        } else {
            let settings: NewSettings = package.settings_in(name)?;
            config.doubt_keys(name, &settings.other, &HARMLESS_KEYS);
            flags.extend(words_of(&settings.output_validator_args).into_iter().map(String::from));
        }
    }
    if has_scores && package.is_legacy {
        add_legacy_groups(package, &data, config)?;
    } else if has_scores {
        add_new_groups(package, &data, config)?;
    }
    Ok(flags)
}

impl Package<'_> {
    fn settings_in<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, ConfigFlaw> {
        let Some(file) = self.files.get(name) else { return Ok(T::default()) };
        parse_yaml(file).map_err(|flaw| ConfigFlaw::Inside(name.into(), flaw.into()))
    }

    fn inherited_by(&self, mut folder: &str) -> Result<LegacySettings, ConfigFlaw> {
        let mut own = LegacySettings::default();
        while !folder.is_empty() {
            let outer: LegacySettings = self.settings_in(&format!("{folder}testdata.yaml"))?;
            own.on_reject = own.on_reject.or(outer.on_reject);
            own.accept_score = own.accept_score.or(outer.accept_score);
            own.grader_flags = own.grader_flags.or(outer.grader_flags);
            (folder, _) = split_path(&folder[..folder.len() - 1]);
        }
        Ok(own)
    }

    /// The tests below `folder` in the judge's order, by the folder in it that they are in. That is
    /// empty for those directly in it.
    fn tests_by_folder(&self, folder: &str) -> BTreeMap<&str, Vec<usize>> {
        let mut names = self.tests.in_folder(folder);
        names.sort();
        let mut by_folder: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (name, index) in names {
            by_folder.entry(name.split_once('/').unwrap_or_default().0).or_default().push(index);
        }
        by_folder
    }
}

impl LegacySettings {
    fn stops_at_a_failure(&self) -> bool {
        self.on_reject.as_deref() != Some("continue")
    }

    fn has_flag(&self, flag: &str) -> bool {
        words_of(&self.grader_flags).contains(&flag)
    }

    /// Of several, the last counts.
    fn aggregation(&self) -> &str {
        let mut flags = words_of(&self.grader_flags).into_iter();
        flags.rfind(|flag| ["sum", "min", "max", "avg"].contains(flag)).unwrap_or("sum")
    }

    fn group_of(&self, tests: Vec<usize>) -> Result<TestGroup, ConfigFlaw> {
        let (score, count) = (self.accept_score.unwrap_or(1.0), tests.len());
        let (rule, each) = match (self.aggregation(), self.stops_at_a_failure()) {
            ("min", _) => return Ok(TestGroup::all_or_nothing(score, tests)),
            ("sum", true) => (Rule::SumToFirstFailure, score),
            ("sum", false) => (Rule::Sum, score),
            ("avg", false) => (Rule::Sum, score / count as f64),
            ("max", false) => (Rule::Best, score),
            (other, _) => return Err(ConfigFlaw::bad_value("grader_flags", other)),
        };
        Ok(TestGroup::by_test(rule, tests, vec![each; count]))
    }
}

fn add_legacy_groups(
    package: &Package,
    data: &str,
    config: &mut JudgeConfig,
) -> Result<(), ConfigFlaw> {
    let (sample_folder, secret_folder) = (format!("{data}sample/"), format!("{data}secret/"));
    let (root, secret) = (package.inherited_by(data)?, package.inherited_by(&secret_folder)?);
    if let Some(tests) = package.tests_by_folder(&sample_folder).remove("") {
        let mut sample = package.inherited_by(&sample_folder)?.group_of(tests)?;
        if root.has_flag("ignore_sample") {
            sample = TestGroup::all_or_nothing(0.0, sample.tests);
        } else if root.aggregation() != "sum" {
            return Err(ConfigFlaw::bad_value("grader_flags", root.aggregation()));
        }
        sample.ends_judging = root.stops_at_a_failure();
        if sample.points > 0.0 || sample.ends_judging {
            config.groups.push(sample);
        }
    }

    let by_folder = package.tests_by_folder(&secret_folder);
    let has_several = by_folder.len() > 1;
    if has_several && secret.aggregation() != "sum" {
        return Err(ConfigFlaw::bad_value("grader_flags", secret.aggregation()));
    }
    for (name, tests) in by_folder {
        let folder =
            if name.is_empty() { secret_folder.clone() } else { format!("{secret_folder}{name}/") };
        let settings = package.inherited_by(&folder)?;
        let mut group = settings.group_of(tests)?;
        let ends_judging = has_several && secret.stops_at_a_failure();
        group.ends_judging = ends_judging && !settings.has_flag("always_accept");
        // The order of tests among folders, and groups within groups, are not followed.
        if package.tests_by_folder(&folder).keys().any(|inner| !inner.is_empty()) {
            config.doubt(&folder, Doubt::NestedGroups);
        }
        if group.ends_judging && settings.has_flag("accept_if_any_accepted") {
            config.doubt(&folder, Doubt::UnknownSetting("accept_if_any_accepted".into()));
        }
        config.groups.push(group);
    }
    Ok(())
}

fn add_new_groups(
    package: &Package,
    data: &str,
    config: &mut JudgeConfig,
) -> Result<(), ConfigFlaw> {
    let secret_folder = format!("{data}secret/");
    let secret: NewSettings = package.settings_in(&format!("{secret_folder}test_group.yaml"))?;
    // A folder is a group only if it has settings.
    let mut folders = Vec::new();
    for (name, tests) in package.tests_by_folder(&secret_folder) {
        let file = format!("{secret_folder}{name}/test_group.yaml");
        if package.files.contains_key(&*file) {
            folders.push((format!("secret/{name}"), package.settings_in(&file)?, tests));
        }
    }
    let aggregation = secret.score_aggregation.as_deref().unwrap_or("sum");
    if folders.is_empty() || aggregation == "pass-fail" {
        let whole = NewSettings {
            max_score: secret.max_score.or(Some(FULL_SCORE.into())),
            score_aggregation: Some(aggregation.into()),
            ..NewSettings::default()
        };
        let tests = package.tests_by_folder(&secret_folder).into_values().flatten().collect();
        folders = vec![("secret".into(), whole, tests)];
    } else if aggregation != "sum" {
        return Err(ConfigFlaw::bad_value("score_aggregation", aggregation));
    }

    let needs_of = |settings: &NewSettings| -> Vec<String> {
        let both = [words_of(&settings.require_pass), words_of(&secret.require_pass)];
        both.concat().into_iter().map(String::from).collect()
    };
    let mut names = Vec::new();
    if folders.iter().any(|(_, settings, _)| needs_of(settings).contains(&"sample".into())) {
        let samples = package.tests_by_folder(&format!("{data}sample/"));
        config
            .groups
            .push(TestGroup::all_or_nothing(0.0, samples.into_values().flatten().collect()));
        names.push("sample".to_owned());
    }
    for (name, settings, tests) in folders {
        let points = settings.max_score.ok_or(ConfigFlaw::bad_value("max_score", "unbounded"))?;
        let mut group = match settings.score_aggregation.as_deref() {
            None | Some("pass-fail" | "min") => TestGroup::all_or_nothing(points, tests),
            Some("sum") => {
                let shares = vec![points / tests.len() as f64; tests.len()];
                TestGroup::by_test(Rule::Sum, tests, shares)
            }
            Some(other) => return Err(ConfigFlaw::bad_value("score_aggregation", other)),
        };
        for needed in needs_of(&settings) {
            let earlier = names
                .iter()
                .position(|it| [&*needed, &format!("secret/{needed}")].contains(&&**it));
            group.needs.push(earlier.ok_or(ConfigFlaw::bad_value("require_pass", needed))?);
        }
        config.groups.push(group);
        names.push(name);
    }
    Ok(())
}
