//! `tempter suite` for another problem: numbered tests from the generator, with the reference's
//! answers.

use std::time::Duration;

use tempter_packages::export::{ExpectedVerdict, Format, PackWarning, Package, Solution, Test};
use tempter_packages::load::Recognizer;
use tempter_packages::save::Claims;
use tempter_repair::mutants::Data;
use tempter_runner::setter::SetterProgram;
use tempter_runner::{BuildError, Executor, Limits, Program, RunError};
use tempter_support::pool::Pool;

use super::{Effort, OtherProblem, Setter, Tests, TextTest};
use crate::data::export::deliver;
use crate::data::manifest::{Manifest, ManifestEntry, ManifestProgram, sha256};
use crate::data::purposes;
use crate::judge::{Judgement, judge_text};
use crate::repair::mutants::{MutantsError, score_on_text};
use crate::stress::{Failure, Findings, StressOptions};
use crate::suite::{
    self, GrowingSuite, KilledMutants, MadeSuite, SuiteError, SuiteOptions, SuiteRequest,
};

/// A mutant that passes the suite is tried on up to this many more inputs, made within this time.
const INPUTS_FOR_MUTANTS: usize = 300;
const TIME_FOR_THOSE: Duration = Duration::from_secs(15);

struct TextSuite<'a> {
    problem: &'a OtherProblem,
    /// Each with its purpose.
    tests: Vec<(TextTest, String)>,
}

impl GrowingSuite for TextSuite<'_> {
    fn file_count(&self) -> usize {
        self.tests.len()
    }

    fn judge(
        &self,
        file: usize,
        program: &dyn Executor,
        limits: Limits,
    ) -> Result<(Judgement, Duration), RunError> {
        let TextTest { input, answer, seed } = &self.tests[file].0;
        let graded = self.problem.grader.run(program, input, answer, limits);
        let graded = graded.map_err(|error| error.on_seed(*seed))?;
        Ok((judge_text(&graded, &answer.read()?), graded.run.cpu))
    }

    fn search(
        &self,
        program: &dyn Executor,
        options: StressOptions,
        pool: Pool,
    ) -> Result<Findings, RunError> {
        self.problem.stress(program, options, Effort::Full, pool)
    }

    fn try_add(&mut self, purpose: &str, failure: &Failure, _: SuiteOptions) -> bool {
        self.tests.extend(failure.text.clone().map(|test| (test, purpose.into())));
        true
    }
}

/// `problem` must have a generator.
pub fn make_suite(
    request: SuiteRequest,
    problem: &OtherProblem,
    claims: &Claims,
    pool: Pool,
) -> Result<MadeSuite, SuiteError> {
    let SuiteRequest { options, kill, accept, mutants, mut package, destination, .. } = request;
    let (setter, seed) = (problem.setter().expect("it has a generator"), options.seed.number);
    let generated = setter.sample(seed, options.files, Duration::MAX, pool)?;
    let missing_files = options.files - generated.len();
    let tests = generated.into_iter().map(|test| (test, String::new())).collect();
    let mut suite = TextSuite { problem, tests };

    let mut requirements = Vec::new();
    for program in &kill {
        requirements.push(suite::kill(program, &mut suite, options, pool)?);
    }
    let mutants =
        mutants.map(|right| kill_mutants(&right, &mut suite, setter, options, pool)).transpose()?;
    for (TextTest { input, answer, seed }, purpose) in &suite.tests {
        if let Some(checker) = &problem.grader.checker {
            let answer = answer.read().map_err(RunError::Io)?;
            let checked = checker.check(&input.read().map_err(RunError::Io)?, &answer, &answer);
            checked.map_err(|error| error.on_seed(*seed))?;
        }
        package
            .tests
            .push(Test { purpose: purpose.clone(), ..Test::new(input.clone(), answer.clone()) });
    }
    if destination.format == Some(Format::Icpc) {
        add_programs(&mut package, setter)?;
    }
    for named in &accept {
        let limits = package.capped(named.program.limits(options.limits), destination.format);
        requirements.push(suite::accept(named, &suite, limits)?);
    }

    let mut manifest = describe(&suite, setter, options, &package).map_err(RunError::Io)?;
    manifest.flags.extend(suite::flags_of_programs(&kill, mutants.as_ref()));
    let setter_flaw = setter.setter_flaw(seed)?;
    let artifact = suite::pack(&package, &manifest, destination, pool)?;
    let mut delivery =
        deliver(destination, &package, Vec::new(), &artifact, claims, &Recognizer::AS_IS)?;
    if problem.grader.checker.is_some() && destination.format.is_some() {
        delivery.warnings.push(PackWarning::CheckerNotPacked);
    }
    let (audit, longest_searches) = (None, None);
    Ok(MadeSuite {
        manifest,
        audit,
        longest_searches,
        requirements,
        mutants,
        delivery,
        setter_flaw,
        missing_files,
    })
}

