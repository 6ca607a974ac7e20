//! What users stored with the release opens whole.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::common::{Scratch, project};

const EXPORTS: [(&str, &str); 6] = [
    ("flat.zip", "--format zip"),
    ("padded.zip", "--format zip --pad"),
    ("icpc.zip", "--format icpc"),
    ("hydro.zip", "--format hydro"),
    ("dmoj", "--format dmoj"),
    ("fps.xml", "--format fps"),
];

fn stored(name: &str) -> PathBuf {
    project("tests/released/stored").join(name)
}

/// The number of cases in each file, all of which must be flawless and have their answers.
fn cases_of_flawless(report: &Value) -> Vec<&Value> {
    assert_eq!(report["warnings"], json!([]));
    let files = report["files"].as_array().unwrap();
    for file in files {
        assert_eq!(file["has_answers"], true, "{file}");
        for flaw in ["invalid", "untidy", "wrong_answers"] {
            assert!(file[flaw].is_null(), "{file}");
        }
    }
    files.iter().map(|file| &file["cases"]).collect()
}

#[test]
fn a_suite_opens_with_its_manifest() {
    let scratch = Scratch::new();
    let suite = stored("suite");
    let manifest: Value =
        serde_json::from_slice(&fs::read(suite.join("manifest.json")).unwrap()).unwrap();
    let entries = manifest["files"].as_array().unwrap();
    let recorded: Vec<_> = entries.iter().map(|entry| &entry["cases"]).collect();
    let grade = format!("grade '{}' --time-limit 100ms --json", suite.display());
    let report = scratch.run(&grade).exits(0).json();
    assert_eq!(cases_of_flawless(&report), recorded);
    assert_eq!(report["clean"], true);

    // A file's purpose is in the manifest alone.
    scratch.run(&format!("export '{}' --format icpc -o bone", suite.display())).exits(0);
    assert_eq!(scratch.read("bone/data/secret/02.desc").trim_end(), entries[2]["purpose"]);
}

#[test]
fn each_export_opens_with_every_test() {
    for (name, _) in EXPORTS {
        let (scratch, path) = (Scratch::new(), stored(name));
        let report = scratch.run(&format!("grade '{}' --json", path.display())).json();
        assert_eq!(cases_of_flawless(&report), [2, 6, 4], "{name}");
        scratch.run(&format!("export '{}' --format zip -o again.zip", path.display())).exits(0);
        let again = fs::read(scratch.path("again.zip")).unwrap();
        assert!(again == fs::read(stored("flat.zip")).unwrap(), "{name}");
    }
}

#[test]
fn each_format_is_still_written_and_opens() {
    for (name, flags) in EXPORTS {
        let scratch = Scratch::new();
        scratch.run(&format!("export '{}' {flags} -o {name}", stored("tests").display())).exits(0);
        let report = scratch.run(&format!("grade {name} --json")).json();
        assert_eq!(cases_of_flawless(&report), [2, 6, 4], "{name}");
    }
}

#[test]
fn a_suite_and_each_export_open_with_their_subtasks() {
    for name in ["suite", "hydro.zip", "luogu.zip", "icpc.zip", "dmoj.zip", "fps.xml"] {
        let (scratch, path) = (Scratch::new(), stored("b71c128").join(name));
        let report = scratch.run(&format!("grade '{}' --json", path.display())).json();
        assert_eq!(cases_of_flawless(&report), [2, 39, 41, 175], "{name}");

        let judge = format!("judge '{}' --json --time-limit 5s -- tempter solve", path.display());
        // In an ICPC package the sample belongs to no subtask.
        let first = if name == "icpc.zip" { json!([1]) } else { json!([0, 1]) };
        let subtasks = json!([
            {"points": 30.0, "tests": first},
            {"points": 30.0, "tests": [2]},
            {"points": 40.0, "tests": [3]},
        ]);
        assert_eq!(scratch.run(&judge).exits(0).json()["subtasks"], subtasks, "{name}");
    }
}

#[test]
fn saved_failures_open() {
    let failures = [
        ("stress-failure.txt", "YES\nNO\n"),
        ("fuzz-failure.txt", "YES\n"),
        ("prove-failure.txt", "YES\n"),
    ];
    for (name, answers) in failures {
        let scratch = Scratch::new();
        scratch.copy(stored(name), name);
        scratch.run(&format!("validate {name}")).exits(0);
        assert_eq!(scratch.run(&format!("solve {name}")).exits(0).stdout, answers);
        let report = scratch.run(&format!("grade {name} --json")).json();
        assert_eq!(report["cases"], answers.lines().count());
    }
}
