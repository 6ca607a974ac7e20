//! Compares the solvers on every valid input up to a size.

use tempter_support::pool::{Pool, Shard, stop_if};

use super::differential::{check_answer, fault_replies};
use super::mismatch::{Got, Mismatch, Part, Work, attempt};
use super::tally::Tally;
use super::task::{Checks, Compared};
use super::watch::Beacon;
use crate::generate::small;
use crate::maze::{MAX_TIME, Maze, Times};
use crate::solve::faults::{Fault, Reply};
use crate::solve::{Cuts, Pruned, frontier, reference};

/// The next size would take days.
pub const MAX_SWEPT_CELLS: usize = 25;

/// A placement on a large board takes seconds, so Ctrl-C is looked for after each so many boards.
const BOARDS_AT_A_TIME: usize = 8192;

/// Each task is one placement of S and D, with every choice of walls and T.
pub(super) fn run(checks: Checks, shard: Shard, cells: usize, pool: Pool) -> Compared {
    let placements = shard.select(0, small::shapes(cells).flat_map(small::placements));
    let mazes_of = |placement: &Maze| (MAX_TIME as u64) << (placement.area() - 2);
    let total: u64 = placements.iter().map(mazes_of).sum();

    let compare_placement = |index| {
        let mut compared = Compared::default();
        let mut wallings = small::wallings(placements[index as usize]).peekable();
        while wallings.peek().is_some() && compared.mismatch.is_none() {
            let boards = wallings.by_ref().take(BOARDS_AT_A_TIME).collect();
            compared.add_task(compare_boards(checks, boards));
            if pool.progress.is_cancelled() {
                break;
            }
        }
        compared
    };
    let mut all = Compared::default();
    pool.run(placements.len() as u64, compare_placement, |placement| {
        all.add_task(placement);
        pool.progress.report(all.tally.cases as f64 / total as f64, all.tally.cases);
        stop_if(all.mismatch.is_some())
    });
    all
}

fn compare_boards(checks: Checks, boards: Vec<Maze>) -> Compared {
    let mut compared = Compared::supervised(move |beacon, tally| {
        for board in boards {
            let yes = agreed_times(board, beacon)?;
            match checks.fault {
                None => compare_pruned(board, yes, beacon, tally)?,
                Some(fault) => compare_fault(fault, board, yes, tally)?,
            }
        }
        Ok(())
    });
    // The solver is too quick to be watched at each T, so such a mismatch knows only its board.
    if let Some(Mismatch { part: Part::Pruned, cases, .. }) = &compared.mismatch
        && let Some(exact) = checks.run(with_every_time(cases[0]).collect()).mismatch
    {
        compared.mismatch = Some(exact);
    }
    compared
}

/// Both oracles give all 49 answers of a board at once.
fn agreed_times(board: Maze, beacon: &Beacon<Work>) -> Result<Times, Mismatch> {
    let by_frontier = attempt(beacon, Part::Frontier, &[board], || Ok(frontier::times(&board)))?;
    attempt(beacon, Part::Reference, &[board], || {
        let yes = reference::times(&board);
        let Some(time) = Times::from_bits(yes.bits() ^ by_frontier.bits()).first() else {
            return Ok(yes);
        };
        let is_yes = yes.contains(time);
        let answers = vec![(Part::Reference, is_yes), (Part::Frontier, !is_yes)];
        Err(Got::OraclesDisagree { time, answers })
    })
}

fn with_every_time(board: Maze) -> impl Iterator<Item = Maze> {
    Times::ALL.iter().filter_map(move |time| board.with_time(time))
}

fn count(tally: &mut Tally, is_yes: bool) {
    tally.cases += 1;
    tally.decided_by.reference += 1;
    tally.yes += u64::from(is_yes);
}

fn compare_pruned(
    board: Maze,
    yes: Times,
    beacon: &Beacon<Work>,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    attempt(beacon, Part::Pruned, &[board], || {
        let mut solver = Pruned::new(Cuts::ALL);
        for maze in with_every_time(board) {
            count(tally, yes.contains(maze.time()));
            check_answer(&mut solver, &maze, yes.contains(maze.time()))?;
        }
        tally.shipped.add_solver(&solver, MAX_TIME as u64);
        Ok(())
    })
}

fn compare_fault(fault: Fault, board: Maze, yes: Times, tally: &mut Tally) -> Result<(), Mismatch> {
    let cases: Vec<Maze> = with_every_time(board).collect();
    for (index, reply) in fault_replies(fault, &cases).enumerate() {
        if reply == Reply::Undecided {
            tally.skipped += 1;
            continue;
        }
        let is_yes = yes.contains(cases[index].time());
        count(tally, is_yes);
        if reply.is_wrong(is_yes) {
            return Err(Mismatch::at_last(Part::Fault(fault), Got::Reply(reply), &cases[..=index]));
        }
    }
    Ok(())
}
