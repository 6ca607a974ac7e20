//! Questions about expressions, statements and functions, with the same answers in every language.

use tempter_runner::build::Language;

use super::kind::Kind;
use super::tree::Node;

const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];
const COMPARISONS: [&str; 10] = ["<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"];
const STREAMS: [&str; 3] = ["cin", "cout", "cerr"];

// Expressions.
impl<'a> Node<'a> {
    pub fn without_parentheses(self) -> Node<'a> {
        match self.parts()[..] {
            [inner] if self.is(Kind::Parentheses) => inner.without_parentheses(),
            _ => self,
        }
    }

    /// This node, with all the parentheses that are directly around it.
    pub fn with_parentheses(self) -> Node<'a> {
        self.parent().filter(|it| it.is(Kind::Parentheses)).map_or(self, Node::with_parentheses)
    }

    /// The node's first token, or an empty string if it has none.
    pub fn operator(self) -> &'a str {
        self.tokens().first().map_or("", |token| token.text())
    }

    /// The two parts of a node that has exactly two, such as `a` and `b` in `a + b`.
    pub fn operands(self) -> Option<(Node<'a>, Node<'a>)> {
        match self.parts()[..] {
            [left, right] => Some((left, right)),
            _ => None,
        }
    }

    /// The operands, if the node is of this kind.
    pub fn operands_of(self, kind: Kind) -> Option<(Node<'a>, Node<'a>)> {
        if self.is(kind) { self.operands() } else { None }
    }

    /// The operands, if the node is a comparison.
    pub fn compared(self) -> Option<(Node<'a>, Node<'a>)> {
        if self.is_comparison() { self.operands() } else { None }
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

    /// Whether it is a C++ stream, or a use of one such as `cin >> a >> b`.
    pub fn is_stream(self) -> bool {
        match self.operands() {
            Some((left, _)) if self.is(Kind::Binary) => {
                ["<<", ">>"].contains(&self.operator()) && left.is_stream()
            }
            _ => STREAMS.contains(&self.text().trim_start_matches("std::")),
        }
    }

    /// Whether the code around it only asks if it is true, as a condition or `&&` does.
    pub fn is_used_as_boolean(self) -> bool {
        let whole = self.with_parentheses();
        let Some(parent) = whole.parent() else { return false };
        let is_condition = whole.is_field(&["condition"]) && !parent.is_loop_macro();
        let is_switch = parent.symbol().starts_with("switch");
        is_condition && !is_switch || parent.is_logical() || parent.is_negation()
    }

    /// Whether evaluating it may change something.
    pub fn has_side_effect(self) -> bool {
        const HARMLESS: [&str; 9] =
            ["abs", "fabs", "labs", "min", "max", "len", "charAt", "size", "length"];
        self.subtree().any(|node| match node.kind() {
            Kind::Assignment | Kind::Update => true,
            Kind::Call => !HARMLESS.contains(&node.callee_name()),
            _ => node.is_stream() || node.symbol() == "named_expression",
        })
    }

    /// The name of the function that a call calls: `f` in `a.b.f(x)`.
    pub fn callee(self) -> Option<Node<'a>> {
        let function = self.field("name").or(self.field("function"))?;
        function.all(Kind::Name).pop()
    }

    pub fn callee_name(self) -> &'a str {
        self.callee().map_or("", Node::text)
    }

    pub fn is_callee(self) -> bool {
        self.enclosing(Kind::Call).is_some_and(|call| call.callee() == Some(self))
    }

    pub fn arguments(self) -> Vec<Node<'a>> {
        self.field("arguments").map(Node::parts).unwrap_or_default()
    }

    /// Splits `a[i][j]` into `a` and `[i, j]`. Any other node gives itself and no indices.
    pub fn indexed(self) -> (Node<'a>, Vec<Node<'a>>) {
        let Some((inner, index)) = self.operands_of(Kind::Index) else { return (self, Vec::new()) };
        let (array, mut indices) = inner.indexed();
        let is_wrapped = index.symbol() == "subscript_argument_list";
        indices.extend(if is_wrapped { index.parts().pop() } else { Some(index) });
        (array, indices)
    }

    /// `a[i][j]` and `v`, if this is the statement `a[i][j] = v`.
    pub fn array_store(self) -> Option<(Node<'a>, Node<'a>)> {
        let assignment = self.expression()?;
        let (target, value) = assignment.operands_of(Kind::Assignment)?;
        (assignment.operator() == "=" && target.is(Kind::Index)).then_some((target, value))
    }

    /// The value of an integer literal, and its suffix, such as `LL`.
    pub fn integer(self) -> Option<(i64, &'a str)> {
        let digits = self.text().trim_end_matches(['u', 'U', 'l', 'L']);
        let value = match digits.strip_prefix("0x") {
            Some(hex) => i64::from_str_radix(hex, 16).ok()?,
            None => digits.parse().ok()?,
        };
        Some((value, &self.text()[digits.len()..]))
    }

    pub fn is_array_size(self) -> bool {
        self.is_field(&["size"]) || self.parent().is_some_and(|it| it.symbol() == "dimensions_expr")
    }

    /// Whether it is, or is part of, what an assignment or a Python `for` stores into.
    pub fn is_assigned_to(self) -> bool {
        self.self_and_ancestors().any(|it| it.is_field(&["left"]) && !it.has_parent(Kind::Binary))
    }

    pub fn is_an_index(self) -> bool {
        self.enclosing(Kind::Index).is_some_and(|it| it.indexed().1.last() == Some(&self))
    }

    /// The text between the quotes of a string or character literal.
    pub fn quoted(self) -> Option<&'a str> {
        let is_quoted = matches!(self.kind(), Kind::Character | Kind::String);
        let inner = self.text().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        is_quoted.then_some(inner)
    }
}