/// An ICPC package needs a right solution, and a validator that exits as its format says.
fn add_programs(package: &mut Package, setter: &Setter) -> Result<(), RunError> {
    let source_of = |program: &SetterProgram| {
        let source = program.program.source().filter(|source| source.headers.is_empty())?;
        Some((program.path.file_name()?.to_string_lossy().into_owned(), source.text.clone()))
    };
    if let Some((file_name, source)) = source_of(&setter.reference) {
        package.solutions.push(Solution { file_name, source, verdict: ExpectedVerdict::Accepted });
    }
    if let Some(validator) = &setter.validator
        && validator.validate(&package.tests[0].input)?
    {
        package
            .problem
            .validators
            .extend(source_of(validator).map(|(name, text)| (name, text.into())));
    }
    Ok(())
}

/// Adds a further generated input for each mutant that the suite lets through.
fn kill_mutants(
    right: &Program,
    suite: &mut TextSuite,
    setter: &Setter,
    options: SuiteOptions,
    pool: Pool,
) -> Result<KilledMutants, MutantsError> {
    let (grader, limits) = (&suite.problem.grader, options.limits);
    let data_of = |tests: &[(TextTest, String)]| {
        let files =
            tests.iter().map(|(test, _)| (test.input.clone(), test.answer.clone())).collect();
        Data { files, grader: grader.clone(), limits }
    };
    let mut more = setter.sample(
        options.seed.number,
        options.files + INPUTS_FOR_MUTANTS,
        TIME_FOR_THOSE,
        pool,
    )?;
    more.sort_by_key(|test| test.input.len());
    let more = OtherProblem { tests: Tests::Given(more), grader: grader.clone() };
    let mut score = score_on_text(right, &data_of(&suite.tests), Some(&more), pool)?;

    let (first_added, mut by_added_cases) = (suite.tests.len(), 0);
    for survivor in std::mem::take(&mut score.survivors) {
        let program = Program::of(survivor.source.clone())?;
        let is_killed = |suite: &TextSuite| -> Result<bool, BuildError> {
            Ok(data_of(&suite.tests[first_added..]).first_failure(&program)?.is_some())
        };
        if !is_killed(suite)?
            && let Some((failure, _)) = &survivor.failure
        {
            suite.try_add(purposes::MUTANTS, failure, options);
        }
        if is_killed(suite)? {
            by_added_cases += 1;
        } else {
            score.survivors.push(survivor);
        }
    }
    score.killed += by_added_cases;
    Ok(KilledMutants { score, by_added_cases })
}

fn describe(
    suite: &TextSuite,
    setter: &Setter,
    options: SuiteOptions,
    package: &Package,
) -> std::io::Result<Manifest> {
    let mut manifest = Manifest::of_another_problem(options.seed.number);
    let checker = suite.problem.grader.checker.as_deref();
    for program in
        [Some(&setter.generator), Some(&setter.reference), setter.validator.as_ref(), checker]
    {
        let Some(SetterProgram { role, path, .. }) = program else { continue };
        manifest.flags.push(suite::source_flag(role.into(), path));
        let role = <&str>::from(role).into();
        manifest.programs.push(ManifestProgram { role, sha256: sha256(&std::fs::read(path)?) });
    }
    manifest.flags.extend([
        format!("--files={}", options.files),
        format!("--time-limit={}ms", options.limits.time.as_millis()),
        format!("--memory-limit={}K", options.limits.memory.div_ceil(1 << 10)),
    ]);
    manifest.flags.extend(package.pad.then(|| "--pad".into()));
    for (index, (test, _)) in suite.tests.iter().enumerate() {
        manifest
            .files
            .push(ManifestEntry { seed: test.seed, ..ManifestEntry::of(package, index)? });
    }
    Ok(manifest)
}
