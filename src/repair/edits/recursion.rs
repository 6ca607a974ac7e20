//! Statements that a recursive search often lacks: marking what it visits, undoing that when it
//! backtracks, and stopping once it has succeeded.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use super::layout::{Slot, removal};
use super::spelling::as_operand;
use crate::syntax::{Kind, Node, Type};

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
    for &search in &editor.roles.searches {
        stop_when_flag_is_set(editor, search);
        for repeat in search.all(Kind::Loop) {
            keep_parameters(editor, repeat);
        }
    }
}

/// In `for (...) { r += dr[k]; ... }`, each round starts from where the last one went. This gives the
/// round new variables instead.
fn keep_parameters<'a>(editor: &mut Editor<'a>, repeat: Node<'a>) {
    let (mut splices, mut first) = (Vec::new(), None);
    let statements = repeat.body_statements();
    for (index, &statement) in statements.iter().enumerate() {
        let Some(change) = statement.expression() else { continue };
        let Some((name, value)) = change.operands_of(Kind::Assignment) else { continue };
        let is_parameter =
            name.is(Kind::Name) && editor.variables.resolve(name).is_some_and(|it| it.is_parameter);
        let new_value = match change.operator() {
            "+=" | "-=" if is_parameter => {
                format!("{} {} {}", name.text(), &change.operator()[..1], as_operand(value))
            }
            "=" if is_parameter && value.mentions(name.text()) => value.text().into(),
            _ => continue,
        };
        let (new, declares) = (
            format!("next_{}", name.text()),
            if editor.language == Language::Python { "" } else { "int " },
        );
        splices.push(Splice::over(change, format!("{declares}{new} = {new_value}")));
        let later = statements[index + 1..].iter().flat_map(|it| it.all(Kind::Name));
        splices
            .extend(later.filter(|it| it.text() == name.text()).map(|it| Splice::over(it, &new)));
        first.get_or_insert(change);
    }
    if let Some(first) = first {
        editor.propose(EditKind::MakeLocal, first, splices).switchable = Some(Vec::new());
    }
}

/// Proposes the edits that one expression statement of a search suggests.
pub(super) fn propose_for<'a>(editor: &mut Editor<'a>, statement: Node<'a>) {
    let Some(search) = statement.enclosing(Kind::Function) else { return };
    undo(editor, search, statement);
    mark_later_and_undo(editor, search, statement);
    mark_elsewhere(editor, search, statement);
    stop_on_success(editor, search, statement);
}

/// Undoes a statement of the search, at each later place in turn.
fn undo<'a>(editor: &mut Editor<'a>, search: Node<'a>, statement: Node<'a>) {
    let ways_to_undo = ways_to_undo(editor, statement);
    for slot in Slot::all_in(search) {
        if slot.offset() >= statement.end() - 1
            && editor.variables.can_move(statement, slot.offset())
        {
            for code in &ways_to_undo {
                editor.add(EditKind::Undo, slot, code).related = Some(statement.span());
            }
        }
    }
}

/// Moves a mark down to just before the recursive calls, and undoes it after them. A mark that is
/// made before the early returns cannot be undone in one place.
fn mark_later_and_undo<'a>(editor: &mut Editor<'a>, search: Node<'a>, mark: Node<'a>) {
    let statements = search.body_statements();
    let calls = search.recursive_calls();
    let mut recursing = statements.iter().filter(|it| calls.iter().any(|&call| it.contains(call)));
    let Some(&first) = recursing.next() else { return };
    let last = *recursing.next_back().unwrap_or(&first);
    if !statements.contains(&mark)
        || mark.start() > first.start()
        || mark.next_statement() == Some(first)
    {
        return;
    }
    for code in ways_to_undo(editor, mark) {
        let later = Slot::Before(first).insert(mark.text());
        let splices = vec![removal(mark), later, Slot::After(last).insert(&code)];
        editor.propose(EditKind::Move, mark, splices);
    }
}

/// After `result = search(...)`, returns if that succeeded, before the next call overwrites it.
fn stop_on_success<'a>(editor: &mut Editor<'a>, search: Node<'a>, statement: Node<'a>) {
    let assignment = statement.expression().filter(|it| it.is(Kind::Assignment));
    let Some((result, value)) = assignment.and_then(Node::operands) else { return };
    let is_boolean =
        editor.language != Language::Java || editor.variables.type_of(result) == Type::BOOLEAN;
    if is_boolean && search.recursive_calls().iter().any(|&call| value.contains(call)) {
        let stop =
            editor.spelling.if_then(result.text(), &editor.spelling.return_from(search, true));
        editor.add(EditKind::StopWhenFound, Slot::After(statement), &stop);
    }
}

