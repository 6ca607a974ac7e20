//! Tries the edits of one starting point. The best that passes may be a repair, and those that only
//! help become starting points.

use tempter_runner::{BuildError, RunError};

use super::filter::{Baseline, Filtered, Improved};
use super::queue::BuildMode;
use super::starts::{Scope, SeparateBuilds, StartingPoint, most_promising};
use super::{MAX_EDITS, Repair, Search, sense};
use crate::cases::Score;
use crate::draft::Candidate;
use crate::edits::{Edit, EditKind, SURE_MISTAKE, edits_unless_stopped};
use crate::syntax::{Tree, Variables};
use crate::version::Version;

/// Of the candidates of one starting point, at most this many get the full test.
const MAX_CONFIRMATIONS: usize = 4;

/// An edit costs this much less if it is of a likely kind, or on a likely line.
const LIKELY_KIND: u32 = 4;
const LIKELY_LINE: u32 = 1;

/// A starting point that is being explored.
pub(super) struct Exploration<'a> {
    pub start: StartingPoint,
    pub tree: &'a Tree,
    pub edits: &'a [Edit],
    baseline: Baseline,
    pub filtered: Filtered,
    /// The candidates that were tried, if they correct a sure mistake.
    corrections: Vec<Candidate>,
}

impl Exploration<'_> {
    /// Whether the candidate halves the distance from the answers, and not by giving only one answer.
    fn is_clear_progress(&self, improved: &Improved) -> bool {
        !improved.gives_one_answer && 2 * improved.score.distance <= self.start.score.distance
    }

    fn has_clear_progress(&self) -> bool {
        let is_good = |it: &Improved| it.passes_failing && self.is_clear_progress(it);
        self.start.score.distance > 0
            && self.start.version.edits.len() + 1 < MAX_EDITS
            && self.filtered.improved.iter().any(is_good)
    }

    fn puts_off_builds(&self) -> bool {
        self.start.builds == SeparateBuilds::AllUnlessProgress && self.has_clear_progress()
    }
}

