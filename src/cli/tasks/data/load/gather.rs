//! Reads the files of a folder or an archive into memory, within the limits.

use std::fs::{self, File};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::contents::{Contents, HEAD};
use super::names::{self, Name, Side};
use super::{DataFile, ReadError, SkipReason, Skipped, fps, pair};
use crate::tasks::data::terms;

/// The most bytes that one load keeps, an archive and what is unpacked from it taken together.
pub(crate) const MAX_BYTES: u64 = 256 << 20;
/// The most files and folders that one load looks at.
pub(crate) const MAX_FILES: usize = 10_000;
/// How deep zips may lie inside a zip. DMOJ's `data.zip` needs one level.
pub(super) const MAX_NESTING: usize = 1;

/// Documents and programs that are zips inside.
const NO_ARCHIVES: [&str; 8] = ["docx", "xlsx", "pptx", "odt", "ods", "odp", "jar", "epub"];

/// A file that may be part of a test. Of one that clearly is not, only the head is kept.
pub(super) struct Found {
    pub file: DataFile,
    pub contents: Contents,
    /// Set where the user or the file's format has said what it is.
    pub known_side: Option<Side>,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub found: Vec<Found>,
    pub skipped: Vec<Skipped>,
    pub manifest: Option<DataFile>,
    pub settings: Vec<DataFile>,
    /// The files on disk that were skipped although they may hold tests.
    pub unread_origins: Vec<PathBuf>,
}

/// Every file under `root`, following symbolic links.
pub(super) fn folder(root: &Path) -> Result<Gathered, ReadError> {
    let mut gatherer = Gatherer::new();
    gatherer.add_folder("", &mut vec![root.canonicalize()?])?;
    Ok(gatherer.gathered)
}

/// A file that the user named, with the answers beside it if it is a plain input.
pub(super) fn file(path: &Path) -> Result<Gathered, ReadError> {
    let mut gatherer = Gatherer::new();
    gatherer.add_named(File::open(path)?, path)?;
    let name = own_name(path);
    let is_plain_input = matches!(&gatherer.gathered.found[..], [only] if only.file.name == name);
    if is_plain_input && path.is_file() {
        gatherer.add_answers_beside(path, &name)?;
    }
    Ok(gatherer.gathered)
}

/// An archive or an input that has no folder around it.
pub(super) fn stream(source: impl Read, origin: &Path) -> Result<Gathered, ReadError> {
    let mut gatherer = Gatherer::new();
    gatherer.add_named(source, origin)?;
    Ok(gatherer.gathered)
}

/// Where a file lies.
#[derive(Clone, Copy)]
struct Place<'a> {
    name: &'a str,
    origin: &'a Path,
    /// The number of zips around it.
    depth: usize,
    archive: Option<&'a str>,
}

impl<'a> Place<'a> {
    fn on_disk(name: &'a str, origin: &'a Path) -> Place<'a> {
        Place { name, origin, depth: 0, archive: None }
    }

    /// The place of a file inside this one. The root has an empty name.
    fn inner(&self, name: &'a str) -> Place<'a> {
        let archive = self.archive.or(Some(self.name)).filter(|name| !name.is_empty());
        Place { name, origin: self.origin, depth: self.depth + 1, archive }
    }

    fn name_inside(&self, inner: &str) -> String {
        if self.name.is_empty() { inner.into() } else { format!("{}/{inner}", self.name) }
    }

    fn file(&self, bytes: Vec<u8>) -> DataFile {
        let archive = self.archive.map(String::from);
        DataFile { name: self.name.into(), bytes, origin: self.origin.into(), archive }
    }
}

pub(super) struct Gatherer {
    gathered: Gathered,
    pub bytes_left: u64,
    pub files_left: usize,
}

impl Gatherer {
    pub fn new() -> Gatherer {
        Gatherer { gathered: Gathered::default(), bytes_left: MAX_BYTES, files_left: MAX_FILES }
    }

    /// What the user names is data whatever it holds, so that its errors are reported.
    pub fn add_named(&mut self, source: impl Read, origin: &Path) -> Result<(), ReadError> {
        let name = own_name(origin);
        let bytes = self.read_all(source)?;
        let root = Place::on_disk("", origin);
        match contents_of(&name, &bytes) {
            Contents::Zip => self.add_zip(root, &bytes),
            Contents::Fps => self.add_fps(root, &bytes),
            Contents::OtherArchive => Err(ReadError::OtherArchive),
            _ if Name::of(&name).ends_in(&["xml"]) => self.add_fps(root, &bytes),
            contents => {
                let file = Place::on_disk(&name, origin).file(bytes);
                self.gathered.found.push(Found { file, contents, known_side: Some(Side::Input) });
                Ok(())
            }
        }
    }

