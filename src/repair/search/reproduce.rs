//! Finds a way to build a starting point in which it fails, and fails every time.

use tempter_runner::{BuildError, RunError};
use tempter_support::Verdict;

use super::Search;
use super::queue::{BuildMode, CandidateQueue};
use super::starts::StartingPoint;
use crate::cases::TestResult;
use crate::draft::Candidate;
use crate::edits::Edit;
use crate::syntax::Tree;

/// The addresses in a C or C++ program differ from run to run. It must fail so many more times in a row.
const REPEATED_FAILURES: usize = 7;

/// A program that needs more fuel than the tests allow gets this many times as much.
const EXTRA_FUEL_FACTOR: u64 = 30;

impl Search<'_> {
    /// Builds the edits in the quickest mode in which the unedited program fails. A bug such as an
    /// access outside an array may do no harm in some builds, and there every edit would pass.
    pub(super) fn reproduce_failure<'t>(
        &mut self,
        start: &mut StartingPoint,
        tree: &'t Tree,
        edits: &'t [Edit],
    ) -> Result<Option<(Candidate, CandidateQueue<'t>)>, BuildError> {
        let modes = if start.is_unedited() {
            vec![BuildMode::Draft, BuildMode::SanitizedDraft, BuildMode::Normal]
        } else {
            vec![start.mode]
        };
        let mut can_sanitize = tree.language.is_c_or_cpp();
        for mode in modes {
            if mode == BuildMode::SanitizedDraft && !can_sanitize {
                continue;
            }
            self.drafter.set_sanitizers(mode == BuildMode::SanitizedDraft);
            start.mode = mode;
            let queue = CandidateQueue::new(&self.drafter, tree, edits, mode)?;
            match queue.unedited.first().cloned() {
                Some(unedited) if self.fails(&unedited, start)? => {
                    return Ok(Some((unedited, queue)));
                }
                Some(_) => {}
                // If no draft compiles, none will with the sanitizers.
                None => can_sanitize = false,
            }
            if self.check_deadline() {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the unedited program fails reliably in the current build mode.
    fn fails(&mut self, unedited: &Candidate, start: &mut StartingPoint) -> Result<bool, RunError> {
        let mut result = self.run_on_a_failing_test(unedited, start)?;
        // If a normal build ran to its end but the draft did not, the draft may only lack fuel.
        let ended_normally = matches!(self.options.failure.verdict, Verdict::WA | Verdict::PE);
        if result.has_died
            && ended_normally
            && start.is_unedited()
            && start.mode == BuildMode::Draft
        {
            self.drafter.set_fuel_factor(EXTRA_FUEL_FACTOR);
            result = self.run_on_a_failing_test(unedited, start)?;
            if result.has_died {
                self.drafter.set_fuel_factor(1);
            }
        }
        // If it fails only now and then, any edit could pass by chance.
        let is_c = self.drafter.source.language.is_c_or_cpp();
        let repeats = if is_c && start.is_unedited() { REPEATED_FAILURES } else { 0 };
        for _ in 0..repeats {
            if result.is_pass() {
                break;
            }
            result = self.drafter.run_one(unedited, &start.failing)?;
        }
        Ok(!result.is_pass())
    }

    /// If this build passes the failing test by luck, `start` gets another from the scoring tests.
    fn run_on_a_failing_test(
        &self,
        unedited: &Candidate,
        start: &mut StartingPoint,
    ) -> Result<TestResult, RunError> {
        let result = self.drafter.run_one(unedited, &start.failing)?;
        if !result.is_pass() {
            return Ok(result);
        }
        let scoring = self.filter().baseline(unedited, &start.failing)?.scoring;
        let Some(other) = self.filter().first_failing(&scoring) else {
            return Ok(result);
        };
        start.failing = other;
        self.drafter.run_one(unedited, &start.failing)
    }
}
