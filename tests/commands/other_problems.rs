//! The commands on another problem: the sum of a list of numbers.

use serde_json::{Value, json};

use crate::common::Scratch;
use crate::judge::column;

const GENERATOR: &str = r#"int n = 1 + (srand(atoi(argv[1])), rand()) % 20; printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", rand() % 100, i < n ? ' ' : '\n');"#;
const REFERENCE: &str = r#"int n, x; long sum = 0; scanf("%d", &n);
    for (int i = 0; i < n; i++) { scanf("%d", &x); sum += x; }
    printf("%ld\n", sum);"#;
const VALIDATOR: &str = r#"int n = 0, x; scanf("%d", &n); int left = n;
    while (scanf("%d", &x) == 1) left--;
    return n > 0 && left == 0 ? 42 : 43;"#;
/// Accepts an error of 1.
const CHECKER: &str = r#"long got = -9, right;
    fscanf(fopen(argv[2], "r"), "%ld", &got); fscanf(fopen(argv[3], "r"), "%ld", &right);
    if (labs(got - right) > 1) { fputs("too far off", stderr); return 1; }"#;

const PROBLEM: &str = "--generator gen.c --reference ref.c --seed 1";

fn write_program(scratch: &Scratch, name: &str, body: &str) {
    let head = "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {";
    scratch.write(name, format!("{head}\n    {body}\n    return 0;\n}}\n"));
}

/// `wrong.c` ignores the numbers from 95 on, and `near.c` is always 1 too high.
fn with_problem() -> Scratch {
    let scratch = Scratch::new();
    for (name, body) in [
        ("gen.c", GENERATOR),
        ("ref.c", REFERENCE),
        ("val.c", VALIDATOR),
        ("check.c", CHECKER),
        ("wrong.c", &REFERENCE.replace("sum += x", "if (x < 95) sum += x")),
        ("near.c", &REFERENCE.replace("sum = 0", "sum = 1")),
    ] {
        write_program(&scratch, name, body);
    }
    scratch
}

fn write_tests(scratch: &Scratch, folder: &str) {
    for (number, input, answer) in [(1, "2\n1 2\n", "3\n"), (2, "1\n99\n", "99\n")] {
        scratch.write(&format!("{folder}/input{number}.txt"), input);
        scratch.write(&format!("{folder}/output{number}.txt"), answer);
    }
}

#[test]
fn stress_shrinks_only_with_a_validator_and_its_command_repeats_the_failure() {
    let scratch = with_problem();
    let stress = format!("stress wrong.c {PROBLEM} --json");
    let report = scratch.run(&format!("{stress} --seconds 0.3 -o failing.txt")).exits(1).json();
    assert!(report["stream"].is_null() && report["failure"]["walk"].is_null());
    scratch.shell("cc -w gen.c -o gen").exits(0);
    let generated = scratch.shell(&format!("./gen {}", report["failure"]["seed"])).stdout;
    assert_eq!([&report["failure"]["input"], &json!(scratch.read("failing.txt"))], [&generated; 2]);
    let again = scratch.shell(&format!("{} --json", report["repeat"].as_str().unwrap())).exits(1);
    assert_eq!(again.json()["failure"]["input"], generated);

    let shrunk = scratch.run(&format!("{stress} --validator val.c")).exits(1).json();
    assert_eq!(shrunk["failure"]["input"], "1\n95\n");
    assert_eq!(shrunk["detail"], "Word 1 of line 1 is `0`, but the answer has `95`.");
}

