//! Reads the folders and zips that a class has handed in as one list of files. A zip is read exactly
//! as a folder is, so both give the same marks. Only the contents of sources and headers are kept.

use std::collections::HashSet;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempter_runner::MIB;
use tempter_runner::build::includes::has_header_name;
use tempter_runner::build::{Language, MAX_SOURCE, NotASource, plain_text, text_of_page};

use crate::save::real_path;
use crate::walk::{ReadError, Walker, file_name, has_extension, is_hidden, open_file};

/// The most files that are listed, and the most bytes of sources that are kept, for a whole class.
const MAX_FILES: usize = 1_000_000;
const MAX_BYTES: u64 = 1024 * MIB;
/// The same for one zip in the class. A zip that is over them costs only its own row.
const MAX_FILES_IN_A_ZIP: usize = 20_000;
const MAX_BYTES_IN_A_ZIP: u64 = 64 * MIB;
/// A zip inside a zip is read into memory.
const MAX_INNER_ZIP: u64 = 256 * MIB;

/// A file that is not named as a source is searched for a program if it is no larger than this.
const MAX_SEARCHED: u64 = 256 << 10;

/// Enough for a student's zip, inside the course site's zip, inside one that the teacher has made.
const MAX_NESTED_ZIPS: usize = 3;

/// An entry that is deeper than this in a zip keeps the rest of its path as its name.
const MAX_NESTED_FOLDERS: usize = 32;

const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];
/// The extensions of sources that tempter cannot build.
pub const OTHER_LANGUAGES: [&str; 7] = ["pas", "go", "cs", "js", "kt", "rb", "ipynb"];
const TABLES: [&str; 4] = ["csv", "xls", "xlsx", "json"];

/// What systems and IDEs leave in folders. Some of it holds sources that no student wrote.
const LEFT_BY_TOOLS: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "Thumbs.db",
];

/// The folders of a Python environment are beside a file of this name.
const VENV_MARK: &str = "pyvenv.cfg";

pub(super) struct HandedFile {
    /// The path may lead through zips, as if they were folders.
    pub path: PathBuf,
    /// The folders that lead to it from the top of the class, and its name.
    pub place: Vec<String>,
    /// When each zip around it was changed, and then the file itself. Only their order has a meaning.
    pub times: Vec<u64>,
    pub kind: Kind,
}

pub(super) enum Kind {
    Source(Vec<u8>),
    /// The code that a web page shows.
    Page(Vec<u8>),
    Header(Vec<u8>),
    /// Code in another language, or under a name such as `main.cpp.bak`.
    OtherCode,
    TooLarge,
    Unreadable(ReadError),
    Other,
    /// Hidden, left by a tool, or a table. If it is a folder, it is not entered.
    Ignored,
    /// A report of tempter's, the data or the roster.
    Teachers,
    /// A folder or a zip. Its files are in the list too.
    Folder,
}

impl HandedFile {
    pub fn top(path: &Path, place: Vec<String>) -> HandedFile {
        HandedFile { path: path.into(), place, times: Vec::new(), kind: Kind::Folder }
    }

    /// Unlike [`Path::join`], this stays inside even if a name looks like `C:`.
    fn inner(&self, names: &[&str]) -> HandedFile {
        let (mut path, mut place) = (self.path.clone().into_os_string(), self.place.clone());
        path.push(format!("/{}", names.join("/")));
        place.extend(names.iter().map(|&name| name.into()));
        HandedFile { path: path.into(), place, times: self.times.clone(), kind: Kind::Folder }
    }
}

pub(super) struct FileReader<'a> {
    pub files: Vec<HandedFile>,
    /// The students' files on disk.
    pub origins: Vec<PathBuf>,
    walker: Walker,
    teachers: HashSet<PathBuf>,
    /// The real paths of the folders that are being read, so that a link cannot cause a loop.
    open_folders: Vec<PathBuf>,
    is_report: &'a dyn Fn(&str) -> bool,
}

