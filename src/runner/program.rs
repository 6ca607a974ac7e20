//! A real program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::allowance::{Allowance, JVM_MEMORY, Runtime};
use crate::build::{self, BuildError, BuildNote, BuildOptions, Language, Recipe, SourceFile};
use crate::executor::{End, Executor, Limits, MIB, Run, RunError};
use crate::folders::{CleanFolders, run_on_files};
use crate::process::{Job, Launcher, OUTPUT_CAP, temporary_folder};

/// Bytes of standard error that are kept: enough for the first frames of a stack trace.
const STDERR_KEPT: usize = 4096;

/// Beyond [`OUTPUT_CAP`], a program may print this many bytes for each byte of its input and of
/// the answer.
const OUTPUT_PER_INPUT: u64 = 2;

/// A JVM refuses to start with a heap or a stack outside these bounds, in MiB.
const LEAST_HEAP: u64 = 8;
const MOST_HEAP: u64 = 16 << 10;
const MOST_JAVA_STACK: u64 = 1 << 10;

/// What runtimes print when they die of a refused allocation.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];

/// A built source or a command. Its temporary folder is removed on drop.
pub struct Program {
    launcher: Launcher,
    /// `None` for a command.
    source: Option<SourceFile>,
    recipe: Recipe,
    allowance: Allowance,
    /// With `Some(NAME)`, it reads `NAME.in` and writes `NAME.out`.
    file_io: Option<String>,
    folders: CleanFolders,
    ready_at: Instant,
    /// Whether it has stalled twice in a row on some input. Later stalls are then not retried.
    is_known_to_stall: AtomicBool,
}

impl Program {
    /// Builds a copy of `source` in a temporary folder. The file itself is never changed.
    pub fn build(source: &Path, options: &BuildOptions) -> Result<Program, BuildError> {
        Program::of(SourceFile::read(source, options)?)
    }

    pub fn of(mut source: SourceFile) -> Result<Program, BuildError> {
        let launcher = launcher()?;
        let recipe = build::build(&mut source, &launcher)?;
        let allowance = match source.language {
            Language::Java => Allowance::JAVA,
            Language::Python => Allowance::PYTHON,
            _ if recipe.sanitized => Allowance::SANITIZED,
            Language::C | Language::Cpp | Language::Rust => Allowance::COMPILED,
        };
        let file_io = source.options.file_io.clone();
        Ok(Program::new(launcher, Some(source), recipe, allowance, file_io))
    }

    fn new(
        launcher: Launcher,
        source: Option<SourceFile>,
        recipe: Recipe,
        allowance: Allowance,
        file_io: Option<String>,
    ) -> Program {
        let (ready_at, is_known_to_stall) = (Instant::now(), AtomicBool::new(false));
        let folders = CleanFolders::default();
        Program {
            launcher,
            source,
            recipe,
            allowance,
            file_io,
            folders,
            ready_at,
            is_known_to_stall,
        }
    }

    pub fn if_it_compiles(source: SourceFile) -> Result<Option<Program>, BuildError> {
        match Program::of(source) {
            Err(BuildError::Compile(_)) => Ok(None),
            built => built.map(Some),
        }
    }

    /// Takes any command, to be run in the current folder unless it uses files for input and output.
    pub fn command(argv: &[OsString], file_io: Option<String>) -> Result<Program, BuildError> {
        let (name, args) = argv.split_first().ok_or(BuildError::EmptyCommand)?;
        let executable = match build::find_command(name) {
            Some(executable) => executable,
            None if Path::new(name).is_file() => {
                return Err(BuildError::NotExecutable(name.clone()));
            }
            None => return Err(BuildError::CommandNotFound(name.clone())),
        };
        let allowance = allowance_of_command(&executable, args);
        let mut args = args.to_vec();
        for arg in &mut args {
            if file_io.is_some() && Path::new(arg).exists() {
                *arg = std::path::absolute(&arg)?.into();
            }
        }
        let recipe = Recipe { executable, args, ..Recipe::default() };
        Ok(Program::new(launcher()?, None, recipe, allowance, file_io))
    }

    pub fn notes(&self) -> &[BuildNote] {
        &self.recipe.notes
    }

    pub fn source(&self) -> Option<&SourceFile> {
        self.source.as_ref()
    }

    pub fn is_sanitized(&self) -> bool {
        self.recipe.sanitized
    }

    /// Whether both were compiled to the same machine code, so that they must behave alike.
    pub fn has_same_code_as(&self, other: &Program) -> bool {
        let code = |program: &Program| {
            let is_compiled = program.source()?.language.is_c_or_cpp();
            std::fs::read(&program.recipe.executable).ok().filter(|_| is_compiled)
        };
        code(self).is_some_and(|own| Some(own) == code(other))
    }

    pub(super) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn folder(&self) -> &Path {
        self.launcher.folder()
    }

    /// The path of the header to include, if it was built for [`build::BuildPurpose::Header`].
    pub fn header(&self) -> PathBuf {
        self.folder().join(build::HEADER)
    }

