//! Runs the real binary in a scratch folder.
#![allow(dead_code)] // Each test file uses its own part of this.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const TEMPTER: &str = env!("CARGO_BIN_EXE_tempter");

/// A path inside the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files of one of the project's folders, sorted.
pub fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.filter(|path| path.is_file()).collect();
    files.sort();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, code: i32) -> Outcome {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// The words are on either stream.
    #[track_caller]
    pub fn says(self, words: &str) -> Outcome {
        assert!(self.printed(words), "no {words:?} in {self:#?}");
        self
    }

    /// The words are on neither stream.
    #[track_caller]
    pub fn never_says(self, words: &str) -> Outcome {
        assert!(!self.printed(words), "{words:?} in {self:#?}");
        self
    }

    /// A sentence may be wrapped, so the words are also looked for with the lines joined.
    fn printed(&self, words: &str) -> bool {
        [&self.stdout, &self.stderr].iter().any(|text| {
            text.contains(words)
                || text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
        })
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:#?}"))
    }
}

/// The working folder of the commands, with their temporary files in its `tmp`.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        let scratch = Scratch(TempDir::new().unwrap());
        fs::create_dir(scratch.path("tmp")).unwrap();
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a file of the project in under another name.
    pub fn copy(&self, from: impl AsRef<Path>, name: &str) {
        self.write(name, fs::read(project("").join(from)).unwrap());
    }

    /// `tempter` is on the `PATH` of what this starts.
    pub fn command(&self, program: &str) -> Command {
        let rest: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect();
        let path = std::env::join_paths(
            [vec![Path::new(TEMPTER).parent().unwrap().into()], rest].concat(),
        );
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("TMPDIR", self.path("tmp")).env("PATH", path.unwrap());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: &str) -> Outcome {
        finish(self.command(TEMPTER).args(shlex::split(arguments).unwrap()), input)
    }

    pub fn shell(&self, script: &str) -> Outcome {
        finish(self.command("bash").args(["-o", "pipefail", "-c", script]), "")
    }

    pub fn leftovers(&self) -> usize {
        fs::read_dir(self.path("tmp")).unwrap().count()
    }
}

fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Outcome { code: output.status.code().unwrap_or(-1), stdout, stderr }
}
