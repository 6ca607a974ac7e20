//! Compares a solver with the oracles.

use super::codec::CodecError;
use crate::maze::{Breach, Maze, Symmetry, Walk};
use crate::solve::faults::{Fault, Reply};
use crate::solve::{Cut, Cuts, Pruned, frontier, reference};

/// The reference gets this many nodes. Beyond them the frontier oracle is the faster one.
const REFERENCE_NODES: u64 = 100;

/// A fault's search gets this many nodes; a maze that needs more is counted as skipped.
const FAULT_NODES: u64 = 20_000;

/// The solver under test.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Pruned,
    Fault(Fault),
}

/// On which images of each maze the pruned solver must give the same answer.
#[derive(Clone, Copy)]
pub(super) enum Images {
    /// A new maze is worth more than another image, so each gets one, in turn.
    OneEach,
    All,
}

impl Images {
    fn of_case(self, index: usize) -> &'static [Symmetry] {
        let others = Symmetry::OTHER_THAN_IDENTITY;
        match self {
            Images::OneEach => std::slice::from_ref(&others[index % others.len()]),
            Images::All => others,
        }
    }
}

/// What was compared.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    pub cases: u64,
    pub yes: u64,
    pub by_reference: u64,
    pub by_frontier: u64,
    /// Mazes on which a fault ran out of nodes. They are not among `cases`.
    pub skipped: u64,
    pub nodes: u64,
    pub hits: [u64; Cut::ALL.len()],
}

impl Tally {
    pub fn add(&mut self, other: &Tally) {
        self.cases += other.cases;
        self.yes += other.yes;
        self.by_reference += other.by_reference;
        self.by_frontier += other.by_frontier;
        self.skipped += other.skipped;
        self.add_search(other.nodes, other.hits);
    }

    pub(super) fn add_search(&mut self, nodes: u64, hits: [u64; Cut::ALL.len()]) {
        self.nodes += nodes;
        for (total, more) in self.hits.iter_mut().zip(hits) {
            *total += more;
        }
    }

    /// Has an oracle answer, and counts the maze.
    fn decide(&mut self, maze: &Maze) -> bool {
        let answer = match reference::solve(maze, REFERENCE_NODES) {
            Some(answer) => {
                self.by_reference += 1;
                answer
            }
            None => {
                self.by_frontier += 1;
                frontier::answer(maze)
            }
        };
        self.cases += 1;
        self.yes += u64::from(answer);
        answer
    }
}

/// A case that was not handled as it should be.
#[derive(Clone, Debug)]
pub(crate) struct Mismatch {
    pub index: usize,
    /// The oracle's answer.
    pub expected: bool,
    pub got: Got,
}

/// What came instead of the expected answer.
#[derive(Clone, Debug)]
pub(crate) enum Got {
    Reply(Reply),
    BadWalk(Walk, Breach),
    /// The walk holds, so it is the oracle that is wrong.
    ValidWalk(Walk),
    OnImage(Maze, Box<Got>),
    OraclesDisagree,
    Misread(CodecError),
}

/// Checks the pruned solver's answer to one maze, and its walk.
#[inline]
pub(super) fn check_pruned(solver: &mut Pruned, maze: &Maze, expected: bool) -> Result<(), Got> {
    match solver.solve(maze) {
        None if expected => Err(Got::Reply(Reply::Answer(false))),
        None => Ok(()),
        Some(walk) => match walk.check(maze) {
            Err(breach) => Err(Got::BadWalk(walk, breach)),
            Ok(()) if expected => Ok(()),
            Ok(()) => Err(Got::ValidWalk(walk)),
        },
    }
}

/// Runs the subject over the cases as one input.
pub(super) fn compare(
    subject: Subject,
    cases: &[Maze],
    images: Images,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    match subject {
        Subject::Pruned => {
            let mut solver = Pruned::new(Cuts::ALL);
            let compared = compare_pruned(&mut solver, cases, images, tally);
            tally.add_search(solver.nodes, solver.hits);
            compared
        }
        Subject::Fault(fault) => compare_fault(fault, cases, tally),
    }
}

/// The same with every image, and nothing counted.
pub(super) fn compare_fully(subject: Subject, cases: &[Maze]) -> Result<(), Mismatch> {
    compare(subject, cases, Images::All, &mut Tally::default())
}

fn compare_pruned(
    solver: &mut Pruned,
    cases: &[Maze],
    images: Images,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    // The work on images is not counted.
    let mut image_solver = Pruned::new(Cuts::ALL);
    for (index, maze) in cases.iter().enumerate() {
        let expected = tally.decide(maze);
        check_pruned(solver, maze, expected).map_err(|got| Mismatch { index, expected, got })?;
        for &symmetry in images.of_case(index) {
            let image = maze.image(symmetry);
            if let Err(got) = check_pruned(&mut image_solver, &image, expected) {
                return Err(Mismatch { index, expected, got: Got::OnImage(image, Box::new(got)) });
            }
        }
    }
    Ok(())
}

pub(super) fn compare_fault(
    fault: Fault,
    cases: &[Maze],
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    for (index, reply) in fault.solver().replies(cases, FAULT_NODES).enumerate() {
        if reply == Reply::Undecided {
            tally.skipped += 1;
            continue;
        }
        let expected = tally.decide(&cases[index]);
        if reply.is_wrong(expected) {
            return Err(Mismatch { index, expected, got: Got::Reply(reply) });
        }
    }
    Ok(())
}
