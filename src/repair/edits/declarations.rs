//! A declaration initialised, enlarged, widened or moved. Python has none.

use tempter_runner::build::Language;

use super::edit::{Edit, Splice};
use super::editor::Editor;
use super::kinds::{EditKind, SURE_MISTAKE};
use super::layout::{Slot, removal};
use crate::syntax::{BaseType, Kind, Node, Type, Variable, needs_a_value, never_initialised};

/// A variable with more uses than this is not renamed one use at a time.
const MAX_USES_RENAMED: usize = 6;

pub(super) fn propose(editor: &mut Editor) {
    if editor.language == Language::Python {
        return;
    }
    let unset = never_initialised(editor.variables);
    for variable in editor.variables.all.iter().filter(|it| it.declaration.is(Kind::Declaration)) {
        enlarge(editor, variable);
        retype(editor, variable);
        if variable.function().is_some() {
            initialise(editor, variable, unset.iter().any(|it| it.name == variable.name));
            unshadow(editor, variable);
        }
    }
    for declaration in editor.tree.statements().filter(|it| it.is(Kind::Declaration)) {
        remove_static(editor, declaration);
    }
    for &search in &editor.roles.searches {
        make_local(editor, search);
    }
    widen_masks(editor);
    for call in editor.tree.all(Kind::Call).into_iter().filter(|it| it.callee_name() == "scanf") {
        start_from_input(editor, call);
    }
}

/// A greatest or least value so far must start as a value of the input, and not as 0 or as nothing.
fn start_from_input<'a>(editor: &mut Editor<'a>, scanf: Node<'a>) {
    let Some(statement) = scanf.statement().filter(|it| it.is(Kind::ExpressionStatement)) else {
        return;
    };
    let Some(read) = scanf.arguments().get(1).and_then(|it| it.parts().pop()) else { return };
    let repeat = statement.ancestors().find(|it| it.is_loop());
    let is_kept = |variable: &&Variable<'a>| {
        let is_copied_into = |name: &Node<'a>| {
            name.is_field(&["left"])
                && name
                    .parent()
                    .and_then(|it| it.field("right"))
                    .is_some_and(|it| matches!(it.kind(), Kind::Name | Kind::Index))
        };
        variable.data_type == editor.variables.type_of(read)
            && !scanf.mentions(variable.name.text())
            && editor.variables.uses_of(variable).iter().any(is_copied_into)
    };
    let kept: Vec<&str> = editor
        .variables
        .visible_at(statement.start())
        .into_iter()
        .filter(is_kept)
        .map(|it| it.name.text())
        .collect();
    // In a loop, only its first round gives the value.
    let first_round = repeat
        .map(|repeat| repeat.field("initializer").and_then(|it| it.all(Kind::Assignment).pop()));
    let all = (kept.len() > 1).then(|| kept.join(" = "));
    for names in kept.into_iter().map(String::from).chain(all) {
        let mut code = format!("{names} = {};", read.text());
        match first_round {
            None => {}
            Some(None) => continue,
            Some(Some(counter)) => {
                code = format!("if ({}) {code}", counter.text().replacen('=', "==", 1))
            }
        }
        editor.add(EditKind::FirstValue, Slot::After(statement), &code);
    }
}

/// The part of a declaration that is about one variable: its name, sizes and value.
fn declarator<'a>(variable: &Variable<'a>) -> Node<'a> {
    let parts = variable.declaration.parts();
    parts.into_iter().find(|part| part.contains(variable.name)).unwrap_or(variable.name)
}

fn initialise(editor: &mut Editor, variable: &Variable, is_never_set: bool) {
    let (name, declaration) = (variable.name.text(), variable.declaration);
    if variable.value.is_some()
        || !editor.language.is_c_or_cpp()
        || !(Type { dimensions: 0, ..variable.data_type }).is_number()
    {
        return;
    }
    let is_array = declarator(variable).text().contains('[');
    let (value, later) = match variable.data_type.dimensions {
        0 => ("0", format!("{name} = 0;")),
        _ if is_array => ("{0}", format!("__builtin_memset({name}, 0, sizeof({name}));")),
        _ => return,
    };
    let splice = Splice::at(declarator(variable).end(), format!(" = {value}"));
    let edit = editor.propose(EditKind::Initialise, variable.name, vec![splice]);
    if is_never_set {
        edit.cost = SURE_MISTAKE;
    }
    if declaration.is_statement() {
        edit.switchable = Some(vec![Splice::at(declaration.end(), later)]);
    }
}

