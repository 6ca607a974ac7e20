//! `tempter stress` on the contest-style programs in `tests/programs`. The first line of each says
//! what it should get.

use std::path::{Path, PathBuf};

use crate::common::{Outcome, Scratch, files};

fn is_c(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "c")
}

fn programs(folder: &str, in_c: bool) -> Vec<PathBuf> {
    files(&format!("tests/programs/{folder}"))
        .into_iter()
        .filter(|path| is_c(path) == in_c)
        .collect()
}

fn stress(scratch: &Scratch, program: &Path, flags: &str) -> Outcome {
    let outcome = scratch.run(&format!("stress '{}' --json {flags}", program.display()));
    assert_eq!(scratch.leftovers(), 0, "{program:?}");
    outcome
}

/// A right program with one change.
fn edited(name: &str, old: &str, new: &str) -> String {
    let source = std::fs::read_to_string(crate::common::project("tests/programs/right").join(name));
    let source = source.unwrap();
    assert!(source.contains(old));
    source.replace(old, new)
}

/// Asserts that each program gets its verdict on a valid input. Returns the share of the programs
/// whose cause is named rightly.
fn assert_all_fail(programs: &[PathBuf]) -> f64 {
    let (scratch, mut named) = (Scratch::new(), 0);
    for program in programs {
        let source = std::fs::read_to_string(program).unwrap();
        let expected: Vec<_> = source.lines().next().unwrap().split_whitespace().skip(2).collect();
        // A slow program searches to the end of its time; the others stop at their first failure.
        let is_slow =
            expected.get(1).is_some_and(|fault| expected[0] == "TLE" && fault.starts_with("no-"));
        let flags = if is_slow {
            "--seconds 0.1 --time-limit 200ms"
        } else {
            "--seconds 60 --time-limit 500ms"
        };
        let report =
            stress(&scratch, program, &format!("--seed 1 -o fail.txt {flags}")).exits(1).json();
        assert!(
            expected[0].split('|').any(|verdict| report["verdict"] == verdict),
            "{program:?}: {report:#}"
        );
        let cases = tempter::parse_cases(scratch.read("fail.txt")).unwrap();
        assert!(cases.len() <= 16 || report["failure"]["deterministic"] == false, "{program:?}");
        assert!(
            is_slow || cases.len() <= 2 || report["failure"]["deterministic"] == false,
            "{program:?}: {report:#}"
        );
        scratch.run("validate fail.txt").exits(0);
        named += i32::from(report["failure"]["cause"]["name"].as_str() == expected.get(1).copied());
    }
    f64::from(named) / programs.len() as f64
}

fn assert_all_pass(programs: &[PathBuf], seconds: f64) {
    let scratch = Scratch::new();
    for program in programs {
        let report =
            stress(&scratch, program, &format!("--seed 1 --seconds {seconds} -o fail.txt"))
                .exits(0)
                .json();
        assert!(report["verdict"] == "AC" && !scratch.path("fail.txt").exists());
        let is_fragile = !report["fragile_on"].as_array().unwrap().is_empty();
        assert_eq!(is_fragile, program.ends_with("getchar_reader.c"), "{program:?}");
    }
}

