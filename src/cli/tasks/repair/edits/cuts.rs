//! A test that a search lacks, as a statement of its own or as part of a condition.

use tempter_runner::build::Language;

use super::additions::stored_in_array;
use super::expressions::joined;
use super::layout::Slot;
use super::spelling::as_operand;
use super::{EditKind, Editor};
use crate::tasks::repair::syntax::{Coordinates, Kind, Node, Roles, Sort};

/// A reason to turn back, and its opposite.
struct Obstacle {
    kind: EditKind,
    holds: String,
    fails: String,
    /// The names that it needs.
    names: Vec<String>,
}

pub(super) fn propose(editor: &mut Editor) {
    for &search in &editor.roles.searches {
        let mut obstacles = of_steps(editor, search);
        for cell in cells_of(editor, search) {
            obstacles.extend(of_cell(editor, search, cell));
        }
        for obstacle in &obstacles {
            as_statement(editor, search, obstacle);
            as_condition(editor, search, obstacle);
        }
        stop_when_found(editor, search);
    }
    for &call in &editor.roles.first_calls {
        parity(editor, call);
    }
}

fn is_visible(editor: &Editor, names: &[String], offset: usize) -> bool {
    let words =
        names.iter().flat_map(|name| name.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut words = words.filter(|word| word.starts_with(char::is_alphabetic));
    words.all(|word| {
        editor.variables.called(word, offset).is_some()
            || editor.variables.all.iter().all(|it| it.is_member || it.name.text() != word)
    })
}

fn as_statement<'a>(editor: &mut Editor<'a>, search: Node<'a>, obstacle: &Obstacle) {
    let spelling = editor.spelling;
    let Some(first_call) = Roles::recursive_calls(search).first().copied() else { return };
    for slot in Slot::all_in(search) {
        let anchor = slot.anchor();
        let body_of = anchor.parent().filter(|it| it.is(Kind::Block)).and_then(Node::parent);
        let jump = match body_of {
            Some(owner) if owner == search => spelling.leave(search, false),
            Some(owner) if owner.is_loop() => spelling.statement("continue"),
            _ => continue,
        };
        let is_in_time = matches!(slot, Slot::Before(_)) && anchor.start() <= first_call.start();
        if is_in_time && is_visible(editor, &obstacle.names, slot.offset()) {
            editor.add(obstacle.kind, slot, &spelling.guarded(&obstacle.holds, &jump));
        }
    }
}

fn as_condition<'a>(editor: &mut Editor<'a>, search: Node<'a>, obstacle: &Obstacle) {
    let spelling = editor.spelling;
    for test in search.all(Kind::If) {
        let (Some(condition), Some(body)) = (test.condition(), test.body()) else { continue };
        if !is_visible(editor, &obstacle.names, condition.start())
            || condition.has_effect() && !condition.is_logical()
        {
            continue;
        }
        let gives_up = body.statements().first().is_some_and(|it| {
            it.kind().is_jump()
                && it.expression().is_none_or(|value| [spelling.no, "0"].contains(&value.text()))
        });
        let (operator, more) =
            if gives_up { (spelling.or, &obstacle.holds) } else { (spelling.and, &obstacle.fails) };
        // Bounds must be checked before the cell is looked at.
        let text = match obstacle.kind {
            EditKind::CheckBounds if condition.is_logical() && condition.operator() != operator => {
                format!("{more} {operator} {}", as_operand(condition))
            }
            EditKind::CheckBounds => format!("{more} {operator} {}", condition.text()),
            _ => joined(condition, operator, more),
        };
        editor.replace(EditKind::AddCondition, condition, text);
    }
}

/// The steps taken or left are a parameter that changes by one from call to call, or a counter.
fn of_steps<'a>(editor: &Editor<'a>, search: Node<'a>) -> Vec<Obstacle> {
    let mut obstacles = Vec::new();
    let parameters = editor.variables.parameters_of(search);
    let Some(call) = Roles::recursive_calls(search).first().copied() else { return obstacles };
    let time = editor.roles.header.map(|[.., time]| time.text());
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
        for (holds, fails) in comparisons {
            obstacles.push(Obstacle {
                kind: EditKind::StopAtDepth,
                holds: format!("{name} {holds} {bound}"),
                fails: format!("{name} {fails} {bound}"),
                names: vec![name.into(), bound.into()],
            });
        }
    }
    obstacles
}

