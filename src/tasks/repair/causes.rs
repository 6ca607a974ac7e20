//! Explains a failure from the program's source.
//!
//! The answers alone cannot tell some faults apart. Then the source may show the signs of just one of
//! them, or an edit that corrects one of them may make the program pass.

use tempter_core::generate::Seed;
use tempter_core::maze::MAX_SIDE;
use tempter_core::solve::faults::Fault;
use tempter_repair::edits::{Splice, spliced};
use tempter_repair::syntax::{BaseType, Kind, Node, Tree, Variables};
use tempter_runner::{BuildError, Limits, Program, clues};
use tempter_support::Verdict;

use super::quick_tests::{test_of, thorough_test};
use super::signs;
use crate::stress::{Failure, Symptom, Thoroughness};

/// At most this many corrections are tried, since each needs a build.
const MAX_EXPERIMENTS: usize = 3;

/// A value is followed through at most this many variables and functions to see if it is a
/// distance.
const MAX_INDIRECTIONS: usize = 3;

/// Gives `failure` its clues, and its cause if the source shows one.
pub fn explain(
    program: &Program,
    failure: &mut Failure,
    limits: Limits,
    thoroughness: Thoroughness,
) -> Result<(), BuildError> {
    let input = String::from_utf8_lossy(&failure.input().read()?).into_owned();
    let is_explained = thoroughness == Thoroughness::Quick && failure.cause.is_some();
    let run = clues::FailedRun {
        input: &input,
        stderr: &failure.stderr,
        is_explained,
        is_deterministic: failure.is_deterministic,
    };
    failure.clues = clues::gather(program, run, limits)?;
    if failure.cause.is_some() || failure.text.is_some() {
        return Ok(());
    }
    let Some(source) = program.source() else { return Ok(()) };
    let Ok(tree) = Tree::parse(source.text.clone(), source.language) else { return Ok(()) };
    let variables = Variables::of(&tree);
    let mut shown = failure.look_alikes.clone();
    shown.retain(|&fault| signs::shows(fault, &tree, &variables));
    if let [only] = shown[..] {
        name_the_cause(failure, only);
        return Ok(());
    }

    let mut corrections = distance_corrections(&tree, &variables, failure);
    corrections.extend(row_size_corrections(&variables, failure));
    for (fault, correction) in corrections.into_iter().take(MAX_EXPERIMENTS) {
        let text = spliced(&tree.text, 0..tree.text.len(), &[correction]);
        let Some(corrected) = Program::if_it_compiles(source.edited(&text))? else { continue };
        if test_of(failure.mazes()).is_passed_by(&corrected, limits)?
            && thorough_test(Seed::newest(0)).is_passed_by(&corrected, limits)?
        {
            name_the_cause(failure, fault);
            break;
        }
    }
    Ok(())
}

/// Says so if a program that gives a wrong answer for no known cause cannot backtrack.
pub(super) fn note_a_lack_of_backtracking(program: &Program, failure: &mut Failure) {
    let is_unexplained = failure.cause.is_none() && failure.text.is_none();
    if is_unexplained
        && failure.judgement.verdict == Verdict::WA
        && let Some(source) = program.source()
        && let Ok(tree) = Tree::parse(source.text.clone(), source.language)
        && signs::cannot_backtrack(&tree)
    {
        failure.symptoms.insert(0, Symptom::NoBacktracking);
    }
}

fn name_the_cause(failure: &mut Failure, fault: Fault) {
    failure.cause = Some(fault);
    failure.symptoms.clear();
}

/// If a walk is missed, a comparison with the distance may be reversed or off by one. Returns each
/// such fault with the splice that would correct it.
fn distance_corrections<'a>(
    tree: &'a Tree,
    variables: &Variables<'a>,
    failure: &Failure,
) -> Vec<(Fault, Splice)> {
    let case = match &failure.cases[..] {
        [only] if only.is_yes() => only,
        _ => return Vec::new(),
    };
    let mut corrections = Vec::new();
    for comparison in tree.all(Kind::Binary).into_iter().filter(|it| it.is_comparison()) {
        if !is_a_distance(comparison, variables, MAX_INDIRECTIONS) {
            continue;
        }
        let token = comparison.tokens()[0];
        let (reversed, off_by_one) = match token.text() {
            "<" => (">", "<="),
            "<=" => (">=", "<"),
            ">" => ("<", ">="),
            ">=" => ("<=", ">"),
            _ => continue,
        };
        if failure.look_alikes.contains(&Fault::DistanceReversed) {
            corrections.push((Fault::DistanceReversed, Splice::over(token, reversed)));
        } else if case.maze.time() == case.maze.distance() {
            corrections.push((Fault::DistanceOffByOne, Splice::over(token, off_by_one)));
        }
    }
    corrections
}

/// If the input has a row of full width, an array of characters may have no room for its terminator.
fn row_size_corrections(variables: &Variables, failure: &Failure) -> Vec<(Fault, Splice)> {
    if failure.cases.iter().all(|case| case.maze.cols() < MAX_SIDE) {
        return Vec::new();
    }
    let mut corrections = Vec::new();
    for array in variables.all.iter().filter(|it| it.data_type.element == BaseType::Character) {
        let last_dimension =
            array.name.ancestors().take_while(|it| it.symbol() == "array_declarator").last();
        let Some(size) = last_dimension.and_then(|it| it.field("size")) else { continue };
        if size.is(Kind::Name) || size.text() == MAX_SIDE.to_string() {
            corrections
                .push((Fault::NoRoomForTerminator, Splice::over(size, (MAX_SIDE + 1).to_string())));
        }
    }
    corrections
}

/// Whether `code` is computed from an absolute value.
fn is_a_distance<'a>(code: Node<'a>, variables: &Variables<'a>, indirections: usize) -> bool {
    let names = code.all(Kind::Name);
    if names.iter().any(|name| name.text().to_lowercase().ends_with("abs")) {
        return true;
    }
    if indirections == 0 {
        return false;
    }
    let mut sources = Vec::new();
    for name in names {
        sources.extend(variables.resolve(name).and_then(|variable| variable.value));
        let assigned = code.tree.all(Kind::Assignment).into_iter().filter_map(Node::operands);
        sources.extend(assigned.filter(|(left, _)| left.text() == name.text()).map(|it| it.1));
        let functions = variables.functions.iter().filter(|it| it.function_name() == name.text());
        sources.extend(functions.filter(|it| it.all(Kind::Loop).is_empty() && !it.contains(code)));
    }
    sources.into_iter().any(|source| is_a_distance(source, variables, indirections - 1))
}
