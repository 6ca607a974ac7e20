//! A declaration initialised, enlarged, widened or moved. Python has none.

use tempter_core::maze::{MAX_CELLS, MAX_SIDE, MAX_TIME};
use tempter_runner::build::Language;

use super::layout::{Slot, removal};
use super::literals::{is_a_size, value_of};
use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{BaseType, Kind, Node, Sort, Variable};

/// Room for a board with a border and a terminator, for all its cells, and for any T.
const AMPLE_SIZES: [usize; 3] = [MAX_SIDE + 3, MAX_CELLS + MAX_SIDE * 5, MAX_TIME * 10];

/// A variable with more uses than this is not renamed one use at a time.
const MOST_USES_RENAMED: usize = 6;

pub(super) fn propose(editor: &mut Editor) {
    if editor.language == Language::Python {
        return;
    }
    for variable in editor.variables.all.iter().filter(|it| it.declaration.is(Kind::Declaration)) {
        enlarge(editor, variable);
        retype(editor, variable);
        if variable.function().is_some() {
            initialise(editor, variable);
            unshadow(editor, variable);
        }
    }
    for declaration in editor.tree.all(Kind::Declaration).into_iter().filter(|it| it.is_statement())
    {
        change_lifetime(editor, declaration);
    }
    for &search in &editor.roles.searches {
        make_local(editor, search);
    }
    widen_masks(editor);
}

/// The name with its sizes and its value.
fn declarator<'a>(variable: &Variable<'a>) -> Node<'a> {
    let parts = variable.declaration.parts();
    parts.into_iter().find(|part| part.holds(variable.name)).unwrap_or(variable.name)
}

fn initialise(editor: &mut Editor, variable: &Variable) {
    let (name, declaration) = (variable.name.text(), variable.declaration);
    if variable.value.is_some()
        || !editor.language.is_c_or_cpp()
        || !(Sort { rank: 0, ..variable.sort }).is_plain()
    {
        return;
    }
    let is_array = declarator(variable).text().contains('[');
    let (value, later) = match variable.sort.rank {
        0 => ("0", format!("{name} = 0;")),
        _ if is_array => ("{0}", format!("__builtin_memset({name}, 0, sizeof({name}));")),
        _ => return,
    };
    let splice = Splice::at(declarator(variable).end(), format!(" = {value}"));
    let edit = editor.propose(EditKind::Initialise, variable.name, vec![splice]);
    if declaration.is_statement() {
        edit.switchable = Some(vec![Splice::at(declaration.end(), later)]);
    }
}

fn enlarge(editor: &mut Editor, variable: &Variable) {
    let mut sizes = declarator(variable).all(Kind::Number);
    let is_used_as_size = || editor.variables.uses_of(variable).into_iter().any(is_a_size);
    if !(variable.is_constant && is_used_as_size()) {
        sizes.retain(|&size| is_a_size(size));
    }
    let mut all = Vec::new();
    for size in sizes {
        let Some((old, _)) = value_of(size) else { continue };
        let mut larger = AMPLE_SIZES.into_iter().filter(|&ample| ample as i64 > old);
        let least = if old < MAX_SIDE as i64 * 2 {
            larger.next()
        } else {
            larger.nth(usize::from(old > MAX_CELLS as i64))
        };
        all.extend(least.map(|ample| Splice::over(size, ample.to_string())));
        // A queue or a stack is no side of a board.
        if variable.sort.rank == 1 && old < MAX_SIDE as i64 * 2 {
            editor.replace(EditKind::Enlarge, size, AMPLE_SIZES[1].to_string()).costs_more(1);
        }
    }
    for one in &all {
        editor.propose(EditKind::Enlarge, variable.name, vec![one.clone()]).mark = one.span.clone();
    }
    if all.len() > 1 {
        editor.propose(EditKind::Enlarge, declarator(variable), all).costs_more(1);
    }
}

/// A number that is kept in something too small for it, or that cannot be negative.
fn retype(editor: &mut Editor, variable: &Variable) {
    let Some(written) = variable.declaration.field("type") else { return };
    let other = match written.text() {
        "bool" | "short" | "byte" | "unsigned" | "unsigned int" | "size_t"
            if editor.language != Language::Java =>
        {
            "int"
        }
        "char" if editor.roles.grid != Some(variable.name.text()) => "int",
        "int" if editor.roles.grid == Some(variable.name.text()) => "char",
        _ => return,
    };
    editor.replace(EditKind::Widen, written, other).costs_more(2);
}