fn enlarge<'a>(editor: &mut Editor<'a>, variable: &Variable<'a>) {
    let mut sizes = declarator(variable).all(Kind::Number);
    let is_size_constant = variable.is_constant
        && editor.variables.uses_of(variable).into_iter().any(Node::is_array_size);
    if !is_size_constant {
        sizes.retain(|size| size.is_array_size());
    }
    let mut all = Vec::new();
    for size in sizes {
        let Some((old, _)) = size.integer() else { continue };
        if let Some(larger) = (editor.hints.larger_size)(old) {
            all.push(Splice::over(size, larger.to_string()));
        }
        if variable.data_type.dimensions == 1
            && let Some(larger) = (editor.hints.larger_list_size)(old)
        {
            editor.replace(EditKind::Enlarge, size, larger.to_string()).add_cost(1);
        }
    }
    for one in &all {
        editor.edits.push(Edit::new(EditKind::Enlarge, one.span.clone(), vec![one.clone()]));
    }
    if all.len() > 1 {
        editor.propose(EditKind::Enlarge, declarator(variable), all).add_cost(1);
    }
}

/// Makes an `int` of a variable whose type is too small, or cannot be negative.
fn retype(editor: &mut Editor, variable: &Variable) {
    const NARROW: [&str; 6] = ["bool", "short", "byte", "unsigned", "unsigned int", "size_t"];
    let Some(type_name) = variable.declaration.field("type") else { return };
    if editor.language != Language::Java && NARROW.contains(&type_name.text()) {
        editor.replace(EditKind::Widen, type_name, "int").add_cost(2);
    }
}

/// Makes `1 << k` a 64-bit shift, and also widens the variables that are used as bit masks.
fn widen_masks(editor: &mut Editor) {
    let (one, wide) =
        if editor.language == Language::Java { ("1L", "long") } else { ("1LL", "long long") };
    let mut ones = editor.tree.all(Kind::Number);
    ones.retain(|it| {
        it.is_field(&["left"])
            && it.parent().is_some_and(|shift| shift.operator() == "<<")
            && !it.text().ends_with(['L', 'l'])
    });
    let mut splices: Vec<Splice> = ones.iter().map(|&it| Splice::over(it, one)).collect();
    let Some(&first) = ones.first() else { return };
    editor.propose(EditKind::Widen, first, splices.clone());

    let is_masked = |name: &Node| {
        let operator = name
            .with_parentheses()
            .parent()
            .filter(|it| matches!(it.kind(), Kind::Binary | Kind::Assignment))
            .map_or("", Node::operator);
        operator.starts_with(['&', '|', '^']) && !["&&", "||"].contains(&operator)
            || operator == ">>" && name.is_field(&["left"])
    };
    for variable in &editor.variables.all {
        let type_name = variable.declaration.field("type").filter(|it| !it.text().contains("long"));
        if let Some(type_name) = type_name
            && variable.data_type.element == BaseType::Integer
            && editor.variables.uses_of(variable).iter().any(is_masked)
            && !splices.contains(&Splice::over(type_name, wide))
        {
            splices.push(Splice::over(type_name, wide));
        }
    }
    editor.propose(EditKind::Widen, first, splices).add_cost(1);
}

