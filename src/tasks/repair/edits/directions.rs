//! Replaces one step in a table of directions by a step that the table lacks.

use tempter_repair::edits::{Editor, Splice};
use tempter_repair::syntax::{Kind, Node};

use super::kinds;

const STEPS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// A table has at most the four steps, the four diagonals and standing still.
const MAX_ROWS: usize = 9;

pub(super) fn propose(editor: &mut Editor) {
    let mut lists: Vec<Vec<Node>> =
        editor.tree.all(Kind::List).into_iter().map(Node::parts).collect();
    lists.retain(|list| list.iter().all(|&item| unit(item).is_some()));
    let mut pairs: Vec<[Node; 2]> =
        lists.iter().filter_map(|list| list[..].try_into().ok()).collect();
    // Or the table is two lists: one for the rows and one for the columns.
    lists.retain(|list| (STEPS.len()..=MAX_ROWS).contains(&list.len()));
    for two in lists.windows(2).filter(|two| two[0].len() == two[1].len()) {
        pairs.extend(two[0].iter().zip(&two[1]).map(|(&row, &col)| [row, col]));
    }

    let present: Vec<_> = pairs.iter().map(|pair| pair.map(unit)).collect();
    for [row, col] in pairs {
        for [down, right] in STEPS.into_iter().filter(|step| !present.contains(&step.map(Some))) {
            let splices =
                vec![Splice::over(row, down.to_string()), Splice::over(col, right.to_string())];
            editor.propose(kinds::DIRECTION, row, splices);
        }
    }
}

/// The value of a literal, if it is -1, 0 or 1.
fn unit(node: Node) -> Option<i64> {
    let value = match node.parts()[..] {
        [number] if node.is(Kind::Unary) && node.operator() == "-" => -number.integer()?.0,
        _ => node.integer()?.0,
    };
    (-1..=1).contains(&value).then_some(value)
}
