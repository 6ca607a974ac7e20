//! Marks a class: builds each submission, runs it on the test set, and has its failure explained.
//!
//! One thread does all three steps for a submission, so only as many built programs exist at a time
//! as there are threads. The caller explains failures, and `E` is the type of its explanations.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempter_runner::build::{BuildNote, CompileError, Language, SourceFile, files_of};
use tempter_runner::{BuildError, BuildOptions, Executor, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

use crate::score::{FailedRun, Results, TestSet};
use crate::submissions::{Code, NoProgram, Submission};

/// One submission's row in the table of marks.
pub struct Row<E> {
    /// The path of the source, which may lead through a zip. For a command, its text.
    pub source: PathBuf,
    pub outcome: Outcome<E>,
}

pub enum Outcome<E> {
    Tested(Box<Tested<E>>),
    DoesNotCompile(CompileError),
    NoProgram(NoProgram),
    /// The student is not at fault. For example, a compiler is missing.
    NotJudged(BuildError),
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
    /// `None` if the submission was not judged.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.outcome {
            Outcome::Tested(tested) => Some(tested.results.verdict()),
            Outcome::DoesNotCompile(_) | Outcome::NoProgram(_) => Some(Verdict::CE),
            Outcome::NotJudged(_) => None,
        }
    }

    /// `None` if the submission was not judged.
    pub fn score(&self) -> Option<u32> {
        match &self.outcome {
            Outcome::Tested(tested) => Some(tested.results.score),
            Outcome::DoesNotCompile(_) | Outcome::NoProgram(_) => Some(0),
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
        let (limits, notes) = (program.limits(tests.limits), program.notes().to_vec());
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
    let build_and_mark = |path: &Path, code: &Code| match build(path, code, &options) {
        Ok(program) => mark_program(&program, tests, &explain),
        Err(BuildError::Compile(error)) => Outcome::DoesNotCompile(error),
        Err(error) => Outcome::NotJudged(error),
    };
    let mut outcomes = mark_without_repeats(&programs, build_and_mark, pool).into_iter();

    let mut rows = Vec::new();
    for Submission { path, code } in submissions {
        let outcome = match code {
            Ok(_) => outcomes.next().unwrap_or(Outcome::NotJudged(RunError::Interrupted.into())),
            Err(reason) => Outcome::NoProgram(reason),
        };
        rows.push(Row { source: path, outcome });
    }
    rows
}

fn build(path: &Path, code: &Code, options: &BuildOptions) -> Result<Program, BuildError> {
    let mut source = SourceFile::new(path, code.source.clone(), options)?;
    source.headers = code.headers.clone();
    Program::of(source)
}

/// Marks the programs on all threads, and gives the outcomes in order until an interrupt. A copy of
/// an earlier program is not run, and gets the same outcome.
fn mark_without_repeats<E: Clone + Send>(
    programs: &[(&Path, &Code)],
    mark: impl Fn(&Path, &Code) -> Outcome<E> + Sync,
    pool: Pool,
) -> Vec<Outcome<E>> {
    let originals = originals(programs);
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

/// For each program, the index of the first one with the same language and source. A program that
/// includes headers of its own is never a copy, because the headers may differ.
fn originals(programs: &[(&Path, &Code)]) -> Vec<usize> {
    let (mut first_with_source, mut originals) = (HashMap::new(), Vec::new());
    for (index, (path, code)) in programs.iter().enumerate() {
        let key = (Language::of_name(path), &code.source);
        let first = *first_with_source.entry(key).or_insert(index);
        let (_, first_code) = programs[first];
        let has_headers =
            !code.headers.is_empty() || !first_code.headers.is_empty() || files_of(path).len() > 1;
        originals.push(if has_headers { index } else { first });
    }
    originals
}
