//! Builds and runs real sources, written as students have them.

use std::time::Duration;

use encoding_rs::GBK;
use tempter_support::Verdict;

use super::*;

fn build_with(name: &str, text: &[u8], options: &BuildOptions) -> Result<Program, BuildError> {
    let folder = tempfile::Builder::new().prefix("my 作业 ").tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    let program = Program::build(&path, options);
    assert_eq!(std::fs::read(&path).unwrap(), text, "the user's file changed");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1, "files were left beside it");
    program
}

fn build(name: &str, text: impl AsRef<[u8]>) -> Result<Program, BuildError> {
    build_with(name, text.as_ref(), &BuildOptions::default())
}

fn run(program: &Program) -> Run {
    program.run(b"YES\n", program.limits(Limits::DEFAULT)).unwrap()
}

/// Asserts that the source builds and prints YES, and that the notes mention `note`.
#[track_caller]
fn accepted(name: &str, text: impl AsRef<[u8]>, note: &str) {
    let program = build(name, text).unwrap_or_else(|error| panic!("{error}"));
    let run = run(&program);
    assert_eq!(run.verdict(b"YES"), Verdict::AC, "{run:?}");
    let notes: String = program.notes().iter().map(ToString::to_string).collect();
    assert!(notes.contains(note), "{notes}");
}

#[track_caller]
fn refused(program: Result<Program, BuildError>, words: &str) {
    let message = program.err().expect("an error").to_string();
    assert!(message.contains(words), "{message}");
}

fn c_main(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}\n")
}

#[test]
fn setup_errors_name_their_cause() {
    refused(build("a.txt", ""), "cannot tell the language");
    refused(
        Program::build("missing.c".as_ref(), &BuildOptions::default()),
        "cannot read missing.c",
    );
    refused(Program::command(&[], None), "empty");
    refused(Program::command(&["no-such-program".into()], None), "command not found");
}

#[test]
fn c_with_old_habits_is_accepted() {
    let yes = c_main("puts(\"YES\"); // 作业\n");
    accepted("第 1 题.c", GBK.encode(&yes).0, "GBK");
    accepted("a.c", yes.replace("int ", "int\u{a0}"), "No-break");
    accepted("a.c", "#include <stdio.h>\nvoid main() { puts(\"YES\"); return; }", "void main");
    accepted("a.c", c_main("unsigned __int64 a = 0; if (!a) puts(\"YES\");"), "");
}

#[test]
fn a_compile_error_names_the_users_file_and_the_cause() {
    refused(build("我的.c", c_main("oops")), "我的.c:3");
    refused(build("a.c", c_main("puts(\"YES);")), "hint: A quote is not closed");
}

#[test]
fn each_way_to_end_is_told_apart() {
    let program = build(
        "a.c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         char untouched[1 << 28];\nchar *volatile block;\n\
         int main(void) { int c = getchar(); switch (c) {\n\
         case 't': for (;;) fputs(\"noise\", stderr);\n\
         case 'm': for (;;) memset(block = malloc(1 << 20), 1, 1 << 20);\n\
         case 'o': for (;;) printf(\"%4000d\", 0);\n\
         case 's': return 3;\n\
         } return untouched[c]; }",
    )
    .unwrap();
    for (input, millis, end) in [
        ("t", 50, End::OutOfTime),
        ("m", 5000, End::OutOfMemory),
        ("o", 5000, End::TooMuchOutput),
        ("s", 5000, End::Crashed(Crash::ExitStatus(3))),
        ("", 5000, End::Exited),
    ] {
        let limits = Limits { time: Duration::from_millis(millis), ..Limits::DEFAULT };
        // Padding that is never read must not block anything.
        let run =
            program.run(format!("{input}{}", " ".repeat(1 << 20)).as_bytes(), limits).unwrap();
        assert_eq!(run.end, end, "{input}");
        assert!(run.stderr.len() <= 4096);
    }
}

#[cfg(unix)]
#[test]
fn a_sleeping_command_stalls() {
    let program = Program::command(&["sleep".into(), "600".into()], None).unwrap();
    let limits = Limits { time: Duration::from_millis(200), ..Limits::DEFAULT };
    assert_eq!(program.run(b"", limits).unwrap().end, End::Stalled);
}

