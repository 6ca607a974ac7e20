//! Edits inside the body of a `#define`, which the grammar takes for plain text.

use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node, Roles, Tree, Variables};

pub(super) fn propose(editor: &mut Editor) {
    for definition in editor.tree.all(Kind::Macro) {
        let (Some(name), Some(body)) = (definition.field("name"), definition.field("value")) else {
            continue;
        };
        let uses = editor.tree.text.matches(name.text()).count();
        if uses > 1 && !body.text().contains('\n') {
            within(editor, definition, body);
            bracket(editor, definition, body);
        }
    }
}

fn parameters<'a>(definition: Node<'a>) -> Vec<&'a str> {
    let list = definition.field("parameters").map(Node::parts).unwrap_or_default();
    list.into_iter().map(Node::text).collect()
}

/// The body is parsed by itself, as a function of its parameters and of the globals that it names.
fn within(editor: &mut Editor, definition: Node, body: Node) {
    let mut names = parameters(definition);
    let is_named =
        |name: &&str| tempter_runner::build::tokens(body.text()).iter().any(|it| it.1 == *name);
    let globals =
        editor.variables.all.iter().filter(|it| it.function().is_none() && it.sort.is_plain());
    let header = editor.roles.header.into_iter().flatten().map(Node::text);
    if !names.is_empty() {
        names.extend(globals.map(|it| it.name.text()).filter(is_named).chain(header));
    }
    let declared: Vec<String> = names.iter().map(|name| format!("int {name}")).collect();
    let head = format!("void macro({}) {{ ", declared.join(", "));
    let Ok(tree) = Tree::parse(format!("{head}{}\n; }}", body.text()), editor.language) else {
        return;
    };
    let variables = Variables::of(&tree);
    let roles = Roles::of(tree.root(), &variables);
    let mut inner = Editor::new(&tree, &variables, &roles);
    inner.propose_within_expressions();

    let own = head.len()..=head.len() + body.text().len();
    let moved = |offset: usize| offset - head.len() + body.start();
    for mut edit in inner.edits {
        let spans = edit.splices.iter().map(|splice| &splice.span).chain([&edit.mark]);
        if spans.into_iter().all(|span| own.contains(&span.start) && own.contains(&span.end)) {
            for span in
                edit.splices.iter_mut().map(|splice| &mut splice.span).chain([&mut edit.mark])
            {
                *span = moved(span.start)..moved(span.end);
            }
            editor.edits.push(edit);
        }
    }
}

/// A macro is text, so `a - b` as its argument or beside it is split by its operators.
fn bracket(editor: &mut Editor, definition: Node, body: Node) {
    let (names, code) = (parameters(definition), body.text().trim_end());
    if !code.contains(['+', '-', '?', '&', '|']) || code.starts_with("for") || code.contains("//") {
        return;
    }
    let mut splices = vec![Splice::at(body.start(), "(")];
    for (offset, word) in
        tempter_runner::build::tokens(code).into_iter().filter(|it| names.contains(&it.1))
    {
        let start = body.start() + offset;
        splices.push(Splice { span: start..start + word.len(), text: format!("({word})") });
    }
    splices.push(Splice::at(body.start() + code.len(), ")"));
    editor.propose(EditKind::Regroup, body, splices);
}
