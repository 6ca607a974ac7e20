//! Runs a compiler on a copy of the source. The builds of all languages share this.

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use super::findings::{BuildError, BuildNote, CompileError, CompilerEnd};
use super::hints;
use super::language::Language;
use super::options::{BuildOptions, BuildPurpose};
use super::remedies::Remedy;
use super::tools::Invocation;
use crate::executor::{End, Limits, MIB, Run, RunError};
use crate::process::{Job, Launcher, OUTPUT_CAP};

/// A compiler needs limits too: a recursive template or a huge initialised array can keep it busy.
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2048 * MIB };

/// The limit is on CPU time, which a compiler with several threads uses faster than the clock runs.
const GRACE: Duration = Duration::from_millis(500);

/// Bytes of a compiler's messages. The first error is the one that matters.
const MESSAGE_BYTES_KEPT: usize = 32 << 10;

/// Generated code may have thousands of errors, and the caller needs them all.
const MESSAGE_BYTES_KEPT_IF_GENERATED: usize = 8 << 20;

/// The header that [`BuildPurpose::Header`] writes. Its compiled form is put beside it.
pub(crate) const HEADER: &str = "headers.h";

pub(super) const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// How to run what was built.
#[derive(Default)]
pub(crate) struct Recipe {
    pub executable: OsString,
    pub args: Vec<OsString>,
    pub notes: Vec<BuildNote>,
    pub sanitized: bool,
    /// Whether any exit status counts as success, as it must after `void main`.
    pub any_status: bool,
    /// The name of the copy that was built, as it appears in messages and stack traces.
    pub copy: String,
    /// What the compiler printed.
    pub warnings: String,
    /// Whether `warnings` has all that [`BuildPurpose::Warnings`] would give.
    pub has_all_warnings: bool,
    pub remedies: Vec<Remedy>,
}

/// One build in progress.
pub(super) struct Build<'a> {
    pub path: &'a Path,
    /// The source as plain text.
    pub text: &'a str,
    pub options: &'a BuildOptions,
    pub launcher: &'a Launcher,
    pub tool: &'a Invocation,
}

impl Build<'_> {
    /// Gives the tool a trivial job. If that fails, returns the first line that the tool printed.
    pub fn why_tool_is_broken(&self, language: Language) -> Result<Option<String>, BuildError> {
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
        if run.end == End::Exited {
            return Ok(None);
        }
        Ok(Some(all_output(&run).trim().lines().next().unwrap_or_default().into()))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.launcher.folder().join(name), text)
    }

    /// Where a compiler puts the executable.
    pub fn executable(&self) -> OsString {
        self.launcher.folder().join(EXECUTABLE).into()
    }

    /// The arguments `own`, followed by the user's flags.
    pub fn args(&self, own: &[&str]) -> Vec<OsString> {
        let flags = self.options.flags.iter().map(String::as_str);
        own.iter().copied().chain(flags).map(OsString::from).collect()
    }

    pub fn run(&self, args: Vec<OsString>) -> Result<Run, RunError> {
        let mut limits = COMPILER_LIMITS;
        if let Some(deadline) = self.options.deadline {
            limits.time =
                limits.time.min(deadline.saturating_duration_since(Instant::now()) + GRACE);
        }
        let job = Job {
            executable: self.tool.path.clone(),
            args: [&self.tool.args[..], &args].concat(),
            env: self.environment(),
            folder: Some(self.launcher.folder().into()),
            stack: None,
            any_status: false,
            limits,
            output_cap: OUTPUT_CAP,
            stderr_cap: match self.options.purpose {
                BuildPurpose::Generated => MESSAGE_BYTES_KEPT_IF_GENERATED,
                _ => MESSAGE_BYTES_KEPT,
            },
        };
        self.launcher.run(&job, &[])
    }

    fn environment(&self) -> Vec<(String, String)> {
        let mut variables = vec![
            // Remedies and hints are found in the English messages.
            ("LANGUAGE", "en".into()),
            ("LC_MESSAGES", "C".into()),
            ("PYTHONIOENCODING", "utf-8".into()),
            ("TMPDIR", ".".into()),
        ];
        // MinGW's programs look for their libraries on PATH, and an IDE does not add their folder.
        if cfg!(windows) {
            let own = Path::new(&self.tool.path).with_file_name("");
            let path = format!("{};{}", own.display(), env::var("PATH").unwrap_or_default());
            variables.push(("PATH", path));
        }
        variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }

    /// Runs the tool on the file `copy`. If the tool fails, so does the build.
    pub fn compile(&self, args: Vec<OsString>, copy: &str) -> Result<Run, BuildError> {
        let run = self.run(args)?;
        if run.end == End::Exited { Ok(run) } else { Err(self.failure(&run, copy)) }
    }

    /// The error for a failed compiler run, with the user's file named in place of `copy`.
    pub fn failure(&self, run: &Run, copy: &str) -> BuildError {
        let printed = all_output(run);
        if self.options.purpose == BuildPurpose::Generated {
            let error = CompileError::without_output(CompilerEnd::Refused);
            return CompileError { output: printed, ..error }.into();
        }
        let output = printed.trim_end().replace(copy, &self.path.to_string_lossy());
        let end = match run.end {
            End::Crashed(crash) if output.is_empty() => CompilerEnd::CrashedSilently(crash),
            End::Exited | End::Crashed(_) => CompilerEnd::Refused,
            _ => CompilerEnd::Stopped,
        };
        CompileError { output, end, hints: hints::for_errors(&printed), notes: Vec::new() }.into()
    }
}

fn all_output(run: &Run) -> String {
    format!("{}{}", run.stderr, String::from_utf8_lossy(&run.stdout))
}
