//! The terminal: results on standard output, and all else on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use tempter_support::text::harmless;
use tempter_support::{Words, either};

use super::outputs::unless_reader_gone;
use crate::messages::{self, CommandError};
use crate::report::screen::Tone;

/// Writes part of a stream. A closed pipe gives [`CommandError::ReaderGone`].
pub fn write(bytes: &[u8]) -> Result<()> {
    write_to(io::stdout().lock(), bytes)
}

/// Prints a rendered report, in colour only if that is wanted. A closed pipe must not hide a
/// finding, so here it is no error.
pub fn print(report: &str) -> Result<()> {
    unless_reader_gone(write_to(anstream::stdout().lock(), report.as_bytes()))
}

fn write_to(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            Err(CommandError::ReaderGone.into())
        }
        Err(error) => Err(CommandError::CannotPrint(error).into()),
    }
}

/// Prints a rendered report on standard error. If that is gone too, there is nobody left to tell.
pub fn print_aside(report: &str) {
    let _ = anstream::stderr().write_all(report.as_bytes());
}

pub fn note(message: impl Display) {
    print_aside(&(harmless(&message.to_string()) + "\n"));
}

pub fn warn(message: impl Display) {
    labelled(Tone::Warning, messages::WARNING, message);
}

pub fn error(message: impl Display) {
    labelled(Tone::Bad, messages::ERROR, message);
}

fn labelled(tone: Tone, label: Words, message: impl Display) {
    let (style, label, gap) = (tone.style(), label.get(), either(" ", ""));
    print_aside(&format!("{style}{label}{style:#}{gap}{}\n", harmless(&message.to_string())));
}
