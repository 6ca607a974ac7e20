//! Other people's packages are scored as their own judges score them.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::common::{Scratch, project};

const PACKAGES: usize = 30;

/// One test, whose answer is YES or NO.
fn write_test(scratch: &Scratch, name: &str, ending: &str, is_yes: bool) {
    let (time, answer) = if is_yes { (1, "YES\n") } else { (2, "NO\n") };
    scratch.write(&format!("{name}.in"), format!("2 2 {time}\nSD\n..\n0 0 0\n"));
    scratch.write(&format!("{name}.{ending}"), answer);
}

/// The report on a program that always answers YES.
fn judge_yes(scratch: &Scratch, package: &str) -> Value {
    scratch.run(&format!("judge {package} --marks-only --json -- echo YES")).json()
}

/// Judges four tests, of which the last is failed, with this configuration.
fn judge_with(file: &str, config: &str) -> Value {
    let scratch = Scratch::new();
    for number in 1..=4 {
        write_test(&scratch, &format!("data/{number}"), "out", number < 4);
    }
    scratch.write(&format!("data/{file}"), config);
    judge_yes(&scratch, "data")
}

#[test]
fn limits_points_and_defaults_are_the_judges_own() {
    let row = |file, config| judge_with(file, config)["submissions"][0].take();
    let defaults = row("config.yaml", "type: default");
    assert_eq!([&defaults["score"], &defaults["limits"]["mebibytes"]], [75, 256]);
    let own_limits = "subtasks: [{time: 3s, memory: 64m, cases: [{input: 1.in}]}]";
    assert_eq!(row("config.yaml", own_limits)["limits"]["seconds"], 3.0);
    let scored = "cases: [{input: 1.in, score: 30}, {input: 4.in, score: 70}]";
    assert_eq!(row("config.yaml", scored)["score"], 30);
    assert_eq!(row("init.yml", "points: 5")["score"], 75);
    let zero_first = "test_cases: [{in: 4.in, points: 0}, {in: 1.in, points: 10}]";
    assert_eq!(row("init.yml", zero_first)["score"], 0);
}

#[test]
fn a_setting_that_is_not_understood_is_in_every_report() {
    let scratch = Scratch::new();
    write_test(&scratch, "data/1", "out", true);
    scratch.write("data/2.in", format!("7 2 1\nSD\n{}0 0 0\n", "..\n".repeat(6)));
    scratch.write("data/config.yaml", "time: 1s\npenalty: 5\n");
    let judge = "judge data --csv marks.csv --html marks.html --feedback pages -- echo YES";
    scratch.run(judge).exits(0).says("penalty").says("1 of 2 tests");
    for report in ["marks.csv", "marks.html"] {
        let text = scratch.read(report);
        assert!(text.contains("penalty") && text.contains("1 of 2 tests"), "{text}");
    }
}

/// Writes packages with `write`, and compares our points with those that `scorer` prints.
fn compare_with(scorer: &str, write: fn(&Scratch, &str, &mut ChaCha8Rng)) {
    let scratch = Scratch::new();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let names: Vec<String> = (0..PACKAGES).map(|number| format!("p{number}")).collect();
    for name in &names {
        write(&scratch, name, &mut random);
    }
    let theirs = scratch.shell(&format!("{scorer} {}", names.join(" "))).exits(0).stdout;
    let mut compared = 0;
    for (name, theirs) in names.iter().zip(theirs.lines()) {
        let report = judge_yes(&scratch, name);
        let (row, theirs) = (&report["submissions"][0], theirs.parse::<f64>().unwrap());
        let earned = row["subtasks"].as_array().unwrap();
        let ours: f64 = earned.iter().map(|points| points.as_f64().unwrap()).sum();
        // Data that scores all or nothing has no points of its own.
        let agree = if earned.is_empty() {
            (row["score"] == 100) == (theirs > 0.0)
        } else {
            (ours - theirs).abs() < 1e-3
        };
        if !agree {
            let files = scratch.shell(&format!("grep -r . {name} --exclude '*.in'")).stdout;
            panic!("we give {ours} and the judge {theirs}:\n{files}");
        }
        compared += 1;
    }
    assert_eq!(compared, PACKAGES);
}

/// Writes one to three tests, most of them YES, and gives their names.
fn write_group(
    scratch: &Scratch,
    start: &str,
    ending: &str,
    random: &mut ChaCha8Rng,
) -> Vec<String> {
    let mut names = Vec::new();
    for number in 1..=random.random_range(1..=3) {
        let name = format!("{start}{number}");
        write_test(scratch, &name, ending, random.random_bool(0.8));
        names.push(name.rsplit('/').next().unwrap().into());
    }
    names
}

