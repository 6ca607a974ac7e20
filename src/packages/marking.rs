//! Marks a class: builds each submission, runs it on the test set, and has its failure explained.
//!
//! One thread does all three steps for a submission, so only as many built programs exist at a time
//! as there are threads. The caller explains failures, and `E` is the type of its explanations.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempter_runner::build::{BuildNote, CompileError, Language, SourceFile};
use tempter_runner::{BuildError, BuildOptions, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

use crate::score::{FailedRun, Results, TestSet};
use crate::submissions::{Code, NoProgram, Note, Submission};
use crate::walk::natural_order;

/// One submission with its mark.
pub struct Row<E> {
    /// The path of the source, which may lead through a zip. For a command, its text.
    pub source: PathBuf,
    pub outcome: Outcome<E>,
    pub code: Option<Code>,
    /// All the files of the submission, and the notes on how they were found.
    pub files: Vec<PathBuf>,
    pub notes: Vec<Note>,
    /// The index of an earlier row with the very same program, whose result this one shares.
    pub same_as: Option<usize>,
}

pub enum Outcome<E> {
    Tested(Box<Tested<E>>),
    /// With the results that it gets once the damage from pasting is mended, if it then compiles.
    DoesNotCompile(CompileError, Option<Results>),
    NoProgram(NoProgram),
    /// The student is not at fault. For example, a compiler is missing.
    NotJudged(BuildError),
}

/// Which of a student's attempts counts.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Keep {
    Best,
    Latest,
}

impl Keep {
    /// `attempts` are indices into `rows`, in the order of their names. Of equally good attempts the
    /// latest counts, and of those with the same time the last by name.
    pub fn choose<E>(self, attempts: &[usize], rows: &[Row<E>]) -> Option<usize> {
        attempts.iter().copied().max_by_key(|&attempt| {
            let row = &rows[attempt];
            let merit = (row.score(), row.verdict() == Some(Verdict::AC), row.tested().is_some());
            let stem = row.source.with_extension("");
            // Without its extension, `bone.c` comes before `bone-1.c`.
            (
                (self == Keep::Best).then_some(merit),
                row.times(),
                natural_order(&stem.to_string_lossy()),
            )
        })
    }
}

/// What is known about a program that was run on the tests.
#[derive(Clone)]
pub struct Tested<E> {
    pub results: Results,
    /// The limits that it ran under, with the allowance for its language.
    pub limits: Limits,
    /// What was done to make it build.
    pub notes: Vec<BuildNote>,
    /// Why it failed its first failing test. `None` if it passed them all.
    pub explanation: Option<E>,
}

impl<E> Row<E> {
    pub fn new(source: PathBuf, outcome: Outcome<E>) -> Row<E> {
        Row { source, outcome, code: None, files: Vec::new(), notes: Vec::new(), same_as: None }
    }

    /// Of two attempts, the later has the greater.
    pub fn times(&self) -> Option<&[u64]> {
        Some(&self.code.as_ref()?.times)
    }

    /// `None` if the submission was not judged.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.outcome {
            Outcome::Tested(tested) => Some(tested.results.verdict()),
            Outcome::DoesNotCompile(..) | Outcome::NoProgram(_) => Some(Verdict::CE),
            Outcome::NotJudged(_) => None,
        }
    }

    /// `None` if the submission was not judged.
    pub fn score(&self) -> Option<u32> {
        match &self.outcome {
            Outcome::Tested(tested) => Some(tested.results.score),
            Outcome::DoesNotCompile(..) | Outcome::NoProgram(_) => Some(0),
            Outcome::NotJudged(_) => None,
        }
    }

    pub fn tested(&self) -> Option<&Tested<E>> {
        if let Outcome::Tested(tested) = &self.outcome { Some(tested) } else { None }
    }
}

/// Marks a program that is already built.
pub fn mark_program<E>(
    program: &Program,
    tests: &TestSet,
    explain: impl Fn(&Program, FailedRun) -> Result<E, RunError>,
) -> Outcome<E> {
    let tested = tests.run(program).and_then(|(results, failed)| {
        let explanation = failed.map(|failed| explain(program, failed)).transpose()?;
        let (limits, notes) = (tests.limits_for(program, tests.limits()), program.notes().to_vec());
        Ok(Tested { results, limits, notes, explanation })
    });
    match tested {
        Ok(tested) => Outcome::Tested(Box::new(tested)),
        Err(error) => Outcome::NotJudged(error.into()),
    }
}

