//! Corrects one direction of a search, in a table of steps or in a copied branch.

use tempter_repair::edits::{EditKind, Editor, Splice};
use tempter_repair::syntax::{Kind, Node};

use super::kinds;

const STEPS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// A table has at most the four steps, the four diagonals and standing still.
const MAX_ROWS: usize = 9;

pub(super) fn propose(editor: &mut Editor) {
    in_a_table(editor);
    for call in editor.roles.searches.iter().flat_map(|search| search.recursive_calls()) {
        in_a_branch(editor, call);
    }
}

/// The test around a recursive call must look at the cell that the call goes to.
fn in_a_branch(editor: &mut Editor, call: Node) {
    let condition = call.enclosing(Kind::If).and_then(Node::condition);
    let (Some(condition), [row, col, ..]) = (condition, &call.arguments()[..]) else { return };
    for cell in condition.all(Kind::Index) {
        if let (array, indices) = cell.indexed()
            && indices.len() == 2
        {
            let target = format!("{}[{}][{}]", array.text(), row.text(), col.text());
            editor.replace(EditKind::Idiom, cell, target).add_cost(2);
        }
    }
}

/// Replaces one step by a step that the table lacks.
fn in_a_table(editor: &mut Editor) {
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
