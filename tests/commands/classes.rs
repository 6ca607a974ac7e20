//! `judge` on classes as teachers get them: every student once, with a mark that is right.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::{Scratch, project};
use crate::judge::column;

const YES: &str = "#include <stdio.h>\nint main(void) { puts(\"YES\"); }\n";
const NO: &str = "#include <stdio.h>\nint main(void) { puts(\"NO\"); }\n";

/// A folder with one test, whose answer is YES.
fn with_data() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("data/1.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.write("data/1.out", "YES\n");
    scratch
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_roster_gives_each_student_one_row() {
    let scratch = with_data();
    let with_header = format!("#include \"maze.h\"\n{YES}");
    let pasted = format!("<html><body><pre>{}</pre></body></html>", YES.replace('<', "&lt;"));
    let download = zipped(&[
        ("ann_11_901_bone.c", YES),
        ("ann_11_902_report.pdf", "%PDF"),
        ("bo_12_903_bone.c", YES),
        ("bo_12_904_bone-1.c", NO),
        ("cy_13_905_main.c", &with_header),
        ("cy_13_906_maze.h", "\n"),
        ("di_14_text.html", &pasted),
        ("stranger_99_907_bone.c", NO),
    ]);
    scratch.write("canvas.zip", download);
    scratch.write(
        "roster.csv",
        "\u{feff}学号,姓名\r\n11,ann\r\n12,bo\r\n13,cy\r\n14,di\r\n007,ed\r\n",
    );
    let judge = "judge data canvas.zip --roster roster.csv --marks-only --json";
    for (flags, scores) in
        [("--csv marks.csv", [100, 100, 100, 100, 0]), ("--keep latest", [100, 0, 100, 100, 0])]
    {
        let report = scratch.run(&format!("{judge} {flags}")).exits(1).json();
        let students = report["students"].as_array().unwrap();
        assert_eq!(students.iter().map(|it| &it["score"]).collect::<Vec<_>>(), scores.each_ref());
        assert!(students[4]["source"].is_null());
        assert_eq!(report["unmatched"], json!(["canvas.zip/stranger_99_907_bone.c"]));
    }
    assert!(scratch.read("marks.csv").contains("\"=\"\"007\"\"\",\"ed\""));
}

#[test]
fn only_submissions_that_compile_the_same_text_share_a_result() {
    let scratch = with_data();
    for (student, solution) in [("a", NO), ("b", YES), ("c", YES)] {
        scratch.write(&format!("class/{student}/main.c"), "\u{feff}#include \"inc/solve.h\"\n");
        scratch.write(&format!("class/{student}/inc/solve.h"), solution);
    }
    let report = scratch.run("judge data class --marks-only --json").exits(1).json();
    assert_eq!(column(&report, "verdict"), json!(["WA", "AC", "AC"]));
    assert_eq!(report["submissions"][2]["same_as"], "class/b/main.c");
    assert!(report["submissions"][0]["same_as"].is_null());
}

#[test]
fn text_is_mended_only_on_request_and_never_inside_a_literal() {
    let scratch = with_data();
    scratch.write("class/a.c", YES.replace(';', "；"));
    scratch.write("class/b.c", YES.replace("YES", "YE\u{200b}S"));
    let verdicts = |flags: &str| {
        column(&scratch.run(&format!("judge data class --json {flags}")).exits(1).json(), "verdict")
    };
    assert_eq!(verdicts("--csv marks.csv"), json!(["CE", "WA"]));
    assert!(scratch.read("marks.csv").contains("--lenient"));
    assert_eq!(verdicts("--lenient"), json!(["AC", "WA"]));
}

#[test]
fn a_contest_is_marked_by_the_name_of_its_problem() {
    let scratch = with_data();
    let opens = "freopen(\"bone.in\", \"r\", stdin); freopen(\"bone.out\", \"w\", stdout); puts";
    for student in ["AA-001", "AA-002"] {
        scratch.write(&format!("contest/{student}/bone/bone.c"), YES.replace("puts", opens));
        scratch.write(&format!("contest/{student}/add/add.c"), NO);
    }
    let report = scratch.run("judge data contest --only bone.* --file-io bone --json").exits(0);
    assert_eq!(column(&report.json(), "score"), json!([100, 100]));
    scratch.run("judge data contest --only bone.*").exits(1).says("freopen");
}

#[test]
fn the_stack_may_use_the_memory_limit_and_each_test_has_a_clean_folder() {
    let scratch = with_data();
    scratch.write("data/2.in", "2 3 1\nSD.\n...\n0 0 0\n");
    let deep = "volatile int big[5000000]; big[0] = 0; big[4999999] = big[0]; puts";
    let remembers = "if (fopen(\"seen\", \"r\")) return 1; fopen(\"seen\", \"w\"); puts";
    scratch.write("deep.c", YES.replace("puts", deep));
    scratch.write("remembers.c", YES.replace("puts", remembers));
    scratch.run("judge data deep.c remembers.c").exits(0);
}

#[test]
fn a_damaged_archive_costs_one_row_and_is_named_in_it() {
    let scratch = with_data();
    scratch.write("class/a/main.c", YES);
    scratch.write("class/a/second.zip", &zipped(&[("main.c", NO)])[..40]);
    scratch.write("class/b/main.c", YES);
    scratch.write("roster.csv", "1001,a\n1002,b\n");
    let report = scratch.run("judge data class --roster roster.csv --json").json();
    assert_eq!([0, 1].map(|row| &report["students"][row]["score"]), [100, 100]);
    assert!(report["students"][0]["notes"].to_string().contains("second.zip"), "{report:#}");
}

#[test]
fn no_output_replaces_a_source_and_no_report_becomes_a_student() {
    let scratch = with_data();
    scratch.write("class/a.c", YES);
    scratch.write("class/b.c", YES);
    scratch.write("solve.h", "\n");
    for command in ["judge data --csv class/a.c class/b.c", "stress class/a.c -o solve.h"] {
        scratch.run(command).exits(2);
    }
    assert_eq!([scratch.read("class/a.c"), scratch.read("solve.h")], [YES, "\n"]);
    for (name, text) in [("a.pas", "begin end."), ("gen", "#!/bin/sh"), ("a.txt", "print(input())")]
    {
        scratch.write(name, text);
        scratch.run(&format!("judge data class --csv {name}")).exits(2);
        assert_eq!(scratch.read(name), text);
    }
    scratch.write("class.zip", zipped(&[("a.c", YES)]));
    scratch.run("export data --format zip -o class.zip --force").exits(2).says("replace a source");

    let judge = "judge data class --html class/marks.html --feedback class/pages --json";
    for _ in 0..2 {
        assert_eq!(column(&scratch.run(judge).exits(0).json(), "score"), json!([100, 100]));
    }
}

#[test]
fn a_students_page_has_their_code_and_cause_and_nobody_elses() {
    let scratch = Scratch::new();
    scratch.run("suite --seed 1 --stream 2 -o data").exits(0);
    let wrong = fs::read_to_string(project("tests/programs/wrong/door_crossed.c")).unwrap();
    scratch.write("class/ann.c", wrong + "// <b>by Ann</b>\n");
    scratch.write("class/bo.c", format!("{NO}// by Bo\n"));
    scratch.run("judge data class --feedback pages").exits(1);
    assert_eq!(fs::read_dir(scratch.path("pages")).unwrap().count(), 2);
    let page = scratch.read("pages/ann_c.html");
    for words in ["by Ann", "door-crossed", "<svg"] {
        assert!(page.contains(words), "no {words} in {page}");
    }
    assert!(!page.contains("<b>by") && !page.contains("by Bo") && !page.contains("bo.c"));
}
