//! A statement removed, moved, put in braces or made to do something else.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::{EditKind, SURE_MISTAKE};
use super::layout::{Slot, begins_line, indent_of, is_in_sequence, removal, unindented};
use crate::syntax::{Kind, Node};

/// A statement moves past at most this many slots, with the exceptions in `relocate`.
const FARTHEST_MOVE: usize = 7;
const FARTHEST_IN_A_BLOCK: usize = 60;

/// A longer statement is not removed or moved, since that would not be a small edit.
const MAX_LINES: usize = 8;

pub(super) fn propose(editor: &mut Editor) {
    for statement in editor.tree.statements() {
        let is_small = statement.text().lines().count() <= MAX_LINES;
        let is_structure =
            matches!(statement.kind(), Kind::Declaration | Kind::Block | Kind::Function);
        if is_small
            && !is_structure
            && !statement.symbol().contains("import")
            && statement.text() != ";"
        {
            remove(editor, statement);
            relocate(editor, statement);
        }
        if statement.kind().is_jump() {
            other_jump(editor, statement);
        }
        if let Some(call) = statement.expression().filter(|it| it.is(Kind::Call)) {
            result_of_call(editor, statement, call);
        }
        if editor.language != Language::Python && matches!(statement.kind(), Kind::If | Kind::Loop)
        {
            extend_body(editor, statement);
        }
        if statement.is(Kind::If) && !statement.is_loop_macro() {
            branches(editor, statement);
        }
    }
}

fn remove(editor: &mut Editor, statement: Node) {
    // Removal usually costs more than a correction, but code left from debugging needs no correction.
    const DEBUGGING_CALLS: [&str; 4] = ["print", "cout", "puts", "freopen"];
    let is_for_debugging = statement.is(Kind::ExpressionStatement)
        && DEBUGGING_CALLS.iter().any(|it| statement.code().contains(it));
    let spelling = editor.spelling;
    let edit = editor.propose(EditKind::Remove, statement, vec![removal(statement)]);
    if is_for_debugging {
        edit.cost = EditKind::Name.cost();
    }
    if (is_for_debugging || statement.symbol().starts_with("preproc"))
        && statement.code().contains("freopen")
    {
        edit.cost = SURE_MISTAKE;
    }
    let is_plain_if = statement.is(Kind::If) && statement.field("alternative").is_none();
    if let (Some(condition), Some(body)) = (statement.condition(), statement.body())
        && is_plain_if
        && statement.tree.language != Language::Python
        && !condition.has_side_effect()
    {
        // In this form they use the same fuel as an edit that makes the test constant.
        edit.switchable = Some(vec![Splice::over(condition, spelling.false_literal)]);
        let test = Splice { span: statement.start()..body.start(), text: String::new() };
        let always = editor.propose(EditKind::DropPart, condition, vec![test]).add_cost(2);
        always.switchable = Some(vec![Splice::over(condition, spelling.true_literal)]);
    }
}

fn relocate<'a>(editor: &mut Editor<'a>, statement: Node<'a>) {
    let home = statement.enclosing(Kind::Function).unwrap_or(editor.tree.root());
    let mut slots = Slot::all_in(home);
    slots.retain(|slot| !statement.contains(slot.anchor()));
    let own = slots.partition_point(|slot| slot.offset() < statement.start());
    let next = statement.next_statement();
    for (index, &slot) in slots.iter().enumerate() {
        let distance = if index < own { own - index } else { index + 1 - own };
        let is_same_place = next.is_some_and(|next| slot == Slot::Before(next));
        let anchor = slot.anchor();
        // A move out of a loop, or within the same block, may be longer.
        let is_by_a_loop = anchor.is_loop() && anchor.contains(statement)
            || anchor.parent() == statement.parent() && distance <= FARTHEST_IN_A_BLOCK;
        let is_near = distance <= FARTHEST_MOVE || is_by_a_loop;
        let can_jump =
            !statement.subtree().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue))
                || anchor.is_in_a_loop();
        let is_unreachable = statement.kind().is_jump() && matches!(slot, Slot::Before(_));
        if is_near
            && !is_same_place
            && can_jump
            && !is_unreachable
            && is_in_sequence(anchor)
            && editor.variables.can_move(statement, slot.offset())
        {
            let splices = vec![removal(statement), slot.insert(&unindented(statement))];
            let is_exchange = anchor.next_statement() == Some(statement)
                || slot == Slot::Before(anchor)
                    && next.and_then(Node::next_statement) == Some(anchor);
            let edit = editor.propose(EditKind::Move, statement, splices);
            edit.add_cost(u32::from(distance > 1 && !is_exchange));
            let is_earlier_in_block = index < own && anchor.parent() == statement.parent();
            if is_earlier_in_block && slot == Slot::Before(anchor) && guards(statement, anchor) {
                edit.cost = SURE_MISTAKE;
            }
        }
    }
}

/// Whether `test` leaves if a variable is out of bounds, and `other` uses that variable as an index.
fn guards(test: Node, other: Node) -> bool {
    let leaves = matches!(test.body_statements()[..], [only] if only.kind().is_jump());
    let Some(condition) = test.condition().filter(|_| test.is(Kind::If) && leaves) else {
        return false;
    };
    let mut indices = other.all(Kind::Name);
    indices.retain(|name| name.is_an_index());
    condition.all(Kind::Binary).into_iter().any(|comparison| {
        let is_bound = comparison.is_comparison() && comparison.operator().starts_with(['<', '>']);
        is_bound && indices.iter().any(|index| comparison.parts()[0].text() == index.text())
    })
}

