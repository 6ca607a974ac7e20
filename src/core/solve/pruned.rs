//! The fast solver: a search on bitboards that grows the walk from both ends.
//!
//! After the cuts have looked at the maze, `stretch` gets a try. In the search that follows, either
//! end can play the dog, since a walk read backwards is a walk, and the one that moves is the one
//! that is more hemmed in.

use super::cuts::Cut;
use super::stretch;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, Maze, Walk};

/// A set of cuts.
#[derive(Clone, Copy)]
pub struct Cuts(u32);

impl Cuts {
    pub const ALL: Cuts = Cuts(u32::MAX);

    pub const fn without(self, cut: Cut) -> Cuts {
        Cuts(self.0 & !(1 << cut as u8))
    }

    fn has(self, cut: Cut) -> bool {
        self.0 & (1 << cut as u8) != 0
    }
}

/// Pockets cost more than the other cuts together, so they wait until a maze has taken this many
/// nodes.
const NODES_BEFORE_POCKETS: u64 = 64;

/// Solves mazes one after another and adds up what that took.
pub struct Pruned<O = Unobserved> {
    cuts: Cuts,
    has_shortcut: bool,
    nodes_before_pockets: u64,
    observer: O,
    /// Positions looked at.
    pub nodes: u64,
    /// How often each of [`Cut::ALL`] fired.
    pub hits: [u64; Cut::ALL.len()],
    /// The node from which pockets are looked for.
    pockets_from: u64,
    /// The cell at each second.
    path: [Cell; MAX_CELLS],
}

/// One end of the missing middle of the walk.
#[derive(Clone, Copy)]
pub struct Tip {
    pub cell: Cell,
    pub second: u8,
}

/// A cut, and the position that it is asked about.
#[derive(Clone, Copy)]
pub struct CutCall {
    pub cut: Cut,
    pub at: Tip,
    pub goal: Tip,
    pub free: u64,
}

/// Sees each call of a cut, so that a failure can be traced to one.
pub trait Observer {
    fn before(&mut self, _call: CutCall) {}
    fn after(&mut self, _call: CutCall, _kept: u64) {}
}

pub struct Unobserved;

impl Observer for Unobserved {}

impl Pruned {
    pub fn new(cuts: Cuts) -> Pruned {
        Pruned {
            cuts,
            has_shortcut: true,
            nodes_before_pockets: NODES_BEFORE_POCKETS,
            observer: Unobserved,
            nodes: 0,
            hits: [0; _],
            pockets_from: 0,
            path: [0; _],
        }
    }

    /// With no `stretch`, so that every maze that passes the cuts is searched.
    pub fn without_shortcut(cuts: Cuts) -> Pruned {
        Pruned { has_shortcut: false, ..Pruned::new(cuts) }
    }

    /// The same, with every cut from the first node. Only a YES that gets to the search can expose a
    /// wrong cut, and otherwise few do.
    pub fn thorough(cuts: Cuts) -> Pruned {
        Pruned { nodes_before_pockets: 0, ..Pruned::without_shortcut(cuts) }
    }

    pub fn observed_by<O>(self, observer: O) -> Pruned<O> {
        let Pruned { cuts, has_shortcut, nodes_before_pockets, nodes, hits, .. } = self;
        let Pruned { pockets_from, path, .. } = self;
        Pruned {
            cuts,
            has_shortcut,
            nodes_before_pockets,
            observer,
            nodes,
            hits,
            pockets_from,
            path,
        }
    }
}

impl<O: Observer> Pruned<O> {
    #[inline(always)]
    pub fn solve(&mut self, maze: &Maze) -> Option<Walk> {
        let start = Tip { cell: maze.ends().0, second: 0 };
        let door = Tip { cell: maze.ends().1, second: maze.time() as u8 };
        self.pockets_from = self.nodes + self.nodes_before_pockets;
        let ends = bit(start.cell) | bit(door.cell);
        let inner = self.narrow(start, door, maze.open() & !ends)?;
        let found = self.has_shortcut
            && stretch::walk(maze, inner | ends, &mut self.path, &mut self.nodes).is_some()
            || self.join(start, door, inner);
        found.then(|| Walk::new(&self.path[..=maze.time()]))
    }

    /// Looks at a position. Gives the cells of `inner` that the cuts keep, or `None` if one fires.
    #[inline(always)]
    fn narrow(&mut self, at: Tip, door: Tip, inner: u64) -> Option<u64> {
        self.nodes += 1;
        let left = at.second.abs_diff(door.second).into();
        let mut free = inner | bit(door.cell);
        for cut in Cut::ALL {
            if self.cuts.has(cut) && (cut != Cut::Pockets || self.nodes > self.pockets_from) {
                let call = CutCall { cut, at, goal: door, free };
                self.observer.before(call);
                free = cut.keep(at.cell, door.cell, free, left);
                self.observer.after(call, free);
                if free == 0 {
                    self.hits[cut as usize] += 1;
                    return None;
                }
            }
        }
        Some(free & inner)
    }

    /// Whether cells of `inner` can fill the seconds between the tips. If so, `path` has them.
    fn join(&mut self, a: Tip, b: Tip, inner: u64) -> bool {
        if a.second.abs_diff(b.second) == 1 {
            return grid::distance(a.cell, b.cell) == 1 && self.record(a) && self.record(b);
        }
        let around = Neighbourhood::new(inner | bit(a.cell) | bit(b.cell));
        let moves = |tip: Tip| grid::beside(bit(tip.cell)) & inner;
        let (at, goal) =
            if around.freedom(moves(b)) < around.freedom(moves(a)) { (b, a) } else { (a, b) };
        let second = if at.second < goal.second { at.second + 1 } else { at.second - 1 };
        // Tight cells first (Warnsdorff's rule): they are the ones that get cut off.
        for class in around.classes {
            for cell in grid::cells(moves(at) & class) {
                let next = Tip { cell, second };
                if let Some(inner) = self.narrow(next, goal, inner & !bit(cell))
                    && self.join(next, goal, inner)
                {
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
struct Neighbourhood {
    classes: [u64; 3],
}

impl Neighbourhood {
    fn new(usable: u64) -> Neighbourhood {
        let (a, b, c, d) = (usable << 1, usable >> 1, usable << 8, usable >> 8);
        let (three, four) = (a & b & (c | d) | c & d & (a | b), a & b & c & d);
        Neighbourhood { classes: [!three, three & !four, four] }
    }

    /// How much choice a tip with these moves has. A move into a corridor settles the next one
    /// too, so it counts against. The weights are tuned on the mazes that `slowest` finds.
    fn freedom(&self, moves: u64) -> i32 {
        let count = |class: usize| (moves & self.classes[class]).count_ones() as i32;
        let (corridors, edges, open) = (count(0), count(1), count(2));
        if corridors + edges + open < 2 { i32::MIN } else { 2 * open + edges - 2 * corridors }
    }
}
