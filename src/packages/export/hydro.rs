//! A zip for Hydro's problem import.

use std::path::Path;
use std::time::Duration;

use tempter_runner::{Limits, MIB, Runtime};

use super::files::{file, is_zip, quoted};
use super::findings::{PackError, PackWarning};
use super::flat::plain;
use super::package::Package;
use crate::save::Tree;

const MAX_TESTS: usize = 100;
const MAX_TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY: u64 = 512 * MIB;
/// The test-data page stops at 100 files, and `config.yaml` is one of them.
const MAX_UPLOADED_TESTS: usize = 49;
const MAX_UPLOADED_BYTES: u64 = 256 * MIB;

/// Hydro's names of the languages that get an allowance.
const LANGUAGES: [(&str, Runtime); 3] =
    [("java", Runtime::Java), ("py.py3", Runtime::Python), ("py.pypy3", Runtime::Python)];

/// What a site multiplies Java's time by, unless the problem has rates of its own.
const SITES_JAVA_RATE: u32 = 2;

/// A rate is the factor by which a language's limit is multiplied. It is written with two decimals.
const HUNDREDTHS: u128 = 100;

pub(super) fn tree(package: &Package) -> Tree {
    let (title, problem) = (quoted(&package.name), &package.problem);
    let mut about = format!("title: {title}\n");
    if !problem.source.is_empty() {
        about += &format!("pid: {}\ntag: [{}]\n", problem.id(), problem.tags.join(", "));
    }
    let mut tree = vec![file("problem.yaml", about)];
    tree.extend(package.own_statement.clone().map(|markdown| file("problem.md", markdown)));
    for statement in problem.statements.iter().filter(|_| package.own_statement.is_none()) {
        let name = format!("problem_{}.md", statement.language_code());
        tree.push(file(name, statement.markdown(package)));
    }
    tree.push(file("testdata/config.yaml", config(package)));
    for (name, bytes) in plain(&package.tests, false) {
        tree.push(file(format!("testdata/{name}"), bytes));
    }
    // Hydro takes each top-level folder for a problem.
    tree.into_iter().map(|(name, bytes)| (format!("tempter/{name}"), bytes)).collect()
}

/// Units are always written, since a bare `1` means 1 ms.
fn config(package: &Package) -> String {
    let (time, unit) = package.time_with_unit();
    let memory = match package.memory_limit {
        bytes if bytes.is_multiple_of(MIB) => format!("{}m", bytes / MIB),
        bytes => format!("{}k", bytes.div_ceil(1024)),
    };
    let mut config = format!("time: {time}{unit}\nmemory: {memory}\n");
    let (mut time_rates, mut memory_rates) = (String::new(), String::new());
    for (language, runtime) in LANGUAGES {
        let given = runtime.limits(package.limits()).at_most(ceiling(package));
        let time = rate(given.time.as_micros(), package.time_limit.as_micros());
        time_rates += &format!("  {language}: {time}\n");
        let memory = rate(given.memory.into(), package.memory_limit.into());
        memory_rates += &format!("  {language}: {memory}\n");
    }
    config += &format!("time_limit_rate:\n{time_rates}memory_limit_rate:\n{memory_rates}");

    config += "subtasks:\n";
    for (id, group) in (1..).zip(package.groups()) {
        config += &format!("  - id: {id}\n    score: {}\n", group.points);
        config += "    type: min\n    cases:\n";
        for number in group.indices.map(|index| index + 1) {
            config += &format!("      - {{input: {number}.in, output: {number}.out}}\n");
        }
    }
    config
}

fn rate(given: u128, base: u128) -> f64 {
    (given * HUNDREDTHS).div_ceil(base) as f64 / HUNDREDTHS as f64
}

/// The highest limits that a rate can give one test. Hydro checks its own maximums after it applies
/// the rates, and refuses every submission in a language that is over one of them.
pub(super) fn ceiling(package: &Package) -> Limits {
    let most_time = MAX_TOTAL_TIME / package.tests.len().max(1) as u32;
    let time_rate = most_time.as_micros() * HUNDREDTHS / package.time_limit.as_micros();
    // Hydro rounds memory up to whole MiB.
    let whole_memory = package.memory_limit.next_multiple_of(MIB);
    let memory_rate = MAX_MEMORY * HUNDREDTHS as u64 / whole_memory;
    Limits {
        time: package.time_limit * time_rate as u32 / HUNDREDTHS as u32,
        memory: package.memory_limit * memory_rate / HUNDREDTHS as u64,
    }
}

pub(super) fn check_settings(
    package: &Package,
    path: &Path,
    tests: usize,
) -> Result<(), PackError> {
    if !is_zip(path) {
        return Err(PackError::HydroNeedsZip(path.into()));
    }
    if package.memory_limit > MAX_MEMORY {
        return Err(PackError::HydroMemory { most_mib: MAX_MEMORY / MIB });
    }
    check_total(package, tests)
}

/// Hydro imports data beyond these limits, but then fails every submission.
pub(super) fn check_total(package: &Package, tests: usize) -> Result<(), PackError> {
    if tests > MAX_TESTS {
        return Err(PackError::HydroTests { most: MAX_TESTS, tests });
    }
    if tests.max(1) as u128 * package.milliseconds() > MAX_TOTAL_TIME.as_millis() {
        return Err(PackError::HydroTotalTime { most: MAX_TOTAL_TIME, limit: package.time_limit });
    }
    Ok(())
}

/// For data that has no rates of its own, so that Hydro uses the site's rate.
pub(super) fn warning_for_java(package: &Package) -> Option<PackWarning> {
    let total = package.time_limit * SITES_JAVA_RATE * package.tests.len() as u32;
    (total > MAX_TOTAL_TIME).then_some(PackWarning::HydroRefusesJava { most: MAX_TOTAL_TIME })
}

pub(super) fn warnings(package: &Package) -> Vec<PackWarning> {
    let mut warnings = Vec::new();
    for runtime in [Runtime::Java, Runtime::Python] {
        let wanted = runtime.limits(package.limits());
        let given = wanted.at_most(ceiling(package));
        if given != wanted {
            warnings.push(PackWarning::CappedByHydro { runtime, wanted, given });
        }
    }
    if package.tests.len() > MAX_UPLOADED_TESTS || package.size() >= MAX_UPLOADED_BYTES {
        let (most_tests, most_mib) = (MAX_UPLOADED_TESTS, MAX_UPLOADED_BYTES / MIB);
        warnings.push(PackWarning::NeedsHydroAdministrator { most_tests, most_mib });
    }
    warnings
}
