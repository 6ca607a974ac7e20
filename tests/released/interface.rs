//! What scripts rely on: flags, fault names, exit codes and JSON keys.

use crate::common::Scratch;
use crate::{pin, pin_of_every_release};

#[test]
fn every_flag_and_value_is_still_taken() {
    let scratch = Scratch::new();
    // Flags before `--help` are checked, and then no work is done.
    scratch.run("gen --no-such-flag --help").exits(2);
    scratch.run("gen --rows 9 --help").exits(2);
    for line in pin_of_every_release("flags.txt").lines() {
        assert_eq!(scratch.run(&format!("{line} --help")).code, 0, "{line}");
    }
    scratch.run("--version").exits(0).says("tempter ");
}

#[test]
fn every_default_is_the_same() {
    let scratch = Scratch::new();
    for line in pin_of_every_release("defaults.txt").lines() {
        let (command, rest) = line.split_once(' ').unwrap();
        let (flag, value) = rest.split_once(' ').unwrap();
        let help = scratch.run(&format!("{command} --help")).stdout;
        let (_, entry) = help.split_once(&format!(" {flag} <")).unwrap();
        let (_, default) = entry.split_once("[default: ").unwrap();
        assert!(default.starts_with(&format!("{value}]")), "{line}");
    }
}

#[test]
fn every_fault_keeps_its_name_kind_and_verdict() {
    let scratch = Scratch::new();
    let catalogue = scratch.run("faults --json").exits(0).json();
    for line in pin("faults.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let mut faults = catalogue.as_array().unwrap().iter();
        let fault = faults.find(|fault| fault["name"] == words[0]).expect(line);
        assert!(fault["kind"] == words[1] && fault["verdict"] == words[2], "{line}");
        scratch.run(&format!("fuzz --fault {} --help", words[0])).exits(0);
    }
}

#[cfg(unix)]
mod commands {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::*;

    /// Adds each path that leads to a value, with the value's type.
    fn add_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
        let kind = match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    add_keys(field, &format!("{path}.{key}"), keys);
                }
                "object"
            }
            Value::Array(items) => {
                for item in items {
                    add_keys(item, &format!("{path}[]"), keys);
                }
                "array"
            }
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
        };
        keys.insert(format!("{path}: {kind}"));
    }

    #[test]
    fn exit_codes_and_json_keys_of_ce6cf08_are_the_same() {
        assert_same(&pin("commands.txt"), &pin("json-keys.txt"));
    }

    #[test]
    fn exit_codes_and_json_keys_of_b71c128_are_the_same() {
        assert_same(&pin("b71c128/commands.txt"), &pin("b71c128/json-keys.txt"));
    }

    /// A line of `commands` is an exit code, then the arguments.
    fn assert_same(commands: &str, released_keys: &str) {
        let scratch = Scratch::new();
        scratch.copy("tests/inputs/sample.txt", "strict.in");
        scratch.copy("tests/inputs/crlf.txt", "crlf.in");
        scratch.copy("tests/inputs/bad/hash-wall.txt", "bad.in");
        scratch.copy("tests/programs/wrong/distance_off_by_one.c", "loses.c");
        scratch.copy("tests/programs/wrong/shortest_and_parity.c", "guesses.c");
        scratch.copy("tests/programs/unruly/crash.c", "crashes.c");
        scratch.copy("tests/programs/right/flood_fill.c", "right.c");
        scratch.copy("tests/programs/right/getchar_reader.c", "fragile.c");
        scratch.copy("tests/programs/relay.c", "relay.c");
        scratch.write("empty/1.in", "0 0 0\n");
        scratch.write("empty/1.out", "");
        scratch.write("noted.c", "\u{feff}".to_owned() + &scratch.read("loses.c"));
        scratch.write("broken.c", "int main(void) {");
        scratch.write("flawed/1.in", scratch.read("strict.in"));
        scratch.write("flawed/1.out", "YES\nYES\n");
        scratch.write("flawed/2.in", scratch.read("bad.in"));

        let mut keys = BTreeSet::new();
        for line in commands.lines() {
            let (code, arguments) = line.split_once(' ').unwrap();
            let outcome = scratch.run(arguments);
            assert_eq!(outcome.code.to_string(), code, "{line}\n{outcome:#?}");
            if let Some((command, _)) = arguments.split_once(" --json") {
                add_keys(&outcome.json(), command, &mut keys);
            }
        }
        let lost: Vec<&str> = released_keys.lines().filter(|&key| !keys.contains(key)).collect();
        assert_eq!(lost, [""; 0]);
    }
}
