//! Test generator and differential fuzzer for the contest problem "Tempter of the Bone" (HDU 1010):
//! can the dog reach the door of a small maze in exactly T steps, never entering a cell twice?
//!
//! ```
//! let maze: tempter::Maze = "3 4 5  S.X.  ..X.  ...D".parse()?;
//! let walk = tempter::solve(&maze).expect("the answer is YES");
//! assert_eq!(walk.cells().last(), Some(maze.door()));
//! assert_eq!(tempter::feasible_times(&maze), [5, 7]);
//! # Ok::<(), tempter::ParseError>(())
//! ```
//!
//! To test a solver of your own, call [`check_solver`] in a test, or set up a [`Check`]; to check
//! one of its cuts on every maze, [`prove_cut`]. [`Maze`] and [`PlantedMaze`] implement `Arbitrary`
//! for your own fuzz targets, and [`Mazes`] gives mazes aimed at bugs. With
//! `default-features = false` the command line's dependencies are left out, and all of this API stays.

// Some of the core is only called by the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The rooms, from the bottom up. Each imports only those before it; see docs/architecture.md.
mod support;

mod maze;

mod solve;

mod generate;

mod check;

#[cfg(feature = "cli")]
mod program;

#[cfg(feature = "cli")]
mod repair;

#[cfg(feature = "cli")]
mod data;

mod report;

#[cfg(feature = "cli")]
mod cli;

pub use check::prove::{Proof, prove_cut};
pub use check::{Check, Counterexample, PlantedMaze, check_mazes, check_solver};
pub use generate::{Family, Mazes, NoSuchMazes, Stream, generate, shrink_maze};
pub use maze::text::{ParseError, parse_cases};
pub use maze::{InvalidMaze, InvalidWalk, Maze, Walk, check_walk};
pub use solve::{feasible_times, solve, solve_reference};

/// Entry points for this package's own binary, benchmark and fuzz targets. They are no part of the API.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::{bench, main};

    /// The bodies of the fuzz targets.
    pub mod targets {
        pub use crate::check::targets::*;
        #[cfg(feature = "cli")]
        pub use crate::data::target::data;
        #[cfg(feature = "cli")]
        pub use crate::repair::target::source;
    }
}
