//! Adds code to a draft that counts *fuel*: one unit for each function call and for each test of a
//! condition. An endless loop is then stopped within a millisecond, at the same place on any machine.

use tempter_runner::build::Language;

use crate::edits::Splice;
use crate::syntax::{Kind, Node, Tree, Type, Variable, Variables};

/// The splices that count fuel, and those that Java needs to compile and run as a draft.
pub(super) fn checks(tree: &Tree, variables: &Variables) -> Vec<Splice> {
    let is_java = tree.language == Language::Java;
    // Code that may run inside the compiler cannot count.
    let mut constexpr_functions = variables.functions.clone();
    constexpr_functions.retain(|function| function.code().contains("constexpr"));
    let mut all = Vec::new();
    for node in tree.root().subtree() {
        if constexpr_functions.iter().any(|function| function.contains(node)) {
            continue;
        }
        match node.kind() {
            Kind::If | Kind::Loop => all.extend(in_condition(node, is_java)),
            Kind::Function => all.extend(in_function(node, is_java)),
            // It would end the driver.
            Kind::Call if is_java && node.text().starts_with("System.exit") => {
                all.extend(
                    node.field("object").map(|system| Splice::over(system, "tempter.Draft")),
                );
            }
            // With a fork, javac cannot see that such a field is assigned exactly once.
            Kind::Token if is_java && node.text() == "final" && is_on_field_without_value(node) => {
                all.push(Splice::over(node, ""));
            }
            _ => {}
        }
    }
    if is_java {
        all.extend(variables.all.iter().filter_map(initialiser));
    }
    all
}

/// Gives a Java local a value. javac cannot see that some version of a fork always runs, so it would
/// say that the variable may be unassigned.
fn initialiser(variable: &Variable) -> Option<Splice> {
    let declaration = variable.declaration;
    if variable.value.is_some()
        || variable.is_constant
        || declaration.symbol() != "local_variable_declaration"
    {
        return None;
    }
    let is_real = ["double", "float"].iter().any(|it| declaration.text().starts_with(it));
    let value = if variable.data_type == Type::BOOLEAN {
        "false"
    } else if variable.data_type.is_primitive() || is_real {
        "0"
    } else {
        "null"
    };
    Some(Splice::at(variable.name.parent()?.end(), format!(" = {value}")))
}

fn is_on_field_without_value(modifier: Node) -> bool {
    let declaration = modifier.parent().and_then(Node::parent);
    declaration.is_some_and(|it| it.symbol() == "field_declaration" && !it.code().contains('='))
}

fn in_condition(test: Node, is_java: bool) -> Option<Splice> {
    let (tick, and) =
        if is_java { ("tempter.Draft.tick()", " && ") } else { ("TEMPTER_TICK", ", ") };
    match test.condition() {
        Some(condition) if condition.subtree().any(|it| it.is(Kind::Declaration)) => None,
        Some(condition) => Some(Splice::at(condition.start(), format!("{tick}{and}"))),
        None if test.symbol() == "for_statement" => {
            let second_semicolon =
                test.tokens().into_iter().rfind(|it| it.text() == ";" && !it.is_statement())?;
            Some(Splice::at(second_semicolon.start(), tick))
        }
        None => None,
    }
}

/// Counts each call. An edit may also let a function end without returning its value, which is an
/// error in Java and undefined in C++, so such a run is stopped.
fn in_function(function: Node, is_java: bool) -> Vec<Splice> {
    let body = function.body().filter(|it| it.symbol() != "constructor_body" && it.is(Kind::Block));
    let Some(body) = body.filter(|it| it.text().starts_with('{') && it.text().ends_with('}'))
    else {
        return Vec::new();
    };
    let (first, last) = (body.start() + 1, body.end() - 1);
    let needs_result =
        function.field("type").is_some_and(|it| !["void", "auto"].contains(&it.text()))
            && function.function_name() != "main";
    match (is_java, needs_result) {
        (true, true) => vec![
            Splice::at(first, "if (tempter.Draft.tick()) {"),
            Splice::at(last, "} throw new Error();"),
        ],
        (true, false) => vec![Splice::at(first, "tempter.Draft.tick();")],
        (false, true) if function.tree.language == Language::Cpp => {
            vec![Splice::at(first, "TEMPTER_TICK;"), Splice::at(last, "tempter_stop();")]
        }
        (false, _) => vec![Splice::at(first, "TEMPTER_TICK;")],
    }
}
