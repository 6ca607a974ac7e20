//! Turns a source file into something to run, working on a copy in the temporary folder.
//!
//! A source is first built as it is. Only if that fails does `pasted` repair it, so the meaning of
//! one that compiles is never changed.

mod c;
mod file;
mod findings;
mod flags;
mod hints;
mod java;
mod language;
mod pasted;
mod remedies;
mod shared;
mod source;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

pub use file::SourceFile;
pub use findings::{BuildError, BuildNote, CompileError, CompilerEnd, Hint};
pub use flags::split_flags;
pub use language::{Language, NotASource};
pub use pasted::Damage;
pub use remedies::Remedy;
pub use shared::SharedHeaders;
pub use source::{plain_text, tokens};
pub use tools::Tool;
pub(super) use tools::find_command;
use tools::{Invocation, find};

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

const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

pub const MAX_SOURCE: u64 = 16 * MIB;

/// How to build. `CC`, `CXX`, `CFLAGS` and `CXXFLAGS` are honoured as well.
#[derive(Clone, Default)]
pub struct BuildOptions {
    /// For the compiler, or for Python's interpreter. They come last, so they win.
    pub flags: Vec<String>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    pub purpose: BuildPurpose,
    /// If the source is one of many.
    pub shared: Option<Arc<SharedHeaders>>,
    /// A source that has been built has one, which then serves for all its edits.
    pub toolchain: Option<Toolchain>,
}

