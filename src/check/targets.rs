//! The bodies of the fuzz targets, so that libFuzzer and `cargo test` run the same code.
//!
//! Each panics, showing the input, when a property fails. `fault` names a mistake to plant first.

use arbitrary::{Arbitrary, Unstructured};

use super::arbitrary::MAZE_BYTES;
use super::codec::{self, Codec, CodecFault};
use super::differential::{Mismatch, Subject, compare_fully};
use crate::maze::text::{answer_word, judge_input};
use crate::maze::{Maze, grid};
use crate::solve::Cut;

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
    let Some(name) = fault else { return codec::SHIPPED };
    name.parse::<CodecFault>().expect("TEMPTER_FAULT names a fault").codec()
}

/// The pruned solver against the oracles, with its walks checked, on every image of each maze.
pub fn differential(bytes: &[u8], fault: Option<&str>) {
    /// The fewest that can show state left over from an earlier case.
    const CASES: usize = 2;
    let subject = match fault {
        None => Subject::Pruned,
        Some(name) => Subject::Fault(name.parse().expect("TEMPTER_FAULT names a fault")),
    };
    let cases = mazes(bytes, CASES);
    if let Err(Mismatch { index, expected, got }) = compare_fully(subject, &cases) {
        let (case, expected, input) = (index + 1, answer_word(expected), judge_input(&cases));
        panic!("mismatch: case {case} is {expected}, but the solver says {got}\n{input}");
    }
}

/// Mazes written, disguised and read back.
pub fn roundtrip(bytes: &[u8], fault: Option<&str>) {
    /// Enough to take the forgiving reader onto its fast path.
    const CASES: usize = 8;
    let (cases, codec) = (mazes(bytes, CASES), codec(fault));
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
