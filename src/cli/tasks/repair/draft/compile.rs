//! Builds drafts as quickly as the compiler can.

use std::fs;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock, PoisonError};

use tempter_runner::build::{BuildPurpose, Language, SourceFile};
use tempter_runner::{BuildError, BuildOptions, Program};

const JAVA_DRIVER: (&str, &str) = ("Draft.java", include_str!("runtime/Draft.java"));
const PYTHON_DRIVER: (&str, &str) = ("draft.py", include_str!("runtime/draft.py"));

const QUICK_C: [&str; 3] = ["-O0", "-w", "-Wno-narrowing"];

/// So that a variable that is never set gives the same wrong value in every draft. Compilers before
/// 2022 refuse it.
const GARBAGE: &str = "-ftrivial-auto-var-init=pattern";

/// clang stops at 20 errors unless it is told this, which gcc would refuse.
const ALL_ERRORS: &str = "-ferror-limit=0";

/// Otherwise javac looks for unreachable code only once the types are right.
const ALL_JAVA_ERRORS: &str = "-XDshould-stop.ifError=FLOW";

pub(super) struct Compiler<'a> {
    original: &'a Program,
    source: &'a SourceFile,
    flags: Mutex<Vec<String>>,
    /// The library's headers that the program begins with, compiled.
    headers: OnceLock<Option<Program>>,
    is_sanitized: AtomicBool,
}

impl<'a> Compiler<'a> {
    pub fn new(original: &'a Program, source: &'a SourceFile) -> Result<Compiler<'a>, BuildError> {
        let mut flags = source.options.flags.clone();
        let path_of = |(name, text)| {
            let path = original.folder().join(name);
            fs::write(&path, text).map(|()| path.to_string_lossy().into_owned())
        };
        match source.language {
            Language::Java => {
                flags.extend(
                    ["-Xmaxerrs", "100000", "-nowarn", "-g:none", "-proc:none"].map(String::from),
                );
                flags.extend([ALL_JAVA_ERRORS.into(), path_of(JAVA_DRIVER)?]);
            }
            Language::Python => _ = path_of(PYTHON_DRIVER)?,
            _ => flags.extend(QUICK_C.into_iter().chain([GARBAGE]).map(String::from)),
        }
        let is_sanitized = source.options.sanitize.into();
        Ok(Compiler {
            original,
            source,
            flags: flags.into(),
            headers: OnceLock::new(),
            is_sanitized,
        })
    }

    /// What starts the driver, for a language that has one.
    pub fn driver(&self) -> Vec<String> {
        match self.source.language {
            // Checking a large class takes longer than running it.
            Language::Java => vec!["-Xverify:none".into(), "tempter.Draft".into()],
            Language::Python => {
                vec![self.original.folder().join(PYTHON_DRIVER.0).to_string_lossy().into()]
            }
            _ => Vec::new(),
        }
    }

    pub fn sanitize(&self) {
        self.is_sanitized.store(true, Relaxed);
    }

    fn options(&self, purpose: BuildPurpose) -> BuildOptions {
        let flags = self.flags.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let sanitize = self.is_sanitized.load(Relaxed);
        BuildOptions { flags, sanitize, purpose, shared: None, ..self.source.options.clone() }
    }

    fn program_of(&self, text: &str, options: &BuildOptions) -> Result<Program, BuildError> {
        Program::of(self.source.replaced_by(text, options.clone()))
    }

    pub fn build(&self, text: &str) -> Result<Program, BuildError> {
        let mut options = self.options(BuildPurpose::Generated);
        let was_told_all = options.flags.iter().any(|flag| flag == ALL_ERRORS);
        if let Some(Some(headers)) = self.headers.get() {
            options.flags.extend(["-include".into(), headers.header().to_string_lossy().into()]);
        }
        let built = self.program_of(text, &options);
        let Err(BuildError::Compile(error)) = &built else { return built };
        let mut flags = self.flags.lock().unwrap_or_else(PoisonError::into_inner);
        if error.output.contains(GARBAGE) && options.flags.iter().any(|flag| flag == GARBAGE) {
            flags.retain(|flag| flag != GARBAGE);
        } else if error.output.contains("-ferror-limit") && !was_told_all {
            flags.push(ALL_ERRORS.into());
        } else {
            return built;
        }
        drop(flags);
        self.build(text)
    }

    /// Takes as long as two builds, and makes each later one several times quicker.
    pub fn precompile_headers(&self) {
        let lines = self.source.text.lines().map(str::trim).filter(|line| line.starts_with('#'));
        let includes: Vec<&str> =
            lines.take_while(|line| line.contains("include") && line.contains('<')).collect();
        if self.source.language == Language::Cpp && !includes.is_empty() {
            let options = self.options(BuildPurpose::Header);
            self.headers
                .get_or_init(|| self.program_of(&(includes.join("\n") + "\n"), &options).ok());
        }
    }
}

/// The lines of the copy that a compiler's errors point at, counted from 1.
pub(super) fn blamed_lines(output: &str) -> Vec<usize> {
    const SIGNS: [&str; 4] = ["error", "required from", "in expansion of", "in instantiation of"];
    let mut lines = Vec::new();
    for message in output.lines().filter(|line| SIGNS.iter().any(|sign| line.contains(sign))) {
        let mut parts = message.split(':');
        let is_copy = parts
            .next()
            .is_some_and(|file| file.starts_with("solution.") || file.ends_with(".java"));
        lines.extend(parts.next().and_then(|line| line.parse::<usize>().ok()).filter(|_| is_copy));
    }
    lines
}
