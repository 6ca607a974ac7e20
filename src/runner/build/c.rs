//! Builds C and C++, with whatever remedies the errors ask for.

use std::ffi::OsString;
use std::fs;

use super::remedies::STAND_IN_FOLDER;
use super::tools::words_of;
use super::{
    Build, BuildError, BuildNote, BuildPurpose, EXECUTABLE, HEADER, Language, Recipe, Remedy,
    hints, source,
};
use crate::{End, Run};

const SANITIZE: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

const WARN: [&str; 3] = ["-Wall", "-Wextra", "-Wshadow"];

/// What gcc and clang say of a dialect that they do not know.
const UNKNOWN_FLAG: [&str; 2] = ["unrecognized command", "invalid value"];

/// What a compiler says if it has no sanitizers, as MinGW has not.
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
        let mut base = vec!["-O2", "-pipe", "-DONLINE_JUDGE", "-Wreturn-type"];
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
        if let Some(folder) = std::path::absolute(build.path)?.parent().filter(|it| it.is_dir()) {
            base.extend(["-iquote".into(), folder.into()]);
        }

        let mut users_flags =
            words_of(if language == Language::C { "CFLAGS" } else { "CXXFLAGS" })?;
        users_flags.extend(build.args(&[]));
        let known = build.options.toolchain.as_ref().map(|it| it.remedies.clone());
        let mut line = CommandLine {
            base,
            sanitize: build.options.sanitize,
            remedies: known.unwrap_or_default(),
            users_flags,
            links: matches!(purpose, BuildPurpose::Judging | BuildPurpose::Generated),
            is_static: false,
        };
        line.is_static = line.can_be_static();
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

    /// Gives up the sanitizers or static linking, if the errors come of that.
    fn asks_for_less(&mut self, errors: &str) -> bool {
        if self.sanitize && NO_SANITIZERS.iter().any(|sign| errors.contains(sign)) {
            self.sanitize = false;
            self.is_static = self.can_be_static();
            return true;
        }
        let blames_static = failed_to_link(errors) || hints::errors_mention(errors, &["-static"]);
        blames_static && std::mem::take(&mut self.is_static)
    }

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
    build.write(copy, &modernize(build.text, language, &mut recipe))?;
    if build.options.purpose == BuildPurpose::Header {
        build.write(HEADER, build.text)?;
    }

    let mut line = CommandLine::new(build, language, copy)?;
    let quick = as_one_of_many(build, language, &mut line)?;
    recipe.has_all_warnings = quick.is_some();
    let run = match quick {
        Some(run) => run,
        None => with_remedies(build, language, &mut line)?,
    };
    if run.end != End::Exited {
        return Err(build.failure(&run, copy));
    }
    recipe.notes.extend(line.remedies.iter().copied().map(BuildNote::Remedy));
    recipe.notes.extend(hints::for_warnings(&run.stderr, copy));
    Ok(Recipe {
        sanitized: line.is_sanitized(),
        warnings: run.stderr,
        remedies: line.remedies,
        ..recipe
    })
}

/// The build for a program that is run only a few times: shared headers, the warnings at once, and
/// no static linking, unless Windows would then have to find the compiler's libraries.
///
/// `None` if it fails. Errors are left to the usual build, in which no warnings stand among them.
fn as_one_of_many(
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
        && let Some(header) = shared.for_source(build.text, options)
    {
        flags.extend(["-include".into(), header.into()]);
    }
    line.is_static &= cfg!(windows);
    let run = line.run(build, &flags)?;
    line.is_static = line.can_be_static();
    Ok(Some(run).filter(|run| run.end == End::Exited))
}

/// The run that succeeds, or else the failure that the user should be shown.
fn with_remedies(
    build: &Build,
    language: Language,
    line: &mut CommandLine,
) -> Result<Run, BuildError> {
    let mut untried = if build.is_first() { Remedy::all_for(language) } else { Vec::new() };
    let mut may_try_newer =
        build.is_first() && language == Language::Cpp && !line.user_gives("-std=");
    let mut run = line.run(build, &[])?;
    let mut shown = run.clone();
    while matches!(run.end, End::Crashed(_)) {
        let errors = &run.stderr;
        let mut chosen = untried.iter().position(|remedy| remedy.is_called_for(errors));
        if chosen.is_none() && line.asks_for_less(errors) {
            run = line.run(build, &[])?;
            shown = run.clone();
            continue;
        }
        let is_in_the_code = !failed_to_link(errors) && hints::missing_header(errors).is_none();
        if chosen.is_none() && is_in_the_code {
            if std::mem::take(&mut may_try_newer) {
                untried.extend(Remedy::dialects_after(default_dialect(build)?));
            }
            chosen = untried.iter().position(|remedy| matches!(remedy, Remedy::NewerCpp(_)));
        }
        let Some(index) = chosen else { return Ok(shown) };

        let remedy = untried.remove(index);
        line.apply(remedy);
        run = line.run(build, &[])?;
        if hints::errors_mention(&run.stderr, &UNKNOWN_FLAG) {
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
    hints::errors_mention(errors, &["ld returned", "linker command"])
}

fn error_count(run: &Run) -> usize {
    hints::errors_in(&run.stderr).lines().count()
}

/// The compiler's value of `__cplusplus`. One that does not say is taken to be the newest.
fn default_dialect(build: &Build) -> Result<u32, BuildError> {
    const QUESTION: &str = "dialect.cpp";
    build.write(QUESTION, "__cplusplus\n")?;
    let run = build.run(["-E", "-P", QUESTION].map(OsString::from).into())?;
    Ok(String::from_utf8_lossy(&run.stdout)
        .trim()
        .trim_end_matches('L')
        .parse()
        .unwrap_or(u32::MAX))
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

/// Rewrites the old habits that no flag can mend.
fn modernize(text: &str, language: Language, recipe: &mut Recipe) -> String {
    let tokens = source::tokens(text);
    let mut modern = text.to_owned();
    for three in tokens.windows(3) {
        let [(before_at, before), (at, "main"), (_, "(")] = *three else { continue };
        let line_before = text[..before_at].rsplit('\n').next().unwrap_or_default();
        let follows_directive =
            line_before.trim_start().starts_with('#') && text[before_at..at].contains('\n');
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
    if !cfg!(windows) && modern.contains("%I64") {
        modern = modern.replace("%I64", "%ll");
        recipe.notes.push(BuildNote::I64Format);
    }
    modern
}
