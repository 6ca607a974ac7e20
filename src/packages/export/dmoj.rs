//! A problem folder for a DMOJ judge. The limits and the statement are set on the site.

use std::collections::BTreeSet;
use std::path::Path;

use tempter_support::text::decode;

use super::archive;
use super::files::file;
use super::findings::PackError;
use super::flat::plain;
use super::package::{ScoredTests, Test};
use super::rebuild::{Rebuilder, matching_files, read_if_exported};
use crate::save::Tree;
use crate::{FULL_SCORE, load};

/// How the lines for a batch and for a test begin in `init.yml`.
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

/// Packs the tests in the folder's `data.zip` again, and gives the files that come out the same.
pub(super) fn unchanged_files(folder: &Path, rebuilder: &Rebuilder) -> Option<BTreeSet<String>> {
    let zip = read_if_exported(&folder.join("data.zip"))?;
    let mut tests = Vec::new();
    for pair in load::from_bytes(&zip, &rebuilder.recognizer).ok()?.pairs {
        tests.push(Test::new(pair.input.bytes, pair.answer?.bytes));
    }
    let init = read_if_exported(&folder.join("init.yml")).unwrap_or_default();
    let mut batches = batches_in(&decode(&init));
    let points: Vec<u32> = batches.iter().map(|batch| batch.points).collect();
    if points != [FULL_SCORE] && points != rebuilder.our_points {
        // Somebody may have edited the points, so `init.yml` must not come out the same.
        batches.clear();
    }
    Some(matching_files(folder, &tree(&tests, &batches).ok()?))
}

fn batches_in(init: &str) -> Vec<ScoredTests> {
    let (mut batches, mut tests) = (Vec::new(), 0);
    for line in init.lines() {
        if let Some(points) = line.strip_prefix(BATCH).and_then(|points| points.parse().ok()) {
            batches.push(ScoredTests { points, indices: tests..tests });
        } else if line.starts_with(CASE)
            && let Some(batch) = batches.last_mut()
        {
            tests += 1;
            batch.indices.end = tests;
        }
    }
    batches
}
