//! Numbered pairs and nothing else, as QingdaoU, HUSTOJ and Luogu take them.

use std::path::Path;

use super::{MIB, Package, Test, file, is_zip, padded};
use crate::support::save::Tree;

/// `1.in`, `1.out`, `2.in` and so on; with `pad`, `01.in`.
pub(crate) fn plain(tests: &[Test], pad: bool) -> Tree {
    let pair = |(number, test): (usize, &Test)| {
        let stem = if pad { padded(number, tests.len()) } else { number.to_string() };
        [file(format!("{stem}.in"), &*test.input), file(format!("{stem}.out"), &*test.answer)]
    };
    (1..).zip(tests).flat_map(pair).collect()
}

pub(super) fn warnings(package: &Package, path: &Path) -> Vec<String> {
    let mut warnings = Vec::new();
    if !is_zip(path) {
        warnings.push(format!("{} is a zip; add .zip to its name to upload it", path.display()));
    }
    if package.pad {
        warnings.push("QingdaoU looks for 1.in, so it cannot load padded names".into());
    }
    // Mazes pack to far less than half, so Luogu's 50 MB packed is never the first limit reached.
    if package.size() > 100 * MIB {
        warnings.push("Luogu refuses data of more than 100 MB unpacked".into());
    }
    warnings
}