/// `1 << k` with k up to 35, and every variable that is combined with it.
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
            .bracketed()
            .parent()
            .filter(|it| matches!(it.kind(), Kind::Binary | Kind::Assignment))
            .map_or("", Node::operator);
        operator.starts_with(['&', '|', '^']) && !["&&", "||"].contains(&operator)
            || operator == ">>" && name.is_field(&["left"])
    };
    for variable in &editor.variables.all {
        let written = variable.declaration.field("type").filter(|it| !it.text().contains("long"));
        if let Some(written) = written.filter(|_| variable.sort.element == BaseType::Integer)
            && editor.variables.uses_of(variable).iter().any(is_masked)
            && !splices.contains(&Splice::over(written, wide))
        {
            splices.push(Splice::over(written, wide));
        }
    }
    editor.propose(EditKind::Widen, first, splices).costs_more(1);
}

/// A local variable that has the name of a global one: it was meant to be that, or to be another.
fn unshadow(editor: &mut Editor, local: &Variable) {
    let (name, declaration) = (local.name.text(), local.declaration);
    if editor.variables.called(name, declaration.start().saturating_sub(1)).is_none() {
        return;
    }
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
        editor.replace(EditKind::Unshadow, declaration, assignments.join(" ")).costs_more(1);
    }
    if let [only] = declarators[..] {
        let untyped = Splice { span: declaration.start()..only.start(), text: String::new() };
        if has_values && local.sort.rank == 0 {
            editor.propose(EditKind::Unshadow, declaration, vec![untyped]);
        }
    } else if let Some(index) = declarators.iter().position(|it| it.holds(local.name)) {
        let own = declarators[index];
        let span = if index == 0 {
            own.start()..declarators[1].start()
        } else {
            declarators[index - 1].end()..own.end()
        };
        let mut splices = vec![Splice { span, text: String::new() }];
        if local.value.is_some() && declaration.is_statement() {
            splices.push(Slot::After(declaration).filled_with(&format!("{};", own.text())));
        }
        editor.propose(EditKind::Unshadow, local.name, splices);
    }

    let uses = editor.variables.uses_of(local);
    let is_counter = declaration.is_in(Kind::Loop)
        && !editor.roles.header.iter().flatten().any(|it| it.text() == name);
    for &kept in uses.iter().skip(1).filter(|_| uses.len() <= MOST_USES_RENAMED && !is_counter) {
        let renamed =
            uses.iter().filter(|&&it| it != kept).map(|&it| Splice::over(it, format!("{name}2")));
        editor.propose(EditKind::Unshadow, local.name, renamed.collect()).costs_more(2);
    }
}

/// A variable that should be new for each case or call, or one that should not.
fn change_lifetime<'a>(editor: &mut Editor<'a>, declaration: Node<'a>) {
    if let Some(keyword) = declaration.parts().into_iter().find(|it| it.text() == "static")
        && let Some(written) = declaration.field("type")
        && !declaration.text().contains("const")
    {
        let splice = Splice { span: keyword.start()..written.start(), text: String::new() };
        editor.propose(EditKind::MakeLocal, keyword, vec![splice]);
    }
}

/// A global that a search counts or keeps a cell in is shared by all its levels.
fn make_local<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let mut firsts: Vec<Node> = Vec::new();
    for assignment in search.all(Kind::Assignment).into_iter().filter(|it| it.operator() == "=") {
        let Some((name, value)) = assignment.sides() else { continue };
        let is_global = editor
            .variables
            .meant_by(name)
            .is_some_and(|it| it.function().is_none() && it.sort == Sort::INTEGER);
        let is_flag = value.kind().is_literal() && !assignment.is_in(Kind::Loop);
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
        let edit = editor.propose(
            EditKind::MakeLocal,
            first,
            vec![top.filled_with(&format!("int {};", names.join(", ")))],
        );
        edit.costs_more(1).switchable = Some(Vec::new());
    }
}
