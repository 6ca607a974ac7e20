//! `tempter prove`

use std::time::Instant;

use anyhow::Result;

use crate::check::prove::{self, ProofConclusion, Scope};
use crate::cli::flags::{FailingInputFlag, JobsFlag, ReportFlags, ShardFlag};
use crate::cli::{Status, console, outputs, values};
use crate::maze::MAX_CELLS;
use crate::report::words::{Notice, Unit, help};
use crate::solve::faults::Fault;
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::prove::ABOUT, before_help = help::prove::EXAMPLE)]
pub struct ProveArgs {
    #[arg(long, value_name = "CELLS", help = help::prove::MAX_CELLS)]
    #[arg(value_parser = values::cells_up_to(MAX_CELLS), default_value_t = MAX_CELLS)]
    max_cells: usize,
    #[arg(long, value_name = "NAME", help = help::prove::FAULT)]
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
    let proof = args.jobs.watched(Some(unit), |pool| prove::run(scope, args.fault, pool))?;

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
            args.failing.save(Some(vec![case.maze]))?;
            Status::Finding
        }
        ProofConclusion::WrongOperation(wrong) => {
            args.failing.save(Some(vec![wrong.maze]))?;
            Status::Finding
        }
        ProofConclusion::NotMonotone { .. } => Status::Finding,
    };
    printed.map(|()| status)
}
