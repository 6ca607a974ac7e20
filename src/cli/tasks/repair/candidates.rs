//! Hands out the edits of one program as variants to run: those that are cheap to try first, and
//! none that could not beat the best so far.

use tempter_runner::BuildError;

use super::draft::{Variant, Workshop};
use super::edits::{Edit, EditKind};
use super::syntax::Tree;

/// Edits are drafted this many at a time, the cheapest first.
const WAVE: usize = 6000;

/// Those that need a build of their own are tried this many at a time.
const BUILDS_AT_A_TIME: usize = 8;

/// So few builds are not worth preparing for.
const FEW_BUILDS: usize = 6;

/// Costs that differ by no more than this are much the same.
const SLIGHTLY: u32 = 2;

/// What it takes to see the program fail.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rigour {
    Draft,
    SanitizedDraft,
    JudgesBuild,
}

pub(super) struct Candidates<'a> {
    workshop: &'a Workshop<'a>,
    tree: &'a Tree,
    edits: &'a [Edit],
    rigour: Rigour,
    /// Built, and not yet handed out.
    ready: Vec<Variant>,
    /// The first edit that is in no wave so far.
    undrafted: usize,
    unswitchable: Vec<usize>,
}

impl<'a> Candidates<'a> {
    /// With the program unedited, if that can be built so.
    pub fn new(
        workshop: &'a Workshop<'a>,
        tree: &'a Tree,
        edits: &'a [Edit],
        rigour: Rigour,
    ) -> Result<(Option<Variant>, Candidates<'a>), BuildError> {
        let (ready, unswitchable) = (Vec::new(), Vec::new());
        let mut candidates =
            Candidates { workshop, tree, edits, rigour, ready, undrafted: 0, unswitchable };
        if rigour != Rigour::JudgesBuild {
            return Ok((candidates.draft_a_wave()?, candidates));
        }
        // What fails only when it is optimized is most often undefined for want of a declaration.
        candidates.undrafted = edits.len();
        candidates.unswitchable = (0..edits.len()).collect();
        candidates.unswitchable.sort_by_key(|&edit| !edits[edit].kind.is_to_a_declaration());
        Ok((workshop.build_each(&[(0, tree.text.clone())])?.pop(), candidates))
    }

    fn draft_a_wave(&mut self) -> Result<Option<Variant>, BuildError> {
        let first = self.undrafted;
        self.undrafted = self.edits.len().min(first + WAVE);
        let drafted = self.workshop.draft(self.tree, first, &self.edits[first..self.undrafted])?;
        self.ready.extend(drafted.variants);
        self.unswitchable.extend(drafted.unswitchable);
        Ok(drafted.unedited)
    }

    /// `best` is the cost of the best edit that has passed.
    pub fn next(&mut self, best: Option<u32>) -> Result<Option<Vec<Variant>>, BuildError> {
        if self.ready.is_empty() && best.is_none() && self.undrafted < self.edits.len() {
            self.draft_a_wave()?;
        }
        let cost_of = |edit: usize| self.edits[edit].cost;
        if let Some(cheapest) = self.ready.first().map(|variant| cost_of(variant.edit)) {
            // Most repairs are of one token, so those are a group of their own.
            let of_a_token = EditKind::Name.cost() + 1;
            let most = best.map_or(u32::MAX, |best| best + SLIGHTLY);
            let most = if cheapest <= of_a_token { of_a_token } else { most };
            let count = self.ready.partition_point(|variant| cost_of(variant.edit) <= most);
            if count > 0 {
                return Ok(Some(self.ready.drain(..count).collect()));
            }
        }

        let is_worth_a_build =
            |&&edit: &&usize| best.is_none_or(|best| cost_of(edit) + SLIGHTLY < best);
        let count = self.unswitchable.iter().take_while(is_worth_a_build).count();
        if count == 0 {
            let has_more = best.is_none() && self.undrafted < self.edits.len();
            return Ok(has_more.then(Vec::new));
        }
        if count > FEW_BUILDS {
            self.workshop.warm_up();
        }
        let now = self.unswitchable.drain(..count.min(BUILDS_AT_A_TIME));
        let texts: Vec<_> =
            now.map(|edit| (edit, self.edits[edit].applied_to(&self.tree.text))).collect();
        Ok(Some(match self.rigour {
            Rigour::JudgesBuild => self.workshop.build_each(&texts)?,
            _ => self.workshop.draft_each(&texts)?,
        }))
    }
}
