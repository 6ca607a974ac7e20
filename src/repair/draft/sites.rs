//! Finds the *sites* of an edit: the smallest expressions or statements around its splices that a
//! draft can choose between at run time.

use std::ops::Range;

use tempter_runner::build::Language;

use crate::edits::{Edit, EditKind, Splice};
use crate::syntax::{Kind, Node, Tree, Type, Variables};

/// Nodes in which only compile-time constants are allowed.
const CONSTANT_PLACES: [&str; 5] = [
    "template_argument_list",
    "enumerator",
    "bitfield_clause",
    "static_assert_declaration",
    "annotation",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SiteKind {
    /// The empty space between two statements.
    Gap,
    Statement,
    /// An expression that is only used as a boolean.
    Condition,
    /// An expression that is known to be an integer.
    Number,
    /// Any other expression with a value.
    Value,
    /// The body of a function-like macro.
    Macro,
    /// An expression in the head of a `for`, whose value is not used.
    Effect,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Site {
    pub span: Range<usize>,
    pub kind: SiteKind,
}

impl Site {
    fn contains(&self, other: &Site) -> bool {
        let Range { start, end } = self.span;
        match other.kind {
            SiteKind::Gap => self == other || start < other.span.start && other.span.end < end,
            _ => start <= other.span.start && other.span.end <= end,
        }
    }
}

/// The sites of an edit, each with its splices. None is inside another. The result is `None` if the
/// edit changes something that is fixed at compile time.
pub(super) fn sites_of(
    edit: &Edit,
    tree: &Tree,
    variables: &Variables,
) -> Option<Vec<(Site, Vec<Splice>)>> {
    let mut all = Vec::new();
    for splice in edit.switchable.as_ref().unwrap_or(&edit.splices) {
        let splice = trimmed(splice, &tree.text);
        all.push((site_of(&splice, edit.kind, tree, variables)?, splice));
    }
    all.sort_by_key(|(site, _)| std::cmp::Reverse(site.span.len()));
    let mut sites: Vec<(Site, Vec<Splice>)> = Vec::new();
    for (site, splice) in all {
        match sites.iter_mut().find(|(outer, _)| outer.contains(&site)) {
            Some((_, splices)) => splices.push(splice),
            None => sites.push((site, vec![splice])),
        }
    }
    (!sites.is_empty()).then_some(sites)
}

/// The splice without the blanks at the ends of its span. One that removes a statement may cover
/// its whole line.
fn trimmed(splice: &Splice, text: &str) -> Splice {
    let old = &text[splice.span.clone()];
    let start = splice.span.end - old.trim_start().len();
    Splice { span: start..start + old.trim().len(), text: splice.text.clone() }
}

fn site_of(splice: &Splice, kind: EditKind, tree: &Tree, variables: &Variables) -> Option<Site> {
    let node = tree.covering(&splice.span);

    if let Some(definition) = node.self_and_ancestors().find(|it| it.is(Kind::Macro)) {
        return site_in_macro(definition);
    }
    if node.self_and_ancestors().any(|it| is_constant_place(it, variables)) {
        return None;
    }
    if splice.span.is_empty() && node.is_sequence() {
        return Some(Site { span: splice.span.clone(), kind: SiteKind::Gap });
    }
    // Versions of one expression must have one type, and the label of a `case` is a constant.
    let is_label = node.self_and_ancestors().any(|it| {
        it.symbol() == "switch_label"
            || it.is_field(&["value"]) && it.parent().is_some_and(Node::is_sequence)
    });
    let needs_statement =
        is_label || matches!(kind, EditKind::Widen | EditKind::MakeLocal | EditKind::Unshadow);
    for code in node.self_and_ancestors() {
        if code.is_statement() {
            let declares =
                code.is(Kind::Declaration) || kind == EditKind::MakeLocal && !code.is(Kind::Loop);
            let is_code =
                code.enclosing(Kind::Function).is_some() && !code.symbol().starts_with("preproc");
            return (is_code && !declares)
                .then(|| Site { span: code.span(), kind: SiteKind::Statement });
        }
        if !needs_statement
            && let Some(kind) = kind_of_expression(code, variables)
            && stays_whole(code, node, splice)
        {
            return Some(Site { span: code.span(), kind });
        }
    }
    None
}

/// A fork in a macro is a `?:` expression, so the macro must not be a statement or be assigned to.
fn site_in_macro(definition: Node) -> Option<Site> {
    let body = definition.field("parameters").and(definition.field("value"))?;
    let code = body.text().trim_end();
    let is_statement =
        ["for", "while", ";", "{", "//", "\n", "#"].iter().any(|it| code.contains(it));
    let is_computed =
        code.contains(['+', '-', '*', '<', '>', '&', '|', '?']) && !code.ends_with(']');
    let site = Site { span: body.start()..body.start() + code.len(), kind: SiteKind::Macro };
    // A fork is in parentheses, which would hide the bug of a macro that lacks them.
    (is_computed && !is_statement && is_in_parentheses(code)).then_some(site)
}

fn is_in_parentheses(code: &str) -> bool {
    let mut depth = 0;
    let first_closed = code.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    });
    code.starts_with('(') && first_closed == Some(code.len() - 1)
}

