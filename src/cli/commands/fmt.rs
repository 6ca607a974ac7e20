//! `tempter fmt`

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::input::{Buffered, InputFile};
use crate::cli::outputs::Sink;
use crate::cli::{Status, console};
use crate::maze::text::{TERMINATOR, write_case};
use crate::report::words::{Notice, help};
use crate::support::save;

/// This much output is held back, so that bad input of any ordinary size prints nothing at all.
const HELD: usize = 1 << 20;

#[derive(clap::Args)]
#[command(about = help::fmt::ABOUT, before_help = help::fmt::EXAMPLE)]
pub struct FmtArgs {
    #[command(flatten)]
    input: InputFile,
    #[arg(short, long, value_name = "FILE", help = help::fmt::OUTPUT)]
    output: Option<PathBuf>,
}

pub(super) fn run(args: FmtArgs) -> Result<Status> {
    let sink = Sink::open(args.output.as_deref())?;
    let mut out = Buffered { sink, pending: Vec::new(), hold: HELD };
    let warnings = args.input.translate(&mut out, |maze, text| {
        write_case(text, maze);
        Ok(())
    })?;
    out.pending.extend(TERMINATOR.bytes());
    out.write()?;
    // A warning means that some text was left out, which must not be lost with the original.
    if let Some(output) = &args.output
        && warnings > 0
        && save::is_same_file(&args.input.file, output)
    {
        console::warn(Notice::OriginalKept(&save::back_up(output)?));
    }
    out.sink.finish()?;
    Ok(Status::Fine)
}
