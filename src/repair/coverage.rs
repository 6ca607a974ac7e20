//! Which statements the failing and the passing runs execute. An edit of code that a failing run never
//! reaches cannot mend that run, and code that mostly failing runs execute is more likely wrong.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::cases::TestResult;
use crate::edits::Edit;
use crate::syntax::{Kind, Node, Tree};

/// The runs of one program on several tests. The first test is the failing one that is being worked on.
#[derive(Default)]
pub(crate) struct Coverage {
    /// The offsets at which a run can be seen.
    places: BTreeSet<usize>,
    runs: Vec<Run>,
}

#[derive(Default)]
struct Run {
    has_failed: bool,
    reached: BTreeSet<usize>,
    /// Whether it left no trace in some draft. It then counts as having executed everything.
    is_unknown: bool,
}

impl Coverage {
    /// Adds the results of one draft, in which a run can be seen at `places`.
    pub fn add(&mut self, places: &[usize], results: Vec<TestResult>) {
        self.places.extend(places);
        self.runs.resize_with(results.len(), Run::default);
        for (run, result) in self.runs.iter_mut().zip(results) {
            run.has_failed |= !result.is_pass();
            run.is_unknown |= result.reached.is_empty();
            run.reached.extend(result.reached);
        }
    }

    fn executes(&self, run: &Run, code: &Range<usize>) -> bool {
        let is_visible = self.places.range(code.clone()).next().is_some();
        run.is_unknown || !is_visible || run.reached.range(code.clone()).next().is_some()
    }

    /// From 0 to 1, by Ochiai's formula: 1 if exactly the failing runs execute the code. It is 0 if
    /// the first run does not.
    fn suspicion_of_code(&self, code: &Range<usize>) -> f64 {
        let Some(first) = self.runs.first() else { return 1.0 };
        if !self.executes(first, code) {
            return 0.0;
        }
        let executing: Vec<&Run> = self.runs.iter().filter(|it| self.executes(it, code)).collect();
        let failing_here = executing.iter().filter(|run| run.has_failed).count().max(1);
        let failing = self.runs.iter().filter(|run| run.has_failed).count().max(1);
        failing_here as f64 / ((failing * executing.len()) as f64).sqrt()
    }

    /// That of the most suspect statement that the edit changes.
    pub fn suspicion(&self, tree: &Tree, edit: &Edit) -> f64 {
        let mut most: f64 = 0.0;
        for splice in &edit.splices {
            let statement = tree.covering(&splice.span).self_and_ancestors().find(runs_in_place);
            most = most.max(self.suspicion_of_code(&statement.unwrap_or(tree.root()).span()));
        }
        most
    }
}

/// Whether it is a statement that has an effect only where it stands, and is seen when it runs.
fn runs_in_place(node: &Node) -> bool {
    let is_action = matches!(node.kind(), Kind::ExpressionStatement | Kind::If | Kind::Loop);
    node.is_statement() && (is_action || node.kind().is_jump())
}

#[cfg(test)]
mod tests {
    use tempter_runner::build::Language;

    use super::*;
    use crate::version::tests::edit;

    #[test]
    fn code_that_only_failing_runs_execute_is_the_most_suspect() {
        let text = "int g[1]; void f(int n) { a(); if (n) b(); else c(); d(); }";
        let tree = Tree::parse(text.into(), Language::C).unwrap();
        let [a, b, c, d, size] = ["a(", "b(", "c(", " d(", "1"].map(|it| text.find(it).unwrap());
        let run = |wrong: &[usize], reached: &[usize]| TestResult {
            wrong: wrong.into(),
            distance: 0,
            fuel_used: 0,
            has_died: false,
            reached: reached.into(),
        };
        let mut coverage = Coverage::default();
        let passing = run(&[], &[a, c]);
        coverage
            .add(&[a, b, c], vec![run(&[0], &[a, b]), passing.clone(), passing.clone(), passing]);
        let suspicion = |at: usize| coverage.suspicion(&tree, &edit(at..at + 1, "x"));
        assert_eq!([a, b, c].map(suspicion), [0.5, 1.0, 0.0]);
        // No run can be seen in these, so any run may depend on them.
        assert_eq!([d + 1, size].map(suspicion), [0.5, 0.5]);
    }
}
