//! Every feasible T of a board at once, by a frontier (plug) dynamic programme.
//!
//! The cells are decided one at a time in reading order. The border between decided and undecided
//! cells is crossed by up to seven edges, the *plugs*: one under each column and one to the left of
//! the next cell. The decided part of a walk is a set of disjoint pieces, and all that the future
//! needs to know is where they cross the border. A piece from S or D has one plug, an `END`. Any
//! other has two, and since pieces cannot cross, those pair up like brackets. A state is that row
//! of plugs, and its value is the set of cell counts with which it can be reached.
//!
//! A walk is complete when the two `END` pieces meet and no other piece is left. Closing a bracket
//! on itself would make a loop, so it is never done. Nothing here is shared with the searches.

pub(super) mod count;
mod tables;

use std::cell::RefCell;

use tables::{COMPLETE, DEAD, DOWN, EMPTY, RIGHT, STATES, State, TABLES};

use crate::maze::{Maze, Symmetry, Times};

/// Every T with the answer YES on this board.
pub fn times(maze: &Maze) -> Times {
    // There are fewest states when the border is short and S and D come late.
    let maze = if maze.cols() > maze.rows() { maze.image(Symmetry::TRANSPOSE) } else { *maze };
    let maze = &if maze.start().0 + maze.door().0 + 1 < maze.rows() {
        maze.image(Symmetry::FLIP_ROWS)
    } else {
        maze
    };
    // A walk over n cells takes n - 1 steps.
    Times::from_bits(sweep(maze, |lengths| lengths << 1, |a, b| a | b) >> 1)
}

pub fn answer(maze: &Maze) -> bool {
    times(maze).contains(maze.time())
}

/// Folds over all walks from S to D. The value 1 stands for the empty walk and 0 for none;
/// `extend` adds a cell to the walks of a value and `merge` unites two values.
fn sweep(maze: &Maze, extend: impl Fn(u64) -> u64, merge: impl Fn(u64, u64) -> u64) -> u64 {
    // Clearing fresh layers would take as long as a small board does.
    thread_local!(static LAYERS: RefCell<[Layer; 2]> = const { RefCell::new([Layer::EMPTY; 2]) });
    LAYERS.with_borrow_mut(|[now, next]| sweep_with(now, next, maze, extend, merge))
}

/// The layers are empty before and after.
fn sweep_with<'a>(
    mut now: &'a mut Layer,
    mut next: &'a mut Layer,
    maze: &Maze,
    extend: impl Fn(u64) -> u64,
    merge: impl Fn(u64, u64) -> u64,
) -> u64 {
    let tables = &*TABLES;
    now.add(EMPTY, 1, &merge);
    let mut complete = 0;
    for row in 0..maze.rows() {
        for col in (0..maze.cols()).filter(|&col| maze.is_open((row, col))) {
            let is_end = [maze.start(), maze.door()].contains(&(row, col));
            let table = &tables.moves[col][usize::from(is_end)];
            let blocked = if maze.is_open((row + 1, col)) { 0 } else { DOWN }
                + if maze.is_open((row, col + 1)) { 0 } else { RIGHT };
            for (state, value) in now.drain() {
                for step in table[state] {
                    let to = if step.sides & blocked == 0 { step.to } else { DEAD };
                    next.add(to, if step.uses_cell { extend(value) } else { value }, &merge);
                }
            }
            complete = merge(complete, next.values[usize::from(COMPLETE)]);
            std::mem::swap(&mut now, &mut next);
        }
    }
    now.drain().for_each(drop);
    complete
}

/// The value of each state, and a list of the states whose value is not 0.
struct Layer {
    values: [u64; STATES],
    live: [State; STATES],
    len: usize,
}

impl Layer {
    const EMPTY: Layer = Layer { values: [0; STATES], live: [DEAD; STATES], len: 0 };

    fn add(&mut self, state: State, value: u64, merge: &impl Fn(u64, u64) -> u64) {
        let slot = &mut self.values[usize::from(state) % STATES];
        // Branches here would be unpredictable, so write first and then decide whether it counts.
        self.live[self.len % STATES] = state;
        self.len += usize::from(*slot == 0);
        *slot = merge(*slot, value);
    }

    fn drain(&mut self) -> impl Iterator<Item = (usize, u64)> {
        let live = self.live[..std::mem::take(&mut self.len)].iter();
        live.map(|&state| usize::from(state) % STATES)
            .map(|state| (state, std::mem::take(&mut self.values[state])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::grid;

    fn walks(shape: (usize, usize), start: u8, door: u8) -> u64 {
        let maze = Maze::from_bits(shape, grid::ALL, start, door, 1);
        maze.map_or(0, |maze| sweep(&maze, |count| count, u64::saturating_add))
    }

    #[test]
    fn corner_to_corner_counts_match_oeis_a007764() {
        let counts = [2, 3, 4, 5, 6].map(|n| walks((n, n), 0, grid::cell(n - 1, n - 1)));
        assert_eq!(counts, [2, 12, 184, 8_512, 1_262_816]);
    }

    #[test]
    fn counts_of_all_walks_match_the_published_ones() {
        let all = |shape| -> u64 {
            let cells = || grid::cells(grid::ALL);
            cells().flat_map(|start| cells().map(move |door| walks(shape, start, door))).sum()
        };
        let counts = [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6)].map(all);
        assert_eq!(counts, [24, 98, 644, 3_236, 28_496, 3_060_392, 873_239_736]);
    }
}
