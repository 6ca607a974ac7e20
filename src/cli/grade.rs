//! `tempter grade`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::{Status, args, outputs, programs};
use crate::data::audit::{Audit, audit};
use crate::data::inspect::{InspectedFile, Inspection, inspect};
use crate::data::load::load;
use crate::generate::timing::Profile;
use crate::maze::text::judge_input;
use crate::program::{BuildError, Judgement};
use crate::report::data::Summary;
use crate::report::html;
use crate::report::text::{BAD, GOOD, WARN, counted, harmless, indented};
use crate::report::words::{Shown, skipped_by_reason};
use crate::solve::verdict::Verdict;
use crate::support::save::Claims;

/// Say what existing judge data catches and misses
#[derive(clap::Args)]
#[command(before_help = "Example: tempter grade data/ wrong.cpp right.cpp")]
pub struct Args {
    /// A folder, a zip, an FPS file or one input, with answers as .out or .ans, or none
    data: PathBuf,
    /// Programs to judge on each file
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Which searches the data should find too slow
    #[arg(long, value_enum, default_value_t = Profile::Classic)]
    profile: Profile,
    #[command(flatten)]
    limits: args::JudgeLimits,
    #[command(flatten)]
    build: programs::Build,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    json: args::Json,
    /// Also write the report, with the mazes drawn, as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// A source, and its judgement on each file. An invalid file gets none.
struct Submission {
    source: String,
    judgements: Result<Vec<Option<Judgement>>, BuildError>,
}

impl Submission {
    fn has_failed(&self) -> bool {
        let is_failure = |judgement: &Judgement| judgement.verdict != Verdict::AC;
        self.judgements.as_ref().map_or(true, |all| all.iter().flatten().any(is_failure))
    }

