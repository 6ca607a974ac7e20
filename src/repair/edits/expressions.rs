//! Changes to the shape of an expression.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use super::spelling::as_operand;
use super::{literals, names, operators};
use crate::syntax::{Kind, Node, Type};

/// Proposes every edit that stays inside one expression, including those of single tokens.
pub(super) fn propose(editor: &mut Editor) {
    operators::propose(editor);
    literals::propose(editor);
    (editor.hints.propose_in_expressions)(editor);
    names::propose(editor);
    for node in editor.tree.root().subtree().filter(|node| !node.is(Kind::Token)) {
        if node.is_used_as_boolean()
            && !node.is(Kind::Parentheses)
            && node.enclosing(Kind::Macro).is_none()
        {
            negate(editor, node);
        }
        off_by_one(editor, node);
        match node.kind() {
            Kind::Binary if !node.is_stream() => {
                drop_an_operand(editor, node);
                regroup(editor, node);
                reorder(editor, node);
                if ["-", "<<", "%"].contains(&node.operator()) {
                    swap_operands(editor, node);
                }
            }
            Kind::Arguments => exchange(editor, &node.parts()),
            Kind::Index if !node.has_parent(Kind::Index) => exchange(editor, &node.indexed().1),
            _ => {}
        }
    }
}

/// Comparisons, negations and literals are left out, since an edit of one token negates those.
fn negate(editor: &mut Editor, node: Node) {
    if !node.is_comparison() && !node.is_negation() && !node.is(Kind::Boolean) && !node.is_stream()
    {
        let negated = format!("{}{}", editor.spelling.not, as_operand(node));
        editor.replace(EditKind::Negate, node, negated);
    }
}

/// Adds or subtracts 1 where that is a common mistake: in an index, an argument or a bound.
fn off_by_one<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(parent) = node.parent() else { return };
    let is_equation = parent.is_comparison() && ["==", "!="].contains(&parent.operator());
    let is_stored = node.is_field(&["right", "value"])
        && !matches!(parent.kind(), Kind::Binary | Kind::Index | Kind::Parentheses);
    let is_bound = parent.is_comparison() && node.is_field(&["right"]);
    let is_wanted = node.is_an_index()
        || parent.is(Kind::Arguments)
        || is_equation
        || is_stored
        || is_bound
        || node.is_array_size();
    let is_sum = node.is(Kind::Binary) && ["+", "-", "*"].contains(&node.operator());
    let is_value =
        is_sum || matches!(node.kind(), Kind::Name | Kind::Member | Kind::Index | Kind::Call);
    let data_type = editor.variables.type_of(node);
    // A string may be read to start at index 1, as in `scanf("%s", row + 1)`.
    let is_row = editor.language.is_c_or_cpp()
        && data_type.dimensions == 1
        && node.enclosing(Kind::Call).is_some_and(|it| it.callee_name().contains("scanf"));
    let is_number = data_type == Type::INTEGER
        || editor.language == Language::Python && data_type == Type::UNKNOWN;
    if is_wanted && is_value && (is_number || is_row) && !node.is_field(&["size"]) {
        for sign in ["+", "-"] {
            editor.replace(EditKind::OffByOne, node, format!("{} {sign} 1", node.text()));
        }
    }
}

fn drop_an_operand<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.is_comparison() {
        return;
    }
    let Some((left, right)) = node.operands() else { return };
    for (kept, dropped) in [(left, right), (right, left)] {
        let kind = if dropped.text() == "1" { EditKind::OffByOne } else { EditKind::DropPart };
        let [kept_type, old_type] = [kept, node].map(|it| editor.variables.type_of(it));
        if !kept.is(Kind::Number) && kept_type.can_stand_for(old_type, editor.language) {
            editor.propose(kind, dropped, vec![Splice::over(node, kept.text())]);
        }
    }
}

/// Adds parentheses: `a - b % 2` becomes `(a - b) % 2`, and `a - b + c` becomes `a - (b + c)`.
fn regroup(editor: &mut Editor, node: Node) {
    let Some((left, right)) = node.operands() else { return };
    let text = &editor.tree.text;
    // Java does not allow a boolean to be used as a number, but C does.
    let can_regroup = |inner: Node| match (node.is_logical(), inner.is_logical()) {
        (true, true) => inner.operator() != node.operator(),
        (false, false) => {
            inner.is_comparison() == node.is_comparison()
                || editor.language != Language::Java && !node.is_comparison()
        }
        _ => false,
    };
    let mut groups = Vec::new();
    if let Some((inner, _)) = right.operands_of(Kind::Binary)
        && can_regroup(right)
    {
        groups.push(left.start()..inner.end());
    }
    if let Some((_, inner)) = left.operands_of(Kind::Binary)
        && can_regroup(left)
    {
        groups.push(inner.start()..right.end());
    }
    for group in groups {
        let (before, after) = (&text[node.start()..group.start], &text[group.end..node.end()]);
        editor.replace(EditKind::Regroup, node, format!("{before}({}){after}", &text[group]));
    }
}

/// Moves the terms of a condition that index an array to its end, after the bounds checks.
fn reorder(editor: &mut Editor, chain: Node) {
    let is_same_chain = |node: Node| node.is_logical() && node.operator() == chain.operator();
    if !chain.is_logical() || chain.parent().is_some_and(is_same_chain) {
        return;
    }
    let (mut terms, mut rest) = (Vec::new(), chain);
    while is_same_chain(rest)
        && let Some((left, right)) = rest.operands()
    {
        terms.insert(0, right);
        rest = left;
    }
    terms.insert(0, rest);
    let may_be_unsafe =
        |term: &Node| term.subtree().any(|it| matches!(it.kind(), Kind::Index | Kind::Call));
    if !terms.iter().any(may_be_unsafe) {
        return;
    }
    let mut reordered = terms.clone();
    reordered.sort_by_key(may_be_unsafe);
    let mut orders = vec![reordered];
    if let [first, second] = terms[..] {
        orders.push(vec![second, first]);
    }
    for order in orders.into_iter().filter(|order| *order != terms) {
        let words: Vec<&str> = order.iter().map(|term| term.text()).collect();
        editor.replace(EditKind::Reorder, chain, words.join(&format!(" {} ", chain.operator())));
    }
}

fn swap_operands(editor: &mut Editor, node: Node) {
    let Some((left, right)) = node.operands().filter(|(_, right)| !right.is(Kind::Number)) else {
        return;
    };
    let splices =
        vec![Splice::over(left, as_operand(right)), Splice::over(right, as_operand(left))];
    editor.propose(EditKind::Exchange, node, splices);
}

/// Exchanges two arguments, or two indices.
fn exchange<'a>(editor: &mut Editor<'a>, list: &[Node<'a>]) {
    for (index, &second) in list.iter().enumerate() {
        for &first in &list[..index] {
            let types = [first, second].map(|it| editor.variables.type_of(it));
            let is_text = first.is(Kind::String) || second.is(Kind::String);
            let is_unknown = editor.language != Language::Python && types.contains(&Type::UNKNOWN);
            if !is_text && !is_unknown && types[0].can_stand_for(types[1], editor.language) {
                let splices =
                    vec![Splice::over(first, second.text()), Splice::over(second, first.text())];
                editor.propose(EditKind::Exchange, first, splices).highlight =
                    first.start()..second.end();
            }
        }
    }
}
