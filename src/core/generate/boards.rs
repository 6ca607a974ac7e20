//! The pieces that families are made of. A *board* is a maze whose T is not chosen yet.

use super::rng::Rng;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, MIN_TIME, Maze, Shape, Times};

pub fn board(shape: Shape, open: u64, start: Cell, door: Cell) -> Option<Maze> {
    Maze::from_bits(shape, open, start, door, MIN_TIME)
}

pub fn all((rows, cols): Shape) -> u64 {
    grid::board(rows, cols)
}

/// A board with S and D anywhere.
pub fn anywhere(rng: &mut Rng, (rows, cols): Shape, open: u64) -> Option<Maze> {
    let start = grid::cell(rng.below(rows), rng.below(cols));
    let door = grid::cell(rng.below(rows), rng.below(cols));
    board((rows, cols), open, start, door)
}

/// A board with S in `starts` and D in `doors`.
pub fn placed(rng: &mut Rng, shape: Shape, open: u64, starts: u64, doors: u64) -> Option<Maze> {
    let start = rng.member(starts & all(shape))?;
    board(shape, open, start, rng.member(doors & all(shape) & !bit(start))?)
}

/// Open cells, with a share of walls from none up to `most` sixteenths.
pub fn scattered(rng: &mut Rng, most: usize) -> u64 {
    let density = rng.between(0, most);
    !rng.scatter(density)
}

/// A board with scattered walls and its ends anywhere.
pub fn sparse(rng: &mut Rng, shape: Shape, most: usize) -> Option<Maze> {
    let open = scattered(rng, most);
    anywhere(rng, shape, open)
}

/// The cells of the rectangle from one (row, col) to another, both included.
pub fn rectangle((top, left): (usize, usize), (bottom, right): (usize, usize)) -> u64 {
    grid::board(bottom + 1 - top, right + 1 - left) << grid::cell(top, left)
}

/// The outermost cells of a rectangle.
pub fn rim(cells: u64) -> u64 {
    cells & !(cells << 1 & cells >> 1 & cells << 8 & cells >> 8)
}

pub fn corners((rows, cols): Shape) -> u64 {
    let corners = [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)];
    corners.into_iter().map(|(row, col)| bit(grid::cell(row, col))).sum()
}

/// A wall from one side of the board to the other, straight or slanted.
pub fn barrier(rng: &mut Rng, shape @ (rows, cols): Shape) -> u64 {
    let (down, across) = rng.pick(&[(1, 0), (0, 1), (1, 1), (1, -1)]);
    let level = |(row, col): (usize, usize)| row as isize * down + col as isize * across;
    let inner_cell = (rng.between(1, (rows - 2).max(1)), rng.between(1, (cols - 2).max(1)));
    let is_on_the_line = |&cell: &Cell| level(grid::row_col(cell)) == level(inner_cell);
    grid::cells(all(shape)).filter(is_on_the_line).map(bit).sum()
}

/// The times that none of the three textbook cuts refuses at the start.
pub fn plausible(board: &Maze) -> Times {
    let distance = board.distance();
    Times::between(distance, board.open_cells() - 1) & Times::with_parity_of(distance)
}

/// The last `count` of `times`, which are all of one parity.
pub fn last_few(times: Times, count: usize) -> Times {
    let last = times.last().unwrap_or(0);
    times & Times::between((last + 2).saturating_sub(2 * count), last)
}

/// A random walk of `steps` steps as a board with every other cell walled.
pub fn walk(rng: &mut Rng, shape: Shape, steps: usize) -> Option<Maze> {
    /// Enough to get unstuck a few times on the largest board.
    const MOST_MOVES: usize = 4 * MAX_CELLS;
    /// Now and then the other end takes over, or it would never move.
    const ODDS_OF_TURNING_ROUND: usize = 4;
    let mut path = [0; MAX_CELLS];
    path[0] = rng.member(all(shape))?;
    let (mut taken, mut used) = (0, bit(path[0]));
    for _ in 0..MOST_MOVES {
        if taken == steps {
            return board(shape, used, path[0], path[steps]);
        }
        let around = grid::beside(bit(path[taken])) & all(shape);
        let (free, onward) = (all(shape) & !used, around & !used);
        // A long walk must take the cells that it would otherwise leave as dead ends.
        let tight = onward & !grid::beside_two(free);
        let must_fill = tight != 0 && free.count_ones() as usize <= 2 * (steps - taken);
        if let Some(next) = rng.member(if must_fill { tight } else { onward }) {
            taken += 1;
            (path[taken], used) = (next, used | bit(next));
        } else {
            // Stuck: join the head to a neighbour and cut the walk open just after that one.
            let pivot = rng.member(around & !bit(path[taken - 1]))?;
            let index = path.iter().position(|&cell| cell == pivot)?;
            path[index + 1..=taken].reverse();
            if rng.one_in(ODDS_OF_TURNING_ROUND) {
                path[..=taken].reverse();
            }
        }
    }
    None
}

/// Open cells that form a tree of corridors, grown from `root`.
pub fn corridors(rng: &mut Rng, shape: Shape, root: Cell) -> u64 {
    let mut open = bit(root);
    while let Some(cell) =
        rng.member(grid::beside(open) & !grid::beside_two(open) & all(shape) & !open)
    {
        open |= bit(cell);
    }
    open
}
