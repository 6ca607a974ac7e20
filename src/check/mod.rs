//! A Rust solver under test.
//!
//! `differential` and `codec` hold the properties. There are three ways of feeding them: libFuzzer's bytes
//! (`targets`), the generator's stream (`campaign`) and every small input (`sweep`).
//! `prove` checks cuts against every walk, and `user` checks somebody else's solver.

mod arbitrary;
pub(crate) mod campaign;
pub(crate) mod codec;
pub(crate) mod differential;
mod planted;
pub(crate) mod prove;
pub(crate) mod sweep;
pub mod targets;
#[cfg(test)]
mod tests;
pub(crate) mod user;

pub use planted::PlantedMaze;
pub use user::{Check, Counterexample, check_mazes, check_solver};
