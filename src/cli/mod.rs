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
mod outputs;
mod package;
mod programs;
mod prove;
mod signals;
mod slowest;
mod solve;
mod stress;
mod suite;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::support::text;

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
        match (found, signals::is_interrupted()) {
            (true, _) => Status::Finding,
            (false, true) => Status::Trouble,
            (false, false) => Status::Fine,
        }
    }
}

/// Runs the command line.
pub fn main() -> ExitCode {
    if let Some(code) = crate::program::supervise_if_asked() {
        return code.into();
    }
    signals::listen();
    let status = dispatch(parse().command).unwrap_or_else(|error| {
        if error.is::<outputs::ReaderGone>() {
            return Status::Fine;
        }
        console::error(error);
        Status::Trouble
    });
    (status as u8).into()
}

/// clap quotes a bad argument as it is, so its message needs care if one has a control character.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let is_plain = |word: OsString| !word.to_string_lossy().contains(text::is_control);
        if !error.use_stderr() || std::env::args_os().all(is_plain) {
            error.exit();
        }
        console::note(text::harmless(&error.render().to_string()));
        std::process::exit(Status::Trouble as i32)
    })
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
            console::write(&script)?;
            Ok(Status::Fine)
        }
    }
}
