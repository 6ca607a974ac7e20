//! Sets of cells as bits of a `u64`.
//!
//! Cell (row, col) is bit `8 * row + col` whatever the shape. The two spare columns stop a
//! sideways shift from wrapping into the next row, and a row is one byte.

use super::bounds::MAX_SIDE;

/// A cell, as the index of its bit.
pub type Cell = u8;

/// Every cell of the largest board.
pub const ALL: u64 = board(MAX_SIDE, MAX_SIDE);

/// The cells with the chessboard colour of the top left corner.
pub const EVEN: u64 = 0xAA55_AA55_AA55_AA55 & ALL;

/// What up, down, left and right add to a [`Cell`].
pub const STEPS: [i8; 4] = [-8, 8, -1, 1];

#[inline]
pub const fn cell(row: usize, col: usize) -> Cell {
    (row * 8 + col) as Cell
}

#[inline]
pub const fn row_col(cell: Cell) -> (usize, usize) {
    (cell as usize / 8, cell as usize % 8)
}

/// How far down and how far right one of [`STEPS`] goes.
#[inline]
pub const fn row_col_of_step(step: i8) -> (i8, i8) {
    (step / 8, step % 8)
}

/// The set of one cell. A step off the board gives a bit outside [`ALL`].
#[inline]
pub const fn bit(cell: Cell) -> u64 {
    1 << (cell % 64)
}

#[inline]
pub const fn board(rows: usize, cols: usize) -> u64 {
    (((1 << cols) - 1) * 0x0101_0101_0101_0101) & ((1 << (8 * rows)) - 1)
}

/// The cells with the same chessboard colour as `cell`.
#[inline]
pub const fn colour(cell: Cell) -> u64 {
    if bit(cell) & EVEN != 0 { EVEN } else { ALL & !EVEN }
}

/// The Manhattan distance.
#[inline]
pub const fn distance(a: Cell, b: Cell) -> u32 {
    ((a / 8).abs_diff(b / 8) + (a % 8).abs_diff(b % 8)) as u32
}

/// The cells with at least one neighbour in `set`.
#[inline]
pub const fn beside(set: u64) -> u64 {
    (set << 1 | set >> 1 | set << 8 | set >> 8) & ALL
}

/// The cells with at least two neighbours in `set`.
#[inline]
pub const fn beside_two(set: u64) -> u64 {
    let (a, b, c, d) = (set << 1, set >> 1, set << 8, set >> 8);
    (a & b | c & d | (a | b) & (c | d)) & ALL
}

/// `from` and every cell joined to it by cells of `within`.
#[inline]
pub const fn flood(mut from: u64, within: u64) -> u64 {
    loop {
        let grown = from | beside(from) & within;
        if grown == from {
            return from;
        }
        from = grown;
    }
}

/// The first `rows` rows of `set` in the opposite order.
#[inline]
pub const fn upside_down(set: u64, rows: usize) -> u64 {
    set.swap_bytes() >> (8 * (8 - rows))
}

/// `set` with rows for columns.
#[inline]
pub fn transposed(mut set: u64) -> u64 {
    // Blocks of one, two and four cells a side change places across the diagonal.
    for (blocks, shift) in
        [(0x00AA_00AA_00AA_00AA, 7), (0x0000_CCCC_0000_CCCC, 14), (0x0000_0000_F0F0_F0F0, 28)]
    {
        let differing = (set ^ set >> shift) & blocks;
        set ^= differing | differing << shift;
    }
    set
}

/// The members of `set` in increasing order.
#[inline]
pub fn cells(mut set: u64) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Cell);
        set &= set.wrapping_sub(1);
        lowest
    })
}
