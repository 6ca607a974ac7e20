//! `suite`, `grade` and `export`, as a problem setter runs them.

use crate::common::{Outcome, Scratch};

const SMALL: &str = "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n";

/// A suite for a short limit is quicker to make. `tests/released` makes the default ones.
const SHORT: &str = "--time-limit 200ms";

#[test]
fn a_suite_grades_clean_and_is_the_same_whether_packed_at_once_or_later() {
    let scratch = Scratch::new();
    let run = |command: &str| scratch.run(&format!("{command} {SHORT}"));
    run("suite --seed 1 -o data --html suite.html").exits(0).says("Kills 53 of 53");
    run("suite --seed 2 -o data").exits(2).says("--force");
    run("grade data").exits(0).says("Clean").says("the sample");

    run("export data --format hydro -o a.zip").exits(0);
    run("suite --seed 1 --jobs 3 --format hydro -o b.zip").exits(0);
    let [later, at_once] =
        ["a.zip", "b.zip"].map(|name| std::fs::read(scratch.path(name)).unwrap());
    assert!(later == at_once);

    scratch.write("data/3.in", SMALL);
    run("grade data").exits(1).says("3.in is not as manifest.json records it").says("3.out: ");
}

#[test]
fn grade_names_every_kind_of_flaw() {
    let scratch = Scratch::new();
    let files = [
        ("d/1.in", SMALL),
        ("d/1.ans", "YES\r\nNO"),
        ("d/2.in", &SMALL.replace('\n', "\r\n")),
        ("d/2.out", "YES\nYES\n"),
        ("d/3.in", "2 2 1\nSD\n#.\n0 0 0\n"),
        ("d/3.out", "YES\n"),
        ("d/4.in", SMALL),
        ("d/5.out", "NO\n"),
        ("d/manifest.json", r#"{"format_version": 3}"#),
    ];
    for (name, text) in files {
        scratch.write(name, text);
    }
    let outcome = scratch
        .run("grade d --verbose")
        .exits(1)
        .says("untidy 2.in")
        .says("2.out: case 2 is NO")
        .says("invalid 3.in: line 3");
    outcome
        .says("4.in is unpaired")
        .says("5.out is unpaired")
        .says("1.ans is untidy")
        .says("format version 3")
        .says("killed by 2 2 3/SD/..");
    scratch.run("export d --format zip -o d.zip").exits(2).says("2.out");
    assert!(!scratch.path("d.zip").exists());
    scratch.write("twice.in", SMALL.repeat(2));
    scratch
        .run("export twice.in --format zip -o d.zip")
        .exits(0)
        .says("line 8, column 1, case 3: ignored everything");
    scratch.run("suite --format hydro --files 100 -o h.zip").exits(2).says("60");
}

#[test]
fn the_input_offered_for_a_survivor_does_kill_it() {
    let scratch = Scratch::new();
    scratch.write("d/0.in", SMALL);
    let survivors = scratch.run("grade d --json").exits(1).json()["survivors"].clone();
    for (index, survivor) in survivors.as_array().unwrap().iter().enumerate() {
        scratch.write(&format!("d/{}.in", index + 1), survivor["input"].as_str().unwrap());
    }
    // No answer was checked, so this is not called clean.
    scratch.run("grade d").exits(0).says("0 answers checked").never_says("Clean");
}

#[test]
fn grade_counts_the_answers_that_it_checked_and_lists_what_it_skipped() {
    let scratch = Scratch::new();
    scratch.write("d/input1.txt", SMALL);
    scratch.write("d/answer1.txt", "YES\nYES\n");
    scratch.write("d/Makefile.in", "all:");
    let outcome = scratch.run("grade d").exits(1).says("answer1.txt: case 2 is NO");
    outcome.says("2 answers checked").says("Makefile.in");
    scratch.write("d/output1.txt", "YES\nNO\n");
    scratch.run("grade d").exits(1).says("ambiguous").says("0 answers checked");
    let report = scratch.run("grade d --json").json();
    assert!(report["files"][0]["wrong_answers"].is_null() && report["clean"] == false);
    assert_eq!(report["skipped"][0]["name"], "Makefile.in");
}

#[test]
#[cfg(unix)]
fn grade_reports_every_program_even_if_one_does_not_compile() {
    let scratch = Scratch::new();
    scratch.write("broken.c", "int main(void) {");
    scratch.copy("tests/programs/right/flood_fill.c", "right.c");
    scratch.copy("tests/programs/wrong/door_crossed.c", "wrong.c");
    let data = crate::common::project("tests/released/stored/suite");
    let grade =
        |rest| scratch.run(&format!("grade '{}' --time-limit 100ms {rest}", data.display()));
    let report = grade("broken.c right.c wrong.c --json --html page").exits(2).json();
    let second_file = [0, 1, 2].map(|program| &report["programs"][program]["verdicts"][1]);
    assert_eq!(second_file, ["CE", "AC", "WA"]);
    for words in ["broken.c", "right.c", "wrong.c", "2 of 3 programs failed"] {
        assert!(scratch.read("page").contains(words), "{words}");
    }
    grade("right.c wrong.c").exits(0).says("1 of 2 programs failed").never_says("Clean");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: makes two suites"]
fn programs_are_killed_accepted_and_graded() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/right/classic.c", "classic.c");
    scratch.copy("tests/programs/right/flood_fill.c", "flood.c");
    scratch.copy("tests/programs/wrong/door_crossed.c", "wrong.c");
    // Wrong on one tiny maze alone, which no suite is likely to hold.
    let rare =
        "n == 2 && m == 3 && t == 6 && start == 1 && open == 0x706 && door == 0x200 || parity &&";
    scratch.write("rare.c", scratch.read("flood.c").replace("parity &&", rare));
    let demands = "--kill rare.c --kill wrong.c --accept classic.c";
    let outcome =
        scratch.run(&format!("suite --seed 3 --files 4 -o data {SHORT} {demands}")).exits(0);
    outcome
        .says("rare.c: added a file")
        .says("wrong.c: fails already")
        .says("passes every file")
        .says("the slowest takes")
        .says("all together")
        .says("5 files");
    let report = scratch.run(&format!("grade data rare.c flood.c --json {SHORT}")).exits(0).json();
    assert_eq!(
        report["programs"][0]["verdicts"],
        serde_json::json!(["AC", "AC", "AC", "AC", "WA"])
    );
    assert_eq!(
        report["programs"][1]["verdicts"],
        serde_json::json!(["AC", "AC", "AC", "AC", "AC"])
    );
    scratch
        .run("suite --seed 3 --time-limit 50ms -o other --accept wrong.c")
        .exits(1)
        .says("WA on file");
}

#[test]
#[ignore = "needs Chromium and a C compiler"]
fn the_pages_render_in_a_browser_with_nothing_from_outside() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/distance_off_by_one.c", "<i>.c");
    scratch.run("stress '<i>.c' --html stress.html").exits(1);
    scratch.run("fix '<i>.c' --html fix.html").exits(1);
    scratch.write("1.in", SMALL);
    scratch.run("grade 1.in --html grade.html").exits(1);
    let probe = "<script>const box = document.querySelector('polyline').getBoundingClientRect();
        document.title = `walk ${box.width + box.height > 10}, italics ${document.querySelectorAll('i').length}, `
            + `outside ${document.querySelectorAll('[src], [href]:not([href^=data], [href^=\"#\"])').length}`</script>";
    for page in ["stress.html", "fix.html", "grade.html"] {
        title_in_a_browser(&scratch, page, probe)
            .says("<title>walk true, italics 0, outside 0</title>");
    }
}

/// Opens the page in Chromium and returns its DOM. The script `probe` writes its findings into the title.
pub fn title_in_a_browser(scratch: &Scratch, page: &str, probe: &str) -> Outcome {
    scratch.write(page, scratch.read(page).replace("</body>", probe));
    let browser = "chromium --headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update \
        $([ $(id -u) = 0 ] && echo --no-sandbox) --user-data-dir=profile --dump-dom";
    scratch.shell(&format!("{browser} {page}")).exits(0)
}
