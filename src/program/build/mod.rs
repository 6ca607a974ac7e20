//! Turns a source file into something to run, working on a copy in the temporary folder.

mod c;
mod file;
mod findings;
mod hints;
mod java;
mod shared;
mod source;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

pub(crate) use c::Remedy;
pub(crate) use file::SourceFile;
pub(crate) use findings::{BuildError, BuildNote, CompileError, CompilerEnd, Hint, Tool};
pub(crate) use shared::SharedHeaders;
pub(crate) use source::tokens;

use super::process::{Job, Launcher, OUTPUT_CAP};
use super::{End, Limits, MIB, Run, RunError};

/// Bounds a compiler, which a wild template or a huge initialised array can send spinning.
const COMPILER: Limits = Limits { time: Duration::from_secs(60), memory: 2048 * MIB };

/// Bytes of a compiler's messages. The first error is the one that matters.
const COMPILER_WORDS_KEPT: usize = 32 << 10;

/// Every error counts in a draft, and it may have thousands.
const DRAFT_WORDS_KEPT: usize = 8 << 20;

/// What [`BuildPurpose::Header`] leaves in the folder, with its compiled form beside it.
pub(super) const HEADER: &str = "headers.h";

pub(crate) const MAX_SOURCE: u64 = 16 * MIB;

/// How to build. `CC`, `CXX`, `CFLAGS` and `CXXFLAGS` are honoured as well.
#[derive(Clone, Default)]
pub(crate) struct BuildOptions {
    /// For the compiler, or for Python's interpreter. They come last, so they win.
    pub flags: Vec<String>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    pub purpose: BuildPurpose,
    /// If the source is one of many.
    pub shared: Option<Arc<SharedHeaders>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BuildPurpose {
    #[default]
    Judging,
    /// Text that tempter wrote. No remedy is tried, and errors are kept whole and unchanged.
    Draft,
    /// Only precompiles C++ headers.
    Header,
    /// Only asks a C or C++ compiler for its warnings.
    Warnings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }
}

/// How to run what was built.
#[derive(Default)]
pub(super) struct Recipe {
    pub executable: OsString,
    pub args: Vec<OsString>,
    pub notes: Vec<BuildNote>,
    pub sanitized: bool,
    /// Whether the exit status means nothing.
    pub any_status: bool,
    /// The file's name in the compiler's messages and in stack traces.
    pub copy: String,
    pub warnings: String,
    /// Whether those are all that [`BuildPurpose::Warnings`] would give.
    pub has_all_warnings: bool,
}

pub(crate) fn language_of(source: &Path) -> Result<Language, BuildError> {
    let extension = source.extension().unwrap_or_default().to_string_lossy();
    Ok(match extension.to_lowercase().as_str() {
        // As for gcc, a capital `.C` is C++.
        "c" if extension == "c" => Language::C,
        "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
        "java" => Language::Java,
        "py" => Language::Python,
        "rs" => Language::Rust,
        _ => return Err(BuildError::UnknownLanguage(source.into())),
    })
}

pub(super) fn build(file: &SourceFile, launcher: &Launcher) -> Result<Recipe, BuildError> {
    let SourceFile { path, text, language, options, .. } = file;
    let (language, mut notes) = (*language, file.notes.clone());
    let build = Build { path, text, options, launcher };
    for (name, bytes) in &file.headers {
        fs::write(launcher.folder().join(name), bytes)?;
    }
    let mut recipe = match language {
        Language::Java => java::build(&build),
        Language::Python => python(&build),
        Language::Rust => rust(&build),
        Language::C | Language::Cpp => c::build(&build, language),
    }?;
    if options.sanitize && !recipe.sanitized {
        notes.push(BuildNote::NoSanitizers);
    }
    recipe.notes.splice(0..0, notes);
    Ok(recipe)
}

fn read(path: &Path) -> Result<Vec<u8>, BuildError> {
    let unreadable = |error| BuildError::Unreadable(path.into(), error);
    let file = fs::metadata(path).map_err(unreadable)?;
    if !file.is_file() {
        return Err(BuildError::NotAFile(path.into()));
    }
    if file.len() > MAX_SOURCE {
        return Err(BuildError::TooLarge(path.into()));
    }
    fs::read(path).map_err(unreadable)
}

