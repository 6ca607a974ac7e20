//! Reads other people's folders and zips, within limits. Nothing is unpacked to disk.
//!
//! Both judge data and submissions are read through a [`Walker`]. Its caller decides which entries
//! to open, and whether a damaged one ends the work.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, GBK, UTF_8};
use quick_xml::escape::EscapeError;
use quick_xml::events::attributes::AttrError;
use zip::read::ZipFileEntry;
use zip::{System, ZipArchive};

/// Why a file, a folder or an archive could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    Io(#[from] io::Error),
    DamagedZip(#[from] zip::result::ZipError),
    DuplicateEntries,
    /// RAR, 7z or tar.
    OtherArchive,
    Encrypted,
    LinkInZip,
    LinkLoop,
    NotRegular,
    /// Zips lie inside zips more than this many levels deep.
    TooDeep(usize),
    /// More than this many bytes were read in all.
    TooManyBytes(u64),
    /// More than this many files and folders were seen in all.
    TooManyFiles(usize),
    BadXml {
        line: usize,
        cause: XmlError,
    },
    /// The cause is in this entry of a folder or an archive.
    Inside {
        name: String,
        cause: Box<ReadError>,
    },
}

/// What is wrong with an FPS file, which is an archive of tests written in XML.
#[derive(Debug, thiserror::Error)]
pub enum XmlError {
    Syntax(#[from] quick_xml::Error),
    Attribute(#[from] AttrError),
    Entity(#[from] EscapeError),
    CutShort,
    MarkupInTest,
    /// It has more than this many.
    TooManyTests(usize),
}

impl ReadError {
    /// Whether the walker has reached a limit, so that nothing more can be read.
    pub(crate) fn is_over_a_limit(&self) -> bool {
        match self {
            Self::Inside { cause, .. } => cause.is_over_a_limit(),
            _ => matches!(self, Self::TooManyBytes(_) | Self::TooManyFiles(_)),
        }
    }

    /// Adds the name of the entry at fault, unless an entry inside that one is named already.
    pub(crate) fn inside(self, name: &str) -> ReadError {
        match self {
            Self::Inside { .. } => self,
            _ => Self::Inside { name: name.into(), cause: Box::new(self) },
        }
    }
}

/// Counts all the entries that are listed and all the bytes that are read, and fails at a limit.
pub(crate) struct Walker {
    max_entries: usize,
    max_bytes: u64,
    pub entries_seen: usize,
    pub bytes_read: u64,
}

impl Walker {
    pub fn new(max_entries: usize, max_bytes: u64) -> Walker {
        Walker { max_entries, max_bytes, entries_seen: 0, bytes_read: 0 }
    }

    /// The paths of the folder's entries, sorted.
    pub fn list_folder(&mut self, folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            self.count_entries(1)?;
            paths.push(entry?.path());
        }
        paths.sort();
        Ok(paths)
    }

    pub fn open_zip<R: Read + Seek>(&mut self, source: R) -> Result<Zip<R>, ReadError> {
        let archive = ZipArchive::new(source)?;
        if archive.has_duplicate_names() {
            return Err(ReadError::DuplicateEntries);
        }
        self.count_entries(archive.len())?;
        Ok(Zip(archive))
    }

    pub fn count_entries(&mut self, count: usize) -> Result<(), ReadError> {
        self.count(count, 0)
    }

    pub fn count(&mut self, entries: usize, bytes: u64) -> Result<(), ReadError> {
        self.entries_seen += entries;
        self.bytes_read += bytes;
        if self.entries_seen > self.max_entries {
            Err(ReadError::TooManyFiles(self.max_entries))
        } else if self.bytes_read > self.max_bytes {
            Err(ReadError::TooManyBytes(self.max_bytes))
        } else {
            Ok(())
        }
    }

    /// It counts the bytes that really arrive, because a zip can declare any size.
    pub fn read_all(&mut self, source: impl Read) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        let left = self.max_bytes.saturating_sub(self.bytes_read);
        let result = source.take(left + 1).read_to_end(&mut bytes);
        self.count(0, bytes.len() as u64)?;
        result?;
        Ok(bytes)
    }
}

/// The bit of a zip entry's flags which says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

pub(crate) struct Zip<R>(ZipArchive<R>);

impl<R: Read + Seek> Zip<R> {
    /// The path of each entry, with `/` between its parts. The path of a folder ends in `/`.
    pub fn names(&self) -> Vec<String> {
        let entries: Vec<_> =
            (0..self.0.len()).flat_map(|index| self.0.by_index_data(index)).collect();
        let is_flagged = |entry: &ZipFileEntry| entry.flags().as_u16() & UTF8_FLAG != 0;
        // A short name in GBK may be valid UTF-8 by chance, so all those without the flag decide
        // together. If Windows packed them, only a wide character shows that they are UTF-8.
        let (mut is_valid, mut has_wide, mut is_from_windows) = (true, false, false);
        for entry in entries.iter().filter(|entry| !is_flagged(entry)) {
            let name = str::from_utf8(entry.name_raw());
            is_valid &= name.is_ok();
            has_wide |= name.is_ok_and(|name| name.chars().any(|c| c.len_utf8() > 2));
            is_from_windows |= entry.system() != System::Unix;
        }
        let is_utf8 = is_valid && (has_wide || !is_from_windows);
        let mut names = Vec::new();
        for entry in &entries {
            let encoding = if is_utf8 || is_flagged(entry) { UTF_8 } else { GBK };
            // Some zips made on Windows have `\` between folders.
            names.push(decode_name(entry.name_raw(), encoding).replace('\\', "/"));
        }
        names
    }

