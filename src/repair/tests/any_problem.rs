//! Repairs programs for a problem of which the crate knows nothing: print the sums of the first 1,
//! 2, ..., n numbers. The answer has many lines, and is longer than the input.

use std::process::ExitCode;
use std::time::Duration;

use tempter_repair::edits::Hints;
use tempter_repair::mutants::{self, Data};
use tempter_repair::{Case, Confirmation, Counterexample, Options, QuickTests, Test, find_repair};
use tempter_runner::build::SourceFile;
use tempter_runner::{BuildError, BuildOptions, Grader, Limits, Program, process};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 256 << 20 };

const C: &str = r#"#include <stdio.h>
int main(void) {
    int n, sum = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        sum += i;
        printf("%d\n", sum);
    }
}
"#;

const PYTHON: &str = "n = int(input())
i = 1
while i <= n:
    print(i * (i + 1) // 2)
    i += 1
";

fn test(n: u64) -> Test {
    let answer = (1..=n).map(|i| format!("{}\n", i * (i + 1) / 2)).collect();
    Test::new(vec![Case { input: format!("{n}\n"), answer, fuel: 10_000 }], "")
}

fn build(name: &str, text: &str) -> Result<Program, BuildError> {
    Program::of(SourceFile::new(name.as_ref(), text.into(), &BuildOptions::default())?)
}

fn a_wrong_bound_is_repaired(wrong: &Program, right: &str, line: usize) {
    let confirm = |program: &Program, _: Pool| {
        Ok(if test(100).is_passed_by(program, LIMITS)? {
            Confirmation::Passed { cases: 1, skipped: 0 }
        } else {
            Confirmation::Failed(Counterexample::new(test(100), Verdict::WA))
        })
    };
    let options = Options {
        failure: Counterexample::new(test(1), Verdict::WA),
        quick_tests: QuickTests { scoring: vec![test(2), test(9)], ..QuickTests::default() },
        printed: String::new(),
        confirm: &confirm,
        hints: Hints::NONE,
        grader: Grader::default(),
        likely_lines: Vec::new(),
        limits: LIMITS,
        time: Duration::from_secs(600),
    };
    let outcome = find_repair(wrong, options, Pool::unwatched()).unwrap();
    assert_eq!(outcome.suspects(&[])[0].line, line);
    let repair = outcome.repair.unwrap();
    assert_eq!(repair.text, right);
    assert!(repair.divergence.unwrap().to_string().contains("false where it should be true"));
}

fn weak_data_lets_a_mutant_through() {
    let find_failure = |program: &Program, _: Pool| {
        let passes = test(9).is_passed_by(program, LIMITS)?;
        Ok((!passes).then(|| (test(9).input(), Verdict::WA)))
    };
    let files = vec![(test(1).input().into(), test(1).answer().into())];
    let data = Data { files, grader: Grader::default(), limits: LIMITS };
    let right = build("a.c", C).unwrap();
    let score = mutants::score(&right, &data, Some(&find_failure), &Hints::NONE, Pool::unwatched())
        .unwrap();
    assert!(score.killed > 0);
    assert!(score.survivors.iter().any(|it| it.change.to_string() == "`=` for `+=`"));
}

fn main() -> ExitCode {
    if let Some(code) = process::supervise_if_asked() {
        return code.into();
    }
    // Do nothing if `cargo test` asks for other tests by name, or only for a list.
    if std::env::args()
        .skip(1)
        .any(|arg| arg == "--list" || !arg.starts_with('-') && !"any_problem".contains(&arg))
    {
        return ExitCode::SUCCESS;
    }
    a_wrong_bound_is_repaired(&build("a.c", &C.replace("<=", "<")).unwrap(), C, 5);
    // These need more than a C compiler, or are slow.
    if std::env::args().any(|arg| arg == "--include-ignored" || arg == "--ignored") {
        a_wrong_bound_is_repaired(&build("a.py", &PYTHON.replace("<=", "<")).unwrap(), PYTHON, 3);
        weak_data_lets_a_mutant_through();
    }
    ExitCode::SUCCESS
}
