//! Searches for the edits with which a program passes: one at first, and then two or three together.
//!
//! The search keeps a list of *starting points*. Each is a version of the program with a test that it
//! fails, and the first is the user's own program. To explore one is to try every edit of it. Edits
//! that only make it fail less give new starting points, and the least wrong is explored next.

mod filter;
mod queue;
mod request;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use filter::{Baseline, Filter, Filtered};
use queue::{BuildMode, CandidateQueue};
pub use request::{Confirmation, Options, Outcome, Repair};
use tempter_runner::clues::sanitizer_clue;
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;
use tempter_support::progress::Progress;

use crate::cases::{Counterexample, Test, TestResult, count_wrong};
use crate::draft::{Candidate, Drafter};
use crate::edits::{Edit, EditKind, edits_of};
use crate::suspects::Improvements;
use crate::syntax::{ParseError, Tree};
use crate::version::Version;

/// A repair has at most this many edits.
pub const MAX_EDITS: usize = 3;

/// Of the candidates of one starting point, at most this many become starting points themselves.
const MAX_NEW_STARTS: usize = 3;

/// Of the candidates of one starting point, at most this many get the full test.
const MAX_CONFIRMATIONS: usize = 4;

/// A version is explored again with at most this many other tests that it fails.
const MAX_RETRIES: usize = 2;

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
    let mut search =
        Search { options, drafter, pool, mode: BuildMode::Draft, starts: Vec::new(), outcome };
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
    /// How many cases of the scoring tests it gets wrong.
    wrong: usize,
    /// How often the same version has been explored before, with other failing tests.
    retries: usize,
}

impl StartingPoint {
    fn is_first(&self) -> bool {
        self.version.edits.is_empty() && self.retries == 0
    }

