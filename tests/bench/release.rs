//! This build against the first release, which is built from the git history.

use std::path::{Path, PathBuf};

use crate::common::{Scratch, project};
use crate::{median, median_time, race};

const FIRST_RELEASE: &str = "ce6cf08";
const RUNS: usize = 3;

/// Its sources, which are kept so that the builds in them are too.
fn first_release(scratch: &Scratch) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(FIRST_RELEASE);
    let (here, there) = (project("").display().to_string(), folder.display());
    if !folder.join("Cargo.toml").exists() {
        let unpack = format!("git -C '{here}' archive {FIRST_RELEASE} | tar -x -C '{there}'");
        scratch.shell(&format!("mkdir -p '{there}' && {unpack}")).exits(0);
    }
    folder
}

pub fn commands(scratch: &Scratch) {
    let folder = first_release(scratch).display().to_string();
    scratch.shell(&format!("cd '{folder}' && cargo build --release --target-dir target")).exits(0);
    let old = format!("'{folder}/target/release/tempter'");
    let rivals = [
        ("`suite`, stream 1", "suite --seed 1 --force -o data", "", RUNS, 3.0),
        ("`grade` of that suite", "grade data", "", RUNS, 3.0),
        ("`suite`, stream 2", "suite --seed 1 --force -o data", "--stream 2", RUNS, 3.0),
        ("`prove`", "prove", "", 1, 2.0),
    ];
    for (what, command, new_flags, runs, target) in rivals {
        // They take turns, so that a slow spell of the machine falls on both.
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            theirs.push(median_time(scratch, 1, &format!("{old} {command}")));
            ours.push(median_time(scratch, 1, &format!("tempter {command} {new_flags}")));
        }
        race(&format!("{what}, against the first release"), median(ours), median(theirs), target);
    }
}

/// The script prints a table of its own for each version.
pub fn planted_bugs(scratch: &Scratch) {
    for bugs in ["fuzz/bugs.toml", "tests/bench/unseen-bugs.toml"] {
        for (title, revision) in [("this code", ""), ("b71c128", "--revision b71c128")] {
            let (script, bugs) = (project("fuzz/plant.py"), project(bugs));
            let command = format!("{script:?} --all --seeds 3 --bugs {bugs:?} {revision} 2> log");
            println!("\n{}, in {title}:\n\n{}", bugs.display(), scratch.shell(&command).stdout);
        }
    }
}
