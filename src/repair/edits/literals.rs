//! A number, a character, a string or a boolean replaced by another.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use crate::syntax::{BaseType, Kind, Node, Type};

/// The numbers that programs use most.
const SMALL: [i64; 6] = [0, 1, 2, 3, 4, -1];

/// At most this many of the program's other literals are tried in place of one.
const MAX_FROM_PROGRAM: usize = 6;

/// The extra cost of a value that is not close to the old one.
const UNLIKELY_COST: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree() {
        if node.ancestors().any(|it| it.symbol() == "preproc_include") {
            continue;
        }
        match (node.kind(), node.quoted()) {
            (Kind::Number, _) => number(editor, node),
            (Kind::Boolean, _) => {
                let other = match node.text() {
                    "True" => "False",
                    "False" => "True",
                    "true" => "false",
                    _ => "true",
                };
                editor.replace(EditKind::Literal, node, other);
            }
            (Kind::Character, Some(old)) => character(editor, node, old),
            (Kind::String, Some(old)) if editor.language == Language::Python && old.len() == 1 => {
                character(editor, node, old);
                if !editor.hints.characters.contains(&old) {
                    text(editor, node, old);
                }
            }
            (Kind::String, Some(old)) => text(editor, node, old),
            _ => {}
        }
    }
}

fn number(editor: &mut Editor, node: Node) {
    // The size of an array can only be too small, which `declarations` deals with.
    if node.is_array_size() {
        return;
    }
    let Some((old, suffix)) = node.integer() else { return };
    let near = [old.saturating_add(1), old.saturating_sub(1)];
    let mut far = Vec::from(SMALL);
    far.extend([old.saturating_neg(), old.saturating_add(2), old.saturating_sub(2)]);
    if !SMALL.contains(&old) {
        far.extend(editor.hints.numbers.iter().copied().chain([
            old / 2,
            old.saturating_mul(2),
            old.saturating_mul(10),
        ]));
    }
    let own = editor.tree.all(Kind::Number).into_iter().filter_map(Node::integer).map(|it| it.0);
    far.extend(first_distinct(own.filter(|value| !SMALL.contains(value))));
    // A table with -1, 0 or 1 in it is often long, and rarely has any other number.
    if node.ancestors().any(|it| it.is(Kind::List)) && SMALL.contains(&old) && old < 2 {
        far.retain(|value| value.abs() < 2);
    }
    for (values, more) in [(&near[..], 0), (&far[..], UNLIKELY_COST)] {
        // `a - -1` is `a + 1`, which another edit gives.
        let may_be_negative = !node.parent().is_some_and(|it| ["+", "-"].contains(&it.operator()));
        for value in
            values.iter().filter(|&&value| value >= 0 || may_be_negative && !node.is_an_index())
        {
            editor.replace(EditKind::Number, node, format!("{value}{suffix}")).add_cost(more);
        }
    }
}

fn first_distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in all {
        if distinct.len() < MAX_FROM_PROGRAM && !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

/// The splice that replaces the text between the quotes of a literal.
pub fn requoted(node: Node, inner: &str) -> Splice {
    Splice { span: node.start() + 1..node.end() - 1, text: inner.into() }
}

fn character(editor: &mut Editor, node: Node, old: &str) {
    // What is put back may have to be what was saved.
    if node.has_parent(Kind::Assignment) {
        for saved in editor.variables.visible_at(node.start()) {
            if saved.data_type == Type::CHARACTER {
                editor.replace(EditKind::Idiom, node, saved.name.text()).add_cost(1);
            }
        }
    }
    let known = editor.hints.characters;
    let is_one = |inner: &&str| inner.trim_start_matches('\\').len() == 1 && !known.contains(inner);
    let own = first_distinct(editor.tree.root().subtree().filter_map(Node::quoted).filter(is_one));
    let spaces: &[&str] = if known.contains(&old) { &[] } else { &["\\n", " ", "0"] };
    for &other in known.iter().chain(&own).chain(spaces) {
        let more = if other.eq_ignore_ascii_case(old) {
            0
        } else if known.contains(&other) {
            1
        } else {
            UNLIKELY_COST
        };
        editor.propose(EditKind::Literal, node, vec![requoted(node, other)]).add_cost(more);
    }
}

fn text<'a>(editor: &mut Editor<'a>, node: Node<'a>, old: &str) {
    let mut others: Vec<String> = Vec::new();
    let call = node.enclosing(Kind::Call);
    if let Some(call) = call.filter(|call| call.callee_name().contains("scanf")) {
        others.extend([old.replace("%c", " %c"), old.trim_end_matches("\\n").trim_end().into()]);
        others.extend(format_for(editor, call));
    } else {
        let bare = old.trim_end_matches("\\n");
        let end = &old[bare.len()..];
        others.extend([bare.into(), format!("{bare}\\n"), old.trim().into(), old.to_uppercase()]);
        for &word in editor.hints.words {
            others.extend([format!("{word}{end}"), word.into(), format!("{word}\\n")]);
        }
        let own = editor.tree.all(Kind::String).into_iter().filter_map(Node::quoted);
        others.extend(first_distinct(own).into_iter().map(String::from));
        if call.is_some_and(|call| call.arguments().len() > 1) {
            others.push("%s\\n".into());
        }
        if call.is_some_and(|call| call.callee_name() == "split") {
            others.push(" ".into());
        }
    }
    for other in others {
        editor.propose(EditKind::Literal, node, vec![requoted(node, &other)]);
    }
}

/// The format that suits the variables of a call of `scanf`.
fn format_for<'a>(editor: &Editor<'a>, call: Node<'a>) -> Option<String> {
    let mut format = String::new();
    for argument in call.arguments().into_iter().skip(1) {
        let is_address = argument.symbol() == "pointer_expression";
        let target = if is_address { argument.parts().pop()? } else { argument };
        format += match editor.variables.type_of(target) {
            Type::CHARACTER => " %c",
            Type { element: BaseType::Character, .. } => "%s",
            Type { element: BaseType::Named("float"), .. } => "%f",
            Type { element: BaseType::Named("double"), .. } => "%lf",
            _ => "%d",
        };
    }
    Some(format)
}
