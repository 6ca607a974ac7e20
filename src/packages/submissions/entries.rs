//! Reads the folders and zips that a class has handed in as one tree. Only the contents of sources
//! and headers are kept.

use std::collections::{BTreeMap, HashSet};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use tempter_runner::build::{Language, MAX_SOURCE, NotASource, plain_text};

use crate::save::real_path;
use crate::walk::{ReadError, Walker, file_name, has_extension, is_hidden, open_file};

/// The most files and folders that are looked at.
const MAX_ENTRIES: usize = 100_000;
/// The most bytes of sources, headers and inner zips that are read.
const MAX_BYTES: u64 = 1 << 30;

/// A `.txt` file of up to this many bytes is read, because it may be a source saved by Notepad.
const MAX_SOURCE_IN_TXT: u64 = 64 << 10;

/// Enough for a student's zip, inside the course site's zip, inside one that the teacher has made.
const MAX_NESTED_ZIPS: usize = 3;

/// An entry that is deeper than this in a zip keeps the rest of its path as its name.
const MAX_NESTED_FOLDERS: usize = 32;

const HEADER_EXTENSIONS: [&str; 4] = ["h", "hpp", "hh", "inc"];
const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];

/// What systems and IDEs leave in folders. Some of it holds sources that no student wrote.
const IGNORED_NAMES: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "Thumbs.db",
    "venv",
];

pub(super) struct Entry {
    /// The path may lead through zips, as if they were folders.
    pub path: PathBuf,
    pub kind: EntryKind,
}

pub(super) enum EntryKind {
    Source(Vec<u8>),
    Header(Vec<u8>),
    Other,
    Unreadable(ReadError),
    /// A folder or a zip, with its entries by name.
    Folder(BTreeMap<String, Entry>),
}

pub(super) struct EntryReader {
    walker: Walker,
    /// Real paths that are not read: those that the caller leaves out, and the folders that were
    /// read already, so that a link cannot cause a loop.
    ignored: HashSet<PathBuf>,
    /// The files on disk that were seen.
    pub origins: Vec<PathBuf>,
}

impl EntryReader {
    pub fn new(left_out: &[&Path]) -> EntryReader {
        EntryReader {
            walker: Walker::new(MAX_ENTRIES, MAX_BYTES),
            ignored: left_out.iter().map(|path| real_path(path)).collect(),
            origins: Vec::new(),
        }
    }

    /// Reads a path that the user has named. It fails only if a limit is reached.
    pub fn read_named(&mut self, path: &Path) -> Result<Entry, ReadError> {
        let mut kind = or_unreadable(self.read_path(path))?;
        // A file that is named is a source if it holds a program, whatever its extension.
        if matches!(kind, EntryKind::Other)
            && NotASource::of(path, &[]).is_none()
            && let Ok(file) = open_file(path)
        {
            kind = or_unreadable(self.read_txt(&path.with_added_extension("txt"), file))?;
        }
        Ok(Entry { path: path.into(), kind })
    }

    fn read_path(&mut self, path: &Path) -> Result<EntryKind, ReadError> {
        if path.is_dir() {
            return self.read_folder(path);
        }
        self.origins.push(path.into());
        let mut file = open_file(path)?;
        if has_extension(path, &["zip"]) {
            // A class's zip may be large with students' reports, so it is not read into memory.
            return self.read_zip(path, file, 1);
        }
        self.read_file(path, &mut file, 0)
    }

    fn read_folder(&mut self, folder: &Path) -> Result<EntryKind, ReadError> {
        self.ignored.insert(real_path(folder));
        let mut entries = BTreeMap::new();
        for path in self.walker.list_folder(folder)? {
            let name = file_name(&path);
            if !is_ignored_name(&name) && !self.ignored.contains(&real_path(&path)) {
                let kind = or_unreadable(self.read_path(&path))?;
                entries.insert(name, Entry { path, kind });
            }
        }
        Ok(EntryKind::Folder(entries))
    }

