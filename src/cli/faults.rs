//! `tempter faults`

use anyhow::Result;
use serde_json::{Value, json};

use super::{Status, args};
use crate::maze::text::judge_input;
use crate::report::text::{self, BOLD};
use crate::solve::faults::{CATALOGUE, Fault};

/// List the catalogue of known mistakes
#[derive(clap::Args)]
#[command(before_help = "Example: tempter faults")]
pub struct Args {
    #[command(flatten)]
    json: args::Json,
}

pub fn run(args: Args) -> Result<Status> {
    args.json.print(
        || CATALOGUE.iter().map(as_json).collect(),
        || CATALOGUE.iter().map(as_text).collect(),
    )?;
    Ok(Status::Fine)
}

fn as_text(fault: &Fault) -> String {
    let input = text::witness(fault);
    let Fault { name, explanation, .. } = fault;
    format!(
        "{BOLD}{name:26}{BOLD:#}{:5}{explanation}\n{:31}fails on {input}\n",
        fault.verdict(),
        ""
    )
}

fn as_json(fault: &Fault) -> Value {
    let (cases, copies) = fault.witness();
    json!({
        "name": fault.name,
        "kind": if fault.is_slow() { "slow" } else { "wrong" },
        "verdict": fault.verdict(),
        "explanation": fault.explanation,
        "fix": fault.fix,
        "is_cut": fault.cut().is_some(),
        "input": judge_input(&cases.repeat(copies as usize)),
    })
}
