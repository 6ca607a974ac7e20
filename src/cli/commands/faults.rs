//! `tempter faults`

use anyhow::Result;

use crate::cli::Status;
use crate::cli::flags::ReportFlags;
use crate::report::words::help;
use crate::solve::faults::Fault;

#[derive(clap::Args)]
#[command(about = help::faults::ABOUT, before_help = help::faults::EXAMPLE)]
pub struct FaultsArgs {
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: FaultsArgs) -> Result<Status> {
    let witnesses: Vec<_> = Fault::catalogue().map(Fault::witness).collect();
    args.report.print(&witnesses)?;
    Ok(Status::Fine)
}
