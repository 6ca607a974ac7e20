//! Reads the files of a folder or an archive.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use tempter_runner::Blob;

use super::contents::{Contents, HEAD, Recognizer, TextKind};
use super::data::{
    CONFIG_NAMES, DataFile, MANIFEST_NAME, MAX_BYTES, MAX_BYTES_ON_DISK, MAX_FILES, SkipReason,
    Skipped,
};
use super::names::{self, Name, Role};
use super::{fps, pair};
use crate::save;
use crate::walk::{ReadError, Walker, file_name, is_hidden, open_file};

/// How many levels of zips may lie inside a zip. DMOJ's `data.zip` needs one.
const MAX_NESTING: usize = 1;

/// A file that may be part of a test. If it clearly is not, only its first bytes are kept.
pub(super) struct Found {
    pub file: DataFile,
    pub contents: Contents,
    /// Set if the user or the FPS format has said what the file is.
    pub known_role: Option<Role>,
}

/// Where a file is. The fields are those of [`DataFile`].
#[derive(Clone, Copy)]
struct Place<'a> {
    /// Empty for an archive that is the whole data.
    name: &'a str,
    origin: &'a Path,
    /// The number of archives around it.
    depth: usize,
    archive: Option<&'a str>,
}

impl<'a> Place<'a> {
    fn on_disk(name: &'a str, origin: &'a Path) -> Place<'a> {
        Place { name, origin, depth: 0, archive: None }
    }

    /// The full name of an entry of this archive.
    fn name_of_entry(&self, entry: &str) -> String {
        if self.name.is_empty() { entry.into() } else { format!("{}/{entry}", self.name) }
    }

    /// The place of the entry of this archive that has this full name.
    fn entry(&self, name: &'a str) -> Place<'a> {
        let mut archive = self.archive;
        if archive.is_none() && !self.name.is_empty() {
            archive = Some(self.name);
        }
        Place { name, origin: self.origin, depth: self.depth + 1, archive }
    }

    fn file(&self, bytes: impl Into<Blob>) -> DataFile {
        let archive = self.archive.map(String::from);
        DataFile {
            name: self.name.into(),
            bytes: bytes.into(),
            origin: self.origin.into(),
            archive,
        }
    }
}

/// The files that have been read so far.
pub(super) struct Gatherer<'a> {
    pub recognizer: &'a Recognizer,
    pub walker: Walker,
    bytes_on_disk: u64,
    pub found: Vec<Found>,
    pub skipped: Vec<Skipped>,
    pub manifest: Option<DataFile>,
    pub configs: Vec<DataFile>,
    /// The files on disk that could not be read, and so may hold tests.
    pub unread_origins: Vec<PathBuf>,
}