/// A source, and the headers beside it that it includes: the files that building it reads.
pub(crate) fn files_of(source: &Path) -> Vec<PathBuf> {
    let mut files = vec![source.to_path_buf()];
    let bytes = read(source).unwrap_or_default();
    for line in String::from_utf8_lossy(&bytes).lines() {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        if directive.is_some_and(|directive| directive.starts_with("include")) {
            files.extend(line.split('"').nth(1).map(|header| source.with_file_name(header)));
        }
    }
    files
}

/// Whatever in a command could be a file that it reads, the words of a `sh -c` script included.
pub(crate) fn files_named_by(command: &[OsString]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = command.iter().map(PathBuf::from).collect();
    files.extend(command.first().and_then(find).map(PathBuf::from));
    for word in command {
        files
            .extend(shlex::split(&word.to_string_lossy()).into_iter().flatten().map(PathBuf::from));
    }
    files
}

/// Looks for a program on `PATH`. The path is absolute, because jobs may run in another folder.
pub(super) fn find(name: impl AsRef<OsStr>) -> Option<OsString> {
    Some(std::path::absolute(which::which(name).ok()?).ok()?.into())
}

impl Tool {
    /// What it may be called, the likeliest first.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Tool::CCompiler => &["gcc", "cc", "clang"],
            Tool::CppCompiler => &["g++", "c++", "clang++"],
            Tool::JavaCompiler => &["javac"],
            Tool::JavaRuntime => &["java"],
            Tool::RustCompiler => &["rustc"],
            // On Windows `python3` is often a mere link to the app store.
            Tool::Python if cfg!(windows) => &["py", "python", "python3"],
            Tool::Python => &["python3", "python", "pypy3"],
        }
    }

    fn find(self) -> Result<OsString, BuildError> {
        self.names().iter().find_map(find).ok_or(BuildError::NoTool(self))
    }
}

/// One build in progress.
struct Build<'a> {
    path: &'a Path,
    /// The source, cleaned.
    text: &'a str,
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

    fn run(&self, executable: &OsStr, args: Vec<OsString>) -> Result<Run, RunError> {
        let is_draft = self.options.purpose == BuildPurpose::Draft;
        let job = Job {
            executable: executable.into(),
            args,
            // Remedies and hints go by the English messages.
            env: vec![("LANGUAGE".into(), "en".into()), ("LC_MESSAGES".into(), "C".into())],
            in_folder: true,
            any_status: false,
            limits: COMPILER,
            output_cap: OUTPUT_CAP,
            stderr_cap: if is_draft { DRAFT_WORDS_KEPT } else { COMPILER_WORDS_KEPT },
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
        if self.options.purpose == BuildPurpose::Draft {
            let (end, hints) = (CompilerEnd::Refused, Vec::new());
            return BuildError::Compile(CompileError { output: words, end, hints });
        }
        let output = words.trim_end().replace(copy, &self.path.to_string_lossy());
        let end = match run.end {
            End::Crashed(crash) if output.is_empty() => CompilerEnd::CrashedSilently(crash),
            End::Exited | End::Crashed(_) => CompilerEnd::Refused,
            _ => CompilerEnd::Stopped,
        };
        BuildError::Compile(CompileError { output, end, hints: hints::for_errors(&words) })
    }
}

fn rust(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.rs";
    let rustc = Tool::RustCompiler.find()?;
    build.write(COPY, build.text)?;
    let mut args = build.args(&[COPY, "-Copt-level=2"]);
    // rustc refuses a second edition.
    if !build.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        args.push("--edition=2021".into());
    }
    args.extend(["-o".into(), build.executable()]);
    build.compile(&rustc, args, COPY)?;
    Ok(Recipe { executable: build.executable(), copy: COPY.into(), ..Recipe::default() })
}

fn python(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.py";
    /// Checks the syntax and prints the real interpreter: launchers and version managers' shims
    /// would cost more on every run than Python's own start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let python = Tool::Python.find()?;
    build.write(COPY, &source::without_coding_line(build.text))?;
    let check = build.compile(&python, ["-c", CHECK, COPY].map(OsString::from).into(), COPY)?;
    let executable = find(String::from_utf8_lossy(&check.stdout).trim()).unwrap_or(python);
    let mut args = build.args(&["-B"]);
    args.push(COPY.into());
    Ok(Recipe { executable, args, copy: COPY.into(), warnings: check.stderr, ..Recipe::default() })
}