/// The cells that a search speaks of: those with which it indexes, if they are plain names.
fn cells_of<'a>(editor: &Editor<'a>, search: Node<'a>) -> Vec<Coordinates<'a>> {
    let mut cells = Vec::new();
    let parameters = editor.variables.parameters_of(search);
    let numbers: Vec<&str> = parameters
        .iter()
        .filter(|it| it.sort.may_be(Sort::INTEGER) && it.name.text() != "self")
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

fn of_cell<'a>(editor: &Editor<'a>, search: Node<'a>, [row, col]: Coordinates) -> Vec<Obstacle> {
    let spelling = editor.spelling;
    let mut obstacles = Vec::new();
    // Any of the comparisons turns it back.
    let mut add = |kind, comparisons: &[(&str, [&str; 2], &str)]| {
        let spelled = |which: usize, operator: &str| {
            let each = comparisons
                .iter()
                .map(|(left, both, right)| format!("{left} {} {right}", both[which]));
            each.collect::<Vec<_>>().join(&format!(" {operator} "))
        };
        let sides =
            comparisons.iter().flat_map(|it| [it.0, it.2]).filter(|it| !it.starts_with('\''));
        let (holds, fails) = (spelled(0, spelling.or), spelled(1, spelling.and));
        obstacles.push(Obstacle { kind, holds, fails, names: sides.map(String::from).collect() });
    };
    let (below, above, past, equal) = (["<", ">="], [">", "<="], [">=", "<"], ["==", "!="]);
    if let Some([rows, cols, _]) = editor.roles.header {
        let (rows, cols) = (rows.text(), cols.text());
        for (first, beyond) in [("0", past), ("1", above)] {
            let sides = [
                (row, below, first),
                (col, below, first),
                (row, beyond, rows),
                (col, beyond, cols),
            ];
            for some in [&sides[..], &sides[..2], &sides[2..]].into_iter().chain(sides.chunks(1)) {
                add(EditKind::CheckBounds, some);
            }
        }
    }
    if let Some(grid) = editor.roles.grid {
        let cell = format!("{grid}[{row}][{col}]");
        add(EditKind::StopAtDoor, &[(&cell, equal, "'D'")]);
        add(EditKind::AddCondition, &[(&cell, equal, "'X'")]);
        add(EditKind::AddCondition, &[(&cell, equal, "'S'")]);
    }
    for (target, value) in search.all(Kind::Action).into_iter().filter_map(stored_in_array) {
        let (array, indices) = target.indexed();
        if indices.len() == 2 && ["1", "true", "True"].contains(&value.text()) {
            add(
                EditKind::AddCondition,
                &[(&format!("{}[{row}][{col}]", array.text()), equal, value.text())],
            );
        }
    }
    if let Some([door_row, door_col]) = editor.roles.door {
        let holds = format!("{row} == {door_row} {} {col} == {door_col}", spelling.and);
        let fails = format!("{}({holds})", spelling.not);
        let names = [row, col, door_row, door_col].map(String::from).into();
        obstacles.push(Obstacle { kind: EditKind::StopAtDoor, holds, fails, names });
    }
    obstacles
}

/// A flag that the search sets is looked at on entering it, and after each call.
fn stop_when_found<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let spelling = editor.spelling;
    for (flag, value) in search.all(Kind::Assignment).into_iter().filter_map(Node::sides) {
        let is_own = editor
            .variables
            .meant_by(flag)
            .is_some_and(|it| it.scope.start >= search.start() && it.scope.end <= search.end());
        if is_own
            || !value.kind().is_literal()
            || flag.indexed().1.len() > 1
            || value.quoted().is_some()
        {
            continue;
        }
        let is_truth = value.is(Kind::Truth) || editor.language != Language::Java;
        let condition = if is_truth && value.text() != "0" {
            flag.text().into()
        } else {
            format!("{} == {}", flag.text(), value.text())
        };
        if let Some(slot) = search.body().and_then(first_after_globals) {
            editor.add(
                EditKind::StopWhenFound,
                slot,
                &spelling.guarded(&condition, &spelling.leave(search, true)),
            );
        }
    }
}

fn first_after_globals(body: Node<'_>) -> Option<Slot<'_>> {
    let is_scope = |it: &Node| ["global_statement", "nonlocal_statement"].contains(&it.symbol());
    body.statements().into_iter().find(|it| !is_scope(it)).map(Slot::Before)
}

/// The search is started only if T has the parity of the distance.
fn parity<'a>(editor: &mut Editor<'a>, call: Node<'a>) {
    let (roles, spelling) = (editor.roles, editor.spelling);
    let arguments: Vec<&str> = call.arguments().into_iter().map(Node::text).collect();
    let start = roles.start.or(arguments.first_chunk().copied());
    let (Some(start), Some(door), Some([.., time])) = (start, roles.door, roles.header) else {
        return;
    };
    let terms = [start[0], start[1], door[0], door[1], time.text()];
    if !is_visible(editor, &terms.map(String::from), call.start()) {
        return;
    }
    let fits = format!("({}) % 2 == 0", terms.join(" + "));
    match call.parent().filter(|it| it.is(Kind::Action)) {
        Some(action) => {
            editor.replace(EditKind::ParityCut, action, spelling.guarded(&fits, action.text()))
        }
        None if call.is_tested() && !call.is_in(Kind::Unary) => editor.replace(
            EditKind::ParityCut,
            call,
            format!("{fits} {} {}", spelling.and, call.text()),
        ),
        None => editor.replace(
            EditKind::ParityCut,
            call,
            format!("({fits} {} {})", spelling.and, call.text()),
        ),
    };
}
