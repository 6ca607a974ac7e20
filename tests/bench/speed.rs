//! How fast mazes are made, solved and compared.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use tempter::Maze;

use crate::common::Scratch;
use crate::{median_time, race, row, time, timed};

fn passes_textbook_cuts(maze: &Maze) -> bool {
    let distance = maze.start().0.abs_diff(maze.door().0) + maze.start().1.abs_diff(maze.door().1);
    (distance..maze.open_cells()).contains(&maze.time()) && distance % 2 == maze.time() % 2
}

pub fn solve(scratch: &Scratch) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: u32| (rng.next_u32() % bound) as usize;
    let mazes = std::iter::repeat_with(|| {
        let (start, door, time, percent) =
            ((below(6), below(6)), (below(6), below(6)), 1 + below(49), below(16));
        let walls = (0..36)
            .map(|cell| (cell / 6, cell % 6))
            .filter(|cell| ![start, door].contains(cell) && below(100) < percent);
        Maze::new((6, 6), start, door, walls, time).ok().filter(passes_textbook_cuts)
    });
    scratch.write(
        "sparse.txt",
        mazes.flatten().take(10_000).map(|maze| maze.to_string()).collect::<String>() + "0 0 0\n",
    );
    let ours = median_time(scratch, 31, "tempter solve < sparse.txt > ours.txt");
    for (what, program, runs, target) in [
        ("the textbook search in C++", "textbook", 3, 200.0),
        ("a bitboard search in C", "flood", 31, 2.0),
    ] {
        let baseline =
            median_time(scratch, runs, &format!("./{program} < sparse.txt > theirs.txt"));
        assert!(scratch.read("ours.txt") == scratch.read("theirs.txt"));
        race(&format!("`solve`, 10,000 sparse 6×6 mazes, against {what}"), ours, baseline, target);
    }
}

pub fn frontier(scratch: &Scratch) {
    scratch.write("open.txt", "6 6 35 ...... ...... ..S... ..D... ...... ......\n".repeat(10_000));
    let each = median_time(scratch, 3, "tempter solve --solver frontier open.txt") / 10_000.0;
    let cells = [format!("{:.1} µs", each * 1e6), String::new(), String::new()];
    row("the frontier oracle, every T of an open 6×6", cells, "under 1 ms", each < 1e-3);
}

/// Mazes a second, from a command that searches for `seconds`.
fn rate(scratch: &Scratch, command: &str) -> f64 {
    let (seconds, outcome) = timed(scratch, &format!("tempter {command}"));
    outcome.exits(0).json()["cases"].as_f64().unwrap() / seconds
}

pub fn fuzz(scratch: &Scratch) {
    let ours = rate(scratch, "fuzz --seed 1 --json --seconds 3 --jobs 1");
    let (seconds, outcome) = timed(scratch, "bash loop.sh 8 1 ./textbook");
    let baseline = outcome.exits(0).stdout.trim().parse::<f64>().unwrap() / seconds;
    let cells =
        [format!("{ours:.0}/s"), format!("{baseline:.0}/s"), format!("{:.0}×", ours / baseline)];
    row("`fuzz` on one core, against a shell loop", cells, "100×", ours / baseline >= 100.0);
}

pub fn cores(scratch: &Scratch) {
    for command in ["fuzz --seed 1 --cases 100000", "prove --max-cells 30"] {
        let [one, two] =
            [1, 2].map(|jobs| median_time(scratch, 1, &format!("tempter {command} --jobs {jobs}")));
        race(&format!("`{command}`, two cores against one"), two, one, 1.7);
    }
    let [one, two] = [1, 2].map(|jobs| {
        rate(scratch, &format!("stress --seed 1 --json --seconds 5 --jobs {jobs} -- ./textbook"))
    });
    let cells = [format!("{two:.0}/s"), format!("{one:.0}/s"), format!("{:.1}×", two / one)];
    row("`stress` on the textbook search, two cores against one", cells, "1.7×", two / one >= 1.7);
}

pub fn stream(scratch: &Scratch) {
    let ours =
        median_time(scratch, 3, "tempter gen --family uniform --seed 1 --cases 5000000 > big.txt");
    race(
        "`gen --family uniform`, 5 million to a file, against C++",
        ours,
        median_time(scratch, 3, "./uniform 1 5000000 > big.txt"),
        5.0,
    );

    let uniform = scratch.run("gen --family uniform --seed 1 --cases 1200000").stdout;
    let settled = tempter::parse_cases(uniform)
        .unwrap()
        .into_iter()
        .filter(|maze| !passes_textbook_cuts(maze));
    let million: Vec<_> = settled.take(1_000_000).map(|maze| maze.to_string()).collect();
    assert_eq!(million.len(), 1_000_000);
    scratch.write("big.txt", million.concat().repeat(10) + "0 0 0\n");
    let [ours, baseline] = ["tempter solve big.txt > /dev/null", "wc -l big.txt"]
        .map(|command| median_time(scratch, 5, command));
    let cells = [time(ours), time(baseline), format!("{:.1}× its time", ours / baseline)];
    row(
        "`solve`, 10 million settled at the root, against `wc -l`",
        cells,
        "within 20×",
        ours <= 20.0 * baseline,
    );

    let megabytes = |before: &str, command: &str, after: &str| {
        scratch
            .shell(&format!(
                "{before} env time -o peak.txt -f %M tempter {command} {after} > /dev/null"
            ))
            .exits(0);
        scratch.read("peak.txt").trim().parse::<f64>().unwrap() / 1000.0
    };
    let peak = megabytes("", "solve big.txt", "");
    row(
        "the same, peak memory",
        [format!("{peak:.1} MB"), String::new(), String::new()],
        "under 20 MB",
        peak < 20.0,
    );
    let [few, many] = [500_000, 5_000_000].map(|cases| {
        let generate = format!("gen --seed 1 --cases {cases}");
        megabytes("", &generate, "| tempter solve")
            + megabytes(&format!("tempter {generate} |"), "solve", "")
    });
    let cells = [format!("{many:.1} MB"), format!("{few:.1} MB"), format!("{:.2}×", many / few)];
    row(
        "`gen` piped to `solve`, memory at 5 million cases against 500,000",
        cells,
        "the same",
        many < few * 1.1,
    );
}
