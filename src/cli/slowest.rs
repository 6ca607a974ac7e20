//! `tempter slowest`

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::{Status, args, console};
use crate::generate::climb;
use crate::generate::rng::Rng;
use crate::maze::Maze;
use crate::maze::text::judge_input;
use crate::report::text::{self, grouped};
use crate::solve::contest::Style;
use crate::solve::{Cuts, Pruned};

/// Search for the mazes that cost a solver most, and write them as judge input
#[derive(clap::Args)]
#[command(before_help = "Example: tempter slowest --solver textbook --seconds 10 > slow.txt")]
pub struct Args {
    /// Whose nodes to count
    #[arg(long, value_enum, default_value_t = Solver::Pruned)]
    solver: Solver,
    /// Search for this long
    #[arg(long, value_name = "S", default_value = "5", value_parser = args::duration)]
    seconds: Duration,
    /// How many mazes to keep
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    cases: u16,
    #[command(flatten)]
    seed: args::Seed,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    json: args::Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solver {
    Pruned,
    Textbook,
}

fn pruned_nodes(maze: &Maze) -> u64 {
    let mut solver = Pruned::new(Cuts::ALL);
    solver.solve(maze);
    solver.nodes
}

pub fn run(args: Args) -> Result<Status> {
    let (seed, began) = (args.seed.get(), Instant::now());
    // A step against the textbook search takes a thousand times as long, so its climbs are short.
    let (steps, cost): (_, fn(&Maze) -> u64) = match args.solver {
        Solver::Pruned => (2000, pruned_nodes),
        Solver::Textbook => (100, |maze| Style::TEXTBOOK.nodes(maze, u64::MAX).unwrap_or(0)),
    };
    let (mut worst, mut climbs) = (Vec::new(), 0);
    args.jobs.watched("climbs", |crew| {
        let climb = |index| climb::climb(&mut Rng::new(seed, index), steps, cost);
        crew.run(u64::MAX, climb, |summit: (Maze, u64)| {
            climbs += 1;
            if !worst.contains(&summit) {
                worst.insert(worst.partition_point(|&(_, nodes)| nodes >= summit.1), summit);
                worst.truncate(args.cases.into());
            }
            let share = began.elapsed().div_duration_f64(args.seconds);
            share < 1.0 && (crew.watch)(share, climbs)
        });
    });
    let entry =
        |&(maze, nodes): &(Maze, u64)| json!({ "input": judge_input(&[maze]), "nodes": nodes });
    args.json.print(
        || json!({ "seed": seed, "climbs": climbs, "mazes": worst.iter().map(entry).collect::<Vec<_>>() }),
        || judge_input(&worst.iter().map(|&(maze, _)| maze).collect::<Vec<_>>()),
    )?;
    console::note(format_args!("seed {seed}, {} climbs", grouped(climbs)));
    for (maze, nodes) in &worst {
        console::note(format_args!("{:>12} nodes  {}", grouped(*nodes), text::one_line(maze)));
    }
    Ok(Status::of_search(false))
}
