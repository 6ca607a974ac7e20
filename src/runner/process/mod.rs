//! Starts a process, holds it to its limits and leaves nothing of it running.
//!
//! Each platform has its own [`Launcher`]; they share the rules in `meter`.

mod meter;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
#[cfg(unix)]
pub use unix::{Launcher, is_ignored, supervise_if_asked};
#[cfg(windows)]
pub use windows::{Launcher, supervise_if_asked};

use super::{Crash, End, Limits, MIB, RunError};

/// How the name of every temporary folder starts.
pub(super) const FOLDER_PREFIX: &str = "tempter-";

/// Bytes that any process may print.
pub(super) const OUTPUT_CAP: u64 = 16 * MIB;

/// A process to start and watch.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    pub executable: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(String, String)>,
    /// Whether it runs in the temporary folder rather than the user's.
    pub in_folder: bool,
    /// Whether a non-zero exit status counts as a clean exit, as it must after `void main`.
    pub any_status: bool,
    pub limits: Limits,
    /// Bytes of standard output beyond which it is stopped.
    pub output_cap: u64,
    /// Bytes of standard error that are kept.
    pub stderr_cap: usize,
}

impl Job {
    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.executable);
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
            End::Crashed(Crash::ExitStatus(status))
        }
    }

    fn cannot_start(&self, reason: String) -> RunError {
        RunError::CannotStart(self.executable.clone(), reason)
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Kills every running program and compiler, and makes pending and later runs and builds fail, so
/// that callers return and drop their temporary folders.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    // On Windows each run looks at the flag itself.
    #[cfg(unix)]
    unix::hang_up();
}

fn check_interrupt() -> Result<(), RunError> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(RunError::Interrupted) } else { Ok(()) }
}
