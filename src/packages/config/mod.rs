//! Reads the limits of judge data, and its groups of tests with their points.
//!
//! There is one module for each judge. Whatever could change a mark and is not understood becomes a
//! [`Doubt`], which every report of marks shows.

mod dmoj;
mod fps;
mod hustoj;
mod hydro;
mod icpc;
mod icpc_groups;
mod luogu;
mod model;
mod test_names;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use hustoj::DEFAULT_POINTS as HUSTOJ_DEFAULT_POINTS;
pub use model::{
    ConfigError, ConfigFlaw, Doubt, GivenLimits, JudgeConfig, Rates, Rule, SpecialJudging,
    TestGroup,
};
use tempter_runner::Limits;
use test_names::TestNames;
pub(crate) use test_names::even_shares;
pub use test_names::split_path;
pub use values::{KB, MILLISECOND, parse_limits};

use crate::load::{CONFIG_NAMES, Data, DataFile, MANIFEST_NAME, MAX_FILES, SkipReason};
use crate::walk::has_extension;

/// A file that is no test, and has one of these extensions, may hold the settings of some judge.
const SETTINGS_EXTENSIONS: [&str; 10] =
    ["yaml", "yml", "json", "toml", "ini", "conf", "cfg", "xml", "cdf", "name"];

/// The names that judges give to a checker or to its folder, beside those that end in `checker`.
const CHECKER_NAMES: [&str; 6] =
    ["check", "chk", "spj", "tpj", "output_validator", "output_validators"];

/// Reads tempter's own manifest, whose format is the caller's. `None` means that it is not used.
type ManifestReader = fn(&DataFile, &Data) -> Result<Option<JudgeConfig>, ConfigFlaw>;

/// If several files configure the data, the first is used, and any that disagrees is a doubt.
pub fn read(data: &Data, read_manifest: ManifestReader) -> Result<JudgeConfig, ConfigError> {
    let tests = TestNames::of(data);
    let (mut config, mut used) = (JudgeConfig::default(), None);
    let mut unknown = Vec::new();
    for file in data.configs.iter().chain(&data.manifest) {
        let error = |flaw| ConfigError { file: file.name.clone(), flaw };
        let mut own = match read_file(file, data, &tests, read_manifest).map_err(error)? {
            Reading::Config(own) => *own,
            Reading::NotNeeded => continue,
            Reading::NotUnderstood => {
                unknown.push(&file.name);
                continue;
            }
        };
        check_groups(&own.groups).map_err(error)?;
        simplify_groups(&mut own.groups, data.pairs.len());
        match used {
            None => (config, used) = (own, Some(&file.name)),
            Some(_) if config.agrees_with(&own, data.pairs.len()) => {}
            Some(used) => config.doubt(&file.name, Doubt::Disagrees(used.clone())),
        }
    }
    if used.is_none() {
        config.lacks_limits = hustoj::add_groups("", &tests, &mut config);
    }

    for skipped in &data.skipped {
        let is_in_the_open =
            matches!(skipped.reason, SkipReason::NotATest(_) | SkipReason::QuotesACase(_));
        if is_in_the_open && has_extension(skipped.name.as_ref(), &SETTINGS_EXTENSIONS) {
            unknown.push(&skipped.name);
        }
        config.special = config.special.or(special_judging_by(&skipped.name));
    }
    let mut answers = data.pairs.iter().flat_map(|pair| &pair.answer);
    if answers.clone().all(|answer| answer.bytes.is_empty())
        && let Some(first) = answers.next()
    {
        config.doubt(&first.name, Doubt::EmptyAnswers);
    }
    config.doubts.extend(unknown.into_iter().map(|name| (name.clone(), Doubt::UnknownFile)));
    Ok(config)
}

/// What a file or a folder of this name means. A script mostly only checks the data.
fn special_judging_by(path: &str) -> Option<SpecialJudging> {
    if has_extension(path.as_ref(), &["sh", "bat"]) {
        return None;
    }
    for stem in path.to_lowercase().split('/').filter_map(|part| part.split('.').next()) {
        if stem.ends_with("interactor") {
            return Some(SpecialJudging::Interactive);
        } else if CHECKER_NAMES.contains(&stem) || stem.ends_with("checker") {
            return Some(SpecialJudging::Checker);
        }
    }
    None
}

