//! What users and scripts may rely on: the generator's stream and the shapes of the JSON.
//!
//! A key may be added, and `UPDATE_GOLDEN=1` then rewrites the file. Nothing may go or change.
#![cfg(feature = "cli")]

mod common;

#[cfg(unix)]
use std::collections::BTreeSet;

use common::{Scratch, project};
#[cfg(unix)]
use serde_json::Value;
use sha2::{Digest, Sha256};

fn assert_golden(name: &str, text: &str) {
    let path = project("tests/golden").join(name);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert_eq!(text, std::fs::read_to_string(path).unwrap());
}

#[test]
fn the_stream_is_pinned() {
    let scratch = Scratch::new();
    let help = scratch.run("gen --help").stdout;
    let families = help.lines().filter_map(|line| {
        Some(format!("--family {}", line.trim().strip_prefix("- ")?.split_once(':')?.0))
    });
    let mixes =
        ["", "--answer yes", "--answer no --rows 3..5 --cols 6 --time 10..30"].map(String::from);
    let line = |flags: String| {
        let hash = Sha256::digest(
            scratch.run(&format!("gen --seed 1 --cases 2000 {flags}")).exits(0).stdout,
        );
        format!(
            "{} {flags}",
            hash[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
        )
        .trim()
        .to_owned()
            + "\n"
    };
    assert_golden(
        "stream-v1.txt",
        &mixes.into_iter().chain(families).map(line).collect::<String>(),
    );
    let from_library: String =
        tempter::generate(1).take(300).map(|maze| maze.to_string()).collect();
    assert_eq!(from_library + "0 0 0\n", scratch.run("gen --seed 1 --cases 300").stdout);
}

/// Each path to a value, with its type.
#[cfg(unix)]
fn paths(value: &Value, path: String, all: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .for_each(|(key, value)| paths(value, format!("{path}.{key}"), all));
        }
        Value::Array(items) if !items.is_empty() => {
            return items.iter().for_each(|item| paths(item, format!("{path}[]"), all));
        }
        Value::Array(_) => "array",
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    all.insert(format!("{path}: {kind}\n"));
}

#[test]
#[cfg(unix)]
fn the_json_shapes_are_pinned() {
    let scratch = Scratch::new();
    scratch.copy("tests/inputs/crlf.txt", "1.in");
    scratch.copy("tests/programs/wrong/distance_off_by_one.c", "wrong.c");
    let commands = [
        "solve 1.in",
        "validate 1.in",
        "fuzz --cases 99",
        "fuzz --fault no-unmark",
        "faults",
        "prove --max-cells 6",
        "prove --fault door-peeled",
        "slowest --seconds 1ms",
        "stress wrong.c",
        "suite -o data --seed 1 --time-limit 100ms --kill wrong.c",
        "grade 1.in wrong.c",
        "export 1.in --format zip -o data.zip",
    ];
    let mut all = BTreeSet::new();
    for command in commands {
        paths(
            &scratch.run(&format!("{command} --json")).json(),
            command.split(' ').next().unwrap().into(),
            &mut all,
        );
    }
    assert_golden("json-shapes.txt", &all.into_iter().collect::<String>());
}
