//! Packs finished tests for upload, one file for each judge format. The result depends on the
//! package alone, never on the clock or the platform.

mod archive;
pub(crate) mod bundle;
mod dmoj;
mod earlier;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod icpc_earlier;
mod solutions;
mod statement;
#[cfg(test)]
mod tests;
mod write;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

pub(crate) use flat::plain;
pub(crate) use icpc::Licence;
pub(crate) use solutions::{Expect, SOLUTIONS, Solution};
pub(crate) use statement::TITLE;
pub(crate) use write::{Artifact, Destination, OldFiles};

const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// A flat zip of 1.in, 1.out, ... for QingdaoU, HUSTOJ and Luogu
    Zip,
    /// An ICPC problem package for DOMjudge and Kattis; a folder unless the path ends in .zip
    Icpc,
    /// A problem zip for Hydro
    Hydro,
    /// init.yml and data.zip for DMOJ; a folder unless the path ends in .zip
    Dmoj,
    /// One FPS XML file for HUSTOJ, QingdaoU and Hydro
    Fps,
}

/// One input in the strict form, with its right answer.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub purpose: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// Shown to contestants.
    pub sample: bool,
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
    pub solutions: Vec<Solution>,
}

impl Package {
    fn milliseconds(&self) -> u128 {
        self.time_limit.as_nanos().div_ceil(1_000_000)
    }

    /// The time limit as a whole number and its unit.
    fn time(&self) -> (u128, &'static str) {
        let ms = self.milliseconds();
        if ms.is_multiple_of(1000) { (ms / 1000, "s") } else { (ms, "ms") }
    }

    fn mebibytes(&self, judge: &str) -> Result<u64> {
        let bytes = self.memory_limit;
        ensure!(
            bytes.is_multiple_of(MIB),
            "{judge} takes a memory limit in whole MiB, and {bytes} bytes is not; use {}MiB",
            bytes.div_ceil(MIB)
        );
        Ok(bytes / MIB)
    }

    /// The unpacked size of the tests.
    fn size(&self) -> u64 {
        self.tests.iter().map(|test| (test.input.len() + test.answer.len()) as u64).sum()
    }
}

/// Builds what belongs at `path`, or says why the judge would refuse it.
pub(crate) fn pack(package: &Package, format: Format, path: &Path) -> Result<Artifact> {
    check(package, format, path)?;
    ensure!(!package.tests.is_empty(), "there are no tests to pack");
    let tree = match format {
        Format::Zip => plain(&package.tests, package.pad),
        Format::Icpc => icpc::tree(package)?,
        Format::Hydro => hydro::tree(package),
        Format::Dmoj => dmoj::tree(&package.tests)?,
        Format::Fps => return Ok(Artifact::File(fps::document(package)?.into_bytes())),
    };
    Ok(if is_folder(format, path) {
        Artifact::Folder(tree)
    } else {
        Artifact::File(archive::zip(&tree)?)
    })
}

/// Whether [`pack`] gives a folder rather than a file.
pub(crate) fn is_folder(format: Format, path: &Path) -> bool {
    matches!(format, Format::Icpc | Format::Dmoj) && !is_zip(path)
}

/// Fails on what the judge would refuse. With no tests yet, checks the names, path and limits.
pub(crate) fn check(package: &Package, format: Format, path: &Path) -> Result<()> {
    check_line("name", &package.name)?;
    package.owner.iter().try_for_each(|owner| check_line("owner", owner))?;
    ensure!(!package.time_limit.is_zero(), "the time limit must be above zero");
    ensure!(package.memory_limit > 0, "the memory limit must be above zero");
    for (number, test) in (1..).zip(&package.tests) {
        ensure!(!test.input.is_empty(), "test {number} has an empty input");
    }
    match format {
        Format::Zip | Format::Dmoj => Ok(()),
        Format::Icpc => icpc::check(package),
        Format::Hydro => hydro::check(package, path),
        Format::Fps => fps::check(package),
    }
}

/// What only some of the format's consumers refuse or complain of.
pub(crate) fn warnings(package: &Package, format: Format, path: &Path) -> Vec<String> {
    let mut warnings = match format {
        Format::Zip => flat::warnings(package, path),
        Format::Icpc => icpc::warnings(package, path),
        Format::Hydro => hydro::warnings(package),
        Format::Dmoj => Vec::new(),
        Format::Fps => fps::warnings(package),
    };
    let mut seen = HashMap::new();
    for (number, test) in (1..).zip(&package.tests) {
        let first = *seen.entry(&test.input).or_insert(number);
        if first != number {
            warnings.push(format!("tests {first} and {number} have the same input"));
        }
        if test.answer.is_empty() {
            warnings.push(format!("test {number} has no maze, so its answer is an empty file"));
        }
    }
    warnings
}

/// Refuses what XML or a one-line YAML string cannot hold.
fn check_line(what: &str, text: &str) -> Result<()> {
    let unfit = crate::support::text::is_control;
    ensure!(!text.trim().is_empty(), "the package's {what} is empty");
    ensure!(!text.contains(unfit), "the package's {what} must be one line of text, not {text:?}");
    Ok(())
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
