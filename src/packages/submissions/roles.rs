//! Says what each file is to the marking: a program, a part of one, or something else.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use glob::Pattern;
use tempter_runner::build::includes::{self, Header};
use tempter_runner::build::{Language, code_only, plain_text, read_source, tokens_in};

use super::files::{HandedFile, Kind};
use super::sites::without_upload_number;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Program,
    /// A program includes it.
    Part,
    /// It is no program that tempter can run, but a student may have meant it as one.
    PossibleAttempt,
    /// A source that `--only` leaves out.
    Unwanted,
    Other,
}

pub(super) struct Analysis {
    pub role: Role,
    pub headers: Vec<Header>,
    /// The indices of the files that those headers are.
    pub parts: Vec<usize>,
}

/// One for each file. The `named` sources also find headers beside them on disk.
pub(super) fn analyse(
    files: &[HandedFile],
    only: Option<&Pattern>,
    named: &HashSet<&Path>,
) -> Vec<Analysis> {
    let (by_place, imported) = (code_by_place(files), python_modules(files));
    let mut all = Vec::new();
    for file in files {
        let mut analysis = Analysis { role: Role::Other, headers: Vec::new(), parts: Vec::new() };
        if let Kind::Source(bytes) | Kind::Page(bytes) = &file.kind {
            analysis.headers = includes::of(bytes, |name| {
                if let Some(&(index, bytes)) = by_place.get(&place_beside(file, name)) {
                    analysis.parts.push(index);
                    return Some(bytes.into());
                }
                named.get(&*file.path).and_then(|path| read_source(&path.with_file_name(name)).ok())
            });
        }
        let earlier_place = place_before_renaming(file);
        let is_wanted = only.is_none_or(|pattern| {
            let fits = |place: &Vec<String>| {
                (0..place.len()).any(|first| pattern.matches(&place[first..].join("/")))
            };
            fits(&file.place) || earlier_place.as_ref().is_some_and(fits)
        });
        analysis.role = match &file.kind {
            Kind::Source(_) | Kind::Page(_) | Kind::OtherCode | Kind::TooLarge if !is_wanted => {
                Role::Unwanted
            }
            Kind::Source(bytes) | Kind::Page(bytes)
                if can_run(file, bytes, &analysis.headers) && !imported.contains(&file.place) =>
            {
                Role::Program
            }
            // A program includes the earlier upload, if there is one, but may have been meant for this.
            Kind::Header(_) if earlier_place.is_some() => Role::PossibleAttempt,
            Kind::Header(bytes) if !has_main(&plain_text(bytes), Language::Cpp) => Role::Other,
            Kind::Other | Kind::Ignored | Kind::Teachers | Kind::Folder => Role::Other,
            _ => Role::PossibleAttempt,
        };
        all.push(analysis);
    }
    let programs = all.iter().filter(|analysis| analysis.role == Role::Program);
    for part in programs.flat_map(|analysis| analysis.parts.clone()).collect::<Vec<_>>() {
        if all[part].role != Role::Program {
            all[part].role = Role::Part;
        }
    }
    all
}

/// The index and the contents of each file that could be included.
fn code_by_place(files: &[HandedFile]) -> HashMap<Vec<String>, (usize, &[u8])> {
    let mut by_place = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        let (Kind::Source(bytes) | Kind::Header(bytes)) = &file.kind else { continue };
        by_place.insert(file.place.clone(), (index, &bytes[..]));
        if let Some(earlier) = place_before_renaming(file) {
            by_place.entry(earlier).or_insert((index, &bytes[..]));
        }
    }
    by_place
}

/// The place that a new upload would have had, if a course site had not numbered it.
fn place_before_renaming(file: &HandedFile) -> Option<Vec<String>> {
    // Only a course site gives a file another name in its place than on disk.
    let name = file.place.last().filter(|name| !file.path.ends_with(name))?;
    Some(place_beside(file, &without_upload_number(name)?))
}

/// Empty if `name` leads out of the class.
fn place_beside(file: &HandedFile, name: &str) -> Vec<String> {
    let mut place = file.place.clone();
    place.pop();
    for part in name.split('/') {
        if part != ".." {
            place.push(part.into());
        } else if place.pop().is_none() {
            return Vec::new();
        }
    }
    place
}

fn can_run(file: &HandedFile, bytes: &[u8], headers: &[Header]) -> bool {
    let text = plain_text(bytes);
    match Language::of_name(&file.path) {
        // A file with no language in its name is a source only if it holds a program.
        Some(Language::Python) | None => !text.trim().is_empty(),
        Some(language) => {
            has_main(&text, language) || headers.iter().any(|it| has_main(&it.text, language))
        }
    }
}

fn has_main(text: &str, language: Language) -> bool {
    tokens_in(text, language).iter().any(|(_, word)| ["main", "_tmain"].contains(word))
}

/// The places of the files that Python sources may import.
fn python_modules(files: &[HandedFile]) -> HashSet<Vec<String>> {
    let mut places = HashSet::new();
    for file in files.iter().filter(|file| Language::of_name(&file.path) == Some(Language::Python))
    {
        let Kind::Source(bytes) = &file.kind else { continue };
        for line in code_only(&plain_text(bytes), Language::Python).lines() {
            let mut words = line.split_whitespace();
            if let (Some("import" | "from"), Some(module)) = (words.next(), words.next()) {
                places.extend(
                    Some(place_beside(file, &format!("{module}.py")))
                        .filter(|it| *it != file.place),
                );
            }
        }
    }
    places
}
