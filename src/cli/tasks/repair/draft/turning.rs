//! Watches the program on its failing input, to see where an edit first makes a difference.

use tempter_runner::Executor;
use tempter_runner::build::Language;

use super::driver::told;
use super::{Workshop, text};
use crate::tasks::repair::edits::{Edit, Splice, spliced};
use crate::tasks::repair::syntax::{Kind, Node, Roles, Sort, Tree, Variables};

/// The runtime of C has room for no more.
const MOST_VARIABLES: usize = 6;

const PYTHON_COMPARE: &str = "\
def tempter_compare(was, now, *values):
    if was != now:
        import os
        told = [str(int(value)) if isinstance(value, int) else str(-2**63) for value in (was, now, *values)]
        os.write(2, ('\\ntempter: ' + ' '.join(told) + '\\n').encode())
        os._exit(1)
    return was
";

/// What Python tells of something that is no number.
const NO_NUMBER: i64 = i64::MIN;

/// The first moment at which an expression has another value than it would with the edit.
pub(crate) struct Turning {
    /// `None` if it is a whole condition.
    pub expression: Option<String>,
    pub was: Value,
    pub now: Value,
    pub variables: Vec<(String, Value)>,
    pub consequence: Option<Consequence>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Truth(bool),
    Letter(char),
}

/// What the program does there that it would not with the edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Consequence {
    TurnsBack,
    GoesOn,
    SkipsTheSearch,
}

impl Value {
    fn of(number: i64, sort: Sort) -> Value {
        match (sort, u8::try_from(number)) {
            (Sort::BOOLEAN, _) => Value::Truth(number != 0),
            (Sort::LETTER, Ok(byte)) => Value::Letter(byte.into()),
            _ => Value::Number(number),
        }
    }
}

impl Workshop<'_> {
    /// `None` if the edit is not to an expression that can be worked out twice, or nothing is seen.
    pub fn watch(&self, tree: &Tree, edit: &Edit, input: &str) -> Option<Turning> {
        let variables = Variables::of(tree);
        let watched = watched(tree, edit, &variables)?;
        let sort = if watched.is_tested() { Sort::BOOLEAN } else { variables.sort_of(watched) };
        let names = names_to_tell(watched, &variables);
        let now = spliced(&tree.text, watched.span(), &edit.splices);
        let probe = Splice::over(watched, probe(watched, &now, &names));
        let text = match tree.language {
            Language::Python => {
                PYTHON_COMPARE.to_owned() + &spliced(&tree.text, 0..tree.text.len(), &[probe])
            }
            _ => text::write(tree, &[], &[probe]).text,
        };
        let program = self.compiler.build(&text).ok()?;
        let run = program.run(input.as_bytes(), program.limits(self.limits)).ok()?;
        let [was, now, ref values @ ..] = told(&run.stderr)?[..] else { return None };
        if was == NO_NUMBER || now == NO_NUMBER {
            return None;
        }
        let named = names.iter().zip(values).filter(|(_, value)| **value != NO_NUMBER);
        let is_condition = watched.bracketed().is_field(&["condition"]);
        Some(Turning {
            expression: (!is_condition).then(|| watched.text().into()),
            was: Value::of(was, sort),
            now: Value::of(now, sort),
            variables: named
                .map(|(&name, &value)| {
                    (name.text().into(), Value::of(value, variables.sort_of(name)))
                })
                .collect(),
            consequence: consequence(watched, was != 0, &variables).filter(|_| is_condition),
        })
    }
}

