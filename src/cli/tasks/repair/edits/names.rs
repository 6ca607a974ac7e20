//! A name for another that can be seen from the same place.

use tempter_runner::build::Language;

use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node, Sort, Variable};

/// Functions and members of the libraries that are taken for one another.
const ALIKE: &[&[&str]] = &[
    &["min", "max"],
    &["first", "second"],
    &["puts", "printf"],
    &["front", "back"],
    &["push_back", "push_front"],
    &["pop_back", "pop_front"],
    &["begin", "end"],
    &["empty", "size"],
    &["insert", "erase", "count"],
    &["set", "reset", "test"],
    &["print", "println"],
    &["next", "nextLine"],
    &["hasNext", "hasNextInt"],
    &["add", "remove", "contains"],
    &["poll", "peek"],
    &["out", "err"],
    &["add", "remove", "discard"],
    &["pop", "popleft"],
    &["append", "appendleft", "extend"],
    &["read", "readline"],
    &["strip", "split"],
    &["any", "all"],
];

/// Python does not notice until it gets there, so any of these may stand where another belongs.
const BUILT_IN: [&str; 14] = [
    "abs",
    "int",
    "len",
    "range",
    "print",
    "input",
    "map",
    "list",
    "set",
    "next",
    "enumerate",
    "sum",
    "iter",
    "tuple",
];

/// What a name costs more if it does not resemble the old one, and if its type is not the same.
const UNLIKE: u32 = 1;
const OF_ANOTHER_TYPE: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for name in editor.tree.all(Kind::Name) {
        let is_named_here = name.is_field(&["declarator"]) || name.is_in(Kind::Function);
        let is_directive =
            name.ancestors().any(|it| it.is(Kind::Macro) || it.symbol().contains("import"));
        if is_named_here || is_directive || editor.variables.is_declared_by(name) {
            continue;
        }
        let is_member = name.is_field(&["field", "attribute"]);
        if name.is_callee() || is_member {
            from_library(editor, name);
        }
        if name.is_callee() {
            function(editor, name, is_member);
        } else if is_member {
            member(editor, name);
        } else {
            variable(editor, name);
        }
    }
    if editor.language == Language::Python {
        give_values_to_the_undefined(editor);
    }
    for number in editor.tree.all(Kind::Number) {
        number_for_bound(editor, number);
    }
    for statement in
        editor.tree.root().subtree().filter(|it| it.is_statement() && !it.is(Kind::Block))
    {
        exchange_throughout(editor, statement);
    }
}

fn from_library(editor: &mut Editor, name: Node) {
    // In C these belong to the program, and there `member` sees to them.
    let groups = ALIKE.iter().filter(|group| group.contains(&name.text()));
    let is_own = editor.variables.meant_by(name).is_some();
    for &other in groups.copied().flatten().filter(|_| !is_own) {
        editor.replace(EditKind::Name, name, other);
    }
}

fn function<'a>(editor: &mut Editor<'a>, name: Node<'a>, is_member: bool) {
    let variables = editor.variables;
    let arguments = name.enclosing(Kind::Call).map_or(0, |call| call.arguments().len());
    let is_python = editor.language == Language::Python;
    let is_own = variables.functions.iter().any(|it| it.function_name() == name.text());
    let mut others = Vec::new();
    for &function in &variables.functions {
        let fits = variables.parameters_of(function).len() == arguments
            && function.field("type").is_some();
        if is_python || is_own && fits && function.function_name() != "main" {
            others.push(function.function_name());
        }
    }
    if is_python && is_member {
        others.extend(
            editor
                .tree
                .all(Kind::Call)
                .into_iter()
                .filter_map(|call| Some(call.callee().filter(|it| it.is_in(Kind::Member))?.text())),
        );
    } else if is_python {
        others.extend(BUILT_IN);
    }
    for other in others {
        editor.replace(EditKind::Name, name, other).costs_more(OF_ANOTHER_TYPE);
    }
}

fn member<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let mut others = Vec::new();
    if let Some(old) = editor.variables.meant_by(name) {
        let is_sibling = |it: &&Variable| it.is_member && it.scope == old.scope;
        let siblings = editor.variables.all.iter().filter(is_sibling);
        others.extend(
            siblings
                .filter(|it| it.sort.can_stand_for(old.sort, editor.language))
                .map(|it| it.name),
        );
    } else if editor.language == Language::Python {
        others = editor.tree.all(Kind::Name);
        others.retain(|other| other.is_field(&["attribute"]) && !other.is_callee());
    }
    for other in others {
        editor.replace(EditKind::Name, name, other.text());
    }
}

