//! Finds the user's own line in what a sanitizer, a JVM, Python or Rust prints when a run dies.

use super::clue::{Clue, Origin, place_in};
use crate::build::{Language, SourceFile, words};

/// `copy` is the name under which `source` was built.
pub(super) fn read(stderr: &str, copy: &str, source: &SourceFile) -> Option<Clue> {
    let (line, message) = match source.language {
        Language::C | Language::Cpp => return of_sanitizer(stderr, copy, source),
        Language::Java => of_java(stderr, copy)?,
        Language::Python => of_python(stderr, copy)?,
        Language::Rust => of_rust(stderr, copy)?,
    };
    Clue::at(source, line, Origin::Runtime, message)
}

fn of_sanitizer(stderr: &str, copy: &str, source: &SourceFile) -> Option<Clue> {
    for (line, _, text) in stderr.lines().filter_map(|line| place_in(line, copy)) {
        if let Some(message) = text.strip_prefix("runtime error:") {
            let clue = Clue::at(source, line, Origin::Sanitizer, message)?;
            let is_outside = message.contains("out of bounds") && stores_in_an_array(&clue.code);
            return Some(Clue { is_a_write: is_outside || message.contains("store to"), ..clue });
        }
    }
    let report = stderr.split_once("AddressSanitizer: ")?.1;
    let (line, ..) = report.lines().find_map(|frame| place_in(frame, copy))?;
    let kind = report.split_whitespace().next()?.trim_end_matches(':');
    let is_a_write = report.contains("WRITE");
    let message = if is_a_write {
        format!("{kind} (WRITE)")
    } else if report.contains("READ") {
        format!("{kind} (READ)")
    } else {
        kind.into()
    };
    Some(Clue { is_a_write, ..Clue::at(source, line, Origin::Sanitizer, &message)? })
}

fn stores_in_an_array(code: &str) -> bool {
    let words = words(code, Language::Cpp);
    // A literal is no token, so `a[i] = 'X';` has `;` after its `=`.
    words.windows(3).any(|three| three[..2] == ["]", "="] && three[2] != "=")
}

/// The innermost frame comes first. If the exception wraps another, that is the one to read.
fn of_java<'a>(stderr: &'a str, copy: &str) -> Option<(usize, &'a str)> {
    let thrown = stderr.split_once("Exception in thread \"")?.1.split_once("\" ")?.1;
    let cause = thrown.rsplit("Caused by: ").next()?;
    let (line, ..) = cause.lines().find_map(|frame| place_in(frame, &format!("({copy}")))?;
    let message = cause.lines().next()?;
    Some((line, message.trim_start_matches("java.lang.").trim_start_matches("java.util.")))
}

/// The innermost frame comes last, and the message after it is not indented.
fn of_python<'a>(stderr: &'a str, copy: &str) -> Option<(usize, &'a str)> {
    let rest = stderr.rsplit_once(&format!("{copy}\", line "))?.1;
    let line = rest.split([',', '\n']).next()?.trim().parse().ok()?;
    Some((line, rest.lines().skip(1).find(|line| !line.starts_with(' '))?))
}

fn of_rust<'a>(stderr: &'a str, copy: &str) -> Option<(usize, &'a str)> {
    let mut lines = stderr.split_once("panicked at ")?.1.lines();
    Some((place_in(lines.next()?, copy)?.0, lines.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BuildOptions;

    fn clue_of(copy: &str, stderr: &str) -> Option<(usize, String, bool)> {
        let text = "a;\nif (g[x] == 1) b;\ng[x] = 'X';\n";
        let source = SourceFile::new(copy.as_ref(), text.into(), &BuildOptions::default()).unwrap();
        read(stderr, copy, &source).map(|clue| (clue.line, clue.message, clue.is_a_write))
    }

    #[test]
    fn each_runtime_gives_the_innermost_line_of_the_users_own() {
        for (line, message, is_a_write) in
            [(2, "index -1 out of bounds", false), (3, "index 8 out of bounds", true)]
        {
            let stderr = format!("s.c:{line}:5: runtime error: {message}");
            assert_eq!(clue_of("s.c", &stderr), Some((line, message.into(), is_a_write)));
        }
        for (copy, stderr, line, message, is_a_write) in [
            (
                "s.c",
                "==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\nWRITE of size 7\n\
                 #0 0x2 in scanf_common lib.inc:342\n#1 0x3 in main /t/s.c:1\n#2 0x4 in f /t/s.c:2\n",
                1,
                "global-buffer-overflow (WRITE)",
                true,
            ),
            (
                "A.java",
                "Exception in thread \"main\" java.util.NoSuchElementException\n\
                 \tat java.util.Scanner.next(Scanner.java:1)\n\tat A.f(A.java:2)\n\tat A.main(A.java:3)\n",
                2,
                "NoSuchElementException",
                false,
            ),
            (
                "s.py",
                "Traceback:\n  File \"/t/s.py\", line 3, in <module>\n    f()\n  \
                 File \"/t/s.py\", line 2, in f\n    g[x]\nIndexError: out of range\n",
                2,
                "IndexError: out of range",
                false,
            ),
            (
                "s.rs",
                "thread 'main' panicked at s.rs:3:9:\nout of bounds\n",
                3,
                "out of bounds",
                false,
            ),
        ] {
            assert_eq!(clue_of(copy, stderr), Some((line, message.into(), is_a_write)), "{stderr}");
        }
    }

    #[test]
    fn other_output_and_lines_that_do_not_exist_are_no_clue() {
        assert_eq!(clue_of("s.c", "sh: 1: pause: not found\n"), None);
        assert_eq!(clue_of("s.c", "s.c:99:1: runtime error: index -1 out of bounds"), None);
    }
}
