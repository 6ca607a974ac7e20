//! A missing statement, made from the program's own parts.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::{EditKind, SURE_MISTAKE};
use super::layout::{Slot, unindented};
use super::names::is_written;
use super::recursion;
use crate::syntax::{BaseType, Kind, Node, Type, Variable};

pub(super) fn propose(editor: &mut Editor) {
    for &outer in &editor.roles.outer_loops {
        resets(editor, outer);
    }
    for statement in editor.tree.statements().filter(|it| it.is(Kind::ExpressionStatement)) {
        if editor.roles.is_in_a_search(statement) {
            recursion::propose_for(editor, statement);
        }
    }
    for &function in &editor.variables.functions {
        last_return(editor, function);
    }
    for &outer in &editor.roles.outer_loops {
        copy_before_continue(editor, outer);
    }
}

/// Resets each variable that keeps its value from one round of the loop to the next.
fn resets<'a>(editor: &mut Editor<'a>, outer: Node<'a>) {
    let Some(slot) = outer.body().and_then(Slot::first_in) else { return };
    let text = &editor.tree.text;
    let head_end = text[..outer.body().map_or(outer.end(), Node::start)].trim_end().len();
    let lacks_memset = !editor.tree.code.contains("memset")
        && !["string.h", "cstring", "bits/"].iter().any(|it| editor.tree.includes(it));
    let include = editor.tree.root().subtree().find(|it| it.symbol() == "preproc_include");
    let first_include = include.map_or(0, Node::start);
    let goes_over_cases = editor.roles.header.iter().any(|&number| outer.contains(number));
    for variable in editor.variables.visible_at(slot.offset()) {
        if variable.is_constant
            || variable.is_parameter
            || editor.roles.is_in_header(variable.name.text())
            || variable.value.is_some_and(is_table)
        {
            continue;
        }
        let is_stale = goes_over_cases && is_never_reset(editor, variable);
        for code in ways_to_reset(editor, variable) {
            let edit = editor.add(EditKind::Reset, slot, &code);
            edit.highlight = outer.start()..head_end;
            edit.related = Some(variable.name.span());
            if is_stale {
                edit.cost = SURE_MISTAKE;
            }
            if code.starts_with("memset") && lacks_memset {
                edit.switchable = Some(vec![slot.insert(&format!("__builtin_{code}"))]);
                edit.splices.push(Splice::at(first_include, "#include <string.h>\n"));
            }
        }
    }
}

/// Whether it is a flag that only a search sets, or a count that only grows. A place in the input or
/// a time stamp only grows too, but is used as an index or is stored.
fn is_never_reset<'a>(editor: &Editor<'a>, variable: &Variable<'a>) -> bool {
    let mut uses = editor.variables.uses_of(variable);
    let is_stored = |name: &Node| name.is_field(&["right"]) && name.has_parent(Kind::Assignment);
    if uses.iter().any(|name| name.enclosing(Kind::Index).is_some() || is_stored(name)) {
        return false;
    }
    // The statement `found == 0;` is meant as a reset too.
    let is_meant_to_store = |name: Node| {
        is_written(name)
            || name
                .parent()
                .is_some_and(|it| it.is_comparison() && it.has_parent(Kind::ExpressionStatement))
    };
    uses.retain(|&name| name != variable.name && is_meant_to_store(name));
    let keeps_it_set = |store: Node| {
        let sets_a_flag = store.field("right").is_some_and(|value| value.kind().is_literal());
        ["++", "+="].contains(&store.operator())
            || sets_a_flag && editor.roles.is_in_a_search(store)
    };
    !uses.is_empty() && uses.into_iter().filter_map(Node::parent).all(keeps_it_set)
}

fn is_table(value: Node) -> bool {
    value.is(Kind::List) && value.all(Kind::Number).len() > 1
}

fn ways_to_reset(editor: &Editor, variable: &Variable) -> Vec<String> {
    let (name, spelling) = (variable.name.text(), editor.spelling);
    let type_name = variable.declaration.field("type").map_or("", Node::text);
    let initial_value =
        variable.value.filter(|it| !it.has_side_effect() || !editor.language.is_c_or_cpp());
    let mut all = Vec::new();
    match variable.data_type {
        _ if editor.language == Language::Python => {
            all.extend(initial_value.map(|value| format!("{name} = {}", value.text())));
            all.extend([format!("{name} = 0"), format!("{name}.clear()")]);
        }
        data_type if data_type.is_primitive() => {
            let zero = if data_type == Type::BOOLEAN { spelling.false_literal } else { "0" };
            all.push(format!("{name} = {}", initial_value.map_or(zero, Node::text)));
        }
        _ if editor.language == Language::Java => {
            let is_new =
                |value: &Node| value.text().starts_with("new ") && !value.code().contains("System");
            let is_fixed = variable.declaration.code().contains("final ");
            match initial_value.filter(is_new) {
                Some(value) if !is_fixed => all.push(format!("{name} = {}", value.text())),
                _ if variable.data_type.dimensions == 2 && variable.value.is_some() => {
                    let is_boolean = variable.data_type.element == BaseType::Boolean;
                    let zero = if is_boolean { "false" } else { "(char) 0" };
                    let row = type_name.split('[').next().unwrap_or_default();
                    all.push(format!(
                        "for ({row}[] eachRow : {name}) java.util.Arrays.fill(eachRow, {zero})"
                    ));
                }
                _ => {}
            }
        }
        _ if type_name.contains("queue") || type_name.contains("stack") => {
            all.push(format!("while (!{name}.empty()) {name}.pop()"));
        }
        _ if type_name.contains('<') => all.push(format!("{name}.clear()")),
        Type { dimensions: 1.., element } if !type_name.contains("string") => {
            let mut values = vec!["0"];
            match element {
                BaseType::Character => values.extend(editor.hints.fill_characters),
                BaseType::Integer => values.push("-1"),
                _ => {}
            }
            all.extend(
                values.iter().map(|value| format!("memset({name}, {value}, sizeof({name}))")),
            );
        }
        _ => {}
    }
    all.iter().map(|code| spelling.statement(code)).collect()
}

/// Adds the `return` that a function lacks at its end.
fn last_return<'a>(editor: &mut Editor<'a>, function: Node<'a>) {
    let Some(last) = function.body_statements().pop() else { return };
    if function.returns_a_value() && !last.is(Kind::Return) && function.function_name() != "main" {
        for result in [false, true] {
            let jump = editor.spelling.return_from(function, result);
            editor.add(EditKind::Idiom, Slot::After(last), &jump).add_cost(4);
        }
    }
}

/// A `continue` skips the last statement of the loop, which may prepare for the next case.
fn copy_before_continue<'a>(editor: &mut Editor<'a>, outer: Node<'a>) {
    let Some(last) = outer.body_statements().pop() else { return };
    for jump in outer.all(Kind::Continue) {
        if last.is(Kind::ExpressionStatement)
            && jump.ancestors().find(|it| it.is_loop()) == Some(outer)
        {
            editor.add(EditKind::Copy, Slot::Before(jump), &unindented(last));
        }
    }
}
