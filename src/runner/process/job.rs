//! What the launchers of all platforms share: the job, its folder, and the flag for an interrupt.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io};

use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempDir};

use crate::executor::{Crash, End, Limits, MIB, RunError};

/// How the name of every temporary folder starts.
pub(super) const FOLDER_PREFIX: &str = "tempter-";

/// Bytes that any process may print.
pub(crate) const OUTPUT_CAP: u64 = 16 * MIB;

/// A process to start and watch.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    pub executable: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(String, String)>,
    /// Where it runs. `None` is the user's current folder.
    pub folder: Option<OsString>,
    /// The bytes to which its stack may grow, on Unix. `None` leaves the user's own limit.
    pub stack: Option<u64>,
    /// Whether a non-zero exit status counts as a clean exit, as it must after `void main`.
    pub any_status: bool,
    pub limits: Limits,
    /// Bytes of standard output beyond which it is stopped.
    pub output_cap: u64,
    /// Bytes of standard error that are kept.
    pub stderr_cap: usize,
}

impl Job {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.args).envs(self.env.iter().map(|(name, value)| (name, value)));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub(super) fn end_of_status(&self, status: i32) -> End {
        if status == 0 || self.any_status {
            End::Exited
        } else {
            End::Crashed(Crash::ExitStatus(status))
        }
    }

    pub(super) fn cannot_start(&self, reason: String) -> RunError {
        RunError::CannotStart(self.executable.clone(), reason)
    }
}

pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn check_interrupt() -> Result<(), RunError> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(RunError::Interrupted) } else { Ok(()) }
}

pub(crate) fn temporary_file() -> io::Result<NamedTempFile> {
    NamedTempFile::with_prefix(FOLDER_PREFIX)
}

pub(crate) fn temporary_folder() -> io::Result<TempDir> {
    let folder_in = |parent| tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(parent);
    let usual = env::temp_dir();
    // On Windows the usual path holds the user's name, and MinGW fails on a path that is not ASCII.
    // Relative paths do not help, since it makes those of its temporary files absolute.
    if cfg!(windows) && !usual.as_os_str().is_ascii() {
        for shared in ["ProgramData", "PUBLIC"].into_iter().filter_map(env::var_os) {
            if let Ok(folder) = folder_in(PathBuf::from(shared)) {
                return Ok(folder);
            }
        }
    }
    folder_in(usual)
}
