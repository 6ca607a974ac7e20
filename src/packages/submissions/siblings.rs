//! Tells programs from the files that belong to them: helper sources, headers and by-products.

use std::path::Path;

use tempter_runner::build::{Language, code_only, plain_text, tokens_in, without_comments};

use super::entries::{Entry, EntryKind};
use crate::walk::{file_name, has_extension};

/// Course sites put a list of the students beside the submissions.
const ROSTER_EXTENSIONS: [&str; 3] = ["csv", "xls", "xlsx"];

impl Entry {
    /// Whether it is a source, or has one at any depth.
    pub fn has_source(&self) -> bool {
        match &self.kind {
            EntryKind::Folder(entries) => entries.values().any(Entry::has_source),
            kind => matches!(kind, EntryKind::Source(_)),
        }
    }

    /// Whether it is a source that can be run, or has one at any depth.
    pub fn has_program(&self) -> bool {
        match &self.kind {
            EntryKind::Folder(entries) => entries.values().any(Entry::has_program),
            EntryKind::Source(bytes) => match Language::of_name(&self.path) {
                // Python needs no `main`, and a `.txt` is a source only if it holds a program.
                Some(Language::Python) | None => true,
                Some(language) => has_main(bytes, language),
            },
            _ => false,
        }
    }

    /// The number of a folder's own entries that have a program.
    pub fn count_programs(&self) -> usize {
        let EntryKind::Folder(entries) = &self.kind else { return 0 };
        entries.values().filter(|entry| entry.has_program()).count()
    }
}

fn has_main(source: &[u8], language: Language) -> bool {
    let text = plain_text(source);
    tokens_in(&text, language).iter().any(|(_, word)| ["main", "_tmain"].contains(word))
}

/// What is known about the entries of one folder.
pub(super) struct Siblings {
    /// The names of the sources, sorted.
    sources: Vec<String>,
    has_program: bool,
    /// The names of the files that Python sources import.
    imported: Vec<String>,
    /// The name and the contents of each header.
    headers: Vec<(String, Vec<u8>)>,
}

impl Siblings {
    pub fn among(entries: &[Entry]) -> Siblings {
        let (mut sources, mut imported, mut headers) = (Vec::new(), Vec::new(), Vec::new());
        for Entry { path, kind } in entries {
            match kind {
                EntryKind::Source(bytes) => {
                    sources.push(file_name(path));
                    if Language::of_name(path) == Some(Language::Python) {
                        imported.extend(python_imports(bytes));
                    }
                }
                EntryKind::Header(bytes) => headers.push((file_name(path), bytes.clone())),
                _ => {}
            }
        }
        sources.sort();
        Siblings { sources, has_program: entries.iter().any(Entry::has_program), imported, headers }
    }

    pub fn has_source(&self) -> bool {
        !self.sources.is_empty()
    }

    /// Whether the source is part of another program: it has no `main` and another entry has, or
    /// another source imports it.
    pub fn is_helper(&self, source: &Entry) -> bool {
        let is_imported =
            self.sources.len() > 1 && self.imported.contains(&file_name(&source.path));
        is_imported || (self.has_program && !source.has_program())
    }

    /// True for a roster, for `a.exe` beside `a.cpp`, and for a site's receipt `a.txt` beside
    /// `a_main.cpp`.
    pub fn is_by_product(&self, path: &Path) -> bool {
        let stem = file_name(&path.with_extension(""));
        has_extension(path, &ROSTER_EXTENSIONS)
            || self.some_source_begins_with(&format!("{stem}."))
            || (has_extension(path, &["txt"]) && self.some_source_begins_with(&format!("{stem}_")))
    }

    /// A binary search, because a large class may be one flat folder.
    fn some_source_begins_with(&self, start: &str) -> bool {
        let first = self.sources.partition_point(|name| name.as_str() < start);
        self.sources.get(first).is_some_and(|name| name.starts_with(start))
    }

    /// The headers whose names are quoted in the source, or in one of those headers in turn.
    pub fn headers_of(&self, entry: &Entry) -> Vec<(String, Vec<u8>)> {
        let EntryKind::Source(source) = &entry.kind else { return Vec::new() };
        let (mut found, mut to_search) = (Vec::new(), vec![source]);
        while let Some(bytes) = to_search.pop() {
            for name in without_comments(&plain_text(bytes), Language::Cpp).split('"') {
                let Some(header) = self.headers.iter().find(|(own, _)| own == name) else {
                    continue;
                };
                // The build writes a file of this name, so it must not lead to another folder.
                if !found.contains(header) && !name.contains([':', '/', '\\']) {
                    found.push(header.clone());
                    to_search.push(&header.1);
                }
            }
        }
        found
    }
}

/// The names of the files that a Python source may import.
fn python_imports(source: &[u8]) -> Vec<String> {
    let mut files = Vec::new();
    for line in code_only(&plain_text(source), Language::Python).lines() {
        let mut words = line.split_whitespace();
        if let (Some("import" | "from"), Some(module)) = (words.next(), words.next()) {
            files.push(format!("{module}.py"));
        }
    }
    files
}
