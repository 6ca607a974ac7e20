//! Measures test data by *mutants*: copies of a right program, each with one small mistake.
//!
//! The data *kills* a mutant that fails on it. Most mutants are killed in a draft. The others are
//! built normally and judged on the data. If one passes, the caller looks for an input that it fails.

use std::path::PathBuf;

use tempter_runner::build::SourceFile;
use tempter_runner::{Blob, BuildError, Executor, Grader, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;
use tempter_support::progress::Unwatched;

use crate::cases::Test;
use crate::draft::Drafter;
use crate::edits::{Edit, EditKind, Hints, edits_unless_stopped};
use crate::syntax::{ParseError, Tree};
use crate::version::{Change, Version};

/// In a draft, a mutant may use this many times the fuel of the right program.
const FUEL_FACTOR: u64 = 10;

/// A file on which the right program needs more fuel than this is left to the normal builds.
const MAX_FUEL_FOR_A_FILE: u64 = 3_000_000;

/// The tests that are measured.
pub struct Data {
    /// Each input, with its right answer.
    pub files: Vec<(Blob, Blob)>,
    pub grader: Grader,
    /// The judge's limits.
    pub limits: Limits,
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

/// A mutant that passes the data.
pub struct Survivor<I> {
    pub change: Change,
    pub source: SourceFile,
    /// An input that it fails, and its verdict. `None` if none was looked for, so it may be right.
    pub failure: Option<(I, Verdict)>,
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

impl Data {
    /// The verdict on the first file that the program fails.
    pub fn first_failure(&self, program: &Program) -> Result<Option<Verdict>, RunError> {
        for (input, answer) in &self.files {
            let verdict =
                self.grader.run(program, input, answer, program.limits(self.limits))?.verdict;
            if verdict != Verdict::AC {
                return Ok(Some(verdict));
            }
        }
        Ok(None)
    }
}

impl<I> Score<I> {
    pub fn total(&self) -> usize {
        self.killed + self.probably_equivalent + self.survivors.len()
    }
}

/// Judges the mutants of `right` on `data`. `right` must be built from a source. Without
/// `find_failure`, every mutant that passes the data and has other machine code is a survivor.
pub fn score<I: Send>(
    right: &Program,
    data: &Data,
    find_failure: Option<&FindFailure<I>>,
    hints: &Hints,
    pool: Pool,
) -> Result<Score<I>, MutantsError> {
    let source = right.source().expect("only a source has mutants");
    let path = source.path.clone();
    let tree = Tree::parse(source.text.clone(), source.language)
        .map_err(|error| MutantsError::Parse(path.clone(), error))?;
    if let Some(find_failure) = find_failure
        && let Some((_, verdict)) = find_failure(right, pool)?
    {
        return Err(MutantsError::NotRight(path, verdict));
    }
    if let Some(verdict) = data.first_failure(right)? {
        return Err(MutantsError::NotRight(path, verdict));
    }

    let mut edits = edits_unless_stopped(&tree, hints, Vec::new(), || pool.progress.is_cancelled())
        .ok_or(RunError::Interrupted)?;
    edits.retain(is_a_likely_mistake);
    edits.sort_by_key(|edit| edit.highlight.start);
    let (killed, undecided) =
        run_drafts(&Drafter::new(right, data.limits, &data.grader, pool)?, &tree, &edits, data)?;

    let mut score = Score { source: path, killed, probably_equivalent: 0, survivors: Vec::new() };
    let statuses =
        pool.map(&undecided, |&edit| build_and_judge(right, &edits[edit], data, find_failure));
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
    data: &Data,
) -> Result<(usize, Vec<usize>), BuildError> {
    let drafted = drafter.draft(tree, 0, edits)?;
    let mut tests = Vec::new();
    if let Some(right) = drafted.unedited.first() {
        for (input, answer) in &data.files {
            let Some(test) = Test::of_small_files(input, answer, MAX_FUEL_FOR_A_FILE) else {
                continue;
            };
            let result = drafter.run_one(right, &test)?;
            if result.is_pass() {
                tests.extend(Test::of_small_files(input, answer, result.fuel_used * FUEL_FACTOR));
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
    right: &Program,
    edit: &Edit,
    data: &Data,
    find_failure: Option<&FindFailure<I>>,
) -> Result<Status<I>, BuildError> {
    let original = right.source().expect("only a source has mutants");
    let mut version = Version::of(original.text.clone()).with(edit, &original.text);
    let source = original.edited(&version.text);
    let Some(program) = Program::if_it_compiles(source.clone())? else {
        return Ok(Status::DoesNotCompile);
    };
    if program.has_same_code_as(right) {
        return Ok(Status::ProbablyEquivalent);
    }
    match data.first_failure(&program) {
        Ok(None) => {}
        // An output that is so strange that the checker fails on it would not be accepted.
        Ok(Some(_)) | Err(RunError::Setter(_)) => return Ok(Status::Killed),
        Err(error) => return Err(error.into()),
    }
    let mut failure = None;
    if let Some(find_failure) = find_failure {
        // The other cores are busy with other mutants.
        failure = find_failure(&program, Pool { jobs: 1, progress: &Unwatched })?;
        if failure.is_none() {
            return Ok(Status::ProbablyEquivalent);
        }
    }
    let change = version.changes.remove(0);
    Ok(Status::Survives(Box::new(Survivor { change, source, failure })))
}
