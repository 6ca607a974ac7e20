//! Signals and closed pipes never make a result look better than it is.

use crate::common::Scratch;
use crate::job_control::with_job_control;

/// Starts a command, and sends it `signal` once it listens.
fn signalled(command: &str, signal: &str) -> String {
    with_job_control(&format!(
        "{command} & until [ $(ls /proc/$!/task | wc -l) -gt 1 ]; do sleep 0.01; done; \
         sleep 0.2; kill -{signal} $!; wait $!"
    ))
}

#[test]
fn an_early_signal_exits_2_and_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.shell("mkfifo pipe").exits(0);
    for command in ["fmt -o out", "export - --format zip -o out", "grade - --html out", "solve"] {
        for signal in ["INT", "TERM", "HUP"] {
            // Opened for writing too, the pipe never ends.
            let waiting = format!("tempter {command} <> pipe");
            scratch.shell(&signalled(&waiting, signal)).exits(2).says("interrupted");
            assert_eq!(scratch.shell("ls -A").stdout, "pipe\ntmp\n");
        }
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let scratch = Scratch::new();
    for (command, signal) in [
        ("nohup tempter fuzz --seconds 1 --json", "HUP"),
        ("nohup tempter stress --seconds 1 --json -- tempter solve", "HUP"),
        ("(trap '' INT; exec tempter fuzz --seconds 1 --json)", "INT"),
    ] {
        assert_eq!(
            scratch.shell(&signalled(command, signal)).exits(0).json()["interrupted"],
            false
        );
    }
}

#[test]
fn an_interrupted_search_claims_no_success() {
    let scratch = Scratch::new();
    let stress = "tempter stress --seconds 1h --json --html page --junit xml -- tempter solve";
    let report = scratch.shell(&signalled(stress, "INT")).exits(2).json();
    assert!(report["verdict"] == "INCOMPLETE" && report["interrupted"] == true, "{report}");
    assert!(
        scratch.read("page").contains("INCOMPLETE") && scratch.read("xml").contains("<skipped")
    );
    let fuzz = scratch.shell(&signalled("tempter fuzz --seconds 1h", "INT"));
    fuzz.exits(2).says("Interrupted").never_says("No mismatch");
}

#[test]
fn a_closed_pipe_erases_no_finding() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/door_crossed.c", "wrong.c");
    scratch.write("weak.in", "2 2 1\nSD\n..\n0 0 0\n");
    scratch.write("bad.in", "2 2 1 SD .. 2 2 1 S. ..");
    for (command, code) in [
        ("stress wrong.c --junit /dev/stdout --html page", 1),
        ("stress wrong.c -o /dev/stdout", 1),
        ("fuzz --fault no-unmark -o /dev/stdout", 1),
        ("prove --fault door-peeled -o /dev/stdout", 1),
        ("grade weak.in --html /dev/stdout", 1),
        ("suite --accept wrong.c --time-limit 10ms --format zip -o /dev/stdout", 1),
        ("validate bad.in", 1),
        ("solve bad.in", 2),
    ] {
        // The reader is gone before the command starts.
        let script = format!("exec 3> >(true); wait $!; tempter {command} >&3");
        assert_eq!(scratch.shell(&script).code, code, "{command}");
    }
    assert!(scratch.read("page").contains("WA"));
}
