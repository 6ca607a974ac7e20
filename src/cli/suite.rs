//! `tempter suite`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::json;

use super::package::Destination;
use super::{Status, args, outputs, programs};
use crate::data::audit::audit;
use crate::data::export::{self, Artifact, Format, bundle};
use crate::data::manifest::{self, Manifest};
use crate::data::suite::{self, File, Options, Suite};
use crate::generate::timing::Profile;
use crate::maze::text::judge_input;
use crate::program::Program;
use crate::program::stress::{self, stress};
use crate::report::data::Summary;
use crate::report::html;
use crate::report::text::{BAD, GOOD, counted};
use crate::report::words::Shown;
use crate::solve::verdict::Verdict;
use crate::support::save::Claims;

/// How long `--kill` looks for a failing input.
const KILL_SEARCH: Duration = Duration::from_secs(10);

/// Build judge data that passes right solutions and fails wrong ones
#[derive(clap::Args)]
#[command(
    before_help = "Example: tempter suite --format hydro -o data.zip\n         tempter suite -o data --kill wrong.cpp --accept mine.cpp"
)]
pub struct Args {
    /// Pack for this judge [default: a folder of NAME.in and NAME.out]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
    /// Which searches must pass, and which be too slow
    #[arg(long, value_enum, default_value_t = Profile::Classic)]
    profile: Profile,
    /// How many files; --kill may add more
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=100))]
    files: u8,
    /// Add cases until this program fails; may be repeated
    #[arg(long, value_name = "SOURCE")]
    kill: Vec<PathBuf>,
    /// Confirm that this program passes in half the time limit; may be repeated
    #[arg(long, value_name = "SOURCE")]
    accept: Vec<PathBuf>,
    #[command(flatten)]
    build: programs::Build,
    #[command(flatten)]
    seed: args::Seed,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    json: args::Json,
    /// Also write the manifest here; a plain folder always has one
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Also write the summary, with every maze drawn, as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// What became of one `--kill` or `--accept`.
#[derive(serde::Serialize)]
struct Demand {
    source: String,
    flag: &'static str,
    met: bool,
    detail: String,
}

pub fn run(args: Args) -> Result<Status> {
    let mut claims = Claims::default();
    for source in args.kill.iter().chain(&args.accept) {
        claims.input(source);
    }
    args.destination.check(args.format, args.files.into(), &mut claims)?;
    outputs::claim(&mut claims, &[&args.manifest, &args.html])?;
    let (to_kill, to_accept) = (args.build.all(&args.kill)?, args.build.all(&args.accept)?);
    let time_limit = args.destination.limits.get().time;
    let options = Options {
        seed: args.seed.get(),
        profile: args.profile,
        files: args.files.into(),
        time_limit,
    };
    let stopped = "interrupted, so nothing was written";
    let mut suite =
        args.jobs.watched("cases chosen", |crew| suite::build(options, crew)).context(stopped)?;

    let mut demands = Vec::new();
    for (source, program) in to_kill {
        let (met, detail) = kill(&args, options, &mut suite, &source, &program)?;
        demands.push(Demand { source, flag: "kill", met, detail });
    }
    for (source, program) in to_accept {
        let (met, detail) = accept(&args, &suite, &program)?;
        demands.push(Demand { source, flag: "accept", met, detail });
    }

    let files: Vec<_> = suite.files.iter().map(|file| &file.cases[..]).collect();
    let audit = args
        .jobs
        .watched("cases checked", |crew| audit(&files, args.profile, time_limit, crew))
        .context(stopped)?;
    let mut package = args.destination.package(bundle::tests(&suite.files)?);
    let mut tree = export::plain(&package.tests, args.destination.pad);
    let names: Vec<_> =
        tree.iter().filter_map(|(name, _)| Some(name.strip_suffix(".in")?.to_owned())).collect();
    let manifest = Manifest::new(&suite, options, flags(&args), &names, &package.tests, &audit);
    let manifest_text = serde_json::to_string_pretty(&manifest)? + "\n";
    let artifact = match args.format {
        Some(format) => {
            package.solutions = bundle::solutions(&suite.files, format, time_limit);
            args.destination.pack(&package, format)?
        }
        None => {
            tree.push((manifest::FILE_NAME.into(), manifest_text.clone().into()));
            Artifact::Folder(tree)
        }
    };
    args.destination.write(&artifact, args.format, &claims)?;

    let summary = Summary::of_suite(&manifest, &suite, &audit);
    outputs::save(args.manifest.as_deref(), || Ok(manifest_text))?;
    outputs::save(args.html.as_deref(), || Ok(html::data(&summary)?))?;
    args.json.print(
        || json!({ "seed": options.seed, "cases": manifest.cases, "manifest": manifest, "programs": demands }),
        || {
            let lines: String = demands.iter().map(demand_line).collect();
            let (files, path) = (counted(files.len() as u64, "file"), Shown(&args.destination.output));
            format!("{}{lines}Wrote {path}: {files}, seed {}.\n", summary.text(), options.seed)
        },
    )?;
    Ok(if demands.iter().all(|demand| demand.met) { Status::Fine } else { Status::Finding })
}

