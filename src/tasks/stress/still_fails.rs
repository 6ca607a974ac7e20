//! Answers the shrinker's question, whether an input still fails, by running the program.

use std::time::Duration;

use tempter_core::generate::shrink::Predicate;
use tempter_core::maze::Maze;
use tempter_support::Verdict;

use super::failure::STDOUT_KEPT;
use super::plan::BATCH_CASES;
use super::tester::{Outcome, Tester};

/// Shrinking stops after this long, with the smallest input so far.
const SHRINK_TIME: Duration = Duration::from_secs(4);

/// Each pair of mazes needs a run of its own, so only a few are tried for each two shapes.
const PAIR_TRIES: usize = 20;

/// A crash may depend on where the memory happens to lie, and so come in only some runs.
const RUNS_TO_SEE_IF_RARE: usize = 2;
const RUNS_FOR_A_RARE_CRASH: usize = 30;

/// An input *still fails* if it gets the same verdict as the original did.
pub(super) struct StillFails<'a> {
    tester: &'a Tester<'a>,
    original: &'a Outcome,
    time_limit: Duration,
    deadline: Duration,
    /// Whether the original input fails only now and then. Each input then gets many runs.
    pub is_rare: bool,
    /// Every run so far.
    pub outcomes: Vec<Outcome>,
    /// Whether the time ran out, or a run could not be made. After that, nothing fails.
    pub is_cut_short: bool,
}

impl<'a> StillFails<'a> {
    pub fn new(tester: &'a Tester<'a>, original: &'a Outcome) -> StillFails<'a> {
        // Waiting out the whole limit on each candidate would use up the time for shrinking.
        let time_limit = if original.is_tle() { tester.short_limit() } else { tester.limits.time };
        let deadline = tester.clock() + SHRINK_TIME;
        let outcomes = Vec::new();
        let passes = |_| tester.test(&original.cases, time_limit).is_ok_and(|it| !it.failed());
        let is_rare =
            original.judgement.verdict == Verdict::RE && (0..RUNS_TO_SEE_IF_RARE).any(passes);
        StillFails {
            tester,
            original,
            time_limit,
            deadline,
            is_rare,
            outcomes,
            is_cut_short: false,
        }
    }

    /// The run that showed `cases` to fail.
    pub fn outcome_on(&self, cases: &[Maze]) -> &Outcome {
        let is_it = |outcome: &&Outcome| outcome.cases == cases && self.has_same_verdict(outcome);
        self.outcomes.iter().rfind(is_it).unwrap_or(self.original)
    }

    fn has_same_verdict(&self, outcome: &Outcome) -> bool {
        outcome.judgement.verdict == self.original.judgement.verdict
    }

    /// The run on `cases`, if it still fails.
    fn failing_outcome(&mut self, cases: &[Maze]) -> Option<&Outcome> {
        if self.is_cut_short || self.tester.clock() > self.deadline {
            self.is_cut_short = true;
            return None;
        }
        let mut run = self.tester.test(cases, self.time_limit);
        let runs = if self.is_rare { RUNS_FOR_A_RARE_CRASH } else { 1 };
        for _ in 1..runs {
            if run.as_ref().is_ok_and(|outcome| !outcome.failed())
                && self.tester.clock() < self.deadline
            {
                run = self.tester.test(cases, self.time_limit);
            }
        }
        let Ok(mut outcome) = run else {
            // The error will come up again in the run that confirms the result.
            self.is_cut_short = true;
            return None;
        };
        if outcome.died() {
            // The output may be huge, and all runs are kept in memory.
            outcome.run.stdout.truncate(STDOUT_KEPT);
            outcome.run.stdout.shrink_to_fit();
        }
        self.outcomes.push(outcome);
        self.outcomes.last().filter(|outcome| self.has_same_verdict(outcome))
    }

    /// A maze of the batch that fails alone.
    fn one_that_fails(&mut self, mut batch: &[Maze]) -> Option<Maze> {
        // A crash or a hang takes long, so skip the bisection if the first maze alone causes one.
        if self.original.died() && self.fails(&batch[..1]) {
            return Some(batch[0]);
        }
        if let Some(case) = self.failing_outcome(batch)?.judgement.case() {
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
        self.failing_outcome(cases).is_some()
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

/// A rough guess at the work that a maze takes, where a small maze counts as 1. It needs no search.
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
