//! A walk, drawn on its maze.

use crate::maze::{Maze, Walk};

/// Characters from one cell to the next.
const CELL_WIDTH: usize = 4;

/// The maze, with the walk's cells numbered by second and joined.
pub fn drawing(maze: &Maze, walk: Option<Walk>) -> String {
    let second = |cell| walk.and_then(|walk| walk.cells().position(|other| other == cell));
    let are_joined = |a, b| second(a).zip(second(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1);
    let mut lines = Vec::new();
    for row in 0..maze.rows() {
        let (mut cells, mut below) = (String::new(), String::new());
        for col in 0..maze.cols() {
            let label = match (maze.symbol((row, col)), second((row, col))) {
                ('.', Some(second)) => second.to_string(),
                (symbol, _) => symbol.into(),
            };
            if are_joined((row, col), (row, col + 1)) {
                cells += &format!("{label:-<CELL_WIDTH$}");
            } else {
                cells += &format!("{label:CELL_WIDTH$}");
            }
            let down = if are_joined((row, col), (row + 1, col)) { "|" } else { "" };
            below += &format!("{down:CELL_WIDTH$}");
        }
        lines.push(cells);
        if walk.is_some() && row + 1 < maze.rows() {
            lines.push(below);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}
