//! `tempter fmt`

use std::path::PathBuf;

use anyhow::Result;

use super::input::Input;
use super::outputs::Sink;
use super::{Status, console};
use crate::maze::text::{TERMINATOR, write_case};
use crate::report::words::Shown;
use crate::support::save;

/// Print any readable input in the strict form
#[derive(clap::Args)]
#[command(before_help = "Example: tempter fmt pasted.txt -o 1.in")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Write here instead of to standard output; it may be the input itself
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// This much output is held back, so that bad input of any ordinary size prints nothing at all.
const HELD: usize = 1 << 20;

pub fn run(args: Args) -> Result<Status> {
    let mut sink = Sink::open(args.output.as_deref())?;
    let mut pending = Vec::new();
    let warnings = args.input.translate((&mut sink, &mut pending, HELD), |maze, pending| {
        write_case(pending, maze);
        Ok(())
    })?;
    pending.extend(TERMINATOR.bytes());
    sink.write(&pending)?;
    // A warning means that some text was left out, which must not be lost with the original.
    if let Some(output) = &args.output
        && warnings > 0
        && save::is_same_file(&args.input.file, output)
    {
        let backup = save::back_up(output)?;
        console::warn(format_args!("the original is kept as {}", Shown(backup)));
    }
    sink.finish()?;
    Ok(Status::Fine)
}
