//! The problem's bounds.

use std::ops::RangeInclusive;

pub const MIN_SIDE: usize = 2;
pub const MAX_SIDE: usize = 6;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub const MIN_TIME: usize = 1;
pub const MAX_TIME: usize = 49;

/// The steps of a walk over the whole of the largest board.
pub const LONGEST_WALK: usize = MAX_CELLS - 1;

/// The three largest shapes have at least this many cells.
pub const LARGE_BOARD_CELLS: usize = 30;

/// Rows and columns.
pub type Shape = (usize, usize);

/// Every shape, fewest cells first.
pub fn shapes() -> Vec<Shape> {
    let sides = || MIN_SIDE..=MAX_SIDE;
    let mut all: Vec<_> = sides().flat_map(|rows| sides().map(move |cols| (rows, cols))).collect();
    all.sort_by_key(|(rows, cols)| rows * cols);
    all
}

/// One of the numbers in the header `N M T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBounds {
    pub field: Field,
    /// A number that does not fit is given as the largest that does.
    pub value: usize,
}

impl Field {
    /// In the header's order.
    pub const ALL: [Field; 3] = [Field::Rows, Field::Cols, Field::Time];

    pub fn bounds(self) -> RangeInclusive<usize> {
        match self {
            Field::Rows | Field::Cols => MIN_SIDE..=MAX_SIDE,
            Field::Time => MIN_TIME..=MAX_TIME,
        }
    }

    pub fn check(self, value: usize) -> Result<(), OutOfBounds> {
        if self.bounds().contains(&value) {
            Ok(())
        } else {
            Err(OutOfBounds { field: self, value })
        }
    }
}
