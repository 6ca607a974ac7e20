//! Chooses the code for a format: to pack a package, to check it, to warn about it, and to recognise
//! an earlier export, so that `--force` replaces nothing else.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use tempter_runner::{Blob, Limits};
use tempter_support::text::is_control;

use super::files::{file, is_zip};
use super::findings::{PackError, PackWarning, PackageField};
use super::package::{Format, Package, Problem};
use super::rebuild::{Rebuilder, read_if_exported};
use super::{archive, dmoj, flat, fps, hydro, icpc, icpc_earlier, statement};
use crate::FULL_SCORE;
use crate::save::{Tree, real_path};

const STATEMENT: &str = "statement/problem.md";

/// A packed package.
#[derive(Debug, PartialEq)]
pub enum Artifact {
    File(Blob),
    Folder(Tree),
}

impl Artifact {
    /// Whether writing it to `output` would put files into the folder `source`, while some of the
    /// data in `origins` is inside `output`. The two could then not be told apart again.
    pub fn would_mix_with(&self, output: &Path, source: &Path, origins: &[PathBuf]) -> bool {
        let Artifact::Folder(tree) = self else { return false };
        let (source, output) = (real_path(source), real_path(output));
        tree.iter().any(|(name, _)| output.join(name).starts_with(&source))
            && origins.iter().any(|origin| origin.starts_with(&output))
    }
}

impl Package {
    /// The limits closest to `wanted` that the format's judge can give.
    pub fn capped(&self, wanted: Limits, format: Option<Format>) -> Limits {
        if format == Some(Format::Hydro) { wanted.at_most(hydro::ceiling(self)) } else { wanted }
    }
}

/// Builds what belongs at `path`, or says why the judge would refuse it.
pub fn pack(package: &Package, format: Format, path: &Path) -> Result<Artifact, PackError> {
    check_settings(package, format, path, package.tests.len())?;
    let tree = match format {
        Format::Zip if package.subtasks.is_empty() => flat::plain(&package.tests, package.pad),
        Format::Zip | Format::Luogu => flat::with_luogu_config(package),
        Format::Icpc => icpc::tree(package)?,
        Format::Hydro => hydro::tree(package),
        Format::Dmoj => {
            [dmoj::tree(&package.tests, &package.groups())?, statement_folder(package)].concat()
        }
        Format::Fps => return Ok(Artifact::File(fps::document(package)?)),
    };
    Ok(if is_folder(format, path) {
        Artifact::Folder(tree)
    } else {
        Artifact::File(archive::zip(&tree)?)
    })
}

/// The statement, for a folder of data that has no place of its own for one.
pub fn statement_folder(package: &Package) -> Tree {
    statement::markdown_file(package).map(|text| file(STATEMENT, text)).into_iter().collect()
}

/// The name of the file that [`statement_folder`] has put in `folder`, if it is unchanged.
pub fn unchanged_statement(folder: &Path) -> Option<String> {
    statement::is_unchanged(&read_if_exported(&folder.join(STATEMENT))?).then(|| STATEMENT.into())
}

/// Whether [`pack`] gives a folder rather than a file.
pub fn is_folder(format: Format, path: &Path) -> bool {
    match format {
        Format::Icpc | Format::Dmoj => !is_zip(path),
        Format::Zip | Format::Hydro | Format::Fps | Format::Luogu => false,
    }
}

/// Fails if the judge would refuse any package with these settings and this number of tests. It can
/// be called before the tests are made.
pub fn check_settings(
    package: &Package,
    format: Format,
    path: &Path,
    tests: usize,
) -> Result<(), PackError> {
    check_line(PackageField::Name, &package.name)?;
    if let Some(owner) = &package.owner {
        check_line(PackageField::Owner, owner)?;
    }
    match format {
        Format::Zip | Format::Dmoj | Format::Luogu => Ok(()),
        Format::Icpc => icpc::check_settings(package),
        Format::Hydro => hydro::check_settings(package, path, tests),
        Format::Fps => fps::check_settings(package),
    }
}

/// What only some of the judges that read the format refuse or complain of.
pub fn warnings(package: &Package, format: Format, path: &Path) -> Vec<PackWarning> {
    let mut warnings = match format {
        Format::Zip | Format::Luogu => flat::warnings(package, path),
        Format::Icpc => icpc::warnings(package, path),
        Format::Hydro => hydro::warnings(package),
        Format::Dmoj => Vec::new(),
        Format::Fps => fps::warnings(package),
    };
    if package.own_statement.is_none() && package.problem.statements.is_empty() {
        warnings.push(PackWarning::NoStatement);
    }
    let total = package.groups().iter().map(|group| group.points).sum();
    if total != FULL_SCORE {
        warnings.push(PackWarning::PointsAddUpTo(total));
    }
    let mut seen = HashMap::new();
    for (number, test) in (1..).zip(&package.tests) {
        let first = *seen.entry(&test.input).or_insert(number);
        if first != number {
            warnings.push(PackWarning::SameInput(first, number));
        }
        if test.answer.is_empty() {
            warnings.push(PackWarning::EmptyAnswer(number, package.problem.case_name));
        }
    }
    warnings
}

/// Refuses what XML or a one-line YAML string cannot hold.
fn check_line(field: PackageField, text: &str) -> Result<(), PackError> {
    if text.trim().is_empty() {
        Err(PackError::Empty(field))
    } else if text.contains(is_control) {
        Err(PackError::NotOneLine(field, text.into()))
    } else {
        Ok(())
    }
}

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