    /// The job that runs it on this input. The caller may change the job, and give it to
    /// [`Program::run_job`].
    pub fn job(&self, input: &[u8], limits: Limits) -> Job {
        let mut job = Job {
            executable: self.recipe.executable.clone(),
            args: self.recipe.args.clone(),
            env: Vec::new(),
            folder: None,
            stack: Some(self.allowance.stack(limits)),
            any_status: self.recipe.any_status,
            limits,
            output_cap: OUTPUT_CAP + OUTPUT_PER_INPUT * input.len() as u64,
            stderr_cap: STDERR_KEPT,
        };
        if self.source().is_some_and(|source| source.language == Language::Java) {
            // Without a bound the JVM lets garbage pile up past any limit.
            let heap = limits.memory.saturating_sub(JVM_MEMORY) / MIB;
            job.args.insert(0, format!("-Xmx{}m", heap.clamp(LEAST_HEAP, MOST_HEAP)).into());
            let stack = (self.allowance.stack(limits) / MIB).min(MOST_JAVA_STACK);
            job.args.insert(0, format!("-Xss{stack}m").into());
        }
        if self.recipe.sanitized {
            // Judges ignore leaks. An abort counts as a crash even if any exit status is accepted.
            job.env.push(("ASAN_OPTIONS".into(), "detect_leaks=0:abort_on_error=1".into()));
            job.env.push(("UBSAN_OPTIONS".into(), "abort_on_error=1".into()));
        }
        job
    }

    /// Runs the job in a folder that is empty, so that no run finds the files of another. Its input
    /// and output are in files if the program uses any.
    pub fn run_job(&self, job: Job, input: &[u8]) -> Result<Run, RunError> {
        self.run_with_files(job, input, self.file_io.as_deref())
    }

    /// Like [`Program::run_job`], but always with standard input and output.
    pub fn run_on_streams(&self, job: Job, input: &[u8]) -> Result<Run, RunError> {
        self.run_with_files(job, input, None)
    }

    fn run_with_files(
        &self,
        mut job: Job,
        input: &[u8],
        name: Option<&str>,
    ) -> Result<Run, RunError> {
        let mut run = if self.source.is_none() && name.is_none() {
            self.launcher.run(&job, input)?
        } else {
            let folder = self.folders.take(self.folder())?;
            job.folder = Some(folder.path().into());
            let run = match name {
                Some(name) => run_on_files(&self.launcher, &job, input, &folder.path().join(name)),
                None => self.launcher.run(&job, input),
            };
            self.folders.give_back(folder);
            run?
        };
        let says_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
        if matches!(run.end, End::Crashed(_)) && says_out_of_memory {
            run.end = End::OutOfMemory;
        }
        Ok(run)
    }
}

impl Executor for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, RunError> {
        self.run_for_answer(input, 0, limits)
    }

    fn run_for_answer(&self, input: &[u8], size: u64, limits: Limits) -> Result<Run, RunError> {
        let job = || {
            let job = self.job(input, limits);
            Job { output_cap: job.output_cap + OUTPUT_PER_INPUT * size, ..job }
        };
        let run = self.run_job(job(), input)?;
        if run.end != End::Stalled || self.is_known_to_stall.load(Relaxed) {
            return Ok(run);
        }
        // Try once more, since Windows and macOS hold a new program at its first start to scan it.
        let rerun = self.run_job(job(), input)?;
        self.is_known_to_stall.fetch_or(rerun.end == End::Stalled, Relaxed);
        Ok(rerun)
    }

    fn limits(&self, judge: Limits) -> Limits {
        self.allowance.apply(judge)
    }

    fn runtime(&self) -> Runtime {
        match self.source.as_ref().map(|source| source.language) {
            Some(Language::Java) => Runtime::Java,
            Some(Language::Python) => Runtime::Python,
            _ => Runtime::Compiled,
        }
    }

    fn slowdown(&self) -> u32 {
        self.allowance.slowdown
    }

    fn clock(&self) -> Duration {
        self.ready_at.elapsed()
    }
}

/// Guesses the language of a command. One with arguments, or a script, could use any interpreter.
fn allowance_of_command(executable: &OsStr, args: &[OsString]) -> Allowance {
    let name = Path::new(executable).file_stem().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    if name.starts_with("python") || name.starts_with("pypy") {
        Allowance::PYTHON
    } else if name == "java" {
        Allowance::JAVA_COMMAND
    } else if !args.is_empty() || may_be_a_script(executable) {
        Allowance::UNKNOWN_INTERPRETER
    } else {
        Allowance::COMPILED
    }
}

fn may_be_a_script(executable: &OsStr) -> bool {
    let mut magic = [0; 2];
    let read = File::open(executable).and_then(|mut file| file.read_exact(&mut magic));
    read.is_err() || magic == *b"#!"
}

fn launcher() -> Result<Launcher, BuildError> {
    temporary_folder().map(Launcher::new).map_err(BuildError::NoTemporaryFolder)
}
