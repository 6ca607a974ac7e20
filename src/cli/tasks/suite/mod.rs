//! `tempter suite`: builds judge data.
//!
//! [`make_suite`] is the whole command: `build` chooses the cases, `demands` and `mutants` hold them
//! to the user's own programs, and the result is audited, packed and written.

mod build;
mod candidates;
mod demands;
#[cfg(test)]
mod extremes_table;
mod far_ends;
mod files;
mod mutants;
mod select;
mod shares;
mod subtasks;
#[cfg(test)]
mod tests;
mod traits;

use std::path::{Path, PathBuf};

pub(crate) use demands::{Demand, DemandOutcome, FailedFile, PassingTimes};
pub(crate) use mutants::KilledMutants;
pub(crate) use subtasks::LEAST_FILES_FOR_SUBTASKS;

use crate::tasks::data::audit::{Audit, audit};
use crate::tasks::data::export::{Artifact, Delivery, Destination, PackError, Package, bundle};
use crate::tasks::data::manifest::{self, Manifest, ManifestEntry, ManifestSubtask, sha256};
use crate::tasks::data::{TestFile, export, subtask};
use crate::tasks::repair::mutants::MutantsError;
use tempter_core::generate::timing::Profile;
use tempter_core::generate::{Seed, Stream};
use tempter_core::maze::Maze;
use tempter_core::solve::SolverBug;
use tempter_core::solve::cost::Cost;
use tempter_core::solve::faults::Fault;
use tempter_packages::save::{Claims, SaveError};
use tempter_runner::{Executor, Limits, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

#[derive(Clone, Copy)]
pub(crate) struct SuiteOptions {
    pub seed: Seed,
    pub profile: Profile,
    pub files: usize,
    pub has_subtasks: bool,
    pub limits: Limits,
}

pub(crate) struct SuiteRequest<'a> {
    pub options: SuiteOptions,
    /// Programs that must fail, and programs that must pass.
    pub kill: Vec<NamedProgram>,
    pub accept: Vec<NamedProgram>,
    /// A right solution, whose mutants must fail.
    pub mutants: Option<Program>,
    /// With no tests yet.
    pub package: Package,
    pub destination: Destination<'a>,
}

pub(crate) struct NamedProgram {
    pub source: PathBuf,
    pub program: Box<dyn Executor>,
}

/// The cases, before they are packed.
struct Suite {
    /// The sample first.
    files: Vec<TestFile>,
    /// The faults with wrong output that no case caught before any was added for a fault.
    missed_unaided: Vec<Fault>,
    /// What all files cost the classic search together, apart from those that only `hard` allows.
    cost: Cost,
    /// Stream 1 makes no such promise.
    longest_searches: Option<LongestSearches>,
}

impl Suite {
    /// It joins the last subtask, which has no bounds.
    fn add_file(&mut self, purpose: &str, cases: Vec<Maze>) {
        let subtask = self.files.last().map_or(0, |last| last.subtask);
        self.files.push(TestFile { subtask, ..TestFile::new(purpose, cases) });
    }
}

/// Some case of each answer takes the textbook search this many nodes, in any order and from either
/// end.
#[derive(Clone, Copy)]
pub(crate) struct LongestSearches {
    pub yes: u64,
    pub no: u64,
}

/// The result of `tempter suite`.
pub(crate) struct MadeSuite {
    pub manifest: Manifest,
    pub audit: Audit,
    pub longest_searches: Option<LongestSearches>,
    pub demands: Vec<Demand>,
    pub mutants: Option<KilledMutants>,
    pub delivery: Delivery,
}

