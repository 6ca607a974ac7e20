//! Builds the sources that a command is given, and runs them on files.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::console;
use crate::program::{BuildError, BuildOptions, Judgement, Limits, Program, Run, judge};

#[derive(clap::Args)]
pub struct Build {
    /// More flags for the compiler, such as "-std=c++17 -O0"; CC and CXX choose the compiler
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    flags: Option<String>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long)]
    sanitize: bool,
}

impl Build {
    pub fn is_given(&self) -> bool {
        self.flags.is_some() || self.sanitize
    }

    /// Says on standard error what was done to make the source build.
    pub fn program(&self, source: &Path) -> Result<Program, BuildError> {
        super::signals::defer();
        let flags = shlex::split(self.flags.as_deref().unwrap_or_default());
        let flags = flags
            .ok_or_else(|| BuildError::Setup("--flags has a quote that is not closed".into()))?;
        let program = Program::build(source, &BuildOptions { flags, sanitize: self.sanitize })?;
        program
            .notes()
            .iter()
            .for_each(|note| console::warn(format_args!("{}: {note}", source.display())));
        Ok(program)
    }

    /// Builds them all before any other work, each with its name.
    pub fn all(&self, sources: &[impl AsRef<Path>]) -> Result<Vec<(String, Program)>> {
        let named = |source: &Path| {
            let name = source.display().to_string();
            self.program(source)
                .map(|program| (name.clone(), program))
                .map_err(|error| anyhow!("{name}: {error}"))
        };
        sources.iter().map(AsRef::as_ref).map(named).collect()
    }
}

/// Runs a program on one file under the judge's limits, with its language's allowance.
pub fn submit(
    program: &Program,
    input: &[u8],
    answers: &[bool],
    limits: Limits,
) -> Result<(Run, Judgement)> {
    let run = program.run(input, program.limits(limits))?;
    let judgement = judge(&run, answers);
    Ok((run, judgement))
}
