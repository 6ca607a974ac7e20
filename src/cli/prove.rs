//! `tempter prove`

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{Status, args, console};
use crate::check::prove::{Outcome, Proof, Scope, dropping_cut};
use crate::maze::MAX_CELLS;
use crate::maze::text::judge_input;
use crate::report::text::{self, BAD, GOOD, WARN, grouped};
use crate::solve::Cut;
use crate::solve::faults::Fault;

/// Check every cut against every walk
#[derive(clap::Args)]
#[command(
    before_help = "Example: tempter prove --max-cells 25\n         tempter prove --fault door-peeled"
)]
pub struct Args {
    /// Cover the boards of at most this many cells
    #[arg(long, value_name = "CELLS", default_value_t = MAX_CELLS as u8, value_parser = clap::value_parser!(u8).range(4..=MAX_CELLS as i64))]
    max_cells: u8,
    /// Check an unsound cut from `tempter faults` instead of the shipped ones
    #[arg(long, value_name = "NAME", value_parser = args::fault(), hide_possible_values = true)]
    fault: Option<&'static Fault>,
    #[command(flatten)]
    part: args::Part,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    output: args::FailingInput,
    #[command(flatten)]
    json: args::Json,
}

pub fn run(args: Args) -> Result<Status> {
    args.output.check()?;
    let no_cut = |name| {
        format!(
            "{name} is no cut, so it cannot be proved this way; try `tempter fuzz --fault {name}`"
        )
    };
    let cut =
        args.fault.map(|fault| fault.cut().with_context(|| no_cut(fault.name))).transpose()?;
    let (scope, began) =
        (Scope { max_cells: args.max_cells.into(), shard: args.part.shard }, Instant::now());
    let outcome = args.jobs.watched("walks", |crew| match cut {
        Some(cut) => scope.prove(&cut, crew),
        None => scope.prove_shipped(crew),
    });
    ensure!(
        outcome.proof != (Proof::Sound { walks: 0 }) || !outcome.complete,
        "no walk was checked: ask for more cells, or for fewer shards"
    );
    args.json.print(|| as_json(&args, &outcome), || as_text(&args, &outcome))?;
    if matches!(outcome.proof, Proof::Sound { .. }) {
        console::note_speed(outcome.walks, "walks", began);
        return Ok(Status::of_search(false));
    }
    if let Proof::Refuted(maze) = outcome.proof {
        args.output.save(Some(&[maze]))?;
    }
    Ok(Status::Finding)
}

/// The cuts that the outcome speaks of.
fn names(args: &Args, proof: &Proof) -> Vec<&'static str> {
    match (args.fault, proof) {
        (Some(fault), _) => vec![fault.name],
        (None, Proof::Refuted(maze)) => dropping_cut(maze).map(Cut::name).into_iter().collect(),
        (None, _) => Cut::ALL.map(Cut::name).into(),
    }
}

fn as_text(args: &Args, Outcome { proof, walks, complete }: &Outcome) -> String {
    let (names, walks, cells, shard) =
        (names(args, proof).join(", "), grouped(*walks), args.max_cells, args.part.shard);
    let boards = if usize::from(cells) == MAX_CELLS {
        "all 25 shapes".into()
    } else {
        format!("boards of at most {cells} cells")
    };
    match proof {
        Proof::Refuted(maze) => format!(
            "{BAD}Refuted{BAD:#}: {names} cuts a position from which a walk exists.\n{}{}",
            text::failing_input(&[*maze]),
            text::evidence(maze)
        ),
        Proof::NotMonotone { fires, silent } => format!(
            "{BAD}Not provable{BAD:#}: {names} is not monotone. It fires on {} but not on {}.\n",
            text::one_line(fires),
            text::one_line(silent)
        ),
        Proof::Sound { .. } if !complete => {
            format!("{WARN}Not proved{WARN:#}: stopped after {walks} walks, none of them cut.\n")
        }
        Proof::Sound { .. } if shard.count > 1 => format!(
            "{GOOD}Part {} of {} holds{GOOD:#}: none of its {walks} walks on {boards} is cut by {names}.\n",
            shard.index + 1,
            shard.count
        ),
        Proof::Sound { .. } => format!(
            "{GOOD}Proved{GOOD:#} for {boards}: none of the {walks} walks is cut.\n  cuts     {names}\n  premise  {}\n",
            match args.fault {
                Some(_) => "the cut is monotone, which was only tested",
                None => "the cuts are monotone, which their type ensures",
            }
        ),
    }
}

fn as_json(args: &Args, Outcome { proof, walks, complete }: &Outcome) -> Value {
    let (result, shown) = match *proof {
        Proof::Sound { .. } => (if *complete { "sound" } else { "interrupted" }, vec![]),
        Proof::Refuted(maze) => ("refuted", vec![maze]),
        Proof::NotMonotone { fires, silent } => ("not-monotone", vec![fires, silent]),
    };
    let input = (!shown.is_empty()).then(|| judge_input(&shown));
    json!({ "walks": walks, "max_cells": args.max_cells, "cuts": names(args, proof), "result": result, "input": input })
}
