//! The Windows build, under Wine, with a real MinGW and Python that are not on PATH.

use crate::common::{Outcome, Scratch, project};

/// Runs a line as it would be typed in `cmd`.
fn cmd(scratch: &Scratch, line: &str) -> Outcome {
    scratch.shell(&format!("{} cmd /c '{line}'", wine()))
}

fn wine() -> String {
    format!("'{}'", project(".ci/wine").display())
}

/// Builds a program of `tests/programs` for Windows.
fn cross_build(scratch: &Scratch, source: &str, name: &str) {
    let source = project("tests/programs").join(source);
    scratch.shell(&format!("x86_64-w64-mingw32-gcc -O2 '{}' -o {name}", source.display())).exits(0);
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn the_main_commands_run_and_a_suite_has_the_bytes_that_it_has_on_linux() {
    let scratch = Scratch::new();
    cmd(&scratch, "tempter fuzz --cases 2000").exits(0).says("No mismatch");
    cmd(&scratch, "tempter prove --max-cells 12").exits(0).says("Proved");
    cmd(&scratch, "tempter gen --seed 1 -o mazes.in").exits(0);
    assert_eq!(scratch.read("mazes.in"), scratch.run("gen --seed 1").stdout);
    assert_eq!(
        cmd(&scratch, "tempter solve < mazes.in").stdout,
        scratch.run("solve mazes.in").stdout
    );
    cmd(&scratch, "tempter validate mazes.in").exits(0);

    let suite = "suite --seed 1 --stream 2 --time-limit 100ms --subtasks -o";
    let export = "export windows --format hydro -o";
    cmd(&scratch, &format!("tempter {suite} windows")).exits(0);
    cmd(&scratch, &format!("tempter {export} windows.zip")).exits(0);
    scratch.run(&format!("{suite} linux")).exits(0);
    scratch.run(&format!("{export} linux.zip")).exits(0);
    scratch.shell("diff -r windows linux && cmp windows.zip linux.zip").exits(0);
    cmd(&scratch, "tempter grade windows.zip --time-limit 100ms").exits(0).says("Clean");
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn every_verdict_is_given() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n");
    cross_build(&scratch, "windows/launcher.c", "launcher.exe");
    for (source, verdict, words) in [
        ("right/textbook.c", "AC", "right"),
        ("wrong/first_case_only.c", "WA", "missing"),
        ("unruly/blank_lines.c", "PE", "blank"),
        ("unruly/crash.c", "RE", "access violation"),
        ("windows/stack_overflow.c", "RE", "stack overflow"),
        ("unruly/endless_loop.c", "TLE", "CPU time"),
        ("unruly/waits_forever.c", "TLE", "waited"),
        ("unruly/memory_hog.c", "MLE", "memory"),
        ("unruly/output_flood.c", "OLE", "printed"),
    ] {
        cross_build(&scratch, source, "p.exe");
        let is_a_limit = matches!(words, "CPU time" | "memory");
        let limit = if verdict == "TLE" { "200ms" } else { "5s" };
        // Time and memory must be counted in a child process too.
        let commands: &[&str] =
            if is_a_limit { &["p.exe", "launcher wait p.exe"] } else { &["p.exe"] };
        for command in commands {
            let line = format!("tempter judge 1.in --json --time-limit {limit} -- {command}");
            let row = &cmd(&scratch, &line).json()["submissions"][0];
            assert!(
                row["verdict"] == verdict && row["detail"].to_string().contains(words),
                "{source}: {row:#}"
            );
        }
    }
    scratch.write("a.c", "int main(void) { oops; }");
    cmd(&scratch, "tempter stress a.c").exits(2).says("CE a.c").says("a.c:1:");
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn no_child_outlives_a_run() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    cross_build(&scratch, "right/textbook.c", "p.exe");
    cross_build(&scratch, "windows/launcher.c", "stray.exe");
    let kills_a_stray = || cmd(&scratch, "taskkill /f /im stray.exe").code == 0;
    cmd(&scratch, "tempter judge 1.in -- stray leave p.exe").exits(0);
    assert!(!kills_a_stray());

    // Without tempter, the sleeper is there to be found.
    scratch.shell(&format!("{} stray.exe leave p.exe < 1.in > /dev/null 2>&1", wine())).exits(0);
    assert!(kills_a_stray());
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn a_student_with_a_chinese_name_and_dev_cpp_gets_a_fix() {
    let scratch = Scratch::new();
    let right = std::fs::read_to_string(project("tests/programs/right/textbook.cpp")).unwrap();
    let right = right
        .replace("int spare", "auto spare")
        .replace("<cstdlib>", "<cstdlib>\n#include <mine.h>");
    let right = right.replace('\n', "\r\n");
    scratch.write("张三/作业.cpp", right.replace("spare < 0", "spare <= 0"));
    scratch.write("libs/inc/mine.h", "");
    let line =
        r"tempter fix 张三\作业.cpp -o fixed.cpp --seconds 5m --lang zh --flags -I%CD%\libs\inc";
    cmd(&scratch, &format!("set TMP=%CD%\\张三&& {line}"))
        .exits(1)
        .says("-std=gnu++11")
        .says("`<=` 应为 `<`");
    assert_eq!(scratch.read("fixed.cpp"), right);
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn the_stores_python_is_passed_over_and_missing_sanitizers_are_no_error() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.copy("tests/programs/right/textbook.py", "a.py");
    scratch.copy("tests/programs/right/textbook.c", "a.c");
    cross_build(&scratch, "unruly/crash.c", "python.exe");
    cmd(&scratch, "set PATH=%CD%;%PATH%&& tempter judge 1.in a.py").exits(0);
    cmd(&scratch, "tempter stress a.c --seconds 0.2 --sanitize").exits(0).says("MinGW has none");
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up, and the package locales"]
fn the_display_language_is_followed_and_a_console_shows_chinese() {
    let scratch = Scratch::new();
    scratch.shell("localedef -i zh_CN -f UTF-8 ./zh_CN.UTF-8").exits(0);
    // Wine takes its display language from LANG, which Windows does not have.
    let line = format!("{} cmd /c 'set LANG=&& tempter fuzz --fault no-unmark'", wine());
    let in_console = format!("script -qc \"{line}\" /dev/null");
    let chinese = "LOCPATH=$PWD WINE_LOCALE=zh_CN.UTF-8";
    scratch.shell(&format!("{chinese} {in_console}")).says("最小的出错输入");
    scratch.shell(&in_console).says("Smallest");
}

#[test]
#[ignore = "needs Wine, as .ci/windows sets it up"]
fn the_stack_may_use_the_memory_limit() {
    let scratch = Scratch::new();
    scratch.write("1.in", "2 2 1\nSD\n..\n0 0 0\n");
    let deep =
        "int main() { volatile int a[5000000]; a[0] = a[4999999] = 0; puts(\"YES\"); return 0; }";
    scratch.write("deep.c", format!("#include <stdio.h>\n{deep}\n"));
    cmd(&scratch, "tempter judge 1.in deep.c --memory-limit 64M --marks-only").exits(0);
}
