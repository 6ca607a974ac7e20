//! Runs the commands that the docs show.
//!
//! In a `console` block, each line after `$ ` is a command and what follows is its exact output, in
//! which `...` stands for any lines. In an `sh` block, each line that calls `tempter` must do its
//! job. Each page runs in a folder of its own, where `my.cpp`, `wrong.cpp` and `right.cpp` wait.
#![cfg(all(feature = "cli", unix))]

mod common;

use common::{Scratch, files, project};

fn matches(output: &str, shown: &str) -> bool {
    match shown.split_once("...\n").filter(|(head, _)| head.is_empty() || head.ends_with('\n')) {
        None => output == shown,
        Some((head, tail)) => output.strip_prefix(head).is_some_and(|rest| {
            rest.char_indices().any(|(at, _)| matches(&rest[at..], tail)) || tail.is_empty()
        }),
    }
}

#[test]
#[ignore = "needs g++ and GNU parallel"]
fn the_commands_in_the_docs_do_what_they_show() {
    let mut commands = 0;
    for page in files("docs").into_iter().chain(["README.md", "README.zh.md"].map(project)) {
        let (text, scratch) = (std::fs::read_to_string(&page).unwrap(), Scratch::new());
        scratch.copy("tests/programs/wrong/distance_reversed.cpp", "my.cpp");
        scratch.copy("tests/programs/wrong/queue_in_recursion.cpp", "wrong.cpp");
        scratch.copy("tests/programs/right/textbook.cpp", "right.cpp");
        for (kind, block) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            for line in block.lines().filter(|line| {
                kind == "sh" && line.contains("tempter ") && !line.contains("cargo ")
            }) {
                let outcome = scratch.shell(line);
                assert!(
                    outcome.code == 0 || outcome.code == 1 && !outcome.stdout.is_empty(),
                    "{page:?}: {line}\n{outcome:#?}"
                );
                commands += 1;
            }
            for (line, shown) in block
                .split("$ ")
                .filter(|_| kind == "console")
                .filter_map(|part| part.split_once('\n'))
            {
                let output = scratch.shell(line).stdout;
                assert!(matches(&output, shown), "{page:?}: {line}\n{output}");
                commands += 1;
            }
        }
    }
    assert!(commands >= 20, "{commands}");
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in files("docs").into_iter().chain(["README.md", "README.zh.md"].map(project)) {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                page.with_file_name(target).exists() || target.is_empty(),
                "{page:?}: {target}"
            );
        }
    }
}
