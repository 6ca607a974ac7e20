//! `tempter grade`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::{Status, args, programs};
use crate::format::judge_input;
use crate::report::data::Summary;
use crate::report::html;
use crate::report::text::{BAD, GOOD, WARN, counted};
use crate::run::Judgement;
use crate::suite::audit::{Audit, audit};
use crate::suite::grade::{Inspected, inspect};
use crate::timing::Profile;
use crate::verdict::Verdict;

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

/// A source's name, and its judgement on each file. An invalid file gets none.
type Submission = (String, Vec<Option<Judgement>>);

pub fn run(args: Args) -> Result<Status> {
    args::check_paths(&[&args.html], args.sources.iter().chain([&args.data]))?;
    let (files, warnings) = inspect(crate::data::load(&args.data)?)?;
    let limits = args.limits.get();
    let mut submissions = Vec::new();
    for (name, program) in args.build.all(&args.sources)? {
        let judge = |file: &Inspected| {
            let judged = || {
                programs::submit(&program, &file.pair.input, &file.answers, limits)
                    .map(|(_, judgement)| judgement)
            };
            file.invalid.is_none().then(judged).transpose()
        };
        let judgements = args.jobs.watched("files", |crew| crew.map(&files, judge));
        submissions.push((name, judgements.into_iter().collect::<Result<_>>()?));
    }
    // No judge could use an invalid file, so it kills nothing.
    let cases: Vec<_> = files
        .iter()
        .map(|file| if file.invalid.is_some() { &[][..] } else { &file.cases })
        .collect();
    let audit = args.jobs.watched("cases", |crew| audit(&cases, args.profile, limits.time, crew));
    let audit = audit
        .with_context(|| format!("interrupted; found so far:\n{}", problems(&files, &warnings)))?;
    let summary = Summary::of_data(&args.data.display().to_string(), &files, &audit);
    let is_clean = !files.iter().any(Inspected::is_faulty) && audit.survivors().next().is_none();
    args.json.print(
        || as_json(&files, &warnings, &audit, &submissions, is_clean),
        || {
            summary.text()
                + &verdicts(&files, &submissions)
                + &problems(&files, &warnings)
                + &conclusion(&files, &warnings, &audit)
        },
    )?;
    args::save_text(&args.html, || Ok(html::data(&summary)?))?;
    Ok(if is_clean { Status::Fine } else { Status::Finding })
}

fn problems(files: &[Inspected], warnings: &[String]) -> String {
    let mut lines = String::new();
    for Inspected { pair, invalid, untidy, wrong_answers, .. } in files {
        lines.extend(
            invalid.iter().map(|error| format!("{BAD}invalid{BAD:#} {}: {error}\n", pair.name)),
        );
        lines.extend(wrong_answers.iter().map(|wrong| format!("{BAD}wrong{BAD:#} {wrong}\n")));
        lines.extend(
            untidy.iter().map(|first| format!("{WARN}untidy{WARN:#} {}: {first}\n", pair.name)),
        );
    }
    lines.extend(warnings.iter().map(|warning| format!("{WARN}note{WARN:#} {warning}\n")));
    lines
}

fn verdicts(files: &[Inspected], submissions: &[Submission]) -> String {
    let mut lines = String::new();
    for (source, judgements) in submissions {
        let cell = |judgement: &Option<Judgement>| {
            judgement.as_ref().map_or("-".into(), |j| j.verdict.to_string())
        };
        lines +=
            &format!("{source}: {}\n", judgements.iter().map(cell).collect::<Vec<_>>().join(" "));
        let mut judged = files
            .iter()
            .zip(judgements)
            .filter_map(|(file, judgement)| Some((file, judgement.as_ref()?)));
        let first = judged.find(|(_, judgement)| judgement.verdict != Verdict::AC);
        lines.extend(
            first.map(|(file, judgement)| format!("  {}: {}\n", file.pair.name, judgement.detail)),
        );
    }
    lines
}

fn conclusion(files: &[Inspected], warnings: &[String], audit: &Audit) -> String {
    let but = if problems(files, warnings).is_empty() {
        ""
    } else {
        " but for the lines above, which a judge may mind"
    };
    match (
        files.iter().filter(|file| file.is_faulty()).count() as u64,
        audit.survivors().count() as u64,
    ) {
        (0, 0) => format!(
            "{GOOD}Clean{GOOD:#}{but}: nothing is invalid or wrong, and no fault survives.\n"
        ),
        (faulty, alive) => format!(
            "{BAD}Not clean{BAD:#}: {} invalid or wrong, {} alive.\n",
            counted(faulty, "file"),
            counted(alive, "fault")
        ),
    }
}

fn as_json(
    files: &[Inspected],
    warnings: &[String],
    audit: &Audit,
    submissions: &[Submission],
    is_clean: bool,
) -> Value {
    let file = |(index, file): (usize, &Inspected)| {
        let killed = audit.matrix.iter().filter(|row| row.files[index].failed > 0);
        json!({
            "name": file.pair.name,
            "cases": file.cases.len(),
            "yes": file.answers.iter().filter(|&&yes| yes).count(),
            "has_answers": file.pair.answer.is_some(),
            "invalid": file.invalid.as_ref().map(ToString::to_string),
            "untidy": file.untidy.as_ref().map(ToString::to_string),
            "wrong_answers": file.wrong_answers,
            "kills": killed.map(|row| row.fault.name).collect::<Vec<_>>(),
        })
    };
    let survivors = audit.survivors().map(|row| {
        let (cases, copies) = row.fault.witness();
        json!({ "name": row.fault.name, "skipped": row.skipped(), "input": judge_input(&cases.repeat(copies as usize)) })
    });
    let programs = submissions.iter().map(|(source, judgements)| {
        json!({ "source": source, "verdicts": judgements.iter().map(|j| j.as_ref().map(|j| j.verdict)).collect::<Vec<_>>() })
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
        "warnings": warnings,
    })
}
