//! Compares the solvers on every valid input up to a size.

use super::campaign::{Campaign, Compared, FuzzFailure};
use super::differential::{Got, Mismatch, Subject, Tally, check_pruned, compare_fault};
use crate::generate::small;
use crate::maze::{MAX_TIME, Maze, Times};
use crate::solve::{Cuts, Pruned, Solved, frontier, reference};
use crate::support::pool::{Pool, stop_if};

/// The next size would take days.
pub(crate) const MAX_SWEPT_CELLS: usize = 25;

/// Each task is one placement of S and D, with every choice of walls and T.
pub(super) fn run(campaign: Campaign, cells: usize, pool: Pool) -> Compared {
    let placements = campaign.shard.select(0, small::shapes(cells).flat_map(small::placements));
    let mazes_of = |placement: &Maze| (MAX_TIME as u64) << (placement.area() - 2);
    let total: u64 = placements.iter().map(mazes_of).sum();

    let compare_placement = |index| {
        let mut compared = Compared::default();
        for board in small::wallings(placements[index as usize]) {
            compared.failure = compare_board(campaign, board, &mut compared.tally);
            // A placement on a large board takes seconds, too long to leave Ctrl-C unanswered.
            if compared.failure.is_some() || pool.progress.is_cancelled() {
                break;
            }
        }
        compared
    };
    let mut all = Compared::default();
    pool.run(placements.len() as u64, compare_placement, |Compared { tally, failure }| {
        all.tally.add(&tally);
        all.failure = failure;
        pool.progress.report(all.tally.cases as f64 / total as f64, all.tally.cases);
        stop_if(all.failure.is_some())
    });
    all
}

fn with_every_time(board: Maze) -> impl Iterator<Item = Maze> {
    Times::ALL.iter().filter_map(move |time| board.with_time(time))
}

fn compare_board(campaign: Campaign, board: Maze, tally: &mut Tally) -> Option<FuzzFailure> {
    let Campaign { subject, budget, .. } = campaign;
    if let Subject::Fault(fault) = subject {
        let cases: Vec<Maze> = with_every_time(board).collect();
        let mismatch = compare_fault(fault, &cases, tally).err()?;
        return Some(FuzzFailure::shrunk(subject, &cases[..=mismatch.index], budget));
    }

    // Both oracles give all 49 answers of a board at once; the pruned solver is asked for each.
    let (by_reference, by_frontier) = (reference::times(&board), frontier::times(&board));
    let mut solver = Pruned::new(Cuts::ALL);
    for maze in with_every_time(board) {
        let expected = by_reference.contains(maze.time());
        tally.cases += 1;
        tally.by_reference += 1;
        tally.yes += u64::from(expected);
        let checked = if by_frontier.contains(maze.time()) == expected {
            check_pruned(&mut solver, &maze, expected)
        } else {
            Err(Got::OraclesDisagree)
        };
        if let Err(got) = checked {
            // The smallest boards come first, so there is nothing to shrink.
            let mismatch = Mismatch { index: 0, expected, got };
            return Some(FuzzFailure {
                cases: vec![Solved::of(maze)],
                mismatch,
                repeat_with: budget,
            });
        }
    }
    tally.shipped.add_solver(&solver, MAX_TIME as u64);
    None
}
