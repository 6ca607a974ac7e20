//! Mistakes in reading and printing, each named after its fault. The search itself is right.

use super::reply::Reply;
use crate::maze::{MAX_CELLS, Maze};

/// A case, its right answer, and its place in the input.
pub(super) struct CaseInInput<'a> {
    pub maze: &'a Maze,
    pub answer: bool,
    pub is_first: bool,
    pub is_last: bool,
    /// Whether an earlier case had a T that no board of its size allows.
    pub follows_early_no: bool,
}

pub(super) fn mixed_case(case: CaseInInput) -> Reply {
    Reply::Miscased(case.answer)
}

pub(super) fn debug_line(case: CaseInInput) -> Reply {
    Reply::Noisy(case.answer)
}

pub(super) fn first_case_only(case: CaseInInput) -> Reply {
    if case.is_first { Reply::Answer(case.answer) } else { Reply::Missing }
}

pub(super) fn answers_terminator(case: CaseInInput) -> Reply {
    if case.is_last { Reply::Surplus(case.answer) } else { Reply::Answer(case.answer) }
}

pub(super) fn rows_not_read(case: CaseInInput) -> Reply {
    if case.follows_early_no { Reply::OutOfStep } else { Reply::Answer(case.answer) }
}

pub(super) fn no_room_for_terminator(case: CaseInInput) -> Reply {
    Reply::Answer(case.answer && case.maze.area() < MAX_CELLS)
}

pub(super) fn newline_as_cell(case: CaseInInput) -> Reply {
    if !case.is_first {
        return Reply::OutOfStep;
    }
    // The N line ends use up N cells, so the last row is left partly unread.
    let (rows, cols) = case.maze.shape();
    let is_read = |(row, col)| 1 + row * (cols + 1) + col < rows * cols;
    if is_read(case.maze.start()) && is_read(case.maze.door()) {
        Reply::Undecided
    } else {
        Reply::Answer(false)
    }
}
