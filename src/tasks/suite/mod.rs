//! `tempter suite`: builds judge data.
//!
//! [`make_suite`] is the whole command. `build` chooses the cases. `requirements` and `mutants` run
//! the user's programs on them, and add cases where a wrong program passes. Then the suite is
//! audited, packed and written.
//!
//! A seed must give the same suite for ever. So nothing here may change the order in which random
//! numbers are drawn, or the way in which a tie is broken.

mod budget;
mod build;
mod candidates;
mod extract;
#[cfg(test)]
mod extremes_table;
mod features;
mod files;
mod from_atlas;
mod manifest;
mod mutants;
mod requirements;
mod select;
mod subtasks;
#[cfg(test)]
mod tests;
mod top_up;

pub use build::{LongestSearches, SuiteOptions};
pub(crate) use manifest::{flags_of_programs, source_flag};
pub use mutants::KilledMutants;
pub use requirements::{FailedFile, NamedProgram, PassingTimes, Requirement, RequirementOutcome};
pub(crate) use requirements::{GrowingSuite, accept, kill};
pub use subtasks::MIN_FILES_FOR_SUBTASKS;

use tempter_core::solve::SolverBug;
use tempter_packages::export::{self, Artifact, Destination, PackError, Package};
use tempter_packages::load::MANIFEST_NAME;
use tempter_packages::save::{Claims, SaveError};
use tempter_runner::{Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use crate::data::audit::{Audit, audit};
use crate::data::export::{Delivery, bundle, deliver};
use crate::data::load::MAZES;
use crate::data::manifest::Manifest;
use crate::data::subtask;
use crate::other::SetterFlaw;
use crate::repair::mutants::MutantsError;

pub struct SuiteRequest<'a> {
    pub options: SuiteOptions,
    /// The points of each subtask, or none.
    pub points: Vec<u32>,
    /// Programs that must fail.
    pub kill: Vec<NamedProgram>,
    /// Programs that must pass.
    pub accept: Vec<NamedProgram>,
    /// A right solution, whose mutants must fail.
    pub mutants: Option<Program>,
    /// The settings of the package. It has no tests yet.
    pub package: Package,
    pub destination: Destination<'a>,
}

/// The result of `tempter suite`.
pub struct MadeSuite {
    pub manifest: Manifest,
    /// `None` for another problem.
    pub audit: Option<Audit>,
    pub longest_searches: Option<LongestSearches>,
    pub requirements: Vec<Requirement>,
    pub mutants: Option<KilledMutants>,
    pub delivery: Delivery,
    pub setter_flaw: Option<SetterFlaw>,
    /// How many fewer different inputs the generator gave than were asked for.
    pub missing_files: usize,
}

impl MadeSuite {
    /// How many programs, mutants included, do not pass or fail as the user asked.
    pub fn unmet_requirements(&self) -> usize {
        let unmet =
            self.requirements.iter().filter(|requirement| !requirement.outcome.is_met()).count();
        unmet + self.mutants.as_ref().map_or(0, |mutants| mutants.score.survivors.len())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SuiteError {
    Interrupted(#[from] Cancelled),
    Run(#[from] RunError),
    Mutants(#[from] MutantsError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

pub fn make_suite(
    request: SuiteRequest,
    claims: &Claims,
    pool: Pool,
) -> Result<MadeSuite, SuiteError> {
    let SuiteRequest { options, points, kill, accept, mutants, mut package, destination } = request;
    let mut suite = build::build(options, pool)?;
    let mut requirements = Vec::new();
    for program in &kill {
        requirements.push(requirements::kill(program, &mut suite, options, pool)?);
    }
    let mutants =
        mutants.map(|right| mutants::kill(&right, &mut suite, options, pool)).transpose()?;
    let subtasks = bundle::fill(&mut package, &suite.files, &points, destination.format)?;
    for named in &accept {
        let limits = package.capped(named.program.limits(options.limits), destination.format);
        requirements.push(requirements::accept(named, &suite, limits)?);
    }

    let cases: Vec<_> = suite.files.iter().map(|file| &file.cases[..]).collect();
    let audit = audit(&cases, options.profile, options.limits.time, pool)?;
    let mut manifest =
        manifest::describe(&suite, options, &package, &subtasks, &audit).map_err(RunError::Io)?;
    if options.has_subtasks && points != subtask::POINTS {
        let points: Vec<String> = points.iter().map(u32::to_string).collect();
        manifest.flags.push(format!("--points={}", points.join(",")));
    }
    manifest.flags.extend(flags_of_programs(&kill, mutants.as_ref()));

    let artifact = pack(&package, &manifest, destination, pool)?;
    let delivery = deliver(destination, &package, subtasks, &artifact, claims, &MAZES)?;
    let (audit, longest_searches) = (Some(audit), suite.longest_searches);
    let (setter_flaw, missing_files) = (None, 0);
    Ok(MadeSuite {
        manifest,
        audit,
        longest_searches,
        requirements,
        mutants,
        delivery,
        setter_flaw,
        missing_files,
    })
}

pub(crate) fn pack(
    package: &Package,
    manifest: &Manifest,
    destination: Destination,
    pool: Pool,
) -> Result<Artifact, SuiteError> {
    let artifact = match destination.format {
        Some(format) => export::pack(package, format, destination.path)?,
        None => {
            let mut tree = export::plain(&package.tests, package.pad);
            tree.push((MANIFEST_NAME.into(), manifest.text().into()));
            if package.own_statement.is_some() {
                tree.extend(export::statement_folder(package));
            }
            Artifact::Folder(tree)
        }
    };
    if pool.progress.is_cancelled() { Err(Cancelled.into()) } else { Ok(artifact) }
}