// Statements and functions.
impl<'a> Node<'a> {
    /// Whether it is a jump that reports no success, such as `continue` or `return 0`.
    pub fn gives_up(self, false_literals: &[&str]) -> bool {
        self.kind().is_jump()
            && self.expression().is_none_or(|it| false_literals.contains(&it.text()))
    }

    /// Whether it holds a list of statements, as a block or a `case` does.
    pub fn is_sequence(self) -> bool {
        self.is(Kind::Block)
            || ["case_statement", "switch_block_statement_group"].contains(&self.symbol())
    }

    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_label = self.is_field(&["value"])
            || ["switch_label", "case_statement"].contains(&self.symbol());
        // Java's empty statement is a bare token.
        if self.is(Kind::Comment) || self.is(Kind::Token) && self.text() != ";" {
            return false;
        }
        match parent.kind() {
            Kind::If | Kind::Loop | Kind::Else if self.tree.language == Language::Python => false,
            Kind::If | Kind::Loop => {
                self.is_field(&["consequence", "alternative", "body"]) && !self.is(Kind::Else)
            }
            Kind::Else => true,
            _ => parent.is_sequence() && !is_label && !self.is(Kind::Token),
        }
    }

    /// The innermost statement that contains this node. That may be the node itself.
    pub fn statement(self) -> Option<Node<'a>> {
        self.self_and_ancestors().find(|node| node.is_statement())
    }

    /// The statements of a sequence. Any other node gives only itself.
    pub fn statements(self) -> Vec<Node<'a>> {
        if !self.is_sequence() {
            return vec![self];
        }
        self.parts().into_iter().filter(|part| part.is_statement()).collect()
    }

    pub fn next_statement(self) -> Option<Node<'a>> {
        self.parent().filter(|parent| parent.is_sequence() && self.is_statement())?;
        std::iter::successors(self.next_sibling(), |node| node.next_sibling())
            .find(|it| it.is_statement())
    }

    /// The expression of an expression statement or a `return`.
    pub fn expression(self) -> Option<Node<'a>> {
        match self.kind() {
            Kind::ExpressionStatement | Kind::Return => self.parts().pop(),
            _ => None,
        }
    }

    pub fn condition(self) -> Option<Node<'a>> {
        if self.is_loop_macro() {
            return None;
        }
        Some(self.field("condition")?.without_parentheses())
    }

    pub fn body(self) -> Option<Node<'a>> {
        self.field("body").or(self.field("consequence"))
    }

    /// The statements of its body. There are none if it has no body.
    pub fn body_statements(self) -> Vec<Node<'a>> {
        self.body().map(Node::statements).unwrap_or_default()
    }

    /// Whether it is Python's `global` or `nonlocal` statement.
    pub fn is_global_statement(self) -> bool {
        ["global_statement", "nonlocal_statement"].contains(&self.symbol())
    }

    /// A use of a macro such as `rep(i, n)`, which was parsed as an `if`.
    pub fn is_loop_macro(self) -> bool {
        let word = self.text().split(['(', ' ', '\t', '\n']).next().unwrap_or_default();
        self.is(Kind::If) && self.tree.language.is_c_or_cpp() && word != "if"
    }

    pub fn is_loop(self) -> bool {
        self.is(Kind::Loop) || self.is_loop_macro()
    }

    /// Whether `break` and `continue` are allowed at this node.
    pub fn is_in_a_loop(self) -> bool {
        self.ancestors().take_while(|it| !it.is(Kind::Function)).any(Node::is_loop)
    }

    /// The name of a function. A lambda has the name of the variable that holds it.
    pub fn function_name(self) -> &'a str {
        let is_lambda = self.symbol() == "lambda_expression";
        let named =
            if is_lambda { self.parent() } else { self.field("name").or(self.field("declarator")) };
        named.and_then(Node::first_name).map_or("", Node::text)
    }

    /// The calls of this function that are inside `code`.
    pub fn calls_within(self, code: Node<'a>) -> Vec<Node<'a>> {
        let name = self.function_name();
        let mut calls = code.all(Kind::Call);
        calls.retain(|call| !name.is_empty() && call.callee_name() == name);
        calls
    }

    /// The calls that this function makes of itself.
    pub fn recursive_calls(self) -> Vec<Node<'a>> {
        self.calls_within(self)
    }

    /// Whether this function returns a value.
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
