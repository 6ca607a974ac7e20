//! Turns a source file into something to run, working on a copy in the temporary folder.

mod c;
mod hints;
mod java;
mod source;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;
use std::{env, fmt, fs, io};

use super::limits::{MIB, OUTPUT_CAP};
use super::platform::Launcher;
use super::{End, Job, Language, Limits, Run};

/// Bounds a compiler, which a wild template or a huge initialised array can send spinning.
const COMPILER: Limits = Limits { time: Duration::from_secs(60), memory: 2048 * MIB };

const MAX_SOURCE: u64 = 16 * MIB;

/// How to build. `CC`, `CXX`, `CFLAGS` and `CXXFLAGS` are honoured as well.
#[derive(Clone, Debug, Default)]
pub(crate) struct BuildOptions {
    /// For the compiler, or for Python's interpreter. They come last, so they win.
    pub flags: Vec<String>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
}

#[derive(Debug)]
pub(crate) enum BuildError {
    /// The compiler's own words, and a sentence for each cause that is a known one.
    Compile { output: String, hints: Vec<String> },
    /// No fault of the code: no compiler, an unreadable file, an interrupt.
    Setup(String),
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BuildError::Setup(message) => f.write_str(message),
            BuildError::Compile { output, hints } => {
                write!(f, "the source does not compile\n{output}")?;
                hints.iter().try_for_each(|hint| write!(f, "\nhint: {hint}"))
            }
        }
    }
}

impl std::error::Error for BuildError {}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        BuildError::Setup(error.to_string())
    }
}

/// How to run what was built.
#[derive(Default)]
pub(super) struct Recipe {
    pub executable: OsString,
    pub args: Vec<OsString>,
    pub notes: Vec<String>,
    pub sanitized: bool,
    /// Whether the exit status means nothing.
    pub any_status: bool,
}

pub(super) fn language_of(source: &Path) -> Result<Language, BuildError> {
    let extension = source.extension().unwrap_or_default().to_string_lossy();
    Ok(match extension.to_lowercase().as_str() {
        "c" if extension == "c" => Language::C,
        "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
        "java" => Language::Java,
        "py" => Language::Python,
        "rs" => Language::Rust,
        _ => {
            return Err(BuildError::Setup(format!(
                "cannot tell the language of {}: name it .c, .cpp, .java, .py or .rs, or give a \
                 command to `stress` after `--`",
                source.display()
            )));
        }
    })
}

pub(super) fn build(
    path: &Path,
    language: Language,
    options: &BuildOptions,
    launcher: &Launcher,
) -> Result<Recipe, BuildError> {
    let (text, mut notes) = source::clean(&read(path)?);
    let build = Build { path, text, options, launcher };
    let mut recipe = match language {
        Language::Java => java::build(&build),
        Language::Python => python(&build),
        Language::Rust => rust(&build),
        _ => c::build(&build, language == Language::Cpp),
    }?;
    if options.sanitize && !recipe.sanitized {
        notes.push("The sanitizers are for C and C++ only, and were not used.".into());
    }
    recipe.notes.splice(0..0, notes);
    Ok(recipe)
}

fn read(path: &Path) -> Result<Vec<u8>, BuildError> {
    let bytes = fs::metadata(path).and_then(|file| match file.len() {
        _ if !file.is_file() => Err(io::Error::other("it is not a file")),
        0..=MAX_SOURCE => fs::read(path),
        _ => Err(io::Error::other("it is too large for a source")),
    });
    bytes.map_err(|error| BuildError::Setup(format!("cannot read {}: {error}", path.display())))
}

/// Looks for a program on `PATH`. The path is absolute, because jobs may run in another folder.
pub(super) fn find(name: impl AsRef<OsStr>) -> Option<OsString> {
    Some(std::path::absolute(which::which(name).ok()?).ok()?.into())
}

fn tool(names: &[&str], purpose: &str) -> Result<OsString, BuildError> {
    names.iter().find_map(find).ok_or_else(|| {
        BuildError::Setup(format!("no {purpose} found: looked for {} on PATH", names.join(", ")))
    })
}

/// One build in progress.
struct Build<'a> {
    path: &'a Path,
    /// The source, cleaned.
    text: String,
    options: &'a BuildOptions,
    launcher: &'a Launcher,
}

impl Build<'_> {
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.launcher.folder().join(name), text)
    }

    /// Where a compiler is to put the executable.
    fn executable(&self) -> OsString {
        self.launcher.folder().join(format!("solution{}", env::consts::EXE_SUFFIX)).into()
    }

    /// `own` and then the user's flags.
    fn args(&self, own: &[&str]) -> Vec<OsString> {
        let flags = self.options.flags.iter().map(String::as_str);
        own.iter().copied().chain(flags).map(OsString::from).collect()
    }

    fn run(&self, executable: &OsStr, args: Vec<OsString>) -> io::Result<Run> {
        let job = Job {
            executable: executable.into(),
            args,
            // Remedies and hints go by the English messages.
            env: vec![("LANGUAGE".into(), "en".into()), ("LC_MESSAGES".into(), "C".into())],
            in_folder: true,
            any_status: false,
            limits: COMPILER,
            output_cap: OUTPUT_CAP,
            stderr_cap: 32 << 10,
        };
        self.launcher.run(&job, &[])
    }

    /// Runs a compiler on the file `copy`, and makes its failure the build's.
    fn compile(&self, tool: &OsStr, args: Vec<OsString>, copy: &str) -> Result<Run, BuildError> {
        let run = self.run(tool, args)?;
        if run.end == End::Exited { Ok(run) } else { Err(self.failure(&run, copy)) }
    }

    /// The error for a failed compiler run, with the user's file named in place of `copy`.
    fn failure(&self, run: &Run, copy: &str) -> BuildError {
        let words = format!("{}{}", run.stderr, String::from_utf8_lossy(&run.stdout));
        let mut output = words.trim_end().replace(copy, &self.path.to_string_lossy());
        match &run.end {
            End::Crashed(cause) if output.is_empty() => {
                output = format!("The compiler ended with {cause}.");
            }
            End::Exited | End::Crashed(_) => {}
            _ => output.push_str("\nThe compiler took too much time or memory and was stopped."),
        }
        BuildError::Compile { output, hints: hints::for_errors(&words) }
    }
}

fn rust(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.rs";
    let rustc = tool(&["rustc"], "Rust compiler")?;
    build.write(COPY, &build.text)?;
    let mut args = build.args(&[COPY, "-Copt-level=2"]);
    // rustc refuses a second edition.
    if !build.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        args.push("--edition=2021".into());
    }
    args.extend(["-o".into(), build.executable()]);
    build.compile(&rustc, args, COPY)?;
    Ok(Recipe { executable: build.executable(), ..Recipe::default() })
}

fn python(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.py";
    /// Checks the syntax and prints the real interpreter: launchers and version managers' shims
    /// would cost more on every run than Python's own start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    // On Windows `python3` is often a mere link to the app store.
    let names =
        if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "pypy3"] };
    let python = tool(&names, "Python")?;
    build.write(COPY, &source::without_coding_line(&build.text))?;
    let check = build.compile(&python, ["-c", CHECK, COPY].map(OsString::from).into(), COPY)?;
    let executable = find(String::from_utf8_lossy(&check.stdout).trim()).unwrap_or(python);
    let mut args = build.args(&["-B"]);
    args.push(COPY.into());
    Ok(Recipe { executable, args, ..Recipe::default() })
}
