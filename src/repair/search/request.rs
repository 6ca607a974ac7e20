//! What a search for a repair is given, and what it returns.

use std::time::Duration;

use tempter_runner::clues::Clue;
use tempter_runner::{Grader, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

use super::starts::StartingPoint;
use crate::cases::{Counterexample, QuickTests};
use crate::draft::Divergence;
use crate::edits::Hints;
use crate::suspects::{self, Improvements, Suspect};
use crate::syntax::ParseError;
use crate::version::Change;

pub struct Options<'a> {
    /// How the program fails.
    pub failure: Counterexample,
    /// What it prints there.
    pub printed: String,
    pub quick_tests: QuickTests,
    /// Tests a normal build of a repaired program in full. It is called only a few times.
    pub confirm: &'a dyn Fn(&Program, Pool) -> Result<Confirmation, RunError>,
    pub hints: Hints,
    pub grader: Grader,
    /// Edits on these lines are preferred, since the compiler or a sanitizer points at them.
    pub likely_lines: Vec<usize>,
    /// The judge's limits.
    pub limits: Limits,
    /// How long to search. A confirmation that has begun may take longer.
    pub time: Duration,
}

impl Options<'_> {
    /// The answer of every case that is known.
    pub(super) fn answers(&self) -> Vec<&str> {
        let QuickTests { scoring, thorough, .. } = &self.quick_tests;
        let tests = [&self.failure.test].into_iter().chain(scoring).chain(thorough);
        tests.flat_map(|test| &test.cases).map(|case| &*case.answer).collect()
    }
}

pub enum Confirmation {
    /// `skipped` is the number of further cases on which the program could not be judged.
    Passed {
        cases: u64,
        skipped: u64,
    },
    Failed(Counterexample),
}

/// The result of a search. After an interrupt, it holds what was found until then.
pub struct Outcome {
    /// The user's source as it was read, with LF for each line end.
    pub text: String,
    pub repair: Option<Repair>,
    pub edits_tried: usize,
    /// Why the source was not edited. If it was, why a part of it may have been missed.
    pub parse_error: Option<ParseError>,
    pub is_out_of_time: bool,
    pub is_interrupted: bool,
    /// The verdict of the user's program.
    pub(super) verdict: Verdict,
    pub(super) improvements: Improvements,
}

pub struct Repair {
    pub text: String,
    /// The same text, in the encoding and with the line ends of the user's file.
    pub bytes: Vec<u8>,
    pub changes: Vec<Change>,
    /// The numbers of [`Confirmation::Passed`].
    pub cases_passed: u64,
    pub cases_skipped: u64,
    /// Whether it is C or C++, and the compiler has no sanitizers to check it with.
    pub lacks_sanitizers: bool,
    pub divergence: Option<Divergence>,
    /// Other edits that pass the quick tests in place of its last one, the best first.
    pub(super) alternatives: Vec<Change>,
    /// The repaired program, with the test that it failed before its last edit.
    pub(super) start: StartingPoint,
}

impl Outcome {
    /// Up to three lines, the most likely first. `clues` are only used if there is no repair.
    pub fn suspects(&self, clues: &[Clue]) -> Vec<Suspect> {
        match &self.repair {
            Some(repair) => suspects::with_repair(&repair.changes, &repair.alternatives),
            None => suspects::without_repair(&self.improvements, self.verdict, clues),
        }
    }
}
