//! A statement removed, moved, put in braces or made to do something else.

use tempter_runner::build::Language;

use super::layout::{Slot, begins_line, indent_of, is_in_sequence, removal, unindented};
use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node};

/// A statement moves past no more slots than this, unless it only changes its depth.
const FARTHEST_MOVE: usize = 7;

/// A longer statement is not removed or moved: that would be no small edit.
const MOST_LINES: usize = 8;

pub(super) fn propose(editor: &mut Editor) {
    for statement in editor.tree.root().subtree().filter(|node| node.is_statement()) {
        let is_small = statement.text().lines().count() <= MOST_LINES;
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
            take_in_the_next(editor, statement);
        }
        if statement.is(Kind::If) && !statement.is_loop_macro() {
            branches(editor, statement);
        }
    }
}

fn remove(editor: &mut Editor, statement: Node) {
    // What only prints or opens a file is no cut, so there is nothing in it to correct.
    const LEFT_OVERS: [&str; 4] = ["print", "cout", "puts", "freopen"];
    let is_left_over =
        statement.is(Kind::Action) && LEFT_OVERS.iter().any(|it| statement.text().contains(it));
    let edit = editor.propose(EditKind::Remove, statement, vec![removal(statement)]);
    if is_left_over {
        edit.cost = EditKind::Name.cost();
    }
}

fn relocate<'a>(editor: &mut Editor<'a>, statement: Node<'a>) {
    let home = statement.enclosing(Kind::Function).unwrap_or(editor.tree.root());
    let mut slots = Slot::all_in(home);
    slots.retain(|slot| !statement.holds(slot.anchor()));
    let own = slots.partition_point(|slot| slot.offset() < statement.start());
    let next = statement.next_statement();
    for (index, &slot) in slots.iter().enumerate() {
        let distance = if index < own { own - index } else { index + 1 - own };
        let is_same_place = next.is_some_and(|next| slot == Slot::Before(next));
        let anchor = slot.anchor();
        // To the start or the end of a loop beside it or around it, or past one of its neighbours.
        let is_by_a_loop =
            anchor.is_loop() && anchor.holds(statement) || anchor.parent() == statement.parent();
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
            let splices = vec![removal(statement), slot.filled_with(&unindented(statement))];
            editor.propose(EditKind::Move, statement, splices).costs_more(u32::from(distance > 1));
        }
    }
}

fn other_jump(editor: &mut Editor, jump: Node) {
    let spelling = editor.spelling;
    let function = jump.enclosing(Kind::Function);
    let mut others = Vec::new();
    if !jump.is(Kind::Return) {
        others.extend(
            function.iter().flat_map(|&it| [false, true].map(|found| spelling.leave(it, found))),
        );
    } else if jump.is_in_a_loop() {
        others.extend(["continue", "break"].map(|word| spelling.statement(word)));
    }
    if jump.is(Kind::Return) && jump.expression().is_none() && editor.language == Language::Python {
        others.push(format!("return {}", spelling.yes));
    }
    for other in others {
        editor.replace(EditKind::Keyword, jump, other).costs_more(1);
    }
}

/// A search's result that is thrown away, or that is returned before the other ways are tried.
fn result_of_call(editor: &mut Editor, statement: Node, call: Node) {
    let is_callee = |it: &&Node| it.function_name() == call.called() && it.returns_a_value();
    if !editor.variables.functions.iter().any(|it| is_callee(&it)) {
        return;
    }
    let Some(function) = statement.enclosing(Kind::Function).filter(|it| it.returns_a_value())
    else {
        return;
    };
    let spelling = editor.spelling;
    let mut on_success = spelling.guarded(call.text(), &spelling.leave(function, true));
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

/// `if (a) b; c;` where `c` belongs to the `if`, and `if (a); b;`.
fn take_in_the_next(editor: &mut Editor, statement: Node) {
    let (Some(body), Some(next)) = (statement.body(), statement.next_statement()) else { return };
    if body.is(Kind::Block) || body.end() != statement.end() || next.is(Kind::Declaration) {
        return;
    }
    let mut taken = vec![next];
    let looks_inside =
        |other: Node| !begins_line(other) || indent_of(other).len() > indent_of(statement).len();
    while let Some(more) = taken[taken.len() - 1].next_statement().filter(|&it| looks_inside(it)) {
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
            if looks_inside(next) { 0 } else { EditKind::Move.cost() - EditKind::Braces.cost() };
        editor.propose(EditKind::Braces, next, splices).costs_more(more)
    };
    edit.switchable = Some(switchable);
}

/// An `else` too many or too few.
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
            .costs_more(2);
    } else if let Some(next) = test.next_statement().filter(|it| !it.is(Kind::Declaration)) {
        let leaves =
            test.body().and_then(|it| it.statements().pop()).is_some_and(|it| it.kind().is_jump());
        if !leaves {
            let both = format!("{} else {}", test.text(), next.text());
            let edit =
                editor.propose(EditKind::Keyword, next, vec![Splice::at(next.start(), "else ")]);
            edit.costs_more(2).switchable =
                Some(vec![Splice::over(test, both), Splice::over(next, "")]);
        }
    }
}
