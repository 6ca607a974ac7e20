//! Answers the shrinker's question, whether an input still fails, by running the program.

use std::time::Duration;

use tempter_core::generate::shrink::Predicate;
use tempter_core::maze::Maze;

use super::plan::BATCH_CASES;
use super::trial::{Attempt, Trial};

/// Shrinking stops after this long, with the smallest input so far.
const SHRINK_TIME: Duration = Duration::from_secs(4);

/// Each pair of mazes needs a run of its own, so only a few are tried for each two shapes.
const PAIR_TRIES: usize = 20;

/// No more of an output is ever shown.
pub(super) const STDOUT_KEPT: usize = 4096;

/// An input *still fails* if it gets the same verdict as the original did.
pub(super) struct StillFails<'a> {
    trial: &'a Trial<'a>,
    original: &'a Attempt,
    time_limit: Duration,
    deadline: Duration,
    /// Every run so far.
    pub attempts: Vec<Attempt>,
    /// Whether the time ran out, or a run could not be made. After that, nothing fails.
    pub is_cut_short: bool,
}

impl<'a> StillFails<'a> {
    pub fn new(trial: &'a Trial<'a>, original: &'a Attempt) -> StillFails<'a> {
        // Waiting out the whole limit on each candidate would use up the time for shrinking.
        let time_limit = if original.is_tle() { trial.short_limit() } else { trial.limits.time };
        let deadline = trial.clock() + SHRINK_TIME;
        StillFails {
            trial,
            original,
            time_limit,
            deadline,
            attempts: Vec::new(),
            is_cut_short: false,
        }
    }

    /// The run that showed `cases` to fail.
    pub fn attempt_on(&self, cases: &[Maze]) -> &Attempt {
        let is_it = |attempt: &&Attempt| attempt.cases == cases && self.has_same_verdict(attempt);
        self.attempts.iter().rfind(is_it).unwrap_or(self.original)
    }

    fn has_same_verdict(&self, attempt: &Attempt) -> bool {
        attempt.judgement.verdict == self.original.judgement.verdict
    }

    /// The run on `cases`, if it still fails.
    fn failing_attempt(&mut self, cases: &[Maze]) -> Option<&Attempt> {
        if self.is_cut_short || self.trial.clock() > self.deadline {
            self.is_cut_short = true;
            return None;
        }
        let Ok(mut attempt) = self.trial.attempt(cases, self.time_limit) else {
            // The error will come up again in the run that confirms the result.
            self.is_cut_short = true;
            return None;
        };
        if attempt.died() {
            // It may be a flood, and many runs are kept.
            attempt.run.stdout.truncate(STDOUT_KEPT);
            attempt.run.stdout.shrink_to_fit();
        }
        self.attempts.push(attempt);
        self.attempts.last().filter(|attempt| self.has_same_verdict(attempt))
    }

    /// A maze of the batch that fails alone.
    fn one_that_fails(&mut self, mut batch: &[Maze]) -> Option<Maze> {
        // Each death is slow, so a program that dies on anything is spared the bisection.
        if self.original.died() && self.fails(&batch[..1]) {
            return Some(batch[0]);
        }
        if let Some(case) = self.failing_attempt(batch)?.judgement.case() {
            let fails_alone = batch.len() == 1 || self.fails(&[batch[case]]);
            return fails_alone.then_some(batch[case]);
        }
        while batch.len() > 1 {
            let (front, back) = batch.split_at(batch.len() / 2);
            batch = if self.fails(front) { front } else { back };
        }
        self.fails(batch).then_some(batch[0])
    }
}

impl Predicate for StillFails<'_> {
    fn fails(&mut self, cases: &[Maze]) -> bool {
        self.failing_attempt(cases).is_some()
    }

    /// Starting a process costs more than most mazes do, so many go into one run.
    fn first_failing(&mut self, mut candidates: impl Iterator<Item = Maze>) -> Option<Maze> {
        while !self.is_cut_short {
            let batch = next_batch(&mut candidates);
            if batch.is_empty() {
                break;
            }
            if let Some(maze) = self.one_that_fails(&batch) {
                return Some(maze);
            }
        }
        None
    }

    fn pair_tries(&self) -> usize {
        PAIR_TRIES
    }
}

fn next_batch(candidates: &mut impl Iterator<Item = Maze>) -> Vec<Maze> {
    let (mut batch, mut work) = (Vec::new(), 0);
    while work < BATCH_CASES
        && let Some(maze) = candidates.next()
    {
        work += guessed_work(&maze);
        batch.push(maze);
    }
    batch
}

/// A rough guess, which needs no search, in units of one small maze.
fn guessed_work(maze: &Maze) -> usize {
    /// Up to this many cells within reach, a maze counts as small.
    const SMALL_MAZE_CELLS: usize = 20;
    /// Past that, this many more cells double the work.
    const CELLS_PER_DOUBLING: usize = 2;
    /// A search of T steps gets to see about this many more cells than T.
    const CELLS_BESIDE_THE_WALK: usize = 8;
    let within_reach = maze.open_cells().min(maze.time() + CELLS_BESIDE_THE_WALK);
    1 << (within_reach.saturating_sub(SMALL_MAZE_CELLS) / CELLS_PER_DOUBLING)
}
