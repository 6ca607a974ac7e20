//! Which stream a command uses. `tests/released` pins the bytes of each.

use crate::common::Scratch;

#[test]
fn a_bare_seed_means_stream_1_only_where_people_keep_the_bytes() {
    let scratch = Scratch::new();
    let generated = |flags| scratch.run(&format!("gen --seed 1 {flags}")).exits(0).stdout;
    assert!(generated("") == generated("--stream 1") && generated("") != generated("--stream 2"));
    scratch.run("gen --stream 3").exits(2).says("1..=2");

    let stream =
        |command: &str| scratch.run(&format!("{command} --json")).exits(0).json()["stream"].clone();
    assert_eq!([stream("fuzz -n 9 --seed 1"), stream("fuzz -n 9 --stream 1")], [2, 1]);
    let stress = "stress --json --seed 1 --time-limit 50ms -- tempter --version";
    assert_eq!(scratch.run(stress).exits(1).json()["stream"], 2);

    let suite = |flags| scratch.run(&format!("suite --time-limit 10ms --force {flags}")).exits(0);
    suite("-o old --seed 1").says("--stream 2 is stronger");
    let fresh = suite("-o new --json").never_says("stronger").json()["manifest"].clone();
    assert!(fresh["stream"] == 2 && fresh["flags"][0] == "--stream=2");
}
