//! Reads a folder, following symbolic links.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Budget, Found, gather, layout};

pub(super) fn read(root: &Path, budget: &mut Budget) -> Result<Vec<Found>> {
    let mut files = Vec::new();
    list("", &mut vec![root.canonicalize()?], &mut files, budget)?;
    files.sort();
    let (names, paths): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    gather(&names, 0, budget, |index, budget| {
        // Opening a FIFO would wait for ever.
        ensure!(fs::metadata(&paths[index])?.is_file(), "it is not a regular file");
        budget.read(File::open(&paths[index])?)
    })
}

/// Lists the last folder of `trail`, which holds the real paths from the root down to it.
fn list(
    prefix: &str,
    trail: &mut Vec<PathBuf>,
    files: &mut Vec<(String, PathBuf)>,
    budget: &mut Budget,
) -> Result<()> {
    let entries = fs::read_dir(&trail[trail.len() - 1]);
    for entry in entries.with_context(|| format!("cannot list ./{prefix}"))? {
        let entry = entry?;
        budget.count(1)?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if !entry.path().is_dir() {
            files.push((name, entry.path()));
        } else if !layout::is_ignored(&name) {
            let real = entry.path().canonicalize().with_context(|| name.clone())?;
            let loops = trail.iter().any(|folder| folder.starts_with(&real));
            ensure!(!loops, "{name} is a symbolic link that loops back to a folder above it");
            trail.push(real);
            list(&format!("{name}/"), trail, files, budget)?;
            trail.pop();
        }
    }
    Ok(())
}
