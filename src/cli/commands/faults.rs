//! `tempter faults`

use anyhow::Result;
use tempter_core::solve::faults::Fault;
use tempter_support::tr;

use crate::Status;
use crate::flags::ReportFlags;

#[derive(clap::Args)]
#[command(about = tr!("List the catalogue of known mistakes", "列出各种已知错误"))]
#[command(before_help = tr!("Example: tempter faults --verbose", "示例：tempter faults --verbose"))]
pub struct FaultsArgs {
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: FaultsArgs) -> Result<Status> {
    let witnesses: Vec<_> = Fault::catalogue().map(Fault::witness).collect();
    args.report.print(&witnesses)?;
    Ok(Status::Fine)
}
