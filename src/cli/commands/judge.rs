//! `tempter judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter_packages::config::GivenLimits;
use tempter_packages::marking::{Keep, mark_class, mark_program};
use tempter_packages::save::Claims;
use tempter_packages::submissions::{self, Class, Pattern, Search, read_roster};
use tempter_runner::build::{files_named_by, files_of};
use tempter_runner::{BuildOptions, Program};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::inspect::inspect_with_config;
use tempter_tasks::data::marking::{Depth, MarkedRow, MarkingTests, Marks, explain_failure};

use crate::flags::{BuildFlags, FileIoFlag, JobsFlag, ReportFlags};
use crate::messages::{CommandError, Unit};
use crate::problem_flags::AsIsFlags;
use crate::report::{is_our_report, marks_page, spreadsheet};
use crate::{Status, help, outputs, signals, values};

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
    "Example: tempter judge data/ class.zip --roster roster.csv --csv marks.csv\n         \
     tempter judge failing.txt my.cpp",
    "示例：tempter judge data/ class.zip --roster roster.csv --csv marks.csv\n      tempter \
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
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    #[arg(help = tr!(
        "A CSV with a student number and a name on each row; gives one row for each student",
        "学生名单（CSV，每行一个学号和姓名）；每个学生一行成绩，缺交的也会列出"
    ))]
    roster: Option<PathBuf>,
    #[arg(long, value_parser = values::one_of(help::keep), default_value = "best")]
    #[arg(requires = "roster")]
    #[arg(help = tr!("Which of a student's attempts counts", "多次提交时以哪一次为准"))]
    keep: Keep,
    #[arg(long, value_name = "GLOB", conflicts_with = "command")]
    #[arg(help = tr!(
        "Mark only the sources with such a name, as in 'bone.*'",
        "只评测文件名符合的源文件，如 'bone.*'"
    ))]
    only: Option<Pattern>,
    #[command(flatten)]
    file_io: FileIoFlag,
    #[arg(long)]
    #[arg(help = tr!(
        "Mend pasted text before building, as `stress` does",
        "像 stress 那样，先修正全角标点等粘贴造成的问题再编译"
    ))]
    lenient: bool,
    #[arg(long)]
    #[arg(help = tr!("Do not shrink or explain failures", "只打分，不分析错因"))]
    marks_only: bool,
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
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = tr!(
        "Also write a page for each student, with nobody else's marks or code",
        "另外给每个学生写一个反馈网页，其中没有别人的成绩和代码"
    ))]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    other: AsIsFlags,
}

pub(super) fn run(args: JudgeArgs) -> Result<Status> {
    ensure!(args.command.is_empty() || !args.build.is_given(), CommandError::BuildFlagsForCommand);
    let data = args.other.load(&args.data)?;
    let mut claims = Claims::default();
    claims.inputs([&args.data].into_iter().chain(&args.roster));
    claims.inputs(data.origins.iter().chain(data.configs.iter().map(|file| &file.origin)));
    claims.inputs(args.other.files());
    claims.inputs(files_named_by(&args.command));
    claims.inputs(args.submissions.iter().flat_map(|source| files_of(source)));

    let class = if args.command.is_empty() { find_class(&args)? } else { Class::default() };
    claims.inputs(&class.origins);
    outputs::claim(&mut claims, &[&args.csv, &args.html])?;
    outputs::claim_folder(&mut claims, &args.feedback)?;

    let (inspection, config) = inspect_with_config(data, args.other.build_checker()?)?;
    let file_io = args.file_io.name.clone().or(config.file_io.clone());
    let chosen = GivenLimits { time: args.time_limit, memory: args.memory_limit };
    let tests = MarkingTests::new(inspection, config, chosen)?;
    let depth = match (args.marks_only, &args.feedback) {
        (true, _) => Depth::MarkOnly,
        (false, None) => Depth::Cause,
        (false, Some(_)) => Depth::CauseOrLine,
    };
    let explain = |program: &Program, failed| explain_failure(&tests, program, failed, depth);
    signals::defer();
    let rows = if args.command.is_empty() {
        let options = args.build.options(tests.set.limits())?;
        let options = BuildOptions { is_strict: !args.lenient, file_io, ..options };
        args.jobs.with_progress(Some(Unit::Submissions), |pool| {
            mark_class(class.submissions, &tests.set, explain, &options, pool)
        })
    } else {
        let outcome = mark_program(&Program::command(&args.command, file_io)?, &tests.set, explain);
        vec![MarkedRow::new(args.command.join(" ".as_ref()).into(), outcome)]
    };
    let (skipped, roll, keep) = (class.skipped, class.roll, args.keep);
    let marks = Marks { data: args.data, tests, rows, skipped, roll, keep };

    // Each report is written even if another could not be.
    let printed = args.report.print(&marks);
    let csv = outputs::save(&args.csv, || Ok(spreadsheet::marks(&marks)?));
    let html = outputs::save(&args.html, || Ok(marks_page::page(&marks)?));
    let feedback =
        args.feedback.map_or(Ok(()), |folder| save_feedback(&marks, &folder, &mut claims));
    printed.and(csv).and(html).and(feedback)?;
    Ok(status_of(&marks))
}

fn status_of(marks: &Marks) -> Status {
    let is_accepted = |&row: &usize| marks.rows[row].verdict() == Some(Verdict::AC);
    let has_unmatched = marks.roll.as_ref().is_some_and(|roll| !roll.unmatched.is_empty());
    if marks.rows.iter().any(|row| row.verdict().is_none()) {
        Status::Trouble
    } else if has_unmatched || !marks.counting_rows().iter().all(is_accepted) {
        Status::Finding
    } else {
        Status::Fine
    }
}

fn find_class(args: &JudgeArgs) -> Result<Class> {
    let mut roster = None;
    if let Some(path) = &args.roster {
        roster = Some(read_roster(path).map_err(|it| CommandError::BadRoster(path.clone(), it))?);
    }
    // This report may be redirected to a file among the submissions.
    let mut left_out = vec![&*args.data, Path::new("/dev/stdout")];
    left_out.extend(args.roster.as_deref().into_iter().chain(args.other.checker.as_deref()));
    let search = Search { roster, only: args.only.as_ref(), left_out, is_report: &is_our_report };
    Ok(submissions::find(&args.submissions, search)?)
}

/// Only an earlier page of ours is replaced. One that cannot be written does not stop the others.
fn save_feedback(marks: &Marks, folder: &Path, claims: &mut Claims) -> Result<()> {
    let mut result = Ok(());
    for (name, page) in marks_page::feedback_pages(marks) {
        let path = Some(folder.join(name));
        let saved =
            outputs::claim_report(claims, &path).and_then(|()| outputs::save(&path, || Ok(page?)));
        result = result.and(saved);
    }
    result
}