/// What was found to build a source.
#[derive(Clone)]
pub struct Toolchain {
    tool: Invocation,
    remedies: Vec<Remedy>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuildPurpose {
    #[default]
    Judging,
    /// Text that tempter wrote. Errors are kept whole and unchanged.
    Generated,
    /// Only precompiles C++ headers.
    Header,
    /// Only asks a C or C++ compiler for its warnings.
    Warnings,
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
    pub remedies: Vec<Remedy>,
}

/// Leaves `file` as it was built: repaired, if it had to be, and with its toolchain.
pub(super) fn build(file: &mut SourceFile, launcher: &Launcher) -> Result<Recipe, BuildError> {
    if let Some(kind) = NotASource::of(&file.path, file.bytes()) {
        return Err(CompileError::without_words(CompilerEnd::NotASource(kind)).into());
    }
    for (name, bytes) in &file.headers {
        fs::write(launcher.folder().join(name), bytes)?;
    }
    let mut built = with_a_working_tool(file, launcher);
    if file.options.is_for_first_build()
        && matches!(built, Err(BuildError::Compile(_)))
        && let Some(mended) = file.mended()
    {
        *file = mended;
        built = with_a_working_tool(file, launcher);
    }
    let (tool, mut recipe) = match built {
        Err(BuildError::Compile(mut error)) if file.options.is_for_first_build() => {
            // The compiler's errors only follow from a cause that shows in the source.
            let causes = hints::for_refused_source(&file.text, &error.output);
            if !causes.is_empty() {
                error.hints = causes;
            }
            error.notes = file.notes.iter().filter(|note| note.is_a_repair()).cloned().collect();
            return Err(error.into());
        }
        built => built?,
    };
    recipe.notes.splice(0..0, file.notes.iter().cloned());
    recipe.notes.extend(hints::for_any_source(&file.text));
    if file.options.sanitize && !recipe.sanitized {
        recipe.notes.push(BuildNote::NoSanitizers);
    }
    file.options.toolchain = Some(Toolchain { tool, remedies: recipe.remedies.clone() });
    Ok(recipe)
}

impl BuildOptions {
    /// Only then are remedies, repairs and other tools tried.
    fn is_for_first_build(&self) -> bool {
        self.purpose == BuildPurpose::Judging && self.toolchain.is_none()
    }
}

/// A failure is the source's only if the tool can build anything: macOS has a `javac` and a `g++`,
/// and Windows a `python`, that only say how to install the real one.
fn with_a_working_tool(
    file: &SourceFile,
    launcher: &Launcher,
) -> Result<(Invocation, Recipe), BuildError> {
    let SourceFile { path, text, language, options, .. } = file;
    let kind = Tool::for_language(*language);
    let known = options.toolchain.as_ref().map(|toolchain| toolchain.tool.clone());
    if let Some(tool) = known.map_or_else(|| kind.named(), |tool| Ok(Some(tool)))? {
        let recipe = Build { path, text, options, launcher, tool: &tool }.recipe(*language)?;
        return Ok((tool, recipe));
    }

    let mut first_broken = None;
    for installed in kind.installed() {
        let tool = Invocation { path: installed, args: Vec::new() };
        let build = Build { path, text, options, launcher, tool: &tool };
        let built = build.recipe(*language);
        let complaint = match &built {
            Err(BuildError::Compile(_)) => build.complaint_of_tool(*language)?,
            Err(BuildError::Run(RunError::CannotStart(_, reason))) => Some(reason.clone()),
            _ => None,
        };
        let Some(words) = complaint else { return Ok((tool, built?)) };
        first_broken.get_or_insert(BuildError::BrokenTool { tool: kind, path: tool.path, words });
    }
    Err(first_broken.unwrap_or(BuildError::NoTool(kind)))
}

fn read(path: &Path) -> Result<Vec<u8>, BuildError> {
    let unreadable = |error| BuildError::Unreadable(path.into(), error);
    let file = fs::metadata(path).map_err(|error| match language::similar_source(path) {
        Some(similar) if !path.exists() && similar != path => {
            BuildError::Misnamed { path: path.into(), similar }
        }
        _ => unreadable(error),
    })?;
    if !file.is_file() {
        return Err(BuildError::NotAFile(path.into()));
    }
    if file.len() > MAX_SOURCE {
        return Err(BuildError::TooLarge(path.into()));
    }
    fs::read(path).map_err(unreadable)
}

/// A source, and the headers beside it that it includes: the files that building it reads.
pub fn files_of(source: &Path) -> Vec<PathBuf> {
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
pub fn files_named_by(command: &[OsString]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = command.iter().map(PathBuf::from).collect();
    files.extend(command.first().and_then(|name| find_command(name)).map(PathBuf::from));
    for word in command {
        files
            .extend(shlex::split(&word.to_string_lossy()).into_iter().flatten().map(PathBuf::from));
    }
    files
}

/// One build in progress.
struct Build<'a> {
    path: &'a Path,
    /// The source, cleaned.
    text: &'a str,
    options: &'a BuildOptions,
    launcher: &'a Launcher,
    tool: &'a Invocation,
}

impl Build<'_> {
    fn recipe(&self, language: Language) -> Result<Recipe, BuildError> {
        match language {
            Language::Java => java::build(self),
            Language::Python => python(self),
            Language::Rust => rust(self),
            Language::C | Language::Cpp => c::build(self, language),
        }
    }

    /// The first line that the tool prints, if it fails at a job that it cannot get wrong.
    fn complaint_of_tool(&self, language: Language) -> Result<Option<String>, BuildError> {
        let args: &[&str] = match language {
            Language::C | Language::Cpp => {
                self.write("trial.c", "int main(void) { return 0; }\n")?;
                &["trial.c", "-o", "trial"]
            }
            Language::Java => &["-version"],
            Language::Python => &["-c", "pass"],
            Language::Rust => &["--version"],
        };
        let run = self.run(args.iter().map(OsString::from).collect())?;
        let words = format!("{}{}", run.stderr, String::from_utf8_lossy(&run.stdout));
        Ok((run.end != End::Exited).then(|| words.trim().lines().next().unwrap_or_default().into()))
    }

