//! Feeds batches to the program: all the fixed ones, then planned ones until one fails or the time
//! is up.
//!
//! Batches run on all cores, and their results are taken in order. So a failure on any but a heavy
//! batch does not depend on the number of threads. Which heavy batches run depends on the clock.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use tempter_core::generate::Stream;
use tempter_core::maze::Shape;
use tempter_core::solve::cost::passing_nodes;
use tempter_runner::RunError;
use tempter_support::pool::{ENDLESS, Pool, stop_if};

use super::batch_runner::{BatchResult, BatchRunner};
use super::fixed_batches::{self, Batch};
use super::options::StressOptions;
use super::plan::{Plan, Purpose};
use super::tester::{Outcome, Tester};

/// What the program answered rightly.
#[derive(Default)]
pub struct Passed {
    /// For another problem, the number of different inputs.
    pub cases: u64,
    pub yes: u64,
    pub runs: u64,
    pub shapes: BTreeSet<Shape>,
    pub times: BTreeSet<usize>,
    /// The longest walk among the YES answers.
    pub longest: usize,
    /// Whether the cases include all those of the tiny shapes.
    pub all_tiny: bool,
    /// Set once all fixed batches are passed: the nodes that their longest search needs in any
    /// order.
    pub longest_fixed_search: Option<u64>,
    /// The number of timing cases, which `cases` does not count.
    pub timing_cases: u64,
    /// The number of mazes in stopped batches for which a classic search may need too long. `cases`
    /// does not count them either.
    pub skipped: u64,
}

impl Passed {
    fn add(&mut self, outcome: &Outcome) {
        self.runs += 1;
        for (maze, &is_yes) in outcome.cases.iter().zip(&outcome.answers) {
            self.cases += 1;
            self.shapes.insert(maze.shape());
            self.times.insert(maze.time());
            if is_yes {
                self.yes += 1;
                self.longest = self.longest.max(maze.time());
            }
        }
    }
}

/// Puts the first batch that fails in `found`. After a TLE the search goes on, and a later failure
/// of another kind replaces it, since that is easier to understand.
pub(super) fn run(
    tester: &Tester,
    options: StressOptions,
    pool: Pool,
    passed: &mut Passed,
    found: &mut Option<Outcome>,
) -> Result<(), RunError> {
    let plan = Plan::new(options.seed, passing_nodes(tester.equivalent_compiled_time()));
    let mut search = Search {
        tester,
        plan: &plan,
        pool,
        began: tester.clock(),
        time: options.search,
        passed,
        found,
        error: None,
    };
    // The reason for an early end is in `found` or `error`.
    let _ = search.all_stages();
    search.error.map_or(Ok(()), Err)
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    plan: &'a Plan,
    pool: Pool<'a>,
    began: Duration,
    time: Duration,
    passed: &'a mut Passed,
    found: &'a mut Option<Outcome>,
    error: Option<RunError>,
}

impl Search<'_> {
    fn all_stages(&mut self) -> ControlFlow<()> {
        // The first batch runs alone: most faults show in it, and then there is no second batch to
        // wait for.
        let tiny = fixed_batches::tiny(self.plan.budget);
        self.run_fixed(&tiny[..1])?;
        self.run_fixed(&tiny[1..])?;
        self.passed.all_tiny = true;

        // `suite --kill` stores what is found, so stream 1 must keep the order in which it was
        // released.
        if self.plan.seed.stream == Stream::One {
            self.run_planned()?;
            return self.run_remaining_fixed();
        }
        self.run_remaining_fixed()?;
        self.run_planned()
    }

    fn run_remaining_fixed(&mut self) -> ControlFlow<()> {
        let fixed_batches::Remaining { batches, longest_search } =
            fixed_batches::remaining(self.plan, self.tester.slowdown);
        self.run_fixed(&batches)?;
        self.passed.longest_fixed_search = Some(longest_search);
        ControlFlow::Continue(())
    }

    fn run_fixed(&mut self, batches: &[Batch]) -> ControlFlow<()> {
        let runner = BatchRunner::new(self.tester, self.plan);
        let run = |index| runner.run_fixed(index, &batches[index as usize]);
        self.stage(batches.len() as u64, run, false)
    }

    fn run_planned(&mut self) -> ControlFlow<()> {
        if self.share_of_time_used() >= 1.0 {
            return ControlFlow::Continue(());
        }
        let runner = BatchRunner::new(self.tester, self.plan);
        self.stage(ENDLESS, |index| runner.run_planned(index), true)
    }

    /// Runs batches on all cores. It breaks if the whole search is over, and not only this stage.
    fn stage(
        &mut self,
        batches: u64,
        run: impl Fn(u64) -> Result<Option<BatchResult>, RunError> + Sync,
        is_timed: bool,
    ) -> ControlFlow<()> {
        let (pool, mut is_over) = (self.pool, false);
        let mut timed_out = HashSet::new();
        pool.run(batches, run, |result| {
            match result {
                Ok(None) => {}
                // With one thread this batch would have been skipped, and the result must be the
                // same.
                Ok(Some(batch)) if timed_out.contains(&batch.purpose) => {}
                Ok(Some(batch)) => {
                    if batch.outcomes.iter().any(Outcome::is_tle) {
                        timed_out.insert(batch.purpose);
                    }
                    is_over = self.record(batch).is_break();
                }
                Err(error) => (self.error, is_over) = (Some(error), true),
            }
            let share = self.share_of_time_used();
            pool.progress.report(share.min(1.0), self.passed.cases);
            stop_if(is_over || is_timed && share >= 1.0)
        });
        stop_if(is_over || pool.progress.is_cancelled())
    }

    fn share_of_time_used(&self) -> f64 {
        (self.tester.clock() - self.began).div_duration_f64(self.time)
    }

    /// Records the result of one batch, and breaks if that ends the search.
    fn record(&mut self, batch: BatchResult) -> ControlFlow<()> {
        self.passed.skipped += batch.skipped;
        for outcome in batch.outcomes {
            if !outcome.failed() {
                self.passed.add(&outcome);
            } else if !outcome.is_tle() || batch.purpose == Purpose::Tiny {
                *self.found = Some(outcome);
                return ControlFlow::Break(());
            } else if self.found.is_none() {
                *self.found = Some(outcome);
            }
        }
        ControlFlow::Continue(())
    }
}
