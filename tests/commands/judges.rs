//! Gives each export to a real judge's tools. `.ci/judge-tools` installs them; then run
//! `cargo test --test commands -- --ignored judges` with its `bin` folder on the `PATH`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

const TEMPTER: &str = env!("CARGO_BIN_EXE_tempter");
const RIGHT: &str = "tempter/submissions/accepted/textbook.cpp";
const WRONG: &str = "tempter/submissions/wrong_answer/within_time.cpp";

/// A scratch folder. Only one exists at a time, since the judges measure time.
struct JudgeFolder {
    dir: TempDir,
    _lock: MutexGuard<'static, ()>,
}

impl JudgeFolder {
    /// Starts with an ICPC package in `tempter/`, whose solutions serve the other judges too.
    fn new(profile: &str) -> Self {
        static LOCK: Mutex<()> = Mutex::new(());
        let _lock = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let judge = Self { dir: TempDir::new().unwrap(), _lock };
        judge.suite(&format!("--profile {profile} --format icpc -o tempter"));
        judge
    }

    fn suite(&self, flags: &str) {
        self.succeed(TEMPTER, &format!("suite --seed 1 --stream 2 {flags}"));
    }

    /// Whether the program succeeded, and all that it printed.
    fn run(&self, program: &str, arguments: &str) -> (bool, String) {
        let output =
            Command::new(program).args(arguments.split(' ')).current_dir(&self.dir).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        let printed = [output.stdout, output.stderr].concat();
        (output.status.success(), String::from_utf8_lossy(&printed).into())
    }

    fn succeed(&self, program: &str, arguments: &str) -> String {
        let (succeeded, printed) = self.run(program, arguments);
        assert!(succeeded, "{program} {arguments}\n{printed}");
        printed
    }

    fn count(&self, folder: &str, extension: &str) -> usize {
        let paths = fs::read_dir(self.dir.path().join(folder)).unwrap().map(|e| e.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).count()
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) {
        fs::write(self.dir.path().join(name), text).unwrap();
    }

    /// Submits the source to the problem in `problems/bone`, and gives DMOJ's log.
    fn submit_to_dmoj(&self, source: &str) -> String {
        let compiler = which::which("g++").unwrap();
        let config = serde_json::json!({
            "problem_storage_globs": [self.dir.path().join("problems/*")],
            "runtime": {"g++": compiler, "g++17": compiler},
        });
        self.write("judge.yml", &config.to_string());
        let submit = format!("submit bone CPP17 {source} -tl 1 -ml 32768");
        let log = self.succeed("dmoj-cli", &format!("-c judge.yml -e CPP17 --no-ansi -- {submit}"));
        assert!(log.contains("Done grading"), "{log}");
        log
    }

    /// The numbers of accepted, wrong and too-slow solutions, each confirmed by verifyproblem.
    fn verify(&self) -> [usize; 3] {
        let log = self.succeed("verifyproblem", "tempter -e -p config data validators submissions");
        assert!(log.contains("tempter tested: 0 errors, 0 warnings"), "{log}");
        ["AC", "WA", "TLE"].map(|verdict| log.matches(&format!(" OK: {verdict} ")).count())
    }
}

#[test]
#[ignore = "needs verifyproblem and g++"]
fn problemtools_accepts_the_classic_package() {
    let judge = JudgeFolder::new("classic");
    assert_eq!(judge.verify(), [2, 4, 1]);

    judge.write("tempter/data/secret/01.in", "2 2 1\nSS\n.D\n0 0 0\n");
    let (succeeded, log) = judge.run("verifyproblem", "tempter -e -p data");
    assert!(!succeeded && log.contains("one S and one D"), "{log}");
}

#[test]
#[ignore = "needs verifyproblem and g++"]
fn problemtools_accepts_the_hard_package() {
    assert_eq!(JudgeFolder::new("hard").verify(), [1, 4, 2]);
}

