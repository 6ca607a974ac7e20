//! Runs the candidates of one build.
//!
//! Starting a process takes longer than most runs, so a *driver* from `runtime/` makes many runs.
//! In C and C++ there is one only on Linux, and elsewhere each run is a process.
//!
//! A driver reads a number as 8 bytes, the highest first, and a text as its length and its bytes. It
//! reads the number of tests; the fuel, the output limit and the input of each; the number of
//! candidates; and the selector of each. For each candidate and test it prints a line of three
//! numbers: 1 if the run ended normally or else 0, the fuel used, and the length of the output. The
//! output follows that line. If `TEMPTER_TRACE` is set, the line goes on with the forks that the run
//! reached, or in Python with the lines. If `TEMPTER_FILE_IO` is set, it names the candidates' files
//! for input and output.

use std::time::{Duration, Instant};

use tempter_runner::process::Job;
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

/// Beyond a few times the answer, so many bytes of an output are kept. They hold a program's prompts.
const SPARE_OUTPUT: usize = 1024;

/// A built program that holds one or more candidates.
pub(super) struct Build {
    pub program: Program,
    pub driver: Option<Driver>,
    /// For each number by which a traced run reports a place, its offset in the source.
    pub places: Vec<usize>,
}

pub(super) enum Driver {
    /// It is a part of the draft.
    BuiltIn,
    /// These arguments start it. They go before the program's last one.
    Separate(Vec<String>),
}

#[derive(Clone)]
pub(super) struct RunRules {
    pub grader: Grader,
    pub judge: Limits,
    /// A run gets this many times the fuel of its test.
    pub fuel_factor: u64,
    /// Whether a result says which places the run reached.
    pub is_traced: bool,
    /// After this time, every run counts as failed.
    pub deadline: Option<Instant>,
}

impl RunRules {
    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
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
            if rules.is_out_of_time() {
                results.push(tests.iter().map(|test| test.check(None, test.fuel)).collect());
            } else if let Some(driver) = &self.driver {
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
        let mut job = self.job(input.as_bytes(), limits, rules);
        job.env.push(("TEMPTER_DRAFT".into(), format!("{fuel} {selector}")));
        let run = self.program.run_job(job, input.as_bytes())?;
        let numbers = reported_numbers(&run.stderr).unwrap_or_default();
        let numbers: Vec<u64> = numbers.into_iter().map(i64::unsigned_abs).collect();
        let (&fuel_used, reached) = numbers.split_first().unwrap_or((&fuel, &[]));
        let output = (run.end == End::Exited).then_some(&run.stdout[..]);
        Ok(self.result(test, Reported { output, fuel_used, reached: reached.into() }, rules))
    }

    fn job(&self, input: &[u8], limits: Limits, rules: &RunRules) -> Job {
        let mut job = self.program.job(input, limits);
        if rules.is_traced {
            job.env.push(("TEMPTER_TRACE".into(), "1".into()));
        }
        // Nobody reads a sanitizer's report here, and finding its lines takes longer than a run.
        for (_, options) in job.env.iter_mut().filter(|(name, _)| name.ends_with("SAN_OPTIONS")) {
            options.push_str(":symbolize=0");
        }
        job
    }

    fn result(&self, test: &Test, run: Reported, rules: &RunRules) -> TestResult {
        let place_of = |&number: &u64| self.places.get(number as usize).copied();
        let reached = run.reached.iter().filter_map(place_of).collect();
        TestResult { reached, ..test.check_with(&rules.grader, run.output, run.fuel_used) }
    }

    /// If the driver dies, the candidate that it was running has failed, and the results end with
    /// that one. So there is always at least one.
    fn run_driver(
        &self,
        driver: &Driver,
        selectors: &[&str],
        tests: &[&Test],
        rules: &RunRules,
    ) -> Result<Vec<Vec<TestResult>>, RunError> {
        let input = driver_input(selectors, tests, rules.fuel_factor);
        let memory = self.program.limits(rules.judge).memory * DRIVER_MEMORY_FACTOR;
        let left = rules.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        let time = DRIVER_TIME.min(left.unwrap_or(DRIVER_TIME) + MIN_TIME);
        let mut job = self.job(&input, Limits { time, memory }, rules);
        match driver {
            Driver::BuiltIn => {
                let slowdown = self.program.slowdown();
                let (least, per_fuel) = (MIN_TIME * slowdown, NANOS_PER_FUEL * u64::from(slowdown));
                let value = format!("{} {per_fuel} {}", least.as_nanos(), u8::from(job.any_status));
                job.env.push(("TEMPTER_DRIVER".into(), value));
                // The library's functions are then looked up once, and not in each run.
                job.env.push(("LD_BIND_NOW".into(), "1".into()));
            }
            Driver::Separate(arguments) => {
                let program_name = job.args.pop();
                job.args.extend(arguments.iter().map(Into::into).chain(program_name));
            }
        }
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
                results.push(match run {
                    Some(run) => self.result(test, run, rules),
                    None => test.check(None, test.fuel),
                });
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
        let output_limit = input.len().max(4 * test.answer().len() + SPARE_OUTPUT);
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

/// What a draft says of one run.
struct Reported<'a> {
    /// `None` unless it ended normally.
    output: Option<&'a [u8]>,
    fuel_used: u64,
    reached: Vec<u64>,
}

/// Reads one run from what a driver printed.
fn read_run<'a>(unread: &mut &'a [u8]) -> Option<Reported<'a>> {
    let end = unread.iter().position(|&byte| byte == b'\n')?;
    let words = str::from_utf8(&unread[..end]).ok()?.split_whitespace();
    let numbers: Vec<u64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [ended_normally, fuel_used, length, ref reached @ ..] = numbers[..] else { return None };
    let (output, rest) = unread[end + 1..].split_at_checked(usize::try_from(length).ok()?)?;
    *unread = rest;
    let output = (ended_normally == 1).then_some(output);
    Some(Reported { output, fuel_used, reached: reached.into() })
}
