//! Runs candidates. One in C or C++ is a process; a JVM or Python is started once for many.
//!
//! The *driver* of those reads numbers as 8 bytes, the highest first, and a text as its length and
//! its bytes. It reads the number of exams, the fuel and the input of each, the number of candidates,
//! and the setting of each. For each candidate and exam it prints a line with 1 if the run ended well
//! or else 0, the fuel used and the length of the output, and then that output.

use std::time::Duration;

use tempter_runner::build::Language;
use tempter_runner::{End, Executor, Limits, Program, RunError};

use crate::tasks::repair::exams::{Exam, Mark};

/// What starts the line of numbers that a draft prints on standard error.
const TOLD: &str = "\ntempter:";

/// Only a run that uses no fuel, as in a library, is stopped by the clock.
const LEAST_TIME: Duration = Duration::from_millis(60);
const NANOS_PER_FUEL: u64 = 30;

/// A driver stops each run itself, so its own limits are only a backstop.
const DRIVER_TIME: Duration = Duration::from_secs(60);
const DRIVER_MEMORY_FACTOR: u64 = 3;

/// A draft, and what runs it.
pub(super) struct Runnable {
    pub program: Program,
    pub language: Language,
    /// The arguments that start the driver, in place of the program's own last one.
    pub driver: Vec<String>,
    pub limits: Limits,
    /// Exams get this many times their usual fuel.
    pub patience: u64,
}

/// The numbers that a draft told last.
pub(super) fn told(stderr: &str) -> Option<Vec<i64>> {
    let line = stderr.rsplit_once(TOLD)?.1.lines().next()?;
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

impl Runnable {
    /// For each setting, its mark on each exam.
    pub fn run(&self, settings: &[&str], exams: &[&Exam]) -> Result<Vec<Vec<Mark>>, RunError> {
        let mut marks = Vec::new();
        while marks.len() < settings.len() {
            if self.driver.is_empty() {
                let alone = exams.iter().map(|exam| self.run_alone(settings[marks.len()], exam));
                marks.push(alone.collect::<Result<_, _>>()?);
            } else {
                marks.extend(self.drive(&settings[marks.len()..], exams)?);
            }
        }
        Ok(marks)
    }

    fn run_alone(&self, setting: &str, exam: &Exam) -> Result<Mark, RunError> {
        let fuel = exam.fuel * self.patience;
        let mut limits = self.program.limits(self.limits);
        if self.language.is_c_or_cpp() {
            limits.time = (LEAST_TIME + Duration::from_nanos(fuel * NANOS_PER_FUEL))
                * self.program.slowdown();
        }
        let mut job = self.program.job(exam.input.as_bytes(), limits);
        job.env.push(("TEMPTER_DRAFT".into(), format!("{fuel} {setting}")));
        let run = self.program.run_job(&job, exam.input.as_bytes())?;
        let work = told(&run.stderr).and_then(|numbers| numbers.first().copied());
        let output = (run.end == End::Exited).then_some(&run.stdout[..]);
        Ok(exam.mark(output, work.map_or(fuel, i64::unsigned_abs)))
    }

    /// The marks of the first settings, of which there is at least one: if the driver dies, the
    /// candidate that it was running has failed.
    fn drive(&self, settings: &[&str], exams: &[&Exam]) -> Result<Vec<Vec<Mark>>, RunError> {
        let mut input = Vec::new();
        let mut send =
            |number: u64, bytes: &[u8]| input.extend(number.to_be_bytes().iter().chain(bytes));
        send(exams.len() as u64, &[]);
        for exam in exams {
            send(exam.fuel * self.patience, &[]);
            send(exam.input.len() as u64, exam.input.as_bytes());
        }
        send(settings.len() as u64, &[]);
        for setting in settings {
            send(setting.len() as u64, setting.as_bytes());
        }

        let memory = self.program.limits(self.limits).memory * DRIVER_MEMORY_FACTOR;
        let mut job = self.program.job(&input, Limits { time: DRIVER_TIME, memory });
        let own = job.args.pop();
        job.args.extend(self.driver.iter().map(Into::into).chain(own));
        let printed = self.program.run_job(&job, &input)?.stdout;

        let (mut rest, mut marks) = (&printed[..], Vec::new());
        let mut has_died = false;
        while marks.len() < settings.len() && !has_died {
            let mut mark = |exam: &&Exam| match next_result(&mut rest) {
                Some((output, work)) => exam.mark(output, work),
                None => {
                    has_died = true;
                    exam.mark(None, exam.fuel)
                }
            };
            marks.push(exams.iter().map(&mut mark).collect());
        }
        Ok(marks)
    }
}

/// The output, if the run ended well, and the fuel used.
fn next_result<'a>(printed: &mut &'a [u8]) -> Option<(Option<&'a [u8]>, u64)> {
    let end = printed.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(&printed[..end]).ok()?;
    let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [ended_well, work, length] = numbers[..] else { return None };
    let (output, rest) = printed[end + 1..].split_at_checked(usize::try_from(length).ok()?)?;
    *printed = rest;
    Some(((ended_well == 1).then_some(output), work))
}
