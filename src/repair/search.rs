//! Looks for the edits with which the program passes: one, and then two or three together.
//!
//! A *lead* is a version of the program and an input that it fails. To follow one is to try every
//! edit of that version. Those that fail less become leads in their turn, the least wrong first.

use std::collections::HashSet;

use super::confirm::{Confirmation, Confirmer};
use super::draft::{Drafted, Variant, Workshop};
use super::edits::{Edit, edits_of};
use super::exams::{Exam, Exams, Mark};
use super::sieve::{Finalist, Improver, Sieve, Sifted, Standing, wrong_in};
use super::syntax::Tree;
use super::version::Version;
use super::{Repair, Trail};
use crate::maze::Maze;
use crate::program::BuildError;
use crate::program::build::SourceFile;
use crate::program::stress::Failure;
use crate::solve::Verdict;

pub(crate) const MOST_EDITS: usize = 3;

/// Edits are drafted this many at a time, the cheapest first.
const WAVE: usize = 6000;

/// Those that need a build of their own are tried this many at a time for each core.
const BUILDS_AT_A_TIME: usize = 4;

/// So few builds are not worth preparing for.
const FEW_BUILDS: usize = 6;

/// Only so many versions of one lead become leads, or are given a whole `stress` run.
const MOST_NEW_LEADS: usize = 3;
const MOST_CONFIRMATIONS: usize = 4;

/// A lead is followed again with this many other inputs that it fails.
const OTHER_INPUTS: usize = 2;

/// A program that needs more fuel than usual gets this many times as much.
const MORE_PATIENCE: u64 = 30;

struct Lead {
    version: Version,
    failing: Exam,
    /// On the gauge.
    wrong: usize,
    /// How often the same version has been followed.
    visits: usize,
}

/// What it takes to see the program fail.
#[derive(Clone, Copy, PartialEq)]
enum Rigour {
    Draft,
    SanitizedDraft,
    JudgesBuild,
}

pub(super) struct RepairSearch<'a> {
    source: &'a SourceFile,
    workshop: &'a Workshop<'a>,
    confirmer: Confirmer<'a>,
    exams: Exams,
    killers: Vec<Exam>,
    leads: Vec<Lead>,
    rigour: Rigour,
    jobs: usize,
    pub trail: Trail,
}

/// A lead that is being followed.
struct Following<'a> {
    lead: &'a Lead,
    tree: &'a Tree,
    edits: &'a [Edit],
    standing: Standing,
    sifted: Sifted,
    confirmations: usize,
}

impl<'a> RepairSearch<'a> {
    pub fn new(workshop: &'a Workshop<'a>, confirmer: Confirmer<'a>) -> RepairSearch<'a> {
        RepairSearch {
            source: confirmer.source,
            workshop,
            exams: Exams::new(confirmer.options.seed),
            killers: Vec::new(),
            leads: Vec::new(),
            rigour: Rigour::Draft,
            jobs: confirmer.pool.jobs,
            confirmer,
            trail: Trail::default(),
        }
    }

    pub fn run(&mut self) -> Result<Option<Repair>, BuildError> {
        let failure = self.confirmer.failure;
        let version = Version::of(self.source.text.clone());
        let mut next = Some(Lead { version, failing: exam_of(failure), wrong: 0, visits: 0 });
        while let Some(lead) = next.filter(|_| !self.is_late()) {
            if let Some(repair) = self.follow(&lead, failure.judgement.verdict)? {
                return Ok(Some(repair));
            }
            self.workshop.warm_up();
            self.leads.sort_by_key(|it| {
                std::cmp::Reverse((
                    it.visits,
                    it.version.edits.len().max(1),
                    it.wrong,
                    it.version.cost(),
                ))
            });
            next = self.leads.pop();
        }
        Ok(None)
    }

    fn is_late(&mut self) -> bool {
        self.trail.is_out_of_time |= self.workshop.is_late();
        self.trail.is_out_of_time
    }

    fn sieve(&self) -> Sieve<'_> {
        Sieve { workshop: self.workshop, exams: &self.exams, killers: &self.killers }
    }

