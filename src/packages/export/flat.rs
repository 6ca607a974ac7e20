//! Numbered pairs in a zip with no folders, as QingdaoU, HUSTOJ and Luogu take them.

use std::path::Path;

use tempter_runner::MIB;

use super::files::{file, is_zip, padded};
use super::findings::PackWarning;
use super::package::{Package, Test};
use crate::save::Tree;

/// Luogu also has a limit of 50 MB packed. That is not checked: text usually packs to less than half.
const LUOGU_MAX_UNPACKED: u64 = 100 * MIB;

/// `1.in`, `1.out`, `2.in` and so on; with `pad`, `01.in`.
pub fn plain(tests: &[Test], pad: bool) -> Tree {
    let mut tree = Tree::new();
    for (number, test) in (1..).zip(tests) {
        let stem = plain_stem(number, tests.len(), pad);
        tree.push(file(format!("{stem}.in"), test.input.clone()));
        tree.push(file(format!("{stem}.out"), test.answer.clone()));
    }
    tree
}

/// The name that [`plain`] gives to test `number` of `count`, without its extension.
pub fn plain_stem(number: usize, count: usize, pad: bool) -> String {
    if pad { padded(number, count) } else { number.to_string() }
}

pub(super) fn warnings(package: &Package, path: &Path) -> Vec<PackWarning> {
    let mut warnings = Vec::new();
    if !is_zip(path) {
        warnings.push(PackWarning::NotNamedZip(path.into()));
    }
    if package.pad {
        warnings.push(PackWarning::PaddedForQingdao);
    }
    if package.size() > LUOGU_MAX_UNPACKED {
        warnings.push(PackWarning::TooLargeForLuogu);
    }
    warnings
}

/// Adds the `config.yml` from which Luogu takes limits and subtasks. Each test has all the points of
/// its subtask, so on the site the subtask must be set to take the minimum of its tests.
pub(super) fn with_luogu_config(package: &Package) -> Tree {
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
