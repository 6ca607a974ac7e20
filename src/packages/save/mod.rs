//! Output that appears whole or not at all: it is written under a temporary name on the same file
//! system, then renamed into place.

mod claims;
mod file;
mod folder;
mod temporary;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use tempter_runner::Blob;

pub use claims::{Claims, is_same_file, real_path};
pub use file::{PendingFile, back_up, check_file, write_blob, write_file};
pub(crate) use folder::{Folder, FolderChanges, check_folder};
pub use temporary::abandon_pending_files;

/// Files with their contents. Paths are relative and use `/`.
pub type Tree = Vec<(String, Blob)>;

/// What to do when something is at the path already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Refuse,
    Replace,
}

#[derive(Debug, thiserror::Error)]
pub struct SaveError {
    pub path: PathBuf,
    pub cause: SaveCause,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveCause {
    Io(#[from] io::Error),
    EmptyPath,
    /// The path is `-`, where standard output is needed for something else.
    Dash,
    Exists,
    NotEmpty,
    IsFolder,
    NotAFolder(PathBuf),
    CannotCreateIn(PathBuf, io::ErrorKind),
    LinkLoop,
    IsInput(PathBuf),
    IsOtherOutput(PathBuf),
    /// Undoing a failed change failed too, so the files that were moved away are in this folder.
    HalfDone {
        cause: Box<SaveError>,
        kept_in: PathBuf,
    },
}

impl SaveError {
    pub fn new(path: &Path, cause: impl Into<SaveCause>) -> SaveError {
        SaveError { path: path.into(), cause: cause.into() }
    }

    /// Whether the path is a pipe whose reader has gone.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(&self.cause, SaveCause::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// Unlike [`Path::parent`], never empty.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike [`Path::exists`], true for a dangling link.
pub(crate) fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The first of `NAME.bak`, `NAME.bak2`, ... that is free.
fn backup_path(path: &Path) -> PathBuf {
    let mut backup = path.with_added_extension("bak");
    let mut number = 1;
    while is_present(&backup) {
        number += 1;
        backup = path.with_added_extension(format!("bak{number}"));
    }
    backup
}