#[test]
fn right_programs_in_c_pass() {
    assert_all_pass(&programs("right", true), 0.5);
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn right_programs_in_other_languages_pass() {
    assert_all_pass(&programs("right", false), 2.0);
}

#[test]
#[ignore = "needs Java"]
fn a_java_program_that_gives_up_is_caught_however_short_the_time() {
    let scratch = Scratch::new();
    let gives_up = "static int nodes;
        static boolean dfs(int x, int y, int left) { if (++nodes > 100000) return false;";
    let source = edited("Textbook.java", "static boolean dfs(int x, int y, int left) {", gives_up);
    scratch.write(
        "GivesUp.java",
        source.replace("if (n == 0) break;", "if (n == 0) break; nodes = 0;"),
    );
    assert_eq!(
        scratch.run("stress GivesUp.java --json --seconds 1ms").exits(1).json()["verdict"],
        "WA"
    );
}

#[test]
#[ignore = "slow: stresses dozens of programs"]
fn wrong_programs_in_c_are_caught_and_most_causes_named() {
    assert!(assert_all_fail(&programs("wrong", true)) >= 0.9);
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn wrong_programs_in_other_languages_are_caught() {
    assert!(assert_all_fail(&programs("wrong", false)) >= 0.8);
}

#[test]
#[ignore = "slow: searches for rare failures"]
fn subtle_programs_are_caught_and_no_cause_is_made_up() {
    assert_eq!(assert_all_fail(&programs("subtle", true)), 1.0);
}

#[test]
#[ignore = "slow: waits for many time limits"]
fn unruly_programs_get_their_verdicts() {
    let mut unruly = programs("unruly", true);
    unruly.retain(|path| !path.ends_with("leaves_children.c"));
    assert_eq!(assert_all_fail(&unruly), 1.0);
    let random = stress(
        &Scratch::new(),
        &crate::common::project("tests/programs/unruly/random_answers.c"),
        "",
    );
    assert_eq!(random.json()["failure"]["deterministic"], false);
}

#[test]
#[ignore = "slow: waits for many time limits"]
fn the_hard_profile_wants_more_than_the_textbook_cuts() {
    let (scratch, flags) = (Scratch::new(), "--profile hard --seconds 0.1 --time-limit 200ms");
    stress(&scratch, &crate::common::project("tests/programs/right/flood_fill.c"), flags).exits(0);
    stress(&scratch, &crate::common::project("tests/programs/right/textbook.c"), flags)
        .exits(1)
        .says("textbook-only");

    let answers_walled_in_ends = "
        int ways[2] = {0, 0}, ends[2][2] = {{sx, sy}, {ex, ey}};
        for (int i = 0; i < 8; i++) {
            int x = ends[i / 4][0] + dir[i % 4][0], y = ends[i / 4][1] + dir[i % 4][1];
            ways[i / 4] += x >= 0 && x < n && y >= 0 && y < m && maze[x][y] != 'X';
        }
        if (!ways[0] || !ways[1]) { puts(\"NO\"); continue; }
        found = 0;";
    scratch.write("looks.c", edited("textbook.c", "found = 0;", answers_walled_in_ends));
    scratch.run(&format!("stress looks.c {flags}")).exits(1).says("TLE");
}

#[test]
fn a_slow_program_that_is_also_wrong_is_shown_its_wrong_answer() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/no_parity.c", "slow.c");
    scratch
        .write("both.c", scratch.read("slow.c").replace("\"YES\"", "(t == 13 ? \"NO\" : \"YES\")"));
    assert_eq!(scratch.run("stress both.c --json --seconds 60").exits(1).json()["verdict"], "WA");
}

#[test]
#[ignore = "slow: waits for many time limits"]
fn a_hang_on_long_walks_is_found_and_not_taken_for_a_missing_cut() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/right/flood_fill.c", "right.c");
    for condition in ["t == 35", "t == 35 && parity"] {
        let hang = format!(
            "for (volatile int stuck = {condition} && n * m == 36 && count(open) == 35; stuck;);\nputs("
        );
        scratch.write("hang.c", scratch.read("right.c").replace("puts(", &hang));
        let failure =
            scratch.run("stress hang.c --json --seconds 1ms").exits(1).json()["failure"].clone();
        assert!(
            failure["cause"].is_null() && failure["input"].as_str().unwrap().lines().count() == 8,
            "{failure:#}"
        );
    }
}

#[test]
fn a_reader_that_loses_its_place_is_not_said_to_answer_only_the_first_case() {
    let scratch = Scratch::new();
    let by_character =
        "if (i == 0) getchar();\nfor (int j = 0; j < m; j++) maze[i][j] = getchar();";
    scratch.write("my.c", edited("textbook.c", "scanf(\"%s\", maze[i]);", by_character));
    scratch.run("stress my.c --seed 1").exits(1).never_says("first-case-only");
}

#[test]
fn no_report_replaces_the_source_or_another_report() {
    let scratch = Scratch::new();
    scratch.write("a.c", "mine");
    for flags in ["-o a.c", "--html ./a.c"] {
        scratch.run(&format!("stress a.c {flags}")).exits(2).says("an input of this command");
    }
    scratch.run("stress a.c --html r --junit r").exits(2).says("named twice");
    assert_eq!(scratch.read("a.c"), "mine");
}

#[test]
fn a_failure_is_the_same_with_any_number_of_jobs() {
    let (scratch, program) =
        (Scratch::new(), crate::common::project("tests/programs/wrong/stale_border.c"));
    let [one, three] = [1, 3]
        .map(|jobs| stress(&scratch, &program, &format!("--seed 2 --seconds 60 --jobs {jobs}")));
    assert_eq!(one.exits(1).stdout, three.stdout);
}

#[test]
fn a_compile_error_is_trouble_and_users_text_stays_text() {
    let scratch = Scratch::new();
    scratch.write("a <b>&.c", "int main(void) { <script>\x1b }");
    let outcome =
        scratch.run("stress 'a <b>&.c' --json --html r.html --junit r.xml").exits(2).says("error");
    assert_eq!(outcome.json()["verdict"], "CE");
    for report in [scratch.read("r.html"), scratch.read("r.xml")] {
        assert!(
            !report.contains("<script>")
                && !report.contains("a <b>")
                && !report.contains('\x1b')
                && report.contains("script")
        );
    }
    scratch.run("stress -- no-such-command").exits(2).says("command not found");
    scratch.run("stress --seconds 0.2 -- tempter solve").exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_running_or_on_disk_even_after_an_interrupt() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/unruly/leaves_children.c", "forks.c");
    scratch.run("stress forks.c --seconds 0.2").exits(0);
    let interrupted = "tempter stress forks.c --seconds 1h & until ls tmp/* >/dev/null 2>&1; do sleep 0.1; done; sleep 2; kill -INT $!; wait $!";
    scratch.shell(&crate::job_control::with_job_control(interrupted)).exits(2).says("interrupt");
    let executables = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| std::fs::read_link(entry.ok()?.path().join("exe")).ok());
    assert_eq!(
        (
            executables.filter(|path| path.starts_with(scratch.path("tmp"))).count(),
            scratch.leftovers()
        ),
        (0, 0)
    );
}
