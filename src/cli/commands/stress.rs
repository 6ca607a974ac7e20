//! `tempter stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempter_core::generate::timing::Profile;
use tempter_packages::save::Claims;
use tempter_runner::build::{files_named_by, files_of};
use tempter_runner::{BuildError, BuildOptions, Program, RunError};
use tempter_support::{Verdict, tr};
use tempter_tasks::other::{Effort, OtherProblem};
use tempter_tasks::repair::{explain, run_sanitized};
use tempter_tasks::stress::{Failure, Inputs, StressOptions, Stressed, Thoroughness, stress};

use crate::flags::{
    self, BuildFlags, FailingInputFlag, FileIoFlag, JobsFlag, LimitFlags, ReportFlags, StreamFlags,
};
use crate::messages::{CommandError, Notice, Unit};
use crate::problem_flags::GeneratorFlags;
use crate::report::commands::stress::compile_error;
use crate::report::{junit, stress_page};
use crate::{Status, console, help, outputs, signals, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Find the smallest input on which someone's program fails",
    "对拍：找出让程序出错的最小输入"
))]
#[command(long_about = tr!(
    "Find the smallest input on which someone's program fails\n\nThe program runs with all \
     your rights: this is no sandbox.",
    "对拍：找出让程序出错的最小输入\n\n程序以你的全部权限运行，没有沙箱。"
))]
#[command(before_help = tr!(
    "Example: tempter stress my.cpp\n         tempter stress --seconds 10 -- ./a.out\n         tempter stress my.cpp --generator gen.py --reference brute.cpp",
    "示例：tempter stress my.cpp\n      tempter stress --seconds 10 -- ./a.out\n      tempter stress my.cpp --generator gen.py --reference brute.cpp"
))]
pub struct StressArgs {
    #[arg(help = tr!(
        "A C, C++, Java, Python or Rust source",
        "C、C++、Java、Python 或 Rust 源文件"
    ))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, help = tr!("Or any command, after --", "或者任意命令，写在 -- 之后"))]
    command: Vec<OsString>,
    #[arg(long, value_name = "S")]
    #[arg(help = tr!(
        "Search for this long, or until the fixed core of mazes is done",
        "对拍多长时间；固定的核心数据总会跑完"
    ))]
    #[arg(value_parser = values::duration, default_value = "2.5")]
    seconds: Duration,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, help = tr!("Which searches count as too slow", "哪些搜索算作超时"))]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    #[arg(conflicts_with = "generator")]
    profile: Profile,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    file_io: FileIoFlag,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    failing: FailingInputFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!("Also write a JUnit report, for CI", "另外写出 JUnit 报告，供 CI 使用"))]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the report as one self-contained page",
        "另外把报告写成一个独立的网页"
    ))]
    html: Option<PathBuf>,
    #[command(flatten)]
    other: GeneratorFlags,
}

pub(super) fn run(args: StressArgs) -> Result<Status> {
    ensure!(args.source.is_some() || !args.build.is_given(), CommandError::BuildFlagsForCommand);
    let mut claims = Claims::default();
    claims.inputs(args.source.iter().flat_map(|source| files_of(source)));
    claims.inputs(files_named_by(&args.command));
    claims.inputs(args.other.files());
    outputs::claim(&mut claims, &[&args.failing.output, &args.junit, &args.html])?;

    signals::defer();
    let file_io = args.file_io.name.clone();
    let other = args.other.build(args.limits.get(), file_io.as_deref())?;
    let program = match &args.source {
        Some(source) => flags::build(
            source,
            &BuildOptions { file_io, ..args.build.options(args.limits.get())? },
        ),
        None => Program::command(&args.command, file_io),
    };
    let name = match &args.source {
        Some(source) => source.display().to_string(),
        None => args.command.join(" ".as_ref()).display().to_string(),
    };
    let options = StressOptions {
        seed: if other.is_some() { args.seed.for_generator() } else { args.seed.for_testing() },
        search: args.seconds,
        limits: args.limits.get(),
        profile: args.profile,
    };
    let began = Instant::now();
    let (mut stressed, program) =
        test(name, program, options, other.as_ref(), &args.jobs, &args.report)?;
    if other.is_some() {
        let command = args.command.iter().map(|word| word.display().to_string());
        let program = if args.source.is_some() {
            vec![stressed.name.clone()]
        } else {
            ["--".into()].into_iter().chain(command).collect()
        };
        let flags = flags_to_repeat(&args.other, &args.limits, &args.build, &args.file_io);
        stressed.inputs = Inputs::Generated { flags, program };
    }
    let time = began.elapsed();
    if let (Some(program), Some(failure)) = (program, stressed.failure_mut()) {
        match explain(&program, failure, options.limits, Thoroughness::Full) {
            Err(BuildError::Run(RunError::Interrupted)) => {}
            explained => explained?,
        }
    }

    let printed = args.report.print(&stressed);
    if stressed.findings.is_ok() {
        console::note(Notice::StressTime(time));
    }
    // One file that cannot be written must not cost the user the others.
    let saved = args.failing.save(stressed.failure().map(Failure::input));
    let junit = outputs::save(&args.junit, || Ok(junit::stress(&stressed)?));
    let html = outputs::save(&args.html, || Ok(stress_page::page(&stressed)?));
    printed.and(saved).and(junit).and(html)?;
    Ok(status_of(&stressed))
}

pub(super) fn flags_to_repeat(
    other: &GeneratorFlags,
    limits: &LimitFlags,
    build: &BuildFlags,
    file_io: &FileIoFlag,
) -> Vec<String> {
    let file_io = Vec::from_iter(file_io.name.iter().map(|name| format!("--file-io={name}")));
    [other.words(), limits.words(), build.words(), file_io].concat()
}

pub(super) fn status_of(stressed: &Stressed) -> Status {
    match stressed.verdict() {
        Some(Verdict::AC) => Status::Fine,
        Some(Verdict::CE) | None => Status::Trouble,
        Some(_) => Status::Finding,
    }
}

/// Stress-tests `program`, if it was built. If its source does not compile, the compiler's errors
/// are printed and the result is CE. Any other failure to build is returned as an error.
pub(super) fn test(
    name: String,
    program: Result<Program, BuildError>,
    options: StressOptions,
    other: Option<&OtherProblem>,
    jobs: &JobsFlag,
    report: &ReportFlags,
) -> Result<(Stressed, Option<Program>)> {
    let inputs = if other.is_some() { Inputs::Data } else { Inputs::Mazes };
    match program {
        Ok(program) => {
            let mut findings = match other {
                None => {
                    jobs.with_progress(Some(Unit::Mazes), |pool| stress(&program, options, pool))?
                }
                Some(problem) => jobs.with_progress(Some(Unit::Inputs), |pool| {
                    problem.stress(&program, options, Effort::Full, pool)
                })?,
            };
            if findings.failure.is_none() && !findings.is_interrupted {
                match run_sanitized(&program, other, options.seed, options.limits) {
                    Err(BuildError::Run(RunError::Interrupted)) => {}
                    sanitized => findings.sanitized = sanitized?,
                }
            }
            let notes = program.notes().to_vec();
            Ok((Stressed { name, options, inputs, notes, findings: Ok(findings) }, Some(program)))
        }
        Err(BuildError::Compile(error)) => {
            console::print_to_stderr(&compile_error(&error).render(report.detail()));
            Ok((Stressed { name, options, inputs, notes: Vec::new(), findings: Err(error) }, None))
        }
        Err(error) => Err(error.into()),
    }
}