impl MadeSuite {
    /// The programs, mutants included, on which the suite does not do as was asked.
    pub fn unmet_demands(&self) -> usize {
        let unmet = self.demands.iter().filter(|demand| !demand.outcome.is_met()).count();
        unmet + self.mutants.as_ref().map_or(0, |mutants| mutants.score.survivors.len())
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SuiteError {
    Interrupted(#[from] Cancelled),
    Run(#[from] RunError),
    Mutants(#[from] MutantsError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

pub(crate) fn make_suite(
    request: SuiteRequest,
    claims: &Claims,
    pool: Pool,
) -> Result<MadeSuite, SuiteError> {
    let SuiteRequest { options, kill, accept, mutants, mut package, destination } = request;
    let mut suite = build::build(options, pool)?;
    let mut demands = Vec::new();
    for program in &kill {
        demands.push(demands::kill(program, &mut suite, options, pool)?);
    }
    let mutants =
        mutants.map(|right| mutants::kill(&right, &mut suite, options, pool)).transpose()?;
    let points: &[u32] = if options.has_subtasks { &subtask::POINTS } else { &[] };
    bundle::fill(&mut package, &suite.files, points, destination.format)?;
    for named in &accept {
        let limits = package.capped(named.program.limits(options.limits), destination.format);
        demands.push(demands::accept(named, &suite, limits)?);
    }

    let cases: Vec<_> = suite.files.iter().map(|file| &file.cases[..]).collect();
    let audit = audit(&cases, options.profile, options.limits.time, pool)?;
    let mut manifest = manifest_of(&suite, options, &kill, &package, &audit);
    manifest.flags.extend(mutants.iter().map(|it| flag_naming("mutants", &it.score.source)));

    let artifact = match destination.format {
        Some(format) => export::pack(&package, format, destination.path)?,
        None => {
            let mut tree = export::plain(&package.tests, package.pad);
            tree.push((manifest::FILE_NAME.into(), manifest.text().into()));
            Artifact::Folder(tree)
        }
    };
    if pool.progress.is_cancelled() {
        return Err(Cancelled.into());
    }
    let delivery = destination.deliver(&package, &artifact, claims)?;
    let longest_searches = suite.longest_searches;
    Ok(MadeSuite { manifest, audit, longest_searches, demands, mutants, delivery })
}

fn flag_naming(flag: &str, source: &Path) -> String {
    format!("--{flag}={}", source.file_name().unwrap_or_default().display())
}

fn manifest_of(
    suite: &Suite,
    options: SuiteOptions,
    kill: &[NamedProgram],
    package: &Package,
    audit: &Audit,
) -> Manifest {
    let mut flags = vec![
        format!("--profile={}", options.profile.name()),
        format!("--files={}", options.files),
        format!("--time-limit={}ms", options.limits.time.as_millis()),
    ];
    // With a seed, stream 1 goes without saying.
    if options.seed.stream != Stream::One {
        flags.insert(0, format!("--stream={}", options.seed.stream.number()));
    }
    if options.seed.stream != Stream::One && options.limits.memory != Limits::JUDGE.memory {
        flags.push(format!("--memory-limit={}K", options.limits.memory.div_ceil(1 << 10)));
    }
    if options.has_subtasks {
        flags.push("--subtasks".into());
    }
    if package.pad {
        flags.push("--pad".into());
    }
    for NamedProgram { source, .. } in kill {
        flags.push(flag_naming("kill", source));
    }

    let mut files = Vec::new();
    for (index, test) in package.tests.iter().enumerate() {
        let answers = audit.files[index].answers;
        files.push(ManifestEntry {
            name: export::plain_stem(index + 1, package.tests.len(), package.pad),
            purpose: test.purpose.clone(),
            cases: answers.total(),
            yes: answers.yes,
            input_sha256: sha256(&test.input),
            answer_sha256: sha256(&test.answer),
            kills: audit.killed_by(index).map(|fault| fault.name().into()).collect(),
        });
    }
    let mut subtasks = Vec::new();
    for (subtask, tests) in package.subtasks.iter().copied().zip(package.groups()) {
        let files = tests.indices.map(|index| files[index].name.clone()).collect();
        subtasks.push(ManifestSubtask { subtask, files });
    }
    Manifest {
        format_version: manifest::VERSION,
        stream: options.seed.stream.number(),
        seed: options.seed.number,
        flags,
        cases: audit.coverage.answers.total(),
        classic_nodes: (options.profile == Profile::Classic).then(|| suite.cost.worst()),
        missed_unaided: suite.missed_unaided.iter().map(|fault| fault.name().into()).collect(),
        survivors: audit.survivors.iter().map(|alive| alive.witness.fault.name().into()).collect(),
        subtasks,
        files,
    }
}
