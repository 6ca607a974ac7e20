//! Tools to tell whether a file is exactly what an export wrote.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use tempter_runner::Blob;

use super::package::{Problem, Solution, Statement, Subtask, Test};
use crate::load::{MAX_BYTES, Recognizer};
use crate::save::Tree;

/// What is needed, beside the inputs in an earlier package, to build that package again.
pub struct Rebuilder {
    pub problem: Problem,
    pub recognizer: Recognizer,
    /// The right answer to an input, if the input is valid.
    pub answer_of: fn(&[u8]) -> Option<Vec<u8>>,
    /// Whether tempter, and not a person, wrote this purpose of a test.
    pub is_our_purpose: fn(&str) -> bool,
    /// The points that tempter gives to its own subtasks. Other points may be somebody's edit.
    pub our_points: Vec<u32>,
    /// The subtasks that these tests would be packed with, given the points of each.
    pub subtasks_of: fn(&[Test], &[u32]) -> Option<Vec<Subtask>>,
    /// Each form of the statements that these tests may have got. Older packages have the problem's.
    pub statements_of: fn(&[Test]) -> Vec<Vec<Statement>>,
    /// Each solution that a package may have. Their verdicts are ignored.
    pub solutions: Vec<Solution>,
}

/// The names of those files of `tree` that are in `folder` with the same contents.
pub(super) fn matching_files(folder: &Path, tree: &Tree) -> BTreeSet<String> {
    let matching = tree.iter().filter(|(name, bytes)| file_holds(&folder.join(name), bytes));
    matching.map(|(name, _)| name.clone()).collect()
}

pub(super) fn file_holds(path: &Path, bytes: &Blob) -> bool {
    read_if_exported(path).is_some_and(|found| bytes.read().is_ok_and(|bytes| found == *bytes))
}

/// Reads a file that an export could have written. A link cannot be one, nor can a file that is too
/// large to load.
pub fn read_if_exported(path: &Path) -> Option<Vec<u8>> {
    let found = path.symlink_metadata().ok()?;
    if !found.is_file() || found.len() > MAX_BYTES {
        return None;
    }
    fs::read(path).ok()
}
