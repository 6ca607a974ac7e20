//! The fuzzer: a Rust solver under test.
//!
//! `differential` and `roundtrip` hold the two properties, and `oracles` gives the right answers. There
//! are three ways of feeding them: libFuzzer's bytes (`targets`), the generator's stream (`campaign`)
//! and every small input (`sweep`). What they find is a `mismatch`, which `failure` shrinks and `blame`
//! lays at a cut. `prove` checks cuts against every walk, and `user` checks somebody else's solver.

mod arbitrary;
pub(crate) mod blame;
pub(crate) mod campaign;
mod differential;
pub(crate) mod failure;
mod forms;
pub(crate) mod mismatch;
pub(crate) mod oracles;
mod planted;
pub(crate) mod prove;
pub(crate) mod roundtrip;
pub(crate) mod sweep;
pub(crate) mod tally;
pub mod targets;
#[cfg(test)]
mod tests;
pub(crate) mod user;
mod watch;

pub use planted::PlantedMaze;
pub use user::{Check, Counterexample, check_mazes, check_solver};
