//! A number, a character, a string or a truth for another.

use tempter_core::maze::text::answer_word;
use tempter_runner::build::Language;

use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{BaseType, Kind, Node, Sort};

/// What most numbers in a search are.
const SMALL: [i64; 6] = [0, 1, 2, 3, 4, -1];

/// What sizes and strides are likely to be, given the problem's bounds and the width of a word.
const SIZES: [i64; 6] = [6, 7, 8, 36, 50, 64];

/// No more of the program's own numbers or strings are tried in one place.
const MOST_OF_ITS_OWN: usize = 6;

const CELLS: [&str; 4] = ["X", ".", "S", "D"];

/// What a value that is not next to the old one costs more.
const FARTHER: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree() {
        if node.ancestors().any(|it| it.symbol() == "preproc_include") {
            continue;
        }
        match (node.kind(), node.quoted()) {
            (Kind::Number, _) => number(editor, node),
            (Kind::Truth, _) => {
                let other = match node.text() {
                    "True" => "False",
                    "False" => "True",
                    "true" => "false",
                    _ => "true",
                };
                editor.replace(EditKind::Literal, node, other);
            }
            (Kind::Character, Some(old)) => character(editor, node, old),
            (Kind::Text, Some(old)) if editor.language == Language::Python && old.len() == 1 => {
                character(editor, node, old);
                if !CELLS.contains(&old) {
                    text(editor, node, old);
                }
            }
            (Kind::Text, Some(old)) => text(editor, node, old),
            _ => {}
        }
        if node.is_comparison() {
            more_letters(editor, node);
        }
    }
    all_answers(editor);
}

/// Its value, and its suffix, such as `LL`.
pub(super) fn value_of<'a>(number: Node<'a>) -> Option<(i64, &'a str)> {
    let digits = number.text().trim_end_matches(['u', 'U', 'l', 'L']);
    let value = match digits.strip_prefix("0x") {
        Some(hex) => i64::from_str_radix(hex, 16).ok()?,
        None => digits.parse().ok()?,
    };
    Some((value, &number.text()[digits.len()..]))
}

/// The size of an array, which is only ever too small.
pub(super) fn is_a_size(node: Node) -> bool {
    node.is_field(&["size"]) || node.parent().is_some_and(|it| it.symbol() == "dimensions_expr")
}

fn number(editor: &mut Editor, node: Node) {
    let Some((old, suffix)) = value_of(node).filter(|_| !is_a_size(node)) else { return };
    let near = [old.saturating_add(1), old.saturating_sub(1)];
    let mut far = Vec::from(SMALL);
    far.extend([old.saturating_neg(), old.saturating_add(2), old.saturating_sub(2)]);
    if !SMALL.contains(&old) {
        far.extend(SIZES.into_iter().chain([old / 2, old.saturating_mul(2)]));
    }
    let own = editor.tree.all(Kind::Number).into_iter().filter_map(value_of).map(|it| it.0);
    far.extend(first_distinct(own.filter(|value| !SMALL.contains(value))));
    // A table of steps is large, and holds nothing else.
    if node.ancestors().any(|it| it.is(Kind::List)) && SMALL.contains(&old) && old < 2 {
        far.retain(|value| value.abs() < 2);
    }
    for (values, more) in [(&near[..], 0), (&far[..], FARTHER)] {
        // `a - -1` is `a + 1`, which another edit gives.
        let may_be_negative = !node.parent().is_some_and(|it| ["+", "-"].contains(&it.operator()));
        for value in
            values.iter().filter(|&&value| value >= 0 || may_be_negative && !node.is_an_index())
        {
            editor.replace(EditKind::Number, node, format!("{value}{suffix}")).costs_more(more);
        }
    }
}

