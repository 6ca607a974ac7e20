//! Finds the submissions among the files that a class has handed in.
//!
//! `files` reads them all as one list, and `sites` undoes the names that course sites give them.
//! `roles` tells programs from other files. `owners` finds each file's student in the `roster`, if
//! there is one, and `rows` makes the submissions.

mod files;
mod owners;
mod roles;
mod roster;
mod rows;
mod sites;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::io::Cursor;
use std::path::{Path, PathBuf};

pub use files::OTHER_LANGUAGES;
use files::{FileReader, HandedFile, Kind};
pub use glob::Pattern;
pub use roster::{RosterError, Student, parse_roster, read_roster};
use rows::Sorter;
use tempter_runner::build::Language;
use tempter_runner::build::includes::Header;

use crate::walk::{ReadError, Walker, has_extension, natural_order, open_file, path_text};

#[derive(Default)]
pub struct Class {
    /// With a roster, in its order. Otherwise in the order of the paths that were named, and by name
    /// within each.
    pub submissions: Vec<Submission>,
    /// The files that are in no submission.
    pub skipped: Vec<PathBuf>,
    /// The students' files on disk.
    pub origins: Vec<PathBuf>,
    /// `None` without a roster.
    pub roll: Option<Roll>,
}

/// Who has handed in what. Each `usize` is the index of a submission.
#[derive(Default)]
pub struct Roll {
    pub students: Vec<Enrolled>,
    /// The submissions that fit no student, or several.
    pub unmatched: Vec<usize>,
}

pub struct Enrolled {
    pub student: Student,
    /// Empty if the student is absent.
    pub attempts: Vec<usize>,
    /// The unmatched submissions that may be this student's.
    pub candidates: Vec<usize>,
}

pub struct Submission {
    pub path: PathBuf,
    pub code: Result<Code, NoProgram>,
    /// All the files that it is made of.
    pub files: Vec<PathBuf>,
    pub notes: Vec<Note>,
}

pub struct Code {
    pub source: Vec<u8>,
    pub headers: Vec<Header>,
    /// Of two attempts, the later has the greater.
    pub times: Vec<u64>,
}

/// Why a submission has no program.
#[derive(Debug)]
pub enum NoProgram {
    UnknownType,
    TooLarge,
    /// It is a folder or a zip with no source, or with none that is named as `only` says. `example` is
    /// the name of a file in it, if there is one.
    NoSource {
        example: Option<String>,
        only: Option<String>,
    },
    Unreadable(ReadError),
}

/// What the teacher should know about the way in which a submission was found.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// This file was skipped, and could be an attempt.
    NotMarked(PathBuf),
    FromPage,
    /// Only a short number fits, or a part of a longer name, or the path also has a number or a site's
    /// account that may be somebody else's.
    MatchedLoosely,
    FitsNobody,
    MayBelongTo(Vec<Student>),
}

/// Why none of the class can be marked.
#[derive(Debug, thiserror::Error)]
pub enum SubmissionsError {
    /// A path that the user named cannot be read, or the class is over a limit there.
    Unreadable(PathBuf, ReadError),
    NoSubmissions,
}

pub struct Search<'a> {
    pub roster: Option<Vec<Student>>,
    /// Only sources with such a name are marked.
    pub only: Option<&'a Pattern>,
    /// The teacher's own files and folders, which may lie among the students'.
    pub left_out: Vec<&'a Path>,
    /// Whether a file that begins with this text is a report of tempter's.
    pub is_report: &'a dyn Fn(&str) -> bool,
}

