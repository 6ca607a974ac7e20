//! Searches for the edits with which a program passes: one at first, and then up to four together.
//!
//! The search keeps a list of *starting points*. Each is a version of the program with a test that it
//! fails, and the first is the user's own program. To explore one is to try every edit of it. Edits
//! that only make it fail less give new starting points, and the least wrong is explored next.

mod confirm;
mod filter;
mod queue;
mod request;
mod sense;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use filter::{Baseline, Filter, Filtered, Improved};
use queue::{BuildMode, CandidateQueue};
pub use request::{Confirmation, Options, Outcome, Repair};
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;
use tempter_support::progress::Progress;

use crate::cases::{Test, TestResult, count_wrong, total_distance};
use crate::draft::{Candidate, Drafter};
use crate::edits::{Edit, EditKind, edits_for};
use crate::suspects::Improvements;
use crate::syntax::{ParseError, Tree, Variables, never_initialised};
use crate::version::Version;

/// A repair has at most this many edits.
pub const MAX_EDITS: usize = 4;

/// Of the candidates of one starting point, at most this many become starting points themselves.
const MAX_NEW_STARTS: usize = 4;

/// So do this many more, the cheapest that pass its failing test, however little else they mend.
const CHEAPEST_NEW_STARTS: usize = 2;

/// Of the candidates of one starting point, at most this many get the full test.
const MAX_CONFIRMATIONS: usize = 4;

/// An edit costs this much less if it is of a likely kind, or on a likely line.
const LIKELY_KIND: u32 = 4;
const LIKELY_LINE: u32 = 1;

/// A program that needs more fuel than the tests allow gets this many times as much.
const EXTRA_FUEL_FACTOR: u64 = 30;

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
            outcome.parse_error = tree.first_error_line.map(|line| ParseError::Syntax { line })
        }
        Err(error) => return Ok(Outcome { parse_error: Some(error), ..outcome }),
    }

    let (began, time) = (Instant::now(), options.time);
    let pool = Pool { progress: &TimedProgress { outer: pool.progress, began, time }, ..pool };
    let drafter = Drafter::new(program, options.limits, &options.grader, Some(began + time), pool)?;
    let (starts, seen) = (Vec::new(), HashSet::new());
    let mut search = Search { options, drafter, pool, starts, seen, outcome };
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

struct StartingPoint {
    version: Version,
    failing: Test,
    /// How far its outputs are from the answers of the scoring tests.
    distance: usize,
    /// For the user's own program, the quickest way to build it that shows its failure is looked for.
    mode: BuildMode,
}

impl StartingPoint {
    fn is_first(&self) -> bool {
        self.version.edits.is_empty()
    }

