//! Packs mazes for a judge.
//!
//! `tempter_packages::export` knows the formats. Here, `problem` gives it the statement and the
//! validators, `bundle` the tests and the solutions, and `deliver` writes the result. `suite` uses
//! them too; `command` is `tempter export`.

pub mod bundle;
mod command;
mod deliver;
mod problem;
mod solutions;
#[cfg(test)]
mod tests;

pub use command::{ExportError, ExportRequest, Exported, export};
pub use deliver::{Delivery, Setup, deliver};
pub use problem::maze_problem;
