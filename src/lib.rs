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

pub use tempter_core::{
    Check, Counterexample, Family, InvalidMaze, InvalidWalk, Maze, Mazes, NoSuchMazes, ParseError,
    PlantedMaze, Proof, Stream, Walk, check_mazes, check_solver, check_walk, feasible_times,
    generate, parse_cases, prove_cut, shrink_maze, solve, solve_reference,
};