    fn add_answers_beside(&mut self, path: &Path, input: &str) -> Result<(), ReadError> {
        let folder = tempter_packages::save::parent(path);
        // The input can be readable in a folder that cannot be listed.
        let Ok(entries) = fs::read_dir(folder) else { return Ok(()) };
        for entry in entries {
            let origin = entry?.path();
            let name = own_name(&origin);
            if name == input || !pair::go_together(input, &name) || !origin.is_file() {
                continue;
            }
            let mut source = File::open(&origin).map_err(|error| inside(&name, error.into()))?;
            let head = read_head(&mut source)?;
            let is_answer = match Contents::of(&head) {
                Contents::Answers => true,
                Contents::Executable => false,
                _ => Name::of(&name).hinted_side() == Some(Side::Answer),
            };
            if is_answer {
                let bytes = self.read_all(head.chain(source))?;
                let file = Place::on_disk(&name, &origin).file(bytes);
                let (contents, known_side) = (Contents::Answers, Some(Side::Answer));
                self.gathered.found.push(Found { file, contents, known_side });
            }
        }
        Ok(())
    }

    /// Adds the last folder of `trail`, which holds the real paths from the root down to it.
    fn add_folder(&mut self, prefix: &str, trail: &mut Vec<PathBuf>) -> Result<(), ReadError> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(&trail[trail.len() - 1])? {
            self.count_files(1)?;
            paths.push(entry?.path());
        }
        paths.sort();
        for path in paths {
            let name = format!("{prefix}{}", own_name(&path));
            if !path.is_dir() {
                let place = Place::on_disk(&name, &path);
                self.add_or_skip(place, || open_regular(&path))?;
            } else if names::is_hidden(Name::of(&name).file) {
                // The likes of `.git` could use up the limit on files.
                self.skip(&format!("{name}/"), SkipReason::OutsideTheTests);
            } else {
                let real = path.canonicalize().map_err(|error| inside(&name, error.into()))?;
                if trail.iter().any(|folder| folder.starts_with(&real)) {
                    return Err(inside(&name, ReadError::LinkLoop));
                }
                trail.push(real);
                match self.add_folder(&format!("{name}/"), trail) {
                    Err(ReadError::Io(error)) => return Err(inside(&name, error.into())),
                    added => added?,
                }
                trail.pop();
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, place: Place, bytes: &[u8]) -> Result<(), ReadError> {
        if place.depth > MAX_NESTING {
            return Err(ReadError::TooDeep(MAX_NESTING));
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        self.count_files(zip.len())?;
        if zip.has_duplicate_names() {
            return Err(ReadError::DuplicateEntries);
        }
        let entries: Vec<String> = zip.file_names_raw().map(names::name_from_bytes).collect();
        for (index, entry) in entries.iter().enumerate() {
            // Some zips made on Windows have `\` between folders.
            let entry = entry.replace('\\', "/");
            if entry.ends_with('/') {
                continue;
            }
            let name = place.name_inside(entry.trim_start_matches("./"));
            self.add_or_skip(place.inner(&name), || open_entry(&mut zip, index))?;
        }
        Ok(())
    }

    fn add_fps(&mut self, place: Place, bytes: &[u8]) -> Result<(), ReadError> {
        let parts = fps::read(bytes)?;
        self.gathered.settings.push(place.file(bytes.to_vec()));
        for part in parts {
            self.count_files(1)?;
            let name = place.name_inside(&part.name);
            if part.is_spare_sample {
                self.skip(&name, SkipReason::FpsSample);
                continue;
            }
            let contents = Contents::of(&part.bytes);
            let file = place.inner(&name).file(part.bytes);
            self.gathered.found.push(Found { file, contents, known_side: Some(part.side) });
        }
        Ok(())
    }

    /// A file that cannot be read ends the load only if its name makes it part of a test.
    fn add_or_skip<R: Read>(
        &mut self,
        place: Place,
        open: impl FnOnce() -> Result<R, ReadError>,
    ) -> Result<(), ReadError> {
        let name = Name::of(place.name);
        if names::is_outside_the_tests(place.name) {
            self.skip(place.name, SkipReason::OutsideTheTests);
            return Ok(());
        }
        if name.is_backup() {
            self.skip(place.name, SkipReason::Backup);
            return Ok(());
        }
        let found_before = self.gathered.found.len();
        match open().and_then(|source| self.add(place, source)) {
            Ok(()) => {}
            Err(cause) if cause.is_over_a_limit() || name.hinted_side().is_some() => {
                return Err(inside(place.name, cause));
            }
            Err(ReadError::NotRegular) => self.skip(place.name, SkipReason::NotATest),
            Err(cause) => {
                self.gathered.found.truncate(found_before);
                self.skip_unread(place, cause);
            }
        }
        Ok(())
    }

    fn add(&mut self, place: Place, mut source: impl Read) -> Result<(), ReadError> {
        let name = Name::of(place.name);
        let head = read_head(&mut source)?;
        let contents = contents_of(place.name, &head);
        let is_manifest = name.file == crate::tasks::data::manifest::FILE_NAME;
        let is_settings = contents == Contents::Unknown && terms::FILE_NAMES.contains(&name.file);
        let is_worth_reading = match contents {
            Contents::OtherArchive => {
                self.skip_unread(place, ReadError::OtherArchive);
                return Ok(());
            }
            Contents::Executable => false,
            Contents::Unknown => is_manifest || is_settings || name.hinted_side().is_some(),
            _ => true,
        };
        let bytes = if is_worth_reading { self.read_all(head.chain(source))? } else { head };

        let listed_before = self.gathered.found.len() + self.gathered.skipped.len();
        match contents {
            Contents::Zip => self.add_zip(place, &bytes)?,
            Contents::Fps => self.add_fps(place, &bytes)?,
            _ if is_manifest => {
                self.add_manifest(place.file(bytes));
                return Ok(());
            }
            _ if is_settings => {
                self.gathered.settings.push(place.file(bytes));
                return Ok(());
            }
            _ => {
                let file = place.file(bytes);
                self.gathered.found.push(Found { file, contents, known_side: None });
            }
        }
        if self.gathered.found.len() + self.gathered.skipped.len() == listed_before {
            self.skip(place.name, SkipReason::NotATest);
        }
        Ok(())
    }

    /// Keeps the outermost.
    fn add_manifest(&mut self, mut manifest: DataFile) {
        let Some(kept) = &mut self.gathered.manifest else {
            self.gathered.manifest = Some(manifest);
            return;
        };
        if manifest.name.len() < kept.name.len() {
            std::mem::swap(kept, &mut manifest);
        }
        self.skip(&manifest.name, SkipReason::NotATest);
    }

    fn skip(&mut self, name: &str, reason: SkipReason) {
        self.gathered.skipped.push(Skipped { name: name.into(), reason });
    }

    fn skip_unread(&mut self, place: Place, cause: ReadError) {
        self.skip(place.name, SkipReason::Unreadable(cause));
        self.gathered.unread_origins.push(place.origin.into());
    }

    /// Counts the bytes that really arrive, whatever size was declared.
    fn read_all(&mut self, source: impl Read) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        let count = source.take(self.bytes_left + 1).read_to_end(&mut bytes)? as u64;
        self.bytes_left = self.bytes_left.checked_sub(count).ok_or(ReadError::TooManyBytes)?;
        Ok(bytes)
    }

    fn count_files(&mut self, count: usize) -> Result<(), ReadError> {
        self.files_left = self.files_left.checked_sub(count).ok_or(ReadError::TooManyFiles)?;
        Ok(())
    }
}

/// The name makes sure that a damaged zip is reported as one.
fn contents_of(name: &str, bytes: &[u8]) -> Contents {
    let name = Name::of(name);
    match Contents::of(bytes) {
        Contents::Zip if name.ends_in(&NO_ARCHIVES) => Contents::Unknown,
        Contents::Unknown if name.ends_in(&["zip", "kpp"]) => Contents::Zip,
        contents => contents,
    }
}

pub fn own_name(path: &Path) -> String {
    names::name_from_bytes(path.file_name().unwrap_or_default().as_encoded_bytes())
}

fn read_head(source: &mut impl Read) -> Result<Vec<u8>, ReadError> {
    let mut head = Vec::new();
    source.take(HEAD as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Opening a FIFO would wait for ever.
pub fn open_regular(path: &Path) -> Result<File, ReadError> {
    if !fs::metadata(path)?.is_file() {
        return Err(ReadError::NotRegular);
    }
    Ok(File::open(path)?)
}

pub fn open_entry(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
) -> Result<impl Read, ReadError> {
    let entry = zip.by_index_data(index)?;
    if entry.encrypted() {
        return Err(ReadError::Encrypted);
    }
    if entry.is_symlink() {
        return Err(ReadError::LinkInZip);
    }
    Ok(zip.by_index(index)?)
}

/// Names the file at fault, unless a file inside it is named already.
fn inside(name: &str, cause: ReadError) -> ReadError {
    match cause {
        ReadError::Inside { .. } => cause,
        _ => ReadError::Inside { name: name.into(), cause: Box::new(cause) },
    }
}

impl ReadError {
    fn is_over_a_limit(&self) -> bool {
        match self {
            ReadError::Inside { cause, .. } => cause.is_over_a_limit(),
            _ => matches!(self, ReadError::TooManyBytes | ReadError::TooManyFiles),
        }
    }
}