fn ways_to_undo<'a>(editor: &Editor<'a>, statement: Node<'a>) -> Vec<String> {
    let Some(expression) = statement.expression() else { return Vec::new() };
    let mut all = Vec::new();
    if let Some((element, value)) = statement.array_store() {
        let others = match value.text() {
            _ if value.quoted().is_some() => (editor.hints.characters_before)(value.text()),
            "0" => vec!["1".into()],
            "false" => vec!["true".into()],
            "False" => vec!["True".into()],
            _ if editor.variables.type_of(element).may_be(Type::BOOLEAN) => {
                vec![editor.spelling.false_literal.into()]
            }
            _ => vec!["0".into()],
        };
        all.extend(others.iter().map(|other| format!("{} = {other}", element.text())));
    }
    let is_call = expression.is(Kind::Call);
    let word = if is_call { expression.callee() } else { expression.tokens().first().copied() };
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

/// The outermost `if` of which a statement is a branch without braces, or else the statement.
fn whole_chain(statement: Node<'_>) -> Node<'_> {
    let outer = statement.parent().filter(|it| matches!(it.kind(), Kind::If | Kind::Else));
    outer.map_or(statement, whole_chain)
}

/// Repeats a statement that marks a state as visited: for the first state, and for the current one.
fn mark_elsewhere<'a>(editor: &mut Editor<'a>, search: Node<'a>, mark: Node<'a>) {
    for &call in &editor.roles.first_calls {
        let arguments: Vec<&str> = call.arguments().into_iter().map(Node::text).collect();
        mark_before_call(editor, call, mark, &arguments);
    }
    let parameters: Vec<&str> =
        editor.variables.parameters_of(search).iter().map(|it| it.name.text()).collect();
    let Some(code) = mark_at(editor, mark, &parameters) else { return };
    for statement in search.body_statements() {
        editor.add(EditKind::Mark, Slot::Before(statement), &code).add_cost(1);
    }
}

/// If `mark` is a statement with which a search marks a state, and `call` starts that search,
/// proposes to mark the state with these indices before the call.
pub fn mark_before_call(editor: &mut Editor, call: Node, mark: Node, indices: &[&str]) {
    if mark
        .enclosing(Kind::Function)
        .is_some_and(|search| search.function_name() == call.callee_name())
        && let Some(code) = mark_at(editor, mark, indices)
        && let Some(statement) = call.statement()
    {
        let array_of = |store: Node| Some(store.array_store()?.0.indexed().0.text().to_string());
        let mut others = editor.tree.statements().filter(|&it| !editor.roles.is_in_a_search(it));
        let has_no_first_mark = others.all(|other| array_of(other) != array_of(mark));
        let edit = editor.add(EditKind::Mark, Slot::Before(whole_chain(statement)), &code);
        if has_no_first_mark {
            // A wrong name in the search could mark it too, but only as a trick.
            edit.cost = EditKind::Name.cost() - 1;
        }
    }
}

/// `mark` with other indices, if it is like `seen[a][b] = 1` or `seen.add((a, b))`.
fn mark_at(editor: &Editor, mark: Node, indices: &[&str]) -> Option<String> {
    if let Some((target, value)) = mark.array_store() {
        if !value.kind().is_literal() {
            return None;
        }
        let (array, old_indices) = target.indexed();
        let search = mark.enclosing(Kind::Function)?;
        let parameters = editor.variables.parameters_of(search);
        let is_one_object = parameters.first().is_some_and(|it| !it.data_type.is_number());
        let mut store = array.text().to_string();
        for (position, old) in old_indices.iter().enumerate() {
            // In `seen[p.x][p.y]`, one argument holds both indices.
            store += &match old.field("field") {
                Some(field) if is_one_object && !indices.first()?.contains('.') => {
                    format!("[{}.{}]", indices[0], field.text())
                }
                _ => format!("[{}]", indices.get(position)?),
            };
        }
        let store = format!("{store} = {}", value.text());
        return Some(editor.spelling.statement(&store));
    }
    let call = mark.expression().filter(|it| it.callee_name() == "add")?;
    let [first, second] = indices.first_chunk()?;
    Some(format!("{}(({first}, {second}))", call.field("function")?.text()))
}

/// Makes a search return at once if a flag that it sets is already set.
fn stop_when_flag_is_set<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let (spelling, statements) = (editor.spelling, search.body_statements());
    let Some(&first) = statements.iter().find(|it| !it.is_global_statement()) else { return };
    for (flag, value) in search.all(Kind::Assignment).into_iter().filter_map(Node::operands) {
        let is_local = editor
            .variables
            .resolve(flag)
            .is_some_and(|it| it.scope.start >= search.start() && it.scope.end <= search.end());
        if is_local
            || !value.kind().is_literal()
            || flag.indexed().1.len() > 1
            || value.quoted().is_some()
        {
            continue;
        }
        let is_boolean = value.is(Kind::Boolean) || editor.language != Language::Java;
        let condition = if is_boolean && value.text() != "0" {
            flag.text().into()
        } else {
            format!("{} == {}", flag.text(), value.text())
        };
        let stop = spelling.if_then(&condition, &spelling.return_from(search, true));
        editor.add(EditKind::StopWhenFound, Slot::Before(first), &stop);
    }
}
