//! Reads the limits of judge data, and its groups of tests with their points.
//!
//! There is one module for each judge's configuration file. A file that is about none of the data's
//! tests belongs to something else, and is ignored.

mod dmoj;
mod fps;
mod hydro;
mod icpc;
mod luogu;
mod model;
mod test_names;
#[cfg(test)]
mod tests;
mod values;

pub use model::{ConfigError, ConfigFlaw, JudgeConfig, TestGroup};
use test_names::TestNames;
pub use test_names::split_path;
pub use values::{KB, MILLISECOND, parse_memory, parse_time};

use crate::load::{Data, DataFile, MANIFEST_NAME, MAX_FILES};

/// Reads tempter's own manifest, whose format is the caller's. `None` means that it is not used.
type ManifestReader = fn(&DataFile, &Data) -> Result<Option<JudgeConfig>, ConfigFlaw>;

/// If several files configure the data, the first is used, and all must have the same groups.
pub fn read(data: &Data, read_manifest: ManifestReader) -> Result<JudgeConfig, ConfigError> {
    let mut first: Option<(&DataFile, JudgeConfig)> = None;
    let tests = TestNames::of(data);
    for file in data.configs.iter().chain(&data.manifest) {
        let error = |flaw| ConfigError { file: file.name.clone(), flaw };
        let Some(mut config) = read_file(file, data, &tests, read_manifest).map_err(error)? else {
            continue;
        };
        check_groups(&config.groups).map_err(error)?;
        simplify_groups(&mut config.groups, data.pairs.len());
        match &first {
            None => first = Some((file, config)),
            Some((first_file, first_config)) if first_config.groups != config.groups => {
                return Err(error(ConfigFlaw::Contradicts(first_file.name.clone())));
            }
            Some(_) => {}
        }
    }
    Ok(first.map(|(_, config)| config).unwrap_or_default())
}

/// `None` if the file does not configure this data.
fn read_file(
    file: &DataFile,
    data: &Data,
    tests: &TestNames,
    read_manifest: ManifestReader,
) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let (folder, name) = split_path(&file.name);
    if !data.pairs.iter().any(|pair| pair.input.name.starts_with(folder)) {
        return Ok(None);
    }
    match name {
        MANIFEST_NAME => read_manifest(file, data),
        "config.yml" if luogu::names_a_test(file, tests) => luogu::read(file, tests),
        "config.yaml" | "config.yml" => hydro::read(file, tests),
        "init.yml" => dmoj::read(file, tests),
        "problem.yaml" => icpc::read(file, data),
        // These are read with the `problem.yaml` that they belong to.
        "testdata.yaml" | "domjudge-problem.ini" => Ok(None),
        _ => fps::read(file, tests),
    }
}

fn check_groups(groups: &[TestGroup]) -> Result<(), ConfigFlaw> {
    for (number, group) in (1..).zip(groups) {
        if group.tests.is_empty() {
            return Err(ConfigFlaw::EmptyGroup(number));
        }
        if !group.points.is_finite() || group.points < 0.0 {
            return Err(ConfigFlaw::bad_value("points", group.points));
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
            group.is_summed = false;
        }
    }
    let is_all_or_nothing =
        groups.len() == 1 && !groups[0].is_summed && groups[0].tests.len() == test_count;
    if is_all_or_nothing || groups.iter().all(|group| group.points == 0.0) {
        groups.clear();
    }
}
