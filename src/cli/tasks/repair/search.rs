//! Looks for the edits with which the program passes: one, and then two or three together.
//!
//! A *lead* is a version of the program and an input that it fails. To follow one is to try every
//! edit of that version. Those that fail less become leads in their turn, the least wrong first.

use std::collections::HashSet;

use tempter_core::maze::Maze;
use tempter_runner::{BuildError, RunError};
use tempter_support::Verdict;

use super::candidates::{Candidates, Rigour};
use super::confirm::{Confirmation, Confirmer};
use super::draft::{Variant, Workshop};
use super::edits::{Edit, edits_of};
use super::exams::{Exam, Exams, Mark};
use super::sieve::{Baseline, Finalist, Sieve, Sifted, wrong_in};
use super::syntax::Tree;
use super::version::Version;
use super::{Repair, Trail};
use crate::tasks::stress::Failure;

pub(crate) const MOST_EDITS: usize = 3;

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

pub(super) struct RepairSearch<'a> {
    workshop: &'a Workshop<'a>,
    confirmer: Confirmer<'a>,
    exams: Exams,
    killers: Vec<Exam>,
    leads: Vec<Lead>,
    rigour: Rigour,
    pub trail: Trail,
}

/// A lead that is being followed.
struct Following<'a> {
    lead: &'a Lead,
    tree: &'a Tree,
    edits: &'a [Edit],
    baseline: Baseline,
    sifted: Sifted,
}

impl Lead {
    fn is_the_first(&self) -> bool {
        self.version.edits.is_empty() && self.visits == 0
    }

    /// The least is followed first.
    fn rank(&self) -> impl Ord + use<> {
        (self.visits, self.wrong, self.version.edits.len(), self.version.cost())
    }
}

