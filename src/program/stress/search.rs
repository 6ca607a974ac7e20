//! Feeds batches to the program until one fails or the time is up.

use std::collections::BTreeSet;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Options;
use super::batches::{Lane, Order, Plan};
use super::trial::{Attempt, Trial};
use crate::generate::timing::passing_nodes;
use crate::solve::answer;
use crate::support::pool::Crew;

/// A heavy batch is run only if it is expected to take less than this, and stopped at thrice this.
const SLICE: Duration = Duration::from_millis(150);

/// What the program answered rightly.
#[derive(Default)]
pub(crate) struct Coverage {
    pub cases: u64,
    pub yes: u64,
    pub runs: u64,
    pub shapes: BTreeSet<(usize, usize)>,
    pub times: BTreeSet<usize>,
    /// The longest walk among the YES answers.
    pub longest: usize,
    /// Whether the cases include all those of the tiny shapes.
    pub all_tiny: bool,
    pub timing_cases: u64,
    /// Heavy mazes on which the program was stopped. They are not among `cases`.
    pub skipped: u64,
}

impl Coverage {
    fn add(&mut self, attempt: &Attempt) {
        self.runs += 1;
        for maze in &attempt.cases {
            let yes = answer(maze);
            self.cases += 1;
            self.yes += u64::from(yes);
            self.shapes.insert(maze.shape());
            self.times.insert(maze.time());
            self.longest = self.longest.max(if yes { maze.time() } else { 0 });
        }
    }
}

/// The CPU time and the cases of each lane so far.
#[derive(Default)]
struct Pace(Mutex<[(Duration, u32); Lane::COUNT]>);

impl Pace {
    fn lane<T>(&self, lane: Lane, access: impl FnOnce(&mut (Duration, u32)) -> T) -> T {
        access(&mut self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())[lane as usize])
    }

    /// Sizes grow by steps, since a few cases say little about the cost of many.
    fn allows(&self, &Order { lane, size, .. }: &Order) -> bool {
        self.lane(lane, |&mut (time, cases)| cases == 0 || time / cases * size as u32 <= SLICE)
    }

    fn note(&self, lane: Lane, time: Duration, cases: usize) {
        self.lane(lane, |pace| *pace = (pace.0 + time, pace.1.saturating_add(cases as u32)));
    }
}

/// The first batch that fails. Running out of time gives way to any other failure.
pub(super) fn run(
    trial: &Trial,
    options: Options,
    crew: Crew,
    coverage: &mut Coverage,
) -> io::Result<Option<Attempt>> {
    let plan = Plan::new(options.seed, passing_nodes(trial.limits.time / trial.slowdown));
    let (began, pace, first_failure) = (Instant::now(), Pace::default(), AtomicU64::new(u64::MAX));
    let work = |index| {
        let order = plan.order(index);
        let is_open = match order.lane.may_time_out() {
            true => pace.allows(&order),
            // One time-out closes a light lane.
            false => pace.lane(order.lane, |pace| pace.1 == 0),
        };
        let cases = if is_open && index < first_failure.load(Relaxed) {
            plan.batch(&order)
        } else {
            Vec::new()
        };
        if cases.is_empty() {
            return Ok(None);
        }
        let slice = if order.lane.may_time_out() {
            trial.start_up() * 2 + SLICE * 3
        } else {
            Duration::MAX
        };
        let attempt = trial.attempt(&cases, trial.limits.time.min(slice))?;
        if order.lane.may_time_out() || attempt.is_tle() {
            pace.note(order.lane, attempt.run.cpu.saturating_sub(trial.start_up()), cases.len());
        }
        if attempt.failed() && !attempt.is_tle() {
            first_failure.fetch_min(index, Relaxed);
        }
        Ok(Some((order.lane, attempt)))
    };
    let mut found = Ok(None);
    let mut consume = |result: io::Result<Option<(Lane, Attempt)>>| {
        coverage.all_tiny |= matches!(result, Ok(Some((lane, _))) if lane != Lane::Tiny);
        match result {
            Ok(None) => {}
            Ok(Some((_, attempt))) if !attempt.failed() => coverage.add(&attempt),
            Ok(Some((lane, attempt))) if attempt.is_tle() && lane.may_time_out() => {
                coverage.skipped += attempt.cases.len() as u64;
            }
            Ok(Some((lane, attempt))) if attempt.is_tle() && lane != Lane::Tiny => {
                found = Ok(found.as_mut().ok().and_then(Option::take).or(Some(attempt)));
            }
            last => {
                found = last.map(|last| last.map(|(_, attempt)| attempt));
                return false;
            }
        }
        let share = began.elapsed().div_duration_f64(options.search);
        (crew.watch)(share, coverage.cases) && (share < 1.0 || !coverage.all_tiny)
    };
    // The first batch runs alone: most faults show in it, and nothing need wait for a second one.
    if consume(work(0)) {
        crew.run(u64::MAX, |index| work(index + 1), consume);
    }
    found
}
