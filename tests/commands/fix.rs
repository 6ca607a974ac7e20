//! `tempter fix`, and what `stress` says of a source, on right programs with mistakes put in.

use serde_json::Value;

use crate::common::{Scratch, project};

/// With a short time limit, `stress` runs fewer fixed cases.
const QUICK: &str = "--seed 1 --time-limit 200ms";

fn right(name: &str) -> String {
    std::fs::read_to_string(project("tests/programs/right").join(name)).unwrap()
}

/// The program with each old text replaced, and the line of each change.
fn with_mistakes(name: &str, changes: &[(&str, &str)]) -> (String, Vec<Value>) {
    let (mut source, mut lines) = (right(name), Vec::new());
    for (old, new) in changes {
        let before = &source[..source.find(old).expect(old)];
        lines.push((before.matches('\n').count() + 1).into());
        source = source.replacen(old, new, 1);
    }
    (source, lines)
}

#[track_caller]
fn assert_restored(name: &str, changes: &[(&str, &str)]) {
    let (scratch, (source, lines)) = (Scratch::new(), with_mistakes(name, changes));
    scratch.write(name, &source);
    let report = scratch.run(&format!("fix {name} --json --seconds 10m {QUICK}")).exits(1).json();
    let named = report["lines"].as_array().unwrap();
    assert!(lines.iter().all(|line| named.contains(line)), "{report:#}");
    assert_eq!(report["fixed"], right(name), "{report:#}");
    assert_eq!((scratch.read(name), scratch.leftovers()), (source, 0));
}

#[test]
#[ignore = "slow: tries thousands of edits"]
fn two_mistakes_are_repaired_together() {
    assert_restored("textbook.c", &[("ny >= m", "ny >= n"), ("step + 1", "step + 2")]);
}

#[test]
#[ignore = "slow: tries thousands of edits"]
fn a_mistake_that_makes_up_for_another_is_repaired_too() {
    let changes = [("step == t", "step <= t"), ("ny >= m", "ny >= n"), ("\"NO\"", "\"No\"")];
    assert_restored("textbook.c", &changes);
}

#[test]
#[ignore = "slow: tries thousands of edits"]
fn a_flag_that_is_never_reset_does_not_hide_a_second_mistake() {
    let not_compiled = "\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif\n";
    let report = fixed(&[("found = 0;", not_compiled), ("ny >= m", "ny >= n")]);
    assert!(report.contains("these 2 edits"), "{report}");
    assert!(
        report.contains("`found` is not reset") && report.contains("`n` should be `m`"),
        "{report}"
    );
}

/// The report of `fix` on the textbook search with these changes.
fn fixed(changes: &[(&str, &str)]) -> String {
    let scratch = Scratch::new();
    scratch.write("my.c", with_mistakes("textbook.c", changes).0);
    scratch.run(&format!("fix my.c --verbose --seconds 10m {QUICK}")).exits(1).stdout
}

#[test]
#[ignore = "slow: tries thousands of edits"]
fn the_repair_is_the_one_that_a_teacher_would_make() {
    let repaired = |changes, words: &str| {
        let report = fixed(changes);
        assert!(report.contains(words) && report.contains(" it passes "), "{report}");
    };
    // To start the count of walls at -1 would pass too.
    let loose = [("walls > t", "walls > t + 1")];
    assert!(!fixed(&loose).contains("walls = -1"));
    // So would `t > t`.
    let needless = [("    int spare", "    if (step > n) return;\n    int spare")];
    assert!(!fixed(&needless).contains("t > t"));
    let at_every_leaf = [
        ("if (step == t) found = 1;", "if (step == t) puts(\"YES\"); else puts(\"NO\");"),
        ("if (n * m - walls > t) dfs(sx, sy, 0);", "dfs(sx, sy, 0);"),
        ("puts(found ? \"YES\" : \"NO\");", ""),
    ];
    repaired(&at_every_leaf, "prints an answer for each walk");
}

