//! `judge` on a class, against a shell loop, and on ten such classes.

use std::path::PathBuf;

use crate::common::{Scratch, files};
use crate::{race, row, time, timed};

const CLASS_SIZE: usize = 120;

/// Distinct sources in C, C++, Java and Python, most of them wrong.
fn class() -> Vec<PathBuf> {
    let folders = [
        "bench/unseen/students/held",
        "bench/unseen/students/tune",
        "bench/unseen/token/held",
        "bench/unseen/token/tune",
    ];
    let mut sources = Vec::from(folders.map(|folder| files(&format!("tests/{folder}")))).concat();
    sources.extend(files("tests/programs/right"));
    let is_source = |path: &PathBuf| {
        path.extension().is_some_and(|it| ["c", "cpp", "java", "py"].iter().any(|own| it == *own))
    };
    sources.retain(is_source);
    sources.truncate(CLASS_SIZE);
    assert_eq!(sources.len(), CLASS_SIZE);
    sources
}

/// Seconds, and megabytes at the peak of tempter's own process.
fn judge(scratch: &Scratch, arguments: &str, rows: usize) -> (f64, f64) {
    let judge = format!("tempter judge data {arguments} --csv marks.csv --html marks.html --json");
    // GNU time would report the largest child, which is a compiler.
    let watch = "while grep VmHWM /proc/$!/status; do sleep 0.1; done > peaks.txt 2> /dev/null";
    let (seconds, outcome) = timed(scratch, &format!("{judge} & {watch}; wait $!"));
    assert_eq!(outcome.exits(1).json()["submissions"].as_array().unwrap().len(), rows);
    let peaks = scratch.read("peaks.txt");
    let kilobytes: f64 = peaks.split_whitespace().nth_back(1).unwrap().parse().unwrap();
    (seconds, kilobytes / 1000.0)
}

/// A comment tells the copies of a source apart, so that each is judged.
fn hand_in(scratch: &Scratch, folder: &str, sources: &[PathBuf], count: usize) {
    for (index, source) in sources.iter().cycle().take(count).enumerate() {
        let ending = source.extension().unwrap().to_string_lossy();
        let comment = if ending == "py" { "#" } else { "//" };
        let mut bytes = std::fs::read(source).unwrap();
        bytes.extend(format!("\n{comment} {index}\n").bytes());
        scratch.write(&format!("{folder}/{index}.{ending}"), bytes);
    }
}

pub fn class_of_120(scratch: &Scratch) {
    scratch.run("suite --seed 1 --stream 2 --subtasks --force -o data").exits(0);
    scratch.copy("tests/bench/mark.sh", "mark.sh");
    hand_in(scratch, "class", &class(), CLASS_SIZE);
    let (baseline, outcome) = timed(scratch, "bash mark.sh data class");
    assert_eq!(outcome.exits(0).stdout.lines().count(), CLASS_SIZE);
    for flag in [" --marks-only", ""] {
        let (ours, _) = judge(scratch, &format!("class{flag}"), CLASS_SIZE);
        let what = format!("`judge{flag}`, 120 submissions, against a shell loop");
        if flag.is_empty() {
            row(&what, [time(ours), time(baseline), format!("{:.2}×", baseline / ours)], "", true);
        } else {
            race(&what, ours, baseline, 1.8);
        }
    }
}

pub fn class_of_1200(scratch: &Scratch) {
    const COPIES: usize = 10;
    const SOURCES_IN_C: usize = 24;
    scratch.run("suite --seed 1 --stream 2 --subtasks --force -o data").exits(0);
    // Sources in C leave tempter's own share of the time largest.
    let mut sources = class();
    sources.retain(|source| source.extension().unwrap() == "c");
    sources.truncate(SOURCES_IN_C);
    let [few, many] = [CLASS_SIZE, CLASS_SIZE * COPIES].map(|count| {
        let folder = format!("class-of-{count}");
        hand_in(scratch, &folder, &sources, count);
        judge(scratch, &format!("{folder} --marks-only"), count)
    });
    for (what, shown, ratio) in [
        ("time", [many.0, few.0].map(time), many.0 / few.0),
        ("memory", [many.1, few.1].map(|it| format!("{it:.0} MB")), many.1 / few.1),
    ] {
        let [many, few] = shown;
        let what = format!("`judge`, {what} for 1,200 submissions in C against 120");
        row(&what, [many, few, format!("{ratio:.1}×")], "at most 10×", ratio <= COPIES as f64);
    }
}
