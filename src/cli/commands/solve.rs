//! `tempter solve`

use anyhow::{Result, bail, ensure};
use tempter_core::messages::cut_meaning;
use tempter_core::solve::Cut;
use tempter_core::solve::chosen::{ChosenSolver, SolverKind};
use tempter_support::tr;

use crate::input::{Buffered, CHUNK, InputFile};
use crate::messages::CommandError;
use crate::outputs::Sink;
use crate::report::commands::solve::{explanation, json_line, stats};
use crate::{Status, console, help, values};

#[derive(clap::Args)]
#[command(about = tr!("Print YES or NO for each case", "对每组数据输出 YES 或 NO"))]
#[command(before_help = tr!(
    "Example: tempter solve mazes.txt --explain",
    "示例：tempter solve mazes.txt --explain"
))]
pub struct SolveArgs {
    #[command(flatten)]
    input: InputFile,
    #[arg(long, help = tr!("Who answers", "用哪种解法"))]
    #[arg(value_parser = values::one_of(help::solver), default_value = "pruned")]
    solver: SolverKind,
    #[arg(long)]
    #[arg(help = tr!("Draw the walk, or say why there is none", "画出路径，或说明为什么没有"))]
    explain: bool,
    #[arg(long, value_name = "CUT", value_delimiter = ',')]
    #[arg(help = tr!(
        "Switch off a cut of the pruned or the textbook solver, and the pruned solver's shortcut \
         with it; may be repeated",
        "关闭 pruned 或 textbook 解法的某种剪枝，pruned 的捷径也随之关闭；可以多次给出"
    ))]
    #[arg(value_parser = values::one_of(cut_meaning))]
    without: Vec<Cut>,
    #[arg(long)]
    #[arg(help = tr!(
        "Report the nodes searched on standard error; for the pruned solver, with its shortcut \
         off, and the hits of each cut too",
        "在标准错误中报告结点数；对 pruned 解法会关闭捷径，并报告各剪枝的次数"
    ))]
    stats: bool,
    #[arg(long)]
    #[arg(help = tr!(
        "Print one JSON document instead of the report",
        "不输出报告，改为输出一份 JSON"
    ))]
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
    let solved = args.input.translate(&mut out, |cases, text| {
        if !args.json && !args.explain {
            return Ok(solver.write_answers(text, cases)?);
        }
        for maze in cases {
            let explained = solver.explain(maze)?;
            if args.json {
                text.extend(if is_array_open { b",\n  " } else { b"[\n  " });
                text.extend_from_slice(json_line(&explained).as_bytes());
                is_array_open = true;
            } else {
                text.extend_from_slice(explanation(&explained).as_bytes());
            }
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
