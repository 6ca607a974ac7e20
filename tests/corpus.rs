//! Replays the corpus through the very functions that the fuzz targets call.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use tempter_core::check::targets::{self, DifferentialInput, RoundtripInput};

fn replay(folder: &str, mut target: impl FnMut(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder);
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        println!("{}", path.display());
        target(&fs::read(path).unwrap());
    }
}

#[test]
fn every_target_passes_its_corpus() {
    replay("differential", |bytes| targets::differential(&DifferentialInput::from_bytes(bytes)));
    replay("roundtrip", |bytes| targets::roundtrip(&RoundtripInput::from_bytes(bytes)));
    replay("parse", targets::parse);
    replay("monotone", targets::monotone);
    #[cfg(feature = "cli")]
    replay("data", tempter_tasks::data::target::data);
    #[cfg(feature = "cli")]
    replay("source", tempter_tasks::repair::fuzz_source);
}

#[test]
fn the_regressions_pass_every_target() {
    replay("regressions", |text| {
        let cases = tempter::parse_cases(text).unwrap();
        targets::differential(&DifferentialInput(cases.clone()));
        targets::roundtrip(&RoundtripInput(cases.clone()));
        targets::parse(text);
        targets::monotone(&cases[0].to_fuzz_bytes());
    });
}

/// The target tries every T of a board, so one maze stands for them all.
#[test]
fn the_corpus_has_every_extreme_board_and_every_costly_search() {
    let board = |maze: &tempter::Maze| maze.to_string().split_once('\n').unwrap().1.to_owned();
    let mut boards = HashSet::new();
    replay("differential", |bytes| {
        boards.extend(DifferentialInput::from_bytes(bytes).0.iter().map(board));
    });
    for text in [
        include_str!("../src/core/generate/atlas/extremes.txt"),
        include_str!("../src/core/generate/atlas/backtracks.txt"),
    ] {
        for maze in tempter::parse_cases(text).unwrap() {
            assert!(boards.contains(&board(&maze)), "{maze:?}");
        }
    }
}
