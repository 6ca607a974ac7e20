//! The command line. Each file of `commands` parses its flags, calls the library and prints the
//! result. Nothing outside this folder knows clap, prints or chooses an exit status.

pub mod bench;
mod commands;
mod console;
mod flags;
mod input;
mod lang;
mod outputs;
mod progress;
mod signals;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::program::process;
use crate::report::words::{Lang, help, is_chinese, parser_words};
use crate::support::text;

/// Before `--help` itself, whose place is 999.
const LAST_IN_HELP: usize = 998;

#[derive(Parser)]
#[command(name = "tempter", version, about = help::ABOUT, after_help = help::EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[arg(long, global = true, value_parser = lang::value(), help = help::shared::LANG)]
    #[arg(display_order = LAST_IN_HELP)]
    lang: Option<Lang>,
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
    lang::before_parsing().speak_from_now_on();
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

/// clap speaks only English, and quotes a bad argument as it is, control characters and all.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let is_plain = |word: OsString| !word.to_string_lossy().contains(text::is_control);
        if !is_chinese() && (!error.use_stderr() || std::env::args_os().all(is_plain)) {
            error.exit();
        }
        if error.use_stderr() {
            let words = parser_words(error.render());
            console::error(words.trim_start_matches("error: ").trim_end());
        } else {
            // As with clap's own help, nothing can be done if it cannot be printed.
            let _ = console::print(&parser_words(error.render().ansi()));
        }
        std::process::exit(error.exit_code())
    })
}

fn run(cli: Cli) -> Result<Status> {
    if let Some(lang) = cli.lang {
        lang.speak_from_now_on();
    }
    match cli.command {
        Some(command) => command.run(),
        None => {
            console::print(&parser_words(Cli::command().render_help().ansi()))?;
            Ok(Status::Fine)
        }
    }
}
