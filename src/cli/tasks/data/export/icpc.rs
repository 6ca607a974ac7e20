//! An ICPC problem package in the legacy version, the one that both problemtools and DOMjudge read.

use std::path::{self, Path};

use sha2::{Digest, Sha256};
use tempter_packages::save::Tree;
use tempter_support::text::harmless_line;

use super::statement::{self, ENGLISH, SOURCE, samples};
use super::{
    Expect, FiledSolution, MIB, PackError, PackWarning, Package, Test, file, is_zip, padded, quoted,
};
use crate::tasks::data::subtask::{Subtask, SubtaskBounds};

const DEFAULT_OUTPUT_LIMIT: u64 = 8 * MIB;

/// The terms that an ICPC package states for its use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Licence {
    #[default]
    Permission,
    Educational,
    CcBySa,
    CcBy,
    Cc0,
    PublicDomain,
    Unknown,
}

impl Licence {
    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::Permission => "permission",
            Self::Educational => "educational",
            Self::CcBySa => "cc by-sa",
            Self::CcBy => "cc by",
            Self::Cc0 => "cc0",
            Self::PublicDomain => "public domain",
            Self::Unknown => "unknown",
        }
    }

    /// Without one, the format would take the source for the owner and speak in its name.
    fn default_owner(self) -> Option<&'static str> {
        let ownerless = matches!(self, Self::PublicDomain | Self::Unknown);
        (!ownerless).then_some("The maker of this package")
    }
}

pub(super) fn tree(package: &Package) -> Result<Tree, PackError> {
    let secret = secret(package);
    if secret.is_empty() {
        return Err(PackError::OnlyTheSample);
    }
    let samples = samples(&package.tests);
    let page = statement::page(&package.name, &samples, &package.subtasks);
    let seconds = package.milliseconds() as f64 / 1000.0;
    let mut tree = vec![
        file("problem.yaml", config(package)?),
        file("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        file("problem_statement/problem.en.tex", ENGLISH.tex(&package.name, &package.subtasks)),
        // DOMjudge shows this instead of the TeX, and Chinese here needs no TeX fonts.
        file("problem_statement/problem.html", page),
        file("input_validators/validate.cpp", include_str!("cpp/validate.cpp")),
    ];
    for (number, (input, answer)) in (1..).zip(&samples) {
        let stem =
            if samples.len() < 10 { number.to_string() } else { padded(number, samples.len()) };
        tree.push(file(format!("data/sample/{stem}.in"), *input));
        tree.push(file(format!("data/sample/{stem}.ans"), *answer));
    }
    for (number, test) in (1..).zip(&secret) {
        let subtask = (!package.subtasks.is_empty()).then_some(test.subtask);
        let stem = format!("{}/{}", secret_folder(subtask), padded(number, secret.len()));
        tree.push(file(format!("{stem}.in"), &*test.input));
        tree.push(file(format!("{stem}.ans"), &*test.answer));
        let words: Vec<&str> = test.purpose.split_whitespace().collect();
        if !words.is_empty() {
            tree.push(file(format!("{stem}.desc"), harmless_line(&words.join(" ")) + "\n"));
        }
    }
    for FiledSolution { solution, expect } in &package.solutions {
        let verdict = match expect {
            Expect::Accepted => "accepted",
            Expect::PartlyAccepted => "partially_accepted",
            Expect::WrongAnswer => "wrong_answer",
            Expect::TooSlow => "time_limit_exceeded",
        };
        tree.push(file(format!("submissions/{verdict}/{}", solution.file), solution.source));
    }
    if !package.subtasks.is_empty() {
        tree.extend(scoring_files(&package.subtasks, &secret)?);
    }
    Ok(tree)
}

/// `subtask` is counted from 0.
pub(super) fn secret_folder(subtask: Option<usize>) -> String {
    subtask.map_or("data/secret".into(), |index| format!("data/secret/subtask{}", index + 1))
}

/// The score is the sum of the subtasks, each of which gets the least of its tests.
fn scoring_files(subtasks: &[Subtask], secret: &[&Test]) -> Result<Tree, PackError> {
    let total: u32 = subtasks.iter().map(|subtask| subtask.points).sum();
    let sum = format!("on_reject: continue\nrange: 0 {total}\ngrader_flags:");
    let mut tree = vec![
        file("input_validators/bounds.cpp", include_str!("cpp/bounds.cpp")),
        file("data/testdata.yaml", format!("{sum} ignore_sample\n")),
        file(
            "data/sample/testdata.yaml",
            "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n",
        ),
        file("data/secret/testdata.yaml", format!("{sum} sum accept_if_any_accepted\n")),
    ];
    for (index, Subtask { points, bounds }) in subtasks.iter().enumerate() {
        if secret.iter().all(|test| test.subtask != index) {
            return Err(PackError::OnlyTheSampleInSubtask(index + 1));
        }
        let SubtaskBounds { max_side, max_open_cells } = bounds;
        let settings = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n\
             input_validator_flags: max_side={max_side} max_open_cells={max_open_cells}\n"
        );
        tree.push(file(format!("{}/testdata.yaml", secret_folder(Some(index))), settings));
    }
    Ok(tree)
}

/// The tests that do not repeat a sample.
fn secret(package: &Package) -> Vec<&Test> {
    let samples = samples(&package.tests);
    let is_shown = |test: &Test| samples.iter().any(|(input, _)| *input == test.input);
    package.tests.iter().filter(|test| !is_shown(test)).collect()
}

fn config(package: &Package) -> Result<String, PackError> {
    let mut uuid = Uuid::of_name(&package.name);
    for test in &package.tests {
        uuid.add_input(&test.input);
    }
    let mut yaml = format!("name: {}\nuuid: {}\n", quoted(&package.name), uuid.finish());
    yaml += &format!("source: {SOURCE}\nlicense: {}\n", package.licence.keyword());
    if let Some(owner) = package.owner.as_deref().or(package.licence.default_owner()) {
        yaml += &format!("rights_owner: {}\n", quoted(owner));
    }
    if !package.subtasks.is_empty() {
        yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    }
    yaml += &format!("limits:\n  memory: {}\n", package.mebibytes()?);
    // This version has no key for the time limit: it is a multiple of the slowest accepted run.
    // Those may take a third of our limit, so the default of 5 would overshoot it.
    yaml += "  time_multiplier: 2\n";
    // verifyproblem wants the output limit to be twice the longest answer.
    let longest = package.tests.iter().map(|test| test.answer.len() as u64).max().unwrap_or(0);
    if 2 * longest > DEFAULT_OUTPUT_LIMIT {
        yaml += &format!("  output: {}\n", (2 * longest).div_ceil(MIB));
    }
    // The default check would take `yes` for `YES`.
    Ok(yaml + "validator_flags: case_sensitive\n")
}

/// A version 8 UUID from the package's name and inputs.
#[derive(Clone)]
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
    if package.name.contains(['\\', '$']) {
        warnings.push(PackWarning::NameLikeTex);
    }
    warnings
}
