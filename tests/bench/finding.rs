//! How surely and how soon mistakes are found.

use std::path::{Path, PathBuf};

use crate::common::{Scratch, files, project};
use crate::{median, median_time, row, time, timed};

const SEEDS: std::ops::RangeInclusive<u32> = 1..=20;

/// Builds a program, so that no compiler is timed, and gives the command that runs it.
fn build(scratch: &Scratch, source: &Path) -> String {
    let (path, text) = (source.display(), std::fs::read_to_string(source).unwrap());
    let (build, run) = match source.extension().and_then(|extension| extension.to_str()).unwrap() {
        "c" => (format!("gcc -O2 -o program '{path}' -lm"), "./program".into()),
        "cpp" => (format!("g++ -O2 -o program '{path}'"), "./program".into()),
        "rs" => (format!("rustc --edition 2021 -O -o program '{path}'"), "./program".into()),
        "py" => ("true".into(), format!("python3 '{path}'")),
        _ => {
            let class = text.split("class ").nth(1).unwrap().split_whitespace().next().unwrap();
            (format!("cp '{path}' {class}.java && javac {class}.java"), format!("java {class}"))
        }
    };
    scratch.shell(&build).exits(0);
    run
}

fn wrong_programs() -> Vec<PathBuf> {
    [files("tests/programs/wrong"), files("tests/programs/subtle")].concat()
}

fn share(what: &str, part: usize, whole: usize, least: usize) {
    row(
        what,
        [format!("{part} of {whole}"), String::new(), String::new()],
        &format!("{least}"),
        part >= least,
    );
}

fn at_most(what: &str, seconds: f64, limit: f64) {
    row(
        what,
        [time(seconds), String::new(), String::new()],
        &format!("at most {}", time(limit)),
        seconds <= limit,
    );
}

pub fn stress(scratch: &Scratch) {
    let (mut ours, mut theirs, mut found, mut named) = (Vec::new(), Vec::new(), [0, 0], 0);
    for source in wrong_programs() {
        let command = build(scratch, &source);
        let (seconds, outcome) =
            timed(scratch, &format!("tempter stress --seed 1 --json -- {command}"));
        let (loop_seconds, looped) =
            timed(scratch, &format!("bash loop.sh 30 100 timeout 1 {command} 2> /dev/null"));
        // Some causes are told only by the source.
        let explained = scratch.run(&format!("stress --seed 1 --json '{}'", source.display()));
        let cause = explained.json()["failure"]["cause"]["name"]
            .as_str()
            .map(|name| name.replace('-', "_"));
        let stem = source.file_stem().unwrap().to_string_lossy();
        named += usize::from(cause.is_some_and(|cause| stem.starts_with(&cause)));
        found =
            [found[0] + usize::from(outcome.code == 1), found[1] + usize::from(looped.code == 1)];
        eprintln!(
            "{:32} {:>10} {:>10}",
            source.file_name().unwrap().display(),
            time(seconds),
            time(loop_seconds)
        );
        ours.push(seconds);
        theirs.push(loop_seconds);
    }
    let (all, listed) = (ours.len(), files("tests/programs/wrong").len());
    let cells = [format!("{} of {all}", found[0]), format!("{} of {all}", found[1]), String::new()];
    row(
        "`stress`, wrong programs convicted, against a shell loop stopped at 30 s",
        cells,
        "all",
        found[0] == all,
    );
    row(
        "the same, median time to a shrunk and explained input, and the loop's to any",
        [time(median(ours)), time(median(theirs)), String::new()],
        "none: the work is unlike",
        true,
    );
    share(
        "the same, causes rightly named among the programs of a listed kind",
        named,
        listed,
        listed * 4 / 5,
    );
}

pub fn right(scratch: &Scratch) {
    let (programs, mut passed) = (files("tests/programs/right"), 0);
    for source in &programs {
        let command = build(scratch, source);
        let passes = |seed: &u32| {
            scratch.run(&format!("stress --seed {seed} --seconds 0.5 -- {command}")).code == 0
        };
        passed += SEEDS.filter(passes).count();
    }
    share(
        "`stress --seconds 0.5`, right programs passed, on 20 seeds each",
        passed,
        programs.len() * 20,
        programs.len() * 20,
    );
    let textbook = project("tests/programs/right/textbook.cpp");
    at_most(
        "`stress` on a right C++ source, compiling included",
        median_time(scratch, 1, &format!("tempter stress '{}'", textbook.display())),
        5.0,
    );
}

fn wrong_faults(scratch: &Scratch) -> Vec<String> {
    let catalogue = scratch.run("faults --json").json();
    let wrong = catalogue.as_array().unwrap().iter().filter(|fault| fault["kind"] == "wrong");
    wrong.map(|fault| fault["name"].as_str().unwrap().into()).collect()
}

