//! Tries thousands of edits for the price of a few builds.
//!
//! A *draft* is the program with many edits built in, each switched off until a run asks for it.
//! `sites` finds where the switch of an edit goes, `text` writes the draft and `compile` builds it;
//! edits that the compiler refuses are taken out, and it is built again. An edit that no switch can
//! make, such as to the size of an array, gets a draft to itself. Python needs no build, so there each
//! candidate is simply its text.
//!
//! A draft only sifts. Whatever is reported has been built by itself, as a judge would.

mod compile;
mod driver;
mod forks;
mod meter;
mod sites;
mod text;
mod turning;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use compile::{Compiler, blamed_lines};
use driver::Runnable;
use forks::{Switch, Switchable, Wiring, blamed};
use sites::sites_of;
pub(crate) use turning::{Consequence, Turning, Value};

use super::edits::{Edit, Splice};
use super::exams::{Exam, Mark};
use super::syntax::{Tree, Variables};
use tempter_runner::build::{Language, SourceFile};
use tempter_runner::{BuildError, Limits, Program, RunError};
use tempter_support::pool::Pool;

/// More edits than this would make a Java method too large.
const MOST_IN_A_DRAFT: usize = 1500;

/// Each round takes out what the compiler has refused, and one error can hide another.
const MOST_ROUNDS: usize = 5;

/// A draft that fails on no line of an edit is halved, but only so often.
const MOST_HALVINGS: usize = 2;

/// Candidates go to a core in groups of these sizes: a driver's start must be worth it.
const GROUP_OF_PROCESSES: usize = 16;
const GROUP_FOR_A_DRIVER: usize = 400;

/// An edited program that is ready to run.
#[derive(Clone)]
pub(super) struct Variant {
    /// Its edit's place in the list that it was made from.
    pub edit: usize,
    draft: Arc<Runnable>,
    /// The switches, or in Python the source.
    setting: String,
}

#[derive(Default)]
pub(super) struct Drafted {
    /// With no edit. `None` if no draft could be built.
    pub unedited: Option<Variant>,
    pub variants: Vec<Variant>,
    /// The edits that need a draft to themselves. Those that do not compile are in neither list.
    pub unswitchable: Vec<usize>,
}

pub(super) struct Workshop<'a> {
    source: &'a SourceFile,
    compiler: Compiler<'a>,
    limits: Limits,
    patience: AtomicU64,
    /// After it nothing is built, and every run counts as failed.
    deadline: Option<Instant>,
    pool: Pool<'a>,
}

impl<'a> Workshop<'a> {
    pub fn new(
        original: &'a Program,
        limits: Limits,
        deadline: Option<Instant>,
        pool: Pool<'a>,
    ) -> Result<Workshop<'a>, BuildError> {
        let source = original.source().expect("only a source is edited");
        let compiler = Compiler::new(original, source)?;
        Ok(Workshop { source, compiler, limits, patience: 1.into(), deadline, pool })
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// From now on drafts have the sanitizers, which stop a run at its first step outside an array.
    pub fn sanitize(&self) {
        self.compiler.sanitize();
    }

    /// From now on drafts get this many times the usual fuel.
    pub fn set_patience(&self, factor: u64) {
        self.patience.store(factor, Relaxed);
    }

    /// To be called before many builds.
    pub fn warm_up(&self) {
        self.compiler.precompile_headers();
    }

    /// Makes variants of `edits`, which are counted from `first`.
    pub fn draft(&self, tree: &Tree, first: usize, edits: &[Edit]) -> Result<Drafted, BuildError> {
        let mut drafted = Drafted::default();
        if tree.language == Language::Python {
            let draft = Arc::new(self.runnable(self.compiler.build(&self.source.text)?));
            let variant = |edit, setting| Variant { edit, draft: draft.clone(), setting };
            drafted.unedited = Some(variant(0, tree.text.clone()));
            drafted.variants = (first..)
                .zip(edits)
                .map(|(index, edit)| variant(index, edit.applied_to(&tree.text)))
                .collect();
            return Ok(drafted);
        }

        let variables = Variables::of(tree);
        let mut switchable: Vec<Switchable> = Vec::new();
        for (index, edit) in (first..).zip(edits) {
            match sites_of(edit, tree, &variables) {
                Some(sites) => switchable.push((index, sites)),
                None => drafted.unswitchable.push(index),
            }
        }
        // Neighbours share their sites, and each core gets a draft to build.
        switchable.sort_by_key(|(_, sites)| sites[0].0.span.start);
        let drafts =
            switchable.len().div_ceil(MOST_IN_A_DRAFT).max(1).next_multiple_of(self.pool.jobs);
        let shares: Vec<&[Switchable]> =
            switchable.chunks(switchable.len().div_ceil(drafts).max(1)).collect();
        let meter = meter::splices(tree, &variables);
        for built in
            self.each(&shares, |share| self.build_together(tree, &meter, share.to_vec(), 0))?
        {
            drafted.add(built?);
        }
        drafted.variants.sort_by_key(|variant| variant.edit);
        drafted.unswitchable.sort();
        Ok(drafted)
    }

