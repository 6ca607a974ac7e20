//! Turns a mismatch into a failure that explains itself: it is shrunk, solved and blamed on a cut.

use std::time::{Duration, Instant};

use super::blame::{Blame, blame};
use super::differential::{Candidate, fault_replies};
use super::mismatch::{Got, Mismatch, NEXT_HANG_LIMIT, Part, Work};
use super::oracles::{Oracles, REFERENCE_NODES};
use super::roundtrip;
use super::watch::{Beacon, supervise};
use crate::generate::shrink::{Predicate, shrink, smaller_mazes};
use crate::maze::Maze;
use crate::solve::{Solved, fast_reference, frontier};

/// The shrinker gets this long. It needs it all only in a fuzzer's instrumented build.
const SHRINK_TIME: Duration = Duration::from_secs(1);

pub struct Failure {
    pub part: Part,
    pub got: Got,
    /// The shrunk input. It has several cases only if no single one fails.
    pub cases: Vec<Solved>,
    /// The case that fails.
    pub index: usize,
    pub blame: Option<Blame>,
    /// False if the part did not fail again on the same cases, which are then not shrunk.
    pub is_repeatable: bool,
}

impl Failure {
    pub(super) fn of(found: Mismatch) -> Failure {
        let shrunk = shrunk(found.clone());
        let is_repeatable = shrunk.is_some();
        let mismatch = shrunk.unwrap_or(found);
        let Mismatch { part, got, mut cases, index } = mismatch.clone();
        if let Got::OraclesDisagree { time, .. } = got {
            cases[index] =
                cases[index].with_time(time).expect("the oracles answer only valid times");
        }
        let cases: Vec<Solved> = cases.into_iter().map(|maze| solved(maze, part)).collect();
        let blame = blame(&mismatch, cases[index].walk);
        Failure { part, got, cases, index, blame, is_repeatable }
    }

    pub fn case(&self) -> &Solved {
        &self.cases[self.index]
    }

    pub fn mazes(&self) -> Vec<Maze> {
        self.cases.iter().map(|case| case.maze).collect()
    }
}

/// The part that failed is not asked.
fn solved(maze: Maze, failed: Part) -> Solved {
    if failed == Part::Frontier {
        return Solved { maze, walk: None, times: fast_reference::answers(&maze, u64::MAX).yes };
    }
    Solved::by_oracle(maze)
}

/// `None` if the mismatch does not come again.
fn shrunk(found: Mismatch) -> Option<Mismatch> {
    let Mismatch { part, got, cases, index } = found;
    if matches!(got, Got::Hang) {
        return Some(smallest_hang(Work { part, maze: cases[index] }));
    }
    // Each step has a thread of its own, so that it starts with no state left from the one before.
    let check = |cases: Vec<Maze>| {
        supervise(Work::hang_limit, move |beacon| check_again(part, &cases, beacon).err())
            .unwrap_or_else(|stuck| Some(Mismatch::hang(stuck)))
    };
    let repeated = check(cases.clone())?;
    let shrunk = supervise(Work::hang_limit, move |beacon| {
        shrink(&cases, &mut StillFails { part, beacon, began: Instant::now() })
    });
    match shrunk {
        Ok(cases) => check(cases).or(Some(repeated)),
        Err(stuck) => Some(smallest_hang(stuck)),
    }
}

/// Each hang leaves a thread spinning, so the shrinker's many small steps cannot be afforded. One pass
/// over smaller mazes, smallest first, needs only one more.
fn smallest_hang(stuck: Work) -> Mismatch {
    let try_smaller = move |beacon: &Beacon<Work>| {
        let began = Instant::now();
        for maze in smaller_mazes(stuck.maze).take_while(|_| began.elapsed() < SHRINK_TIME) {
            // Only a hang is looked for.
            let _ = check_again(stuck.part, &[maze], beacon);
        }
    };
    Mismatch::hang(supervise(|_| NEXT_HANG_LIMIT, try_smaller).err().unwrap_or(stuck))
}

/// Checks the one part that failed, against the quickest oracle.
fn check_again(part: Part, cases: &[Maze], beacon: &Beacon<Work>) -> Result<(), Mismatch> {
    match part {
        Part::Pruned | Part::Thorough => {
            let mut candidate = Candidate::new(part);
            for maze in cases {
                candidate.check(maze, frontier::answer(maze), beacon)?;
            }
        }
        Part::Reference | Part::FastReference | Part::Frontier => {
            for maze in cases {
                Oracles::All.decide_within(REFERENCE_NODES, maze, beacon)?;
            }
        }
        Part::Text(trial) => roundtrip::check(trial, cases, beacon)?,
        Part::Fault(fault) => {
            for (index, reply) in fault_replies(fault, cases).enumerate() {
                if reply.is_wrong(frontier::answer(&cases[index])) {
                    return Err(Mismatch {
                        part,
                        got: Got::Reply(reply),
                        cases: cases.into(),
                        index,
                    });
                }
            }
        }
    }
    Ok(())
}

struct StillFails<'a> {
    part: Part,
    beacon: &'a Beacon<Work>,
    began: Instant,
}

impl StillFails<'_> {
    /// A fault is shrunk to the end, so that its report is the same on every machine.
    fn has_time(&self) -> bool {
        matches!(self.part, Part::Fault(_)) || self.began.elapsed() < SHRINK_TIME
    }
}

impl Predicate for StillFails<'_> {
    fn fails(&mut self, cases: &[Maze]) -> bool {
        self.has_time() && check_again(self.part, cases, self.beacon).is_err()
    }

    fn first_failing(&mut self, candidates: impl Iterator<Item = Maze>) -> Option<Maze> {
        let mut candidates = candidates.take_while(|_| self.has_time());
        candidates.find(|&maze| check_again(self.part, &[maze], self.beacon).is_err())
    }
}