fn is_constant_place(node: Node, variables: &Variables) -> bool {
    let is_condition_of_directive = node.is_field(&["condition", "name"])
        && node.parent().is_some_and(|it| it.symbol().starts_with("preproc"));
    if node.is_field(&["size"])
        || is_condition_of_directive
        || CONSTANT_PLACES.contains(&node.symbol())
    {
        return true;
    }
    if !node.is(Kind::Declaration) || node.tree.language == Language::Java {
        return false;
    }
    let is_static = node.enclosing(Kind::Function).is_none() || node.text().starts_with("static");
    // In C++ a table can be filled when the program starts, even a constant one.
    let is_constant = (variables.all.iter())
        .any(|it| it.declaration == node && it.is_constant && it.data_type.dimensions == 0);
    is_static && (is_constant || node.tree.language == Language::C)
        || node.code().contains("constexpr")
}

/// `None` if a `?:` expression could not replace `code`, for example because it is assigned to.
fn kind_of_expression(code: Node, variables: &Variables) -> Option<SiteKind> {
    if matches!(code.kind(), Kind::Token | Kind::Parentheses | Kind::Declaration) {
        return None;
    }
    if code.is_used_as_boolean() {
        return Some(SiteKind::Condition);
    }
    if code.has_parent(Kind::Loop) && code.is_field(&["initializer", "init", "update"]) {
        return Some(SiteKind::Effect);
    }
    let parent = code.parent()?;
    let is_stored = code.is_field(&["right"]) && parent.is(Kind::Assignment)
        || code.is_field(&["value"])
            && parent.symbol().ends_with("declarator")
            && !parent.text().starts_with('&')
        || parent.is(Kind::Return);
    let is_computed = matches!(
        code.kind(),
        Kind::Binary | Kind::Unary | Kind::Number | Kind::Character | Kind::Boolean
    );
    let is_value =
        is_computed || code.is_an_index() || is_stored && variables.type_of(code).is_primitive();
    let is_number = variables.type_of(code) == Type::INTEGER && !code.is(Kind::Number);
    let kind = if is_number { SiteKind::Number } else { SiteKind::Value };
    (is_value && !code.is_stream()).then_some(kind)
}

/// Whether `code`, once edited, is still one operand of the operator above it.
fn stays_whole(code: Node, edited: Node, splice: &Splice) -> bool {
    let Some(parent) = code.parent() else { return true };
    let is_word =
        (edited.is(Kind::Name) || edited.kind().is_literal()) && !splice.text.contains([' ', '!']);
    let is_operand = matches!(parent.kind(), Kind::Binary | Kind::Unary | Kind::Ternary)
        || parent.symbol() == "cast_expression";
    let binds_loosely =
        splice.text.contains("&&") || splice.text.contains("||") || code.is_logical();
    is_word || !is_operand || parent.is_logical() && !binds_loosely
}
