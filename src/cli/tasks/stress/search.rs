//! Feeds batches to the program: the whole core, then the plan until one fails or the time is up.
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

use super::StressOptions;
use super::core::{self, Batch};
use super::plan::{Plan, Purpose};
use super::runner::{BatchRunner, RanBatch};
use super::trial::{Attempt, Trial};

/// What the program answered rightly.
#[derive(Default)]
pub(crate) struct Passed {
    pub cases: u64,
    pub yes: u64,
    pub runs: u64,
    pub shapes: BTreeSet<Shape>,
    pub times: BTreeSet<usize>,
    /// The longest walk among the YES answers.
    pub longest: usize,
    /// Whether the cases include all those of the tiny shapes.
    pub all_tiny: bool,
    /// Once the whole core is passed, the nodes that its longest search takes in any order.
    pub core_search: Option<u64>,
    /// They are not among `cases`.
    pub timing_cases: u64,
    /// Mazes of stopped batches that a classic search may need too long for. They are not among
    /// `cases` either.
    pub skipped: u64,
}

impl Passed {
    fn add(&mut self, attempt: &Attempt) {
        self.runs += 1;
        for (maze, &is_yes) in attempt.cases.iter().zip(&attempt.answers) {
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

/// Leaves the first batch that fails in `found`. Running out of time gives way to any later failure
/// of another kind.
pub(super) fn run(
    trial: &Trial,
    options: StressOptions,
    pool: Pool,
    passed: &mut Passed,
    found: &mut Option<Attempt>,
) -> Result<(), RunError> {
    let plan = Plan::new(options.seed, passing_nodes(trial.time_as_compiled()));
    let mut hunt = Hunt {
        trial,
        plan: &plan,
        pool,
        began: trial.clock(),
        time: options.search,
        passed,
        found,
        error: None,
    };
    // What ended the search is in its fields.
    let _ = hunt.all_stages();
    hunt.error.map_or(Ok(()), Err)
}

struct Hunt<'a> {
    trial: &'a Trial<'a>,
    plan: &'a Plan,
    pool: Pool<'a>,
    began: Duration,
    time: Duration,
    passed: &'a mut Passed,
    found: &'a mut Option<Attempt>,
    error: Option<RunError>,
}

impl Hunt<'_> {
    fn all_stages(&mut self) -> ControlFlow<()> {
        // The first batch runs alone: most faults show in it, and nothing need wait for a second one.
        let tiny = core::tiny(self.plan.budget);
        self.fixed(&tiny[..1])?;
        self.fixed(&tiny[1..])?;
        self.passed.all_tiny = true;

        // `suite --kill` stores what is found, so stream 1 must meet its failures in its own order.
        if self.plan.seed.stream == Stream::One {
            self.timed()?;
            return self.rest_of_the_core();
        }
        self.rest_of_the_core()?;
        self.timed()
    }

    fn rest_of_the_core(&mut self) -> ControlFlow<()> {
        let core::Rest { batches, longest_search } = core::rest(self.plan, self.trial.slowdown);
        self.fixed(&batches)?;
        self.passed.core_search = Some(longest_search);
        ControlFlow::Continue(())
    }

    fn fixed(&mut self, batches: &[Batch]) -> ControlFlow<()> {
        let runner = BatchRunner::new(self.trial, self.plan);
        let run = |index| runner.run_fixed(index, &batches[index as usize]);
        self.stage(batches.len() as u64, run, false)
    }

    fn timed(&mut self) -> ControlFlow<()> {
        if self.share_of_time_used() >= 1.0 {
            return ControlFlow::Continue(());
        }
        let runner = BatchRunner::new(self.trial, self.plan);
        self.stage(ENDLESS, |index| runner.run_planned(index), true)
    }

    /// Breaks if the whole search is over.
    fn stage(
        &mut self,
        batches: u64,
        run: impl Fn(u64) -> Result<Option<RanBatch>, RunError> + Sync,
        is_timed: bool,
    ) -> ControlFlow<()> {
        let (pool, mut is_over) = (self.pool, false);
        let mut timed_out = HashSet::new();
        pool.run(batches, run, |result| {
            match result {
                Ok(None) => {}
                // One thread would have skipped it, so it must not count with several.
                Ok(Some(batch)) if timed_out.contains(&batch.purpose) => {}
                Ok(Some(batch)) => {
                    if batch.attempts.iter().any(Attempt::is_tle) {
                        timed_out.insert(batch.purpose);
                    }
                    is_over = self.take(batch).is_break();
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
        (self.trial.clock() - self.began).div_duration_f64(self.time)
    }

    /// Accounts for one batch, and breaks if that ends the search.
    fn take(&mut self, RanBatch { purpose, attempts, skipped }: RanBatch) -> ControlFlow<()> {
        self.passed.skipped += skipped;
        for attempt in attempts {
            if !attempt.failed() {
                self.passed.add(&attempt);
            } else if !attempt.is_tle() || purpose == Purpose::Tiny {
                *self.found = Some(attempt);
                return ControlFlow::Break(());
            } else if self.found.is_none() {
                *self.found = Some(attempt);
            }
        }
        ControlFlow::Continue(())
    }
}
