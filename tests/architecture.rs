//! Holds the source to the map in docs/architecture.md.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const ROOMS: [&str; 10] =
    ["support", "maze", "solve", "generate", "check", "program", "repair", "data", "report", "cli"];

/// A file of a room, without its comments and its tests.
struct Source {
    room: &'static str,
    path: PathBuf,
    code: String,
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    for room in ROOMS {
        let mut folders = vec![src().join(room)];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
                    let code = without_comments_and_tests(&fs::read_to_string(&path).unwrap());
                    sources.push(Source { room, path, code });
                }
            }
        }
    }
    sources
}

/// Relies on rustfmt: an item ends at the first unindented line that ends in `;` or `}`.
fn without_comments_and_tests(text: &str) -> String {
    let (mut code, mut is_in_test) = (String::new(), false);
    for line in text.lines() {
        is_in_test |= line == "#[cfg(test)]";
        if !is_in_test && !line.trim_start().starts_with("//") {
            code += line;
            code.push('\n');
        }
        is_in_test &= line.starts_with(' ') || !line.ends_with([';', '}']);
    }
    code
}

/// The identifiers that follow `prefix`.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let is_end = |c: char| !c.is_alphanumeric() && c != '_';
    code.split(prefix).skip(1).filter_map(|rest| rest.split(is_end).next()).collect()
}

#[track_caller]
fn forbid(words: &[&str], applies_to: impl Fn(&Source) -> bool) {
    for source in sources().into_iter().filter(applies_to) {
        for word in words {
            assert!(!source.code.contains(word), "{} has `{word}`", source.path.display());
        }
    }
}

#[test]
fn the_rooms_are_those_of_the_map() {
    let mut found = Vec::new();
    for entry in fs::read_dir(src()).unwrap() {
        found.push(entry.unwrap().file_name().into_string().unwrap());
    }
    found.retain(|name| !ROOMS.contains(&name.as_str()));
    found.sort();
    assert_eq!(found, ["lib.rs", "main.rs"]);
    let map = fs::read_to_string(src().with_file_name("docs/architecture.md")).unwrap();
    assert_eq!(names_after(&map, "\n| `"), ROOMS);
}

#[test]
fn no_import_runs_upward() {
    for Source { room, path, code } in sources() {
        let allowed = &ROOMS[..=ROOMS.iter().position(|&other| other == room).unwrap()];
        for name in names_after(&code, "crate::") {
            assert!(allowed.contains(&name), "{} uses crate::{name}", path.display());
        }
        // A chain of `super` must not be a way round.
        let depth = path.strip_prefix(src()).unwrap().components().count();
        let steps_to_root = if path.ends_with("mod.rs") { depth - 1 } else { depth };
        assert!(!code.contains(&"super::".repeat(steps_to_root)), "{}", path.display());
    }
}

#[test]
fn only_the_command_line_knows_clap_prints_or_exits() {
    let words = ["clap", "anyhow", "print!", "println!", "process::exit", "ExitCode"];
    forbid(&words, |source| source.room != "cli");
}

#[test]
fn only_report_has_wording_for_errors() {
    // A maze is displayed as judge input.
    forbid(&["Display for", "#[error("], |source| {
        source.room != "report" && !source.path.ends_with("maze/text/write.rs")
    });
}

#[test]
fn report_solves_nothing() {
    let solvers = ["answer(", "solve(", "Solved::of", "Solved::all", "frontier::", "pruned::"];
    forbid(&solvers, |source| source.room == "report");
}

#[test]
fn a_type_name_means_one_thing() {
    let mut homes: HashMap<String, PathBuf> = HashMap::new();
    // Each platform has its own version of the same types.
    for source in sources().iter().filter(|source| !source.path.ends_with("windows.rs")) {
        for keyword in ["struct ", "enum ", "trait "] {
            for name in names_after(&source.code, keyword) {
                let other = homes.insert(name.into(), source.path.clone());
                assert_eq!(other, None, "{name} is in {} too", source.path.display());
            }
        }
    }
    assert!(homes.contains_key("Maze") && homes.contains_key("Executor"));
}
