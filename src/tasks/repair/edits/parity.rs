//! Adds the parity cut, in a form that fits what the program keeps of the start and the door.

use tempter_repair::edits::{Editor, Slot, Splice, as_operand};
use tempter_repair::syntax::{Kind, Node};
use tempter_runner::build::Language;

use super::cuts::{are_in_scope, joined, only_if};
use super::kinds;
use super::roles::{Coordinates, MazeRoles, test_for};

/// The variable for the door's row plus its column, in a program that keeps neither.
const DOOR_SUM: &str = "door_sum";

/// The same for the start and the door together.
const ENDS_SUM: &str = "ends_sum";

pub(super) fn propose(editor: &mut Editor, maze: &MazeRoles) {
    for &search in &editor.roles.searches {
        beside_distance(editor, search);
    }
    let Some([.., time]) = maze.header else { return };
    for &call in &editor.roles.first_calls {
        let start = maze.start.or(cell_given_to(call));
        let start = start.filter(|start| are_in_scope(editor, start, call.start()));
        let door = maze.door.filter(|door| are_in_scope(editor, door, call.start()));
        if !are_in_scope(editor, &[time.text()], call.start()) {
            continue;
        }
        if let (Some(start), Some(door)) = (start, door) {
            let terms = [start[0], start[1], door[0], door[1], time.text()];
            search_only_if_even(editor, call, &terms, Vec::new());
        } else if let (Some(start), Some(recording)) = (start, record_the_door(editor)) {
            let terms = [start[0], start[1], DOOR_SUM, time.text()];
            search_only_if_even(editor, call, &terms, recording);
        } else {
            after_a_scan(editor, maze, call, start);
        }
    }
}

/// The first two arguments of the call, unless one is a literal, such as a count of steps.
fn cell_given_to(call: Node<'_>) -> Option<Coordinates<'_>> {
    let cell: [Node; 2] = *call.arguments().first_chunk()?;
    cell.iter().all(|it| !it.kind().is_literal()).then(|| cell.map(Node::text))
}

/// Makes `call` only if the sum of `terms` is even. `setup` gives new variables their values.
fn search_only_if_even<'a>(
    editor: &mut Editor<'a>,
    call: Node<'a>,
    terms: &[&str],
    setup: Vec<Splice>,
) {
    let (old, new) = only_if(editor, &format!("({}) % 2 == 0", terms.join(" + ")), call);
    // A new variable needs a build of its own.
    let switchable = (!setup.is_empty()).then(Vec::new);
    let splices = [vec![Splice::over(old, new)], setup].concat();
    editor.propose(kinds::PARITY_CUT, old, splices).switchable = switchable;
}

/// The splices that declare [`DOOR_SUM`] beside the start's variables, and set it where the program
/// looks for the start.
fn record_the_door(editor: &Editor) -> Option<Vec<Splice>> {
    let (test, letter) = test_for(editor.tree.root(), "S")?;
    let comparison =
        letter.parent()?.text().replace(letter.text(), &letter.text().replace('S', "D"));
    let cell = letter.parent()?.all(Kind::Index).first().copied();
    let indices = cell.map(|it| it.indexed().1).unwrap_or_default();
    let mut stores = test.body()?.all(Kind::Assignment);
    stores.retain(|it| it.field("left").is_some_and(|left| !left.is(Kind::Index)));
    let (variable, value) = stores.first()?.operands()?;
    let place = match (&indices[..], stores.get(1).and_then(|it| it.field("right"))) {
        (&[row, col], _) => [row, col],
        (_, Some(col)) => [value, col],
        _ => return None,
    };
    let spelling = editor.spelling;
    let store =
        spelling.statement(&format!("{DOOR_SUM} = {} + {}", place[0].text(), place[1].text()));
    let chain = test
        .self_and_ancestors()
        .find(|it| it.has_parent(Kind::Block) || it.has_parent(Kind::Loop))?;
    let mut splices = vec![Slot::Before(chain).insert(&spelling.if_then(&comparison, &store))];
    if editor.language != Language::Python {
        let declaration = editor.variables.resolve(variable)?.declaration;
        let prefix = if declaration.code().contains("static") { "static " } else { "" };
        splices.push(Splice::at(declaration.end(), format!(" {prefix}int {DOOR_SUM} = 0;")));
    }
    Some(splices)
}

/// Looks for the door in the grid just before the search, and for the start too if that is not known.
fn after_a_scan<'a>(
    editor: &mut Editor<'a>,
    maze: &MazeRoles,
    call: Node<'a>,
    start: Option<Coordinates>,
) {
    let (Some(header), Some(grid)) = (maze.header, maze.grid) else { return };
    let [rows, cols, time] = header.map(Node::text);
    let Some(statement) = call.ancestors().find(|it| it.has_parent(Kind::Block)) else { return };
    let is_door = format!("{grid}[row_][col_] == 'D'");
    let is_an_end = format!("{is_door} {} {grid}[row_][col_] == 'S'", editor.spelling.or);
    let (sum, is_wanted, terms) = match start {
        Some([row, col]) => (DOOR_SUM, is_door, vec![row, col, DOOR_SUM, time]),
        None => (ENDS_SUM, is_an_end, vec![ENDS_SUM, time]),
    };

    let mut scans = Vec::new();
    if editor.language == Language::Python {
        let cells = format!("for row_ in range({rows}) for col_ in range({cols})");
        scans.push(format!("{sum} = sum(row_ + col_ {cells} if {is_wanted})"));
    } else {
        // Rows and columns may be counted from 0 or from 1.
        for (first, within) in [(0, "<"), (1, "<=")] {
            let lines = [
                format!("int row_, col_, {sum} = 0;"),
                format!("for (row_ = {first}; row_ {within} {rows}; row_++)"),
                format!("    for (col_ = {first}; col_ {within} {cols}; col_++)"),
                format!("        if ({is_wanted}) {sum} += row_ + col_;"),
            ];
            scans.push(lines.join("\n"));
        }
    }
    for scan in scans {
        search_only_if_even(editor, call, &terms, vec![Slot::Before(statement).insert(&scan)]);
    }
}

/// A distance cut compares the two numbers whose difference must be even. So this needs no knowledge of
/// how the program keeps the door.
fn beside_distance<'a>(editor: &mut Editor<'a>, search: Node<'a>) {
    let variables = editor.variables;
    let has_abs = |code: Node| {
        code.all(Kind::Call).iter().any(|call| call.callee_name().to_lowercase().ends_with("abs"))
    };
    for test in search.all(Kind::If) {
        let Some(condition) = test.condition() else { continue };
        for comparison in condition.all(Kind::Binary) {
            let Some((left, right)) = comparison.compared() else { continue };
            let names = comparison.all(Kind::Name);
            let mut values = names.iter().filter_map(|&name| variables.resolve(name)?.value);
            if !["<", ">"].contains(&comparison.operator())
                || !(has_abs(comparison) || values.any(has_abs))
            {
                continue;
            }
            let spare = match right.text() {
                "0" => as_operand(left),
                _ => format!("({} - {})", left.text(), as_operand(right)),
            };
            let text = joined(condition, editor.spelling.or, &format!("{spare} % 2 != 0"));
            editor.replace(kinds::PARITY_CUT, condition, text);
        }
    }
}