impl<'a> RepairSearch<'a> {
    pub fn new(workshop: &'a Workshop<'a>, confirmer: Confirmer<'a>) -> RepairSearch<'a> {
        RepairSearch {
            workshop,
            exams: Exams::new(confirmer.options.seed),
            killers: Vec::new(),
            leads: Vec::new(),
            rigour: Rigour::Draft,
            confirmer,
            trail: Trail::default(),
        }
    }

    pub fn run(&mut self) -> Result<Option<Repair>, BuildError> {
        let version = Version::of(self.confirmer.source.text.clone());
        let failing = exam_of(self.confirmer.failure);
        self.leads.push(Lead { version, failing, wrong: 0, visits: 0 });
        while !self.is_late()
            && let Some(best) = (0..self.leads.len()).min_by_key(|&it| self.leads[it].rank())
        {
            let mut lead = self.leads.remove(best);
            if !lead.is_the_first() {
                self.workshop.warm_up();
            }
            if let Some(repair) = self.follow(&mut lead)? {
                return Ok(Some(repair));
            }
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

    fn follow(&mut self, lead: &mut Lead) -> Result<Option<Repair>, BuildError> {
        let Ok(tree) = Tree::parse(lead.version.text.clone(), self.confirmer.source.language)
        else {
            return Ok(None);
        };
        let edits = edits_of(&tree);
        let Some((unedited, mut candidates)) = self.candidates(lead, &tree, &edits)? else {
            return Ok(None);
        };
        let baseline = self.sieve().baseline(&unedited)?;
        if lead.is_the_first() {
            self.trail.gauge = (wrong_in(&baseline.gauge), self.exams.gauge_cases());
        }
        let sifted = Sifted::default();
        let mut following = Following { lead, tree: &tree, edits: &edits, baseline, sifted };

        for _ in 0..MOST_CONFIRMATIONS {
            while !self.is_late()
                && let Some(variants) =
                    candidates.next(following.ranked().first().map(|it| it.0))?
            {
                self.sift(&mut following, variants)?;
            }
            if following.sifted.finalists.is_empty() {
                break;
            }
            let repair = self.confirm_the_best(&mut following)?;
            if repair.is_some() || self.is_late() {
                return Ok(repair);
            }
        }
        self.add_leads(following);
        Ok(None)
    }

    /// The edits, built in a way in which the program fails as it does for the judge. A mistake such
    /// as a step outside an array may do no harm in one build, and then every edit would pass.
    fn candidates<'b>(
        &mut self,
        lead: &mut Lead,
        tree: &'b Tree,
        edits: &'b [Edit],
    ) -> Result<Option<(Variant, Candidates<'b>)>, BuildError>
    where
        'a: 'b,
    {
        let verdict = self.confirmer.failure.judgement.verdict;
        let mut may_die = !lead.is_the_first() || !matches!(verdict, Verdict::WA | Verdict::PE);
        loop {
            let (unedited, candidates) = Candidates::new(self.workshop, tree, edits, self.rigour)?;
            let mark = unedited.as_ref().map(|it| self.mark_on_a_failing_input(it, lead));
            match (mark.transpose()?, self.rigour) {
                (Some(Mark { has_died: true, .. }), Rigour::Draft) if !may_die => {
                    self.workshop.set_patience(MORE_PATIENCE);
                }
                (Some(mark), _) if !mark.is_pass() => return Ok(unedited.zip(Some(candidates))),
                _ if !lead.is_the_first() || self.is_late() => return Ok(None),
                (_, Rigour::JudgesBuild) => return Ok(None),
                (Some(_), Rigour::Draft) if tree.language.is_c_or_cpp() => {
                    self.workshop.sanitize();
                    self.rigour = Rigour::SanitizedDraft;
                }
                _ => self.rigour = Rigour::JudgesBuild,
            }
            may_die = true;
        }
    }

    /// If this build passes the lead's input by luck, the lead gets another.
    fn mark_on_a_failing_input(
        &self,
        unedited: &Variant,
        lead: &mut Lead,
    ) -> Result<Mark, RunError> {
        let mark = self.workshop.run_one(unedited, &lead.failing)?;
        if !mark.is_pass() {
            return Ok(mark);
        }
        let gauge = self.sieve().baseline(unedited)?.gauge;
        let Some(cases) = self.failing_inputs(&gauge).into_iter().next() else { return Ok(mark) };
        lead.failing = Exam::new(cases);
        self.workshop.run_one(unedited, &lead.failing)
    }

    fn sift(
        &mut self,
        following: &mut Following,
        variants: Vec<Variant>,
    ) -> Result<(), BuildError> {
        self.trail.tried += variants.len();
        let Sifted { finalists, improvers } =
            self.sieve().sift(variants, &following.lead.failing, &following.baseline)?;
        for finalist in &finalists {
            self.trail.note(self.version_with(following, finalist.variant.edit), 0);
        }
        for improver in &improvers {
            self.trail.note(self.version_with(following, improver.edit), wrong_in(&improver.gauge));
        }
        following.sifted.finalists.extend(finalists);
        following.sifted.improvers.extend(improvers);
        Ok(())
    }

    fn version_with(&self, following: &Following, edit: usize) -> Version {
        following.lead.version.with(&following.edits[edit], &self.confirmer.source.text)
    }

    fn confirm_the_best(
        &mut self,
        following: &mut Following,
    ) -> Result<Option<Repair>, BuildError> {
        let best = following.sifted.finalists.remove(following.ranked()[0].1);
        let version = self.version_with(following, best.variant.edit);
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
                let (finalists, killer) = (&mut following.sifted.finalists, exam_of(&failure));
                let variants = finalists.iter().map(|it| it.variant.clone()).collect();
                let passing = self.sieve().keep(variants, &killer, 0)?;
                finalists.retain(|it| passing.iter().any(|other| other.edit == it.variant.edit));
                self.killers.push(killer);
                self.trail.note_refusal(&version, failure.judgement.verdict);
                self.add_lead(Lead { version, failing: exam_of(&failure), wrong: 0, visits: 0 });
            }
        }
        Ok(None)
    }

    fn add_lead(&mut self, lead: Lead) {
        if lead.version.edits.len() < MOST_EDITS {
            self.leads.push(lead);
        }
    }

    fn add_leads(&mut self, mut following: Following) {
        let mut improvers = std::mem::take(&mut following.sifted.improvers);
        improvers.sort_by_key(|it| (wrong_in(&it.gauge), following.edits[it.edit].cost));
        // Edits that get the same cases wrong are most likely two ways to say the same.
        let mut seen = HashSet::new();
        improvers.retain(|it| {
            seen.insert(it.gauge.iter().map(|mark| mark.wrong.clone()).collect::<Vec<_>>())
        });
        for improver in improvers.into_iter().take(MOST_NEW_LEADS) {
            let (version, wrong) =
                (self.version_with(&following, improver.edit), wrong_in(&improver.gauge));
            let on_the_gauge = self.failing_inputs(&improver.gauge).into_iter().next();
            let failing = Exam::new(on_the_gauge.unwrap_or(improver.later_failure));
            self.add_lead(Lead { version, failing, wrong, visits: 0 });
        }

        // Two mistakes may both spoil the input, so that no one edit mends it.
        let (lead, gauge) = (following.lead, &following.baseline.gauge);
        if lead.visits < OTHER_INPUTS
            && let Some(failing) = self.failing_inputs(gauge).into_iter().nth(lead.visits + 1)
        {
            let (version, failing) = (lead.version.clone(), Exam::new(failing));
            self.add_lead(Lead {
                version,
                failing,
                wrong: wrong_in(gauge),
                visits: lead.visits + 1,
            });
        }
    }

    /// One from each part of the gauge that has a wrong answer, the shortest first.
    fn failing_inputs(&self, marks: &[Mark]) -> Vec<Vec<Maze>> {
        let parts = self.exams.gauge.iter().zip(marks);
        let mut inputs: Vec<_> =
            parts.filter_map(|(part, mark)| part.up_to_failure(mark)).collect();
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
