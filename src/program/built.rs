//! A program that is ready to run, and the allowance that its language gets.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::build::{self, BuildError, BuildOptions, Recipe};
use super::limits::{MIB, OUTPUT_CAP};
use super::platform::Launcher;
use super::{End, FOLDER_PREFIX, Job, Limits, Run};

/// What a JVM needs before the program does anything.
const JVM: Limits = Limits { time: Duration::from_millis(250), memory: 96 * MIB };

/// Room for memory that is not the program's doing: the sanitizers' shadow and quarantine, or the
/// garbage in a JVM whose heap size we did not choose.
const SLACK: Limits = Limits { time: Duration::ZERO, memory: 512 * MIB };

const STDERR_CAP: usize = 4096;

/// What runtimes print when they die of a refused allocation.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    Other,
}

impl Language {
    fn of_command(program: &Path) -> Language {
        let name = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        if name.starts_with("python") || name.starts_with("pypy") {
            Language::Python
        } else if name == "java" {
            Language::Java
        } else {
            Language::Other
        }
    }
}

/// A built source or a command. Its temporary folder is removed on drop.
pub(crate) struct Program {
    launcher: Launcher,
    language: Language,
    recipe: Recipe,
    built: bool,
}

impl Program {
    /// Builds a copy of `source` in a temporary folder. The file itself is never changed.
    pub(crate) fn build(source: &Path, options: &BuildOptions) -> Result<Program, BuildError> {
        let language = build::language_of(source)?;
        let launcher = launcher()?;
        let recipe = build::build(source, language, options, &launcher)?;
        Ok(Program { launcher, language, recipe, built: true })
    }

    /// Takes any command, to be run in the current folder.
    pub(crate) fn command(argv: &[OsString]) -> Result<Program, BuildError> {
        let (name, args) =
            argv.split_first().ok_or_else(|| BuildError::Setup("the command is empty".into()))?;
        let executable = build::find(name).ok_or_else(|| {
            let name = name.display();
            BuildError::Setup(if Path::new(&argv[0]).is_file() {
                format!("cannot run `{name}`: it must be executable and have a path (./{name})")
            } else {
                format!("command not found: {name}")
            })
        })?;
        Ok(Program {
            launcher: launcher()?,
            language: Language::of_command(Path::new(name)),
            recipe: Recipe { executable, args: args.to_vec(), ..Recipe::default() },
            built: false,
        })
    }

    /// How many times slower than compiled code the program may be through no fault of its own. A
    /// command that is more than one executable could be any interpreter.
    pub(crate) fn slowdown(&self) -> u32 {
        let is_script = || {
            let mut magic = [0; 2];
            let read = File::open(&self.recipe.executable)
                .and_then(|mut file| file.read_exact(&mut magic));
            read.is_err() || magic == *b"#!"
        };
        match self.language {
            Language::Python => 50,
            Language::Other if !self.recipe.args.is_empty() || is_script() => 50,
            _ if self.recipe.sanitized => 5,
            Language::Java => 3,
            _ => 1,
        }
    }

    /// What was done to make the source build, and hints about it, a sentence each.
    pub(crate) fn notes(&self) -> &[String] {
        &self.recipe.notes
    }

    /// The judge's limits with this program's allowance.
    pub(crate) fn limits(&self, judge: Limits) -> Limits {
        match self.language {
            Language::Java if self.built => judge.times(2, 2).plus(JVM),
            Language::Java => judge.times(2, 2).plus(JVM).plus(SLACK),
            Language::Python => judge.times(3, 2),
            _ if self.recipe.sanitized => judge.times(5, 4).plus(SLACK),
            _ => judge,
        }
    }

    /// Runs the program once, under exactly these limits. Many threads may call this at once.
    pub(crate) fn run(&self, input: &[u8], limits: Limits) -> io::Result<Run> {
        let mut job = Job {
            executable: self.recipe.executable.clone(),
            args: self.recipe.args.clone(),
            env: Vec::new(),
            in_folder: self.built,
            any_status: self.recipe.any_status,
            limits,
            output_cap: OUTPUT_CAP + 2 * input.len() as u64,
            stderr_cap: STDERR_CAP,
        };
        if self.built && self.language == Language::Java {
            // Without a bound the JVM lets garbage pile up past any limit.
            let heap = (limits.memory.saturating_sub(JVM.memory) / MIB).clamp(8, 16 << 10);
            job.args.insert(0, format!("-Xmx{heap}m").into());
        }
        if self.recipe.sanitized {
            // No judge minds a leak, and an abort is a crash even where any exit status is fine.
            job.env.push(("ASAN_OPTIONS".into(), "detect_leaks=0:abort_on_error=1".into()));
            job.env.push(("UBSAN_OPTIONS".into(), "abort_on_error=1".into()));
        }
        let mut run = self.launcher.run(&job, input)?;
        if matches!(run.end, End::Crashed(_))
            && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign))
        {
            run.end = End::Memory;
        }
        Ok(run)
    }
}

fn launcher() -> Result<Launcher, BuildError> {
    let folder = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir();
    folder
        .map(Launcher::new)
        .map_err(|error| BuildError::Setup(format!("cannot make a temporary folder: {error}")))
}
