//! Asks the tools about a failure: the compiler, the sanitizers, and the runtime that it died in.
//!
//! `warnings` picks out the warnings that point at real mistakes, and `frames` reads where a run died.

mod frames;
mod warnings;

use std::time::Duration;

use super::build::{BuildPurpose, SourceFile};
use super::{BuildError, BuildOptions, Executor, Limits, Program};

/// A step outside an array is as a rule made early, so a run that hangs is not waited for.
const SANITIZED_TIME: Duration = Duration::from_millis(500);

const MOST_WARNINGS: usize = 3;

/// What a tool says of one line of the user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub line: usize,
    pub origin: Origin,
    /// In the tool's own words.
    pub message: String,
    pub code: String,
    /// Whether the program stored something where it must not.
    pub is_a_write: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Compiler,
    Sanitizer,
    Runtime,
}

impl Clue {
    /// `None` if the source has no such line.
    fn at(source: &SourceFile, line: usize, origin: Origin, message: &str) -> Option<Clue> {
        let (code, message) =
            (source.line(line)?.trim().into(), message.trim().replace(['‘', '’'], "'"));
        Some(Clue { line, origin, message, code, is_a_write: false })
    }
}

/// A run that failed.
#[derive(Clone, Copy)]
pub struct FailedRun<'a> {
    pub input: &'a str,
    pub stderr: &'a str,
    /// Whether enough is known already, so that a build with the sanitizers is not worth its time.
    pub is_explained: bool,
}

/// Where the program goes wrong as it runs, and then what the compiler doubts. A tool that is missing
/// or refuses the source gives no clue.
pub fn gather(
    program: &Program,
    failure: FailedRun,
    limits: Limits,
) -> Result<Vec<Clue>, BuildError> {
    let Some(source) = program.source() else { return Ok(Vec::new()) };
    let copy = &program.recipe().copy;
    let death = frames::read(failure.stderr, copy, source);
    let is_explained = death.is_some() || failure.is_explained;
    let (death, words) = if is_explained || !source.language.is_c_or_cpp() {
        (death, compiler_warnings(program, source)?)
    } else {
        std::thread::scope(|scope| {
            let words = scope.spawn(|| compiler_warnings(program, source));
            let death = sanitizer_clue(source, failure.input, limits);
            Ok::<_, BuildError>((death?, words.join().expect("it does not panic")?))
        })?
    };
    let mut warnings = warnings::read(&words, copy, source);
    warnings.retain(|warning| death.as_ref().is_none_or(|death| death.line != warning.line));
    Ok(death.into_iter().chain(warnings.into_iter().take(MOST_WARNINGS)).collect())
}

/// The first thing that the sanitizers object to, on this input.
pub fn sanitizer_clue(
    source: &SourceFile,
    input: &str,
    limits: Limits,
) -> Result<Option<Clue>, BuildError> {
    let options = BuildOptions { sanitize: true, ..source.options.clone() };
    let Some(program) = rebuilt(source, options)? else { return Ok(None) };
    let limits = Limits { time: SANITIZED_TIME, ..program.limits(limits) };
    let run = program.run(input.as_bytes(), limits)?;
    Ok(frames::read(&run.stderr, &program.recipe().copy, source))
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

/// The numbers and the text after `copy:12:5:` or `copy:12:`. The column is 0 if none is given.
fn place_in<'a>(text: &'a str, copy: &str) -> Option<(usize, usize, &'a str)> {
    let number_of = |text: &'a str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        Some((number, rest.strip_prefix(':').unwrap_or(rest)))
    };
    let (line, rest) = number_of(text.split_once(&format!("{copy}:"))?.1)?;
    let (column, rest) = number_of(rest).unwrap_or((0, rest));
    Some((line, column, rest.trim_start()))
}

/// Reads any text as each tool's, for the fuzz target.
pub fn read_any(words: &str, source: &SourceFile) -> Vec<Clue> {
    const COPY: &str = "a";
    frames::read(words, COPY, source)
        .into_iter()
        .chain(warnings::read(words, COPY, source))
        .collect()
}
