//! What each operation of [`Cells`] that is an algorithm must give, said as plainly as can be.
//!
//! A definition asks only whether cells are there, never whether they are missing, so it is
//! monotone. It works on rows and columns, and shares no bit trick with what it defines.

use super::Cells;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, MAX_SIDE, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Operation {
    JoinedToBoth,
    OnWalks,
    Reaches,
    Core,
}

impl Operation {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it gives at the start of `maze`, called as the cuts call it. A fact is 1 or 0.
    pub fn computed(self, maze: &Maze) -> u64 {
        let (at, door) = maze.ends();
        let free = Cells(maze.open() & !bit(at));
        match self {
            Operation::JoinedToBoth => free.without(bit(door)).joined_to_both(at, door).0,
            Operation::OnWalks => free.on_walks(at, door).0,
            Operation::Reaches => Cells(bit(at)).reaches(door, free, maze.time() as u32).0.into(),
            Operation::Core => free.core(Cells(bit(at) | bit(door))).0,
        }
    }

    /// What it ought to give there.
    pub fn defined(self, maze: &Maze) -> u64 {
        let (at, door) = maze.ends();
        let free = maze.open() & !bit(at);
        match self {
            Operation::JoinedToBoth => {
                let inner = free & !bit(door);
                inner & joined(bit(at), inner) & joined(bit(door), inner)
            }
            Operation::OnWalks => on_walks(free, at, door),
            Operation::Reaches => has(within_steps(bit(at), free, maze.time()), door).into(),
            Operation::Core => core(free, bit(at) | bit(door)),
        }
    }
}

/// By Menger's theorem, a cell has separate ways to the two ends, and so lies on a walk, just when
/// no one other cell parts it from both.
fn on_walks(free: u64, from: Cell, to: Cell) -> u64 {
    let (all, ends) = (free | bit(from), bit(from) | bit(to));
    let mut kept = if has(joined(bit(from), free), to) { free } else { 0 };
    for gap in grid::cells(all) {
        kept &= joined(ends & !bit(gap), all & !bit(gap)) | bit(gap);
    }
    kept
}

/// Takes away one cell at a time, for as long as one has fewer than two neighbours.
fn core(mut kept: u64, anchors: u64) -> u64 {
    loop {
        let support = |cell| neighbours(cell).filter(|&next| has(kept | anchors, next)).count();
        match grid::cells(kept).find(|&cell| support(cell) < 2) {
            Some(cell) => kept &= !bit(cell),
            None => return kept,
        }
    }
}

fn joined(from: u64, within: u64) -> u64 {
    within_steps(from, within, MAX_CELLS)
}

/// `from`, and the cells to which at most `steps` steps over cells of `within` lead from it.
fn within_steps(from: u64, within: u64, steps: usize) -> u64 {
    let (mut seen, mut ring) = (from, from);
    for _ in 0..steps {
        let mut next_ring = 0;
        for next in grid::cells(ring).flat_map(neighbours) {
            if has(within, next) {
                next_ring |= bit(next);
            }
        }
        ring = next_ring & !seen;
        seen |= ring;
    }
    seen
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let (row, col) = grid::row_col(cell);
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(|&(row, col)| row < MAX_SIDE && col < MAX_SIDE)
        .map(|(row, col)| grid::cell(row, col))
}

fn has(set: u64, cell: Cell) -> bool {
    set & bit(cell) != 0
}
