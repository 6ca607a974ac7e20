//! `tempter completions`

use anyhow::Result;
use clap::CommandFactory;
use tempter_support::tr;

use crate::{Cli, Status, console};

#[derive(clap::Args)]
#[command(about = tr!("Print a shell's completion script", "输出 shell 的补全脚本"))]
#[command(before_help = tr!(
    "Example: tempter completions bash > tempter.bash",
    "示例：tempter completions bash > tempter.bash"
))]
pub struct CompletionsArgs {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: CompletionsArgs) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tempter", &mut script);
    console::write(&script)?;
    Ok(Status::Fine)
}
