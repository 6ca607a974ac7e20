//! A seed gives the bytes that it always gave. A line of a pin is a hash, then the flags.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::common::Scratch;
use crate::{pin, pin_of_every_release};

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A file's bytes; or the name and bytes of each entry of a folder, in order of name.
fn contents(path: &Path) -> Vec<u8> {
    if path.is_file() {
        return fs::read(path).unwrap();
    }
    let mut names: Vec<_> = fs::read_dir(path).unwrap().map(|e| e.unwrap().file_name()).collect();
    names.sort();
    let mut bytes = Vec::new();
    for name in names {
        bytes.extend(name.as_encoded_bytes());
        bytes.extend(contents(&path.join(name)));
    }
    bytes
}

#[test]
fn gen_gives_each_stream() {
    let scratch = Scratch::new();
    for line in pin_of_every_release("gen.txt").lines() {
        let (hash, flags) = line.split_once(' ').unwrap_or((line, ""));
        let mazes = scratch.run(&format!("gen --seed 1 --cases 2000 {flags}")).exits(0).stdout;
        assert_eq!(short_hash(mazes.as_bytes()), hash, "{flags}");
    }
    let from_library: String = tempter::generate(1).take(300).map(|m| m.to_string()).collect();
    assert_eq!(from_library + "0 0 0\n", scratch.run("gen --seed 1 --cases 300").stdout);
    let stream_2 = tempter::Mazes::new(tempter::Stream::Two, 1).generate().unwrap();
    let from_library: String = stream_2.take(300).map(|m| m.to_string()).collect();
    assert_eq!(from_library + "0 0 0\n", scratch.run("gen --seed 1 --stream 2 -n 300").stdout);
}

#[test]
fn the_default_suite_of_seed_1_has_its_manifest() {
    let scratch = Scratch::new();
    scratch.run("suite --seed 1 -o data").exits(0);
    assert_eq!(scratch.read("data/manifest.json"), pin("manifest-seed-1.json"));
}

#[test]
fn suites_of_both_profiles_keep_every_byte() {
    for line in pin_of_every_release("suite.txt").lines() {
        let (hash, flags) = line.split_once(' ').unwrap();
        let scratch = Scratch::new();
        scratch.run(&format!("suite -o data {flags}")).exits(0);
        assert_eq!(short_hash(&contents(&scratch.path("data"))), hash, "{flags}");
    }
}
