//! Finds the submissions among the files that a class has handed in.
//!
//! `entries` reads the files as a tree, and two rules pick the submissions from it:
//!
//! 1. Every program is a submission, however deep it is.
//! 2. In a *class folder*, which holds the work of several students, so is every other entry, even
//!    one with no program in it. That way no student is missing from the marks unnoticed.
//!
//! `siblings` finds the exceptions, which are files that belong to a program beside them. No name is
//! ever read as the name of a student.

mod entries;
mod siblings;
#[cfg(test)]
mod tests;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use entries::{Entry, EntryKind, EntryReader};
use siblings::Siblings;
use tempter_runner::build::MAX_SOURCE;

use crate::walk::{ReadError, file_name, natural_order};

/// A folder is a class folder if this many of its entries have a program. Two are not enough, because
/// one student may hand in two versions.
const PROGRAMS_IN_A_CLASS: usize = 3;
/// The same for a folder that the user has named, which is more likely to hold a class.
const PROGRAMS_IN_A_NAMED_CLASS: usize = 2;

#[derive(Default)]
pub struct Class {
    /// In the order of the paths that were named, and by name within each.
    pub submissions: Vec<Submission>,
    /// The files that are beside a program and are not submissions themselves.
    pub skipped: Vec<PathBuf>,
    /// The files on disk that were seen.
    pub origins: Vec<PathBuf>,
}

pub struct Submission {
    pub path: PathBuf,
    pub code: Result<Code, NoProgram>,
}

pub struct Code {
    pub source: Vec<u8>,
    /// The name and the contents of each header beside the source that it may include.
    pub headers: Vec<(String, Vec<u8>)>,
}

/// Why a submission has no program.
#[derive(Debug)]
pub enum NoProgram {
    UnknownType,
    TooLarge,
    /// It is a folder or a zip with no source. This is the name of a file in it, if there is one.
    NoSource(Option<String>),
    Unreadable(ReadError),
}

/// Why none of the class can be marked.
#[derive(Debug, thiserror::Error)]
pub enum SubmissionsError {
    /// A path that the user named cannot be read.
    Unreadable(PathBuf, ReadError),
    TooManyEntries(usize),
    TooManyBytes(u64),
    NoSubmissions,
}

/// Finds the submissions at `paths`. The files and folders in `left_out` are not looked at.
pub fn find(paths: &[PathBuf], left_out: &[&Path]) -> Result<Class, SubmissionsError> {
    let (mut reader, mut class) = (EntryReader::new(left_out), Class::default());
    for path in paths {
        let entry = reader.read_named(path).map_err(|error| match error {
            ReadError::TooManyFiles(most) => SubmissionsError::TooManyEntries(most),
            ReadError::TooManyBytes(most) => SubmissionsError::TooManyBytes(most),
            other => SubmissionsError::Unreadable(path.clone(), other),
        })?;
        let is_class = paths.len() == 1 || entry.count_programs() >= PROGRAMS_IN_A_NAMED_CLASS;
        match entry.kind {
            // One of several paths that exists, as in `class/*`, is a student's work and gets a row.
            EntryKind::Unreadable(error) if paths.len() == 1 || !path.exists() => {
                return Err(SubmissionsError::Unreadable(entry.path, error));
            }
            EntryKind::Folder(inner) if is_class => class.add_class(inner.into_values().collect()),
            _ => class.add_student(entry, Vec::new()),
        }
    }
    if class.submissions.is_empty() {
        return Err(SubmissionsError::NoSubmissions);
    }
    class.origins = reader.origins;
    Ok(class)
}

/// Reads any bytes as a class's zip, for the fuzz target.
pub fn from_bytes(bytes: &[u8]) -> Class {
    let mut class = Class::default();
    let zip = EntryReader::new(&[]).read_zip(Path::new("class.zip"), Cursor::new(bytes), 1);
    if let Ok(EntryKind::Folder(entries)) = zip {
        class.add_class(entries.into_values().collect());
    }
    class
}

impl Class {
    /// Adds the entries of a class folder.
    fn add_class(&mut self, mut entries: Vec<Entry>) {
        // A zip often holds one folder and nothing else, and the students are inside that.
        while entries.len() == 1 && is_wrapper(&entries[0]) {
            if let EntryKind::Folder(inner) = entries.remove(0).kind {
                entries = inner.into_values().collect();
            }
        }
        self.add_entries(entries, true);
    }

    /// Adds at least one submission for the entry. `headers` go with it if it is a source.
    fn add_student(&mut self, entry: Entry, headers: Vec<(String, Vec<u8>)>) {
        let (has_source, programs) = (entry.has_source(), entry.count_programs());
        let code = match entry.kind {
            EntryKind::Folder(inner) if programs >= PROGRAMS_IN_A_CLASS => {
                return self.add_class(inner.into_values().collect());
            }
            EntryKind::Folder(inner) if has_source => {
                return self.add_entries(inner.into_values().collect(), false);
            }
            EntryKind::Folder(_) => Err(why_no_source(entry.kind)),
            EntryKind::Source(source) if source.len() as u64 > MAX_SOURCE => {
                Err(NoProgram::TooLarge)
            }
            EntryKind::Source(source) => Ok(Code { source, headers }),
            EntryKind::Header(_) | EntryKind::Other => Err(NoProgram::UnknownType),
            EntryKind::Unreadable(error) => Err(NoProgram::Unreadable(error)),
        };
        self.submissions.push(Submission { path: entry.path, code });
    }

    /// Adds the entries of a class folder, or else of one student's folder.
    fn add_entries(&mut self, mut entries: Vec<Entry>, is_class: bool) {
        entries.sort_by_cached_key(|entry| natural_order(&file_name(&entry.path)));
        let siblings = Siblings::among(&entries);
        for entry in entries {
            let is_submission = match &entry.kind {
                EntryKind::Header(_) if siblings.has_source() => false,
                EntryKind::Source(_) => is_class || !siblings.is_helper(&entry),
                EntryKind::Folder(_) => is_class || entry.has_source(),
                _ => is_class && !siblings.is_by_product(&entry.path),
            };
            if is_submission {
                let headers = siblings.headers_of(&entry);
                self.add_student(entry, headers);
            } else if !matches!(entry.kind, EntryKind::Header(_)) {
                self.skipped.push(entry.path);
            }
        }
    }
}

/// Whether the only entry of a class folder is a folder around the class. It is a student's folder
/// instead if its only program is a source directly inside it.
fn is_wrapper(entry: &Entry) -> bool {
    let EntryKind::Folder(inner) = &entry.kind else { return false };
    let is_program = |it: &Entry| matches!(it.kind, EntryKind::Source(_)) && it.has_program();
    entry.count_programs() != 1 || !inner.values().any(is_program)
}

/// If the folder has an archive that could not be read, the source is probably in there.
fn why_no_source(folder: EntryKind) -> NoProgram {
    let (mut folders, mut example) = (vec![folder], None);
    while let Some(EntryKind::Folder(entries)) = folders.pop() {
        for (name, Entry { kind, .. }) in entries {
            match kind {
                EntryKind::Unreadable(cause) => return NoProgram::Unreadable(cause.inside(&name)),
                EntryKind::Folder(_) => folders.push(kind),
                _ => example = example.or(Some(name)),
            }
        }
    }
    NoProgram::NoSource(example)
}
