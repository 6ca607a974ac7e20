//! `tempter judge`

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter_packages::load::Data;
use tempter_packages::marking::{mark_class, mark_program};
use tempter_packages::save::Claims;
use tempter_packages::submissions::{self, Class};
use tempter_runner::build::{files_named_by, files_of};
use tempter_runner::{Limits, Program};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::inspect::inspect_with_config;
use tempter_tasks::data::load::load;
use tempter_tasks::data::marking::{MarkedRow, Marks, MazeTests, explain_failure};

use crate::flags::{BuildFlags, JobsFlag, ReportFlags};
use crate::messages::{CommandError, Unit};
use crate::report::{html, marks_page, spreadsheet};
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
    claims.inputs(data.origins.iter().chain(data.configs.iter().map(|file| &file.origin)));
    claims.inputs(files_named_by(&args.command));
    claims.inputs(args.submissions.iter().flat_map(|source| files_of(source)));

    let class = if args.command.is_empty() { find_class(&args)? } else { Class::default() };
    claims.inputs(&class.origins);
    outputs::claim(&mut claims, &[&args.csv, &args.html])?;

    let tests = tests_of(data, &args)?;
    let explain = |program: &Program, failed| explain_failure(&tests, program, failed);
    signals::defer();
    let rows = if args.command.is_empty() {
        args.jobs.with_progress(Some(Unit::Submissions), |pool| {
            mark_class(class.submissions, &tests.set, explain, &options, pool)
        })
    } else {
        let outcome = mark_program(&Program::command(&args.command)?, &tests.set, explain);
        vec![MarkedRow { source: args.command.join(" ".as_ref()).into(), outcome }]
    };
    let marks = Marks { data: args.data, tests, rows, skipped: class.skipped };

    // Each report is written even if another could not be.
    let printed = args.report.print(&marks);
    let csv = outputs::save(&args.csv, || Ok(spreadsheet::marks(&marks)?));
    let html = outputs::save(&args.html, || Ok(marks_page::page(&marks)?));
    printed.and(csv).and(html)?;
    let statuses = marks.rows.iter().map(|row| match row.verdict() {
        Some(Verdict::AC) => Status::Fine,
        Some(_) => Status::Finding,
        None => Status::Trouble,
    });
    Ok(statuses.max().unwrap_or(Status::Fine))
}

/// The data and our own earlier reports may be among the submissions, and are left out.
fn find_class(args: &JudgeArgs) -> Result<Class> {
    let mut left_out: Vec<&Path> = vec![&args.data];
    for report in args.csv.iter().chain(&args.html) {
        if is_our_report(report) {
            left_out.push(report);
        }
    }
    Ok(submissions::find(&args.submissions, &left_out)?)
}

/// A limit comes from its flag, or else from the data, or else from HDU.
fn tests_of(data: Data, args: &JudgeArgs) -> Result<MazeTests> {
    let (inspection, config) = inspect_with_config(data)?;
    let limits = Limits {
        time: args.time_limit.or(config.time).unwrap_or(Limits::DEFAULT.time),
        memory: args.memory_limit.or(config.memory).unwrap_or(Limits::DEFAULT.memory),
    };
    Ok(MazeTests::new(inspection, config.groups, limits)?)
}

fn is_our_report(path: &Path) -> bool {
    let is_ours = |text: String| html::is_our_page(&text) || spreadsheet::is_our_spreadsheet(&text);
    path.is_file() && fs::read_to_string(path).is_ok_and(is_ours)
}
