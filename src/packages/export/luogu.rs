//! The flat zip, with the `config.yml` from which Luogu takes limits and subtasks.

use super::files::file;
use super::flat::{plain, plain_stem};
use super::package::Package;
use crate::save::Tree;

/// Each test has all the points of its subtask. On the site, the subtask must be set to take the
/// minimum of its tests.
pub(super) fn tree(package: &Package) -> Tree {
    let (time, memory) = (package.milliseconds(), package.memory_limit.div_ceil(1 << 10));
    let mut config = String::new();
    for (id, group) in (1..).zip(package.groups()) {
        for index in group.indices {
            let stem = plain_stem(index + 1, package.tests.len(), package.pad);
            config += &format!("{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n");
            config += &format!("  score: {}\n  subtaskId: {id}\n", group.points);
        }
    }
    let mut tree = plain(&package.tests, package.pad);
    tree.push(file("config.yml", config));
    tree
}
