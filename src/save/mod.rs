//! Output that appears whole or not at all: it is written under a temporary name on the same file
//! system, then renamed into place.

mod folder;
mod stale;
#[cfg(test)]
mod tests;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

/// Files with their contents. Paths are relative and use `/`.
pub(crate) type Tree = Vec<(String, Vec<u8>)>;

/// Finished output, held in memory.
#[derive(Debug, PartialEq)]
pub(crate) enum Artifact {
    File(Vec<u8>),
    Folder(Tree),
}

/// Hidden, so that nothing mistakes the leftovers of a killed process for data.
const TEMP_PREFIX: &str = ".tempter-";

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Fails if [`file()`] could not write to `path`.
pub(crate) fn check_file(path: &Path) -> Result<()> {
    let probe = || -> Result<()> {
        // A stream is left unopened: opening a FIFO blocks, and closing it ends its reader.
        if let Some(target) = replaceable(path)? {
            temp_beside(&target)?;
        }
        Ok(())
    };
    probe().with_context(|| cannot_write(path))
}

/// Fails if [`artifact`] could not write a folder to `path`.
pub(crate) fn check_folder(path: &Path, force: bool) -> Result<()> {
    folder::check(path, force).with_context(|| cannot_write(path))
}

/// Fails if [`artifact`] could not write a folder, or else a file, to `path`.
pub(crate) fn check_artifact(path: &Path, is_folder: bool, force: bool) -> Result<()> {
    if is_folder {
        return check_folder(path, force);
    }
    if !parent(path).exists() {
        return folder::stage(path).map(drop).with_context(|| cannot_write(path));
    }
    check_file(path)?;
    let taken = replaceable(path)?.is_some_and(|target| target.exists());
    ensure!(force || !taken, "{} already exists; use --force to replace it", path.display());
    Ok(())
}

/// Streams to `path`, which keeps its old contents unless `write` succeeds. Links are followed;
/// devices and pipes are written directly.
pub(crate) fn file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let context = || cannot_write(path);
    let fill = |file: &File| -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, Named { file, path });
        write(&mut out)?;
        Ok(out.flush()?)
    };
    let Some(target) = replaceable(path).with_context(context)? else {
        // Appending respects a shell's `>>` behind /dev/stdout.
        return fill(&OpenOptions::new().append(true).open(path).with_context(context)?);
    };
    let temp = temp_beside(&target).with_context(context)?;
    fill(temp.as_file())?;
    temp.persist(&target).map(drop).map_err(|failed| failed.error).with_context(context)
}

/// Writes `artifact` to `path`, creating missing parent folders. Replacing anything takes `force`.
pub(crate) fn artifact(path: &Path, artifact: &Artifact, force: bool) -> Result<()> {
    check_artifact(path, matches!(artifact, Artifact::Folder(_)), force)?;
    match artifact {
        Artifact::Folder(tree) => folder::write(path, tree).with_context(|| cannot_write(path)),
        Artifact::File(bytes) => {
            fs::create_dir_all(parent(path)).with_context(|| cannot_write(path))?;
            file(path, |out| Ok(out.write_all(bytes)?))
        }
    }
}

/// The regular file, existing or not, that `path` leads to; `None` for a device or a pipe.
fn replaceable(path: &Path) -> Result<Option<PathBuf>> {
    ensure!(!path.as_os_str().is_empty(), "the path is empty");
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!names_folder && !path.is_dir(), "it names a folder, and the output is a file");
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
    bail!("its symbolic links form a loop")
}

/// An empty file beside `target`, with the permissions that writing in place would leave.
fn temp_beside(target: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, since tempfile would make it private and name it in every error.
    let create = |path: &Path| File::create_new(path);
    let temp = tempfile::Builder::new().prefix(TEMP_PREFIX).make_in(parent(target), create)?;
    // Opening the old file makes sure that the rename does not get around its write protection.
    match OpenOptions::new().write(true).open(target) {
        Ok(old) => temp.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(temp)
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Names the path in write errors, keeping their kind so that a closed pipe is still recognised.
struct Named<'a> {
    file: &'a File,
    path: &'a Path,
}

impl Write for Named<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", cannot_write(self.path)))
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
