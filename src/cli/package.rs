//! The flags and the writing that `suite` and `export` share.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{args, console};
use crate::export::{self, Format, Licence, Package, Test};
use crate::save::{self, Artifact};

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

    /// Fails before the work on whatever can be known then. No format is a plain folder.
    pub fn check(&self, format: Option<Format>, tests: usize) -> Result<()> {
        ensure!(
            self.output.as_os_str() != "-",
            "judge data cannot go to standard output; name a path"
        );
        // Judges limit the number of tests, which is known before what is in them.
        let stand_in =
            Test { purpose: String::new(), input: vec![0], answer: vec![0], sample: false };
        let mut package = self.package(vec![stand_in; tests]);
        package.solutions = export::SOLUTIONS.into();
        format.map_or(Ok(()), |format| export::check(&package, format, &self.output))?;
        let is_folder = format.is_none_or(|format| export::is_folder(format, &self.output));
        save::check_artifact(&self.output, is_folder, self.force)
    }

    pub fn pack(&self, package: &Package, format: Format) -> Result<()> {
        let artifact = export::pack(package, format, &self.output)?;
        export::warnings(package, format, &self.output).iter().for_each(console::warn);
        self.write(&artifact)
    }

    pub fn write(&self, artifact: &Artifact) -> Result<()> {
        save::artifact(&self.output, artifact, self.force)
    }
}
