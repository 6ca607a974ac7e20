//! Control characters in other people's text never reach a terminal, a page or a package.

use crate::common::Scratch;

/// A name that would clear the screen in two ways, change the window's title and start a new line.
const HOSTILE: &str = "a\x1b[2J\u{9b}2J\x1b]0;x\x07\nClean";

#[track_caller]
fn assert_plain(text: &str) {
    assert!(!text.contains("\x1b[2J") && !text.contains(['\u{9b}', '\x07']), "{text:?}");
}

#[test]
fn names_and_compiler_output_stay_text() {
    let scratch = Scratch::new();
    scratch.write(&format!("d/{HOSTILE}.in"), "2 2 1 SD ..");
    scratch.write(&format!("d/{HOSTILE}.out"), "YES\n");
    scratch.write(&format!("d/{HOSTILE}.md"), "notes");
    scratch.write(&format!("{HOSTILE}.c"), "#error \x1b[2J\x07\n");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(scratch.path("d.zip")).unwrap());
    zip.start_file(format!("{HOSTILE}.in"), zip::write::SimpleFileOptions::DEFAULT).unwrap();
    zip.finish().unwrap();

    for command in [
        "grade d NAME.c --html page",
        "grade d NAME.c --json",
        "grade d.zip --html page",
        "export d --format icpc -o NAME",
        "export d.zip --format zip -o NAME.zip",
        "stress NAME.c --html page --junit xml",
        "fix NAME.c --html page",
        "judge d NAME.c d --html page --csv sheet",
        "grade d --mutants NAME.c",
        "suite -o data --kill NAME.c",
        "validate d/NAME.in NAME.missing",
        "solve NAME.c",
        "gen --rows NAME",
    ] {
        // As on a terminal, where colour codes are let through.
        let command = command.replace("NAME", &format!("'{HOSTILE}'"));
        let outcome = scratch.shell(&format!("CLICOLOR_FORCE=1 tempter {command}"));
        assert!(outcome.stdout.contains("2J") || outcome.stderr.contains("2J"), "{outcome:#?}");
        assert_plain(&outcome.stdout);
        assert_plain(&outcome.stderr);
        assert!(!outcome.stdout.contains("\nClean") || command.contains(".c"), "{outcome:#?}");
        assert_plain(&std::fs::read_to_string(scratch.path("page")).unwrap_or_default());
    }
    assert_plain(&scratch.read("xml"));
    assert_plain(&scratch.read("sheet"));
    assert_plain(&scratch.read(&format!("{HOSTILE}/data/secret/01.desc")));
}
