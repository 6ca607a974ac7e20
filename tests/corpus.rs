//! Replays the corpus through the very functions that the fuzz targets call.

use std::fs;
use std::path::Path;

use tempter::internal::targets;

fn replay(folder: &str, target: fn(&[u8], Option<&str>)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder);
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        println!("{}", path.display());
        target(&fs::read(path).unwrap(), None);
    }
}

#[test]
fn every_target_passes_its_corpus() {
    replay("differential", targets::differential);
    replay("roundtrip", targets::roundtrip);
    replay("parse", targets::parse);
    replay("monotone", targets::monotone);
    #[cfg(feature = "cli")]
    replay("data", targets::data);
    #[cfg(feature = "cli")]
    replay("source", targets::source);
}

#[test]
fn the_regressions_pass_every_target() {
    replay("regressions", |text, _| {
        targets::parse(text, None);
        let maze = tempter::parse_cases(text).unwrap()[0];
        let (cols, area) = (maze.cols(), maze.rows() * maze.cols());
        let [start, door] = [maze.start(), maze.door()].map(|(row, col)| row * cols + col);
        // This spells out the fixed meaning of a maze's bytes, and so pins it.
        let walls = (0..6)
            .map(|row| (0..6).filter(|&col| !maze.is_open((row, col))).map(|col| 1 << col).sum());
        let head =
            [maze.rows() - 2, cols - 2, start, (area + door - start - 1) % area, maze.time() - 1];
        let bytes: Vec<u8> =
            head.into_iter().chain(walls).map(|value: usize| value as u8).collect();
        assert_eq!(arbitrary::Unstructured::new(&bytes).arbitrary(), Ok(maze));
        for target in [targets::differential, targets::roundtrip, targets::monotone] {
            target(&bytes, None);
        }
    });
}
