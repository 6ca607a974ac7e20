//! Judge data whose tests are mazes.
//!
//! `tempter_packages` reads, packs and marks tests as text. These modules add what it does not know:
//! what a file of mazes looks like (`load`), whether the data is right (`inspect`), what a package
//! says about the problem (`export`), and why a program fails (`marking`).

pub mod audit;
pub mod export;
pub mod inspect;
pub mod load;
pub mod manifest;
pub mod marking;
pub mod purposes;
pub mod subtask;
pub mod target;

use tempter_core::maze::Maze;

/// The cases of one input file.
#[derive(Clone)]
pub struct TestFile {
    /// What the file is for; see [`purposes`].
    pub purpose: String,
    pub cases: Vec<Maze>,
    /// The index of its subtask, or 0 if there are none. The files of a subtask are adjacent.
    pub subtask: usize,
}

impl TestFile {
    pub fn new(purpose: &str, cases: Vec<Maze>) -> TestFile {
        TestFile { purpose: purpose.into(), cases, subtask: 0 }
    }
}