#[test]
#[cfg(target_os = "linux")]
fn an_access_outside_an_array_is_a_warning_beside_ac() {
    let scratch = Scratch::new();
    let changes = [("if (nx < 0 ||", "if (maze[nx][ny] == 'X' || nx < 0 ||")];
    let (source, lines) = with_mistakes("textbook.c", &changes);
    scratch.write("my.c", source);
    let report = scratch.run(&format!("stress my.c --seconds 1ms --json {QUICK}")).exits(0).json();
    let warning = report["warnings"][0].as_str().unwrap();
    assert!(warning.contains(&format!("my.c:{}", lines[0])), "{report:#}");
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn each_language_is_repaired() {
    assert_restored("textbook.cpp", &[("ny >= m", "ny >= n")]);
    assert_restored("Textbook.java", &[("left - 1", "left - 2")]);
    assert_restored("textbook.py", &[("left - 1", "left - 2")]);
}

#[test]
#[ignore = "slow: waits for many time limits"]
fn a_parity_test_that_never_fires_is_corrected_and_not_removed() {
    assert_restored("classic.c", &[("% 2 == 0", "% 1 == 0")]);
}

#[test]
fn the_report_marks_the_line_and_the_output_keeps_its_encoding() {
    let (scratch, (source, lines)) =
        (Scratch::new(), with_mistakes("textbook.c", &[("nx < 0", "nx < 1")]));
    let as_on_windows = |text: &str| {
        let text = format!("{text}// 迷宫 <script>\n").replace('\n', "\r\n");
        encoding_rs::GBK.encode(&text).0.into_owned()
    };
    scratch.write("my.c", as_on_windows(&source));
    scratch.run("fix my.c -o my.c").exits(2).says("an input of this command");
    let outcome = scratch.run(&format!("fix my.c -o fixed.c --html page --seconds 10m {QUICK}"));
    let outcome = outcome.exits(1).says(&format!("--> my.c:{}:", lines[0]));
    let outcome = outcome.says("^ `1` should be `0`").says("so the search turns back");
    let screen = outcome.says("With this edit it passes").never_says("correct").stdout;
    assert!(
        screen.lines().count() <= 24 && screen.lines().all(|line| line.len() <= 80),
        "{screen}"
    );
    assert_eq!(
        std::fs::read(scratch.path("fixed.c")).unwrap(),
        as_on_windows(&right("textbook.c"))
    );
    assert!(scratch.read("page").contains("迷宫") && !scratch.read("page").contains("<script>"));
}

#[test]
fn a_right_program_gets_no_edit_and_one_that_does_not_compile_is_trouble() {
    let scratch = Scratch::new();
    scratch.write("right.c", right("flood_fill.c"));
    let report = scratch.run(&format!("fix right.c --json -o out.c {QUICK}")).exits(0).json();
    assert!(report["verdict"] == "AC" && report["fixed"].is_null(), "{report:#}");
    assert!(report["lines"] == Value::Array(Vec::new()) && !scratch.path("out.c").exists());
    scratch.write("broken.c", "int main( {");
    assert_eq!(scratch.run("fix broken.c --json").exits(2).json()["verdict"], "CE");
}

#[test]
fn with_no_time_to_search_the_tools_still_name_a_line() {
    let (scratch, (source, lines)) =
        (Scratch::new(), with_mistakes("textbook.c", &[("found = 0;", "found == 0;")]));
    scratch.write("my.c", source);
    let report = scratch.run(&format!("fix my.c --json --seconds 1ms {QUICK}")).exits(1).json();
    assert!(report["fixed"].is_null() && report["search_cut_short"] == true, "{report:#}");
    assert_eq!(report["lines"], Value::Array(lines));
}

#[test]
fn a_source_that_cannot_be_edited_gets_the_report_of_stress_and_the_reason() {
    let scratch = Scratch::new();
    scratch.write("my.rs", "fn main() { println!(\"N0\"); }");
    let outcome = scratch.run("fix my.rs").exits(1).says("Smallest failing input");
    outcome.says("only C, C++, Java and Python can be edited").says("zero");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_is_shown_at_its_line_and_not_by_harmless_chatter() {
    let scratch = Scratch::new();
    let source = "#include <stdlib.h>\nint cells[4];\nint main(int count, char **words) {
        system(\"pause\");\n cells[count << 28] = 1; }";
    scratch.write("my.c", source);
    scratch.run("stress my.c").exits(1).says("my.c:5: the sanitizer finds").never_says("not found");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_gives_what_is_known_and_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/shortest_and_parity.c", "my.c");
    // The first folder is the program's. A second one shows that the search has begun to build edits.
    let interrupted = "tempter fix my.c --json --seconds 1h & \
        until [ $(ls tmp | grep -c tempter) -gt 1 ]; do sleep 0.01; done; kill -INT $!; wait $!";
    let report = scratch.shell(&crate::job_control::with_job_control(interrupted)).exits(1).json();
    assert!(report["verdict"] == "WA" && report["search_cut_short"] == true, "{report:#}");
    assert_eq!(scratch.leftovers(), 0);
}
