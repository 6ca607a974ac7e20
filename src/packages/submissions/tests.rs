use super::*;
use crate::load::tests::{folder, zip};

const PROGRAM: &[u8] = b"int main() {}";

/// The rows for these files, which must be the same in a folder and in a zip. The name of a row with
/// no program ends in `!`.
fn rows_for(files: &[(&str, &[u8])]) -> Vec<String> {
    let (loose, zipped) = (folder(files), folder(&[("class.zip", zip(files))]));
    let [from_folder, from_zip] =
        [loose.path().into(), zipped.path().join("class.zip")].map(|root| {
            let mut rows = Vec::new();
            for submission in find(std::slice::from_ref(&root), &[]).unwrap().submissions {
                let name = submission.path.strip_prefix(&root).unwrap().to_string_lossy();
                rows.push(name.replace('\\', "/") + if submission.code.is_ok() { "" } else { "!" });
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
        ["ann/main.cpp", "bob/bone.py", "cy!", "di.zip/src/Main.java", "ed.rar!", "fay.zip!"];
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
    let class = from_bytes(&bytes);
    let headers = &class.submissions[0].code.as_ref().unwrap().headers;
    assert_eq!(Vec::from_iter(headers.iter().map(|(name, _)| name)), ["one.h", "two.h"]);
}

#[test]
fn a_source_that_is_imported_only_in_a_string_keeps_its_row() {
    let files: [(&str, &[u8]); 3] =
        [("ann/a.py", b"'''\nimport b\n'''"), ("ann/b.py", b""), ("bob.c", PROGRAM)];
    assert_eq!(rows_for(&files), ["ann/a.py", "ann/b.py", "bob.c"]);
}

#[test]
fn no_name_in_a_zip_leads_out_of_it_or_hides_another() {
    let bytes = zip(&[("../../a.c", PROGRAM), ("/a.c", PROGRAM), ("b\\a.c", PROGRAM)]);
    let paths = Vec::from_iter(from_bytes(&bytes).submissions.into_iter().map(|it| it.path));
    assert_eq!(paths, ["class.zip/a.c", "class.zip/a.c", "class.zip/b/a.c"].map(PathBuf::from));
}
