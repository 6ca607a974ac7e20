//! This build against the first release, which is built from the git history.

use std::path::{Path, PathBuf};

use crate::common::{Scratch, project};
use crate::{median, median_time, race, row, timed};

const FIRST_RELEASE: &str = "ce6cf08";
const RUNS: usize = 3;
const FUZZ_SECONDS: u32 = 10;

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

pub fn fuzz_targets(scratch: &Scratch) {
    let projects = [project(""), first_release(scratch)];
    for (name, target) in [("differential", 3.0), ("roundtrip", 10.0)] {
        let mut rates = [Vec::new(), Vec::new()];
        for seed in 1..=RUNS {
            for (project, rates) in projects.iter().zip(&mut rates) {
                rates.push(runs_a_second(scratch, project, name, seed));
            }
        }
        let [ours, theirs] = rates.map(median);
        let ratio = ours / theirs;
        let cells = [format!("{ours:.0}/s"), format!("{theirs:.0}/s"), format!("{ratio:.1}×")];
        let what = format!("the `{name}` target, against the first release");
        row(&what, cells, &format!("{target}×"), ratio >= target);
    }
}

/// From the committed corpus, as `fuzz/run` does.
fn runs_a_second(scratch: &Scratch, project: &Path, target: &str, seed: usize) -> f64 {
    let (folder, found) = (project.display(), scratch.path("found").display().to_string());
    let (_, outcome) = timed(
        scratch,
        &format!(
            "rm -rf found && mkdir found && cd '{folder}' && env -u CARGO_TARGET_DIR \
             cargo fuzz run --sanitizer none {target} '{found}' corpus/{target} -- \
             -seed={seed} -max_total_time={FUZZ_SECONDS} -verbosity=0 -print_final_stats=1"
        ),
    );
    let report = outcome.exits(0).stderr;
    let (_, rest) = report.split_once("stat::number_of_executed_units:").unwrap();
    rest.split_whitespace().next().unwrap().parse::<f64>().unwrap() / f64::from(FUZZ_SECONDS + 1)
}
