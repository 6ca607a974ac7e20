//! `tempter slowest`

use std::time::Duration;

use anyhow::Result;

use crate::cli::flags::{JobsFlag, ReportFlags, SeedFlag};
use crate::cli::{Status, console, signals, values};
use crate::generate::climb::{CountedSolver, slowest};
use crate::report::commands::slowest::costs;
use crate::report::words::{Unit, help};

#[derive(clap::Args)]
#[command(about = help::slowest::ABOUT, before_help = help::slowest::EXAMPLE)]
pub struct SlowestArgs {
    #[arg(long, help = help::slowest::SOLVER)]
    #[arg(value_parser = values::one_of(help::counted_solver), default_value = "pruned")]
    solver: CountedSolver,
    #[arg(long, value_name = "S", help = help::shared::SECONDS)]
    #[arg(value_parser = values::duration, default_value = "5")]
    seconds: Duration,
    #[arg(long, short = 'n', value_name = "N", help = help::slowest::CASES)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..), default_value_t = 10)]
    cases: u16,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: SlowestArgs) -> Result<Status> {
    let seed = args.seed.given_or_fresh();
    let found = args.jobs.watched(Some(Unit::Climbs), |pool| {
        slowest(args.solver, seed, args.seconds, args.cases.into(), pool)
    });
    args.report.print(&found)?;
    console::print_aside(&costs(&found).render(args.report.detail()));
    Ok(if signals::is_interrupted() { Status::Trouble } else { Status::Fine })
}
