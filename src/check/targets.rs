//! The bodies of the fuzz targets, so that libFuzzer and `cargo test` run the same code.
//!
//! Each panics, showing the input, when a property fails. `fault` names a mistake to plant first.

use arbitrary::{Arbitrary, Unstructured};

use super::PlantedMaze;
use super::arbitrary::MAZE_BYTES;
use super::codec::{self, Codec, CodecFault};
use super::differential::{Mismatch, Tally, check_thorough, compare_by_evidence, compare_fault};
use crate::maze::text::{answer_word, judge_input};
use crate::maze::{Maze, grid};
use crate::solve::{Cut, Pruned};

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

/// The pruned solver against the oracles, with its walks checked. The bytes are read as one or two
/// mazes, which are mostly NO, and if there are more, as a planted walk too.
pub fn differential(bytes: &[u8], fault: Option<&str>) {
    /// The fewest that can show state left over from an earlier case.
    const CASES: usize = 2;
    let fault = fault.map(|name| name.parse().expect("TEMPTER_FAULT names a fault"));
    let cases = mazes(bytes, CASES);
    let compared = match fault {
        Some(fault) => compare_fault(fault, &cases, &mut Tally::default()),
        None => compare_by_evidence(&cases),
    };
    compared.unwrap_or_else(|mismatch| fail(mismatch, &cases));

    if bytes.len() > CASES * MAZE_BYTES {
        let planted = [planted_maze(bytes)];
        let compared = match fault {
            Some(fault) => compare_fault(fault, &planted, &mut Tally::default()),
            None => check_thorough(&mut Pruned::thorough(), &planted[0], true)
                .map_err(|got| Mismatch { index: 0, expected: true, got }),
        };
        compared.unwrap_or_else(|mismatch| fail(mismatch, &planted));
    }
}

fn fail(Mismatch { index, expected, got }: Mismatch, cases: &[Maze]) -> ! {
    let (case, expected, input) = (index + 1, answer_word(expected), judge_input(cases));
    panic!("mismatch: case {case} is {expected}, but the solver says {got}\n{input}");
}

/// Mazes written and read back, as they are or in one disguise, which the bytes choose.
pub fn roundtrip(bytes: &[u8], fault: Option<&str>) {
    /// The first of two large ones takes the forgiving reader's fast path.
    const CASES: usize = 2;
    let (cases, codec) = (mazes(bytes, CASES), codec(fault));
    let choice = usize::from(bytes.iter().fold(0, |sum, &byte| sum ^ byte));
    let checked = match choice % 2 {
        0 => codec.roundtrip(&cases),
        _ => codec.disguised(&cases[cases.len() - 1..], choice / 2),
    };
    if let Err(what) = checked {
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