fn is_written(name: Node) -> bool {
    let is_target = name.is_field(&["left"]) && name.is_in(Kind::Assignment);
    let is_read_into =
        name.parent().is_some_and(|it| it.is_stream() || it.symbol() == "pointer_expression");
    is_target || is_read_into || name.is_in(Kind::Update)
}

fn variable<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let old = editor.variables.meant_by(name);
    if old.is_none() && editor.language != Language::Python {
        return;
    }
    let sort = old.map_or(Sort::UNKNOWN, |old| old.sort);
    let is_in_size = [name].into_iter().chain(name.ancestors()).any(|it| it.is_field(&["size"]));
    for other in editor.variables.visible_at(name.start()) {
        let is_fit =
            if is_in_size { other.is_constant } else { !(other.is_constant && is_written(name)) };
        let is_being_declared = other.value.is_some_and(|value| value.holds(name))
            && editor.language != Language::Python;
        if is_fit && !is_being_declared && other.sort.can_stand_for(sort, editor.language) {
            let unlike = if resemble(name.text(), other.name.text()) { 0 } else { UNLIKE };
            let more = unlike + if other.sort == sort { 0 } else { OF_ANOTHER_TYPE };
            editor.replace(EditKind::Name, name, other.name.text()).costs_more(more);
        }
    }
    if name.is_in(Kind::Arguments) && sort.may_be(Sort::INTEGER) {
        editor.replace(EditKind::Name, name, "0").costs_more(OF_ANOTHER_TYPE);
    }
}

/// If a name is read but never given a value, some other name may have got that value.
fn give_values_to_the_undefined(editor: &mut Editor) {
    let variables = editor.variables;
    let mut undefined = editor.tree.all(Kind::Name);
    undefined.retain(|&name| {
        let is_a_library = name.is_callee() || name.is_in(Kind::Member) || name.is_field(&["name"]);
        variables.meant_by(name).is_none() && !is_a_library && !BUILT_IN.contains(&name.text())
    });
    for target in editor.tree.all(Kind::Name) {
        let is_bound = [target].into_iter().chain(target.ancestors()).any(|it| {
            it.is_field(&["left"]) && !it.is_in(Kind::Binary) || it.symbol() == "parameters"
        });
        let is_declared_global =
            target.parent().is_some_and(|it| it.symbol() == "global_statement");
        for name in
            undefined.iter().filter(|_| is_bound && !target.is_an_index() || is_declared_global)
        {
            editor.replace(EditKind::Name, target, name.text());
        }
    }
}

/// `x` and `y`, `sx` and `ex`, `x` and `nx`.
fn resemble(a: &str, b: &str) -> bool {
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.len() == b.len() && differences == 1 || a.ends_with(b) || b.ends_with(a)
}

/// A bound that is written as a number may be meant to be one of the case's.
fn number_for_bound(editor: &mut Editor, number: Node) {
    let is_bound = number.is_field(&["right"]) && number.parent().is_some_and(Node::is_comparison);
    for name in editor.roles.header.into_iter().flatten().filter(|_| is_bound) {
        if editor.variables.called(name.text(), number.start()).is_some() {
            editor.replace(EditKind::Name, number, name.text()).costs_more(OF_ANOTHER_TYPE);
        }
    }
}

/// Rows for columns in all of a statement: N and M, or any two names that look like a pair.
fn exchange_throughout<'a>(editor: &mut Editor<'a>, statement: Node<'a>) {
    const MOST_PLACES: usize = 8;
    let mut names = statement.all(Kind::Name);
    names.retain(|&name| editor.variables.sort_of(name).may_be(Sort::INTEGER) && !name.is_callee());
    let mut distinct: Vec<&str> = names.iter().map(|name| name.text()).collect();
    distinct.sort();
    distinct.dedup();
    let sides = editor.roles.header.map(|[rows, cols, _]| [rows.text(), cols.text()]);
    let is_simple =
        !statement.subtree().any(|it| it != statement && it.is_statement() && !it.kind().is_jump());
    for (index, &a) in distinct.iter().enumerate() {
        for &b in &distinct[..index] {
            let are_sides = sides.is_some_and(|sides| sides.contains(&a) && sides.contains(&b));
            let is_pair = is_simple && a.len() == b.len() && resemble(a, b);
            let places: Vec<Node> =
                names.iter().copied().filter(|it| [a, b].contains(&it.text())).collect();
            let declares = places.iter().any(|&name| editor.variables.is_declared_by(name));
            if (are_sides || is_pair) && !declares && places.len() <= MOST_PLACES {
                let exchanged =
                    |&name: &Node| Splice::over(name, if name.text() == a { b } else { a });
                editor.propose(
                    EditKind::Exchange,
                    places[0],
                    places.iter().map(exchanged).collect(),
                );
            }
        }
    }
}
