//! Guesses what a program uses its functions, loops and variables for.
//!
//! The guesses only propose edits, so a wrong one wastes a few runs and does no other harm.

use tempter_runner::build::Language;

use super::kind::Kind;
use super::tree::Node;
use super::types::Type;
use super::variables::Variables;

pub struct Roles<'a> {
    /// The variables into which the numbers at the start of a case are read. Empty unless all of
    /// them were found.
    pub header: Vec<Node<'a>>,
    /// The functions that call themselves.
    pub searches: Vec<Node<'a>>,
    /// The calls that start a search from outside it.
    pub first_calls: Vec<Node<'a>>,
    /// The loops that are in no other loop and in no search. One of them goes over the cases.
    pub outer_loops: Vec<Node<'a>>,
}

impl<'a> Roles<'a> {
    /// Each case of the input starts with `header_length` numbers.
    pub fn of(root: Node<'a>, variables: &Variables<'a>, header_length: usize) -> Roles<'a> {
        let mut searches = variables.functions.clone();
        searches.retain(|function| !function.recursive_calls().is_empty());
        let mut first_calls = Vec::new();
        for &search in &searches {
            first_calls
                .extend(search.calls_within(root).into_iter().filter(|&it| !search.contains(it)));
        }
        let is_outer = |node: &Node| {
            node.is_loop() && !node.ancestors().any(|it| it.is_loop() || searches.contains(&it))
        };
        Roles {
            header: header(root, variables, header_length).unwrap_or_default(),
            outer_loops: root.subtree().filter(is_outer).collect(),
            searches,
            first_calls,
        }
    }

    pub fn is_in_header(&self, name: &str) -> bool {
        self.header.iter().any(|variable| variable.text() == name)
    }

    pub fn is_in_a_search(&self, node: Node) -> bool {
        self.searches.iter().any(|search| search.contains(node))
    }
}

/// The first `length` integer variables that are read from the input.
fn header<'a>(root: Node<'a>, variables: &Variables<'a>, length: usize) -> Option<Vec<Node<'a>>> {
    let mut read: Vec<Node> = Vec::new();
    for name in root.subtree().filter(|it| matches!(it.kind(), Kind::Name | Kind::Member)) {
        let is_new = read.iter().all(|other| other.text() != name.text());
        if is_new && is_read(name) && variables.type_of(name).may_be(Type::INTEGER) {
            // Python may first read a line or a list of words, which has no type to tell it by.
            // The header's numbers are known by being assigned together.
            if root.tree.language != Language::Python || name.parent()?.parts().len() == length {
                read.push(name);
            }
        }
    }
    Some(read.get(..length)?.to_vec())
}

/// Whether this use of a name stores input in it.
fn is_read(name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    if parent.symbol() == "pointer_expression" {
        return name.enclosing(Kind::Call).is_some_and(|call| call.callee_name().contains("scanf"));
    }
    if parent.is_stream() {
        return parent.operator() == ">>" && name.is_field(&["right"]);
    }
    let target = if parent.symbol().ends_with("pattern_list") { parent } else { name };
    let value = target.parent().and_then(|it| it.field("right").or(it.field("value")));
    target.is_field(&["left", "name", "declarator"])
        && !target.has_parent(Kind::Binary)
        && value.is_some_and(|value| value.subtree().any(is_reader))
}

fn is_reader(node: Node) -> bool {
    const READERS: [&str; 7] = ["next", "read", "input", "parseInt", "int", "map", "split"];
    let is_call =
        node.is(Kind::Call) && READERS.iter().any(|it| node.callee_name().starts_with(it));
    is_call || node.text() == "nval"
}
