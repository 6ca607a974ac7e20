//! A problem folder for a DMOJ judge. The limits and the statement are set on the site.

use std::collections::BTreeSet;
use std::path::Path;

use tempter_packages::save::Tree;

use super::{PackError, ScoredTests, Test, archive, earlier, file, plain};
use crate::tasks::data::load;
use crate::tasks::data::subtask::are_our_points;

const BATCH: &str = "- points: ";
const CASE: &str = "  - {in: ";

/// A batch scores all or nothing.
pub(super) fn tree(tests: &[Test], batches: &[ScoredTests]) -> Result<Tree, PackError> {
    let mut init = String::from("archive: data.zip\ntest_cases:\n");
    for batch in batches {
        init += &format!("{BATCH}{}\n  batched:\n", batch.points);
        for number in batch.indices.clone().map(|index| index + 1) {
            init += &format!("{CASE}{number}.in, out: {number}.out}}\n");
        }
    }
    let data = archive::zip(&plain(tests, false))?;
    Ok(vec![file("init.yml", init), file("data.zip", data)])
}

/// The files in `folder` that are, to the byte, what its tests would be packed as.
pub(super) fn unchanged_files(folder: &Path) -> BTreeSet<String> {
    let repack = || {
        let data = load::from_bytes(&earlier::read(folder, "data.zip")?).ok()?;
        let mut tests = Vec::new();
        for load::Pair { input, answer } in data.pairs {
            tests.push(Test::bare(input.bytes, answer?.bytes));
        }
        let init = earlier::read(folder, "init.yml").unwrap_or_default();
        tree(&tests, &batches_in(&String::from_utf8_lossy(&init))).ok()
    };
    earlier::files_as_in(folder, repack().unwrap_or_default())
}

/// Points that tempter does not give must be somebody's edit, so then there are none.
fn batches_in(init: &str) -> Vec<ScoredTests> {
    let (mut batches, mut tests) = (Vec::new(), 0);
    for line in init.lines() {
        if let Some(points) = line.strip_prefix(BATCH).and_then(|points| points.parse().ok()) {
            batches.push(ScoredTests { points, indices: tests..tests });
        } else if let Some(batch) = batches.last_mut().filter(|_| line.starts_with(CASE)) {
            tests += 1;
            batch.indices.end = tests;
        }
    }
    let points: Vec<u32> = batches.iter().map(|batch| batch.points).collect();
    if are_our_points(&points) { batches } else { Vec::new() }
}
