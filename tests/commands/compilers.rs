//! The compilers that students have: a Mac's, an old one, a placeholder, or none.

use crate::common::{Scratch, project};

const LIKE_A_MAC: &str = "CXX='clang++ -stdlib=libc++ -std=gnu++98'";

fn add_script(scratch: &Scratch, name: &str, script: &str) {
    scratch.write(name, format!("#!/bin/sh\n{script}\n"));
    scratch.shell(&format!("chmod +x {name}")).exits(0);
}

fn textbook_with(changes: &[(&str, &str)]) -> String {
    let mut source = std::fs::read_to_string(project("tests/programs/right/textbook.cpp")).unwrap();
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    source
}

#[test]
fn a_placeholder_is_no_compile_error_and_a_real_tool_behind_it_is_used() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.copy("tests/programs/right/textbook.c", "a.c");
    scratch.write("a.java", "class Main {}");
    scratch.write("a.py", "print()");
    let only_in_bin = |source: &str| {
        scratch.shell(&format!("t=$(command -v tempter); PATH=bin $t stress {source}"))
    };
    for (tool, source, advice) in
        [("gcc", "a.c", "set CC"), ("javac", "a.java", "JDK"), ("python3", "a.py", "python.org")]
    {
        only_in_bin(source).exits(2).says("looked for").says(advice);
        add_script(&scratch, &format!("bin/{tool}"), "echo Please install me. >&2; exit 49");
        only_in_bin(source)
            .exits(2)
            .says("placeholder")
            .says("Please install me.")
            .says(advice)
            .never_says("CE");
    }
    scratch.shell("PATH=$PWD/bin:$PATH tempter judge 1.in a.c").exits(0);
}

#[test]
fn a_stall_that_does_not_repeat_is_no_failure() {
    let scratch = Scratch::new();
    add_script(&scratch, "scanned", "mkdir seen 2>/dev/null && sleep 5; exec tempter solve");
    scratch.run("stress --seconds 0.1 --time-limit 500ms -- ./scanned").exits(0);
    assert!(scratch.path("seen").exists());
}

#[test]
fn a_compiler_gets_backslashes_whole_and_a_relative_output() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    add_script(
        &scratch,
        "logger",
        &format!("printf '%s\\n' \"$TMPDIR\" \"$@\" > '{}'", log.display()),
    );
    scratch.write("a.c", "");
    scratch.shell(r"CC=./logger CFLAGS='-ID:\one' tempter stress a.c --flags '-IC:\libs\inc'");
    let log = scratch.read("log");
    assert!(log.starts_with(".\n") && log.contains("\n-o\nsolution\n"), "{log}");
    assert!(log.contains("\n-ID:\\one\n-IC:\\libs\\inc\n"), "{log}");
}

#[test]
#[ignore = "needs clang and libc++"]
fn a_source_for_gcc_is_fixed_with_the_compiler_of_a_mac() {
    let scratch = Scratch::new();
    let habits = [
        ("<iostream>", "<bits/stdc++.h>"),
        ("int main()", "main()"),
        ("int spare", "auto spare"),
        ("for (int i = 0; i < 4; i++)", "for (int i : {0, 1, 2, 3})"),
    ];
    let right = textbook_with(&habits);
    scratch.write("a.cpp", right.replace("spare < 0", "spare <= 0"));
    let outcome = scratch.shell(&format!("{LIKE_A_MAC} tempter fix a.cpp -o fixed.cpp")).exits(1);
    outcome.says("<bits/stdc++.h>").says("no return type").says("-std=gnu++11");
    assert_eq!(scratch.read("fixed.cpp"), right);

    // The author's own mistake is shown, and none of those that a remedy has removed.
    scratch.write("a.cpp", right.replace("found = 0", "fuond = 0"));
    let outcome = scratch.shell(&format!("{LIKE_A_MAC} tempter stress a.cpp")).exits(2);
    outcome.says("fuond").never_says("file not found").never_says("auto spare");
}

#[test]
#[ignore = "needs g++"]
fn the_habits_of_other_compilers_are_accepted_with_a_note() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n");
    let visual_studio = [
        ("#include <cstdlib>", "#include \"stdafx.h\"\n#include <conio.h>"),
        ("int main()", "int _tmain(int argc, _TCHAR* argv[])"),
        ("cin >> maze[i];", "scanf_s(\" %c%s\", maze[i], 1, maze[i] + 1, 7);"),
        ("return 0;", "_getch();"),
    ];
    let old = [("<iostream>\nusing namespace std;", "<iostream.h>\nint count, map;")];
    let new =
        [("using namespace std;", "#include <bit>\nusing namespace std;\nint one = popcount(1u);")];
    for (name, changes, note) in [
        ("a.cpp", &visual_studio[..], "stdafx.h"),
        ("a.cpp", &old, "<iostream.h>"),
        ("a.cpp", &new, "-std=gnu++20"),
    ] {
        scratch.write(name, textbook_with(changes));
        scratch.run(&format!("judge 1.in {name}")).exits(0).says(note);
    }
    scratch.write("a.cpp", textbook_with(&[("<iostream>", "<bits\\stdc++.h>")]));
    scratch.run("judge 1.in a.cpp --lenient").exits(0).says("header's name");
    scratch.write("a.c", textbook_with(&[]));
    scratch.run("judge 1.in a.c --lenient").exits(0).says("built as C++");
    scratch.write("a.cpp", "int main() { for (int i = 0; i < 1; i++); for (i = 0; i < 1; i++); }");
    scratch.run("stress a.cpp").exits(2).says("Visual C++ 6");
    scratch.copy("tests/programs/right/textbook.c", "a.c");
    scratch.shell("CC='gcc -std=gnu89' tempter judge 1.in a.c").exits(0).says("-std=gnu11");
}
