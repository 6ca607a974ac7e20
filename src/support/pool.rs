//! Runs numbered tasks on several threads and hands the results over in order.
//!
//! Whatever stops the work, the consumer has seen a prefix of the tasks, so a result does not
//! depend on the number of threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::progress::{Cancelled, Progress, Unwatched};

/// The number of tasks of a job that ends only when its consumer says so.
pub const ENDLESS: u64 = u64::MAX;

/// How a long job is run.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub jobs: usize,
    pub progress: &'a dyn Progress,
}

/// Part `index` (from 0) of `count`: it owns every `count`-th task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// How many of `total` tasks are this shard's.
    pub fn share(self, total: u64) -> u64 {
        total.saturating_sub(self.index).div_ceil(self.count)
    }

    /// The number, among all tasks, of this shard's `nth`.
    pub fn task(self, nth: u64) -> u64 {
        self.index + nth * self.count
    }

    /// This shard's items, where the first of `items` has the number `first`.
    pub fn select<T>(self, first: u64, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let own = (first..).zip(items).filter(|(number, _)| number % self.count == self.index);
        own.map(|(_, item)| item).collect()
    }
}

/// Results that wait for their turn, and who gets them.
struct Queue<T, F> {
    due: u64,
    waiting: BTreeMap<u64, T>,
    consume: F,
}

impl Pool<'_> {
    /// All cores, with nobody watching.
    pub fn unwatched() -> Pool<'static> {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Pool { jobs, progress: &Unwatched }
    }

    /// Calls `work` for tasks `0..tasks`, and `consume` on each result in order, until that breaks
    /// or the work is cancelled.
    pub fn run<T: Send>(
        &self,
        tasks: u64,
        work: impl Fn(u64) -> T + Sync,
        consume: impl FnMut(T) -> ControlFlow<()> + Send,
    ) {
        let next_task = AtomicU64::new(0);
        let stopped = AtomicBool::new(false);
        let queue = Mutex::new(Queue { due: 0, waiting: BTreeMap::new(), consume });
        let worker = || {
            let _guard = StopOnPanic(&stopped);
            loop {
                let task = next_task.fetch_add(1, Relaxed);
                if task >= tasks || stopped.load(Relaxed) {
                    return;
                }
                let result = work(task);
                let Ok(mut queue) = queue.lock() else { return };
                let Queue { due, waiting, consume } = &mut *queue;
                waiting.insert(task, result);
                while !stopped.load(Relaxed)
                    && let Some(result) = waiting.remove(due)
                {
                    *due += 1;
                    if consume(result).is_break() || self.progress.is_cancelled() {
                        stopped.store(true, Relaxed);
                    }
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..tasks.min(self.jobs as u64) {
                // If the system has no thread to spare, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
            }
            worker();
        });
    }

    /// `work` applied to every item, in order, as one stage of progress.
    pub fn map<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> T + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let mut results = Vec::with_capacity(items.len());
        let keep = |result| {
            results.push(result);
            self.progress.report(results.len() as f64 / items.len() as f64, results.len() as u64);
            ControlFlow::Continue(())
        };
        self.run(items.len() as u64, |index| work(&items[index as usize]), keep);
        if self.progress.is_cancelled() { Err(Cancelled) } else { Ok(results) }
    }
}

/// For a consumer: breaks if `is_done`.
pub fn stop_if(is_done: bool) -> ControlFlow<()> {
    if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Without this, the other threads would wait forever on the result of a task that panicked.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_consumer_sees_a_prefix_in_order() {
        let mut seen = Vec::new();
        let consume = |task| {
            seen.push(task);
            stop_if(task == 500)
        };
        Pool { jobs: 4, progress: &Unwatched }.run(ENDLESS, |task| task, consume);
        assert_eq!(seen, (0..=500).collect::<Vec<_>>());
    }

    #[test]
    fn cancelled_work_gives_no_result() {
        struct CancelledAtOnce;
        impl Progress for CancelledAtOnce {
            fn report(&self, _: f64, _: u64) {}
            fn is_cancelled(&self) -> bool {
                true
            }
        }
        assert!(Pool { jobs: 2, progress: &CancelledAtOnce }.map(&[1, 2, 3], |n| n * 2).is_err());
        assert_eq!(Pool::unwatched().map(&[1, 2, 3], |n| n * 2).unwrap(), [2, 4, 6]);
    }

    #[test]
    fn shards_have_no_gap_and_no_overlap() {
        for (total, count) in [(10, 3), (2, 5), (0, 2), (12, 4)] {
            let mut all = Vec::new();
            for index in 0..count {
                let shard = Shard { index, count };
                let tasks: Vec<_> = (0..shard.share(total)).map(|nth| shard.task(nth)).collect();
                assert_eq!(tasks, shard.select(0, 0..total));
                all.extend(tasks);
            }
            all.sort();
            assert_eq!(all, (0..total).collect::<Vec<_>>());
        }
    }
}
