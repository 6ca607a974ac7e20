//! A program's variables and functions, with their scopes and types.

use std::collections::HashMap;
use std::ops::Range;

use tempter_runner::build::Language;

use super::kind::Kind;
use super::tree::{Node, Tree};
use super::types::{BaseType, Type};

/// The nodes that declare variables, besides a [`Kind::Declaration`].
const PARAMETERS: [&str; 3] =
    ["parameter_declaration", "optional_parameter_declaration", "formal_parameter"];
const LOOPS_OVER_ITEMS: [&str; 2] = ["for_range_loop", "enhanced_for_statement"];

/// The nodes that give a value to the names on their left in Python.
const BINDERS: [&str; 4] = ["assignment", "augmented_assignment", "for_statement", "for_in_clause"];

#[derive(Clone)]
pub struct Variable<'a> {
    /// Where it is declared, or in Python first assigned.
    pub name: Node<'a>,
    pub declaration: Node<'a>,
    pub data_type: Type<'a>,
    pub value: Option<Node<'a>>,
    /// The part of the text in which the variable can be used by its name alone.
    pub scope: Range<usize>,
    pub is_parameter: bool,
    pub is_constant: bool,
    /// Whether it is a field of a class or a struct.
    pub is_member: bool,
}

impl<'a> Variable<'a> {
    /// The function that declares it, or `None` for a global or a field.
    pub fn function(&self) -> Option<Node<'a>> {
        self.name.enclosing(Kind::Function)
    }
}

pub struct Variables<'a> {
    pub all: Vec<Variable<'a>>,
    pub functions: Vec<Node<'a>>,
}

impl<'a> Variables<'a> {
    pub fn of(tree: &'a Tree) -> Variables<'a> {
        let mut variables = Variables { all: Vec::new(), functions: tree.all(Kind::Function) };
        for node in tree.root().subtree() {
            if tree.language == Language::Python {
                variables.add_bound_by(node);
            } else if node.is_loop_macro() {
                variables.add_counter_of(node);
            } else if node.symbol() == "preproc_def" {
                variables.add_constant(node);
            } else if node.is(Kind::Declaration)
                || PARAMETERS.contains(&node.symbol())
                || LOOPS_OVER_ITEMS.contains(&node.symbol())
            {
                variables.add_declared_by(node);
            }
        }
        variables
    }

    /// The variable that this use of a name refers to.
    pub fn resolve(&self, name: Node) -> Option<&Variable<'a>> {
        if name.has_parent(Kind::Member) && name.is_field(&["field", "attribute"]) {
            return self.all.iter().find(|it| it.is_member && it.name.text() == name.text());
        }
        self.lookup(name.text(), name.start())
    }

    /// The variable that `name` would refer to at `offset`.
    pub fn lookup(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let seen =
            self.all.iter().filter(|it| it.scope.contains(&offset) && it.name.text() == name);
        seen.min_by_key(|variable| variable.scope.len())
    }

