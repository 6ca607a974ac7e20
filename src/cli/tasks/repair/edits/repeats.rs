//! One mistake is often made in several places: for rows and for columns, or in all four calls.
//! Here the edits that do the same thing in each are joined into one.

use std::collections::BTreeMap;

use super::{Edit, EditKind, Editor};
use crate::tasks::repair::syntax::{Kind, Node};

const MOST_PLACES: usize = 8;

/// What each further place costs.
const EACH_MORE: u32 = 1;

pub(super) fn propose(editor: &mut Editor) {
    // The key is the code that the places share, and what is done in them.
    let mut groups: BTreeMap<(usize, usize, String), Vec<Edit>> = BTreeMap::new();
    for edit in &editor.edits {
        let Some(change) = change_made(editor, edit) else { continue };
        let node = editor.tree.covering(&edit.mark);
        let block = node.enclosing(Kind::Block).or(node.enclosing(Kind::Declaration));
        let homes =
            [node.statement(), block, node.enclosing(Kind::Function), Some(editor.tree.root())];
        // A name is too common for the same change to mean much beyond one block.
        let widest = if edit.kind == EditKind::Name { 2 } else { homes.len() };
        let mut homes: Vec<Node> = homes[..widest].iter().flatten().copied().collect();
        homes.dedup();
        for home in homes {
            groups
                .entry((home.start(), home.end(), change.clone()))
                .or_default()
                .push(edit.clone());
        }
    }
    for group in groups.into_values().filter(|group| (2..=MOST_PLACES).contains(&group.len())) {
        let splices = group.iter().flat_map(|edit| edit.splices.clone()).collect();
        let switchable =
            group.iter().flat_map(|edit| edit.switchable.clone().unwrap_or(edit.splices.clone()));
        let cost = group[0].cost + EACH_MORE * (group.len() as u32 + 1);
        editor.edits.push(Edit {
            splices,
            cost,
            switchable: Some(switchable.collect()),
            ..group[0].clone()
        });
    }
}

/// The same text for edits that do the same thing.
fn change_made(editor: &Editor, edit: &Edit) -> Option<String> {
    use EditKind::*;
    let splice = edit.splices.first()?;
    let (old, new) = (&editor.tree.text[splice.span.clone()], &splice.text);
    let node = editor.tree.covering(&edit.mark);
    // `x > n` and `y > m` are alike, but `x > 0` is not like them.
    let has_number =
        node.parent().is_some_and(|it| it.parts().iter().any(|part| part.is(Kind::Number)));
    match edit.kind {
        Operator => Some(format!("{old} {new} {has_number}")),
        Number | Literal | Name | Keyword
            if edit.cost <= Name.cost() && edit.splices.len() == 1 =>
        {
            let beside = node.parent().map_or("", Node::operator);
            Some(format!("{old} {new} {beside}"))
        }
        OffByOne => {
            Some(format!("{} {}", new.len() > old.len(), new.ends_with("+ 1") || old.contains('+')))
        }
        UseResult | TryOtherWays => Some(format!("{:?} {}", edit.kind, new.starts_with("return"))),
        Absolute | Enlarge | Initialise | SharedRows | Reorder => {
            Some(format!("{:?} {}", edit.kind, edit.cost))
        }
        Regroup if new.contains("&&") && !old.contains("&&") => Some("chained".into()),
        Remove if edit.cost < Remove.cost() => Some("left over".into()),
        _ => None,
    }
}
