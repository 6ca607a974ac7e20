//! Judge data: choosing it (`suite`), reading it (`load`, `terms`), judging it (`inspect`, `audit`,
//! `grade`), marking programs on it (`marking`) and packing it for a judge (`export`).

pub(crate) mod audit;
pub(crate) mod export;
pub(crate) mod inspect;
pub(crate) mod load;
pub(crate) mod manifest;
pub(crate) mod marking;
pub(crate) mod purposes;
pub(crate) mod subtask;
pub(crate) mod target;
pub(crate) mod terms;

use tempter_core::maze::Maze;

/// The cases of one input file.
#[derive(Clone)]
pub(crate) struct TestFile {
    /// What it is for. This is stored in manifests and packages, so it is data and no message.
    pub purpose: String,
    pub cases: Vec<Maze>,
    /// Counted from 0. The files of one subtask stand together, and with none all have 0.
    pub subtask: usize,
}

impl TestFile {
    pub fn new(purpose: &str, cases: Vec<Maze>) -> TestFile {
        TestFile { purpose: purpose.into(), cases, subtask: 0 }
    }
}
