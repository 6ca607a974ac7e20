//! The bodies of the fuzz targets, so that libFuzzer and `cargo test` run the same code.
//!
//! Each panics, showing the input, when a property fails. `fault` names a mistake to plant first.

use arbitrary::{Arbitrary, Unstructured};

use super::PlantedMaze;
use super::arbitrary::MAZE_BYTES;
use super::codec::{self, Codec, CodecFault};
use super::differential::{Effort, Mismatch, Solvers, Subject, Tally, compare};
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

fn planted_maze(bytes: &[u8]) -> Maze {
    PlantedMaze::arbitrary(&mut Unstructured::new(bytes)).expect("every byte string is one").maze()
}

/// The pruned solver against the oracles, with its walks checked. The bytes are read twice: as
/// mazes, which are mostly NO, and as a planted walk.
pub fn differential(bytes: &[u8], fault: Option<&str>) {
    /// The fewest that can show state left over from an earlier case.
    const CASES: usize = 2;
    let subject = match fault {
        None => Subject::Pruned,
        Some(name) => Subject::Fault(name.parse().expect("TEMPTER_FAULT names a fault")),
    };
    let cases = mazes(bytes, CASES);
    if let Err(mismatch) = compare(subject, &cases, Effort::Quick, &mut Tally::default()) {
        fail(mismatch, &cases);
    }
    let planted = [planted_maze(bytes)];
    let compared = match subject {
        // Its answer is known, so it needs no oracle.
        Subject::Pruned => Solvers::new()
            .check(&planted[0], true, Effort::Quick)
            .map_err(|got| Mismatch { index: 0, expected: true, got }),
        Subject::Fault(_) => compare(subject, &planted, Effort::Quick, &mut Tally::default()),
    };
    if let Err(mismatch) = compared {
        fail(mismatch, &planted);
    }
}

fn fail(Mismatch { index, expected, got }: Mismatch, cases: &[Maze]) -> ! {
    let (case, expected, input) = (index + 1, answer_word(expected), judge_input(cases));
    panic!("mismatch: case {case} is {expected}, but the solver says {got}\n{input}");
}

/// Mazes written and read back, and the last of them again in one disguise, which the bytes choose.
pub fn roundtrip(bytes: &[u8], fault: Option<&str>) {
    /// Enough to take the forgiving reader onto its fast path.
    const CASES: usize = 8;
    let (cases, codec) = (mazes(bytes, CASES), codec(fault));
    let disguise = bytes.iter().fold(0, |sum, &byte| sum ^ byte).into();
    let last = &cases[cases.len() - 1..];
    if let Err(what) = codec.roundtrip(&cases).and_then(|()| codec.disguised(last, disguise)) {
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
    assert_monotone(&planted_maze(bytes));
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
