//! The well-known traps of each language.

use tempter_runner::build::Language;

use super::edit::{Edit, Splice};
use super::editor::Editor;
use super::kinds::{EditKind, SURE_MISTAKE};
use super::layout::{Slot, indent_of};
use crate::syntax::{BaseType, Kind, Node, Type};

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree() {
        match editor.language {
            Language::Python => python(editor, node),
            Language::Java => java(editor, node),
            _ => {
                c(editor, node);
                chained_comparison(editor, node);
                mask_beside_comparison(editor, node);
                rows_in_parentheses(editor, node);
            }
        }

        // In C and Java, -1 % 2 is -1.
        if let Some((left, right)) = node.compared()
            && left.without_parentheses().operator() == "%"
            && right.text() == "1"
        {
            let opposite = if node.operator() == "==" { "!=" } else { "==" };
            idiom(editor, node, format!("{} {opposite} 0", left.text())).add_cost(1);
        }
    }
}

fn idiom<'e>(editor: &'e mut Editor, node: Node, text: impl Into<String>) -> &'e mut Edit {
    editor.replace(EditKind::Idiom, node, text)
}

/// In C, `0 <= x < n` compares a boolean with `n`.
fn chained_comparison(editor: &mut Editor, node: Node) {
    if let Some((left, right)) = node.compared()
        && let Some((_, middle)) = left.compared()
    {
        let (first, middle, operator) = (left.text(), middle.text(), node.operator());
        let both = format!("{first} && {middle} {operator} {}", right.text());
        editor.replace(EditKind::Regroup, node, both).cost = SURE_MISTAKE;
    }
}

/// In C, `a & 1 == 0` is `a & (1 == 0)`. Its author never saw it work, so it may be reversed too.
fn mask_beside_comparison(editor: &mut Editor, node: Node) {
    if let Some((left, right)) = node.operands_of(Kind::Binary)
        && ["&", "|", "^"].contains(&node.operator())
        && let Some((mask, value)) = right.compared()
        && mask.is(Kind::Number)
    {
        let masked = format!("({} {} {})", left.text(), node.operator(), mask.text());
        let opposite = if right.operator() == "==" { "!=" } else { "==" };
        editor
            .replace(
                EditKind::Regroup,
                node,
                format!("{masked} {} {}", right.operator(), value.text()),
            )
            .cost = SURE_MISTAKE;
        editor
            .replace(EditKind::Idiom, node, format!("{masked} {opposite} {}", value.text()))
            .cost = SURE_MISTAKE + 1;
    }
}

/// In C, `{(0, 1), (1, 0)}` is `{1, 0}`, because a comma in parentheses is an operator.
fn rows_in_parentheses(editor: &mut Editor, list: Node) {
    if !list.is(Kind::List) {
        return;
    }
    let mut splices = Vec::new();
    for row in list.parts() {
        let inside = row.without_parentheses();
        if inside.symbol() == "comma_expression" {
            splices.push(Splice::over(row, format!("{{{}}}", inside.text())));
        }
    }
    if !splices.is_empty() {
        editor.propose(EditKind::Idiom, list, splices).cost = SURE_MISTAKE;
    }
}

fn c<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.is_stream()
        && node.text().ends_with(['"', ')'])
        && node.has_parent(Kind::ExpressionStatement)
    {
        idiom(editor, node, format!("{} << '\\n'", node.text()));
    }
    // The last thing that is printed may be one too many.
    if node.is_stream()
        && node.operator() == "<<"
        && !node.has_parent(Kind::Binary)
        && let Some((left, right)) = node.operands()
        && left.is(Kind::Binary)
    {
        editor.propose(EditKind::DropPart, right, vec![Splice::over(node, left.text())]);
    }
    if !node.is(Kind::Call) {
        return;
    }
    let arguments = node.arguments();
    match (node.callee_name(), &arguments[..]) {
        ("scanf", [_, targets @ ..]) => {
            for &target in targets.iter().filter(|&&it| editor.variables.type_of(it).is_number()) {
                idiom(editor, target, format!("&{}", target.text()));
            }
            // At the end of the input `scanf` returns -1, which counts as true.
            if node.is_used_as_boolean() {
                idiom(editor, node, format!("{} == {}", node.text(), targets.len()));
            }
        }
        ("memset", [array, _, size]) if array.is(Kind::Name) => {
            idiom(editor, *size, format!("sizeof({})", array.text()));
        }
        ("gets", [row]) => {
            idiom(editor, node, format!("scanf(\"%s\", {})", row.text())).add_cost(2);
        }
        ("getline", [stream, row]) => {
            idiom(editor, node, format!("{} >> {}", stream.text(), row.text())).add_cost(2);
        }
        _ => {}
    }
}

fn java<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if let Some((left, right)) = node.compared()
        && (right.is(Kind::String)
            || editor.variables.type_of(left)
                == Type { element: BaseType::Named("String"), dimensions: 0 })
    {
        let not = if node.operator() == "!=" { "!" } else { "" };
        idiom(editor, node, format!("{not}{}.equals({})", left.text(), right.text()));
    }
    if node.symbol() == "class_body" {
        one_reader(editor, node);
    }
    // A writer's output is lost unless it is flushed.
    if node.symbol() == "variable_declarator" && node.code().contains("Writer") {
        let name = node.field("name").map_or("", Node::text);
        for &outer in &editor.roles.outer_loops {
            if editor.variables.lookup(name, outer.end()).is_some() {
                editor.add(EditKind::Idiom, Slot::After(outer), &format!("{name}.flush();"));
            }
        }
    }
}

