//! One file for each command.

mod completions;
mod cuts;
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
    Gen(generate::GenArgs),
    Fuzz(fuzz::FuzzArgs),
    Prove(prove::ProveArgs),
    Faults(faults::FaultsArgs),
    Slowest(slowest::SlowestArgs),
    Stress(stress::StressArgs),
    Fix(fix::FixArgs),
    Solve(solve::SolveArgs),
    Cuts(cuts::CutsArgs),
    Suite(suite::SuiteArgs),
    Grade(grade::GradeArgs),
    Judge(judge::JudgeArgs),
    Export(export::ExportArgs),
    Validate(validate::ValidateArgs),
    Fmt(fmt::FmtArgs),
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
            Command::Cuts(args) => cuts::run(args),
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
