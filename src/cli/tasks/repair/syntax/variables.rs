//! A program's variables and functions, and where each can be seen.

use std::ops::Range;

use tempter_runner::build::Language;

use super::{Kind, Node, Sort, Tree};

/// What declares variables, besides a [`Kind::Declaration`].
const PARAMETERS: [&str; 3] =
    ["parameter_declaration", "optional_parameter_declaration", "formal_parameter"];
const LOOPS_OVER_ITEMS: [&str; 2] = ["for_range_loop", "enhanced_for_statement"];

/// What gives a name its value in Python, with the name on its left.
const BINDERS: [&str; 4] = ["assignment", "augmented_assignment", "for_statement", "for_in_clause"];

#[derive(Clone)]
pub(crate) struct Variable<'a> {
    /// Where it is declared, or in Python first assigned.
    pub name: Node<'a>,
    pub declaration: Node<'a>,
    pub sort: Sort<'a>,
    pub value: Option<Node<'a>>,
    /// The offsets at which its bare name means it.
    pub scope: Range<usize>,
    pub is_parameter: bool,
    pub is_constant: bool,
    /// Of a class or a struct.
    pub is_member: bool,
}

impl<'a> Variable<'a> {
    /// `None` for a global or a member.
    pub fn function(&self) -> Option<Node<'a>> {
        self.name.enclosing(Kind::Function)
    }
}

