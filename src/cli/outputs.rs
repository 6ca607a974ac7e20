//! The files that a command writes beside its report.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter_packages::save::{self, Claims, IfExists};

use crate::console;
use crate::messages::CommandError;

/// Checks, before the work starts, that each file that was asked for can be written, and that it
/// is not an input or another output.
pub fn claim(claims: &mut Claims, paths: &[&Option<PathBuf>]) -> Result<()> {
    for path in paths.iter().copied().flatten() {
        claims.output(path)?;
        save::check_file(path, IfExists::Replace)?;
    }
    Ok(())
}

/// Writes a file completely or not at all, if it was asked for. A closed pipe is ignored, so that
/// the exit status can still report a finding.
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

/// Standard output, or a file that appears only when it is complete.
pub enum Sink {
    Stdout,
    File(save::PendingFile),
}

impl Sink {
    /// With no path, or with `-`, it is standard output.
    pub fn open(path: Option<&Path>) -> Result<Sink> {
        match path {
            Some(path) if path != Path::new("-") => {
                Ok(Sink::File(save::PendingFile::create(path)?))
            }
            _ => Ok(Sink::Stdout),
        }
    }

    /// A closed pipe gives [`CommandError::ReaderGone`].
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self {
            Sink::Stdout => console::write(bytes),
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