    fn verdicts(&self, files: usize) -> Vec<Option<Verdict>> {
        match &self.judgements {
            Ok(all) => all.iter().map(|judgement| Some(judgement.as_ref()?.verdict)).collect(),
            Err(_) => vec![Some(Verdict::CE); files],
        }
    }
}

pub fn run(args: Args) -> Result<Status> {
    let data = load(&args.data)?;
    let mut claims = Claims::default();
    for path in data.origins.iter().chain(&args.sources).chain([&args.data]) {
        claims.input(path);
    }
    outputs::claim(&mut claims, &[&args.html])?;
    let inspection = inspect(data)?;
    let (files, limits) = (&inspection.files, args.limits.get());
    let mut submissions = Vec::new();
    for source in &args.sources {
        let judgements = match args.build.program(source) {
            Err(error) => Err(error),
            Ok(program) => {
                let judge = |file: &InspectedFile| {
                    let judged = || {
                        programs::submit(&program, &file.pair.input.bytes, &file.answers, limits)
                            .map(|(_, judgement)| judgement)
                    };
                    file.invalid.is_none().then(judged).transpose()
                };
                let judgements = args.jobs.watched("files", |crew| crew.map(files, judge));
                Ok(judgements.into_iter().collect::<Result<_>>()?)
            }
        };
        submissions.push(Submission { source: source.display().to_string(), judgements });
    }
    let cases: Vec<_> = files.iter().map(InspectedFile::usable_cases).collect();
    let audit = args.jobs.watched("cases", |crew| audit(&cases, args.profile, limits.time, crew));
    let audit = audit.with_context(|| {
        format!(
            "interrupted; found so far:\n{}",
            anstream::adapter::strip_str(&problems(&inspection))
        )
    })?;
    let mut summary = Summary::of_data(&args.data.display().to_string(), files, &audit);
    let is_flawed =
        inspection.faulty_files() + inspection.ambiguities() + audit.survivors().count() > 0;
    let is_clean = !is_flawed && inspection.unchecked_files() == 0;
    let findings = verdicts(files, &submissions)
        + &problems(&inspection)
        + &conclusion(&inspection, &audit, &submissions);
    let printed = args.json.print(
        || as_json(&inspection, &audit, &submissions, is_clean),
        || summary.text() + &findings,
    );
    summary
        .remarks
        .extend(anstream::adapter::strip_str(&findings).to_string().lines().map(String::from));
    printed.and(outputs::save(args.html.as_deref(), || Ok(html::data(&summary)?)))?;
    Ok(if submissions.iter().any(|submission| submission.judgements.is_err()) {
        Status::Trouble
    } else if is_flawed {
        Status::Finding
    } else {
        Status::Fine
    })
}

fn problems(inspection: &Inspection) -> String {
    let mut lines = String::new();
    for file @ InspectedFile { invalid, untidy, wrong_answers, .. } in &inspection.files {
        let name = Shown(file.name());
        lines.extend(invalid.iter().map(|error| format!("{BAD}invalid{BAD:#} {name}: {error}\n")));
        lines.extend(wrong_answers.iter().map(|wrong| format!("{BAD}wrong{BAD:#} {wrong}\n")));
        lines.extend(untidy.iter().map(|first| format!("{WARN}untidy{WARN:#} {name}: {first}\n")));
    }
    lines.extend(inspection.remarks.iter().map(|remark| format!("{WARN}note{WARN:#} {remark}\n")));
    for skipped in skipped_by_reason(&inspection.skipped) {
        lines += &format!("{WARN}skipped{WARN:#} {}\n", harmless(&skipped));
    }
    lines
}

fn verdicts(files: &[InspectedFile], submissions: &[Submission]) -> String {
    let mut lines = String::new();
    for submission in submissions {
        let cell =
            |verdict: Option<Verdict>| verdict.map_or("-".into(), |verdict| verdict.to_string());
        let cells: Vec<_> = submission.verdicts(files.len()).into_iter().map(cell).collect();
        lines += &format!("{}: {}\n", Shown(&submission.source), cells.join(" "));
        match &submission.judgements {
            Err(error) => lines += &indented(&harmless(&error.to_string())),
            Ok(judgements) => {
                let mut judged = files
                    .iter()
                    .zip(judgements)
                    .filter_map(|(file, judgement)| Some((file, judgement.as_ref()?)));
                if let Some((file, first)) = judged.find(|(_, j)| j.verdict != Verdict::AC) {
                    lines += &format!("  {}: {}\n", Shown(file.name()), first.detail);
                }
            }
        }
    }
    lines
}

fn conclusion(inspection: &Inspection, audit: &Audit, submissions: &[Submission]) -> String {
    let checked = counted(inspection.answers_checked() as u64, "answer");
    let (faulty, alive) =
        (inspection.faulty_files() + inspection.ambiguities(), audit.survivors().count());
    let failed = submissions.iter().filter(|submission| submission.has_failed()).count();
    let programs = match submissions.len() {
        0 => String::new(),
        all => format!(" {failed} of {} failed.", counted(all as u64, "program")),
    };
    let sound = "nothing is invalid or wrong, and no fault survives";
    if faulty + alive > 0 {
        let (faulty, alive) = (counted(faulty as u64, "file"), counted(alive as u64, "fault"));
        format!(
            "{BAD}Not clean{BAD:#}: {checked} checked; {faulty} invalid, wrong or ambiguous, {alive} alive.{programs}\n"
        )
    } else if inspection.unchecked_files() > 0 {
        let unchecked = counted(inspection.unchecked_files() as u64, "file");
        format!(
            "{WARN}Incomplete{WARN:#}: {checked} checked, and {unchecked} unpaired or unread; otherwise {sound}.{programs}\n"
        )
    } else if failed > 0 {
        format!("{WARN}Sound data{WARN:#}: {checked} checked; {sound}.{programs}\n")
    } else {
        format!("{GOOD}Clean{GOOD:#}: {checked} checked; {sound}.{programs}\n")
    }
}

fn as_json(
    inspection: &Inspection,
    audit: &Audit,
    submissions: &[Submission],
    is_clean: bool,
) -> Value {
    let files = &inspection.files;
    let file = |(index, file): (usize, &InspectedFile)| {
        let killed = audit.matrix.iter().filter(|row| row.files[index].failed > 0);
        json!({
            "name": file.name(),
            "answer_file": file.pair.answer.as_ref().map(|answer| &answer.name),
            "cases": file.cases.len(),
            "yes": file.answers.iter().filter(|&&yes| yes).count(),
            "has_answers": file.pair.answer.is_some(),
            "invalid": file.invalid.as_ref().map(ToString::to_string),
            "untidy": file.untidy.as_ref().map(ToString::to_string),
            "wrong_answers": file.wrong_answers.as_ref().map(ToString::to_string),
            "kills": killed.map(|row| row.fault.name).collect::<Vec<_>>(),
        })
    };
    let survivors = audit.survivors().map(|row| {
        let (cases, copies) = row.fault.witness();
        json!({ "name": row.fault.name, "skipped": row.skipped(), "input": judge_input(&cases.repeat(copies as usize)) })
    });
    let programs = submissions.iter().map(|submission| {
        let error = submission.judgements.as_ref().err().map(ToString::to_string);
        json!({ "source": submission.source, "verdicts": submission.verdicts(files.len()), "build_error": error })
    });
    let coverage = &audit.coverage;
    json!({
        "clean": is_clean,
        "cases": coverage.cases(),
        "coverage": {
            "yes": coverage.answers[1],
            "searched": coverage.searched,
            "shapes": coverage.by_shape.len(),
            "times": coverage.by_time.len(),
            "yes_times": coverage.yes_times(),
        },
        "files": files.iter().enumerate().map(file).collect::<Vec<_>>(),
        "survivors": survivors.collect::<Vec<_>>(),
        "programs": programs.collect::<Vec<_>>(),
        "warnings": inspection.remarks.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "answers_checked": inspection.answers_checked(),
        "skipped": inspection.skipped.iter().map(|file| json!({ "name": file.name, "reason": file.reason.to_string() })).collect::<Vec<_>>(),
    })
}
