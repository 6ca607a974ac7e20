//! Builds C and C++, falling back on old compilers' habits when the errors ask for it.

use std::env;
use std::ffi::OsString;

use super::{
    Build, BuildError, BuildNote, BuildPurpose, HEADER, Language, Recipe, Tool, find, hints, source,
};
use crate::program::End;

/// Flags that are added when the errors ask for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Int64,
    OlderC,
    LenientC,
    IncludeCstring,
    IncludeCstdlib,
    Cpp11,
    Cpp98,
    IncludeCstdio,
    LenientCpp,
}

impl Remedy {
    /// In the order in which they are tried.
    fn all_for(language: Language) -> Vec<Remedy> {
        use Remedy::*;
        match language {
            Language::C => vec![Int64, OlderC, LenientC],
            _ => {
                vec![Int64, IncludeCstring, IncludeCstdlib, Cpp11, Cpp98, IncludeCstdio, LenientCpp]
            }
        }
    }

    pub fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Int64 => &["-D__int64=long long"],
            Self::OlderC => &["-std=gnu11"],
            Self::LenientC => {
                &["-Wno-implicit", "-Wno-return-mismatch", "-Wno-int-conversion", "-fpermissive"]
            }
            Self::IncludeCstring => &["-include", "cstring"],
            Self::IncludeCstdlib => &["-include", "cstdlib"],
            Self::Cpp11 => &["-std=gnu++11"],
            Self::Cpp98 => &["-std=gnu++98"],
            Self::IncludeCstdio => &["-include", "cstdio"],
            Self::LenientCpp => &["-fpermissive"],
        }
    }

    fn is_called_for(self, compiler_output: &str) -> bool {
        let signs: &[&str] = match self {
            // The error for `unsigned __int64` names it only in the quoted line.
            Self::Int64 => return compiler_output.contains("__int64"),
            Self::OlderC => &["'bool'", "'true'", "'false'", "too many arguments"],
            Self::LenientC => {
                &["[-Wimplicit", "[-Wreturn-", "[-Wint-conversion", "[-Wincompatible-pointer"]
            }
            Self::IncludeCstring => {
                &["'memset'", "'memcpy'", "'strlen'", "'strcpy'", "'strcmp'", "'strchr'"]
            }
            Self::IncludeCstdlib => &["'abs'", "'exit'", "'system'", "'malloc'"],
            Self::Cpp11 => &["'gets'", "error: reference to"],
            Self::Cpp98 => &["error: reference to"],
            Self::IncludeCstdio => {
                &["'scanf'", "'printf'", "'getchar'", "'puts'", "'gets'", "'EOF'"]
            }
            Self::LenientCpp => &["[-fpermissive]"],
        };
        errors_mention(compiler_output, signs)
    }
}

fn errors_mention(compiler_output: &str, signs: &[&str]) -> bool {
    let errors = hints::errors_in(compiler_output);
    signs.iter().any(|sign| errors.contains(sign))
}

const SANITIZE: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

const WARN: [&str; 3] = ["-Wall", "-Wextra", "-Wshadow"];

