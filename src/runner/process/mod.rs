//! Starts a process, holds it to its limits and leaves nothing of it running.
//!
//! Each platform has its own [`Launcher`]; they share the rules in `meter`.

mod job;
mod meter;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::atomic::Ordering;

pub use job::Job;
pub(crate) use job::{OUTPUT_CAP, check_interrupt, temporary_file, temporary_folder};
#[cfg(unix)]
pub use unix::{Launcher, is_ignored, supervise_if_asked};
#[cfg(windows)]
pub use windows::{Launcher, supervise_if_asked};

/// Kills every running program and compiler, and makes pending and later runs and builds fail, so
/// that callers return and drop their temporary folders.
pub fn interrupt() {
    job::INTERRUPTED.store(true, Ordering::SeqCst);
    // On Windows each run looks at the flag itself.
    #[cfg(unix)]
    unix::hang_up();
}
