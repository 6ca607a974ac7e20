//! Finds the piece of code that a draft must have in two versions for an edit to be switched on.

use std::ops::Range;

use tempter_runner::build::Language;

use crate::tasks::repair::edits::{Edit, EditKind, Splice};
use crate::tasks::repair::syntax::{Kind, Node, Sort, Tree, Variables};

/// Where only what the compiler can work out may stand.
const CONSTANT_PLACES: [&str; 5] = [
    "template_argument_list",
    "enumerator",
    "bitfield_clause",
    "static_assert_declaration",
    "annotation",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SiteKind {
    /// Between two statements.
    Gap,
    Statement,
    /// An expression of which only the truth matters.
    Tested,
    /// An expression that is known to be an integer.
    Number,
    Value,
    /// The body of a macro that stands for a function.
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
    fn holds(&self, other: &Site) -> bool {
        let Range { start, end } = self.span;
        match other.kind {
            SiteKind::Gap => self == other || start < other.span.start && other.span.end < end,
            _ => start <= other.span.start && other.span.end <= end,
        }
    }
}

/// The sites of an edit, none inside another, each with its splices. `None` if the edit changes
/// what is fixed when the program is built.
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
        match sites.iter_mut().find(|(outer, _)| outer.holds(&site)) {
            Some((_, splices)) => splices.push(splice),
            None => sites.push((site, vec![splice])),
        }
    }
    (!sites.is_empty()).then_some(sites)
}

/// A statement may be removed with its whole line.
fn trimmed(splice: &Splice, text: &str) -> Splice {
    let old = &text[splice.span.clone()];
    let start = splice.span.end - old.trim_start().len();
    Splice { span: start..start + old.trim().len(), text: splice.text.clone() }
}

fn site_of(splice: &Splice, kind: EditKind, tree: &Tree, variables: &Variables) -> Option<Site> {
    let node = tree.covering(&splice.span);
    let upwards = || [node].into_iter().chain(node.ancestors());
    if let Some(definition) = upwards().find(|it| it.is(Kind::Macro)) {
        return site_in_macro(definition);
    }
    if upwards().any(|it| is_constant_place(it, variables)) {
        return None;
    }
    if splice.span.is_empty() && node.is_sequence() {
        return Some(Site { span: splice.span.clone(), kind: SiteKind::Gap });
    }
    // Versions of one expression must have one type, and the label of a `case` is a constant.
    let is_label = upwards().any(|it| {
        it.symbol() == "switch_label"
            || it.is_field(&["value"]) && it.parent().is_some_and(Node::is_sequence)
    });
    let needs_statement =
        is_label || matches!(kind, EditKind::Widen | EditKind::MakeLocal | EditKind::Unshadow);
    for code in upwards() {
        if code.is_statement() {
            let declares =
                code.is(Kind::Declaration) || kind == EditKind::MakeLocal && !code.is(Kind::Loop);
            let is_code =
                code.enclosing(Kind::Function).is_some() && !code.symbol().starts_with("preproc");
            return (is_code && !declares)
                .then(|| Site { span: code.span(), kind: SiteKind::Statement });
        }
        if let Some(kind) = kind_of_expression(code, variables).filter(|_| !needs_statement)
            && stays_whole(code, node, splice)
        {
            return Some(Site { span: code.span(), kind });
        }
    }
    None
}

/// One that is a statement, or that may be assigned to, cannot be a choice among values.
fn site_in_macro(definition: Node) -> Option<Site> {
    let body = definition.field("parameters").and(definition.field("value"))?;
    let code = body.text().trim_end();
    let is_statement =
        ["for", "while", ";", "{", "//", "\n", "#"].iter().any(|it| code.contains(it));
    let is_worked_out =
        code.contains(['+', '-', '*', '<', '>', '&', '|', '?']) && !code.ends_with(']');
    let site = Site { span: body.start()..body.start() + code.len(), kind: SiteKind::Macro };
    // A choice has brackets around it, which would hide the lack of them.
    (is_worked_out && !is_statement && is_in_brackets(code)).then_some(site)
}

fn is_in_brackets(code: &str) -> bool {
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
    let is_constant = variables.all.iter().any(|it| it.declaration == node && it.is_constant);
    is_static && (is_constant || node.tree.language == Language::C)
        || node.text().contains("constexpr")
}

/// `None` if a choice among versions could not stand in its place, as where it is assigned to.
fn kind_of_expression(code: Node, variables: &Variables) -> Option<SiteKind> {
    if matches!(code.kind(), Kind::Token | Kind::Brackets | Kind::Declaration) {
        return None;
    }
    if code.is_tested() {
        return Some(SiteKind::Tested);
    }
    if code.is_in(Kind::Loop) && code.is_field(&["initializer", "init", "update"]) {
        return Some(SiteKind::Effect);
    }
    let parent = code.parent()?;
    let is_stored = code.is_field(&["right"]) && parent.is(Kind::Assignment)
        || code.is_field(&["value"])
            && parent.symbol().ends_with("declarator")
            && !parent.text().starts_with('&')
        || parent.is(Kind::Return);
    let is_worked_out = matches!(
        code.kind(),
        Kind::Binary | Kind::Unary | Kind::Number | Kind::Character | Kind::Truth
    );
    let is_value =
        is_worked_out || code.is_an_index() || is_stored && variables.sort_of(code).is_plain();
    let is_number = variables.sort_of(code) == Sort::INTEGER && !code.is(Kind::Number);
    (is_value && !code.is_stream()).then_some(if is_number {
        SiteKind::Number
    } else {
        SiteKind::Value
    })
}

/// Whether `code`, once edited, is still one operand of the operator above it.
fn stays_whole(code: Node, edited: Node, splice: &Splice) -> bool {
    let Some(parent) = code.parent() else { return true };
    let is_word =
        (edited.is(Kind::Name) || edited.kind().is_literal()) && !splice.text.contains([' ', '!']);
    let is_operand = matches!(parent.kind(), Kind::Binary | Kind::Unary | Kind::Choice)
        || parent.symbol() == "cast_expression";
    let binds_loosely =
        splice.text.contains("&&") || splice.text.contains("||") || code.is_logical();
    is_word || !is_operand || parent.is_logical() && !binds_loosely
}
