//! How each language writes the code that edits add.

use tempter_runner::build::Language;

use crate::syntax::{Kind, Node, Tree};

#[derive(Clone, Copy)]
pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub true_literal: &'static str,
    pub false_literal: &'static str,
    language: Language,
}

impl Spelling {
    pub fn of(tree: &Tree) -> Spelling {
        let language = tree.language;
        let c = Spelling {
            and: "&&",
            or: "||",
            not: "!",
            true_literal: "true",
            false_literal: "false",
            language,
        };
        match language {
            Language::Python => Spelling {
                and: "and",
                or: "or",
                not: "not ",
                true_literal: "True",
                false_literal: "False",
                ..c
            },
            Language::Java => c,
            _ if tree.all(Kind::Boolean).is_empty() => {
                Spelling { true_literal: "1", false_literal: "0", ..c }
            }
            _ => c,
        }
    }

    pub fn statement(self, code: &str) -> String {
        if self.language == Language::Python { code.into() } else { format!("{code};") }
    }

    /// An `if` with no `else`. `statement` must already have its semicolon, if it needs one.
    pub fn if_then(self, condition: &str, statement: &str) -> String {
        match self.language {
            Language::Python => format!("if {condition}: {statement}"),
            _ => format!("if ({condition}) {statement}"),
        }
    }

    /// A `return` from `function`. It has `result` as its value, if the function returns one.
    pub fn return_from(self, function: Node, result: bool) -> String {
        if !function.returns_a_value() {
            return self.statement("return");
        }
        let returns_number = function.field("type").is_some_and(|it| it.text() == "int");
        let (yes, no) =
            if returns_number { ("1", "0") } else { (self.true_literal, self.false_literal) };
        self.statement(&format!("return {}", if result { yes } else { no }))
    }
}

/// The node's text, in parentheses if an operator next to it could split it.
pub fn as_operand(node: Node) -> String {
    match node.kind() {
        Kind::Binary | Kind::Ternary | Kind::Assignment => format!("({})", node.text()),
        _ => node.text().into(),
    }
}
