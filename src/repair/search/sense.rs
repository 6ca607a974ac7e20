//! Finds edits that a teacher would not make, whatever tests they pass.

use crate::edits::{Edit, EditKind};
use crate::syntax::{Kind, Node, Tree, Variable, Variables, never_initialised};

/// The extra cost of a number that can make up for a mistake elsewhere, but that nobody means to write.
const ODD_NUMBER_COST: u32 = 7;

/// Such numbers are the 0 of `x - 0`, and the start of a count at -1. A start at 1 is only a little odd.
pub(super) fn extra_cost(tree: &Tree, edit: &Edit) -> u32 {
    if edit.kind != EditKind::Number {
        return 0;
    }
    let (old, new) = (tree.covering(&edit.highlight), &edit.splices[0].text);
    let is_a_term = old.parent().is_some_and(|it| ["+", "-"].contains(&it.operator()));
    let is_a_start =
        old.text() == "0" && old.is_field(&["right", "value"]) && !old.has_parent(Kind::Binary);
    if is_a_term && new == "0" || is_a_start && new.starts_with('-') {
        ODD_NUMBER_COST
    } else {
        u32::from(is_a_start)
    }
}

/// Whether the edit changes a constant that is unused, or is only the size of arrays, other than by
/// making it ample. Each such edit would need a build of its own.
pub(super) fn is_pointless(tree: &Tree, variables: &Variables, edit: &Edit) -> bool {
    let is_defined_here = |it: &&Variable| {
        it.is_constant
            && it.name.parent().is_some_and(|own| own.span().contains(&edit.highlight.start))
    };
    let Some(constant) = variables.all.iter().find(is_defined_here) else { return false };
    let mut uses = variables.uses_of(constant);
    uses.retain(|&name| name != constant.name);
    // The body of a macro is not parsed.
    let is_in_a_macro = tree
        .all(Kind::Macro)
        .into_iter()
        .filter_map(|it| it.field("value"))
        .any(|body| body.text().contains(constant.name.text()));
    let is_in_a_size = |name: &Node| name.self_and_ancestors().any(Node::is_array_size);
    !is_in_a_macro && uses.iter().all(is_in_a_size) && edit.kind != EditKind::Enlarge
}

/// `edit` applies to `before`. Whether the result reads a variable that never has a value, or the
/// edit is to a test whose result is fixed.
pub(super) fn is_nonsense(before: &Tree, edit: &Edit) -> bool {
    let Ok(after) = Tree::parse(edit.applied_to(&before.text), before.language) else {
        return false;
    };
    let old = fixed_tests(before);
    has_unset_variable(&after) || fixed_tests(&after).iter().any(|it| !old.contains(it))
}

pub(super) fn has_unset_variable(tree: &Tree) -> bool {
    !never_initialised(&Variables::of(tree)).is_empty()
}

/// Such as `a > a`, `0 == 0`, and the head of `while (0)`.
fn fixed_tests(tree: &Tree) -> Vec<&str> {
    let is_fixed = |node: &Node| {
        node.compared().is_some_and(|(left, right)| {
            left.kind().is_literal() && right.kind().is_literal()
                || left.text() == right.text() && !left.has_side_effect()
        })
    };
    let mut fixed =
        Vec::from_iter(tree.all(Kind::Binary).into_iter().filter(is_fixed).map(Node::text));
    for test in [tree.all(Kind::If), tree.all(Kind::Loop)].concat() {
        if let Some(condition) = test.condition().filter(|it| it.all(Kind::Name).is_empty()) {
            fixed.push(&tree.text[test.start()..condition.end()]);
        }
    }
    fixed
}

#[cfg(test)]
mod tests {
    use tempter_runner::build::Language;

    use super::*;
    use crate::version::tests::edit;

    #[test]
    fn odd_numbers_cost_more_and_a_size_is_not_edited_by_one() {
        let text =
            "const int N = 9, K = 4; int g[N]; int f(int x) { int n = 0; return x - 1 > K; }";
        let tree = Tree::parse(text.into(), Language::Cpp).unwrap();
        let number = |old: &str, new: &str| {
            let start = text.find(old).unwrap();
            Edit { kind: EditKind::Number, ..edit(start..start + 1, new) }
        };
        let edits = [number("0", "-1"), number("1", "0"), number("0", "1"), number("1", "2")];
        assert_eq!(
            edits.map(|it| extra_cost(&tree, &it)),
            [ODD_NUMBER_COST, ODD_NUMBER_COST, 1, 0]
        );
        let variables = Variables::of(&tree);
        let edits = [number("9", "8"), number("4", "3")];
        assert_eq!(edits.map(|it| is_pointless(&tree, &variables, &it)), [true, false]);
    }

    #[test]
    fn a_fixed_comparison_and_a_counter_with_no_first_value_are_nonsense() {
        let is_nonsense_with = |text: &str, old: &str, new: &str| {
            let (tree, start) =
                (Tree::parse(text.into(), Language::C).unwrap(), text.find(old).unwrap());
            is_nonsense(&tree, &edit(start..start + old.len(), new))
        };
        let compares = "int f(int a, int b) { return a > b; }";
        assert!(is_nonsense_with(compares, "a >", "b >") && !is_nonsense_with(compares, ">", "<"));
        assert!(is_nonsense_with("void f() { while (1); }", "1", "0"));
        assert!(is_nonsense_with("void f() { while (1); }", "while", "if"));
        let counts = "int f(int a) { int n, m; m = a; n++; return n + m; }";
        assert!(
            is_nonsense_with(counts, "+ m", "- m") && !is_nonsense_with(counts, "n,", "n = 0,")
        );
    }
}
