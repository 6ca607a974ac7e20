//! `tempter stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{Status, args, console, outputs, programs};
use crate::generate::timing::Profile;
use crate::program::stress::{Options, stress};
use crate::program::{BuildError, Program};
use crate::report::stress::Summary;
use crate::report::{html, junit};
use crate::support::save::Claims;

/// Find the smallest input on which someone's program fails
///
/// The program runs with all your rights: this is no sandbox.
#[derive(clap::Args)]
#[command(
    before_help = "Example: tempter stress my.cpp\n         tempter stress --seconds 10 -- ./a.out"
)]
pub struct Args {
    /// A C, C++, Java, Python or Rust source
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Search for this long
    #[arg(long, value_name = "S", default_value = "2.5", value_parser = args::duration)]
    seconds: Duration,
    #[command(flatten)]
    limits: args::JudgeLimits,
    /// Which searches count as too slow
    #[arg(long, value_enum, default_value_t = Profile::Classic)]
    profile: Profile,
    #[command(flatten)]
    build: programs::Build,
    #[command(flatten)]
    seed: args::Seed,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    output: args::FailingInput,
    #[command(flatten)]
    json: args::Json,
    /// Also write a JUnit report, for CI
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write the report as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    ensure!(
        args.source.is_some() || !args.build.is_given(),
        "--flags and --sanitize are for a source, not a command"
    );
    let named: Vec<_> = args.command.iter().map(PathBuf::from).chain(args.source.clone()).collect();
    let mut claims = Claims::default();
    for path in named.iter().chain(&named.first().and_then(|name| which::which(name).ok())) {
        claims.input(path);
    }
    outputs::claim(&mut claims, &[&args.output.output, &args.junit, &args.html])?;
    super::signals::defer();
    let words: Vec<_> = args.command.iter().map(|word| word.to_string_lossy()).collect();
    let (name, program) = match &args.source {
        Some(source) => (source.display().to_string(), args.build.program(source)),
        None => (words.join(" "), Program::command(&args.command)),
    };
    let options = Options {
        seed: args.seed.get(),
        search: args.seconds,
        limits: args.limits.get(),
        profile: args.profile,
    };
    let began = Instant::now();
    let (notes, outcome) = match program {
        Ok(program) => {
            let report = args.jobs.watched("mazes", |crew| stress(&program, options, crew))?;
            (program.notes().to_vec(), Ok(report))
        }
        Err(error @ BuildError::Compile { .. }) => (Vec::new(), Err(error.to_string())),
        Err(error) => return Err(error.into()),
    };
    let summary =
        Summary { name, options, notes, outcome, interrupted: super::signals::is_interrupted() };
    let status = match &summary.outcome {
        Err(words) => {
            console::error(words);
            Status::Trouble
        }
        Ok(report) => {
            for form in &report.fragile_on {
                console::warn(format_args!(
                    "the program fails on input with {form}, which some judges' data has"
                ));
            }
            Status::of_search(report.failure.is_some())
        }
    };
    let printed = args.json.print(|| summary.json(), || summary.text());
    if summary.outcome.is_ok() {
        console::note(format_args!(
            "took {:.3} s from the first run",
            began.elapsed().as_secs_f64()
        ));
    }
    // Each is tried, whatever became of the others.
    let saved = args.output.save(summary.failure().map(|failure| &failure.cases[..]));
    let junit = outputs::save(args.junit.as_deref(), || Ok(junit::stress(&summary)?));
    let html = outputs::save(args.html.as_deref(), || Ok(html::stress(&summary)?));
    printed.and(saved).and(junit).and(html)?;
    Ok(status)
}
