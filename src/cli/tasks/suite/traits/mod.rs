//! What a maze tests, in terms that name no mistake.
//!
//! A suite that has each trait a few times over catches mistakes that nobody listed. A solver that
//! cannot take some step fails the maze whose every walk takes that step; one that walks through
//! some wall fails the maze that only that wall keeps from being YES.

mod of_maze;

pub(super) use of_maze::{forced_choices, long_searches, traits};

use tempter_core::generate::choices::Preference;
use tempter_core::generate::measures::{Answer, Measure};
use tempter_core::maze::Symmetry;
use tempter_core::maze::grid::Cell;

/// One of `grid::STEPS`.
type Direction = i8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum WalkEnd {
    Start,
    Door,
}

/// A measure, among the mazes with some answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Goal {
    pub measure: Measure,
    pub answer: Answer,
}

impl Goal {
    fn is_promised(self) -> bool {
        matches!(self.answer, Answer::Yes | Answer::No)
    }
}

/// Only equality matters, so the numbers are small. `size` is the number of cells in tens.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Trait {
    // Of every maze.
    Shape {
        yes: bool,
        rows: i8,
        cols: i8,
    },
    Time {
        yes: bool,
        time: i8,
    },
    /// T is the least or the greatest that the statement allows.
    TimeAtBound {
        yes: bool,
        time: i8,
        size: i8,
    },
    /// How many open cells a walk of T steps leaves over.
    SpareCells {
        yes: bool,
        size: i8,
        spare: i8,
        parity: i8,
    },
    /// How many steps T has beyond the distance.
    Detour {
        yes: bool,
        size: i8,
        steps: i8,
    },
    Walls {
        yes: bool,
        count: i8,
    },
    /// Which of the values around T have a walk, as bits.
    NearbyTimes {
        size: i8,
        feasible: u16,
    },
    /// The binary logarithm of the textbook search's nodes.
    Thoroughness {
        yes: bool,
        size: i8,
        log_nodes: i8,
    },

    // Of a maze that takes a search.
    EndAt {
        yes: bool,
        end: WalkEnd,
        cell: Cell,
    },
    DoorOffset {
        yes: bool,
        down: i8,
        right: i8,
    },
    /// How many open neighbours each end has.
    Exits {
        yes: bool,
        of_start: i8,
        of_door: i8,
        distance: i8,
    },

    // Of a NO.
    /// It takes a search although the board has at most this many walls.
    OpenNo {
        rows: i8,
        cols: i8,
        most_walls: i8,
    },
    /// A wall without which the answer is YES.
    KeyWall(Cell),
    /// A side on which one more row or column makes the answer YES.
    KeySide {
        side: Symmetry,
        size: i8,
    },

    // Of a YES.
    NearlyFull {
        rows: i8,
        cols: i8,
        open_less_time: i8,
    },
    NearlyFullWithoutWalls {
        rows: i8,
        cols: i8,
    },
    EndOfLongWalk {
        end: WalkEnd,
        cell: Cell,
    },
    /// The textbook search in this order of directions passes this mark of `LONG_SEARCH_MARKS`.
    LongSearch {
        order: u8,
        mark: u8,
    },
    FewWalks {
        time: i8,
        is_unique: bool,
    },

    // Of every walk of a YES that has few.
    Step {
        from: Cell,
        direction: Direction,
    },
    /// Bounds go wrong at either end, so a cell also counts from the far corner.
    StepFromFarCorner {
        offset: Cell,
        direction: Direction,
    },
    StepInWalk {
        from: Cell,
        direction: Direction,
        is_first: bool,
        is_last: bool,
    },
    TwoSteps {
        from: Cell,
        directions: [Direction; 2],
    },
    FourSteps([Direction; 4]),
    StraightRun {
        direction: Direction,
        length: i8,
    },
    Visits {
        far_corner: Cell,
        cell: Cell,
    },
    DistanceToDoor(i8),
    /// How much farther from the door it gets than the start is.
    Strays(i8),
    /// It comes next to an end without stepping from or to it.
    PassesBy {
        end: WalkEnd,
        side: Direction,
        direction: Direction,
    },

    // Of stream 2 alone.
    /// An end of a measure, which is taken from the door if the flag is set.
    Least(Goal, bool),
    Greatest(Goal, bool),
    /// Every walk at some step passes over this many moves that the preference puts first.
    PassesOver {
        preference: Preference,
        moves: u8,
        from_door: bool,
        band: u8,
    },
}

// What a trait weighs. The rarer a kind is among generated mazes, the more.
/// Every shape, every T and every end of a measure is promised, so the first case with one comes before all else.
const PROMISED: u64 = 1000;
const FIRST_AT_THE_END: u64 = 200;
const SECOND_AT_THE_END: u64 = 80;
const RARE: u64 = 20;
const UNCOMMON: u64 = 8;
const COMMON: u64 = 4;
const VERY_COMMON: u64 = 2;

/// Weights are scaled by this, so that dividing them keeps their order.
const PRECISION: u64 = 1 << 20;

impl Trait {
    /// What one more case with this trait is worth, if `cases` have it already: a quarter as much
    /// the second time, a ninth the third.
    pub fn worth(self, cases: u64) -> u64 {
        self.weight(cases == 0) * PRECISION / (cases + 1).pow(2)
    }

    fn weight(self, is_new: bool) -> u64 {
        use Trait::*;
        match self {
            Shape { .. } | NearlyFullWithoutWalls { .. } | Time { .. } | TimeAtBound { .. } => {
                if is_new {
                    PROMISED
                } else {
                    UNCOMMON
                }
            }
            Least(goal, _) | Greatest(goal, _) if is_new && goal.is_promised() => PROMISED,
            Least(..) => 0,
            Greatest(..) if is_new => FIRST_AT_THE_END,
            PassesOver { moves: 2.., .. } if is_new => FIRST_AT_THE_END,
            // What an array loses as it overflows may not matter on the first such maze.
            Greatest(..) => SECOND_AT_THE_END,
            PassesOver { .. } | StraightRun { .. } | DistanceToDoor(_) | Strays(_) => RARE,
            OpenNo { .. } | KeySide { .. } | Thoroughness { .. } | LongSearch { .. } => RARE,
            Step { .. } | StepFromFarCorner { .. } | PassesBy { .. } | FewWalks { .. } => UNCOMMON,
            SpareCells { .. } | NearlyFull { .. } | Detour { .. } | NearbyTimes { .. } => UNCOMMON,
            Walls { .. } | EndAt { .. } | EndOfLongWalk { .. } | Exits { .. } | KeyWall(_) => {
                COMMON
            }
            DoorOffset { .. } | Visits { .. } => VERY_COMMON,
            StepInWalk { .. } | TwoSteps { .. } | FourSteps(_) => VERY_COMMON,
        }
    }
}
