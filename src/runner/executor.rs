//! The seam between the code that tests a program and the code that runs it.

use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::allowance::Runtime;
use crate::process::check_interrupt;
use crate::setter::SetterFault;

pub const MIB: u64 = 1 << 20;

pub trait Executor: Sync {
    /// Runs the program once, under exactly these limits. Many threads may call this at once.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, RunError>;

    /// Like [`Executor::run`], for an answer of this many bytes, which it is allowed to print.
    fn run_for_answer(&self, input: &[u8], _size: u64, limits: Limits) -> Result<Run, RunError> {
        self.run(input, limits)
    }

    /// The judge's limits with the allowance for this program's language.
    fn limits(&self, judge: Limits) -> Limits;

    fn runtime(&self) -> Runtime {
        Runtime::Compiled
    }

    /// How many times slower than compiled code the program may be through no fault of its own.
    fn slowdown(&self) -> u32;

    /// The time that has passed since some fixed moment. Callers measure their deadlines with it,
    /// so that a fake can use up their time without waiting.
    fn clock(&self) -> Duration;
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// The limits that apply if neither the user nor the data gives any.
    pub const DEFAULT: Limits = Limits { time: Duration::from_secs(1), memory: 32 * MIB };

    /// The ranges in which a judge's limits must lie. The time is bounded because tests that are
    /// meant to exceed it grow with it.
    pub const TIMES: RangeInclusive<Duration> = Duration::from_millis(10)..=Duration::from_secs(60);
    pub const MEMORIES: RangeInclusive<u64> = MIB..=MIB << 20;

    pub fn at_most(self, ceiling: Limits) -> Limits {
        Limits { time: self.time.min(ceiling.time), memory: self.memory.min(ceiling.memory) }
    }
}

/// What one run of a program did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// The first few KiB only.
    pub stderr: String,
    /// User and system time, children included.
    pub cpu: Duration,
    /// Peak resident bytes of the largest process.
    pub memory: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited,
    Crashed(Crash),
    OutOfTime,
    /// It waited too long without computing, or ran too long by the clock.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    ExitStatus(i32),
    /// On Unix.
    Signal(i32),
    /// On Windows.
    Exception(u32),
}

/// The program could not be run or judged, which is not the program's fault.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    Interrupted,
    /// The program's name, and the reason that the system gave.
    CannotStart(OsString, String),
    #[cfg(unix)]
    SupervisorDied,
    Io(#[source] io::Error),
    Setter(Box<SetterFault>),
    /// Whoever supplies the tests could not give a right answer.
    NoRightAnswer(Box<dyn std::error::Error + Send + Sync>),
}

/// An interrupt removes the temporary folders, so whatever was using one then fails.
impl From<io::Error> for RunError {
    fn from(error: io::Error) -> RunError {
        check_interrupt().err().unwrap_or(RunError::Io(error))
    }
}
