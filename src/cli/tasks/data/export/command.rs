//! `tempter export`: packs existing data for a judge.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use tempter_core::maze::text::ParseError;
use tempter_core::solve::SolverBug;
use tempter_packages::save::{Claims, IfExists, SaveError, real_path};

use super::{Artifact, Delivery, Destination, Format, PackError, Package, bundle, earlier};
use crate::tasks::data::inspect::{InspectedFile, Remark, WrongAnswers, inspect_with_terms};
use crate::tasks::data::load::{LoadError, Skipped, load, load_without_output};
use crate::tasks::data::subtask::FULL_SCORE;
use crate::tasks::data::terms::{Terms, TestGroup};
use crate::tasks::data::{TestFile, purposes};

pub(crate) struct Exported {
    pub files: usize,
    pub cases: usize,
    pub remarks: Vec<Remark>,
    pub skipped: Vec<Skipped>,
    /// The untidy inputs, which were written in the strict form.
    pub rewritten: Vec<String>,
    pub delivery: Delivery,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    InvalidInput(String, ParseError),
    WrongAnswers(WrongAnswers),
    /// A later export would read it back.
    OutputAmongData,
    Load(#[from] LoadError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

/// `package` has the settings, and no tests yet.
pub(crate) fn export(
    source: &Path,
    mut package: Package,
    format: Format,
    output: &Path,
    if_exists: IfExists,
) -> Result<Exported, ExportError> {
    let may_be_earlier_export = output.is_dir() || earlier::is_our_file(output);
    let data =
        if may_be_earlier_export { load_without_output(source, output)? } else { load(source)? };
    let origins = data.origins.clone();
    let mut claims = Claims::default();
    claims.inputs([source]);
    claims.inputs(&origins);
    let destination = Destination { path: output, format: Some(format), if_exists };
    destination.claim(&mut claims)?;

    let (mut inspection, Terms { groups, .. }) = inspect_with_terms(data)?;
    let untidy = inspection.files.iter().filter(|file| file.untidy.is_some());
    let rewritten = untidy.map(|file| file.name().to_owned()).collect();
    let mut files = inspection.files.into_iter().map(sound_file).collect::<Result<Vec<_>, _>>()?;
    let mut points = Vec::new();
    if groups.iter().all(fits_every_format) {
        points = groups.iter().map(|group| group.points as u32).collect();
        files = in_subtasks(&files, &groups);
    } else {
        inspection.remarks.push(Remark::ScoringNotKept);
    }
    bundle::fill(&mut package, &files, &points, Some(format))?;
    let artifact = super::pack(&package, format, output)?;
    if lands_among_data(&artifact, output, source, &origins) {
        return Err(ExportError::OutputAmongData);
    }
    Ok(Exported {
        files: files.len(),
        cases: files.iter().map(|file| file.cases.len()).sum(),
        remarks: inspection.remarks,
        skipped: inspection.skipped,
        rewritten,
        delivery: destination.deliver(&package, &artifact, &claims)?,
    })
}

fn sound_file(file: InspectedFile) -> Result<TestFile, ExportError> {
    let name = file.pair.input.name;
    if let Some(error) = file.invalid {
        return Err(ExportError::InvalidInput(name, error));
    }
    if let Some(wrong) = file.wrong_answers {
        return Err(ExportError::WrongAnswers(wrong));
    }
    let purpose = file.purpose.unwrap_or_else(|| purposes::exported_from(&name));
    Ok(TestFile::new(&purpose, file.cases))
}

fn fits_every_format(group: &TestGroup) -> bool {
    let has_plain_points =
        group.points.fract() == 0.0 && (1.0..=f64::from(FULL_SCORE)).contains(&group.points);
    has_plain_points && !group.is_summed && group.needs.is_empty()
}

/// A file that is in no group, as the sample of an ICPC package is, joins the first. One that is in
/// several is repeated.
fn in_subtasks(files: &[TestFile], groups: &[TestGroup]) -> Vec<TestFile> {
    let grouped: HashSet<&usize> = groups.iter().flat_map(|group| &group.tests).collect();
    let mut ordered = Vec::new();
    for index in (0..files.len()).filter(|index| !grouped.contains(index)) {
        ordered.push(files[index].clone());
    }
    for (subtask, group) in groups.iter().enumerate() {
        for &index in &group.tests {
            ordered.push(TestFile { subtask, ..files[index].clone() });
        }
    }
    ordered
}

/// Whether new files would go into the data's folder while some of the data lies in the output's,
/// so that the two could not be told apart again.
fn lands_among_data(
    artifact: &Artifact,
    output: &Path,
    source: &Path,
    origins: &[PathBuf],
) -> bool {
    let Artifact::Folder(tree) = artifact else { return false };
    let (source, output) = (real_path(source), real_path(output));
    tree.iter().any(|(name, _)| output.join(name).starts_with(&source))
        && origins.iter().any(|origin| origin.starts_with(&output))
}
