//! A missing statement, made of the program's own parts.

use tempter_runner::build::Language;

use super::layout::{Slot, removal, unindented};
use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{BaseType, Coordinates, Kind, Node, Roles, Sort, Variable};

/// Operators and methods that undo one another.
const INVERSES: [(&str, &str); 9] = [
    ("++", "--"),
    ("--", "++"),
    ("+=", "-="),
    ("-=", "+="),
    ("|=", "^="),
    ("^=", "^="),
    ("add", "remove"),
    ("insert", "erase"),
    ("set", "reset"),
];
const PUSHES: [(&str, &str); 3] = [("push_back", "pop_back"), ("push", "pop"), ("append", "pop")];

pub(super) fn propose(editor: &mut Editor) {
    for &outer in &editor.roles.outer_loops {
        resets(editor, outer);
    }
    for action in editor.tree.all(Kind::Action).into_iter().filter(|it| it.is_statement()) {
        jump_after(editor, action);
        if editor.roles.searches.iter().any(|search| search.holds(action)) {
            undo(editor, action);
            mark_later_and_undo(editor, action);
            mark_elsewhere(editor, action);
            stop_on_success(editor, action);
        }
    }
    for &function in &editor.variables.functions {
        last_return(editor, function);
    }
    after_the_header(editor);
}

impl<'a> Editor<'a> {
    pub(super) fn add(&mut self, kind: EditKind, slot: Slot<'a>, code: &str) -> &mut super::Edit {
        self.propose(kind, slot.anchor(), vec![slot.filled_with(code)])
    }
}

/// Whatever outlives one round of the loop is cleared at its start.
fn resets<'a>(editor: &mut Editor<'a>, outer: Node<'a>) {
    let Some(slot) = outer.body().and_then(Slot::first_in) else { return };
    let text = &editor.tree.text;
    let head_end = text[..outer.body().map_or(outer.end(), Node::start)].trim_end().len();
    let lacks_memset =
        !["memset", "string.h", "cstring", "bits/"].iter().any(|it| text.contains(it));
    let include = editor.tree.root().subtree().find(|it| it.symbol() == "preproc_include");
    let first_include = include.map_or(0, Node::start);
    for variable in editor.variables.visible_at(slot.offset()) {
        let is_header =
            editor.roles.header.iter().flatten().any(|it| it.text() == variable.name.text());
        if variable.is_constant
            || variable.is_parameter
            || is_header
            || variable.value.is_some_and(is_table)
        {
            continue;
        }
        for code in clearings(editor, variable) {
            let edit = editor.add(EditKind::Reset, slot, &code);
            edit.mark = outer.start()..head_end;
            edit.related = Some(variable.name.span());
            if code.starts_with("memset") && lacks_memset {
                edit.switchable = Some(vec![slot.filled_with(&format!("__builtin_{code}"))]);
                edit.splices.push(Splice::at(first_include, "#include <string.h>\n"));
            }
        }
    }
}

fn is_table(value: Node) -> bool {
    value.is(Kind::List) && value.all(Kind::Number).len() > 1
}

fn clearings(editor: &Editor, variable: &Variable) -> Vec<String> {
    let (name, spelling) = (variable.name.text(), editor.spelling);
    let written = variable.declaration.field("type").map_or("", Node::text);
    let as_at_first =
        variable.value.filter(|it| !it.has_effect() || !editor.language.is_c_or_cpp());
    let mut all = Vec::new();
    match variable.sort {
        _ if editor.language == Language::Python => {
            all.extend([format!("{name} = 0"), format!("{name}.clear()")]);
            all.splice(0..0, as_at_first.map(|value| format!("{name} = {}", value.text())));
        }
        sort if sort.is_plain() => {
            let zero = if sort == Sort::BOOLEAN { spelling.no } else { "0" };
            all.push(format!("{name} = {}", as_at_first.map_or(zero, Node::text)));
        }
        _ if editor.language == Language::Java => {
            let is_new =
                |value: &Node| value.text().starts_with("new ") && !value.text().contains("System");
            let is_fixed = variable.declaration.text().contains("final ");
            match as_at_first.filter(is_new) {
                Some(value) if !is_fixed => all.push(format!("{name} = {}", value.text())),
                _ if variable.sort.rank == 2 && variable.value.is_some() => {
                    let zero = if variable.sort.element == BaseType::Boolean {
                        "false"
                    } else {
                        "(char) 0"
                    };
                    let row = written.split('[').next().unwrap_or_default();
                    all.push(format!(
                        "for ({row}[] eachRow : {name}) java.util.Arrays.fill(eachRow, {zero})"
                    ));
                }
                _ => {}
            }
        }
        _ if written.contains("queue") || written.contains("stack") => {
            all.push(format!("while (!{name}.empty()) {name}.pop()"));
        }
        _ if written.contains('<') => all.push(format!("{name}.clear()")),
        Sort { rank: 1.., element } if !written.contains("string") => {
            let values: &[&str] = match element {
                BaseType::Letter => &["0", "'X'"],
                BaseType::Integer => &["0", "-1"],
                _ => &["0"],
            };
            all.extend(
                values.iter().map(|value| format!("memset({name}, {value}, sizeof({name}))")),
            );
        }
        _ => {}
    }
    all.iter().map(|code| spelling.statement(code)).collect()
}