    fn follow(&mut self, lead: &Lead, verdict: Verdict) -> Result<Option<Repair>, BuildError> {
        let Ok(tree) = Tree::parse(lead.version.text.clone(), self.source.language) else {
            return Ok(None);
        };
        let edits = edits_of(&tree);
        let Some((unedited, first_wave)) = self.first_wave(lead, &tree, &edits, verdict)? else {
            return Ok(None);
        };
        let standing = self.sieve().standing(&unedited)?;
        if lead.version.edits.is_empty() {
            self.trail.gauge = (wrong_in(&standing.gauge), self.exams.gauge_cases());
        }
        let mut following = Following {
            lead,
            tree: &tree,
            edits: &edits,
            standing,
            sifted: Sifted::default(),
            confirmations: 0,
        };

        let mut unswitchable = first_wave.unswitchable;
        self.sift(&mut following, first_wave.variants)?;
        for (number, wave) in edits.chunks(WAVE).enumerate().skip(1) {
            if !following.sifted.finalists.is_empty()
                || self.rigour == Rigour::JudgesBuild
                || self.is_late()
            {
                break;
            }
            let drafted = self.workshop.draft(&tree, number * WAVE, wave)?;
            unswitchable.extend(drafted.unswitchable);
            self.sift(&mut following, drafted.variants)?;
        }

        let mut waiting = &unswitchable[..];
        loop {
            // An edit that is still to be built may be smaller than the best that has passed.
            let best = following.ranked().first().map(|&(cost, _)| cost);
            let cheaper = waiting
                .iter()
                .take_while(|&&edit| best.is_none_or(|best| edits[edit].cost + 2 < best))
                .count();
            if cheaper > 0 && !self.is_late() {
                if cheaper > FEW_BUILDS {
                    self.workshop.warm_up();
                }
                let now = waiting
                    .split_off(..cheaper.min(BUILDS_AT_A_TIME * self.jobs))
                    .unwrap_or_default();
                let variants = self.build_each(&following, now)?;
                self.sift(&mut following, variants)?;
            } else if best.is_none() || following.confirmations == MOST_CONFIRMATIONS {
                break;
            } else if let Some(repair) = self.confirm_the_best(&mut following)? {
                return Ok(Some(repair));
            } else if self.is_late() {
                break;
            }
        }
        self.add_leads(following);
        Ok(None)
    }

    /// The first edits, built in a way in which the program fails as it does for the judge. A mistake
    /// such as a step outside an array may do no harm in one build, and then every edit would pass.
    fn first_wave(
        &mut self,
        lead: &Lead,
        tree: &Tree,
        edits: &[Edit],
        verdict: Verdict,
    ) -> Result<Option<(Variant, Drafted)>, BuildError> {
        let mut is_patient = !lead.version.edits.is_empty()
            || lead.visits > 0
            || !matches!(verdict, Verdict::WA | Verdict::PE);
        loop {
            let mut drafted = Drafted::default();
            if self.rigour == Rigour::JudgesBuild {
                drafted.unedited = self.workshop.build_each(&[(0, tree.text.clone())])?.pop();
                drafted.unswitchable = (0..edits.len()).collect();
                drafted.unswitchable.sort_by_key(|&edit| !edits[edit].kind.is_to_a_declaration());
            } else {
                drafted = self.workshop.draft(tree, 0, &edits[..edits.len().min(WAVE)])?;
            }
            let mut mark = None;
            if let Some(unedited) = drafted.unedited.take() {
                let own = self
                    .workshop
                    .run(std::slice::from_ref(&unedited), &[&lead.failing])?
                    .remove(0)
                    .remove(0);
                let has_run_dry = own.work >= lead.failing.fuel && self.rigour == Rigour::Draft;
                if !own.is_pass() && (is_patient || !has_run_dry) {
                    return Ok(Some((unedited, drafted)));
                }
                mark = Some(own);
            }
            match (self.rigour, mark) {
                (_, Some(mark)) if !mark.is_pass() => self.workshop.set_patience(MORE_PATIENCE),
                _ if !lead.version.edits.is_empty() || lead.visits > 0 => return Ok(None),
                (Rigour::Draft, Some(_)) if self.source.language.is_c_or_cpp() => {
                    self.workshop.sanitize();
                    self.rigour = Rigour::SanitizedDraft;
                }
                (Rigour::JudgesBuild, _) => return Ok(None),
                _ => self.rigour = Rigour::JudgesBuild,
            }
            is_patient = true;
        }
    }

    fn build_each(
        &self,
        following: &Following,
        edits: &[usize],
    ) -> Result<Vec<Variant>, BuildError> {
        let text_of =
            |&edit: &usize| (edit, following.edits[edit].applied_to(&following.tree.text));
        let texts: Vec<_> = edits.iter().map(text_of).collect();
        match self.rigour {
            Rigour::JudgesBuild => self.workshop.build_each(&texts),
            _ => self.workshop.draft_each(&texts),
        }
    }

