//! This commit against the last release. Both are built from the git history, as a newcomer would.

use crate::common::{Scratch, project};
use crate::{median, race, row, time, timed};

/// The folder of each version, and its commit.
const VERSIONS: [(&str, &str); 2] = [("new", "HEAD"), ("old", "b71c128")];

/// Unpacks both versions and downloads their dependencies, unless that is done already.
fn unpack(scratch: &Scratch) {
    for (folder, commit) in VERSIONS {
        if !scratch.path(folder).exists() {
            let archive = format!("git -C {:?} archive {commit}", project(""));
            let unpack = format!("mkdir {folder} && cd {folder} && {archive} | tar -x");
            scratch.shell(&format!("{unpack} && cargo fetch --locked")).exits(0);
        }
    }
}

/// The wall time of a command in each version's folder. The versions take turns, so that a slow spell
/// of the machine falls on both.
fn times(scratch: &Scratch, runs: usize, command: &str, status: i32) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for ((folder, _), times) in VERSIONS.iter().zip(&mut times) {
            let (seconds, outcome) = timed(scratch, &format!("cd {folder} && {command}"));
            outcome.exits(status);
            times.push(seconds);
        }
    }
    times.map(median)
}

pub fn builds(scratch: &Scratch) {
    unpack(scratch);
    for (command, target) in [("cargo run --release -- fuzz", 2.0), ("cargo test", 1.5)] {
        let [new, old] = times(scratch, 1, &format!("{command} &> log"), 0);
        race(&format!("`{command}` in a clean clone, against b71c128"), new, old, target);
    }
    // The core is the worst place, since most other crates depend on it.
    let edit = "sed -i 's/the input is empty/the input is quite empty/' src/core/messages/input.rs";
    let (seconds, outcome) = timed(scratch, &format!("cd new && {edit} && cargo test --no-run"));
    outcome.exits(0).says("Compiling tempter-core");
    let what = "building every test after a change to one message of the core";
    row(what, [time(seconds), String::new(), String::new()], "at most 20 s", seconds <= 20.0);
}

/// `fuzz` is left out, because it does other work for each maze than b71c128 does.
pub fn commands(scratch: &Scratch) {
    unpack(scratch);
    let tempter = "target/release/tempter";
    let prepare = format!("([ -e {tempter} ] || cargo build --release) && {tempter} gen --seed 1");
    times(scratch, 1, &format!("{prepare} --cases 1000000 -o mazes.txt"), 0);
    for (arguments, runs, status) in [
        ("solve mazes.txt", 5, 0),
        ("suite --seed 1 --stream 2 --force -o data", 3, 0),
        ("prove --max-cells 30", 3, 0),
        ("stress --seed 1 --seconds 1ms tests/programs/right/textbook.c", 3, 0),
        ("stress --seed 1 tests/programs/wrong/stale_border.c", 3, 1),
        ("fix --seed 1 tests/programs/wrong/distance_off_by_one.c", 3, 1),
    ] {
        let [new, old] = times(scratch, runs, &format!("{tempter} {arguments} > log"), status);
        race(&format!("`{arguments}`, against b71c128"), new, old, 0.9);
    }
}

/// The source is a breadth-first search, so no repair ends the search for one early.
pub fn edits(scratch: &Scratch) {
    unpack(scratch);
    times(scratch, 1, "[ -e target/release/tempter ] || cargo build --release", 0);
    let source = project("tests/bench/breadth_first.cpp");
    let [new, old] = VERSIONS.map(|(folder, _)| {
        let fix = format!("{folder}/target/release/tempter fix {source:?} --seed 1 --json");
        let outcome = scratch.shell(&format!("TIMEFORMAT='%U %S'; time {fix}")).exits(1);
        let times = outcome.stderr.lines().last().unwrap().split(' ');
        let seconds: f64 = times.map(|it| it.parse::<f64>().unwrap()).sum();
        outcome.json()["edits_tried"].as_f64().unwrap() / seconds
    });
    let cells = [format!("{new:.0}"), format!("{old:.0}"), format!("{:.2}×", new / old)];
    row("edits of a C++ source in a CPU second, against b71c128", cells, "3×", new >= 3.0 * old);
}

/// The script prints a table of its own for each version.
pub fn planted_bugs(scratch: &Scratch) {
    for bugs in ["fuzz/bugs.toml", "tests/bench/unseen-bugs.toml"] {
        for (title, revision) in [("this code", ""), ("b71c128", "--revision b71c128")] {
            let (script, bugs) = (project("fuzz/plant.py"), project(bugs));
            let command = format!("{script:?} --all --seeds 3 --bugs {bugs:?} {revision} 2> log");
            println!("\n{}, in {title}:\n\n{}", bugs.display(), scratch.shell(&command).stdout);
        }
    }
}
