//! An operator or a keyword replaced by another.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use crate::syntax::{Kind, Node, Type};

/// An operator, those that are easily confused with it, and the others of its family.
type Row = (&'static str, &'static [&'static str], &'static [&'static str]);

const ANY_LANGUAGE: &[Row] = &[
    ("<", &["<=", ">"], &[">=", "==", "!="]),
    ("<=", &["<", "==", ">="], &[">", "!="]),
    (">", &[">=", "<"], &["<=", "==", "!="]),
    (">=", &[">", "==", "<="], &["<", "!="]),
    ("==", &["!="], &["<", "<=", ">", ">="]),
    ("!=", &["=="], &["<", "<=", ">", ">="]),
    ("+", &["-"], &["*", "%", "/"]),
    ("-", &["+"], &["*", "%", "/"]),
    ("*", &["+"], &["-", "%", "/", "<<"]),
    ("/", &["%"], &["*", "+", "-"]),
    ("%", &["/"], &["&", "*", "+", "-"]),
    ("&", &["|"], &["^", "%"]),
    ("|", &["&"], &["^", "+"]),
    ("^", &["|", "&"], &[]),
    ("<<", &[">>"], &["*"]),
    (">>", &["<<"], &["/", "&"]),
    ("=", &[], &["+=", "-=", "|="]),
    ("+=", &["-=", "="], &["*="]),
    ("-=", &["+=", "="], &[]),
    ("*=", &["+=", "-=", "="], &[]),
    ("/=", &["+=", "-=", "*=", "="], &[]),
    ("|=", &["&=", "="], &["^="]),
    ("&=", &["|=", "="], &["^="]),
    ("^=", &["|=", "&=", "="], &[]),
    ("<<=", &[">>="], &[]),
    (">>=", &["<<="], &[]),
];

const C_CPP_AND_JAVA: &[Row] = &[
    ("&&", &["||"], &[]),
    ("||", &["&&"], &[]),
    ("&", &["&&"], &[]),
    ("|", &["||"], &[]),
    ("++", &["--"], &[]),
    ("--", &["++"], &[]),
    (">>>", &["<<"], &[]),
];

/// In C and C++ a boolean is a number, so these compile.
const C_AND_CPP: &[Row] = &[
    ("&&", &[], &["&"]),
    ("||", &[], &["|"]),
    ("<", &[], &["<<"]),
    (">", &[], &[">>"]),
    ("<<", &[], &["<"]),
    (">>", &[], &[">"]),
];

const PYTHON: &[Row] = &[
    ("and", &["or"], &["&"]),
    ("or", &["and"], &["|"]),
    ("&", &["and"], &[]),
    ("|", &["or"], &[]),
    ("in", &["not in"], &["=="]),
    ("not in", &["in"], &["!="]),
    ("is", &["==", "is not"], &[]),
    ("is not", &["!=", "is"], &[]),
    ("/", &["//"], &[]),
    ("//", &["%"], &["*", "+", "-"]),
    ("%", &["//"], &[]),
    ("*", &[], &["//"]),
    ("**", &["*"], &[]),
    ("<", &[], &["<<"]),
    (">", &[], &[">>"]),
];

/// The extra cost of an operator that is not easily confused with the old one.
const UNLIKELY_COST: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree() {
        match node.kind() {
            Kind::Binary | Kind::Update if !node.is_stream() => from_tables(editor, node),
            Kind::Assignment => assignment(editor, node),
            Kind::Unary => unary(editor, node),
            Kind::Break => {
                editor.replace(EditKind::Keyword, node, editor.spelling.statement("continue"));
            }
            Kind::Continue => {
                editor.replace(EditKind::Keyword, node, editor.spelling.statement("break"));
            }
            Kind::If | Kind::Loop => if_or_while(editor, node),
            _ => {}
        }
        if node.is(Kind::Update) {
            update(editor, node);
        }
        // A comparison whose result is thrown away was meant as an assignment.
        let statement = node.statement().filter(|it| it.is(Kind::ExpressionStatement));
        if node.operator() == "==" && statement.is_some_and(|it| it.start() == node.start()) {
            editor.replace(EditKind::Operator, node.tokens()[0], "=");
        }
    }
}

fn from_tables<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let tables: &[&[Row]] = match editor.language {
        Language::Python => &[ANY_LANGUAGE, PYTHON],
        Language::Java => &[ANY_LANGUAGE, C_CPP_AND_JAVA],
        _ => &[ANY_LANGUAGE, C_CPP_AND_JAVA, C_AND_CPP],
    };
    let data_type = node.parts().first().map_or(Type::UNKNOWN, |&it| editor.variables.type_of(it));
    let is_java = editor.language == Language::Java;
    // Only numbers can be ordered or added. In Java, only booleans can be joined with `&&`.
    let is_number = data_type == Type::UNKNOWN
        || data_type.is_number() && !(is_java && data_type == Type::BOOLEAN);
    let needs_integers =
        |operator: &str| data_type.is_real() && ["%", "&", "<<", ">>"].contains(&operator);
    for token in node.tokens() {
        for &(_, near, far) in tables.iter().copied().flatten().filter(|row| row.0 == token.text())
        {
            for &other in near {
                if !(is_java && is_number && ["&&", "||"].contains(&other) && !node.is_logical()) {
                    editor.replace(EditKind::Operator, token, other);
                }
            }
            for &other in
                far.iter().filter(|&&other| is_number || other == "|=" && data_type.is_primitive())
            {
                if !needs_integers(other) {
                    editor.replace(EditKind::Operator, token, other).add_cost(UNLIKELY_COST);
                }
            }
        }
    }
}

fn assignment<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(&token) = node.tokens().first() else { return };
    if node.is_used_as_boolean() && token.text() == "=" {
        editor.replace(EditKind::Operator, token, "==");
        editor.replace(EditKind::Operator, token, "!=").add_cost(UNLIKELY_COST);
    }
    from_tables(editor, node);
}

