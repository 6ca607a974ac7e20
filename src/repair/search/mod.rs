//! Searches for the edits with which a program passes: one at first, and then up to four together.
//!
//! The search keeps a list of *starting points*. Each is a version of the program with a test that it
//! fails, and the first is the user's own program. To explore one is to try every edit of it. Edits
//! that only make it fail less give new starting points, and `starts` chooses the next.

mod confirm;
mod filter;
mod queue;
mod reproduce;
mod request;
mod sense;
mod starts;

use std::time::{Duration, Instant};

use filter::{Baseline, Filter, Filtered, Improved};
use queue::BuildMode;
pub use request::{Confirmation, Options, Outcome, Repair};
use starts::{StartingPoint, StartingPoints, most_promising};
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Progress;

use crate::cases::Score;
use crate::draft::{Candidate, Drafter};
use crate::edits::{Edit, EditKind, edits_for};
use crate::suspects::{Improvements, stray_words};
use crate::syntax::{ParseError, Tree, Variables, never_initialised};
use crate::version::Version;

/// A repair has at most this many edits.
pub const MAX_EDITS: usize = 4;

/// Of the candidates of one starting point, at most this many get the full test.
const MAX_CONFIRMATIONS: usize = 4;

/// An edit costs this much less if it is of a likely kind, or on a likely line.
const LIKELY_KIND: u32 = 4;
const LIKELY_LINE: u32 = 1;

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
    let mut search = Search { options, drafter, pool, starts: StartingPoints::default(), outcome };
    match search.run() {
        Ok(repair) => search.outcome.repair = repair,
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

/// A starting point that is being explored.
struct Exploration<'a> {
    start: StartingPoint,
    tree: &'a Tree,
    edits: &'a [Edit],
    baseline: Baseline,
    filtered: Filtered,
}

