//! `tempter stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::cli::flags::{
    self, BuildFlags, FailingInputFlag, JobsFlag, LimitFlags, ReportFlags, StreamFlags,
};
use crate::cli::{Status, console, outputs, signals, values};
use crate::generate::timing::Profile;
use crate::program::build::{files_named_by, files_of};
use crate::program::stress::{Failure, StressOptions, Stressed, Thoroughness, stress};
use crate::program::{BuildError, Program, RunError};
use crate::repair::explain;
use crate::report::commands::stress::compile_error;
use crate::report::words::{CommandError, Notice, Unit, help};
use crate::report::{html, junit};
use crate::solve::Verdict;
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::stress::ABOUT, long_about = help::stress::LONG_ABOUT)]
#[command(before_help = help::stress::EXAMPLE)]
pub struct StressArgs {
    #[arg(help = help::stress::SOURCE)]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, help = help::stress::COMMAND)]
    command: Vec<OsString>,
    #[arg(long, value_name = "S", help = help::stress::SECONDS)]
    #[arg(value_parser = values::duration, default_value = "2.5")]
    seconds: Duration,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, help = help::stress::PROFILE)]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    profile: Profile,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    failing: FailingInputFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::stress::JUNIT)]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::stress::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: StressArgs) -> Result<Status> {
    ensure!(args.source.is_some() || !args.build.is_given(), CommandError::BuildFlagsForCommand);
    let mut claims = Claims::default();
    claims.inputs(args.source.iter().flat_map(|source| files_of(source)));
    claims.inputs(files_named_by(&args.command));
    outputs::claim(&mut claims, &[&args.failing.output, &args.junit, &args.html])?;

    signals::defer();
    let program = match &args.source {
        Some(source) => flags::build(source, &args.build.options()?),
        None => Program::command(&args.command),
    };
    let name = match &args.source {
        Some(source) => source.display().to_string(),
        None => args.command.join(" ".as_ref()).display().to_string(),
    };
    let options = StressOptions {
        seed: args.seed.for_hunting(),
        search: args.seconds,
        limits: args.limits.get(),
        profile: args.profile,
    };
    let began = Instant::now();
    let (mut stressed, program) = test(name, program, options, &args.jobs, &args.report)?;
    let time = began.elapsed();
    if let (Some(program), Some(failure)) = (program, stressed.failure_mut()) {
        match explain(&program, failure, options.limits, Thoroughness::Full) {
            Err(BuildError::Run(RunError::Interrupted)) => {}
            explained => explained?,
        }
    }

    let printed = args.report.print(&stressed);
    if stressed.findings.is_ok() {
        console::note(Notice::StressTime(time));
    }
    // Each file is tried, whatever became of the others.
    let saved = args.failing.save(stressed.failure().map(Failure::mazes));
    let junit = outputs::save(&args.junit, || Ok(junit::stress(&stressed)?));
    let html = outputs::save(&args.html, || Ok(html::stress(&stressed)?));
    printed.and(saved).and(junit).and(html)?;
    Ok(status_of(&stressed))
}

pub(super) fn status_of(stressed: &Stressed) -> Status {
    match stressed.verdict() {
        Some(Verdict::AC) => Status::Fine,
        Some(Verdict::CE) | None => Status::Trouble,
        Some(_) => Status::Finding,
    }
}

/// A source that does not compile has a result too, and its errors are printed; any other failure to
/// build is an error.
pub(super) fn test(
    name: String,
    program: Result<Program, BuildError>,
    options: StressOptions,
    jobs: &JobsFlag,
    report: &ReportFlags,
) -> Result<(Stressed, Option<Program>)> {
    match program {
        Ok(program) => {
            let findings =
                jobs.watched(Some(Unit::Mazes), |pool| stress(&program, options, pool))?;
            let notes = program.notes().to_vec();
            Ok((Stressed { name, options, notes, findings: Ok(findings) }, Some(program)))
        }
        Err(BuildError::Compile(error)) => {
            console::print_aside(&compile_error(&error).render(report.detail()));
            Ok((Stressed { name, options, notes: Vec::new(), findings: Err(error) }, None))
        }
        Err(error) => Err(error.into()),
    }
}
