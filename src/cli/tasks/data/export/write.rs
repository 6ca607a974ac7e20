//! Puts finished judge data on disk, and accounts for what was there before.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use tempter_packages::save::{self, Claims, Folder, IfExists, SaveError, Tree};

use super::{Format, PackWarning, Package, Setup, earlier};
use crate::tasks::data::load::{self, LoadError};

/// Finished output, held in memory.
#[derive(Debug, PartialEq)]
pub(crate) enum Artifact {
    File(Vec<u8>),
    Folder(Tree),
}

/// Where judge data goes. No format means a plain folder with a manifest.
#[derive(Clone, Copy)]
pub(crate) struct Destination<'a> {
    pub path: &'a Path,
    pub format: Option<Format>,
    pub if_exists: IfExists,
}

/// Judge data that has been written.
pub(crate) struct Delivery {
    pub path: PathBuf,
    pub setup: Setup,
    pub warnings: Vec<PackWarning>,
    pub old_files: OldFiles,
}

/// What became of the files that were in the folder.
#[derive(Default)]
pub(crate) struct OldFiles {
    /// Those of an earlier export.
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
        self.format.is_none_or(|format| super::is_folder(format, self.path))
    }

    /// Claims the path, and fails before the work if it could not be written.
    pub fn claim(&self, claims: &mut Claims) -> Result<(), SaveError> {
        claims.output(self.path)?;
        // Missing folders are made on the way, so a file in one is checked as a folder would be.
        if self.is_folder() || !save::parent(self.path).exists() {
            save::check_folder(self.path, self.if_exists)
        } else {
            save::check_file(self.path, self.if_exists)
        }
    }

    /// `artifact` is `package`, packed.
    pub fn deliver(
        &self,
        package: &Package,
        artifact: &Artifact,
        claims: &Claims,
    ) -> Result<Delivery, SaveError> {
        let old_files = self.write(artifact, claims)?;
        let warnings = self.format.map(|format| super::warnings(package, format, self.path));
        let (setup, warnings) = (Setup::of(package, self.format), warnings.unwrap_or_default());
        Ok(Delivery { path: self.path.into(), setup, warnings, old_files })
    }

    pub(super) fn write(
        &self,
        artifact: &Artifact,
        claims: &Claims,
    ) -> Result<OldFiles, SaveError> {
        match artifact {
            Artifact::Folder(tree) => self.write_folder(tree, claims),
            Artifact::File(bytes) => {
                fs::create_dir_all(save::parent(self.path))
                    .map_err(|error| SaveError { path: self.path.into(), cause: error.into() })?;
                match save::write_file(self.path, bytes, self.if_exists) {
                    Err(error) if !error.is_closed_pipe() => Err(error),
                    _ => Ok(OldFiles::default()),
                }
            }
        }
    }

    fn write_folder(&self, tree: &Tree, claims: &Claims) -> Result<OldFiles, SaveError> {
        let folder = Folder::claim(self.path, self.if_exists)?;
        let changes = earlier::changes(self.path, self.format, tree);
        for name in tree.iter().map(|(name, _)| name).chain(&changes.remove) {
            claims.check_unclaimed(&self.path.join(name))?;
        }
        let backups = folder.write(tree, &changes)?;
        let mut old = OldFiles { removed: changes.remove, backups, ..OldFiles::default() };
        if self.if_exists == IfExists::Replace {
            match self.other_tests(tree) {
                Ok(names) => old.mixed_in = names,
                Err(error) => old.unsearched = Some(error),
            }
        }
        Ok(old)
    }

    /// The files that `grade` would take for part of the data, although they are not in `tree`.
    fn other_tests(&self, tree: &Tree) -> Result<Vec<String>, LoadError> {
        let root = save::real_path(self.path);
        let written: HashSet<PathBuf> = tree.iter().map(|(name, _)| root.join(name)).collect();
        let mut names = Vec::new();
        for origin in load::load(&root)?.origins {
            if !written.contains(&origin) {
                names.push(origin.strip_prefix(&root).unwrap_or(&origin).display().to_string());
            }
        }
        names.sort_by_cached_key(|name| load::natural_order(name));
        Ok(names)
    }
}
