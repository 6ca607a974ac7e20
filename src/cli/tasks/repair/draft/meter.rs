//! What a draft gets so that a run uses *fuel*: one unit for each call and each test. A loop that
//! never ends is then stopped within a millisecond, and on any machine at the same place.

use tempter_runner::build::Language;

use crate::tasks::repair::edits::Splice;
use crate::tasks::repair::syntax::{Kind, Node, Sort, Tree, Variables};

pub(super) fn splices(tree: &Tree, variables: &Variables) -> Vec<Splice> {
    let is_java = tree.language == Language::Java;
    let mut all = Vec::new();
    for node in tree.root().subtree() {
        if node.ancestors().any(|it| it.is(Kind::Function) && it.text().contains("constexpr")) {
            continue;
        }
        match node.kind() {
            Kind::If | Kind::Loop => all.extend(at_test(node, is_java)),
            Kind::Function if !node.text().contains("constexpr") => {
                all.extend(in_function(node, is_java))
            }
            Kind::Call if is_java && node.text().starts_with("System.exit") => {
                all.extend(
                    node.field("object").map(|system| Splice::over(system, "tempter.Draft")),
                );
            }
            // An edit may assign to it twice or not at all, and the final build will see to that.
            Kind::Token if is_java && node.text() == "final" && is_given_its_value_later(node) => {
                all.push(Splice::over(node, ""));
            }
            _ => {}
        }
    }
    // javac cannot see that some version of a site always runs, and would call these unassigned.
    for variable in variables.all.iter().filter(|it| is_java && it.value.is_none()) {
        if variable.declaration.symbol() == "local_variable_declaration" && !variable.is_constant {
            let value = match variable.sort {
                Sort::BOOLEAN => "false",
                sort if sort.is_plain() => "0",
                _ if ["double", "float"]
                    .iter()
                    .any(|it| variable.declaration.text().starts_with(it)) =>
                {
                    "0"
                }
                _ => "null",
            };
            all.extend(
                variable.name.parent().map(|it| Splice::at(it.end(), format!(" = {value}"))),
            );
        }
    }
    all
}

fn is_given_its_value_later(modifier: Node) -> bool {
    let declaration = modifier.parent().and_then(Node::parent);
    declaration.is_some_and(|it| it.symbol() == "field_declaration" && !it.text().contains('='))
}

fn at_test(test: Node, is_java: bool) -> Option<Splice> {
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

/// A function that may end without its result is an error in Java, and in C++ a run that is lost.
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
