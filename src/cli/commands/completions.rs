//! `tempter completions`

use anyhow::Result;
use clap::CommandFactory;

use crate::cli::{Cli, Status, console};
use crate::report::words::help::completions as help;

#[derive(clap::Args)]
#[command(about = help::ABOUT, before_help = help::EXAMPLE)]
pub struct CompletionsArgs {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: CompletionsArgs) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tempter", &mut script);
    console::write(&script)?;
    Ok(Status::Fine)
}
