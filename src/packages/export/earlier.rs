//! Recognises what an earlier export wrote, so that `--force` replaces nothing else.

use std::collections::BTreeSet;
use std::path::Path;

use super::package::{Format, Problem};
use super::rebuild::{Rebuilder, read_if_exported};
use super::{archive, dmoj, fps, icpc_earlier};
use crate::save::real_path;

/// The files in `folder` that an export in this format wrote, and that nobody has changed since.
pub fn unchanged_files(folder: &Path, format: Format, rebuilder: &Rebuilder) -> BTreeSet<String> {
    let files = match format {
        Format::Icpc => icpc_earlier::unchanged_files(folder, rebuilder),
        Format::Dmoj => dmoj::unchanged_files(folder, rebuilder),
        Format::Zip | Format::Hydro | Format::Fps | Format::Luogu => None,
    };
    files.unwrap_or_default()
}

/// Whether the file at `path` is a zip or an FPS file that tempter packed.
pub fn is_our_file(path: &Path, problem: &Problem) -> bool {
    let bytes = read_if_exported(&real_path(path)).unwrap_or_default();
    archive::is_ours(&bytes) || fps::is_ours(&bytes, problem)
}
