//! Finds the cut that is at fault in a failure, and the step at which it went wrong.
//!
//! Switching a cut off also changes the order of the search, which can hide a bug that lies elsewhere.
//! So a cut is named only on evidence: the solver is watched, and the cut is seen to drop a cell of a
//! valid walk, or to be running when the solver panics or hangs.

use std::sync::{Arc, Mutex};

use super::differential::{check_answer, solver_of};
use super::mismatch::{Got, Mismatch, NEXT_HANG_LIMIT, Part, SOLVER_HANG_LIMIT};
use super::watch::{Beacon, supervise};
use crate::maze::grid::{Cell, bit};
use crate::maze::{Maze, Walk};
use crate::solve::faults::{Fault, Reply};
use crate::solve::{Cut, CutCall, Cuts, Observer, Tip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    Cut {
        name: &'static str,
        /// The second of the cell that the search had just entered. It grows a walk from both ends.
        step: usize,
        deed: Deed,
        /// Whether the solver gets the maze right with this cut off.
        is_mended: bool,
    },
    /// No cut dropped a cell of the walk that was lost.
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Fired,
    /// It kept some cells, but not the one that the walk enters at this step.
    DroppedCellOf(usize),
    DidNotReturn,
}

/// `walk` is one for the failing case, if that is a YES.
pub(super) fn blame(mismatch: &Mismatch, walk: Option<Walk>) -> Option<Blame> {
    let (part, maze) = (mismatch.part, mismatch.cases[mismatch.index]);
    let says_no = matches!(mismatch.got, Got::Reply(Reply::Answer(false)));
    let did_not_return = matches!(mismatch.got, Got::Panic(_) | Got::Hang);
    match part {
        Part::Fault(fault) if says_no => blame_fault(fault, &maze, walk?),
        // State that earlier cases left behind is no cut's doing.
        _ if mismatch.cases.len() > 1 => None,
        Part::Pruned | Part::Thorough if says_no => match watch(part, maze, Some(walk?)).loss {
            Some((call, deed)) => Some(blame_cut(call, deed, mends(call.cut, part, maze, true))),
            None => Some(Blame::Search),
        },
        Part::Pruned | Part::Thorough if did_not_return => {
            let call = watch(part, maze, None).running?;
            // An endless search is in some cut most of the time, so that alone shows nothing.
            let is_mended = mends(call.cut, part, maze, walk.is_some());
            is_mended.then(|| blame_cut(call, Deed::DidNotReturn, is_mended))
        }
        _ => None,
    }
}

fn blame_cut(call: CutCall, deed: Deed, is_mended: bool) -> Blame {
    Blame::Cut { name: call.cut.name(), step: call.at.second.into(), deed, is_mended }
}

fn mends(cut: Cut, part: Part, maze: Maze, is_yes: bool) -> bool {
    let without_it = move |beacon: &Beacon<()>| {
        let solver = &mut solver_of(part, Cuts::ALL.without(cut));
        beacon.during((), || check_answer(solver, &maze, is_yes).is_ok())
    };
    supervise(|()| SOLVER_HANG_LIMIT, without_it) == Ok(Ok(true))
}

/// A fault that is a cut is a right search but for that cut.
fn blame_fault(fault: Fault, maze: &Maze, walk: Walk) -> Option<Blame> {
    let fires = fault.cut()?;
    let (mut open, (_, door)) = (maze.open(), maze.ends());
    for (step, &at) in walk.path().iter().enumerate() {
        if fires(&Maze::from_bits(maze.shape(), open, at, door, maze.time() - step)?) {
            return Some(Blame::Cut {
                name: fault.name(),
                step,
                deed: Deed::Fired,
                is_mended: true,
            });
        }
        open &= !bit(at);
    }
    None
}

/// What was seen of the cuts while the solver ran.
#[derive(Clone, Copy, Default)]
struct Seen {
    /// The call that began and has not returned.
    running: Option<CutCall>,
    /// The first call that dropped a cell of the walk, at a position on the walk.
    loss: Option<(CutCall, Deed)>,
}

fn watch(part: Part, maze: Maze, walk: Option<Walk>) -> Seen {
    let seen = Arc::new(Mutex::new(Seen::default()));
    let mut solver = solver_of(part, Cuts::ALL).observed_by(Witness { walk, seen: seen.clone() });
    // However the run ends, what was seen is all that is wanted of it.
    let _ =
        supervise(|()| NEXT_HANG_LIMIT, move |beacon| beacon.during((), || solver.solve(&maze)));
    *seen.lock().expect("the witness does not panic")
}

struct Witness {
    walk: Option<Walk>,
    seen: Arc<Mutex<Seen>>,
}

impl Observer for Witness {
    fn before(&mut self, call: CutCall) {
        self.seen.lock().expect("the witness does not panic").running = Some(call);
    }

    fn after(&mut self, call: CutCall, kept: u64) {
        let mut seen = self.seen.lock().expect("the witness does not panic");
        seen.running = None;
        if seen.loss.is_none()
            && let Some(walk) = &self.walk
            && let Some(deed) = harm_to(walk.path(), call, kept)
        {
            seen.loss = Some((call, deed));
        }
    }
}

/// What a cut that kept these cells did to a walk that could still have been completed.
fn harm_to(path: &[Cell], CutCall { at, goal, free, .. }: CutCall, kept: u64) -> Option<Deed> {
    let is_on_path = |tip: Tip| path[usize::from(tip.second)] == tip.cell;
    let (first, last) = (at.second.min(goal.second).into(), at.second.max(goal.second).into());
    let steps_to_come = || (first..=last).filter(|&step| step != usize::from(at.second));
    let was_possible = steps_to_come().all(|step| free & bit(path[step]) != 0);
    if !(is_on_path(at) && is_on_path(goal) && was_possible) {
        return None;
    }
    if kept == 0 {
        return Some(Deed::Fired);
    }
    // The search does not ask whether the goal itself is kept.
    let is_dropped = |&step: &usize| path[step] != goal.cell && kept & bit(path[step]) == 0;
    steps_to_come().find(is_dropped).map(Deed::DroppedCellOf)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_harms_a_walk_only_at_a_position_from_which_it_could_go_on() {
        let path = [0, 8, 9, 1];
        let (at, goal) = (Tip { cell: 0, second: 0 }, Tip { cell: 1, second: 3 });
        let call = CutCall { cut: Cut::Reach, at, goal, free: bit(8) | bit(9) | bit(1) | bit(2) };
        assert_eq!(harm_to(&path, call, call.free & !bit(2)), None);
        assert_eq!(harm_to(&path, call, call.free & !bit(9)), Some(Deed::DroppedCellOf(2)));
        assert_eq!(harm_to(&path, call, 0), Some(Deed::Fired));
        assert_eq!(harm_to(&path, CutCall { free: bit(9) | bit(1), ..call }, 0), None);
        assert_eq!(harm_to(&path, CutCall { at: Tip { cell: 2, second: 1 }, ..call }, 0), None);
    }
}
