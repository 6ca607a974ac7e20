//! Reads what a class has handed in, be it in folders or in zips, as one tree. Only sources and
//! headers are kept, and nothing is unpacked to disk.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use tempter_packages::save::real_path;
use tempter_runner::build::{Language, MAX_SOURCE, NotASource, plain_text};
use zip::ZipArchive;

use crate::tasks::data::load::{
    ReadError, is_hidden, name_from_bytes, open_entry, open_regular, own_name,
};

/// The most files and folders that are looked at.
pub(crate) const MAX_ENTRIES: usize = 100_000;
/// The most bytes of sources, headers and inner zips that are read.
pub(crate) const MAX_HANDED_IN: u64 = 1 << 30;

/// A `.txt` of up to this many bytes is read, in case it is a source that Notepad has saved.
const MAX_SOURCE_IN_TEXT: u64 = 64 << 10;

/// A student's zip, in the course site's zip, in one that the teacher has made.
const MOST_NESTED_ZIPS: usize = 3;

/// What lies deeper in a zip keeps the rest of its path as its name.
const MOST_NESTED_FOLDERS: usize = 32;

const HEADER_ENDINGS: [&str; 4] = ["h", "hpp", "hh", "inc"];
const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];

/// What systems and IDEs leave in folders. Some of it holds sources that no student wrote.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "Thumbs.db",
    "venv",
];

pub(super) struct HandedIn {
    /// A zip counts as a folder in it.
    pub path: PathBuf,
    pub kind: EntryKind,
}

pub(super) enum EntryKind {
    Source(Vec<u8>),
    Header(Vec<u8>),
    Other,
    Unreadable(ReadError),
    Folder(BTreeMap<String, HandedIn>),
}

/// The job cannot be done.
#[derive(Debug, thiserror::Error)]
pub(crate) enum HandInError {
    /// Something that the user named.
    Unreadable(PathBuf, ReadError),
    TooManyEntries,
    TooManyBytes,
    NoSubmissions,
}

pub(super) struct EntryReader {
    /// Real paths that are passed over: what is not handed in, and the folders read so far.
    passed_over: HashSet<PathBuf>,
    entries_left: usize,
    bytes_left: u64,
    /// The files on disk that were seen.
    pub origins: Vec<PathBuf>,
}

impl EntryReader {
    pub fn new(left_out: &[&Path]) -> EntryReader {
        EntryReader {
            passed_over: left_out.iter().map(|path| real_path(path)).collect(),
            entries_left: MAX_ENTRIES,
            bytes_left: MAX_HANDED_IN,
            origins: Vec::new(),
        }
    }

    /// A file that the user has named is a source if it holds a program, whatever its ending.
    pub fn named(&mut self, path: &Path) -> Result<HandedIn, HandInError> {
        let mut entry = self.on_disk(path)?;
        if let (EntryKind::Other, Ok(mut file)) = (&entry.kind, open_regular(path))
            && NotASource::of(path, &[]).is_none()
        {
            entry.kind = self.file(&path.with_added_extension("txt"), &mut file, 0)?;
        }
        Ok(entry)
    }

    fn on_disk(&mut self, path: &Path) -> Result<HandedIn, HandInError> {
        let kind = if path.is_dir() {
            self.passed_over.insert(real_path(path));
            self.folder(path)?
        } else {
            self.origins.push(path.into());
            match open_regular(path) {
                // A class's zip may be large with reports, so it is not read whole.
                Ok(file) if ends_in(path, &["zip"]) => self.zip(path, file, 1)?,
                Ok(mut file) => self.file(path, &mut file, 0)?,
                Err(error) => EntryKind::Unreadable(error),
            }
        };
        Ok(HandedIn { path: path.into(), kind })
    }

    fn folder(&mut self, path: &Path) -> Result<EntryKind, HandInError> {
        let listing = match fs::read_dir(path) {
            Ok(listing) => listing,
            Err(error) => return Ok(EntryKind::Unreadable(error.into())),
        };
        let mut paths = Vec::new();
        for entry in listing {
            self.count(1)?;
            match entry {
                Ok(entry) => paths.push(entry.path()),
                Err(error) => return Ok(EntryKind::Unreadable(error.into())),
            }
        }
        paths.sort();
        let mut entries = BTreeMap::new();
        for path in paths {
            let name = own_name(&path);
            if !is_litter(&name) && !self.passed_over.contains(&real_path(&path)) {
                entries.insert(name, self.on_disk(&path)?);
            }
        }
        Ok(EntryKind::Folder(entries))
    }

