//! Builds C and C++, and tries remedies if the errors show a need for them.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{Build, EXECUTABLE, HEADER, Recipe};
use super::diagnostics::{contains_any, errors_in, errors_mention, missing_header};
use super::findings::{BuildError, BuildNote};
use super::language::Language;
use super::options::{BuildOptions, BuildPurpose};
use super::remedies::{Remedy, STAND_IN_FOLDER};
use super::tools::flags_in_variable;
use super::{hints, includes, scan, stack};
use crate::executor::{End, Run};
use crate::process::{Launcher, temporary_folder};

const SANITIZE: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

const WARN: [&str; 3] = ["-Wall", "-Wextra", "-Wshadow"];

/// What gcc and clang say of a dialect that they do not know.
const UNKNOWN_FLAG: [&str; 2] = ["unrecognized command", "invalid value"];

/// What a compiler says if it has no sanitizers, like MinGW.
const NO_SANITIZERS: [&str; 4] =
    ["-lasan", "libasan", "clang_rt.asan", "unsupported option '-fsan"];

/// A compiler's command line, in the parts that change from one try to the next.
struct CommandLine {
    base: Vec<OsString>,
    sanitize: bool,
    remedies: Vec<Remedy>,
    /// They come after ours, so they win.
    users_flags: Vec<OsString>,
    links: bool,
    is_static: bool,
}

impl CommandLine {
    fn new(build: &Build, language: Language, copy: &str) -> Result<CommandLine, BuildError> {
        let purpose = build.options.purpose;
        let mut base = vec!["-O2", "-pipe", "-Wreturn-type", "-iquote", includes::FOLDER];
        // Where files are used for input and output, programs rely on this not being defined.
        if build.options.file_io.is_none() {
            base.push("-DONLINE_JUDGE");
        }
        let compiled_header = format!("{HEADER}.gch");
        // The paths are relative, since many MinGW linkers fail on one that is not ASCII.
        match purpose {
            BuildPurpose::Header => {
                base.extend(["-x", "c++-header", HEADER, "-o", &compiled_header])
            }
            _ => base.extend([copy, "-o", EXECUTABLE]),
        }
        if purpose == BuildPurpose::Warnings {
            base.extend(WARN.into_iter().chain(["-S"]));
        }
        let mut base: Vec<OsString> = base.into_iter().map(OsString::from).collect();
        if cfg!(target_os = "macos") && build.options.links() {
            base.extend(build.options.memory_limit.map(stack::flag_for_macos).map(OsString::from));
        }

        let mut users_flags =
            flags_in_variable(if language == Language::C { "CFLAGS" } else { "CXXFLAGS" })?;
        users_flags.extend(build.args(&[]));
        let toolchain = build.options.toolchain.as_ref();
        let mut line = CommandLine {
            base,
            sanitize: build.options.sanitize,
            remedies: toolchain.map(|it| it.remedies.clone()).unwrap_or_default(),
            users_flags,
            links: build.options.links(),
            is_static: false,
        };
        // On Windows, a program would not find the compiler's libraries.
        line.is_static = line.can_be_static() && (cfg!(windows) || !build.options.is_seldom_run);
        Ok(line)
    }

    fn user_gives(&self, start: &str) -> bool {
        self.users_flags.iter().any(|flag| flag.to_string_lossy().starts_with(start))
    }

    fn is_sanitized(&self) -> bool {
        self.sanitize || self.user_gives("-fsanitize=")
    }

    /// A static program starts several times faster, but macOS and the sanitizers allow none.
    fn can_be_static(&self) -> bool {
        self.links && !self.is_sanitized() && !cfg!(target_os = "macos")
    }

