//! An operator or a keyword for another.

use tempter_runner::build::Language;

use super::{EditKind, Editor, Splice};
use crate::tasks::repair::syntax::{Kind, Node, Sort};

/// An operator, those that are easily confused with it, and the others of its family.
type Row = (&'static str, &'static [&'static str], &'static [&'static str]);

const ANY_LANGUAGE: &[Row] = &[
    ("<", &["<=", ">"], &[">=", "==", "!="]),
    ("<=", &["<", ">=", "=="], &[">", "!="]),
    (">", &[">=", "<"], &["<=", "==", "!="]),
    (">=", &[">", "<=", "=="], &["<", "!="]),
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

const WITH_BRACES: &[Row] = &[
    ("&&", &["||"], &[]),
    ("||", &["&&"], &[]),
    ("&", &["&&"], &[]),
    ("|", &["||"], &[]),
    ("++", &["--"], &[]),
    ("--", &["++"], &[]),
    (">>>", &["<<"], &[]),
];

/// Here a truth is a number, so these compile.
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

/// What an operator that is not easily confused costs more.
const FARTHER: u32 = 2;

pub(super) fn propose(editor: &mut Editor) {
    for node in editor.tree.root().subtree() {
        match node.kind() {
            Kind::Binary | Kind::Update if !node.is_stream() => from_tables(editor, node),
            Kind::Assignment => assignment(editor, node),
            Kind::Unary => unary(editor, node),
            Kind::Break => {
                _ = editor.replace(EditKind::Keyword, node, editor.spelling.statement("continue"))
            }
            Kind::Continue => {
                _ = editor.replace(EditKind::Keyword, node, editor.spelling.statement("break"))
            }
            Kind::If | Kind::Loop => if_or_while(editor, node),
            _ => {}
        }
        if node.is(Kind::Update) {
            update(editor, node);
        }
        // A comparison whose result is thrown away was meant as an assignment.
        let action = node.statement().filter(|it| it.is(Kind::Action));
        if node.operator() == "==" && action.is_some_and(|it| it.start() == node.start()) {
            editor.replace(EditKind::Operator, node.tokens()[0], "=");
        }
    }
}

fn from_tables<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let tables: &[&[Row]] = match editor.language {
        Language::Python => &[ANY_LANGUAGE, PYTHON],
        Language::Java => &[ANY_LANGUAGE, WITH_BRACES],
        _ => &[ANY_LANGUAGE, WITH_BRACES, C_AND_CPP],
    };
    let sort = node.parts().first().map_or(Sort::UNKNOWN, |&it| editor.variables.sort_of(it));
    let is_java = editor.language == Language::Java;
    // Only a number has an order or a sum, and only a truth takes `&&` in Java.
    let is_number = sort == Sort::UNKNOWN || sort.is_plain() && !(is_java && sort == Sort::BOOLEAN);
    for token in node.tokens() {
        for &(_, near, far) in tables.iter().copied().flatten().filter(|row| row.0 == token.text())
        {
            for &other in near {
                if !(is_java && is_number && ["&&", "||"].contains(&other) && !node.is_logical()) {
                    editor.replace(EditKind::Operator, token, other);
                }
            }
            for &other in far.iter().filter(|&&other| is_number || other == "|=" && sort.is_plain())
            {
                editor.replace(EditKind::Operator, token, other).costs_more(FARTHER);
            }
        }
    }
}

fn assignment<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(&token) = node.tokens().first() else { return };
    if node.is_tested() && token.text() == "=" {
        editor.replace(EditKind::Operator, token, "==");
        editor.replace(EditKind::Operator, token, "!=").costs_more(FARTHER);
    }
    from_tables(editor, node);
}

fn unary<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let ([token], [operand]) = (&node.tokens()[..], &node.parts()[..]) else { return };
    let dropped = Splice { span: node.start()..operand.start(), text: String::new() };
    editor.propose(EditKind::Operator, *token, vec![dropped]).costs_more(1);
    let is_c = editor.language.is_c_or_cpp() && editor.variables.sort_of(*operand).is_plain();
    let others: &[&str] = match token.text() {
        "+" => &["-"],
        "-" | "~" if is_c => &["!", "-", "~"],
        "-" | "~" => &["-", "~"],
        "!" if is_c => &["~"],
        _ => &[],
    };
    for &other in others {
        editor.replace(EditKind::Operator, *token, other).costs_more(FARTHER);
    }
}

/// Where its value is used, `step++` is often meant as `step + 1`.
fn update(editor: &mut Editor, node: Node) {
    let is_value =
        node.is_in(Kind::Arguments) || node.is_an_index() || node.is_field(&["right", "value"]);
    let ([operand], true) = (&node.parts()[..], is_value) else { return };
    let (name, operator) = (operand.text(), node.operator());
    editor.replace(EditKind::Operator, node, format!("{name} {} 1", &operator[..1]));
    let other_side = if operand.start() == node.start() {
        format!("{operator}{name}")
    } else {
        format!("{name}{operator}")
    };
    editor.replace(EditKind::Operator, node, other_side).costs_more(1);
}

fn if_or_while(editor: &mut Editor, node: Node) {
    let Some(&keyword) = node.tokens().first().filter(|_| !node.is_loop_macro()) else { return };
    let has_else = node.field("alternative").is_some();
    // A body that is sure to leave does the same in both.
    let leaves =
        node.body().and_then(|it| it.statements().pop()).is_some_and(|it| it.is(Kind::Return));
    let has_break = node.subtree().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue));
    let others: &[&str] = match keyword.text() {
        "while" if has_break && !node.is_in_a_loop() => &[],
        "if" if editor.language == Language::Python && !leaves => &["while", "elif"],
        "if" if !has_else && !leaves => &["while"],
        "while" | "elif" => &["if"],
        _ => &[],
    };
    for &other in others {
        editor.replace(EditKind::Keyword, keyword, other).costs_more(FARTHER);
    }
}