    /// `depth` is the number of zips around it.
    fn file(
        &mut self,
        path: &Path,
        file: &mut dyn Read,
        depth: usize,
    ) -> Result<EntryKind, HandInError> {
        let (is_zip, is_header) = (ends_in(path, &["zip"]), ends_in(path, &HEADER_ENDINGS));
        if ends_in(path, &OTHER_ARCHIVES) {
            return Ok(EntryKind::Unreadable(ReadError::OtherArchive));
        } else if is_zip && depth == MOST_NESTED_ZIPS {
            return Ok(EntryKind::Unreadable(ReadError::TooDeep(MOST_NESTED_ZIPS - 1)));
        }
        let is_known = is_zip || is_header || Language::of_name(path).is_some();
        if !is_known && !ends_in(path, &["txt"]) {
            return Ok(EntryKind::Other);
        }

        // One byte too many shows that there are too many, whatever size was declared.
        let most = match (is_zip, is_known) {
            (true, _) => self.bytes_left,
            (false, true) => MAX_SOURCE,
            (false, false) => MAX_SOURCE_IN_TEXT,
        };
        let mut bytes = Vec::new();
        let read = file.take(most + 1).read_to_end(&mut bytes);
        let left = self.bytes_left.checked_sub(bytes.len() as u64);
        self.bytes_left = left.ok_or(HandInError::TooManyBytes)?;
        let is_source = || {
            bytes.len() as u64 <= most
                && NotASource::of(path, &bytes).is_none()
                && Language::of_text(&plain_text(&bytes)).is_some()
        };
        Ok(match read {
            _ if !is_known && !is_source() => EntryKind::Other,
            Err(error) => EntryKind::Unreadable(error.into()),
            Ok(_) if is_zip => self.zip(path, Cursor::new(&bytes[..]), depth + 1)?,
            Ok(_) if is_header => EntryKind::Header(bytes),
            Ok(_) => EntryKind::Source(bytes),
        })
    }

    pub fn zip(
        &mut self,
        path: &Path,
        file: impl Read + Seek,
        depth: usize,
    ) -> Result<EntryKind, HandInError> {
        let mut zip = match ZipArchive::new(file) {
            Ok(zip) if zip.has_duplicate_names() => {
                return Ok(EntryKind::Unreadable(ReadError::DuplicateEntries));
            }
            Ok(zip) => zip,
            Err(error) => return Ok(EntryKind::Unreadable(error.into())),
        };
        self.count(zip.len())?;
        let names: Vec<String> = zip.file_names_raw().map(name_from_bytes).collect();
        let mut root = BTreeMap::new();
        for (index, name) in names.iter().enumerate() {
            // Some zips made on Windows have `\` between folders.
            let name = name.replace('\\', "/");
            let mut parts: Vec<&str> = name.splitn(MOST_NESTED_FOLDERS, '/').collect();
            parts.retain(|part| !["", ".", ".."].contains(part));
            if parts.is_empty() || parts.iter().any(|part| is_litter(part)) {
                continue;
            }
            let kind = match open_entry(&mut zip, index) {
                _ if name.ends_with('/') => EntryKind::Folder(BTreeMap::new()),
                Ok(mut file) => self.file(&inside(path, &parts.join("/")), &mut file, depth)?,
                Err(error) => EntryKind::Unreadable(error),
            };
            insert(&mut root, path, &parts, kind);
        }
        Ok(EntryKind::Folder(root))
    }

    fn count(&mut self, entries: usize) -> Result<(), HandInError> {
        let left = self.entries_left.checked_sub(entries);
        self.entries_left = left.ok_or(HandInError::TooManyEntries)?;
        Ok(())
    }
}

/// Makes the folders on the way. Two entries whose names come to the same are told apart by a `~`.
fn insert(
    entries: &mut BTreeMap<String, HandedIn>,
    folder: &Path,
    parts: &[&str],
    kind: EntryKind,
) {
    let (mut name, path) = (parts[0].to_owned(), inside(folder, parts[0]));
    let is_only_a_folder = matches!(&kind, EntryKind::Folder(inner) if inner.is_empty());
    if parts.len() == 1 && !is_only_a_folder {
        while entries.contains_key(&name) {
            name.push('~');
        }
        entries.insert(name, HandedIn { path, kind });
        return;
    }
    while entries.get(&name).is_some_and(|entry| !matches!(entry.kind, EntryKind::Folder(_))) {
        name.push('~');
    }
    let empty = HandedIn { path: path.clone(), kind: EntryKind::Folder(BTreeMap::new()) };
    if let EntryKind::Folder(inner) = &mut entries.entry(name).or_insert(empty).kind
        && parts.len() > 1
    {
        insert(inner, &path, &parts[1..], kind);
    }
}

/// Unlike `join`, this stays below `folder` even if `name` looks like `C:`.
fn inside(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.as_os_str().to_owned();
    path.push(format!("/{name}"));
    path.into()
}

pub(super) fn ends_in(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn is_litter(name: &str) -> bool {
    is_hidden(name) || LITTER.contains(&name)
}
