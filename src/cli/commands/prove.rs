//! `tempter prove`

use std::time::Instant;

use anyhow::Result;
use tempter_core::check::prove::{self, ProofConclusion, Scope};
use tempter_core::maze::MAX_CELLS;
use tempter_core::solve::faults::Fault;
use tempter_packages::save::Claims;
use tempter_support::tr;

use crate::flags::{FailingInputFlag, JobsFlag, ReportFlags, ShardFlag};
use crate::messages::{Notice, Unit};
use crate::{Status, console, outputs, values};

#[derive(clap::Args)]
#[command(about = tr!("Check every cut against every walk", "用所有路径检验每一种剪枝"))]
#[command(before_help = tr!(
    "Example: tempter prove --max-cells 25\n         tempter prove --fault door-peeled",
    "示例：tempter prove --max-cells 25\n      tempter prove --fault door-peeled"
))]
pub struct ProveArgs {
    #[arg(long, value_name = "CELLS")]
    #[arg(help = tr!("Cover the boards of at most this many cells", "检验不超过这么多格的迷宫"))]
    #[arg(value_parser = values::cells_up_to(MAX_CELLS), default_value_t = MAX_CELLS)]
    max_cells: usize,
    #[arg(long, value_name = "NAME")]
    #[arg(help = tr!(
        "Check an unsound cut from `tempter faults` instead of the shipped ones",
        "不检验自带的剪枝，改为检验 `tempter faults` 中的一种错误剪枝"
    ))]
    #[arg(value_parser = values::fault(), hide_possible_values = true)]
    fault: Option<Fault>,
    #[command(flatten)]
    part: ShardFlag,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    failing: FailingInputFlag,
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: ProveArgs) -> Result<Status> {
    outputs::claim(&mut Claims::default(), &[&args.failing.output])?;
    let scope = Scope { max_cells: args.max_cells, shard: args.part.shard };
    let (began, unit) = (Instant::now(), Unit::Walks);
    let proof = args.jobs.with_progress(Some(unit), |pool| prove::run(scope, args.fault, pool))?;

    let printed = args.report.print(&proof);
    let note_speed = |is_interrupted| {
        console::note(Notice::Speed {
            count: proof.walks,
            unit,
            time: began.elapsed(),
            is_interrupted,
        });
    };
    let status = match proof.conclusion {
        ProofConclusion::Sound => {
            note_speed(false);
            Status::Fine
        }
        ProofConclusion::Interrupted => {
            note_speed(true);
            Status::Trouble
        }
        ProofConclusion::Refuted(case) => {
            args.failing.save_mazes(Some(vec![case.maze]))?;
            Status::Finding
        }
        ProofConclusion::WrongOperation(wrong) => {
            args.failing.save_mazes(Some(vec![wrong.maze]))?;
            Status::Finding
        }
        ProofConclusion::NotMonotone { .. } => Status::Finding,
    };
    printed.map(|()| status)
}
