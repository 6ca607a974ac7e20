//! Runs one batch, and learns from it which later ones to skip. The threads share this.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::solve::cost::is_affordable;
use tempter_runner::RunError;

use super::fixed_batches::Batch;
use super::plan::{Plan, PlannedBatch, Purpose};
use super::tester::{Outcome, Tester};

/// A heavy batch is run only if it is expected to take less than this, so that many fit in a
/// search.
const HEAVY_BATCH_TIME: Duration = Duration::from_millis(150);

/// A heavy batch is stopped after this long, plus the time for a few start-ups.
const HEAVY_BATCH_LIMIT: Duration = HEAVY_BATCH_TIME.saturating_mul(3);
const START_UPS_IN_HEAVY_LIMIT: u32 = 2;

/// A stopped batch is retried in halves, and maze by maze only once it is this small, since each
/// run costs a start-up.
const MOST_SINGLE_RETRIES: usize = 16;

pub(super) struct BatchResult {
    pub purpose: Purpose,
    /// The runs whose verdicts count. Only the last can have failed.
    pub outcomes: Vec<Outcome>,
    /// How many mazes of the batch are in none of those runs.
    pub skipped: u64,
}

pub(super) struct BatchRunner<'a> {
    tester: &'a Tester<'a>,
    plan: &'a Plan,
    history: Mutex<History>,
}

impl<'a> BatchRunner<'a> {
    pub fn new(tester: &'a Tester<'a>, plan: &'a Plan) -> BatchRunner<'a> {
        BatchRunner { tester, plan, history: Mutex::default() }
    }

    /// `None` if the batch is skipped, which happens only after an earlier batch has failed.
    pub fn run_fixed(&self, index: u64, batch: &Batch) -> Result<Option<BatchResult>, RunError> {
        if !self.history().is_wanted(index, batch.purpose) {
            return Ok(None);
        }
        self.run(index, batch)
    }

    /// `None` if the batch is skipped.
    pub fn run_planned(&self, index: u64) -> Result<Option<BatchResult>, RunError> {
        let planned = self.plan.batch(index);
        let purpose = Purpose::Generated(planned.strategy);
        let is_wanted = self.history().is_wanted(index, purpose);
        if !is_wanted || !self.history().can_keep_up(planned) {
            return Ok(None);
        }
        self.run(index, &Batch { purpose, cases: self.plan.cases(planned) })
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, index: u64, batch: &Batch) -> Result<Option<BatchResult>, RunError> {
        let Batch { purpose, ref cases } = *batch;
        if cases.is_empty() {
            return Ok(None);
        }
        let time = if purpose.is_heavy() { self.heavy_limit() } else { self.tester.limits.time };
        let outcome = self.tester.test(cases, time)?;
        if purpose.is_heavy() {
            self.history().learn_speed(purpose, &outcome, self.tester.start_up());
        }

        let mut result = BatchResult { purpose, outcomes: Vec::new(), skipped: 0 };
        if purpose.is_heavy() && outcome.is_tle() {
            let mut affordable = cases.clone();
            affordable.retain(|maze| is_affordable(maze, self.plan.budget));
            result.skipped = (cases.len() - affordable.len()) as u64;
            self.retry(&affordable, &mut result.outcomes)?;
        } else {
            result.outcomes.push(outcome);
        }
        if let Some(last) = result.outcomes.last()
            && last.failed()
        {
            self.history().learn_failure(index, purpose, last);
        }
        Ok(Some(result))
    }

    fn heavy_limit(&self) -> Duration {
        let start_ups = self.tester.start_up() * START_UPS_IN_HEAVY_LIMIT;
        self.tester.limits.time.min(HEAVY_BATCH_LIMIT + start_ups)
    }

    /// Runs `cases` in smaller and smaller parts. Any classic search can finish each of them, so
    /// running out of time on a single one is a failure.
    fn retry(&self, cases: &[Maze], outcomes: &mut Vec<Outcome>) -> Result<(), RunError> {
        let size = if cases.len() > MOST_SINGLE_RETRIES { cases.len().div_ceil(2) } else { 1 };
        let time = if size == 1 { self.tester.limits.time } else { self.heavy_limit() };
        for part in cases.chunks(size) {
            if outcomes.last().is_some_and(Outcome::failed) {
                break;
            }
            let outcome = self.tester.test(part, time)?;
            if outcome.is_tle() && size > 1 {
                self.retry(part, outcomes)?;
            } else {
                outcomes.push(outcome);
            }
        }
        Ok(())
    }
}

/// What the runs so far say about which batches to skip.
#[derive(Default)]
struct History {
    spent_on_heavy: HashMap<Purpose, Spent>,
    /// For each purpose, the first batch that ran out of time. Later ones would show nothing new.
    timed_out: HashMap<Purpose, u64>,
    /// The first batch that is known to end the search.
    first_failure: Option<u64>,
}

#[derive(Default)]
struct Spent {
    cpu: Duration,
    cases: u32,
}

impl History {
    fn is_wanted(&self, index: u64, purpose: Purpose) -> bool {
        let failures = [self.first_failure, self.timed_out.get(&purpose).copied()];
        failures.into_iter().flatten().all(|failure| index < failure)
    }

    /// Whether the batch is expected to take no longer than a heavy batch may.
    fn can_keep_up(&self, batch: PlannedBatch) -> bool {
        let spent = self.spent_on_heavy.get(&Purpose::Generated(batch.strategy));
        spent.is_none_or(|it| it.cpu / it.cases * batch.most_cases as u32 <= HEAVY_BATCH_TIME)
    }

    fn learn_speed(&mut self, purpose: Purpose, outcome: &Outcome, start_up: Duration) {
        let spent = self.spent_on_heavy.entry(purpose).or_default();
        spent.cpu += outcome.run.cpu.saturating_sub(start_up);
        spent.cases = spent.cases.saturating_add(outcome.cases.len() as u32);
    }

    fn learn_failure(&mut self, index: u64, purpose: Purpose, outcome: &Outcome) {
        let first = if outcome.is_tle() {
            self.timed_out.entry(purpose).or_insert(index)
        } else {
            self.first_failure.get_or_insert(index)
        };
        *first = index.min(*first);
    }
}
