//! Turns a panic or an endless loop in the code under test into a result.
//!
//! The code says on a [`Beacon`] what it is about to do, and another thread looks at that. A thread
//! cannot be stopped, so one that is stuck is left running until the process ends.

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::thread;
use std::time::Duration;

/// Time is counted in looks at the beacon, so it stands still while the process is suspended.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Shows what a thread is working on.
pub(super) struct Beacon<W>(Mutex<Shown<W>>);

#[derive(Clone, Copy)]
struct Shown<W> {
    /// How many pieces of work have begun, so that the same work done twice is not taken for a hang.
    count: u64,
    work: Option<W>,
}

impl<W: Copy> Beacon<W> {
    pub fn new() -> Beacon<W> {
        Beacon(Mutex::new(Shown { count: 0, work: None }))
    }

    /// Shows `work` while `run` does it. A panic gives its message and place.
    pub fn during<T>(&self, work: W, run: impl FnOnce() -> T) -> Result<T, String> {
        self.show(Some(work));
        let result = catch_panic(run);
        self.show(None);
        result
    }

    fn show(&self, work: Option<W>) {
        let mut shown = self.lock();
        *shown = Shown { count: shown.count + 1, work };
    }

    fn lock(&self) -> MutexGuard<'_, Shown<W>> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }

    /// Waits until `alive` has no sender, or gives the work that has been shown for its `limit`.
    fn wait(&self, alive: &Receiver<()>, limit: impl Fn(W) -> Duration) -> Result<(), W> {
        let (mut last_count, mut waited) = (0, Duration::ZERO);
        while alive.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
            let Shown { count, work } = *self.lock();
            waited = if count == last_count { waited + BETWEEN_LOOKS } else { Duration::ZERO };
            last_count = count;
            if let Some(work) = work
                && waited >= limit(work)
            {
                return Err(work);
            }
        }
        Ok(())
    }
}

/// Runs `job` on a thread of its own. If one piece of its work takes its `limit`, gives that instead.
pub(super) fn supervise<W: Copy + Send + 'static, T: Send + 'static>(
    limit: impl Fn(W) -> Duration,
    job: impl FnOnce(&Beacon<W>) -> T + Send + 'static,
) -> Result<T, W> {
    let beacon = Arc::new(Beacon::new());
    let (sender, alive) = mpsc::channel();
    let workers_beacon = Arc::clone(&beacon);
    let worker = thread::spawn(move || {
        let _dropped_at_the_end = sender;
        job(&workers_beacon)
    });
    beacon.wait(&alive, limit)?;
    Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
}

/// Watches work that must stay on the caller's thread, until it is dropped.
///
/// A stuck caller cannot be given an error. So the only way to report a hang is to write to standard
/// error and abort the process, which fails a test and makes libFuzzer save its input.
pub(super) struct Watchdog<W> {
    pub beacon: Arc<Beacon<W>>,
    _sender: Sender<()>,
}

impl<W: Copy + Send + 'static> Watchdog<W> {
    pub fn start(
        limit: impl Fn(W) -> Duration + Send + 'static,
        describe: impl FnOnce(W) -> String + Send + 'static,
    ) -> Self {
        let beacon = Arc::new(Beacon::new());
        let (sender, alive) = mpsc::channel();
        let watched = Arc::clone(&beacon);
        // On a platform with no threads, the work is done unwatched.
        let _ = thread::Builder::new().spawn(move || {
            if let Err(work) = watched.wait(&alive, limit) {
                // The test harness would capture `eprintln`, and never get to show it.
                let _ = writeln!(std::io::stderr(), "\n{}", describe(work));
                std::process::abort();
            }
        });
        Watchdog { beacon, _sender: sender }
    }
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The process's own panic hook is kept from these panics: the default one would print hundreds while
/// a maze is shrunk, and libFuzzer's would abort at the first.
fn catch_panic<T>(run: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CATCHING.get() {
                return earlier_hook(info);
            }
            let place = info.location().map(ToString::to_string).unwrap_or_default();
            CAUGHT.set(format!("{place}: {}", info.payload_as_str().unwrap_or_default()));
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_gives_its_place_and_message() {
        let message = Beacon::new().during((), || panic!("no {}", "door")).unwrap_err();
        assert!(message.contains("watch.rs:") && message.ends_with(": no door"), "{message}");
    }

    #[test]
    fn only_work_that_does_not_end_is_a_hang() {
        let limit = 2 * BETWEEN_LOOKS;
        let stuck = supervise(
            |_| limit,
            |beacon| {
                let _ = beacon.during("waiting", || thread::sleep(Duration::from_hours(1)));
            },
        );
        assert_eq!(stuck, Err("waiting"));
        let idle = supervise(|_| limit, move |_: &Beacon<&str>| thread::sleep(3 * limit));
        assert_eq!(idle, Ok(()));
    }
}
