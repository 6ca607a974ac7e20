//! Counts what was compared, and by which oracle.

use super::oracles::Decision;
use crate::maze::{MAX_CELLS, Maze, Times};
use crate::solve::{Cut, Pruned};

#[derive(Clone, Default)]
pub struct Tally {
    pub cases: u64,
    pub yes: u64,
    pub decided_by: ByOracle,
    /// The same for the 6x6 mazes alone.
    pub largest_decided_by: ByOracle,
    /// The same for the other values of T on the boards of the cases.
    pub other_times: ByOracle,
    /// The cases that the plain reference answered as well as the fast one.
    pub by_both_references: u64,
    /// Mazes on which a fault ran out of nodes. They are not among `cases`.
    pub skipped: u64,
    /// The work on the cases, of the solver as it is shipped and of [`Pruned::thorough`].
    pub shipped: SearchWork,
    pub thorough: SearchWork,
}

#[derive(Clone, Copy, Default)]
pub struct ByOracle {
    pub reference: u64,
    pub frontier: u64,
}

#[derive(Clone, Copy, Default)]
pub struct SearchWork {
    pub mazes: u64,
    pub nodes: u64,
    pub hits: [u64; Cut::ALL.len()],
}

impl Tally {
    pub(super) fn count(&mut self, maze: &Maze, decision: &Decision) {
        let own_time = Times::only(maze.time());
        self.cases += 1;
        self.yes += u64::from(decision.answers.yes.contains(maze.time()));
        self.by_both_references += u64::from(decision.by_both_references);
        self.decided_by.add(ByOracle::of(own_time, decision));
        if maze.area() == MAX_CELLS {
            self.largest_decided_by.add(ByOracle::of(own_time, decision));
        }
        self.other_times.add(ByOracle::of(decision.answers.known & !own_time, decision));
    }

    pub fn add(&mut self, other: &Tally) {
        self.cases += other.cases;
        self.yes += other.yes;
        self.decided_by.add(other.decided_by);
        self.largest_decided_by.add(other.largest_decided_by);
        self.other_times.add(other.other_times);
        self.by_both_references += other.by_both_references;
        self.skipped += other.skipped;
        self.shipped.add(&other.shipped);
        self.thorough.add(&other.thorough);
    }
}

impl ByOracle {
    pub fn total(self) -> u64 {
        self.reference + self.frontier
    }

    fn of(times: Times, decision: &Decision) -> ByOracle {
        let count = |times: Times| u64::from(times.bits().count_ones());
        let by_reference = decision.by_reference;
        ByOracle { reference: count(times & by_reference), frontier: count(times & !by_reference) }
    }

    fn add(&mut self, other: ByOracle) {
        self.reference += other.reference;
        self.frontier += other.frontier;
    }
}

impl SearchWork {
    pub(super) fn add_solver(&mut self, solver: &Pruned, mazes: u64) {
        self.add(&SearchWork { mazes, nodes: solver.nodes, hits: solver.hits });
    }

    fn add(&mut self, other: &SearchWork) {
        self.mazes += other.mazes;
        self.nodes += other.nodes;
        for (total, more) in self.hits.iter_mut().zip(other.hits) {
            *total += more;
        }
    }
}
