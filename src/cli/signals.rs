//! Ctrl-C and its kin. A signal that was ignored when tempter started, as under `nohup`, stays so.
//!
//! At first a signal ends the process at once, with no temporary file left. Work that has something
//! to report calls [`defer`], after which a signal only asks it to stop.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use tempter_packages::save;
use tempter_runner::process;
use tempter_support::progress::Cancelled;

use super::{Status, console};

/// A signal this long after the first means that the work will not stop by itself. One that comes
/// sooner is an echo: `timeout` signals both the process and its group.
const PATIENCE: Duration = Duration::from_secs(1);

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
    if !IS_DEFERRED.load(SeqCst) || first.elapsed() > PATIENCE {
        save::abandon_pending_files();
        console::error(Cancelled);
        std::process::exit(Status::Trouble as i32);
    }
}

/// If a handler cannot be set, the signal still ends the process, only less tidily.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&s| !process::is_ignored(s));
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