fn first_distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in all {
        if distinct.len() < MOST_OF_ITS_OWN && !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

fn requoted(node: Node, inner: &str) -> Splice {
    Splice { span: node.start() + 1..node.end() - 1, text: inner.into() }
}

fn character(editor: &mut Editor, node: Node, old: &str) {
    let is_one = |inner: &&str| inner.trim_start_matches('\\').len() == 1 && !CELLS.contains(inner);
    let own = first_distinct(editor.tree.root().subtree().filter_map(Node::quoted).filter(is_one));
    let spaces: &[&str] = if CELLS.contains(&old) { &[] } else { &["\\n", " ", "0"] };
    for &other in CELLS.iter().chain(&own).chain(spaces) {
        let more = if other.eq_ignore_ascii_case(old) {
            0
        } else if CELLS.contains(&other) {
            1
        } else {
            FARTHER
        };
        editor.propose(EditKind::Literal, node, vec![requoted(node, other)]).costs_more(more);
    }
}

/// A test for one kind of cell that should take in another, as `== '.'` should the door.
fn more_letters(editor: &mut Editor, test: Node) {
    let Some((cell, letter)) = test.sides() else { return };
    let Some(old) = letter.quoted().filter(|old| CELLS.contains(old)) else { return };
    let (operator, opposite, joint) = match test.operator() {
        "==" => ("==", "!=", editor.spelling.or),
        "!=" => ("!=", "==", editor.spelling.and),
        _ => return,
    };
    let with = |operator: &str, other: &str| {
        format!("{} {operator} {}", cell.text(), letter.text().replace(old, other))
    };
    match old {
        "." => _ = editor.replace(EditKind::Idiom, test, with(opposite, "X")).costs_more(FARTHER),
        "X" => _ = editor.replace(EditKind::Idiom, test, with(opposite, ".")).costs_more(FARTHER),
        _ => {}
    }
    let needs_brackets =
        test.parent().is_some_and(|it| it.is(Kind::Binary) && it.operator() != joint);
    for other in CELLS.into_iter().filter(|&other| other != old && !cell.has_effect()) {
        let both = format!("{} {joint} {}", test.text(), with(operator, other));
        let both = if needs_brackets { format!("({both})") } else { both };
        editor.replace(EditKind::AddCondition, test, both);
    }
}

fn text<'a>(editor: &mut Editor<'a>, node: Node<'a>, old: &str) {
    let mut others: Vec<String> = Vec::new();
    let call = node.enclosing(Kind::Call);
    if let Some(call) = call.filter(|call| call.called().contains("scanf")) {
        others.extend([old.replace("%c", " %c"), old.trim_end_matches("\\n").trim_end().into()]);
        others.extend(format_for(editor, call));
    } else {
        let bare = old.trim_end_matches("\\n");
        let end = &old[bare.len()..];
        others.extend([bare.into(), format!("{bare}\\n"), old.trim().into(), old.to_uppercase()]);
        for word in [answer_word(true), answer_word(false)] {
            others.extend([format!("{word}{end}"), word.into(), format!("{word}\\n")]);
        }
        let own = editor.tree.all(Kind::Text).into_iter().filter_map(Node::quoted);
        others.extend(first_distinct(own).into_iter().map(String::from));
        if call.is_some_and(|call| call.arguments().len() > 1) {
            others.push("%s\\n".into());
        }
        if call.is_some_and(|call| call.called() == "split") {
            others.push(" ".into());
        }
    }
    for other in others {
        editor.propose(EditKind::Literal, node, vec![requoted(node, &other)]);
    }
}

/// What `scanf` needs for the variables that it is given.
fn format_for<'a>(editor: &Editor<'a>, call: Node<'a>) -> Option<String> {
    let mut format = String::new();
    for argument in call.arguments().into_iter().skip(1) {
        let is_address = argument.symbol() == "pointer_expression";
        let target = if is_address { argument.parts().pop()? } else { argument };
        format += match editor.variables.sort_of(target) {
            Sort::LETTER => " %c",
            Sort { element: BaseType::Letter, .. } => "%s",
            _ => "%d",
        };
    }
    Some(format)
}

/// The answer that a string is meant as, going by its first letter or its Chinese.
fn meant_answer(inner: &str) -> Option<bool> {
    match inner.trim_end_matches("\\n").trim().to_lowercase().as_str() {
        "是" | "能" | "可以" | "true" => Some(true),
        "否" | "不能" | "不可以" | "false" => Some(false),
        word if word.chars().count() > "yes!".len() => None,
        word if word.starts_with(['y', 'ｙ']) => Some(true),
        word if word.starts_with(['n', 'ｎ']) => Some(false),
        _ => None,
    }
}

/// Whoever misspells one answer misspells the other, and whoever swaps them swaps both.
fn all_answers(editor: &mut Editor) {
    for (is_swapped, more_lines) in [(false, ""), (false, "\\n"), (true, "")] {
        let (mut splices, mut first) = (Vec::new(), None);
        for node in editor.tree.all(Kind::Text) {
            let Some(old) = node.quoted() else { continue };
            let Some(is_yes) = meant_answer(old) else { continue };
            let end = if old.ends_with("\\n") { "\\n" } else { more_lines };
            let new = format!("{}{end}", answer_word(is_yes != is_swapped));
            if new != old {
                splices.push(requoted(node, &new));
                first.get_or_insert(node);
            }
        }
        if let Some(first) = first {
            editor.propose(EditKind::Literal, first, splices).costs_more(1);
        }
    }
}
