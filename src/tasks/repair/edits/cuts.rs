//! Adds a check that a search lacks, as a statement of its own or as part of a condition.

use tempter_repair::edits::{EditKind, Editor, Slot, as_operand};
use tempter_repair::syntax::{Kind, Node, Type};

use super::kinds;
use super::roles::{Coordinates, MazeRoles};

/// A reason for a search to turn back.
struct Check {
    kind: EditKind,
    /// The condition under which it turns back.
    to_stop: String,
    /// The opposite condition.
    to_go_on: String,
    /// The expressions that it uses, whose variables must be in scope.
    names: Vec<String>,
}

pub(super) fn propose(editor: &mut Editor, maze: &MazeRoles) {
    for &search in &editor.roles.searches {
        let mut checks = step_checks(editor, maze, search);
        for cell in cells_of(editor, search) {
            checks.extend(cell_checks(editor, maze, search, cell));
        }
        for check in &checks {
            as_statement(editor, search, check);
            as_condition(editor, search, check);
        }
        stay_in_the_row(editor, search);
    }
}

pub(super) fn are_in_scope(editor: &Editor, names: &[impl AsRef<str>], offset: usize) -> bool {
    let words = names
        .iter()
        .flat_map(|name| name.as_ref().split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut words = words.filter(|word| word.starts_with(char::is_alphabetic));
    words.all(|word| {
        editor.variables.lookup(word, offset).is_some()
            || editor.variables.all.iter().all(|it| it.is_member || it.name.text() != word)
    })
}

fn as_statement<'a>(editor: &mut Editor<'a>, search: Node<'a>, check: &Check) {
    let spelling = editor.spelling;
    let Some(first_call) = search.recursive_calls().first().copied() else { return };
    for slot in Slot::all_in(search) {
        let anchor = slot.anchor();
        let body_of = anchor.parent().filter(|it| it.is(Kind::Block)).and_then(Node::parent);
        let jump = match body_of {
            Some(owner) if owner == search => spelling.return_from(search, false),
            Some(owner) if owner.is_loop() => spelling.statement("continue"),
            _ => continue,
        };
        let is_before_recursion =
            matches!(slot, Slot::Before(_)) && anchor.start() <= first_call.start();
        if is_before_recursion && are_in_scope(editor, &check.names, slot.offset()) {
            editor.add(check.kind, slot, &spelling.if_then(&check.to_stop, &jump));
        }
    }
}

fn as_condition<'a>(editor: &mut Editor<'a>, search: Node<'a>, check: &Check) {
    let spelling = editor.spelling;
    for test in search.all(Kind::If) {
        let (Some(condition), Some(body)) = (test.condition(), test.body()) else { continue };
        if !are_in_scope(editor, &check.names, condition.start())
            || condition.has_side_effect() && !condition.is_logical()
        {
            continue;
        }
        let gives_up =
            body.statements().first().is_some_and(|it| it.gives_up(&[spelling.false_literal, "0"]));
        let (operator, more) =
            if gives_up { (spelling.or, &check.to_stop) } else { (spelling.and, &check.to_go_on) };
        // Bounds must be checked before the cell is looked at.
        let text = match check.kind {
            kinds::CHECK_BOUNDS if condition.is_logical() && condition.operator() != operator => {
                format!("{more} {operator} {}", as_operand(condition))
            }
            kinds::CHECK_BOUNDS => format!("{more} {operator} {}", condition.text()),
            _ => joined(condition, operator, more),
        };
        editor.replace(EditKind::AddCondition, condition, text);
    }
}

/// Checks of the steps taken or left. Those are a parameter that changes by one in each call.
fn step_checks<'a>(editor: &Editor<'a>, maze: &MazeRoles, search: Node<'a>) -> Vec<Check> {
    let mut checks = Vec::new();
    let parameters = editor.variables.parameters_of(search);
    let Some(call) = search.recursive_calls().first().copied() else { return checks };
    let time = maze.header.map(|[.., time]| time.text());
    let arguments = call.arguments();
    // In Python a method's first parameter has no argument.
    for (parameter, argument) in parameters.iter().rev().zip(arguments.iter().rev()) {
        let (name, step) = (parameter.name.text(), argument.text().replace(' ', ""));
        let bound = match time {
            Some(time) if step == format!("{name}+1") => time,
            _ if step == format!("{name}-1") => "0",
            _ => continue,
        };
        let comparisons = match bound {
            "0" => [("<", ">="), ("<=", ">"), ("!=", "==")],
            _ => [(">", "<="), (">=", "<"), ("!=", "==")],
        };
        for (to_stop, to_go_on) in comparisons {
            checks.push(Check {
                kind: kinds::STOP_AT_DEPTH,
                to_stop: format!("{name} {to_stop} {bound}"),
                to_go_on: format!("{name} {to_go_on} {bound}"),
                names: vec![name.into(), bound.into()],
            });
        }
    }
    checks
}

/// The pairs of names that may be a cell: the first two integer parameters, and any two indices.
fn cells_of<'a>(editor: &Editor<'a>, search: Node<'a>) -> Vec<Coordinates<'a>> {
    let mut cells = Vec::new();
    let parameters = editor.variables.parameters_of(search);
    let numbers: Vec<&str> = parameters
        .iter()
        .filter(|it| it.data_type.may_be(Type::INTEGER) && it.name.text() != "self")
        .map(|it| it.name.text())
        .collect();
    cells.extend(numbers.first_chunk::<2>());
    for index in search.all(Kind::Index) {
        if let [row, col] = index.indexed().1[..]
            && row.is(Kind::Name)
            && col.is(Kind::Name)
            && !cells.contains(&[row.text(), col.text()])
        {
            cells.push([row.text(), col.text()]);
        }
    }
    cells
}

