//! Measures test data by *mutants*: copies of a right program, each with one small mistake.
//!
//! The data *kills* a mutant that fails on it. Most mutants are killed in a draft. The others are
//! built normally and judged on the data. If one passes, the caller looks for an input that it fails.

use std::path::PathBuf;

use tempter_runner::build::SourceFile;
use tempter_runner::{BuildError, Executor, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;
use tempter_support::progress::Unwatched;

use crate::cases::{Case, Test};
use crate::draft::Drafter;
use crate::edits::{Edit, EditKind, Hints, edits_of};
use crate::syntax::{ParseError, Tree};
use crate::version::{Change, Version};

/// In a draft, a mutant may use this many times the fuel of the right program.
const FUEL_FACTOR: u64 = 10;

/// A file on which the right program needs more fuel than this is left to the normal builds.
const MAX_FUEL_FOR_A_FILE: u64 = 3_000_000;

/// One input of the data, with its right answer.
pub struct DataFile {
    pub input: Vec<u8>,
    pub answer: String,
}

/// Looks for an input that a program fails. The input may be in any form `I` that suits the caller.
pub type FindFailure<'a, I> =
    dyn Fn(&Program, Pool) -> Result<Option<(I, Verdict)>, RunError> + Sync + 'a;

pub struct Score<I> {
    /// The path of the right program.
    pub source: PathBuf,
    pub killed: usize,
    /// How many mutants pass the data, and fail on no other input that could be found.
    pub probably_equivalent: usize,
    /// In the order of their lines.
    pub survivors: Vec<Survivor<I>>,
}

/// A mutant that is wrong, but passes the data.
pub struct Survivor<I> {
    pub change: Change,
    pub source: SourceFile,
    /// An input on which it gets `verdict`.
    pub input: I,
    pub verdict: Verdict,
}

#[derive(Debug, thiserror::Error)]
pub enum MutantsError {
    Parse(PathBuf, ParseError),
    /// The program that should be right gets this verdict.
    NotRight(PathBuf, Verdict),
    Build(#[from] BuildError),
    Run(#[from] RunError),
}

/// What a normal build shows of one mutant.
enum Status<I> {
    DoesNotCompile,
    Killed,
    ProbablyEquivalent,
    Survives(Box<Survivor<I>>),
}

impl DataFile {
    /// `limits` are the judge's.
    pub fn verdict_of(&self, program: &Program, limits: Limits) -> Result<Verdict, RunError> {
        Ok(program.run(&self.input, program.limits(limits))?.verdict(self.answer.as_bytes()))
    }

    fn as_test(&self, fuel: u64) -> Test {
        let input = String::from_utf8_lossy(&self.input).into();
        Test::new(vec![Case { input, answer: self.answer.clone(), fuel }], "")
    }
}

impl<I> Score<I> {
    pub fn total(&self) -> usize {
        self.killed + self.probably_equivalent + self.survivors.len()
    }
}

/// Judges the mutants of `right` on `data`. `right` must be built from a source.
pub fn score<I: Send>(
    right: &Program,
    data: &[DataFile],
    find_failure: &FindFailure<I>,
    hints: &Hints,
    limits: Limits,
    pool: Pool,
) -> Result<Score<I>, MutantsError> {
    let source = right.source().expect("only a source has mutants");
    let path = source.path.clone();
    let tree = Tree::parse(source.text.clone(), source.language)
        .map_err(|error| MutantsError::Parse(path.clone(), error))?;
    if let Some((_, verdict)) = find_failure(right, pool)? {
        return Err(MutantsError::NotRight(path, verdict));
    }
    if let Some(verdict) = first_failure(right, data, limits)? {
        return Err(MutantsError::NotRight(path, verdict));
    }

    let mut edits = edits_of(&tree, hints);
    edits.retain(is_a_likely_mistake);
    edits.sort_by_key(|edit| edit.highlight.start);
    let (killed, undecided) =
        run_drafts(&Drafter::new(right, limits, None, pool)?, &tree, &edits, data)?;

    let mut score = Score { source: path, killed, probably_equivalent: 0, survivors: Vec::new() };
    let statuses = pool
        .map(&undecided, |&edit| build_and_judge(source, &edits[edit], data, find_failure, limits));
    for status in statuses.map_err(|_| RunError::Interrupted)? {
        match status? {
            Status::DoesNotCompile => {}
            Status::Killed => score.killed += 1,
            Status::ProbablyEquivalent => score.probably_equivalent += 1,
            Status::Survives(survivor) => score.survivors.push(*survivor),
        }
    }
    Ok(score)
}

/// Whether a person could make this edit by mistake: a token replaced by a similar one, or something
/// left out. An edit that adds a check or a reset would only give another right program.
fn is_a_likely_mistake(edit: &Edit) -> bool {
    use EditKind::*;
    let is_similar = edit.cost <= edit.kind.cost();
    match edit.kind {
        Operator | Number | Name | Keyword | OffByOne => is_similar && edit.splices.len() == 1,
        Literal => edit.cost <= edit.kind.cost() + 1 && edit.splices.len() == 1,
        Exchange | Negate | DropPart | Remove => is_similar,
        _ => false,
    }
}

/// Returns how many mutants are killed in drafts, and the indices of those that need a normal build.
fn run_drafts(
    drafter: &Drafter,
    tree: &Tree,
    edits: &[Edit],
    data: &[DataFile],
) -> Result<(usize, Vec<usize>), BuildError> {
    let drafted = drafter.draft(tree, 0, edits)?;
    let mut tests = Vec::new();
    if let Some(right) = &drafted.unedited {
        for file in data {
            let result =
                drafter.run_one(right, &Test { fuel: MAX_FUEL_FOR_A_FILE, ..file.as_test(0) })?;
            if result.is_pass() {
                tests.push(file.as_test(result.fuel_used * FUEL_FACTOR));
            }
        }
    }
    tests.sort_by_key(|test| test.fuel);

    let (mut killed, mut alive, mut undecided) = (0, drafted.candidates, drafted.unswitchable);
    for test in &tests {
        let mut still_alive = Vec::new();
        for (results, mutant) in drafter.run(&alive, &[test])?.into_iter().zip(alive) {
            let result = &results[0];
            // A crash in C may not happen in another build, and a mutant that runs out of fuel may
            // still be within the time limit.
            let may_pass_for_a_judge =
                result.has_died && (tree.language.is_c_or_cpp() || result.fuel_used >= test.fuel);
            if result.is_pass() {
                still_alive.push(mutant);
            } else if may_pass_for_a_judge {
                undecided.push(mutant.edit);
            } else {
                killed += 1;
            }
        }
        alive = still_alive;
    }
    undecided.extend(alive.iter().map(|mutant| mutant.edit));
    undecided.sort();
    Ok((killed, undecided))
}

fn build_and_judge<I>(
    right: &SourceFile,
    edit: &Edit,
    data: &[DataFile],
    find_failure: &FindFailure<I>,
    limits: Limits,
) -> Result<Status<I>, BuildError> {
    let mut version = Version::of(right.text.clone()).with(edit, &right.text);
    let source = right.edited(&version.text);
    let Some(program) = Program::if_it_compiles(source.clone())? else {
        return Ok(Status::DoesNotCompile);
    };
    if first_failure(&program, data, limits)?.is_some() {
        return Ok(Status::Killed);
    }
    // The other cores are busy with other mutants.
    let one_core = Pool { jobs: 1, progress: &Unwatched };
    let Some((input, verdict)) = find_failure(&program, one_core)? else {
        return Ok(Status::ProbablyEquivalent);
    };
    let change = version.changes.remove(0);
    Ok(Status::Survives(Box::new(Survivor { change, source, input, verdict })))
}

fn first_failure(
    program: &Program,
    data: &[DataFile],
    limits: Limits,
) -> Result<Option<Verdict>, RunError> {
    for file in data {
        let verdict = file.verdict_of(program, limits)?;
        if verdict != Verdict::AC {
            return Ok(Some(verdict));
        }
    }
    Ok(None)
}
