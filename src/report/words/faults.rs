//! What each known mistake is, and how to mend it.

use crate::solve::faults::Fault;

pub(crate) struct FaultWords {
    pub explanation: &'static str,
    pub fix: &'static str,
}

const SEARCH_PROPERLY: &str = "search depth first with backtracking: only trying walks can tell whether one has exactly T steps";

#[rustfmt::skip]
pub(crate) fn fault_words(fault: Fault) -> FaultWords {
    use Fault::*;
    let [explanation, fix] = match fault {
        FreeCellsOffByOne => [
            "the free-cell cut rejects a walk that uses every cell",
            "T steps need T + 1 cells, S and D included: cut only when T >= the cells that are not walls",
        ],
        DistanceOffByOne => [
            "the distance cut has <= for <, and rejects a shortest walk",
            "cut only when the steps left are fewer than the distance to the door",
        ],
        DistanceReversed => [
            "the distance cut is reversed, so every detour is NO",
            "cut when the steps left are fewer than the distance, not when they are more",
        ],
        ParityOfRows => [
            "the parity cut leaves the columns out of the distance",
            "compare T with |row difference| + |column difference|",
        ],
        ParityNegativeRemainder => [
            "the parity cut compares remainders of signed differences, and -1 is not 1",
            "take absolute differences before the remainder",
        ],
        WallsForFreeCells => [
            "the free-cell cut counts the walls instead",
            "compare T with the cells that are not walls",
        ],
        PerimeterBound => [
            "takes no walk to be longer than the way round the board",
            "a walk can wind through every cell: the only bound is the number of free cells",
        ],
        Depth32 => [
            "gives up on walks of 32 steps or more, the size of an array or a mask",
            "make room for 36 cells and 35 steps",
        ],
        ColoursSwapped => [
            "the colour count asks more of the dog's own colour than of the other",
            "of n steps, (n + 1) / 2 land on the other colour and n / 2 on the dog's own",
        ],
        ColoursRoundedUp => [
            "the colour count wants a spare cell of the other colour when the steps left are even",
            "of n steps, (n + 1) / 2 land on the other colour, not n / 2 + 1",
        ],
        DoorPeeled => [
            "dead-end removal removes the door, which needs only one neighbour",
            "never count the door as a dead end",
        ],
        DeadEndFatal => [
            "gives up when any cell is a dead end, as if the walk had to visit them all",
            "a dead end is only a cell less: count what is left",
        ],
        SplitFatal => [
            "gives up when any free cell is cut off, as if the walk had to visit them all",
            "cut only when the door is cut off or too few cells can be reached",
        ],
        DoorForced => [
            "steps into the door as soon as it is next to it",
            "a walk may pass by the door and come back",
        ],
        FloodColumnMask => [
            "flood fill has a wrong column mask and never spreads left from the sixth column",
            "mask a shift to the left with every column but the first",
        ],
        WithinTime => [
            "accepts arriving within T steps, not at step T",
            "accept only when the dog is on the door and the step count equals T",
        ],
        AtLeastTime => [
            "accepts arriving after T steps or more",
            "accept only when the step count equals T, and stop searching there",
        ],
        ShortestOnly => [
            "compares T with the shortest walk",
            SEARCH_PROPERLY,
        ],
        ShortestAndParity => [
            "checks the shortest walk and parity, with no search",
            SEARCH_PROPERLY,
        ],
        ShortestAndReachable => [
            "checks the shortest walk, parity and the reachable cells, with no search",
            SEARCH_PROPERLY,
        ],
        QueueInRecursion => [
            "takes cells from a queue, so the marks belong to no one walk",
            SEARCH_PROPERLY,
        ],
        StartNotMarked => [
            "the start is not marked as visited",
            "mark S before the search begins",
        ],
        DoorCrossed => [
            "the door can be crossed and entered again",
            "turn back on meeting the door before step T",
        ],
        DoorErased => [
            "backtracking writes over the door, so it is found only once",
            "put back the character that was there, or test the door by its coordinates",
        ],
        StopAtDoor => [
            "the first arrival at the door ends the whole search",
            "an early arrival ends only that branch: backtrack and go on",
        ],
        NoMarks => [
            "cells are never marked, so the dog can go back",
            "mark a cell on entering it and unmark it on the way back",
        ],
        NoUnmark => [
            "a cell is not unmarked on the way back",
            "clear the mark after the recursive call returns",
        ],
        CellTimeMemo => [
            "remembers (cell, time) as tried, whatever the walk so far",
            "drop the memo: what can follow depends on every cell used so far",
        ],
        Mask32 => [
            "visited cells are kept in a 32-bit mask",
            "a board has up to 36 cells: use a 64-bit mask, and shift a 64-bit 1",
        ],
        FirstBranchOnly => [
            "returns the result of the first direction that is open",
            "return early only on success; otherwise try the next direction",
        ],
        ResultOverwritten => [
            "a later direction overwrites the success of an earlier one",
            "return as soon as a direction succeeds",
        ],
        WrapRight => [
            "a step right from the last column wraps into the next row",
            "check the column before adding 1 to a flat index",
        ],
        SwappedBounds => [
            "rows and columns are swapped in the bounds check",
            "compare the row with N and the column with M",
        ],
        LastRowExcluded => [
            "the bounds check leaves out the last row",
            "rows run from 0 to N - 1, or from 1 to N: use one range throughout",
        ],
        FirstColumnExcluded => [
            "the bounds check has > 0 for >= 0 on the column",
            "columns run from 0 to M - 1, or from 1 to M: use one range throughout",
        ],
        MissingDirection => [
            "one of the four directions is never tried",
            "check the direction table and the bound of its loop",
        ],
        DiagonalStep => [
            "a typo in the direction table makes one step diagonal",
            "in each direction exactly one of the two offsets is 0",
        ],
        MarkBeforeBounds => [
            "marks a cell before the bounds check, and writes outside the grid",
            "check the bounds before touching the grid",
        ],
        FoundNotReset => [
            "the \"found\" flag is not reset between cases",
            "clear the flag at the start of each case",
        ],
        WallsNotReset => [
            "the wall count is not reset between cases",
            "set the count to 0 at the start of each case",
        ],
        MarksNotReset => [
            "visited marks stay after an early return",
            "clear the marks at the start of each case",
        ],
        StaleBorder => [
            "the bounds are one too wide, and a larger maze left cells there",
            "make the bounds exact: the array keeps the cells of earlier mazes",
        ],
        MixedCase => [
            "prints Yes and No",
            "print YES and NO in capitals",
        ],
        DebugLine => [
            "prints a debug line",
            "print nothing but the answers; debug on standard error",
        ],
        FirstCaseOnly => [
            "answers only the first case",
            "read cases in a loop until 0 0 0",
        ],
        AnswersTerminator => [
            "prints an answer for 0 0 0",
            "leave the loop on 0 0 0, before solving",
        ],
        RowsNotRead => [
            "an early NO leaves the rows unread, so the next case starts among them",
            "read the whole maze before deciding anything",
        ],
        SkippedHeader => [
            "an early NO skips reading the next header, and the program loops",
            "read the header in the loop's condition, so that `continue` cannot skip it",
        ],
        NoRoomForTerminator => [
            "a row of six cells is read into six characters, so its terminator lands on something else",
            "make each row of the array at least 7 characters long",
        ],
        NewlineAsCell => [
            "reads cells with %c or getchar and takes the line ends for cells",
            "read each row with %s, or each cell with \" %c\"",
        ],
        NoParity => [
            "has no parity cut, so an open board with the wrong parity is searched to the end",
            "say NO at once when T and the Manhattan distance differ in parity",
        ],
        NoEarlyExit => [
            "the search goes on after the first walk is found",
            "return from every level as soon as a walk is found",
        ],
        NoDepthStop => [
            "the search goes on past step T",
            "turn back when the step count reaches T",
        ],
        TextbookOnly => [
            "has only the textbook cuts, which cannot see that the door is out of reach",
            "flood fill the free cells at each step, and turn back if the door or too few cells are reached",
        ],
    };
    FaultWords { explanation, fix }
}