fn unary<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let ([token], [operand]) = (&node.tokens()[..], &node.parts()[..]) else { return };
    let dropped = Splice { span: node.start()..operand.start(), text: String::new() };
    editor.propose(EditKind::Operator, *token, vec![dropped]).add_cost(1);
    let is_c = editor.language.is_c_or_cpp() && editor.variables.type_of(*operand).is_primitive();
    let others: &[&str] = match token.text() {
        "+" => &["-"],
        "-" | "~" if is_c => &["!", "-", "~"],
        "-" | "~" => &["-", "~"],
        "!" if is_c => &["~"],
        _ => &[],
    };
    for &other in others {
        editor.replace(EditKind::Operator, *token, other).add_cost(UNLIKELY_COST);
    }
}

/// Where its value is used, `step++` is often meant as `step + 1`.
fn update(editor: &mut Editor, node: Node) {
    let is_value = node.has_parent(Kind::Arguments)
        || node.is_an_index()
        || node.is_field(&["right", "value"]);
    if !is_value {
        return;
    }
    let [operand] = node.parts()[..] else { return };
    let (name, operator) = (operand.text(), node.operator());
    editor.replace(EditKind::Operator, node, format!("{name} {} 1", &operator[..1]));
    let other_side = if operand.start() == node.start() {
        format!("{operator}{name}")
    } else {
        format!("{name}{operator}")
    };
    editor.replace(EditKind::Operator, node, other_side).add_cost(1);
}

fn if_or_while(editor: &mut Editor, node: Node) {
    if node.is_loop_macro() {
        return;
    }
    let Some(&keyword) = node.tokens().first() else { return };
    let has_else = node.field("alternative").is_some();
    // If the body ends with `return`, then `if` and `while` do the same.
    let leaves = node.body_statements().last().is_some_and(|it| it.is(Kind::Return));
    let has_break = node.subtree().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue));
    let others: &[&str] = match keyword.text() {
        "while" if has_break && !node.is_in_a_loop() => &[],
        "if" if editor.language == Language::Python && !leaves => &["while", "elif"],
        "if" if !has_else && !leaves => &["while"],
        "while" | "elif" => &["if"],
        _ => &[],
    };
    for &other in others {
        editor.replace(EditKind::Keyword, keyword, other).add_cost(UNLIKELY_COST);
    }
}
