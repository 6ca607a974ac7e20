//! The bodies of the fuzz targets, so that libFuzzer and `cargo test` run the same code.
//!
//! Each panics, with an explanation, when a property fails.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};

use super::arbitrary::MAZE_BYTES;
use super::differential::compare;
use super::failure::Failure;
use super::mismatch::{Mismatch, Work};
use super::oracles::Oracles;
use super::tally::Tally;
use super::watch::{Beacon, Watchdog};
use super::{PlantedMaze, reading, roundtrip};
use crate::maze::text::judge_input;
use crate::maze::{Maze, grid};
use crate::solve::Cut;

/// The pruned solver against the unpruned reference.
pub fn differential(DifferentialInput(cases): &DifferentialInput) {
    watched(|beacon| compare(cases, Oracles::All, beacon, &mut Tally::default()));
}

/// Mazes written in every form, and read back.
pub fn roundtrip(RoundtripInput(cases): &RoundtripInput) {
    watched(|beacon| roundtrip::in_every_form(cases, beacon));
}

/// Raw bytes through both readers.
pub fn parse(bytes: &[u8]) {
    if let Err(misreading) = reading::from_bytes(bytes) {
        panic!("{misreading}");
    }
}

/// The proof's premise: with any one cell walled, no cut keeps a cell that it dropped before.
pub fn monotone(bytes: &[u8]) {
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
            assert!(gained == 0, "`{name}` keeps more with {cell:?} walled\n{maze:?}");
        }
    }
}

fn watched(check: impl FnOnce(&Beacon<Work>) -> Result<(), Mismatch>) {
    thread_local! {
        static WATCHDOG: Watchdog<Work> =
            Watchdog::start(Work::hang_limit, |stuck| Failure::of(Mismatch::hang(stuck)).to_string());
    }
    if let Err(mismatch) = WATCHDOG.with(|watchdog| check(&watchdog.beacon)) {
        panic!("{}", Failure::of(mismatch));
    }
}

/// The bytes as one or two mazes, which are mostly NO. If there are more bytes, they are all read
/// again as a [`PlantedMaze`]. `Debug` writes judge input, for `cargo fuzz fmt`.
pub struct DifferentialInput(pub Vec<Maze>);

impl DifferentialInput {
    /// The fewest mazes that can show state left over from an earlier one.
    const MAZES: usize = 2;

    /// Every byte string is one.
    pub fn from_bytes(bytes: &[u8]) -> DifferentialInput {
        let mut cases = mazes(bytes, Self::MAZES);
        if bytes.len() > Self::MAZES * MAZE_BYTES {
            cases.push(planted_maze(bytes));
        }
        DifferentialInput(cases)
    }
}

/// The bytes as many mazes. `Debug` writes judge input, for `cargo fuzz fmt`.
pub struct RoundtripInput(pub Vec<Maze>);

impl RoundtripInput {
    /// Enough for the readers to refill several times, even if the text arrives in one piece.
    const MAZES: usize = 64;

    /// Every byte string is one.
    pub fn from_bytes(bytes: &[u8]) -> RoundtripInput {
        RoundtripInput(mazes(bytes, Self::MAZES))
    }
}

impl Arbitrary<'_> for DifferentialInput {
    fn arbitrary(input: &mut Unstructured) -> Result<DifferentialInput> {
        input.bytes(input.len()).map(DifferentialInput::from_bytes)
    }
}

impl Arbitrary<'_> for RoundtripInput {
    fn arbitrary(input: &mut Unstructured) -> Result<RoundtripInput> {
        input.bytes(input.len()).map(RoundtripInput::from_bytes)
    }
}

impl fmt::Debug for DifferentialInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&judge_input(&self.0))
    }
}

impl fmt::Debug for RoundtripInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&judge_input(&self.0))
    }
}

/// One to `most` mazes.
fn mazes(bytes: &[u8], most: usize) -> Vec<Maze> {
    let mut input = Unstructured::new(bytes);
    let count = bytes.len().div_ceil(MAZE_BYTES).clamp(1, most);
    (0..count).map(|_| Maze::arbitrary(&mut input).expect("every byte string is a maze")).collect()
}

fn planted_maze(bytes: &[u8]) -> Maze {
    PlantedMaze::arbitrary(&mut Unstructured::new(bytes)).expect("every byte string is one").maze()
}
