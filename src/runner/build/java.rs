//! Builds Java, whatever the file, class and package are called.

use std::ffi::OsString;
use std::path::Path;

use super::compiler::{Build, Recipe};
use super::findings::{BuildError, BuildNote, CompileError, CompilerEnd, Hint};
use super::language::{Language, Tool};
use super::scan;
use super::tools::find;

/// These give a quick start, little CPU time in background threads, and no file in
/// `/tmp/hsperfdata_*`.
const JVM_FLAGS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/// On Windows, javac would quote the source in the system's encoding.
const UTF_8_MESSAGES: [&str; 2] = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// The warnings that point at real mistakes.
const LINTS: &str = "-Xlint:empty,fallthrough,divzero";

pub(super) fn build(build: &Build) -> Result<Recipe, BuildError> {
    // The first `java` on PATH may be too old for this compiler's classes.
    let runtime = find(Path::new(&build.tool.path).with_file_name("java"))
        .or_else(|| Tool::JavaRuntime.installed().next());

    let ClassNames { public, main } = names(build.text);
    let copy = format!("{}.java", public.unwrap_or("Main"));
    build.write(&copy, build.text)?;
    let mut args =
        build.args(&["-J-Duser.language=en", LINTS, "-encoding", "UTF-8", "-d", ".", &copy]);
    args.extend(JVM_FLAGS.iter().chain(&UTF_8_MESSAGES).map(|flag| format!("-J{flag}").into()));
    let warnings = build.compile(args, &copy)?.stderr;

    let executable = runtime.ok_or(BuildError::NoTool(Tool::JavaRuntime))?;
    let main = main.ok_or_else(|| CompileError {
        hints: vec![Hint::AddMainMethod],
        ..CompileError::without_output(CompilerEnd::NoMainMethod)
    })?;
    let mut notes = Vec::new();
    if main != "Main" {
        notes.push(BuildNote::RunAs(main.clone()));
    }
    let mut args = Vec::from(JVM_FLAGS.map(OsString::from));
    args.extend(["-cp".into(), build.launcher.folder().into(), main.into()]);
    Ok(Recipe { executable, args, notes, copy, warnings, ..Recipe::default() })
}

#[derive(Debug, PartialEq)]
struct ClassNames<'a> {
    /// The public top-level class, which the file must be named after.
    public: Option<&'a str>,
    /// The full name of the class to run.
    main: Option<String>,
}

fn names(text: &str) -> ClassNames<'_> {
    let words = scan::words(text, Language::Java);
    let mut names = ClassNames { public: None, main: None };
    let mut package = String::new();
    // For each open brace, the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..words.len() {
        match words[at..] {
            ["package", ref rest @ ..] => {
                package = rest.iter().copied().take_while(|&word| word != ";").collect();
                package.push('.');
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..]
                if name.starts_with(|c: char| c.is_alphabetic() || c == '_') =>
            {
                declared = Some(name);
                if is_public {
                    is_public = false;
                    names.public = Some(name);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => {
                open.pop();
            }
            ["void", "main", "(", ..] => {
                let classes: Vec<&str> = open.iter().flatten().copied().collect();
                // Of several entry points, the public class's or Main's is the one that is meant.
                if names.main.is_none() || classes == [names.public.unwrap_or("Main")] {
                    let class = if classes.is_empty() { "Main".into() } else { classes.join("$") };
                    names.main = Some(format!("{package}{class}"));
                }
            }
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_entry_point() {
        for (text, public, main) in [
            ("public class Main { MAIN }", Some("Main"), Some("Main")),
            ("package a.b; public final class P1 { MAIN }", Some("P1"), Some("a.b.P1")),
            ("// public class X\nclass A { public class B {} MAIN }", None, Some("A")),
            ("class A { MAIN } public class B { MAIN }", Some("B"), Some("B")),
            ("class A { char c = '}'; static class B { MAIN } }", None, Some("A$B")),
            ("class A { Object o = A.class; } }", None, None),
        ] {
            let text = text.replace("MAIN", "public static void main(String[] args) {}");
            assert_eq!(names(&text), ClassNames { public, main: main.map(String::from) }, "{text}");
        }
    }
}