#[test]
#[ignore = "needs verifyproblem and g++"]
fn problemtools_confirms_the_partial_scores_and_the_bounds() {
    let judge = JudgeFolder::new("classic --subtasks");
    let log = judge.succeed("verifyproblem", "tempter -e -p config data validators submissions");
    assert!(log.contains("tempter tested: 0 errors, 0 warnings"), "{log}");
    assert!(log.contains(" OK: AC (100) ") && log.contains(" OK: AC (60) "), "{log}");

    let groups = fs::read_dir(judge.dir.path().join("tempter/data/secret")).unwrap();
    let first = groups.map(|it| it.unwrap().path()).filter(|path| path.is_dir()).min().unwrap();
    judge.write(first.join("99.in"), "2 5 1\nSD...\n.....\n0 0 0\n");
    judge.write(first.join("99.ans"), "YES\n");
    let (succeeded, log) = judge.run("verifyproblem", "tempter -e -p data");
    assert!(!succeeded && log.contains("99.in"), "{log}");
}

#[test]
#[ignore = "needs oj-test and g++"]
fn online_judge_tools_runs_the_flat_zip() {
    let judge = JudgeFolder::new("classic");
    judge.suite("--format zip -o flat.zip");
    judge.succeed("python3", "-m zipfile -e flat.zip flat");
    // oj passes an input that has no answer.
    let tests = judge.count("flat", "in");
    assert_eq!(judge.count("flat", "out"), tests);

    judge.succeed("g++", &format!("-O2 -o right {RIGHT}"));
    let log = judge.succeed("oj-test", "-d flat -c ./right -t 1");
    assert!(log.contains(&format!(" {tests} cases")), "{log}");

    judge.succeed("g++", &format!("-O2 -o wrong {WRONG}"));
    let (succeeded, log) = judge.run("oj-test", "-d flat -c ./wrong -t 1");
    assert!(!succeeded && log.contains("WA"), "{log}");
}

#[test]
#[ignore = "needs dmoj-cli and g++"]
fn dmoj_judges_its_problem_folder() {
    let judge = JudgeFolder::new("classic");
    judge.suite("--format dmoj -o problems/bone");
    let tests = judge.count("tempter/data/sample", "in") + judge.count("tempter/data/secret", "in");
    // dmoj-cli exits with 0 whatever the verdict, so its lines are counted.
    let verdicts = |source: &str, verdict: &str| {
        let log = judge.submit_to_dmoj(source);
        log.lines().filter(|line| line.contains("Test case") && line.contains(verdict)).count()
    };
    assert_eq!(verdicts(RIGHT, " AC "), tests);
    assert_eq!(verdicts(WRONG, " WA "), 1);
}

#[test]
#[ignore = "needs dmoj-cli and g++"]
fn dmoj_passes_a_search_with_no_pruning_on_the_first_two_batches() {
    let judge = JudgeFolder::new("classic");
    judge.suite("--subtasks --format dmoj -o problems/bone");
    judge.write("unpruned.cpp", include_str!("../programs/unpruned.c"));
    let passed_batches = |source: &str| -> Vec<bool> {
        let log = judge.submit_to_dmoj(source);
        let is_passed = |batch: &str| {
            batch.lines().filter(|line| line.contains("Test case")).all(|it| it.contains(" AC "))
        };
        log.split("Batch #").skip(1).map(is_passed).collect()
    };
    assert_eq!(passed_batches(RIGHT), [true, true, true]);
    assert_eq!(passed_batches("unpruned.cpp"), [true, true, false]);
}

#[test]
#[ignore = "needs xmllint"]
fn libxml_finds_the_same_tests_in_the_fps_file() {
    let judge = JudgeFolder::new("classic");
    judge.suite("-o flat");
    judge.suite("--format fps -o fps.xml");
    let query = |xpath: &str| judge.succeed("xmllint", &format!("--nonet --xpath {xpath} fps.xml"));
    let tests = judge.count("flat", "in");
    assert_eq!(query("count(/fps/item/test_input)").trim(), tests.to_string());
    for number in 1..=tests {
        for (tag, extension) in [("test_input", "in"), ("test_output", "out")] {
            let flat = judge.dir.path().join(format!("flat/{number}.{extension}"));
            let text = query(&format!("string(/fps/item/{tag}[{number}])"));
            // Some versions of xmllint add a line feed.
            assert_eq!(text.trim_end(), fs::read_to_string(flat).unwrap().trim_end());
        }
    }
}
