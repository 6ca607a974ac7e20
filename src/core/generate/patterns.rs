//! Open cells in the patterns that scattered walls hardly ever make.

use super::boards::{all, rectangle};
use super::rng::Rng;
use crate::maze::Shape;
use crate::maze::grid::{self, Cell, bit};

/// A corridor that never touches itself.
pub(super) struct Snake {
    pub cells: u64,
    pub head: Cell,
}

/// Grows a snake from `tail` until it is stuck. One that turns only where it must is a spiral.
pub(super) fn snake(rng: &mut Rng, shape: Shape, tail: Cell, is_spiral: bool) -> Snake {
    let mut snake = Snake { cells: bit(tail), head: tail };
    let mut ahead = 0;
    loop {
        let body = snake.cells & !bit(snake.head);
        let moves = grid::beside(bit(snake.head)) & all(shape) & !body & !grid::beside(body);
        let preferred = if is_spiral && moves & ahead != 0 { ahead } else { moves };
        let Some(next) = rng.member(preferred) else { return snake };
        ahead = bit(next.wrapping_mul(2).wrapping_sub(snake.head));
        snake = Snake { cells: snake.cells | bit(next), head: next };
    }
}

/// A spine along one row, with a tooth in every other column on each side of it.
pub(super) fn comb(rng: &mut Rng, (rows, cols): Shape) -> u64 {
    let spine = rng.below(rows);
    let mut open = rectangle((spine, 0), (spine, cols - 1));
    for col in (rng.below(2)..cols).step_by(2) {
        open |= rectangle((rng.below(spine + 1) / 2, col), (spine, col));
    }
    for col in (rng.below(2)..cols).step_by(2) {
        open |= rectangle((spine, col), (rows - 1 - rng.below(rows - spine) / 2, col));
    }
    open
}

/// As many of `room` as fit with no two side by side, nor corner to corner if `is_roomy`.
pub(super) fn apart(rng: &mut Rng, mut room: u64, is_roomy: bool) -> u64 {
    let mut cells = 0;
    while let Some(cell) = rng.member(room) {
        cells |= bit(cell);
        let sides = grid::beside(bit(cell));
        room &= !(bit(cell) | sides | if is_roomy { grid::beside_two(sides) } else { 0 });
    }
    cells
}
