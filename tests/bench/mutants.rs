//! The generator against the mutants of right programs.

use std::path::{Path, PathBuf};

use crate::common::{Scratch, files};
use crate::row;

const SEEDS: std::ops::RangeInclusive<u32> = 1..=5;

/// Those of `programs/right` that can be edited, and a strongly pruned search in each language.
/// `TEMPTER_PROGRAMS` names others, as `PATH` does.
fn right_programs() -> Vec<PathBuf> {
    if let Some(list) = std::env::var_os("TEMPTER_PROGRAMS") {
        return std::env::split_paths(&list).collect();
    }
    let mut pruned = files("tests/bench/unseen/token/tune");
    pruned.retain(|path| path.file_name().unwrap().to_string_lossy().contains("_pruned"));
    let mut all = [files("tests/programs/right"), pruned].concat();
    all.retain(|path| path.extension().unwrap() != "rs");
    all
}

pub fn mutants(scratch: &Scratch) {
    for seed in SEEDS {
        scratch.run(&format!("suite --seed {seed} --stream 2 --force -o mutants{seed}")).exits(0);
    }
    for program in right_programs() {
        measure(scratch, &program);
    }
}

fn measure(scratch: &Scratch, program: &Path) {
    let name = program.file_name().unwrap().display();
    let (mut killed, mut alive, mut equivalent) = (0, 0, 0);
    for seed in SEEDS {
        let outcome =
            scratch.run(&format!("grade mutants{seed} --mutants '{}' --json", program.display()));
        if outcome.code == 2 {
            let cells =
                ["not measured".into(), String::new(), outcome.stderr.trim().replace('\n', " ")];
            return row(&format!("mutants of `{name}`"), cells, "all", false);
        }
        let score = &outcome.json()["mutants"];
        for survivor in score["survivors"].as_array().unwrap() {
            let [line, edit, input] = ["line", "edit", "input"].map(|key| &survivor[key]);
            eprintln!("{name}, seed {seed}: line {line}, {edit}, on {input}");
            alive += 1;
        }
        killed += score["killed"].as_u64().unwrap();
        equivalent = score["probably_equivalent"].as_u64().unwrap();
    }
    let cells = [
        format!("{killed} of {}", killed + alive),
        String::new(),
        format!("{equivalent} probably equivalent"),
    ];
    row(&format!("mutants of `{name}` killed, over 5 suites"), cells, "all", alive == 0);
}
