//! `tempter solve`

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::input::{CHUNK, Input};
use super::outputs::Sink;
use super::{Status, args, console};
use crate::maze::{Maze, Walk};
use crate::report::text::{self, grouped};
use crate::solve::contest::Style;
use crate::solve::{Cut, Cuts, Pruned, feasible_times, frontier, solve_reference};

/// Print YES or NO for each case
#[derive(clap::Args)]
#[command(before_help = "Example: tempter solve mazes.txt --explain")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Who answers
    #[arg(long, value_enum, default_value_t = Solver::Pruned)]
    solver: Solver,
    /// Draw the walk, or say why there is none
    #[arg(long)]
    explain: bool,
    /// Switch off a cut of the pruned solver; may be repeated
    #[arg(long, value_name = "CUT", value_parser = cut(), value_delimiter = ',')]
    without: Vec<Cut>,
    /// Report nodes searched and hits per cut on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    json: args::Json,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Solver {
    /// Bitboard search with every cut
    Pruned,
    /// Brute force with no cut
    Reference,
    /// Dynamic programme that finds every feasible T
    Frontier,
    /// Depth-first search with the three textbook cuts
    Textbook,
}

fn cut() -> impl TypedValueParser<Value = Cut> {
    let named = |name: String| Cut::ALL.into_iter().find(|cut| cut.name() == name).ok_or("unknown");
    PossibleValuesParser::new(Cut::ALL.map(Cut::name)).try_map(named)
}

pub fn run(args: Args) -> Result<Status> {
    ensure!(
        args.without.is_empty() || args.solver == Solver::Pruned,
        "--without is for the pruned solver"
    );
    ensure!(
        !args.stats || matches!(args.solver, Solver::Pruned | Solver::Textbook),
        "--stats is for the pruned and textbook solvers"
    );
    let cuts = args.without.iter().copied().fold(Cuts::ALL, Cuts::without);
    let (mut pruned, mut textbook_nodes, mut count) = (Pruned::new(cuts), 0, 0);
    let (mut out, mut pending) = (Sink::Stdout, Vec::new());
    let outcome = args.input.translate((&mut out, &mut pending, CHUNK), |maze, pending| {
        count += 1;
        let yes = match args.solver {
            Solver::Pruned => checked(pruned.solve(maze), maze)?.is_some(),
            Solver::Reference => solve_reference(maze),
            Solver::Frontier => frontier::answer(maze),
            Solver::Textbook => {
                Style::TEXTBOOK.solve(maze, u64::MAX).is_some_and(|(yes, nodes)| {
                    textbook_nodes += nodes;
                    yes
                })
            }
        };
        if args.json.is_on() {
            write!(
                pending,
                "{}\n  {}",
                if count == 1 { "[" } else { "," },
                as_json(maze, yes, cuts)?
            )?;
        } else if args.explain {
            write!(
                pending,
                "{}\n{}",
                text::answer(yes),
                text::indented(&explanation(maze, cuts)?)
            )?;
        } else if yes {
            pending.extend_from_slice(b"YES\n");
        } else {
            pending.extend_from_slice(b"NO\n");
        }
        Ok(())
    });
    if args.json.is_on() {
        pending.extend(if count == 0 { "[]\n" } else { "\n]\n" }.bytes());
    }
    // Bad input is reported even if nobody reads the answers before it.
    let written = out.write(&pending);
    outcome?;
    written?;
    match args.solver {
        _ if !args.stats => {}
        Solver::Textbook => console::note(format_args!("nodes: {}", grouped(textbook_nodes))),
        _ => console::note(format_args!(
            "nodes: {}\nhits: {}",
            grouped(pruned.nodes),
            text::hits(pruned.hits)
        )),
    }
    Ok(Status::Fine)
}

/// No YES is printed on the solver's word alone.
#[inline]
fn checked(walk: Option<Walk>, maze: &Maze) -> Result<Option<Walk>> {
    match walk.map(|walk| walk.check(maze)) {
        Some(Err(breach)) => Err(anyhow!("a bug in tempter: its walk {breach} in\n{maze:?}")),
        _ => Ok(walk),
    }
}

fn as_json(maze: &Maze, yes: bool, cuts: Cuts) -> Result<serde_json::Value> {
    let walk = checked(Pruned::new(cuts).solve(maze), maze)?;
    let walk = walk.map(|walk| walk.cells().collect::<Vec<_>>());
    Ok(json!({ "answer": text::answer(yes), "walk": walk, "feasible_times": feasible_times(maze) }))
}

fn explanation(maze: &Maze, cuts: Cuts) -> Result<String> {
    let mut solver = Pruned::new(cuts);
    let walk = checked(solver.solve(maze), maze)?;
    let at_root =
        Cut::ALL.into_iter().find(|&cut| solver.nodes == 1 && solver.hits[cut as usize] > 0);
    let why = match (walk, at_root.map(Cut::describe)) {
        (Some(_), _) => return Ok(text::drawing(maze, walk)),
        (None, Some((name, meaning))) => format!("The {name} cut: {meaning}."),
        (None, None) => format!(
            "No cut settles it at the start; a search of {} nodes finds no walk.",
            solver.nodes
        ),
    };
    Ok(format!("{}{why}\n{}\n", text::drawing(maze, None), text::other_times(maze)))
}
