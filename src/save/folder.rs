//! Writes a folder. A new one appears in a single rename; an existing one is changed by a series of
//! renames that is undone if any of them fails.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::{TEMP_PREFIX, Tree, parent, stale};

pub(super) fn check(path: &Path, force: bool) -> Result<()> {
    ensure!(!path.as_os_str().is_empty(), "the path is empty");
    if path.is_dir() && !force {
        let empty = fs::read_dir(path)?.next().is_none();
        ensure!(empty, "the folder is not empty; use --force to replace the data in it");
    }
    stage(path).map(drop)
}

/// A scratch folder in `path` or its nearest existing ancestor, and so on the same file system.
pub(super) fn stage(path: &Path) -> Result<TempDir> {
    let nearest = path.ancestors().find(|path| present(path)).unwrap_or(Path::new("."));
    ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
    let stage = tempfile::Builder::new().prefix(TEMP_PREFIX).tempdir_in(nearest);
    // The kind alone, because tempfile's message names a folder that the user has never seen.
    let stage = stage.map_err(|error| io::Error::from(error.kind()));
    stage.with_context(|| format!("nothing can be created in {}", nearest.display()))
}

pub(super) fn write(path: &Path, tree: &Tree) -> Result<()> {
    let stage = stage(path)?;
    let new = stage.path().join("new");
    fs::create_dir(&new)?;
    for (name, bytes) in tree {
        let file = new.join(name);
        fs::create_dir_all(parent(&file))?;
        fs::write(&file, bytes).with_context(|| name.clone())?;
    }
    fs::create_dir_all(parent(path))?;
    if !path.is_dir() {
        // `components` drops a final `/.`, which `rename` refuses.
        return Ok(fs::rename(&new, path.components().as_path())?);
    }

    let mut journal = Journal::default();
    let merged = merge(path, tree, stage.path(), &mut journal);
    if merged.is_err() && journal.undo().is_err() {
        let kept = stage.keep();
        return merged.with_context(|| format!("the old files are kept in {}", kept.display()));
    }
    merged
}

/// Moves what is stale or in the way to `stage/old`, and the files of `stage/new` into `path`.
fn merge(path: &Path, tree: &Tree, stage: &Path, journal: &mut Journal) -> Result<()> {
    let (old, new) = (stage.join("old"), stage.join("new"));
    for name in stale::find(path, tree)? {
        journal.rename(path.join(&name), old.join(&name)).context(name)?;
    }
    for (name, _) in tree {
        let target = path.join(name);
        ensure!(!target.is_dir(), "{name} is a folder, and the output has a file of that name");
        if present(&target) {
            journal.rename(target.clone(), old.join(name)).with_context(|| name.clone())?;
        }
        journal.rename(new.join(name), target).with_context(|| name.clone())?;
    }
    Ok(())
}

/// Unlike `exists`, true for a dangling link.
fn present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

#[derive(Default)]
struct Journal {
    renamed: Vec<(PathBuf, PathBuf)>,
    created: Vec<PathBuf>,
}

impl Journal {
    fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        self.create(parent(&to))?;
        fs::rename(&from, &to)?;
        self.renamed.push((from, to));
        Ok(())
    }

    fn create(&mut self, folder: &Path) -> io::Result<()> {
        if !present(folder) {
            self.create(parent(folder))?;
            fs::create_dir(folder)?;
            self.created.push(folder.to_path_buf());
        }
        Ok(())
    }

    fn undo(&self) -> io::Result<()> {
        self.renamed.iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
        self.created.iter().rev().try_for_each(fs::remove_dir)
    }
}
