//! The result of `validate`. Each departure from the strict format is printed as soon as it is found.

use std::path::{Path, PathBuf};

use serde::Serialize;
use tempter_core::maze::text::{ParseError, Validation};
use tempter_support::tr;
use tempter_support::words::{Noun, counted, input_name};

pub(crate) struct ValidatedFile {
    pub path: PathBuf,
    pub validation: Validation,
}

pub(crate) fn departure_line(path: &Path, departure: &ParseError) -> String {
    tr!("{}: {departure}\n", "{}：{departure}\n", input_name(path))
}

pub(crate) fn summary_line(ValidatedFile { path, validation }: &ValidatedFile) -> String {
    let name = input_name(path);
    match validation.departures {
        0 => {
            tr!("{name}: valid, {}\n", "{name}：合法，{}\n", counted(validation.cases, Noun::Case))
        }
        departures => tr!(
            "{name}: invalid, {}\n",
            "{name}：不合法，{}\n",
            counted(departures, Noun::Departure)
        ),
    }
}

pub(crate) fn json(files: &[ValidatedFile]) -> impl Serialize {
    ValidateJson { files: files.iter().map(file_json).collect() }
}

fn file_json(ValidatedFile { path, validation }: &ValidatedFile) -> ValidatedFileJson {
    let mut listed = Vec::new();
    for departure in &validation.first_departures {
        let (line, column, case) = (departure.line(), departure.column(), departure.case());
        listed.push(DepartureJson { line, column, case, cause: departure.kind.to_string() });
    }
    let Validation { cases, departures, .. } = *validation;
    ValidatedFileJson { file: input_name(path), valid: departures == 0, cases, departures, listed }
}

#[derive(Serialize)]
struct ValidateJson {
    files: Vec<ValidatedFileJson>,
}

#[derive(Serialize)]
struct ValidatedFileJson {
    file: String,
    valid: bool,
    cases: u64,
    departures: u64,
    listed: Vec<DepartureJson>,
}

#[derive(Serialize)]
struct DepartureJson {
    line: u64,
    column: usize,
    case: u64,
    cause: String,
}
