//! The bodies of the fuzz targets, so that libFuzzer and `cargo test` run the same code.
//!
//! Each panics, showing the input, when a property fails. `fault` names a mistake to plant first.

use arbitrary::{Arbitrary, Unstructured};

use super::arbitrary::MAZE_BYTES;
use super::codec::{self, Codec};
use super::differential::{Subject, compare_fully};
use crate::maze::text::judge_input;
use crate::maze::{Maze, grid};
use crate::solve::Cut;
use crate::solve::faults::Fault;

/// The fault named by the environment variable `TEMPTER_FAULT`, if any.
pub fn planted() -> Option<&'static str> {
    static NAME: std::sync::LazyLock<Option<String>> =
        std::sync::LazyLock::new(|| std::env::var("TEMPTER_FAULT").ok());
    NAME.as_deref()
}

/// One to `most` mazes.
fn mazes(bytes: &[u8], most: usize) -> Vec<Maze> {
    let mut input = Unstructured::new(bytes);
    let count = bytes.len().div_ceil(MAZE_BYTES).clamp(1, most);
    (0..count).map(|_| Maze::arbitrary(&mut input).expect("every byte string is a maze")).collect()
}

fn codec(fault: Option<&str>) -> Codec {
    let planted = |name| {
        codec::PLANTED.into_iter().find(|&(known, _)| known == name).expect("unknown fault").1
    };
    fault.map_or(codec::SHIPPED, planted)
}

/// The pruned solver against the oracles, with its walks checked, on every image of each maze.
pub fn differential(bytes: &[u8], fault: Option<&str>) {
    let subject = fault
        .map_or(Subject::Pruned, |name| Subject::Fault(Fault::named(name).expect("unknown fault")));
    let cases = mazes(bytes, 2);
    if let Err(wrong) = compare_fully(subject, &cases) {
        let (case, expected) = (wrong.index + 1, if wrong.expected { "YES" } else { "NO" });
        panic!(
            "mismatch: case {case} is {expected}, but the solver says {}\n{}",
            wrong.got,
            judge_input(&cases)
        );
    }
}

/// Mazes written, disguised and read back.
pub fn roundtrip(bytes: &[u8], fault: Option<&str>) {
    let (cases, codec) = (mazes(bytes, 8), codec(fault));
    if let Err(what) = codec.roundtrip(&cases).and_then(|()| codec.disguises(&cases)) {
        panic!("mismatch: {what}\n{}", judge_input(&cases));
    }
}

/// Raw bytes through both readers.
pub fn parse(bytes: &[u8], fault: Option<&str>) {
    if let Err(what) = codec(fault).parse(bytes) {
        panic!("mismatch: {what}\n{}", String::from_utf8_lossy(bytes));
    }
}

/// The proof's premise: with any one cell walled, no cut keeps a cell that it dropped before.
pub fn monotone(bytes: &[u8], _fault: Option<&str>) {
    assert_monotone(&mazes(bytes, 1)[0]);
}

pub(super) fn assert_monotone(maze: &Maze) {
    let ((at, door), left) = (maze.ends(), maze.time() as u32);
    let free = maze.open() & !grid::bit(at);
    for cut in Cut::ALL {
        let kept = cut.keep(at, door, free, left);
        for cell in grid::cells(free & !grid::bit(door)) {
            let gained = cut.keep(at, door, free & !grid::bit(cell), left) & !kept;
            let (name, cell) = (cut.name(), grid::row_col(cell));
            assert!(gained == 0, "mismatch: `{name}` keeps more with {cell:?} walled\n{maze:?}");
        }
    }
}
