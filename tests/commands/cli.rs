//! The commands that read, write, fuzz and prove, as a user runs them.

use serde_json::json;

use crate::common::{Scratch, files, project};

#[test]
fn every_form_of_the_sample_gives_no_yes_with_every_solver() {
    let (scratch, strict) =
        (Scratch::new(), std::fs::read_to_string(project("tests/inputs/sample.txt")).unwrap());
    for file in files("tests/inputs") {
        scratch.copy(&file, "in.txt");
        for solver in ["pruned", "reference", "frontier", "textbook"] {
            assert_eq!(
                scratch.run(&format!("solve in.txt --solver {solver}")).exits(0).stdout,
                "NO\nYES\n"
            );
        }
        assert_eq!(scratch.run("fmt in.txt").exits(0).stdout, strict);
        scratch.run("validate in.txt").exits(i32::from(!file.ends_with("sample.txt")));
    }
}

#[test]
fn each_bad_file_gets_its_own_error() {
    let scratch = Scratch::new();
    let causes = [
        "'#'",
        "too long",
        "row is missing",
        "no D",
        "N (rows) is 7",
        "too short",
        "T (time) is 50",
        "ambiguous",
        "second S",
    ];
    assert_eq!(files("tests/inputs/bad").len(), causes.len());
    for (file, cause) in files("tests/inputs/bad").into_iter().zip(causes) {
        scratch.copy(file, "bad.txt");
        scratch.run("solve bad.txt").exits(2).says("bad.txt: line ").says(cause);
        assert_eq!(scratch.run("fmt bad.txt").exits(2).stdout, "");
        scratch.run("validate bad.txt").exits(1);
    }
    scratch.run("validate missing.txt").exits(2).says("cannot open missing.txt");
    scratch.run("solve tmp").exits(2).says("is a folder");
}

#[test]
fn answers_before_an_error_are_printed() {
    assert_eq!(
        Scratch::new().feed("solve", "2 2 1 SD .. 2 2 1 S. ..").exits(2).says("case 2").stdout,
        "YES\n"
    );
}

#[test]
fn explain_draws_the_walk_or_says_why_not() {
    let outcome =
        Scratch::new().feed("solve --explain --stats", "2 2 3 SD .. 2 2 2 SD ..").exits(0);
    outcome
        .says("YES\n  S   D\n  |   |\n  1---2\nNO\n")
        .says("The parity cut")
        .says("would work: 1, 3")
        .says("parity 1");
    Scratch::new().feed("solve --without parity --stats", "2 2 2 SD ..").exits(0).says("parity 0");
}

#[test]
fn switching_a_cut_off_shows_what_it_saves_in_each_search() {
    let nodes = |flags: &str, maze: &str| -> u64 {
        let stats = Scratch::new().feed(&format!("solve --stats {flags}"), maze).exits(0).stderr;
        stats.lines().next().unwrap().replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap()
    };
    let wrong_parity = "4 4 13 S... .... .... ...D";
    for solver in ["pruned", "textbook"] {
        assert_eq!(nodes(&format!("--solver {solver}"), wrong_parity), 1);
        let without = format!("--solver {solver} --without parity,distance");
        assert!(nodes(&without, wrong_parity) > 1, "{solver}");
    }
    assert_eq!(nodes("--solver reference", "2 2 2 SD .."), 5);
    // A search must enter each cell of its walk, which the shortcut need not.
    assert!(nodes("--without reach", "6 6 35 S..... ...... ...... ...... ...... D.....") >= 35);
    Scratch::new().run("solve --solver textbook --without reach").exits(2).says("no reach cut");
}

#[test]
fn cuts_counts_the_search_with_each_cut_added() {
    let scratch = Scratch::new();
    let walled_in = "6 6 16 S..... ...... ...... ...... .....X ....XD";
    let report = scratch.feed("cuts --json --html page", walled_in).exits(0).json();
    let searches = report["searches"].as_array().unwrap();
    assert_eq!(searches[0], json!({"cuts": [], "nodes": 206_671, "is_capped": false}));
    assert_eq!(searches[3]["nodes"], 47_437);
    let all = ["free-cells", "distance", "parity", "flood-fill"];
    assert_eq!(searches[4], json!({"cuts": all, "nodes": 1, "is_capped": false}));
    assert_eq!(scratch.read("page").matches("class=\"bar\"").count(), 5);
    scratch.feed("cuts", "2 2 1 S# .D").exits(2).says("unknown character");
}

