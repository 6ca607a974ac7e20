//! Keeps track of temporary files, so that a signal leaves none behind.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Hidden, so that nothing mistakes the leftovers of a killed process for data.
pub(super) const PREFIX: &str = ".tempter-";

/// The temporary files that exist now. Whoever holds the lock cannot be cut short by a signal.
static PENDING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn lock() -> MutexGuard<'static, Vec<PathBuf>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to exit: waits for any change in progress, removes the temporary
/// files, and blocks all later changes.
pub fn abandon_pending_files() {
    let pending = lock();
    for path in pending.iter() {
        let _ = std::fs::remove_file(path);
    }
    std::mem::forget(pending);
}
