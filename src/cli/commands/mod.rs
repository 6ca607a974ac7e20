//! One file for each command.

mod completions;
mod export;
mod faults;
mod fix;
mod fmt;
mod fuzz;
mod generate;
mod grade;
mod judge;
mod prove;
mod slowest;
mod solve;
mod stress;
mod suite;
mod validate;

use anyhow::Result;

use super::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Stress(stress::StressArgs),
    Fix(fix::FixArgs),
    Suite(suite::SuiteArgs),
    Judge(judge::JudgeArgs),
    Grade(grade::GradeArgs),
    Export(export::ExportArgs),
    Gen(generate::GenArgs),
    Solve(solve::SolveArgs),
    Validate(validate::ValidateArgs),
    Fmt(fmt::FmtArgs),
    Fuzz(fuzz::FuzzArgs),
    Faults(faults::FaultsArgs),
    Prove(prove::ProveArgs),
    Slowest(slowest::SlowestArgs),
    Completions(completions::CompletionsArgs),
}

impl Command {
    pub(super) fn run(self) -> Result<Status> {
        match self {
            Command::Stress(args) => stress::run(args),
            Command::Fix(args) => fix::run(args),
            Command::Suite(args) => suite::run(args),
            Command::Judge(args) => judge::run(args),
            Command::Grade(args) => grade::run(args),
            Command::Export(args) => export::run(args),
            Command::Gen(args) => generate::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Validate(args) => validate::run(args),
            Command::Fmt(args) => fmt::run(args),
            Command::Fuzz(args) => fuzz::run(args),
            Command::Faults(args) => faults::run(args),
            Command::Prove(args) => prove::run(args),
            Command::Slowest(args) => slowest::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}
