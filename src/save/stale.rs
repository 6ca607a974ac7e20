//! Finds what an earlier export left in a folder, which would otherwise join the new data.
//!
//! These files get deleted, so the rules are narrow. A test counts only if it lies where the new
//! tests go and belongs to an unbroken run numbered from 1, as every export's do. A solution counts
//! only if it still opens with the line that we gave a file of its name.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::Tree;

/// The files under `root`, as relative paths, that are ours and that `tree` does not replace.
pub(super) fn find(root: &Path, tree: &Tree) -> io::Result<Vec<String>> {
    let fresh: BTreeSet<&str> = tree.iter().map(|(name, _)| name.as_str()).collect();
    let tests = fresh.iter().filter(|name| number(name).is_some());
    let test_folders: BTreeSet<&str> = tests.map(|name| split(name).0).collect();

    let mut ours = Vec::new();
    for folder in test_folders {
        let names = files(root, folder)?;
        let numbers: BTreeSet<usize> = names.iter().filter_map(|name| number(name)).collect();
        let run = 1..=(1..).take_while(|n| numbers.contains(n)).count();
        ours.extend(
            names.into_iter().filter(|name| number(name).is_some_and(|n| run.contains(&n))),
        );
    }
    if fresh.iter().any(|name| name.starts_with("submissions/")) {
        for verdict in ["accepted", "wrong_answer", "time_limit_exceeded"] {
            let names = files(root, &format!("submissions/{verdict}/"))?;
            ours.extend(names.into_iter().filter(|name| is_signed(root, name)));
        }
    }
    ours.retain(|name| !fresh.contains(name.as_str()));
    Ok(ours)
}

/// The regular files directly in `folder`, which is empty or ends in `/`.
fn files(root: &Path, folder: &str) -> io::Result<Vec<String>> {
    let path = root.join(folder);
    let mut names = Vec::new();
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                names.extend(entry.file_name().to_str().map(|name| format!("{folder}{name}")));
            }
        }
    }
    Ok(names)
}

/// 7 for `data/secret/07.in`.
fn number(name: &str) -> Option<usize> {
    let (stem, extension) = split(name).1.split_once('.')?;
    let is_test = ["in", "out", "ans", "desc"].contains(&extension);
    stem.parse().ok().filter(|_| is_test)
}

fn is_signed(root: &Path, name: &str) -> bool {
    let signature = format!("// {}, written by tempter", split(name).1);
    let mut start = vec![0; signature.len()];
    let read = File::open(root.join(name)).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == signature.as_bytes()
}

/// The folder, with its final `/`, and the file name.
fn split(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('/').map_or(0, |slash| slash + 1))
}
