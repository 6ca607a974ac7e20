//! Tells the submissions from the other files that a class has handed in.
//!
//! Nothing is guessed from a name: every program is a submission, however deep it lies. So is each
//! entry of a *collection*, a folder that holds the work of several students, even if there is no
//! program in it: nobody is to drop out of the marks unseen.

use std::path::{Path, PathBuf};

use tempter_runner::build::{Language, MAX_SOURCE, plain_text, tokens};

use super::entries::{EntryKind, EntryReader, HandInError, HandedIn, ends_in};
use crate::tasks::data::load::{ReadError, natural_order, own_name};

/// A folder is a collection if so many of its entries hold a program. A student may well have two
/// versions, but that counts for less in a folder that the user has named.
const PROGRAMS_IN_A_COLLECTION: usize = 3;
const PROGRAMS_IN_A_NAMED_COLLECTION: usize = 2;

/// The lists that course sites put beside the submissions.
const ROSTER_ENDINGS: [&str; 3] = ["csv", "xls", "xlsx"];

pub(crate) struct Submission {
    pub path: PathBuf,
    pub work: Result<Work, NoProgram>,
}

pub(crate) struct Work {
    pub source: Vec<u8>,
    /// Those beside it.
    pub headers: Vec<(String, Vec<u8>)>,
}

#[derive(Debug)]
pub(crate) enum NoProgram {
    UnknownType,
    TooLarge,
    /// A folder or a zip, with the first of the files in it.
    NoSource(Option<String>),
    Unreadable(ReadError),
}

#[derive(Default)]
pub(crate) struct Class {
    /// In the order of the arguments, and by name within each.
    pub submissions: Vec<Submission>,
    /// The files that lie beside a program and are none themselves.
    pub skipped: Vec<PathBuf>,
    /// The files on disk that were seen.
    pub origins: Vec<PathBuf>,
}

/// `left_out` are files and folders that may lie among the submissions and are none.
pub(crate) fn gather(paths: &[PathBuf], left_out: &[&Path]) -> Result<Class, HandInError> {
    let (mut reader, mut class) = (EntryReader::new(left_out), Class::default());
    for path in paths {
        let entry = reader.named(path)?;
        // Of several, as a shell lists them, one that exists is some student's.
        if let EntryKind::Unreadable(error) = entry.kind {
            if paths.len() == 1 || !path.exists() {
                return Err(HandInError::Unreadable(entry.path, error));
            }
            class.add(entry.path, Err(NoProgram::Unreadable(error)));
            continue;
        }
        let is_collection =
            paths.len() == 1 || programs_in(&entry) >= PROGRAMS_IN_A_NAMED_COLLECTION;
        class.add_named(entry, is_collection);
    }
    if class.submissions.is_empty() {
        return Err(HandInError::NoSubmissions);
    }
    Ok(Class { origins: reader.origins, ..class })
}

/// Any bytes as a class's zip, for the fuzz target.
pub(in crate::tasks::data) fn from_bytes(bytes: &[u8]) -> Class {
    let (path, mut class) = (PathBuf::from("class.zip"), Class::default());
    if let Ok(kind) = EntryReader::new(&[]).zip(&path, std::io::Cursor::new(bytes), 1) {
        class.add_named(HandedIn { path, kind }, true);
    }
    class
}

impl Class {
    fn add(&mut self, path: PathBuf, work: Result<Work, NoProgram>) {
        self.submissions.push(Submission { path, work });
    }

    fn add_named(&mut self, entry: HandedIn, is_collection: bool) {
        match entry.kind {
            EntryKind::Folder(entries) if is_collection => {
                self.add_folder(entries.into_values().collect(), true);
            }
            _ => self.add_student(entry, &[]),
        }
    }

    /// It gives at least one submission.
    fn add_student(&mut self, entry: HandedIn, headers: &[(String, Vec<u8>)]) {
        let (has_source, programs) = (has_source(&entry), programs_in(&entry));
        let work = match entry.kind {
            EntryKind::Folder(entries) if has_source => {
                let is_collection = programs >= PROGRAMS_IN_A_COLLECTION;
                return self.add_folder(entries.into_values().collect(), is_collection);
            }
            EntryKind::Folder(_) => Err(why_no_source(entry.kind)),
            EntryKind::Source(source) if source.len() as u64 > MAX_SOURCE => {
                Err(NoProgram::TooLarge)
            }
            EntryKind::Source(source) => Ok(Work { source, headers: headers.to_vec() }),
            EntryKind::Header(_) | EntryKind::Other => Err(NoProgram::UnknownType),
            EntryKind::Unreadable(error) => Err(NoProgram::Unreadable(error)),
        };
        self.add(entry.path, work);
    }

    fn add_folder(&mut self, mut entries: Vec<HandedIn>, is_collection: bool) {
        if is_collection && wraps_a_collection(&entries) {
            return self.add_named(entries.remove(0), true);
        }
        entries.sort_by_cached_key(|entry| natural_order(&own_name(&entry.path)));
        let siblings = Siblings::among(&entries);
        for entry in entries {
            let is_submission = match &entry.kind {
                EntryKind::Header(_) if siblings.has_source() => false,
                EntryKind::Source(_) => is_collection || !siblings.is_helper(&entry),
                EntryKind::Folder(_) => is_collection || has_source(&entry),
                _ => is_collection && !siblings.is_by_product(&entry.path),
            };
            if is_submission {
                let headers = siblings.headers_of(&entry);
                self.add_student(entry, &headers);
            } else if !matches!(entry.kind, EntryKind::Header(_)) {
                self.skipped.push(entry.path);
            }
        }
    }
}

