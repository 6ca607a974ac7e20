//! The terminal: results on standard output, all else on standard error, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::outputs::{ReaderGone, unless_reader_gone};
use super::signals::is_interrupted;
use crate::report::text::{BAD, WARN, grouped, harmless};

/// Writes to standard output. A closed pipe gives [`ReaderGone`].
pub fn write(bytes: &[u8]) -> Result<()> {
    write_to(io::stdout().lock(), bytes)
}

/// Prints a report, in colour only if that is wanted. A closed pipe must not hide a finding, so
/// here it is no error.
pub fn print(report: &str) -> Result<()> {
    unless_reader_gone(write_to(anstream::stdout().lock(), report.as_bytes()))
}

fn write_to(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ReaderGone.into()),
        Err(error) => bail!("cannot write to standard output: {error}"),
    }
}

/// If standard error is gone too, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn warn(message: impl Display) {
    note(format_args!("{WARN}warning:{WARN:#} {}", harmless(&message.to_string())));
}

pub fn error(message: impl Display) {
    note(format_args!("{BAD}error:{BAD:#} {}", harmless(&message.to_string())));
}

/// Times vary from run to run, so they stay off standard output.
pub fn note_speed(count: u64, unit: &str, began: Instant) {
    let seconds = began.elapsed().as_secs_f64();
    let cut_short = if is_interrupted() { "interrupted after" } else { "took" };
    note(format_args!(
        "{cut_short} {seconds:.2} s, {} {unit} a second",
        grouped((count as f64 / seconds) as u64)
    ));
}

/// One line that is redrawn in place, and wiped when dropped. It shows only on a terminal.
pub struct Progress {
    unit: &'static str,
    began: Instant,
    last_drawn: Option<Mutex<Instant>>,
}

const REDRAW: Duration = Duration::from_millis(100);

impl Progress {
    pub fn new(unit: &'static str) -> Progress {
        let began = Instant::now();
        Progress { unit, began, last_drawn: io::stderr().is_terminal().then(|| Mutex::new(began)) }
    }

    /// A `share` that is no number leaves the line as it is.
    pub fn show(&self, share: f64, count: u64) {
        let Some(Ok(mut last)) = self.last_drawn.as_ref().map(Mutex::try_lock) else { return };
        if last.elapsed() < REDRAW || share.is_nan() {
            return;
        }
        *last = Instant::now();
        let share = share.clamp(1e-6, 1.0);
        let left =
            Duration::from_secs(self.began.elapsed().mul_f64(1.0 / share - 1.0).as_secs() + 1);
        let (bar, left) = ("#".repeat((share * 16.0) as usize), humantime::format_duration(left));
        let line = format!("[{bar:-<16}] {} {}, about {left} left", grouped(count), self.unit);
        // Wrapping is off meanwhile, or a narrow terminal would get a new line each time.
        let _ = io::stderr().write_all(format!("\r\x1b[K\x1b[?7l{line}\x1b[?7h").as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.last_drawn.is_some() && self.began.elapsed() >= REDRAW {
            let _ = io::stderr().write_all(b"\r\x1b[K");
        }
    }
}
