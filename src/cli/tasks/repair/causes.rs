//! Explains a failure by the source: what the tools say of it, and the causes that the answers alone
//! cannot tell from other mistakes.

use tempter_core::generate::Seed;
use tempter_core::maze::MAX_SIDE;
use tempter_core::solve::faults::Fault;
use tempter_runner::{BuildError, Limits, Program, clues};

use super::edits::{Splice, spliced};
use super::exams::{Exam, Exams};
use super::signs;
use super::syntax::{BaseType, Kind, Node, Tree, Variables};
use crate::tasks::stress::{Failure, Thoroughness};

/// Each costs a build.
const MOST_EXPERIMENTS: usize = 3;

/// A distance may be kept in a variable, which is worked out by a function.
const MOST_INDIRECTIONS: usize = 3;

/// Gives `failure` its clues, and its cause if the source shows one.
pub(crate) fn explain(
    program: &Program,
    failure: &mut Failure,
    limits: Limits,
    thoroughness: Thoroughness,
) -> Result<(), BuildError> {
    let input = tempter_core::maze::text::judge_input(&failure.mazes());
    let is_explained = thoroughness == Thoroughness::Quick && failure.cause.is_some();
    let run = clues::FailedRun { input: &input, stderr: &failure.stderr, is_explained };
    failure.clues = clues::gather(program, run, limits)?;
    let Some(source) = program.source().filter(|_| failure.cause.is_none()) else { return Ok(()) };
    let Ok(tree) = Tree::parse(source.text.clone(), source.language) else { return Ok(()) };
    let variables = Variables::of(&tree);
    let mut shown = failure.look_alikes.clone();
    shown.retain(|&fault| signs::shows(fault, &tree, &variables));
    if let [only] = shown[..] {
        name_the_cause(failure, only);
        return Ok(());
    }

    for (fault, cure) in cures(&tree, &variables, failure).into_iter().take(MOST_EXPERIMENTS) {
        let text = spliced(&tree.text, 0..tree.text.len(), &[cure]);
        let Some(cured) = Program::if_it_compiles(source.edited(&text))? else { continue };
        if Exam::new(failure.mazes()).is_passed_by(&cured, limits)?
            && Exams::last(Seed::newest(0)).is_passed_by(&cured, limits)?
        {
            name_the_cause(failure, fault);
            break;
        }
    }
    Ok(())
}

fn name_the_cause(failure: &mut Failure, fault: Fault) {
    failure.cause = Some(fault);
    failure.symptoms.clear();
}

/// Faults that could give this failure, each with what would cure the program if it had that fault.
fn cures<'a>(tree: &'a Tree, variables: &Variables<'a>, failure: &Failure) -> Vec<(Fault, Splice)> {
    let mut cures = Vec::new();
    let loses_a_walk = matches!(&failure.cases[..], [only] if only.is_yes());
    for comparison in tree.all(Kind::Binary).into_iter().filter(|it| it.is_comparison()) {
        if !loses_a_walk || !is_a_distance(comparison, variables, MOST_INDIRECTIONS) {
            continue;
        }
        let token = comparison.tokens()[0];
        let (direction, equal) = token.text().split_at(1);
        let opposite = match direction {
            "<" => ">",
            ">" => "<",
            _ => continue,
        };
        if failure.look_alikes.contains(&Fault::DistanceReversed) {
            cures
                .push((Fault::DistanceReversed, Splice::over(token, format!("{opposite}{equal}"))));
        } else if failure.cases[0].maze.time() == failure.cases[0].maze.distance() {
            let equal = if equal.is_empty() { "=" } else { "" };
            cures.push((
                Fault::DistanceOffByOne,
                Splice::over(token, format!("{direction}{equal}")),
            ));
        }
    }

    let has_a_full_row = failure.cases.iter().any(|case| case.maze.cols() == MAX_SIDE);
    for row in
        variables.all.iter().filter(|it| has_a_full_row && it.sort.element == BaseType::Letter)
    {
        let size = row.name.ancestors().take_while(|it| it.symbol() == "array_declarator").last();
        let Some(size) = size.and_then(|it| it.field("size")) else { continue };
        if size.is(Kind::Name) || size.text() == MAX_SIDE.to_string() {
            cures
                .push((Fault::NoRoomForTerminator, Splice::over(size, (MAX_SIDE + 1).to_string())));
        }
    }
    cures
}

/// Whether it is worked out from an absolute value.
fn is_a_distance<'a>(code: Node<'a>, variables: &Variables<'a>, indirections: usize) -> bool {
    let names = code.all(Kind::Name);
    if names.iter().any(|name| name.text().to_lowercase().ends_with("abs")) {
        return true;
    }
    let mut sources = Vec::new();
    for name in names.into_iter().filter(|_| indirections > 0) {
        sources.extend(variables.meant_by(name).and_then(|variable| variable.value));
        let assigned = code.tree.all(Kind::Assignment).into_iter().filter_map(Node::sides);
        sources.extend(assigned.filter(|(left, _)| left.text() == name.text()).map(|it| it.1));
        let functions = variables.functions.iter().filter(|it| it.function_name() == name.text());
        sources.extend(functions.filter(|it| it.all(Kind::Loop).is_empty() && !it.holds(code)));
    }
    sources.into_iter().any(|source| is_a_distance(source, variables, indirections - 1))
}
