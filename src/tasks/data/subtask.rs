//! Subtasks: adjacent files that earn their points together, and the bounds on their mazes.

use serde::{Deserialize, Serialize};
use tempter_core::maze::{MAX_CELLS, MAX_SIDE, Maze};

use super::TestFile;

/// The points of each subtask of a suite.
pub const POINTS: [u32; 3] = [30, 30, 40];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subtask {
    pub points: u32,
    #[serde(flatten)]
    pub bounds: SubtaskBounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubtaskBounds {
    /// The largest N or M.
    pub max_side: usize,
    /// The largest number of cells that are not walls, S and D included.
    pub max_open_cells: usize,
}

impl SubtaskBounds {
    pub const NONE: SubtaskBounds = SubtaskBounds { max_side: MAX_SIDE, max_open_cells: MAX_CELLS };

    pub fn admit(self, maze: &Maze) -> bool {
        maze.rows().max(maze.cols()) <= self.max_side && maze.open_cells() <= self.max_open_cells
    }

    /// Whether the bound on open cells says more than the one on the sides does.
    pub fn asks_for_walls(self) -> bool {
        self.max_open_cells < self.max_side * self.max_side
    }
}

/// The bounds are measured on the files, so that a statement is always true of its data.
pub fn subtasks_of(files: &[TestFile], points: &[u32]) -> Vec<Subtask> {
    let mut subtasks = Vec::new();
    for (index, &points) in points.iter().enumerate() {
        let mut bounds = SubtaskBounds { max_side: 0, max_open_cells: 0 };
        for maze in files.iter().filter(|file| file.subtask == index).flat_map(|file| &file.cases) {
            bounds.max_side = bounds.max_side.max(maze.rows()).max(maze.cols());
            bounds.max_open_cells = bounds.max_open_cells.max(maze.open_cells());
        }
        subtasks.push(Subtask { points, bounds });
    }
    subtasks
}