    /// The starting point with the lowest rank is explored next.
    fn rank(&self) -> impl Ord + use<> {
        (self.distance, self.version.edits.len(), self.version.cost())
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

struct Search<'a> {
    options: Options<'a>,
    drafter: Drafter<'a>,
    pool: Pool<'a>,
    starts: Vec<StartingPoint>,
    /// The text and the failing input of every starting point so far.
    seen: HashSet<(String, String)>,
    outcome: Outcome,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Repair>, BuildError> {
        let version = Version::of(self.outcome.text.clone());
        let failing = self.options.failure.for_drafts();
        self.starts.push(StartingPoint { version, failing, distance: 0, mode: BuildMode::Draft });
        while !self.check_deadline()
            && let Some(best) = (0..self.starts.len()).min_by_key(|&it| self.starts[it].rank())
        {
            let start = self.starts.remove(best);
            if !start.is_first() {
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
        let edits = self.edits_of(&tree, &start.version);
        if self.check_deadline() {
            return Ok(None);
        }
        let Some((unedited, mut queue)) = self.reproduce_failure(&mut start, &tree, &edits)? else {
            return Ok(None);
        };
        let baseline = self.filter().baseline(&unedited, &start.failing)?;
        self.add_start_with_values(&start, &tree, &edits);
        if start.is_first() {
            let improvements = &mut self.outcome.improvements;
            improvements.cases =
                self.options.quick_tests.scoring.iter().map(|test| test.cases.len()).sum();
            improvements.wrong_before = count_wrong(&baseline.scoring);
        }
        let filtered = Filtered::default();
        let mut exploration = Exploration { start, tree: &tree, edits: &edits, baseline, filtered };

        let mut tried = Vec::new();
        for _ in 0..MAX_CONFIRMATIONS {
            while !self.check_deadline() {
                let best_cost = exploration.filtered.ranked(&edits).first().map(|&(cost, _)| cost);
                let Some(candidates) = queue.next(&self.drafter, best_cost)? else { break };
                tried.extend(candidates.iter().cloned());
                self.try_candidates(&mut exploration, candidates)?;
                let passing = exploration.filtered.passing.iter();
                let removals =
                    passing.flat_map(|it| queue.removals_of(it.candidate.edit)).collect();
                self.try_candidates(&mut exploration, removals)?;
            }
            if exploration.filtered.passing.is_empty() {
                break;
            }
            let repair = self.confirm_best(&mut exploration)?;
            if repair.is_some() || self.check_deadline() {
                return Ok(repair);
            }
        }
        self.try_on_another_test(&mut exploration, &unedited, tried)?;
        self.add_starting_points(exploration);
        Ok(None)
    }

    /// Another failing test may show another mistake, and the edits for that one are built already.
    fn try_on_another_test(
        &self,
        exploration: &mut Exploration,
        unedited: &Candidate,
        mut candidates: Vec<Candidate>,
    ) -> Result<(), RunError> {
        let (Exploration { start, baseline, filtered, .. }, filter) = (exploration, self.filter());
        let scoring = self.options.quick_tests.scoring.iter().zip(&baseline.scoring);
        let others = scoring.filter(|(test, result)| !result.is_pass() && **test != start.failing);
        let Some((other, _)) = others.max_by_key(|(_, result)| result.distance) else {
            return Ok(());
        };
        candidates.retain(|it| filtered.improved.iter().all(|known| known.edit != it.edit));
        let improved =
            filter.apply(candidates, &other, &filter.baseline(unedited, &other)?)?.improved;
        for improved in improved {
            filtered.improved.push(Improved { passes_failing: false, ..improved });
        }
        Ok(())
    }

    /// The cheapest first. There are none once the time is up, or after an interrupt.
    fn edits_of(&self, tree: &Tree, version: &Version) -> Vec<Edit> {
        let Options { hints, quick_tests, failure, likely_kinds, likely_lines, .. } = &self.options;
        let tests =
            [&failure.test].into_iter().chain(&quick_tests.scoring).chain(&quick_tests.thorough);
        let answers: Vec<&str> =
            tests.flat_map(|test| &test.cases).map(|case| &*case.answer).collect();
        let must_stop = || self.drafter.is_out_of_time() || self.pool.progress.is_cancelled();
        let mut edits = edits_for(tree, hints, &answers, &must_stop);
        for edit in &mut edits {
            if likely_kinds.contains(&edit.kind) {
                edit.cost -= LIKELY_KIND;
            }
            if !likely_lines.is_empty()
                && likely_lines.contains(&version.line_of(edit.highlight.start, &self.outcome.text))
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
            let (version, failing) =
                (start.version.with(edit, &self.outcome.text), start.failing.clone());
            self.add_start(StartingPoint { version, failing, ..*start });
        }
    }

    /// Builds the edits in the quickest mode in which the unedited program fails. A bug such as an
    /// access outside an array may do no harm in some builds, and there every edit would pass.
    fn reproduce_failure<'t>(
        &mut self,
        start: &mut StartingPoint,
        tree: &'t Tree,
        edits: &'t [Edit],
    ) -> Result<Option<(Candidate, CandidateQueue<'t>)>, BuildError> {
        let modes = if start.is_first() {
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
            match queue.unedited.clone() {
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

    /// Whether the unedited program fails in the current build mode.
    fn fails(&mut self, unedited: &Candidate, start: &mut StartingPoint) -> Result<bool, RunError> {
        let mut result = self.run_on_a_failing_test(unedited, start)?;
        // If a normal build ran to its end but the draft did not, the draft may only lack fuel.
        let ended_normally = matches!(self.options.failure.verdict, Verdict::WA | Verdict::PE);
        if result.has_died && ended_normally && start.is_first() && start.mode == BuildMode::Draft {
            self.drafter.set_fuel_factor(EXTRA_FUEL_FACTOR);
            result = self.run_on_a_failing_test(unedited, start)?;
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
        let Some(other) = self.filter().failing_tests(&scoring).into_iter().next() else {
            return Ok(result);
        };
        start.failing = other;
        self.drafter.run_one(unedited, &start.failing)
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
            self.outcome.improvements.add(version, 0);
            exploration.filtered.passing.push(passing);
        }
        for improved in improved {
            let version = self.version_with(exploration, improved.edit);
            if improved.passes_failing {
                self.outcome.improvements.add(version, count_wrong(&improved.scoring));
            }
            exploration.filtered.improved.push(improved);
        }
        Ok(())
    }

    fn version_with(&self, exploration: &Exploration, edit: usize) -> Version {
        exploration.start.version.with(&exploration.edits[edit], &self.outcome.text)
    }

    fn add_starting_points(&mut self, mut exploration: Exploration) {
        let mut improved = std::mem::take(&mut exploration.filtered.improved);
        let cost_of = |it: &Improved| exploration.edits[it.edit].cost;
        improved.sort_by_key(|it| (total_distance(&it.scoring), cost_of(it)));
        // Edits with the same results most likely do the same thing, so one is enough.
        let mut seen = HashSet::new();
        improved.retain(|it| {
            let results = it.scoring.iter().map(|result| (result.wrong.clone(), result.distance));
            seen.insert((results.collect::<Vec<_>>(), it.passes_failing))
        });
        let mut others = improved.split_off(MAX_NEW_STARTS.min(improved.len()));
        others.retain(|it| it.passes_failing);
        others.sort_by_key(cost_of);
        let mode = exploration.start.mode;
        for improved in improved.into_iter().chain(others.into_iter().take(CHEAPEST_NEW_STARTS)) {
            let version = self.version_with(&exploration, improved.edit);
            let distance = total_distance(&improved.scoring);
            self.add_start(StartingPoint { version, failing: improved.failing, distance, mode });
        }
    }

    fn add_start(&mut self, start: StartingPoint) {
        let key = (start.version.text.clone(), start.failing.input());
        if start.version.edits.len() < MAX_EDITS && self.seen.insert(key) {
            self.starts.push(start);
        }
    }
}