/// Replaces all readers of `System.in` by one. Each fills its own buffer, so the others miss input.
fn one_reader(editor: &mut Editor, class: Node) {
    let is_reader = |it: &Node| {
        let is_made =
            it.symbol() == "object_creation_expression" && it.code().contains("System.in");
        is_made && !it.has_parent(Kind::Arguments) && it.enclosing(Kind::Function).is_some()
    };
    let readers: Vec<Node> = class.subtree().filter(is_reader).collect();
    let (Some(&first), Some(&member)) = (readers.first(), class.parts().first()) else { return };
    let type_name = first.field("type").map_or("", Node::text);
    let field = format!("static {type_name} theInput = {};\n{}", first.text(), indent_of(member));
    let mut splices: Vec<Splice> = readers.iter().map(|&it| Splice::over(it, "theInput")).collect();
    splices.push(Splice::at(member.start(), field));
    editor.propose(EditKind::OneReader, first, splices);
}

fn python<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    // `[[0] * m] * n` is n times the same row.
    if let Some((list, count)) = node.operands_of(Kind::Binary)
        && node.operator() == "*"
        && let ([row], Kind::List) = (&list.parts()[..], list.kind())
        && !row.kind().is_literal()
    {
        let rows =
            format!("[{} for _ in range({})]", row.text(), count.without_parentheses().text());
        let edit = editor.replace(EditKind::SharedRows, node, rows);
        // A name may as well hold a number, which can be shared.
        if !row.all(Kind::List).is_empty() {
            edit.cost = SURE_MISTAKE;
        }
    }
    if node.is(Kind::Function) {
        missing_global(editor, node);
    }
    // A cache is wrong for a function whose result depends on more than its arguments.
    if node.symbol() == "decorator" {
        let mut splice = Splice::over(node, "");
        splice.span.end =
            node.parent().and_then(|it| it.field("definition")).map_or(node.end(), Node::start);
        editor.propose(EditKind::Remove, node, vec![splice]);
    }
    // Input is text until it is converted, so `0` and `'0'` are easily confused.
    if node.is(Kind::Number) && node.parent().is_some_and(Node::is_comparison) {
        editor.replace(EditKind::Literal, node, format!("'{}'", node.text())).add_cost(2);
    } else if let Some(digits) = node.quoted().filter(|it| it.parse::<u8>().is_ok()) {
        editor.replace(EditKind::Literal, node, digits).add_cost(2);
    }
    if node.symbol() == "yield" && !node.is(Kind::Token) {
        editor.replace(EditKind::Keyword, node.tokens()[0], "return");
    }
    // A default value is made only once, so a list keeps its contents from call to call.
    if node.symbol() == "default_parameter"
        && let Some((name, value)) = node.operands()
        && let Some(search) = node.enclosing(Kind::Function)
    {
        for call in
            editor.roles.first_calls.iter().filter(|it| it.callee_name() == search.function_name())
        {
            let argument =
                Splice::at(call.end() - 1, format!(", {}={}", name.text(), value.text()));
            editor.propose(EditKind::Idiom, node, vec![argument]);
        }
    }
    let is_input = |call: &Node| ["input", "readline", "next"].contains(&call.callee_name());
    if node.is(Kind::Call) && node.all(Kind::Call).iter().any(is_input) {
        let text = node.text();
        for other in [
            format!("list({text})"),
            format!("{text}.strip()"),
            format!("int({text})"),
            format!("map(int, {text})"),
        ] {
            idiom(editor, node, other).add_cost(2);
        }
        if let Some(object) = node.field("function").and_then(|it| it.field("object")) {
            idiom(editor, node, object.text()).add_cost(2);
            idiom(editor, node, format!("list({})", object.text())).add_cost(2);
        }
    }
}

/// A name that a Python function assigns is local, unless it is declared `global` or `nonlocal`.
fn missing_global<'a>(editor: &mut Editor<'a>, function: Node<'a>) {
    let Some(first) = function.body().and_then(Slot::first_in) else { return };
    let (mut names, mut lines) = (Vec::new(), Vec::new());
    for variable in
        editor.variables.all.iter().filter(|it| it.scope == function.span() && !it.is_parameter)
    {
        let name = variable.name.text();
        if editor.tree.all(Kind::Name).iter().any(|&it| it.text() == name && !function.contains(it))
        {
            let outer = editor.variables.lookup(name, function.start().saturating_sub(1));
            let is_nested = outer.is_some_and(|it| it.function().is_some() && it.scope.start > 0);
            let keyword = if is_nested { "nonlocal" } else { "global" };
            let line = format!("{keyword} {name}");
            editor.propose(EditKind::MissingGlobal, variable.name, vec![first.insert(&line)]);
            names.push(variable.name);
            lines.push(line);
        }
    }
    if names.len() > 1 {
        let is_on_its_own_line = !indent_of(first.anchor()).is_empty();
        let code = lines.join(if is_on_its_own_line { "\n" } else { "; " });
        editor.propose(EditKind::MissingGlobal, names[0], vec![first.insert(&code)]).add_cost(2);
    }
}
