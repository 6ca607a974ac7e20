//! Builds the edits of one program as they are needed. Those that are cheap to try come first, and
//! those that could not beat the best edit so far are never built.

use tempter_runner::BuildError;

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
    /// The program with no edit. `None` if it cannot be built in this mode.
    pub unedited: Option<Candidate>,
    /// The candidates that are built, and not yet handed out.
    ready: Vec<Candidate>,
    /// The index of the first edit that has been in no batch.
    next_edit: usize,
    /// The indices of the edits that wait for a build of their own.
    unswitchable: Vec<usize>,
}

impl<'a> CandidateQueue<'a> {
    pub fn new(
        drafter: &Drafter,
        tree: &'a Tree,
        edits: &'a [Edit],
        mode: BuildMode,
    ) -> Result<CandidateQueue<'a>, BuildError> {
        let (ready, unswitchable) = (Vec::new(), Vec::new());
        let mut queue =
            CandidateQueue { tree, edits, mode, unedited: None, ready, next_edit: 0, unswitchable };
        if mode == BuildMode::Normal {
            queue.unedited = drafter.build_each(&[(0, tree.text.clone())])?.pop();
            queue.next_edit = edits.len();
            queue.unswitchable = (0..edits.len()).collect();
            // A bug that only shows in an optimised build is most often in a declaration.
            queue.unswitchable.sort_by_key(|&edit| !edits[edit].kind.changes_a_declaration());
        } else {
            queue.unedited = queue.draft_a_batch(drafter)?;
        }
        Ok(queue)
    }

    /// Returns the unedited program of that batch.
    fn draft_a_batch(&mut self, drafter: &Drafter) -> Result<Option<Candidate>, BuildError> {
        let first = self.next_edit;
        self.next_edit = self.edits.len().min(first + EDITS_PER_BATCH);
        let drafted = drafter.draft(self.tree, first, &self.edits[first..self.next_edit])?;
        self.ready.extend(drafted.candidates);
        self.unswitchable.extend(drafted.unswitchable);
        Ok(drafted.unedited)
    }

    /// The candidates that remove the code which this edit changes, out of their turn.
    pub fn removals_of(&mut self, edit: usize) -> Vec<Candidate> {
        self.ready.extract_if(.., |it| self.edits[it.edit].removes(&self.edits[edit])).collect()
    }

    /// The next candidates to run, or `None` if no more are worth running. `best` is the cost of the
    /// best edit that has passed so far.
    pub fn next(
        &mut self,
        drafter: &Drafter,
        best: Option<u32>,
    ) -> Result<Option<Vec<Candidate>>, BuildError> {
        if self.ready.is_empty() && best.is_none() && self.next_edit < self.edits.len() {
            self.draft_a_batch(drafter)?;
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
                return Ok(Some(self.ready.drain(..count).collect()));
            }
        }

        // A separate build is slow, so it is only made for an edit that would be clearly better.
        let is_worth_a_build =
            |edit: usize| best.is_none_or(|best| cost_of(edit) + COST_MARGIN < best);
        let count = self.unswitchable.iter().take_while(|&&edit| is_worth_a_build(edit)).count();
        if count == 0 {
            // Nothing in this batch compiled, but the next call may find more.
            let has_more = best.is_none() && self.next_edit < self.edits.len();
            return Ok(has_more.then(Vec::new));
        }
        if count > FEW_BUILDS {
            drafter.precompile_headers();
        }
        let batch = self.unswitchable.drain(..count.min(BUILDS_PER_BATCH));
        let texts: Vec<_> =
            batch.map(|edit| (edit, self.edits[edit].applied_to(&self.tree.text))).collect();
        Ok(Some(match self.mode {
            BuildMode::Draft | BuildMode::SanitizedDraft => drafter.draft_each(&texts)?,
            BuildMode::Normal => drafter.build_each(&texts)?,
        }))
    }
}