/// A zip often holds one folder and nothing else. With one source directly in it, it is a student's.
fn wraps_a_collection(entries: &[HandedIn]) -> bool {
    let [HandedIn { kind: EntryKind::Folder(inner), .. }] = entries else { return false };
    let is_program =
        |entry: &&HandedIn| matches!(entry.kind, EntryKind::Source(_)) && has_program(entry);
    inner.values().filter(is_program).count() != 1 || programs_in(&entries[0]) > 1
}

/// What the entries of one folder say of each other.
struct Siblings {
    /// The names of the sources, in order.
    sources: Vec<String>,
    has_program: bool,
    imported: Vec<String>,
    headers: Vec<(String, Vec<u8>)>,
}

impl Siblings {
    fn among(entries: &[HandedIn]) -> Siblings {
        let (mut sources, mut imported, mut headers) = (Vec::new(), Vec::new(), Vec::new());
        for HandedIn { path, kind } in entries {
            match kind {
                EntryKind::Source(bytes) => {
                    sources.push(own_name(path));
                    imported.extend(python_imports(path, bytes));
                }
                EntryKind::Header(bytes) => headers.push((own_name(path), bytes.clone())),
                _ => {}
            }
        }
        sources.sort();
        Siblings { sources, has_program: entries.iter().any(has_program), imported, headers }
    }

    fn has_source(&self) -> bool {
        !self.sources.is_empty()
    }

    fn is_helper(&self, source: &HandedIn) -> bool {
        let is_imported = self.sources.len() > 1 && self.imported.contains(&own_name(&source.path));
        self.has_program && !has_program(source) || is_imported
    }

    /// `a.exe` beside `a.cpp`, or the receipt `a.txt` beside `a_main.cpp`.
    fn is_by_product(&self, path: &Path) -> bool {
        let stem = own_name(path.with_extension("").as_path());
        let begins_a_source = |start: String| {
            let next = self.sources.get(self.sources.partition_point(|name| *name < start));
            next.is_some_and(|name| name.starts_with(&start))
        };
        ends_in(path, &ROSTER_ENDINGS)
            || begins_a_source(format!("{stem}."))
            || ends_in(path, &["txt"]) && begins_a_source(format!("{stem}_"))
    }

    /// Those that the source names, and that those name in turn.
    fn headers_of(&self, entry: &HandedIn) -> Vec<(String, Vec<u8>)> {
        let EntryKind::Source(source) = &entry.kind else { return Vec::new() };
        let (mut found, mut unread) = (Vec::new(), vec![source]);
        while let Some(bytes) = unread.pop() {
            for name in String::from_utf8_lossy(bytes).split('"') {
                let Some(header) = self.headers.iter().find(|(own, _)| own == name) else {
                    continue;
                };
                // The name is written to, so it must not be able to lead elsewhere.
                if !found.contains(header) && !name.contains([':', '/', '\\']) {
                    found.push(header.clone());
                    unread.push(&header.1);
                }
            }
        }
        found
    }
}

/// The files that a Python source may mean by its imports.
fn python_imports(path: &Path, bytes: &[u8]) -> Vec<String> {
    let mut files = Vec::new();
    if Language::of_name(path) == Some(Language::Python) {
        for line in String::from_utf8_lossy(bytes).lines() {
            if let ["import" | "from", module, ..] = line.split_whitespace().collect::<Vec<_>>()[..]
            {
                files.push(format!("{module}.py"));
            }
        }
    }
    files
}

fn has_source(entry: &HandedIn) -> bool {
    match &entry.kind {
        EntryKind::Folder(entries) => entries.values().any(has_source),
        kind => matches!(kind, EntryKind::Source(_)),
    }
}

fn has_program(entry: &HandedIn) -> bool {
    match &entry.kind {
        EntryKind::Folder(entries) => entries.values().any(has_program),
        EntryKind::Source(bytes) => match Language::of_name(&entry.path) {
            // A `.txt` is a source only if it holds a program.
            Some(Language::Python) | None => true,
            _ => {
                tokens(&plain_text(bytes)).iter().any(|(_, word)| ["main", "_tmain"].contains(word))
            }
        },
        _ => false,
    }
}

/// How many of a folder's own entries hold one.
fn programs_in(entry: &HandedIn) -> usize {
    let EntryKind::Folder(entries) = &entry.kind else { return 0 };
    entries.values().filter(|entry| has_program(entry)).count()
}

/// An archive that could not be read is the likeliest place of the source.
fn why_no_source(folder: EntryKind) -> NoProgram {
    let (mut folders, mut example) = (vec![folder], None);
    while let Some(EntryKind::Folder(entries)) = folders.pop() {
        for (name, HandedIn { kind, .. }) in entries {
            match kind {
                EntryKind::Unreadable(cause) => {
                    return NoProgram::Unreadable(ReadError::Inside { name, cause: cause.into() });
                }
                EntryKind::Folder(_) => folders.push(kind),
                _ => example = example.or(Some(name)),
            }
        }
    }
    NoProgram::NoSource(example)
}
