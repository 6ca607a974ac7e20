//! The mistakes: name, explanation, fix, smallest failing input, and the mistake itself.

use super::Mistake::{self, Cut, Io, RootCut, Search, Shortcut};
use super::cuts::{self, colour_counts, dead_ends, has_spare_pairs, reachable};
use super::{Fault, Reply, Slip};
use crate::maze::grid::bit;
use crate::solve::contest::Style;

const TEXTBOOK: Style = Style::TEXTBOOK;
/// For the mistakes that the textbook cuts would often hide.
const UNPRUNED: Style =
    Style { free_cell_cut: None, distance_cut: false, parity_cut: false, ..TEXTBOOK };

const fn fault(
    name: &'static str,
    [explanation, fix, witness]: [&'static str; 3],
    mistake: Mistake,
) -> Fault {
    Fault { name, explanation, fix, witness, mistake, style: TEXTBOOK }
}

impl Fault {
    const fn within(self, style: Style) -> Fault {
        Fault { style, ..self }
    }
}

const SEARCH_PROPERLY: &str = "search depth first with backtracking: only trying walks can tell whether one has exactly T steps";

#[rustfmt::skip]
pub(crate) static CATALOGUE: &[Fault] = &[
    // Unsound cuts.
    fault("free-cells-off-by-one", [
        "the free-cell cut rejects a walk that uses every cell",
        "T steps need T + 1 cells, S and D included: cut only when T >= the cells that are not walls",
        "2 2 1/SD/XX",
    ], RootCut(|m| m.time() + 1 >= m.open_cells())),
    fault("distance-off-by-one", [
        "the distance cut has <= for <, and rejects a shortest walk",
        "cut only when the steps left are fewer than the distance to the door",
        "2 2 1/SD/XX",
    ], Cut(|m| m.time() <= m.distance())),
    fault("distance-reversed", [
        "the distance cut is reversed, so every detour is NO",
        "cut when the steps left are fewer than the distance, not when they are more",
        "2 2 3/SD/..",
    ], Cut(|m| m.time() > m.distance())),
    fault("parity-of-rows", [
        "the parity cut leaves the columns out of the distance",
        "compare T with |row difference| + |column difference|",
        "2 2 1/SD/XX",
    ], RootCut(|m| m.start().0.abs_diff(m.door().0) % 2 != m.time() % 2)),
    fault("parity-negative-remainder", [
        "the parity cut compares remainders of signed differences, and -1 is not 1",
        "take absolute differences before the remainder",
        "2 2 1/DS/XX",
    ], RootCut(|m| m.door().0 + m.door().1 < m.start().0 + m.start().1 && m.time() % 2 == 1)),
    fault("walls-for-free-cells", [
        "the free-cell cut counts the walls instead",
        "compare T with the cells that are not walls",
        "2 2 1/SD/..",
    ], RootCut(|m| m.time() > m.area() - m.open_cells())),
    fault("perimeter-bound", [
        "takes no walk to be longer than the way round the board",
        "a walk can wind through every cell: the only bound is the number of free cells",
        "4 5 19/S..../...../...../....D",
    ], RootCut(|m| m.time() > 2 * (m.rows() + m.cols()))),
    fault("depth-32", [
        "gives up on walks of 32 steps or more, the size of an array or a mask",
        "make room for 36 cells and 35 steps",
        "6 6 35/S...../....../....../....../....../D.....",
    ], RootCut(|m| m.time() >= 32)),
    fault("colours-swapped", [
        "the colour count asks more of the dog's own colour than of the other",
        "of n steps, (n + 1) / 2 land on the other colour and n / 2 on the dog's own",
        "2 2 1/SD/XX",
    ], Cut(|m| colour_counts(m).0 < m.time().div_ceil(2))),
    fault("colours-rounded-up", [
        "the colour count wants a spare cell of the other colour when the steps left are even",
        "of n steps, (n + 1) / 2 land on the other colour, not n / 2 + 1",
        "2 2 2/S./XD",
    ], Cut(|m| colour_counts(m).1 < m.time() / 2 + 1)),
    fault("door-peeled", [
        "dead-end removal removes the door, which needs only one neighbour",
        "never count the door as a dead end",
        "2 2 1/SD/XX",
    ], Cut(|m| dead_ends(m) & bit(m.ends().1) != 0)),
    fault("dead-end-fatal", [
        "gives up when any cell is a dead end, as if the walk had to visit them all",
        "a dead end is only a cell less: count what is left",
        "2 2 1/SD/.X",
    ], Cut(|m| dead_ends(m) & !bit(m.ends().1) != 0)),
    fault("split-fatal", [
        "gives up when any free cell is cut off, as if the walk had to visit them all",
        "cut only when the door is cut off or too few cells can be reached",
        "2 3 1/SX./DXX",
    ], Cut(|m| reachable(m) != m.open())),
    fault("door-forced", [
        "steps into the door as soon as it is next to it",
        "a walk may pass by the door and come back",
        "2 2 3/SD/..",
    ], Cut(|m| m.distance() == 1 && m.time() > 1)),
    fault("flood-column-mask", [
        "flood fill has a wrong column mask and never spreads left from the sixth column",
        "mask a shift to the left with every column but the first",
        "2 6 1/XXXXDS/XXXXXX",
    ], Cut(cuts::flood_misses_door)),

    // The wrong question.
    fault("within-time", [
        "accepts arriving within T steps, not at step T",
        "accept only when the dog is on the door and the step count equals T",
        "2 2 2/SD/XX",
    ], Search(Slip::WithinTime)).within(UNPRUNED),
    fault("at-least-time", [
        "accepts arriving after T steps or more",
        "accept only when the step count equals T, and stop searching there",
        "2 2 1/S./XD",
    ], Search(Slip::AtLeastTime)).within(UNPRUNED),
    fault("shortest-only", [
        "compares T with the shortest walk", SEARCH_PROPERLY, "2 2 3/SD/..",
    ], Shortcut(|m| m.shortest() == Some(m.time()))),
    fault("shortest-and-parity", [
        "checks the shortest walk and parity, with no search", SEARCH_PROPERLY, "2 2 3/SD/XX",
    ], Shortcut(has_spare_pairs)),
    fault("shortest-and-reachable", [
        "checks the shortest walk, parity and the reachable cells, with no search", SEARCH_PROPERLY, "2 3 3/SD./X..",
    ], Shortcut(|m| has_spare_pairs(m) && m.time() < reachable(m).count_ones() as usize)),
    fault("queue-in-recursion", [
        "takes cells from a queue, so the marks belong to no one walk", SEARCH_PROPERLY, "2 3 4/X../D.S",
    ], Shortcut(cuts::queue_reaches_door)),

    // Marks and backtracking.
    fault("start-not-marked", [
        "the start is not marked as visited",
        "mark S before the search begins",
        "2 2 3/SD/.X",
    ], Search(Slip::StartNotMarked)).within(Style { free_cell_cut: Some(1), ..TEXTBOOK }),
    fault("door-crossed", [
        "the door can be crossed and entered again",
        "turn back on meeting the door before step T",
        "2 2 3/SD/X.",
    ], Search(Slip::DoorCrossed)).within(Style { free_cell_cut: Some(1), ..TEXTBOOK }),
    fault("door-erased", [
        "backtracking writes over the door, so it is found only once",
        "put back the character that was there, or test the door by its coordinates",
        "2 2 3/S./D.",
    ], Search(Slip::DoorErased)),
    fault("stop-at-door", [
        "the first arrival at the door ends the whole search",
        "an early arrival ends only that branch: backtrack and go on",
        "2 2 3/S./D.",
    ], Search(Slip::StopAtDoor)),
    fault("no-marks", [
        "cells are never marked, so the dog can go back",
        "mark a cell on entering it and unmark it on the way back",
        "3 2 3/.X/XD/.S",
    ], Search(Slip::NoMarks)),
    fault("no-unmark", [
        "a cell is not unmarked on the way back",
        "clear the mark after the recursive call returns",
        "2 3 4/.S./D..",
    ], Search(Slip::NoUnmark)),
    fault("cell-time-memo", [
        "remembers (cell, time) as tried, whatever the walk so far",
        "drop the memo: what can follow depends on every cell used so far",
        "2 3 4/.S./D..",
    ], Search(Slip::CellTimeMemo)),
    fault("mask-32", [
        "visited cells are kept in a 32-bit mask",
        "a board has up to 36 cells: use a 64-bit mask, and shift a 64-bit 1",
        "6 6 11/..S.../X.X.../..X.../.....X/....XD/......",
    ], Search(Slip::Mask32)),
    fault("first-branch-only", [
        "returns the result of the first direction that is open",
        "return early only on success; otherwise try the next direction",
        "2 2 1/SD/.X",
    ], Search(Slip::FirstBranchOnly)),
    fault("result-overwritten", [
        "a later direction overwrites the success of an earlier one",
        "return as soon as a direction succeeds",
        "2 2 1/S./DX",
    ], Search(Slip::ResultOverwritten)),

    // Steps and bounds.
    fault("wrap-right", [
        "a step right from the last column wraps into the next row",
        "check the column before adding 1 to a flat index",
        "2 2 1/XS/DX",
    ], Search(Slip::WrapRight)).within(UNPRUNED),
    fault("swapped-bounds", [
        "rows and columns are swapped in the bounds check",
        "compare the row with N and the column with M",
        "2 3 1/XSD/XXX",
    ], Search(Slip::SwappedBounds)),
    fault("last-row-excluded", [
        "the bounds check leaves out the last row",
        "rows run from 0 to N - 1, or from 1 to N: use one range throughout",
        "2 2 1/SX/DX",
    ], Search(Slip::LastRowExcluded)),
    fault("first-column-excluded", [
        "the bounds check has > 0 for >= 0 on the column",
        "columns run from 0 to M - 1, or from 1 to M: use one range throughout",
        "2 2 1/DS/XX",
    ], Search(Slip::FirstColumnExcluded)),
    fault("missing-direction", [
        "one of the four directions is never tried",
        "check the direction table and the bound of its loop",
        "2 2 1/SD/XX",
    ], Search(Slip::MissingDirection)),
    fault("diagonal-step", [
        "a typo in the direction table makes one step diagonal",
        "in each direction exactly one of the two offsets is 0",
        "2 2 1/SD/XX",
    ], Search(Slip::DiagonalStep)),
    fault("mark-before-bounds", [
        "marks a cell before the bounds check, and writes outside the grid",
        "check the bounds before touching the grid",
        "2 2 1/SD/XX",
    ], Search(Slip::MarkBeforeBounds)),

    // State left over from an earlier case.
    fault("found-not-reset", [
        "the \"found\" flag is not reset between cases",
        "clear the flag at the start of each case",
        "2 2 1/SD/XX/2 2 1/SX/XD",
    ], Search(Slip::FoundNotReset)),
    fault("walls-not-reset", [
        "the wall count is not reset between cases",
        "set the count to 0 at the start of each case",
        "2 2 1/SX/XD/2 2 1/SD/XX",
    ], Search(Slip::WallsNotReset)),
    fault("marks-not-reset", [
        "visited marks stay after an early return",
        "clear the marks at the start of each case",
        "2 2 1/SD/XX/2 2 1/SD/XX",
    ], Search(Slip::MarksNotReset)),
    fault("stale-border", [
        "the bounds are one too wide, and a larger maze left cells there",
        "make the bounds exact: the array keeps the cells of earlier mazes",
        "2 3 1/SD./XX./2 2 3/.S/XD",
    ], Search(Slip::StaleBorder)).within(Style { free_cell_cut: Some(1), ..TEXTBOOK }),

    // Input and output.
    fault("mixed-case", [
        "prints Yes and No", "print YES and NO in capitals", "2 2 1/SD/XX",
    ], Io(|turn| Reply::Miscased(turn.answer))),
    fault("debug-line", [
        "prints a debug line", "print nothing but the answers; debug on standard error", "2 2 1/SD/XX",
    ], Io(|turn| Reply::Noisy(turn.answer))),
    fault("first-case-only", [
        "answers only the first case", "read cases in a loop until 0 0 0", "2 2 1/SD/XX/2 2 1/SD/XX",
    ], Io(|turn| if turn.is_first { Reply::Answer(turn.answer) } else { Reply::Missing })),
    fault("answers-terminator", [
        "prints an answer for 0 0 0", "leave the loop on 0 0 0, before solving", "2 2 1/SD/XX",
    ], Io(|turn| if turn.is_last { Reply::Surplus(turn.answer) } else { Reply::Answer(turn.answer) })),
    fault("rows-not-read", [
        "an early NO leaves the rows unread, so the next case starts among them",
        "read the whole maze before deciding anything",
        "2 2 4/SD/XX/2 2 1/SD/XX",
    ], Io(|turn| if turn.after_early_no { Reply::Derailed } else { Reply::Answer(turn.answer) })),
    fault("skipped-header", [
        "an early NO skips reading the next header, and the program loops",
        "read the header in the loop's condition, so that `continue` cannot skip it",
        "2 2 2/SD/XX",
    ], Search(Slip::SkippedHeader)),
    fault("no-room-for-terminator", [
        "a 6x6 array has no room for the last string's terminator, which lands on T",
        "make each row of the array at least 7 characters long",
        "6 6 1/SDXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX",
    ], Io(|turn| Reply::Answer(turn.answer && turn.maze.area() < 36))),
    fault("newline-as-cell", [
        "reads cells with %c or getchar and takes the line ends for cells",
        "read each row with %s, or each cell with \" %c\"",
        "2 2 1/XX/SD",
    ], Io(|turn| {
        // The N line ends use up N cells, so the last row is left partly unread.
        let (rows, cols) = turn.maze.shape();
        let is_read = |(row, col)| 1 + row * (cols + 1) + col < rows * cols;
        let is_whole = turn.is_first && is_read(turn.maze.start()) && is_read(turn.maze.door());
        if is_whole { Reply::Undecided } else if turn.is_first { Reply::Answer(false) } else { Reply::Derailed }
    })),

    // Right, but too slow.
    fault("no-parity", [
        "has no parity cut, so an open board with the wrong parity is searched to the end",
        "say NO at once when T and the Manhattan distance differ in parity",
        "6 6 35/S...../....../....../....../....../.....D",
    ], Mistake::Slow).within(Style { parity_cut: false, ..TEXTBOOK }),
    fault("no-early-exit", [
        "the search goes on after the first walk is found",
        "return from every level as soon as a walk is found",
        "6 6 34/S...../....../....../....../....../.....D",
    ], Mistake::Slow).within(Style { stops_at_first_walk: false, ..Style::CLASSIC }),
    fault("no-depth-stop", [
        "the search goes on past step T",
        "turn back when the step count reaches T",
        "6 6 2/S...../....../....../....../....../.....D",
    ], Mistake::Slow).within(Style { stops_at_depth: false, ..Style::CLASSIC }),
];

/// No mistake under the classic profile, and so not in the catalogue.
#[rustfmt::skip]
pub(crate) static TEXTBOOK_ONLY: Fault = fault("textbook-only", [
    "has only the textbook cuts, which cannot see that the door is out of reach",
    "flood fill the free cells at each step, and turn back if the door or too few cells are reached",
    "6 6 33/DX..../X...../....../....../....../S.....",
], Mistake::Slow);
