//! Builds the edits of one program as they are needed. Those that are cheap to try come first, and
//! among those the edits of the most suspect code. Edits that could not beat the best so far are never
//! built.

use tempter_runner::BuildError;
use tempter_runner::build::Language;

use crate::coverage::Coverage;
use crate::draft::{Candidate, Drafter};
use crate::edits::{Edit, EditKind};
use crate::syntax::Tree;

/// Edits are built into drafts this many at a time, the cheapest first.
const EDITS_PER_BATCH: usize = 6000;

/// Edits that need a build of their own are tried this many at a time.
const BUILDS_PER_BATCH: usize = 8;

/// Precompiling the headers only saves time before more builds than this.
const FEW_BUILDS: usize = 6;

/// Costs that differ by no more than this count as about equal.
const COST_MARGIN: u32 = 2;

/// Among the edits that need a build, code that is not suspect at all counts as this much more cost.
const UNSUSPECTED_COST: f64 = 6.0;

/// How candidates are built, from the quickest way to the slowest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BuildMode {
    Draft,
    /// For an access outside an array, which may do no harm in a plain draft. C and C++ only.
    SanitizedDraft,
    /// Each candidate is built by itself, as a judge would build it.
    Normal,
}

pub(super) struct CandidateQueue<'a> {
    tree: &'a Tree,
    edits: &'a [Edit],
    mode: BuildMode,
    /// The program with no edit, in each of the first builds. Empty if it cannot be built in this mode.
    pub unedited: Vec<Candidate>,
    /// For each edit; see [`Coverage::suspicion`].
    suspicions: Vec<f64>,
    /// The candidates that are built, and not yet handed out.
    ready: Vec<Candidate>,
    /// The index of the first edit that has been in no batch.
    next_edit: usize,
    /// The indices of the edits that wait for a build of their own.
    unswitchable: Vec<usize>,
    /// Those of them that are built before anything else runs.
    urgent: Vec<usize>,
    built_separately: usize,
}