#[test]
fn a_checker_decides_and_a_generator_must_use_its_seed() {
    let scratch = with_problem();
    let stress = |source: &str| {
        scratch.run(&format!("stress {source} {PROBLEM} --checker check.c --seconds 0.1"))
    };
    stress("near.c").exits(0).never_says("ignores its seed");
    write_program(&scratch, "gen.c", r#"puts("1\n99");"#);
    stress("wrong.c").exits(1).says("too far off").says("ignores its seed");
}

#[test]
fn a_reference_that_prints_nothing_is_named() {
    let scratch = with_problem();
    write_program(&scratch, "ref.c", "");
    scratch.run(&format!("stress near.c {PROBLEM} --seconds 0.1")).says("reference prints nothing");
    scratch.run(&format!("suite {PROBLEM} -o data")).says("reference prints nothing");
    scratch.run("judge data near.c --as-is").says("every other answer is empty");
}

#[test]
fn a_fault_of_the_setter_is_no_verdict() {
    let flood = r#"static char zeros[1 << 20]; for (;;) fwrite(zeros, 1, sizeof zeros, stdout);"#;
    for (name, body, words) in [
        ("gen.c", "syntax error", "cannot build the generator gen.c"),
        ("gen.c", flood, "the generator gen.c printed too much (seed 1)"),
        ("ref.c", "abort();", "the reference ref.c ended with"),
        ("val.c", "return 1;", "the validator val.c refuses the generator's input (seed 1)"),
        ("check.c", "return 3;", "the checker check.c ended with exit status 3 (seed 1)"),
        ("check.c", "return 1;", "the checker check.c refuses the right answer"),
    ] {
        let scratch = with_problem();
        write_program(&scratch, name, body);
        let stress = format!("stress near.c {PROBLEM} --validator val.c --checker check.c -j 1");
        assert_eq!(scratch.run(&stress).exits(2).says(words).stdout, "");
    }
}

#[test]
fn fix_repairs_against_a_generator_or_against_data() {
    let scratch = with_problem();
    write_program(&scratch, "my.c", &REFERENCE.replace("i = 0", "i = 1"));
    let report = scratch.run(&format!("fix my.c {PROBLEM} --json -o fixed.c")).exits(1).json();
    assert!(report["fixed_passes"].as_u64().unwrap() > 50 && report["warnings"] == json!([]));
    scratch.run("stress fixed.c --generator gen.c --reference ref.c --seconds 0.2").exits(0);

    write_tests(&scratch, "data");
    scratch.run("fix my.c --data data").exits(1).says("passes 2 tests").says("too few to trust");
}

#[test]
fn fix_mends_a_prompt_a_format_and_a_sum_with_no_first_value_together() {
    let scratch = with_problem();
    let body =
        REFERENCE.replace("sum = 0;", "sum; puts(\"How many?\");").replace("%ld", "Sum: %ld");
    write_program(&scratch, "my.c", &body);
    let report = scratch.run(&format!("fix my.c {PROBLEM} --json --seconds 10m")).exits(1).json();
    assert_eq!(report["edits"].as_array().unwrap().len(), 3, "{report:#}");
    let fixed = report["fixed"].as_str().unwrap();
    assert!(fixed.contains("sum = 0") && !fixed.contains("How") && !fixed.contains("Sum"));
}

#[test]
fn a_suite_kills_and_is_read_back_in_every_format() {
    let scratch = with_problem();
    scratch.write("sum.md", "# Sum\n\nAdd the numbers.\n");
    write_program(
        &scratch,
        "rare.c",
        &REFERENCE.replace("sum += x", "sum += n == 1 && x > 60 ? 0 : x"),
    );
    let suite = format!("suite {PROBLEM} --files 3 --kill rare.c --accept ref.c --json -o");
    let manifest = scratch.run(&format!("{suite} data")).exits(0).json()["manifest"].take();
    assert_eq!([&manifest["format_version"], &manifest["files"][1]["seed"]], [2, 2]);
    assert_eq!(manifest["files"][3]["purpose"], "makes rare.c fail");
    assert!(manifest["flags"].to_string().contains("--generator=gen.c"));

    scratch.shell("cc -w ref.c -o ref && cc -w rare.c -o rare").exits(0);
    for (format, name) in [
        ("zip", "flat.zip"),
        ("luogu", "luogu.zip"),
        ("hydro", "hydro.zip"),
        ("icpc", "icpc"),
        ("dmoj", "dmoj"),
        ("fps", "fps.xml"),
    ] {
        let export = format!("export data --as-is --format {format} --statement sum.md -o {name}");
        scratch.run(&export).exits(0);
        for (program, verdict) in [("./ref", "AC"), ("./rare", "WA")] {
            let report = scratch.run(&format!("judge {name} --as-is --json -- {program}")).json();
            assert_eq!(column(&report, "verdict"), json!([verdict]), "{format}");
            assert_eq!(report["tests"].as_array().unwrap().len(), 4, "{format}");
        }
    }
    assert!(!scratch.shell("cat fps.xml icpc/problem.yaml").stdout.contains("HDU"));
}

#[test]
fn data_that_is_not_mazes_needs_the_flag_and_some_problems_are_refused() {
    let scratch = with_problem();
    write_tests(&scratch, "named");
    scratch.write("data/1.in", "2\n1 2\n");
    scratch.write("data/1.out", "3\n");
    for command in
        ["judge data ref.c", "grade data", "export data --format zip -o a.zip", "grade named"]
    {
        scratch.run(command).exits(2).says("--as-is");
    }
    let judge = "judge named wrong.c near.c ref.c --as-is --checker check.c --json --html m.html";
    assert_eq!(column(&scratch.run(judge).exits(1).json(), "verdict"), json!(["WA", "AC", "AC"]));
    let grade = scratch.run("grade named wrong.c --as-is --json --html g.html").exits(0).json();
    assert_eq!(
        [&grade["programs"][0]["verdicts"], &grade["coverage"]],
        [&json!(["AC", "WA"]), &Value::Null]
    );

    for (config, words) in [
        ("type: interactive", "interactive"),
        ("type: submit_answer", "output-only"),
        ("checker_type: testlib", "--checker"),
    ] {
        scratch.write("data/config.yaml", config);
        scratch.run("judge data ref.c --as-is").exits(2).says(words);
    }
    scratch.run("judge data near.c --as-is --checker check.c").exits(0);
}

#[test]
fn large_tests_wait_on_disk_and_leave_nothing_there() {
    let scratch = with_problem();
    write_program(
        &scratch,
        "gen.c",
        r#"puts("60000"); for (int i = 0; i < 60000; i++) puts(argv[1]);"#,
    );
    scratch.run(&format!("suite {PROBLEM} --files 2 --format dmoj -o data")).exits(0);
    scratch.run("export data --as-is --format fps -o data.xml").exits(0);
    scratch
        .run("judge data.xml near.c --as-is")
        .exits(1)
        .says("`60001`, but the answer has `60000`");
    assert_eq!(scratch.leftovers(), 0);
}

#[test]
#[ignore = "slow: builds dozens of mutants"]
fn mutants_show_what_weak_data_lets_through_and_a_suite_kills_them() {
    let scratch = with_problem();
    scratch.write("weak/1.in", "1\n5\n");
    scratch.write("weak/1.out", "5\n");
    let grade = scratch.run("grade weak --as-is --mutants ref.c --json").exits(1).json();
    assert!(grade["mutants"]["survivors"].to_string().contains("`=` for `+=`"), "{grade:#}");
    let suite = format!("suite {PROBLEM} --files 1 --mutants ref.c --json -o data");
    assert_eq!(scratch.run(&suite).exits(0).json()["mutants"]["survivors"], json!([]));
}
