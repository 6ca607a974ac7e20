//! Builds somebody's program and runs it under limits. It knows nothing about the problem.
//!
//! Everything that runs a program does so through [`Executor`]. The real one is [`Program`], which
//! `build` makes and `process` starts.
//!
//! This is no sandbox: it contains accidents (endless loops, floods, hogs, stray children), and a
//! program keeps every right of the user who runs it.

mod allowance;
mod blob;
pub mod build;
pub mod clues;
mod compare;
pub mod diff;
mod executor;
mod folders;
mod grader;
pub mod messages;
pub mod process;
mod program;
pub mod setter;
#[cfg(test)]
mod tests;

pub use allowance::Runtime;
pub use blob::Blob;
pub use build::{BuildError, BuildOptions};
pub use compare::{Comparison, output_lines};
pub use executor::{Crash, End, Executor, Limits, MIB, Run, RunError};
pub use grader::{GradedRun, Grader};
pub use program::Program;
