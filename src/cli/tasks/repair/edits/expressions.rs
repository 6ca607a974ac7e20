//! Changes to the shape of an expression.

use tempter_runner::build::Language;

use super::literals::is_a_size;
use super::spelling::as_operand;
use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node, Sort};

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree().filter(|node| !node.is(Kind::Token)) {
        if node.is_tested() && !node.is(Kind::Brackets) && node.enclosing(Kind::Macro).is_none() {
            negate(editor, node);
        }
        off_by_one(editor, node);
        match node.kind() {
            Kind::Binary if !node.is_stream() => {
                drop_a_side(editor, node);
                regroup(editor, node);
                absolute(editor, node);
                reorder(editor, node);
                if ["-", "<<", "%"].contains(&node.operator()) {
                    turn_round(editor, node);
                }
            }
            Kind::Arguments => exchange(editor, &node.parts()),
            Kind::Index if !node.is_in(Kind::Index) => exchange(editor, &node.indexed().1),
            _ => {}
        }
    }
}

/// A comparison is negated by its operator, and a negation by losing its own.
fn negate(editor: &mut Editor, node: Node) {
    if !node.is_comparison() && !node.is_negation() && !node.is(Kind::Truth) && !node.is_stream() {
        editor.replace(EditKind::Negate, node, editor.spelling.negated(node));
    }
}

fn off_by_one<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(parent) = node.parent() else { return };
    let is_equation = parent.is_comparison() && ["==", "!="].contains(&parent.operator());
    let is_stored = node.is_field(&["right", "value"])
        && !matches!(parent.kind(), Kind::Binary | Kind::Index | Kind::Brackets);
    let is_bound = parent.is_comparison() && node.is_field(&["right"]);
    let is_wanted = node.is_an_index()
        || parent.is(Kind::Arguments)
        || is_equation
        || is_stored
        || is_bound
        || is_a_size(node);
    let is_sum = node.is(Kind::Binary) && ["+", "-", "*"].contains(&node.operator());
    let is_value =
        is_sum || matches!(node.kind(), Kind::Name | Kind::Member | Kind::Index | Kind::Call);
    let sort = editor.variables.sort_of(node);
    // `scanf("%s", row + 1)`
    let is_row = editor.language.is_c_or_cpp()
        && sort.rank == 1
        && node.enclosing(Kind::Call).is_some_and(|it| it.called().contains("scanf"));
    let is_number =
        sort == Sort::INTEGER || editor.language == Language::Python && sort == Sort::UNKNOWN;
    if is_wanted && is_value && (is_number || is_row) && !node.is_field(&["size"]) {
        for sign in ["+", "-"] {
            editor.replace(EditKind::OffByOne, node, format!("{} {sign} 1", node.text()));
        }
    }
}

fn drop_a_side<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some((left, right)) = node.sides().filter(|_| !node.is_comparison()) else { return };
    for (kept, dropped) in [(left, right), (right, left)] {
        let kind = if dropped.text() == "1" { EditKind::OffByOne } else { EditKind::DropPart };
        if !kept.is(Kind::Number)
            && editor
                .variables
                .sort_of(kept)
                .can_stand_for(editor.variables.sort_of(node), editor.language)
        {
            editor.propose(kind, dropped, vec![Splice::over(node, kept.text())]);
        }
    }
}

/// `a - b % 2` as `(a - b) % 2`, and `a - b + c` as `a - (b + c)`.
fn regroup(editor: &mut Editor, node: Node) {
    let Some((left, right)) = node.sides() else { return };
    let text = &editor.tree.text;
    // Java refuses what C lets through: a truth as a number.
    let mixes = |inner: Node| match (node.is_logical(), inner.is_logical()) {
        (true, true) => inner.operator() != node.operator(),
        (false, false) => {
            inner.is_comparison() == node.is_comparison()
                || editor.language != Language::Java && !node.is_comparison()
        }
        _ => false,
    };
    let mut groups = Vec::new();
    if let Some((inner, _)) = right.sides().filter(|_| right.is(Kind::Binary) && mixes(right)) {
        groups.push(left.start()..inner.end());
    }
    if let Some((_, inner)) = left.sides().filter(|_| left.is(Kind::Binary) && mixes(left)) {
        groups.push(inner.start()..right.end());
    }
    for group in groups {
        let (before, after) = (&text[node.start()..group.start], &text[group.end..node.end()]);
        editor.replace(EditKind::Regroup, node, format!("{before}({}){after}", &text[group]));
    }
}