/// Corrects a local variable that hides an outer one, by removing its declaration or renaming it.
fn unshadow<'a>(editor: &mut Editor<'a>, local: &Variable<'a>) {
    let (name, declaration) = (local.name.text(), local.declaration);
    let Some(outer) = editor.variables.lookup(name, declaration.start().saturating_sub(1)) else {
        return;
    };
    let first_edit = editor.edits.len();
    let mut declarators = declaration.children();
    declarators.retain(|it| it.is_field(&["declarator"]));
    let has_values = declarators.iter().any(|it| it.field("value").is_some());
    if declaration.is_statement() && !has_values {
        editor.propose(EditKind::Unshadow, declaration, vec![removal(declaration)]);
    }
    if declarators.len() > 1 && has_values && declaration.is_statement() {
        let assignments: Vec<String> =
            (declarators.iter().filter(|it| it.field("value").is_some()))
                .map(|it| format!("{};", it.text()))
                .collect();
        editor.replace(EditKind::Unshadow, declaration, assignments.join(" ")).add_cost(1);
    }
    if let [only] = declarators[..] {
        let untyped = Splice { span: declaration.start()..only.start(), text: String::new() };
        if has_values && local.data_type.dimensions == 0 {
            editor.propose(EditKind::Unshadow, declaration, vec![untyped]);
        }
    } else if let Some(index) = declarators.iter().position(|it| it.contains(local.name)) {
        let own = declarators[index];
        let span = if index == 0 {
            own.start()..declarators[1].start()
        } else {
            declarators[index - 1].end()..own.end()
        };
        let mut splices = vec![Splice { span, text: String::new() }];
        if local.value.is_some() && declaration.is_statement() {
            splices.push(Slot::After(declaration).insert(&format!("{};", own.text())));
        }
        editor.propose(EditKind::Unshadow, local.name, splices);
    }
    let mut outer_uses = editor.variables.uses_of(outer);
    outer_uses.retain(|&it| it != outer.name);
    let is_only_read = !outer_uses.is_empty() && outer_uses.into_iter().all(needs_a_value);
    if is_only_read && outer.value.is_none() && outer.function().is_none() {
        for edit in &mut editor.edits[first_edit..] {
            edit.cost = SURE_MISTAKE;
        }
    }

    // Or the local is needed, but one use was meant for the outer variable. Rename all the others.
    let uses = editor.variables.uses_of(local);
    let is_counter = declaration.has_parent(Kind::Loop) && !editor.roles.is_in_header(name);
    if is_counter || uses.len() > MAX_USES_RENAMED {
        return;
    }
    for &kept in uses.iter().skip(1) {
        let renamed =
            uses.iter().filter(|&&it| it != kept).map(|&it| Splice::over(it, format!("{name}2")));
        editor.propose(EditKind::Unshadow, local.name, renamed.collect()).add_cost(2);
    }
}

/// A `static` local keeps its value from one call or case to the next.
fn remove_static<'a>(editor: &mut Editor<'a>, declaration: Node<'a>) {
    if let Some(keyword) = declaration.parts().into_iter().find(|it| it.text() == "static")
        && let Some(type_name) = declaration.field("type")
        && !declaration.code().contains("const")
    {
        let splice = Splice { span: keyword.start()..type_name.start(), text: String::new() };
        editor.propose(EditKind::MakeLocal, keyword, vec![splice]);
    }
}

/// Gives a search its own copy of a global that it assigns, since all its levels share a global.
fn make_local<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let mut firsts: Vec<Node> = Vec::new();
    for assignment in search.all(Kind::Assignment).into_iter().filter(|it| it.operator() == "=") {
        let Some((name, value)) = assignment.operands() else { continue };
        let is_global = editor
            .variables
            .resolve(name)
            .is_some_and(|it| it.function().is_none() && it.data_type == Type::INTEGER);
        let is_flag = value.kind().is_literal() && !assignment.has_parent(Kind::Loop);
        if name.is(Kind::Name)
            && is_global
            && !is_flag
            && firsts.iter().all(|it| it.text() != name.text())
        {
            firsts.push(name);
        }
    }
    let Some(top) = search.body().and_then(Slot::first_in) else { return };
    for &name in &firsts {
        editor.replace(EditKind::MakeLocal, name, format!("int {}", name.text()));
    }
    if let Some(&first) = firsts.first() {
        let names: Vec<&str> = firsts.iter().map(|name| name.text()).collect();
        let splice = top.insert(&format!("int {};", names.join(", ")));
        let edit = editor.propose(EditKind::MakeLocal, first, vec![splice]);
        edit.add_cost(1).switchable = Some(Vec::new());
    }
}
