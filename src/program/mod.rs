//! Builds other people's programs, runs them under limits and judges what they print.
//!
//! This is no sandbox: it contains accidents (endless loops, floods, hogs, stray children), and a
//! program keeps every right of the user who runs it.

mod build;
mod built;
mod judge;
mod limits;
#[cfg(unix)]
#[path = "process/unix/mod.rs"]
mod platform;
#[cfg(windows)]
#[path = "process/windows.rs"]
mod platform;
pub(crate) mod stress;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use build::{BuildError, BuildOptions};
use built::Language;
pub(crate) use built::Program;
pub(crate) use judge::{Judgement, judge};
pub(crate) use limits::Limits;
#[cfg(unix)]
pub(crate) use platform::is_ignored;
pub(crate) use platform::supervise_if_asked;

/// How the name of every temporary folder starts.
const FOLDER_PREFIX: &str = "tempter-";

/// What one run of a program did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// The first few KiB only.
    pub stderr: String,
    /// User and system time, children included.
    pub cpu: Duration,
    /// Peak resident bytes of the largest process.
    pub memory: u64,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exited,
    /// With the cause: `signal 11 (SIGSEGV)`, `exit status 3`.
    Crashed(String),
    Time,
    /// The wall-clock backstop: it waited rather than computed.
    Stalled,
    Memory,
    Output,
}

/// A process for the platform layer to start and watch.
#[derive(Debug, Serialize, Deserialize)]
struct Job {
    executable: OsString,
    args: Vec<OsString>,
    env: Vec<(String, String)>,
    /// Whether it runs in the temporary folder rather than the user's.
    in_folder: bool,
    /// Whether a non-zero exit status counts as a clean exit, as it must after `void main`.
    any_status: bool,
    limits: Limits,
    /// Bytes of standard output beyond which it is stopped.
    output_cap: u64,
    /// Bytes of standard error that are kept.
    stderr_cap: usize,
}

impl Job {
    fn command(&self, folder: &std::path::Path) -> std::process::Command {
        let mut command = std::process::Command::new(&self.executable);
        command.args(&self.args).envs(self.env.iter().map(|(name, value)| (name, value)));
        if self.in_folder {
            command.current_dir(folder);
        }
        command
    }

    fn end_of_status(&self, status: i32) -> End {
        if status == 0 || self.any_status {
            End::Exited
        } else {
            End::Crashed(format!("exit status {status}"))
        }
    }

    fn cannot_start(&self, cause: &io::Error) -> String {
        format!("cannot start {}: {cause}", self.executable.display())
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Kills every running program and compiler, and makes pending and later runs and builds fail, so
/// that callers return and drop their temporary folders.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    // On Windows each run looks at the flag itself.
    #[cfg(unix)]
    platform::hang_up();
}

fn check_interrupt() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::SeqCst) {
        return Err(io::Error::new(io::ErrorKind::Interrupted, "interrupted"));
    }
    Ok(())
}