fn demand_line(Demand { source, flag, met, detail }: &Demand) -> String {
    let style = if *met { GOOD } else { BAD };
    format!("{style}--{flag} {}{style:#}: {detail}\n", Shown(source))
}

/// Sources are named without their folders, which mean nothing on another machine.
fn flags(args: &Args) -> Vec<String> {
    let profile = args
        .profile
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default();
    let limit = args.destination.limits.get().time.as_millis();
    let mut flags = vec![
        format!("--profile={profile}"),
        format!("--files={}", args.files),
        format!("--time-limit={limit}ms"),
    ];
    flags.extend(args.destination.pad.then(|| "--pad".into()));
    flags.extend(
        args.kill
            .iter()
            .map(|source| format!("--kill={}", source.file_name().unwrap_or_default().display())),
    );
    flags
}

/// The CPU time of a program that passes.
#[derive(Default)]
struct Times {
    slowest: Duration,
    /// HUSTOJ holds the sum over all files to the limit.
    total: Duration,
}

/// The first file that a program fails, or its times.
fn submit(args: &Args, files: &[File], program: &Program) -> Result<Result<Times, String>> {
    let mut times = Times::default();
    for (number, file) in (1..).zip(files) {
        let input = judge_input(&file.cases);
        let answers: Vec<_> = file.cases.iter().map(crate::solve::answer).collect();
        let (run, judgement) =
            programs::submit(program, input.as_bytes(), &answers, args.destination.limits.get())?;
        if judgement.verdict != Verdict::AC {
            return Ok(Err(format!(
                "{} on file {number}. {}",
                judgement.verdict, judgement.detail
            )));
        }
        times.slowest = times.slowest.max(run.cpu);
        times.total += run.cpu;
    }
    Ok(Ok(times))
}

fn kill(
    args: &Args,
    options: Options,
    suite: &mut Suite,
    source: &str,
    program: &Program,
) -> Result<(bool, String)> {
    if let Err(failure) = submit(args, &suite.files, program)? {
        return Ok((true, format!("fails already: {failure}")));
    }
    let search = stress::Options {
        seed: options.seed,
        search: KILL_SEARCH,
        limits: args.destination.limits.get(),
        profile: options.profile,
    };
    let report = args.jobs.watched("mazes", |crew| stress(program, search, crew))?;
    let Some(failure) = report.failure else {
        return Ok((
            false,
            format!(
                "could not make it fail: it answered {} rightly",
                counted(report.coverage.cases, "more maze")
            ),
        ));
    };
    let name = std::path::Path::new(source).file_name().unwrap_or_default();
    let name = Shown(name);
    if !suite
        .add_file(File { purpose: format!("makes {name} fail"), cases: failure.cases }, options)
    {
        return Ok((false, "could not make it fail on an input that the classic search can afford; try --profile hard".into()));
    }
    Ok(match submit(args, &suite.files, program)? {
        Err(failure) => (true, format!("added a file: {failure}")),
        Ok(_) => (false, "could not make it fail reliably: it passed the file added for it".into()),
    })
}

fn accept(args: &Args, suite: &Suite, program: &Program) -> Result<(bool, String)> {
    let limit = program.limits(args.destination.limits.get()).time;
    Ok(match submit(args, &suite.files, program)? {
        Err(failure) => (false, failure),
        Ok(Times { slowest, total }) => {
            let has_margin = slowest <= limit / 2;
            let how = if has_margin {
                "every file in under half the time limit"
            } else {
                "with no margin"
            };
            let sum = if total > limit { ", which is too slow for HUSTOJ" } else { "" };
            let times = format!(
                "the slowest takes {slowest:.2?} of {limit:?}, and all together {total:.2?}"
            );
            (has_margin, format!("passes {how}: {times}{sum}"))
        }
    })
}
