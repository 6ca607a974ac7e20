//! Runs the commands that the docs show.
//!
//! In a `console` block, each line after `$ ` is a command and what follows is its exact output, in
//! which `...` stands for any lines and `[..]` for any text. In an `sh` block, each line that calls `tempter` must do its
//! job. Each page runs in a folder of its own, where `my.cpp`, `wrong.cpp` and `right.cpp` wait,
//! with the files of `docs/example`.

use std::path::{Path, PathBuf};

use crate::common::{Scratch, files, project};

fn pages() -> Vec<PathBuf> {
    [files("docs"), vec![project("README.md"), project("README.zh.md")]].concat()
}

/// The lines of a page's code blocks of one kind.
fn lines_of(page: &Path, kind: &str) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let mut lines = Vec::new();
    for block in text.split("```").skip(1).step_by(2) {
        if block.lines().next() == Some(kind) {
            lines.extend(block.lines().skip(1).map(String::from));
        }
    }
    lines
}

fn folder_with_sources() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/distance_reversed.cpp", "my.cpp");
    scratch.copy("tests/programs/wrong/queue_in_recursion.cpp", "wrong.cpp");
    scratch.copy("tests/programs/right/textbook.cpp", "right.cpp");
    for file in files("docs/example") {
        scratch.copy(&file, file.file_name().unwrap().to_str().unwrap());
    }
    scratch
}

#[test]
#[ignore = "needs g++"]
fn console_blocks_show_what_their_commands_print() {
    let mut commands = 0;
    for page in pages() {
        let scratch = folder_with_sources();
        let transcript = format!("\n{}", lines_of(&page, "console").join("\n"));
        for entry in transcript.split("\n$ ").skip(1) {
            let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
            let printed = scratch.shell(command).stdout;
            let shown = format!("{shown}\n");
            snapbox::Assert::new().normalize_paths(false).eq(printed, shown);
            commands += 1;
        }
    }
    assert!(commands >= 5, "{commands}");
}

#[test]
#[ignore = "needs g++ and GNU parallel"]
fn the_commands_of_sh_blocks_do_their_job() {
    let mut commands = 0;
    for page in pages() {
        let scratch = folder_with_sources();
        for line in lines_of(&page, "sh") {
            if line.contains("tempter ") && !line.contains("cargo ") {
                let outcome = scratch.shell(&line);
                let has_finding = outcome.code == 1 && !outcome.stdout.is_empty();
                assert!(outcome.code == 0 || has_finding, "{page:?}: {line}\n{outcome:#?}");
                commands += 1;
            }
        }
    }
    assert!(commands >= 15, "{commands}");
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                page.with_file_name(target).exists() || target.is_empty(),
                "{page:?}: {target}"
            );
        }
    }
}
