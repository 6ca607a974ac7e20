//! Handles Ctrl-C, SIGTERM and SIGHUP, unless they were ignored at the start, as under `nohup`.
//!
//! At first a signal removes temporary files and ends the process. Work that has something
//! to report calls [`defer`], after which a signal only asks it to stop.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use tempter_packages::save;
use tempter_runner::process;
use tempter_support::progress::Cancelled;

use crate::{Status, console};

/// A signal that comes this long after the first ends the process at once. One that comes sooner
/// may be a duplicate, because `timeout` signals both the process and its group.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();

pub fn defer() {
    IS_DEFERRED.store(true, SeqCst);
}

pub fn is_interrupted() -> bool {
    FIRST_SIGNAL.get().is_some()
}

fn on_signal() {
    let first = FIRST_SIGNAL.get_or_init(Instant::now);
    process::interrupt();
    if !IS_DEFERRED.load(SeqCst) || first.elapsed() > GRACE_PERIOD {
        save::abandon_pending_files();
        console::error(Cancelled);
        std::process::exit(Status::Trouble as i32);
    }
}

/// If a handler cannot be set, the signal still ends the process, but may leave temporary files.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let wanted =
        [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !process::is_ignored(signal));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || {
            for _ in &mut signals {
                on_signal();
            }
        });
    }
}

#[cfg(windows)]
pub fn listen() {
    let _ = ctrlc::set_handler(on_signal);
}
