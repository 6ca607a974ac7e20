//! Builds and runs thousands of edits for the price of a few builds.
//!
//! A *draft* is the program with many edits built in. Each is switched off until a run asks for it.
//! A *site* is the expression or statement that an edit changes, and a *fork* is the code that
//! chooses between the original of a site and its edited versions.
//!
//! `sites` and `forks` plan a draft, `text` writes it and `compile` builds it. `run` shares out the
//! candidates among the cores, and `driver` runs each share.
//!
//! Edits that the compiler refuses are taken out, and the draft is built again. An edit that cannot
//! be switched, such as one to the size of an array, gets a draft of its own. Python needs no build,
//! so there each candidate is simply its text.
//!
//! Drafts only filter. Any repair that is reported has also been built normally.

mod compile;
mod divergence;
mod driver;
mod forks;
mod fuel;
mod headers;
mod run;
mod sites;
#[cfg(test)]
mod tests;
mod text;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use compile::{Compiler, error_lines};
pub use divergence::Divergence;
pub(crate) use divergence::{Consequence, Value};
use driver::{Build, RunRules};
use forks::{Forks, SwitchableEdit, owners_of_errors};
use sites::{SiteKind, sites_of};
use tempter_runner::build::{Language, SourceFile};
use tempter_runner::{BuildError, Grader, Limits, Program, RunError};
use tempter_support::pool::Pool;

use crate::edits::{Edit, Splice};
use crate::syntax::{Tree, Variables};

/// More edits than this would make a Java method too large.
const MAX_EDITS_IN_A_DRAFT: usize = 1500;

/// A draft may need several builds, since one compiler error can hide another.
const MAX_BUILDS: usize = 5;

/// A draft whose errors cannot be traced to its edits is split in two, at most this many times.
const MAX_SPLITS: usize = 2;

/// The program with one edit, ready to run.
#[derive(Clone)]
pub(crate) struct Candidate {
    /// The index of its edit.
    pub edit: usize,
    build: Arc<Build>,
    /// What selects it within the build: the switches to set, or in Python its source.
    selector: String,
}

/// The result of drafting some edits. Those that do not compile are in neither list.
#[derive(Clone, Default)]
pub(crate) struct Drafted {
    /// The program with every edit switched off, in each draft that could be built.
    pub unedited: Vec<Candidate>,
    pub candidates: Vec<Candidate>,
    /// The indices of the edits that need a build of their own.
    pub unswitchable: Vec<usize>,
}

impl Drafted {
    fn add(&mut self, other: Drafted) {
        self.unedited.extend(other.unedited);
        self.candidates.extend(other.candidates);
        self.unswitchable.extend(other.unswitchable);
    }
}

/// All that the result of [`Drafter::draft`] depends on.
#[derive(PartialEq)]
struct DraftRequest {
    text: String,
    first: usize,
    splices: Vec<Vec<Splice>>,
    sanitize: bool,
}

/// Builds and runs the candidates of one program.
pub(crate) struct Drafter<'a> {
    pub source: &'a SourceFile,
    compiler: Compiler<'a>,
    rules: RunRules,
    pool: Pool<'a>,
    /// A search often comes straight back to a program, with another test that it fails.
    last_drafted: Mutex<Option<(DraftRequest, Drafted)>>,
}