/// Sets the key to one of the values, or leaves it out.
fn maybe(object: &mut Value, key: &str, values: Value, random: &mut ChaCha8Rng) {
    let values = values.as_array().unwrap();
    if let Some(value) = values.get(random.random_range(0..=values.len())) {
        object[key] = value.clone();
    }
}

fn scorer(tool: &str, script: &str) -> String {
    format!("{tool} '{}'", project("tests/judges").join(script).display())
}

#[test]
#[ignore = "needs Node and Hydro's package"]
fn hydro_gives_the_same_points() {
    compare_with("hydro-score", |scratch, folder, random| {
        let (mut subtasks, mut all_cases) = (Vec::new(), Vec::new());
        let lists_cases = random.random_bool(0.7);
        for id in 1..=random.random_range(1..=3) {
            let mut cases = Vec::new();
            for name in write_group(scratch, &format!("{folder}/bone{id}-"), "out", random) {
                let mut case = json!({"input": name.clone() + ".in", "output": name + ".out"});
                maybe(&mut case, "score", json!([5]), random);
                cases.push(case);
            }
            let mut subtask = json!({"id": id});
            maybe(&mut subtask, "score", json!([20, 33]), random);
            maybe(&mut subtask, "type", json!(["min", "max", "sum"]), random);
            if id > 1 {
                maybe(&mut subtask, "if", json!([[id - 1]]), random);
            }
            if lists_cases {
                subtask["cases"] = cases.clone().into();
            }
            subtasks.push(subtask);
            all_cases.extend(cases);
        }
        let config = match random.random_range(0..6) {
            0 => json!({"time": "1s"}),
            1 => json!({"cases": all_cases}),
            _ => json!({"subtasks": subtasks}),
        };
        scratch.write(&format!("{folder}/config.yaml"), config.to_string());
    });
}

#[test]
#[ignore = "needs DMOJ"]
fn dmoj_gives_the_same_points() {
    compare_with(&scorer("dmoj-python", "dmoj_score.py"), |scratch, folder, random| {
        let (mut listed, mut batches) = (Vec::new(), 0);
        for number in 1..=3 {
            let mut cases = Vec::new();
            for name in write_group(scratch, &format!("{folder}/bone.{number}."), "out", random) {
                cases.push(json!({"in": name.clone() + ".in", "out": name + ".out"}));
            }
            if random.random_bool(0.6) {
                let mut batch = json!({"batched": cases});
                if batches > 0 {
                    maybe(&mut batch, "dependencies", json!([[batches]]), random);
                }
                batches += 1;
                cases = vec![batch];
            }
            for mut case in cases {
                maybe(&mut case, "points", json!([0, 7, 10, 25]), random);
                listed.push(case);
            }
        }
        let mut config = json!({"archive": "data.zip", "points": 3});
        let by_name = json!({"case_points": [10, 20, 70]});
        maybe(&mut config, "test_cases", json!([listed, listed, listed, by_name]), random);
        scratch.shell(&format!("cd {folder}; python3 -m zipfile -c data.zip *; rm bone*")).exits(0);
        scratch.write(&format!("{folder}/init.yml"), config.to_string());
    });
}

#[test]
#[ignore = "needs problemtools"]
fn problemtools_gives_the_same_points() {
    compare_with(&scorer("problemtools-python", "icpc_score.py"), |scratch, folder, random| {
        let write = |file: &str, settings: Value| {
            scratch.write(&format!("{folder}/{file}.yaml"), settings.to_string());
        };
        write("problem", json!({"name": "Bone", "type": "scoring"}));
        let mut root = json!({});
        maybe(&mut root, "on_reject", json!(["continue"]), random);
        maybe(&mut root, "grader_flags", json!(["ignore_sample"]), random);
        let score = u32::from(root["grader_flags"].is_null());
        write("data/sample/testdata", json!({"grader_flags": "sum", "accept_score": score}));
        write("data/testdata", root);
        write_group(scratch, &format!("{folder}/data/sample/"), "ans", random);
        let mut secret = json!({"grader_flags": "sum"});
        maybe(&mut secret, "on_reject", json!(["continue", "break"]), random);
        write("data/secret/testdata", secret);
        for group in 1..=random.random_range(1..=3) {
            write_group(scratch, &format!("{folder}/data/secret/g{group}/"), "ans", random);
            let mut settings = json!({"on_reject": "continue"});
            maybe(&mut settings, "grader_flags", json!(["min", "sum", "avg", "max"]), random);
            if settings["grader_flags"] != "avg" && settings["grader_flags"] != "max" {
                maybe(&mut settings, "on_reject", json!(["break"]), random);
            }
            maybe(&mut settings, "accept_score", json!([10, 25]), random);
            write(&format!("data/secret/g{group}/testdata"), settings);
        }
    });
}
