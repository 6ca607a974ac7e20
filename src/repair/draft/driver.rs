//! Runs the candidates of one build.
//!
//! In C and C++ each run is a process. Java and Python start too slowly for that, so there a *driver*
//! from `runtime/` runs many candidates in one process.
//!
//! A driver reads a number as 8 bytes, the highest first, and a text as its length and its bytes. It
//! reads the number of tests; the fuel, the output limit and the input of each; the number of
//! candidates; and the selector of each. For each candidate and test it prints a line of three
//! numbers: 1 if the run ended normally or else 0, the fuel used, and the length of the output. The
//! output follows that line. If `TEMPTER_FILE_IO` is set, it names the candidates' files for input
//! and output.

use std::time::Duration;

use tempter_runner::{End, Executor, Grader, Limits, Program, RunError};

use crate::cases::{Test, TestResult};

/// What starts the line of numbers that a draft prints on standard error.
const REPORT_PREFIX: &str = "\ntempter:";

/// The time limit of a run in C. It only matters if the run hangs where no fuel is counted, such as
/// in a library.
const MIN_TIME: Duration = Duration::from_millis(60);
const NANOS_PER_FUEL: u64 = 30;

/// A driver stops each run itself, so its own limits only matter if that fails.
const DRIVER_TIME: Duration = Duration::from_secs(60);
const DRIVER_MEMORY_FACTOR: u64 = 3;

/// A built program that holds one or more candidates.
pub(super) struct Build {
    pub program: Program,
    /// The arguments that start its driver, if it has one. They go before the program's last one.
    pub driver: Option<Vec<String>>,
}

pub(super) struct RunRules {
    pub grader: Grader,
    pub judge: Limits,
    /// A run gets this many times the fuel of its test.
    pub fuel_factor: u64,
}

/// The last line of numbers that a draft printed on standard error.
pub(super) fn reported_numbers(stderr: &str) -> Option<Vec<i64>> {
    let line = stderr.rsplit_once(REPORT_PREFIX)?.1.lines().next()?;
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

impl Build {
    /// For each selector, the result of its candidate on each test.
    pub fn run(
        &self,
        selectors: &[&str],
        tests: &[&Test],
        rules: &RunRules,
    ) -> Result<Vec<Vec<TestResult>>, RunError> {
        let mut results = Vec::new();
        while results.len() < selectors.len() {
            let remaining = &selectors[results.len()..];
            if let Some(driver) = &self.driver {
                results.extend(self.run_driver(driver, remaining, tests, rules)?);
            } else {
                let runs = tests.iter().map(|test| self.run_process(remaining[0], test, rules));
                results.push(runs.collect::<Result<_, _>>()?);
            }
        }
        Ok(results)
    }

    fn run_process(
        &self,
        selector: &str,
        test: &Test,
        rules: &RunRules,
    ) -> Result<TestResult, RunError> {
        let fuel = test.fuel * rules.fuel_factor;
        let mut limits = self.program.limits(rules.judge);
        if self.program.source().is_some_and(|source| source.language.is_c_or_cpp()) {
            limits.time =
                (MIN_TIME + Duration::from_nanos(fuel * NANOS_PER_FUEL)) * self.program.slowdown();
        }
        let input = test.input();
        let mut job = self.program.job(input.as_bytes(), limits);
        job.env.push(("TEMPTER_DRAFT".into(), format!("{fuel} {selector}")));
        let run = self.program.run_job(job, input.as_bytes())?;
        let fuel_used = reported_numbers(&run.stderr).and_then(|numbers| numbers.first().copied());
        let output = (run.end == End::Exited).then_some(&run.stdout[..]);
        Ok(test.check_with(&rules.grader, output, fuel_used.map_or(fuel, i64::unsigned_abs)))
    }

    /// If the driver dies, the candidate that it was running has failed, and the results end with
    /// that one. So there is always at least one.
    fn run_driver(
        &self,
        driver: &[String],
        selectors: &[&str],
        tests: &[&Test],
        rules: &RunRules,
    ) -> Result<Vec<Vec<TestResult>>, RunError> {
        let input = driver_input(selectors, tests, rules.fuel_factor);
        let memory = self.program.limits(rules.judge).memory * DRIVER_MEMORY_FACTOR;
        let mut job = self.program.job(&input, Limits { time: DRIVER_TIME, memory });
        let program_name = job.args.pop();
        job.args.extend(driver.iter().map(Into::into).chain(program_name));
        if let Some(name) = self.program.source().and_then(|it| it.options.file_io.clone()) {
            job.env.push(("TEMPTER_FILE_IO".into(), name));
        }
        let printed = self.program.run_on_streams(job, &input)?.stdout;

        let (mut unread, mut all) = (&printed[..], Vec::new());
        let mut has_died = false;
        while all.len() < selectors.len() && !has_died {
            let mut results = Vec::new();
            for test in tests {
                let run = read_run(&mut unread);
                has_died |= run.is_none();
                let (output, fuel_used) = run.unwrap_or((None, test.fuel));
                results.push(test.check_with(&rules.grader, output, fuel_used));
            }
            all.push(results);
        }
        Ok(all)
    }
}

fn driver_input(selectors: &[&str], tests: &[&Test], fuel_factor: u64) -> Vec<u8> {
    let number = |value: usize| (value as u64).to_be_bytes();
    let text = |text: &str| [&number(text.len()), text.as_bytes()].concat();
    let mut bytes = Vec::from(number(tests.len()));
    for test in tests {
        let input = test.input();
        // Enough for a right answer with CRLF or with more decimals, and to see that more follows it.
        let output_limit = input.len().max(4 * test.answer().len() + 64);
        bytes.extend((test.fuel * fuel_factor).to_be_bytes());
        bytes.extend(number(output_limit));
        bytes.extend(text(&input));
    }
    bytes.extend(number(selectors.len()));
    for selector in selectors {
        bytes.extend(text(selector));
    }
    bytes
}

/// Reads one run from what a driver printed: its output if it ended normally, and the fuel it used.
fn read_run<'a>(unread: &mut &'a [u8]) -> Option<(Option<&'a [u8]>, u64)> {
    let end = unread.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(&unread[..end]).ok()?;
    let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [ended_normally, fuel_used, length] = numbers[..] else { return None };
    let (output, rest) = unread[end + 1..].split_at_checked(usize::try_from(length).ok()?)?;
    *unread = rest;
    Some(((ended_normally == 1).then_some(output), fuel_used))
}
