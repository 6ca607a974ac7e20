//! The C++ solutions that a package can carry.
//!
//! Each is one self-contained file, joined from three parts in `cpp/`: the reader, a search, and
//! the few lines that set it apart. The wrong ones use the fast search, because a package is
//! invalid if one of them runs out of time before it gives its wrong answer.

use tempter_core::solve::faults::Fault;
use tempter_packages::export::{ExpectedVerdict, Solution};

pub(super) struct MazeSolution {
    file: &'static str,
    pub source: &'static str,
    /// The fault that behaves like it. `None` if it is right and fast on all data.
    pub fault: Option<Fault>,
}

impl MazeSolution {
    pub fn with_verdict(&self, verdict: ExpectedVerdict) -> Solution {
        Solution { file_name: self.file.into(), source: self.source.into(), verdict }
    }
}

macro_rules! solution {
    ($file:literal, $search:literal, $fault:expr, $about:literal) => {
        MazeSolution {
            file: $file,
            source: concat!(
                concat!("// ", $file, ", written by tempter\n// ", $about, "\n\n"),
                include_str!("cpp/maze.inc"),
                "\n",
                include_str!(concat!("cpp/", $search)),
                "\n",
                include_str!(concat!("cpp/", $file)),
            ),
            fault: $fault,
        }
    };
}

pub(super) const SOLUTIONS: &[MazeSolution] = &[
    solution!(
        "flood_fill.cpp",
        "bitboard.inc",
        None,
        "Search with flood fill, true distance, dead-end peeling and a count of each colour."
    ),
    solution!(
        "textbook.cpp",
        "backtrack.inc",
        Some(Fault::TextbookOnly),
        "Backtracking with the three textbook cuts: free cells, distance and parity."
    ),
    solution!(
        "free_cells_off_by_one.cpp",
        "bitboard.inc",
        Some(Fault::FreeCellsOffByOne),
        "Wrong on purpose: rejects a walk that uses every free cell."
    ),
    solution!(
        "within_time.cpp",
        "bitboard.inc",
        Some(Fault::WithinTime),
        "Wrong on purpose: reaches the door within T steps instead of in exactly T."
    ),
    solution!(
        "found_not_reset.cpp",
        "bitboard.inc",
        Some(Fault::FoundNotReset),
        "Wrong on purpose: after one YES, every answer is YES."
    ),
    solution!(
        "start_not_marked.cpp",
        "bitboard.inc",
        Some(Fault::StartNotMarked),
        "Wrong on purpose: the walk may return to the start once."
    ),
    solution!(
        "no_parity.cpp",
        "backtrack.inc",
        Some(Fault::NoParity),
        "Too slow on purpose: the textbook search without the parity cut."
    ),
];
