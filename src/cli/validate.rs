//! `tempter validate`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::json;

use super::{Status, args, console, input};
use crate::maze::text::{ParseError, Validator};
use crate::report::text::counted;

/// Accept the strict form only, and list every departure
#[derive(clap::Args)]
#[command(before_help = "Example: tempter validate data/1.in data/2.in")]
pub struct Args {
    /// Judge inputs; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    json: args::Json,
}

/// The JSON document is built in memory, so it lists this many departures of a file and counts all.
const LISTED: usize = 1000;

pub fn run(args: Args) -> Result<Status> {
    let (mut files, mut status) = (Vec::new(), Status::Fine);
    let mut written = Ok(());
    for path in &args.files {
        let mut listed = Vec::new();
        let outcome = check(path, |name, problem| {
            if !args.json.is_on() {
                written = console::write(format!("{name}: {problem}\n").as_bytes());
            } else if listed.len() < LISTED {
                let (line, column, case) = (problem.line(), problem.column(), problem.case());
                listed.push(json!({ "line": line, "column": column, "case": case, "cause": problem.cause() }));
            }
            written.is_ok()
        });
        let Ok((name, cases, departures)) =
            outcome.inspect_err(|error| console::error(format_args!("{error:#}")))
        else {
            status = Status::Trouble;
            continue;
        };
        status = status.max(Status::of_search(departures > 0));
        let summary = match departures {
            0 => format!("valid, {}", counted(cases, "case")),
            _ => format!("invalid, {}", counted(departures, "departure")),
        };
        if !args.json.is_on() {
            written =
                written.and_then(|()| console::write(format!("{name}: {summary}\n").as_bytes()));
        }
        files.push(json!({
            "file": name, "valid": departures == 0, "cases": cases, "departures": departures, "listed": listed,
        }));
    }
    super::outputs::unless_reader_gone(written)?;
    args.json.print(|| json!({ "files": files }), String::new)?;
    Ok(status)
}

/// The file's name, cases and departures. Stops early if `report` returns false.
fn check(
    path: &Path,
    mut report: impl FnMut(&str, ParseError) -> bool,
) -> Result<(String, u64, u64)> {
    let (name, source) = input::open(path)?;
    let (mut cases, mut departures) = (0, 0);
    for item in Validator::new(source) {
        match item {
            Ok(_) => cases += 1,
            Err(problem) if problem.unreadable => bail!("{name}: {problem}"),
            Err(problem) => {
                departures += 1;
                if !report(&name, problem) {
                    break;
                }
            }
        }
    }
    Ok((name, cases, departures))
}
