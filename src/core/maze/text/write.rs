//! Writes the strict form.

use std::fmt;

use crate::maze::{MAX_SIDE, Maze};

pub const TERMINATOR: &str = "0 0 0\n";

/// The text of each row of six cells, by its open cells.
const ROWS: [[u8; 8]; 1 << MAX_SIDE] = {
    let mut rows = [[b'X'; 8]; _];
    let mut index = 0;
    while index < rows.len() * MAX_SIDE {
        let (open, col) = (index / MAX_SIDE, index % MAX_SIDE);
        if open >> col & 1 == 1 {
            rows[open][col] = b'.';
        }
        index += 1;
    }
    rows
};

/// Room for the longest case, of 49 bytes, and for overshooting it.
pub(super) type Spelling = [u8; 64];

/// Writes one case at the start of `text` and gives its length.
#[inline]
pub(super) fn spell(maze: &Maze, text: &mut Spelling) -> usize {
    let digit = |number: usize| b'0' + (number % 10) as u8;
    let (cols, time) = (maze.cols(), maze.time());
    text[..5].copy_from_slice(&[digit(maze.rows()), b' ', digit(cols), b' ', digit(time / 10)]);
    let header = 6 + usize::from(time >= 10);
    text[header - 2..header].copy_from_slice(&[digit(time), b'\n']);
    let offset = |(row, col)| header + row * (cols + 1) + col;
    // Always six rows of eight bytes, so that there is no branch to mispredict.
    for (row, open) in maze.open().to_le_bytes().into_iter().enumerate().take(MAX_SIDE) {
        text[offset((row, 0))..][..8].copy_from_slice(&ROWS[usize::from(open) % ROWS.len()]);
        text[offset((row, cols))] = b'\n';
    }
    text[offset(maze.start())] = b'S';
    text[offset(maze.door())] = b'D';
    offset((maze.rows(), 0))
}

/// Appends the cases, with no `0 0 0`.
pub fn write_cases(out: &mut Vec<u8>, cases: &[Maze]) {
    for maze in cases {
        write_case(out, maze);
    }
}

#[inline]
fn write_case(out: &mut Vec<u8>, maze: &Maze) {
    let begin = out.len();
    out.extend_from_slice(&[0; size_of::<Spelling>()]);
    let length = out.last_chunk_mut().map_or(0, |text| spell(maze, text));
    out.truncate(begin + length);
}

/// A whole input: the cases, then `0 0 0`.
pub fn judge_input(cases: &[Maze]) -> String {
    let mut out = Vec::new();
    write_cases(&mut out, cases);
    String::from_utf8_lossy(&out).into_owned() + TERMINATOR
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Vec::new();
        write_case(&mut out, self);
        f.write_str(&String::from_utf8_lossy(&out))
    }
}

/// Whole judge input, so that a failed assertion or fuzz target shows something ready to save.
impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}{TERMINATOR}")
    }
}
