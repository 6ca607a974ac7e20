//! The changes to a maze that keep its answer.

use super::Maze;
use super::grid::{self, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    flips_rows: bool,
    flips_cols: bool,
    /// Done after the flips.
    transposes: bool,
    /// A walk read backwards is a walk, so S and D can change places.
    swaps_ends: bool,
}

impl Symmetry {
    /// Seeds pick from these lists, so their order is fixed.
    pub const ALL: [Symmetry; 16] = {
        let mut all = [Symmetry::IDENTITY; 16];
        let mut index = 0;
        while index < all.len() {
            all[index] = Symmetry {
                flips_rows: index & 1 != 0,
                flips_cols: index & 2 != 0,
                transposes: index & 4 != 0,
                swaps_ends: index & 8 != 0,
            };
            index += 1;
        }
        all
    };
    /// Those that keep the shape and the ends.
    pub const FLIPS: &[Symmetry] = Symmetry::ALL.split_at(4).0;
    /// The rotations and reflections.
    pub const KEEPING_ENDS: &[Symmetry] = Symmetry::ALL.split_at(8).0;
    pub const SWAPPING_ENDS: &[Symmetry] = Symmetry::ALL.split_at(8).1;
    pub const OTHER_THAN_IDENTITY: &[Symmetry] = Symmetry::ALL.split_at(1).1;

    pub const IDENTITY: Symmetry =
        Symmetry { flips_rows: false, flips_cols: false, transposes: false, swaps_ends: false };
    pub const FLIP_ROWS: Symmetry = Symmetry { flips_rows: true, ..Symmetry::IDENTITY };
    pub const TRANSPOSE: Symmetry = Symmetry { transposes: true, ..Symmetry::IDENTITY };
    pub const TURN_LEFT: Symmetry = Symmetry { flips_cols: true, ..Symmetry::TRANSPOSE };
    pub const SWAP_ENDS: Symmetry = Symmetry { swaps_ends: true, ..Symmetry::IDENTITY };
}

#[doc(hidden)]
impl Maze {
    pub fn image(self, symmetry: Symmetry) -> Maze {
        let Symmetry { flips_rows, flips_cols, transposes, swaps_ends } = symmetry;
        let (rows, cols) = self.shape();
        let moved = |cell: Cell| {
            let (row, col) = grid::row_col(cell);
            let row = if flips_rows { rows - 1 - row } else { row };
            let col = if flips_cols { cols - 1 - col } else { col };
            if transposes { grid::cell(col, row) } else { grid::cell(row, col) }
        };
        let mut open = self.open;
        if flips_rows {
            open = grid::upside_down(open, rows);
        }
        if flips_cols {
            open = grid::transposed(grid::upside_down(grid::transposed(open), cols));
        }
        if transposes {
            open = grid::transposed(open);
        }
        let (rows, cols) = if transposes { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let (start, door) = if swaps_ends { (self.door, self.start) } else { self.ends() };
        Maze { open, rows, cols, start: moved(start), door: moved(door), time: self.time }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::maze::maze;

    #[test]
    fn an_asymmetric_maze_has_sixteen_images() {
        let original = maze("2 3 4/S.X/.D.");
        let images = HashSet::from(Symmetry::ALL.map(|symmetry| original.image(symmetry)));
        assert_eq!(images.len(), 16);
        assert_eq!(original.image(Symmetry::IDENTITY), original);
        assert_eq!(original.image(Symmetry::FLIP_ROWS), maze("2 3 4/.D./S.X"));
        assert_eq!(original.image(Symmetry::TRANSPOSE), maze("3 2 4/S./.D/X."));
        assert_eq!(original.image(Symmetry::TURN_LEFT), maze("3 2 4/X./.D/S."));
        assert_eq!(original.image(Symmetry::SWAP_ENDS), maze("2 3 4/D.X/.S."));
    }
}
