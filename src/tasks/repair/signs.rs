//! Looks in a source for the signs of a fault, to tell apart faults that give the same answers.

use tempter_core::solve::faults::Fault;
use tempter_repair::syntax::{Kind, Node, Roles, Tree, Type, Variables};

use super::edits::roles::HEADER_LENGTH;

/// Whether the source has the signs of `fault`. Always false for a fault with no sure sign.
pub(super) fn shows<'a>(fault: Fault, tree: &'a Tree, variables: &Variables<'a>) -> bool {
    let roles = Roles::of(tree.root(), variables, HEADER_LENGTH);
    let in_searches = |kind| roles.searches.iter().flat_map(move |search| search.all(kind));
    let is_recursive = |value: Node| {
        let call = value.without_parentheses();
        call.is(Kind::Call)
            && roles.searches.iter().any(|it| it.function_name() == call.callee_name())
    };
    let has_a_search = !roles.searches.is_empty();
    match fault {
        // A program with a stack may search in depth without recursion.
        Fault::ShortestAndParity => !has_a_search && !uses(tree, "stack"),
        Fault::WithinTime => {
            has_a_search
                && !in_searches(Kind::Binary).any(|it| tests_for_the_exact_time(it, &roles))
        }
        Fault::NoMarks => has_a_search && !roles.searches.iter().any(|&it| may_mark(it, variables)),
        Fault::FirstBranchOnly => {
            in_searches(Kind::Return).filter_map(Node::expression).any(is_recursive)
        }
        Fault::ResultOverwritten => in_searches(Kind::Assignment).any(|store| {
            store.operator() == "="
                && store.operands().is_some_and(|(_, value)| is_recursive(value))
        }),
        Fault::MarkBeforeBounds => marks_before_bounds(tree),
        _ => false,
    }
}

/// Whether no function can be called again while it runs, and nothing is named like a stack.
pub(super) fn cannot_backtrack(tree: &Tree) -> bool {
    let mut left = Variables::of(tree).functions;
    // A macro's body is not parsed, and may hold a call.
    let macros = tree.all(Kind::Macro);
    let is_in_a_macro =
        |function: &Node| macros.iter().any(|it| it.code().contains(function.function_name()));
    if left.iter().any(is_in_a_macro) || ["stack", "stk", "top"].iter().any(|word| uses(tree, word))
    {
        return false;
    }
    // Only the functions of a cycle, and those that call them, cannot be taken away like this.
    while let Some(leaf) =
        left.iter().position(|&caller| left.iter().all(|it| it.calls_within(caller).is_empty()))
    {
        left.remove(leaf);
    }
    left.is_empty()
}

/// Whether a name in the code has this word in it. People include headers that they do not use.
fn uses(tree: &Tree, word: &str) -> bool {
    let mut lines = tree.code.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.any(|line| line.to_lowercase().contains(word))
}

/// Whether `test` is `==` or `!=` on T or on a parameter that may count steps. If T is not known,
/// any test may be.
fn tests_for_the_exact_time(test: Node, roles: &Roles) -> bool {
    let Some(time) = roles.header.last() else { return true };
    let mut counts = vec![time.text()];
    for call in roles.searches.iter().flat_map(|&search| search.recursive_calls()) {
        // The first two are the row and the column.
        for argument in call.arguments().into_iter().skip(2) {
            counts.extend(argument.all(Kind::Name).into_iter().map(Node::text));
        }
    }
    ["==", "!="].contains(&test.operator()) && counts.iter().any(|count| test.mentions(count))
}

/// Whether the search stores into an array, works with bits, or calls something that could.
fn may_mark<'a>(search: Node<'a>, variables: &Variables<'a>) -> bool {
    search.subtree().any(|node| match node.kind() {
        Kind::Assignment | Kind::Update => {
            let target = node.parts().first().copied();
            target.is_some_and(|it| !it.is(Kind::Name) || variables.type_of(it) == Type::UNKNOWN)
                || node.operator().starts_with(['|', '^', '&'])
        }
        Kind::Binary => ["|", "^", "<<"].contains(&node.operator()),
        Kind::Call => !["abs", search.function_name()].contains(&node.callee_name()),
        _ => false,
    })
}

/// Whether some function stores into a cell, and compares its row with a bound only after that.
fn marks_before_bounds(tree: &Tree) -> bool {
    tree.all(Kind::Assignment).into_iter().any(|store| {
        let (Some((cell, _)), Some(function)) = (store.operands(), store.enclosing(Kind::Function))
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

#[cfg(test)]
mod tests {
    use tempter_runner::build::Language;

    use super::*;

    #[test]
    fn any_recursion_or_stack_may_backtrack() {
        let cannot = |body: &str| {
            let text = format!("#include <stack>\nvoid on() {{ go(); }}\nvoid go() {{ {body} }}");
            cannot_backtrack(&Tree::parse(text, Language::Cpp).unwrap())
        };
        assert_eq!(
            ["queue<int> q;", "go();", "on();", "int top;"].map(cannot),
            [true, false, false, false]
        );
    }

    #[test]
    fn the_source_tells_apart_faults_that_behave_alike() {
        use Fault::*;
        let shown = |search: &str| {
            let text = format!(
                "int n, m, t, ok, seen[6][6]; int go(int x, int y, int step) {{ {search} }}
             int main() {{ scanf(\"%d%d%d\", &n, &m, &t); }}"
            );
            let tree = Tree::parse(text, Language::C).unwrap();
            let variables = Variables::of(&tree);
            let mut all =
                vec![ShortestAndParity, WithinTime, NoMarks, FirstBranchOnly, ResultOverwritten];
            all.retain(|&fault| shows(fault, &tree, &variables));
            all
        };
        let (exact, mark, call) =
            ("if (step == t) return 1;", "seen[x][y] = 1;", "go(x + 1, y, step + 1)");
        assert_eq!(shown(&format!("{exact} {mark} if ({call}) return 1;")), []);
        assert_eq!(shown(exact), [ShortestAndParity]);
        assert_eq!(shown("/* no stack */ puts(\"stack\");"), [ShortestAndParity]);
        assert_eq!(shown("int stack[36];"), []);
        assert_eq!(shown(&format!("if (step <= t) return 1; {mark} {call};")), [WithinTime]);
        assert_eq!(shown(&format!("{exact} {call};")), [NoMarks]);
        assert_eq!(shown(&format!("{exact} {mark} return {call};")), [FirstBranchOnly]);
        assert_eq!(shown(&format!("{exact} {mark} ok = {call};")), [ResultOverwritten]);
    }
}
