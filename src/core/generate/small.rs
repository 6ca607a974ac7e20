//! Every maze of a shape, in a fixed order.

use crate::maze::grid::{self, Cell, bit};
use crate::maze::{self, MIN_TIME, Maze, Shape};

/// The shapes of at most `cells` cells, smallest first.
pub fn shapes(cells: usize) -> impl Iterator<Item = Shape> {
    maze::shapes().into_iter().filter(move |(rows, cols)| rows * cols <= cells)
}

/// Every placement of S and D, as a board with no walls.
pub fn placements(shape: Shape) -> impl Iterator<Item = Maze> {
    let cells = move || grid::cells(grid::board(shape.0, shape.1));
    let place = move |start: Cell, door| Maze::from_bits(shape, grid::ALL, start, door, MIN_TIME);
    cells().flat_map(move |start| cells().filter_map(move |door| place(start, door)))
}

/// The board with each subset of its free cells left open, from none to all.
pub fn wallings(board: Maze) -> impl Iterator<Item = Maze> {
    let free = board.open() & !bit(board.ends().0) & !bit(board.ends().1);
    // Subtracting the whole set and masking counts up within its bits.
    let next = move |&open: &u64| (open != free).then(|| open.wrapping_sub(free) & free);
    std::iter::successors(Some(0), next).map(move |open| board.with_open(open))
}

/// Every maze of a shape whose T is at most one more than its cells, lowest T first. Greater times
/// add little: the answer is NO for the same reason.
pub fn mazes(shape: Shape) -> impl Iterator<Item = Maze> {
    (MIN_TIME..=shape.0 * shape.1 + 1).flat_map(move |time| {
        placements(shape).flat_map(wallings).filter_map(move |board| board.with_time(time))
    })
}

/// Every maze of a shape with at most two walls, and with cells enough for its T. Such boards are often
/// symmetric, which random ones seldom are.
pub fn nearly_open(shape: Shape) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for board in placements(shape).flat_map(wallings) {
        if board.open_cells() + 2 >= shape.0 * shape.1 {
            mazes.extend((MIN_TIME..board.open_cells()).filter_map(|time| board.with_time(time)));
        }
    }
    mazes
}
