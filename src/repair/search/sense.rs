//! Finds what is surely wrong in a source, whatever tests it passes. A repair must not have that.

use crate::edits::Edit;
use crate::syntax::{Kind, Node, Tree, Variables, never_initialised};

/// `edit` applies to `before`. Whether the result reads a variable that never has a value, or the
/// edit is to a comparison whose result is fixed.
pub(super) fn is_nonsense(before: &Tree, edit: &Edit) -> bool {
    let Ok(after) = Tree::parse(edit.applied_to(&before.text), before.language) else {
        return false;
    };
    let old = fixed_comparisons(before);
    has_unset_variable(&after) || fixed_comparisons(&after).iter().any(|it| !old.contains(it))
}

pub(super) fn has_unset_variable(tree: &Tree) -> bool {
    !never_initialised(&Variables::of(tree)).is_empty()
}

/// Such as `a > a` and `0 == 0`.
fn fixed_comparisons(tree: &Tree) -> Vec<&str> {
    let is_fixed = |node: &Node| {
        node.compared().is_some_and(|(left, right)| {
            left.kind().is_literal() && right.kind().is_literal()
                || left.text() == right.text() && !left.has_side_effect()
        })
    };
    tree.all(Kind::Binary).into_iter().filter(is_fixed).map(Node::text).collect()
}

#[cfg(test)]
mod tests {
    use tempter_runner::build::Language;

    use super::*;
    use crate::version::tests::edit;

    #[test]
    fn a_fixed_comparison_and_a_counter_with_no_first_value_are_nonsense() {
        let is_nonsense_with = |text: &str, old: &str, new: &str| {
            let (tree, start) =
                (Tree::parse(text.into(), Language::C).unwrap(), text.find(old).unwrap());
            is_nonsense(&tree, &edit(start..start + old.len(), new))
        };
        let compares = "int f(int a, int b) { return a > b; }";
        assert!(is_nonsense_with(compares, "a >", "b >") && !is_nonsense_with(compares, ">", "<"));
        let counts = "int f(int a) { int n, m; m = a; n++; return n + m; }";
        assert!(
            is_nonsense_with(counts, "+ m", "- m") && !is_nonsense_with(counts, "n,", "n = 0,")
        );
    }
}
