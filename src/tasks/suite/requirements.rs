//! `--kill` and `--accept`: checks that the user's programs fail or pass the suite, as required.

use std::path::PathBuf;
use std::time::Duration;

use tempter_core::maze::text::judge_input;
use tempter_core::solve::answer;
use tempter_runner::{Executor, Limits, RunError};
use tempter_support::pool::Pool;

use super::build::{Suite, SuiteOptions};
use crate::data::purposes;
use crate::judge::{Judgement, judge};
use crate::stress::{Failure, Findings, StressOptions, stress};

/// How long `--kill` looks for a failing input.
const KILL_SEARCH: Duration = Duration::from_secs(10);

pub struct NamedProgram {
    pub source: PathBuf,
    pub program: Box<dyn Executor>,
}

/// One `--kill` or `--accept`, and its outcome.
pub struct Requirement {
    pub source: PathBuf,
    pub outcome: RequirementOutcome,
}

#[derive(Debug)]
pub enum RequirementOutcome {
    // Outcomes of `--kill`.
    FailsAlready(FailedFile),
    FileAdded(FailedFile),
    NoFailureFound {
        cases: u64,
    },
    /// The program fails on an input, but a classic search could not afford that input.
    TooExpensive,
    /// The program failed on an input once, and then passed the file made of it.
    PassesAddedFile,

    // Outcomes of `--accept`.
    Passes(PassingTimes),
    Fails(FailedFile),
}

#[derive(Debug)]
pub struct FailedFile {
    /// Counted from 1.
    pub number: usize,
    pub judgement: Judgement,
}

#[derive(Clone, Copy, Debug)]
pub struct PassingTimes {
    pub slowest: Duration,
    /// The sum over all files. HUSTOJ applies the time limit to this.
    pub total: Duration,
    /// The time limit, including the allowance for the program's language.
    pub limit: Duration,
}

impl PassingTimes {
    /// Whether the program would also pass on a judge that is twice as slow as this machine.
    pub fn has_margin(self) -> bool {
        self.slowest <= self.limit / 2
    }
}

impl RequirementOutcome {
    pub fn is_for_kill(&self) -> bool {
        !matches!(self, Self::Passes(_) | Self::Fails(_))
    }

    pub fn is_met(&self) -> bool {
        match self {
            Self::FailsAlready(_) | Self::FileAdded(_) => true,
            Self::Passes(times) => times.has_margin(),
            _ => false,
        }
    }
}

/// The files of a suite, of mazes or of another problem.
pub(crate) trait GrowingSuite {
    fn file_count(&self) -> usize;

    /// The program's judgement on one file, and its CPU time.
    fn judge(
        &self,
        file: usize,
        program: &dyn Executor,
        limits: Limits,
    ) -> Result<(Judgement, Duration), RunError>;

    fn search(
        &self,
        program: &dyn Executor,
        options: StressOptions,
        pool: Pool,
    ) -> Result<Findings, RunError>;

    /// Adds the failing input as a file, if the suite can afford it.
    fn try_add(&mut self, purpose: &str, failure: &Failure, options: SuiteOptions) -> bool;
}

impl GrowingSuite for Suite {
    fn file_count(&self) -> usize {
        self.files.len()
    }

    fn judge(
        &self,
        file: usize,
        program: &dyn Executor,
        limits: Limits,
    ) -> Result<(Judgement, Duration), RunError> {
        let cases = &self.files[file].cases;
        let run = program.run(judge_input(cases).as_bytes(), limits)?;
        Ok((judge(&run, &Vec::from_iter(cases.iter().map(answer))), run.cpu))
    }

    fn search(
        &self,
        program: &dyn Executor,
        options: StressOptions,
        pool: Pool,
    ) -> Result<Findings, RunError> {
        stress(program, options, pool)
    }

    fn try_add(&mut self, purpose: &str, failure: &Failure, options: SuiteOptions) -> bool {
        let is_affordable = self.try_pay_for(&failure.mazes(), options);
        if is_affordable {
            self.add_file(purpose, failure.mazes());
        }
        is_affordable
    }
}

/// Runs a program that must pass. `limits` are those that the package gives this program.
pub(crate) fn accept(
    named: &NamedProgram,
    suite: &impl GrowingSuite,
    limits: Limits,
) -> Result<Requirement, RunError> {
    let outcome = run_on_all(&*named.program, suite, limits)?;
    Ok(Requirement { source: named.source.clone(), outcome })
}