impl<'a> CandidateQueue<'a> {
    pub fn new(
        drafter: &Drafter,
        tree: &'a Tree,
        edits: &'a [Edit],
        mode: BuildMode,
    ) -> Result<CandidateQueue<'a>, BuildError> {
        let mut queue = CandidateQueue {
            tree,
            edits,
            mode,
            unedited: Vec::new(),
            suspicions: vec![1.0; edits.len()],
            ready: Vec::new(),
            next_edit: 0,
            unswitchable: Vec::new(),
            urgent: Vec::new(),
            built_separately: 0,
        };
        if mode == BuildMode::Normal {
            queue.unedited = drafter.build_each(&[(0, tree.text.clone())])?;
            queue.next_edit = edits.len();
            queue.unswitchable = (0..edits.len()).collect();
            // A bug that only shows in an optimised build is most often in a declaration.
            queue.unswitchable.sort_by_key(|&edit| !edits[edit].kind.changes_a_declaration());
        } else {
            queue.unedited = queue.draft_a_batch(drafter)?;
        }
        Ok(queue)
    }

    pub fn order_by(&mut self, coverage: &Coverage) {
        self.suspicions = self.edits.iter().map(|it| coverage.suspicion(self.tree, it)).collect();
        self.drop_unreached();
    }

    /// Edits of these kinds do not wait for their build until all others have run.
    pub fn put_first(&mut self, kinds: &[EditKind]) {
        let is_urgent = |edit: &mut usize| kinds.contains(&self.edits[*edit].kind);
        self.urgent = self.unswitchable.extract_if(.., is_urgent).take(BUILDS_PER_BATCH).collect();
    }

    /// Of the edits that need a build of their own, only a few are tried in all. C builds quickly.
    pub fn limit_separate_builds(&mut self) {
        if self.mode != BuildMode::Normal {
            let batches = if self.tree.language == Language::C { 4 } else { 1 };
            self.unswitchable
                .truncate((batches * BUILDS_PER_BATCH).saturating_sub(self.built_separately));
        }
    }

    fn drop_unreached(&mut self) {
        let suspicions = &self.suspicions;
        self.ready.retain(|it| suspicions[it.edit] > 0.0);
        self.unswitchable.retain(|&edit| suspicions[edit] > 0.0);
        self.unswitchable.sort_by_key(|&edit| {
            let Edit { kind, cost, .. } = self.edits[edit];
            let doubt = (UNSUSPECTED_COST * (1.0 - suspicions[edit])) as u32;
            // The others are mostly inside macros, which people copy and rarely get wrong.
            (!kind.changes_a_declaration(), cost + doubt)
        });
    }

    /// Returns the unedited program in each draft of that batch.
    fn draft_a_batch(&mut self, drafter: &Drafter) -> Result<Vec<Candidate>, BuildError> {
        let first = self.next_edit;
        self.next_edit = self.edits.len().min(first + EDITS_PER_BATCH);
        let drafted = drafter.draft(self.tree, first, &self.edits[first..self.next_edit])?;
        self.ready.extend(drafted.candidates);
        self.unswitchable.extend(drafted.unswitchable);
        Ok(drafted.unedited)
    }

    /// The candidates that this edit may only be a disguise of, out of their turn.
    pub fn removals_of(&mut self, edit: usize) -> Vec<Candidate> {
        self.ready
            .extract_if(.., |it| self.edits[it.edit].may_be_disguised_as(&self.edits[edit]))
            .collect()
    }

    /// The next candidates to run, or `None` if no more are worth running. `best` is the cost of the
    /// best edit that has passed so far.
    pub fn next(
        &mut self,
        drafter: &Drafter,
        best: Option<u32>,
    ) -> Result<Option<Vec<Candidate>>, BuildError> {
        if !self.urgent.is_empty() {
            let urgent = std::mem::take(&mut self.urgent);
            return self.build_each(drafter, &urgent).map(Some);
        }
        if self.ready.is_empty() && best.is_none() && self.next_edit < self.edits.len() {
            self.draft_a_batch(drafter)?;
            self.drop_unreached();
        }
        let cost_of = |edit: usize| self.edits[edit].cost;
        if let Some(cheapest) = self.ready.first() {
            // Most repairs change one token, so those edits run first, as a group of their own.
            let max_token_cost = EditKind::Name.cost() + 1;
            let max_cost = if cost_of(cheapest.edit) <= max_token_cost {
                max_token_cost
            } else {
                best.map_or(u32::MAX, |best| best + COST_MARGIN)
            };
            let count = self.ready.partition_point(|it| cost_of(it.edit) <= max_cost);
            if count > 0 {
                // Of two edits that pass and are otherwise equal, the first is chosen.
                let mut group: Vec<Candidate> = self.ready.drain(..count).collect();
                group.sort_by(|a, b| self.suspicions[b.edit].total_cmp(&self.suspicions[a.edit]));
                return Ok(Some(group));
            }
        }

        // A separate build is slow, so it is only made for an edit that would be clearly better.
        let is_worth_a_build =
            |edit: &mut usize| best.is_none_or(|best| cost_of(*edit) + COST_MARGIN < best);
        let batch: Vec<usize> =
            self.unswitchable.extract_if(.., is_worth_a_build).take(BUILDS_PER_BATCH).collect();
        if batch.is_empty() {
            // Nothing in this batch compiled, but the next call may find more.
            let has_more = best.is_none() && self.next_edit < self.edits.len();
            return Ok(has_more.then(Vec::new));
        }
        if batch.len() > FEW_BUILDS {
            drafter.precompile_headers();
        }
        self.build_each(drafter, &batch).map(Some)
    }

    fn build_each(
        &mut self,
        drafter: &Drafter,
        edits: &[usize],
    ) -> Result<Vec<Candidate>, BuildError> {
        self.built_separately += edits.len();
        let with_text = |&edit: &usize| (edit, self.edits[edit].applied_to(&self.tree.text));
        let texts: Vec<_> = edits.iter().map(with_text).collect();
        match self.mode {
            BuildMode::Draft | BuildMode::SanitizedDraft => drafter.draft_each(&texts),
            BuildMode::Normal => drafter.build_each(&texts),
        }
    }
}
