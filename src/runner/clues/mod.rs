//! Asks the tools about a failure: the compiler, the sanitizers, and the runtime that it died in.

mod clue;
mod frames;
mod warnings;

use std::time::Duration;

pub use clue::{Clue, Origin};

use crate::build::{BuildError, BuildOptions, BuildPurpose, SourceFile};
use crate::executor::{Executor, Limits};
use crate::program::Program;

/// The time limit of a run with the sanitizers. It is short, since a bad access usually comes
/// early.
const SANITIZED_TIME: Duration = Duration::from_millis(500);

const RUNS_FOR_A_RARE_FAILURE: usize = 40;

const MOST_WARNINGS: usize = 3;

#[derive(Clone, Copy)]
pub struct FailedRun<'a> {
    pub input: &'a str,
    pub stderr: &'a str,
    /// Whether enough is known already, so that a build with the sanitizers is not worth its time.
    pub is_explained: bool,
    pub is_deterministic: bool,
}

/// The line where the run goes wrong, followed by the compiler's warnings. A tool that is missing
/// or refuses the source gives no clue.
pub fn gather(
    program: &Program,
    failure: FailedRun,
    limits: Limits,
) -> Result<Vec<Clue>, BuildError> {
    let Some(source) = program.source() else { return Ok(Vec::new()) };
    let copy = &program.recipe().copy;
    let mut crash = frames::read(failure.stderr, copy, source);
    let needs_sanitizers =
        crash.is_none() && !failure.is_explained && source.language.is_c_or_cpp();
    let output = if needs_sanitizers {
        // Each needs a build of its own, so they run side by side.
        std::thread::scope(|scope| {
            let output = scope.spawn(|| compiler_warnings(program, source));
            crash = sanitizer_clue(source, failure, limits)?;
            output.join().expect("it does not panic")
        })?
    } else {
        compiler_warnings(program, source)?
    };
    let mut warnings = warnings::read(&output, copy, source);
    warnings.retain(|warning| crash.as_ref().is_none_or(|crash| crash.line != warning.line));
    Ok(crash.into_iter().chain(warnings.into_iter().take(MOST_WARNINGS)).collect())
}

/// The first thing that the sanitizers object to, in up to so many runs on the failing input.
fn sanitizer_clue(
    source: &SourceFile,
    failure: FailedRun,
    limits: Limits,
) -> Result<Option<Clue>, BuildError> {
    let Some(program) = sanitized_build(source)? else { return Ok(None) };
    let runs = if failure.is_deterministic { 1 } else { RUNS_FOR_A_RARE_FAILURE };
    for _ in 0..runs {
        if let Some(clue) = sanitizer_clue_of(&program, failure.input, limits)? {
            return Ok(Some(clue));
        }
    }
    Ok(None)
}

/// `None` if the compiler has no sanitizers.
pub fn sanitized_build(source: &SourceFile) -> Result<Option<Program>, BuildError> {
    let options = BuildOptions { sanitize: true, ..source.options.clone() };
    Ok(rebuilt(source, options)?.filter(Program::is_sanitized))
}

/// `program` is a [`sanitized_build`].
pub fn sanitizer_clue_of(
    program: &Program,
    input: &str,
    limits: Limits,
) -> Result<Option<Clue>, BuildError> {
    let limits = Limits { time: SANITIZED_TIME, ..program.limits(limits) };
    let run = program.run(input.as_bytes(), limits)?;
    Ok(program
        .source()
        .and_then(|source| frames::read(&run.stderr, &program.recipe().copy, source)))
}

fn compiler_warnings(program: &Program, source: &SourceFile) -> Result<String, BuildError> {
    if program.recipe().has_all_warnings || !source.language.is_c_or_cpp() {
        return Ok(program.recipe().warnings.clone());
    }
    let (sanitize, purpose) = (false, BuildPurpose::Warnings);
    let built = rebuilt(source, BuildOptions { sanitize, purpose, ..source.options.clone() })?;
    Ok(built.map(|program| program.recipe().warnings.clone()).unwrap_or_default())
}

fn rebuilt(source: &SourceFile, options: BuildOptions) -> Result<Option<Program>, BuildError> {
    let mut source = source.clone();
    source.options = options;
    Program::if_it_compiles(source)
}

/// Reads `output` as if each tool had printed it. This is for the fuzz target.
pub fn read_any(output: &str, source: &SourceFile) -> Vec<Clue> {
    const COPY: &str = "a";
    let crash = frames::read(output, COPY, source);
    crash.into_iter().chain(warnings::read(output, COPY, source)).collect()
}
