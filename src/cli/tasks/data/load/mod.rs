//! Loads judge data as people keep it: a folder, a zip, an FPS file or one input.
//!
//! There are three steps. `gather` reads every file, looking inside archives; nothing is unpacked
//! to disk. `sides` tells inputs from answers by what they contain. Only then does `pair` match
//! them up by name. Each file ends up either used or in [`Data::skipped`].

mod contents;
mod fps;
mod gather;
mod names;
mod pair;
mod sides;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use contents::Contents;
pub(crate) use fps::XmlError;
use gather::{Found, Gathered};
pub(crate) use gather::{MAX_BYTES, MAX_FILES};
pub(super) use gather::{open_entry, open_regular, own_name};

pub(crate) use names::{is_hidden, name_from_bytes, natural_order};

use tempter_core::maze::text::{SAMPLE, parse_cases};

/// A file of the data, held in memory.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DataFile {
    /// Its path within the data, with `/` between folders and archives.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The file on disk: itself, or the archive that it lies in.
    pub origin: PathBuf,
    /// The name of the outermost archive around it, if that is one file among others.
    archive: Option<String>,
}

/// An input, and its answers if they were found.
#[derive(Debug, PartialEq)]
pub(crate) struct Pair {
    pub input: DataFile,
    pub answer: Option<DataFile>,
}

