//! Runs the program on its failing input, to see where an edit first makes a difference.
//!
//! The edited expression is replaced by a probe, which evaluates it both with and without the edit.
//! The first time that the two differ, the probe reports them and ends the run.

use tempter_runner::build::Language;
use tempter_runner::{Executor, Limits};

use super::compile::Compiler;
use super::driver::reported_numbers;
use super::text;
use crate::edits::{Edit, Splice, spliced};
use crate::syntax::{Kind, Node, Roles, Tree, Type, Variables};

/// The probe in `draft.h` takes exactly this many.
const MAX_VARIABLES: usize = 6;

const PYTHON_COMPARE: &str = "\
def tempter_compare(was, now, *values):
    if was != now:
        import os
        reported = [str(int(value)) if isinstance(value, int) else str(-2**63) for value in (was, now, *values)]
        os.write(2, ('\\ntempter: ' + ' '.join(reported) + '\\n').encode())
        os._exit(1)
    return was
";

/// What the Python probe reports for a value that is not an integer.
const NOT_A_NUMBER: i64 = i64::MIN;

/// The first moment at which an expression has a different value than it would have with the edit.
pub struct Divergence {
    /// `None` if it is a whole condition.
    pub(crate) expression: Option<String>,
    pub(crate) was: Value,
    /// The value with the edit.
    pub(crate) now: Value,
    pub(crate) variables: Vec<(String, Value)>,
    pub(crate) consequence: Option<Consequence>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Boolean(bool),
    Character(char),
}

/// What the program does at that moment, and would not do with the edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Consequence {
    Backtracks,
    Continues,
    SkipsTheSearch,
}

impl Value {
    fn of(number: i64, data_type: Type) -> Value {
        match (data_type, u8::try_from(number)) {
            (Type::BOOLEAN, _) => Value::Boolean(number != 0),
            (Type::CHARACTER, Ok(byte)) => Value::Character(byte.into()),
            _ => Value::Number(number),
        }
    }
}

/// `None` if the edit is not in an expression that is safe to evaluate twice, or if no difference
/// is seen.
pub(super) fn find(
    compiler: &Compiler,
    tree: &Tree,
    edit: &Edit,
    input: &str,
    limits: Limits,
) -> Option<Divergence> {
    let variables = Variables::of(tree);
    let watched = expression_to_watch(tree, edit, &variables)?;
    let names = names_to_report(watched, &variables);
    let edited = spliced(&tree.text, watched.span(), &edit.splices);
    let probe = Splice::over(watched, probe(watched, &edited, &names));
    let text = match tree.language {
        Language::Python => {
            PYTHON_COMPARE.to_owned() + &spliced(&tree.text, 0..tree.text.len(), &[probe])
        }
        _ => text::write(tree, &[], &[probe]).text,
    };
    let program = compiler.build(&text).ok()?;
    let run = program.run(input.as_bytes(), program.limits(limits)).ok()?;
    let [was, now, ref values @ ..] = reported_numbers(&run.stderr)?[..] else { return None };
    if was == NOT_A_NUMBER || now == NOT_A_NUMBER {
        return None;
    }

    let data_type =
        if watched.is_used_as_boolean() { Type::BOOLEAN } else { variables.type_of(watched) };
    let mut divergence = Divergence {
        expression: None,
        was: Value::of(was, data_type),
        now: Value::of(now, data_type),
        variables: Vec::new(),
        consequence: None,
    };
    for (&name, &value) in names.iter().zip(values) {
        if value != NOT_A_NUMBER {
            let value = Value::of(value, variables.type_of(name));
            divergence.variables.push((name.text().into(), value));
        }
    }
    if watched.with_parentheses().is_field(&["condition"]) {
        divergence.consequence = consequence(watched, was != 0, &variables);
    } else {
        divergence.expression = Some(watched.text().into());
    }
    Some(divergence)
}

/// The largest expression around the edit that has a simple value and no side effect.
fn expression_to_watch<'a>(
    tree: &'a Tree,
    edit: &Edit,
    variables: &Variables<'a>,
) -> Option<Node<'a>> {
    let start = edit.splices.iter().map(|splice| splice.span.start).min()?;
    let end = edit.splices.iter().map(|splice| splice.span.end).max()?;
    let node = tree.covering(&(start..end));
    let mut around: Vec<Node> = node
        .self_and_ancestors()
        .take_while(|it| !it.is_statement() && !it.has_side_effect())
        .collect();
    around.retain(|it| {
        let is_expression = matches!(
            it.kind(),
            Kind::Binary | Kind::Unary | Kind::Name | Kind::Index | Kind::Call | Kind::Member
        );
        let data_type = variables.type_of(*it);
        let is_number = data_type.is_primitive() || tree.language == Language::Python;
        is_expression
            && (it.is_used_as_boolean() || is_number)
            && !it.is_assigned_to()
            && !variables.is_declared_by(*it)
            && !it.is_callee()
    });
    around.pop().filter(|it| it.enclosing(Kind::Macro).is_none())
}

/// The function's parameters, which show how far a search has come, and then the variables that the
/// expression reads.
fn names_to_report<'a>(watched: Node<'a>, variables: &Variables<'a>) -> Vec<Node<'a>> {
    let parameters = watched.enclosing(Kind::Function).map(|it| variables.parameters_of(it));
    let all = parameters.into_iter().flatten().map(|it| it.name).chain(watched.all(Kind::Name));
    let mut names: Vec<Node> = Vec::new();
    for name in all.filter(|it| !it.has_parent(Kind::Member)) {
        let Some(variable) = variables.lookup(name.text(), watched.start()) else { continue };
        let is_number = variable.data_type.is_primitive() && variable.data_type != Type::BOOLEAN
            || name.tree.language == Language::Python;
        if is_number
            && names.len() < MAX_VARIABLES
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
        values.resize(MAX_VARIABLES, "0");
    }
    let values: String = values.iter().map(|value| format!(", {value}")).collect();
    match (language, watched.is_used_as_boolean()) {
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
    let test = condition.with_parentheses().parent().filter(|it| it.is(Kind::If))?;
    let roles = Roles::of(condition.tree.root(), variables, 0);
    let body = test.body()?;
    if !roles.is_in_a_search(test) {
        let starts_search = roles.first_calls.iter().any(|&call| body.contains(call));
        return (starts_search && !is_true).then_some(Consequence::SkipsTheSearch);
    }
    let gives_up =
        matches!(body.statements()[..], [only] if only.gives_up(&["0", "false", "False"]));
    let mut recursive_calls = roles.searches.iter().flat_map(|search| search.recursive_calls());
    let goes_deeper = recursive_calls.any(|call| body.contains(call));
    if gives_up && is_true || goes_deeper && !is_true {
        Some(Consequence::Backtracks)
    } else if gives_up || goes_deeper {
        Some(Consequence::Continues)
    } else {
        None
    }
}
