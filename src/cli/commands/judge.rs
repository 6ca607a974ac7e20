//! `tempter judge`

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cli::flags::{BuildFlags, JobsFlag, ReportFlags};
use crate::cli::{Status, outputs, signals, values};
use crate::data::inspect::inspect_with_terms;
use crate::data::load::{Data, load};
use crate::data::marking::{MarkedRow, Marks, Paper, gather, mark, mark_class};
use crate::data::terms::Terms;
use crate::program::build::{files_named_by, files_of};
use crate::program::{Limits, Program};
use crate::report::words::{CommandError, Unit, help};
use crate::report::{html, spreadsheet};
use crate::solve::Verdict;
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::judge::ABOUT, long_about = help::judge::LONG_ABOUT)]
#[command(before_help = help::judge::EXAMPLE)]
pub struct JudgeArgs {
    #[arg(help = help::grade::DATA)]
    data: PathBuf,
    #[arg(help = help::judge::SUBMISSIONS)]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    submissions: Vec<PathBuf>,
    #[arg(last = true, help = help::stress::COMMAND)]
    command: Vec<OsString>,
    #[arg(long, value_name = "T", value_parser = values::time_limit, help = help::judge::TIME_LIMIT)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "M", value_parser = values::size, help = help::judge::MEMORY_LIMIT)]
    memory_limit: Option<u64>,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::judge::CSV)]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::judge::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: JudgeArgs) -> Result<Status> {
    ensure!(args.command.is_empty() || !args.build.is_given(), CommandError::BuildFlagsForCommand);
    let options = args.build.options()?;
    let data = load(&args.data)?;
    let mut claims = Claims::default();
    claims.inputs([&args.data]);
    claims.inputs(data.origins.iter().chain(data.settings.iter().map(|file| &file.origin)));
    claims.inputs(files_named_by(&args.command));
    claims.inputs(args.submissions.iter().flat_map(|source| files_of(source)));

    // The data and earlier marks may lie among the submissions.
    let mut left_out: Vec<&Path> = vec![&args.data];
    left_out
        .extend(args.csv.iter().chain(&args.html).map(|it| &**it).filter(|it| is_our_report(it)));
    let class =
        args.command.is_empty().then(|| gather(&args.submissions, &left_out)).transpose()?;
    claims.inputs(class.iter().flat_map(|class| &class.origins));
    outputs::claim(&mut claims, &[&args.csv, &args.html])?;

    let paper = paper_of(data, &args)?;
    signals::defer();
    let (rows, skipped) = match class {
        Some(mut class) => {
            let skipped = std::mem::take(&mut class.skipped);
            let unit = Some(Unit::Submissions);
            (args.jobs.watched(unit, |pool| mark_class(&paper, class, &options, pool)), skipped)
        }
        None => {
            let standing = mark(&paper, &Program::command(&args.command)?);
            (
                vec![MarkedRow { source: args.command.join(" ".as_ref()).into(), standing }],
                Vec::new(),
            )
        }
    };
    let marks = Marks { data: args.data, paper, rows, skipped };

    // Each file is tried, whatever became of the others.
    let printed = args.report.print(&marks);
    let csv = outputs::save(&args.csv, || Ok(spreadsheet::marks(&marks)?));
    let html = outputs::save(&args.html, || Ok(html::marks(&marks)?));
    printed.and(csv).and(html)?;
    let statuses = marks.rows.iter().map(|row| match row.verdict() {
        Some(Verdict::AC) => Status::Fine,
        Some(_) => Status::Finding,
        None => Status::Trouble,
    });
    Ok(statuses.max().unwrap_or(Status::Fine))
}

fn paper_of(data: Data, args: &JudgeArgs) -> Result<Paper> {
    let (inspection, Terms { groups, time, memory }) = inspect_with_terms(data)?;
    let limits = Limits {
        time: args.time_limit.or(time).unwrap_or(Limits::JUDGE.time),
        memory: args.memory_limit.or(memory).unwrap_or(Limits::JUDGE.memory),
    };
    Ok(Paper::new(inspection, groups, limits)?)
}

fn is_our_report(path: &Path) -> bool {
    let is_ours = |text: String| html::is_our_page(&text) || spreadsheet::is_our_spreadsheet(&text);
    path.is_file() && fs::read_to_string(path).is_ok_and(is_ours)
}
