//! The features of a maze: what it tests, described without naming any mistake.
//!
//! A suite that has each feature a few times catches mistakes that nobody listed. For example, a
//! solver that cannot take some step fails on a maze in which every walk takes that step. One that
//! walks through some wall fails on a maze that would be YES without that wall.

use tempter_core::generate::choices::Preference;
use tempter_core::generate::measures::{Answer, Measure};
use tempter_core::maze::Symmetry;
use tempter_core::maze::grid::Cell;

/// One of `grid::STEPS`.
pub(super) type Direction = i8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WalkEnd {
    Start,
    Door,
}

/// A measure, taken over the mazes with one kind of answer. The suite wants both of its extremes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Goal {
    pub measure: Measure,
    pub answer: Answer,
}

impl Goal {
    /// Every suite promises the extremes for YES and for NO, but not for the special kinds of NO.
    fn is_promised(self) -> bool {
        matches!(self.answer, Answer::Yes | Answer::No)
    }
}

/// Features are only compared and hashed, so small number types are enough. `size` is the number of
/// cells divided by ten.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Feature {
    // Features of every maze.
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
    /// How many open cells a walk of T steps leaves unvisited.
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
    SearchSize {
        yes: bool,
        size: i8,
        log_nodes: i8,
    },

    // Features of a maze that needs a search.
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

    // Features of a NO.
    /// It needs a search although the board has at most this many walls.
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

    // Features of a YES.
    /// The walk visits all open cells, or nearly all.
    NearlyFull {
        rows: i8,
        cols: i8,
        open_minus_time: i8,
    },
    NearlyFullWithoutWalls {
        rows: i8,
        cols: i8,
    },
    EndOfLongWalk {
        end: WalkEnd,
        cell: Cell,
    },
    /// In this order of directions, the textbook search needs over `LONG_SEARCH_MARKS[mark]` nodes.
    LongSearch {
        order: u8,
        mark: u8,
    },
    FewWalks {
        time: i8,
        is_unique: bool,
    },

    // Features of a walk. A YES with few walks has those that all its walks share.
    Step {
        from: Cell,
        direction: Direction,
    },
    /// A bounds check can be wrong at either edge, so steps are also counted from the far corner.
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
    /// How much farther from the door the walk goes than the start is.
    Strays(i8),
    /// The walk comes next to S or D without stepping from or to it.
    PassesBy {
        end: WalkEnd,
        side: Direction,
        direction: Direction,
    },

    // Features that stream 1 does not have.
    /// The maze has the least value of a measure that the atlas has.
    Least {
        goal: Goal,
        from_door: bool,
    },
    Greatest {
        goal: Goal,
        from_door: bool,
    },
    /// At some step, every walk skips this many moves that a greedy search would prefer.
    PassesOver {
        preference: Preference,
        moves: u8,
        from_door: bool,
        band: u8,
    },
}

// The weights of features. A kind that is rarer among generated mazes weighs more.

/// A suite promises every shape, every T and both extremes of each measure. So the first case with
/// one of those comes before all others.
const PROMISED: u64 = 1000;
const FIRST_EXTREME: u64 = 200;
const FURTHER_EXTREME: u64 = 80;
const RARE: u64 = 20;
const UNCOMMON: u64 = 8;
const COMMON: u64 = 4;
const VERY_COMMON: u64 = 2;

/// Weights are multiplied by this, so that integer division does not make them equal.
const PRECISION: u64 = 1 << 20;

impl Feature {
    /// What one more case with this feature is worth, if `cases` have it already: a quarter as much
    /// the second time, a ninth the third.
    pub fn worth(self, cases: u64) -> u64 {
        self.weight(cases == 0) * PRECISION / (cases + 1).pow(2)
    }

    fn weight(self, is_new: bool) -> u64 {
        use Feature::*;
        match self {
            Shape { .. } | NearlyFullWithoutWalls { .. } if is_new => PROMISED,
            Time { .. } | TimeAtBound { .. } if is_new => PROMISED,
            Shape { .. } | NearlyFullWithoutWalls { .. } => UNCOMMON,
            Time { .. } | TimeAtBound { .. } => UNCOMMON,
            Least { goal, .. } | Greatest { goal, .. } if is_new && goal.is_promised() => PROMISED,
            Least { .. } => 0,
            Greatest { .. } if is_new => FIRST_EXTREME,
            PassesOver { moves: 2.., .. } if is_new => FIRST_EXTREME,
            // An array can overflow on one maze and still give the right answer, so more are useful.
            Greatest { .. } => FURTHER_EXTREME,
            PassesOver { .. } | StraightRun { .. } | DistanceToDoor(_) | Strays(_) => RARE,
            OpenNo { .. } | KeySide { .. } | SearchSize { .. } | LongSearch { .. } => RARE,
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