    /// A number that grows with the time at which the entry was changed.
    pub fn time_of(&self, index: usize) -> u64 {
        let time = self.0.by_index_data(index).ok().and_then(|entry| entry.last_modified());
        time.map_or(0, |time| u64::from(time.datepart()) << u16::BITS | u64::from(time.timepart()))
    }

    /// Opens the entry that has this index in [`Zip::names`].
    pub fn open(&mut self, index: usize) -> Result<impl Read, ReadError> {
        let entry = self.0.by_index_data(index)?;
        if entry.encrypted() {
            return Err(ReadError::Encrypted);
        }
        if entry.is_symlink() {
            return Err(ReadError::LinkInZip);
        }
        Ok(self.0.by_index(index)?)
    }
}

/// Opens only a regular file, because opening a FIFO would wait for ever.
pub(crate) fn open_file(path: &Path) -> Result<File, ReadError> {
    if !fs::metadata(path)?.is_file() {
        return Err(ReadError::NotRegular);
    }
    Ok(File::open(path)?)
}

/// A whole path as text.
pub fn path_text(path: &Path) -> String {
    let raw = path.as_os_str().as_encoded_bytes();
    decode_name(raw, if str::from_utf8(raw).is_ok() { UTF_8 } else { GBK })
}

/// The last part of a path as text.
pub(crate) fn file_name(path: &Path) -> String {
    path_text(path.file_name().unwrap_or_default().as_ref())
}

/// A name that cannot be decoded is spelled out like `%ff`, so that two names never become one.
fn decode_name(raw: &[u8], encoding: &'static Encoding) -> String {
    match encoding.decode_without_bom_handling_and_without_replacement(raw) {
        Some(name) => name.into(),
        None => raw.escape_ascii().to_string().replace("\\x", "%"),
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

pub(crate) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".."
}

/// A sort key that puts samples first, and compares each run of digits as a number.
pub(crate) fn natural_order(path: &str) -> impl Ord + use<> {
    let lower = path.to_ascii_lowercase();
    let mut parts = Vec::new();
    for run in lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            // Without leading zeros, the longer of two numbers is the larger.
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            parts.push((b'0', digits.len(), digits));
        } else {
            parts.push((run[0], 0, Vec::new()));
        }
    }
    (!lower.contains("sample"), parts, path.to_owned())
}
