//! `judge`, and the subtasks and limits that it marks by.

use serde_json::{Value, json};

use crate::common::{Scratch, project};

const SMALL: &str = "2 2 1\nSD\n..\n2 2 3\nSD\n..\n0 0 0\n";

/// The value of `key` for each submission.
pub fn column(report: &Value, key: &str) -> Value {
    report["submissions"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

/// A class with every kind of row, and with names that a spreadsheet or a page could read as code.
fn small_class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("data/1.in", SMALL);
    scratch.copy("tests/programs/wrong/distance_off_by_one.c", "class/<i>.c");
    scratch.copy("tests/programs/wrong/distance_off_by_one.c", "class/=1+1.c");
    scratch.write("class/broken.c", "int main(void) {");
    scratch.write("class/essay.docx", "PK");
    scratch.copy("tests/programs/unruly/endless_loop.c", "class/hangs/a.c");
    scratch.copy("tests/programs/right/classic.c", "class/张三.c");
    scratch
}

#[test]
#[cfg(unix)]
fn every_submission_is_a_row_in_each_report() {
    let scratch = small_class();
    let judge = "judge data class --time-limit 100ms --csv marks.csv --html marks.html --json";
    let report = scratch.run(judge).exits(1).json();
    assert_eq!(column(&report, "verdict"), json!(["WA", "WA", "CE", "CE", "TLE", "AC"]));
    assert_eq!(column(&report, "score"), json!([0, 0, 0, 0, 0, 100]));
    assert_eq!(report["submissions"][4]["source"], "class/hangs/a.c");
    assert_eq!(report["submissions"][0]["failure"]["cause"]["name"], "distance-off-by-one");
    assert_eq!(report["groups"][0]["submissions"], json!([0, 1]));

    let sheet = scratch.read("marks.csv");
    assert!(sheet.starts_with("\u{feff}\"submission\","), "{sheet}");
    for row in ["\r\n\"'=1+1.c\",\"WA\",0,", "\r\n\"张三.c\",\"AC\",100,"] {
        assert!(sheet.contains(row), "{sheet}");
    }
    assert!(!scratch.read("marks.html").contains("<i>"));
    assert_eq!(scratch.leftovers(), 0);

    scratch.run("judge data class --csv class/broken.c").exits(2);
    assert_eq!(scratch.read("class/broken.c"), "int main(void) {");
    scratch.run("judge data class/张三.c missing.c").exits(2).says("cannot read missing.c");
}

#[test]
fn a_student_replays_a_failure_until_the_bug_is_gone() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/door_crossed.c", "my.c");
    scratch.run("stress my.c -o failing.txt").exits(1);
    scratch.run("judge failing.txt my.c").exits(1).says("WA my.c").says("door-crossed");
    scratch.copy("tests/programs/right/classic.c", "my.c");
    let fixed = scratch.run("judge failing.txt my.c").exits(0).says("AC my.c");
    assert!(fixed.stdout.lines().count() <= 3 && fixed.stderr.is_empty(), "{fixed:#?}");
    scratch.run("judge failing.txt -- tempter solve").exits(0);
}

#[test]
fn a_missing_compiler_costs_no_student_a_mark() {
    let scratch = Scratch::new();
    scratch.write("1.in", SMALL);
    scratch.write("a.c", "int main() {}");
    let outcome = scratch.shell("CC=no-such-compiler tempter judge 1.in a.c --json").exits(2);
    assert!(outcome.json()["submissions"][0]["score"].is_null());
}

#[test]
#[cfg(target_os = "linux")]
fn a_runtime_that_is_too_large_by_itself_gets_a_hint() {
    let scratch = Scratch::new();
    scratch.write("1.in", SMALL);
    scratch.run("judge 1.in --memory-limit 1MiB -- tempter solve").exits(1).says("--memory-limit");
}

#[test]
#[ignore = "needs g++"]
fn a_search_with_no_pruning_earns_the_first_two_subtasks_in_every_format() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/no_parity.c", "class/no_parity.c");
    scratch.copy("tests/programs/right/textbook.cpp", "class/right.cpp");
    scratch.copy("tests/programs/unpruned.c", "class/unpruned.c");
    scratch.run("suite --seed 1 --stream 2 --subtasks --time-limit 200ms -o data").exits(0);
    let scores = |data: &str| {
        column(&scratch.run(&format!("judge {data} class --json")).exits(1).json(), "score")
    };
    assert_eq!(scores("data"), json!([60, 100, 60]));
    for (format, name) in [
        ("hydro", "hydro.zip"),
        ("dmoj", "dmoj"),
        ("icpc", "icpc"),
        ("fps", "fps.xml"),
        ("luogu", "luogu.zip"),
    ] {
        scratch
            .run(&format!("export data --format {format} --time-limit 200ms -o {name}"))
            .exits(0);
        assert_eq!(scores(&format!("{name} --time-limit 200ms")), json!([60, 100, 60]), "{format}");
    }
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn textbook_solutions_pass_the_default_package_under_its_limits() {
    let scratch = Scratch::new();
    let sources = ["textbook.cpp", "Textbook.java", "textbook.py"]
        .map(|name| format!("'{}'", project("tests/programs/right").join(name).display()));
    scratch.run("suite --format hydro -o data.zip").exits(0);
    let report = scratch.run(&format!("judge data.zip {} --json", sources.join(" "))).exits(0);
    let seconds = column(&report.json(), "limits");
    assert_eq!([0, 1, 2].map(|row| &seconds[row]["seconds"]), [1.0, 2.25, 5.0]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_leads_from_the_table_to_a_maze_in_a_browser() {
    let scratch = small_class();
    scratch.run("judge data class --time-limit 100ms --html marks.html").exits(1);
    let probe = "<script>const links = [...document.querySelectorAll('#marks a')];
        const box = document.querySelector(links[0].hash + ' polyline').getBoundingClientRect();
        document.title = `${links.filter(it => document.querySelector(it.hash)).length} links, `
            + `first ${links[0].textContent.length}, walk ${box.width + box.height > 10}, `
            + `outside ${document.querySelectorAll('[src], [href]:not([href^=data], [href^=\"#\"])').length}`</script>";
    crate::suite::title_in_a_browser(&scratch, "marks.html", probe)
        .says("<title>6 links, first 5, walk true, outside 0</title>");
}
