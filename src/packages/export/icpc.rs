//! An ICPC problem package in the legacy version, the one that both problemtools and DOMjudge read.

use std::path::{self, Path};

use sha2::{Digest, Sha256};
use tempter_runner::MIB;
use tempter_support::text::harmless_line;

use super::files::{file, is_zip, padded, quoted};
use super::findings::{PackError, PackWarning};
use super::package::{ExpectedVerdict, Licence, Package, Solution, Subtask, Test};
use super::statement;
use crate::save::Tree;

const DEFAULT_OUTPUT_LIMIT: u64 = 8 * MIB;

pub(super) fn licence_keyword(licence: Licence) -> &'static str {
    match licence {
        Licence::Permission => "permission",
        Licence::Educational => "educational",
        Licence::CcBySa => "cc by-sa",
        Licence::CcBy => "cc by",
        Licence::Cc0 => "cc0",
        Licence::PublicDomain => "public domain",
        Licence::Unknown => "unknown",
    }
}

/// If no owner is named, the format takes the problem's source for the owner, and so would grant
/// the licence in its name.
fn default_owner(licence: Licence) -> Option<&'static str> {
    match licence {
        Licence::PublicDomain | Licence::Unknown => None,
        _ => Some("The maker of this package"),
    }
}

pub(super) fn tree(package: &Package) -> Result<Tree, PackError> {
    let secret = secret_tests(package);
    if secret.is_empty() {
        return Err(PackError::OnlyTheSample);
    }
    let seconds = package.milliseconds() as f64 / 1000.0;
    let mut tree = vec![
        file("problem.yaml", config(package)?),
        file("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
    ];
    tree.extend(statements(package));
    add_validators(&mut tree, &package.problem.validators);

    let samples = package.samples();
    for (number, sample) in (1..).zip(&samples) {
        let stem =
            if samples.len() < 10 { number.to_string() } else { padded(number, samples.len()) };
        tree.push(file(format!("data/sample/{stem}.in"), sample.input.clone()));
        tree.push(file(format!("data/sample/{stem}.ans"), sample.answer.clone()));
    }
    for (number, test) in (1..).zip(&secret) {
        let subtask = (!package.subtasks.is_empty()).then_some(test.subtask);
        let stem = format!("{}/{}", secret_folder(subtask), padded(number, secret.len()));
        tree.push(file(format!("{stem}.in"), test.input.clone()));
        tree.push(file(format!("{stem}.ans"), test.answer.clone()));
        let words: Vec<&str> = test.purpose.split_whitespace().collect();
        if !words.is_empty() {
            tree.push(file(format!("{stem}.desc"), harmless_line(&words.join(" ")) + "\n"));
        }
    }
    for Solution { file_name, source, verdict } in &package.solutions {
        let folder = match verdict {
            ExpectedVerdict::Accepted => "accepted",
            ExpectedVerdict::PartlyAccepted => "partially_accepted",
            ExpectedVerdict::WrongAnswer => "wrong_answer",
            ExpectedVerdict::TooSlow => "time_limit_exceeded",
        };
        tree.push(file(format!("submissions/{folder}/{file_name}"), source.as_str()));
    }
    if !package.subtasks.is_empty() {
        add_validators(&mut tree, &package.problem.subtask_validators);
        tree.extend(scoring_files(&package.subtasks, &secret)?);
    }
    Ok(tree)
}

pub(super) fn statements(package: &Package) -> Tree {
    vec![
        file("problem_statement/problem.en.tex", statement::tex(package)),
        // DOMjudge shows this instead of the TeX, and Chinese here needs no TeX fonts.
        file("problem_statement/problem.html", statement::html_page(package)),
    ]
}

fn add_validators(tree: &mut Tree, validators: &Tree) {
    for (name, source) in validators {
        tree.push(file(format!("input_validators/{name}"), source.clone()));
    }
}

/// `subtask` is counted from 0.
pub(super) fn secret_folder(subtask: Option<usize>) -> String {
    subtask.map_or("data/secret".into(), |index| format!("data/secret/subtask{}", index + 1))
}

/// The score is the sum of the subtasks, and each subtask gets the lowest score of its tests.
fn scoring_files(subtasks: &[Subtask], secret: &[&Test]) -> Result<Tree, PackError> {
    let total: u32 = subtasks.iter().map(|subtask| subtask.points).sum();
    let sum = format!("on_reject: continue\nrange: 0 {total}\ngrader_flags:");
    let mut tree = vec![
        file("data/testdata.yaml", format!("{sum} ignore_sample\n")),
        file(
            "data/sample/testdata.yaml",
            "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n",
        ),
        file("data/secret/testdata.yaml", format!("{sum} sum accept_if_any_accepted\n")),
    ];
    for (index, Subtask { points, validator_flags, .. }) in subtasks.iter().enumerate() {
        if secret.iter().all(|test| test.subtask != index) {
            return Err(PackError::OnlyTheSampleInSubtask(index + 1));
        }
        let mut settings = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n"
        );
        if !validator_flags.is_empty() {
            settings += &format!("input_validator_flags: {validator_flags}\n");
        }
        tree.push(file(format!("{}/testdata.yaml", secret_folder(Some(index))), settings));
    }
    Ok(tree)
}