/// Files whose names allow more than one pairing. None of these answers is used.
#[derive(Debug, PartialEq)]
pub(crate) struct Ambiguity {
    pub inputs: Vec<String>,
    pub answers: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Skipped {
    pub name: String,
    pub reason: SkipReason,
}

#[derive(Debug)]
pub(crate) enum SkipReason {
    NotATest,
    /// Prose or code with a maze in it, such as a statement.
    QuotesMazes,
    Backup,
    /// It is hidden, or lies in a folder that judges keep other things in.
    OutsideTheTests,
    /// An archive or a second answer file that only repeats what was read elsewhere.
    Copy,
    /// The sample of an FPS problem that has tests.
    FpsSample,
    /// What the same export wrote last time.
    EarlierOutput,
    Unreadable(ReadError),
}

impl Skipped {
    /// Whether tests may have gone unread with it.
    pub fn may_hold_tests(&self) -> bool {
        matches!(self.reason, SkipReason::Unreadable(_))
    }
}

#[derive(Debug)]
pub(crate) struct Data {
    /// Samples come first, and 2 before 10.
    pub pairs: Vec<Pair>,
    /// Answer files that belong to no input.
    pub unpaired: Vec<String>,
    pub ambiguities: Vec<Ambiguity>,
    pub skipped: Vec<Skipped>,
    /// The outermost `manifest.json`.
    pub manifest: Option<DataFile>,
    /// The files in which judges keep limits and points, FPS files included.
    pub settings: Vec<DataFile>,
    /// The files on disk that hold, or may hold, any of the data.
    pub origins: Vec<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    Unreadable { path: PathBuf, cause: ReadError },
    NoTests { path: PathBuf, skipped: Vec<Skipped> },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    Io(#[from] io::Error),
    DamagedZip(#[from] zip::result::ZipError),
    DuplicateEntries,
    /// RAR, 7z or tar.
    OtherArchive,
    Encrypted,
    LinkInZip,
    LinkLoop,
    NotRegular,
    /// Past this many.
    TooDeep(usize),
    TooManyBytes,
    TooManyFiles,
    BadXml {
        line: usize,
        cause: XmlError,
    },
    /// The cause lies in this file of a folder or an archive.
    Inside {
        name: String,
        cause: Box<ReadError>,
    },
}

/// Loads the data at `path`; `-` is standard input. The result has at least one input.
pub(crate) fn load(path: &Path) -> Result<Data, LoadError> {
    with_tests(path, sort_out(read(path)?))
}

/// The same, less what an earlier export to `output` left inside the data.
pub(crate) fn load_without_output(path: &Path, output: &Path) -> Result<Data, LoadError> {
    let mut gathered = read(path)?;
    if let Ok(output) = output.canonicalize() {
        leave_out_earlier_output(&mut gathered, &output);
    }
    with_tests(path, sort_out(gathered))
}

/// Loads a file that is already in memory. The result may have no input.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Data, ReadError> {
    gather::stream(bytes, Path::new("data")).map(sort_out)
}

fn read(path: &Path) -> Result<Gathered, LoadError> {
    let gathered = if path == Path::new("-") {
        gather::stream(io::stdin().lock(), path)
    } else if path.is_dir() {
        gather::folder(path)
    } else {
        gather::file(path)
    };
    gathered.map_err(|cause| LoadError::Unreadable { path: path.into(), cause })
}

fn with_tests(path: &Path, data: Data) -> Result<Data, LoadError> {
    if data.pairs.is_empty() {
        return Err(LoadError::NoTests { path: path.into(), skipped: data.skipped });
    }
    Ok(data)
}

fn sort_out(gathered: Gathered) -> Data {
    let Gathered { mut found, mut skipped, mut unread_origins, manifest, settings } = gathered;
    found.sort_by_cached_key(|found| natural_order(&found.file.name));
    let sides = sides::split(found, &mut skipped);

    let used = sides.inputs.iter().chain(&sides.answers).chain(&manifest);
    let mut origins: Vec<PathBuf> = used.map(|file| file.origin.clone()).collect();
    origins.append(&mut unread_origins);
    origins.sort();
    origins.dedup();

    let pair::Pairing { mut pairs, unpaired, ambiguities } = pair::pair(sides, &mut skipped);
    skip_copied_archives(&mut pairs, &mut skipped);
    skipped.sort_by_cached_key(|skipped| natural_order(&skipped.name));
    Data { pairs, unpaired, ambiguities, skipped, manifest, settings, origins }
}

/// People keep a zip of their tests beside them. One that adds nothing is not counted twice.
fn skip_copied_archives(pairs: &mut Vec<Pair>, skipped: &mut Vec<Skipped>) {
    fn bytes_of(pair: &Pair) -> (&[u8], Option<&[u8]>) {
        (&pair.input.bytes, pair.answer.as_ref().map(|answer| &answer.bytes[..]))
    }
    let mut seen = HashSet::new();
    let mut archives: HashMap<&str, Vec<&Pair>> = HashMap::new();
    for pair in pairs.iter() {
        match &pair.input.archive {
            Some(archive) => archives.entry(archive).or_default().push(pair),
            None => _ = seen.insert(bytes_of(pair)),
        }
    }
    let mut archives: Vec<_> = archives.into_iter().collect();
    archives.sort_by_key(|&(archive, _)| archive);
    let mut copies = HashSet::new();
    for (archive, tests) in archives {
        if tests.iter().all(|pair| seen.contains(&bytes_of(pair))) {
            copies.insert(archive.to_owned());
        }
        seen.extend(tests.into_iter().map(bytes_of));
    }
    pairs.retain(|pair| pair.input.archive.as_ref().is_none_or(|name| !copies.contains(name)));
    skipped.extend(copies.into_iter().map(|name| Skipped { name, reason: SkipReason::Copy }));
}

/// Skips what lies at `output` if it looks like an export of the rest: whole tests, each of which
/// the rest has too. Anything else stays an input, which no output may replace.
fn leave_out_earlier_output(gathered: &mut Gathered, output: &Path) {
    let is_output = |found: &Found| found.file.origin.starts_with(output);
    let count = |contents| {
        gathered.found.iter().filter(|found| is_output(found) && found.contents == contents).count()
    };
    let tests = count(Contents::Mazes);
    if tests == 0 || tests != count(Contents::Answers) {
        return;
    }
    let mut elsewhere = HashSet::new();
    for found in gathered.found.iter().filter(|found| !is_output(found)) {
        elsewhere.extend(parse_cases(&found.file.bytes).ok());
    }
    if elsewhere.is_empty() {
        return;
    }
    // Some formats add the statement's sample to the tests.
    elsewhere.extend(parse_cases(SAMPLE).ok());
    for found in &gathered.found {
        if is_output(found)
            && found.contents == Contents::Mazes
            && !parse_cases(&found.file.bytes).is_ok_and(|cases| elsewhere.contains(&cases))
        {
            return;
        }
    }
    gathered.settings.retain(|file| !file.origin.starts_with(output));
    for found in gathered.found.extract_if(.., |found| is_output(found)) {
        gathered.skipped.push(Skipped { name: found.file.name, reason: SkipReason::EarlierOutput });
    }
}