pub fn faults(scratch: &Scratch) {
    let mut slowest = 0_f64;
    for (fault, seed) in
        wrong_faults(scratch).iter().flat_map(|fault| SEEDS.map(move |seed| (fault, seed)))
    {
        let (seconds, outcome) =
            timed(scratch, &format!("tempter fuzz --fault {fault} --seed {seed}"));
        slowest = slowest.max(if outcome.code == 1 { seconds } else { f64::INFINITY });
    }
    at_most(
        "`fuzz --fault`, slowest catch and shrink of any wrong fault on 20 seeds",
        slowest,
        1.0,
    );
}

/// No fault of the catalogue guides the choice of cases.
pub fn unseen(scratch: &Scratch) {
    let (mut missed, mut slowest) = (0, 0_f64);
    for seed in SEEDS {
        let (seconds, outcome) = timed(
            scratch,
            &format!("tempter suite --seed {seed} --stream 2 --json -o suite{seed}"),
        );
        missed += outcome.exits(0).json()["manifest"]["missed_unaided"].as_array().unwrap().len();
        slowest = slowest.max(seconds);
    }
    let all = wrong_faults(scratch).len() * 20;
    at_most("`suite`, slowest of 20 seeds", slowest, 10.0);
    share(
        "`suite` with the catalogue left out, its wrong faults killed on 20 seeds",
        all - missed,
        all,
        all,
    );
    let (programs, mut killed) = (files("tests/programs/subtle"), 0);
    for source in &programs {
        let command = build(scratch, source);
        let kills =
            SEEDS.filter(|seed| fails_on(scratch, &format!("suite{seed}"), &command)).count();
        eprintln!("{:32} {kills}", source.file_name().unwrap().display());
        killed += kills;
    }
    share(
        "the same suites, programs of no listed kind killed",
        killed,
        programs.len() * 20,
        programs.len() * 20,
    );
}

fn fails_on(scratch: &Scratch, suite: &str, command: &str) -> bool {
    let on_each = format!("{command} < $f | cmp -s - ${{f%in}}out || exit 1");
    scratch.shell(&format!("for f in {suite}/*.in; do {on_each}; done")).code == 1
}

/// Programs with an array or a bound that is just too small. They guided nothing in the generator.
pub fn capacity(scratch: &Scratch) {
    const SUITES: usize = 5;
    let programs = files("tests/bench/programs/capacity");
    for stream in [1, 2] {
        let flags = |seed| format!("--seed {seed} --stream {stream}");
        for seed in 1..=SUITES {
            scratch.run(&format!("suite {} --force -o capacity{seed}", flags(seed))).exits(0);
        }
        let generate = format!("tempter gen {} --cases 100000 -o many/1.in", flags(1));
        scratch
            .shell(&format!("mkdir -p many && {generate} && tempter solve many/1.in > many/1.out"))
            .exits(0);
        let (mut by_suites, mut by_gen) = (0, 0);
        for source in &programs {
            let command = build(scratch, source);
            let kills = |seed: &usize| fails_on(scratch, &format!("capacity{seed}"), &command);
            by_suites += (1..=SUITES).filter(kills).count();
            by_gen += usize::from(fails_on(scratch, "many", &command));
        }
        count(&format!("stream {stream}, killed by 100,000 mazes"), by_gen, programs.len());
        count(
            &format!("stream {stream}, killed by a suite, on {SUITES} seeds"),
            by_suites,
            SUITES * programs.len(),
        );
    }
    let is_convicted = |source: &&PathBuf| {
        let command = build(scratch, source);
        scratch.run(&format!("stress --seed 1 --seconds 1ms -- {command}")).code == 1
    };
    count(
        "convicted by the core of `stress`",
        programs.iter().filter(is_convicted).count(),
        programs.len(),
    );
}

fn count(what: &str, part: usize, whole: usize) {
    let cells = [format!("{part} of {whole}"), String::new(), String::new()];
    row(&format!("programs with too small a capacity, {what}"), cells, "none", true);
}

pub fn profiles(scratch: &Scratch) {
    scratch
        .shell("for it in classic hard; do tempter suite --seed 1 --stream 2 --profile $it -o $it; done")
        .exits(0);
    let on_all = |folder, command: &str| {
        median_time(
            scratch,
            1,
            &format!(
                "for f in {folder}/*.in; do {command} < $f | cmp - ${{f%in}}out || exit 1; done"
            ),
        )
    };
    let forms =
        (0..96).map(|form| format!("./search {} {} {} 1", form % 24, form / 24 % 2, form / 48));
    at_most(
        "`classic`, slowest of the 96 classic forms in C++, all files",
        forms.map(|form| on_all("classic", &form)).fold(0.0, f64::max),
        1.0 / 3.0,
    );
    at_most("`hard`, flood fill in C, all files", on_all("hard", "./flood"), 1.0 / 3.0);
    let no_parity = build(scratch, &project("tests/programs/wrong/no_parity.c"));
    for (what, command) in [
        ("`classic`, the textbook search less parity in C", format!("{no_parity} < classic/9.in")),
        ("`hard`, the textbook search in C++", "./textbook < hard/10.in".into()),
    ] {
        let seconds = median_time(scratch, 1, &command);
        row(
            &format!("{what}, one file"),
            [time(seconds), String::new(), String::new()],
            "at least 3 s",
            seconds >= 3.0,
        );
    }
}