    fn run(&self, build: &Build, more: &[OsString]) -> Result<Run, BuildError> {
        let mut args = self.base.clone();
        if self.sanitize {
            args.extend(SANITIZE.map(OsString::from));
        }
        for remedy in &self.remedies {
            args.extend(remedy.flags().into_iter().map(OsString::from));
            write_stand_ins(build, *remedy)?;
        }
        args.extend(more.iter().chain(&self.users_flags).cloned());
        if self.links {
            args.push("-lm".into());
        }
        if self.is_static {
            args.push("-static".into());
        }
        Ok(build.run(args)?)
    }

    /// Gives up the sanitizers or static linking if they caused the errors. Returns whether it did.
    fn drop_unsupported_option(&mut self, errors: &str) -> bool {
        if self.sanitize && contains_any(errors, &NO_SANITIZERS) {
            self.sanitize = false;
            self.is_static = self.can_be_static();
            return true;
        }
        if self.is_static && (failed_to_link(errors) || errors_mention(errors, &["-static"])) {
            self.is_static = false;
            return true;
        }
        false
    }

    /// Adds a remedy. A dialect replaces any earlier dialect.
    fn apply(&mut self, remedy: Remedy) {
        self.remedies.retain(|earlier| !(earlier.is_dialect() && remedy.is_dialect()));
        self.remedies.push(remedy);
    }
}

pub(super) fn build(build: &Build, language: Language) -> Result<Recipe, BuildError> {
    let copy = if language == Language::C { "solution.c" } else { "solution.cpp" };
    let mut recipe = Recipe {
        executable: build.executable(),
        notes: hints::for_c_source(build.text),
        copy: copy.into(),
        ..Recipe::default()
    };
    build.write(copy, &with_int_main(build.text, language, &mut recipe))?;
    if build.options.purpose == BuildPurpose::Header {
        build.write(HEADER, build.text)?;
    }

    let mut line = CommandLine::new(build, language, copy)?;
    let quick = quick_build(build, language, &mut line)?;
    recipe.has_all_warnings = quick.is_some();
    let run = match quick {
        Some(run) => run,
        None => build_with_remedies(build, language, &mut line)?,
    };
    if run.end != End::Exited {
        return Err(build.failure(&run, copy));
    }
    recipe.notes.extend(line.remedies.iter().copied().map(BuildNote::Remedy));
    recipe.notes.extend(hints::for_warnings(&run.stderr, copy));
    recipe.sanitized = line.is_sanitized();
    Ok(Recipe { warnings: run.stderr, remedies: line.remedies, ..recipe })
}

/// A quicker build for one of many programs that are each run only a few times. It uses shared
/// headers, asks for all warnings at once, and links statically only on Windows, where the program
/// would not find the compiler's libraries otherwise.
///
/// Returns `None` if it does not apply or fails. The usual build then gives the errors, with no
/// warnings among them.
fn quick_build(
    build: &Build,
    language: Language,
    line: &mut CommandLine,
) -> Result<Option<Run>, BuildError> {
    let options = build.options;
    let Some(shared) = &options.shared else { return Ok(None) };
    if options.purpose != BuildPurpose::Judging {
        return Ok(None);
    }
    let mut flags = Vec::from(WARN.map(OsString::from));
    if language == Language::Cpp
        && line.remedies.is_empty()
        && let Some(folder) =
            shared.folder_for(build.text, options.sanitize, |text| precompile(build, text))
    {
        flags.extend(["-include".into(), folder.join(HEADER).into()]);
    }
    line.is_static &= cfg!(windows);
    let run = line.run(build, &flags)?;
    line.is_static = line.can_be_static();
    Ok((run.end == End::Exited).then_some(run))
}

/// Compiles the header `text` in a folder of its own, with the compiler and the flags of `like`.
fn precompile(like: &Build, text: &str) -> Option<Launcher> {
    let launcher = Launcher::new(temporary_folder().ok()?);
    let options =
        BuildOptions { purpose: BuildPurpose::Header, shared: None, ..like.options.clone() };
    let header = Build {
        path: Path::new(HEADER),
        text,
        options: &options,
        launcher: &launcher,
        tool: like.tool,
    };
    build(&header, Language::Cpp).ok()?;
    Some(launcher)
}

