//! `tempter fuzz`

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::check::campaign::{Budget, Campaign, Checks, ReplayedFile, fuzz};
use crate::check::oracles::Oracles;
use crate::check::sweep::MAX_SWEPT_CELLS;
use crate::cli::flags::{FailingInputFlag, JobsFlag, ReportFlags, ShardFlag, StreamFlags};
use crate::cli::{Status, console, input, outputs, values};
use crate::report::words::{CommandError, Notice, Unit, help};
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
    #[arg(long, value_name = "FILE", group = "budget", help = help::fuzz::REPLAY)]
    #[arg(num_args = 1.., conflicts_with_all = ["shard", "seed", "stream"])]
    replay: Vec<PathBuf>,
    #[arg(long, help = help::fuzz::REFERENCE_ONLY)]
    reference_only: bool,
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
    let mut claims = Claims::default();
    claims.inputs(&args.replay);
    outputs::claim(&mut claims, &[&args.failing.output])?;
    if args.part.shard.count > 1 && !args.seed.has_seed() && args.exhaustive.is_none() {
        console::warn(Notice::ShardsWithoutSeed);
    }
    if args.fault.is_some_and(Fault::is_slow) {
        console::warn(Notice::FuzzingSlowFault);
    }
    let budget = if let Some(cells) = args.exhaustive {
        Budget::EveryMazeUpTo(cells)
    } else if let Some(cases) = args.cases {
        Budget::Cases(cases)
    } else if args.replay.is_empty() {
        Budget::Time(args.seconds)
    } else {
        Budget::Replay(args.replay.iter().map(|path| replayed(path)).collect::<Result<_>>()?)
    };
    let oracles = if args.reference_only { Oracles::ReferenceOnly } else { Oracles::All };
    let campaign = Campaign {
        checks: Checks { fault: args.fault, oracles },
        seed: args.seed.for_hunting(),
        budget,
        shard: args.part.shard,
    };

    let (began, unit) = (Instant::now(), Unit::Mazes);
    let fuzzed = args.jobs.watched(Some(unit), |pool| fuzz(campaign, pool))?;
    let (count, time, is_interrupted) =
        (fuzzed.tally.cases, began.elapsed(), fuzzed.is_interrupted);

    let printed = args.report.print(&fuzzed);
    console::note(Notice::Speed { count, unit, time, is_interrupted });
    let to_save = match (&fuzzed.failure, &fuzzed.campaign.budget) {
        (Some(failure), _) => Some(failure.mazes()),
        (None, Budget::Replay(files)) => {
            Some(files.iter().flat_map(|it| it.cases.clone()).collect())
        }
        (None, _) => None,
    };
    printed.and(args.failing.save(to_save))?;
    Ok(match fuzzed.failure {
        Some(_) => Status::Finding,
        None if is_interrupted => Status::Trouble,
        None => Status::Fine,
    })
}

fn replayed(path: &Path) -> Result<ReplayedFile> {
    const MOST_MEBIBYTES: u64 = 16;
    let mut bytes = Vec::new();
    let read = input::open(path)?.take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut bytes);
    read.map_err(|error| CommandError::CannotOpen(path.into(), error))?;
    let is_too_large = bytes.len() as u64 > MOST_MEBIBYTES << 20;
    ensure!(!is_too_large, CommandError::TooLargeToReplay(path.into(), MOST_MEBIBYTES));
    Ok(ReplayedFile::read(path, &bytes)
        .map_err(|error| CommandError::BadInput(path.into(), error))?)
}
