//! `tempter suite`

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::flags::{BuildFlags, JobsFlag, PackageFlags, ReportFlags, StreamFlags};
use crate::cli::{Status, console, outputs, values};
use crate::data::export::{Destination, Format, check_settings};
use crate::data::suite::{
    LEAST_FILES_FOR_SUBTASKS, NamedProgram, SuiteOptions, SuiteRequest, make_suite,
};
use crate::generate::timing::Profile;
use crate::program::build::files_of;
use crate::report::html;
use crate::report::words::{CommandError, Notice, help};
use crate::support::save::Claims;

#[derive(clap::Args)]
#[command(about = help::suite::ABOUT, before_help = help::suite::EXAMPLE)]
pub struct SuiteArgs {
    #[arg(long, value_parser = values::one_of(help::format), help = help::suite::FORMAT)]
    format: Option<Format>,
    #[command(flatten)]
    package: PackageFlags,
    #[arg(long, help = help::suite::PROFILE)]
    #[arg(value_parser = values::one_of(help::profile), default_value = "classic")]
    profile: Profile,
    #[arg(long, value_name = "N", help = help::suite::FILES)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100), default_value_t = 10)]
    files: u8,
    #[arg(long, help = help::suite::SUBTASKS)]
    subtasks: bool,
    #[arg(long, value_name = "SOURCE", help = help::suite::KILL)]
    kill: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::suite::ACCEPT)]
    accept: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::suite::MUTANTS)]
    mutants: Option<PathBuf>,
    #[command(flatten)]
    build: BuildFlags,
    #[command(flatten)]
    seed: StreamFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE", help = help::suite::MANIFEST)]
    manifest: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::suite::HTML)]
    html: Option<PathBuf>,
}

pub(super) fn run(args: SuiteArgs) -> Result<Status> {
    let options = SuiteOptions {
        seed: args.seed.for_keeping(),
        profile: args.profile,
        files: args.files.into(),
        has_subtasks: args.subtasks,
        limits: args.package.limits.get(),
    };
    let (package, path) = (args.package.empty_package(), &args.package.output);
    let destination =
        Destination { path, format: args.format, if_exists: args.package.if_exists() };

    // Refuse early what can be told from the flags. `--kill` may still add too many files.
    let has_room = !options.has_subtasks || options.files >= LEAST_FILES_FOR_SUBTASKS;
    ensure!(has_room, CommandError::TooFewFilesForSubtasks(LEAST_FILES_FOR_SUBTASKS));
    if let Some(format) = args.format {
        check_settings(&package, format, path, options.files)?;
    }
    let mut claims = Claims::default();
    let sources = args.kill.iter().chain(&args.accept).chain(&args.mutants);
    claims.inputs(sources.flat_map(|source| files_of(source)));
    destination.claim(&mut claims)?;
    outputs::claim(&mut claims, &[&args.manifest, &args.html])?;
    let (kill, accept) =
        (build_all(&args.kill, &args.build)?, build_all(&args.accept, &args.build)?);
    let mutants = args.mutants.as_ref().map(|source| args.build.needed(source)).transpose()?;

    if args.seed.is_bare_seed() {
        console::note(Notice::NewerStream);
    }
    let request = SuiteRequest { options, kill, accept, mutants, package, destination };
    let made = args.jobs.watched(None, |pool| make_suite(request, &claims, pool))?;

    let printed = args.report.print(&made);
    let manifest = outputs::save(&args.manifest, || Ok(made.manifest.text()));
    let page = outputs::save(&args.html, || Ok(html::suite(&made)?));
    printed.and(manifest).and(page)?;
    Ok(if made.unmet_demands() == 0 { Status::Fine } else { Status::Finding })
}

fn build_all(sources: &[PathBuf], build: &BuildFlags) -> Result<Vec<NamedProgram>, CommandError> {
    let mut programs = Vec::new();
    for source in sources.iter().cloned() {
        programs.push(NamedProgram { program: Box::new(build.needed(&source)?), source });
    }
    Ok(programs)
}
