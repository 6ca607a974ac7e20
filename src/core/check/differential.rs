//! Compares the pruned solver with the oracles. `tempter fuzz` and the `differential` target both
//! call [`compare`].

use super::mismatch::{Got, Mismatch, Part, Work, attempt};
use super::oracles::{Decision, Oracles};
use super::tally::Tally;
use super::watch::Beacon;
use crate::maze::{Maze, Symmetry};
use crate::solve::faults::{Fault, Reply};
use crate::solve::{Cuts, Pruned};

/// A fault's search gets this many nodes; a maze that needs more is counted as skipped.
const FAULT_NODES: u64 = 20_000;

/// For each maze, checks the solver on the maze itself, on its board with every other T that the
/// oracles answered, and on its 15 other images.
pub(super) fn compare(
    cases: &[Maze],
    oracles: Oracles,
    beacon: &Beacon<Work>,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    let mut shipped = Candidate::new(Part::Pruned);
    let mut thorough = Candidate::new(Part::Thorough);
    for maze in cases {
        let decision = oracles.decide(maze, beacon)?;
        tally.count(maze, &decision);
        let is_yes = decision.answers.yes.contains(maze.time());

        shipped.check(maze, is_yes, beacon)?;
        tally.shipped.add_solver(&shipped.solver, 1);
        thorough.check(maze, is_yes, beacon)?;
        tally.thorough.add_solver(&thorough.solver, 1);

        for (other, is_yes) in with_other_times(maze, &decision) {
            shipped.check(&other, is_yes, beacon)?;
            // A cut can only lose a walk, so it takes a YES to expose a wrong one.
            if is_yes {
                thorough.check(&other, is_yes, beacon)?;
            }
        }
        for &symmetry in Symmetry::OTHER_THAN_IDENTITY {
            shipped.check(&maze.image(symmetry), is_yes, beacon)?;
        }
    }
    Ok(())
}

fn with_other_times(maze: &Maze, decision: &Decision) -> Vec<(Maze, bool)> {
    let mut others = Vec::new();
    for time in decision.answers.known.iter().filter(|&time| time != maze.time()) {
        let other = maze.with_time(time).expect("the oracles answer only valid times");
        others.push((other, decision.answers.yes.contains(time)));
    }
    others
}

/// The pruned solver, with all that it has been asked.
pub(super) struct Candidate {
    part: Part,
    solver: Pruned,
    asked: Vec<Maze>,
}

impl Candidate {
    /// `part` is [`Part::Pruned`] or [`Part::Thorough`].
    pub fn new(part: Part) -> Candidate {
        Candidate { part, solver: solver_of(part, Cuts::ALL), asked: Vec::new() }
    }

    /// Afterwards the solver's counters hold the work on this maze alone.
    pub fn check(
        &mut self,
        maze: &Maze,
        is_yes: bool,
        beacon: &Beacon<Work>,
    ) -> Result<(), Mismatch> {
        self.asked.push(*maze);
        (self.solver.nodes, self.solver.hits) = (0, [0; _]);
        attempt(beacon, self.part, &self.asked, || check_answer(&mut self.solver, maze, is_yes))
    }
}

pub(super) fn solver_of(part: Part, cuts: Cuts) -> Pruned {
    if part == Part::Thorough { Pruned::thorough(cuts) } else { Pruned::new(cuts) }
}

/// Checks the solver's answer to one maze, and its walk.
#[inline]
pub(super) fn check_answer(solver: &mut Pruned, maze: &Maze, is_yes: bool) -> Result<(), Got> {
    match solver.solve(maze) {
        None if is_yes => Err(Got::Reply(Reply::Answer(false))),
        None => Ok(()),
        Some(walk) => match walk.check(maze) {
            Err(breach) => Err(Got::BadWalk(walk, breach)),
            Ok(()) if is_yes => Ok(()),
            Ok(()) => Err(Got::ValidWalk(walk)),
        },
    }
}

/// Runs a fault of the catalogue over the cases as one input.
pub(super) fn compare_fault(
    fault: Fault,
    cases: &[Maze],
    oracles: Oracles,
    beacon: &Beacon<Work>,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    for (index, reply) in fault_replies(fault, cases).enumerate() {
        if reply == Reply::Undecided {
            tally.skipped += 1;
            continue;
        }
        let maze = &cases[index];
        let decision = oracles.decide(maze, beacon)?;
        tally.count(maze, &decision);
        if reply.is_wrong(decision.answers.yes.contains(maze.time())) {
            return Err(Mismatch::at_last(Part::Fault(fault), Got::Reply(reply), &cases[..=index]));
        }
    }
    Ok(())
}

pub(super) fn fault_replies(fault: Fault, cases: &[Maze]) -> impl Iterator<Item = Reply> {
    fault.solver().replies(cases, FAULT_NODES)
}
