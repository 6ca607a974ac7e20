//! `tempter grade`

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::cli::flags::{self, BuildFlags, JobsFlag, LimitFlags, ReportFlags};
use crate::cli::{Status, outputs, values};
use crate::data::grade::{Conclusion, Entrant, grade};
use crate::data::inspect::inspect;
use crate::data::load::load;
use crate::generate::Seed;
use crate::generate::timing::Profile;
use crate::program::Executor;
use crate::program::build::files_of;
use crate::program::stress::StressOptions;
use crate::report::html;
use crate::report::words::help;
use crate::support::save::{Claims, real_path};

#[derive(clap::Args)]
#[command(about = help::grade::ABOUT, before_help = help::grade::EXAMPLE)]
pub struct GradeArgs {
    #[arg(help = help::grade::DATA)]
    data: PathBuf,
    #[arg(value_name = "SOURCE", help = help::grade::SOURCES)]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::grade::MUTANTS)]
    mutants: Option<PathBuf>,
    #[arg(long, help = help::grade::PROFILE)]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    profile: Profile,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::grade::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: GradeArgs) -> Result<Status> {
    let build_options = args.build.options()?;
    let data = load(&args.data)?;
    let mut claims = Claims::default();
    claims.inputs([&args.data]);
    claims.inputs(&data.origins);
    claims.inputs(args.sources.iter().chain(&args.mutants).flat_map(|source| files_of(source)));
    claims.inputs(args.html.iter().filter(|page| is_users_file_in(&args.data, page)));
    outputs::claim(&mut claims, &[&args.html])?;

    let inspection = inspect(data)?;
    let right = args.mutants.as_ref().map(|source| args.build.needed(source)).transpose()?;
    let entrants = args.sources.iter().map(|source| {
        let built = flags::build(source, &build_options);
        let program = built.map(|program| Box::new(program) as Box<dyn Executor>);
        Entrant { source: source.clone(), program }
    });
    let mut graded = args.jobs.watched(None, |pool| {
        grade(args.data.clone(), inspection, entrants, args.profile, args.limits.get(), pool)
    })?;
    if let Some(right) = &right {
        // A fixed seed, so that the same data always gets the same grade.
        let (seed, limits) = (Seed::newest(0), args.limits.get());
        let options = StressOptions { seed, search: Duration::ZERO, limits, profile: args.profile };
        args.jobs.watched(None, |pool| graded.add_mutants(right, options, pool))?;
    }

    let printed = args.report.print(&graded);
    printed.and(outputs::save(&args.html, || Ok(html::grade(&graded)?)))?;
    Ok(if graded.programs.iter().any(|program| program.judgements.is_err()) {
        Status::Trouble
    } else if graded.conclusion() == Conclusion::NotClean {
        Status::Finding
    } else {
        Status::Fine
    })
}

/// All of the data's folder is input, whether or not it is a test, but for an earlier report.
fn is_users_file_in(data: &Path, path: &Path) -> bool {
    path.is_file()
        && real_path(path).starts_with(real_path(data))
        && !fs::read_to_string(path).is_ok_and(|text| html::is_our_page(&text))
}
