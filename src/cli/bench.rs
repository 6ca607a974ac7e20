//! What the benchmark needs and no command gives.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_core::maze::Maze;
use tempter_runner::build::SourceFile;
use tempter_runner::{BuildOptions, Limits, Program, process};
use tempter_support::pool::Pool;
use tempter_support::progress::Unwatched;

use crate::tasks::repair::candidate_texts;
use crate::tasks::repair::mutants::{JudgeInput, Mutants};
use crate::tasks::stress::StressOptions;

/// To be called first, since programs are run under a copy of the calling executable.
pub fn supervise_if_asked() {
    if let Some(code) = process::supervise_if_asked() {
        std::process::exit(code.into());
    }
}

/// The source with each single edit, in the order in which `fix` prefers them.
pub fn candidates(source: &Path) -> Result<Vec<String>> {
    let source = SourceFile::read(source, &BuildOptions::default())?;
    candidate_texts(&source).ok().context("the source cannot be edited")
}

/// How some data does against the mutants of one solution.
pub struct Kills {
    /// The mutants that fail on it.
    pub killed: usize,
    /// Those that `stress` cannot fail either.
    pub probably_equivalent: usize,
    /// A line on each of the others.
    pub survivors: Vec<String>,
}

/// As `grade --mutants` on each suite, but what holds for them all is worked out once.
pub fn kills(right: &Path, suites: &[Vec<Vec<Maze>>]) -> Result<Vec<Kills>> {
    let program = Program::build(right, &BuildOptions::default())?;
    let (seed, limits) = (Seed::newest(0), Limits::DEFAULT);
    let options = StressOptions { seed, search: Duration::ZERO, limits, profile: Profile::Classic };
    let pool = Pool { jobs: std::thread::available_parallelism()?.get(), progress: &Unwatched };
    let mut mutants = Mutants::of(&program, options, pool)?;
    let mut all = Vec::new();
    for files in suites {
        let data: Vec<JudgeInput> = files.iter().map(|cases| JudgeInput::of(cases)).collect();
        let score = mutants.score(&data)?;
        all.push(Kills {
            killed: score.killed,
            probably_equivalent: score.probably_equivalent,
            survivors: score.survivors.iter().map(|survivor| survivor.sentence()).collect(),
        });
    }
    Ok(all)
}