/// The tests that do not repeat a sample.
fn secret_tests(package: &Package) -> Vec<&Test> {
    let samples = package.samples();
    let is_shown = |test: &Test| samples.iter().any(|sample| sample.input == test.input);
    package.tests.iter().filter(|test| !is_shown(test)).collect()
}

fn config(package: &Package) -> Result<String, PackError> {
    let mut uuid = Uuid::of_name(&package.name);
    for test in &package.tests {
        uuid.add_input(&test.input.read()?);
    }
    let mut yaml = format!("name: {}\nuuid: {}\n", quoted(&package.name), uuid.finish());
    let (source, licence) = (&package.problem.source, licence_keyword(package.licence));
    if !source.is_empty() {
        yaml += &format!("source: {source}\n");
    }
    yaml += &format!("license: {licence}\n");
    if let Some(owner) = package.owner.as_deref().or(default_owner(package.licence)) {
        yaml += &format!("rights_owner: {}\n", quoted(owner));
    }
    if !package.subtasks.is_empty() {
        yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    }
    yaml += &format!("limits:\n  memory: {}\n", package.mebibytes()?);
    // This version has no key for the time limit, and uses a multiple of the slowest accepted run.
    // That run may take a third of our limit, so the default multiple of 5 would be too high.
    yaml += "  time_multiplier: 2\n";
    // verifyproblem wants the output limit to be twice the longest answer.
    let longest = package.tests.iter().map(|test| test.answer.len()).max().unwrap_or(0);
    if 2 * longest > DEFAULT_OUTPUT_LIMIT {
        yaml += &format!("  output: {}\n", (2 * longest).div_ceil(MIB));
    }
    // The default checker ignores the case of letters, and the other judges do not.
    Ok(yaml + "validator_flags: case_sensitive\n")
}

/// A version 8 UUID from the package's name and inputs.
pub(super) struct Uuid(Sha256);

impl Uuid {
    pub fn of_name(name: &str) -> Uuid {
        Uuid(Sha256::new_with_prefix(name))
    }

    pub fn add_input(&mut self, input: &[u8]) {
        self.0.update([0]);
        self.0.update(input);
    }

    pub fn finish(&self) -> String {
        let mut bytes = self.0.clone().finalize();
        // The version and the variant.
        bytes[6] = bytes[6] & 0x0f | 0x80;
        bytes[8] = bytes[8] & 0x3f | 0x80;
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        [0..8, 8..12, 12..16, 16..20, 20..32].map(|group| &hex[group]).join("-")
    }
}

pub(super) fn check_settings(package: &Package) -> Result<(), PackError> {
    if package.licence == Licence::PublicDomain && package.owner.is_some() {
        return Err(PackError::OwnedPublicDomain);
    }
    package.mebibytes().map(drop)
}

pub(super) fn warnings(package: &Package, path: &Path) -> Vec<PackWarning> {
    let mut warnings = Vec::new();
    let path = path::absolute(path).unwrap_or_else(|_| path.to_path_buf());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !is_zip(&path) && !name.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit()) {
        warnings.push(PackWarning::FolderName(name.into()));
    }
    if package.problem.validators.is_empty() {
        warnings.push(PackWarning::NoValidator);
    }
    if package.name.contains(['\\', '$']) {
        warnings.push(PackWarning::NameLikeTex);
    }
    warnings
}
