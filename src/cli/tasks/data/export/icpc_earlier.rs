//! Recognises the files of an ICPC package that tempter wrote earlier.
//!
//! A package has no manifest, but its UUID is a hash of its name and inputs. Once those are
//! confirmed, the package is built again and compared file by file.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use strum::VariantArray;
use tempter_core::maze::text::{SAMPLE, answers_text, parse_cases};
use tempter_core::solve::answer;

use super::earlier::{files_as_in, read};
use super::icpc::{self, Licence, Uuid};
use super::{Expect, FiledSolution, MIB, Package, SOLUTIONS, Test};
use crate::tasks::data::load::MAX_FILES;
use crate::tasks::data::subtask::{POINTS, Subtask, subtasks_of};
use crate::tasks::data::{TestFile, purposes};

pub(super) fn unchanged_files(folder: &Path) -> BTreeSet<String> {
    let tree = rebuild(folder).and_then(|package| icpc::tree(&package).ok()).unwrap_or_default();
    let names: Vec<String> = tree.iter().map(|(name, _)| name.clone()).collect();
    let mut ours = files_as_in(folder, tree);
    // A test counts only whole, so that edited answers keep their input.
    for stem in names.iter().filter_map(|name| name.strip_suffix(".ans")) {
        if !ours.contains(&format!("{stem}.ans")) {
            ours.remove(&format!("{stem}.in"));
            ours.remove(&format!("{stem}.desc"));
        }
    }
    ours
}

fn rebuild(folder: &Path) -> Option<Package> {
    let read_text = |name| String::from_utf8(read(folder, name)?).ok();
    let config = read_text("problem.yaml")?;
    let field = |key: &str| config.lines().find_map(|line| line.trim().strip_prefix(key));
    let name: String = serde_json::from_str(field("name: ")?).ok()?;
    let has_subtasks = field("type: ") == Some("scoring");
    let tests = confirmed_tests(folder, &name, field("uuid: ")?, has_subtasks)?;
    let subtasks = if has_subtasks { our_subtasks(&tests)? } else { Vec::new() };

    let keyword = field("license: ")?;
    let licence = *Licence::VARIANTS.iter().find(|licence| licence.keyword() == keyword)?;
    let ini = read_text("domjudge-problem.ini").unwrap_or_default();
    let seconds = ini.trim().strip_prefix("timelimit = ").and_then(|number| number.parse().ok());
    let milliseconds = (seconds.unwrap_or(1.0_f64) * 1000.0).round() as u64;
    // Which verdict a solution was filed under depends on the data.
    let filed_anywhere = SOLUTIONS.iter().flat_map(|solution| {
        [Expect::Accepted, Expect::PartlyAccepted, Expect::WrongAnswer, Expect::TooSlow]
            .map(|expect| FiledSolution { solution, expect })
    });
    Some(Package {
        name,
        licence,
        owner: field("rights_owner: ").and_then(|owner| serde_json::from_str(owner).ok()),
        time_limit: Duration::from_millis(milliseconds),
        memory_limit: field("memory: ")?.parse::<u64>().ok()?.checked_mul(MIB)?,
        pad: false,
        tests,
        subtasks,
        solutions: filed_anywhere.collect(),
    })
}

/// Other points than tempter's own may be somebody's edit, so the files that have them are not ours.
fn our_subtasks(tests: &[Test]) -> Option<Vec<Subtask>> {
    let mut files = Vec::new();
    for test in tests {
        let file = TestFile::new(&test.purpose, parse_cases(&test.input).ok()?);
        files.push(TestFile { subtask: test.subtask, ..file });
    }
    let mut points = POINTS.to_vec();
    points.resize(tests.last()?.subtask + 1, 0);
    Some(subtasks_of(&files, &points))
}

/// The secret tests, from the first on, whose inputs give `uuid` with or without the sample before
/// them. Tests that were added later come after those.
fn confirmed_tests(folder: &Path, name: &str, uuid: &str, has_subtasks: bool) -> Option<Vec<Test>> {
    let stem_of = |subtask: usize, number: usize, width: usize| {
        format!("{}/{number:0width$}", icpc::secret_folder(has_subtasks.then_some(subtask)))
    };
    let has_input = |stem: String| folder.join(stem + ".in").exists();
    let width =
        (2..=MAX_FILES.ilog10() as usize + 1).find(|&width| has_input(stem_of(0, 1, width)))?;
    let (mut alone, mut after_sample) = (Uuid::of_name(name), Uuid::of_name(name));
    after_sample.add_input(SAMPLE.as_bytes());
    let (mut tests, mut subtask) = (Vec::new(), 0);
    loop {
        if !has_input(stem_of(subtask, tests.len() + 1, width)) {
            subtask += 1;
        }
        let stem = stem_of(subtask, tests.len() + 1, width);
        let input = read(folder, &format!("{stem}.in"))?;
        alone.add_input(&input);
        after_sample.add_input(&input);
        let description = read(folder, &format!("{stem}.desc")).unwrap_or_default();
        // The hash does not cover a description, so it must be one that tempter gives.
        let purpose = String::from_utf8(description).ok().filter(|it| purposes::is_ours(it.trim()));
        let answer = answers_text(parse_cases(&input).ok()?.iter().map(answer)).into();
        let purpose = purpose.unwrap_or_default();
        tests.push(Test { purpose, subtask, ..Test::bare(input, answer) });

        if alone.finish() == uuid {
            return Some(tests);
        }
        if after_sample.finish() == uuid {
            let (input, answer) = super::statement::SAMPLE;
            tests.insert(0, Test { sample: true, ..Test::bare(input.into(), answer.into()) });
            return Some(tests);
        }
    }
}
