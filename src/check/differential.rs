//! Compares a solver with the oracles.

use std::ops::Range;

use crate::maze::Maze;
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
    Fault(&'static Fault),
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
        self.hits.iter_mut().zip(hits).for_each(|(total, more)| *total += more);
    }

    /// Has an oracle answer, and counts the maze.
    fn decide(&mut self, maze: &Maze) -> bool {
        let by_reference = reference::solve(maze, REFERENCE_NODES);
        let answer = by_reference.unwrap_or_else(|| frontier::answer(maze));
        self.cases += 1;
        self.yes += u64::from(answer);
        *if by_reference.is_some() { &mut self.by_reference } else { &mut self.by_frontier } += 1;
        answer
    }
}

/// A case that was not handled as it should be.
#[derive(Clone, Debug)]
pub(crate) struct Mismatch {
    pub index: usize,
    /// The oracle's answer.
    pub expected: bool,
    pub got: String,
}

/// Checks the pruned solver's answer to one maze, and its walk.
#[inline]
pub(super) fn check_pruned(solver: &mut Pruned, maze: &Maze, expected: bool) -> Result<(), String> {
    match solver.solve(maze) {
        None if expected => Err("NO".into()),
        None => Ok(()),
        Some(walk) => match walk.check(maze) {
            Err(breach) => Err(format!("YES, by a walk that {breach}: {walk:?}")),
            Ok(()) if expected => Ok(()),
            Ok(()) => Err(format!("YES, by a valid walk, so the oracle is at fault: {walk:?}")),
        },
    }
}

/// Runs the subject over the cases as one input. The pruned solver must also give the same answer
/// on the images of each maze that `images` picks by its index.
pub(crate) fn compare(
    subject: Subject,
    cases: &[Maze],
    images: impl Fn(usize) -> Range<usize>,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    let Subject::Fault(fault) = subject else {
        let (mut solver, mut mirror) = (Pruned::new(Cuts::ALL), Pruned::new(Cuts::ALL));
        let outcome = cases.iter().enumerate().try_for_each(|(index, maze)| {
            let expected = tally.decide(maze);
            let mut check_image = |image: Maze| {
                check_pruned(&mut mirror, &image, expected)
                    .map_err(|got| format!("{got} on its image\n{image}"))
            };
            check_pruned(&mut solver, maze, expected)
                .and_then(|()| images(index).try_for_each(|image| check_image(maze.image(image))))
                .map_err(|got| Mismatch { index, expected, got })
        });
        tally.add_search(solver.nodes, solver.hits);
        return outcome;
    };
    for (index, (maze, reply)) in cases.iter().zip(fault.replies(cases, FAULT_NODES)).enumerate() {
        if reply == Reply::Undecided {
            tally.skipped += 1;
        } else if let expected = tally.decide(maze)
            && reply.is_wrong(expected)
        {
            return Err(Mismatch { index, expected, got: reply.describe().into() });
        }
    }
    Ok(())
}

/// The same with every image, and nothing counted.
pub(crate) fn compare_fully(subject: Subject, cases: &[Maze]) -> Result<(), Mismatch> {
    compare(subject, cases, |_| 1..Maze::IMAGES, &mut Tally::default())
}
