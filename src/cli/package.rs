//! The flags and the writing that `suite` and `export` share.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{args, console};
use crate::data::export::{self, Artifact, Format, Licence, Package, Test};
use crate::report::words;
use crate::support::save::{Claims, IfExists};

#[derive(clap::Args)]
pub struct Destination {
    /// The folder or file to write
    #[arg(short, long, value_name = "PATH")]
    pub output: PathBuf,
    /// Replace what is there
    #[arg(long)]
    force: bool,
    /// The problem's name in the package
    #[arg(long, default_value = export::TITLE)]
    name: String,
    /// The licence that the package declares
    #[arg(long, alias = "license", value_enum, default_value_t)]
    licence: Licence,
    /// The rights owner that the package names
    #[arg(long)]
    owner: Option<String>,
    /// Name flat files 01.in, 02.in, ..., which keeps their order on HUSTOJ
    #[arg(long)]
    pub pad: bool,
    #[command(flatten)]
    pub limits: args::JudgeLimits,
}

impl Destination {
    pub fn package(&self, tests: Vec<Test>) -> Package {
        let (name, owner, limits) = (self.name.clone(), self.owner.clone(), self.limits.get());
        let (time_limit, memory_limit) = (limits.time, limits.memory);
        Package {
            name,
            licence: self.licence,
            owner,
            time_limit,
            memory_limit,
            pad: self.pad,
            tests,
            solutions: Vec::new(),
        }
    }

    fn place(&self, format: Option<Format>) -> export::Destination<'_> {
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        export::Destination { path: &self.output, format, if_exists }
    }

    /// Fails before the work on whatever can be known then. No format is a plain folder.
    pub fn check(&self, format: Option<Format>, tests: usize, claims: &mut Claims) -> Result<()> {
        // Judges limit the number of tests, which is known before what is in them.
        let stand_in =
            Test { purpose: String::new(), input: vec![0], answer: vec![0], sample: false };
        let mut package = self.package(vec![stand_in; tests]);
        package.solutions = export::SOLUTIONS.into();
        format.map_or(Ok(()), |format| export::check(&package, format, &self.output))?;
        claims.output(&self.output)?;
        Ok(self.place(format).check()?)
    }

    pub fn pack(&self, package: &Package, format: Format) -> Result<Artifact> {
        let artifact = export::pack(package, format, &self.output)?;
        export::warnings(package, format, &self.output).iter().for_each(console::warn);
        Ok(artifact)
    }

    pub fn write(
        &self,
        artifact: &Artifact,
        format: Option<Format>,
        claims: &Claims,
    ) -> Result<()> {
        ensure!(!super::signals::is_interrupted(), "interrupted, so nothing was written");
        let old = self.place(format).write(artifact, claims)?;
        words::old_files(&old).iter().for_each(console::warn);
        Ok(())
    }
}
