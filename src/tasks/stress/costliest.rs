//! Shrinks the input of a program that is slow rather than stuck, to its most expensive cases.

use std::cmp::Reverse;
use std::time::Duration;

use tempter_core::maze::{LONGEST_WALK, Maze};
use tempter_core::solve::cost::walks_within_time;
use tempter_runner::RunError;

use super::options::Thoroughness;
use super::tester::{Outcome, Tester};

/// Cases are timed one by one. That stops after this many cases, or when their times add up to
/// [`LIMITS_TO_TIME`] times the limit.
const MOST_TIMED: usize = 32;
const MOST_TIMED_IF_QUICK: usize = 2;
const LIMITS_TO_TIME: u32 = 2;

/// The chosen cases should take this many times the limit, so that they surely fail the run that
/// confirms them. If they pass it, the second factor is tried.
const LIMITS_TO_FILL: [f64; 2] = [1.75, 3.5];

/// If it takes more cases than this, the time is spread too thinly for any to be called expensive.
const MOST_CASES: usize = 100;

/// A failing run on a few of `cases`, the costliest first, and repeated if they are too few.
/// `known_slow` are cases that are already known to be slow.
pub(super) fn costliest_cases(
    tester: &Tester,
    cases: &[Maze],
    known_slow: &[Maze],
) -> Result<Option<Outcome>, RunError> {
    let most =
        if tester.thoroughness == Thoroughness::Full { MOST_TIMED } else { MOST_TIMED_IF_QUICK };
    let mut timed = time_each(tester, &slowest_looking(cases, known_slow, most))?;
    timed.sort_by_key(|&(_, time)| Reverse(time));
    let longest = timed[0].1;
    timed.retain(|&(_, time)| time >= longest / 2);

    for limits in LIMITS_TO_FILL {
        let (mut few, mut total) = (Vec::new(), Duration::ZERO);
        while total < tester.limits.time.mul_f64(limits) {
            if few.len() == MOST_CASES.min(cases.len()) {
                return Ok(None);
            }
            let (maze, time) = timed[few.len() % timed.len()];
            few.push(maze);
            total += time;
        }
        let outcome = tester.test(&few, tester.long_limit())?;
        if outcome.is_tle() {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}

/// The `most` cases that are likeliest to be slow. A search is slow where there are many walks of T
/// steps or, if it does not stop at T, many walks of any length. The two rankings take turns.
fn slowest_looking(cases: &[Maze], known_slow: &[Maze], most: usize) -> Vec<Maze> {
    let (mut within_time, mut of_any_length) = (cases.to_vec(), cases.to_vec());
    within_time.sort_by_cached_key(|maze| Reverse(walks_within_time(maze)));
    of_any_length.sort_by_cached_key(|maze| {
        Reverse(maze.with_time(LONGEST_WALK).as_ref().map(walks_within_time))
    });
    let ranked = within_time.into_iter().zip(of_any_length).flat_map(<[Maze; 2]>::from);
    let mut likeliest = Vec::new();
    for maze in known_slow.iter().copied().take(most / 2).chain(ranked) {
        if likeliest.len() < most && !likeliest.contains(&maze) {
            likeliest.push(maze);
        }
    }
    likeliest
}

fn time_each(tester: &Tester, cases: &[Maze]) -> Result<Vec<(Maze, Duration)>, RunError> {
    let (mut timed, mut total) = (Vec::new(), Duration::ZERO);
    for &maze in cases {
        let run = tester.test(&[maze], tester.limits.time * LIMITS_TO_TIME)?.run;
        let time = run.cpu.saturating_sub(tester.start_up());
        timed.push((maze, time));
        total += time;
        if total >= tester.limits.time * LIMITS_TO_TIME {
            break;
        }
    }
    Ok(timed)
}
