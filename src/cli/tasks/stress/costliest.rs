//! Shrinks the input of a program that is slow rather than stuck, to its most expensive cases.

use std::cmp::Reverse;
use std::time::Duration;

use tempter_core::maze::{LONGEST_WALK, Maze};
use tempter_core::solve::cost::walks_within_time;
use tempter_runner::RunError;

use super::Thoroughness;
use super::trial::{Attempt, Trial};

/// The cases are timed one by one, until so many are or their times add up to so many limits.
const MOST_TIMED: usize = 32;
const MOST_TIMED_IF_THRIFTY: usize = 2;
const LIMITS_TO_TIME: u32 = 2;

/// They are to take this many limits, so that they surely fail the run that confirms them. If they do
/// not, twice as many are tried.
const LIMITS_TO_FILL: [f64; 2] = [1.75, 3.5];

/// If it takes more cases than this, the time is spread too thinly for any to be called expensive.
const MOST_CASES: usize = 100;

/// A failing run on a few of `cases`, the costliest first, and repeated if they are too few.
/// `suspects` are some that are already known to be slow.
pub(super) fn few_that_add_up(
    trial: &Trial,
    cases: &[Maze],
    suspects: &[Maze],
) -> Result<Option<Attempt>, RunError> {
    let most =
        if trial.thoroughness == Thoroughness::Full { MOST_TIMED } else { MOST_TIMED_IF_THRIFTY };
    let mut timed = time_each(trial, &likeliest_first(cases, suspects, most))?;
    timed.sort_by_key(|&(_, time)| Reverse(time));
    let longest = timed[0].1;
    timed.retain(|&(_, time)| time >= longest / 2);

    for limits in LIMITS_TO_FILL {
        let (mut few, mut total) = (Vec::new(), Duration::ZERO);
        for &(maze, time) in timed.iter().cycle() {
            if total >= trial.limits.time.mul_f64(limits) {
                break;
            } else if few.len() == MOST_CASES.min(cases.len()) {
                return Ok(None);
            }
            few.push(maze);
            total += time;
        }
        let attempt = trial.attempt(&few, trial.long_limit())?;
        if attempt.is_tle() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

/// A search is slow where there are many walks of T steps, or, if it does not stop there, many walks
/// at all. The two rankings take turns.
fn likeliest_first(cases: &[Maze], suspects: &[Maze], most: usize) -> Vec<Maze> {
    let (mut within_time, mut of_any_length) = (cases.to_vec(), cases.to_vec());
    within_time.sort_by_cached_key(|maze| Reverse(walks_within_time(maze)));
    of_any_length.sort_by_cached_key(|maze| {
        Reverse(maze.with_time(LONGEST_WALK).as_ref().map(walks_within_time))
    });
    let ranked = within_time.into_iter().zip(of_any_length).flat_map(<[Maze; 2]>::from);
    let mut likeliest = Vec::new();
    for maze in suspects.iter().copied().take(most / 2).chain(ranked) {
        if likeliest.len() < most && !likeliest.contains(&maze) {
            likeliest.push(maze);
        }
    }
    likeliest
}

fn time_each(trial: &Trial, cases: &[Maze]) -> Result<Vec<(Maze, Duration)>, RunError> {
    let (mut timed, mut total) = (Vec::new(), Duration::ZERO);
    for &maze in cases {
        let run = trial.attempt(&[maze], trial.limits.time * LIMITS_TO_TIME)?.run;
        let time = run.cpu.saturating_sub(trial.start_up());
        timed.push((maze, time));
        total += time;
        if total >= trial.limits.time * LIMITS_TO_TIME {
            break;
        }
    }
    Ok(timed)
}
