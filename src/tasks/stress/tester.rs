//! Runs the program on lists of mazes, one process for each list, and judges each run.

use std::sync::OnceLock;
use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::agreed_answer;
use tempter_runner::{End, Executor, Limits, MIB, Run, RunError};
use tempter_support::Verdict;

use super::options::Thoroughness;
use crate::judge::{Judgement, judge};

/// The short limit is the real limit divided by this, plus the time for a few start-ups.
const SHORT_LIMIT_DIVISOR: u32 = 10;
const START_UPS_IN_SHORT_LIMIT: u32 = 3;
const LEAST_SHORT_LIMIT: Duration = Duration::from_millis(50);

const MEMORY_FOR_ANY_RUNTIME: u64 = 512 * MIB;

/// On a board of at most this many cells, a search that runs out of time is in an endless loop.
const NEVER_SLOW_CELLS: usize = 9;

/// Runs one program under its limits.
pub(super) struct Tester<'a> {
    program: &'a dyn Executor,
    /// The judge's limits, with the allowance for the program's language.
    pub limits: Limits,
    /// How many times slower than compiled code the program may be.
    pub slowdown: u32,
    /// If not, no runs are made beyond those that find a failure and shrink it.
    pub explains_failures: bool,
    pub thoroughness: Thoroughness,
    /// The CPU time of the first run that passed, which is mostly start-up.
    start_up: OnceLock<Duration>,
}

/// One run, with its input and its verdict.
#[derive(Clone)]
pub(super) struct Outcome {
    pub cases: Vec<Maze>,
    /// The right answer to each case.
    pub answers: Vec<bool>,
    pub run: Run,
    pub judgement: Judgement,
}

impl Outcome {
    pub fn failed(&self) -> bool {
        self.judgement.is_failure()
    }

    pub fn is_tle(&self) -> bool {
        self.judgement.verdict == Verdict::TLE
    }

    /// Whether it ran out of time on a board that is large enough for a missing cut to matter.
    pub fn may_be_slow_search(&self) -> bool {
        self.is_tle() && self.cases.iter().any(|maze| maze.area() > NEVER_SLOW_CELLS)
    }

    /// Whether it crashed or was stopped, so that its answers are lost.
    pub fn died(&self) -> bool {
        self.run.end != End::Exited
    }

    /// Whether both runs have the same verdict and, if their output is wrong, the same output.
    /// The output of a run that died is not compared, since it may end anywhere.
    pub fn behaved_like(&self, other: &Outcome) -> bool {
        let same_verdict = self.judgement.verdict == other.judgement.verdict;
        same_verdict && (self.died() || !self.failed() || self.run.stdout == other.run.stdout)
    }
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a dyn Executor, judge: Limits) -> Tester<'a> {
        Tester {
            program,
            limits: program.limits(judge),
            slowdown: program.slowdown(),
            explains_failures: true,
            thoroughness: Thoroughness::Full,
            start_up: OnceLock::new(),
        }
    }

    /// Runs the program once on `cases`, with `time` as its time limit.
    pub fn test(&self, cases: &[Maze], time: Duration) -> Result<Outcome, RunError> {
        self.test_text(cases, &judge_input(cases), time)
    }

    /// Like [`Tester::test`], with `text` as the input. It must be some form of `cases`.
    pub fn test_text(
        &self,
        cases: &[Maze],
        text: &str,
        time: Duration,
    ) -> Result<Outcome, RunError> {
        let run = self.program.run(text.as_bytes(), Limits { time, ..self.limits })?;
        // Two solvers must agree, so that a bug in one is never blamed on the program.
        let answers = cases.iter().map(agreed_answer).collect::<Result<Vec<_>, _>>();
        let answers = answers.map_err(|bug| RunError::NoRightAnswer(bug.into()))?;
        let judgement = judge(&run, &answers);
        if !judgement.is_failure() {
            self.start_up.get_or_init(|| run.cpu);
        }
        Ok(Outcome { cases: cases.to_vec(), answers, run, judgement })
    }

    /// The memory that the program needs for an input with no maze, if that is over the limit.
    pub fn memory_to_start(&self) -> Result<Option<u64>, RunError> {
        let limits = Limits { memory: self.limits.memory + MEMORY_FOR_ANY_RUNTIME, ..self.limits };
        let run = self.program.run(judge_input(&[]).as_bytes(), limits)?;
        Ok((run.end == End::Exited && run.memory > self.limits.memory).then_some(run.memory))
    }

    pub fn clock(&self) -> Duration {
        self.program.clock()
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.get().copied().unwrap_or_default()
    }

    /// The time in which compiled code does what this program can do within its limit.
    pub fn equivalent_compiled_time(&self) -> Duration {
        self.limits.time / self.slowdown
    }

    /// One and a half times the limit, which leaves no doubt that an input is too slow.
    pub fn long_limit(&self) -> Duration {
        match self.thoroughness {
            Thoroughness::Full => self.limits.time + self.limits.time / 2,
            Thoroughness::Quick => self.limits.time,
        }
    }

    /// A limit that is ample for a few small mazes, and wastes little time if the program hangs.
    pub fn short_limit(&self) -> Duration {
        let time =
            self.limits.time / SHORT_LIMIT_DIVISOR + self.start_up() * START_UPS_IN_SHORT_LIMIT;
        time.max(LEAST_SHORT_LIMIT).min(self.limits.time)
    }
}
