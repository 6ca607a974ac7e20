//! The files that a command writes beside its report.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter_packages::save::{self, Claims, IfExists};

use crate::messages::CommandError;

/// Claims each file that was asked for, and fails before the work if one could not be written.
pub fn claim(claims: &mut Claims, paths: &[&Option<PathBuf>]) -> Result<()> {
    for path in paths.iter().copied().flatten() {
        claims.output(path)?;
        save::check_file(path, IfExists::Replace)?;
    }
    Ok(())
}

/// Writes a file whole, if it was asked for. A closed pipe is no error: it must not hide a finding.
pub fn save<T: AsRef<[u8]>>(
    path: &Option<PathBuf>,
    contents: impl FnOnce() -> Result<T>,
) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    match save::write_file(path, contents()?.as_ref(), IfExists::Replace) {
        Err(error) if !error.is_closed_pipe() => Err(error.into()),
        _ => Ok(()),
    }
}

/// Standard output, or a file that appears once it is whole.
pub enum Sink {
    Stdout,
    File(save::PendingFile),
}

impl Sink {
    /// No path, or `-`, is standard output.
    pub fn open(path: Option<&Path>) -> Result<Sink> {
        Ok(match path.filter(|path| *path != Path::new("-")) {
            None => Sink::Stdout,
            Some(path) => Sink::File(save::PendingFile::create(path)?),
        })
    }

    /// A closed pipe gives [`CommandError::ReaderGone`].
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self {
            Sink::Stdout => super::console::write(bytes),
            Sink::File(file) => match file.write(bytes) {
                Err(error) if error.is_closed_pipe() => Err(CommandError::ReaderGone.into()),
                written => Ok(written?),
            },
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Sink::File(file) = self {
            file.commit(IfExists::Replace)?;
        }
        Ok(())
    }
}

/// Whether the error is a closed pipe, which ends a stream quietly.
pub fn is_reader_gone(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(CommandError::ReaderGone))
}

/// For a command whose exit status has something to say.
pub fn unless_reader_gone(written: Result<()>) -> Result<()> {
    match written {
        Err(error) if is_reader_gone(&error) => Ok(()),
        _ => written,
    }
}
