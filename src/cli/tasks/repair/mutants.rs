//! Measures judge data by the wrong solutions that one edit makes of a right one.
//!
//! A mutant that gives a wrong answer or throws in a draft is killed. Any other is built by itself and judged on
//! the data; if it passes, `stress` looks for an input that kills it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use sha2::{Digest, Sha256};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::answer;
use tempter_runner::build::SourceFile;
use tempter_runner::{BuildError, Executor, Limits, Program, RunError};
use tempter_support::pool::Pool;
use tempter_support::progress::Unwatched;

use super::draft::Workshop;
use super::edits::{Edit, EditKind, edits_of};
use super::exams::{Exam, FUEL_TO_START};
use super::syntax::Tree;
use super::version::Version;
use super::{Change, Unparsed};
use crate::tasks::judge::{Judgement, submit};
use crate::tasks::stress::{Failure, StressOptions, find_failure};

/// In a draft, a mutant may do this many times the work of the right solution.
const PATIENCE: u64 = 10;

/// A file that takes the right solution more fuel is left to the real builds.
const MOST_FUEL_FOR_A_FILE: u64 = 3_000_000;

/// Only the fixed core of `stress` and its timing cases are run, so no verdict hangs on the clock.
const SEARCH_TIME: Duration = Duration::from_nanos(1);

/// An input of the data, with its right answers.
#[derive(Clone)]
pub(crate) struct JudgeInput {
    pub bytes: Vec<u8>,
    pub answers: Vec<bool>,
}

pub(crate) struct MutationScore {
    pub source: PathBuf,
    pub killed: usize,
    /// They pass the data, and `stress` cannot fail them either.
    pub probably_equivalent: usize,
    /// In the order of their lines.
    pub survivors: Vec<SurvivingMutant>,
}