impl<'a> Drafter<'a> {
    pub fn new(
        original: &'a Program,
        limits: Limits,
        grader: &Grader,
        pool: Pool<'a>,
    ) -> Result<Drafter<'a>, BuildError> {
        let source = original.source().expect("only a source is edited");
        let compiler = Compiler::new(original, source)?;
        let (grader, judge) = (grader.clone(), limits);
        let rules = RunRules { grader, judge, fuel_factor: 1, is_traced: false, deadline: None };
        Ok(Drafter { source, compiler, rules, pool, last_drafted: Mutex::default() })
    }

    /// After this time nothing is built, and every run counts as failed. Returns the old deadline.
    pub fn set_deadline(&mut self, deadline: Option<Instant>) -> Option<Instant> {
        self.compiler.deadline = deadline;
        std::mem::replace(&mut self.rules.deadline, deadline)
    }

    pub fn is_out_of_time(&self) -> bool {
        self.rules.is_out_of_time()
    }

    /// Whether later drafts get the sanitizers, which stop a run at its first access outside an array.
    pub fn set_sanitizers(&mut self, is_wanted: bool) {
        self.compiler.sanitize = is_wanted || self.source.options.sanitize;
    }

    /// Builds a C or C++ text with the sanitizers, and with a wrong value in each variable that is not
    /// set. `None` if the compiler cannot.
    pub fn build_sanitized(&self, text: &str) -> Result<Option<Program>, BuildError> {
        match self.compiler.build_sanitized(text) {
            Err(BuildError::Compile(_)) => Ok(None),
            built => Ok(Some(built?).filter(Program::is_sanitized)),
        }
    }

    /// The one candidate that is this text. `None` if it does not compile.
    pub fn draft_alone(&self, tree: &Tree) -> Result<Option<Candidate>, BuildError> {
        if tree.language == Language::Python {
            return Ok(self.draft(tree, 0, &[])?.unedited.pop());
        }
        Ok(self.draft_each(&[(0, tree.text.clone())])?.pop())
    }

    /// Later runs get this many times the fuel of their test.
    pub fn set_fuel_factor(&mut self, factor: u64) {
        self.rules.fuel_factor = factor;
    }

    /// Speeds up later builds. It is only worth its time before many of them.
    pub fn precompile_headers(&self) {
        self.compiler.precompile_headers();
    }

    /// Builds `edits` into as few drafts as it can. The first of them has the index `first`.
    pub fn draft(&self, tree: &Tree, first: usize, edits: &[Edit]) -> Result<Drafted, BuildError> {
        let splices = edits.iter().map(|edit| edit.splices.clone()).collect();
        let (text, sanitize) = (tree.text.clone(), self.compiler.sanitize);
        let request = DraftRequest { text, first, splices, sanitize };
        let mut last = self.last_drafted.lock().unwrap_or_else(PoisonError::into_inner);
        let drafted = match last.take() {
            Some((earlier, drafted)) if earlier == request => drafted,
            _ => self.draft_anew(tree, first, edits)?,
        };
        *last = Some((request, drafted.clone()));
        Ok(drafted)
    }

    fn draft_anew(&self, tree: &Tree, first: usize, edits: &[Edit]) -> Result<Drafted, BuildError> {
        let mut drafted = Drafted::default();
        if tree.language == Language::Python {
            let build =
                self.as_draft(self.compiler.build(&self.source.text)?, line_starts(&tree.text));
            let candidate = |edit, selector| Candidate { edit, build: build.clone(), selector };
            drafted.unedited.push(candidate(0, tree.text.clone()));
            for (index, edit) in (first..).zip(edits) {
                drafted.candidates.push(candidate(index, edit.applied_to(&tree.text)));
            }
            return Ok(drafted);
        }

        let variables = Variables::of(tree);
        let mut switchable = Vec::new();
        for (index, edit) in (first..).zip(edits) {
            match sites_of(edit, tree, &variables) {
                Some(sites) => switchable.push(SwitchableEdit { index, sites }),
                None => drafted.unswitchable.push(index),
            }
        }
        // Edits that are close together share their forks, so they go in the same draft.
        switchable.sort_by_key(|edit| edit.sites[0].0.span.start);
        // A macro's versions are copied into each version of its uses, so they get a draft of their own.
        let is_in_macro =
            |edit: &mut SwitchableEdit| edit.sites.iter().any(|it| it.0.kind == SiteKind::Macro);
        let in_macros: Vec<_> = switchable.extract_if(.., is_in_macro).collect();
        // Every core gets the same number of drafts to build.
        let drafts =
            switchable.len().div_ceil(MAX_EDITS_IN_A_DRAFT).max(1).next_multiple_of(self.pool.jobs);
        let mut shares: Vec<_> =
            switchable.chunks(switchable.len().div_ceil(drafts).max(1)).collect();
        shares.extend(in_macros.chunks(MAX_EDITS_IN_A_DRAFT));
        if shares.is_empty() {
            // The unedited program is needed all the same.
            shares.push(&[]);
        }
        let fuel_checks = fuel::checks(tree, &variables);
        let build_share =
            |share: &&[SwitchableEdit]| self.build_together(tree, &fuel_checks, share.to_vec(), 0);
        for built in self.in_parallel(&shares, build_share)? {
            drafted.add(built?);
        }
        drafted.candidates.sort_by_key(|candidate| candidate.edit);
        drafted.unswitchable.sort();
        Ok(drafted)
    }

    fn build_together(
        &self,
        tree: &Tree,
        fuel_checks: &[Splice],
        mut edits: Vec<SwitchableEdit>,
        splits: usize,
    ) -> Result<Drafted, BuildError> {
        let mut drafted = Drafted::default();
        for _ in 0..MAX_BUILDS {
            if self.is_out_of_time() {
                return Ok(drafted);
            }
            let forks = Forks::of(&edits);
            let written = text::write(tree, &forks.all, fuel_checks);
            let error = match self.compiler.build(&written.text) {
                Ok(program) => {
                    let places = forks.all.iter().map(|fork| fork.site.span.start).collect();
                    let build = self.as_draft(program, places);
                    let candidate =
                        |edit, selector| Candidate { edit, build: build.clone(), selector };
                    drafted.unedited.push(candidate(0, String::new()));
                    for (position, edit) in edits.iter().enumerate() {
                        drafted.candidates.push(candidate(edit.index, forks.selector(position)));
                    }
                    return Ok(drafted);
                }
                Err(BuildError::Compile(error)) => error,
                Err(error) => return Err(error),
            };
            let blamed = owners_of_errors(&written.owners, &error_lines(&error.output));
            let count_before = edits.len();
            edits = forks.without_blamed(edits, &blamed, &mut drafted.unswitchable);
            if edits.len() == count_before {
                break;
            }
        }
        if splits == MAX_SPLITS || edits.len() < 2 {
            drafted.unswitchable.extend(edits.iter().map(|edit| edit.index));
            return Ok(drafted);
        }
        for half in edits.chunks(edits.len().div_ceil(2)) {
            drafted.add(self.build_together(tree, fuel_checks, half.to_vec(), splits + 1)?);
        }
        Ok(drafted)
    }

    /// Builds a separate draft of each text that compiles. Each comes with the index of its edit.
    pub fn draft_each(&self, texts: &[(usize, String)]) -> Result<Vec<Candidate>, BuildError> {
        self.candidate_for_each(texts, |text| {
            let Ok(tree) = Tree::parse(text.into(), self.source.language) else { return Ok(None) };
            let fuel_checks = fuel::checks(&tree, &Variables::of(&tree));
            let program =
                self.compiler.build_for_one_edit(&text::write(&tree, &[], &fuel_checks).text)?;
            Ok(Some(self.as_draft(program, Vec::new())))
        })
    }

    /// Like [`Drafter::draft_each`], but builds each text as a judge would.
    pub fn build_each(&self, texts: &[(usize, String)]) -> Result<Vec<Candidate>, BuildError> {
        self.candidate_for_each(texts, |text| {
            let program = Program::of(self.source.edited(text))?;
            Ok(Some(Arc::new(Build { program, driver: None, places: Vec::new() })))
        })
    }

    fn candidate_for_each(
        &self,
        texts: &[(usize, String)],
        build: impl Fn(&str) -> Result<Option<Arc<Build>>, BuildError> + Sync,
    ) -> Result<Vec<Candidate>, BuildError> {
        let built =
            self.in_parallel(
                texts,
                |(_, text)| if self.is_out_of_time() { Ok(None) } else { build(text) },
            )?;
        let mut candidates = Vec::new();
        for (&(edit, _), built) in texts.iter().zip(built) {
            match built {
                Ok(Some(build)) => {
                    candidates.push(Candidate { edit, build, selector: String::new() })
                }
                Ok(None) | Err(BuildError::Compile(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(candidates)
    }

    fn as_draft(&self, program: Program, places: Vec<usize>) -> Arc<Build> {
        Arc::new(Build { program, driver: self.compiler.driver(), places })
    }

    /// Where `edit` first changes what the program does on `input`, if that can be seen.
    pub fn find_divergence(&self, tree: &Tree, edit: &Edit, input: &str) -> Option<Divergence> {
        divergence::find(&self.compiler, tree, edit, input, self.rules.judge)
    }

    fn in_parallel<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> T + Sync,
    ) -> Result<Vec<T>, RunError> {
        self.pool.map(items, work).map_err(|_| RunError::Interrupted)
    }
}

/// For each line number, the offset of the first character of that line after its indentation.
fn line_starts(text: &str) -> Vec<usize> {
    let (mut starts, mut offset) = (vec![0], 0);
    for line in text.split_inclusive('\n') {
        starts.push(offset + line.len() - line.trim_start().len());
        offset += line.len();
    }
    starts
}

/// The source of one draft with all these edits. Nothing is built.
pub(crate) fn text_of_draft(tree: &Tree, edits: &[Edit]) -> String {
    let variables = Variables::of(tree);
    let with_sites =
        |(index, edit)| Some(SwitchableEdit { index, sites: sites_of(edit, tree, &variables)? });
    let switchable: Vec<_> = edits.iter().enumerate().filter_map(with_sites).collect();
    text::write(tree, &Forks::of(&switchable).all, &fuel::checks(tree, &variables)).text
}
