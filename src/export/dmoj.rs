//! A problem folder for a DMOJ judge. The limits and the statement are set on the site.

use anyhow::Result;

use super::{Package, archive, file, plain};
use crate::save::Tree;

pub(super) fn tree(package: &Package) -> Result<Tree> {
    // One batch, so that a solution scores all or nothing.
    let mut init = String::from("archive: data.zip\ntest_cases:\n- points: 100\n  batched:\n");
    for number in 1..=package.tests.len() {
        init += &format!("  - {{in: {number}.in, out: {number}.out}}\n");
    }
    let data = archive::zip(&plain(&package.tests, false))?;
    Ok(vec![file("init.yml", init), file("data.zip", data)])
}
