//! One task of `tempter fuzz`: some mazes, checked on a thread of their own.

use super::differential::{compare, compare_fault};
use super::mismatch::{Mismatch, Work};
use super::oracles::Oracles;
use super::roundtrip;
use super::tally::Tally;
use super::watch::{Beacon, supervise};
use crate::maze::Maze;
use crate::solve::faults::Fault;

/// What is compared with what.
#[derive(Clone, Copy)]
pub struct Checks {
    /// A wrong solver to put in the pruned solver's place.
    pub fault: Option<Fault>,
    pub oracles: Oracles,
}

impl Checks {
    /// Compares the solver on the cases, and then round-trips them.
    pub(super) fn run(self, cases: Vec<Maze>) -> Compared {
        Compared::supervised(move |beacon, tally| {
            match self.fault {
                None => compare(&cases, self.oracles, beacon, tally)?,
                Some(fault) => compare_fault(fault, &cases, self.oracles, beacon, tally)?,
            }
            roundtrip::spread_over_forms(&cases, beacon)
        })
    }
}

/// What some tasks did.
#[derive(Default)]
pub(super) struct Compared {
    pub tally: Tally,
    pub mismatch: Option<Mismatch>,
    pub tasks_passed: u64,
}

impl Compared {
    /// Runs a task on a thread of its own, since it may hang.
    pub fn supervised(
        task: impl FnOnce(&Beacon<Work>, &mut Tally) -> Result<(), Mismatch> + Send + 'static,
    ) -> Compared {
        let finished = supervise(Work::hang_limit, |beacon| {
            let mut compared = Compared::default();
            compared.mismatch = task(beacon, &mut compared.tally).err();
            compared
        });
        finished.unwrap_or_else(|stuck| Compared {
            mismatch: Some(Mismatch::hang(stuck)),
            ..Compared::default()
        })
    }

    pub fn add_task(&mut self, task: Compared) {
        self.tally.add(&task.tally);
        self.tasks_passed += u64::from(task.mismatch.is_none());
        self.mismatch = task.mismatch;
    }
}
