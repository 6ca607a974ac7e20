//! A whole step of a table of directions for another: both of its numbers at once.

use super::literals::value_of;
use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node};

const STEPS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// A table has at most the four steps, the four diagonals and standing still.
const MOST_ROWS: usize = 9;

pub(super) fn propose(editor: &mut Editor) {
    let mut lists: Vec<Vec<Node>> =
        editor.tree.all(Kind::List).into_iter().map(Node::parts).collect();
    lists.retain(|list| list.iter().all(|&item| unit(item).is_some()));
    let mut pairs: Vec<[Node; 2]> =
        lists.iter().filter_map(|list| list[..].try_into().ok()).collect();
    // One list for the rows and one for the columns.
    lists.retain(|list| (STEPS.len()..=MOST_ROWS).contains(&list.len()));
    for two in lists.windows(2).filter(|two| two[0].len() == two[1].len()) {
        pairs.extend(two[0].iter().zip(&two[1]).map(|(&row, &col)| [row, col]));
    }

    let present: Vec<_> = pairs.iter().map(|pair| pair.map(unit)).collect();
    for [row, col] in pairs {
        for [down, right] in STEPS.into_iter().filter(|step| !present.contains(&step.map(Some))) {
            let splices =
                vec![Splice::over(row, down.to_string()), Splice::over(col, right.to_string())];
            editor.propose(EditKind::Step, row, splices);
        }
    }
}

/// -1, 0 or 1.
fn unit(node: Node) -> Option<i64> {
    let value = match node.parts()[..] {
        [number] if node.is(Kind::Unary) && node.operator() == "-" => -value_of(number)?.0,
        _ => value_of(node)?.0,
    };
    (-1..=1).contains(&value).then_some(value)
}
