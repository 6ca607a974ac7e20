//! The terminal: results on standard output, and all else on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use tempter_support::is_chinese;
use tempter_support::text::{clip, harmless};
use textwrap::core::display_width;

use crate::messages::{CommandError, error_label, warning_label};
use crate::report::screen::{Tone, WIDTH};

/// How many columns of the status line are on the screen now.
static STATUS_COLUMNS: Mutex<usize> = Mutex::new(0);

/// Writes bytes to standard output as they are. A closed pipe gives [`CommandError::ReaderGone`].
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

/// Prints a rendered report on standard error. If that fails, there is nowhere to say so.
pub fn print_to_stderr(report: &str) {
    wipe_status();
    let _ = anstream::stderr().write_all(report.as_bytes());
}

pub fn note(message: impl Display) {
    print_to_stderr(&(harmless(&message.to_string()) + "\n"));
}

pub fn warn(message: impl Display) {
    labelled(Tone::Warning, &warning_label(), message);
}

pub fn error(message: impl Display) {
    labelled(Tone::Bad, &error_label(), message);
}

fn labelled(tone: Tone, label: &str, message: impl Display) {
    // A Chinese colon is wide enough without a space.
    let gap = if is_chinese() { "" } else { " " };
    let style = tone.style();
    print_to_stderr(&format!("{style}{label}{style:#}{gap}{}\n", harmless(&message.to_string())));
}

/// Whether the error is a closed pipe, which ends a stream quietly.
pub fn is_reader_gone(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(CommandError::ReaderGone))
}

/// Ignores a closed pipe, so that the exit status can still report a finding.
pub fn unless_reader_gone(written: Result<()>) -> Result<()> {
    match written {
        Err(error) if is_reader_gone(&error) => Ok(()),
        _ => written,
    }
}

/// Whether standard error is a terminal that can draw over a line.
pub fn can_show_status() -> bool {
    let is_dumb = match std::env::var("TERM") {
        Ok(name) => name == "dumb",
        Err(_) => !cfg!(windows),
    };
    io::stderr().is_terminal() && !is_dumb
}

/// Replaces the status line on standard error. It uses no escape codes, which old Windows consoles
/// do not understand.
pub fn show_status(line: &str) {
    let mut shown = STATUS_COLUMNS.lock().unwrap_or_else(PoisonError::into_inner);
    if *shown == 0 && line.is_empty() {
        return;
    }
    // Some terminals start a new row as soon as the last column is used.
    let line = clip(line, terminal_columns().unwrap_or(WIDTH) - 1);
    let padding = " ".repeat(shown.saturating_sub(display_width(&line)));
    let _ = io::stderr().write_all(format!("\r{line}{padding}\r").as_bytes());
    *shown = display_width(&line);
}

pub fn wipe_status() {
    show_status("");
}

#[cfg(unix)]
fn terminal_columns() -> Option<usize> {
    let columns = rustix::termios::tcgetwinsize(io::stderr()).ok()?.ws_col;
    (columns > 0).then_some(columns.into())
}

#[cfg(windows)]
#[allow(unsafe_code)] // The standard library cannot ask for the size of a console.
fn terminal_columns() -> Option<usize> {
    use std::os::windows::io::AsRawHandle;
    use windows_sys::Win32::System::Console::GetConsoleScreenBufferInfo;

    let mut info = Default::default();
    // SAFETY: the call only fills in `info`, and fails if the handle is not a console.
    let is_ok = unsafe { GetConsoleScreenBufferInfo(io::stderr().as_raw_handle(), &mut info) } != 0;
    let columns = info.srWindow.Right - info.srWindow.Left + 1;
    (is_ok && columns > 0).then_some(columns as usize)
}
