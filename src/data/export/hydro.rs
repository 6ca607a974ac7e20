//! A zip for Hydro's problem import.

use std::path::Path;

use anyhow::{Result, ensure};

use super::statement::{CHINESE, ENGLISH, samples};
use super::{MIB, Package, file, is_zip, plain, quoted};
use crate::support::save::Tree;

const MAX_TESTS: usize = 100;
const MAX_TOTAL_MS: u128 = 60_000;
const MAX_MEMORY: u64 = 512 * MIB;
/// The test-data page stops at 100 files, and `config.yaml` is one of them.
const MAX_UPLOADED_TESTS: usize = 49;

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

pub(super) fn check(package: &Package, path: &Path) -> Result<()> {
    ensure!(is_zip(path), "Hydro imports only names that end in .zip, unlike {}", path.display());
    ensure!(package.memory_limit <= MAX_MEMORY, "Hydro allows a memory limit of 512 MiB at most");
    check_total(package)
}

/// Hydro imports data beyond these limits, but then fails every submission.
pub(super) fn check_total(package: &Package) -> Result<()> {
    let count = package.tests.len();
    let (time, unit) = package.time();
    ensure!(count <= MAX_TESTS, "Hydro judges at most {MAX_TESTS} tests, and there are {count}");
    ensure!(
        count.max(1) as u128 * package.milliseconds() <= MAX_TOTAL_MS,
        "Hydro does not judge tests whose time limits add up to more than 60 s; \
         use fewer files or a limit below {time} {unit}"
    );
    Ok(())
}

pub(super) fn warnings(package: &Package) -> Vec<String> {
    let large = package.tests.len() > MAX_UPLOADED_TESTS || package.size() >= 256 * MIB;
    let warning = format!(
        "Hydro's test-data page takes more than {MAX_UPLOADED_TESTS} tests or 256 MiB \
         only from an administrator"
    );
    large.then_some(warning).into_iter().collect()
}
