//! How each language says the few things that edits add.

use tempter_runner::build::Language;

use crate::tasks::repair::syntax::{Kind, Node, Tree};

#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub abs: &'static str,
    /// What ends a simple statement.
    pub end: &'static str,
    language: Language,
}

impl Spelling {
    pub fn of(tree: &Tree) -> Spelling {
        let language = tree.language;
        let c = Spelling {
            and: "&&",
            or: "||",
            not: "!",
            yes: "true",
            no: "false",
            abs: "abs",
            end: ";",
            language,
        };
        match language {
            Language::Python => Spelling {
                and: "and",
                or: "or",
                not: "not ",
                yes: "True",
                no: "False",
                end: "",
                ..c
            },
            Language::Java => Spelling { abs: "Math.abs", ..c },
            _ if tree.all(Kind::Truth).is_empty() => Spelling { yes: "1", no: "0", ..c },
            _ => c,
        }
    }

    pub fn statement(self, code: &str) -> String {
        format!("{code}{}", self.end)
    }

    /// `statement` has its end already.
    pub fn guarded(self, condition: &str, statement: &str) -> String {
        match self.language {
            Language::Python => format!("if {condition}: {statement}"),
            _ => format!("if ({condition}) {statement}"),
        }
    }

    /// Leaves `function` with this result, if it has one.
    pub fn leave(self, function: Node, has_found: bool) -> String {
        if !function.returns_a_value() {
            return self.statement("return");
        }
        let returns_number = function.field("type").is_some_and(|it| it.text() == "int");
        let (yes, no) = if returns_number { ("1", "0") } else { (self.yes, self.no) };
        self.statement(&format!("return {}", if has_found { yes } else { no }))
    }

    pub fn negated(self, condition: Node) -> String {
        format!("{}{}", self.not, as_operand(condition))
    }
}

/// In brackets, if an operator beside it could split it.
pub(super) fn as_operand(node: Node) -> String {
    match node.kind() {
        Kind::Binary | Kind::Choice | Kind::Assignment => format!("({})", node.text()),
        _ => node.text().into(),
    }
}
