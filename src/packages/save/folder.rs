//! Writes a folder. A new one appears in a single rename; an existing one is changed by a series of
//! renames that is undone if any of them fails.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{IfExists, SaveCause, SaveError, Tree, backup_path, is_present, parent, temporary};

/// Fails if a [`Folder`] could not be written at `path`.
pub fn check_folder(path: &Path, if_exists: IfExists) -> Result<(), SaveError> {
    let _folder = Folder::claim(path, if_exists)?;
    let _uninterrupted = temporary::lock();
    stage_near(path).map(drop).map_err(|cause| SaveError::new(path, cause))
}

/// What becomes of the files that are in the folder already. The names are relative to it.
#[derive(Default)]
pub struct FolderChanges {
    pub remove: Vec<String>,
    /// Files that the new ones replace, and that are to be kept under another name.
    pub back_up: Vec<String>,
}

/// The right to write a folder, which other runs wait for.
pub struct Folder {
    path: PathBuf,
    if_exists: IfExists,
    existed: bool,
    _lock: Option<File>,
}

impl Folder {
    pub fn claim(path: &Path, if_exists: IfExists) -> Result<Folder, SaveError> {
        if path.as_os_str().is_empty() {
            return Err(SaveError::new(path, SaveCause::EmptyPath));
        }
        let existed = path.is_dir();
        let mut lock = None;
        if existed {
            // Not every system can lock a folder. There, `merge` still replaces nothing unasked.
            lock = File::open(path).ok().filter(|folder| folder.lock().is_ok());
            let is_empty = is_empty(path).map_err(|error| SaveError::new(path, error))?;
            if if_exists == IfExists::Refuse && !is_empty {
                return Err(SaveError::new(path, SaveCause::NotEmpty));
            }
        }
        Ok(Folder { path: path.into(), if_exists, existed, _lock: lock })
    }

    /// Gives the backups that were made, in the order asked for.
    pub fn write(&self, tree: &Tree, changes: &FolderChanges) -> Result<Vec<PathBuf>, SaveError> {
        let _uninterrupted = temporary::lock();
        let failed = |cause| SaveError::new(&self.path, cause);
        let stage = stage_near(&self.path).map_err(failed)?;
        let new = stage.path().join("new");
        fill(&new, tree).map_err(|error| failed(error.into()))?;
        if !self.existed {
            return self.create_from(&new).map(|()| Vec::new()).map_err(failed);
        }

        let mut journal = Journal::default();
        match self.merge(tree, changes, stage.path(), &mut journal) {
            Err(cause) if journal.undo().is_err() => {
                Err(failed(SaveCause::HalfDone { cause: cause.into(), kept_in: stage.keep() }))
            }
            merged => merged,
        }
    }

    /// The rename fails if another run has made the folder meanwhile.
    fn create_from(&self, new: &Path) -> Result<(), SaveCause> {
        // `components` drops a final `/.`, which `rename` refuses.
        let path = self.path.components().as_path();
        fs::create_dir_all(parent(path))?;
        match fs::rename(new, path) {
            Err(_) if path.is_dir() => Err(SaveCause::NotEmpty),
            renamed => Ok(renamed?),
        }
    }

    /// Moves what goes to `stage/old`, and the files of `stage/new` into the folder.
    fn merge(
        &self,
        tree: &Tree,
        changes: &FolderChanges,
        stage: &Path,
        journal: &mut Journal,
    ) -> Result<Vec<PathBuf>, SaveError> {
        let (old, new) = (stage.join("old"), stage.join("new"));
        let mut backups = Vec::new();
        for name in &changes.back_up {
            let file = self.path.join(name);
            let backup = backup_path(&file);
            journal.rename(&file, &backup).map_err(|error| SaveError::new(&backup, error))?;
            backups.push(backup);
        }
        for name in &changes.remove {
            let file = self.path.join(name);
            journal.rename(&file, &old.join(name)).map_err(|error| SaveError::new(&file, error))?;
        }
        for (name, _) in tree {
            let target = self.path.join(name);
            let failed = |error| SaveError::new(&target, error);
            if target.is_dir() {
                return Err(failed(SaveCause::IsFolder));
            }
            if is_present(&target) {
                if self.if_exists == IfExists::Refuse {
                    return Err(failed(SaveCause::Exists));
                }
                journal.rename(&target, &old.join(name)).map_err(|error| failed(error.into()))?;
            }
            journal.rename(&new.join(name), &target).map_err(|error| failed(error.into()))?;
        }
        Ok(backups)
    }
}

/// The temporary files of a run that was killed do not count.
fn is_empty(folder: &Path) -> io::Result<bool> {
    for entry in fs::read_dir(folder)? {
        if !entry?.file_name().to_string_lossy().starts_with(temporary::PREFIX) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A scratch folder in `path` or its nearest existing ancestor, and so on the same file system.
fn stage_near(path: &Path) -> Result<TempDir, SaveCause> {
    let nearest = path.ancestors().find(|path| is_present(path)).unwrap_or(Path::new("."));
    if !nearest.is_dir() {
        return Err(SaveCause::NotAFolder(nearest.into()));
    }
    let stage = tempfile::Builder::new().prefix(temporary::PREFIX).tempdir_in(nearest);
    // The kind alone, because tempfile's message names a folder that the user has never seen.
    stage.map_err(|error| SaveCause::CannotCreateIn(nearest.into(), error.kind()))
}

fn fill(folder: &Path, tree: &Tree) -> io::Result<()> {
    fs::create_dir(folder)?;
    for (name, bytes) in tree {
        let file = folder.join(name);
        fs::create_dir_all(parent(&file))?;
        bytes.write_to(&mut File::create(&file)?)?;
    }
    Ok(())
}

/// The changes made so far, so that they can be undone.
#[derive(Default)]
struct Journal {
    renamed: Vec<(PathBuf, PathBuf)>,
    created: Vec<PathBuf>,
}

impl Journal {
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.create(parent(to))?;
        fs::rename(from, to)?;
        self.renamed.push((from.into(), to.into()));
        Ok(())
    }

    fn create(&mut self, folder: &Path) -> io::Result<()> {
        if !is_present(folder) {
            self.create(parent(folder))?;
            fs::create_dir(folder)?;
            self.created.push(folder.to_path_buf());
        }
        Ok(())
    }

    fn undo(&self) -> io::Result<()> {
        for (from, to) in self.renamed.iter().rev() {
            fs::rename(to, from)?;
        }
        for folder in self.created.iter().rev() {
            fs::remove_dir(folder)?;
        }
        Ok(())
    }
}