/// A difference that should be a distance, or a remainder that can be -1.
fn absolute<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let abs = editor.spelling.abs;
    let is_remainder = node.operator() == "%" && editor.language != Language::Python;
    let is_difference =
        node.operator() == "-" && !node.parts().iter().any(|it| it.is(Kind::Number));
    let is_declared = !editor.language.is_c_or_cpp()
        || editor.tree.root().mentions(abs)
        || editor.tree.text.contains("stdlib")
        || editor.language == Language::Cpp;
    let is_absolute = node.enclosing(Kind::Call).is_some_and(|call| call.called() == "abs");
    if (is_remainder || is_difference)
        && is_declared
        && !is_absolute
        && editor.variables.sort_of(node).may_be(Sort::INTEGER)
    {
        let whole =
            if node.is_in(Kind::Brackets) && !node.is_tested() { node.bracketed() } else { node };
        editor.replace(EditKind::Absolute, whole, format!("{abs}({})", node.text()));
    }
}

/// A cell that is looked at before its bounds are goes to the end of the condition.
fn reorder(editor: &mut Editor, chain: Node) {
    let continues = |node: Node| node.is_logical() && node.operator() == chain.operator();
    if !chain.is_logical() || chain.parent().is_some_and(continues) {
        return;
    }
    let (mut terms, mut rest) = (Vec::new(), chain);
    while let Some((left, right)) = rest.sides().filter(|_| continues(rest)) {
        terms.insert(0, right);
        rest = left;
    }
    terms.insert(0, rest);
    let looks =
        |term: &Node| term.subtree().any(|it| matches!(it.kind(), Kind::Index | Kind::Call));
    let mut reordered = terms.clone();
    reordered.sort_by_key(looks);
    let mut orders = vec![reordered];
    if let [first, second] = terms[..] {
        orders.push(vec![second, first]);
    }
    for order in orders.into_iter().filter(|order| *order != terms && terms.iter().any(looks)) {
        let words: Vec<&str> = order.iter().map(|term| term.text()).collect();
        editor.replace(EditKind::Reorder, chain, words.join(&format!(" {} ", chain.operator())));
    }
}

fn turn_round(editor: &mut Editor, node: Node) {
    let Some((left, right)) = node.sides().filter(|(_, right)| !right.is(Kind::Number)) else {
        return;
    };
    let splices =
        vec![Splice::over(left, as_operand(right)), Splice::over(right, as_operand(left))];
    editor.propose(EditKind::Exchange, node, splices);
}

fn exchange<'a>(editor: &mut Editor<'a>, list: &[Node<'a>]) {
    for (index, &second) in list.iter().enumerate() {
        for &first in &list[..index] {
            let sorts = [first, second].map(|it| editor.variables.sort_of(it));
            let is_text = first.is(Kind::Text) || second.is(Kind::Text);
            let is_unknown = editor.language != Language::Python && sorts.contains(&Sort::UNKNOWN);
            if !is_text && !is_unknown && sorts[0].can_stand_for(sorts[1], editor.language) {
                let splices =
                    vec![Splice::over(first, second.text()), Splice::over(second, first.text())];
                editor.propose(EditKind::Exchange, first, splices).mark =
                    first.start()..second.end();
            }
        }
    }
}

/// `condition` and `more`, or either of them.
pub(super) fn joined(condition: Node, operator: &str, more: &str) -> String {
    let is_looser =
        condition.is_logical() && condition.operator() != operator || condition.is(Kind::Choice);
    let old = if is_looser { as_operand(condition) } else { condition.text().into() };
    format!("{old} {operator} {more}")
}