    /// `depth` is the number of zips around the file.
    fn read_file(
        &mut self,
        path: &Path,
        file: &mut dyn Read,
        depth: usize,
    ) -> Result<EntryKind, ReadError> {
        if has_extension(path, &OTHER_ARCHIVES) {
            return Err(ReadError::OtherArchive);
        }
        if has_extension(path, &["zip"]) {
            if depth == MAX_NESTED_ZIPS {
                return Err(ReadError::TooDeep(MAX_NESTED_ZIPS - 1));
            }
            let bytes = self.walker.read_all(file)?;
            return self.read_zip(path, Cursor::new(bytes), depth + 1);
        }
        // One byte more than the most is enough to show that a source is too large.
        let file = file.take(MAX_SOURCE + 1);
        if has_extension(path, &HEADER_EXTENSIONS) {
            Ok(EntryKind::Header(self.walker.read_all(file)?))
        } else if Language::of_name(path).is_some() {
            Ok(EntryKind::Source(self.walker.read_all(file)?))
        } else if has_extension(path, &["txt"]) {
            self.read_txt(path, file)
        } else {
            Ok(EntryKind::Other)
        }
    }

    /// A text file is a source if it holds a program. Otherwise it does not matter if it is damaged.
    fn read_txt(&mut self, path: &Path, file: impl Read) -> Result<EntryKind, ReadError> {
        let mut bytes = Vec::new();
        let result = self.walker.read_into(file.take(MAX_SOURCE_IN_TXT + 1), &mut bytes);
        let is_source = bytes.len() as u64 <= MAX_SOURCE_IN_TXT
            && NotASource::of(path, &bytes).is_none()
            && Language::of_text(&plain_text(&bytes)).is_some();
        match result {
            Err(error) if is_source || error.is_over_a_limit() => Err(error),
            Ok(()) if is_source => Ok(EntryKind::Source(bytes)),
            _ => Ok(EntryKind::Other),
        }
    }

    /// `depth` is the number of zips around its entries, this one included.
    pub fn read_zip(
        &mut self,
        path: &Path,
        source: impl Read + Seek,
        depth: usize,
    ) -> Result<EntryKind, ReadError> {
        let mut zip = self.walker.open_zip(source)?;
        let mut root = BTreeMap::new();
        for (index, name) in zip.names().iter().enumerate() {
            let mut parts: Vec<&str> = name.splitn(MAX_NESTED_FOLDERS, '/').collect();
            parts.retain(|part| !["", ".", ".."].contains(part));
            if parts.is_empty() || parts.iter().any(|part| is_ignored_name(part)) {
                continue;
            }
            let kind = if name.ends_with('/') {
                EntryKind::Folder(BTreeMap::new())
            } else {
                let inner = path_below(path, &parts.join("/"));
                let file = zip.open(index);
                or_unreadable(file.and_then(|mut file| self.read_file(&inner, &mut file, depth)))?
            };
            insert(&mut root, path, &parts, kind);
        }
        Ok(EntryKind::Folder(root))
    }
}

/// An entry that cannot be read stays in the tree, so that it affects only one student. Only a limit
/// ends the reading.
fn or_unreadable(result: Result<EntryKind, ReadError>) -> Result<EntryKind, ReadError> {
    match result {
        Err(error) if !error.is_over_a_limit() => Ok(EntryKind::Unreadable(error)),
        result => result,
    }
}

/// Adds an entry of a zip to `entries`, which are those of `folder`, and makes the folders on its
/// path. If a name is taken, `~` is added to it, so that no entry hides another.
fn insert(entries: &mut BTreeMap<String, Entry>, folder: &Path, parts: &[&str], kind: EntryKind) {
    let (mut name, path) = (parts[0].to_owned(), path_below(folder, parts[0]));
    let is_empty_folder = matches!(&kind, EntryKind::Folder(inner) if inner.is_empty());
    if parts.len() == 1 && !is_empty_folder {
        while entries.contains_key(&name) {
            name.push('~');
        }
        entries.insert(name, Entry { path, kind });
        return;
    }
    // The first part is a folder, which earlier entries may have made already.
    while entries.get(&name).is_some_and(|entry| !matches!(entry.kind, EntryKind::Folder(_))) {
        name.push('~');
    }
    let empty = Entry { path: path.clone(), kind: EntryKind::Folder(BTreeMap::new()) };
    let entry = entries.entry(name).or_insert(empty);
    if parts.len() > 1
        && let EntryKind::Folder(inner) = &mut entry.kind
    {
        insert(inner, &path, &parts[1..], kind);
    }
}

/// Unlike [`Path::join`], this stays below `folder` even if `name` looks like `C:`.
fn path_below(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.as_os_str().to_owned();
    path.push(format!("/{name}"));
    path.into()
}

fn is_ignored_name(name: &str) -> bool {
    is_hidden(name) || IGNORED_NAMES.contains(&name)
}
