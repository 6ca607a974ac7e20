//! Makes sure that no output of a command lands on one of its inputs or on another output, by
//! whatever path or link.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use file_id::FileId;

use super::file::regular_file_behind;
use super::{SaveCause, SaveError};

/// The files that one command reads and writes, each with the path that it was given by.
#[derive(Default)]
pub struct Claims {
    inputs: HashMap<Identity, PathBuf>,
    outputs: HashMap<Identity, PathBuf>,
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Existing(FileId),
    Planned(PathBuf),
}

impl Identity {
    /// `None` for a device or a pipe, which writing does not replace.
    fn of(path: &Path) -> Option<Identity> {
        // The folder in `new/../old` may yet be made.
        let path = if path.exists() { path.into() } else { real_path(path) };
        if !path.exists() {
            return Some(Identity::Planned(path));
        }
        if !path.is_file() && !path.is_dir() {
            return None;
        }
        let id = file_id::get_file_id(&path);
        Some(id.map_or_else(|_| Identity::Planned(real_path(&path)), Identity::Existing))
    }

    /// `-` is standard input, which may be redirected from a file.
    fn of_input(path: &Path) -> Option<Identity> {
        Identity::of(if path == Path::new("-") { Path::new("/dev/stdin") } else { path })
    }
}

impl Claims {
    /// Name every input before the first output.
    pub fn inputs(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            if let Some(identity @ Identity::Existing(_)) = Identity::of_input(path.as_ref()) {
                self.inputs.insert(identity, path.as_ref().into());
            }
        }
    }

    pub fn output(&mut self, path: &Path) -> Result<(), SaveError> {
        if path == Path::new("-") {
            return Err(SaveError::new(path, SaveCause::Dash));
        }
        let Some(identity) = Identity::of(path) else { return Ok(()) };
        self.check(path, &identity)?;
        self.outputs.insert(identity, path.into());
        Ok(())
    }

    /// For the files that change inside a folder which is itself an output.
    pub(crate) fn check_unclaimed(&self, path: &Path) -> Result<(), SaveError> {
        Identity::of(path).map_or(Ok(()), |identity| self.check(path, &identity))
    }

    fn check(&self, path: &Path, identity: &Identity) -> Result<(), SaveError> {
        if let Some(input) = self.inputs.get(identity) {
            return Err(SaveError::new(path, SaveCause::IsInput(input.clone())));
        }
        if let Some(other) = self.outputs.get(identity) {
            return Err(SaveError::new(path, SaveCause::IsOtherOutput(other.clone())));
        }
        Ok(())
    }
}

pub fn is_same_file(input: &Path, output: &Path) -> bool {
    Identity::of_input(input).is_some_and(|input| Some(input) == Identity::of(output))
}

/// The absolute path with every link followed, whether or not its last parts exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let target = regular_file_behind(path).ok().flatten().unwrap_or_else(|| path.into());
    let mut real = PathBuf::new();
    for part in std::path::absolute(&target).unwrap_or(target).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if let Ok(resolved) = real.canonicalize() {
            real = resolved;
        }
    }
    real
}
