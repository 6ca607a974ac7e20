//! The kinds of node, with the same names for all three grammars.

use std::sync::LazyLock;

use tempter_runner::build::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Macro,
    Block,
    Declaration,
    If,
    Else,
    Loop,
    Return,
    Break,
    Continue,

    ExpressionStatement,
    Assignment,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    /// `a ? b : c`
    Ternary,
    Call,
    Arguments,
    Index,
    Member,
    Parentheses,
    List,
    Name,
    Number,
    Character,
    String,
    Boolean,
    Comment,
    /// An operator, a keyword or punctuation.
    Token,
    Other,
}

impl Kind {
    pub(super) fn of(symbol: &str) -> Kind {
        use Kind::*;
        match symbol {
            "function_definition" | "method_declaration" | "constructor_declaration" => Function,
            "lambda_expression" => Function,
            "preproc_def" | "preproc_function_def" => Macro,
            "compound_statement" | "block" | "constructor_body" | "module" => Block,
            "declaration" | "local_variable_declaration" | "field_declaration" => Declaration,
            "if_statement" | "elif_clause" => If,
            "else_clause" => Else,
            "for_statement" | "while_statement" | "do_statement" => Loop,
            "for_range_loop" | "enhanced_for_statement" => Loop,
            "return_statement" => Return,
            "break_statement" => Break,
            "continue_statement" => Continue,
            "expression_statement" => ExpressionStatement,
            "assignment_expression" | "assignment" | "augmented_assignment" => Assignment,
            "update_expression" => Update,
            "binary_expression" | "binary_operator" => Binary,
            "boolean_operator" | "comparison_operator" => Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Unary,
            "conditional_expression" | "ternary_expression" => Ternary,
            "call_expression" | "method_invocation" | "call" => Call,
            "argument_list" => Arguments,
            "subscript_expression" | "array_access" | "subscript" => Index,
            "field_expression" | "field_access" | "attribute" => Member,
            "parenthesized_expression" | "condition_clause" => Parentheses,
            "initializer_list" | "array_initializer" | "tuple" | "list" => List,
            "identifier" | "field_identifier" => Name,
            "number_literal" | "integer" | "decimal_integer_literal" | "hex_integer_literal" => {
                Number
            }
            "char_literal" | "character_literal" => Character,
            "string_literal" | "string" => String,
            "true" | "false" => Boolean,
            "comment" | "line_comment" | "block_comment" => Comment,
            _ => Other,
        }
    }

    /// Whether the tree leaves out what is inside such a node, such as escape sequences.
    pub(super) fn is_leaf(self) -> bool {
        matches!(self, Kind::Character | Kind::String)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Kind::Return | Kind::Break | Kind::Continue)
    }

    pub fn is_literal(self) -> bool {
        matches!(self, Kind::Number | Kind::Character | Kind::String | Kind::Boolean)
    }
}

/// `None` for a language that cannot be edited. The grammar of C++ reads C too.
pub(super) fn grammar(language: Language) -> Option<&'static tree_sitter::Language> {
    type Grammar = LazyLock<tree_sitter::Language>;
    static CPP: Grammar = LazyLock::new(|| tree_sitter_cpp::LANGUAGE.into());
    static JAVA: Grammar = LazyLock::new(|| tree_sitter_java::LANGUAGE.into());
    static PYTHON: Grammar = LazyLock::new(|| tree_sitter_python::LANGUAGE.into());
    match language {
        Language::C | Language::Cpp => Some(&CPP),
        Language::Java => Some(&JAVA),
        Language::Python => Some(&PYTHON),
        Language::Rust => None,
    }
}