    fn build_together(
        &self,
        tree: &Tree,
        meter: &[Splice],
        mut edits: Vec<Switchable>,
        halvings: usize,
    ) -> Result<Drafted, BuildError> {
        let mut drafted = Drafted::default();
        for _ in 0..MOST_ROUNDS {
            if self.is_late() {
                return Ok(drafted);
            }
            let wiring = Wiring::of(&edits);
            let written = text::write(tree, &wiring.forks, meter);
            let error = match self.compiler.build(&written.text) {
                Ok(program) => {
                    let draft = Arc::new(self.runnable(program));
                    let variant = |edit, setting| Variant { edit, draft: draft.clone(), setting };
                    drafted.unedited = Some(variant(0, String::new()));
                    for ((edit, _), own) in edits.iter().zip(&wiring.switches) {
                        let pair = |Switch { fork, version }: &Switch| format!("{fork} {version}");
                        let pairs: Vec<String> = own.iter().map(pair).collect();
                        drafted.variants.push(variant(*edit, pairs.join(" ")));
                    }
                    return Ok(drafted);
                }
                Err(BuildError::Compile(error)) => error,
                Err(error) => return Err(error),
            };
            let (blamed, before) =
                (blamed(&written.owners, &blamed_lines(&error.output)), edits.len());
            edits = wiring.without_the_blamed(edits, &blamed, &mut drafted.unswitchable);
            if edits.len() == before {
                break;
            }
        }
        if halvings == MOST_HALVINGS || edits.len() < 2 {
            drafted.unswitchable.extend(edits.iter().map(|(edit, _)| edit));
            return Ok(drafted);
        }
        for half in edits.chunks(edits.len().div_ceil(2)) {
            drafted.add(self.build_together(tree, meter, half.to_vec(), halvings + 1)?);
        }
        Ok(drafted)
    }

    /// A draft for each of these texts that compiles, with the number of its edit.
    pub fn draft_each(&self, texts: &[(usize, String)]) -> Result<Vec<Variant>, BuildError> {
        self.variant_for_each(texts, |text| {
            let Ok(tree) = Tree::parse(text.into(), self.source.language) else { return Ok(None) };
            let meter = meter::splices(&tree, &Variables::of(&tree));
            Ok(Some(self.runnable(self.compiler.build(&text::write(&tree, &[], &meter).text)?)))
        })
    }

    /// The same for a program that fails only as a judge builds it.
    pub fn build_each(&self, texts: &[(usize, String)]) -> Result<Vec<Variant>, BuildError> {
        self.variant_for_each(texts, |text| {
            let program = Program::of(self.source.edited(text))?;
            Ok(Some(Runnable { driver: Vec::new(), ..self.runnable(program) }))
        })
    }

    fn variant_for_each(
        &self,
        texts: &[(usize, String)],
        build: impl Fn(&str) -> Result<Option<Runnable>, BuildError> + Sync,
    ) -> Result<Vec<Variant>, BuildError> {
        let built =
            self.each(texts, |(_, text)| if self.is_late() { Ok(None) } else { build(text) })?;
        let mut variants = Vec::new();
        for (&(edit, _), built) in texts.iter().zip(built) {
            match built {
                Ok(Some(draft)) => {
                    variants.push(Variant { edit, draft: draft.into(), setting: String::new() })
                }
                Ok(None) | Err(BuildError::Compile(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(variants)
    }

    fn runnable(&self, program: Program) -> Runnable {
        let (language, patience) = (self.source.language, self.patience.load(Relaxed));
        Runnable {
            program,
            language,
            driver: self.compiler.driver(),
            limits: self.limits,
            patience,
        }
    }

    pub fn run_one(&self, variant: &Variant, exam: &Exam) -> Result<Mark, RunError> {
        Ok(self.run(std::slice::from_ref(variant), &[exam])?.remove(0).remove(0))
    }

    /// For each variant, its mark on each exam.
    pub fn run(&self, variants: &[Variant], exams: &[&Exam]) -> Result<Vec<Vec<Mark>>, RunError> {
        let mut order: Vec<usize> = (0..variants.len()).collect();
        order.sort_by_key(|&index| Arc::as_ptr(&variants[index].draft));
        let size = match self.source.language.is_c_or_cpp() {
            true => GROUP_OF_PROCESSES,
            false => GROUP_FOR_A_DRIVER,
        };
        let size = size.min(variants.len().div_ceil(self.pool.jobs)).max(1);
        let by_draft = order.chunk_by(|&a, &b| Arc::ptr_eq(&variants[a].draft, &variants[b].draft));
        let groups: Vec<&[usize]> = by_draft
            .flat_map(|same| same.chunks(same.len().div_ceil(same.len().div_ceil(size))))
            .collect();
        let results = self.each(&groups, |group| {
            if self.is_late() {
                return Ok(vec![
                    exams.iter().map(|exam| exam.mark(None, exam.fuel)).collect();
                    group.len()
                ]);
            }
            let settings: Vec<&str> =
                group.iter().map(|&index| variants[index].setting.as_str()).collect();
            variants[group[0]].draft.run(&settings, exams)
        })?;
        let mut marks = vec![Vec::new(); variants.len()];
        for (group, result) in groups.into_iter().zip(results) {
            for (&index, own) in group.iter().zip(result?) {
                marks[index] = own;
            }
        }
        Ok(marks)
    }

    fn each<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> T + Sync,
    ) -> Result<Vec<T>, RunError> {
        self.pool.map(items, work).map_err(|_| RunError::Interrupted)
    }
}

impl Drafted {
    fn add(&mut self, other: Drafted) {
        self.unedited = self.unedited.take().or(other.unedited);
        self.variants.extend(other.variants);
        self.unswitchable.extend(other.unswitchable);
    }
}

/// What would be built for all these edits, for the fuzz target.
pub(super) fn text_of_draft(tree: &Tree, edits: &[Edit]) -> String {
    let variables = Variables::of(tree);
    let with_sites = |(index, edit)| Some((index, sites_of(edit, tree, &variables)?));
    let switchable: Vec<Switchable> = edits.iter().enumerate().filter_map(with_sites).collect();
    text::write(tree, &Wiring::of(&switchable).forks, &meter::splices(tree, &variables)).text
}
