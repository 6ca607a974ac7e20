//! `stress` and the commands on data, for the five problems in `problems`.

use crate::common::{Scratch, project};
use crate::{median, row, timed};

const PROBLEMS: [&str; 5] = ["array", "graph", "strings", "reals", "cases"];

/// Builds the problem's programs in a folder of its name, and gives its flags.
fn build(scratch: &Scratch, name: &str) -> String {
    let folder = project("tests/bench/problems").join(name);
    let build = "for source in *.cpp; do g++ -O2 -o ${source%.cpp} $source; done";
    scratch
        .shell(&format!("rm -rf {name}; cp -r '{}' .; cd {name}; {build}", folder.display()))
        .exits(0);
    let checker = if name == "reals" { " --checker reals/check" } else { "" };
    format!("--generator {name}/gen --reference {name}/ref{checker}")
}

pub fn shrinking(scratch: &Scratch) {
    for name in PROBLEMS {
        let flags = build(scratch, name);
        let (mut sizes, mut times) = (Vec::new(), Vec::new());
        for seed in [1, 100_001, 200_001, 300_001, 400_001] {
            let stress =
                format!("tempter stress {flags} --validator {name}/val --seed {seed} --json");
            let (seconds, outcome) = timed(scratch, &format!("{stress} -- {name}/wrong"));
            sizes.push(outcome.exits(1).json()["failure"]["input"].as_str().unwrap().len() as f64);
            times.push(seconds);
        }
        let smallest = scratch.read(&format!("{name}/smallest.txt")).len() as f64;
        let (size, seconds) = (median(sizes.clone()), median(times));
        let cells = [
            format!("{sizes:?} bytes"),
            format!("{smallest} bytes"),
            format!("{:.1}× in {seconds:.1} s", size / smallest),
        ];
        row(
            &format!("`{name}`, shrunk on five seeds, against the smallest"),
            cells,
            "median within 2×",
            size <= 2.0 * smallest,
        );
    }
}

pub fn speed(scratch: &Scratch) {
    const ROUNDS: f64 = 3000.0;
    let flags = build(scratch, "array");
    let (seconds, outcome) =
        timed(scratch, &format!("tempter stress {flags} --seconds 5 --json -- array/ref"));
    let ours = outcome.exits(0).json()["cases"].as_f64().unwrap() / seconds;

    let one_round =
        "./gen $seed > in; ./ref < in > right; ./ref < in > got; cmp -s got right || exit 1";
    let shell_loop = format!("cd array; for seed in $(seq {ROUNDS}); do {one_round}; done");
    let (seconds, outcome) = timed(scratch, &shell_loop);
    outcome.exits(0);
    let mut baselines = vec![("a shell loop", ROUNDS / seconds, 1.7)];

    // quicktest takes only sources, so the time for a single round is taken off.
    let quicktest = |rounds: f64| {
        let sources = "--target-file=my.cpp --correct-file=ref.cpp --gen-file=gen.cpp";
        let command = format!(
            "cd array; cp ref.cpp my.cpp; HOME=$PWD quicktest cmp {sources} --test-cases={rounds}"
        );
        let (seconds, outcome) = timed(scratch, &command);
        outcome.exits(0);
        seconds
    };
    if which::which("quicktest").is_ok() {
        baselines.push(("quicktest", 999.0 / (quicktest(1000.0) - quicktest(1.0)), 1.0));
    } else {
        eprintln!("skipped: quicktest, which `cargo install quicktest` provides");
    }
    for (what, theirs, target) in baselines {
        let cells =
            [format!("{ours:.0}/s"), format!("{theirs:.0}/s"), format!("{:.2}×", ours / theirs)];
        row(
            &format!("inputs that `stress` tries, against {what}"),
            cells,
            &format!("{target}×"),
            ours >= target * theirs,
        );
    }
}

pub fn large_inputs(scratch: &Scratch) {
    scratch.write("large.sh", "#!/bin/sh\nyes $1 | head -c 50000000\n");
    scratch.write("count.sh", "#!/bin/sh\nwc -c\n");
    scratch.shell("chmod +x large.sh count.sh").exits(0);
    let suite = "suite --generator large.sh --reference count.sh --seed 1 --force";
    for (what, command) in [
        ("suite", format!("{suite} --files $n -o large$n")),
        ("export", "export large$n --as-is --format hydro --force -o large$n.zip".into()),
        ("judge", "judge large$n.zip --as-is -- ./count.sh".into()),
    ] {
        let [few, many] = [3, 12].map(|count| {
            let outcome =
                scratch.shell(&format!("n={count}; /usr/bin/time -f %M tempter {command}"));
            outcome.exits(0).stderr.lines().last().unwrap().parse::<f64>().unwrap() / 1000.0
        });
        let cells =
            [format!("{many:.0} MB"), format!("{few:.0} MB"), format!("{:.2}×", many / few)];
        row(
            &format!("`{what}`, memory for 12 inputs of 50 MB against 3"),
            cells,
            "the same",
            many < 1.25 * few,
        );
    }
}
