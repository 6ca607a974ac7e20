//! The result of `judge`, for scripts.

use serde::Serialize;
use tempter_packages::marking::Outcome;
use tempter_packages::walk::path_text;
use tempter_support::Verdict;
use tempter_tasks::data::marking::{FailureGroup, MarkedRow, Marks, failure_of};

use super::export::LimitsJson;
use super::failure::{self, FailureJson};
use super::judge_lines::{Line, lines, notes_on_program, twins};
use super::{judge_text as text, strings};

pub(super) fn json(marks: &Marks) -> impl Serialize {
    let set = &marks.tests.set;
    let (twins, mut submissions) = (twins(marks), Vec::new());
    for (index, (row, name)) in marks.rows.iter().zip(text::names(marks)).enumerate() {
        let same_as = twins.get(&index).map(|&twin| path_text(&marks.rows[twin].source));
        submissions.push(SubmissionJson { same_as, ..submission(marks, row, name) });
    }
    let mut groups = Vec::new();
    for FailureGroup { cause, rows } in marks.failure_groups() {
        groups.push(FailureGroupJson { mistake: text::cause(cause), submissions: rows });
    }
    let subtasks = set.groups.iter().map(|it| SubtaskJson { points: it.points, tests: &it.tests });
    JudgeJson {
        tests: set.tests.iter().map(|test| test.name.as_str()).collect(),
        subtasks: subtasks.collect(),
        tests_left_out: marks.tests.left_out,
        submissions,
        students: marks
            .roll
            .as_ref()
            .map(|_| lines(marks).into_iter().filter_map(student).collect()),
        unmatched: marks.roll.as_ref().map(|roll| {
            roll.unmatched.iter().map(|&row| path_text(&marks.rows[row].source)).collect()
        }),
        groups,
        skipped: marks.skipped.iter().map(|path| path_text(path)).collect(),
        warnings: text::warnings(marks),
    }
}

fn student(line: Line<'_>) -> Option<StudentJson<'_>> {
    Some(StudentJson {
        id: &line.student?.id,
        name: &line.student?.name,
        verdict: line.row.map(text::label),
        score: line.row.map_or(Some(0), MarkedRow::score),
        source: line.row.map(|row| path_text(&row.source)),
        notes: line.all_notes(),
    })
}

fn submission<'a>(marks: &'a Marks, row: &'a MarkedRow, name: String) -> SubmissionJson<'a> {
    let tested = row.tested();
    let results = tested.map(|tested| &tested.results);
    let encodings = tested.iter().flat_map(|it| &it.notes).filter(|note| note.is_about_encoding());
    SubmissionJson {
        same_as: None,
        files: row.files.iter().map(|path| path_text(path)).collect(),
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
        notes: [strings(encodings), notes_on_program(marks, row), strings(&row.notes)].concat(),
        compiler_output: match &row.outcome {
            Outcome::DoesNotCompile(error, _) => Some(error.to_string()),
            _ => None,
        },
    }
}

#[derive(Serialize)]
struct JudgeJson<'a> {
    tests: Vec<&'a str>,
    subtasks: Vec<SubtaskJson<'a>>,
    tests_left_out: usize,
    submissions: Vec<SubmissionJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    students: Option<Vec<StudentJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unmatched: Option<Vec<String>>,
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
struct StudentJson<'a> {
    id: &'a str,
    name: &'a str,
    verdict: Option<String>,
    score: Option<u32>,
    source: Option<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct SubmissionJson<'a> {
    files: Vec<String>,
    same_as: Option<String>,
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
