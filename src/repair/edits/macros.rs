//! Edits inside the body of a `#define`, which the grammar takes for plain text.

use tempter_runner::build::tokens;

use super::edit::Splice;
use super::editor::Editor;
use super::expressions;
use super::kinds::{EditKind, SURE_MISTAKE};
use crate::syntax::{Kind, Node, Roles, Tree, Variables};

pub(super) fn propose(editor: &mut Editor) {
    for definition in editor.tree.all(Kind::Macro) {
        let (Some(name), Some(body)) = (definition.field("name"), definition.field("value")) else {
            continue;
        };
        let uses = editor.tree.code.matches(name.text()).count();
        if uses > 1 && !body.text().contains('\n') {
            edit_body(editor, definition, body);
            add_parentheses(editor, definition, body);
        }
    }
}

fn parameters<'a>(definition: Node<'a>) -> Vec<&'a str> {
    let list = definition.field("parameters").map(Node::parts).unwrap_or_default();
    list.into_iter().map(Node::text).collect()
}

/// Parses the body by itself, wrapped in a function whose parameters are the names that it may use.
fn edit_body(editor: &mut Editor, definition: Node, body: Node) {
    let mut names = parameters(definition);
    let is_named = |name: &&str| tokens(body.text()).iter().any(|it| it.1 == *name);
    let globals = editor
        .variables
        .all
        .iter()
        .filter(|it| it.function().is_none() && it.data_type.is_primitive());
    let header = editor.roles.header.iter().map(|it| it.text());
    if !names.is_empty() {
        names.extend(globals.map(|it| it.name.text()).filter(is_named).chain(header));
    }
    let declared: Vec<String> = names.iter().map(|name| format!("int {name}")).collect();
    let head = format!("void macro({}) {{ ", declared.join(", "));
    let Ok(tree) = Tree::parse(format!("{head}{}\n; }}", body.text()), editor.language) else {
        return;
    };
    let variables = Variables::of(&tree);
    let roles = Roles::of(tree.root(), &variables, editor.hints.header_length);
    let mut inner = Editor::new(&tree, &variables, &roles, editor.hints);
    expressions::propose(&mut inner);

    // Keep the edits that lie in the body, and move them to its place in the real source.
    let own = head.len()..=head.len() + body.text().len();
    let moved = |offset: usize| offset - head.len() + body.start();
    for mut edit in inner.edits {
        let spans = edit.splices.iter().map(|splice| &splice.span).chain([&edit.highlight]);
        if spans.into_iter().all(|span| own.contains(&span.start) && own.contains(&span.end)) {
            for span in
                edit.splices.iter_mut().map(|splice| &mut splice.span).chain([&mut edit.highlight])
            {
                *span = moved(span.start)..moved(span.end);
            }
            editor.edits.push(edit);
        }
    }
}

/// Puts the body and each parameter in parentheses. A macro is expanded as text, so without them an
/// operator next to it or in an argument can change its meaning.
fn add_parentheses(editor: &mut Editor, definition: Node, body: Node) {
    let (names, code) = (parameters(definition), body.text().trim_end());
    if !code.contains(['+', '-', '?', '&', '|']) || code.starts_with("for") || code.contains("//") {
        return;
    }
    let mut splices = vec![Splice::at(body.start(), "(")];
    for (offset, word) in tokens(code).into_iter().filter(|it| names.contains(&it.1)) {
        let (start, end) = (offset, offset + word.len());
        if !(code[..start].ends_with('(') && code[end..].starts_with(')')) {
            let span = body.start() + start..body.start() + end;
            splices.push(Splice { span, text: format!("({word})") });
        }
    }
    splices.push(Splice::at(body.start() + code.len(), ")"));
    let is_sure = is_bare_choice(code) && is_used_as_an_operand(editor.tree, definition);
    let edit = editor.propose(EditKind::Regroup, body, splices);
    if is_sure {
        edit.cost = SURE_MISTAKE;
    }
}

/// Whether the code is `a ? b : c` with no parentheses around it. Any operator next to it is then taken
/// into `a` or `c`.
fn is_bare_choice(code: &str) -> bool {
    let mut depth = 0;
    for (_, token) in tokens(code) {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "?" if depth == 0 => return true,
            _ => {}
        }
    }
    false
}

fn is_used_as_an_operand(tree: &Tree, definition: Node) -> bool {
    let name = definition.field("name").map(Node::text);
    let calls = tree.all(Kind::Call);
    calls.iter().any(|call| Some(call.callee_name()) == name && call.has_parent(Kind::Binary))
}
