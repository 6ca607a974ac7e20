//! A place in a tree, and the ways from it to its parts.

use std::ops::Range;

use tempter_runner::build::Language;

use super::{Kind, Tree, TreeEntry};

const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];
const COMPARISONS: [&str; 10] = ["<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"];
const STREAMS: [&str; 3] = ["cin", "cout", "cerr"];

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

// Any node.
impl<'a> Node<'a> {
    pub(super) fn new(tree: &'a Tree, index: usize) -> Node<'a> {
        Node { tree, index }
    }

    fn entry(self) -> &'a TreeEntry {
        &self.tree.entries[self.index]
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for it.
    pub fn symbol(self) -> &'static str {
        self.entry().symbol
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn start(self) -> usize {
        self.span().start
    }

    pub fn end(self) -> usize {
        self.span().end
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    pub fn holds(self, other: Node) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub fn parent(self) -> Option<Node<'a>> {
        Some(Node::new(self.tree, self.entry().parent?))
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Node<'a>> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// Itself and its descendants, in the order of the text.
    pub fn subtree(self) -> impl Iterator<Item = Node<'a>> {
        (self.index..self.entry().end).map(move |index| Node::new(self.tree, index))
    }

    pub fn all(self, kind: Kind) -> Vec<Node<'a>> {
        self.subtree().filter(|node| node.is(kind)).collect()
    }

    pub fn mentions(self, name: &str) -> bool {
        self.subtree().any(|node| node.is(Kind::Name) && node.text() == name)
    }

    /// With the tokens, but no comments.
    pub fn children(self) -> Vec<Node<'a>> {
        let (mut children, mut index) = (Vec::new(), self.index + 1);
        while index < self.entry().end {
            let child = Node::new(self.tree, index);
            if !child.is(Kind::Comment) {
                children.push(child);
            }
            index = child.entry().end;
        }
        children
    }

    /// The children but for tokens.
    pub fn parts(self) -> Vec<Node<'a>> {
        self.children().into_iter().filter(|child| !child.is(Kind::Token)).collect()
    }

    pub fn tokens(self) -> Vec<Node<'a>> {
        self.children().into_iter().filter(|child| child.is(Kind::Token)).collect()
    }

    /// Whether it is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.entry().field.is_some_and(|field| names.contains(&field))
    }

    pub fn field(self, name: &str) -> Option<Node<'a>> {
        self.children().into_iter().find(|child| child.is_field(&[name]))
    }
}

// Expressions.
impl<'a> Node<'a> {
    pub fn unbracketed(self) -> Node<'a> {
        match self.parts()[..] {
            [inner] if self.is(Kind::Brackets) => inner.unbracketed(),
            _ => self,
        }
    }

    /// Itself with the brackets around it.
    pub fn bracketed(self) -> Node<'a> {
        self.parent().filter(|it| it.is(Kind::Brackets)).map_or(self, Node::bracketed)
    }

    pub fn operator(self) -> &'a str {
        self.tokens().first().map_or("", |token| token.text())
    }

    pub fn sides(self) -> Option<(Node<'a>, Node<'a>)> {
        match self.parts()[..] {
            [left, right] => Some((left, right)),
            _ => None,
        }
    }

    pub fn is_logical(self) -> bool {
        self.is(Kind::Binary) && LOGICAL.contains(&self.operator())
    }

    pub fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && COMPARISONS.contains(&self.operator())
    }

    pub fn is_negation(self) -> bool {
        self.is(Kind::Unary) && ["!", "not"].contains(&self.operator())
    }

    /// `cin >> a >> b`, or the stream itself.
    pub fn is_stream(self) -> bool {
        match self.sides() {
            Some((left, _)) if self.is(Kind::Binary) => {
                ["<<", ">>"].contains(&self.operator()) && left.is_stream()
            }
            _ => STREAMS.contains(&self.text().trim_start_matches("std::")),
        }
    }

    /// Whether only its truth matters.
    pub fn is_tested(self) -> bool {
        let whole = self.bracketed();
        let Some(parent) = whole.parent() else { return false };
        let is_condition = whole.is_field(&["condition"]) && !parent.is_loop_macro();
        let is_switch = parent.symbol().starts_with("switch");
        is_condition && !is_switch || parent.is_logical() || parent.is_negation()
    }

    /// Whether working it out may change something.
    pub fn has_effect(self) -> bool {
        const HARMLESS: [&str; 9] =
            ["abs", "fabs", "labs", "min", "max", "len", "charAt", "size", "length"];
        self.subtree().any(|node| match node.kind() {
            Kind::Assignment | Kind::Update => true,
            Kind::Call => !HARMLESS.contains(&node.called()),
            _ => node.is_stream() || node.symbol() == "named_expression",
        })
    }

    /// Of a call, the last word before its arguments.
    pub fn callee(self) -> Option<Node<'a>> {
        let function = self.field("name").or(self.field("function"))?;
        function.all(Kind::Name).pop()
    }

    pub fn called(self) -> &'a str {
        self.callee().map_or("", Node::text)
    }

    pub fn is_callee(self) -> bool {
        self.enclosing(Kind::Call).is_some_and(|call| call.callee() == Some(self))
    }

    pub fn arguments(self) -> Vec<Node<'a>> {
        self.field("arguments").map(Node::parts).unwrap_or_default()
    }

    /// `a` and `[i, j]` for `a[i][j]`. Anything else is its own array, with no index.
    pub fn indexed(self) -> (Node<'a>, Vec<Node<'a>>) {
        let Some((inner, index)) = self.sides().filter(|_| self.is(Kind::Index)) else {
            return (self, Vec::new());
        };
        let (array, mut indices) = inner.indexed();
        let is_wrapped = index.symbol() == "subscript_argument_list";
        indices.extend(if is_wrapped { index.parts().pop() } else { Some(index) });
        (array, indices)
    }

    pub fn is_an_index(self) -> bool {
        self.enclosing(Kind::Index).is_some_and(|it| it.indexed().1.last() == Some(&self))
    }

    /// What a literal has between its quotes.
    pub fn quoted(self) -> Option<&'a str> {
        let is_quoted = matches!(self.kind(), Kind::Character | Kind::Text);
        let inner = self.text().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        is_quoted.then_some(inner)
    }
}

