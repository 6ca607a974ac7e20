//! Unsound cuts and shortcuts. Each looks at a maze whose start is where the dog stands.

use crate::maze::Maze;
use crate::maze::grid::{self, bit};

/// Whether T is the shortest walk plus some pairs of steps.
pub(super) fn has_spare_pairs(maze: &Maze) -> bool {
    maze.shortest().is_some_and(|steps| steps <= maze.time() && steps % 2 == maze.time() % 2)
}

pub(super) fn reachable(maze: &Maze) -> u64 {
    grid::flood(bit(maze.ends().0), maze.open())
}

/// Whether the door is entered at second T by a breadth-first search, which marks cells for good.
pub(super) fn queue_reaches_door(maze: &Maze) -> bool {
    let (start, door) = maze.ends();
    let (mut ring, mut free) = (bit(start), maze.open() & !bit(start) & !bit(door));
    for _ in 1..maze.time() {
        ring = grid::beside(ring) & free;
        free &= !ring;
    }
    grid::beside(ring) & bit(door) != 0
}

/// The open cells, S apart, with fewer than two open neighbours.
pub(super) fn dead_ends(maze: &Maze) -> u64 {
    maze.open() & !grid::beside_two(maze.open()) & !bit(maze.ends().0)
}

/// How many free cells have the dog's colour, and how many the other.
pub(super) fn colour_counts(maze: &Maze) -> (usize, usize) {
    let own = (maze.open() & grid::colour(maze.ends().0)).count_ones() as usize;
    (own - 1, maze.open_cells() - own)
}

/// Flood fill whose shift to the left is masked one column too early, so that nothing spreads out
/// of the sixth column.
pub(super) fn flood_misses_door(maze: &Maze) -> bool {
    let (start, door) = maze.ends();
    let spread = |seen: u64| {
        seen | (seen << 8 | seen >> 8 | seen << 1 | (seen & grid::board(6, 5)) >> 1) & maze.open()
    };
    (0..maze.open_cells()).fold(bit(start), |seen, _| spread(seen)) & bit(door) == 0
}
