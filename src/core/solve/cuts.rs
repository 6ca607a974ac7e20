//! The pruned solver's cuts, each with the reason why it is sound.
//!
//! A cut gives the free cells that the rest of the walk might use, and *fires* by giving none. The
//! search goes on with what a cut kept, so cuts sharpen one another. `prove` checks that none ever
//! drops a cell of a walk.

use strum::VariantArray;

use super::monotone::{self, Cells, Holds, Position};
use crate::maze::grid::{self, Cell, bit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cut {
    FreeCells,
    Distance,
    Parity,
    Reach,
    DeadEnds,
    Colours,
    Pockets,
}

impl Cut {
    /// In the enum's order, which is the one in which the solver tries them.
    pub const ALL: [Cut; Cut::VARIANTS.len()] = *Cut::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The cells of `free` that this cut keeps. The solver and the proof both call this.
    #[inline(always)]
    pub fn keep(self, at: Cell, door: Cell, free: u64, left: u32) -> u64 {
        let apply = |rule| monotone::apply(rule, at, door, free, left);
        match self {
            Cut::FreeCells => apply(free_cells),
            Cut::Distance => apply(distance),
            Cut::Parity => apply(parity),
            Cut::Reach => apply(reach),
            Cut::DeadEnds => apply(dead_ends),
            Cut::Colours => apply(colours),
            Cut::Pockets => apply(pockets),
        }
    }
}

/// Each step enters a new cell.
fn enough(cells: Cells, p: Position) -> Cells {
    cells.only_if(cells.has_at_least(p.left))
}

fn free_cells(p: Position) -> Cells {
    enough(p.free, p)
}

/// A step changes the Manhattan distance by one, so the steps left cannot be fewer...
fn distance(p: Position) -> Cells {
    p.free.only_if(Holds::fixed(grid::distance(p.at, p.door) <= p.left))
}

/// ...and have the same parity.
fn parity(p: Position) -> Cells {
    p.free.only_if(Holds::fixed(grid::distance(p.at, p.door) % 2 == p.left % 2))
}

/// The walk is no shorter than the shortest one. Each of its cells is joined to the dog without
/// crossing the door, and to the door without crossing the dog.
fn reach(p: Position) -> Cells {
    let (at, door) = (Cells::fixed(bit(p.at)), Cells::fixed(bit(p.door)));
    let inner = p.free.without(bit(p.door));
    let joined = inner.joined_to_both(p.at, p.door) | door;
    enough(joined, p).only_if(at.reaches(p.door, p.free, p.left))
}

/// Every cell before the door is entered from one neighbour and left by another.
fn dead_ends(p: Position) -> Cells {
    let ends = Cells::fixed(bit(p.at) | bit(p.door));
    enough(p.free.core(ends) | Cells::fixed(bit(p.door)), p)
}

/// The steps alternate between the other colour and the dog's own.
fn colours(p: Position) -> Cells {
    let own = grid::colour(p.at);
    p.free
        .only_if(p.free.without(own).has_at_least(p.left.div_ceil(2)))
        .only_if(p.free.without(!own).has_at_least(p.left / 2))
}

/// A walk could go through a gap of one cell, but never come back. Cells behind one are no use
/// unless the door is there too.
fn pockets(p: Position) -> Cells {
    enough(p.free.on_walks(p.at, p.door), p)
}
