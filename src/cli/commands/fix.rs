//! `tempter fix`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::stress::{status_of, test};
use crate::cli::flags::{self, BuildFlags, JobsFlag, LimitFlags, ReportFlags, StreamFlags};
use crate::cli::{Status, outputs, values};
use crate::generate::timing::Profile;
use crate::program::Program;
use crate::program::build::{SourceFile, files_of};
use crate::program::stress::StressOptions;
use crate::repair::{Fixed, fix};
use crate::report::html;
use crate::report::words::help;
use crate::solve::Verdict;
use crate::support::pool::Pool;
use crate::support::save::Claims;

/// How long the program as it is gets to fail, as in `stress`.
const STRESS_TIME: Duration = Duration::from_millis(2500);

#[derive(clap::Args)]
#[command(about = help::fix::ABOUT, long_about = help::fix::LONG_ABOUT)]
#[command(before_help = help::fix::EXAMPLE)]
pub struct FixArgs {
    #[arg(help = help::fix::SOURCE)]
    source: PathBuf,
    #[arg(short, long, value_name = "FILE", help = help::fix::OUTPUT)]
    output: Option<PathBuf>,
    #[arg(long, value_name = "S", help = help::fix::SECONDS)]
    #[arg(value_parser = values::duration, default_value = "30")]
    seconds: Duration,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::fix::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: FixArgs) -> Result<Status> {
    let mut claims = Claims::default();
    claims.inputs(files_of(&args.source));
    outputs::claim(&mut claims, &[&args.output, &args.html])?;

    let options = StressOptions {
        seed: args.seed.for_hunting(),
        search: STRESS_TIME,
        limits: args.limits.get(),
        profile: Profile::Classic,
    };
    let (name, program) =
        (args.source.display().to_string(), flags::build(&args.source, &args.build.options()?));
    let (mut stressed, program) = test(name, program, options, &args.jobs, &args.report)?;
    let mut mending = None;
    if let (Some(program), Some(failure)) = (&program, stressed.failure_mut()) {
        let search = |pool: Pool| fix(program, failure, options, args.seconds, pool);
        mending = Some(args.jobs.watched(None, search)?);
    }
    let fixed = Fixed { stressed, mending };

    // Each file is tried, whatever became of the others.
    let printed = args.report.print(&fixed);
    // A pasted source that passes needed no other repair than those that made it compile.
    let mended = (program.as_ref().and_then(Program::source))
        .filter(|source| source.is_mended() && fixed.stressed.verdict() == Some(Verdict::AC));
    let repaired = fixed.repair().map(|repair| &repair.bytes[..]).or(mended.map(SourceFile::bytes));
    let saved = repaired.map_or(Ok(()), |bytes| outputs::save(&args.output, || Ok(bytes)));
    let page = outputs::save(&args.html, || Ok(html::fix(&fixed)?));
    printed.and(saved).and(page)?;
    Ok(status_of(&fixed.stressed))
}
