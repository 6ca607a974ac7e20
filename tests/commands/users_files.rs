//! No command destroys a file of the user's.

use std::fs;
use std::io::Write;

use crate::common::{Scratch, TEMPTER, project};

const QUICK_SUITE: &str = "suite --seed 1 --time-limit 10ms";

/// Writes a test with this number of cases, as somebody might make it by hand.
fn write_test(scratch: &Scratch, stem: &str, number: usize) {
    scratch.write(&format!("{stem}.in"), "2 2 1\nSD\n..\n".repeat(number) + "0 0 0\n");
    scratch.write(&format!("{stem}.ans"), "YES\n".repeat(number));
}

fn listing(scratch: &Scratch, folder: &str) -> String {
    let entries = fs::read_dir(scratch.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn force_keeps_every_hand_made_test_and_names_them() {
    let scratch = Scratch::new();
    for number in 1..=15 {
        write_test(&scratch, &format!("d/{number}"), number);
    }
    let outcome = scratch.run(&format!("{QUICK_SUITE} -o d --force --files 3")).exits(0);
    outcome
        .says("3.in.bak")
        .says("1.ans, 2.ans, 3.ans, 4.ans, 4.in")
        .says("15.in")
        .never_says("removed");
    for number in 1..=15 {
        let input =
            if number <= 3 { format!("d/{number}.in.bak") } else { format!("d/{number}.in") };
        assert_eq!(scratch.read(&input).matches("SD").count(), number);
        assert_eq!(scratch.read(&format!("d/{number}.ans")), "YES\n".repeat(number));
    }
}

#[test]
fn force_removes_what_the_release_wrote_unless_it_was_edited() {
    let scratch = Scratch::new();
    for file in crate::common::files("tests/released/stored/suite") {
        scratch.copy(&file, &format!("d/{}", file.file_name().unwrap().display()));
    }
    scratch.write("d/3.out", "edited");
    let outcome = scratch.run(&format!("{QUICK_SUITE} -o d --force --files 1")).exits(0);
    outcome.says("removed 2 files that tempter wrote earlier: 2.in, 2.out").says("3.in, 3.out");
    assert_eq!(listing(&scratch, "d"), "1.in 1.out 3.in 3.out manifest.json");

    let package = fs::File::open(project("tests/released/stored/icpc.zip")).unwrap();
    zip::ZipArchive::new(package).unwrap().extract(scratch.path("bone")).unwrap();
    write_test(&scratch, "one/1", 1);
    scratch.run("export one --format icpc -o bone --force").exits(0).never_says(".bak");
    assert_eq!(listing(&scratch, "bone/data/secret"), "01.ans 01.desc 01.in");
}

#[test]
#[cfg(unix)]
fn no_output_replaces_an_input_by_any_path() {
    let scratch = Scratch::new();
    write_test(&scratch, "d/1", 1);
    scratch.copy("tests/programs/wrong/door_crossed.c", "my.c");
    scratch.write("d/notes.txt", "skipped, but the setter's own");
    scratch.write("my.h", "");
    scratch.write("uses_header.c", "#include \"my.h\"\nint main() {}");
    scratch.run("export d --format zip -o d.zip").exits(0);
    scratch
        .shell("ln -s d/1.in soft; ln d/1.in hard; ln -s d link; mkdir p; ln my.c p/1.in")
        .exits(0);
    let fingerprint = || scratch.shell("cksum d/* my.c my.h d.zip").stdout;
    let before = fingerprint();
    for command in [
        "grade d --html d/1.in",
        "grade d --html d/1.ans",
        "grade d/1.in --html d/1.ans",
        "grade link --html soft",
        "grade d --html hard",
        "grade - --html d/1.in < d/1.in",
        "grade d --html /dev/stdout >> d/1.in",
        "grade d my.c --html my.c",
        "grade d --html d/notes.txt",
        "stress uses_header.c -o my.h",
        "stress -o my.c -- sh -c 'cat my.c'",
        "suite --kill my.c --format zip -o my.c --force",
        "suite --accept my.c -o new --manifest my.c",
        "suite --kill my.c -o p --force --time-limit 10ms",
        "export d --format zip -o d/1.in --force",
        "export d --format fps -o link/1.ans --force",
        "export d --format zip -o unmade/../d/1.in --force",
        "export d.zip --format hydro -o d.zip --force",
        "export d --format icpc -o d --force",
        "export d --format icpc -o link --force",
    ] {
        let is_my_c = command.ends_with("zip -o my.c --force");
        let reason = if is_my_c { "would replace a source" } else { "an input of this command" };
        scratch.shell(&format!("tempter {command}")).exits(2).says(reason);
        assert_eq!(fingerprint(), before, "{command}");
    }
}

#[test]
fn an_export_never_reads_its_own_output_back() {
    let scratch = Scratch::new();
    write_test(&scratch, "d/1", 1);
    for flags in ["--format icpc -o d/bone", "--format zip -o d/data.zip"] {
        for _ in 0..2 {
            let report = scratch.run(&format!("export d {flags} --force --json")).exits(0).json();
            assert_eq!(report["files"], 1);
        }
        let _ = fs::remove_dir_all(scratch.path("d/bone"));
    }
    write_test(&scratch, "bone/data/1", 1);
    scratch.run("export bone/data --format icpc -o bone --force").exits(2).says("another folder");
}

#[test]
fn tests_in_a_zip_beside_a_sample_are_seen_and_kept() {
    let scratch = Scratch::new();
    scratch.copy("tests/released/stored/flat.zip", "d/data.zip");
    write_test(&scratch, "d/sample", 1);
    assert_eq!(scratch.run("grade d --json").json()["answers_checked"], 13);
    scratch.run("export d --format dmoj -o d --force").exits(2);
    scratch.run("export d --format zip -o d/data.zip --force").exits(2);
    assert_eq!(scratch.run("grade d/data.zip --json").json()["cases"], 12);
}

#[test]
fn a_hand_made_zip_that_repeats_the_tests_is_not_taken_for_an_earlier_export() {
    let scratch = Scratch::new();
    write_test(&scratch, "d/1", 1);
    let mut archive = zip::ZipWriter::new(fs::File::create(scratch.path("d/mine.zip")).unwrap());
    let packed_at = zip::DateTime::from_date_and_time(2024, 5, 1, 9, 0, 0).unwrap();
    let options = zip::write::SimpleFileOptions::default().last_modified_time(packed_at);
    for name in ["1.in", "1.ans"] {
        archive.start_file(name, options).unwrap();
        archive.write_all(scratch.read(&format!("d/{name}")).as_bytes()).unwrap();
    }
    archive.start_file("notes.txt", options).unwrap();
    archive.finish().unwrap();
    scratch.run("export d --format zip -o d/mine.zip --force").exits(2).says("an input");
}

#[test]
fn force_keeps_a_manifest_that_was_edited() {
    let scratch = Scratch::new();
    scratch.run(&format!("{QUICK_SUITE} -o d --files 1")).exits(0);
    let edited = scratch.read("d/manifest.json").replacen('{', r#"{"note": "mine","#, 1);
    scratch.write("d/manifest.json", &edited);
    scratch.run(&format!("{QUICK_SUITE} -o d --files 1 --force")).exits(0);
    assert_eq!(scratch.read("d/manifest.json.bak"), edited);
}

#[test]
fn of_two_runs_that_claim_one_new_path_one_succeeds() {
    let scratch = Scratch::new();
    write_test(&scratch, "d/1", 1);
    for round in 0..20 {
        let format = ["dmoj", "fps"][round % 2];
        let arguments = ["export", "d", "--format", format, "-o", &format!("new{round}")];
        let runs = [(); 2].map(|()| scratch.command(TEMPTER).args(arguments).spawn().unwrap());
        let mut codes = runs.map(|run| run.wait_with_output().unwrap().status.code());
        codes.sort();
        assert_eq!(codes, [Some(0), Some(2)]);
    }
}

#[test]
fn fmt_in_place_keeps_the_original_if_it_leaves_text_out() {
    let scratch = Scratch::new();
    scratch.write("d/plain.txt", "2 2 1 SD ..");
    scratch.write("d/noted.txt", "2 2 1 SD .. 0 0 0 my notes");
    scratch.run("fmt d/plain.txt -o d/plain.txt").exits(0);
    scratch.run("fmt d/noted.txt -o d/noted.txt").exits(0).says("noted.txt.bak");
    assert_eq!(listing(&scratch, "d"), "noted.txt noted.txt.bak plain.txt");
    assert!(scratch.read("d/noted.txt.bak").ends_with("my notes"));
}
