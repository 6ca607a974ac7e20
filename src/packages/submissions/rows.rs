//! Chooses the submissions among the files. Every file ends in one of them, or among those skipped.
//!
//! With a roster, it is known whose each file is. Without one, the folders must tell:
//!
//! - Every program is a submission.
//! - A folder with exactly one program is one student's, and the rest of it is skipped.
//! - Anywhere else, whatever could be an attempt is a submission too.
//! - In a *class folder* so is every other entry, so that a student who has handed in only an essay
//!   is not missing from the marks.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::files::{HandedFile, Kind};
use super::roles::{Analysis, Role};
use super::{Class, Code, NoProgram, Note, Submission};
use crate::walk::{file_name, has_extension};

/// Below the top, a folder is a class folder if it has this many programs in different entries. Two
/// are not enough, because one student may hand in two versions.
const PROGRAMS_IN_A_CLASS: usize = 3;

const DOCUMENTS: [&str; 5] = ["doc", "docx", "pdf", "rtf", "wps"];

/// Each `usize` is an index into `files`, which are sorted by their places.
pub(super) struct Sorter<'a> {
    pub files: Vec<HandedFile>,
    pub analyses: Vec<Analysis>,
    /// The folders that stand for a course site's names, and are not on disk.
    pub site_folders: &'a HashMap<String, String>,
    pub only: Option<&'a str>,
    pub class: Class,
}

