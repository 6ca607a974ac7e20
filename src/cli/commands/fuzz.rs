//! `tempter fuzz`

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempter_core::check::campaign::{Budget, Campaign, ReplayedFile, fuzz};
use tempter_core::check::oracles::Oracles;
use tempter_core::check::sweep::MAX_SWEPT_CELLS;
use tempter_core::check::task::Checks;
use tempter_core::solve::faults::Fault;
use tempter_packages::save::Claims;
use tempter_support::tr;

use crate::flags::{FailingInputFlag, JobsFlag, ReportFlags, ShardFlag, StreamFlags};
use crate::messages::{CommandError, Notice, Unit};
use crate::{Status, console, input, outputs, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Compare the pruned solver with the unpruned reference, and round-trip the parser",
    "让剪枝解法与暴力解法对拍，并检验数据写出后能否原样读回"
))]
#[command(before_help = tr!(
    "Example: tempter fuzz --seconds 10\n         tempter fuzz --fault no-unmark",
    "示例：tempter fuzz --seconds 10\n      tempter fuzz --fault no-unmark"
))]
pub struct FuzzArgs {
    #[arg(long, short = 'n', value_name = "N", group = "budget")]
    #[arg(help = tr!("Compare this many mazes", "对拍多少个迷宫"))]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    #[arg(long, value_name = "S", group = "budget")]
    #[arg(help = tr!("Run for this long", "运行多长时间"))]
    #[arg(value_parser = values::duration, default_value = "3")]
    seconds: Duration,
    #[arg(long, value_name = "CELLS", group = "budget")]
    #[arg(help = tr!(
        "Compare every valid input of at most this many cells (4 to 25)",
        "穷举不超过这么多格的所有合法输入（4 到 25）"
    ))]
    #[arg(value_parser = values::cells_up_to(MAX_SWEPT_CELLS))]
    exhaustive: Option<usize>,
    #[arg(long, value_name = "FILE", group = "budget")]
    #[arg(help = tr!(
        "Compare the mazes of these files: artifacts or corpus files of the `differential` target, \
         or judge input. If none fails, -o saves them all as text",
        "对拍这些文件里的迷宫：可以是 `differential` 的崩溃文件、语料文件，或输入数据。\
         如果都没有出错，-o 会把它们全部存为文本"
    ))]
    #[arg(num_args = 1.., conflicts_with_all = ["shard", "seed", "stream"])]
    replay: Vec<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!(
        "Have the unpruned reference decide every maze, however long that takes",
        "每个迷宫都由不剪枝的暴力搜索判定，不论要花多久"
    ))]
    reference_only: bool,
    #[arg(long, value_name = "NAME")]
    #[arg(help = tr!(
        "Put a known mistake in the pruned solver's place; `tempter faults` lists them",
        "用一种已知错误代替剪枝解法；`tempter faults` 会列出它们"
    ))]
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
        seed: args.seed.for_testing(),
        budget,
        shard: args.part.shard,
    };

    let (began, unit) = (Instant::now(), Unit::Mazes);
    let fuzzed = args.jobs.with_progress(Some(unit), |pool| fuzz(campaign, pool))?;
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
    printed.and(args.failing.save_mazes(to_save))?;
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
