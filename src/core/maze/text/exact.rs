//! The forgiving reader's fast path: one case in exactly the strict form, a row at a time.
//!
//! It reads the bytes as if they were right, then writes that maze out and compares. So it can
//! accept nothing but what the writer writes.

use super::write::{Spelling, spell};
use crate::maze::{MAX_SIDE, Maze, grid};

/// The case at the start of `text` and its length. `None` only means that the slow path decides.
#[inline]
pub(super) fn case(text: &Spelling) -> Option<(Maze, usize)> {
    let digit = |index: usize| usize::from(text[index] % 16);
    let (rows, cols) = (digit(0).min(MAX_SIDE), digit(2).min(MAX_SIDE));
    let (header, time) =
        if text[5] == b'\n' { (6, digit(4)) } else { (7, digit(4) * 10 + digit(5)) };
    // Bit 1 is set in `S` and `.`, and bit 2 in `D` and `.`. The product gathers one bit of each byte.
    let gather =
        |bytes: u64| (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let (board, mut s_or_dot, mut d_or_dot) = (grid::board(rows, cols), 0, 0);
    for row in 0..MAX_SIDE {
        let bytes = u64::from_le_bytes(*text[header + row * (cols + 1)..].first_chunk()?);
        s_or_dot += gather(bytes >> 1) << (8 * row);
        d_or_dot += gather(bytes >> 2) << (8 * row);
    }
    let first = |cells: u64| (cells & board).trailing_zeros() as u8;
    let (start, door) = (first(s_or_dot & !d_or_dot), first(d_or_dot & !s_or_dot));
    let maze = Maze::from_bits((rows, cols), s_or_dot, start, door, time)?;
    let mut written = [0; _];
    let length = spell(&maze, &mut written);
    (written[..length] == text[..length]).then_some((maze, length))
}
