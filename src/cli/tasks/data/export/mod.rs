//! Packs finished tests for upload, with one file for each judge format. The result depends on the
//! package alone, never on the clock or the platform.

mod archive;
pub(crate) mod bundle;
mod command;
mod dmoj;
mod earlier;
mod findings;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod icpc_earlier;
mod luogu;
mod setup;
mod solutions;
mod statement;
#[cfg(test)]
mod tests;
mod write;

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

pub(crate) use command::{ExportError, Exported, export};
pub(crate) use findings::{PackError, PackWarning, PackageField};
pub(crate) use flat::{plain, plain_stem};
pub(crate) use icpc::Licence;
pub(crate) use setup::Setup;
use solutions::{Expect, FiledSolution, SOLUTIONS};
pub(crate) use statement::TITLE;
pub(crate) use write::{Artifact, Delivery, Destination, OldFiles};

use crate::tasks::data::subtask::{FULL_SCORE, Subtask};
use tempter_runner::{Limits, MIB};
use tempter_support::text::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Zip,
    Icpc,
    Hydro,
    Dmoj,
    Fps,
    Luogu,
}

/// One input in the strict form, with its right answer.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub purpose: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// Shown to contestants.
    pub sample: bool,
    /// As in [`crate::tasks::data::TestFile`].
    pub subtask: usize,
}

impl Test {
    fn bare(input: Vec<u8>, answer: Vec<u8>) -> Test {
        Test { purpose: String::new(), input, answer, sample: false, subtask: 0 }
    }
}

/// Everything that a format may hold.
#[derive(Clone, Debug)]
pub(crate) struct Package {
    pub name: String,
    pub licence: Licence,
    pub owner: Option<String>,
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: u64,
    /// Zero-pads the names in a flat zip, because HUSTOJ runs them in text order.
    pub pad: bool,
    pub tests: Vec<Test>,
    /// None if a solution scores all or nothing.
    pub subtasks: Vec<Subtask>,
    pub solutions: Vec<FiledSolution>,
}

/// Tests that earn their points together.
pub(crate) struct ScoredTests {
    pub points: u32,
    pub indices: Range<usize>,
}

impl Package {
    /// One for each subtask, or else one of all tests.
    pub fn groups(&self) -> Vec<ScoredTests> {
        let (mut groups, mut first) = (Vec::new(), 0);
        for tests in self.tests.chunk_by(|one, other| one.subtask == other.subtask) {
            let points = self.subtasks.get(tests[0].subtask).map_or(FULL_SCORE, |it| it.points);
            groups.push(ScoredTests { points, indices: first..first + tests.len() });
            first += tests.len();
        }
        groups
    }

    /// For compiled code.
    fn limits(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.memory_limit }
    }

    /// What the format's judge can give of `wanted`.
    pub fn capped(&self, wanted: Limits, format: Option<Format>) -> Limits {
        if format == Some(Format::Hydro) { wanted.at_most(hydro::ceiling(self)) } else { wanted }
    }

    fn milliseconds(&self) -> u128 {
        self.time_limit.as_nanos().div_ceil(1_000_000)
    }

    /// The time limit as a whole number and its unit.
    fn time(&self) -> (u128, &'static str) {
        let ms = self.milliseconds();
        if ms.is_multiple_of(1000) { (ms / 1000, "s") } else { (ms, "ms") }
    }

    fn mebibytes(&self) -> Result<u64, PackError> {
        if !self.memory_limit.is_multiple_of(MIB) {
            return Err(PackError::MemoryNotWhole { bytes: self.memory_limit });
        }
        Ok(self.memory_limit / MIB)
    }

    /// The unpacked size of the tests.
    fn size(&self) -> u64 {
        self.tests.iter().map(|test| (test.input.len() + test.answer.len()) as u64).sum()
    }
}

/// Builds what belongs at `path`, or says why the judge would refuse it.
pub(crate) fn pack(package: &Package, format: Format, path: &Path) -> Result<Artifact, PackError> {
    check_settings(package, format, path, package.tests.len())?;
    let tree = match format {
        Format::Zip if package.subtasks.is_empty() => plain(&package.tests, package.pad),
        Format::Zip | Format::Luogu => luogu::tree(package),
        Format::Icpc => icpc::tree(package)?,
        Format::Hydro => hydro::tree(package),
        Format::Dmoj => dmoj::tree(&package.tests, &package.groups())?,
        Format::Fps => return Ok(Artifact::File(fps::document(package)?.into_bytes())),
    };
    Ok(if is_folder(format, path) {
        Artifact::Folder(tree)
    } else {
        Artifact::File(archive::zip(&tree)?)
    })
}

/// Whether [`pack`] gives a folder rather than a file.
fn is_folder(format: Format, path: &Path) -> bool {
    match format {
        Format::Icpc | Format::Dmoj => !is_zip(path),
        Format::Zip | Format::Hydro | Format::Fps | Format::Luogu => false,
    }
}

/// Fails on what the judge would refuse whatever is in the tests, so it can be asked before they
/// are made.
pub(crate) fn check_settings(
    package: &Package,
    format: Format,
    path: &Path,
    tests: usize,
) -> Result<(), PackError> {
    check_line(PackageField::Name, &package.name)?;
    if let Some(owner) = &package.owner {
        check_line(PackageField::Owner, owner)?;
    }
    match format {
        Format::Zip | Format::Dmoj | Format::Luogu => Ok(()),
        Format::Icpc => icpc::check_settings(package),
        Format::Hydro => hydro::check_settings(package, path, tests),
        Format::Fps => fps::check_settings(package),
    }
}

/// What only some of the format's consumers refuse or complain of.
fn warnings(package: &Package, format: Format, path: &Path) -> Vec<PackWarning> {
    let mut warnings = match format {
        Format::Zip | Format::Luogu => flat::warnings(package, path),
        Format::Icpc => icpc::warnings(package, path),
        Format::Hydro => hydro::warnings(package),
        Format::Dmoj => Vec::new(),
        Format::Fps => fps::warnings(package),
    };
    let mut seen = HashMap::new();
    for (number, test) in (1..).zip(&package.tests) {
        let first = *seen.entry(&test.input).or_insert(number);
        if first != number {
            warnings.push(PackWarning::SameInput(first, number));
        }
        if test.answer.is_empty() {
            warnings.push(PackWarning::NoMaze(number));
        }
    }
    warnings
}

/// Refuses what XML or a one-line YAML string cannot hold.
fn check_line(field: PackageField, text: &str) -> Result<(), PackError> {
    if text.trim().is_empty() {
        Err(PackError::Empty(field))
    } else if text.contains(is_control) {
        Err(PackError::NotOneLine(field, text.into()))
    } else {
        Ok(())
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A YAML scalar: every JSON string is one.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn file(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.into(), contents.into())
}

/// `number` with enough leading zeros that `1..=count` sort as text.
fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.to_string().len().max(2))
}
