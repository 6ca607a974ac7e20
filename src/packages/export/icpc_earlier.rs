//! Recognises the files of an ICPC package that tempter wrote earlier.
//!
//! A package has no manifest, but its UUID is a hash of its name and its inputs. If the inputs in
//! the folder still give that UUID, the package is built again from them and compared file by file.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use strum::VariantArray;
use tempter_runner::MIB;

use super::icpc::{self, Uuid};
use super::package::{ExpectedVerdict, Licence, Package, Solution, Test};
use super::rebuild::{Rebuilder, matching_files, read_if_exported};
use crate::load::MAX_FILES;

pub(super) fn unchanged_files(folder: &Path, rebuilder: &Rebuilder) -> Option<BTreeSet<String>> {
    let mut package = rebuild(folder, rebuilder)?;
    let tree = icpc::tree(&package).ok()?;
    let mut unchanged = matching_files(folder, &tree);
    for statements in (rebuilder.statements_of)(&package.tests) {
        package.problem.statements = statements;
        unchanged.extend(matching_files(folder, &icpc::statements(&package)));
    }
    // If somebody has edited an answer, the rest of that test is theirs too.
    for (name, _) in &tree {
        if let Some(stem) = name.strip_suffix(".ans")
            && !unchanged.contains(name)
        {
            unchanged.remove(&format!("{stem}.in"));
            unchanged.remove(&format!("{stem}.desc"));
        }
    }
    Some(unchanged)
}

/// tempter writes only UTF-8.
fn read_text(folder: &Path, name: &str) -> Option<String> {
    String::from_utf8(read_if_exported(&folder.join(name))?).ok()
}

fn rebuild(folder: &Path, rebuilder: &Rebuilder) -> Option<Package> {
    let config = read_text(folder, "problem.yaml")?;
    let field = |key: &str| config.lines().find_map(|line| line.trim().strip_prefix(key));
    let name: String = serde_json::from_str(field("name: ")?).ok()?;
    let has_subtasks = field("type: ") == Some("scoring");
    let tests = tests_with_uuid(folder, &name, field("uuid: ")?, has_subtasks, rebuilder)?;

    let mut subtasks = Vec::new();
    if has_subtasks {
        // Only our own points are tried, so a file with other points counts as changed.
        let mut points = rebuilder.our_points.clone();
        points.resize(tests.last()?.subtask + 1, 0);
        subtasks = (rebuilder.subtasks_of)(&tests, &points)?;
    }

    // The folder of a solution depends on the data, so each solution is looked for in all of them.
    let mut solutions = Vec::new();
    for solution in &rebuilder.solutions {
        for &verdict in ExpectedVerdict::VARIANTS {
            solutions.push(Solution { verdict, ..solution.clone() });
        }
    }

    let keyword = field("license: ")?;
    let ini = read_text(folder, "domjudge-problem.ini").unwrap_or_default();
    let seconds = ini.trim().strip_prefix("timelimit = ").and_then(|number| number.parse().ok());
    Some(Package {
        problem: rebuilder.problem.clone(),
        own_statement: None,
        name,
        licence: *Licence::VARIANTS.iter().find(|&&it| icpc::licence_keyword(it) == keyword)?,
        owner: field("rights_owner: ").and_then(|owner| serde_json::from_str(owner).ok()),
        time_limit: Duration::from_millis((seconds.unwrap_or(1.0_f64) * 1000.0).round() as u64),
        memory_limit: field("memory: ")?.parse::<u64>().ok()?.checked_mul(MIB)?,
        pad: false,
        tests,
        subtasks,
        solutions,
    })
}

/// Reads the secret tests in order until their inputs give `uuid`, with or without the sample before
/// them. Any tests after those were added later.
fn tests_with_uuid(
    folder: &Path,
    name: &str,
    uuid: &str,
    has_subtasks: bool,
    rebuilder: &Rebuilder,
) -> Option<Vec<Test>> {
    let stem_of = |subtask: usize, number: usize, digits: usize| {
        format!("{}/{number:0digits$}", icpc::secret_folder(has_subtasks.then_some(subtask)))
    };
    let input_path = |stem: &str| folder.join(format!("{stem}.in"));
    let most_digits = MAX_FILES.ilog10() as usize + 1;
    let digits = (2..=most_digits).find(|&digits| input_path(&stem_of(0, 1, digits)).exists())?;

    let sample = rebuilder.problem.sample.as_ref();
    let (mut without_sample, mut with_sample) = (Uuid::of_name(name), Uuid::of_name(name));
    if let Some(sample) = sample {
        with_sample.add_input(sample.input.head());
    }
    let (mut tests, mut subtask) = (Vec::new(), 0);
    loop {
        if !input_path(&stem_of(subtask, tests.len() + 1, digits)).exists() {
            subtask += 1;
        }
        let stem = stem_of(subtask, tests.len() + 1, digits);
        let input = read_if_exported(&input_path(&stem))?;
        without_sample.add_input(&input);
        with_sample.add_input(&input);

        let answer = (rebuilder.answer_of)(&input)?;
        let mut test = Test { subtask, ..Test::new(input, answer) };
        // The UUID does not cover the purpose, so it must be one that tempter gives.
        if let Some(purpose) = read_text(folder, &format!("{stem}.desc"))
            && (rebuilder.is_our_purpose)(purpose.trim())
        {
            test.purpose = purpose;
        }
        tests.push(test);

        if without_sample.finish() == uuid {
            return Some(tests);
        }
        if with_sample.finish() == uuid {
            tests.insert(0, sample?.clone());
            return Some(tests);
        }
    }
}
