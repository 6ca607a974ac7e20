//! Which stream a command uses, and the bytes of stream 2. `tests/released` has those of stream 1.

use sha2::{Digest, Sha256};

use crate::common::Scratch;

fn short_hash(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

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

#[test]
#[ignore = "slow: makes three suites"]
fn stream_2_keeps_every_byte() {
    let scratch = Scratch::new();
    let run =
        |command: &str| scratch.run(&format!("{command} --seed 1 --stream 2")).exits(0).stdout;
    let mazes = run("gen --cases 20000");
    let from_library = tempter::Mazes::new(tempter::Stream::Two, 1).generate().unwrap();
    assert!(mazes.starts_with(&String::from_iter(from_library.take(300).map(|it| it.to_string()))));

    // A manifest holds the hash of every file.
    run("suite -o classic");
    run("suite -o hard --profile hard --time-limit 100ms");
    run("suite -o subtasks --subtasks --time-limit 100ms");
    let manifest = |folder| scratch.read(&format!("{folder}/manifest.json"));
    let texts = [mazes, manifest("classic"), manifest("hard"), manifest("subtasks")];
    assert_eq!(
        texts.map(|text| short_hash(&text)),
        ["b3f58ba8760a305f", "9bef35bc7d415a1b", "b58192614760cfea", "b75ce50d2ace27cb"]
    );
}
