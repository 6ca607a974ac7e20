//! Runs the program on lists of mazes, one process for each list, and judges each run.

use std::sync::OnceLock;
use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::agreed_answer;
use tempter_runner::{End, Executor, Limits, MIB, Run, RunError};
use tempter_support::Verdict;

use super::Thoroughness;
use crate::tasks::judge::{Judgement, judge};

/// The short limit is this part of the real one, plus a few start-ups, and at least the least.
const SHORT_LIMIT_DIVISOR: u32 = 10;
const START_UPS_IN_SHORT_LIMIT: u32 = 3;
const LEAST_SHORT_LIMIT: Duration = Duration::from_millis(50);

const ROOM_FOR_ANY_RUNTIME: u64 = 512 * MIB;

/// A program under test.
pub(super) struct Trial<'a> {
    program: &'a dyn Executor,
    /// With the allowance for its language.
    pub limits: Limits,
    pub slowdown: u32,
    /// Whether runs are spent on anything but the verdict and a small input.
    pub wants_reasons: bool,
    pub thoroughness: Thoroughness,
    /// The CPU time of the first run that passed, which is mostly start-up.
    start_up: OnceLock<Duration>,
}

/// One run, with its input and its verdict.
#[derive(Clone)]
pub(super) struct Attempt {
    pub cases: Vec<Maze>,
    /// The right ones.
    pub answers: Vec<bool>,
    pub run: Run,
    pub judgement: Judgement,
}

impl Attempt {
    pub fn failed(&self) -> bool {
        self.judgement.is_failure()
    }

    pub fn is_tle(&self) -> bool {
        self.judgement.verdict == Verdict::TLE
    }

    /// Whether it crashed or was stopped, so that its answers are lost.
    pub fn died(&self) -> bool {
        self.run.end != End::Exited
    }

    /// A program that died may have got anywhere, so its output does not count.
    pub fn is_like(&self, other: &Attempt) -> bool {
        let same_verdict = self.judgement.verdict == other.judgement.verdict;
        same_verdict && (self.died() || !self.failed() || self.run.stdout == other.run.stdout)
    }
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a dyn Executor, judge: Limits) -> Trial<'a> {
        Trial {
            program,
            limits: program.limits(judge),
            slowdown: program.slowdown(),
            wants_reasons: true,
            thoroughness: Thoroughness::Full,
            start_up: OnceLock::new(),
        }
    }

    pub fn attempt(&self, cases: &[Maze], time: Duration) -> Result<Attempt, RunError> {
        self.attempt_text(cases, &judge_input(cases), time)
    }

    /// `text` must spell `cases`.
    pub fn attempt_text(
        &self,
        cases: &[Maze],
        text: &str,
        time: Duration,
    ) -> Result<Attempt, RunError> {
        let run = self.program.run(text.as_bytes(), Limits { time, ..self.limits })?;
        // A program is never convicted on the word of one solver.
        let answers = cases.iter().map(agreed_answer).collect::<Result<Vec<_>, _>>();
        let answers = answers.map_err(|bug| RunError::NoRightAnswer(bug.into()))?;
        let judgement = judge(&run, &answers);
        if !judgement.is_failure() {
            self.start_up.get_or_init(|| run.cpu);
        }
        Ok(Attempt { cases: cases.to_vec(), answers, run, judgement })
    }

    /// The memory that the program needs for an input with no maze, if that is over the limit.
    pub fn memory_to_start(&self) -> Result<Option<u64>, RunError> {
        let limits = Limits { memory: self.limits.memory + ROOM_FOR_ANY_RUNTIME, ..self.limits };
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
    pub fn time_as_compiled(&self) -> Duration {
        self.limits.time / self.slowdown
    }

    /// Half as much again as the limit, which leaves no doubt that an input is too slow.
    pub fn long_limit(&self) -> Duration {
        match self.thoroughness {
            Thoroughness::Full => self.limits.time + self.limits.time / 2,
            Thoroughness::Quick => self.limits.time,
        }
    }

    /// Ample for a few small mazes, and far quicker to run out than the real limit.
    pub fn short_limit(&self) -> Duration {
        let time =
            self.limits.time / SHORT_LIMIT_DIVISOR + self.start_up() * START_UPS_IN_SHORT_LIMIT;
        time.max(LEAST_SHORT_LIMIT).min(self.limits.time)
    }
}
