//! Writes a package, in place of an earlier one if there is one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use strum::VariantArray;
use tempter_core::maze::text::{answers_text, parse_cases};
use tempter_core::solve::answer;
use tempter_packages::export::{
    self, Artifact, Destination, ExpectedVerdict, Format, OldFiles, PackWarning, Package,
    Rebuilder, Test, read_if_exported,
};
use tempter_packages::load::{MANIFEST_NAME, Recognizer};
use tempter_packages::save::{Claims, SaveError};
use tempter_runner::{Limits, Runtime};
use tempter_support::Lang;

use super::problem::{described, maze_problem, statements_for};
use super::solutions::SOLUTIONS;
use crate::data::manifest::{Manifest, sha256};
use crate::data::subtask::{POINTS, Subtask, subtasks_of};
use crate::data::{TestFile, purposes};

/// Judge data that has been written.
pub struct Delivery {
    pub path: PathBuf,
    pub setup: Setup,
    pub warnings: Vec<PackWarning>,
    pub old_files: OldFiles,
}

/// What the judge must be set to, either by the package or by hand.
pub struct Setup {
    /// `None` for a plain folder.
    pub format: Option<Format>,
    /// The limits on one test, for each kind of language.
    pub limits: Vec<(Runtime, Limits)>,
    /// The points of each subtask.
    pub points: Vec<u32>,
    /// The same subtasks with their bounds, if the tests are mazes.
    pub subtasks: Vec<Subtask>,
    /// Where the statement is, if it is not in the package.
    pub statement: Option<PathBuf>,
}

/// Writes `artifact`, which was packed from `package`.
pub fn deliver(
    destination: Destination,
    package: &Package,
    subtasks: Vec<Subtask>,
    artifact: &Artifact,
    claims: &Claims,
    recognizer: &Recognizer,
) -> Result<Delivery, SaveError> {
    let Destination { path, format, .. } = destination;
    let mut old_files = destination.write(artifact, claims, recognizer, || {
        let mut unchanged = match format {
            Some(format) => export::unchanged_files(path, format, &rebuilder(*recognizer)),
            None => unchanged_files_of_suite(path),
        };
        unchanged.extend(export::unchanged_statement(path));
        unchanged
    })?;
    let statement = destination.write_statement(package, &mut old_files)?;
    let warnings = format.map(|format| export::warnings(package, format, path)).unwrap_or_default();
    let mut limits = Vec::new();
    for &runtime in Runtime::VARIANTS {
        limits.push((runtime, package.capped(runtime.limits(package.limits()), format)));
    }
    let points = package.subtasks.iter().map(|subtask| subtask.points).collect();
    let setup = Setup { format, limits, points, subtasks, statement };
    Ok(Delivery { path: path.into(), setup, warnings, old_files })
}

fn rebuilder(recognizer: Recognizer) -> Rebuilder {
    Rebuilder {
        problem: maze_problem(),
        recognizer,
        answer_of: |input| Some(answers_text(parse_cases(input).ok()?.iter().map(answer)).into()),
        is_our_purpose: purposes::is_ours,
        our_points: POINTS.into(),
        subtasks_of: subtasks_of_tests,
        statements_of: |tests| Lang::VARIANTS.iter().map(|&it| statements_for(tests, it)).collect(),
        solutions: SOLUTIONS.iter().map(|it| it.with_verdict(ExpectedVerdict::Accepted)).collect(),
    }
}

fn subtasks_of_tests(tests: &[Test], points: &[u32]) -> Option<Vec<export::Subtask>> {
    let mut files = Vec::new();
    for test in tests {
        let cases = parse_cases(test.input.head()).ok()?;
        files.push(TestFile { purpose: String::new(), cases, subtask: test.subtask });
    }
    Some(subtasks_of(&files, points).iter().map(described).collect())
}

/// The files of a plain folder that still have the hashes in its manifest. If an input or its
/// answer was edited, both count as changed.
fn unchanged_files_of_suite(folder: &Path) -> BTreeSet<String> {
    let read = |name: &str| read_if_exported(&folder.join(name));
    let mut unchanged = BTreeSet::new();
    let bytes = read(MANIFEST_NAME).unwrap_or_default();
    let Ok(manifest) = Manifest::read(&bytes) else { return unchanged };
    if bytes == manifest.text().as_bytes() {
        unchanged.insert(MANIFEST_NAME.to_owned());
    }
    for entry in manifest.files {
        // Anyone can edit a manifest, and a name in it must not lead outside the folder.
        if entry.name.parse::<u32>().is_err() {
            continue;
        }
        let (input, answer) = (format!("{}.in", entry.name), format!("{}.out", entry.name));
        let hash = |name: &str| read(name).map(|bytes| sha256(&bytes));
        if hash(&input) == Some(entry.input_sha256) && hash(&answer) == Some(entry.answer_sha256) {
            unchanged.extend([input, answer]);
        }
    }
    unchanged
}