/// A branch that prints or sets something, and then goes on.
fn jump_after<'a>(editor: &mut Editor<'a>, action: Node<'a>) {
    let branch = if action.is_in(Kind::Block) { action.parent() } else { Some(action) };
    let ends_a_branch = branch.is_some_and(|it| it.is_in(Kind::If) || it.is_in(Kind::Else));
    let ends_a_case = action.parent().is_some_and(|it| it.is_sequence() && !it.is(Kind::Block));
    if action.next_statement().is_some() || !ends_a_branch && !ends_a_case {
        return;
    }
    let (spelling, function) = (editor.spelling, action.enclosing(Kind::Function));
    let mut jumps = Vec::new();
    if ends_a_case || action.is_in_a_loop() {
        jumps.extend(["continue", "break"].map(|word| spelling.statement(word)));
    }
    jumps.extend(
        function.iter().flat_map(|&it| [true, false].map(|found| spelling.leave(it, found))),
    );
    for jump in jumps {
        editor.add(EditKind::Jump, Slot::After(action), &jump);
    }
}

fn last_return<'a>(editor: &mut Editor<'a>, function: Node<'a>) {
    let Some(last) = function.body().and_then(|body| body.statements().pop()) else { return };
    if function.returns_a_value() && !last.is(Kind::Return) && function.function_name() != "main" {
        for has_found in [false, true] {
            editor.add(
                EditKind::Jump,
                Slot::After(last),
                &editor.spelling.leave(function, has_found),
            );
        }
    }
}

/// What a search does on its way down is undone at some later place.
fn undo<'a>(editor: &mut Editor<'a>, action: Node<'a>) {
    let Some(search) = action.enclosing(Kind::Function) else { return };
    let undoings = undoings(editor, action);
    for slot in Slot::all_in(search) {
        if slot.offset() >= action.end() - 1 && editor.variables.can_move(action, slot.offset()) {
            for code in &undoings {
                editor.add(EditKind::Undo, slot, code).related = Some(action.span());
            }
        }
    }
}

/// A mark that is made before the cuts could not be undone in one place, since each cut returns.
fn mark_later_and_undo<'a>(editor: &mut Editor<'a>, mark: Node<'a>) {
    let Some(search) = mark.enclosing(Kind::Function) else { return };
    let statements = search.body().map(Node::statements).unwrap_or_default();
    let calls = Roles::recursive_calls(search);
    let mut deeper = statements.iter().filter(|it| calls.iter().any(|&call| it.holds(call)));
    let Some(&first) = deeper.next().filter(|_| statements.contains(&mark)) else { return };
    let last = *deeper.next_back().unwrap_or(&first);
    if mark.start() > first.start() || mark.next_statement() == Some(first) {
        return;
    }
    for code in undoings(editor, mark) {
        let later = Slot::Before(first).filled_with(mark.text());
        let splices = vec![removal(mark), later, Slot::After(last).filled_with(&code)];
        editor.propose(EditKind::Move, mark, splices);
    }
}

/// A result that is kept in a variable is lost unless the other directions are then skipped.
fn stop_on_success<'a>(editor: &mut Editor<'a>, action: Node<'a>) {
    let Some(search) = action.enclosing(Kind::Function) else { return };
    let assignment = action.expression().filter(|it| it.is(Kind::Assignment));
    let Some((result, value)) = assignment.and_then(Node::sides) else { return };
    let is_a_truth =
        editor.language != Language::Java || editor.variables.sort_of(result) == Sort::BOOLEAN;
    if is_a_truth && Roles::recursive_calls(search).iter().any(|&call| value.holds(call)) {
        let stop = editor.spelling.guarded(result.text(), &editor.spelling.leave(search, true));
        editor.add(EditKind::StopWhenFound, Slot::After(action), &stop);
    }
}

