//! The generator against the mutants of right programs.

use std::path::PathBuf;

use tempter::Maze;
use tempter_cli::bench::kills;

use crate::common::{Scratch, files};
use crate::row;

const SEEDS: std::ops::RangeInclusive<u32> = 1..=5;

/// The cases of each file.
fn suite(scratch: &Scratch, seed: u32) -> Vec<Vec<Maze>> {
    let command = format!("suite --seed {seed} --stream 2 --json --force -o mutants");
    let report = scratch.run(&command).exits(0).json();
    let count = report["manifest"]["files"].as_array().unwrap().len();
    let cases_of = |number| tempter::parse_cases(scratch.read(&format!("mutants/{number}.in")));
    (1..=count).map(|number| cases_of(number).unwrap()).collect()
}

/// Those of `programs/right` that can be edited, and a strongly pruned search in each language.
/// `TEMPTER_PROGRAMS` names others, as `PATH` does.
fn right_programs() -> Vec<PathBuf> {
    if let Some(list) = std::env::var_os("TEMPTER_PROGRAMS") {
        return std::env::split_paths(&list).collect();
    }
    let mut pruned = files("tests/unseen/token/tune");
    pruned.retain(|path| path.file_name().unwrap().to_string_lossy().contains("_pruned"));
    let mut all = [files("tests/programs/right"), pruned].concat();
    all.retain(|path| path.extension().unwrap() != "rs");
    all
}

pub fn mutants(scratch: &Scratch) {
    let suites: Vec<_> = SEEDS.map(|seed| suite(scratch, seed)).collect();
    for program in right_programs() {
        let name = program.file_name().unwrap().display();
        let (mut killed, mut alive, mut equivalent) = (0, 0, 0);
        let results = match kills(&program, &suites) {
            Ok(results) => results,
            Err(error) => {
                let cells = ["not measured".into(), String::new(), error.to_string()];
                row(&format!("mutants of `{name}`"), cells, "all", false);
                continue;
            }
        };
        for (seed, result) in SEEDS.zip(results) {
            for survivor in &result.survivors {
                eprintln!("{name}, seed {seed}: {survivor}");
            }
            killed += result.killed;
            alive += result.survivors.len();
            equivalent = result.probably_equivalent;
        }
        let cells = [
            format!("{killed} of {}", killed + alive),
            String::new(),
            format!("{equivalent} probably equivalent"),
        ];
        row(&format!("mutants of `{name}` killed, over 5 suites"), cells, "all", alive == 0);
    }
}
