//! `tempter solve`

use anyhow::{Result, bail, ensure};

use crate::cli::input::{Buffered, CHUNK, InputFile};
use crate::cli::outputs::Sink;
use crate::cli::{Status, console, values};
use crate::report::commands::solve::{explanation, json_line, stats};
use crate::report::words::{CommandError, cut_meaning, help};
use crate::solve::Cut;
use crate::solve::chosen::{ChosenSolver, SolverKind};

#[derive(clap::Args)]
#[command(about = help::solve::ABOUT, before_help = help::solve::EXAMPLE)]
pub struct SolveArgs {
    #[command(flatten)]
    input: InputFile,
    #[arg(long, help = help::solve::SOLVER)]
    #[arg(value_parser = values::one_of(help::solver), default_value = "pruned")]
    solver: SolverKind,
    #[arg(long, help = help::solve::EXPLAIN)]
    explain: bool,
    #[arg(long, value_name = "CUT", value_delimiter = ',', help = help::solve::WITHOUT)]
    #[arg(value_parser = values::one_of(cut_meaning))]
    without: Vec<Cut>,
    #[arg(long, help = help::solve::STATS)]
    stats: bool,
    #[arg(long, help = help::shared::JSON)]
    json: bool,
}

pub(super) fn run(args: SolveArgs) -> Result<Status> {
    if let Some(&cut) = args.without.iter().find(|cut| !args.solver.cuts().contains(cut)) {
        bail!(CommandError::SolverLacksCut(args.solver, cut));
    }
    ensure!(args.solver != SolverKind::Frontier || !args.stats, CommandError::StatsNeedsNodes);
    let mut solver = ChosenSolver::new(args.solver, &args.without, args.stats);

    let mut out = Buffered { sink: Sink::Stdout, pending: Vec::new(), hold: CHUNK };
    let mut is_array_open = false;
    let solved = args.input.translate(&mut out, |maze, text| {
        if args.json {
            text.extend(if is_array_open { b",\n  " } else { b"[\n  " });
            text.extend(json_line(&solver.explain(maze)?).bytes());
            is_array_open = true;
        } else if args.explain {
            text.extend(explanation(&solver.explain(maze)?).bytes());
        } else if solver.answer(maze)? {
            text.extend_from_slice(b"YES\n");
        } else {
            text.extend_from_slice(b"NO\n");
        }
        Ok(())
    });
    if args.json {
        out.pending.extend(if is_array_open { b"\n]\n" } else { b"[]\n" });
    }
    // Bad input is reported even if nobody reads the answers before it.
    let written = out.write();
    solved.and(written)?;
    if args.stats {
        console::note(stats(&solver.stats()));
    }
    Ok(Status::Fine)
}