fn other_jump(editor: &mut Editor, jump: Node) {
    let spelling = editor.spelling;
    let mut others = Vec::new();
    if !jump.is(Kind::Return) {
        let returns = |it| [false, true].map(|found| spelling.return_from(it, found));
        others.extend(jump.enclosing(Kind::Function).into_iter().flat_map(returns));
    } else if jump.is_in_a_loop() {
        others.extend(["continue", "break"].map(|word| spelling.statement(word)));
    }
    if jump.is(Kind::Return) && jump.expression().is_none() && editor.language == Language::Python {
        others.push(format!("return {}", spelling.true_literal));
    }
    for other in others {
        editor.replace(EditKind::Keyword, jump, other).add_cost(1);
    }
    // A judge takes any other result of `main` for a crash.
    let is_in_main = jump.enclosing(Kind::Function).is_some_and(|it| it.function_name() == "main");
    if let Some(result) = jump.expression().filter(|it| is_in_main && !it.kind().is_literal()) {
        editor.replace(EditKind::Idiom, result, "0");
    }
}

/// Corrects a call whose result is thrown away, or is returned before other choices are tried.
fn result_of_call(editor: &mut Editor, statement: Node, call: Node) {
    let is_callee = |it: &Node| it.function_name() == call.callee_name() && it.returns_a_value();
    if !editor.variables.functions.iter().any(is_callee) {
        return;
    }
    let Some(function) = statement.enclosing(Kind::Function).filter(|it| it.returns_a_value())
    else {
        return;
    };
    let spelling = editor.spelling;
    let mut on_success = spelling.if_then(call.text(), &spelling.return_from(function, true));
    if statement.parent().is_some_and(|it| it.is(Kind::If) && it.field("alternative").is_some()) {
        on_success = format!("{{ {on_success} }}");
    }
    if statement.is(Kind::Return) {
        editor.replace(EditKind::TryOtherWays, statement, on_success);
    } else {
        editor.replace(EditKind::UseResult, statement, on_success);
        if statement.next_statement().is_none() {
            editor.replace(EditKind::UseResult, statement, format!("return {}", statement.text()));
        }
    }
}

/// Makes the next statements part of the body: `c` in `if (a) b; c;`, and `b` in `if (a); b;`.
fn extend_body(editor: &mut Editor, statement: Node) {
    let (Some(body), Some(next)) = (statement.body(), statement.next_statement()) else { return };
    if body.is(Kind::Block) || body.end() != statement.end() || next.is(Kind::Declaration) {
        return;
    }
    let mut taken = vec![next];
    let looks_like_body =
        |other: Node| !begins_line(other) || indent_of(other).len() > indent_of(statement).len();
    while let Some(more) = taken[taken.len() - 1].next_statement().filter(|&it| looks_like_body(it))
    {
        taken.push(more);
    }
    let is_stray = body.text() == ";";
    if is_stray {
        taken.truncate(1);
    }
    let last = taken[taken.len() - 1];
    let all = &editor.tree.text[body.start()..last.end()];
    let mut switchable = vec![Splice::over(body, format!("{{ {all} }}"))];
    switchable.extend(taken.iter().map(|&other| Splice::over(other, "")));
    let edit = if is_stray {
        editor.replace(EditKind::StraySemicolon, body, "")
    } else {
        let head_end = editor.tree.text[..body.start()].trim_end().len();
        let closing =
            if begins_line(last) { format!("\n{}}}", indent_of(statement)) } else { " }".into() };
        let splices = vec![Splice::at(head_end, " {"), Splice::at(last.end(), closing)];
        let more =
            if looks_like_body(next) { 0 } else { EditKind::Move.cost() - EditKind::Braces.cost() };
        editor.propose(EditKind::Braces, next, splices).add_cost(more)
    };
    edit.switchable = Some(switchable);
}

/// Removes an `else`, or adds one.
fn branches(editor: &mut Editor, test: Node) {
    if editor.language == Language::Python || !is_in_sequence(test) {
        return;
    }
    let keyword = test
        .subtree()
        .find(|it| it.text() == "else" && it.ancestors().find(|up| up.is(Kind::If)) == Some(test));
    if let Some(keyword) = keyword {
        let rest = &editor.tree.text[keyword.end()..];
        let span = keyword.start()..keyword.end() + rest.len() - rest.trim_start_matches(' ').len();
        editor
            .propose(EditKind::Keyword, keyword, vec![Splice { span, text: String::new() }])
            .add_cost(2);
    } else if let Some(next) = test.next_statement().filter(|it| !it.is(Kind::Declaration)) {
        let leaves = test.body_statements().last().is_some_and(|it| it.kind().is_jump());
        if !leaves {
            let both = format!("{} else {}", test.text(), next.text());
            let edit =
                editor.propose(EditKind::Keyword, next, vec![Splice::at(next.start(), "else ")]);
            edit.add_cost(2).switchable =
                Some(vec![Splice::over(test, both), Splice::over(next, "")]);
        }
    }
}
