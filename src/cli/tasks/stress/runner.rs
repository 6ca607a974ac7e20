//! Runs one batch, and learns from it which later ones to skip. The threads share this.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::solve::cost::is_affordable;
use tempter_runner::RunError;

use super::core::Batch;
use super::plan::{Plan, PlannedBatch, Purpose};
use super::trial::{Attempt, Trial};

/// A heavy batch is run only if it is expected to take less than this, so that many fit in a search.
const HEAVY_BATCH_TIME: Duration = Duration::from_millis(150);

/// It is stopped after this long, and this many start-ups.
const HEAVY_BATCH_LIMIT: Duration = HEAVY_BATCH_TIME.saturating_mul(3);
const START_UPS_IN_HEAVY_LIMIT: u32 = 2;

/// A stopped batch is halved until it has no more mazes than this, since each run has a start-up.
const MOST_SINGLE_RETRIES: usize = 16;

pub(super) struct RanBatch {
    pub purpose: Purpose,
    /// The runs whose verdicts count. Only the last can have failed.
    pub attempts: Vec<Attempt>,
    /// The mazes that are in none of them.
    pub skipped: u64,
}

pub(super) struct BatchRunner<'a> {
    trial: &'a Trial<'a>,
    plan: &'a Plan,
    pace: Mutex<Pace>,
}

impl<'a> BatchRunner<'a> {
    pub fn new(trial: &'a Trial<'a>, plan: &'a Plan) -> BatchRunner<'a> {
        BatchRunner { trial, plan, pace: Mutex::default() }
    }

    /// `None` if the batch is skipped, as it is only once a failure is known.
    pub fn run_fixed(&self, index: u64, batch: &Batch) -> Result<Option<RanBatch>, RunError> {
        if !self.pace().is_wanted(index, batch.purpose) {
            return Ok(None);
        }
        self.run(index, batch)
    }

    /// `None` if the batch is skipped.
    pub fn run_planned(&self, index: u64) -> Result<Option<RanBatch>, RunError> {
        let planned = self.plan.batch(index);
        let purpose = Purpose::Generated(planned.strategy);
        let is_wanted = self.pace().is_wanted(index, purpose);
        if !is_wanted || !self.pace().can_keep_up(planned) {
            return Ok(None);
        }
        self.run(index, &Batch { purpose, cases: self.plan.cases(planned) })
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, index: u64, batch: &Batch) -> Result<Option<RanBatch>, RunError> {
        let Batch { purpose, ref cases } = *batch;
        if cases.is_empty() {
            return Ok(None);
        }
        let time = if purpose.is_heavy() { self.heavy_limit() } else { self.trial.limits.time };
        let attempt = self.trial.attempt(cases, time)?;
        if purpose.is_heavy() {
            self.pace().learn_speed(purpose, &attempt, self.trial.start_up());
        }

        let mut ran = RanBatch { purpose, attempts: Vec::new(), skipped: 0 };
        if purpose.is_heavy() && attempt.is_tle() {
            let mut affordable = cases.clone();
            affordable.retain(|maze| is_affordable(maze, self.plan.budget));
            ran.skipped = (cases.len() - affordable.len()) as u64;
            self.retry(&affordable, &mut ran.attempts)?;
        } else {
            ran.attempts.push(attempt);
        }
        if let Some(failed) = ran.attempts.last().filter(|attempt| attempt.failed()) {
            self.pace().learn_failure(index, purpose, failed);
        }
        Ok(Some(ran))
    }

    fn heavy_limit(&self) -> Duration {
        let start_ups = self.trial.start_up() * START_UPS_IN_HEAVY_LIMIT;
        self.trial.limits.time.min(HEAVY_BATCH_LIMIT + start_ups)
    }

    /// Each of `cases` is within any classic search's means, so one that fails alone convicts.
    fn retry(&self, cases: &[Maze], attempts: &mut Vec<Attempt>) -> Result<(), RunError> {
        let size = if cases.len() > MOST_SINGLE_RETRIES { cases.len().div_ceil(2) } else { 1 };
        let time = if size == 1 { self.trial.limits.time } else { self.heavy_limit() };
        for part in cases.chunks(size) {
            if attempts.last().is_some_and(Attempt::failed) {
                break;
            }
            let attempt = self.trial.attempt(part, time)?;
            if attempt.is_tle() && size > 1 {
                self.retry(part, attempts)?;
            } else {
                attempts.push(attempt);
            }
        }
        Ok(())
    }
}

/// What the runs so far say about which batches to skip.
#[derive(Default)]
struct Pace {
    spent_on_heavy: HashMap<Purpose, Spent>,
    /// The first batch for each purpose that showed the program to be too slow. Once is enough.
    timed_out: HashMap<Purpose, u64>,
    /// The first batch that is known to end the search.
    first_failure: Option<u64>,
}

#[derive(Default)]
struct Spent {
    cpu: Duration,
    cases: u32,
}

impl Pace {
    fn is_wanted(&self, index: u64, purpose: Purpose) -> bool {
        let failures = [self.first_failure, self.timed_out.get(&purpose).copied()];
        failures.into_iter().flatten().all(|failure| index < failure)
    }

    fn can_keep_up(&self, batch: PlannedBatch) -> bool {
        let spent = self.spent_on_heavy.get(&Purpose::Generated(batch.strategy));
        spent.is_none_or(|it| it.cpu / it.cases * batch.most_cases as u32 <= HEAVY_BATCH_TIME)
    }

    fn learn_speed(&mut self, purpose: Purpose, attempt: &Attempt, start_up: Duration) {
        let spent = self.spent_on_heavy.entry(purpose).or_default();
        spent.cpu += attempt.run.cpu.saturating_sub(start_up);
        spent.cases = spent.cases.saturating_add(attempt.cases.len() as u32);
    }

    fn learn_failure(&mut self, index: u64, purpose: Purpose, attempt: &Attempt) {
        let first = match attempt.is_tle() {
            true => self.timed_out.entry(purpose).or_insert(index),
            false => self.first_failure.get_or_insert(index),
        };
        *first = index.min(*first);
    }
}
