//! `tempter suite`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tempter_core::generate::timing::Profile;
use tempter_packages::export::{Destination, Format, check_settings};
use tempter_packages::save::Claims;
use tempter_runner::BuildOptions;
use tempter_runner::build::files_of;
use tempter_support::tr;
use tempter_tasks::data::subtask::POINTS;
use tempter_tasks::other;
use tempter_tasks::suite::{
    MIN_FILES_FOR_SUBTASKS, NamedProgram, SuiteOptions, SuiteRequest, make_suite,
};

use crate::flags::{BuildFlags, JobsFlag, PackageFlags, ReportFlags, StreamFlags, build_required};
use crate::messages::{CommandError, Notice};
use crate::problem_flags::GeneratorFlags;
use crate::report::data_page;
use crate::{Status, console, help, outputs, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Build judge data that passes right solutions and fails wrong ones",
    "造数据：让正确的解法通过，把错误的解法卡掉"
))]
#[command(before_help = tr!(
    "Example: tempter suite --format hydro -o data.zip\n         tempter suite -o data --kill \
     wrong.cpp --accept mine.cpp",
    "示例：tempter suite --format hydro -o data.zip\n      tempter suite -o data --kill \
     wrong.cpp --accept mine.cpp"
))]
#[command(mut_arg("generator", |arg| arg.conflicts_with_all(["subtasks", "points"])))]
pub struct SuiteArgs {
    #[arg(long, value_parser = values::one_of(help::format))]
    #[arg(help = tr!(
        "Pack for this judge [default: a folder of NAME.in and NAME.out]",
        "按这种 OJ 的格式打包 [默认：由 .in 和 .out 文件组成的文件夹]"
    ))]
    format: Option<Format>,
    #[command(flatten)]
    package: PackageFlags,
    #[arg(long)]
    #[arg(help = tr!(
        "Which searches must pass, and which be too slow",
        "哪些搜索必须通过，哪些应当超时"
    ))]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    #[arg(conflicts_with = "generator")]
    profile: Profile,
    #[arg(long, value_name = "N")]
    #[arg(help = tr!("How many files; --kill may add more", "文件个数；--kill 可能会再增加"))]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100), default_value_t = 10)]
    files: u8,
    #[arg(long)]
    #[arg(help = tr!(
        "Group the files for partial scores: small boards (30 points), few open cells (30), and \
         the rest, which needs pruning (40)",
        "划分子任务，给部分分：小迷宫（30 分）、空地少的迷宫（30 分）、需要剪枝的其余数据（40 分）"
    ))]
    subtasks: bool,
    #[arg(long, value_name = "SOURCE")]
    #[arg(help = tr!(
        "Add cases until this program fails; may be repeated",
        "补充数据，直到卡掉这个程序；可以多次给出"
    ))]
    kill: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    #[arg(help = tr!(
        "Confirm that this program passes in half the time limit; may be repeated",
        "确认这个程序能在时限的一半以内通过；可以多次给出"
    ))]
    accept: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    #[arg(help = tr!(
        "Add cases that fail the wrong programs which one edit makes of this right one",
        "把这份正解各改一处得到许多错解，补充能卡掉它们的数据"
    ))]
    mutants: Option<PathBuf>,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the manifest here; a plain folder always has one",
        "另外把清单写到这里；普通文件夹中总会有一份"
    ))]
    manifest: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the summary, with every maze drawn, as one self-contained page",
        "另外把摘要和每个迷宫的图写成一个独立的网页"
    ))]
    html: Option<PathBuf>,
    #[command(flatten)]
    other: GeneratorFlags,
}

pub(super) fn run(args: SuiteArgs) -> Result<Status> {
    let is_maze = args.other.generator.is_none();
    let options = SuiteOptions {
        seed: if is_maze { args.seed.for_data() } else { args.seed.for_generator() },
        profile: args.profile,
        files: args.files.into(),
        has_subtasks: args.subtasks || !args.package.points.is_empty(),
        limits: args.package.limits.get(),
    };
    let (package, path) = (args.package.empty_package(is_maze)?, &args.package.output);
    let destination =
        Destination { path, format: args.format, if_exists: args.package.if_exists() };

    // Check the flags before the slow work. Packing checks again, since `--kill` may add files.
    let has_enough_files = !options.has_subtasks || options.files >= MIN_FILES_FOR_SUBTASKS;
    ensure!(has_enough_files, CommandError::TooFewFilesForSubtasks(MIN_FILES_FOR_SUBTASKS));
    let mut points = args.package.points.clone();
    if points.is_empty() && options.has_subtasks {
        points = POINTS.into();
    }
    ensure!([0, POINTS.len()].contains(&points.len()), CommandError::PointsForSuite(POINTS.len()));
    if let Some(format) = args.format {
        check_settings(&package, format, path, options.files)?;
    }
    let mut claims = Claims::default();
    let sources = args.kill.iter().chain(&args.accept).chain(&args.mutants);
    claims.inputs(sources.flat_map(|source| files_of(source)));
    claims.inputs(&args.package.statement);
    claims.inputs(args.other.files());
    destination.claim(&mut claims)?;
    outputs::claim(&mut claims, &[&args.manifest, &args.html])?;
    let other = args.other.build(options.limits, None)?;
    let build = args.build.options(options.limits)?;
    let (kill, accept) = (build_all(&args.kill, &build)?, build_all(&args.accept, &build)?);
    let mutants = args.mutants.as_ref().map(|source| build_required(source, &build)).transpose()?;

    if is_maze && args.seed.is_bare_seed() {
        console::note(Notice::NewerStream);
    }
    let request = SuiteRequest { options, points, kill, accept, mutants, package, destination };
    let made = args.jobs.with_progress(None, |pool| match &other {
        None => make_suite(request, &claims, pool),
        Some(problem) => other::make_suite(request, problem, &claims, pool),
    })?;

    // Try every output, even if an earlier one fails.
    let printed = args.report.print(&made);
    let manifest = outputs::save(&args.manifest, || Ok(made.manifest.text()));
    let page = outputs::save(&args.html, || Ok(data_page::suite(&made)?));
    printed.and(manifest).and(page)?;
    Ok(if made.unmet_requirements() == 0 { Status::Fine } else { Status::Finding })
}

fn build_all(
    sources: &[PathBuf],
    options: &BuildOptions,
) -> Result<Vec<NamedProgram>, CommandError> {
    let mut programs = Vec::new();
    for source in sources.iter().cloned() {
        programs
            .push(NamedProgram { program: Box::new(build_required(&source, options)?), source });
    }
    Ok(programs)
}
