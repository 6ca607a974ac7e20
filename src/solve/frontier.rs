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

use std::sync::LazyLock;

use crate::maze::{MAX_SIDE, Maze, Symmetry, Times};

/// Every T with the answer YES on this board.
pub(crate) fn times(maze: &Maze) -> Times {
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

pub(crate) fn answer(maze: &Maze) -> bool {
    times(maze).contains(maze.time())
}

/// Folds over all walks from S to D. The value 1 stands for the empty walk and 0 for none;
/// `extend` adds a cell to the walks of a value and `merge` unites two values.
fn sweep(maze: &Maze, extend: impl Fn(u64) -> u64, merge: impl Fn(u64, u64) -> u64) -> u64 {
    let tables = &*TABLES;
    let (mut now, mut next) = (&mut Layer::new(), &mut Layer::new());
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
                    let to = if step.exits & blocked == 0 { step.to } else { DEAD };
                    next.add(to, if step.uses_cell { extend(value) } else { value }, &merge);
                }
            }
            complete = merge(complete, next.values[usize::from(COMPLETE)]);
            std::mem::swap(&mut now, &mut next);
        }
    }
    complete
}

/// Two bits for each column's plug, and above them two for the plug that points right. That one
/// is empty at a wall and at the end of a row, so neither needs a step of its own.
type Plugs = u16;
const NONE: Plugs = 0;
const OPEN: Plugs = 1;
const CLOSE: Plugs = 2;
const END: Plugs = 3;

/// The plugs in their order along the border, where the one that points right lies just before
/// the next cell's column.
type Border = [Plugs; MAX_SIDE + 1];

fn unpack(plugs: Plugs, col: usize) -> Border {
    let mut border: Border = std::array::from_fn(|slot| plugs >> (2 * slot) & 3);
    border[col..].rotate_right(1);
    border
}

fn pack(mut border: Border, col: usize) -> Plugs {
    border[col..].rotate_left(1);
    border.iter().rev().fold(0, |plugs, plug| plugs * 4 + plug)
}

/// The slot of the bracket that pairs with the one in `slot`.
fn partner(border: &Border, slot: usize) -> Option<usize> {
    let mut depth = 0;
    let balanced = |&other: &usize| {
        depth += [0, 1, -1, 0][usize::from(border[other])];
        depth == 0
    };
    match border[slot] {
        OPEN => (slot..border.len()).find(balanced),
        CLOSE => (0..=slot).rev().find(balanced),
        _ => None,
    }
}

/// What the cell in column `col` can make of a border: each result with whether the cell is on the
/// walk. The border `None` is a complete walk.
fn successors(before: Border, col: usize, is_end: bool) -> [Option<(Option<Border>, bool)>; 2] {
    let (left, above) = (before[col], before[col + 1]);
    let leaving = |down, right| {
        let mut after = before;
        (after[col], after[col + 1]) = (down, right);
        after
    };
    let used = |after| Some((Some(after), true));
    let mut after = leaving(NONE, NONE);
    match (left != NONE, above != NONE, is_end) {
        (false, false, false) => [Some((Some(after), false)), used(leaving(OPEN, CLOSE))],
        (false, false, true) => [used(leaving(END, NONE)), used(leaving(NONE, END))],
        (true, true, true) => [None, None],
        (true, false, false) | (false, true, false) => {
            [used(leaving(left.max(above), NONE)), used(leaving(NONE, left.max(above)))]
        }
        _ if (left, above) == (OPEN, CLOSE) => [None, None],
        // Two pieces join here, or one meets S or D. Their far plugs now belong to one piece.
        _ => {
            match (partner(&before, col), partner(&before, col + 1)) {
                (Some(a), Some(b)) => (after[a.min(b)], after[a.max(b)]) = (OPEN, CLOSE),
                (Some(far), None) | (None, Some(far)) => after[far] = END,
                (None, None) => {
                    return [(after == Border::default()).then_some((None, true)), None];
                }
            }
            [used(after), None]
        }
    }
}

/// States are numbered as they are first met. These three come first.
type State = u16;
const DEAD: State = 0;
const COMPLETE: State = 1;
const EMPTY: State = 2;
/// Room for them all; a power of two, so that an index needs no bounds check.
const STATES: usize = 2048;

const DOWN: u8 = 1;
const RIGHT: u8 = 2;

#[derive(Clone, Copy, Default)]
struct Step {
    to: State,
    uses_cell: bool,
    /// `DOWN` and `RIGHT`, if the walk leaves the cell that way.
    exits: u8,
}

/// [`successors`] worked out once, by column, kind of cell and state.
struct Tables {
    moves: Vec<[Vec<[Step; 2]>; 2]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut moves = vec![[(); 2].map(|()| vec![[Step::default(); 2]; STATES]); MAX_SIDE];
    let mut numbers = vec![DEAD; 1 << (2 * (MAX_SIDE + 1))];
    let mut known: Vec<Plugs> = vec![0; usize::from(EMPTY) + 1];
    numbers[0] = EMPTY;
    let mut state = usize::from(EMPTY);
    while let Some(&plugs) = known.get(state) {
        for (col, is_end) in (0..MAX_SIDE).flat_map(|col| [(col, false), (col, true)]) {
            let options = successors(unpack(plugs, col), col, is_end);
            moves[col][usize::from(is_end)][state] = options.map(|option| match option {
                None => Step::default(),
                Some((None, uses_cell)) => Step { to: COMPLETE, uses_cell, exits: 0 },
                Some((Some(after), _)) if !is_possible(&after) => Step::default(),
                Some((Some(after), uses_cell)) => {
                    let plugs = pack(after, col + 1);
                    let number = &mut numbers[usize::from(plugs)];
                    if *number == DEAD {
                        *number = known.len() as State;
                        known.push(plugs);
                    }
                    let exits = u8::from(after[col] != NONE) * DOWN
                        + u8::from(after[col + 1] != NONE) * RIGHT;
                    Step { to: *number, uses_cell, exits }
                }
            });
        }
        state += 1;
    }
    Tables { moves }
});

/// The tables try every state in every column, which also makes borders that no board has.
fn is_possible(border: &Border) -> bool {
    let is_paired = |slot| !matches!(border[slot], OPEN | CLOSE) || partner(border, slot).is_some();
    border.iter().filter(|&&plug| plug == END).count() <= 2 && (0..border.len()).all(is_paired)
}

/// The value of each state, and a list of the states whose value is not 0.
struct Layer {
    values: [u64; STATES],
    live: [State; STATES],
    len: usize,
}

impl Layer {
    fn new() -> Layer {
        Layer { values: [0; STATES], live: [DEAD; STATES], len: 0 }
    }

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
