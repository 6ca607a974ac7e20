//! The command line. Each file of `commands` parses its flags, calls the library and prints the
//! result. Nothing outside this folder knows clap, prints or chooses an exit status.

pub mod bench;
mod commands;
mod console;
mod flags;
mod input;
mod outputs;
mod progress;
mod signals;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::program::process;
use crate::report::words::help;
use crate::support::text;

#[derive(Parser)]
#[command(name = "tempter", version, about = help::ABOUT, after_help = help::EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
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

/// Runs the command line.
pub fn main() -> ExitCode {
    if let Some(code) = process::supervise_if_asked() {
        return code.into();
    }
    signals::listen();
    let status = match run(parse()) {
        Ok(status) => status,
        // Only a stream that has nothing to find lets this through.
        Err(error) if outputs::is_reader_gone(&error) => Status::Fine,
        Err(error) => {
            console::error(error);
            Status::Trouble
        }
    };
    (status as u8).into()
}

/// clap quotes a bad argument as it is, so its message needs care if one has a control character.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let is_plain = |word: OsString| !word.to_string_lossy().contains(text::is_control);
        if !error.use_stderr() || std::env::args_os().all(is_plain) {
            error.exit();
        }
        console::note(error.render());
        std::process::exit(Status::Trouble as i32)
    })
}

fn run(cli: Cli) -> Result<Status> {
    match cli.command {
        Some(command) => command.run(),
        None => {
            console::print(&Cli::command().render_help().ansi().to_string())?;
            Ok(Status::Fine)
        }
    }
}