/// Gives one row for each submission, in the same order. After an interrupt, the remaining programs
/// are [`Outcome::NotJudged`].
pub fn mark_class<E: Clone + Send>(
    submissions: Vec<Submission>,
    tests: &TestSet,
    explain: impl Fn(&Program, FailedRun) -> Result<E, RunError> + Sync,
    options: &BuildOptions,
    pool: Pool,
) -> Vec<Row<E>> {
    // The builds share their precompiled headers.
    let options = BuildOptions { shared: Some(Arc::default()), ..options.clone() };
    let programs: Vec<_> =
        submissions.iter().filter_map(|it| Some((&*it.path, it.code.as_ref().ok()?))).collect();
    let mark =
        |path: &Path, code: &Code| match build_and_mark(path, code, tests, &explain, &options) {
            Ok(outcome) => outcome,
            Err(error) => Outcome::NotJudged(error),
        };
    let originals = originals(&programs);
    let mut outcomes = mark_without_repeats(&programs, &originals, mark, pool).into_iter();

    let (mut rows, mut rows_of_programs) = (Vec::new(), Vec::new());
    for Submission { path, code, files, notes } in submissions {
        let row = match code {
            Err(reason) => Row::new(path, Outcome::NoProgram(reason)),
            Ok(code) => {
                let (program, row) = (rows_of_programs.len(), rows.len());
                rows_of_programs.push(row);
                let same_as =
                    Some(rows_of_programs[originals[program]]).filter(|&first| first != row);
                let outcome =
                    outcomes.next().unwrap_or(Outcome::NotJudged(RunError::Interrupted.into()));
                Row { code: Some(code), same_as, ..Row::new(path, outcome) }
            }
        };
        rows.push(Row { files, notes, ..row });
    }
    rows
}

fn build_and_mark<E>(
    path: &Path,
    code: &Code,
    tests: &TestSet,
    explain: impl Fn(&Program, FailedRun) -> Result<E, RunError>,
    options: &BuildOptions,
) -> Result<Outcome<E>, BuildError> {
    let mut source = SourceFile::new(path, code.source.clone(), options)?;
    source.headers = code.headers.clone();
    let error = match Program::of(source.clone()) {
        Ok(program) => return Ok(mark_program(&program, tests, explain)),
        Err(BuildError::Compile(error)) => error,
        Err(error) => return Err(error),
    };
    let mut results = None;
    if options.is_strict
        && let Some(mended) = source.with_paste_repairs()
        && let Some(program) = Program::if_it_compiles(mended)?
    {
        results = Some(tests.run(&program)?.0);
    }
    Ok(Outcome::DoesNotCompile(error, results))
}

/// Marks the programs on all threads, and gives the outcomes in order until an interrupt. A copy of
/// an earlier program is not run, and gets the same outcome.
fn mark_without_repeats<E: Clone + Send>(
    programs: &[(&Path, &Code)],
    originals: &[usize],
    mark: impl Fn(&Path, &Code) -> Outcome<E> + Sync,
    pool: Pool,
) -> Vec<Outcome<E>> {
    let mark_at = |index: usize| mark(programs[index].0, programs[index].1);
    let mark_if_original = |index: u64| {
        let index = index as usize;
        if originals[index] == index { Some(mark_at(index)) } else { None }
    };
    let mut outcomes: Vec<Outcome<E>> = Vec::new();
    pool.run(programs.len() as u64, mark_if_original, |marked| {
        let index = outcomes.len();
        let outcome = match marked {
            Some(outcome) => outcome,
            None => match &outcomes[originals[index]] {
                Outcome::Tested(tested) => Outcome::Tested(tested.clone()),
                // The original's error names its own file, so the copy is built to get its own.
                _ => mark_at(index),
            },
        };
        outcomes.push(outcome);
        let done = outcomes.len();
        pool.progress.report(done as f64 / programs.len() as f64, done as u64);
        ControlFlow::Continue(())
    });
    outcomes
}

/// For each program, the index of the first one for which all that is compiled is the same.
fn originals(programs: &[(&Path, &Code)]) -> Vec<usize> {
    let (mut first_with_code, mut originals) = (HashMap::new(), Vec::new());
    for (index, (path, code)) in programs.iter().enumerate() {
        let key = (Language::of_name(path), &code.source, &code.headers);
        originals.push(*first_with_code.entry(key).or_insert(index));
    }
    originals
}
