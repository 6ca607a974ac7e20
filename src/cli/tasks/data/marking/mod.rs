//! `tempter judge`: marks programs on given data, as a judge would, and says why they fail.
//!
//! `entries` reads what was handed in and `submissions` finds the programs in it; `paper` has the
//! tests and the rules for the score. Each submission is built, run and explained by itself, so only
//! as many programs exist at a time as there are threads.

mod entries;
mod paper;
mod submissions;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use entries::{HandInError, MAX_ENTRIES, MAX_HANDED_IN};
pub(crate) use paper::{NoValidTest, Paper, PaperFlaw, Scoresheet};
use submissions::Work;
pub(super) use submissions::from_bytes;
pub(crate) use submissions::{Class, NoProgram, gather};

use crate::tasks::repair::explain;
use crate::tasks::stress::{Failure, Thoroughness, shrink_failure};
use tempter_core::maze::Maze;
use tempter_core::solve::faults::Fault;
use tempter_runner::build::{BuildNote, CompileError, Language, SourceFile, files_of};
use tempter_runner::{BuildError, BuildOptions, Executor, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

/// The result of `tempter judge`.
pub(crate) struct Marks {
    pub data: PathBuf,
    pub paper: Paper,
    pub rows: Vec<MarkedRow>,
    pub skipped: Vec<PathBuf>,
}

pub(crate) struct MarkedRow {
    /// The path of the source, which may lead through a zip; or the command.
    pub source: PathBuf,
    pub standing: Standing,
}

pub(crate) enum Standing {
    Ran(Box<Performance>),
    DoesNotCompile(CompileError),
    NoProgram(NoProgram),
    /// Through no fault of the student's, as when a compiler is missing.
    NotJudged(BuildError),
}

#[derive(Clone)]
pub(crate) struct Performance {
    pub sheet: Scoresheet,
    /// With the allowance for its language.
    pub limits: Limits,
    pub notes: Vec<BuildNote>,
    /// The first one, shrunk. Only an interrupt leaves a program that failed without it.
    pub failure: Option<Failure>,
}

/// What students have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Downfall {
    Cause(Fault),
    Input(Verdict, Vec<Maze>),
    DoesNotCompile,
    NoProgram,
}

impl MarkedRow {
    /// `None` if it was not judged.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.standing {
            Standing::Ran(ran) => {
                Some(ran.sheet.first_failure.as_ref().map_or(Verdict::AC, |(_, it)| it.verdict))
            }
            Standing::DoesNotCompile(_) | Standing::NoProgram(_) => Some(Verdict::CE),
            Standing::NotJudged(_) => None,
        }
    }

    pub fn score(&self) -> Option<u32> {
        self.verdict().map(|_| self.performance().map_or(0, |ran| ran.sheet.score))
    }

    pub fn performance(&self) -> Option<&Performance> {
        if let Standing::Ran(ran) = &self.standing { Some(ran) } else { None }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.performance()?.failure.as_ref()
    }

    fn downfall(&self) -> Option<Downfall> {
        Some(match &self.standing {
            Standing::DoesNotCompile(_) => Downfall::DoesNotCompile,
            Standing::NoProgram(_) => Downfall::NoProgram,
            _ => match self.failure()? {
                Failure { cause: Some(fault), .. } => Downfall::Cause(*fault),
                failure => Downfall::Input(failure.judgement.verdict, failure.mazes()),
            },
        })
    }
}

impl Marks {
    /// Each with the indices of its rows, the commonest first.
    pub fn downfalls(&self) -> Vec<(Downfall, Vec<usize>)> {
        let mut rows_by_downfall: HashMap<Downfall, Vec<usize>> = HashMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(downfall) = row.downfall() {
                rows_by_downfall.entry(downfall).or_default().push(index);
            }
        }
        let mut downfalls: Vec<_> = rows_by_downfall.into_iter().collect();
        downfalls.sort_by_key(|(_, rows)| (std::cmp::Reverse(rows.len()), rows[0]));
        downfalls
    }
}

