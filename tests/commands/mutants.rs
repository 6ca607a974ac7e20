//! `--mutants` on `grade` and `suite`.

use crate::common::Scratch;

#[test]
#[ignore = "slow: builds hundreds of mutants"]
fn weak_data_leaves_survivors_each_with_an_input_that_kills_it() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/right/flood_fill.c", "right.c");
    scratch
        .shell("mkdir weak && tempter gen --seed 1 --family uniform --cases 300 -o weak/1.in")
        .exits(0);
    let report =
        scratch.run("grade weak --mutants right.c --json --time-limit 100ms").exits(1).json();
    let (mutants, count) =
        (&report["mutants"], |key: &str| report["mutants"][key].as_u64().unwrap());
    let survivors = mutants["survivors"].as_array().unwrap();
    assert!(count("killed") > 100 && count("probably_equivalent") > 0 && !survivors.is_empty());
    assert_eq!(
        count("total"),
        count("killed") + count("probably_equivalent") + survivors.len() as u64
    );

    for survivor in survivors.iter().filter(|it| it["verdict"] == "WA").take(5) {
        scratch.write("mutant.c", survivor["source"].as_str().unwrap());
        scratch.write("killer/1.in", survivor["input"].as_str().unwrap());
        let verdict_on = |data: &str| {
            scratch.run(&format!("grade {data} mutant.c --json")).json()["programs"][0]["verdicts"]
                [0]
            .clone()
        };
        assert_eq!([verdict_on("weak"), verdict_on("killer")], ["AC", "WA"], "{survivor:#}");
    }
}

#[test]
#[ignore = "slow: builds hundreds of mutants"]
fn a_suite_gets_cases_for_the_mutants_that_it_lets_through() {
    let scratch = Scratch::new();
    // A mutant of this line is wrong on one board only.
    let board = "n == 2 && m == 3 && t == 3 && start == 1 && open == 1024";
    let rare = format!("if ({board} && 0) {{ puts(\"YES\"); continue; }}");
    scratch.copy("tests/programs/right/flood_fill.c", "right.c");
    scratch
        .write("right.c", scratch.read("right.c").replacen("puts(", &format!("{rare}\nputs("), 1));
    let command = "suite --seed 1 --stream 2 -o data --mutants right.c --json --time-limit 100ms";
    let report = scratch.run(command).exits(0).json();
    assert!(
        report["mutants"]["killed_by_added_cases"].as_u64() > Some(0),
        "{:#}",
        report["mutants"]
    );
    assert_eq!(report["manifest"]["files"].as_array().unwrap().len(), 11);
    scratch.run("grade data right.c --time-limit 100ms").exits(0).says("Clean");
}

#[test]
fn mutants_need_a_right_solution_that_can_be_edited() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.copy("tests/programs/wrong/door_crossed.c", "wrong.c");
    scratch.run("grade 1.in --mutants wrong.c").exits(2).says("needs a right solution");
    scratch.write("right.rs", "fn main() {}");
    scratch.run("grade 1.in --mutants right.rs").exits(2).says("cannot make mutants");
}
