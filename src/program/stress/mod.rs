//! Finds the smallest input on which somebody's program fails, and the likely cause.

mod batches;
mod diagnose;
mod search;
mod trial;

use std::io;
use std::time::Duration;

pub(crate) use search::Coverage;
use trial::{Attempt, Trial};

use crate::generate::shrink::{Judge, shrink};
use crate::generate::timing::{self, Profile};
use crate::maze::Maze;
use crate::maze::text::judge_input;
use crate::program::{Judgement, Limits, Program};
use crate::solve::faults::Fault;
use crate::support::pool::Crew;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub seed: u64,
    /// How long to search. Shrinking and the timing cases come on top.
    pub search: Duration,
    /// The judge's limits, before any allowance for the language.
    pub limits: Limits,
    pub profile: Profile,
}

pub(crate) struct Report {
    /// The limits that the program ran under.
    pub limits: Limits,
    pub coverage: Coverage,
    pub failure: Option<Failure>,
    /// Untidy forms of input that break a right program.
    pub fragile_on: Vec<&'static str>,
}

pub(crate) struct Failure {
    pub cases: Vec<Maze>,
    pub judgement: Judgement,
    pub stdout: String,
    pub stderr: String,
    /// Whether running the same inputs again gave the same results.
    pub is_deterministic: bool,
    /// Whether shrinking ended by itself, and not for lack of time.
    pub is_fully_shrunk: bool,
    pub cause: Option<&'static Fault>,
}

impl Failure {
    fn new(attempt: Attempt, cause: Option<&'static Fault>) -> Failure {
        let Attempt { cases, run, judgement } = attempt;
        let stdout = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(4096)]).into();
        Failure {
            cases,
            judgement,
            stdout,
            stderr: run.stderr,
            is_deterministic: true,
            is_fully_shrunk: true,
            cause,
        }
    }
}

/// After an interrupt, the report holds what was found until then.
pub(crate) fn stress(program: &Program, options: Options, crew: Crew) -> io::Result<Report> {
    let trial = Trial::new(program, options.limits);
    let mut report = Report {
        limits: trial.limits,
        coverage: Coverage::default(),
        failure: None,
        fragile_on: Vec::new(),
    };
    match examine(&trial, options, crew, &mut report) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(report),
    }
}

fn examine(trial: &Trial, options: Options, crew: Crew, report: &mut Report) -> io::Result<()> {
    let found = search::run(trial, options, crew, &mut report.coverage)?;
    // Running out of time on a roomy board is best explained by the timing cases.
    let is_slow =
        |attempt: &Attempt| attempt.is_tle() && attempt.cases.iter().any(|maze| maze.area() > 9);
    if found.as_ref().is_none_or(is_slow) {
        for load in timing::loads(options.profile, trial.limits.time, trial.slowdown) {
            let attempt = trial.attempt(&load.cases, trial.limits.time)?;
            if attempt.is_tle() {
                let failure = report.failure.insert(Failure::new(attempt, Some(load.fault)));
                return shorten_load(trial, failure);
            } else if attempt.failed() {
                return minimise(trial, attempt, &mut report.failure);
            }
            report.coverage.timing_cases += load.cases.len() as u64;
        }
    }
    // Heavy batches may run out of time, so this is what shows a hang on a long walk.
    let longest =
        timing::longest_walk(trial.limits.time / trial.slowdown).filter(|_| found.is_none());
    let longest = longest.map(|maze| trial.attempt(&[maze], trial.limits.time)).transpose()?;
    match found.or(longest.filter(Attempt::failed)) {
        Some(attempt) => minimise(trial, attempt, &mut report.failure),
        None => untidy_forms(trial).map(|forms| report.fragile_on = forms),
    }
}

/// Drops the timing cases beyond those that it takes to add up to the limit.
fn shorten_load(trial: &Trial, failure: &mut Failure) -> io::Result<()> {
    // Half as much again as the limit leaves no doubt that the shorter input fails too.
    let is_too_slow =
        |cases: &[Maze]| trial.attempt(cases, trial.limits.time * 3 / 2).map(|run| run.is_tle());
    if is_too_slow(&failure.cases[..1])? {
        failure.cases.truncate(1);
        // Even an unpruned search gets through one maze in a second, so this is something else.
        failure.cause.take_if(|_| trial.limits.time >= Duration::from_secs(trial.slowdown.into()));
    }
    while let length @ 2.. = failure.cases.len() / 3
        && is_too_slow(&failure.cases[..length])?
    {
        failure.cases.truncate(length);
    }
    failure.judgement.case = None;
    Ok(())
}

/// Shrinks, confirms and explains a failure. `slot` always holds the best that is known.
fn minimise(trial: &Trial, first: Attempt, slot: &mut Option<Failure>) -> io::Result<()> {
    let failure = slot.insert(Failure::new(first.clone(), None));
    let mut shrinker = trial.shrinker(&first);
    // Whatever follows a wrong answer is not needed, unless the fault lies in how the input ends.
    let prefix =
        first.wrong_case().map(|case| &first.cases[..=case]).filter(|cases| shrinker.fails(cases));
    let cases = shrink(prefix.unwrap_or(&first.cases), &mut shrinker);
    let (smallest, is_fully_shrunk, mut evidence) = shrinker.finish(&cases);
    *failure = Failure { is_fully_shrunk, ..Failure::new(smallest.clone(), None) };

    let rerun = |attempt: &Attempt| trial.attempt(&attempt.cases, trial.limits.time);
    let again = rerun(&smallest)?;
    if !first.is_tle() {
        failure.is_deterministic = again.is_like(&smallest) && rerun(&first)?.is_like(&first);
    } else if again.failed() {
        // Shrinking ran under a shorter limit; given the whole, a loop may run into another one.
        *failure = Failure { is_fully_shrunk, ..Failure::new(again.clone(), None) };
    } else {
        // The program is slow rather than stuck, and it takes all the cases to show that.
        let is_deterministic = rerun(&first)?.is_tle();
        *failure =
            Failure { is_deterministic, is_fully_shrunk: false, ..Failure::new(first, None) };
        return Ok(());
    }
    if failure.is_deterministic {
        evidence.insert(0, again);
        failure.cause = diagnose::likely_cause(trial, &evidence)?;
    }
    Ok(())
}

/// Judges' data is not always clean.
fn untidy_forms(trial: &Trial) -> io::Result<Vec<&'static str>> {
    let cases = batches::probe(40);
    let text = judge_input(&cases);
    let forms = [("CRLF line ends", "\r\n"), ("trailing blanks", " \n"), ("blank lines", "\n\n")];
    let mut breaking = Vec::new();
    for (form, line_end) in forms {
        if trial.attempt_text(&cases, &text.replace('\n', line_end), trial.short_limit())?.failed()
        {
            breaking.push(form);
        }
    }
    Ok(breaking)
}
