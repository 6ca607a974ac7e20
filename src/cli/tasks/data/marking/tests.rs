//! Who is found in what a class hands in, and what a program scores.

use std::io::{Cursor, Write};

use super::*;
use crate::tasks::data::inspect::inspect;
use crate::tasks::data::load::load;
use crate::tasks::data::terms::TestGroup;
use crate::tasks::fake::{Case, Fake, Response};

const PROGRAM: &[u8] = b"int main() {}";

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The rows for these files, which must be the same in a folder and in a zip. One with no program
/// ends in `!`.
fn rows_for(files: &[(&str, &[u8])]) -> Vec<String> {
    let dir = tempfile::tempdir().unwrap();
    let (folder, zip) = (dir.path().join("class"), dir.path().join("class.zip"));
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    std::fs::write(&zip, zip_of(files)).unwrap();
    let [from_folder, from_zip] = [folder, zip].map(|root| {
        let mut rows = Vec::new();
        for submission in gather(std::slice::from_ref(&root), &[]).unwrap().submissions {
            let name = submission.path.strip_prefix(&root).unwrap().to_string_lossy();
            rows.push(name.replace('\\', "/") + if submission.work.is_ok() { "" } else { "!" });
        }
        rows
    });
    assert_eq!(from_folder, from_zip);
    from_folder
}

#[test]
fn each_file_of_a_flat_class_is_a_row_unless_it_belongs_to_another() {
    let files: [(&str, &[u8]); 8] = [
        ("10.cpp", PROGRAM),
        ("10.exe", b"MZ"),
        ("9.C", PROGRAM),
        ("9.h", b""),
        ("essay.docx", b"PK"),
        ("marks.xlsx", b"PK"),
        (".DS_Store", b""),
        ("__MACOSX/._9.C", b""),
    ];
    assert_eq!(rows_for(&files), ["9.C", "10.cpp", "essay.docx!"]);
}

#[test]
fn each_folder_of_a_class_is_a_row_even_without_a_program() {
    let inner = zip_of(&[("src/Main.java", b"class Main { void main() {} }")]);
    let files: [(&str, &[u8]); 9] = [
        ("hw/ann/main.cpp", PROGRAM),
        ("hw/ann/notes.txt", b""),
        ("hw/ann/util.cpp", b"int help() {}"),
        ("hw/bob/bone.py", b"import search"),
        ("hw/bob/search.py", b""),
        ("hw/cy/report.pdf", b""),
        ("hw/di.zip", &inner),
        ("hw/ed.rar", b"Rar!"),
        ("hw/fay.zip", b"cut short"),
    ];
    let rows =
        ["ann/main.cpp", "bob/bone.py", "cy!", "di.zip/src/Main.java", "ed.rar!", "fay.zip!"];
    assert_eq!(rows_for(&files), rows.map(|row| format!("hw/{row}")));
}

#[test]
fn a_source_gets_the_headers_that_it_names() {
    let zip = zip_of(&[
        ("a.c", b"#include \"one.h\"\nint main() {}"),
        ("one.h", b"#include \"two.h\""),
        ("two.h", b"#include \"one.h\""),
        ("unused.h", b""),
    ]);
    let class = from_bytes(&zip);
    let headers = &class.submissions[0].work.as_ref().unwrap().headers;
    assert_eq!(Vec::from_iter(headers.iter().map(|(name, _)| name)), ["one.h", "two.h"]);
}

#[test]
fn no_name_in_a_zip_leads_out_of_it_or_hides_another() {
    let zip = zip_of(&[("../../a.c", PROGRAM), ("/a.c", PROGRAM), ("b\\a.c", PROGRAM)]);
    let paths = Vec::from_iter(from_bytes(&zip).submissions.into_iter().map(|it| it.path));
    assert_eq!(paths, ["class.zip/a.c", "class.zip/a.c", "class.zip/b/a.c"].map(PathBuf::from));
}

/// Test `i` has one case, whose T is `i + 1`.
fn paper_of_four(groups: Vec<TestGroup>) -> Paper {
    let dir = tempfile::tempdir().unwrap();
    for time in 1..=4 {
        let input = format!("2 2 {time}\nSD\n..\n0 0 0\n");
        std::fs::write(dir.path().join(format!("{time}.in")), input).unwrap();
    }
    Paper::new(inspect(load(dir.path()).unwrap()).unwrap(), groups, Limits::DEFAULT).unwrap()
}

/// The score and the number of runs.
fn sit_failing(paper: &Paper, test: usize) -> (u32, usize) {
    let program = Fake::new(|at: Case| Response::wrong_if(at.maze.time() == test + 1, at.maze));
    (paper.sit(&program).unwrap().0.score, program.runs())
}

#[test]
fn without_groups_the_first_failure_costs_everything_and_ends_the_runs() {
    let paper = paper_of_four(Vec::new());
    assert_eq!([1, 3, 4].map(|test| sit_failing(&paper, test)), [(0, 2), (0, 4), (100, 4)]);
}

#[test]
fn a_group_is_won_whole_unless_it_is_summed_and_counts_only_after_those_it_needs() {
    let group = |points, tests: &[usize]| TestGroup::all_or_nothing(points, tests.into());
    let paper = paper_of_four(vec![group(1.0, &[0, 1]), group(2.0, &[2, 3])]);
    assert_eq!([0, 3, 4].map(|test| sit_failing(&paper, test)), [(66, 3), (33, 4), (100, 4)]);

    let summed = TestGroup { is_summed: true, ..group(40.0, &[0, 1]) };
    let paper = paper_of_four(vec![summed, TestGroup { needs: vec![0], ..group(60.0, &[2, 3]) }]);
    assert_eq!([0, 2].map(|test| sit_failing(&paper, test).0), [20, 40]);
}

#[test]
fn a_failure_shrinks_to_the_same_input_whatever_test_showed_it() {
    let program = Fake::new(|at: Case| Response::wrong_if(at.maze.time() >= 2, at.maze));
    let failure = performance_of(&paper_of_four(Vec::new()), &program).unwrap().failure.unwrap();
    let [maze] = failure.mazes()[..] else { panic!("not one case") };
    assert_eq!((maze.rows(), maze.cols(), maze.time()), (2, 2, 2));
}

#[test]
fn an_interrupt_while_shrinking_keeps_the_mark() {
    let program = Fake::new(|at: Case| Response::wrong_if(true, at.maze)).interrupted_at(1);
    let ran = performance_of(&paper_of_four(Vec::new()), &program).unwrap();
    assert!(ran.failure.is_none() && ran.sheet.verdicts[0] == Some(Verdict::WA));
}
