//! The result of `judge`, for scripts.

use std::time::Duration;

use serde::Serialize;
use tempter_support::Verdict;

use super::export::LimitsJson;
use super::failure::{self, FailureJson};
use super::judge::{Cohort, in_mib};
use super::{Report, strings};
use crate::tasks::data::load::name_from_bytes;
use crate::tasks::data::marking::{Marks, Standing};

impl Marks {
    pub(super) fn as_json(&self) -> impl Serialize {
        let mut submissions = Vec::new();
        for (row, name) in self.rows.iter().zip(self.names()) {
            let ran = row.performance();
            submissions.push(SubmissionJson {
                source: name_from_bytes(row.source.as_os_str().as_encoded_bytes()),
                name,
                verdict: row.label(),
                score: row.score(),
                detail: row.headline(),
                subtasks: ran.map(|ran| &ran.sheet.earned[..]),
                verdicts: ran.map(|ran| ran.sheet.verdicts.iter().map(verdict_name).collect()),
                seconds: ran.map(|ran| ran.sheet.time).as_ref().map(Duration::as_secs_f64),
                mebibytes: ran.map(|ran| in_mib(ran.sheet.memory)),
                limits: ran.map(|ran| LimitsJson::of(ran.limits)),
                first_failing_test: self.first_failing_test(row),
                failure: row.failure().map(failure::json),
                notes: strings(ran.iter().flat_map(|ran| &ran.notes)),
                compiler_output: match &row.standing {
                    Standing::DoesNotCompile(error) => Some(error.to_string()),
                    _ => None,
                },
            });
        }
        let cohort_json = |Cohort { title, rows }| CohortJson { mistake: title, submissions: rows };
        JudgeJson {
            tests: self.paper.tests.iter().map(|test| test.name.as_str()).collect(),
            subtasks: (self.paper.groups.iter())
                .map(|group| GroupJson { points: group.points, tests: &group.tests })
                .collect(),
            submissions,
            groups: self.cohorts().into_iter().map(cohort_json).collect(),
            skipped: strings(self.skipped.iter().map(|path| path.display())),
            warnings: self.warnings(),
        }
    }
}

fn verdict_name(verdict: &Option<Verdict>) -> Option<String> {
    verdict.map(|verdict| verdict.to_string())
}

#[derive(Serialize)]
struct JudgeJson<'a> {
    tests: Vec<&'a str>,
    subtasks: Vec<GroupJson<'a>>,
    submissions: Vec<SubmissionJson<'a>>,
    groups: Vec<CohortJson>,
    skipped: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct GroupJson<'a> {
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
    verdicts: Option<Vec<Option<String>>>,
    seconds: Option<f64>,
    mebibytes: Option<f64>,
    limits: Option<LimitsJson>,
    first_failing_test: Option<&'a str>,
    failure: Option<FailureJson<'a>>,
    notes: Vec<String>,
    compiler_output: Option<String>,
}

#[derive(Serialize)]
struct CohortJson {
    mistake: String,
    submissions: Vec<usize>,
}
