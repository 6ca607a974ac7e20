//! `tempter judge`

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter_packages::save::Claims;
use tempter_runner::build::{files_named_by, files_of};
use tempter_runner::{Limits, Program};
use tempter_support::{Verdict, tr};

use crate::flags::{BuildFlags, JobsFlag, ReportFlags};
use crate::messages::{CommandError, Unit};
use crate::report::{html, spreadsheet};
use crate::tasks::data::inspect::inspect_with_terms;
use crate::tasks::data::load::{Data, load};
use crate::tasks::data::marking::{MarkedRow, Marks, Paper, gather, mark, mark_class};
use crate::tasks::data::terms::Terms;
use crate::{Status, outputs, signals, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Mark programs on given data, and say why they fail",
    "用给定的数据批量评测，并说明错因"
))]
#[command(long_about = tr!(
    "Mark programs on given data, and say why they fail\n\nThe programs run with all your \
     rights: this is no sandbox.",
    "用给定的数据批量评测，并说明错因\n\n程序以你的全部权限运行，没有沙箱。"
))]
#[command(before_help = tr!(
    "Example: tempter judge data/ class.zip --csv marks.csv --html marks.html\n         \
     tempter judge failing.txt my.cpp",
    "示例：tempter judge data/ class.zip --csv marks.csv --html marks.html\n      tempter \
     judge failing.txt my.cpp"
))]
pub struct JudgeArgs {
    #[arg(help = tr!(
        "A folder, a zip, an FPS file or one input, with or without answers",
        "文件夹、zip、FPS 文件或单个输入文件，有没有答案均可"
    ))]
    data: PathBuf,
    #[arg(help = tr!(
        "Sources, or folders or zips with a file, a folder or a zip for each student",
        "源文件；或者文件夹、zip，其中每个学生一个文件、文件夹或 zip"
    ))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    submissions: Vec<PathBuf>,
    #[arg(last = true, help = tr!("Or any command, after --", "或者任意命令，写在 -- 之后"))]
    command: Vec<OsString>,
    #[arg(long, value_name = "T", value_parser = values::time_limit)]
    #[arg(help = tr!(
        "CPU time for one input, before the allowance for Java and Python [default: the data's \
         own, or else 1s]",
        "每份输入的 CPU 时间，Java 和 Python 另有放宽 [默认：数据自带的限制，否则为 1s]"
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "M", value_parser = values::size)]
    #[arg(help = tr!(
        "Memory, likewise [default: the data's own, or else 32M]",
        "内存，同上 [默认：数据自带的限制，否则为 32M]"
    ))]
    memory_limit: Option<u64>,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!("Also write the marks as a spreadsheet", "另外把成绩写成表格"))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the marks, with each student's failing maze, as one self-contained page",
        "另外把成绩和每个学生出错的迷宫写成一个独立的网页"
    ))]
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
            (
                args.jobs.with_progress(unit, |pool| mark_class(&paper, class, &options, pool)),
                skipped,
            )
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
        time: args.time_limit.or(time).unwrap_or(Limits::DEFAULT.time),
        memory: args.memory_limit.or(memory).unwrap_or(Limits::DEFAULT.memory),
    };
    Ok(Paper::new(inspection, groups, limits)?)
}

fn is_our_report(path: &Path) -> bool {
    let is_ours = |text: String| html::is_our_page(&text) || spreadsheet::is_our_spreadsheet(&text);
    path.is_file() && fs::read_to_string(path).is_ok_and(is_ours)
}
