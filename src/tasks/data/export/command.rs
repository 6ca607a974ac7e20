//! `tempter export`: packs existing data for a judge.

use std::path::Path;
use std::sync::Arc;

use tempter_core::maze::text::ParseError;
use tempter_core::solve::SolverBug;
use tempter_packages::config::GivenLimits;
use tempter_packages::export::{
    Destination, PackError, PackWarning, Package, Subtask, Test, is_our_file, pack, subtask_order,
    subtask_points,
};
use tempter_packages::load::{LoadError, Recognizer, Skipped, load, load_without_output};
use tempter_packages::save::{Claims, SaveError};
use tempter_runner::setter::SetterProgram;

use super::bundle;
use super::deliver::{Delivery, deliver};
use crate::data::inspect::{
    DataError, InspectedFile, Inspection, Remark, WrongAnswers, inspect_with_config,
};
use crate::data::{TestFile, purposes};

pub struct Exported {
    pub files: usize,
    /// `None` for another problem.
    pub cases: Option<usize>,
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
    /// This input of another problem has no answer file.
    NoAnswer(String),
    Data(#[from] DataError),
    Load(#[from] LoadError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

pub struct ExportRequest<'a> {
    pub source: &'a Path,
    pub recognizer: &'a Recognizer,
    pub checker: Option<Arc<SetterProgram>>,
    /// The settings of the package. It has no tests yet.
    pub package: Package,
    /// What the user chose. Data that is taken as it is keeps its own limits otherwise.
    pub limits: GivenLimits,
    /// These replace the points of the data's subtasks, unless there are none.
    pub points: &'a [u32],
    pub destination: Destination<'a>,
}

pub fn export(request: ExportRequest, mut claims: Claims) -> Result<Exported, ExportError> {
    let ExportRequest { source, recognizer, checker, mut package, destination, .. } = request;
    let (output, format) = (destination.path, destination.format.expect("an export has a format"));
    let data = if output.is_dir() || is_our_file(output, &package.problem) {
        load_without_output(source, output, recognizer)?
    } else {
        load(source, recognizer)?
    };
    let origins = data.origins.clone();
    claims.inputs([source]);
    claims.inputs(&origins);
    destination.claim(&mut claims)?;

    let has_checker = checker.is_some();
    let (mut inspection, config) = inspect_with_config(data, checker)?;
    let untidy = inspection.files.iter().filter(|file| file.untidy.is_some());
    let rewritten = untidy.map(|file| file.name().to_owned()).collect();
    let mut points = subtask_points(&config.groups);
    if !request.points.is_empty() {
        if request.points.len() != config.groups.len() {
            return Err(ExportError::PointsDoNotFit(config.groups.len()));
        }
        points = Some(request.points.into());
    }
    if points.is_none() {
        inspection.remarks.push(Remark::ScoringNotKept);
    }
    let groups = if points.is_some() { &config.groups[..] } else { &[] };
    let (order, points) =
        (subtask_order(inspection.files.len(), groups), points.unwrap_or_default());

    let (mut subtasks, mut cases) = (Vec::new(), None);
    if recognizer.is_as_is {
        let limits = config.highest_limits(request.limits, inspection.files.len());
        (package.time_limit, package.memory_limit) = (limits.time, limits.memory);
        inspection.remarks.extend(config.file_io.clone().map(Remark::FileIoNotKept));
        package.subtasks =
            points.iter().map(|&points| Subtask { points, ..Subtask::default() }).collect();
        for (file, subtask) in order {
            package.tests.push(Test { subtask, ..as_it_is(&inspection.files[file])? });
        }
    } else {
        let mut files = Vec::new();
        for (file, subtask) in order {
            files.push(TestFile { subtask, ..checked(&inspection.files[file])? });
        }
        cases = Some(files.iter().map(|file| file.cases.len()).sum());
        subtasks = bundle::fill(&mut package, &files, &points, Some(format))?;
    }
    let artifact = pack(&package, format, output)?;
    if artifact.would_mix_with(output, source, &origins) {
        return Err(ExportError::OutputAmongData);
    }
    let mut delivery = deliver(destination, &package, subtasks, &artifact, &claims, recognizer)?;
    delivery.warnings.extend(has_checker.then_some(PackWarning::CheckerNotPacked));
    let Inspection { remarks, skipped, .. } = inspection;
    Ok(Exported { files: package.tests.len(), cases, remarks, skipped, rewritten, delivery })
}

/// Refuses a file whose input is invalid or whose answers are wrong.
fn checked(file: &InspectedFile) -> Result<TestFile, ExportError> {
    if let Some(error) = &file.invalid {
        return Err(ExportError::InvalidInput(file.name().into(), error.clone()));
    }
    if let Some(wrong) = &file.wrong_answers {
        return Err(ExportError::WrongAnswers(wrong.clone()));
    }
    let purpose = file.purpose.clone().unwrap_or_else(|| purposes::exported_from(file.name()));
    Ok(TestFile::new(&purpose, file.cases.clone()))
}

fn as_it_is(file: &InspectedFile) -> Result<Test, ExportError> {
    let answer =
        file.pair.answer.as_ref().ok_or_else(|| ExportError::NoAnswer(file.name().into()))?;
    let test = Test::new(file.pair.input.bytes.clone(), answer.bytes.clone());
    Ok(Test { is_sample: file.name().contains("sample"), ..test })
}
