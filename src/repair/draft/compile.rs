//! Builds drafts as quickly as the compiler can.

use std::fs;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Instant;

use tempter_runner::build::{BuildPurpose, Language, SourceFile, code_only};
use tempter_runner::{BuildError, BuildOptions, Program};

use super::driver::Driver;
use super::headers;

const JAVA_DRIVER: (&str, &str) = ("Draft.java", include_str!("runtime/Draft.java"));
const PYTHON_DRIVER: (&str, &str) = ("draft.py", include_str!("runtime/draft.py"));

const QUICK_C: [&str; 3] = ["-O0", "-w", "-Wno-narrowing"];

/// With this flag, a variable that is never set has the same wrong value in every draft. Compilers
/// from before 2022 refuse it.
const FILL_UNINITIALISED: &str = "-ftrivial-auto-var-init=pattern";

/// clang stops after 20 errors unless it gets this flag, which gcc refuses.
const ALL_ERRORS: &str = "-ferror-limit=0";

/// Without this flag, javac reports unreachable code only once there are no type errors.
const ALL_JAVA_ERRORS: &str = "-XDshould-stop.ifError=FLOW";

pub(super) struct Compiler<'a> {
    original: &'a Program,
    source: &'a SourceFile,
    flags: Mutex<Vec<String>>,
    /// The library headers that the program starts with, once they have been precompiled.
    headers: OnceLock<Option<Program>>,
    pub sanitize: bool,
    pub deadline: Option<Instant>,
}

impl<'a> Compiler<'a> {
    pub fn new(original: &'a Program, source: &'a SourceFile) -> Result<Compiler<'a>, BuildError> {
        let mut flags = source.options.flags.clone();
        let install = |(name, text)| {
            let path = original.folder().join(name);
            fs::write(&path, text).map(|()| path.to_string_lossy().into_owned())
        };
        match source.language {
            Language::Java => {
                flags.extend(
                    ["-Xmaxerrs", "100000", "-nowarn", "-g:none", "-proc:none"].map(String::from),
                );
                flags.extend([ALL_JAVA_ERRORS.into(), install(JAVA_DRIVER)?]);
            }
            Language::Python => {
                install(PYTHON_DRIVER)?;
            }
            _ => flags.extend(QUICK_C.into_iter().chain([FILL_UNINITIALISED]).map(String::from)),
        }

        let compiler = Compiler {
            original,
            source,
            flags: flags.into(),
            headers: OnceLock::new(),
            sanitize: source.options.sanitize,
            deadline: None,
        };
        if source.language == Language::Cpp && source.text.contains(headers::EVERYTHING) {
            compiler.try_fewer_headers()?;
        }
        Ok(compiler)
    }

    /// Later builds use a stand-in for `<bits/stdc++.h>`, if the program compiles with it.
    fn try_fewer_headers(&self) -> Result<(), BuildError> {
        let folder = self.original.folder().join("fewer-headers");
        fs::create_dir_all(folder.join("bits"))?;
        let code = code_only(&self.source.text, Language::Cpp);
        fs::write(folder.join(headers::EVERYTHING), headers::stand_in_for(&code))?;
        let mut options = self.options(BuildPurpose::Generated);
        options.flags.push(format!("-I{}", folder.display()));
        if Program::if_it_compiles(self.source.replaced_by(&self.source.text, options.clone()))?
            .is_some()
        {
            *self.flags.lock().unwrap_or_else(PoisonError::into_inner) = options.flags;
        }
        Ok(())
    }

    pub fn driver(&self) -> Option<Driver> {
        let arguments = match self.source.language {
            // Verifying a large class takes longer than running it.
            Language::Java => vec!["-Xverify:none".into(), "tempter.Draft".into()],
            Language::Python => {
                vec![self.original.folder().join(PYTHON_DRIVER.0).to_string_lossy().into()]
            }
            _ => {
                let is_usable = cfg!(target_os = "linux") && self.source.options.file_io.is_none();
                return is_usable.then_some(Driver::BuiltIn);
            }
        };
        Some(Driver::Separate(arguments))
    }

    fn options(&self, purpose: BuildPurpose) -> BuildOptions {
        let flags = self.flags.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let (sanitize, deadline, own) = (self.sanitize, self.deadline, self.source.options.clone());
        BuildOptions { flags, sanitize, purpose, deadline, shared: None, ..own }
    }

    fn program_of(&self, text: &str, options: &BuildOptions) -> Result<Program, BuildError> {
        Program::of(self.source.replaced_by(text, options.clone()))
    }

    /// If the compiler's errors show that it needs other flags, they are changed for all later
    /// builds.
    pub fn build(&self, text: &str) -> Result<Program, BuildError> {
        self.build_with(text, self.sanitize, false)
    }

    /// For a draft of only one edit. Most of those are run just once.
    pub fn build_for_one_edit(&self, text: &str) -> Result<Program, BuildError> {
        self.build_with(text, self.sanitize, true)
    }

    pub fn build_sanitized(&self, text: &str) -> Result<Program, BuildError> {
        self.build_with(text, true, false)
    }

    fn build_with(
        &self,
        text: &str,
        sanitize: bool,
        is_seldom_run: bool,
    ) -> Result<Program, BuildError> {
        let mut options =
            BuildOptions { sanitize, is_seldom_run, ..self.options(BuildPurpose::Generated) };
        let shows_all_errors = options.flags.iter().any(|flag| flag == ALL_ERRORS);
        if let Some(Some(headers)) = self.headers.get() {
            options.flags.extend(["-include".into(), headers.header().to_string_lossy().into()]);
        }
        let built = self.program_of(text, &options);
        let Err(BuildError::Compile(error)) = &built else { return built };
        let mut flags = self.flags.lock().unwrap_or_else(PoisonError::into_inner);
        if error.output.contains(FILL_UNINITIALISED)
            && options.flags.iter().any(|flag| flag == FILL_UNINITIALISED)
        {
            flags.retain(|flag| flag != FILL_UNINITIALISED);
        } else if error.output.contains("-ferror-limit") && !shows_all_errors {
            flags.push(ALL_ERRORS.into());
        } else {
            return built;
        }
        drop(flags);
        self.build_with(text, sanitize, is_seldom_run)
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

/// The lines of the draft that a compiler's errors point at, counted from 1.
pub(super) fn error_lines(output: &str) -> Vec<usize> {
    const SIGNS: [&str; 4] = ["error", "required from", "in expansion of", "in instantiation of"];
    let mut lines = Vec::new();
    for message in output.lines().filter(|line| SIGNS.iter().any(|sign| line.contains(sign))) {
        let mut parts = message.split(':');
        if let (Some(file), Some(line)) = (parts.next(), parts.next())
            && (file.starts_with("solution.") || file.ends_with(".java"))
            && let Ok(line) = line.parse()
        {
            lines.push(line);
        }
    }
    lines
}
