//! Mistakes in reading the grid and in printing the answer that no small edit corrects.

use tempter_repair::edits::{Editor, Slot, Splice, removal, replacement};
use tempter_repair::syntax::{Kind, Node};
use tempter_runner::build::Language;

use super::kinds;

const ROW: &str = "wholeRow";
const FOUND: &str = "walk_found";

pub(super) fn propose(editor: &mut Editor) {
    for call in editor.tree.all(Kind::Call) {
        read_whole_rows(editor, call);
    }
    for &call in &editor.roles.first_calls {
        answer_once(editor, call);
    }
}

/// Java's `next().charAt(0)` reads a whole row, and not one cell of it.
fn read_whole_rows(editor: &mut Editor, call: Node) -> Option<()> {
    let reading = call.field("object").filter(|it| it.callee_name().starts_with("next"))?;
    let cells = call.enclosing(Kind::Loop).filter(|_| call.callee_name() == "charAt")?;
    let counter = cells.field("init")?;
    let (column, first) = (*counter.all(Kind::Name).first()?, counter.all(Kind::Number).pop()?);
    let index = match first.text() {
        "0" => column.text().into(),
        first => format!("{} - {first}", column.text()),
    };
    let cell = Splice::over(call, format!("{ROW}.charAt({index})"));
    let row = format!("String {ROW} = {};", reading.text());
    let splices = if cells.has_parent(Kind::Block) {
        vec![cell, Slot::Before(cells).insert(&row)]
    } else {
        vec![cell, Splice::at(cells.start(), format!("{{ {row} ")), Splice::at(cells.end(), " }")]
    };
    editor.propose(kinds::READ_WHOLE_ROWS, call, splices).switchable = Some(Vec::new());
    Some(())
}

/// A search that prints both answers itself prints one at the end of every walk. It should only note
/// that it has found a walk, and its caller should print.
fn answer_once<'a>(editor: &mut Editor<'a>, call: Node<'a>) -> Option<()> {
    let search =
        *editor.roles.searches.iter().find(|it| it.function_name() == call.callee_name())?;
    let start = call.parent().filter(|it| it.is(Kind::ExpressionStatement))?;
    let printing = |word: &str| {
        let mut statements = search.all(Kind::ExpressionStatement);
        statements.retain(|it| it.all(Kind::String).iter().any(|text| text.text().contains(word)));
        statements
    };
    let (yeses, noes) = (printing("YES"), printing("NO"));
    let (&yes, &no) = (yeses.first()?, noes.first().filter(|no| !yeses.contains(no))?);

    let (spelling, is_python) = (editor.spelling, editor.language == Language::Python);
    let store = |value| spelling.statement(&format!("{FOUND} = {value}"));
    let global = format!("global {FOUND}");
    let mut splices: Vec<Splice> = noes.iter().map(|&it| removal(it)).collect();
    splices.extend(yeses.iter().map(|&it| Splice::over(it, store(1))));
    let mut steps = vec![store(0), start.text().into()];
    if is_python {
        splices.push(search.body().and_then(Slot::first_in)?.insert(&global));
        if start.enclosing(Kind::Function).is_some() {
            steps.insert(0, global);
        }
    } else {
        splices.push(Splice::at(search.start(), format!("static int {FOUND};\n")));
    }
    steps.push(spelling.if_then(&format!("{FOUND} == 1"), yes.text()));
    steps.push(spelling.if_then(&format!("{FOUND} == 0"), no.text()));
    splices.push(replacement(start, &steps));
    editor.propose(kinds::ANSWER_ONCE, no, splices).switchable = Some(Vec::new());
    Some(())
}