    fn sift(
        &mut self,
        following: &mut Following,
        variants: Vec<Variant>,
    ) -> Result<(), BuildError> {
        self.trail.tried += variants.len();
        let Sifted { finalists, improvers } =
            self.sieve().sift(variants, &following.lead.failing, &following.standing)?;
        let flawless = finalists.iter().map(|it| (it.variant.edit, 0));
        for (edit, wrong) in
            flawless.chain(improvers.iter().map(|it| (it.edit, wrong_in(&it.gauge))))
        {
            self.trail.note(self.version_with(following, edit), wrong);
        }
        following.sifted.finalists.extend(finalists);
        following.sifted.improvers.extend(improvers);
        Ok(())
    }

    fn version_with(&self, following: &Following, edit: usize) -> Version {
        following.lead.version.with(&following.edits[edit], &self.source.text)
    }

    fn confirm_the_best(
        &mut self,
        following: &mut Following,
    ) -> Result<Option<Repair>, BuildError> {
        let ranked = following.ranked();
        let best = following.sifted.finalists.remove(ranked[0].1);
        let version = self.version_with(following, best.variant.edit);
        following.confirmations += 1;
        match self.confirmer.confirm(&version, following.tree, self.workshop)? {
            Confirmation::Passes(mut repair) => {
                for (_, index) in following.ranked() {
                    let edit = following.sifted.finalists[index].variant.edit;
                    repair.rivals.extend(self.version_with(following, edit).changes.pop());
                }
                return Ok(Some(*repair));
            }
            Confirmation::Unfit => {}
            Confirmation::Fails(failure) => {
                let killer = exam_of(&failure);
                let variants: Vec<Variant> =
                    following.sifted.finalists.iter().map(|it| it.variant.clone()).collect();
                let passing = self.sieve().keep(variants, &[&killer], |wrong| wrong == 0)?;
                following
                    .sifted
                    .finalists
                    .retain(|it| passing.iter().any(|other| other.edit == it.variant.edit));
                self.killers.push(killer);
                if version.edits.len() < MOST_EDITS {
                    self.leads.push(Lead {
                        version,
                        failing: exam_of(&failure),
                        wrong: 0,
                        visits: 0,
                    });
                }
            }
        }
        Ok(None)
    }

    fn add_leads(&mut self, mut following: Following) {
        let lead = following.lead;
        let mut improvers: Vec<Improver> = std::mem::take(&mut following.sifted.improvers);
        improvers.sort_by_key(|it| (wrong_in(&it.gauge), following.edits[it.edit].cost));
        // Edits that get the same cases wrong are most likely two ways to say the same.
        let mut seen = HashSet::new();
        improvers.retain(|it| {
            seen.insert(it.gauge.iter().map(|mark| mark.wrong.clone()).collect::<Vec<_>>())
        });
        for improver in improvers
            .iter()
            .take(MOST_NEW_LEADS)
            .filter(|_| lead.version.edits.len() + 1 < MOST_EDITS)
        {
            let failing = self.failing_inputs(&improver.gauge).into_iter().next();
            let failing = failing.unwrap_or_else(|| self.exams.last.cases.clone());
            let (version, wrong) =
                (self.version_with(&following, improver.edit), wrong_in(&improver.gauge));
            self.leads.push(Lead { version, failing: Exam::new(failing), wrong, visits: 0 });
        }
        // Two mistakes may both spoil the input, so that no one edit mends it.
        if lead.visits < OTHER_INPUTS
            && let Some(failing) =
                self.failing_inputs(&following.standing.gauge).into_iter().nth(lead.visits + 1)
        {
            let (version, wrong) = (lead.version.clone(), wrong_in(&following.standing.gauge));
            self.leads.push(Lead {
                version,
                failing: Exam::new(failing),
                wrong,
                visits: lead.visits + 1,
            });
        }
    }

    /// Each part of the gauge up to its first wrong answer, the shortest first.
    fn failing_inputs(&self, marks: &[Mark]) -> Vec<Vec<Maze>> {
        let mut inputs = Vec::new();
        for (part, mark) in self.exams.gauge.iter().zip(marks) {
            let last = if mark.has_died { mark.wrong.last() } else { mark.wrong.first() };
            inputs.extend(last.map(|&last| part.cases[..=last].to_vec()));
        }
        inputs.sort_by_key(Vec::len);
        inputs
    }
}

impl Following<'_> {
    /// The cost and the place of each finalist, the best first.
    fn ranked(&self) -> Vec<(u32, usize)> {
        let all = &self.sifted.finalists;
        let cost = |it: &Finalist| self.edits[it.variant.edit].cost + it.cost_of_slowness(all);
        let mut ranked: Vec<_> = all.iter().map(cost).zip(0..).collect();
        ranked.sort();
        ranked
    }
}

fn exam_of(failure: &Failure) -> Exam {
    match failure.judgement.verdict {
        Verdict::TLE => Exam::of_slow_cases(failure.mazes()),
        _ => Exam::new(failure.mazes()),
    }
}
