//! Configuration files as other people write them. The tests of `export` read back our own.

use std::time::Duration;

use super::*;
use crate::load::load;
use crate::load::tests::{TOY, folder};

/// Reads the configuration among `files`, for three tests whose paths begin with `prefix`.
fn config_of(prefix: &str, files: &[(&str, &str)]) -> Result<JudgeConfig, ConfigError> {
    let mut all: Vec<_> = (1..=3).map(|number| (format!("{prefix}{number}.in"), "case")).collect();
    all.extend(files.iter().map(|&(name, text)| (name.to_owned(), text)));
    read(&load(folder(&all).path(), &TOY).unwrap(), |_, _| Ok(None))
}

fn group(points: f64, tests: &[usize]) -> TestGroup {
    TestGroup::all_or_nothing(points, tests.into())
}

#[test]
fn hydro_has_bare_units_shared_points_sums_and_dependencies() {
    let config = "time: 500\nmemory: 64\nsubtasks:
  - {id: 7, score: 10, type: sum, cases: [{input: 1.in}, {input: 2.in}]}
  - {if: [7], cases: [{input: 3.in, output: 3.out}]}";
    let groups = vec![
        TestGroup { is_summed: true, ..group(10.0, &[0, 1]) },
        TestGroup { needs: vec![0], ..group(90.0, &[2]) },
    ];
    let (time, memory) = (Some(Duration::from_millis(500)), Some(64 << 20));
    assert_eq!(
        config_of("", &[("config.yml", config)]).unwrap(),
        JudgeConfig { groups, time, memory }
    );

    let by_name = config_of("2-", &[("config.yaml", "time: 2s"), ("1-1.in", "case")]);
    assert_eq!(by_name.unwrap().groups, [group(50.0, &[0]), group(50.0, &[1, 2, 3])]);
}

#[test]
fn dmoj_and_luogu_may_give_points_to_single_tests() {
    let init = "test_cases:\n- {in: 1.in, points: 2.5}\n- {points: 5, batched: [{in: 2.in}]}
- {points: 5, dependencies: [1], batched: [{in: 3.in}]}";
    let last = TestGroup { needs: vec![1], ..group(5.0, &[2]) };
    let groups = config_of("", &[("init.yml", init)]).unwrap().groups;
    assert_eq!(groups, [group(2.5, &[0]), group(5.0, &[1]), last]);

    let config = "\u{feff}1.in:\r\n  score: 20\r\n2.in: {score: 30}\n3.in: {score: 50}";
    let groups = config_of("", &[("config.yml", config)]).unwrap().groups;
    assert_eq!(groups, [group(20.0, &[0]), group(30.0, &[1]), group(50.0, &[2])]);
}

#[test]
fn an_icpc_group_inherits_its_settings_and_sums_by_default() {
    let files = [("problem.yaml", "type: scoring"), ("data/testdata.yaml", "accept_score: 5")];
    let groups = config_of("data/secret/easy/", &files).unwrap().groups;
    assert_eq!(groups, [TestGroup { is_summed: true, ..group(15.0, &[0, 1, 2]) }]);
}

#[test]
fn settings_of_something_else_are_passed_over() {
    let files = [("config.yaml", "theme: dark"), ("other/init.yml", "{"), ("problem.yaml", "")];
    assert_eq!(config_of("", &files).unwrap(), JudgeConfig::default());
}

#[test]
fn flawed_settings_are_named_with_the_cause() {
    for (text, words) in [
        ("time: 1s\nsubtasks: [{score: many}]", "line 2"),
        ("time: 3 minutes", "`3 minutes` as `time`"),
        ("subtasks: [{cases: [{input: 4.in}]}]", "4.in, which is no test"),
        ("subtasks: [{score: 100}]", "subtask 1 has no tests"),
        ("subtasks: [{type: max, cases: [{input: 1.in}]}]", "`max` as `type`"),
        ("subtasks: [{if: [1], cases: [{input: 1.in}]}]", "`1` as `if`"),
    ] {
        let message = config_of("", &[("config.yaml", text)]).unwrap_err().to_string();
        assert!(message.starts_with("config.yaml: ") && message.contains(words), "{message}");
    }
    let both = [("config.yaml", "time: 1s"), ("config.yml", "1.in: {score: 9}")];
    assert_eq!(
        config_of("", &both).unwrap_err().flaw,
        ConfigFlaw::Contradicts("config.yaml".into())
    );
}