/// As much of the condition around the edit as has no effect, or else the value that it is part of.
fn watched<'a>(tree: &'a Tree, edit: &Edit, variables: &Variables<'a>) -> Option<Node<'a>> {
    let start = edit.splices.iter().map(|splice| splice.span.start).min()?;
    let end = edit.splices.iter().map(|splice| splice.span.end).max()?;
    let node = tree.covering(&(start..end));
    let mut around: Vec<Node> = [node]
        .into_iter()
        .chain(node.ancestors())
        .take_while(|it| !it.is_statement() && !it.has_effect())
        .collect();
    around.retain(|it| {
        let is_expression = matches!(
            it.kind(),
            Kind::Binary | Kind::Unary | Kind::Name | Kind::Index | Kind::Call | Kind::Member
        );
        let sort = variables.sort_of(*it);
        let is_number = sort.is_plain() || tree.language == Language::Python;
        let is_written = [*it]
            .into_iter()
            .chain(it.ancestors())
            .any(|up| up.is_field(&["left"]) && !up.is_in(Kind::Binary));
        is_expression
            && (it.is_tested() || is_number)
            && !is_written
            && !variables.is_declared_by(*it)
            && !it.is_callee()
    });
    around.pop().filter(|it| it.enclosing(Kind::Macro).is_none())
}

/// The function's parameters, which say where the dog is, and then what the expression reads.
fn names_to_tell<'a>(watched: Node<'a>, variables: &Variables<'a>) -> Vec<Node<'a>> {
    let parameters = watched.enclosing(Kind::Function).map(|it| variables.parameters_of(it));
    let all = parameters.into_iter().flatten().map(|it| it.name).chain(watched.all(Kind::Name));
    let mut names: Vec<Node> = Vec::new();
    for name in all.filter(|it| !it.is_in(Kind::Member)) {
        let Some(variable) = variables.called(name.text(), watched.start()) else { continue };
        let is_number = variable.sort.is_plain() && variable.sort != Sort::BOOLEAN
            || name.tree.language == Language::Python;
        if is_number
            && names.len() < MOST_VARIABLES
            && names.iter().all(|it| it.text() != name.text())
        {
            names.push(name);
        }
    }
    names
}

fn probe(watched: Node, now: &str, names: &[Node]) -> String {
    let was = watched.text();
    let mut values: Vec<&str> = names.iter().map(|name| name.text()).collect();
    let language = watched.tree.language;
    if language.is_c_or_cpp() {
        values.resize(MOST_VARIABLES, "0");
    }
    let values: String = values.iter().map(|value| format!(", {value}")).collect();
    match (language, watched.is_tested()) {
        (Language::Python, true) => format!("tempter_compare(bool({was}), bool({now}){values})"),
        (Language::Python, false) => format!("tempter_compare(({was}), ({now}){values})"),
        (Language::Java, _) => format!("tempter.Draft.compare({was}, {now}{values})"),
        (_, true) => format!("(tempter_compare(!!({was}), !!({now}){values}), ({was}))"),
        (_, false) => format!("(tempter_compare(({was}), ({now}){values}), ({was}))"),
    }
}

fn consequence<'a>(
    condition: Node<'a>,
    is_true: bool,
    variables: &Variables<'a>,
) -> Option<Consequence> {
    let test = condition.bracketed().parent().filter(|it| it.is(Kind::If))?;
    let roles = Roles::of(condition.tree.root(), variables);
    let body = test.body()?;
    if !roles.searches.iter().any(|search| search.holds(test)) {
        let starts_search = roles.first_calls.iter().any(|&call| body.holds(call));
        return (starts_search && !is_true).then_some(Consequence::SkipsTheSearch);
    }
    let gives_up = match body.statements()[..] {
        [only] => {
            only.kind().is_jump()
                && only.expression().is_none_or(|it| ["0", "false", "False"].contains(&it.text()))
        }
        _ => false,
    };
    let goes_deeper = roles
        .searches
        .iter()
        .any(|&search| Roles::recursive_calls(search).iter().any(|&call| body.holds(call)));
    match (gives_up, goes_deeper, is_true) {
        (true, _, true) | (_, true, false) => Some(Consequence::TurnsBack),
        (true, _, false) | (_, true, true) => Some(Consequence::GoesOn),
        _ => None,
    }
}