#[derive(Clone)]
pub(crate) struct SurvivingMutant {
    pub change: Change,
    pub source: SourceFile,
    /// An input that kills it.
    pub cases: Vec<Maze>,
    pub judgement: Judgement,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum MutantsError {
    Unparsed(PathBuf, Unparsed),
    NotRight(PathBuf, Judgement),
    Build(#[from] BuildError),
    Run(#[from] RunError),
}

enum Fate {
    DoesNotCompile,
    /// The input with this hash.
    KilledBy([u8; 32]),
    ProbablyEquivalent,
    Survives(Box<SurvivingMutant>),
}

impl Fate {
    fn holds_for(&self, data: &[JudgeInput]) -> bool {
        match self {
            Fate::DoesNotCompile | Fate::ProbablyEquivalent => true,
            Fate::KilledBy(hash) => data.iter().any(|input| Sha256::digest(&input.bytes) == *hash),
            Fate::Survives(_) => false,
        }
    }
}

impl JudgeInput {
    pub fn of(cases: &[Maze]) -> JudgeInput {
        JudgeInput { bytes: judge_input(cases).into(), answers: cases.iter().map(answer).collect() }
    }
}

impl MutationScore {
    pub fn total(&self) -> usize {
        self.killed + self.probably_equivalent + self.survivors.len()
    }
}

impl SurvivingMutant {
    pub fn is_killed_by(&self, input: &JudgeInput, limits: Limits) -> Result<bool, BuildError> {
        let program = Program::of(self.source.clone())?;
        Ok(first_failure(&program, std::slice::from_ref(input), limits)?.is_some())
    }
}

pub(crate) fn mutation_score(
    right: &Program,
    data: &[JudgeInput],
    options: StressOptions,
    pool: Pool,
) -> Result<MutationScore, MutantsError> {
    Mutants::of(right, options, pool)?.score(data)
}

/// The mutants of one right solution.
pub(crate) struct Mutants<'a> {
    right: &'a Program,
    source: &'a SourceFile,
    tree: Tree,
    edits: Vec<Edit>,
    /// By edit. What holds for other data too is not worked out again.
    fates: BTreeMap<usize, Fate>,
    options: StressOptions,
    pool: Pool<'a>,
}

impl<'a> Mutants<'a> {
    pub fn of(
        right: &'a Program,
        options: StressOptions,
        pool: Pool<'a>,
    ) -> Result<Mutants<'a>, MutantsError> {
        let options = StressOptions { search: SEARCH_TIME, ..options };
        let source = right.source().expect("only a source has mutants");
        let tree = Tree::parse(source.text.clone(), source.language)
            .map_err(|unparsed| MutantsError::Unparsed(source.path.clone(), unparsed))?;
        if let Some(failure) = failure_of(right, options, pool)? {
            return Err(MutantsError::NotRight(source.path.clone(), failure.judgement));
        }
        let mut edits = edits_of(&tree);
        edits.retain(is_a_slip);
        edits.sort_by_key(|edit| edit.mark.start);
        Ok(Mutants { right, source, tree, edits, fates: BTreeMap::new(), options, pool })
    }

    pub fn score(&mut self, data: &[JudgeInput]) -> Result<MutationScore, MutantsError> {
        let (path, limits) = (self.source.path.clone(), self.options.limits);
        if let Some((_, judgement)) = first_failure(self.right, data, limits)? {
            return Err(MutantsError::NotRight(path, judgement));
        }
        let workshop = Workshop::new(self.right, limits, None, self.pool)?;
        let Sorted { killed, undecided } = sift(&workshop, &self.tree, &self.edits, data)?;

        self.fates.retain(|edit, fate| undecided.contains(edit) && fate.holds_for(data));
        let mut unknown = undecided;
        unknown.retain(|edit| !self.fates.contains_key(edit));
        let fates = self.pool.map(&unknown, |&edit| self.fate_of(&self.edits[edit], data));
        for (fate, edit) in fates.map_err(|_| RunError::Interrupted)?.into_iter().zip(unknown) {
            self.fates.insert(edit, fate?);
        }

        let mut score =
            MutationScore { source: path, killed, probably_equivalent: 0, survivors: Vec::new() };
        for fate in self.fates.values() {
            match fate {
                Fate::DoesNotCompile => {}
                Fate::KilledBy(_) => score.killed += 1,
                Fate::ProbablyEquivalent => score.probably_equivalent += 1,
                Fate::Survives(survivor) => score.survivors.push(SurvivingMutant::clone(survivor)),
            }
        }
        Ok(score)
    }

    fn fate_of(&self, edit: &Edit, data: &[JudgeInput]) -> Result<Fate, BuildError> {
        let mut version = Version::of(self.source.text.clone()).with(edit, &self.source.text);
        let source = self.source.edited(&version.text);
        let Some(program) = Program::if_it_compiles(source.clone())? else {
            return Ok(Fate::DoesNotCompile);
        };
        if let Some((input, _)) = first_failure(&program, data, self.options.limits)? {
            return Ok(Fate::KilledBy(Sha256::digest(&input.bytes).into()));
        }
        // Each core has a mutant of its own.
        let one_core = Pool { jobs: 1, progress: &Unwatched };
        let Some(failure) = failure_of(&program, self.options, one_core)? else {
            return Ok(Fate::ProbablyEquivalent);
        };
        let (change, cases) = (version.changes.remove(0), failure.mazes());
        let survivor = SurvivingMutant { change, source, cases, judgement: failure.judgement };
        Ok(Fate::Survives(survivor.into()))
    }
}

/// The edits that a person could make by mistake: a token for a near one, or something left out.
/// Those that add a cut or a reset to a right solution would only give more right solutions.
fn is_a_slip(edit: &Edit) -> bool {
    use EditKind::*;
    let is_near = edit.cost <= edit.kind.cost();
    match edit.kind {
        Operator | Number | Name | Keyword | OffByOne => is_near && edit.splices.len() == 1,
        Literal => edit.cost <= edit.kind.cost() + 1 && edit.splices.len() == 1,
        Exchange | Negate | DropPart | Remove => is_near,
        _ => false,
    }
}

/// What the drafts tell.
struct Sorted {
    /// They give a wrong answer, or throw an exception.
    killed: usize,
    /// The edits of those that need a real build.
    undecided: Vec<usize>,
}

fn sift(
    workshop: &Workshop,
    tree: &Tree,
    edits: &[Edit],
    data: &[JudgeInput],
) -> Result<Sorted, BuildError> {
    let drafted = workshop.draft(tree, 0, edits)?;
    let mut exams = Vec::new();
    if let Some(right) = &drafted.unedited {
        for JudgeInput { bytes, answers } in data {
            let mark =
                workshop.run_one(right, &Exam::of_file(bytes, answers, MOST_FUEL_FOR_A_FILE))?;
            if mark.is_pass() {
                exams.push(Exam::of_file(bytes, answers, FUEL_TO_START + mark.work * PATIENCE));
            }
        }
    }
    exams.sort_by_key(|exam| exam.fuel);

    // What crashes a draft in C may do no harm in another build.
    let may_be_undefined = tree.language.is_c_or_cpp();
    let (mut killed, mut alive, mut undecided) = (0, drafted.variants, drafted.unswitchable);
    for exam in &exams {
        let marks = workshop.run(&alive, &[exam])?;
        for (variant, marks) in std::mem::take(&mut alive).into_iter().zip(marks) {
            match &marks[0] {
                mark if mark.is_pass() => alive.push(variant),
                mark if mark.has_died && (may_be_undefined || mark.work >= exam.fuel) => {
                    undecided.push(variant.edit);
                }
                _ => killed += 1,
            }
        }
    }
    undecided.extend(alive.iter().map(|variant| variant.edit));
    undecided.sort();
    Ok(Sorted { killed, undecided })
}

fn first_failure<'a>(
    program: &Program,
    data: &'a [JudgeInput],
    limits: Limits,
) -> Result<Option<(&'a JudgeInput, Judgement)>, RunError> {
    let limits = program.limits(limits);
    for input in data {
        let judgement = submit(program, &input.bytes, &input.answers, limits)?.judgement;
        if judgement.is_failure() {
            return Ok(Some((input, judgement)));
        }
    }
    Ok(None)
}

fn failure_of(
    program: &Program,
    options: StressOptions,
    pool: Pool,
) -> Result<Option<Failure>, RunError> {
    let findings = find_failure(program, options, pool)?;
    if findings.is_interrupted { Err(RunError::Interrupted) } else { Ok(findings.failure) }
}