pub(crate) struct Variables<'a> {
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

    /// The variable that a name stands for where it is.
    pub fn meant_by(&self, name: Node) -> Option<&Variable<'a>> {
        if name.is_in(Kind::Member) && name.is_field(&["field", "attribute"]) {
            return self.all.iter().find(|it| it.is_member && it.name.text() == name.text());
        }
        self.called(name.text(), name.start())
    }

    pub fn called(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let seen =
            self.all.iter().filter(|it| it.scope.contains(&offset) && it.name.text() == name);
        seen.min_by_key(|variable| variable.scope.len())
    }

    pub fn visible_at(&self, offset: usize) -> Vec<&Variable<'a>> {
        let is_seen = |variable: &&Variable| {
            self.called(variable.name.text(), offset).is_some_and(|it| it.name == variable.name)
        };
        self.all.iter().filter(is_seen).collect()
    }

    /// Whether the name is being declared there, as opposed to used.
    pub fn is_declared_by(&self, name: Node) -> bool {
        let is_python = name.tree.language == Language::Python;
        self.all.iter().any(|it| it.name == name && (!is_python || it.is_parameter))
    }

    pub fn uses_of(&self, variable: &Variable) -> Vec<Node<'a>> {
        let Some(first) = self.all.first() else { return Vec::new() };
        let mut names = first.name.tree.all(Kind::Name);
        names.retain(|&name| {
            name.text() == variable.name.text()
                && self.meant_by(name).is_some_and(|it| it.name == variable.name)
        });
        names
    }

    pub fn parameters_of(&self, function: Node) -> Vec<&Variable<'a>> {
        self.all.iter().filter(|it| it.is_parameter && it.function() == Some(function)).collect()
    }

    /// Whether `code` would mean the same at `offset` as it does where it is.
    pub fn can_move(&self, code: Node, offset: usize) -> bool {
        code.all(Kind::Name).into_iter().all(|name| match self.called(name.text(), name.start()) {
            Some(variable) => {
                code.holds(variable.name) || self.called(name.text(), offset).is_some()
            }
            None => true,
        })
    }

    /// `i` in `rep(i, n)`.
    fn add_counter_of(&mut self, repeat: Node<'a>) {
        let first = repeat.subtree().find(|node| node.is(Kind::Name));
        if let Some(name) = first.filter(|it| self.called(it.text(), it.start()).is_none()) {
            let scope = name.start()..repeat.end();
            self.all.push(Variable { sort: Sort::INTEGER, ..plain(name, repeat, scope) });
        }
    }

    fn add_constant(&mut self, definition: Node<'a>) {
        let (Some(name), Some(value)) = (definition.field("name"), definition.field("value"))
        else {
            return;
        };
        let sort = match value.text().trim_start_matches('(').chars().next() {
            Some('0'..='9') => Sort::INTEGER,
            Some('\'') => Sort::LETTER,
            _ => return,
        };
        let scope = name.start()..definition.tree.text.len();
        self.all.push(Variable { is_constant: true, sort, ..plain(name, definition, scope) });
    }

    fn add_declared_by(&mut self, declaration: Node<'a>) {
        let (Some(written), Some(parent)) = (declaration.field("type"), declaration.parent())
        else {
            return;
        };
        let is_parameter = PARAMETERS.contains(&declaration.symbol());
        let is_member = declaration.symbol() == "field_declaration";
        let home = match declaration.enclosing(Kind::Function) {
            Some(function) if is_parameter => function,
            None if is_parameter => return,
            _ if declaration.is(Kind::Loop) => declaration,
            _ => parent,
        };
        let modifiers = &declaration.tree.text[declaration.start()..written.start()];
        for declarator in declaration.children() {
            let name = declarator.subtree().find(|node| node.is(Kind::Name));
            let Some(name) = name.filter(|_| declarator.is_field(&["declarator", "name"])) else {
                continue;
            };
            let value = declarator.field("value");
            let shape =
                &name.tree.text[declarator.start()..value.map_or(declarator.end(), Node::start)];
            if shape.contains('(') {
                continue;
            }
            let mut sort = Sort::written(written.text(), name.tree.language);
            sort.rank += shape.matches('[').count()
                + shape.split('[').next().unwrap_or("").matches('*').count();
            let scope = if is_member { home.span() } else { name.start()..home.end() };
            let is_constant =
                (modifiers.contains("const") || modifiers.contains("final")) && sort.rank == 0;
            self.all.push(Variable {
                name,
                declaration,
                sort,
                value,
                scope,
                is_parameter,
                is_constant,
                is_member,
            });
        }
    }

    fn add_bound_by(&mut self, node: Node<'a>) {
        let function = node.enclosing(Kind::Function);
        if ["parameters", "lambda_parameters"].contains(&node.symbol()) {
            let scope = node.parent().map_or(node.span(), Node::span);
            for name in
                node.parts().into_iter().filter_map(|it| it.all(Kind::Name).first().copied())
            {
                self.all.push(Variable { is_parameter: true, ..plain(name, node, scope.clone()) });
            }
        }
        let Some(left) = node.field("left").filter(|_| BINDERS.contains(&node.symbol())) else {
            return;
        };
        let home = match node.symbol() {
            "for_in_clause" => node.parent(),
            _ => function,
        };
        for name in left.all(Kind::Name) {
            if name
                .ancestors()
                .any(|it| left.holds(it) && matches!(it.kind(), Kind::Index | Kind::Member))
            {
                continue;
            }
            let home = home.filter(|&home| !takes_from_outside(home, name.text()));
            let scope = home.map_or(0..node.tree.text.len(), Node::span);
            if !self.all.iter().any(|it| it.scope == scope && it.name.text() == name.text()) {
                let value =
                    node.field("right").filter(|_| left == name && node.symbol() == "assignment");
                self.all.push(Variable { value, ..plain(name, node, scope) });
            }
        }
    }
}

fn plain<'a>(name: Node<'a>, declaration: Node<'a>, scope: Range<usize>) -> Variable<'a> {
    Variable {
        name,
        declaration,
        sort: Sort::UNKNOWN,
        value: None,
        scope,
        is_parameter: false,
        is_constant: false,
        is_member: false,
    }
}

fn takes_from_outside(function: Node, name: &str) -> bool {
    let statements = function.body().map(Node::statements).unwrap_or_default();
    statements.iter().any(|statement| {
        ["global_statement", "nonlocal_statement"].contains(&statement.symbol())
            && statement.mentions(name)
    })
}