// Statements and functions.
impl<'a> Node<'a> {
    /// It has statements side by side.
    pub fn is_sequence(self) -> bool {
        self.is(Kind::Block)
            || ["case_statement", "switch_block_statement_group"].contains(&self.symbol())
    }

    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_label = self.is_field(&["value"])
            || ["switch_label", "case_statement"].contains(&self.symbol());
        match parent.kind() {
            // Java's empty statement is a bare token.
            _ if self.is(Kind::Token) && self.text() != ";" || self.is(Kind::Comment) => false,
            Kind::If | Kind::Loop | Kind::Else if self.tree.language == Language::Python => false,
            Kind::If | Kind::Loop => {
                self.is_field(&["consequence", "alternative", "body"]) && !self.is(Kind::Else)
            }
            Kind::Else => true,
            _ => parent.is_sequence() && !is_label && !self.is(Kind::Token),
        }
    }

    /// The statement that it is, or is part of.
    pub fn statement(self) -> Option<Node<'a>> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// Of a sequence. Any other node stands for itself.
    pub fn statements(self) -> Vec<Node<'a>> {
        if !self.is_sequence() {
            return vec![self];
        }
        self.parts().into_iter().filter(|part| part.is_statement()).collect()
    }

    pub fn next_statement(self) -> Option<Node<'a>> {
        let all = self.parent().filter(|parent| parent.is_sequence())?.statements();
        all.into_iter().skip_while(|&other| other != self).nth(1)
    }

    /// The expression of an action or a `return`.
    pub fn expression(self) -> Option<Node<'a>> {
        self.parts().pop().filter(|_| matches!(self.kind(), Kind::Action | Kind::Return))
    }

    pub fn condition(self) -> Option<Node<'a>> {
        Some(self.field("condition").filter(|_| !self.is_loop_macro())?.unbracketed())
    }

    pub fn body(self) -> Option<Node<'a>> {
        self.field("body").or(self.field("consequence"))
    }

    /// A use of a macro such as `rep(i, n)`, which was parsed as an `if`.
    pub fn is_loop_macro(self) -> bool {
        let word = self.text().split(['(', ' ', '\t', '\n']).next().unwrap_or_default();
        self.is(Kind::If) && self.tree.language.is_c_or_cpp() && word != "if"
    }

    pub fn is_loop(self) -> bool {
        self.is(Kind::Loop) || self.is_loop_macro()
    }

    /// Whether `break` and `continue` could stand in its place.
    pub fn is_in_a_loop(self) -> bool {
        self.ancestors().take_while(|it| !it.is(Kind::Function)).any(Node::is_loop)
    }

    /// Of a function. A lambda has that of the variable that holds it.
    pub fn function_name(self) -> &'a str {
        let is_lambda = self.symbol() == "lambda_expression";
        let named =
            if is_lambda { self.parent() } else { self.field("name").or(self.field("declarator")) };
        let first = named.and_then(|it| it.subtree().find(|node| node.is(Kind::Name)));
        first.map_or("", Node::text)
    }

    /// Whether a function's caller is given something.
    pub fn returns_a_value(self) -> bool {
        match self.field("type") {
            Some(declared) => declared.text() != "void",
            None => self
                .all(Kind::Return)
                .iter()
                .any(|it| it.expression().is_some() && it.enclosing(Kind::Function) == Some(self)),
        }
    }
}