    pub fn visible_at(&self, offset: usize) -> Vec<&Variable<'a>> {
        let in_scope = || self.all.iter().filter(|it| it.scope.contains(&offset));
        // An inner variable hides an outer one of the same name.
        let mut innermost: HashMap<&str, &Variable> = HashMap::new();
        for variable in in_scope() {
            let seen = innermost.entry(variable.name.text()).or_insert(variable);
            if variable.scope.len() < seen.scope.len() {
                *seen = variable;
            }
        }
        in_scope().filter(|it| innermost[it.name.text()].name == it.name).collect()
    }

    /// Whether the name is being declared there, as opposed to used.
    pub fn is_declared_by(&self, name: Node) -> bool {
        let is_python = name.tree.language == Language::Python;
        self.all.iter().any(|it| it.name == name && (!is_python || it.is_parameter))
    }

    pub fn uses_of(&self, variable: &Variable<'a>) -> Vec<Node<'a>> {
        let mut names = variable.name.tree.all(Kind::Name);
        names.retain(|&name| {
            name.text() == variable.name.text()
                && self.resolve(name).is_some_and(|it| it.name == variable.name)
        });
        names
    }

    pub fn parameters_of(&self, function: Node) -> Vec<&Variable<'a>> {
        self.all.iter().filter(|it| it.is_parameter && it.function() == Some(function)).collect()
    }

    /// Whether every variable that `code` uses is also in scope at `offset`.
    pub fn can_move(&self, code: Node, offset: usize) -> bool {
        code.all(Kind::Name).into_iter().all(|name| match self.lookup(name.text(), name.start()) {
            Some(variable) => {
                code.contains(variable.name) || self.lookup(name.text(), offset).is_some()
            }
            None => true,
        })
    }

    /// Adds the `i` of a loop macro such as `rep(i, n)`.
    fn add_counter_of(&mut self, repeat: Node<'a>) {
        let Some(name) = repeat.first_name() else { return };
        if self.lookup(name.text(), name.start()).is_none() {
            let scope = name.start()..repeat.end();
            self.all.push(Variable { data_type: Type::INTEGER, ..untyped(name, repeat, scope) });
        }
    }

    /// Adds a `#define` whose value is a number or a character.
    fn add_constant(&mut self, definition: Node<'a>) {
        let (Some(name), Some(value)) = (definition.field("name"), definition.field("value"))
        else {
            return;
        };
        let data_type = match value.text().trim_start_matches('(').chars().next() {
            Some('0'..='9') => Type::INTEGER,
            Some('\'') => Type::CHARACTER,
            _ => return,
        };
        let scope = name.start()..definition.tree.text.len();
        let variable = untyped(name, definition, scope);
        self.all.push(Variable { is_constant: true, data_type, ..variable });
    }

    fn add_declared_by(&mut self, declaration: Node<'a>) {
        let (Some(type_name), Some(parent)) = (declaration.field("type"), declaration.parent())
        else {
            return;
        };
        let is_parameter = PARAMETERS.contains(&declaration.symbol());
        let is_member = declaration.symbol() == "field_declaration";
        let scope_node = match declaration.enclosing(Kind::Function) {
            Some(function) if is_parameter => function,
            None if is_parameter => return,
            _ if declaration.is(Kind::Loop) => declaration,
            _ => parent,
        };
        let modifiers = &declaration.tree.code[declaration.start()..type_name.start()];
        for declarator in declaration.children() {
            if !declarator.is_field(&["declarator", "name"]) {
                continue;
            }
            let Some(name) = declarator.first_name() else { continue };
            let value = declarator.field("value");
            let shape =
                &name.tree.code[declarator.start()..value.map_or(declarator.end(), Node::start)];
            // It declares a function.
            if shape.contains('(') {
                continue;
            }
            let mut data_type = Type::parse(type_name.text(), name.tree.language);
            data_type.dimensions += shape.matches('[').count()
                + shape.split('[').next().unwrap_or("").matches('*').count();
            let scope = if is_member { scope_node.span() } else { name.start()..scope_node.end() };
            let is_constant = (modifiers.contains("const") || modifiers.contains("final"))
                && data_type.dimensions == 0;
            self.all.push(Variable {
                name,
                declaration,
                data_type,
                value,
                scope,
                is_parameter,
                is_constant,
                is_member,
            });
        }
    }

    /// Adds the Python variables to which `node` is the first to give a value.
    fn add_bound_by(&mut self, node: Node<'a>) {
        let function = node.enclosing(Kind::Function);
        if ["parameters", "lambda_parameters"].contains(&node.symbol()) {
            let scope = node.parent().map_or(node.span(), Node::span);
            for name in node.parts().into_iter().filter_map(Node::first_name) {
                let variable = untyped(name, node, scope.clone());
                self.all.push(Variable { is_parameter: true, ..variable });
            }
        }
        if !BINDERS.contains(&node.symbol()) {
            return;
        }
        let Some(left) = node.field("left") else { return };
        let scope_node = match node.symbol() {
            "for_in_clause" => node.parent(),
            _ => function,
        };
        for name in left.all(Kind::Name) {
            // `a[i] = 0` and `a.b = 0` make no new variable.
            let is_element = |it: Node| matches!(it.kind(), Kind::Index | Kind::Member);
            if name.ancestors().any(|it| left.contains(it) && is_element(it)) {
                continue;
            }
            let scope_node =
                scope_node.filter(|&scope_node| !declares_global(scope_node, name.text()));
            let scope = scope_node.map_or(0..node.tree.text.len(), Node::span);
            if !self.all.iter().any(|it| it.scope == scope && it.name.text() == name.text()) {
                let is_sole_target = left == name && node.symbol() == "assignment";
                let value = if is_sole_target { node.field("right") } else { None };
                self.all.push(Variable { value, ..untyped(name, node, scope) });
            }
        }
    }
}

fn untyped<'a>(name: Node<'a>, declaration: Node<'a>, scope: Range<usize>) -> Variable<'a> {
    Variable {
        name,
        declaration,
        data_type: Type::UNKNOWN,
        value: None,
        scope,
        is_parameter: false,
        is_constant: false,
        is_member: false,
    }
}

/// Whether a Python function declares `name` as `global` or `nonlocal`.
fn declares_global(function: Node, name: &str) -> bool {
    function.body_statements().iter().any(|it| it.is_global_statement() && it.mentions(name))
}

impl<'a> Variables<'a> {
    /// The type of an expression.
    pub fn type_of(&self, node: Node<'a>) -> Type<'a> {
        let node = node.without_parentheses();
        let of_part = |part: Option<&Node<'a>>| part.map_or(Type::UNKNOWN, |&it| self.type_of(it));
        match node.kind() {
            Kind::Number => Type::INTEGER,
            Kind::Character => Type::CHARACTER,
            Kind::Boolean => Type::BOOLEAN,
            Kind::String => Type { dimensions: 1, ..Type::CHARACTER },
            Kind::Name => self.resolve(node).map_or(Type::UNKNOWN, |variable| variable.data_type),
            Kind::Member => of_part(node.parts().last()),
            _ if node.is_stream() => Type { element: BaseType::Named("stream"), dimensions: 0 },
            _ if node.is_comparison() || node.is_logical() || node.is_negation() => Type::BOOLEAN,
            Kind::Binary => match of_part(node.parts().first()) {
                Type::BOOLEAN if node.tree.language == Language::Java => Type::BOOLEAN,
                left if left.is_primitive() => Type::INTEGER,
                left => left,
            },
            Kind::Unary | Kind::Update | Kind::Assignment => of_part(node.parts().first()),
            Kind::Ternary => of_part(node.parts().last()),
            Kind::Index => match of_part(node.parts().first()) {
                Type { element, dimensions: dimensions @ 1.. } => {
                    Type { element, dimensions: dimensions - 1 }
                }
                _ => Type::UNKNOWN,
            },
            Kind::Call => self.type_of_call(node),
            _ => Type::UNKNOWN,
        }
    }

    fn type_of_call(&self, call: Node<'a>) -> Type<'a> {
        let function = self.functions.iter().find(|it| it.function_name() == call.callee_name());
        match (function.and_then(|it| it.field("type")), call.callee_name()) {
            (Some(declared), _) => Type::parse(declared.text(), call.tree.language),
            (_, "abs" | "min" | "max" | "scanf" | "nextInt" | "size" | "length" | "len") => {
                Type::INTEGER
            }
            (_, "charAt") => Type::CHARACTER,
            _ => Type::UNKNOWN,
        }
    }
}
