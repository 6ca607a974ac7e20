//! The command line: one file for each command, which parses, calls the library and prints. Nothing
//! outside this folder prints or chooses an exit code.

mod args;
mod console;
mod export;
mod faults;
mod fmt;
mod fuzz;
mod generate;
mod grade;
mod input;
mod package;
mod programs;
mod prove;
mod slowest;
mod solve;
mod stress;
mod suite;
mod validate;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

const NEXT_STEPS: &str = "\
Test generator and differential fuzzer for \"Tempter of the Bone\" (HDU 1010)

  tempter stress my.cpp                      find the smallest input that breaks a solution
  tempter suite --format hydro -o data.zip   build judge data, ready to upload
  tempter grade data/                        see which wrong solutions your data lets through
  tempter fuzz                               compare the pruned solver with the reference";

const EXIT_CODES: &str = "\
Exit status: 0 if nothing is wrong, 1 if the thing under test is wrong, 2 if the job could not be done.";

#[derive(Parser)]
#[command(name = "tempter", version, about = NEXT_STEPS, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Stress(stress::Args),
    Suite(suite::Args),
    Grade(grade::Args),
    Export(export::Args),
    Gen(generate::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Fmt(fmt::Args),
    Fuzz(fuzz::Args),
    Faults(faults::Args),
    Prove(prove::Args),
    Slowest(slowest::Args),
    /// Print a shell's completion script
    #[command(before_help = "Example: tempter completions bash > tempter.bash")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// The exit status.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Status {
    Fine = 0,
    /// The thing under test is wrong.
    Finding = 1,
    /// The job could not be done.
    Trouble = 2,
}

impl Status {
    /// An interrupted search has not shown that nothing is wrong.
    fn of_search(found: bool) -> Status {
        match (found, console::is_interrupted()) {
            (true, _) => Status::Finding,
            (false, true) => Status::Trouble,
            (false, false) => Status::Fine,
        }
    }
}

/// Runs the command line.
pub fn main() -> ExitCode {
    if let Some(code) = crate::run::supervise_if_asked() {
        return code.into();
    }
    let status = dispatch(Cli::parse().command).unwrap_or_else(|error| {
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Fine;
        }
        console::error(format_args!("{error:#}"));
        Status::Trouble
    });
    (status as u8).into()
}

fn dispatch(command: Option<Command>) -> Result<Status> {
    let Some(command) = command else {
        console::print(&Cli::command().render_help().ansi().to_string())?;
        return Ok(Status::Fine);
    };
    match command {
        Command::Stress(args) => stress::run(args),
        Command::Suite(args) => suite::run(args),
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
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tempter", &mut script);
            console::stdout().write_all(&script)?;
            Ok(Status::Fine)
        }
    }
}
