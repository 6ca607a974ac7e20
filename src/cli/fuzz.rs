//! `tempter fuzz`

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{Status, args, console};
use crate::check::campaign::{self, Budget, Failure, Outcome};
use crate::check::differential::Subject;
use crate::check::sweep;
use crate::generate::STREAM_VERSION;
use crate::maze::text::judge_input;
use crate::report::text::{self, BAD, GOOD, WARN, counted, grouped};
use crate::solve::Cut;
use crate::solve::faults::Fault;

/// Compare the pruned solver with the reference, and round-trip the parser
#[derive(clap::Args)]
#[command(
    before_help = "Example: tempter fuzz --seconds 10\n         tempter fuzz --fault no-unmark"
)]
pub struct Args {
    /// Compare this many mazes
    #[arg(long, short = 'n', value_name = "N", group = "budget", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Run for this long
    #[arg(long, value_name = "S", group = "budget", default_value = "3", value_parser = args::duration)]
    seconds: Duration,
    /// Compare every valid input of at most this many cells (4 to 25)
    #[arg(long, value_name = "CELLS", group = "budget", value_parser = clap::value_parser!(u8).range(4..=sweep::MAX_CELLS as i64))]
    exhaustive: Option<u8>,
    /// Put a known mistake in the pruned solver's place; `tempter faults` lists them
    #[arg(long, value_name = "NAME", value_parser = args::fault(), hide_possible_values = true)]
    fault: Option<&'static Fault>,
    #[command(flatten)]
    part: args::Part,
    #[command(flatten)]
    seed: args::Seed,
    #[command(flatten)]
    jobs: args::Jobs,
    #[command(flatten)]
    output: args::FailingInput,
    #[command(flatten)]
    json: args::Json,
}

pub fn run(args: Args) -> Result<Status> {
    args.output.check()?;
    let (seed, shard, began) = (args.seed.get(), args.part.shard, Instant::now());
    if shard.count > 1 && args.seed.seed.is_none() && args.exhaustive.is_none() {
        console::warn("shards split one stream only if they are all given the same --seed");
    }
    if args.fault.is_some_and(Fault::is_slow) {
        console::warn("this fault is slow but right, so no mismatch is to be expected");
    }
    let subject = args.fault.map_or(Subject::Pruned, Subject::Fault);
    let budget = args.cases.map_or(Budget::Time(args.seconds), Budget::Cases);
    let outcome = args.jobs.watched("mazes", |crew| match args.exhaustive {
        Some(cells) => sweep::run(subject, cells.into(), shard, crew),
        None => campaign::run(subject, seed, budget, shard, crew),
    });
    ensure!(
        outcome.tally.cases > 0 || super::signals::is_interrupted(),
        "no maze was compared: ask for more cases, or for fewer shards"
    );
    let saved = args.output.save(outcome.failure.as_ref().map(|failure| &failure.cases[..]));
    args.json.print(|| as_json(&args, seed, &outcome), || as_text(&args, seed, &outcome))?;
    console::note_speed(outcome.tally.cases, "mazes", began);
    saved?;
    Ok(Status::of_search(outcome.failure.is_some()))
}

fn repeat_command(args: &Args, seed: u64, failure: &Failure) -> String {
    let mut command = match args.exhaustive {
        Some(cells) => format!("tempter fuzz --exhaustive {cells}"),
        None => format!("tempter fuzz --seed {seed} --cases {}", failure.reach),
    };
    command.extend(args.fault.map(|fault| format!(" --fault {}", fault.name)));
    let shard = args.part.shard;
    command
        .extend((shard.count > 1).then(|| format!(" --shard {}/{}", shard.index + 1, shard.count)));
    command
}

fn as_text(args: &Args, seed: u64, Outcome { tally, failure }: &Outcome) -> String {
    let solver = args.fault.map_or("the pruned solver", |fault| fault.name);
    let source = args
        .exhaustive
        .map_or(format!("seed {seed}"), |cells| format!("sweep of up to {cells} cells"));
    let mazes = counted(tally.cases, "maze");
    let mut report = match failure {
        Some(_) => format!("{BAD}Mismatch{BAD:#} after {mazes} ({source}).\n"),
        None if super::signals::is_interrupted() => {
            format!("{WARN}Interrupted{WARN:#} after {mazes} with no mismatch ({source}).\n")
        }
        None => format!(
            "{GOOD}No mismatch{GOOD:#}: {solver} and the oracles agree on {mazes} ({source}).\n"
        ),
    };
    if let Some(failure @ Failure { cases, mismatch, .. }) = failure {
        let (number, expected) = (mismatch.index + 1, text::answer(mismatch.expected));
        report += &text::failing_input(cases);
        report += &format!(
            "Case {number} is {expected}, but {solver} says {}.\n",
            mismatch.got.trim_end()
        );
        report += &text::evidence(&cases[mismatch.index]);
        return report + &format!("Repeat: {}\n", repeat_command(args, seed, failure));
    }
    report += &format!(
        "  answers     {} YES, {} NO\n",
        grouped(tally.yes),
        grouped(tally.cases - tally.yes)
    );
    report += &format!(
        "  decided by  reference {}, frontier {}\n",
        grouped(tally.by_reference),
        grouped(tally.by_frontier)
    );
    report += &format!("  skipped     {}\n", grouped(tally.skipped));
    if args.fault.is_none() {
        report += &format!("  cut hits    {}\n", text::hits(tally.hits));
    }
    report
}

fn as_json(args: &Args, seed: u64, Outcome { tally, failure }: &Outcome) -> Value {
    let hits: serde_json::Map<_, _> = Cut::ALL
        .map(|cut| (cut.name().into(), tally.hits[cut as usize].into()))
        .into_iter()
        .collect();
    let failure = failure.as_ref().map(|failure| {
        json!({
            "input": judge_input(&failure.cases),
            "case": failure.mismatch.index + 1,
            "expected": text::answer(failure.mismatch.expected),
            "got": failure.mismatch.got,
            "repeat": repeat_command(args, seed, failure),
        })
    });
    json!({
        "seed": seed,
        "stream": STREAM_VERSION,
        "fault": args.fault.map(|fault| fault.name),
        "cases": tally.cases,
        "yes": tally.yes,
        "no": tally.cases - tally.yes,
        "decided_by": { "reference": tally.by_reference, "frontier": tally.by_frontier },
        "skipped": tally.skipped,
        "nodes": tally.nodes,
        "hits": hits,
        "interrupted": super::signals::is_interrupted(),
        "failure": failure,
    })
}
