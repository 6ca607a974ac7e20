//! A name replaced by another that is in scope at the same place.

use std::collections::BTreeMap;

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use crate::syntax::{Kind, Node, Type, Variable};

/// Groups of library functions and fields that people mistake for one another.
const EASILY_CONFUSED: &[&[&str]] = &[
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

/// Python's common functions. It has no compiler to notice a wrong one, so each is tried.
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

/// If more variables are in scope, only those that are declared nearest are tried.
const MAX_OTHER_NAMES: usize = 48;

/// The extra costs of a name that does not look like the old one, and of one with another type.
const DISSIMILAR_COST: u32 = 1;
const OTHER_TYPE_COST: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for name in editor.tree.all(Kind::Name) {
        let is_named_here = name.is_field(&["declarator"]) || name.has_parent(Kind::Function);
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
        one_for_counter(editor, number);
    }
    for statement in editor.tree.statements().filter(|it| !it.is(Kind::Block)) {
        exchange_throughout(editor, statement);
    }
    for test in editor.tree.all(Kind::Loop).into_iter().filter_map(Node::condition) {
        exchange_throughout(editor, test);
    }
}

fn from_library(editor: &mut Editor, name: Node) {
    // The program's own field may have such a name too. `member` deals with that.
    if editor.variables.resolve(name).is_some() {
        return;
    }
    for group in EASILY_CONFUSED.iter().filter(|group| group.contains(&name.text())) {
        for &other in *group {
            editor.replace(EditKind::Name, name, other);
        }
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
        others.extend(editor.tree.all(Kind::Call).into_iter().filter_map(|call| {
            Some(call.callee().filter(|it| it.has_parent(Kind::Member))?.text())
        }));
    } else if is_python {
        others.extend(BUILT_IN);
    }
    for other in others {
        editor.replace(EditKind::Name, name, other).add_cost(OTHER_TYPE_COST);
    }
}

fn member<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let mut others = Vec::new();
    if let Some(old) = editor.variables.resolve(name) {
        let is_sibling = |it: &&Variable| it.is_member && it.scope == old.scope;
        let fits = |it: &&Variable| it.data_type.can_stand_for(old.data_type, editor.language);
        others
            .extend(editor.variables.all.iter().filter(is_sibling).filter(fits).map(|it| it.name));
    } else if editor.language == Language::Python {
        others = editor.tree.all(Kind::Name);
        others.retain(|other| other.is_field(&["attribute"]) && !other.is_callee());
    }
    for other in others {
        editor.replace(EditKind::Name, name, other.text());
    }
}

pub(super) fn is_written(name: Node) -> bool {
    let is_target = name.is_field(&["left"]) && name.has_parent(Kind::Assignment);
    let is_read_into =
        name.parent().is_some_and(|it| it.is_stream() || it.symbol() == "pointer_expression");
    is_target || is_read_into || name.has_parent(Kind::Update)
}

fn variable<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let old = editor.variables.resolve(name);
    if old.is_none() && editor.language != Language::Python {
        return;
    }
    let data_type = old.map_or(Type::UNKNOWN, |old| old.data_type);
    let is_in_size = name.self_and_ancestors().any(|it| it.is_field(&["size"]));
    let mut others = editor.variables.visible_at(name.start());
    if others.len() > MAX_OTHER_NAMES {
        let declared_at = old.map_or(name, |old| old.name).start();
        others.sort_by_key(|other| other.name.start().abs_diff(declared_at));
        others.truncate(MAX_OTHER_NAMES);
    }
    for other in others {
        let is_fit =
            if is_in_size { other.is_constant } else { !(other.is_constant && is_written(name)) };
        let is_being_declared = other.value.is_some_and(|value| value.contains(name))
            && editor.language != Language::Python;
        if is_fit && !is_being_declared && other.data_type.can_stand_for(data_type, editor.language)
        {
            let unlike = if resemble(name.text(), other.name.text()) { 0 } else { DISSIMILAR_COST };
            let more = unlike + if other.data_type == data_type { 0 } else { OTHER_TYPE_COST };
            editor.replace(EditKind::Name, name, other.name.text()).add_cost(more);
        }
    }
    if name.has_parent(Kind::Arguments) && data_type.may_be(Type::INTEGER) {
        editor.replace(EditKind::Name, name, "0").add_cost(OTHER_TYPE_COST);
    }
}

