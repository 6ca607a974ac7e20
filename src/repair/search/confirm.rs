//! Decides whether a candidate that passes the quick tests is a repair.
//!
//! It must have no edit that it does not need. It is then built from exactly the bytes that the user
//! would get, and must pass small inputs alone, the same under the sanitizers, and the caller's test.

use tempter_runner::{BuildError, Executor, Program, RunError};
use tempter_support::Verdict;

use super::explore::Exploration;
use super::queue::BuildMode;
use super::sense::has_unset_variable;
use super::starts::{Scope, SeparateBuilds};
use super::{Confirmation, Repair, Search, StartingPoint};
use crate::cases::{Counterexample, Score, Test};
use crate::syntax::Tree;
use crate::version::Version;

impl Search<'_> {
    /// Takes the best passing candidate out of the exploration, and gives it the full test.
    pub(super) fn confirm_best(
        &mut self,
        exploration: &mut Exploration,
    ) -> Result<Option<Repair>, BuildError> {
        let (_, best) = exploration.filtered.ranked(exploration.edits)[0];
        let edit = exploration.filtered.passing.remove(best).candidate.edit;
        let mode = exploration.start.mode;
        let version = self.without_needless_edits(self.version_with(exploration, edit), mode)?;
        let source = self.drafter.source.edited(&version.text);
        let is_c = source.language.is_c_or_cpp();

        // A build uses only one core, so they run side by side.
        let (drafter, input) = (&self.drafter, self.options.failure.test.input());
        let (built, sanitized, divergence) = std::thread::scope(|scope| {
            let sanitized = scope
                .spawn(|| if is_c { drafter.build_sanitized(&version.text) } else { Ok(None) });
            let built = Program::if_it_compiles(source.clone());
            let divergence = match &version.edits[..] {
                [only] if exploration.start.is_unedited() => {
                    drafter.find_divergence(exploration.tree, only, &input)
                }
                _ => None,
            };
            (built, sanitized.join().expect("it does not panic"), divergence)
        });
        let (Some(program), sanitized) = (built?, sanitized?) else { return Ok(None) };

        if let Some(sanitized) = &sanitized {
            let (tests, failing) = (&self.options.quick_tests, self.options.failure.for_drafts());
            let all: Vec<&Test> =
                [&failing].into_iter().chain(&tests.alone).chain(&tests.thorough).collect();
            if let Some(failure) = self.first_failure(sanitized, &all)? {
                self.learn_from_failure(exploration, version, &failure, BuildMode::SanitizedDraft)?;
                return Ok(None);
            }
        }
        let alone: Vec<&Test> =
            if is_c { self.options.quick_tests.alone.iter().collect() } else { Vec::new() };
        let confirmation = match self.first_failure(&program, &alone)? {
            Some(failure) => Confirmation::Failed(failure),
            None => (self.options.confirm)(&program, self.pool)?,
        };
        let (cases_passed, cases_skipped) = match confirmation {
            Confirmation::Passed { cases, skipped } => (cases, skipped),
            Confirmation::Failed(failure) => {
                self.learn_from_failure(exploration, version, &failure, mode)?;
                return Ok(None);
            }
        };
        let mut alternatives = Vec::new();
        for (_, index) in exploration.filtered.ranked(exploration.edits) {
            let edit = exploration.filtered.passing[index].candidate.edit;
            alternatives.extend(self.version_with(exploration, edit).changes.pop());
        }
        Ok(Some(Repair {
            changes: version.joined_changes(),
            text: version.text.clone(),
            bytes: source.bytes().to_vec(),
            cases_passed,
            cases_skipped,
            lacks_sanitizers: is_c && sanitized.is_none(),
            divergence,
            alternatives,
            start: StartingPoint { version, ..exploration.start.clone() },
        }))
    }

    /// An early edit may only have been a step on the way, and would teach a wrong lesson.
    fn without_needless_edits(
        &self,
        mut version: Version,
        mode: BuildMode,
    ) -> Result<Version, BuildError> {
        if mode == BuildMode::Normal {
            return Ok(version);
        }
        let (quick, failing) = (&self.options.quick_tests, self.options.failure.for_drafts());
        let tests: Vec<&Test> =
            [&failing].into_iter().chain(&quick.scoring).chain(&quick.thorough).collect();
        for index in (0..version.edits.len() - 1).rev() {
            if let Some(shorter) = version.without(index, &self.outcome.text)
                && let Ok(tree) = Tree::parse(shorter.text.clone(), self.drafter.source.language)
                && !has_unset_variable(&tree)
                && let Some(candidate) = self.drafter.draft_alone(&tree)?
                && !self.filter().passing(vec![candidate], &tests)?.is_empty()
            {
                version = shorter;
            }
        }
        Ok(version)
    }

    /// Runs each test in a process of its own. Time and memory are left to the caller's test.
    fn first_failure(
        &self,
        program: &Program,
        tests: &[&Test],
    ) -> Result<Option<Counterexample>, RunError> {
        let (grader, limits) = (&self.options.grader, program.limits(self.options.limits));
        let run =
            |test: &&Test| grader.run(program, &test.input().into(), &test.answer().into(), limits);
        let runs = self.pool.map(tests, run).map_err(|_| RunError::Interrupted)?;
        for (&test, graded) in tests.iter().zip(runs) {
            let verdict = graded?.verdict;
            if ![Verdict::AC, Verdict::TLE, Verdict::MLE].contains(&verdict) {
                return Ok(Some(Counterexample::new(test.clone(), verdict)));
            }
        }
        Ok(None)
    }

    /// Every other candidate must now pass the test that `version` failed. One more edit may yet
    /// repair `version`, so it becomes a starting point, which is built in `mode`.
    fn learn_from_failure(
        &mut self,
        exploration: &mut Exploration,
        version: Version,
        failure: &Counterexample,
        mode: BuildMode,
    ) -> Result<(), RunError> {
        let (failing, passing) = (failure.for_drafts(), &mut exploration.filtered.passing);
        let candidates = passing.iter().map(|it| it.candidate.clone()).collect();
        let kept = self.filter().passing(candidates, &[&failing])?;
        passing.retain(|it| kept.iter().any(|other| other.edit == it.candidate.edit));
        if !self.options.quick_tests.thorough.contains(&failing) {
            self.options.quick_tests.thorough.push(failing.clone());
        }
        self.outcome.improvements.set_verdict(&version, failure.verdict);
        let likely_kinds = failure.likely_kinds.clone();
        self.starts.add(StartingPoint {
            version,
            failing,
            likely_kinds,
            score: Score::PERFECT,
            mode,
            scope: Scope::SureFirst,
            builds: SeparateBuilds::Few,
            // Its answers are right, so most likely it only lacks an optimisation.
            is_urgent: failure.verdict == Verdict::TLE,
        });
        Ok(())
    }
}
