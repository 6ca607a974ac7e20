//! `tempter export`: packs existing data for a judge.

use std::path::Path;

use tempter_core::maze::text::ParseError;
use tempter_core::solve::SolverBug;
use tempter_packages::export::{
    Destination, PackError, Package, is_our_file, pack, subtask_order, subtask_points,
};
use tempter_packages::load::{LoadError, Skipped, load, load_without_output};
use tempter_packages::save::{Claims, SaveError};

use super::bundle;
use super::deliver::{Delivery, deliver};
use crate::data::inspect::{InspectedFile, Remark, WrongAnswers, inspect_with_config};
use crate::data::load::MAZES;
use crate::data::{TestFile, purposes};

pub struct Exported {
    pub files: usize,
    pub cases: usize,
    pub remarks: Vec<Remark>,
    pub skipped: Vec<Skipped>,
    /// The untidy inputs, which were written in the strict form.
    pub rewritten: Vec<String>,
    pub delivery: Delivery,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    InvalidInput(String, ParseError),
    WrongAnswers(WrongAnswers),
    /// The output would be written among the data, so a later export would read it back.
    OutputAmongData,
    /// The data has this number of subtasks.
    PointsDoNotFit(usize),
    Load(#[from] LoadError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

/// `package` has the settings, and no tests yet. `chosen_points` replace those of the data's subtasks,
/// unless there are none.
pub fn export(
    source: &Path,
    mut package: Package,
    chosen_points: &[u32],
    destination: Destination,
    mut claims: Claims,
) -> Result<Exported, ExportError> {
    let (output, format) = (destination.path, destination.format.expect("an export has a format"));
    let data = if output.is_dir() || is_our_file(output, &package.problem) {
        load_without_output(source, output, &MAZES)?
    } else {
        load(source, &MAZES)?
    };
    let origins = data.origins.clone();
    claims.inputs([source]);
    claims.inputs(&origins);
    destination.claim(&mut claims)?;

    let (mut inspection, config) = inspect_with_config(data)?;
    let untidy = inspection.files.iter().filter(|file| file.untidy.is_some());
    let rewritten = untidy.map(|file| file.name().to_owned()).collect();
    let mut files = inspection.files.into_iter().map(checked).collect::<Result<Vec<_>, _>>()?;
    let mut points = subtask_points(&config.groups);
    if !chosen_points.is_empty() {
        if chosen_points.len() != config.groups.len() {
            return Err(ExportError::PointsDoNotFit(config.groups.len()));
        }
        points = Some(chosen_points.into());
    }
    if points.is_some() {
        let order = subtask_order(files.len(), &config.groups).into_iter();
        files = order.map(|(test, subtask)| TestFile { subtask, ..files[test].clone() }).collect();
    } else {
        inspection.remarks.push(Remark::ScoringNotKept);
    }
    let subtasks = bundle::fill(&mut package, &files, &points.unwrap_or_default(), Some(format))?;
    let artifact = pack(&package, format, output)?;
    if artifact.would_mix_with(output, source, &origins) {
        return Err(ExportError::OutputAmongData);
    }
    Ok(Exported {
        files: files.len(),
        cases: files.iter().map(|file| file.cases.len()).sum(),
        remarks: inspection.remarks,
        skipped: inspection.skipped,
        rewritten,
        delivery: deliver(destination, &package, subtasks, &artifact, &claims)?,
    })
}

/// Refuses a file whose input is invalid or whose answers are wrong.
fn checked(file: InspectedFile) -> Result<TestFile, ExportError> {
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
