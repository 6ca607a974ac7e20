//! Builds a repaired source by itself, from the very bytes that the user would get, and gives it a
//! whole `stress` run.

use std::time::Duration;

use tempter_core::maze::text::judge_input;
use tempter_runner::build::SourceFile;
use tempter_runner::clues::sanitizer_clue;
use tempter_runner::{BuildError, Program, RunError};
use tempter_support::pool::Pool;

use super::Repair;
use super::draft::Workshop;
use super::edits::EditKind;
use super::syntax::Tree;
use super::version::Version;
use crate::tasks::stress::{Failure, StressOptions, find_failure};

/// The core of `stress` and its timing cases are completed whatever this is.
const SEARCH_TIME: Duration = Duration::from_secs(1);

pub(super) struct Confirmer<'a> {
    pub source: &'a SourceFile,
    pub failure: &'a Failure,
    pub options: StressOptions,
    pub pool: Pool<'a>,
}

pub(super) enum Confirmation {
    Passes(Box<Repair>),
    Fails(Box<Failure>),
    /// It does not compile as it is, or it only hides the mistake.
    Unfit,
}

impl Confirmer<'_> {
    /// `before` is the program before the last edit.
    pub fn confirm(
        &self,
        version: &Version,
        before: &Tree,
        workshop: &Workshop,
    ) -> Result<Confirmation, BuildError> {
        let input = judge_input(&self.failure.mazes());
        let edited = self.source.edited(&version.text);
        // A build leaves a core idle.
        let (built, turning) = std::thread::scope(|scope| {
            let watch = || match &version.edits[..] {
                [only] => workshop.watch(before, only, &input),
                _ => None,
            };
            let watcher = scope.spawn(watch);
            let built = Program::of(edited.clone());
            (built, watcher.join().expect("it does not panic"))
        });
        let program = match built {
            Err(BuildError::Compile(_)) => return Ok(Confirmation::Unfit),
            built => built?,
        };
        // To enlarge any array moves the others, and so may hide a step outside one of those.
        let may_hide = version.edits.iter().any(|edit| edit.kind == EditKind::Enlarge);
        if may_hide
            && sanitizer_clue(&edited, &input, self.options.limits)?.is_some_and(|it| it.is_a_write)
        {
            return Ok(Confirmation::Unfit);
        }

        let findings = find_failure(
            &program,
            StressOptions { search: SEARCH_TIME, ..self.options },
            self.pool,
        )?;
        if findings.is_interrupted {
            return Err(RunError::Interrupted.into());
        }
        Ok(match findings.failure {
            Some(failure) => Confirmation::Fails(failure.into()),
            None => Confirmation::Passes(Box::new(Repair {
                text: version.text.clone(),
                bytes: edited.bytes().to_vec(),
                changes: version.changes.clone(),
                mazes: findings.passed.cases + findings.passed.timing_cases,
                skipped: findings.passed.skipped,
                turning,
                rivals: Vec::new(),
            })),
        })
    }
}
