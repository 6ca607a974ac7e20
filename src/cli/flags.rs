//! The flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::progress::ProgressLine;
use super::{console, outputs, signals, values};
use crate::data::export::{self, Licence, Package};
use crate::generate::{Seed, Stream};
use crate::maze::Maze;
use crate::maze::text::judge_input;
use crate::program::build::split_flags;
use crate::program::{BuildError, BuildOptions, Limits, Program};
use crate::report::commands::{Report, json_document};
use crate::report::screen::Detail;
use crate::report::words::{CommandError, Notice, Unit, help};
use crate::support::pool::{Pool, Shard};
use crate::support::save::IfExists;

#[derive(clap::Args)]
pub struct SeedFlag {
    #[arg(long, value_name = "S", help = help::shared::SEED)]
    pub seed: Option<u64>,
}

impl SeedFlag {
    /// A fresh seed has 32 bits, so it is easy to type and safe in any JSON reader.
    pub fn given_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| u64::from(RandomState::new().hash_one(0) as u32))
    }
}

#[derive(clap::Args)]
pub struct StreamFlags {
    #[command(flatten)]
    seed: SeedFlag,
    #[arg(long, value_name = "N", value_parser = values::stream(), help = help::shared::STREAM)]
    stream: Option<Stream>,
}

impl StreamFlags {
    pub fn has_seed(&self) -> bool {
        self.seed.seed.is_some()
    }

    /// Whether this is a seed as scripts had them before there was a choice of streams.
    pub fn is_bare_seed(&self) -> bool {
        self.has_seed() && self.stream.is_none()
    }

    /// For a command that only looks for failures.
    pub fn for_hunting(&self) -> Seed {
        Seed { stream: self.stream.unwrap_or(Stream::NEWEST), number: self.seed.given_or_fresh() }
    }

    /// For a command whose bytes people keep.
    pub fn for_keeping(&self) -> Seed {
        let seed = self.for_hunting();
        if self.is_bare_seed() { Seed::first(seed.number) } else { seed }
    }
}

/// More would only take turns, and all that they had begun would have to be waited for.
const MOST_JOBS_PER_CORE: usize = 2;

#[derive(clap::Args)]
pub struct JobsFlag {
    #[arg(long, short, value_name = "N", help = help::shared::JOBS)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsFlag {
    /// Does `work` under a progress line, and lets Ctrl-C cut it short.
    pub fn watched<T>(&self, unit: Option<Unit>, work: impl FnOnce(Pool) -> T) -> T {
        signals::defer();
        work(Pool { jobs: self.count(Pool::unwatched().jobs), progress: &ProgressLine::new(unit) })
    }

    fn count(&self, cores: usize) -> usize {
        self.jobs.map_or(cores, usize::from).min(cores * MOST_JOBS_PER_CORE)
    }
}

#[derive(clap::Args)]
pub struct ReportFlags {
    #[arg(long, help = help::shared::JSON)]
    json: bool,
    #[arg(long, short, help = help::shared::VERBOSE)]
    verbose: bool,
}

impl ReportFlags {
    pub fn detail(&self) -> Detail {
        if self.verbose { Detail::Everything } else { Detail::OneScreen }
    }

    pub fn print(&self, report: &impl Report) -> Result<()> {
        for warning in report.warnings() {
            console::warn(warning);
        }
        if self.json {
            console::print(&json_document(|| report.json()))
        } else {
            console::print(&report.screen(self.detail()).render(self.detail()))
        }
    }
}

#[derive(clap::Args)]
pub struct FailingInputFlag {
    #[arg(short, long, value_name = "FILE", help = help::shared::FAILING_INPUT)]
    pub output: Option<PathBuf>,
}

impl FailingInputFlag {
    pub fn save(&self, cases: Option<Vec<Maze>>) -> Result<()> {
        let Some(cases) = cases else { return Ok(()) };
        outputs::save(&self.output, || Ok(judge_input(&cases)))
    }
}

#[derive(clap::Args)]
pub struct ShardFlag {
    #[arg(long, value_name = "I/N", help = help::shared::SHARD)]
    #[arg(value_parser = values::shard, default_value = "1/1", hide_default_value = true)]
    pub shard: Shard,
}

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "T", help = help::shared::TIME_LIMIT)]
    #[arg(value_parser = values::time_limit, default_value = "1s")]
    time_limit: Duration,
    #[arg(long, value_name = "M", help = help::shared::MEMORY_LIMIT)]
    #[arg(value_parser = values::size, default_value = "32M")]
    memory_limit: u64,
}

impl LimitFlags {
    pub fn get(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.memory_limit }
    }
}

#[derive(clap::Args)]
pub struct BuildFlags {
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, help = help::shared::FLAGS)]
    flags: Option<String>,
    #[arg(long, help = help::shared::SANITIZE)]
    sanitize: bool,
}

impl BuildFlags {
    pub fn is_given(&self) -> bool {
        self.flags.is_some() || self.sanitize
    }

    pub fn options(&self) -> Result<BuildOptions, CommandError> {
        let flags = split_flags(self.flags.as_deref().unwrap_or_default());
        let flags = flags.ok_or(CommandError::UnclosedQuoteInFlags)?;
        Ok(BuildOptions { flags, sanitize: self.sanitize, ..BuildOptions::default() })
    }

    /// A program that the command cannot do without.
    pub fn needed(&self, source: &Path) -> Result<Program, CommandError> {
        build(source, &self.options()?)
            .map_err(|error| CommandError::CannotBuild(source.into(), error))
    }
}

/// Says on standard error what was done to make the source build.
pub fn build(source: &Path, options: &BuildOptions) -> Result<Program, BuildError> {
    signals::defer();
    let program = Program::build(source, options)?;
    for note in program.notes() {
        console::warn(Notice::Built(source, note));
    }
    Ok(program)
}

#[derive(clap::Args)]
pub struct PackageFlags {
    #[arg(short, long, value_name = "PATH", help = help::package::OUTPUT)]
    pub output: PathBuf,
    #[arg(long, help = help::package::FORCE)]
    force: bool,
    #[arg(long, default_value = export::TITLE, help = help::package::NAME)]
    name: String,
    #[arg(long, alias = "license", help = help::package::LICENCE)]
    #[arg(value_parser = values::one_of(help::licence), default_value = "permission")]
    licence: Licence,
    #[arg(long, help = help::package::OWNER)]
    owner: Option<String>,
    #[arg(long, help = help::package::PAD)]
    pad: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl PackageFlags {
    pub fn if_exists(&self) -> IfExists {
        if self.force { IfExists::Replace } else { IfExists::Refuse }
    }

    pub fn empty_package(&self) -> Package {
        Package {
            name: self.name.clone(),
            licence: self.licence,
            owner: self.owner.clone(),
            time_limit: self.limits.time_limit,
            memory_limit: self.limits.memory_limit,
            pad: self.pad,
            tests: Vec::new(),
            subtasks: Vec::new(),
            solutions: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_are_bounded_by_the_cores() {
        assert_eq!([None, Some(3), Some(1000)].map(|jobs| JobsFlag { jobs }.count(2)), [2, 3, 4]);
    }
}
