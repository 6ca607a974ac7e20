//! The programs with which a setter defines a problem. If one of them fails, that is an error, and
//! never a verdict on the program that is tested.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

use tempter_support::Verdict;

use crate::blob::Blob;
use crate::build::{BuildError, BuildOptions, Language, SourceFile};
use crate::executor::{Crash, End, Limits, MIB, Run, RunError};
use crate::program::Program;

/// A brute force may be far slower than a solution, so it gets this many times the time limit.
const TIME_FACTOR: u32 = 10;
const LEAST_LIMITS: Limits = Limits { time: Duration::from_secs(20), memory: 2048 * MIB };

/// The largest input or answer, in bytes.
pub const MAX_TEST_SIZE: u64 = 256 * MIB;

/// The exit status with which the validators of ICPC packages accept an input.
const ICPC_VALID: i32 = 42;

/// The exit statuses of testlib's checkers.
const TESTLIB_PRESENTATION_ERROR: i32 = 2;
const TESTLIB_OWN_FAILURE: i32 = 3;

/// Python and Java exit with 1 when they crash, as a checker does for a wrong answer.
const CRASH_SIGNS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Generator,
    Reference,
    Validator,
    Checker,
}

pub struct SetterProgram {
    pub role: Role,
    pub path: PathBuf,
    pub program: Program,
    limits: Limits,
}

impl fmt::Debug for SetterProgram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {:?}", self.role, self.path)
    }
}

/// What one of the setter's programs did wrong.
#[derive(Debug)]
pub struct SetterFault {
    pub role: Role,
    pub path: PathBuf,
    /// The generator's seed, if the input came from there.
    pub seed: Option<u64>,
    pub kind: FaultKind,
    pub stderr: String,
}

#[derive(Debug)]
pub enum FaultKind {
    Ended(End),
    /// The validator refuses an input that the generator printed.
    RefusesInput,
    /// The checker refuses the right answer.
    RefusesAnswer,
}

impl RunError {
    /// Names the seed of the input on which a setter's program failed.
    pub fn on_seed(mut self, seed: Option<u64>) -> RunError {
        if let RunError::Setter(fault) = &mut self {
            fault.seed = seed;
        }
        self
    }
}

impl SetterProgram {
    /// `path` is a source or an executable, and `limits` are the judge's. A source that opens the
    /// files of `file_io` gets its input there.
    pub fn build(
        role: Role,
        path: &Path,
        limits: Limits,
        file_io: Option<&str>,
    ) -> Result<SetterProgram, BuildError> {
        let time = LEAST_LIMITS.time.max(limits.time * TIME_FACTOR);
        let limits = Limits { time, memory: LEAST_LIMITS.memory.max(limits.memory) };
        let executable = std::path::absolute(path).ok().and_then(|it| which::which(it).ok());
        let program = match executable {
            Some(executable) if Language::of_name(path).is_none() => {
                Program::command(&[executable.into()], None)?
            }
            _ => {
                let options = BuildOptions { memory_limit: Some(256 * MIB), ..Default::default() };
                let mut source = SourceFile::read(path, &options)?;
                let is_opened = |name: &&str| source.text.contains(&format!("\"{name}.in\""));
                source.options.file_io = file_io.filter(is_opened).map(String::from);
                Program::of(source)?
            }
        };
        Ok(SetterProgram { role, path: path.into(), program, limits })
    }

    fn run(&self, arguments: &[&Path], input: &[u8]) -> Result<Run, RunError> {
        let mut job = self.program.job(input, self.limits);
        job.args.extend(arguments.iter().map(Into::into));
        job.output_cap = MAX_TEST_SIZE;
        if self.program.source().is_some_and(|source| source.language == Language::Python) {
            // A copy of the source is run, and it must find the modules beside the original.
            let folder = std::path::absolute(&self.path)?.with_file_name("");
            let known = std::env::var_os("PYTHONPATH").unwrap_or_default();
            let paths = std::env::join_paths(std::env::split_paths(&known).chain([folder]));
            job.env.extend(paths.map(|it| ("PYTHONPATH".into(), it.to_string_lossy().into())));
        }
        self.program.run_job(job, input)
    }

    fn fault(&self, kind: FaultKind, run: Run) -> RunError {
        let (role, path) = (self.role, self.path.clone());
        RunError::Setter(Box::new(SetterFault { role, path, seed: None, kind, stderr: run.stderr }))
    }

    fn output_of(&self, arguments: &[&Path], input: &[u8]) -> Result<Blob, RunError> {
        match self.run(arguments, input)? {
            Run { end: End::Exited, stdout, .. } => Ok(Blob::store(&stdout[..])?),
            run => Err(self.fault(FaultKind::Ended(run.end), run)),
        }
    }

    /// Runs it as a generator.
    pub fn generate(&self, seed: u64) -> Result<Blob, RunError> {
        self.output_of(&[seed.to_string().as_ref()], &[]).map_err(|it| it.on_seed(Some(seed)))
    }

    /// Runs it as a reference.
    pub fn answer(&self, input: &Blob) -> Result<Blob, RunError> {
        self.output_of(&[], &input.read()?)
    }

    /// Runs it as a validator, and fails unless the input is valid. The result says whether an ICPC
    /// package could use this validator.
    pub fn validate(&self, input: &Blob) -> Result<bool, RunError> {
        let run = self.run(&[], &input.read()?)?;
        match run.end {
            End::Exited => Ok(false),
            End::Crashed(Crash::ExitStatus(ICPC_VALID)) => Ok(true),
            End::Crashed(Crash::ExitStatus(_)) => Err(self.fault(FaultKind::RefusesInput, run)),
            end => Err(self.fault(FaultKind::Ended(end), run)),
        }
    }

    /// Runs it as a checker, and gives its verdict and its comment. Before an output is refused, the
    /// checker must show that it accepts the answer.
    pub fn check(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<(Verdict, String), RunError> {
        let (verdict, run) = self.run_checker(input, output, answer)?;
        if verdict != Verdict::AC {
            let (on_answer, run) = self.run_checker(input, answer, answer)?;
            if on_answer != Verdict::AC {
                return Err(self.fault(FaultKind::RefusesAnswer, run));
            }
        }
        let said = format!("{}\n{}", run.stderr, String::from_utf8_lossy(&run.stdout));
        let comment = match said.contains(CRASH_SIGNS[0]) {
            true => said.trim().lines().last(),
            false => said.trim().lines().next(),
        };
        Ok((verdict, comment.unwrap_or_default().into()))
    }

    pub(crate) fn run_checker(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<(Verdict, Run), RunError> {
        let folder = tempfile::tempdir_in(self.program.folder())?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        for (path, bytes) in paths.iter().zip([input, output, answer]) {
            fs::write(path, bytes)?;
        }
        let run = self.run(&paths.each_ref().map(PathBuf::as_path), &[])?;
        // A failed `assert` is a usual way for a checker in Python to refuse an output.
        let has_crashed = CRASH_SIGNS.iter().any(|sign| run.stderr.contains(sign))
            && !run.stderr.contains("AssertionError");
        let verdict = match run.end {
            End::Exited => Verdict::AC,
            End::Crashed(Crash::ExitStatus(status @ 1..=125))
                if status != TESTLIB_OWN_FAILURE && !has_crashed =>
            {
                if status == TESTLIB_PRESENTATION_ERROR { Verdict::PE } else { Verdict::WA }
            }
            end => return Err(self.fault(FaultKind::Ended(end), run)),
        };
        Ok((verdict, run))
    }
}
