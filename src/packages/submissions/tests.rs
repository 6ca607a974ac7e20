use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::load::tests::{folder, zip};

const PROGRAM: &[u8] = b"int main() {}";

fn class_at(path: &Path, roster: Option<&str>, only: Option<&str>) -> Class {
    let roster = roster.map(|text| parse_roster(text.as_bytes()).unwrap());
    let only = only.map(|text| Pattern::new(text).unwrap());
    let is_report = &|text: &str| text.starts_with("report");
    let search = Search { roster, only: only.as_ref(), left_out: Vec::new(), is_report };
    find(&[path.into()], search).unwrap_or_default()
}

/// The rows for these files, which must be the same in a folder and in a zip, and must account for
/// every file. The name of a row with no program ends in `!`, and that of one with notes in `?`.
fn rows_with(files: &[(&str, &[u8])], roster: Option<&str>, only: Option<&str>) -> Vec<String> {
    let (loose, zipped) = (folder(files), folder(&[("class.zip", zip(files))]));
    let [from_folder, from_zip] =
        [loose.path().into(), zipped.path().join("class.zip")].map(|root| {
            let class = class_at(&root, roster, only);
            let name = |path: &Path| {
                path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/")
            };
            let (mut rows, mut codes) = (Vec::new(), Vec::new());
            let mut listed: Vec<&PathBuf> = class.skipped.iter().collect();
            for Submission { path, code, files, notes } in &class.submissions {
                let marks =
                    [if code.is_ok() { "" } else { "!" }, if notes.is_empty() { "" } else { "?" }];
                rows.push(name(path) + &marks.concat());
                codes.push(
                    code.as_ref().ok().map(|code| (code.source.clone(), code.headers.clone())),
                );
                listed.extend(files);
            }
            for (file, _) in
                files.iter().filter(|(file, _)| !rows.is_empty() && !file.ends_with(".zip"))
            {
                let count = listed.iter().filter(|path| root.join(file).starts_with(path)).count();
                // Several programs may include one header.
                assert!(
                    count == 1 || count > 1 && file.ends_with(".h"),
                    "{file}: {count} in {rows:?}"
                );
            }
            (rows, codes)
        });
    assert_eq!(from_folder, from_zip);
    from_folder.0
}

fn rows_for(files: &[(&str, &[u8])]) -> Vec<String> {
    rows_with(files, None, None)
}

