//! A zip for Hydro's problem import.

use std::path::Path;
use std::time::Duration;

use super::statement::{CHINESE, ENGLISH, samples};
use super::{MIB, PackError, PackWarning, Package, file, is_zip, plain, quoted};
use crate::support::save::Tree;

const MAX_TESTS: usize = 100;
const MAX_TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY: u64 = 512 * MIB;
/// The test-data page stops at 100 files, and `config.yaml` is one of them.
const MAX_UPLOADED_TESTS: usize = 49;
const MAX_UPLOADED_BYTES: u64 = 256 * MIB;

pub(super) fn tree(package: &Package) -> Tree {
    let title = quoted(&package.name);
    let samples = samples(&package.tests);
    let mut tree = vec![
        file("problem.yaml", format!("title: {title}\npid: HDU1010\ntag: [DFS, pruning]\n")),
        file("problem_en.md", ENGLISH.markdown(&samples)),
        file("problem_zh.md", CHINESE.markdown(&samples)),
        file("testdata/config.yaml", config(package)),
    ];
    let tests = plain(&package.tests, false).into_iter();
    tree.extend(tests.map(|(name, bytes)| (format!("testdata/{name}"), bytes)));
    // Hydro takes each top-level folder for a problem.
    tree.into_iter().map(|(name, bytes)| (format!("tempter/{name}"), bytes)).collect()
}

/// One all-or-nothing subtask. Units are always written, since a bare `1` means 1 ms.
fn config(package: &Package) -> String {
    let (time, unit) = package.time();
    let memory = match package.memory_limit {
        bytes if bytes.is_multiple_of(MIB) => format!("{}m", bytes / MIB),
        bytes => format!("{}k", bytes.div_ceil(1024)),
    };
    let mut config = format!("time: {time}{unit}\nmemory: {memory}\n");
    config += "subtasks:\n  - score: 100\n    type: min\n    cases:\n";
    for number in 1..=package.tests.len() {
        config += &format!("      - {{input: {number}.in, output: {number}.out}}\n");
    }
    config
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

pub(super) fn warnings(package: &Package) -> Vec<PackWarning> {
    if package.tests.len() <= MAX_UPLOADED_TESTS && package.size() < MAX_UPLOADED_BYTES {
        return Vec::new();
    }
    let (most_tests, most_mib) = (MAX_UPLOADED_TESTS, MAX_UPLOADED_BYTES / MIB);
    vec![PackWarning::NeedsHydroAdministrator { most_tests, most_mib }]
}
