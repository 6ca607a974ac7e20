//! Measures each target beside its baseline, in the same run, and prints a table.
//!
//! `cargo bench` runs every section, and `cargo bench -- NAME...` some. It needs Linux, g++ and GNU
//! time, for the sections on programs also Java and Python, and for some cargo-fuzz and the git
//! history.

#[path = "../common/mod.rs"]
mod common;
mod finding;
mod marking;
mod mutants;
mod other_problems;
mod release;
mod repair;
mod speed;

use std::time::Instant;

use common::{Outcome, Scratch, project};

type Section = (&'static str, fn(&Scratch));

const SECTIONS: [Section; 22] = [
    ("solve", speed::solve),
    ("frontier", speed::frontier),
    ("fuzz", speed::fuzz),
    ("cores", speed::cores),
    ("stream", speed::stream),
    ("builds", release::builds),
    ("commands", release::commands),
    ("edits", release::edits),
    ("stress", finding::stress),
    ("right", finding::right),
    ("faults", finding::faults),
    ("unseen", finding::unseen),
    ("capacity", finding::capacity),
    ("profiles", finding::profiles),
    ("repair", repair::repair),
    ("mutants", mutants::mutants),
    ("class", marking::class_of_120),
    ("school", marking::class_of_1200),
    ("shrinking", other_problems::shrinking),
    ("other", other_problems::speed),
    ("large", other_problems::large_inputs),
    ("planted", release::planted_bugs),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names = SECTIONS.map(|(name, _)| name);
    assert!(wanted.iter().all(|name| names.contains(&name.as_str())), "the sections are {names:?}");
    let scratch = Scratch::new();
    let baselines = [
        ("g++", "bench/uniform.cpp", "uniform"),
        ("g++", "bench/search.cpp", "search"),
        ("g++", "programs/right/textbook.cpp", "textbook"),
        ("gcc", "programs/right/flood_fill.c", "flood"),
    ];
    for (compiler, source, name) in baselines {
        scratch
            .shell(&format!(
                "{compiler} -O2 -o {name} '{}'",
                project("tests").join(source).display()
            ))
            .exits(0);
    }
    scratch.copy("tests/bench/loop.sh", "loop.sh");
    println!("| what | tempter | baseline | result | target | met |\n|---|---|---|---|---|---|");
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            section(&scratch);
        }
    }
}

fn row(what: &str, [ours, baseline, result]: [String; 3], target: &str, is_met: bool) {
    println!(
        "| {what} | {ours} | {baseline} | {result} | {target} | {} |",
        if is_met { "yes" } else { "NO" }
    );
}

/// A row for two times, of which ours should be `target` times shorter.
fn race(what: &str, ours: f64, baseline: f64, target: f64) {
    let ratio = baseline / ours;
    row(
        what,
        [time(ours), time(baseline), format!("{ratio:.2}×")],
        &format!("{target}×"),
        ratio >= target,
    );
}

fn time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

/// The wall time of a command, taken inside the shell so as to leave out the shell's own start.
fn timed(scratch: &Scratch, command: &str) -> (f64, Outcome) {
    let began = Instant::now();
    let outcome = scratch.shell(&format!(
        "a=$EPOCHREALTIME; {command}; s=$?; echo >&2; echo $a $EPOCHREALTIME >&2; exit $s"
    ));
    let stamps: Vec<f64> = outcome
        .stderr
        .lines()
        .last()
        .unwrap()
        .split(' ')
        .map(|stamp| stamp.parse().unwrap())
        .collect();
    assert!(stamps[1] - stamps[0] <= began.elapsed().as_secs_f64());
    (stamps[1] - stamps[0], outcome)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn median_time(scratch: &Scratch, runs: usize, command: &str) -> f64 {
    median(
        (0..runs)
            .map(|_| timed(scratch, command))
            .map(|(seconds, outcome)| (seconds, outcome.exits(0)).0)
            .collect(),
    )
}