pub(super) fn build(build: &Build, language: Language) -> Result<Recipe, BuildError> {
    let (copy, flags, (compiler, mut base)) = match language {
        Language::C => ("solution.c", words_of("CFLAGS")?, compiler("CC", Tool::CCompiler)?),
        _ => ("solution.cpp", words_of("CXXFLAGS")?, compiler("CXX", Tool::CppCompiler)?),
    };
    let mut recipe = Recipe {
        executable: build.executable(),
        sanitized: build.options.sanitize,
        notes: hints::for_c_source(build.text),
        copy: copy.into(),
        ..Recipe::default()
    };
    build.write(copy, &modernize(build.text, &mut recipe))?;

    let purpose = build.options.purpose;
    base.extend(["-O2", "-pipe", "-DONLINE_JUDGE", "-Wreturn-type"].map(OsString::from));
    if purpose == BuildPurpose::Header {
        build.write(HEADER, build.text)?;
        base.extend(
            ["-x", "c++-header", HEADER, "-o", &format!("{HEADER}.gch")].map(OsString::from),
        );
    } else {
        base.extend([copy.into(), "-o".into(), build.executable()]);
    }
    if purpose == BuildPurpose::Warnings {
        base.extend(WARN.into_iter().chain(["-S"]).map(OsString::from));
    }
    if let Some(folder) = std::path::absolute(build.path)?.parent().filter(|it| it.is_dir()) {
        base.extend(["-iquote".into(), folder.into()]);
    }
    if recipe.sanitized {
        base.extend(SANITIZE.map(OsString::from));
    }
    let mut user = flags;
    user.extend(build.args(&[]));
    // A static program starts several times faster, but macOS and the sanitizers allow none.
    recipe.sanitized |= user.iter().any(|flag| flag.to_string_lossy().starts_with("-fsanitize="));
    let links = matches!(purpose, BuildPurpose::Judging | BuildPurpose::Draft);
    let mut link_static = links && !recipe.sanitized && !cfg!(target_os = "macos");

    if purpose == BuildPurpose::Judging
        && let Some(flags) = flags_for_one_of_many(build, language)
    {
        let run = build.run(&compiler, [&base[..], &flags, &user, &["-lm".into()]].concat())?;
        // Errors are left to the usual build, in which no warnings stand among them.
        if run.end == End::Exited {
            recipe.notes.extend(hints::for_warnings(&run.stderr, copy));
            return Ok(Recipe { warnings: run.stderr, has_all_warnings: true, ..recipe });
        }
    }

    let mut remedies = match purpose {
        BuildPurpose::Judging | BuildPurpose::Warnings => Remedy::all_for(language),
        BuildPurpose::Draft | BuildPurpose::Header => Vec::new(),
    };
    let mut applied: Vec<Remedy> = Vec::new();
    let mut first_failure = None;
    loop {
        let mut args = base.clone();
        args.extend(applied.iter().flat_map(|remedy| remedy.flags()).map(OsString::from));
        args.extend(user.iter().cloned());
        if links {
            args.push("-lm".into());
        }
        if link_static {
            args.push("-static".into());
        }
        let run = build.run(&compiler, args)?;
        if run.end == End::Exited {
            recipe.notes.extend(applied.into_iter().map(BuildNote::Remedy));
            recipe.notes.extend(hints::for_warnings(&run.stderr, copy));
            return Ok(Recipe { warnings: run.stderr, ..recipe });
        }

        let failed_to_link = errors_mention(&run.stderr, &["ld returned", "linker command"]);
        if let Some(at) = remedies.iter().position(|remedy| remedy.is_called_for(&run.stderr)) {
            applied.push(remedies.remove(at));
            first_failure.get_or_insert(run);
        } else if link_static && (failed_to_link || errors_mention(&run.stderr, &["-static"])) {
            link_static = false;
        } else {
            // Later errors may come of a remedy, so the user is shown the first.
            let shown = if failed_to_link { run } else { first_failure.unwrap_or(run) };
            return Err(build.failure(&shown, copy));
        }
    }
}

/// What makes a build quick where the program is run only a few times: shared headers, the warnings
/// at once, and no static linking, unless Windows would then have to find the compiler's libraries.
fn flags_for_one_of_many(build: &Build, language: Language) -> Option<Vec<OsString>> {
    let shared = build.options.shared.as_ref()?;
    let mut flags = Vec::from(WARN.map(OsString::from));
    if language == Language::Cpp
        && let Some(header) = shared.for_source(build.text, build.options)
    {
        flags.extend(["-include".into(), header.into()]);
    }
    if cfg!(windows) {
        flags.push("-static".into());
    }
    Some(flags)
}

/// The compiler, and the arguments that came with it, as in `CC="ccache gcc -m64"`.
fn compiler(variable: &'static str, usual: Tool) -> Result<(OsString, Vec<OsString>), BuildError> {
    // A bare path may hold spaces and backslashes.
    if let Some(path) = env::var_os(variable).and_then(find) {
        return Ok((path, Vec::new()));
    }
    let mut words = words_of(variable)?.into_iter();
    let path = match words.next() {
        Some(name) => find(&name).ok_or(BuildError::NamedToolMissing { variable, name })?,
        None => usual.find()?,
    };
    Ok((path, words.collect()))
}

fn words_of(variable: &'static str) -> Result<Vec<OsString>, BuildError> {
    let words = shlex::split(&env::var_os(variable).unwrap_or_default().to_string_lossy())
        .ok_or(BuildError::UnclosedQuote(variable))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Rewrites the Visual C++ habits that no flag can mend.
fn modernize(text: &str, recipe: &mut Recipe) -> String {
    let tokens = source::tokens(text);
    let mut text = text.to_owned();
    if let Some(pair) = tokens.windows(2).find(|pair| (pair[0].1, pair[1].1) == ("void", "main")) {
        text.replace_range(pair[0].0..pair[0].0 + 4, "int ");
        recipe.any_status = true;
        recipe.notes.push(BuildNote::VoidMain);
    }
    if !cfg!(windows) && text.contains("%I64") {
        text = text.replace("%I64", "%ll");
        recipe.notes.push(BuildNote::I64Format);
    }
    text
}
