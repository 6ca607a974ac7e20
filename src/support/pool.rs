//! Runs numbered tasks on several threads and hands the results over in order.
//!
//! Whatever stops the work, the consumer has seen a prefix of the tasks, so a result does not
//! depend on the number of threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Told the share of the work that is done and a count of items; returns false to stop the work.
pub(crate) type Watch<'a> = &'a (dyn Fn(f64, u64) -> bool + Sync);

/// How a long job is run.
#[derive(Clone, Copy)]
pub(crate) struct Crew<'a> {
    pub jobs: usize,
    pub watch: Watch<'a>,
}

/// Part `index` (from 0) of `count`: it owns every `count`-th task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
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
}

impl Crew<'_> {
    /// All cores, unwatched.
    pub fn quiet() -> Crew<'static> {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Crew { jobs, watch: &|_, _| true }
    }

    /// For a long task to ask whether it should give up. The share done is left as it is.
    pub fn goes_on(&self) -> bool {
        (self.watch)(f64::NAN, 0)
    }

    /// Calls `work` for tasks `0..tasks`, and `consume` on each result in order until it returns
    /// false.
    pub fn run<T: Send>(
        &self,
        tasks: u64,
        work: impl Fn(u64) -> T + Sync,
        consume: impl FnMut(T) -> bool + Send,
    ) {
        let (next, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
        let queue = Mutex::new((0, BTreeMap::new(), consume));
        let worker = || {
            let _guard = StopOnPanic(&stopped);
            loop {
                let task = next.fetch_add(1, Relaxed);
                if task >= tasks || stopped.load(Relaxed) {
                    return;
                }
                let result = work(task);
                let Ok(mut queue) = queue.lock() else { return };
                let (due, waiting, consume) = &mut *queue;
                waiting.insert(task, result);
                while !stopped.load(Relaxed)
                    && let Some(result) = waiting.remove(due)
                {
                    *due += 1;
                    stopped.fetch_or(!consume(result), Relaxed);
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

    /// `work` applied to every item, in order.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let mut results = Vec::with_capacity(items.len());
        let keep = |result| {
            results.push(result);
            true
        };
        self.run(items.len() as u64, |index| work(&items[index as usize]), keep);
        results
    }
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
            task < 500
        };
        Crew { jobs: 4, ..Crew::quiet() }.run(u64::MAX, |task| task, consume);
        assert_eq!(seen, (0..=500).collect::<Vec<_>>());
    }

    #[test]
    fn shards_have_no_gap_and_no_overlap() {
        for (total, count) in [(10, 3), (2, 5), (0, 2), (12, 4)] {
            let mut tasks: Vec<_> = (0..count)
                .map(|index| Shard { index, count })
                .flat_map(|shard| (0..shard.share(total)).map(move |nth| shard.task(nth)))
                .collect();
            tasks.sort();
            assert_eq!(tasks, (0..total).collect::<Vec<_>>());
        }
    }
}
