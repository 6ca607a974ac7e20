//! `tempter fmt`

use std::path::PathBuf;

use anyhow::Result;
use tempter_core::maze::text::{TERMINATOR, write_cases};
use tempter_packages::save;
use tempter_support::tr;

use crate::input::{Buffered, InputFile};
use crate::messages::Notice;
use crate::outputs::Sink;
use crate::{Status, console};

/// This much output is held back, so that bad input of any ordinary size prints nothing at all.
const HELD: usize = 1 << 20;

#[derive(clap::Args)]
#[command(about = tr!(
    "Print any readable input in the strict form",
    "把任何能读懂的输入整理成标准格式"
))]
#[command(before_help = tr!(
    "Example: tempter fmt pasted.txt -o 1.in",
    "示例：tempter fmt pasted.txt -o 1.in"
))]
pub struct FmtArgs {
    #[command(flatten)]
    input: InputFile,
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr!(
        "Write here instead of to standard output; it may be the input itself",
        "写到这里，而不是标准输出；可以就是输入文件"
    ))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: FmtArgs) -> Result<Status> {
    let sink = Sink::open(args.output.as_deref())?;
    let mut out = Buffered { sink, pending: Vec::new(), hold: HELD };
    let warnings = args.input.translate(&mut out, |cases, text| {
        write_cases(text, cases);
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
