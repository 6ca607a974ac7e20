//! What the repair engine is told about the maze, and the edits that only make sense for it.

mod cuts;
mod directions;
mod input_output;
pub mod kinds;
mod literals;
mod parity;
pub(super) mod roles;
#[cfg(test)]
mod tests;

use roles::{HEADER_LENGTH, MazeRoles};
use tempter_core::maze::{MAX_CELLS, MAX_SIDE, MAX_TIME};
use tempter_repair::edits::{EditKind, Editor, Hints, Slot, mark_before_call};
use tempter_repair::syntax::{Kind, Node};

pub const HINTS: Hints = Hints {
    header_length: HEADER_LENGTH,
    // Likely sizes and strides, given the problem's bounds and the width of a machine word.
    numbers: &[6, 7, 8, 36, 50, 64],
    characters: &literals::CELLS,
    words: &["YES", "NO"],
    fill_characters: &["'X'"],
    // A cell that a search has marked was empty before.
    characters_before: |mark| vec![mark.replace(['X', '#', '*', 'S', 'D'], "."), "'.'".into()],
    larger_size,
    larger_list_size: |size| (size < MAX_SIZE_OF_A_SIDE).then_some(AMPLE_SIZES[1]),
    propose_in_expressions: literals::propose,
    propose,
};

/// Enough for a side with a border and a terminator, for all the cells of such a board, and for any T.
const AMPLE_SIZES: [i64; 3] =
    [MAX_SIDE as i64 + 3, (MAX_CELLS + MAX_SIDE * 5) as i64, MAX_TIME as i64 * 10];

/// An array that is shorter than this is probably meant for one side of the board.
const MAX_SIZE_OF_A_SIDE: i64 = MAX_SIDE as i64 * 2;

fn larger_size(size: i64) -> Option<i64> {
    // An array that has room for all the cells and is still too small needs much more.
    let sizes_to_skip = usize::from(size > MAX_CELLS as i64);
    AMPLE_SIZES.into_iter().filter(|&ample| ample > size).nth(sizes_to_skip)
}

fn propose(editor: &mut Editor) {
    let maze = MazeRoles::of(editor.tree, editor.roles);
    mark_the_start(editor, &maze);
    stop_at_the_end(editor, &maze);
    cuts::propose(editor, &maze);
    parity::propose(editor, &maze);
    directions::propose(editor);
    input_output::propose(editor);
    retype(editor, &maze);
}

/// Marks the start cell before the search begins, in the way that the search marks other cells.
fn mark_the_start(editor: &mut Editor, maze: &MazeRoles) {
    let Some(start) = maze.start else { return };
    for mark in editor.tree.statements().filter(|it| it.is(Kind::ExpressionStatement)) {
        for &call in &editor.roles.first_calls {
            mark_before_call(editor, call, mark, &start);
        }
    }
}

/// Leaves the loop over the cases on reading `0 0 0`.
fn stop_at_the_end(editor: &mut Editor, maze: &MazeRoles) {
    let Some([rows, _, time]) = maze.header else { return };
    let Some(reading) = time.statement() else { return };
    let slot = if reading.is_loop() {
        reading.body().and_then(Slot::first_in)
    } else {
        Some(Slot::After(reading))
    };
    if let Some(slot) = slot
        && slot.anchor().ancestors().any(Node::is_loop)
    {
        let spelling = editor.spelling;
        let stop = spelling.if_then(&format!("{} == 0", rows.text()), &spelling.statement("break"));
        editor.add(kinds::STOP_AT_THE_END, slot, &stop);
    }
}

/// The grid should hold characters, and nothing else should.
fn retype(editor: &mut Editor, maze: &MazeRoles) {
    for variable in editor.variables.all.iter().filter(|it| it.declaration.is(Kind::Declaration)) {
        let Some(type_name) = variable.declaration.field("type") else { continue };
        let is_grid = maze.grid == Some(variable.name.text());
        let (wrong, right) = if is_grid { ("int", "char") } else { ("char", "int") };
        if type_name.text() == wrong {
            editor.replace(EditKind::Widen, type_name, right).add_cost(2);
        }
    }
}
