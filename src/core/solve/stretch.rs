//! A quick way to most YES answers: take a shortest walk and push bulges into it.
//!
//! The walk is a set of edges, and every change swaps the used and unused sides of one square of
//! four cells. If the walk has one side and the other two corners are free, it gains two steps. If
//! it has two sides that meet and the fourth corner is free, it keeps its length and frees another
//! cell, which may make room. Failing to get to T proves nothing; the search then decides.

use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, Maze};

/// How many changes may leave the length as it is.
const SHUFFLES: u32 = 24;

/// Bit `c` of `across` is the edge from cell `c` to the right, and of `down` the edge below it.
#[derive(Default)]
struct Edges {
    across: u64,
    down: u64,
}

/// Tries to fill `path` with a walk through `usable`. Each change of the walk counts as a node.
pub(super) fn walk(
    maze: &Maze,
    usable: u64,
    path: &mut [Cell; MAX_CELLS],
    nodes: &mut u64,
) -> Option<()> {
    let (mut edges, mut steps) = shortest(maze, usable)?;
    let mut shuffles = 0;
    while steps < maze.time() {
        *nodes += 1;
        // A square is named by its top left corner.
        let Edges { across: top, down: left } = edges;
        let (bottom, right) = (top >> 8, left >> 1);
        let nw = usable & !(top | top << 1 | left | left << 8);
        let (ne, sw, se) = (nw >> 1, nw >> 8, nw >> 9);
        let mut squares = top & sw & se | bottom & nw & ne | left & ne & se | right & nw & sw;
        if squares != 0 {
            steps += 2;
        } else {
            shuffles += 1;
            squares = top & (left & se | right & sw) | bottom & (left & ne | right & nw);
            if squares == 0 || shuffles > SHUFFLES {
                return None;
            }
        }
        // Starting the look elsewhere each time keeps a shuffle from just undoing the last one.
        let from = shuffles * 27;
        let square = 1_u64.rotate_left(squares.rotate_right(from).trailing_zeros() + from);
        edges.across ^= square * 0x101;
        edges.down ^= square * 0b11;
    }
    (steps == maze.time()).then(|| edges.trace(maze.ends().0, &mut path[..=steps]))
}

/// A shortest walk and its length, by breadth-first search.
fn shortest(maze: &Maze, usable: u64) -> Option<(Edges, usize)> {
    let (start, mut at) = maze.ends();
    let mut within = [bit(start); MAX_CELLS];
    let steps = (1..MAX_CELLS).find(|&steps| {
        within[steps] = within[steps - 1] | grid::beside(within[steps - 1]) & usable;
        within[steps] & bit(at) != 0
    })?;
    let mut edges = Edges::default();
    for nearer in within[..steps].iter().rev() {
        let next = (grid::beside(bit(at)) & nearer).trailing_zeros() as Cell;
        let is_across = at.abs_diff(next) == 1;
        edges.across += u64::from(is_across) << at.min(next);
        edges.down += u64::from(!is_across) << at.min(next);
        at = next;
    }
    Some((edges, steps))
}

impl Edges {
    fn trace(&self, start: Cell, path: &mut [Cell]) {
        let (mut at, mut behind) = (bit(start), 0);
        for cell in path {
            *cell = at.trailing_zeros() as Cell;
            let joined = (at & self.across) << 1
                | at >> 1 & self.across
                | (at & self.down) << 8
                | at >> 8 & self.down;
            (at, behind) = (joined & !behind, at);
        }
    }
}