#[cfg(unix)]
#[test]
fn parallel_runs_keep_their_own_input_and_output() {
    let program = &Program::command(&["cat".into()], None).unwrap();
    std::thread::scope(|scope| {
        for byte in 0..4 {
            scope.spawn(move || {
                for length in [1 << 20, 3, 0, 5000] {
                    let input = vec![byte; length];
                    assert!(program.run(&input, Limits::DEFAULT).unwrap().stdout == input);
                }
            });
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_and_no_file_outlives_the_program() {
    let body = "int ready[2]; char c, folder[4096]; pipe(ready); pid_t child = fork();\
        if (!child) { setsid(); write(ready[1], \"\", 1); sleep(60); return 0; }\
        read(ready[0], &c, 1); fopen(\"stray\", \"w\");\
        printf(\"/proc/%d\\n%s/stray\", child, getcwd(folder, sizeof folder));";
    let program = build("a.c", format!("#include <unistd.h>\n{}", c_main(body))).unwrap();
    let output = String::from_utf8(run(&program).stdout).unwrap();
    let (child, stray) = output.split_once('\n').unwrap();
    assert!(!std::fs::exists(child).unwrap() && !std::fs::exists(stray).unwrap());
    let folder = program.folder().to_owned();
    drop(program);
    assert!(!folder.exists());
}

#[test]
fn the_stack_may_use_the_memory_limit_and_an_endless_recursion_is_a_crash() {
    let options = BuildOptions { memory_limit: Some(32 * MIB), ..BuildOptions::default() };
    let run_of = |body| run(&build_with("a.c", c_main(body).as_bytes(), &options).unwrap());
    let large = "volatile char a[20 << 20]; for (int i = sizeof a; i--;) a[i] = 0;";
    assert_eq!(run_of(large).end, End::Exited);
    assert_eq!(run_of("volatile int a = 1; return a ? main() + a : 0;").verdict(b""), Verdict::RE);
}

#[test]
fn a_literal_is_never_changed_and_a_strict_build_mends_nothing() {
    let text = c_main("puts(\"Y\u{200b}ES\");");
    for text in [text.clone(), text.replace("int ", "int\u{a0}")] {
        let program = build("a.c", text).unwrap();
        assert_eq!(run(&program).verdict(b"YES"), Verdict::WA);
        assert!(program.notes().iter().any(|note| note.to_string().contains("invisible")));
    }
    let strict = BuildOptions { is_strict: true, ..BuildOptions::default() };
    refused(build_with("a.c", c_main("return 0；").as_bytes(), &strict), "full-width");
}

#[test]
fn with_file_io_only_the_files_count() {
    let options = BuildOptions { file_io: Some("bone".into()), ..BuildOptions::default() };
    let output = |body: &str| run(&build_with("a.c", c_main(body).as_bytes(), &options).unwrap());
    let reopen = "freopen(\"bone.in\", \"r\", stdin); freopen(\"bone.out\", \"w\", stdout);";
    assert_eq!(output(&format!("{reopen} putchar(getchar());")).stdout, b"Y");
    assert_eq!(output("puts(\"YES\");").stdout, b"");
}

#[test]
#[ignore = "needs gcc's sanitizers"]
fn the_sanitizers_catch_an_overflow_and_forgive_a_leak() {
    let text = c_main("char *volatile a = malloc(4); a[getchar() - '0'] = 1; a = 0;");
    let options = BuildOptions { sanitize: true, ..BuildOptions::default() };
    let program = build_with("a.c", text.as_bytes(), &options).unwrap();
    let run = |input| program.run(input, program.limits(Limits::DEFAULT)).unwrap();
    assert_eq!(run(b"3").end, End::Exited);
    assert_eq!(run(b"4").verdict(b""), Verdict::RE);
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_old_habits_is_accepted_or_explained() {
    let cpp = |globals: &str, body: &str| {
        format!(
            "#include <iostream>\nusing namespace std;\n{globals}\n\
             int main() {{ char s[9] = \"YES\"; {body}; cout << s; }}"
        )
    };
    accepted("a.cpp", cpp("", "gets(s)"), "gnu++11");
    accepted("a.cpp", cpp("int size, data;", "size = data"), "gnu++11");
    accepted("a.cpp", cpp("int end;", "end = 1; memset(s + 4, 0, 1); gets(s)"), "gnu++98");
    accepted("a.cpp", cpp("", "memset(s + 4, 0, 1)"), "<cstring>");
    accepted("a.cpp", cpp("__int64 big;", "system(\"pause\")"), "__int64");
    accepted("a.cpp", cpp("", "cout << s; return").replace("int main", "void main"), "void main");
    accepted("a.cpp", cpp("int unused() {}", ""), "line 3 can end without returning");
    accepted("a.cpp", cpp("", "freopen(\"in.txt\", \"r\", stdin)"), "freopen");
    refused(build("a.cpp", cpp("#include <cmath>\nint x1, y1;", "")), "hint: The global `y1`");
    accepted("a.cpp", cpp("", "s[4] = 0；"), "Line 4: full-width");
    refused(build("a.cpp", cpp("", "s[4] = 0 ★")), "hint: There is a full-width");
}

#[test]
#[ignore = "needs Java"]
fn java_of_any_name_is_accepted() {
    let java = |head: &str, body: &str| {
        format!("{head} {{ // 作业\n public static void main(String[] a) {{ {body} }} }}")
    };
    let yes = "System.out.println(\"YES\");";
    accepted("第 1 题.java", GBK.encode(&java("public class Main", yes)).0, "GBK");
    accepted("a.java", java("\u{feff}package hdu; public class Main1010", yes), "hdu.Main1010");
    let hog =
        "java.util.List<int[]> l = new java.util.ArrayList<>(); for (;;) l.add(new int[999]);";
    assert_eq!(run(&build("a.java", java("class Main", hog)).unwrap()).end, End::OutOfMemory);
}

#[test]
#[ignore = "needs Python"]
fn python_is_decoded_and_checked() {
    accepted("第 1 题.py", GBK.encode("# coding: gbk\nprint(input())  # 题\n").0, "GBK");
    refused(build("a.py", "print 'YES'\n"), "hint: This is Python 2");
    refused(build("a.py", "\nif\n"), "a.py\", line 2");
}

#[test]
#[ignore = "needs rustc"]
fn rust_builds_under_any_file_name() {
    accepted("第 1 题.rs", "\u{feff}fn main() { println!(\"YES\") }", "byte order mark");
}