#[test]
fn replay_reads_a_fuzzers_bytes_or_text_and_saves_the_mazes() {
    let scratch = Scratch::new();
    let maze: tempter::Maze = "3 4 7 S.X. ..X. ...D".parse().unwrap();
    scratch.write("crash-1", maze.to_fuzz_bytes());
    scratch.run("fuzz --replay crash-1 -o saved.txt").exits(0).says("1 file of a fuzzer's bytes");
    assert_eq!(scratch.read("saved.txt"), format!("{maze:?}"));
    scratch.run("fuzz --replay saved.txt -o saved.txt").exits(2).says("an input of this command");

    let failed = scratch.run("fuzz --replay saved.txt --fault distance-reversed -o small.txt");
    failed.exits(1).says("fired at step 0").says("Repeat: tempter fuzz --replay saved.txt");
    assert!(scratch.read("small.txt").starts_with("2 2 3\n"));
    scratch.write("damaged.txt", "2 2 1 S# .D");
    scratch.run("fuzz --replay damaged.txt").exits(2).says("unknown character");
}

#[test]
fn the_reference_alone_can_decide_every_maze() {
    let decided_by = |flag| {
        let report =
            Scratch::new().run(&format!("fuzz --seed 1 -n 500 --json {flag}")).exits(0).json();
        report["decided_by"].clone()
    };
    assert!(decided_by("")["frontier"].as_u64() > Some(0));
    assert_eq!(decided_by("--reference-only"), json!({"reference": 500, "frontier": 0}));
}

#[test]
fn gen_writes_strict_input_and_reports_a_fresh_seed() {
    let scratch = Scratch::new();
    let fresh = scratch.run("gen --cases 300 --answer yes").exits(0);
    let seed = fresh.stderr.trim();
    assert!(seed.starts_with("--seed ") && seed.ends_with(" --stream 2"), "{seed}");
    scratch.run(&format!("gen --cases 300 --answer yes {seed} -o mazes.txt")).exits(0);
    assert_eq!(scratch.read("mazes.txt"), fresh.stdout);
    scratch.run("validate mazes.txt").exits(0).says("300 cases");
    assert_eq!(scratch.run("solve mazes.txt").stdout, "YES\n".repeat(300));
    scratch
        .run("gen --rows 2 --cols 2 --time 9 --answer yes")
        .exits(2)
        .says("9 steps need 10 cells");
    scratch.run("gen --rows 7").exits(2).says("from 2 to 6");
}

#[test]
fn fuzz_gives_the_same_report_with_any_number_of_jobs() {
    let scratch = Scratch::new();
    let [one, three] = [1, 3].map(|jobs| {
        scratch
            .run(&format!("fuzz --seed 4 --cases 5000 --json -o fail.txt --jobs {jobs}"))
            .exits(0)
    });
    assert_eq!((one.json()["cases"].as_u64(), &one.stdout), (Some(5000), &three.stdout));
    assert!(!scratch.path("fail.txt").exists());
}

#[test]
fn an_unsound_cut_is_shrunk_drawn_and_repeatable() {
    let scratch = Scratch::new();
    let first = scratch
        .run("fuzz --fault free-cells-off-by-one -o fail.txt")
        .exits(1)
        .says("is YES, but")
        .says("A walk of 1 step");
    assert!(scratch.read("fail.txt").starts_with("2 2 1\n"));
    let command = first.stdout.split("Repeat: tempter ").nth(1).unwrap();
    assert_eq!(scratch.run(command).exits(1).stdout, first.stdout);
}

