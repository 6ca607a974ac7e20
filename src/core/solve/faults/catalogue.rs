//! The known mistakes. What each is called, how it is made, and an input that shows it.
//!
//! What people are told about each is in `report/words/faults.rs`.

use self::Mistake::{Io, NodeCut, RootCut, Search, Shortcut, Slow};
use super::io::{self, CaseInInput};
use super::reply::Reply;
use super::rules;
use crate::maze::Maze;
use crate::solve::contest::Style;

/// Where in a program a fault lies.
#[derive(Clone, Copy)]
pub(super) enum Mistake {
    /// Says NO before the search.
    RootCut(fn(&Maze) -> bool),
    /// Gives up a position during the search.
    NodeCut(fn(&Maze) -> bool),
    /// Changes a line of the search itself; see `search.rs`.
    Search,
    /// Answers with no search.
    Shortcut(fn(&Maze) -> bool),
    /// Has the right answer, and goes wrong in reading or printing.
    Io(fn(CaseInInput) -> Reply),
    /// Right, but its style wastes time.
    Slow,
}

/// Users know a fault by its variant's name in kebab case, so a rename must keep that.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    // Unsound cuts.
    FreeCellsOffByOne,
    DistanceOffByOne,
    DistanceReversed,
    ParityOfRows,
    ParityNegativeRemainder,
    WallsForFreeCells,
    PerimeterBound,
    #[strum(serialize = "depth-32")]
    Depth32,
    ColoursSwapped,
    ColoursRoundedUp,
    DoorPeeled,
    DeadEndFatal,
    SplitFatal,
    DoorForced,
    FloodColumnMask,

    // The wrong question.
    WithinTime,
    AtLeastTime,
    ShortestOnly,
    ShortestAndParity,
    ShortestAndReachable,
    QueueInRecursion,

    // Marks and backtracking.
    StartNotMarked,
    DoorCrossed,
    DoorErased,
    StopAtDoor,
    NoMarks,
    NoUnmark,
    CellTimeMemo,
    #[strum(serialize = "mask-32")]
    Mask32,
    FirstBranchOnly,
    ResultOverwritten,

    // Steps and bounds.
    WrapRight,
    SwappedBounds,
    LastRowExcluded,
    FirstColumnExcluded,
    MissingDirection,
    DiagonalStep,
    MarkBeforeBounds,

    // State left over from an earlier case.
    FoundNotReset,
    WallsNotReset,
    MarksNotReset,
    StaleBorder,

    // Input and output.
    MixedCase,
    DebugLine,
    FirstCaseOnly,
    AnswersTerminator,
    RowsNotRead,
    SkippedHeader,
    NoRoomForTerminator,
    NewlineAsCell,

    // Right, but too slow.
    NoParity,
    NoEarlyExit,
    NoDepthStop,
    /// No mistake under the classic profile, and so not in the catalogue.
    TextbookOnly,
}

pub(super) struct Definition {
    pub mistake: Mistake,
    /// The solution that the mistake is made in.
    pub style: Style,
    /// The smallest failing input, with `/` for each line break. A slow fault fails on enough
    /// copies of it.
    pub witness: &'static str,
}

const TEXTBOOK: Style = Style::TEXTBOOK;
// For the mistakes that the textbook cuts would often hide.
const LOOSE_FREE_CELL_CUT: Style = Style { free_cell_cut: Some(1), ..TEXTBOOK };
const UNPRUNED: Style =
    Style { free_cell_cut: None, distance_cut: false, parity_cut: false, ..TEXTBOOK };
// The slow faults are nothing but a style.
const WITHOUT_PARITY: Style = Style { parity_cut: false, ..TEXTBOOK };
const WITHOUT_EARLY_EXIT: Style = Style { stops_at_first_walk: false, ..Style::CLASSIC };
const WITHOUT_DEPTH_STOP: Style = Style { stops_at_depth: false, ..Style::CLASSIC };