impl Sorter<'_> {
    pub fn with_role(&self, indices: &[usize], role: Role) -> Vec<usize> {
        indices.iter().copied().filter(|&index| self.analyses[index].role == role).collect()
    }

    /// Adds the files of a folder, which all have the same first `depth` parts in their places.
    pub fn add_folder(&mut self, indices: &[usize], depth: usize, is_top: bool) {
        let name_of = |index: usize| self.files[index].place.get(depth);
        let is_inside = |index: usize| self.files[index].place.len() > depth + 1;
        let mut entries: Vec<&[usize]> = indices
            .chunk_by(|&a, &b| name_of(a) == name_of(b) && (is_inside(a) || is_inside(b)))
            .collect();
        entries.retain(|entry| name_of(entry[0]).is_some());
        let is_work = |&index: &usize| {
            !matches!(self.files[index].kind, Kind::Ignored | Kind::Teachers | Kind::Folder)
        };
        // A zip often holds one folder and nothing else, and the students are inside that.
        let is_wrapper = is_top && entries.iter().filter(|it| it.iter().any(is_work)).count() == 1;
        let with_programs =
            entries.iter().filter(|it| !self.with_role(it, Role::Program).is_empty());
        let is_class = is_top || with_programs.count() >= PROGRAMS_IN_A_CLASS;
        let programs = self.with_role(indices, Role::Program).into_iter();
        let sources: BTreeSet<String> = programs.filter_map(name_of).cloned().collect();

        let (first_row, mut documents) = (self.class.submissions.len(), Vec::new());
        for entry in entries {
            let (first, role) = (entry[0], self.analyses[entry[0]].role);
            let file = &self.files[first];
            if entry.len() > 1 || file.place.len() > depth + 1 || matches!(file.kind, Kind::Folder)
            {
                self.add_inner_folder(entry, depth + 1, is_class, is_wrapper);
                continue;
            }
            let is_separate =
                matches!(file.kind, Kind::Other) && !is_by_product(&file.path, &sources);
            if matches!(role, Role::Program | Role::PossibleAttempt)
                || is_separate && is_class && role != Role::Part
            {
                self.add_file(first);
            } else {
                if is_separate && has_extension(&file.path, &DOCUMENTS) {
                    documents.push(Note::NotMarked(file.path.clone()));
                }
                self.skip(entry);
            }
        }
        for submission in &mut self.class.submissions[first_row..] {
            submission.notes.extend(documents.iter().cloned());
        }
    }

    fn add_inner_folder(
        &mut self,
        indices: &[usize],
        depth: usize,
        is_in_class: bool,
        is_top: bool,
    ) {
        let programs = self.with_role(indices, Role::Program).len();
        let attempts = self.with_role(indices, Role::PossibleAttempt).len();
        let is_teachers = |&index: &usize| matches!(self.files[index].kind, Kind::Teachers);
        let is_folder = |&index: &usize| matches!(self.files[index].kind, Kind::Folder);
        let is_no_students = indices.iter().any(is_teachers)
            && indices.iter().all(|it| is_teachers(it) || is_folder(it))
            || !self.with_role(indices, Role::Part).is_empty();
        if programs > 1 || programs == 0 && (attempts > 1 || is_top && indices.len() > 2) {
            self.add_folder(indices, depth, is_top);
        } else if programs + attempts > 0 || is_in_class && !is_no_students {
            self.add_student(indices, self.path_of_folder(indices, depth));
        } else {
            self.skip(indices);
        }
    }

    fn path_of_folder(&self, indices: &[usize], depth: usize) -> PathBuf {
        let file = &self.files[indices[0]];
        if self.site_folders.contains_key(&file.place[depth - 1]) {
            return file.path.clone();
        }
        file.path.ancestors().nth(file.place.len() - depth).unwrap_or(&file.path).into()
    }

    /// Adds at least one submission for the files of one student. If none of them could be an attempt,
    /// that has the path `whole`.
    pub fn add_student(&mut self, indices: &[usize], whole: PathBuf) {
        let mut attempts = self.with_role(indices, Role::Program);
        let mut others = self.with_role(indices, Role::PossibleAttempt);
        if attempts.is_empty() {
            attempts = std::mem::take(&mut others);
        }
        if attempts.is_empty() {
            let files = self.paths_of(indices);
            let example =
                self.with_role(indices, Role::Unwanted).first().map(|&it| &self.files[it].path);
            let example = example.or(files.first()).map(|path| file_name(path));
            let code = Err(NoProgram::NoSource { example, only: self.only.map(String::from) });
            self.class.submissions.push(Submission { path: whole, code, files, notes: Vec::new() });
            return;
        }
        for &attempt in &attempts {
            let notes: Vec<_> = self.paths_of(&others).into_iter().map(Note::NotMarked).collect();
            self.add_file(attempt).notes.extend(notes);
        }
        let rest: Vec<usize> =
            indices.iter().copied().filter(|it| attempts.binary_search(it).is_err()).collect();
        self.skip(&rest);
    }

    fn add_file(&mut self, index: usize) -> &mut Submission {
        let mut parts = self.with_role(&self.analyses[index].parts, Role::Part);
        parts.insert(0, index);
        let files = self.paths_of(&parts);
        let (file, mut notes) = (&mut self.files[index], Vec::new());
        if matches!(file.kind, Kind::Page(_)) {
            notes.push(Note::FromPage);
        }
        let code = match std::mem::replace(&mut file.kind, Kind::Other) {
            Kind::Source(source) | Kind::Page(source) => {
                let headers = std::mem::take(&mut self.analyses[index].headers);
                Ok(Code { source, headers, times: file.times.clone() })
            }
            Kind::TooLarge => Err(NoProgram::TooLarge),
            Kind::Unreadable(error) => Err(NoProgram::Unreadable(error)),
            _ => Err(NoProgram::UnknownType),
        };
        self.class.submissions.push_mut(Submission { path: file.path.clone(), code, files, notes })
    }

    pub fn skip(&mut self, indices: &[usize]) {
        let mut skipped = indices.to_vec();
        skipped.retain(|&index| self.analyses[index].role != Role::Part);
        self.class.skipped.extend(self.paths_of(&skipped));
    }

    fn paths_of(&self, indices: &[usize]) -> Vec<PathBuf> {
        let files = indices.iter().map(|&index| &self.files[index]);
        files
            .filter(|file| !matches!(file.kind, Kind::Folder))
            .map(|file| file.path.clone())
            .collect()
    }
}

/// True for `a.exe` beside `a.cpp`, and for a site's receipt `a.txt` beside `a_main.cpp`.
fn is_by_product(path: &Path, sources: &BTreeSet<String>) -> bool {
    let stem = file_name(&path.with_extension(""));
    let some_source_begins_with = |start: String| {
        sources.range(start.clone()..).next().is_some_and(|it| it.starts_with(&start))
    };
    some_source_begins_with(format!("{stem}."))
        || has_extension(path, &["txt"]) && some_source_begins_with(format!("{stem}_"))
}
