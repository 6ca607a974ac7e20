//! Hill climbing towards the mazes that cost a solver most.

use super::boards;
use crate::generate::rng::Rng;
use crate::maze::Maze;
use crate::maze::grid::{self, bit};

/// Starts from a roomy 6x6 maze with a long T, tries `steps` small changes and keeps each that does
/// not lower `cost`. Returns the summit with its cost.
pub(crate) fn climb(
    rng: &mut Rng,
    steps: usize,
    mut cost: impl FnMut(&Maze) -> u64,
) -> (Maze, u64) {
    let mut best = loop {
        if let Some(maze) = boards::sparse(rng, (6, 6), 2).and_then(|board| retimed(rng, board, 35))
        {
            break (maze, cost(&maze));
        }
    };
    for _ in 0..steps {
        if let Some(maze) = (0..=rng.below(3)).try_fold(best.0, |maze, _| changed(rng, maze))
            && maze != best.0
        {
            best = std::cmp::max_by_key(best, (maze, cost(&maze)), |&(_, cost)| cost);
        }
    }
    best
}

fn changed(rng: &mut Rng, maze: Maze) -> Option<Maze> {
    let ((start, door), open) = (maze.ends(), maze.open());
    let (cell, wall) = (rng.member(grid::ALL)?, rng.member(maze.walls()).map_or(0, bit));
    let (open, start, door) = match rng.below(7) {
        0 => (open, cell, door),
        1 => (open, start, cell),
        2 => (open & !bit(cell), start, door),
        3 => (open | wall, start, door),
        4 => (open & !bit(cell) | wall, start, door),
        5 => return Some(maze.image(rng.below(Maze::IMAGES))),
        _ => (open, start, door),
    };
    retimed(rng, boards::board(maze.shape(), open, start, door)?, maze.time())
}

/// The board with a T near `time` that the textbook cuts let through.
fn retimed(rng: &mut Rng, board: Maze, time: usize) -> Option<Maze> {
    let aim = (time + rng.pick(&[1, 2, 2, 2, 3, 4])).saturating_sub(2);
    board.with_time(boards::plausible(&board).iter().take_while(|&time| time <= aim + 1).last()?)
}
