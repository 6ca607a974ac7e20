//! The result of `judge`, for scripts.

use serde::Serialize;
use tempter_packages::marking::Outcome;
use tempter_packages::walk::path_text;
use tempter_support::Verdict;
use tempter_tasks::data::marking::{FailureGroup, MarkedRow, Marks, failure_of};

use super::export::LimitsJson;
use super::failure::{self, FailureJson};
use super::{judge_text as text, strings};

pub(super) fn json(marks: &Marks) -> impl Serialize {
    let set = &marks.tests.set;
    let rows = marks.rows.iter().zip(text::names(marks));
    let mut groups = Vec::new();
    for FailureGroup { kind, rows } in marks.failure_groups() {
        groups.push(FailureGroupJson { mistake: text::group_title(&kind), submissions: rows });
    }
    let subtasks = set.groups.iter().map(|it| SubtaskJson { points: it.points, tests: &it.tests });
    JudgeJson {
        tests: set.tests.iter().map(|test| test.name.as_str()).collect(),
        subtasks: subtasks.collect(),
        submissions: rows.map(|(row, name)| submission(marks, row, name)).collect(),
        groups,
        skipped: strings(marks.skipped.iter().map(|path| path.display())),
        warnings: text::warnings(marks),
    }
}

fn submission<'a>(marks: &'a Marks, row: &'a MarkedRow, name: String) -> SubmissionJson<'a> {
    let tested = row.tested();
    let results = tested.map(|tested| &tested.results);
    SubmissionJson {
        source: path_text(&row.source),
        name,
        verdict: text::label(row),
        score: row.score(),
        detail: text::headline(row),
        subtasks: results.map(|results| &results.earned[..]),
        verdicts: results.map(|results| &results.verdicts[..]),
        seconds: results.map(|results| results.time.as_secs_f64()),
        mebibytes: results.map(|results| text::in_mib(results.memory)),
        limits: tested.map(|tested| LimitsJson::of(tested.limits)),
        first_failing_test: marks.first_failing_test(row),
        failure: failure_of(row).map(failure::json),
        notes: strings(tested.iter().flat_map(|tested| &tested.notes)),
        compiler_output: match &row.outcome {
            Outcome::DoesNotCompile(error) => Some(error.to_string()),
            _ => None,
        },
    }
}

#[derive(Serialize)]
struct JudgeJson<'a> {
    tests: Vec<&'a str>,
    subtasks: Vec<SubtaskJson<'a>>,
    submissions: Vec<SubmissionJson<'a>>,
    groups: Vec<FailureGroupJson>,
    skipped: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct SubtaskJson<'a> {
    points: f64,
    tests: &'a [usize],
}

#[derive(Serialize)]
struct SubmissionJson<'a> {
    source: String,
    name: String,
    verdict: String,
    score: Option<u32>,
    detail: String,
    subtasks: Option<&'a [f64]>,
    verdicts: Option<&'a [Option<Verdict>]>,
    seconds: Option<f64>,
    mebibytes: Option<f64>,
    limits: Option<LimitsJson>,
    first_failing_test: Option<&'a str>,
    failure: Option<FailureJson<'a>>,
    notes: Vec<String>,
    compiler_output: Option<String>,
}

#[derive(Serialize)]
struct FailureGroupJson {
    mistake: String,
    submissions: Vec<usize>,
}