/// If a Python name is read but never assigned, an assignment may have misspelled it.
fn give_values_to_the_undefined(editor: &mut Editor) {
    let variables = editor.variables;
    let mut undefined = editor.tree.all(Kind::Name);
    undefined.retain(|&name| {
        let is_a_library =
            name.is_callee() || name.has_parent(Kind::Member) || name.is_field(&["name"]);
        variables.resolve(name).is_none() && !is_a_library && !BUILT_IN.contains(&name.text())
    });
    for target in editor.tree.all(Kind::Name) {
        let is_bound =
            target.is_assigned_to() || target.ancestors().any(|it| it.symbol() == "parameters");
        let is_declared_global =
            target.parent().is_some_and(|it| it.symbol() == "global_statement");
        if is_bound && !target.is_an_index() || is_declared_global {
            for name in &undefined {
                editor.replace(EditKind::Name, target, name.text());
            }
        }
    }
}

/// Whether two names look alike, as `x` and `y`, `ax` and `bx`, or `x` and `nx` do.
fn resemble(a: &str, b: &str) -> bool {
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.len() == b.len() && differences == 1 || a.ends_with(b) || b.ends_with(a)
}

/// In a loop's test, `1` may have been typed for the counter `i` or `l`.
fn one_for_counter<'a>(editor: &mut Editor<'a>, number: Node<'a>) {
    let Some(repeat) = number.enclosing(Kind::Loop).filter(|_| number.text() == "1") else {
        return;
    };
    if repeat.condition().is_some_and(|test| test.contains(number)) {
        for counter in repeat.all(Kind::Update).into_iter().flat_map(Node::parts) {
            editor.replace(EditKind::Idiom, number, counter.text()).add_cost(OTHER_TYPE_COST + 2);
        }
    }
}

/// A bound that is written as a literal may have been meant as one of the numbers of the header.
fn number_for_bound(editor: &mut Editor, number: Node) {
    let is_bound = number.is_field(&["right"]) && number.parent().is_some_and(Node::is_comparison);
    if !is_bound {
        return;
    }
    for name in &editor.roles.header {
        if editor.variables.lookup(name.text(), number.start()).is_some() {
            editor.replace(EditKind::Name, number, name.text()).add_cost(OTHER_TYPE_COST);
        }
    }
}

/// Exchanges two names everywhere in a statement or a loop's test. They must look like a pair, or be
/// the first two numbers of the header, which are often two sizes.
fn exchange_throughout<'a>(editor: &mut Editor<'a>, statement: Node<'a>) {
    const MAX_PLACES: usize = 8;
    let mut names = statement.all(Kind::Name);
    names.retain(|&name| editor.variables.type_of(name).may_be(Type::INTEGER) && !name.is_callee());
    let mut places_of: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for &name in &names {
        places_of.entry(name.text()).or_default().push(name);
    }
    places_of.retain(|_, places| !places.iter().any(|&it| editor.variables.is_declared_by(it)));
    let sizes: Vec<&str> = editor.roles.header.iter().take(2).map(|it| it.text()).collect();
    let is_simple =
        !statement.subtree().any(|it| it != statement && it.is_statement() && !it.kind().is_jump());
    for (&a, places_of_a) in &places_of {
        for (&b, places_of_b) in places_of.range(..a) {
            let are_sizes = sizes.contains(&a) && sizes.contains(&b);
            let is_pair = is_simple && a.len() == b.len() && resemble(a, b);
            if (are_sizes || is_pair) && places_of_a.len() + places_of_b.len() <= MAX_PLACES {
                let mut places = [&places_of_a[..], places_of_b].concat();
                places.sort_by_key(|name| name.start());
                let exchanged =
                    |&name: &Node| Splice::over(name, if name.text() == a { b } else { a });
                let splices = places.iter().map(exchanged).collect();
                let edit = editor.propose(EditKind::Exchange, places[0], splices);
                edit.add_cost(u32::from(!statement.is_statement()));
            }
        }
    }
}