/// Adds a file that the program fails, unless it fails one already.
pub(crate) fn kill(
    named: &NamedProgram,
    suite: &mut impl GrowingSuite,
    options: SuiteOptions,
    pool: Pool,
) -> Result<Requirement, RunError> {
    let (source, program) = (&named.source, &*named.program);
    let SuiteOptions { seed, profile, limits, .. } = options;
    let conclude = |outcome| Ok(Requirement { source: source.clone(), outcome });
    let own_limits = program.limits(limits);
    if let RequirementOutcome::Fails(file) = run_on_all(program, suite, own_limits)? {
        return conclude(RequirementOutcome::FailsAlready(file));
    }
    let search = StressOptions { seed, search: KILL_SEARCH, limits, profile };
    let findings = suite.search(program, search, pool)?.if_complete()?;
    let Some(failure) = findings.failure else {
        return conclude(RequirementOutcome::NoFailureFound { cases: findings.passed.cases });
    };
    if !suite.try_add(&purposes::killing(source), &failure, options) {
        return conclude(RequirementOutcome::TooExpensive);
    }
    conclude(match run_on_all(program, suite, own_limits)? {
        RequirementOutcome::Fails(file) => RequirementOutcome::FileAdded(file),
        _ => RequirementOutcome::PassesAddedFile,
    })
}

/// Returns `Passes` or `Fails`.
fn run_on_all(
    program: &dyn Executor,
    suite: &impl GrowingSuite,
    limits: Limits,
) -> Result<RequirementOutcome, RunError> {
    let limit = limits.time;
    let mut times = PassingTimes { slowest: Duration::ZERO, total: Duration::ZERO, limit };
    for file in 0..suite.file_count() {
        let (judgement, time) = suite.judge(file, program, limits)?;
        if judgement.is_failure() {
            return Ok(RequirementOutcome::Fails(FailedFile { number: file + 1, judgement }));
        }
        times.slowest = times.slowest.max(time);
        times.total += time;
    }
    Ok(RequirementOutcome::Passes(times))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::TestFile;
    use crate::fake::{Case, Fake, Response};
    use tempter_core::generate::Seed;
    use tempter_core::generate::timing::Profile;
    use tempter_core::maze::maze;
    use tempter_core::solve::cost::{Cost, passing_nodes};

    const OPTIONS: SuiteOptions = SuiteOptions {
        seed: Seed::newest(1),
        profile: Profile::Classic,
        files: 3,
        has_subtasks: false,
        limits: Limits::DEFAULT,
    };

    fn three_files() -> Suite {
        let file = TestFile::new("", vec![maze("2 2 1/SD/..")]);
        Suite {
            files: vec![file; 3],
            missed_unaided: Vec::new(),
            cost: Cost::ZERO,
            longest_searches: None,
        }
    }

    fn named(behaviour: impl Fn(Case) -> Response + Sync + 'static) -> NamedProgram {
        NamedProgram { source: "dir/a.c".into(), program: Box::new(Fake::new(behaviour)) }
    }

    fn killed(suite: &mut Suite, program: NamedProgram) -> RequirementOutcome {
        kill(&program, suite, OPTIONS, Pool { jobs: 1, ..Pool::unwatched() }).unwrap().outcome
    }

    #[test]
    fn kill_adds_a_file_only_if_one_is_needed_and_affordable() {
        let mut suite = three_files();
        let outcome = killed(&mut suite, named(|_| Response::Answer(false)));
        assert!(matches!(outcome, RequirementOutcome::FailsAlready(FailedFile { number: 1, .. })));
        let outcome = killed(&mut suite, named(|_| Response::Answer(true)));
        assert!(matches!(outcome, RequirementOutcome::FileAdded(FailedFile { number: 4, .. })));
        assert_eq!(suite.files[3].purpose, "makes a.c fail");

        suite.cost = Cost::same_for_all(passing_nodes(Limits::DEFAULT.time));
        let outcome =
            killed(&mut suite, named(|now| Response::wrong_if(now.maze.cols() == 3, now.maze)));
        assert!(matches!(outcome, RequirementOutcome::TooExpensive) && suite.files.len() == 4);
    }

    #[test]
    fn kill_is_not_met_by_a_right_or_a_flaky_program() {
        let outcome = killed(&mut three_files(), named(|now| Response::right(now.maze)));
        assert!(matches!(outcome, RequirementOutcome::NoFailureFound { cases: 1000.. }));
        let outcome =
            killed(&mut three_files(), named(|now| Response::wrong_if(now.run == 3, now.maze)));
        assert!(matches!(outcome, RequirementOutcome::PassesAddedFile) && !outcome.is_met());
    }

    #[test]
    fn accept_reports_the_slowest_file_and_the_sum() {
        for (millis, is_met) in [(399, true), (599, false)] {
            let program = named(move |_| Response::Take(Duration::from_millis(millis)));
            let outcome = accept(&program, &three_files(), Limits::DEFAULT).unwrap().outcome;
            assert_eq!(outcome.is_met(), is_met);
            assert!(outcome.to_string().contains("too slow for HUSTOJ"));
            let RequirementOutcome::Passes(times) = outcome else { panic!("{outcome:?}") };
            let each = Duration::from_millis(millis + 1);
            assert_eq!((times.slowest, times.total), (each, each * 3));
        }
    }
}
