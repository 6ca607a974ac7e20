//! Somebody's program: building it, running it under limits, judging it and finding where it fails.
//!
//! Everything that runs a program does so through [`Executor`]. The real one is [`Program`], which
//! `build` makes and `process` starts; tests use the one in `fake`, which starts nothing.
//!
//! This is no sandbox: it contains accidents (endless loops, floods, hogs, stray children), and a
//! program keeps every right of the user who runs it.

mod allowance;
pub(crate) mod build;
mod built;
pub(crate) mod clues;
mod executor;
#[cfg(test)]
pub(crate) mod fake;
mod judge;
mod output;
pub(crate) mod process;
pub(crate) mod stress;
#[cfg(test)]
mod tests;

pub(crate) use allowance::Runtime;
pub(crate) use build::{BuildError, BuildOptions};
pub(crate) use built::Program;
pub(crate) use executor::{Crash, End, Executor, Limits, MIB, Run, RunError};
pub(crate) use judge::{Judgement, Reason, Submitted, judge, submit};
pub(crate) use output::{Disguise, OutputFlaw, Quote, Spacing, answered_rightly};
