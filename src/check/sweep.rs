//! Compares the solvers on every valid input up to a size.

use super::campaign::{Failure, Outcome};
use super::differential::{Mismatch, Subject, Tally, check_pruned, compare};
use crate::generate::small;
use crate::maze::{Maze, Times};
use crate::solve::{Cuts, Pruned, frontier, reference};
use crate::support::pool::{Crew, Shard};

/// The next size would take days.
pub(crate) const MAX_CELLS: usize = 25;

pub(crate) fn run(subject: Subject, cells: usize, shard: Shard, crew: Crew) -> Outcome {
    let all: Vec<Maze> = small::shapes(cells).flat_map(small::placements).collect();
    let mine: Vec<Maze> =
        (0..shard.share(all.len() as u64)).map(|nth| all[shard.task(nth) as usize]).collect();
    let total: f64 =
        mine.iter().map(|board| (Times::ALL.iter().count() << (board.area() - 2)) as f64).sum();
    let work = |index| {
        let mut tally = Tally::default();
        let mut boards = small::wallings(mine[index as usize]).enumerate();
        // A placement on a large board takes seconds, too long to leave Ctrl-C unanswered.
        let goes_on = |count: usize| count % 4096 < 4095 || crew.goes_on();
        let failure =
            boards.by_ref().take_while(|&(count, _)| goes_on(count)).find_map(|(_, board)| {
                match subject {
                    Subject::Pruned => check_board(board, &mut tally),
                    Subject::Fault(_) => {
                        let cases: Vec<Maze> =
                            Times::ALL.iter().filter_map(|time| board.with_time(time)).collect();
                        let wrong = compare(subject, &cases, |_| 0..0, &mut tally).err()?;
                        Failure::new(subject, &cases[..=wrong.index], 0)
                    }
                }
            });
        (tally, failure)
    };
    let mut outcome = Outcome { tally: Tally::default(), failure: None };
    crew.run(mine.len() as u64, work, |(tally, failure)| {
        outcome.tally.add(&tally);
        outcome.failure = failure;
        outcome.failure.is_none()
            && (crew.watch)(outcome.tally.cases as f64 / total, outcome.tally.cases)
    });
    outcome
}

/// Both oracles give all 49 answers of a board at once; the pruned solver is asked for each.
fn check_board(board: Maze, tally: &mut Tally) -> Option<Failure> {
    let (times, by_frontier) = (reference::times(&board), frontier::times(&board));
    let mut solver = Pruned::new(Cuts::ALL);
    for maze in Times::ALL.iter().filter_map(|time| board.with_time(time)) {
        let expected = times.contains(maze.time());
        let outcome = match by_frontier.contains(maze.time()) == expected {
            true => check_pruned(&mut solver, &maze, expected),
            false => {
                Err("nothing, because the frontier oracle disagrees with the reference".into())
            }
        };
        tally.cases += 1;
        tally.by_reference += 1;
        tally.yes += u64::from(expected);
        if let Err(got) = outcome {
            // The smallest boards come first, so there is nothing to shrink.
            return Some(Failure {
                cases: vec![maze],
                mismatch: Mismatch { index: 0, expected, got },
                reach: 0,
            });
        }
    }
    tally.add_search(solver.nodes, solver.hits);
    None
}