/// Checks that a cell is outside the board, a wall, the start, the door or already visited.
fn cell_checks<'a>(
    editor: &Editor<'a>,
    maze: &MazeRoles,
    search: Node<'a>,
    [row, col]: Coordinates,
) -> Vec<Check> {
    let spelling = editor.spelling;
    let mut checks = Vec::new();
    // The search stops if any of the comparisons is true. Each has an operator and its opposite.
    let mut add = |kind, comparisons: &[(&str, [&str; 2], &str)]| {
        let spelled = |which: usize, operator: &str| {
            let each = comparisons
                .iter()
                .map(|(left, both, right)| format!("{left} {} {right}", both[which]));
            each.collect::<Vec<_>>().join(&format!(" {operator} "))
        };
        let sides =
            comparisons.iter().flat_map(|it| [it.0, it.2]).filter(|it| !it.starts_with('\''));
        let (to_stop, to_go_on) = (spelled(0, spelling.or), spelled(1, spelling.and));
        checks.push(Check { kind, to_stop, to_go_on, names: sides.map(String::from).collect() });
    };
    let (below, above, past, equal) = (["<", ">="], [">", "<="], [">=", "<"], ["==", "!="]);
    if let Some([rows, cols, _]) = maze.header {
        let (rows, cols) = (rows.text(), cols.text());
        // Rows and columns may be counted from 0 or from 1.
        for (first, beyond) in [("0", past), ("1", above)] {
            let sides = [
                (row, below, first),
                (col, below, first),
                (row, beyond, rows),
                (col, beyond, cols),
            ];
            // All four bounds, the two lower, the two upper, and each alone.
            for some in [&sides[..], &sides[..2], &sides[2..]].into_iter().chain(sides.chunks(1)) {
                add(kinds::CHECK_BOUNDS, some);
            }
        }
    }
    if let Some(grid) = maze.grid {
        let cell = format!("{grid}[{row}][{col}]");
        add(kinds::STOP_AT_DOOR, &[(&cell, equal, "'D'")]);
        add(EditKind::AddCondition, &[(&cell, equal, "'X'")]);
        add(EditKind::AddCondition, &[(&cell, equal, "'S'")]);
    }
    for (target, value) in
        search.all(Kind::ExpressionStatement).into_iter().filter_map(Node::array_store)
    {
        let (array, indices) = target.indexed();
        if indices.len() == 2 && ["1", "true", "True"].contains(&value.text()) {
            let mark = format!("{}[{row}][{col}]", array.text());
            add(EditKind::AddCondition, &[(&mark, equal, value.text())]);
        }
    }
    if let Some([door_row, door_col]) = maze.door {
        let to_stop = format!("{row} == {door_row} {} {col} == {door_col}", spelling.and);
        let to_go_on = format!("{}({to_stop})", spelling.not);
        let names = [row, col, door_row, door_col].map(String::from).into();
        checks.push(Check { kind: kinds::STOP_AT_DOOR, to_stop, to_go_on, names });
    }
    checks
}

/// The code to replace, and its new text, so that `call` is made only if `condition` holds.
pub(super) fn only_if<'a>(editor: &Editor, condition: &str, call: Node<'a>) -> (Node<'a>, String) {
    let both = format!("{condition} {} {}", editor.spelling.and, call.text());
    match call.parent().filter(|it| it.is(Kind::ExpressionStatement)) {
        Some(statement) => (statement, editor.spelling.if_then(condition, statement.text())),
        None if call.is_used_as_boolean() && !call.has_parent(Kind::Unary) => (call, both),
        None => (call, format!("({both})")),
    }
}

/// Where a cell is one number, `p + width` is a step down. `p + 1` and `p - 1` must then not leave the row.
fn stay_in_the_row<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let mut steps = Vec::new();
    for call in search.recursive_calls() {
        let arguments = call.arguments();
        if let Some(&next) = arguments.first()
            && let Some((cell, step)) = next.operands_of(Kind::Binary)
        {
            steps.push((call, cell.text(), next.operator(), step));
        }
    }
    let Some(&(.., width)) = steps.iter().find(|(.., step)| step.is(Kind::Name)) else { return };
    for (call, cell, operator, step) in steps {
        let condition = match (operator, step.text()) {
            ("+", "1") => format!("({cell} + 1) % {} != 0", width.text()),
            ("-", "1") => format!("{cell} % {} != 0", width.text()),
            _ => continue,
        };
        let (old, new) = only_if(editor, &condition, call);
        editor.replace(kinds::CHECK_BOUNDS, old, new);
    }
}

/// `condition`, then `operator` and `more`. The condition gets parentheses if it needs them.
pub(super) fn joined(condition: Node, operator: &str, more: &str) -> String {
    let is_looser =
        condition.is_logical() && condition.operator() != operator || condition.is(Kind::Ternary);
    let old = if is_looser { as_operand(condition) } else { condition.text().into() };
    format!("{old} {operator} {more}")
}