    fn is_first(&self) -> bool {
        self.options.is_for_first_build()
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.launcher.folder().join(name), text)
    }

    /// Where a compiler puts the executable.
    fn executable(&self) -> OsString {
        self.launcher.folder().join(EXECUTABLE).into()
    }

    /// `own` and then the user's flags.
    fn args(&self, own: &[&str]) -> Vec<OsString> {
        let flags = self.options.flags.iter().map(String::as_str);
        own.iter().copied().chain(flags).map(OsString::from).collect()
    }

    fn run(&self, args: Vec<OsString>) -> Result<Run, RunError> {
        let is_draft = self.options.purpose == BuildPurpose::Generated;
        let job = Job {
            executable: self.tool.path.clone(),
            args: [&self.tool.args[..], &args].concat(),
            env: self.environment(),
            in_folder: true,
            any_status: false,
            limits: COMPILER,
            output_cap: OUTPUT_CAP,
            stderr_cap: if is_draft { DRAFT_WORDS_KEPT } else { COMPILER_WORDS_KEPT },
        };
        self.launcher.run(&job, &[])
    }

    fn environment(&self) -> Vec<(String, String)> {
        let mut variables = vec![
            // Remedies and hints go by the English messages.
            ("LANGUAGE", "en".into()),
            ("LC_MESSAGES", "C".into()),
            ("PYTHONIOENCODING", "utf-8".into()),
            ("TMPDIR", ".".into()),
        ];
        // MinGW's parts look for its libraries on PATH, and an IDE does not put it there.
        if cfg!(windows) {
            let own = Path::new(&self.tool.path).with_file_name("");
            let path = format!("{};{}", own.display(), env::var("PATH").unwrap_or_default());
            variables.push(("PATH", path));
        }
        variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }

    /// Runs the tool on the file `copy`, and makes its failure the build's.
    fn compile(&self, args: Vec<OsString>, copy: &str) -> Result<Run, BuildError> {
        let run = self.run(args)?;
        if run.end == End::Exited { Ok(run) } else { Err(self.failure(&run, copy)) }
    }

    /// The error for a failed compiler run, with the user's file named in place of `copy`.
    fn failure(&self, run: &Run, copy: &str) -> BuildError {
        let words = format!("{}{}", run.stderr, String::from_utf8_lossy(&run.stdout));
        if self.options.purpose == BuildPurpose::Generated {
            return CompileError {
                output: words,
                ..CompileError::without_words(CompilerEnd::Refused)
            }
            .into();
        }
        let output = words.trim_end().replace(copy, &self.path.to_string_lossy());
        let end = match run.end {
            End::Crashed(crash) if output.is_empty() => CompilerEnd::CrashedSilently(crash),
            End::Exited | End::Crashed(_) => CompilerEnd::Refused,
            _ => CompilerEnd::Stopped,
        };
        CompileError { output, end, hints: hints::for_errors(&words), notes: Vec::new() }.into()
    }
}

fn rust(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.rs";
    build.write(COPY, build.text)?;
    let mut args = build.args(&[COPY, "-Copt-level=2"]);
    // rustc refuses a second edition.
    if !build.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        args.push("--edition=2021".into());
    }
    args.extend(["-o".into(), EXECUTABLE.into()]);
    build.compile(args, COPY)?;
    Ok(Recipe { executable: build.executable(), copy: COPY.into(), ..Recipe::default() })
}

fn python(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.py";
    /// Checks the syntax and prints the real interpreter: launchers and version managers' shims
    /// would cost more on every run than Python's own start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    build.write(COPY, &source::without_coding_line(build.text))?;
    let check = build.compile(["-c", CHECK, COPY].map(OsString::from).into(), COPY)?;
    let real = find(String::from_utf8_lossy(&check.stdout).trim());
    let executable = real.unwrap_or_else(|| build.tool.path.clone());
    let mut args = build.args(&["-B"]);
    args.push(COPY.into());
    Ok(Recipe { executable, args, copy: COPY.into(), warnings: check.stderr, ..Recipe::default() })
}
