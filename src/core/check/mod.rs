//! The fuzzer: a Rust solver under test.
//!
//! `differential` and `roundtrip` hold the two properties, and `oracles` gives the right answers. There
//! are three ways of feeding them: libFuzzer's bytes (`targets`), the generator's stream (`campaign`)
//! and every small input (`sweep`). What they find is a `mismatch`, which `failure` shrinks and `blame`
//! lays at a cut. `prove` checks cuts against every walk, and `user` checks somebody else's solver.

mod arbitrary;
pub mod blame;
pub mod campaign;
mod differential;
pub mod failure;
mod forms;
pub mod mismatch;
pub mod oracles;
mod planted;
pub mod prove;
pub mod reading;
mod roundtrip;
pub mod sweep;
pub mod tally;
pub mod targets;
pub mod task;
#[cfg(test)]
mod tests;
pub mod user;
mod watch;

pub use planted::PlantedMaze;
pub use user::{Check, Counterexample, check_mazes, check_solver};