/// Finds the submissions at `paths`.
pub fn find(paths: &[PathBuf], search: Search) -> Result<Class, SubmissionsError> {
    let mut reader = FileReader::new(&search.left_out, search.is_report);
    for (path, place) in paths.iter().zip(places_of(paths)) {
        let unreadable = |error| SubmissionsError::Unreadable(path.clone(), error);
        let first = reader.files.len();
        reader.add_named(HandedFile::top(path, place)).map_err(unreadable)?;
        // One of several paths that exists, as in `class/*`, is a student's work and gets a row.
        if let Some(file) = reader.files.pop_if(|file| matches!(file.kind, Kind::Unreadable(_))) {
            match file.kind {
                Kind::Unreadable(error) if paths.len() == 1 || !path.exists() => {
                    return Err(unreadable(error));
                }
                _ => reader.files.push(file),
            }
        }
        sort(&mut reader.files[first..]);
    }
    let named = paths.iter().map(PathBuf::as_path).collect();
    let class = class_of(reader.files, &named, search.roster, search.only);
    if class.submissions.is_empty() {
        return Err(SubmissionsError::NoSubmissions);
    }
    Ok(Class { origins: reader.origins, ..class })
}

/// Whether it is a zip with sources. A judge's package may have some too, but beside its tests.
pub fn is_zip_of_sources(path: &Path) -> bool {
    let zip = open_file(path).and_then(|file| Walker::new(usize::MAX, 0).open_zip(file));
    let names = zip.map(|zip| zip.names()).unwrap_or_default();
    let is_work = |name: &Path| Language::of_name(name).is_some() || has_extension(name, &["zip"]);
    let is_a_test = |name: &Path| has_extension(name, &["in"]) || name.ends_with("init.yml");
    let paths = names.iter().map(Path::new);
    paths.clone().any(is_work) && !paths.clone().any(is_a_test)
}

/// Reads any bytes as a class's zip, for the fuzz target.
pub fn from_bytes(bytes: &[u8], roster: Option<Vec<Student>>) -> Class {
    let mut reader = FileReader::new(&[], &|_| false);
    let _ =
        reader.add_zip(&HandedFile::top("class.zip".as_ref(), Vec::new()), Cursor::new(bytes), 1);
    sort(&mut reader.files);
    class_of(reader.files, &HashSet::new(), roster, None)
}

/// The place of each named path in the class. One folder or zip is the class itself. Several paths
/// are placed from the deepest folder that has them all.
fn places_of(paths: &[PathBuf]) -> Vec<Vec<String>> {
    let parts_of = |path: &PathBuf| path.iter().map(|part| path_text(part.as_ref())).collect();
    let places: Vec<Vec<String>> = paths.iter().map(parts_of).collect();
    if let [only] = paths
        && (only.is_dir() || has_extension(only, &["zip"]))
    {
        return vec![Vec::new()];
    }
    let shared = shared_depth(&Vec::from_iter(&places));
    places.iter().map(|place| place[shared..].to_vec()).collect()
}

/// The number of folders that all these places are in.
fn shared_depth(places: &[&Vec<String>]) -> usize {
    let Some(first) = places.first() else { return 0 };
    let is_shared = |&at: &usize| places.iter().all(|it| it.len() > at + 1 && it[at] == first[at]);
    (0..).take_while(is_shared).count()
}

fn sort(files: &mut [HandedFile]) {
    files.sort_by_cached_key(|file| Vec::from_iter(file.place.iter().map(|it| natural_order(it))));
}

fn class_of(
    mut files: Vec<HandedFile>,
    named: &HashSet<&Path>,
    roster: Option<Vec<Student>>,
    only: Option<&Pattern>,
) -> Class {
    let site_folders = &sites::regroup(&mut files);
    if !site_folders.is_empty() {
        sort(&mut files);
    }
    let analyses = roles::analyse(&files, only, named);
    let all: Vec<usize> = (0..files.len()).collect();
    let only = only.map(Pattern::as_str);
    let mut sorter = Sorter { files, analyses, site_folders, only, class: Class::default() };
    match roster {
        Some(students) => owners::add_by_student(&mut sorter, students),
        None => sorter.add_folder(&all, 0, true),
    }
    sorter.class
}
