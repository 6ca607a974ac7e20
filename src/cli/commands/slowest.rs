//! `tempter slowest`

use std::time::Duration;

use anyhow::Result;
use tempter_core::generate::climb::{CountedSolver, slowest};
use tempter_support::tr;

use crate::flags::{JobsFlag, ReportFlags, SeedFlag};
use crate::messages::Unit;
use crate::report::commands::slowest::costs;
use crate::{Status, console, help, signals, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Search for the mazes that cost a solver most, and write them as judge input",
    "寻找让某种解法最费力的迷宫，并输出为输入数据"
))]
#[command(before_help = tr!(
    "Example: tempter slowest --solver textbook --seconds 10 > slow.txt",
    "示例：tempter slowest --solver textbook --seconds 10 > slow.txt"
))]
pub struct SlowestArgs {
    #[arg(long, help = tr!("Whose nodes to count", "统计哪种解法的结点数"))]
    #[arg(value_parser = values::one_of(help::counted_solver), default_value = "pruned")]
    solver: CountedSolver,
    #[arg(long, value_name = "S", help = tr!("Search for this long", "搜索多长时间"))]
    #[arg(value_parser = values::duration, default_value = "5")]
    seconds: Duration,
    #[arg(long, short = 'n', value_name = "N")]
    #[arg(help = tr!("How many mazes to keep", "保留多少个迷宫"))]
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
    let found = args.jobs.with_progress(Some(Unit::Climbs), |pool| {
        slowest(args.solver, seed, args.seconds, args.cases.into(), pool)
    });
    args.report.print(&found)?;
    console::print_to_stderr(&costs(&found).render(args.report.detail()));
    Ok(if signals::is_interrupted() { Status::Trouble } else { Status::Fine })
}
