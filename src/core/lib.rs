//! The generator and the differential fuzzer: mazes, their solvers, and the checks between them.
//!
//! Use it through the crate `tempter`, which says what is stable. The modules are public only for
//! tempter's other crates.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod messages;
#[doc(hidden)]
pub mod solve;

#[doc(inline)]
pub use check::prove::{Proof, prove_cut};
#[doc(inline)]
pub use check::{Check, Counterexample, PlantedMaze, check_mazes, check_solver};
#[doc(inline)]
pub use generate::{Family, Mazes, NoSuchMazes, Stream, generate, shrink_maze};
#[doc(inline)]
pub use maze::text::{ParseError, parse_cases};
#[doc(inline)]
pub use maze::{InvalidMaze, InvalidWalk, Maze, Walk, check_walk};
#[doc(inline)]
pub use solve::{feasible_times, solve, solve_reference};
