//! `tempter export`

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::flags::{PackageFlags, ReportFlags};
use crate::cli::{Status, values};
use crate::data::export::{Format, export};
use crate::report::words::help;

#[derive(clap::Args)]
#[command(about = help::export::ABOUT, before_help = help::export::EXAMPLE)]
pub struct ExportArgs {
    #[arg(help = help::export::DATA)]
    data: PathBuf,
    #[arg(long, value_parser = values::one_of(help::format), help = help::export::FORMAT)]
    format: Format,
    #[command(flatten)]
    package: PackageFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub(super) fn run(args: ExportArgs) -> Result<Status> {
    let ExportArgs { data, format, package, report } = args;
    let exported =
        export(&data, package.empty_package(), format, &package.output, package.if_exists())?;
    report.print(&exported)?;
    Ok(Status::Fine)
}