impl<'a> FileReader<'a> {
    pub fn new(teachers: &[&Path], is_report: &'a dyn Fn(&str) -> bool) -> FileReader<'a> {
        FileReader {
            files: Vec::new(),
            origins: Vec::new(),
            walker: Walker::new(MAX_FILES, MAX_BYTES),
            teachers: teachers.iter().map(|path| real_path(path)).collect(),
            open_folders: Vec::new(),
            is_report,
        }
    }

    /// Adds a path that the user has named. It fails only if the class is over a limit.
    pub fn add_named(&mut self, file: HandedFile) -> Result<(), ReadError> {
        self.add_from_disk(file, true)
    }

    fn add_from_disk(&mut self, mut file: HandedFile, is_named: bool) -> Result<(), ReadError> {
        let path = file.path.clone();
        let kind = if self.teachers.contains(&real_path(&path)) {
            Ok(Kind::Teachers)
        } else if path.is_dir() {
            self.add_folder(&file)
        } else {
            // Zips keep times in steps of two seconds.
            let changed = path.metadata().and_then(|it| it.modified()).ok();
            file.times.extend(
                changed
                    .and_then(|it| it.duration_since(UNIX_EPOCH).ok())
                    .map(|it| it.as_secs() / 2),
            );
            open_file(&path).and_then(|mut source| match has_extension(&path, &["zip"]) {
                // The class's own zip is large, so it is not read into memory.
                true if is_named && file.place.is_empty() => self.add_zip(&file, source, 1),
                true => self.add_zip_within_its_limits(&file, source, 1),
                false => self.kind_of(&path, &mut source, is_named),
            })
        };
        if !matches!(kind, Ok(Kind::Teachers)) && !path.is_dir() {
            self.origins.push(path);
        }
        self.add(file, kind)
    }

    /// A file that cannot be read stays in the list, so that it affects only one student.
    fn add(&mut self, file: HandedFile, kind: Result<Kind, ReadError>) -> Result<(), ReadError> {
        let kind = kind.unwrap_or_else(Kind::Unreadable);
        let size = match &kind {
            Kind::Source(bytes) | Kind::Page(bytes) | Kind::Header(bytes) => bytes.len(),
            _ => 0,
        };
        let name = file.path.to_string_lossy().into_owned();
        self.files.push(HandedFile { kind, ..file });
        self.walker.count(1, size as u64).map_err(|limit| limit.inside(&name))
    }

    fn add_folder(&mut self, folder: &HandedFile) -> Result<Kind, ReadError> {
        let real = real_path(&folder.path);
        if self.open_folders.contains(&real) {
            return Ok(Kind::Ignored);
        }
        let paths = Walker::new(MAX_FILES, 0).list_folder(&folder.path)?;
        let is_venv = folder.path.ends_with("venv") || folder.path.join(VENV_MARK).exists();
        self.open_folders.push(real);
        for path in paths {
            let name = file_name(&path);
            let is_ignored = is_left_by_a_tool(&name) || is_venv && path.is_dir();
            let file = HandedFile { path, ..folder.inner(&[&name]) };
            if is_ignored {
                self.add(file, Ok(Kind::Ignored))?;
            } else {
                self.add_from_disk(file, false)?;
            }
        }
        self.open_folders.pop();
        Ok(Kind::Folder)
    }

    fn add_zip_within_its_limits(
        &mut self,
        zip: &HandedFile,
        source: impl Read + Seek,
        depth: usize,
    ) -> Result<Kind, ReadError> {
        let own_limits = Walker::new(MAX_FILES_IN_A_ZIP, MAX_BYTES_IN_A_ZIP);
        let (outer, files_before) =
            (std::mem::replace(&mut self.walker, own_limits), self.files.len());
        let result = self.add_zip(zip, source, depth);
        let inner = std::mem::replace(&mut self.walker, outer);
        if result.is_ok() {
            // If this is too much for the outer limits, the next file that is added says so.
            let _ = self.walker.count(inner.entries_seen, inner.bytes_read);
        } else {
            self.files.truncate(files_before);
        }
        result
    }

    /// `depth` is the number of zips around its entries, this one included.
    pub fn add_zip(
        &mut self,
        outer: &HandedFile,
        source: impl Read + Seek,
        depth: usize,
    ) -> Result<Kind, ReadError> {
        let mut zip = Walker::new(MAX_FILES, 0).open_zip(source)?;
        let names = zip.names();
        let venvs: HashSet<Vec<&str>> =
            names.iter().filter_map(|name| name.strip_suffix(VENV_MARK)).map(parts_of).collect();
        // Not every zip has entries for its folders, so they are listed from the paths.
        let mut listed = HashSet::new();
        for (index, name) in names.iter().enumerate() {
            let parts = parts_of(name);
            for at in 0..parts.len() {
                let is_folder = at + 1 < parts.len() || name.ends_with('/');
                let is_in_venv = parts[..at].ends_with(&["venv"]) || venvs.contains(&parts[..at]);
                let mut file = outer.inner(&parts[..=at]);
                if is_left_by_a_tool(parts[at]) || is_in_venv && is_folder {
                    if listed.insert(parts[..=at].to_vec()) {
                        self.add(file, Ok(Kind::Ignored))?;
                    }
                    break;
                } else if !is_folder {
                    file.times.push(zip.time_of(index));
                    let kind =
                        zip.open(index).and_then(|mut it| self.read_entry(&file, &mut it, depth));
                    self.add(file, kind)?;
                } else if listed.insert(parts[..=at].to_vec()) {
                    self.add(file, Ok(Kind::Folder))?;
                }
            }
        }
        Ok(Kind::Folder)
    }

    fn read_entry(
        &mut self,
        file: &HandedFile,
        source: &mut dyn Read,
        depth: usize,
    ) -> Result<Kind, ReadError> {
        if !has_extension(&file.path, &["zip"]) {
            return self.kind_of(&file.path, source, false);
        }
        if depth == MAX_NESTED_ZIPS {
            return Err(ReadError::TooDeep(MAX_NESTED_ZIPS - 1));
        }
        let bytes = Walker::new(0, MAX_INNER_ZIP).read_all(source)?;
        self.add_zip_within_its_limits(file, Cursor::new(bytes), depth + 1)
    }

    /// A file that the user has named is a source if it holds a program, whatever its extension.
    fn kind_of(
        &self,
        path: &Path,
        source: &mut dyn Read,
        is_named: bool,
    ) -> Result<Kind, ReadError> {
        if has_extension(path, &OTHER_ARCHIVES) {
            return Err(ReadError::OtherArchive);
        }
        let is_code = has_header_name(path) || Language::of_name(path).is_some();
        let most = if is_code { MAX_SOURCE } else { MAX_SEARCHED };
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes)?;
        let is_whole = bytes.len() as u64 <= most;
        if is_code {
            let kind = if has_header_name(path) { Kind::Header } else { Kind::Source };
            return Ok(if is_whole { kind(bytes) } else { Kind::TooLarge });
        }
        if has_extension(path, &OTHER_LANGUAGES) {
            return Ok(Kind::OtherCode);
        }
        if (self.is_report)(&String::from_utf8_lossy(&bytes)) {
            return Ok(Kind::Teachers);
        }
        if has_extension(path, &TABLES) {
            return Ok(Kind::Ignored);
        }
        if !is_whole || NotASource::of(path, &bytes).is_some() {
            return Ok(Kind::Other);
        }
        let is_page = has_extension(path, &["html", "htm"]);
        let text = if is_page { text_of_page(&plain_text(&bytes)) } else { plain_text(&bytes) };
        Ok(match Language::of_text(&text) {
            None => Kind::Other,
            Some(_) if is_page => Kind::Page(text.into()),
            Some(_) if is_named || has_extension(path, &["txt"]) => Kind::Source(bytes),
            Some(_) => Kind::OtherCode,
        })
    }
}

fn parts_of(name: &str) -> Vec<&str> {
    name.splitn(MAX_NESTED_FOLDERS, '/').filter(|part| !["", ".", ".."].contains(part)).collect()
}

fn is_left_by_a_tool(name: &str) -> bool {
    is_hidden(name) || LEFT_BY_TOOLS.contains(&name)
}
