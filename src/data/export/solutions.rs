//! The C++ solutions that a package can carry.
//!
//! Each is one self-contained file, joined from three parts in `cpp/`: the reader, a search, and
//! the few lines that set it apart. The wrong ones use the fast search, because a package is
//! invalid if one of them runs out of time before it gives its wrong answer.

/// The verdict that a solution must get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expect {
    Accepted,
    WrongAnswer,
    TooSlow,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Solution {
    pub file: &'static str,
    pub source: &'static str,
    pub expect: Expect,
    /// The entry of the fault catalogue that behaves like it.
    pub fault: Option<&'static str>,
}

macro_rules! solution {
    ($file:literal, $search:literal, $expect:ident, $fault:expr, $about:literal) => {
        Solution {
            file: $file,
            source: concat!(
                concat!("// ", $file, ", written by tempter\n// ", $about, "\n\n"),
                include_str!("cpp/maze.inc"),
                "\n",
                include_str!(concat!("cpp/", $search)),
                "\n",
                include_str!(concat!("cpp/", $file)),
            ),
            expect: Expect::$expect,
            fault: $fault,
        }
    };
}

pub(crate) const SOLUTIONS: &[Solution] = &[
    solution!(
        "flood_fill.cpp",
        "bitboard.inc",
        Accepted,
        None,
        "Search with flood fill, true distance, dead-end peeling and a count of each colour."
    ),
    solution!(
        "textbook.cpp",
        "backtrack.inc",
        Accepted,
        Some("textbook-only"),
        "Backtracking with the three textbook cuts: free cells, distance and parity."
    ),
    solution!(
        "free_cells_off_by_one.cpp",
        "bitboard.inc",
        WrongAnswer,
        Some("free-cells-off-by-one"),
        "Wrong on purpose: rejects a walk that uses every free cell."
    ),
    solution!(
        "within_time.cpp",
        "bitboard.inc",
        WrongAnswer,
        Some("within-time"),
        "Wrong on purpose: reaches the door within T steps instead of in exactly T."
    ),
    solution!(
        "found_not_reset.cpp",
        "bitboard.inc",
        WrongAnswer,
        Some("found-not-reset"),
        "Wrong on purpose: after one YES, every answer is YES."
    ),
    solution!(
        "start_not_marked.cpp",
        "bitboard.inc",
        WrongAnswer,
        Some("start-not-marked"),
        "Wrong on purpose: the walk may return to the start once."
    ),
    solution!(
        "no_parity.cpp",
        "backtrack.inc",
        TooSlow,
        Some("no-parity"),
        "Too slow on purpose: the textbook search without the parity cut."
    ),
];