impl Gatherer<'_> {
    pub fn new(recognizer: &Recognizer) -> Gatherer<'_> {
        Gatherer {
            recognizer,
            walker: Walker::new(MAX_FILES, MAX_BYTES),
            bytes_on_disk: 0,
            found: Vec::new(),
            skipped: Vec::new(),
            manifest: None,
            configs: Vec::new(),
            unread_origins: Vec::new(),
        }
    }

    fn read_all(&mut self, source: impl Read) -> Result<Blob, ReadError> {
        if !self.recognizer.is_as_is {
            return Ok(self.walker.read_all(source)?.into());
        }
        let blob = Blob::store(source.take(MAX_BYTES_ON_DISK - self.bytes_on_disk + 1))?;
        self.bytes_on_disk += blob.len();
        if self.bytes_on_disk > MAX_BYTES_ON_DISK {
            return Err(ReadError::TooManyBytes(MAX_BYTES_ON_DISK));
        }
        self.walker.count(0, blob.head().len() as u64)?;
        Ok(blob)
    }

    /// Adds the folder or the file that the user named. A single input brings the answers beside it.
    pub fn add_path(&mut self, path: &Path) -> Result<(), ReadError> {
        if path.is_dir() {
            return self.add_folder(&path.canonicalize()?, "", &[]);
        }
        self.add_stream(File::open(path)?, path)?;
        let is_single_input = self.found.len() == 1 && self.found[0].file.name == file_name(path);
        if is_single_input && path.is_file() {
            self.add_answers_beside(path)?;
        }
        Ok(())
    }

    /// Adds an archive or an input that the user named. Whatever is not an archive counts as an
    /// input, so that its errors are reported.
    pub fn add_stream(&mut self, source: impl Read, origin: &Path) -> Result<(), ReadError> {
        let name = file_name(origin);
        let bytes = self.read_all(source)?;
        let root = Place::on_disk("", origin);
        match Contents::of_file(Name::of(&name), bytes.head(), self.recognizer) {
            Contents::Zip => self.add_zip(root, &bytes),
            Contents::Fps => self.add_fps(root, &bytes),
            Contents::OtherArchive => Err(ReadError::OtherArchive),
            _ if Name::of(&name).has_extension(&["xml"]) => self.add_fps(root, &bytes),
            contents => {
                let file = Place::on_disk(&name, origin).file(bytes);
                self.found.push(Found { file, contents, known_role: Some(Role::Input) });
                Ok(())
            }
        }
    }

    fn add_answers_beside(&mut self, input: &Path) -> Result<(), ReadError> {
        let input_name = file_name(input);
        // The input may be readable in a folder that cannot be listed.
        let Ok(entries) = fs::read_dir(save::parent(input)) else { return Ok(()) };
        for entry in entries {
            let origin = entry?.path();
            let name = file_name(&origin);
            if name == input_name || !pair::names_match(&input_name, &name) || !origin.is_file() {
                continue;
            }
            let mut source = open_file(&origin).map_err(|error| error.inside(&name))?;
            let head = read_head(&mut source)?;
            let is_answer = match Contents::of(&head, self.recognizer) {
                Contents::Text(TextKind::Answer) => true,
                Contents::Executable => false,
                _ => Name::of(&name).hinted_role() == Some(Role::Answer),
            };
            if is_answer {
                let bytes = self.read_all(head.chain(source))?;
                self.found.push(Found {
                    file: Place::on_disk(&name, &origin).file(bytes),
                    contents: Contents::Text(TextKind::Answer),
                    known_role: Some(Role::Answer),
                });
            }
        }
        Ok(())
    }

    /// Adds every file below `folder`, following links. `folder` and the `outer` folders that led to
    /// it are real paths. `prefix` goes before the name of each file.
    fn add_folder(
        &mut self,
        folder: &Path,
        prefix: &str,
        outer: &[&Path],
    ) -> Result<(), ReadError> {
        let open_folders = [outer, &[folder]].concat();
        for path in self.walker.list_folder(folder)? {
            let name = format!("{prefix}{}", file_name(&path));
            if !path.is_dir() {
                self.add_or_skip(Place::on_disk(&name, &path), || open_file(&path))?;
                continue;
            }
            if is_hidden(&file_name(&path)) {
                // It is not entered, because a folder like `.git` could reach the limit on files.
                self.skip(&format!("{name}/"), SkipReason::OutsideTheTests);
                continue;
            }
            let real = path.canonicalize().map_err(|error| ReadError::Io(error).inside(&name))?;
            if open_folders.iter().any(|open| open.starts_with(&real)) {
                return Err(ReadError::LinkLoop.inside(&name));
            }
            match self.add_folder(&real, &format!("{name}/"), &open_folders) {
                Err(error @ ReadError::Io(_)) => return Err(error.inside(&name)),
                result => result?,
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, place: Place, bytes: &Blob) -> Result<(), ReadError> {
        if place.depth > MAX_NESTING {
            return Err(ReadError::TooDeep(MAX_NESTING));
        }
        let mut zip = self.walker.open_zip(bytes.reader()?)?;
        for (index, entry) in zip.names().iter().enumerate() {
            if !entry.ends_with('/') {
                let name = place.name_of_entry(entry.trim_start_matches("./"));
                self.add_or_skip(place.entry(&name), || zip.open(index))?;
            }
        }
        Ok(())
    }

    fn add_fps(&mut self, place: Place, bytes: &Blob) -> Result<(), ReadError> {
        let bytes = self.in_memory(bytes)?;
        let parts = fps::read(bytes.head())?;
        self.configs.push(place.file(bytes));
        for part in parts {
            self.walker.count_entries(1)?;
            let name = place.name_of_entry(&part.name);
            if part.is_unused_sample {
                self.skip(&name, SkipReason::FpsSample);
                continue;
            }
            let contents = Contents::of(&part.bytes, self.recognizer);
            let file = place.entry(&name).file(part.bytes);
            self.found.push(Found { file, contents, known_role: Some(part.role) });
        }
        Ok(())
    }

    /// XML, YAML and JSON are parsed whole.
    fn in_memory(&mut self, blob: &Blob) -> Result<Blob, ReadError> {
        Ok(if blob.is_on_disk() {
            self.walker.read_all(blob.reader()?)?.into()
        } else {
            blob.clone()
        })
    }

    /// A file that cannot be read is skipped, unless its name says that it is part of a test.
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
        let found_before = self.found.len();
        match open().and_then(|source| self.add_file(place, source)) {
            Ok(()) => {}
            Err(cause) if cause.is_over_a_limit() || name.hinted_role().is_some() => {
                return Err(cause.inside(place.name));
            }
            Err(ReadError::NotRegular) => self.skip_as_no_test(place.name),
            Err(cause) => {
                // None of the tests of a damaged archive is used.
                self.found.truncate(found_before);
                self.skip_as_unreadable(place, cause);
            }
        }
        Ok(())
    }

    fn add_file(&mut self, place: Place, mut source: impl Read) -> Result<(), ReadError> {
        let name = Name::of(place.name);
        let head = read_head(&mut source)?;
        let contents = Contents::of_file(name, &head, self.recognizer);
        let is_manifest = name.file == MANIFEST_NAME;
        let is_config = contents == Contents::UNKNOWN && CONFIG_NAMES.contains(&name.file);
        let is_worth_reading = match contents {
            Contents::OtherArchive => {
                self.skip_as_unreadable(place, ReadError::OtherArchive);
                return Ok(());
            }
            Contents::Executable => false,
            Contents::UNKNOWN if self.recognizer.is_as_is => true,
            Contents::UNKNOWN => is_manifest || is_config || name.hinted_role().is_some(),
            _ => true,
        };
        let bytes = if is_worth_reading { self.read_all(head.chain(source))? } else { head.into() };

        if matches!(contents, Contents::Zip | Contents::Fps) {
            let listed_before = self.found.len() + self.skipped.len();
            if contents == Contents::Zip {
                self.add_zip(place, &bytes)?;
            } else {
                self.add_fps(place, &bytes)?;
            }
            // If nothing inside the archive was listed, the archive itself is.
            if self.found.len() + self.skipped.len() == listed_before {
                self.skip_as_no_test(place.name);
            }
        } else if is_manifest {
            let bytes = self.in_memory(&bytes)?;
            self.add_manifest(place.file(bytes));
        } else if is_config {
            let bytes = self.in_memory(&bytes)?;
            self.configs.push(place.file(bytes));
        } else if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooManyBytes(MAX_BYTES));
        } else {
            self.found.push(Found { file: place.file(bytes), contents, known_role: None });
        }
        Ok(())
    }

    /// Keeps the manifest with the shortest path, and skips any other.
    fn add_manifest(&mut self, manifest: DataFile) {
        if self.manifest.as_ref().is_some_and(|kept| kept.name.len() <= manifest.name.len()) {
            self.skip_as_no_test(&manifest.name);
        } else if let Some(replaced) = self.manifest.replace(manifest) {
            self.skip_as_no_test(&replaced.name);
        }
    }

    fn skip(&mut self, name: &str, reason: SkipReason) {
        self.skipped.push(Skipped { name: name.into(), reason });
    }

    fn skip_as_no_test(&mut self, name: &str) {
        self.skip(name, SkipReason::NotATest(self.recognizer.case_name));
    }

    fn skip_as_unreadable(&mut self, place: Place, cause: ReadError) {
        self.skip(place.name, SkipReason::Unreadable(cause));
        self.unread_origins.push(place.origin.into());
    }
}

fn read_head(source: &mut impl Read) -> Result<Vec<u8>, ReadError> {
    let mut head = Vec::new();
    source.take(HEAD as u64).read_to_end(&mut head)?;
    Ok(head)
}
