//! Adds and removes statements so that the result looks as if its author had done it.

use tempter_runner::build::Language;

use super::edit::Splice;
use crate::syntax::{Kind, Node};

/// A place where a statement can be added.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl<'a> Slot<'a> {
    /// All the slots in a function or a statement, in the order of the text. Slots in a nested
    /// function, or after a jump, are left out.
    pub fn all_in(code: Node<'a>) -> Vec<Slot<'a>> {
        let home =
            if code.is(Kind::Function) { Some(code) } else { code.enclosing(Kind::Function) };
        let mut slots = Vec::new();
        for node in code.subtree() {
            if !node.is_statement()
                || node.is(Kind::Block)
                || node.enclosing(Kind::Function) != home
            {
                continue;
            }
            let is_else_if = node.is(Kind::If) && !is_in_sequence(node);
            if !is_else_if {
                slots.push(Slot::Before(node));
                if node.next_statement().is_none() && !node.kind().is_jump() {
                    slots.push(Slot::After(node));
                }
            }
        }
        slots.sort_by_key(|slot| slot.offset());
        slots
    }

    pub fn first_in(body: Node<'a>) -> Option<Slot<'a>> {
        body.statements().first().map(|&first| Slot::Before(first))
    }

    /// The statement that the slot is next to.
    pub fn anchor(self) -> Node<'a> {
        let (Slot::Before(node) | Slot::After(node)) = self;
        node
    }

    /// An offset at which the same variables are in scope as in the slot.
    pub fn offset(self) -> usize {
        match self {
            Slot::Before(node) => node.start().saturating_sub(1),
            Slot::After(node) => {
                node.end() - usize::from(node.parent().is_some_and(|it| it.end() <= node.end()))
            }
        }
    }

    /// The splice that puts `code` here. Any later lines of `code` must be indented as if its first
    /// line began in the first column.
    pub fn insert(self, code: &str) -> Splice {
        let anchor = self.anchor();
        let (text, indent) = (&anchor.tree.text, indent_of(anchor));
        let code = code.replace('\n', &format!("\n{indent}"));
        let between = if anchor.tree.language == Language::Python { "; " } else { " " };
        let rest_of_line = rest_of_line(anchor);
        let ends_line = rest_of_line.trim().is_empty() || is_comment(rest_of_line.trim_start());
        match self {
            Slot::Before(_) if !is_in_sequence(anchor) => {
                Splice::over(anchor, format!("{{ {code} {} }}", anchor.text()))
            }
            Slot::After(_) if !is_in_sequence(anchor) => {
                Splice::over(anchor, format!("{{ {} {code} }}", anchor.text()))
            }
            Slot::Before(_) if begins_line(anchor) => {
                Splice::at(line_start(text, anchor.start()), format!("{indent}{code}\n"))
            }
            Slot::Before(_) => Splice::at(anchor.start(), format!("{code}{between}")),
            Slot::After(_) if begins_line(anchor) && ends_line => {
                Splice::at(anchor.end() + rest_of_line.len(), format!("\n{indent}{code}"))
            }
            Slot::After(_) => Splice::at(anchor.end(), format!("{between}{code}")),
        }
    }
}

/// The splice that removes a statement. It leaves an empty one where the grammar needs one.
pub fn removal(statement: Node) -> Splice {
    let is_python = statement.tree.language == Language::Python;
    let rest = rest_of_line(statement);
    let has_line_to_itself = begins_line(statement) && rest.trim().is_empty();
    let is_alone = || statement.parent().is_none_or(|parent| parent.statements().len() == 1);
    if is_python && (is_alone() || !has_line_to_itself) {
        Splice::over(statement, "pass")
    } else if !is_in_sequence(statement) {
        Splice::over(statement, "{}")
    } else if has_line_to_itself {
        let text = &statement.tree.text;
        let end = (statement.end() + rest.len() + 1).min(text.len());
        Splice { span: line_start(text, statement.start())..end, text: String::new() }
    } else {
        Splice::over(statement, "")
    }
}

/// The splice that puts several statements in place of one.
pub fn replacement(statement: Node, others: &[String]) -> Splice {
    if is_in_sequence(statement) {
        Splice::over(statement, others.join(&format!("\n{}", indent_of(statement))))
    } else {
        Splice::over(statement, format!("{{ {} }}", others.join(" ")))
    }
}

/// A statement's text in the form that [`Slot::insert`] takes.
pub(super) fn unindented(statement: Node) -> String {
    statement.text().replace(&format!("\n{}", indent_of(statement)), "\n")
}

/// The indentation of the line on which the node starts.
pub(super) fn indent_of<'a>(node: Node<'a>) -> &'a str {
    let line = &node.tree.text[line_start(&node.tree.text, node.start())..node.start()];
    &line[..line.len() - line.trim_start().len()]
}

pub(super) fn begins_line(node: Node) -> bool {
    line_start(&node.tree.text, node.start()) + indent_of(node).len() == node.start()
}

pub(super) fn is_in_sequence(statement: Node) -> bool {
    statement.parent().is_some_and(Node::is_sequence)
}

fn rest_of_line<'a>(node: Node<'a>) -> &'a str {
    node.tree.text[node.end()..].lines().next().unwrap_or_default()
}

fn is_comment(rest_of_line: &str) -> bool {
    rest_of_line.starts_with("//") || rest_of_line.starts_with('#')
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}