fn undoings<'a>(editor: &Editor<'a>, action: Node<'a>) -> Vec<String> {
    let Some(expression) = action.expression() else { return Vec::new() };
    let mut all = Vec::new();
    if let Some((cell, value)) = stored_in_array(action) {
        let others = match value.text() {
            _ if value.quoted().is_some() => {
                vec![value.text().replace(['X', '#', '*', 'S', 'D'], "."), "'.'".into()]
            }
            "0" => vec!["1".into()],
            "false" => vec!["true".into()],
            "False" => vec!["True".into()],
            _ if editor.variables.sort_of(cell).may_be(Sort::BOOLEAN) => {
                vec![editor.spelling.no.into()]
            }
            _ => vec!["0".into()],
        };
        all.extend(others.iter().map(|other| format!("{} = {other}", cell.text())));
    }
    let word = if expression.is(Kind::Call) {
        expression.callee()
    } else {
        expression.tokens().first().copied()
    };
    if let Some(word) = word {
        let (before, after) = (expression.start()..word.start(), word.end()..expression.end());
        let (before, after) = (&editor.tree.text[before], &editor.tree.text[after]);
        let inverse = |table: &[(&str, &'static str)]| {
            table.iter().find(|it| it.0 == word.text()).map(|it| it.1)
        };
        all.extend(inverse(&INVERSES).map(|inverse| format!("{before}{inverse}{after}")));
        all.extend(inverse(&PUSHES).map(|pop| format!("{before}{pop}()")));
    }
    all.iter().map(|code| editor.spelling.statement(code)).collect()
}

/// `a[i][j]` and `v` for `a[i][j] = v`.
pub(super) fn stored_in_array(action: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let assignment =
        action.expression().filter(|it| it.is(Kind::Assignment) && it.operator() == "=")?;
    assignment.sides().filter(|(cell, _)| cell.is(Kind::Index))
}

/// What a search writes into its cells is written into the start too, or into the cell that it is on.
fn mark_elsewhere<'a>(editor: &mut Editor<'a>, action: Node<'a>) {
    let Some(search) = action.enclosing(Kind::Function) else { return };
    let spelling = editor.spelling;
    let marked = |cell: &[&str]| -> Option<String> {
        if let Some((target, value)) = stored_in_array(action) {
            let (array, indices) = target.indexed();
            let indices = cell.get(..indices.len())?.join("][");
            let is_seen = value.kind().is_literal();
            return is_seen.then(|| {
                spelling.statement(&format!("{}[{indices}] = {}", array.text(), value.text()))
            });
        }
        let call = action.expression().filter(|it| it.called() == "add" && cell.len() > 1)?;
        Some(format!("{}(({}, {}))", call.field("function")?.text(), cell[0], cell[1]))
    };
    for call in editor.roles.first_calls.iter().filter(|it| it.called() == search.function_name()) {
        let arguments: Vec<&str> = call.arguments().into_iter().map(Node::text).collect();
        let start: Option<Coordinates> = editor.roles.start;
        let codes = [marked(&arguments), start.and_then(|start| marked(&start))];
        let statement = call.statement().map(whole_chain);
        for (code, statement) in codes.iter().flatten().zip(statement.into_iter().cycle()) {
            editor.add(EditKind::Mark, Slot::Before(statement), code);
        }
    }
    let parameters: Vec<&str> =
        editor.variables.parameters_of(search).iter().map(|it| it.name.text()).collect();
    let statements = search.body().map(Node::statements).unwrap_or_default();
    if let Some(code) = marked(&parameters) {
        for &statement in &statements {
            editor.add(EditKind::Mark, Slot::Before(statement), &code).costs_more(1);
        }
    }
}

/// The `if` whose `else` or body a statement is, if it has no braces of its own.
fn whole_chain(statement: Node<'_>) -> Node<'_> {
    let outer = statement.parent().filter(|it| matches!(it.kind(), Kind::If | Kind::Else));
    outer.map_or(statement, whole_chain)
}

/// Mistakes of the loop over the cases.
fn after_the_header(editor: &mut Editor) {
    let Some([rows, _, time]) = editor.roles.header else { return };
    let (Some(reading), spelling) = (time.statement(), editor.spelling) else { return };
    let slot = if reading.is_loop() {
        reading.body().and_then(Slot::first_in)
    } else {
        Some(Slot::After(reading))
    };
    if let Some(slot) = slot {
        let stop = spelling.guarded(&format!("{} == 0", rows.text()), &spelling.statement("break"));
        if slot.anchor().ancestors().any(Node::is_loop) {
            editor.add(EditKind::StopAtTheEnd, slot, &stop);
        }
    }
    // A `continue` may skip what the end of the loop does for the next case.
    for &outer in &editor.roles.outer_loops {
        let Some(last) = outer.body().and_then(|body| body.statements().pop()) else { continue };
        for jump in outer.all(Kind::Continue) {
            if last.is(Kind::Action) && jump.ancestors().find(|it| it.is_loop()) == Some(outer) {
                editor.add(EditKind::Copy, Slot::Before(jump), &unindented(last));
            }
        }
    }
}
