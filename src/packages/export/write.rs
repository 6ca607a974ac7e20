//! Puts packed judge data on disk, and reports what happened to the files that were there.
//!
//! In a folder, only the unchanged files of an earlier export are removed or overwritten. Any other
//! file stays, and one that is in the way is kept under another name.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use tempter_runner::Blob;

use super::pack::{Artifact, is_folder};
use super::package::{Format, Package};
use super::rebuild::{file_holds, read_if_exported};
use super::statement;
use crate::load::{LoadError, Recognizer, load};
use crate::save::{self, Claims, Folder, FolderChanges, IfExists, SaveError, Tree};
use crate::walk::natural_order;

/// Where judge data goes. No format means a plain folder with a manifest.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub path: &'a Path,
    pub format: Option<Format>,
    pub if_exists: IfExists,
}

/// What became of the files that were in the folder.
#[derive(Default)]
pub struct OldFiles {
    /// The files of an earlier export that the new one does not have.
    pub removed: Vec<String>,
    /// The new names of the user's files that were in the way.
    pub backups: Vec<PathBuf>,
    /// Other tests, which now lie among the new ones.
    pub mixed_in: Vec<String>,
    /// Why other tests could not be looked for.
    pub unsearched: Option<LoadError>,
}

impl Destination<'_> {
    fn is_folder(&self) -> bool {
        self.format.is_none_or(|format| is_folder(format, self.path))
    }

    /// Where the statement goes if the judge allows nothing but tests in the zip: beside it.
    pub fn statement_path(&self) -> Option<PathBuf> {
        let is_flat = matches!(self.format, Some(Format::Zip | Format::Luogu));
        let is_stream = self.path.exists() && !self.path.is_file() || self.path.starts_with("/dev");
        (is_flat && !is_stream).then(|| self.path.with_extension("statement.md"))
    }

    /// Writes the statement to [`Destination::statement_path`], and returns that path. A file of the
    /// user's there is kept under another name.
    pub fn write_statement(
        &self,
        package: &Package,
        old: &mut OldFiles,
    ) -> Result<Option<PathBuf>, SaveError> {
        let (Some(path), Some(text)) = (self.statement_path(), statement::markdown_file(package))
        else {
            return Ok(None);
        };
        if path.exists() && !read_if_exported(&path).is_some_and(|it| statement::is_unchanged(&it))
        {
            old.backups.push(save::back_up(&path)?);
        }
        save::write_file(&path, text.as_bytes(), IfExists::Replace)?;
        Ok(Some(path))
    }

    /// Claims the path, and fails before the work if it could not be written.
    pub fn claim(&self, claims: &mut Claims) -> Result<(), SaveError> {
        claims.output(self.path)?;
        if let Some(path) = self.statement_path() {
            claims.output(&path)?;
        }
        // If a file's folder is missing, it will be made, so the check is that of a new folder.
        if self.is_folder() || !save::parent(self.path).exists() {
            save::check_folder(self.path, self.if_exists)
        } else {
            save::check_file(self.path, self.if_exists)
        }
    }

    /// `unchanged_files` names the files in the folder that an earlier export wrote. It is called
    /// while the folder is locked.
    pub fn write(
        &self,
        artifact: &Artifact,
        claims: &Claims,
        recognizer: &Recognizer,
        unchanged_files: impl FnOnce() -> BTreeSet<String>,
    ) -> Result<OldFiles, SaveError> {
        let tree = match artifact {
            Artifact::File(bytes) => return self.write_file(bytes).map(|()| OldFiles::default()),
            Artifact::Folder(tree) => tree,
        };
        let folder = Folder::claim(self.path, self.if_exists)?;
        let changes = self.changes(tree, unchanged_files());
        for name in tree.iter().map(|(name, _)| name).chain(&changes.remove) {
            claims.check_unclaimed(&self.path.join(name))?;
        }
        let backups = folder.write(tree, &changes)?;
        let mut old = OldFiles { removed: changes.remove, backups, ..OldFiles::default() };
        if self.if_exists == IfExists::Replace {
            match self.other_tests(tree, recognizer) {
                Ok(names) => old.mixed_in = names,
                Err(error) => old.unsearched = Some(error),
            }
        }
        Ok(old)
    }

    fn write_file(&self, bytes: &Blob) -> Result<(), SaveError> {
        fs::create_dir_all(save::parent(self.path))
            .map_err(|error| SaveError::new(self.path, error))?;
        match save::write_blob(self.path, bytes, self.if_exists) {
            Err(error) if error.is_closed_pipe() => Ok(()),
            result => result,
        }
    }

    /// What must happen to the folder's files to make way for `tree`.
    fn changes(&self, tree: &Tree, mut unchanged: BTreeSet<String>) -> FolderChanges {
        let mut back_up = Vec::new();
        for (name, bytes) in tree {
            let path = self.path.join(name);
            let is_ours = unchanged.remove(name);
            let is_in_the_way = save::is_present(&path) && !path.is_dir();
            if is_in_the_way && !is_ours && !file_holds(&path, bytes) {
                back_up.push(name.clone());
            }
        }
        FolderChanges { remove: unchanged.into_iter().collect(), back_up }
    }

    /// The files that would be loaded as part of the data, although they are not in `tree`.
    fn other_tests(&self, tree: &Tree, recognizer: &Recognizer) -> Result<Vec<String>, LoadError> {
        let root = save::real_path(self.path);
        let written: HashSet<PathBuf> = tree.iter().map(|(name, _)| root.join(name)).collect();
        let mut names = Vec::new();
        for origin in load(&root, recognizer)?.origins {
            if !written.contains(&origin) {
                names.push(origin.strip_prefix(&root).unwrap_or(&origin).display().to_string());
            }
        }
        names.sort_by_cached_key(|name| natural_order(name));
        Ok(names)
    }
}