/// After an interrupt, the rest are not judged.
pub(crate) fn mark_class(
    paper: &Paper,
    class: Class,
    options: &BuildOptions,
    pool: Pool,
) -> Vec<MarkedRow> {
    let options = BuildOptions { shared: Some(Arc::default()), ..options.clone() };
    let programs: Vec<(&Path, &Work)> = (class.submissions.iter())
        .filter_map(|submission| Some((&*submission.path, submission.work.as_ref().ok()?)))
        .collect();
    let mark_one = |index: usize| {
        let (path, work) = programs[index];
        match build(path, work, &options) {
            Ok(program) => mark(paper, &program),
            Err(BuildError::Compile(error)) => Standing::DoesNotCompile(error),
            Err(error) => Standing::NotJudged(error),
        }
    };
    let originals = originals(&programs);
    let mark_if_original = |index: u64| {
        let index = index as usize;
        (originals[index] == index).then(|| mark_one(index))
    };
    let mut standings: Vec<Standing> = Vec::new();
    pool.run(programs.len() as u64, mark_if_original, |standing| {
        let index = standings.len();
        standings.push(standing.unwrap_or_else(|| match &standings[originals[index]] {
            Standing::Ran(ran) => Standing::Ran(ran.clone()),
            // An error names its own file.
            _ => mark_one(index),
        }));
        let done = standings.len();
        pool.progress.report(done as f64 / programs.len() as f64, done as u64);
        ControlFlow::Continue(())
    });

    let (mut standings, mut rows) = (standings.into_iter(), Vec::new());
    for submission in class.submissions {
        let standing = match submission.work {
            Ok(_) => standings.next().unwrap_or(Standing::NotJudged(RunError::Interrupted.into())),
            Err(reason) => Standing::NoProgram(reason),
        };
        rows.push(MarkedRow { source: submission.path, standing });
    }
    rows
}

/// For each program, the first that is just the same: copies get the same mark, at no cost.
fn originals(programs: &[(&Path, &Work)]) -> Vec<usize> {
    let (mut firsts, mut originals) = (HashMap::new(), Vec::new());
    for (index, (path, work)) in programs.iter().enumerate() {
        let first = *firsts.entry((Language::of_name(path), &work.source)).or_insert(index);
        let stands_alone = work.headers.is_empty() && files_of(path).len() == 1;
        originals.push(if stands_alone && programs[first].1.headers.is_empty() {
            first
        } else {
            index
        });
    }
    originals
}

fn build(path: &Path, work: &Work, options: &BuildOptions) -> Result<Program, BuildError> {
    let mut source = SourceFile::new(path, work.source.clone(), options)?;
    source.headers = work.headers.clone();
    Program::of(source)
}

pub(crate) fn mark(paper: &Paper, program: &Program) -> Standing {
    let mut ran = match performance_of(paper, program) {
        Ok(ran) => Performance { notes: program.notes().to_vec(), ..ran },
        Err(error) => return Standing::NotJudged(error.into()),
    };
    if let Some(failure) = &mut ran.failure {
        // The mark stands, whatever becomes of the tools that could say more.
        let _ = explain(program, failure, paper.limits, Thoroughness::Quick);
    }
    Standing::Ran(ran.into())
}

fn performance_of(paper: &Paper, program: &dyn Executor) -> Result<Performance, RunError> {
    let (sheet, failed_run) = paper.sit(program)?;
    let mut failure = None;
    if let (Some((index, _)), Some(run)) = (&sheet.first_failure, failed_run) {
        let test = &paper.tests[*index];
        failure = match shrink_failure(program, &test.input, &test.cases, run, paper.limits) {
            Err(RunError::Interrupted) => None,
            shrunk => Some(shrunk?),
        };
    }
    Ok(Performance { sheet, limits: program.limits(paper.limits), notes: Vec::new(), failure })
}
