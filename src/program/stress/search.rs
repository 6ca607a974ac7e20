//! Feeds the plan's batches to the program until one fails or the time is up.
//!
//! Batches run on all cores, and their results are taken in the plan's order. So a failure on a light
//! batch does not depend on the number of threads. Which heavy batches run depends on the clock.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::StressOptions;
use super::plan::{Plan, PlannedBatch, Strategy};
use super::trial::{Attempt, Trial};
use crate::maze::Shape;
use crate::program::RunError;
use crate::solve::answer;
use crate::solve::cost::passing_nodes;
use crate::support::pool::{ENDLESS, Pool, stop_if};

/// A heavy batch is run only if it is expected to take less than this, so that many fit in a search.
const HEAVY_BATCH_TIME: Duration = Duration::from_millis(150);

/// It is stopped after this long, and this many start-ups.
const HEAVY_BATCH_LIMIT: Duration = HEAVY_BATCH_TIME.saturating_mul(3);
const START_UPS_IN_HEAVY_LIMIT: u32 = 2;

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
    /// They are not among `cases`.
    pub timing_cases: u64,
    /// Heavy mazes on which the program was stopped. They are not among `cases` either.
    pub skipped: u64,
}

impl Passed {
    fn add(&mut self, attempt: &Attempt) {
        self.runs += 1;
        for maze in &attempt.cases {
            self.cases += 1;
            self.shapes.insert(maze.shape());
            self.times.insert(maze.time());
            if answer(maze) {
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
    let runner = BatchRunner { trial, plan, pace: Mutex::default() };
    let began = trial.clock();
    let mut error = None;
    let mut take = |result| {
        match result {
            Ok(Some(batch)) => take_batch(batch, passed, found)?,
            Ok(None) => {}
            Err(cause) => {
                error = Some(cause);
                return ControlFlow::Break(());
            }
        }
        let share = (trial.clock() - began).div_duration_f64(options.search);
        pool.progress.report(share, passed.cases);
        // The tiny mazes are all tried, however short the time.
        stop_if(share >= 1.0 && passed.all_tiny)
    };
    // The first batch runs alone: most faults show in it, and nothing need wait for a second one.
    if take(runner.run(0)).is_continue() {
        pool.run(ENDLESS, |index| runner.run(index + 1), take);
    }
    error.map_or(Ok(()), Err)
}

/// Accounts for one batch, and breaks if that ends the search.
fn take_batch(
    RanBatch { strategy, attempt }: RanBatch,
    passed: &mut Passed,
    found: &mut Option<Attempt>,
) -> ControlFlow<()> {
    if strategy != Strategy::Tiny {
        passed.all_tiny = true;
    }
    if !attempt.failed() {
        passed.add(&attempt);
    } else if !attempt.is_tle() || strategy == Strategy::Tiny {
        *found = Some(attempt);
        return ControlFlow::Break(());
    } else if strategy.is_heavy() {
        passed.skipped += attempt.cases.len() as u64;
    } else if found.is_none() {
        *found = Some(attempt);
    }
    ControlFlow::Continue(())
}

struct RanBatch {
    strategy: Strategy,
    attempt: Attempt,
}

/// The part of the search that the threads share.
struct BatchRunner<'a> {
    trial: &'a Trial<'a>,
    plan: Plan,
    pace: Mutex<Pace>,
}

impl BatchRunner<'_> {
    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the batch is skipped.
    fn run(&self, index: u64) -> Result<Option<RanBatch>, RunError> {
        let batch = self.plan.batch(index);
        if !self.pace().is_worth_running(index, batch) {
            return Ok(None);
        }
        let cases = self.plan.cases(batch);
        if cases.is_empty() {
            return Ok(None);
        }
        let start_up = self.trial.start_up();
        let mut time = self.trial.limits.time;
        if batch.strategy.is_heavy() {
            time = time.min(HEAVY_BATCH_LIMIT + start_up * START_UPS_IN_HEAVY_LIMIT);
        }
        let attempt = self.trial.attempt(&cases, time)?;
        self.pace().learn(index, batch.strategy, &attempt, start_up);
        Ok(Some(RanBatch { strategy: batch.strategy, attempt }))
    }
}

/// What the runs so far say about which batches to skip.
#[derive(Default)]
struct Pace {
    spent_on_heavy: HashMap<Strategy, Spent>,
    /// The light strategies that have run out of time. Once is enough.
    timed_out: HashSet<Strategy>,
    /// The first batch that is known to end the search.
    first_failure: Option<u64>,
}

#[derive(Default)]
struct Spent {
    cpu: Duration,
    cases: u32,
}

impl Pace {
    fn is_worth_running(&self, index: u64, batch: PlannedBatch) -> bool {
        let is_after_failure = self.first_failure.is_some_and(|failure| index > failure);
        let is_affordable = match self.spent_on_heavy.get(&batch.strategy) {
            Some(spent) => spent.cpu / spent.cases * batch.most_cases as u32 <= HEAVY_BATCH_TIME,
            None => true,
        };
        !is_after_failure && is_affordable && !self.timed_out.contains(&batch.strategy)
    }

    fn learn(&mut self, index: u64, strategy: Strategy, attempt: &Attempt, start_up: Duration) {
        if strategy.is_heavy() {
            let spent = self.spent_on_heavy.entry(strategy).or_default();
            spent.cpu += attempt.run.cpu.saturating_sub(start_up);
            spent.cases = spent.cases.saturating_add(attempt.cases.len() as u32);
        } else if attempt.is_tle() {
            self.timed_out.insert(strategy);
        }
        if attempt.failed() && !attempt.is_tle() {
            self.first_failure = Some(self.first_failure.map_or(index, |first| first.min(index)));
        }
    }
}
