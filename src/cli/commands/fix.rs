//! `tempter fix`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tempter_core::generate::timing::Profile;
use tempter_packages::save::{self, Claims, IfExists};
use tempter_runner::build::{SourceFile, files_of};
use tempter_runner::{BuildOptions, Program};
use tempter_support::pool::Pool;
use tempter_support::{Verdict, tr};
use tempter_tasks::data::inspect::inspect_with_config;
use tempter_tasks::data::marking::MarkingTests;
use tempter_tasks::other::OtherProblem;
use tempter_tasks::repair::{Fixed, fix};
use tempter_tasks::stress::{Inputs, StressOptions};

use super::stress::{flags_to_repeat, status_of, test};
use crate::flags::{self, BuildFlags, FileIoFlag, JobsFlag, LimitFlags, ReportFlags, StreamFlags};
use crate::problem_flags::{self, AsIsFlags, GeneratorFlags};
use crate::report::fix_page;
use crate::{Status, console, outputs, values};

/// How long to look for an input that the user's program fails. `stress` takes the same by default.
const STRESS_TIME: Duration = Duration::from_millis(2500);

#[derive(clap::Args)]
#[command(about = tr!(
    "Find the line at fault, and the smallest edit that passes `stress`",
    "找出出错的那一行，以及能通过对拍的最小修改"
))]
#[command(long_about = tr!(
    "Find the line at fault, and the smallest edit that passes `stress`\n\nYour file is never \
     changed. The program and its edited copies run with all your rights: this is no sandbox.",
    "找出出错的那一行，以及能通过对拍的最小修改\n\n你的文件不会被改动。\
     程序及其修改后的副本以你的全部权限运行，没有沙箱。"
))]
#[command(before_help = tr!(
    "Example: tempter fix my.cpp\n         tempter fix my.py -o fixed.py",
    "示例：tempter fix my.cpp\n      tempter fix my.py -o fixed.py"
))]
pub struct FixArgs {
    #[arg(help = tr!("A C, C++, Java or Python source", "C、C++、Java 或 Python 源文件"))]
    source: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr!(
        "Save the repaired source here; nothing is written if there is no repair",
        "把改好的代码保存到这里；没有找到改法则不写入"
    ))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "S")]
    #[arg(help = tr!("Try edits for at most this long", "最多花多长时间尝试修改"))]
    #[arg(value_parser = values::duration, default_value = "30")]
    seconds: Duration,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    file_io: FileIoFlag,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the source and the walk side by side, as one page",
        "另外把代码和路径并排写成一个网页"
    ))]
    html: Option<PathBuf>,
    #[command(flatten)]
    other: GeneratorFlags,
    #[arg(long, help_heading = problem_flags::HEADING, group = "other-tests", conflicts_with = "stream")]
    #[arg(help = tr!(
        "Repair against this data, whose files are taken as they are",
        "按这些数据来改错，文件内容原样采用"
    ))]
    data: Option<PathBuf>,
}

pub(super) fn run(args: FixArgs) -> Result<Status> {
    let mut claims = Claims::default();
    claims.inputs(files_of(&args.source));
    claims.inputs(args.other.files());
    let as_is = AsIsFlags { as_is: true, checker: args.other.checker.clone() };
    let data = args.data.as_ref().map(|path| as_is.load(path)).transpose()?;
    claims.inputs(data.iter().flat_map(|data| &data.origins));
    outputs::claim(&mut claims, &[&args.html])?;
    // A source that is there already may turn out to be this very repair.
    if let Some(output) = &args.output {
        claims.output(output)?;
        save::check_file(output, IfExists::Replace)?;
    }

    let (mut limits, mut file_io) = (args.limits.get(), args.file_io.name.clone());
    let mut other = args.other.build(limits, file_io.as_deref())?;
    if let Some(data) = data {
        let (inspection, config) = inspect_with_config(data, as_is.build_checker()?)?;
        file_io = file_io.or(config.file_io.clone());
        let tests = MarkingTests::new(inspection, config, args.limits.given())?;
        tests.remarks.iter().for_each(console::warn);
        tests.flaws.iter().for_each(console::warn);
        (limits, other) = (tests.set.limits(), Some(OtherProblem::of_data(&tests.set)));
    }
    let seed = if other.is_some() { args.seed.for_generator() } else { args.seed.for_testing() };
    let options = StressOptions { seed, search: STRESS_TIME, limits, profile: Profile::Classic };
    let build = BuildOptions { file_io, ..args.build.options(limits)? };
    let (name, program) = (args.source.display().to_string(), flags::build(&args.source, &build));
    let (mut stressed, program) =
        test(name, program, options, other.as_ref(), &args.jobs, &args.report)?;
    if args.other.generator.is_some() {
        let flags = flags_to_repeat(&args.other, &args.limits, &args.build, &args.file_io);
        stressed.inputs = Inputs::Generated { flags, program: vec![stressed.name.clone()] };
    }
    let mut search = None;
    if let (Some(program), Some(failure)) = (&program, stressed.failure_mut()) {
        let work = |pool: Pool| fix(program, failure, options, other.as_ref(), args.seconds, pool);
        search = Some(args.jobs.with_progress(None, work)?);
    }
    let fixed = Fixed { stressed, search };

    // Each output is written even if an earlier one failed.
    let printed = args.report.print(&fixed);
    // A pasted source may pass once the damage from pasting is undone. That version is then saved.
    let restored = (program.as_ref().and_then(Program::source)).filter(|source| {
        source.has_paste_repairs() && fixed.stressed.verdict() == Some(Verdict::AC)
    });
    let repaired =
        fixed.repair().map(|repair| &repair.bytes[..]).or(restored.map(SourceFile::bytes));
    let saved = repaired.map_or(Ok(()), |bytes| outputs::save_source(&args.output, bytes));
    let page = outputs::save(&args.html, || Ok(fix_page::page(&fixed)?));
    printed.and(saved).and(page)?;
    Ok(status_of(&fixed.stressed))
}
