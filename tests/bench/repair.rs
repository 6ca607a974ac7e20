//! `fix`, and the causes that `stress` names, on the wrong programs of `tests/bench/unseen`.
//!
//! They are the half that was held out, or with `TEMPTER_HALF=tune` the half that may be looked at.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Scratch, project};
use crate::{median, row, time, timed};

struct WrongProgram {
    path: PathBuf,
    group: String,
    /// To name any of them is to locate the mistake.
    lines: Vec<u64>,
    /// The faults of the catalogue that it has.
    causes: Vec<String>,
    /// What it was made from, if that is known.
    right: Option<Vec<u8>>,
}

struct Measured {
    program: WrongProgram,
    seconds: f64,
    is_repaired: bool,
    is_located: bool,
    is_repair_wrong: bool,
    /// `None` if no cause is named.
    is_cause_right: Option<bool>,
}

fn rows_of(table: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(table).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn list(cell: &str) -> Vec<String> {
    cell.split(',').map(String::from).collect()
}

fn with_one_token_changed(scratch: &Scratch, half: &str) -> Vec<WrongProgram> {
    let (folder, mut all) = (project("tests/bench/unseen/token").join(half), Vec::new());
    for cells in rows_of(&folder.join("changes.tsv")) {
        let [file, line, column, old, new, causes] = &cells[..] else { panic!("{cells:?}") };
        let (line, column): (usize, usize) = (line.parse().unwrap(), column.parse().unwrap());
        let right = fs::read(folder.join(file)).unwrap();
        let lines_before = right.split_inclusive(|&byte| byte == b'\n').take(line - 1);
        let start = lines_before.map(<[u8]>::len).sum::<usize>() + column - 1;
        let rest = right[start..].strip_prefix(old.as_bytes()).unwrap();
        let name = format!("token{}/{file}", all.len() + 1);
        scratch.write(&name, [&right[..start], new.as_bytes(), rest].concat());
        all.push(WrongProgram {
            path: scratch.path(&name),
            group: "token".into(),
            lines: vec![line as u64],
            causes: list(causes),
            right: Some(right),
        });
    }
    all
}

fn of_students(half: &str) -> Vec<WrongProgram> {
    let (folder, mut all) = (project("tests/bench/unseen/students").join(half), Vec::new());
    for cells in rows_of(&folder.join("labels.tsv")) {
        let [file, group, lines, causes, _] = &cells[..] else { panic!("{cells:?}") };
        all.push(WrongProgram {
            path: folder.join(file),
            group: group.clone(),
            lines: list(lines).iter().map(|line| line.parse().unwrap()).collect(),
            causes: list(causes),
            right: None,
        });
    }
    all
}

fn passes_every_file(grade: &serde_json::Value) -> bool {
    grade["programs"][0]["verdicts"].as_array().unwrap().iter().all(|verdict| verdict == "AC")
}

fn measure(scratch: &Scratch, program: WrongProgram) -> Measured {
    let (path, name) = (program.path.display(), program.path.file_name().unwrap().display());
    let fixed_path = format!("fixed/{name}");
    // `fix` replaces no source.
    let _ = fs::remove_file(scratch.path(&fixed_path));
    let command = format!("tempter fix '{path}' --seed 1 --json -o {fixed_path}");
    let (seconds, outcome) = timed(scratch, &command);
    let report = outcome.exits(1).json();
    let cause = report["failure"]["cause"]["name"].as_str();
    let named = report["lines"].as_array().unwrap().iter().filter_map(|line| line.as_u64());
    let fixed = report["fixed"].as_str();
    // A repair is tried on mazes of other seeds, unless it gives back the right program. The suite
    // is sized for compiled code, so right programs in Python need a longer limit on it.
    let on_the_suite = format!("grade repair {fixed_path} --time-limit 10s --json");
    let is_repair_wrong = fixed.is_some()
        && program.right != Some(fs::read(scratch.path(&fixed_path)).unwrap())
        && (scratch.run(&format!("stress {fixed_path} --seed 2")).code != 0
            || !passes_every_file(&scratch.run(&on_the_suite).json()));

    let measured = Measured {
        seconds,
        is_repaired: fixed.is_some(),
        is_located: named.into_iter().any(|line| program.lines.contains(&line)),
        is_repair_wrong,
        is_cause_right: cause.map(|cause| program.causes.iter().any(|label| label == cause)),
        program,
    };
    eprintln!(
        "{} {}: repaired {}, located {}, repair wrong {is_repair_wrong}, cause {cause:?} {:?}",
        measured.program.path.display(),
        time(seconds),
        measured.is_repaired,
        measured.is_located,
        measured.is_cause_right
    );
    measured
}

fn share_row(what: &str, part: usize, whole: usize, target: &str, is_met: bool) {
    let percent = format!("{:.0}%", 100.0 * part as f64 / whole as f64);
    row(what, [format!("{part} of {whole}"), String::new(), percent], target, is_met);
}

fn at_least(what: &str, all: &[&Measured], percent: usize, counts: fn(&Measured) -> bool) {
    let part = all.iter().filter(|it| counts(it)).count();
    share_row(what, part, all.len(), &format!("{percent}%"), 100 * part >= percent * all.len());
}

pub fn repair(scratch: &Scratch) {
    let half = std::env::var("TEMPTER_HALF").unwrap_or("held".into());
    scratch.shell("mkdir fixed && tempter suite --seed 3 --stream 2 -o repair").exits(0);
    let programs = with_one_token_changed(scratch, &half).into_iter().chain(of_students(&half));
    let all: Vec<Measured> = programs.map(|program| measure(scratch, program)).collect();

    let group = |name: &str| all.iter().filter(|it| it.program.group == name).collect::<Vec<_>>();
    at_least("one token changed, repaired", &group("token"), 95, |it| it.is_repaired);
    at_least("the same, line named", &group("token"), 85, |it| it.is_located);
    at_least("beginners' mistakes, repaired", &group("beginner"), 70, |it| it.is_repaired);
    at_least("the same, line named", &group("beginner"), 80, |it| it.is_located);
    at_least("in the manner of blogs, repaired or located", &group("blog"), 50, |it| {
        it.is_repaired || it.is_located
    });

    let count = |counts: fn(&Measured) -> bool| all.iter().filter(|it| counts(it)).count();
    let wrong = count(|it| it.is_repair_wrong);
    share_row("repairs that are wrong", wrong, count(|it| it.is_repaired), "none", wrong == 0);
    let named = count(|it| it.is_cause_right.is_some());
    let wrong = count(|it| it.is_cause_right == Some(false));
    share_row("causes named that are wrong", wrong, named, "at most 2%", 100 * wrong <= 2 * named);
    times(&all);
}

fn times(all: &[Measured]) {
    for extensions in [&["c", "cpp"][..], &["c"], &["cpp"], &["java"], &["py"]] {
        let is_wanted = |it: &&Measured| {
            extensions.iter().any(|own| it.program.path.extension().unwrap() == *own)
        };
        let seconds = median(all.iter().filter(is_wanted).map(|it| it.seconds).collect());
        let (target, is_met) =
            if extensions.len() > 1 { ("about 3 s", seconds < 3.5) } else { ("none", true) };
        let what = format!("median time of `fix`, {}", extensions.join(" and "));
        row(&what, [time(seconds), String::new(), String::new()], target, is_met);
    }
}
