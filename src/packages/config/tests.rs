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

fn summed(rule: Rule, points: &[f64]) -> TestGroup {
    TestGroup::by_test(rule, (0..points.len()).collect(), points.into())
}

fn doubts(prefix: &str, files: &[(&str, &str)]) -> Vec<String> {
    let all = config_of(prefix, files).unwrap().doubts;
    all.iter().map(|(file, doubt)| format!("{file}: {doubt}")).collect()
}

#[test]
fn hydro_has_bare_units_shared_points_sums_and_dependencies() {
    let config = "time: 500\nmemory: 64\nsubtasks:
  - {id: 7, score: 10, type: sum, cases: [{input: 1.in, score: 3}, {input: 2.in, time: 2s}]}
  - {if: [7], memory: 1g, cases: [{input: 3.in, output: 3.out}]}";
    let config = config_of("", &[("config.yml", config)]).unwrap();
    let last = TestGroup { needs: vec![0], ..group(90.0, &[2]) };
    assert_eq!(config.groups, [summed(Rule::Sum, &[3.0, 7.0]), last]);
    let limits = |millis, mib: u64| GivenLimits {
        time: Some(Duration::from_millis(millis)),
        memory: Some(mib << 20),
    };
    let expected = [limits(500, 64), limits(2000, 64), limits(500, 1024)];
    assert_eq!(([0, 1, 2].map(|test| config.limits_of(test)), config.doubts), (expected, vec![]));

    let files = [("config.yaml", "subtasks: [{id: 1, score: 20}]"), ("bone1-1.in", "case")];
    let by_name = config_of("bone2-", &files).unwrap();
    assert_eq!(by_name.groups, [group(20.0, &[0]), group(80.0, &[1, 2, 3])]);
    assert_eq!(by_name.limits, limits(1000, 256));
}

#[test]
fn hustoj_reads_points_and_groups_from_names() {
    let files = [("b[30].in", "case"), ("a.4[40].in", "case")];
    let groups = config_of("a.", &files).unwrap().groups;
    assert_eq!(groups, [group(70.0, &[0, 1, 2, 3]), group(30.0, &[4])]);
}

#[test]
fn a_new_icpc_package_has_its_points_in_test_group_files() {
    let files = [
        ("problem.yaml", "problem_format_version: 2025-09\ntype: [scoring]"),
        (".timelimit", "2.5\n"),
        ("data/secret/a/test_group.yaml", "max_score: 30\nscore_aggregation: sum"),
        ("data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: secret/a"),
        ("data/secret/b/1.in", "case"),
    ];
    let config = config_of("data/secret/a/", &files).unwrap();
    let last = TestGroup { needs: vec![0], ..group(70.0, &[3]) };
    assert_eq!(config.groups, [summed(Rule::Sum, &[10.0; 3]), last]);
    assert_eq!((config.limits.time, config.doubts), (Some(Duration::from_millis(2500)), vec![]));
}

#[test]
fn what_could_change_a_mark_and_is_not_understood_is_a_doubt() {
    let answer = ("1.out", "answer");
    for (files, words) in [
        (&[("config.yaml", "time: 1s\nlangs: [cc]")][..], "config.yaml: `langs`"),
        (&[("config.yaml", "time: 1s\ncases: [{input: 1.in, bonus: 1}]")], "`bonus`"),
        (&[("config.yaml", "subtasks: [{score: 60, cases: [{input: 1.in}]}]")], "add up to 60"),
        (&[("config.yaml", "theme: dark")], "config.yaml: this may set"),
        (&[("data.yml", "subtasks: []")], "data.yml: this may set"),
        (&[("testdata.yaml", "accept_score: 2")], "testdata.yaml: this may set"),
        (
            &[("config.yaml", "time: 1s\ncases: [{input: 1.in, output: b}]"), answer],
            "gives b as an",
        ),
        (&[("init.yml", "test_cases: [{in: 1.in, out: 2.out}]"), answer], "gives 2.out as an"),
        (&[("1.out", ""), ("2.out", ""), ("3.out", "")], "every other answer is empty"),
        (&[("init.yml", "pretest_test_cases: []")], "`pretest_test_cases`"),
        (&[("config.yml", "1.in: {score: 9}")], "some tests have no score"),
        (&[("config.yaml", "time: 1s"), ("init.yml", "points: 2")], "disagrees with config.yaml"),
    ] {
        let doubts = doubts("", files);
        assert!(doubts.len() == 1 && doubts[0].contains(words), "{files:?}: {doubts:?}");
    }
    let special = |files: &[_]| config_of("", files).unwrap().special;
    assert_eq!(special(&[("config.yaml", "type: interactive")]), Some(SpecialJudging::Interactive));
    for name in ["spj.cc", "SPJ.cpp", "Checker.cpp", "sum_checker.cpp"] {
        assert_eq!(special(&[(name, "int main() {}")]), Some(SpecialJudging::Checker), "{name}");
    }
    assert_eq!(special(&[("interactor.cpp", "int main() {}")]), Some(SpecialJudging::Interactive));
    let icpc = [("problem.yaml", "validator_flags: space_change_sensitive"), (".timelimit", "1")];
    assert!(doubts("data/secret/", &icpc)[0].contains("only in part"));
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
    assert_eq!(groups, [summed(Rule::SumToFirstFailure, &[5.0; 3])]);
}

#[test]
fn settings_of_something_else_are_passed_over() {
    assert_eq!(config_of("", &[("other/init.yml", "{")]).unwrap(), JudgeConfig::default());
}

#[test]
fn flawed_settings_are_named_with_the_cause() {
    for (text, words) in [
        ("time: 1s\nsubtasks: [{score: many}]", "line 2"),
        ("time: 3 minutes", "`3 minutes` as `time`"),
        ("subtasks: [{cases: [{input: 4.in}]}]", "4.in, which is no test"),
        ("subtasks: [{id: 2, score: 10}]", "subtask 2 has no tests"),
        ("subtasks: [{type: avg, cases: [{input: 1.in}]}]", "`avg` as `type`"),
    ] {
        let message = config_of("", &[("config.yaml", text)]).unwrap_err().to_string();
        assert!(message.starts_with("config.yaml: ") && message.contains(words), "{message}");
    }
}
