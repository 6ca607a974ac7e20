//! What a source must have in it to be blamed for a fault that behaves as others do.

use tempter_core::solve::faults::Fault;

use super::syntax::{Kind, Node, Roles, Sort, Tree, Variables};

/// False for a fault that leaves no sure sign.
pub(super) fn shows<'a>(fault: Fault, tree: &'a Tree, variables: &Variables<'a>) -> bool {
    let roles = Roles::of(tree.root(), variables);
    let in_searches = |kind| roles.searches.iter().flat_map(move |search| search.all(kind));
    let is_recursive = |value: Node| {
        let call = value.unbracketed();
        call.is(Kind::Call) && roles.searches.iter().any(|it| it.function_name() == call.called())
    };
    let has_a_search = !roles.searches.is_empty();
    match fault {
        Fault::ShortestAndParity => !has_a_search && !tree.text.to_lowercase().contains("stack"),
        Fault::WithinTime => {
            has_a_search
                && !in_searches(Kind::Binary).any(|it| tests_for_the_exact_time(it, &roles))
        }
        Fault::NoMarks => has_a_search && !roles.searches.iter().any(|&it| may_mark(it, variables)),
        Fault::FirstBranchOnly => {
            in_searches(Kind::Return).filter_map(Node::expression).any(is_recursive)
        }
        Fault::ResultOverwritten => in_searches(Kind::Assignment).any(|store| {
            store.operator() == "=" && store.sides().is_some_and(|(_, value)| is_recursive(value))
        }),
        Fault::MarkBeforeBounds => marks_before_bounds(tree),
        _ => false,
    }
}

/// An equation with T or with a count of steps, which is a parameter that changes by one.
fn tests_for_the_exact_time(test: Node, roles: &Roles) -> bool {
    let Some([.., time]) = roles.header else { return true };
    let mut counts = vec![time.text()];
    for call in roles.searches.iter().flat_map(|&search| Roles::recursive_calls(search)) {
        // The first two are the row and the column.
        for argument in call.arguments().into_iter().skip(2) {
            counts.extend(argument.all(Kind::Name).into_iter().map(Node::text));
        }
    }
    ["==", "!="].contains(&test.operator()) && counts.iter().any(|count| test.mentions(count))
}

/// It stores into an array, works with bits, or calls on something that could.
fn may_mark<'a>(search: Node<'a>, variables: &Variables<'a>) -> bool {
    search.subtree().any(|node| match node.kind() {
        Kind::Assignment | Kind::Update => {
            let target = node.parts().first().copied();
            target.is_some_and(|it| !it.is(Kind::Name) || variables.sort_of(it) == Sort::UNKNOWN)
                || node.operator().starts_with(['|', '^', '&'])
        }
        Kind::Binary => ["|", "^", "<<"].contains(&node.operator()),
        Kind::Call => !["abs", search.function_name()].contains(&node.called()),
        _ => false,
    })
}

/// Whether some function stores into a cell, and compares its row with a bound only after that.
fn marks_before_bounds(tree: &Tree) -> bool {
    tree.all(Kind::Assignment).into_iter().any(|store| {
        let (Some((cell, _)), Some(function)) = (store.sides(), store.enclosing(Kind::Function))
        else {
            return false;
        };
        let [row, _] = cell.indexed().1[..] else { return false };
        let is_bound = |it: &Node| {
            it.is_comparison()
                && it.operator().starts_with(['<', '>'])
                && it.parts().iter().any(|side| side.text() == row.text())
        };
        function.subtree().find(is_bound).is_some_and(|bound| bound.start() > store.start())
    })
}
