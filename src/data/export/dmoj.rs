//! A problem folder for a DMOJ judge. The limits and the statement are set on the site.

use std::collections::BTreeSet;
use std::path::Path;

use super::{PackError, Test, archive, earlier, file, plain};
use crate::data::load;
use crate::support::save::Tree;

pub(super) fn tree(tests: &[Test]) -> Result<Tree, PackError> {
    // One batch, so that a solution scores all or nothing.
    let mut init = String::from("archive: data.zip\ntest_cases:\n- points: 100\n  batched:\n");
    for number in 1..=tests.len() {
        init += &format!("  - {{in: {number}.in, out: {number}.out}}\n");
    }
    let data = archive::zip(&plain(tests, false))?;
    Ok(vec![file("init.yml", init), file("data.zip", data)])
}

/// The files in `folder` that are, to the byte, what its tests would be packed as.
pub(super) fn unchanged_files(folder: &Path) -> BTreeSet<String> {
    let repack = || {
        let data = load::from_bytes(&earlier::read(folder, "data.zip")?).ok()?;
        let mut tests = Vec::new();
        for load::Pair { input, answer } in data.pairs {
            let (input, answer) = (input.bytes, answer?.bytes);
            tests.push(Test { purpose: String::new(), input, answer, sample: false });
        }
        tree(&tests).ok()
    };
    earlier::files_as_in(folder, repack().unwrap_or_default())
}
