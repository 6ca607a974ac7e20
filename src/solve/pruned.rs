//! The fast solver: a search on bitboards that grows the walk from both ends.
//!
//! A walk read backwards is a walk, so either end can play the dog, and the search always moves the
//! one that is more hemmed in. Most mazes fall to a short first try with the cheap cuts. The rest
//! are searched again with all of them.

use super::cuts::Cut;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, Maze, Walk};

/// A set of cuts.
#[derive(Clone, Copy)]
pub(crate) struct Cuts(u8);

impl Cuts {
    pub const ALL: Cuts = Cuts(u8::MAX);

    pub const fn without(self, cut: Cut) -> Cuts {
        Cuts(self.0 & !(1 << cut as u8))
    }

    fn has(self, cut: Cut) -> bool {
        self.0 & 1 << cut as u8 != 0
    }
}

const AT_ROOT: Cuts = Cuts::ALL.without(Cut::Pockets);
/// Parity never changes along a walk.
const IN_SEARCH: Cuts = Cuts::ALL.without(Cut::Parity);
const IN_FIRST_TRY: Cuts = IN_SEARCH
    .without(Cut::FreeCells)
    .without(Cut::Reach)
    .without(Cut::Colours)
    .without(Cut::Pockets);
const FIRST_TRY_NODES: u64 = 80;

/// Solves mazes one after another and adds up what that took.
pub(crate) struct Pruned {
    cuts: Cuts,
    /// Positions looked at.
    pub nodes: u64,
    /// How often each of [`Cut::ALL`] fired.
    pub hits: [u64; Cut::ALL.len()],
    give_up_at: u64,
    /// The cell at each second.
    path: [Cell; MAX_CELLS],
}

/// One end of the missing middle of the walk.
#[derive(Clone, Copy)]
struct Tip {
    cell: Cell,
    second: u8,
}

impl Pruned {
    pub fn new(cuts: Cuts) -> Pruned {
        Pruned { cuts, nodes: 0, hits: [0; _], give_up_at: 0, path: [0; _] }
    }

    #[inline]
    pub fn solve(&mut self, maze: &Maze) -> Option<Walk> {
        let (start, door) = maze.ends();
        let (start, door) =
            (Tip { cell: start, second: 0 }, Tip { cell: door, second: maze.time() as u8 });
        self.nodes += 1;
        let inner = maze.open() & !bit(start.cell) & !bit(door.cell);
        let inner = self.narrow(AT_ROOT, start, door, inner)?;
        self.search(start, door, inner).then(|| Walk::new(&self.path[..=maze.time()]))
    }

    fn search(&mut self, start: Tip, door: Tip, inner: u64) -> bool {
        self.give_up_at = self.nodes + FIRST_TRY_NODES;
        self.join::<{ IN_FIRST_TRY.0 }>(start, door, inner)
            || self.nodes == std::mem::replace(&mut self.give_up_at, u64::MAX)
                && self.join::<{ IN_SEARCH.0 }>(start, door, inner)
    }

    /// The cells of `inner` that the cuts keep, or `None` if one fires.
    #[inline(always)]
    fn narrow(&mut self, stage: Cuts, at: Tip, door: Tip, inner: u64) -> Option<u64> {
        let left = at.second.abs_diff(door.second).into();
        let mut free = inner | bit(door.cell);
        for cut in Cut::ALL {
            if stage.has(cut) && self.cuts.has(cut) {
                free = cut.keep(at.cell, door.cell, free, left);
                if free == 0 {
                    self.hits[cut as usize] += 1;
                    return None;
                }
            }
        }
        Some(free & inner)
    }

    /// Whether cells of `inner` can fill the seconds between the tips. If so, `path` has them.
    fn join<const STAGE: u8>(&mut self, a: Tip, b: Tip, inner: u64) -> bool {
        if self.nodes == self.give_up_at {
            return false;
        }
        self.nodes += 1;
        if a.second.abs_diff(b.second) == 1 {
            return grid::distance(a.cell, b.cell) == 1 && self.record(a) && self.record(b);
        }
        let Some(inner) = self.narrow(Cuts(STAGE), a, b, inner) else { return false };
        let room = Room::new(inner | bit(a.cell) | bit(b.cell));
        let moves = |tip: Tip| grid::beside(bit(tip.cell)) & inner;
        let swap = STAGE == IN_SEARCH.0 && room.freedom(moves(b)) < room.freedom(moves(a));
        let (at, goal) = if swap { (b, a) } else { (a, b) };
        let second = if at.second < goal.second { at.second + 1 } else { at.second - 1 };
        // Tight cells first (Warnsdorff's rule): they are the ones that get cut off.
        for class in room.classes {
            for cell in grid::cells(moves(at) & class) {
                if self.join::<STAGE>(Tip { cell, second }, goal, inner & !bit(cell)) {
                    return self.record(at);
                }
            }
        }
        false
    }

    fn record(&mut self, tip: Tip) -> bool {
        self.path[usize::from(tip.second)] = tip.cell;
        true
    }
}

/// The cells with at most two, with three, and with four usable neighbours.
struct Room {
    classes: [u64; 3],
}

impl Room {
    fn new(usable: u64) -> Room {
        let (a, b, c, d) = (usable << 1, usable >> 1, usable << 8, usable >> 8);
        let (three, four) = (a & b & (c | d) | c & d & (a | b), a & b & c & d);
        Room { classes: [!three, three & !four, four] }
    }

    /// How much choice a tip with these moves has. A move into a corridor settles the next one
    /// too, so it counts against. The weights are tuned on the mazes that `slowest` finds.
    fn freedom(&self, moves: u64) -> i32 {
        let [corridors, edges, open] =
            self.classes.map(|class| (moves & class).count_ones() as i32);
        if corridors + edges + open < 2 { i32::MIN } else { 2 * open + edges - 2 * corridors }
    }
}