/// Compiles, and adds one remedy after another for as long as the errors suggest one. Returns the
/// run that succeeds, or else the failed run that the user should be shown.
fn build_with_remedies(
    build: &Build,
    language: Language,
    line: &mut CommandLine,
) -> Result<Run, BuildError> {
    let is_first = build.options.is_first_build();
    let mut untried = if is_first { Remedy::all_for(language) } else { Vec::new() };
    let mut may_try_newer = is_first && language == Language::Cpp && !line.user_gives("-std=");
    let mut run = line.run(build, &[])?;
    let mut shown = run.clone();
    while matches!(run.end, End::Crashed(_)) {
        let errors = &run.stderr;
        let mut chosen = untried.iter().position(|remedy| remedy.is_needed_for(errors));
        if chosen.is_none() && line.drop_unsupported_option(errors) {
            run = line.run(build, &[])?;
            shown = run.clone();
            continue;
        }
        // An error in the code that no remedy explains may come from a dialect that is too old.
        let is_in_the_code = !failed_to_link(errors) && missing_header(errors).is_none();
        if chosen.is_none() && is_in_the_code {
            if may_try_newer {
                may_try_newer = false;
                untried.extend(Remedy::dialects_after(default_dialect(build)?));
            }
            chosen = untried.iter().position(|remedy| matches!(remedy, Remedy::NewerCpp(_)));
        }
        let Some(index) = chosen else { return Ok(shown) };

        let remedy = untried.remove(index);
        line.apply(remedy);
        run = line.run(build, &[])?;
        if errors_mention(&run.stderr, &UNKNOWN_FLAG) {
            return Ok(shown);
        }
        // Another dialect may bring errors of its own.
        if !remedy.is_dialect() || error_count(&run) < error_count(&shown) {
            shown = run.clone();
        }
    }
    Ok(run)
}

fn failed_to_link(errors: &str) -> bool {
    errors_mention(errors, &["ld returned", "linker command"])
}

fn error_count(run: &Run) -> usize {
    errors_in(&run.stderr).lines().count()
}

/// The compiler's value of `__cplusplus`. One that does not say is taken to be the newest.
fn default_dialect(build: &Build) -> Result<u32, BuildError> {
    const QUESTION: &str = "dialect.cpp";
    build.write(QUESTION, "__cplusplus\n")?;
    let run = build.run(["-E", "-P", QUESTION].map(OsString::from).into())?;
    let printed = String::from_utf8_lossy(&run.stdout);
    Ok(printed.trim().trim_end_matches('L').parse().unwrap_or(u32::MAX))
}

fn write_stand_ins(build: &Build, remedy: Remedy) -> Result<(), BuildError> {
    let (names, text) = remedy.stand_ins();
    for name in names {
        let path = build.launcher.folder().join(STAND_IN_FOLDER).join(name);
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Makes `main` return `int` if it is `void` or, in C++, has no type.
fn with_int_main(text: &str, language: Language, recipe: &mut Recipe) -> String {
    let code = scan::code_only(text, language);
    let mut modern = text.to_owned();
    for three in scan::tokens(&code).windows(3) {
        let [(before_at, before), (at, "main"), (_, "(")] = *three else { continue };
        let line_before = code[..before_at].rsplit('\n').next().unwrap_or_default();
        let follows_directive =
            line_before.trim_start().starts_with('#') && code[before_at..at].contains('\n');
        if before == "void" {
            modern.replace_range(before_at..before_at + "void".len(), "int ");
            recipe.any_status = true;
            recipe.notes.push(BuildNote::VoidMain);
        } else if language == Language::Cpp && (follows_directive || matches!(before, ";" | "}")) {
            // Not `int`, which many define as `long long`.
            modern.insert_str(at, "signed ");
            recipe.notes.push(BuildNote::UntypedMain);
        }
        break;
    }
    modern
}
