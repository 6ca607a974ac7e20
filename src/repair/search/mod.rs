//! Searches for the edits with which a program passes: one at first, and then up to four together.
//!
//! The search keeps a list of *starting points*. Each is a version of the program with a test that it
//! fails, and the first is the user's own program. To explore one is to try every edit of it. Edits
//! that only make it fail less give new starting points, and `starts` chooses the next. A *sure mistake*,
//! such as a flag that is never reset, is corrected before anything else is tried.

mod confirm;
mod explore;
mod filter;
mod queue;
mod reproduce;
mod request;
mod sense;
mod starts;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use filter::Filter;
use queue::BuildMode;
pub use request::{Confirmation, Options, Outcome, Repair};
use starts::{Scope, SeparateBuilds, StartingPoint, StartingPoints};
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Progress;

use crate::cases::Score;
use crate::draft::Drafter;
use crate::suspects::{Improvements, stray_words};
use crate::syntax::{ParseError, Tree};
use crate::version::Version;

/// A repair has at most this many edits.
pub const MAX_EDITS: usize = 4;

/// Searches for the smallest change with which `program` passes. It must be built from a source.
pub fn find_repair(program: &Program, options: Options, pool: Pool) -> Result<Outcome, BuildError> {
    let source = program.source().expect("only a source is repaired");
    let mut outcome = Outcome {
        text: source.text.clone(),
        repair: None,
        edits_tried: 0,
        parse_error: None,
        is_out_of_time: false,
        is_interrupted: false,
        verdict: options.failure.verdict,
        improvements: Improvements::default(),
    };
    match Tree::parse(source.text.clone(), source.language) {
        Ok(tree) => {
            outcome.parse_error = tree.first_error_line.map(|line| ParseError::Syntax { line });
            outcome.improvements.stray_words =
                stray_words(&tree, &options.printed, &options.answers());
        }
        Err(error) => return Ok(Outcome { parse_error: Some(error), ..outcome }),
    }

    let (began, time) = (Instant::now(), options.time);
    let pool = Pool { progress: &TimedProgress { outer: pool.progress, began, time }, ..pool };
    let mut drafter = Drafter::new(program, options.limits, &options.grader, pool)?;
    drafter.set_deadline(Some(began + time));
    let starts = StartingPoints::default();
    let mut search = Search { options, drafter, pool, starts, outcome };
    match search.run() {
        Ok(()) => {}
        Err(BuildError::Run(RunError::Interrupted)) => search.outcome.is_interrupted = true,
        Err(error) => return Err(error),
    }
    Ok(search.outcome)
}

/// Shows the whole search as one stage, by the share of its time that has passed.
struct TimedProgress<'a> {
    outer: &'a dyn Progress,
    began: Instant,
    time: Duration,
}

impl Progress for TimedProgress<'_> {
    fn report(&self, _share: f64, count: u64) {
        self.outer.report(self.began.elapsed().div_duration_f64(self.time), count);
    }

    fn is_cancelled(&self) -> bool {
        self.outer.is_cancelled()
    }
}

struct Search<'a> {
    options: Options<'a>,
    drafter: Drafter<'a>,
    pool: Pool<'a>,
    starts: StartingPoints,
    outcome: Outcome,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), BuildError> {
        self.starts.add(StartingPoint {
            version: Version::of(self.outcome.text.clone()),
            failing: self.options.failure.for_drafts(),
            likely_kinds: self.options.failure.likely_kinds.clone(),
            score: Score::PERFECT,
            mode: BuildMode::Draft,
            scope: Scope::SureFirst,
            builds: SeparateBuilds::AllUnlessProgress,
            is_urgent: true,
        });
        while !self.check_deadline()
            && let Some(start) = self.starts.take()
        {
            if !start.is_unedited() {
                self.drafter.precompile_headers();
            }
            if let Some(repair) = self.explore(start)? {
                return self.keep_simplest(repair);
            }
        }
        Ok(())
    }

    /// Puts the repair into the outcome. Its early edits were chosen while other mistakes hid what
    /// they do. So for each line, one cheaper edit is now sought in place of those that it has.
    fn keep_simplest(&mut self, repair: Repair) -> Result<(), BuildError> {
        let (mut best, was_out_of_time) = (repair.start.clone(), self.outcome.is_out_of_time);
        let lines: BTreeSet<usize> = repair.changes.iter().map(|change| change.line).collect();
        self.outcome.repair = Some(repair);
        for line in lines {
            if let Some(start) = best.without_doubtful_edits(line, &self.outcome.text)
                && let Some(repair) = self.explore(start)?
            {
                best = repair.start.clone();
                self.outcome.repair = Some(repair);
            }
        }
        self.outcome.is_out_of_time = was_out_of_time;
        Ok(())
    }

    /// Whether the time is up. If it is, the outcome says so.
    fn check_deadline(&mut self) -> bool {
        self.outcome.is_out_of_time |= self.drafter.is_out_of_time();
        self.outcome.is_out_of_time
    }

    fn filter(&self) -> Filter<'_> {
        Filter { drafter: &self.drafter, tests: &self.options.quick_tests }
    }
}
