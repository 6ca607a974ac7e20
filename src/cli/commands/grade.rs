//! `tempter grade`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_packages::save::{Claims, real_path};
use tempter_runner::build::files_of;
use tempter_runner::{BuildOptions, Executor};
use tempter_support::tr;
use tempter_tasks::data::inspect::{inspect, inspect_with_config};
use tempter_tasks::grade::{Conclusion, ProgramToGrade, grade};
use tempter_tasks::repair::mutants::MutantOptions;

use crate::flags::{self, BuildFlags, JobsFlag, LimitFlags, ReportFlags};
use crate::problem_flags::AsIsFlags;
use crate::report::{data_page, html};
use crate::{Status, help, outputs, values};

#[derive(clap::Args)]
#[command(about = tr!(
    "Say what existing judge data catches and misses",
    "检查已有的数据能卡掉什么，会漏过什么"
))]
#[command(before_help = tr!(
    "Example: tempter grade data/ wrong.cpp right.cpp",
    "示例：tempter grade data/ wrong.cpp right.cpp"
))]
pub struct GradeArgs {
    #[arg(help = tr!(
        "A folder, a zip, an FPS file or one input, with or without answers",
        "文件夹、zip、FPS 文件或单个输入文件，有没有答案均可"
    ))]
    data: PathBuf,
    #[arg(value_name = "SOURCE")]
    #[arg(help = tr!("Programs to judge on each file", "要在每个文件上评测的程序"))]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    #[arg(help = tr!(
        "Judge the wrong programs that one edit makes of this right one",
        "把这份正解各改一处得到许多错解，逐个评测"
    ))]
    mutants: Option<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!("Which searches the data should find too slow", "数据应当让哪些搜索超时"))]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    #[arg(conflicts_with = "as_is")]
    profile: Profile,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write the report, with the mazes drawn, as one self-contained page",
        "另外把报告和迷宫的图写成一个独立的网页"
    ))]
    html: Option<PathBuf>,
    #[command(flatten)]
    other: AsIsFlags,
}

pub(super) fn run(args: GradeArgs) -> Result<Status> {
    let data = args.other.load(&args.data)?;
    let mut claims = Claims::default();
    claims.inputs([&args.data]);
    claims.inputs(&data.origins);
    claims.inputs(args.other.files());
    claims.inputs(args.sources.iter().chain(&args.mutants).flat_map(|source| files_of(source)));
    if let Some(page) = &args.html
        && is_users_file_in(&args.data, page)
    {
        claims.inputs([page]);
    }
    outputs::claim(&mut claims, &[&args.html])?;

    let (mut limits, mut file_io) = (args.limits.get(), None);
    let inspection = if data.is_as_is {
        let (inspection, config) = inspect_with_config(data, args.other.build_checker()?)?;
        limits = config.highest_limits(args.limits.given(), inspection.files.len());
        file_io = config.file_io;
        inspection
    } else {
        inspect(data)?
    };
    inspection.check_is_mazes()?;
    let build_options = BuildOptions { file_io, ..args.build.options(limits)? };
    let right = args
        .mutants
        .as_ref()
        .map(|source| flags::build_required(source, &build_options))
        .transpose()?;
    let to_grade = args.sources.iter().map(|source| {
        let built = flags::build(source, &build_options);
        let program = built.map(|program| Box::new(program) as Box<dyn Executor>);
        ProgramToGrade { source: source.clone(), program }
    });
    let mut graded = args.jobs.with_progress(None, |pool| {
        grade(args.data.clone(), inspection, to_grade, args.profile, limits, pool)
    })?;
    if let Some(right) = &right {
        // A fixed seed, so that the same data always gets the same grade.
        let options = MutantOptions { seed: Seed::newest(0), limits, profile: args.profile };
        args.jobs.with_progress(None, |pool| graded.add_mutants(right, options, pool))?;
    }

    // Try every output, even if an earlier one fails.
    let printed = args.report.print(&graded);
    let page = outputs::save(&args.html, || Ok(data_page::grade(&graded)?));
    printed.and(page)?;
    Ok(if graded.programs.iter().any(|program| program.judgements.is_err()) {
        Status::Trouble
    } else if graded.conclusion() == Conclusion::NotClean {
        Status::Finding
    } else {
        Status::Fine
    })
}

/// Whether `path` is a file in the data's folder, other than an earlier report. Such a file must not
/// be overwritten, even if it is not a test.
fn is_users_file_in(data: &Path, path: &Path) -> bool {
    path.is_file()
        && real_path(path).starts_with(real_path(data))
        && !fs::read_to_string(path).is_ok_and(|text| html::is_our_page(&text))
}
