//! What a check can find, before it is shrunk and explained.

use std::time::Duration;

use super::reading::{Misreading, Trial};
use super::watch::Beacon;
use crate::maze::{Breach, Maze, Walk};
use crate::solve::faults::{Fault, Reply};

/// The pruned solver needs under a millisecond for any maze, so after this long it is stuck.
pub(super) const SOLVER_HANG_LIMIT: Duration = Duration::from_secs(1);

/// The reference with no budget, or a reader on a long text, can take seconds on a busy machine.
const OTHER_HANG_LIMIT: Duration = Duration::from_secs(10);

/// Once a part is known to hang, a maze that takes it this long is taken to hang it too.
pub(super) const NEXT_HANG_LIMIT: Duration = Duration::from_millis(250);

/// A part of tempter that is under test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// The pruned solver as it is shipped.
    Pruned,
    /// The same with its shortcut off, and every cut on from the first node.
    Thorough,
    Reference,
    FastReference,
    Frontier,
    /// The writer and the readers.
    Text(Trial),
    /// A wrong solver from the catalogue, in the pruned solver's place.
    Fault(Fault),
}

/// What came instead of the right answer.
#[derive(Clone, Debug)]
pub enum Got {
    Reply(Reply),
    BadWalk(Walk, Breach),
    /// The walk holds, so it is the oracles that are wrong.
    ValidWalk(Walk),
    /// What each oracle that was asked says at this T.
    OraclesDisagree {
        time: usize,
        answers: Vec<(Part, bool)>,
    },
    Misread(Box<Misreading>),
    /// Its place and message.
    Panic(String),
    Hang,
}

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub part: Part,
    pub got: Got,
    /// All that the part was given, since an earlier case may have left state behind.
    pub cases: Vec<Maze>,
    /// The case that failed.
    pub index: usize,
}

impl Mismatch {
    /// `cases` ends with the one that failed.
    pub(super) fn at_last(part: Part, got: Got, cases: &[Maze]) -> Mismatch {
        Mismatch { part, got, cases: cases.into(), index: cases.len() - 1 }
    }

    pub(super) fn hang(Work { part, maze }: Work) -> Mismatch {
        Mismatch::at_last(part, Got::Hang, &[maze])
    }
}

/// One call of the code under test.
#[derive(Clone, Copy)]
pub(super) struct Work {
    pub part: Part,
    pub maze: Maze,
}

impl Work {
    pub fn hang_limit(self) -> Duration {
        match self.part {
            Part::Pruned | Part::Thorough => SOLVER_HANG_LIMIT,
            _ => OTHER_HANG_LIMIT,
        }
    }
}

/// Has `part` work on the last of `cases`, so that a panic or a hang is a mismatch too.
pub(super) fn attempt<T>(
    beacon: &Beacon<Work>,
    part: Part,
    cases: &[Maze],
    run: impl FnOnce() -> Result<T, Got>,
) -> Result<T, Mismatch> {
    let work = Work { part, maze: cases[cases.len() - 1] };
    let result = beacon.during(work, run).unwrap_or_else(|message| Err(Got::Panic(message)));
    result.map_err(|got| Mismatch::at_last(part, got, cases))
}
