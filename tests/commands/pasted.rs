//! Sources as they reach a student. `src/runner/build/pasted` has the tests of each kind of damage.

use crate::common::{Scratch, project};

fn right_program() -> String {
    std::fs::read_to_string(project("tests/programs/right/textbook.c")).unwrap()
}

fn from_a_blog(source: &str) -> String {
    let escaped = source.replace('&', "&amp;").replace('<', "&lt;").replace("\"YES\"", "“YES”");
    let lines = (1..).zip(escaped.lines()).map(|(number, line)| format!("{number:>3} {line}\r\n"));
    format!("我的题解\r\n复制代码\r\n{}版权声明：转载请注明出处。\r\n", lines.collect::<String>())
}

#[test]
fn a_pasted_source_is_fixed_at_the_users_own_line() {
    let (scratch, right) = (Scratch::new(), right_program());
    let line = right.lines().position(|line| line.contains("spare < 0")).unwrap() + 3;
    let pasted = from_a_blog(&right.replace("spare < 0", "spare <= 0"));
    scratch.write("作业.c.txt", &pasted);
    let outcome = scratch.run("fix 作业.c.txt -o fixed.c --json").exits(1);
    assert_eq!(outcome.says("`&lt;`").says("line numbers").json()["lines"][0], line);
    assert_eq!(scratch.read("作业.c.txt"), pasted);
    let words = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(words(&scratch.read("fixed.c")), words(&right));
}

#[test]
fn what_cannot_be_repaired_is_named() {
    let (scratch, right) = (Scratch::new(), right_program());
    let no_comments = right.split_once('\n').unwrap().1;
    for (name, bytes, words) in [
        ("a.c", no_comments.replace('\n', " ").as_bytes(), "line breaks were lost"),
        ("a.c", right.trim_end().trim_end_matches('}').as_bytes(), "cut short"),
        ("a.c", right.replace("main", "mian").as_bytes(), "check its spelling"),
        ("a.c", from_a_blog(&right.replace("return 0;", "oops;")).as_bytes(), "were decoded"),
        ("a.c", format!("{right:?}").as_bytes(), "is encoded"),
        ("a.c", b"int a[9];\nfor (i = 0;;) a;\nfor (i = 0;;) a;", "for italics"),
        ("a.c", right.replace('\n', " ").as_bytes(), "line breaks were lost"),
        ("a.c", right.replace("< 0", "< O").as_bytes(), "from a picture"),
        ("a.c", right.replace("++)", "+[表情]").as_bytes(), "for an emoticon"),
        ("a.c", b"\r\n", "save it"),
        ("a.c", br"{\rtf1\ansi int main() \{\}}", "Make Plain Text"),
        ("a.docx", b"PK\x03\x04", "Word"),
        ("a.exe", b"MZ\x90\0", "compiled program"),
        ("a.sln", b"", "project"),
    ] {
        scratch.write(name, bytes);
        scratch.run(&format!("stress {name}")).exits(2).says(words);
    }
    scratch.write("hidden.c.txt", &right);
    scratch.run("stress hidden.c").exits(2).says("there is hidden.c.txt");
    scratch.write("slash.c", "#include <stdio.h>\nint main(void) { printf(\"YES/n\"); }");
    scratch.run("stress slash.c").exits(1).says("Line 2 seems to have `/`");
}

#[test]
fn a_text_file_is_marked_if_it_holds_a_program() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.write("class/1.txt", from_a_blog(&right_program()));
    scratch.write("class/2.txt", "I was ill.");
    let rows = &scratch.run("judge 1.in class --lenient --json").exits(1).json()["submissions"];
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["AC", "CE"]);
    scratch.write("answer.md", format!("```c\n{}```\n", right_program()));
    scratch.run("judge 1.in answer.md --lenient").exits(0);
}
