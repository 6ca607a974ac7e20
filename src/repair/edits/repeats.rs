//! Joins edits that do the same thing in several places into one edit, since people often repeat a
//! mistake when they copy code.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::editor::Editor;
use super::kinds::EditKind;
use crate::syntax::{Kind, Node};

const MAX_PLACES: usize = 8;

const COST_PER_PLACE: u32 = 1;

pub(super) fn propose(editor: &mut Editor) {
    // The key is the span of a statement, block or function, and the change that is made in it.
    let mut groups: BTreeMap<(usize, usize, String), Vec<Edit>> = BTreeMap::new();
    for edit in &editor.edits {
        let Some(change) = change_made(editor, edit) else { continue };
        let node = editor.tree.covering(&edit.highlight);
        let block = node.enclosing(Kind::Block).or(node.enclosing(Kind::Declaration));
        let scopes =
            [node.statement(), block, node.enclosing(Kind::Function), Some(editor.tree.root())];
        // A name is used so often that its edits are only joined within a statement or a block.
        let widest = if edit.kind == EditKind::Name { 2 } else { scopes.len() };
        let mut scopes: Vec<Node> = scopes[..widest].iter().flatten().copied().collect();
        scopes.dedup();
        for scope in scopes {
            let key = (scope.start(), scope.end(), change.clone());
            groups.entry(key).or_default().push(edit.clone());
        }
    }
    for group in groups.into_values().filter(|group| (2..=MAX_PLACES).contains(&group.len())) {
        let splices = group.iter().flat_map(|edit| edit.splices.clone()).collect();
        let switchable =
            group.iter().flat_map(|edit| edit.switchable.clone().unwrap_or(edit.splices.clone()));
        let cost = group[0].cost + COST_PER_PLACE * (group.len() as u32 + 1);
        let switchable = Some(switchable.collect());
        editor.edits.push(Edit { splices, cost, switchable, ..group[0].clone() });
    }
}

/// A key that is equal for edits that do the same thing. `None` if the edit is never joined.
fn change_made(editor: &Editor, edit: &Edit) -> Option<String> {
    use EditKind::*;
    let splice = edit.splices.first()?;
    let (old, new) = (&editor.tree.text[splice.span.clone()], &splice.text);
    let node = editor.tree.covering(&edit.highlight);
    // `x > n` and `y > m` are alike, but `x > 0` is not like them.
    let has_number =
        node.parent().is_some_and(|it| it.parts().iter().any(|part| part.is(Kind::Number)));
    match edit.kind {
        Operator => Some(format!("{old} {new} {has_number}")),
        Number | Literal | Name | Keyword
            if edit.cost <= Name.cost() && edit.splices.len() == 1 =>
        {
            // A large number means the same wherever it stands.
            let is_large = node.integer().is_some_and(|(value, _)| value >= 10);
            let beside = node.parent().filter(|_| !is_large).map_or("", Node::operator);
            Some(format!("{old} {new} {beside}"))
        }
        OffByOne => {
            Some(format!("{} {}", new.len() > old.len(), new.ends_with("+ 1") || old.contains('+')))
        }
        UseResult | TryOtherWays => Some(format!("{:?} {}", edit.kind, new.starts_with("return"))),
        Enlarge | Initialise | SharedRows | Reorder => {
            Some(format!("{:?} {}", edit.kind, edit.cost))
        }
        Regroup if new.contains("&&") && !old.contains("&&") => Some("chained".into()),
        Remove if edit.cost < Remove.cost() => Some("left over".into()),
        _ => None,
    }
}
