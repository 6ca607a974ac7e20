//! Wrong rules, each named after its fault.
//!
//! A cut sees a position as a maze whose start is where the dog stands, and returns true to give
//! it up. A shortcut returns the answer.

use crate::maze::grid::{self, bit};
use crate::maze::{MAX_SIDE, Maze};

// Cuts.

pub(super) fn free_cells_off_by_one(maze: &Maze) -> bool {
    maze.time() + 1 >= maze.open_cells()
}

pub(super) fn distance_off_by_one(maze: &Maze) -> bool {
    maze.time() <= maze.distance()
}

pub(super) fn distance_reversed(maze: &Maze) -> bool {
    maze.time() > maze.distance()
}

pub(super) fn parity_of_rows(maze: &Maze) -> bool {
    let ((start_row, _), (door_row, _)) = (maze.start(), maze.door());
    start_row.abs_diff(door_row) % 2 != maze.time() % 2
}

/// In C, an odd negative difference leaves -1, which equals no remainder of T.
pub(super) fn parity_negative_remainder(maze: &Maze) -> bool {
    let ((start_row, start_col), (door_row, door_col)) = (maze.start(), maze.door());
    door_row + door_col < start_row + start_col && maze.time() % 2 == 1
}

pub(super) fn walls_for_free_cells(maze: &Maze) -> bool {
    maze.time() > maze.wall_count()
}

pub(super) fn perimeter_bound(maze: &Maze) -> bool {
    maze.time() > 2 * (maze.rows() + maze.cols())
}

pub(super) fn depth_32(maze: &Maze) -> bool {
    maze.time() >= u32::BITS as usize
}

pub(super) fn colours_swapped(maze: &Maze) -> bool {
    free_of_own_colour(maze) < maze.time().div_ceil(2)
}

pub(super) fn colours_rounded_up(maze: &Maze) -> bool {
    let free_of_other_colour = maze.open_cells() - 1 - free_of_own_colour(maze);
    free_of_other_colour < maze.time() / 2 + 1
}

pub(super) fn door_peeled(maze: &Maze) -> bool {
    let (_, door) = maze.ends();
    dead_ends(maze) & bit(door) != 0
}

pub(super) fn dead_end_fatal(maze: &Maze) -> bool {
    let (_, door) = maze.ends();
    dead_ends(maze) & !bit(door) != 0
}

pub(super) fn split_fatal(maze: &Maze) -> bool {
    reachable(maze) != maze.open()
}

pub(super) fn door_forced(maze: &Maze) -> bool {
    maze.distance() == 1 && maze.time() > 1
}

/// The shift to the left is masked one column too early, so nothing spreads out of the last.
pub(super) fn flood_column_mask(maze: &Maze) -> bool {
    let (start, door) = maze.ends();
    let all_but_last_column = grid::board(MAX_SIDE, MAX_SIDE - 1);
    let mut seen = bit(start);
    for _ in 0..maze.open_cells() {
        let leftwards = (seen & all_but_last_column) >> 1;
        seen |= (seen << 8 | seen >> 8 | seen << 1 | leftwards) & maze.open();
    }
    seen & bit(door) == 0
}

// Shortcuts.

pub(super) fn shortest_only(maze: &Maze) -> bool {
    maze.shortest() == Some(maze.time())
}

pub(super) fn shortest_and_parity(maze: &Maze) -> bool {
    maze.shortest().is_some_and(|steps| steps <= maze.time() && steps % 2 == maze.time() % 2)
}

pub(super) fn shortest_and_reachable(maze: &Maze) -> bool {
    shortest_and_parity(maze) && maze.time() < reachable(maze).count_ones() as usize
}

/// Whether the door is entered at second T by a breadth-first search, which marks cells for good.
pub(super) fn queue_in_recursion(maze: &Maze) -> bool {
    let (start, door) = maze.ends();
    let mut ring = bit(start);
    let mut free = maze.open() & !bit(start) & !bit(door);
    for _ in 1..maze.time() {
        ring = grid::beside(ring) & free;
        free &= !ring;
    }
    grid::beside(ring) & bit(door) != 0
}

// What the rules look at.

fn reachable(maze: &Maze) -> u64 {
    let (start, _) = maze.ends();
    grid::flood(bit(start), maze.open())
}

/// The open cells, S apart, with fewer than two open neighbours.
fn dead_ends(maze: &Maze) -> u64 {
    let (start, _) = maze.ends();
    maze.open() & !grid::beside_two(maze.open()) & !bit(start)
}

/// The open cells, S apart, with the chessboard colour of S.
fn free_of_own_colour(maze: &Maze) -> usize {
    let (start, _) = maze.ends();
    (maze.open() & grid::colour(start) & !bit(start)).count_ones() as usize
}
