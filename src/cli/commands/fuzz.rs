//! `tempter fuzz`

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::check::campaign::{Budget, Campaign, fuzz};
use crate::check::differential::Subject;
use crate::check::sweep::MAX_SWEPT_CELLS;
use crate::cli::flags::{FailingInputFlag, JobsFlag, ReportFlags, ShardFlag, StreamFlags};
use crate::cli::{Status, console, outputs, values};
use crate::report::words::{Notice, Unit, help};
use crate::solve::faults::Fault;
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::fuzz::ABOUT, before_help = help::fuzz::EXAMPLE)]
pub struct FuzzArgs {
    #[arg(long, short = 'n', value_name = "N", group = "budget", help = help::fuzz::CASES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    #[arg(long, value_name = "S", group = "budget", help = help::fuzz::SECONDS)]
    #[arg(value_parser = values::duration, default_value = "3")]
    seconds: Duration,
    #[arg(long, value_name = "CELLS", group = "budget", help = help::fuzz::EXHAUSTIVE)]
    #[arg(value_parser = values::cells_up_to(MAX_SWEPT_CELLS))]
    exhaustive: Option<usize>,
    #[arg(long, value_name = "NAME", help = help::fuzz::FAULT)]
    #[arg(value_parser = values::fault(), hide_possible_values = true)]
    fault: Option<Fault>,
    #[command(flatten)]
    part: ShardFlag,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    failing: FailingInputFlag,
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: FuzzArgs) -> Result<Status> {
    outputs::claim(&mut Claims::default(), &[&args.failing.output])?;
    if args.part.shard.count > 1 && !args.seed.has_seed() && args.exhaustive.is_none() {
        console::warn(Notice::ShardsWithoutSeed);
    }
    if args.fault.is_some_and(Fault::is_slow) {
        console::warn(Notice::FuzzingSlowFault);
    }
    let campaign = Campaign {
        subject: args.fault.map_or(Subject::Pruned, Subject::Fault),
        seed: args.seed.for_hunting(),
        budget: match (args.exhaustive, args.cases) {
            (Some(cells), _) => Budget::EveryMazeUpTo(cells),
            (None, Some(cases)) => Budget::Cases(cases),
            (None, None) => Budget::Time(args.seconds),
        },
        shard: args.part.shard,
    };

    let (began, unit) = (Instant::now(), Unit::Mazes);
    let fuzzed = args.jobs.watched(Some(unit), |pool| fuzz(campaign, pool))?;
    let (count, time, is_interrupted) =
        (fuzzed.tally.cases, began.elapsed(), fuzzed.is_interrupted);

    let printed = args.report.print(&fuzzed);
    console::note(Notice::Speed { count, unit, time, is_interrupted });
    let failing = fuzzed.failure.as_ref().map(|it| it.cases.iter().map(|case| case.maze).collect());
    printed.and(args.failing.save(failing))?;
    Ok(match fuzzed.failure {
        Some(_) => Status::Finding,
        None if is_interrupted => Status::Trouble,
        None => Status::Fine,
    })
}
