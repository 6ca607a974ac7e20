//! The states of the border, and what one more cell can make of each.

use std::sync::LazyLock;

use crate::maze::MAX_SIDE;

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
pub(super) type State = u16;
pub(super) const DEAD: State = 0;
pub(super) const COMPLETE: State = 1;
pub(super) const EMPTY: State = 2;
/// Room for them all; a power of two, so that an index needs no bounds check.
pub(super) const STATES: usize = 2048;

pub(super) const DOWN: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const UP: u8 = 4;
pub(super) const LEFT: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub to: State,
    pub uses_cell: bool,
    /// The sides of the cell that the walk crosses.
    pub sides: u8,
}

/// [`successors`] worked out once, by column, kind of cell and state.
pub(super) struct Tables {
    pub moves: Vec<[Vec<[Step; 2]>; 2]>,
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut moves = vec![[(); 2].map(|()| vec![[Step::default(); 2]; STATES]); MAX_SIDE];
    let mut numbers = vec![DEAD; 1 << (2 * (MAX_SIDE + 1))];
    let mut known: Vec<Plugs> = vec![0; usize::from(EMPTY) + 1];
    numbers[0] = EMPTY;
    let mut state = usize::from(EMPTY);
    while let Some(&plugs) = known.get(state) {
        for (col, is_end) in (0..MAX_SIDE).flat_map(|col| [(col, false), (col, true)]) {
            let before = unpack(plugs, col);
            let entries = crossed(&before, col, LEFT, UP);
            let options = successors(before, col, is_end);
            moves[col][usize::from(is_end)][state] = options.map(|option| match option {
                None => Step::default(),
                Some((None, uses_cell)) => Step { to: COMPLETE, uses_cell, sides: entries },
                Some((Some(after), _)) if !is_possible(&after) => Step::default(),
                Some((Some(after), uses_cell)) => {
                    let plugs = pack(after, col + 1);
                    let number = &mut numbers[usize::from(plugs)];
                    if *number == DEAD {
                        *number = known.len() as State;
                        known.push(plugs);
                    }
                    let sides = entries + crossed(&after, col, DOWN, RIGHT);
                    Step { to: *number, uses_cell, sides }
                }
            });
        }
        state += 1;
    }
    Tables { moves }
});

/// Which of the two sides that the cell in column `col` has on the border hold a plug.
fn crossed(border: &Border, col: usize, first: u8, second: u8) -> u8 {
    u8::from(border[col] != NONE) * first + u8::from(border[col + 1] != NONE) * second
}

/// The tables try every state in every column, which also makes borders that no board has.
fn is_possible(border: &Border) -> bool {
    let is_paired = |slot| !matches!(border[slot], OPEN | CLOSE) || partner(border, slot).is_some();
    border.iter().filter(|&&plug| plug == END).count() <= 2 && (0..border.len()).all(is_paired)
}
