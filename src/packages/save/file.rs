//! Writes one file. Links are followed; devices and pipes are written directly.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use tempter_runner::Blob;

use super::{IfExists, SaveCause, SaveError, backup_path, parent, temporary};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Fails if a [`PendingFile`] could not be written to `path`.
pub fn check_file(path: &Path, if_exists: IfExists) -> Result<(), SaveError> {
    // A stream is left unopened: opening a FIFO blocks, and closing it ends its reader.
    let target = regular_file_behind(path).map_err(|cause| SaveError::new(path, cause))?;
    match target {
        Some(target) if if_exists == IfExists::Refuse && target.exists() => {
            Err(SaveError::new(path, SaveCause::Exists))
        }
        Some(_) => PendingFile::create(path).map(drop),
        None => Ok(()),
    }
}

pub fn write_file(path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), SaveError> {
    write_blob(path, &bytes.into(), if_exists)
}

pub fn write_blob(path: &Path, blob: &Blob, if_exists: IfExists) -> Result<(), SaveError> {
    let mut pending = PendingFile::create(path)?;
    blob.write_to(&mut pending.file).map_err(|error| SaveError::new(path, error))?;
    pending.commit(if_exists)
}

/// Copies a file to a free name beside it, which is returned.
pub fn back_up(path: &Path) -> Result<PathBuf, SaveError> {
    let backup = backup_path(path);
    let _uninterrupted = temporary::lock();
    fs::copy(path, &backup).map_err(|error| SaveError::new(&backup, error))?;
    Ok(backup)
}

/// A file being written. Its path keeps the old contents until [`PendingFile::commit`].
pub struct PendingFile {
    path: PathBuf,
    file: File,
    /// `None` for a device or a pipe.
    rename: Option<Rename>,
}

struct Rename {
    from: TempPath,
    to: PathBuf,
}

impl PendingFile {
    pub fn create(path: &Path) -> Result<PendingFile, SaveError> {
        PendingFile::open(path).map_err(|cause| SaveError::new(path, cause))
    }

    fn open(path: &Path) -> Result<PendingFile, SaveCause> {
        let Some(target) = regular_file_behind(path)? else {
            // Appending respects a shell's `>>` behind /dev/stdout.
            let file = OpenOptions::new().append(true).open(path)?;
            return Ok(PendingFile { path: path.into(), file, rename: None });
        };
        let mut pending = temporary::lock();
        // Opened by hand, since tempfile would make it private and name it in every error.
        let temp = tempfile::Builder::new()
            .prefix(temporary::PREFIX)
            .make_in(parent(&target), |path| File::create_new(path))?;
        // Opening the old file keeps the rename from getting around its write protection.
        match OpenOptions::new().write(true).open(&target) {
            Ok(old) => temp.as_file().set_permissions(old.metadata()?.permissions())?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        let (file, from) = temp.into_parts();
        pending.push(from.to_path_buf());
        Ok(PendingFile { path: path.into(), file, rename: Some(Rename { from, to: target }) })
    }

    /// There is no buffer, so write in large pieces.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.file.write_all(bytes).map_err(|error| SaveError::new(&self.path, error))
    }

    /// A refusal is part of the rename, so of two runs that race for a new file only one wins.
    pub fn commit(self, if_exists: IfExists) -> Result<(), SaveError> {
        let PendingFile { path, file, rename } = self;
        drop(file);
        let Some(Rename { from, to }) = rename else { return Ok(()) };
        let mut pending = temporary::lock();
        pending.retain(|other| *other != *from);
        let renamed = match if_exists {
            IfExists::Replace => from.persist(to),
            IfExists::Refuse => from.persist_noclobber(to),
        };
        renamed.map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => SaveError::new(&path, SaveCause::Exists),
            _ => SaveError::new(&path, failure.error),
        })
    }
}

/// The regular file, existing or not, that `path` leads to; `None` for a device or a pipe.
pub(super) fn regular_file_behind(path: &Path) -> Result<Option<PathBuf>, SaveCause> {
    if path.as_os_str().is_empty() {
        return Err(SaveCause::EmptyPath);
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir() {
        return Err(SaveCause::IsFolder);
    }
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Ok(None);
    }
    let mut target = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        // These name an open descriptor, even when it is redirected to a regular file.
        if target.starts_with("/dev/fd") || target.starts_with("/proc") {
            return Ok(None);
        }
        if !target.is_symlink() {
            return Ok(Some(target));
        }
        target = parent(&target).join(fs::read_link(&target)?);
    }
    Err(SaveCause::LinkLoop)
}