#[test]
fn a_folder_and_its_zip_give_the_same_rows_and_lose_no_file() {
    let folders = ["", "hw/", "1/", "2_b/", "hw/3/", "1/src/", "1/inc/", "2_b/venv/lib/", "谢伟/"];
    let contents: [(&str, &[u8]); 12] = [
        ("main.c", b"#include \"inc/a.h\"\n#include \"a.h\"\nint main() {}"),
        ("3.cpp", PROGRAM),
        ("a.h", b"#include \"../a.h\""),
        ("util.c", b""),
        ("m.py", b"import n"),
        ("n.py", b"pass"),
        ("v2.zip", b"damaged"),
        ("v3.rar", b"Rar!"),
        ("essay.pdf", b"%PDF-"),
        ("main.exe", b"MZ"),
        ("marks.html", b"report"),
        (".DS_Store", b""),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..150 {
        let mut files = BTreeMap::new();
        for _ in 0..rng.random_range(1..14) {
            let (name, bytes) = contents[rng.random_range(0..contents.len())];
            files.insert(format!("{}{name}", folders[rng.random_range(0..folders.len())]), bytes);
        }
        let files: Vec<_> = files.iter().map(|(name, &bytes)| (name.as_str(), bytes)).collect();
        rows_with(&files, None, None);
        rows_with(&files, Some("1,a\n2,b\n3,谢伟"), None);
        rows_with(&files, None, Some("m*"));
    }
}

#[test]
fn sections_of_any_size_have_a_row_for_everybody() {
    let files: [(&str, &[u8]); 6] = [
        ("A/1.c", PROGRAM),
        ("A/2.c", PROGRAM),
        ("A/3.rar", b"Rar!"),
        ("A/4.c", b"int mian() {}"),
        ("B/5/a.c", PROGRAM),
        ("B/5/again.zip", b"damaged"),
    ];
    assert_eq!(rows_for(&files), ["A/1.c", "A/2.c", "A/3.rar!", "A/4.c", "B/5/a.c?"]);
}

#[test]
fn a_contestant_without_the_wanted_source_keeps_a_row() {
    let files =
        ["1/add/add.c", "1/bone/bone.c", "2/add/add.c", "3/bone/bone.c"].map(|it| (it, PROGRAM));
    assert_eq!(rows_with(&files, None, Some("bone.*")), ["1/bone/bone.c", "2!", "3/bone/bone.c"]);
}

#[test]
fn the_names_of_course_sites_are_undone() {
    let page = b"<html><body><p>#include &lt;stdio.h&gt;<br>int&nbsp;main() { return 0; }</p>";
    let canvas: [(&str, &[u8]); 5] = [
        ("ann_11_901_main.c", b"#include \"maze.h\"\nint main() {}"),
        ("ann_11_902_maze-1.h", b""),
        ("ann_11_903_report.pdf", b""),
        ("bob_LATE_12_text.html", page),
        ("cy_13_904_report.pdf", b""),
    ];
    let rows = ["ann_11_901_main.c", "bob_LATE_12_text.html?", "cy_13_904_report.pdf!"];
    assert_eq!(rows_for(&canvas), rows);
    assert_eq!(from_bytes(&zip(&canvas), None).submissions[0].files.len(), 2);

    // Moodle's number for Ann is Bob's in the roster.
    let moodle = zip(&[("Ann Lee_12_assignsubmission_file_/a.c", PROGRAM)]);
    let roster = parse_roster(b"11,Lee Ann\n12,Bob").ok();
    let students = from_bytes(&moodle, roster).roll.unwrap().students;
    assert_eq!([&students[0].attempts[..], &students[1].attempts], [&[0][..], &[]]);
}

#[test]
fn a_new_upload_to_canvas_is_marked_or_noted() {
    let files: [(&str, &[u8]); 4] = [
        ("ann_11_901_bone.c", b"#include \"maze.h\"\nint main() {}"),
        ("ann_11_902_maze.h", b""),
        ("ann_11_951_maze-1.h", b""),
        ("bob_12_952_bone-1.c", PROGRAM),
    ];
    let rows = rows_with(&files, Some("11,Ann\n12,Bob"), Some("bone.*"));
    assert_eq!(rows, ["ann_11_901_bone.c?", "bob_12_952_bone-1.c"]);
}

#[test]
fn an_account_that_may_be_somebody_elses_is_in_doubt() {
    let attempts_and_notes = |accounts: &[&str]| {
        let names = accounts.iter().map(|it| format!("{it}_assignsubmission_file_/a.c"));
        let files = Vec::from_iter(names.map(|name| (name, PROGRAM)));
        let class = from_bytes(&zip(&files), parse_roster(b"2021001,Ann Lee").ok());
        let notes = class.submissions.iter().filter(|it| !it.notes.is_empty()).count();
        (class.roll.unwrap().students[0].attempts.len(), notes)
    };
    assert_eq!(attempts_and_notes(&["Ann Lee_11"]), (1, 0));
    assert_eq!(attempts_and_notes(&["Mary-Ann Lee_12"]), (1, 1));
    assert_eq!(attempts_and_notes(&["Ann Lee_11", "Mary-Ann Lee_12"]), (1, 1));
    assert_eq!(attempts_and_notes(&["Ann Lee_11", "Ann Lee_57"]), (2, 2));
    assert_eq!(attempts_and_notes(&["Ann Lee 2021001_11", "Ann Lee 2021002_57"]), (1, 1));
}

#[test]
fn a_zip_that_is_over_a_limit_costs_only_its_own_row() {
    let source = vec![b' '; 14 << 20];
    let huge = zip(&["1.c", "2.c", "3.c", "4.c", "5.c"].map(|name| (name, &source)));
    let class = from_bytes(&zip(&[("ann.zip", &huge[..]), ("bob.c", PROGRAM)]), None);
    assert_eq!(Vec::from_iter(class.submissions.iter().map(|it| it.code.is_ok())), [false, true]);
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
    let inner = zip(&[("src/Main.java", b"class Main { void main() {} }")]);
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
        ["ann/main.cpp?", "bob/bone.py?", "cy!", "di.zip/src/Main.java", "ed.rar!", "fay.zip!"];
    assert_eq!(rows_for(&files), rows.map(|row| format!("hw/{row}")));
}

#[test]
fn a_source_gets_the_headers_that_it_names() {
    let bytes = zip(&[
        ("a.c", "#include \"one.h\"\nint main() {} // \"unused.h\""),
        ("one.h", "#include \"two.h\""),
        ("two.h", "#include \"one.h\""),
        ("unused.h", ""),
    ]);
    let class = from_bytes(&bytes, None);
    let headers = &class.submissions[0].code.as_ref().unwrap().headers;
    assert_eq!(Vec::from_iter(headers.iter().map(|it| &it.name)), ["one.h", "two.h"]);
}

#[test]
fn a_source_that_is_imported_only_in_a_string_keeps_its_row() {
    let files: [(&str, &[u8]); 3] =
        [("ann/a.py", b"'''\nimport b\n'''"), ("ann/b.py", b"pass"), ("bob.c", PROGRAM)];
    assert_eq!(rows_for(&files), ["ann/a.py", "ann/b.py", "bob.c"]);
}

#[test]
fn no_name_in_a_zip_leads_out_of_it_or_hides_another() {
    let bytes = zip(&[("../../a.c", PROGRAM), ("/a.c", PROGRAM), ("b\\a.c", PROGRAM)]);
    let paths = Vec::from_iter(from_bytes(&bytes, None).submissions.into_iter().map(|it| it.path));
    assert_eq!(paths, ["class.zip/a.c", "class.zip/a.c", "class.zip/b/a.c"].map(PathBuf::from));
}
