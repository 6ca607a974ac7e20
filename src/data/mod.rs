//! Loads existing judge data from a folder, a zip, an FPS file or a single input. Nothing is ever
//! unpacked to disk.

mod archive;
mod folder;
mod fps;
mod layout;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use layout::{Found, Role};

/// The most bytes that one load reads, an archive and what is unpacked from it taken together.
pub(crate) const MAX_BYTES: u64 = 256 << 20;
/// The most files and folders that one load looks at.
pub(crate) const MAX_FILES: usize = 10_000;
/// How deep archives may lie inside an archive. DMOJ's `data.zip` needs one level.
pub(crate) const MAX_NESTING: usize = 1;

/// An input and, if it has one, the name and contents of its answer.
#[derive(Debug, PartialEq)]
pub(crate) struct Pair {
    /// The input's path within the data.
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Option<(String, Vec<u8>)>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Data {
    /// Never empty. Samples come first, and 2 before 10.
    pub pairs: Vec<Pair>,
    /// Answers with no input, and second answers to the same input.
    pub unpaired: Vec<String>,
    /// The outermost `manifest.json`.
    pub manifest: Option<Vec<u8>>,
}

/// Loads the data at `path`; `-` is standard input.
pub(crate) fn load(path: &Path) -> Result<Data> {
    let is_stdin = path == Path::new("-");
    let place = if is_stdin { "standard input".into() } else { path.display().to_string() };
    let budget = &mut Budget { bytes: MAX_BYTES, files: MAX_FILES };
    let found = if is_stdin {
        budget.read(io::stdin().lock()).and_then(|bytes| open(&place, bytes, 0, budget))
    } else if path.is_dir() {
        folder::read(path, budget)
    } else {
        single(path, budget)
    };
    let data = layout::pair(found.with_context(|| format!("cannot load {place}"))?);
    ensure!(!data.pairs.is_empty(), "no test inputs in {place}: expected files such as 1.in");
    Ok(data)
}

/// Loads a file that is already in memory.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Data> {
    let budget = &mut Budget { bytes: MAX_BYTES, files: MAX_FILES };
    open("data", bytes.to_vec(), 0, budget).map(layout::pair)
}

/// A file that the user named, with the answer beside it if it is a plain input.
fn single(path: &Path, budget: &mut Budget) -> Result<Vec<Found>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes = budget.read(File::open(path)?)?;
    if Container::of(&name, &bytes).is_some() {
        return open(&name, bytes, 0, budget);
    }
    let mut found = vec![Found::new(&name, Role::Input, "", bytes)];
    let mut answers = layout::answer_names(&name).into_iter();
    if let Some(answer) = answers.find(|answer| path.with_file_name(answer).is_file()) {
        let file = File::open(path.with_file_name(&answer)).with_context(|| answer.clone())?;
        let bytes = budget.read(file).with_context(|| answer.clone())?;
        found.push(Found::new(&answer, Role::Answer, "", bytes));
    }
    Ok(found)
}

/// What a file holds, when it lies inside `depth` archives.
fn open(name: &str, bytes: Vec<u8>, depth: usize, budget: &mut Budget) -> Result<Vec<Found>> {
    match Container::of(name, &bytes) {
        Some(Container::Zip) => {
            ensure!(depth <= MAX_NESTING, "archives are nested more than {MAX_NESTING} deep");
            archive::read(&bytes, depth + 1, budget)
        }
        Some(Container::Xml) => fps::read(&bytes, budget),
        None => Ok(vec![Found::new(name, Role::Input, "", bytes)]),
    }
}

/// Reads the tests among `names`, which lie inside `depth` archives. `read` takes an index.
fn gather(
    names: &[String],
    depth: usize,
    budget: &mut Budget,
    mut read: impl FnMut(usize, &mut Budget) -> Result<Vec<u8>>,
) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for (index, role, key) in layout::select(names) {
        let name = &names[index];
        let bytes = read(index, budget).with_context(|| name.clone())?;
        if role == Role::Container {
            let inside = open(name, bytes, depth, budget).with_context(|| name.clone())?;
            found.extend(inside.into_iter().map(|file| file.within(name)));
        } else {
            found.push(Found::new(name, role, &key, bytes));
        }
    }
    Ok(found)
}

enum Container {
    Zip,
    Xml,
}

impl Container {
    /// The contents decide first. The name then makes sure that a damaged file is reported as one.
    fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            Some(Self::Zip)
        } else if text.starts_with(b"<?xml") || text.starts_with(b"<fps") {
            Some(Self::Xml)
        } else {
            match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
                "zip" | "kpp" => Some(Self::Zip),
                "xml" => Some(Self::Xml),
                _ => None,
            }
        }
    }
}

/// What is left of the limits.
struct Budget {
    bytes: u64,
    files: usize,
}

impl Budget {
    /// Counts the bytes that really arrive, whatever size was declared.
    fn read(&mut self, source: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let count = source.take(self.bytes + 1).read_to_end(&mut bytes)? as u64;
        ensure!(count <= self.bytes, "the data is over the limit of {} MiB", MAX_BYTES >> 20);
        self.bytes -= count;
        Ok(bytes)
    }

    fn count(&mut self, files: usize) -> Result<()> {
        ensure!(files <= self.files, "the data is over the limit of {MAX_FILES} files");
        self.files -= files;
        Ok(())
    }
}
