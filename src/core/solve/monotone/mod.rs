//! The only language in which a cut can speak of the free cells.
//!
//! Take cells away from [`Position::free`], and every [`Cells`] made from it can only lose cells,
//! and every [`Holds`] can only turn false. That is so because each operation here keeps it so, and
//! there is no complement, comparison or other way to look inside. A cut lives in another module,
//! cannot reach the private fields, and is therefore monotone whatever it does, as long as it keeps
//! no state.
//!
//! **An operation added here must be monotone.** If that is not plain from its one line, give it a
//! definition in `definitions`, with which `prove` compares it.

mod definitions;

use std::ops::BitOr;

pub use definitions::Operation;

use crate::maze::MAX_CELLS;
use crate::maze::grid::{self, Cell};

/// What a cut may look at. The dog is not on the door, and `left` is at least 1.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub at: Cell,
    pub door: Cell,
    /// The cells that can still be entered: the door, but not `at`.
    pub free: Cells,
    pub left: u32,
}

/// Gives the free cells that the rest of the walk might use. To cut, it gives none.
pub(super) type Rule = fn(Position) -> Cells;

/// The way in and out. A `Rule` captures nothing, so a cut cannot use this to open its own cells.
#[inline(always)]
pub(super) fn apply(rule: Rule, at: Cell, door: Cell, free: u64, left: u32) -> u64 {
    rule(Position { at, door, free: Cells(free), left }).0 & free
}

#[derive(Clone, Copy)]
pub(super) struct Cells(u64);

#[derive(Clone, Copy)]
pub(super) struct Holds(bool);

impl Cells {
    /// A set that does not depend on the free cells.
    pub fn fixed(set: u64) -> Cells {
        Cells(set)
    }

    pub fn without(self, fixed: u64) -> Cells {
        Cells(self.0 & !fixed)
    }

    pub fn has_at_least(self, count: u32) -> Holds {
        Holds(self.0.count_ones() >= count)
    }

    /// These cells if the condition holds, and otherwise none.
    pub fn only_if(self, condition: Holds) -> Cells {
        Cells(if condition.0 { self.0 } else { 0 })
    }

    /// Those of these cells that are joined over them to `a`, and also to `b`.
    pub fn joined_to_both(self, a: Cell, b: Cell) -> Cells {
        // Two floods in one loop take hardly longer than one.
        let mut seen = [grid::bit(a), grid::bit(b)];
        loop {
            let grow = |seen: u64| seen | grid::beside(seen) & self.0;
            let grown = [grow(seen[0]), grow(seen[1])];
            if grown == seen {
                return Cells(seen[0] & seen[1] & self.0);
            }
            seen = grown;
        }
    }

    /// Those of these cells that lie on some walk over them from `from` to `to`.
    pub fn on_walks(self, from: Cell, to: Cell) -> Cells {
        let (all, mut kept) = (self.0 | grid::bit(from), self.0);
        let mut unseen = self.0 & !grid::bit(from);
        // A depth-first search. Each entry is a cell, and that cell with all found from it.
        let (mut stack, mut depth) = ([(0, 0); MAX_CELLS], 0);
        let (mut cell, mut branch) = (grid::bit(from), grid::bit(from));
        loop {
            let onward = grid::beside(cell) & unseen;
            if onward != 0 {
                stack[depth] = (cell, branch);
                depth += 1;
                cell = onward & onward.wrapping_neg();
                (branch, unseen) = (cell, unseen - cell);
            } else if depth > 0 {
                depth -= 1;
                let (parent, siblings) = stack[depth];
                // A walk could get into a branch that touches only its parent, but never out.
                let is_pocket = (grid::beside(branch) & all & !branch == parent)
                    & (branch & grid::bit(to) == 0);
                kept &= !(if is_pocket { branch } else { 0 });
                (cell, branch) = (parent, siblings + branch);
            } else {
                return Cells(kept & branch);
            }
        }
    }

    /// Whether `steps` steps or fewer over cells of `within` lead from one of these to `target`.
    pub fn reaches(self, target: Cell, within: Cells, steps: u32) -> Holds {
        let mut seen = self.0;
        for _ in 0..steps {
            let grown = seen | grid::beside(seen) & within.0;
            if grown == seen || seen & grid::bit(target) != 0 {
                break;
            }
            seen = grown;
        }
        Holds(seen & grid::bit(target) != 0)
    }

    /// The largest part of these cells in which each has two neighbours, counting `anchors` too.
    pub fn core(self, anchors: Cells) -> Cells {
        let mut kept = self.0;
        loop {
            let peeled = kept & grid::beside_two(kept | anchors.0);
            if peeled == kept {
                return Cells(kept);
            }
            kept = peeled;
        }
    }
}

impl Holds {
    /// A fact that does not depend on the free cells.
    pub fn fixed(fact: bool) -> Holds {
        Holds(fact)
    }
}

impl BitOr for Cells {
    type Output = Cells;
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}