#[test]
fn shards_of_the_sweep_and_the_proof_add_up() {
    let scratch = Scratch::new();
    let sum = |command: &str, key| -> u64 {
        (1..=3)
            .map(|part| {
                scratch.run(&format!("{command} --json --shard {part}/3")).exits(0).json()[key]
                    .as_u64()
                    .unwrap()
            })
            .sum()
    };
    assert_eq!(sum("fuzz --exhaustive 12", "cases"), 29_603_056);
    assert_eq!(sum("prove --max-cells 6", "walks"), 24 + 2 * 98);
}

#[test]
fn a_shard_has_work_or_says_that_it_has_none() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("fuzz --cases 200 --shard 2/4 --json").exits(0).json()["cases"], 50);
    for command in ["fuzz --cases 1", "fuzz --exhaustive 4", "prove --max-cells 4"] {
        scratch.run(&format!("{command} --shard 20/20")).exits(2).says("fewer shards");
    }
    for cases in [700, 9000] {
        let fuzz = format!("fuzz --fault no-unmark --seed 1 --cases {cases} --shard 2/4");
        let first = scratch.run(&fuzz).exits(1).stdout;
        let repeat = first.split("Repeat: tempter ").nth(1).unwrap();
        assert_eq!(scratch.run(repeat).exits(1).stdout, first);
    }
}

#[test]
fn prove_refutes_a_cut_and_refuses_what_is_none() {
    let scratch = Scratch::new();
    scratch.run("prove --fault door-peeled -o cut.txt").exits(1).says("Refuted");
    assert_eq!(scratch.run("solve cut.txt").stdout, "YES\n");
    scratch.run("prove --fault no-unmark").exits(2).says("is no cut");
}

#[test]
fn help_says_what_to_do_and_each_command_starts_with_an_example() {
    let scratch = Scratch::new();
    let help = scratch.run("").exits(0).says("tempter stress my.cpp").stdout;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = listed.filter(|&name| name != "help").collect();
    assert_eq!((commands.len(), &commands[..2]), (16, &["gen", "fuzz"][..]));
    for command in commands {
        assert!(
            scratch
                .run(&format!("{command} --help"))
                .stdout
                .starts_with(&format!("Example: tempter {command}"))
        );
    }
    scratch.run("completions bash").exits(0).says("--exhaustive");
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let scratch = Scratch::new();
    let piped =
        scratch.shell("tempter gen --seed 1 --cases 9999999999 | tempter solve | head -1").exits(0);
    assert_eq!((piped.stdout.lines().count(), piped.stderr.as_str()), (1, ""));
    for command in [
        "gen",
        "gen --seed 1 | tempter solve",
        "gen --seed 1 | tempter validate",
        "faults",
        "fuzz --cases 9",
    ] {
        scratch
            .shell(&format!("tempter {command} > /dev/full"))
            .exits(2)
            .says("cannot write to standard output");
    }
    scratch.run("fuzz --seconds 1h -o no/such/folder").exits(2);
    scratch.write("old.txt", "old");
    scratch.shell("trap '' XFSZ; ulimit -f 8; tempter gen --cases 99999 -o old.txt").exits(2);
    assert_eq!(
        (scratch.read("old.txt").as_str(), scratch.shell("ls -A").stdout.as_str()),
        ("old", "old.txt\ntmp\n")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn endless_and_binary_input_is_refused_in_bounded_memory() {
    let scratch = Scratch::new();
    for (command, code) in [("solve", 2), ("fmt", 2), ("validate", 1)] {
        let capped = |source| {
            scratch.shell(&format!("ulimit -v 200000; tempter {command} {source}")).exits(code)
        };
        capped("/dev/zero").says("longer than the limit of 16 MiB");
        capped(crate::common::TEMPTER).says("binary data");
    }
    scratch.shell("ulimit -v 1000000; tempter grade /dev/zero").exits(2).says("limit of 256 MiB");
}

#[test]
#[cfg(unix)]
fn an_interrupt_prints_what_was_done() {
    let interrupted = "tempter fuzz --seconds 1h --json & sleep 2; kill -INT $!; wait $!";
    let outcome = Scratch::new().shell(&crate::job_control::with_job_control(interrupted)).exits(2);
    assert!(outcome.json()["interrupted"] == true && outcome.json()["cases"].as_u64() > Some(0));
}