#[rustfmt::skip]
pub(super) fn definition(fault: Fault) -> Definition {
    use Fault::*;
    let (mistake, style, witness) = match fault {
        // Unsound cuts.
        FreeCellsOffByOne => (RootCut(rules::free_cells_off_by_one), TEXTBOOK, "2 2 1/SD/XX"),
        DistanceOffByOne => (NodeCut(rules::distance_off_by_one), TEXTBOOK, "2 2 1/SD/XX"),
        DistanceReversed => (NodeCut(rules::distance_reversed), TEXTBOOK, "2 2 3/SD/.."),
        ParityOfRows => (RootCut(rules::parity_of_rows), TEXTBOOK, "2 2 1/SD/XX"),
        ParityNegativeRemainder =>
            (RootCut(rules::parity_negative_remainder), TEXTBOOK, "2 2 1/DS/XX"),
        WallsForFreeCells => (RootCut(rules::walls_for_free_cells), TEXTBOOK, "2 2 1/SD/.."),
        PerimeterBound =>
            (RootCut(rules::perimeter_bound), TEXTBOOK, "4 5 19/S..../...../...../....D"),
        Depth32 =>
            (RootCut(rules::depth_32), TEXTBOOK, "6 6 35/S...../....../....../....../....../D....."),
        ColoursSwapped => (NodeCut(rules::colours_swapped), TEXTBOOK, "2 2 1/SD/XX"),
        ColoursRoundedUp => (NodeCut(rules::colours_rounded_up), TEXTBOOK, "2 2 2/S./XD"),
        DoorPeeled => (NodeCut(rules::door_peeled), TEXTBOOK, "2 2 1/SD/XX"),
        DeadEndFatal => (NodeCut(rules::dead_end_fatal), TEXTBOOK, "2 2 1/SD/.X"),
        SplitFatal => (NodeCut(rules::split_fatal), TEXTBOOK, "2 3 1/SX./DXX"),
        DoorForced => (NodeCut(rules::door_forced), TEXTBOOK, "2 2 3/SD/.."),
        FloodColumnMask => (NodeCut(rules::flood_column_mask), TEXTBOOK, "2 6 1/XXXXDS/XXXXXX"),

        // The wrong question.
        WithinTime => (Search, UNPRUNED, "2 2 2/SD/XX"),
        AtLeastTime => (Search, UNPRUNED, "2 2 1/S./XD"),
        ShortestOnly => (Shortcut(rules::shortest_only), TEXTBOOK, "2 2 3/SD/.."),
        ShortestAndParity => (Shortcut(rules::shortest_and_parity), TEXTBOOK, "2 2 3/SD/XX"),
        ShortestAndReachable =>
            (Shortcut(rules::shortest_and_reachable), TEXTBOOK, "2 3 3/SD./X.."),
        QueueInRecursion => (Shortcut(rules::queue_in_recursion), TEXTBOOK, "2 3 4/X../D.S"),

        // Marks and backtracking.
        StartNotMarked => (Search, LOOSE_FREE_CELL_CUT, "2 2 3/SD/.X"),
        DoorCrossed => (Search, LOOSE_FREE_CELL_CUT, "2 2 3/SD/X."),
        DoorErased => (Search, TEXTBOOK, "2 2 3/S./D."),
        StopAtDoor => (Search, TEXTBOOK, "2 2 3/S./D."),
        NoMarks => (Search, TEXTBOOK, "3 2 3/.X/XD/.S"),
        NoUnmark => (Search, TEXTBOOK, "2 3 4/.S./D.."),
        CellTimeMemo => (Search, TEXTBOOK, "2 3 4/.S./D.."),
        Mask32 => (Search, TEXTBOOK, "6 6 11/..S.../X.X.../..X.../.....X/....XD/......"),
        FirstBranchOnly => (Search, TEXTBOOK, "2 2 1/SD/.X"),
        ResultOverwritten => (Search, TEXTBOOK, "2 2 1/S./DX"),

        // Steps and bounds.
        WrapRight => (Search, UNPRUNED, "2 2 1/XS/DX"),
        SwappedBounds => (Search, TEXTBOOK, "2 3 1/XSD/XXX"),
        LastRowExcluded => (Search, TEXTBOOK, "2 2 1/SX/DX"),
        FirstColumnExcluded => (Search, TEXTBOOK, "2 2 1/DS/XX"),
        MissingDirection => (Search, TEXTBOOK, "2 2 1/SD/XX"),
        DiagonalStep => (Search, TEXTBOOK, "2 2 1/SD/XX"),
        MarkBeforeBounds => (Search, TEXTBOOK, "2 2 1/SD/XX"),

        // State left over from an earlier case.
        FoundNotReset => (Search, TEXTBOOK, "2 2 1/SD/XX/2 2 1/SX/XD"),
        WallsNotReset => (Search, TEXTBOOK, "2 2 1/SX/XD/2 2 1/SD/XX"),
        MarksNotReset => (Search, TEXTBOOK, "2 2 1/SD/XX/2 2 1/SD/XX"),
        StaleBorder => (Search, LOOSE_FREE_CELL_CUT, "2 3 1/SD./XX./2 2 3/.S/XD"),

        // Input and output.
        MixedCase => (Io(io::mixed_case), TEXTBOOK, "2 2 1/SD/XX"),
        DebugLine => (Io(io::debug_line), TEXTBOOK, "2 2 1/SD/XX"),
        FirstCaseOnly => (Io(io::first_case_only), TEXTBOOK, "2 2 1/SD/XX/2 2 1/SD/XX"),
        AnswersTerminator => (Io(io::answers_terminator), TEXTBOOK, "2 2 1/SD/XX"),
        RowsNotRead => (Io(io::rows_not_read), TEXTBOOK, "2 2 4/SD/XX/2 2 1/SD/XX"),
        SkippedHeader => (Search, TEXTBOOK, "2 2 2/SD/XX"),
        NoRoomForTerminator =>
            (Io(io::no_room_for_terminator), TEXTBOOK, "6 6 1/SDXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX"),
        NewlineAsCell => (Io(io::newline_as_cell), TEXTBOOK, "2 2 1/XX/SD"),

        // Right, but too slow.
        NoParity => (Slow, WITHOUT_PARITY, "6 6 35/S...../....../....../....../....../.....D"),
        NoEarlyExit =>
            (Slow, WITHOUT_EARLY_EXIT, "6 6 34/S...../....../....../....../....../.....D"),
        NoDepthStop =>
            (Slow, WITHOUT_DEPTH_STOP, "6 6 2/S...../....../....../....../....../.....D"),
        TextbookOnly => (Slow, TEXTBOOK, "6 6 33/DX..../X...../....../....../....../S....."),
    };
    Definition { mistake, style, witness }
}
