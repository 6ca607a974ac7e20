//! `tempter fmt`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::input::Input;
use super::{Status, console};
use crate::format::{TERMINATOR, write_case};
use crate::save;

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
    let write = |out: &mut dyn Write| {
        let mut pending = Vec::new();
        args.input.translate((out, &mut pending, HELD), |maze, pending| {
            write_case(pending, maze);
            Ok(())
        })?;
        pending.extend(TERMINATOR.bytes());
        Ok(out.write_all(&pending)?)
    };
    match args.output.as_ref().filter(|path| path.as_os_str() != "-") {
        None => write(&mut console::stdout())?,
        Some(path) => save::file(path, write)?,
    }
    Ok(Status::Fine)
}