enum Reading {
    Config(Box<JudgeConfig>),
    /// The file is about none of the data's tests, or is read together with another.
    NotNeeded,
    NotUnderstood,
}

fn read_file(
    file: &DataFile,
    data: &Data,
    tests: &TestNames,
    read_manifest: ManifestReader,
) -> Result<Reading, ConfigFlaw> {
    let (folder, name) = split_path(&file.name);
    if tests.in_folder(folder).is_empty() {
        return Ok(Reading::NotNeeded);
    }
    let has_config = |name: String| data.configs.iter().any(|other| other.name == name);
    let is_icpc = |root: &str| {
        has_config(format!("{root}problem.yaml"))
            && !tests.in_folder(&format!("{root}data/")).is_empty()
    };
    let testdata = format!("{folder}testdata/");
    let config = match name {
        MANIFEST_NAME => read_manifest(file, data)?,
        "config.yml" if luogu::names_a_test(file, tests) => luogu::read(file, tests)?,
        "config.yaml" | "config.yml" => hydro::read(file, tests)?,
        "init.yml" => dmoj::read(file, tests)?,
        "problem.yaml" if is_icpc(folder) => Some(icpc::read(file, data, tests)?),
        // Hydro has a `problem.yaml` too.
        "problem.yaml" if !tests.in_folder(&testdata).is_empty() => {
            if ["yaml", "yml"].iter().any(|end| has_config(format!("{testdata}config.{end}"))) {
                return Ok(Reading::NotNeeded);
            }
            Some(hydro::defaults(&testdata, tests)?)
        }
        _ if CONFIG_NAMES.contains(&name) => {
            let mut roots = folder.match_indices('/').map(|(slash, _)| &folder[..=slash]);
            if is_icpc("") || roots.any(is_icpc) {
                return Ok(Reading::NotNeeded);
            }
            None
        }
        _ => fps::read(file, tests)?,
    };
    Ok(config.map_or(Reading::NotUnderstood, |config| Reading::Config(config.into())))
}

impl JudgeConfig {
    pub fn limits_of(&self, test: usize) -> GivenLimits {
        self.test_limits.get(&test).copied().unwrap_or_default().or(self.limits)
    }

    /// The highest limits of any of the data's tests. Each is `chosen`, or else the data's, or else the
    /// default.
    pub fn highest_limits(&self, chosen: GivenLimits, test_count: usize) -> Limits {
        let all = (0..test_count).map(|test| chosen.or(self.limits_of(test)));
        let (time, memory) =
            (all.clone().filter_map(|it| it.time).max(), all.filter_map(|it| it.memory).max());
        GivenLimits { time, memory }.or_default()
    }

    /// Whether both have the same groups, and the same limits wherever both have one.
    fn agrees_with(&self, other: &JudgeConfig, test_count: usize) -> bool {
        let agree_on = |test| {
            let (own, others) = (self.limits_of(test), other.limits_of(test));
            own.or(others) == others.or(own)
        };
        self.groups == other.groups && (0..test_count).all(agree_on)
    }
}

fn check_groups(groups: &[TestGroup]) -> Result<(), ConfigFlaw> {
    for (number, group) in (1..).zip(groups) {
        if group.tests.is_empty() {
            return Err(ConfigFlaw::EmptyGroup(number));
        }
        for &points in group.test_points.iter().chain([&group.points]) {
            if !points.is_finite() || points < 0.0 {
                return Err(ConfigFlaw::bad_value("points", points));
            }
        }
    }
    if groups.iter().map(|group| group.tests.len()).sum::<usize>() > MAX_FILES {
        return Err(ConfigFlaw::TooLarge);
    }
    Ok(())
}

/// Gives one form to groups that score alike, so that those of two files can be compared.
fn simplify_groups(groups: &mut Vec<TestGroup>, test_count: usize) {
    for group in groups.iter_mut() {
        if group.tests.len() == 1 {
            (group.rule, group.test_points) = (Rule::AllOrNothing, Vec::new());
        }
    }
    let is_all_or_nothing = groups.len() == 1
        && groups[0].rule == Rule::AllOrNothing
        && groups[0].tests.len() == test_count;
    if is_all_or_nothing || groups.iter().all(|group| group.points == 0.0) {
        groups.clear();
    }
}
