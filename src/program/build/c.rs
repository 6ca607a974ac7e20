//! Builds C and C++, falling back on old compilers' habits when the errors ask for it.

use std::env;
use std::ffi::OsString;

use super::{Build, BuildError, Recipe, find, hints, source, tool};
use crate::program::End;

/// Flags to add when an error holds one of the signs.
struct Remedy {
    signs: &'static [&'static str],
    flags: &'static [&'static str],
    reason: &'static str,
}

const INT64: Remedy = Remedy {
    signs: &["__int64"],
    flags: &["-D__int64=long long"],
    reason: "`__int64` exists only on Windows",
};

const C_REMEDIES: &[Remedy] = &[
    INT64,
    Remedy {
        signs: &["'bool'", "'true'", "'false'", "too many arguments"],
        flags: &["-std=gnu11"],
        reason: "the source is not valid in the newest C",
    },
    Remedy {
        signs: &["[-Wimplicit", "[-Wreturn-", "[-Wint-conversion", "[-Wincompatible-pointer"],
        flags: &["-Wno-implicit", "-Wno-return-mismatch", "-Wno-int-conversion", "-fpermissive"],
        reason: "new compilers refuse what old ones only warned of",
    },
];

const CPP_REMEDIES: &[Remedy] = &[
    INT64,
    Remedy {
        signs: &["'memset'", "'memcpy'", "'strlen'", "'strcpy'", "'strcmp'", "'strchr'"],
        flags: &["-include", "cstring"],
        reason: "`#include <cstring>` is missing, which a judge may not forgive",
    },
    Remedy {
        signs: &["'abs'", "'exit'", "'system'", "'malloc'"],
        flags: &["-include", "cstdlib"],
        reason: "`#include <cstdlib>` is missing, which a judge may not forgive",
    },
    Remedy {
        signs: &["'gets'", "error: reference to"],
        flags: &["-std=gnu++11"],
        reason: "newer C++ has no `gets`, and takes names such as `size` and `data` for itself",
    },
    Remedy {
        signs: &["error: reference to"],
        flags: &["-std=gnu++98"],
        reason: "C++11 takes names such as `end` and `next` for itself",
    },
    Remedy {
        signs: &["'scanf'", "'printf'", "'getchar'", "'puts'", "'gets'", "'EOF'"],
        flags: &["-include", "cstdio"],
        reason: "`#include <cstdio>` is missing, which a judge may not forgive",
    },
    Remedy {
        signs: &["[-fpermissive]"],
        flags: &["-fpermissive"],
        reason: "the source is not standard C++",
    },
];

const SANITIZE: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub(super) fn build(build: &Build, cpp: bool) -> Result<Recipe, BuildError> {
    let (copy, flags, mut remedies) = if cpp {
        ("solution.cpp", words_of("CXXFLAGS")?, Vec::from_iter(CPP_REMEDIES))
    } else {
        ("solution.c", words_of("CFLAGS")?, Vec::from_iter(C_REMEDIES))
    };
    let (compiler, mut base) = compiler(cpp)?;
    let mut recipe = Recipe {
        executable: build.executable(),
        sanitized: build.options.sanitize,
        notes: hints::for_c_source(&build.text),
        ..Recipe::default()
    };
    build.write(copy, &modernize(&build.text, &mut recipe))?;

    base.extend([copy, "-O2", "-pipe", "-DONLINE_JUDGE", "-Wreturn-type"].map(OsString::from));
    base.extend(["-o".into(), build.executable()]);
    if let Some(folder) = std::path::absolute(build.path)?.parent() {
        base.extend(["-iquote".into(), folder.into()]);
    }
    if recipe.sanitized {
        base.extend(SANITIZE.map(OsString::from));
    }
    let mut user = flags;
    user.extend(build.args(&[]));
    // A static program starts several times faster, but macOS and the sanitizers allow none.
    recipe.sanitized |= user.iter().any(|flag| flag.to_string_lossy().starts_with("-fsanitize="));
    let mut link_static = !recipe.sanitized && !cfg!(target_os = "macos");

    let mut applied: Vec<&Remedy> = Vec::new();
    let mut first_failure = None;
    loop {
        let mut args = base.clone();
        args.extend(applied.iter().flat_map(|remedy| remedy.flags).map(OsString::from));
        args.extend(user.iter().cloned().chain(["-lm".into()]));
        args.extend(link_static.then(|| "-static".into()));
        let run = build.run(&compiler, args)?;
        if run.end == End::Exited {
            recipe.notes.extend(applied.iter().map(|remedy| {
                format!("It was built with `{}`: {}.", remedy.flags.join(" "), remedy.reason)
            }));
            recipe.notes.extend(hints::for_warnings(&run.stderr, copy));
            return Ok(recipe);
        }

        let errors = hints::errors_in(&run.stderr);
        let mentions = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
        if let Some(at) = remedies.iter().position(|remedy| {
            // The error for `unsigned __int64` names it only in the quoted line.
            mentions(remedy.signs) || remedy.signs == INT64.signs && run.stderr.contains("__int64")
        }) {
            applied.push(remedies.remove(at));
            // Later errors may come of a remedy, so the user is shown the first.
            first_failure.get_or_insert(run);
        } else if link_static && mentions(&["ld returned", "linker command", "-static"]) {
            link_static = false;
        } else {
            let linking = mentions(&["ld returned", "linker command"]);
            return Err(build.failure(&first_failure.filter(|_| !linking).unwrap_or(run), copy));
        }
    }
}

/// The compiler, and the arguments that came with it, as in `CC="ccache gcc -m64"`.
fn compiler(cpp: bool) -> Result<(OsString, Vec<OsString>), BuildError> {
    let variable = if cpp { "CXX" } else { "CC" };
    // A bare path may hold spaces and backslashes.
    if let Some(path) = env::var_os(variable).and_then(find) {
        return Ok((path, Vec::new()));
    }
    let words = words_of(variable)?;
    let path = match words.first() {
        Some(name) => find(name).ok_or_else(|| {
            BuildError::Setup(format!("{variable} names {}, which was not found", name.display()))
        }),
        None if cpp => tool(&["g++", "c++", "clang++"], "C++ compiler"),
        None => tool(&["gcc", "cc", "clang"], "C compiler"),
    }?;
    Ok((path, words.into_iter().skip(1).collect()))
}

fn words_of(variable: &str) -> Result<Vec<OsString>, BuildError> {
    let words = shlex::split(&env::var_os(variable).unwrap_or_default().to_string_lossy())
        .ok_or_else(|| BuildError::Setup(format!("{variable} has a quote that is not closed")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Rewrites the Visual C++ habits that no flag can mend.
fn modernize(text: &str, recipe: &mut Recipe) -> String {
    let tokens = source::tokens(text);
    let mut text = text.to_owned();
    if let Some(pair) = tokens.windows(2).find(|pair| (pair[0].1, pair[1].1) == ("void", "main")) {
        text.replace_range(pair[0].0..pair[0].0 + 4, "int ");
        recipe.any_status = true;
        recipe.notes.push(
            "`void main` was built as `int main`, and its exit status is ignored; a judge may \
             give it CE or RE."
                .into(),
        );
    }
    if !cfg!(windows) && text.contains("%I64") {
        text = text.replace("%I64", "%ll");
        recipe.notes.push("`%I64` was built as `%ll`: it exists only on Windows.".into());
    }
    text
}
