//! Edits somebody's source: `tempter fix` to mend a wrong one, and `--mutants` to spoil a right one.
//!
//! [`fix`] is the whole of the first. `syntax` reads the source and `edits` proposes changes to it.
//! `search` has `draft` build them as `candidates`, `sieve` run them on the `exams`, and `confirm` give the best a
//! whole `stress` run. `suspects` then chooses the lines to name. `mutants` is the second, and
//! `causes` looks for `signs` and tries a few edits for `stress`.

mod candidates;
mod causes;
mod confirm;
mod draft;
mod edits;
mod exams;
pub(crate) mod mutants;
mod search;
mod sieve;
mod signs;
mod suspects;
mod syntax;
pub(crate) mod target;
#[cfg(test)]
mod tests;
mod version;

use std::time::{Duration, Instant};

pub(crate) use causes::explain;
use confirm::Confirmer;
use draft::Workshop;
pub(crate) use draft::{Consequence, Turning, Value};
pub(crate) use edits::EditKind;
pub(crate) use search::MOST_EDITS;
use search::RepairSearch;
pub(crate) use suspects::{Grounds, Suspect, Trail};
use syntax::Tree;
pub(crate) use syntax::{MOST_DEPTH, MOST_SOURCE_BYTES, MOST_TOKENS, Unparsed};
pub(crate) use version::Change;

use crate::tasks::stress::{Failure, StressOptions, Stressed, Thoroughness};
use tempter_runner::build::SourceFile;
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Progress;

/// The result of `tempter fix`.
pub(crate) struct Fixed {
    /// Of the program as it is.
    pub stressed: Stressed,
    /// `None` unless it was built, and failed.
    pub mending: Option<Mending>,
}

impl Fixed {
    pub fn repair(&self) -> Option<&Repair> {
        self.mending.as_ref()?.repair.as_ref()
    }
}

pub(crate) struct Mending {
    /// The user's source as it was read, with LF for each line end.
    pub text: String,
    pub repair: Option<Repair>,
    /// The most suspect first.
    pub suspects: Vec<Suspect>,
    pub trail: Trail,
    /// Why it was not edited, or else why some of it may not have been.
    pub unparsed: Option<Unparsed>,
    pub is_interrupted: bool,
}

pub(crate) struct Repair {
    pub text: String,
    /// The same in the encoding and with the line ends of the user's file.
    pub bytes: Vec<u8>,
    pub changes: Vec<Change>,
    /// The mazes that it passed, and the heavy ones on which it was stopped and not blamed.
    pub mazes: u64,
    pub skipped: u64,
    pub turning: Option<Turning>,
    /// Other edits that passed the exams, in place of its last.
    rivals: Vec<Change>,
}

/// The source with each single edit, the cheapest first.
pub(crate) fn candidate_texts(source: &SourceFile) -> Result<Vec<String>, Unparsed> {
    let tree = Tree::parse(source.text.clone(), source.language)?;
    Ok(edits::edits_of(&tree).iter().map(|edit| edit.applied_to(&tree.text)).collect())
}

/// Shows a search as one stage, which ends when its time is up.
struct ByTheClock<'a> {
    outer: &'a dyn Progress,
    began: Instant,
    time: Duration,
}

impl Progress for ByTheClock<'_> {
    fn report(&self, _share: f64, count: u64) {
        self.outer.report(self.began.elapsed().div_duration_f64(self.time), count);
    }

    fn is_cancelled(&self) -> bool {
        self.outer.is_cancelled()
    }
}

/// Searches for up to `time`. If that finds no repair, `failure` is explained as for `stress`.
pub(crate) fn fix(
    program: &Program,
    failure: &mut Failure,
    options: StressOptions,
    time: Duration,
    pool: Pool,
) -> Result<Mending, BuildError> {
    let source = program.source().expect("only a source is mended");
    let mut mending = Mending {
        text: source.text.clone(),
        repair: None,
        suspects: Vec::new(),
        trail: Trail::default(),
        unparsed: None,
        is_interrupted: false,
    };
    let mut outcome = Ok(());
    match Tree::parse(source.text.clone(), source.language) {
        Err(unparsed) => mending.unparsed = Some(unparsed),
        Ok(tree) => {
            mending.unparsed = tree.flaw.map(|line| Unparsed::Syntax { line });
            let began = Instant::now();
            let pool = Pool { progress: &ByTheClock { outer: pool.progress, began, time }, ..pool };
            let workshop = Workshop::new(program, options.limits, Some(began + time), pool)?;
            let confirmer = Confirmer { source, failure, options, pool };
            let mut search = RepairSearch::new(&workshop, confirmer);
            outcome = search.run().map(|repair| mending.repair = repair);
            mending.trail = search.trail;
        }
    }
    if mending.repair.is_none() {
        outcome =
            outcome.and_then(|()| explain(program, failure, options.limits, Thoroughness::Full));
    }
    match outcome {
        Err(BuildError::Run(RunError::Interrupted)) => mending.is_interrupted = true,
        other => other?,
    }
    mending.suspects = match &mending.repair {
        Some(repair) => suspects::of_repair(repair),
        None => suspects::without_repair(&mending.trail, failure),
    };
    Ok(mending)
}