    /// The starting point with the lowest rank is explored next.
    fn rank(&self) -> impl Ord + use<> {
        (self.retries, self.wrong, self.version.edits.len(), self.version.cost())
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
    /// It is chosen for the first starting point, and kept for the others.
    mode: BuildMode,
    starts: Vec<StartingPoint>,
    outcome: Outcome,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Repair>, BuildError> {
        let version = Version::of(self.outcome.text.clone());
        let failing = self.options.failure.for_drafts();
        self.starts.push(StartingPoint { version, failing, wrong: 0, retries: 0 });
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
        let edits = edits_of(&tree, &self.options.hints);
        let Some((unedited, mut queue)) = self.reproduce_failure(&mut start, &tree, &edits)? else {
            return Ok(None);
        };
        let baseline = self.filter().baseline(&unedited)?;
        if start.is_first() {
            let improvements = &mut self.outcome.improvements;
            improvements.cases =
                self.options.quick_tests.scoring.iter().map(|test| test.cases.len()).sum();
            improvements.wrong_before = count_wrong(&baseline.scoring);
        }
        let filtered = Filtered::default();
        let mut exploration = Exploration { start, tree: &tree, edits: &edits, baseline, filtered };

        for _ in 0..MAX_CONFIRMATIONS {
            while !self.check_deadline() {
                let best_cost = exploration.filtered.ranked(&edits).first().map(|&(cost, _)| cost);
                let Some(candidates) = queue.next(&self.drafter, best_cost)? else { break };
                self.try_candidates(&mut exploration, candidates)?;
            }
            if exploration.filtered.passing.is_empty() {
                break;
            }
            let repair = self.confirm_best(&mut exploration)?;
            if repair.is_some() || self.check_deadline() {
                return Ok(repair);
            }
        }
        self.add_starting_points(exploration);
        Ok(None)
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
            vec![self.mode]
        };
        let mut can_sanitize = tree.language.is_c_or_cpp();
        for mode in modes {
            if mode == BuildMode::SanitizedDraft {
                if !can_sanitize {
                    continue;
                }
                self.drafter.enable_sanitizers();
            }
            self.mode = mode;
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
        if result.has_died && ended_normally && start.is_first() && self.mode == BuildMode::Draft {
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
        let scoring = self.filter().baseline(unedited)?.scoring;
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
            let version = self.version_with(exploration, passing.candidate.edit);
            self.outcome.improvements.add(version, 0);
            exploration.filtered.passing.push(passing);
        }
        for improved in improved {
            let version = self.version_with(exploration, improved.edit);
            self.outcome.improvements.add(version, count_wrong(&improved.scoring));
            exploration.filtered.improved.push(improved);
        }
        Ok(())
    }

    fn version_with(&self, exploration: &Exploration, edit: usize) -> Version {
        exploration.start.version.with(&exploration.edits[edit], &self.outcome.text)
    }

    /// Takes the best passing candidate, builds it from exactly the bytes that the user would get,
    /// and gives it the full test.
    fn confirm_best(
        &mut self,
        exploration: &mut Exploration,
    ) -> Result<Option<Repair>, BuildError> {
        let (_, best) = exploration.filtered.ranked(exploration.edits)[0];
        let edit = exploration.filtered.passing.remove(best).candidate.edit;
        let version = self.version_with(exploration, edit);
        let source = self.drafter.source.edited(&version.text);
        let input = self.options.failure.test.input();

        // A build uses only one core, so another looks for the divergence in the meantime.
        let (drafter, tree) = (&self.drafter, exploration.tree);
        let (built, divergence) = std::thread::scope(|scope| {
            let divergence = scope.spawn(|| match &version.edits[..] {
                [only] => drafter.find_divergence(tree, only, &input),
                _ => None,
            });
            (Program::if_it_compiles(source.clone()), divergence.join().expect("it does not panic"))
        });
        let Some(program) = built? else { return Ok(None) };
        // Enlarging one array moves the others, which may only hide a write outside one of those.
        if version.edits.iter().any(|edit| edit.kind == EditKind::Enlarge)
            && sanitizer_clue(&source, &input, self.options.limits)?.is_some_and(|it| it.is_a_write)
        {
            return Ok(None);
        }

        match (self.options.confirm)(&program, self.pool)? {
            Confirmation::Passed { cases, skipped } => {
                let mut alternatives = Vec::new();
                for (_, index) in exploration.filtered.ranked(exploration.edits) {
                    let edit = exploration.filtered.passing[index].candidate.edit;
                    alternatives.extend(self.version_with(exploration, edit).changes.pop());
                }
                Ok(Some(Repair {
                    text: version.text,
                    bytes: source.bytes().to_vec(),
                    changes: version.changes,
                    cases_passed: cases,
                    cases_skipped: skipped,
                    divergence,
                    alternatives,
                }))
            }
            Confirmation::Failed(failure) => {
                self.learn_from_failure(exploration, version, &failure)?;
                Ok(None)
            }
        }
    }

    /// Every other candidate must now pass the test that `version` failed. One more edit may yet
    /// repair `version`, so it becomes a starting point.
    fn learn_from_failure(
        &mut self,
        exploration: &mut Exploration,
        version: Version,
        failure: &Counterexample,
    ) -> Result<(), RunError> {
        let (failing, passing) = (failure.for_drafts(), &mut exploration.filtered.passing);
        let candidates = passing.iter().map(|it| it.candidate.clone()).collect();
        let kept = self.filter().keep(candidates, &[&failing], 0)?;
        passing.retain(|it| kept.iter().any(|other| other.edit == it.candidate.edit));
        self.options.quick_tests.thorough.push(failing.clone());
        self.outcome.improvements.set_verdict(&version, failure.verdict);
        self.add_start(StartingPoint { version, failing, wrong: 0, retries: 0 });
        Ok(())
    }

    fn add_starting_points(&mut self, mut exploration: Exploration) {
        let mut improved = std::mem::take(&mut exploration.filtered.improved);
        improved.sort_by_key(|it| (count_wrong(&it.scoring), exploration.edits[it.edit].cost));
        // Edits that get the same cases wrong most likely do the same thing, so one is enough.
        let mut seen = HashSet::new();
        improved.retain(|it| {
            seen.insert(it.scoring.iter().map(|result| result.wrong.clone()).collect::<Vec<_>>())
        });
        for improved in improved.into_iter().take(MAX_NEW_STARTS) {
            let version = self.version_with(&exploration, improved.edit);
            let wrong = count_wrong(&improved.scoring);
            self.add_start(StartingPoint { version, failing: improved.failing, wrong, retries: 0 });
        }

        // If the failing test shows two bugs at once, no single edit passes it. Try another test.
        let Exploration { start, baseline, .. } = exploration;
        let retries = start.retries + 1;
        if retries <= MAX_RETRIES
            && let Some(failing) =
                self.filter().failing_tests(&baseline.scoring).into_iter().nth(retries)
        {
            let wrong = count_wrong(&baseline.scoring);
            self.add_start(StartingPoint { version: start.version, failing, wrong, retries });
        }
    }

    fn add_start(&mut self, start: StartingPoint) {
        if start.version.edits.len() < MAX_EDITS {
            self.starts.push(start);
        }
    }
}
