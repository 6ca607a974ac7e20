//! Decides what becomes of the files in a folder that `--force` writes to.
//!
//! A file is removed or overwritten only if it can be shown to be what tempter wrote, unchanged: by
//! the manifest's hashes, or by the format's own evidence. Any other file stays, and one that is in
//! the way is kept under another name.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use tempter_packages::save::{FolderChanges, Tree, real_path};

use super::{Format, archive, dmoj, fps, icpc_earlier};
use crate::tasks::data::manifest::{self, Manifest, sha256};

/// `format` is `None` for a plain suite. Only an earlier output of the same format is cleared.
pub(crate) fn changes(folder: &Path, format: Option<Format>, tree: &Tree) -> FolderChanges {
    let ours = match format {
        None => plain_suite(folder),
        Some(Format::Icpc) => icpc_earlier::unchanged_files(folder),
        Some(Format::Dmoj) => dmoj::unchanged_files(folder),
        Some(Format::Zip | Format::Hydro | Format::Fps | Format::Luogu) => BTreeSet::new(),
    };
    let mut changes = FolderChanges::default();
    for (name, bytes) in tree {
        let path = folder.join(name);
        let is_in_the_way = path.symlink_metadata().is_ok() && !path.is_dir();
        if is_in_the_way && !ours.contains(name) && read(folder, name).as_ref() != Some(bytes) {
            changes.back_up.push(name.clone());
        }
    }
    let new: HashSet<&String> = tree.iter().map(|(name, _)| name).collect();
    changes.remove = ours.into_iter().filter(|name| !new.contains(name)).collect();
    changes
}

/// Whether the file at `path` is a zip or an FPS file as tempter packs them.
pub(super) fn is_our_file(path: &Path) -> bool {
    let bytes = read_regular(&real_path(path)).unwrap_or_default();
    archive::is_ours(&bytes) || fps::is_ours(&bytes)
}

/// A test counts only whole, so that an edited input keeps its answers and the other way round.
fn plain_suite(folder: &Path) -> BTreeSet<String> {
    let mut ours = BTreeSet::new();
    let bytes = read(folder, manifest::FILE_NAME).unwrap_or_default();
    let Ok(manifest) = Manifest::read(&bytes) else { return ours };
    if bytes == manifest.text().as_bytes() {
        ours.insert(manifest::FILE_NAME.to_owned());
    }
    for entry in manifest.files {
        // A manifest is only a file, and must not be able to point outside its folder.
        if entry.name.parse::<u32>().is_err() {
            continue;
        }
        let (input, answer) = (format!("{}.in", entry.name), format!("{}.out", entry.name));
        let hash = |name| read(folder, name).map(|bytes| sha256(&bytes));
        if hash(&input) == Some(entry.input_sha256) && hash(&answer) == Some(entry.answer_sha256) {
            ours.extend([input, answer]);
        }
    }
    ours
}

/// The names of those files of `tree` that are in `folder` with the same contents.
pub(super) fn files_as_in(folder: &Path, mut tree: Tree) -> BTreeSet<String> {
    tree.retain(|(name, bytes)| read(folder, name).as_ref() == Some(bytes));
    tree.into_iter().map(|(name, _)| name).collect()
}

pub(super) fn read(folder: &Path, name: &str) -> Option<Vec<u8>> {
    read_regular(&folder.join(name))
}

/// tempter writes no links, and nothing past the loader's limit.
fn read_regular(path: &Path) -> Option<Vec<u8>> {
    let found = path.symlink_metadata().ok()?;
    if !found.is_file() || found.len() > crate::tasks::data::load::MAX_BYTES {
        return None;
    }
    fs::read(path).ok()
}
