//! `tempter cuts`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::flags::ReportFlags;
use crate::cli::input::InputFile;
use crate::cli::{Status, outputs};
use crate::maze::text::parse_cases;
use crate::report::html;
use crate::report::words::help;
use crate::solve::savings::{EXAMPLES, Savings};
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::cuts::ABOUT, before_help = help::cuts::EXAMPLE)]
pub struct CutsArgs {
    #[arg(help = help::cuts::FILE)]
    file: Option<PathBuf>,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::cuts::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: CutsArgs) -> Result<Status> {
    let mut claims = Claims::default();
    claims.inputs(&args.file);
    outputs::claim(&mut claims, &[&args.html])?;

    let mut savings = Savings::default();
    if args.file.is_none() && io::stdin().is_terminal() {
        for maze in parse_cases(EXAMPLES)? {
            savings.add(&maze);
        }
    } else {
        InputFile { file: args.file.unwrap_or("-".into()) }.for_each(|maze| {
            savings.add(maze);
            Ok(())
        })?;
    }
    let printed = args.report.print(&savings);
    printed.and(outputs::save(&args.html, || Ok(html::cuts(&savings)?)))?;
    Ok(Status::Fine)
}