impl Search<'_> {
    pub(super) fn explore(
        &mut self,
        mut start: StartingPoint,
    ) -> Result<Option<Repair>, BuildError> {
        let Ok(tree) = Tree::parse(start.version.text.clone(), self.drafter.source.language) else {
            return Ok(None);
        };
        let edits = self.sensible_edits(&tree);
        if start.scope == Scope::SureFirst && !edits.iter().any(|it| it.cost <= SURE_MISTAKE) {
            start.scope = Scope::All;
        }
        let edits = self.in_scope(edits, &tree, &start);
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
        let mut first_kinds = start.likely_kinds.clone();
        // What only a sanitizer sees is most often an array that is too small.
        first_kinds.extend((start.mode == BuildMode::SanitizedDraft).then_some(EditKind::Enlarge));
        queue.put_first(&first_kinds);
        start.score = Score::of(&baseline.scoring);
        start.is_urgent = false;
        if start.is_unedited() {
            self.outcome
                .improvements
                .set_baseline(&self.options.quick_tests.scoring, &baseline.scoring);
        }
        let filtered = Filtered::default();
        let mut exploration = Exploration {
            start,
            tree: &tree,
            edits: &edits,
            baseline,
            filtered,
            corrections: Vec::new(),
        };

        for _ in 0..MAX_CONFIRMATIONS {
            while !self.check_deadline() {
                let best_cost = exploration.filtered.ranked(&edits).first().map(|&(cost, _)| cost);
                let Some(candidates) = queue.next(&self.drafter, best_cost)? else { break };
                self.try_candidates(&mut exploration, candidates)?;
                let passing = exploration.filtered.passing.iter();
                let removals =
                    passing.flat_map(|it| queue.removals_of(it.candidate.edit)).collect();
                self.try_candidates(&mut exploration, removals)?;
                if exploration.start.builds == SeparateBuilds::Few || exploration.puts_off_builds()
                {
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
        if exploration.start.scope == Scope::SureFirst {
            self.go_on_from_sure_mistake(exploration)?;
        } else {
            self.add_starting_points(exploration);
        }
        Ok(None)
    }

    /// There are none once the time is up, or after an interrupt.
    fn sensible_edits(&self, tree: &Tree) -> Vec<Edit> {
        let hints = &self.options.hints;
        let must_stop = || self.drafter.is_out_of_time() || self.pool.progress.is_cancelled();
        let answers = self.options.answers().into_iter().map(String::from).collect();
        let mut edits = edits_unless_stopped(tree, hints, answers, must_stop).unwrap_or_default();
        let variables = Variables::of(tree);
        edits.retain(|edit| !must_stop() && !sense::is_pointless(tree, &variables, edit));
        edits
    }

    /// The edits that are tried on `start`, with their costs there, the cheapest first.
    fn in_scope(&self, mut edits: Vec<Edit>, tree: &Tree, start: &StartingPoint) -> Vec<Edit> {
        if start.scope == Scope::SureFirst {
            // A second way to correct the same mistake costs one more.
            edits.retain(|edit| edit.cost <= SURE_MISTAKE + 1);
            return edits;
        }
        let likely_lines = &self.options.likely_lines;
        for edit in &mut edits {
            edit.cost += sense::extra_cost(tree, edit);
            if start.likely_kinds.contains(&edit.kind) {
                edit.cost -= LIKELY_KIND;
            }
            // A tool points at the use of an array, and not at its size.
            let line = || start.version.line_of(edit.highlight.start, &self.outcome.text);
            if !likely_lines.is_empty()
                && (edit.kind == EditKind::Enlarge || likely_lines.contains(&line()))
            {
                edit.cost -= LIKELY_LINE;
            }
        }
        if let Scope::CheaperThan(cost) = start.scope {
            edits.retain(|edit| edit.cost < cost);
        }
        edits.sort_by_key(|edit| edit.cost);
        edits
    }

    fn try_candidates(
        &mut self,
        exploration: &mut Exploration,
        candidates: Vec<Candidate>,
    ) -> Result<(), RunError> {
        self.outcome.edits_tried += candidates.len();
        if exploration.start.scope == Scope::SureFirst {
            exploration.corrections.extend(candidates.iter().cloned());
        }
        let Filtered { passing, improved } = self.filter().apply(
            candidates,
            exploration.edits,
            &exploration.start.failing,
            &exploration.baseline,
        )?;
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

    pub(super) fn version_with(&self, exploration: &Exploration, edit: usize) -> Version {
        exploration.start.version.with(&exploration.edits[edit], &self.outcome.text)
    }

    /// A sure mistake is corrected next, even if that alone mends no test. But if the correction does
    /// much harm, the code may be right after all.
    fn go_on_from_sure_mistake(&mut self, mut exploration: Exploration) -> Result<(), RunError> {
        let start = &exploration.start;
        let mut is_urgent = false;
        exploration.corrections.sort_by_key(|candidate| candidate.edit);
        for correction in &exploration.corrections {
            let score = Score::of(&self.filter().baseline(correction, &start.failing)?.scoring);
            // A `freopen` under `#ifdef` may not be compiled at all.
            if exploration.edits[correction.edit].kind == EditKind::Remove && score == start.score {
                continue;
            }
            is_urgent = score.distance <= 2 * start.score.distance;
            let version = self.version_with(&exploration, correction.edit);
            let improved =
                exploration.filtered.improved.iter().find(|it| it.edit == correction.edit);
            let failing = improved.map_or(&start.failing, |it| &it.failing).clone();
            let corrected = StartingPoint { version, failing, score, ..start.clone() };
            self.starts.add(corrected.first_if(is_urgent));
            break;
        }
        let uncorrected = StartingPoint { scope: Scope::All, ..start.clone() };
        self.starts.add(uncorrected.first_if(!is_urgent));
        Ok(())
    }

    fn add_starting_points(&mut self, mut exploration: Exploration) {
        let has_clear_progress = exploration.has_clear_progress();
        let builds =
            if exploration.puts_off_builds() { SeparateBuilds::All } else { SeparateBuilds::Few };
        let improved = std::mem::take(&mut exploration.filtered.improved);
        for improved in most_promising(improved, exploration.edits, exploration.start.score) {
            let version = self.version_with(&exploration, improved.edit);
            let score = improved.score;
            self.starts.add(StartingPoint {
                version,
                failing: improved.failing,
                score,
                scope: Scope::SureFirst,
                builds: SeparateBuilds::Few,
                ..exploration.start.clone()
            });
        }

        // The failing test may need two edits at once, where another test needs only one.
        let Exploration { mut start, baseline, .. } = exploration;
        start.is_urgent = start.is_unedited() && !has_clear_progress;
        start.builds = builds;
        let scoring = self.options.quick_tests.scoring.iter().zip(&baseline.scoring);
        if let Some((other, result)) = scoring.max_by_key(|(_, result)| result.distance)
            && !result.is_pass()
            && *other != start.failing
            && start.version.edits.len() < 2
        {
            self.starts.add(StartingPoint { failing: other.clone(), ..start });
        } else if builds == SeparateBuilds::All {
            self.starts.add(start);
        }
    }
}
