//! Judge data as it was loaded.

use std::path::PathBuf;

use tempter_runner::Blob;

use crate::CaseName;
use crate::walk::ReadError;

/// The most bytes that one load keeps. An archive counts, and so does what is unpacked from it.
pub const MAX_BYTES: u64 = 256 << 20;
/// The most bytes that a load of data that is taken as it is keeps on disk.
pub const MAX_BYTES_ON_DISK: u64 = 8 << 30;
/// The most files and folders that one load looks at.
pub const MAX_FILES: usize = 10_000;

/// The file in which tempter records how it made the data.
pub const MANIFEST_NAME: &str = "manifest.json";

/// The files in which judges keep limits and points.
pub const CONFIG_NAMES: [&str; 8] = [
    "config.yaml",
    "config.yml",
    "init.yml",
    "problem.yaml",
    "testdata.yaml",
    "test_group.yaml",
    "domjudge-problem.ini",
    ".timelimit",
];

#[derive(Debug)]
pub struct Data {
    /// Samples come first, and 2 comes before 10.
    pub pairs: Vec<Pair>,
    /// The names of the answer files that belong to no input.
    pub unpaired: Vec<String>,
    pub ambiguities: Vec<Ambiguity>,
    pub skipped: Vec<Skipped>,
    /// The outermost file called [`MANIFEST_NAME`].
    pub manifest: Option<DataFile>,
    /// The files that may hold limits and points: those in [`CONFIG_NAMES`], and FPS files.
    pub configs: Vec<DataFile>,
    /// The files on disk that hold, or may hold, any of the data.
    pub origins: Vec<PathBuf>,
    /// See [`Recognizer::AS_IS`](super::Recognizer::AS_IS).
    pub is_as_is: bool,
}

/// A file of the data. It is in memory, unless the data is taken as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct DataFile {
    /// Its path within the data, with `/` after each folder and each archive.
    pub name: String,
    pub bytes: Blob,
    /// The file on disk: itself, or the archive that contains it.
    pub origin: PathBuf,
    /// The name of the outermost archive that contains it, unless that archive is the whole data.
    pub(super) archive: Option<String>,
}

/// An input, and its answer file if one was found.
#[derive(Debug, PartialEq)]
pub struct Pair {
    pub input: DataFile,
    pub answer: Option<DataFile>,
}

/// Files whose names allow more than one pairing. None of these answers is used.
#[derive(Debug, PartialEq)]
pub struct Ambiguity {
    pub inputs: Vec<String>,
    pub answers: Vec<String>,
}

#[derive(Debug)]
pub struct Skipped {
    pub name: String,
    pub reason: SkipReason,
}

#[derive(Debug)]
pub enum SkipReason {
    NotATest(CaseName),
    /// Prose or code with a case in it, such as a statement.
    QuotesACase(CaseName),
    Backup,
    /// It is hidden, or it is in a folder in which judges keep other things.
    OutsideTheTests,
    /// An archive or a second answer file that only repeats what was read elsewhere.
    Copy,
    /// The sample of an FPS problem that has other tests.
    FpsSample,
    /// An earlier run of the same export wrote it.
    EarlierOutput,
    Unreadable(ReadError),
}

impl Skipped {
    /// Whether it could not be read, so that tests may be missing from the data.
    pub fn may_hold_tests(&self) -> bool {
        matches!(self.reason, SkipReason::Unreadable(_))
    }
}
