//! Edits to the letters of cells, and to YES and NO.

use tempter_core::maze::text::answer_word;
use tempter_repair::edits::{EditKind, Editor, requoted};
use tempter_repair::syntax::{Kind, Node};

pub(super) const CELLS: [&str; 4] = ["X", ".", "S", "D"];

pub(super) fn propose(editor: &mut Editor) {
    for comparison in editor.tree.root().subtree().filter(|node| node.is_comparison()) {
        other_cells(editor, comparison);
    }
    all_answers(editor);
}

/// Makes a test for one kind of cell accept another too. For example, `== '.'` misses the door.
fn other_cells(editor: &mut Editor, test: Node) {
    let Some((cell, letter)) = test.operands() else { return };
    let Some(old) = letter.quoted().filter(|old| CELLS.contains(old)) else { return };
    let (operator, opposite, joint) = match test.operator() {
        "==" => ("==", "!=", editor.spelling.or),
        "!=" => ("!=", "==", editor.spelling.and),
        _ => return,
    };
    let with = |operator: &str, other: &str| {
        format!("{} {operator} {}", cell.text(), letter.text().replace(old, other))
    };
    if [".", "X"].contains(&old) {
        let other = if old == "." { "X" } else { "." };
        editor.replace(EditKind::Idiom, test, with(opposite, other)).add_cost(2);
    }
    if cell.has_side_effect() {
        return;
    }
    let needs_brackets =
        test.parent().is_some_and(|it| it.is(Kind::Binary) && it.operator() != joint);
    for other in CELLS.into_iter().filter(|&other| other != old) {
        let both = format!("{} {joint} {}", test.text(), with(operator, other));
        let both = if needs_brackets { format!("({both})") } else { both };
        editor.replace(EditKind::AddCondition, test, both);
    }
}

/// The answer that a string is meant to be, judging by its first letter or its Chinese.
fn meant_answer(inner: &str) -> Option<bool> {
    match inner.trim_end_matches("\\n").trim().to_lowercase().as_str() {
        "是" | "能" | "可以" | "true" => Some(true),
        "否" | "不能" | "不可以" | "false" => Some(false),
        word if word.chars().count() > "yes!".len() => None,
        word if word.starts_with(['y', 'ｙ']) => Some(true),
        word if word.starts_with(['n', 'ｎ']) => Some(false),
        _ => None,
    }
}

/// Corrects all the answers in one edit, since people misspell or swap both together.
fn all_answers(editor: &mut Editor) {
    for (is_swapped, added_line_end) in [(false, ""), (false, "\\n"), (true, "")] {
        let (mut splices, mut first) = (Vec::new(), None);
        for node in editor.tree.all(Kind::String) {
            let Some(old) = node.quoted() else { continue };
            let Some(is_yes) = meant_answer(old) else { continue };
            let end = if old.ends_with("\\n") { "\\n" } else { added_line_end };
            let new = format!("{}{end}", answer_word(is_yes != is_swapped));
            if new != old {
                splices.push(requoted(node, &new));
                first.get_or_insert(node);
            }
        }
        if let Some(first) = first {
            editor.propose(EditKind::Literal, first, splices).add_cost(1);
        }
    }
}