impl Exploration<'_> {
    /// Whether the candidate halves the distance from the answers, and not by giving only one answer.
    fn is_clear_progress(&self, improved: &Improved) -> bool {
        !improved.gives_one_answer && 2 * improved.score.distance <= self.start.score.distance
    }

    fn has_clear_progress(&self) -> bool {
        self.start.score.distance > 0
            && self.start.version.edits.len() + 1 < MAX_EDITS
            && self
                .filtered
                .improved
                .iter()
                .any(|it| it.passes_failing && self.is_clear_progress(it))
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
    fn run(&mut self) -> Result<Option<Repair>, BuildError> {
        let version = Version::of(self.outcome.text.clone());
        let failing = self.options.failure.for_drafts();
        let (score, mode) = (Score::PERFECT, BuildMode::Draft);
        let likely_kinds = self.options.failure.likely_kinds.clone();
        self.starts.add(StartingPoint { version, failing, likely_kinds, score, mode });
        while !self.check_deadline()
            && let Some(start) = self.starts.take()
        {
            if !start.is_unedited() {
                self.drafter.precompile_headers();
            }
            if let Some(repair) = self.explore(start)? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    /// Whether the time is up. If it is, the outcome says so.
    fn check_deadline(&mut self) -> bool {
        self.outcome.is_out_of_time |= self.drafter.is_out_of_time();
        self.outcome.is_out_of_time
    }

    fn filter(&self) -> Filter<'_> {
        Filter { drafter: &self.drafter, tests: &self.options.quick_tests }
    }

    fn explore(&mut self, mut start: StartingPoint) -> Result<Option<Repair>, BuildError> {
        let Ok(tree) = Tree::parse(start.version.text.clone(), self.drafter.source.language) else {
            return Ok(None);
        };
        let (edits, is_first) = (self.edits_of(&tree, &start), self.outcome.edits_tried == 0);
        if self.check_deadline() {
            return Ok(None);
        }
        let Some((unedited, mut queue)) = self.reproduce_failure(&mut start, &tree, &edits)? else {
            return Ok(None);
        };
        let baseline = self.filter().baseline(&unedited, &start.failing)?;
        // A normal build leaves no trace.
        if start.mode != BuildMode::Normal {
            let traced = [&start.failing].into_iter().chain(&self.options.quick_tests.alone);
            queue.order_by(&self.drafter.trace(&queue.unedited, &Vec::from_iter(traced))?);
        }
        queue.put_first(&start.likely_kinds);
        start.score = Score::of(&baseline.scoring);
        self.add_start_with_values(&start, &tree, &edits);
        if start.is_unedited() {
            self.outcome
                .improvements
                .set_baseline(&self.options.quick_tests.scoring, &baseline.scoring);
        }
        let filtered = Filtered::default();
        let mut exploration = Exploration { start, tree: &tree, edits: &edits, baseline, filtered };

        for _ in 0..MAX_CONFIRMATIONS {
            while !self.check_deadline() {
                let best_cost = exploration.filtered.ranked(&edits).first().map(|&(cost, _)| cost);
                let Some(candidates) = queue.next(&self.drafter, best_cost)? else { break };
                self.try_candidates(&mut exploration, candidates)?;
                let passing = exploration.filtered.passing.iter();
                let removals =
                    passing.flat_map(|it| queue.removals_of(it.candidate.edit)).collect();
                self.try_candidates(&mut exploration, removals)?;
                if !is_first || exploration.has_clear_progress() {
                    // The time is better spent on the next starting point, which has these edits too.
                    queue.limit_separate_builds();
                }
            }
            if exploration.filtered.passing.is_empty() {
                break;
            }
            // A confirmation that is cut short could let a needless edit through.
            let deadline = self.drafter.set_deadline(None);
            let repair = self.confirm_best(&mut exploration)?;
            self.drafter.set_deadline(deadline);
            if repair.is_some() || self.check_deadline() {
                return Ok(repair);
            }
        }
        self.add_starting_points(exploration);
        Ok(None)
    }

    /// The cheapest first. There are none once the time is up, or after an interrupt.
    fn edits_of(&self, tree: &Tree, start: &StartingPoint) -> Vec<Edit> {
        let Options { hints, likely_lines, .. } = &self.options;
        let must_stop = || self.drafter.is_out_of_time() || self.pool.progress.is_cancelled();
        let mut edits = edits_for(tree, hints, &self.options.answers(), &must_stop);
        let variables = Variables::of(tree);
        edits.retain(|edit| !must_stop() && !sense::is_pointless(tree, &variables, edit));
        for edit in &mut edits {
            edit.cost += sense::extra_cost(tree, edit);
            if start.likely_kinds.contains(&edit.kind) {
                edit.cost -= LIKELY_KIND;
            }
            if !likely_lines.is_empty()
                && likely_lines
                    .contains(&start.version.line_of(edit.highlight.start, &self.outcome.text))
            {
                edit.cost -= LIKELY_LINE;
            }
        }
        edits.sort_by_key(|edit| edit.cost);
        edits
    }

    /// A variable that never has a value must get one, even if that mends no test.
    fn add_start_with_values(&mut self, start: &StartingPoint, tree: &Tree, edits: &[Edit]) {
        let variables = Variables::of(tree);
        let Some(unset) = never_initialised(&variables).first().map(|it| it.name.span()) else {
            return;
        };
        if let Some(edit) =
            edits.iter().find(|it| it.kind == EditKind::Initialise && it.highlight == unset)
        {
            let version = start.version.with(edit, &self.outcome.text);
            self.starts.add(StartingPoint { version, score: Score::PERFECT, ..start.clone() });
        }
    }

    fn try_candidates(
        &mut self,
        exploration: &mut Exploration,
        candidates: Vec<Candidate>,
    ) -> Result<(), RunError> {
        self.outcome.edits_tried += candidates.len();
        let Filtered { passing, improved } =
            self.filter().apply(candidates, &exploration.start.failing, &exploration.baseline)?;
        for passing in passing {
            if sense::is_nonsense(exploration.tree, &exploration.edits[passing.candidate.edit]) {
                continue;
            }
            let version = self.version_with(exploration, passing.candidate.edit);
            self.outcome.improvements.add(version, &[]);
            exploration.filtered.passing.push(passing);
        }
        for improved in improved {
            // After one good edit, many others make a small difference by chance.
            let is_first_edit = exploration.start.is_unedited() && !improved.gives_one_answer;
            if is_first_edit || exploration.is_clear_progress(&improved) {
                let version = self.version_with(exploration, improved.edit);
                self.outcome.improvements.add(version, &improved.scoring);
            }
            exploration.filtered.improved.push(improved);
        }
        Ok(())
    }

    fn version_with(&self, exploration: &Exploration, edit: usize) -> Version {
        exploration.start.version.with(&exploration.edits[edit], &self.outcome.text)
    }

    fn add_starting_points(&mut self, mut exploration: Exploration) {
        let has_clear_progress = exploration.has_clear_progress();
        let improved = std::mem::take(&mut exploration.filtered.improved);
        for improved in most_promising(improved, exploration.edits) {
            let version = self.version_with(&exploration, improved.edit);
            let score = improved.score;
            self.starts.add(StartingPoint {
                version,
                failing: improved.failing,
                score,
                ..exploration.start.clone()
            });
        }

        // The failing test may need two edits at once, where another test needs only one.
        let Exploration { mut start, baseline, .. } = exploration;
        if start.is_unedited() && !has_clear_progress {
            // This puts it first.
            start.score = Score::PERFECT;
        }
        let scoring = self.options.quick_tests.scoring.iter().zip(&baseline.scoring);
        if let Some((other, result)) = scoring.max_by_key(|(_, result)| result.distance)
            && !result.is_pass()
            && start.version.edits.len() < 2
        {
            self.starts.add(StartingPoint { failing: other.clone(), ..start });
        }
    }
}
