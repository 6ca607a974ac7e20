//! Guesses which part of the problem each variable and function plays.
//!
//! The guesses only propose edits, so a wrong one costs a run and no more.

use tempter_runner::build::Language;

use super::{Kind, Node, Sort, Variables};

/// A row and a column, as the program spells them.
pub(crate) type Coordinates<'a> = [&'a str; 2];

pub(crate) struct Roles<'a> {
    /// N, M and T, where they are read.
    pub header: Option<[Node<'a>; 3]>,
    /// The functions that call themselves.
    pub searches: Vec<Node<'a>>,
    /// The calls of those from outside.
    pub first_calls: Vec<Node<'a>>,
    /// The loops that are in no other loop and in no search. One goes over the cases.
    pub outer_loops: Vec<Node<'a>>,
    pub start: Option<Coordinates<'a>>,
    pub door: Option<Coordinates<'a>>,
    /// The array whose cells are compared with characters.
    pub grid: Option<&'a str>,
}

impl<'a> Roles<'a> {
    pub fn of(root: Node<'a>, variables: &Variables<'a>) -> Roles<'a> {
        let mut searches = variables.functions.clone();
        searches.retain(|&function| !calls_of(function, function).is_empty());
        let mut first_calls = Vec::new();
        for &search in &searches {
            first_calls.extend(calls_of(search, root).into_iter().filter(|&it| !search.holds(it)));
        }
        let is_outer = |node: &Node| {
            node.is_loop() && !node.ancestors().any(|it| it.is_loop() || searches.contains(&it))
        };
        Roles {
            header: header(root, variables),
            outer_loops: root.subtree().filter(is_outer).collect(),
            searches,
            first_calls,
            start: place_of(root, "S"),
            door: place_of(root, "D"),
            grid: grid(root),
        }
    }

    /// The calls that a search makes of itself.
    pub fn recursive_calls(search: Node<'a>) -> Vec<Node<'a>> {
        calls_of(search, search)
    }
}

fn calls_of<'a>(function: Node, within: Node<'a>) -> Vec<Node<'a>> {
    let mut calls = within.all(Kind::Call);
    calls.retain(|call| !call.called().is_empty() && call.called() == function.function_name());
    calls
}

/// The first three numbers that get their values from outside.
fn header<'a>(root: Node<'a>, variables: &Variables<'a>) -> Option<[Node<'a>; 3]> {
    let mut read: Vec<Node> = Vec::new();
    for name in root.subtree().filter(|it| matches!(it.kind(), Kind::Name | Kind::Member)) {
        let is_new = read.iter().all(|other| other.text() != name.text());
        if is_new && is_read(name) && variables.sort_of(name).may_be(Sort::INTEGER) {
            // In Python a line or a list of words may come first, but then these are assigned together.
            if root.tree.language != Language::Python || name.parent()?.parts().len() == 3 {
                read.push(name);
            }
        }
    }
    read.first_chunk().copied()
}

fn is_read(name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    if parent.symbol() == "pointer_expression" {
        return name.enclosing(Kind::Call).is_some_and(|call| call.called().contains("scanf"));
    }
    if parent.is_stream() {
        return parent.operator() == ">>" && name.is_field(&["right"]);
    }
    let target = if parent.symbol().ends_with("pattern_list") { parent } else { name };
    let value = target.parent().and_then(|it| it.field("right").or(it.field("value")));
    target.is_field(&["left", "name", "declarator"])
        && !target.is_in(Kind::Binary)
        && value.is_some_and(|value| value.subtree().any(is_reader))
}

fn is_reader(node: Node) -> bool {
    const READERS: [&str; 7] = ["next", "read", "input", "parseInt", "int", "map", "split"];
    let is_call = node.is(Kind::Call) && READERS.iter().any(|it| node.called().starts_with(it));
    is_call || node.text() == "nval"
}

/// The two variables that are set on meeting this letter.
fn place_of<'a>(root: Node<'a>, letter: &str) -> Option<Coordinates<'a>> {
    for test in root.all(Kind::If) {
        let (Some(condition), Some(body)) = (test.condition(), test.body()) else { continue };
        if !condition.subtree().any(|node| node.quoted() == Some(letter)) {
            continue;
        }
        let mut targets = Vec::new();
        for left in body.all(Kind::Assignment).into_iter().filter_map(|it| it.field("left")) {
            match left.kind() {
                Kind::Index => {}
                Kind::Name | Kind::Member => targets.push(left.text()),
                _ => targets.extend(left.parts().into_iter().map(Node::text)),
            }
        }
        if let Some(&pair) = targets.first_chunk() {
            return Some(pair);
        }
    }
    None
}

fn grid(root: Node<'_>) -> Option<&str> {
    root.all(Kind::Binary).into_iter().find_map(|comparison| {
        let (cell, letter) = comparison.sides()?;
        let (array, indices) = cell.indexed();
        (letter.quoted().is_some() && indices.len() == 2).then(|| array.text())
    })
}
