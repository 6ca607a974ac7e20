//! What the benchmark needs and no command gives.

use std::path::Path;

use anyhow::Result;
use tempter_repair::edits::edits_of;
use tempter_repair::syntax::Tree;
use tempter_runner::BuildOptions;
use tempter_runner::build::SourceFile;

use crate::tasks::repair::edits::HINTS;

/// The source with each single edit, in the order in which `fix` prefers them.
pub fn candidates(source: &Path) -> Result<Vec<String>> {
    let source = SourceFile::read(source, &BuildOptions::default())?;
    let tree = Tree::parse(source.text, source.language)?;
    Ok(edits_of(&tree, &HINTS).iter().map(|edit| edit.applied_to(&tree.text)).collect())
}
