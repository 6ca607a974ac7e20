//! What is said about cuts, families and the checks of a solver.

use std::fmt::{self, Display, Formatter};

use crate::check::Counterexample;
use crate::check::campaign::NothingCompared;
use crate::check::codec::{CodecError, Reading};
use crate::check::differential::Got;
use crate::check::prove::ProveError;
use crate::generate::{Family, NoSuchMazes, PROBE_DRAWS, Refusal, Unsatisfiable};
use crate::maze::text::{answer_word, judge_input};
use crate::maze::{Breach, InvalidWalk};
use crate::solve::faults::Reply;
use crate::solve::{Cut, SolverBug};
use crate::support::progress::Cancelled;

/// What it means when the cut fires.
pub(crate) fn cut_meaning(cut: Cut) -> &'static str {
    match cut {
        Cut::FreeCells => "there are fewer free cells than steps",
        Cut::Distance => "the door is too far even with no walls",
        Cut::Parity => "each step changes the chessboard colour, and T ends on the wrong one",
        Cut::Reach => "the door cannot be reached in time, or too few cells can",
        Cut::DeadEnds => "too few cells are left without the dead ends",
        Cut::Colours => "too few usable cells have one of the chessboard colours",
        Cut::Pockets => "too few cells are left without those behind a one-cell gap",
    }
}

pub(crate) fn family_purpose(family: Family) -> &'static str {
    match family {
        Family::Uniform => "size, walls and T drawn uniformly",
        Family::Planted => "a planted walk with walls around it, so always YES",
        Family::Full => "a walk that fills the board, up to T = 35, so always YES",
        Family::Shortest => "T on or next to the shortest walk",
        Family::Longest => "T on or next to the longest walk",
        Family::FreeCells => "T on or next to the number of free cells",
        Family::Gaps => "T in a gap between feasible lengths, so always NO",
        Family::DeadEnds => "corridors with dead ends",
        Family::Bottleneck => "two regions joined by a narrow gap",
        Family::Split => "two regions with no way between them",
        Family::Sealed => "a door or a start walled in, so always NO",
        Family::Colours => "walls on one chessboard colour, and a long T",
        Family::Parity => "T of the wrong parity, so always NO",
        Family::Corners => "S and D in corners and on edges",
        Family::Narrow => "boards two cells wide",
        Family::Adjacent => "S beside D, so that a walk must go round",
        Family::Snakes => "one winding corridor, or a spiral",
        Family::Combs => "a spine with teeth",
        Family::Trees => "branching corridors with one walk only",
        Family::Scattered => "many open cells that touch no other",
        Family::Pillars => "walls that touch no other",
        Family::Extreme => "at or near the end of some measure of a board",
    }
}

impl Display for Cancelled {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "interrupted")
    }
}

impl Display for Unsatisfiable {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::TooLongForYes { largest: (rows, cols), time } => write!(
                f,
                "no maze can be YES: {time} steps need {} cells, but a {rows}x{cols} board has {}",
                time + 1,
                rows * cols
            ),
            Self::Family(family) => write!(
                f,
                "the family `{}` ({}) gave no maze with these constraints in {PROBE_DRAWS} draws",
                family.name(),
                family_purpose(family)
            ),
        }
    }
}

impl Display for NoSuchMazes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.0 {
            Refusal::OutOfBounds(number) => write!(f, "{number}"),
            Refusal::EmptyRange => write!(f, "a range is empty: put the lower end first"),
            Refusal::Unsatisfiable(reason) => write!(f, "{reason}"),
        }
    }
}

impl Display for InvalidWalk {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "the walk {}", self.0)
    }
}

/// Follows "a walk that".
impl Display for Breach {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::WrongLength => "does not take exactly T steps",
            Self::WrongStart => "does not begin at the start",
            Self::OffTheFloor => "enters a wall or leaves the board",
            Self::CellTwice => "enters a cell twice",
            Self::Jump => "jumps",
            Self::WrongEnd => "does not end at the door",
        })
    }
}

impl Display for SolverBug {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Disagreement(maze) => {
                write!(f, "a bug in tempter: its solvers disagree on\n{maze:?}")
            }
            Self::BadWalk(maze, breach) => {
                write!(f, "a bug in tempter: its walk {breach} in\n{maze:?}")
            }
        }
    }
}

/// Follows "the solver says".
impl Display for Reply {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::Answer(yes) => answer_word(yes),
            Self::Undecided => "nothing within its node budget",
            Self::Miscased(true) => "Yes",
            Self::Miscased(false) => "No",
            Self::Noisy(_) => "a debug line, then the answer",
            Self::Surplus(_) => "one answer too many",
            Self::Missing => "nothing",
            Self::OutOfStep => "whatever it makes of the misread input",
            Self::Crash => "nothing: it crashes",
            Self::Hang => "nothing: it never ends",
        })
    }
}

/// Follows "the solver says".
impl Display for Got {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Reply(reply) => write!(f, "{reply}"),
            Self::BadWalk(walk, breach) => write!(f, "YES, by a walk that {breach}: {walk:?}"),
            Self::ValidWalk(walk) => {
                write!(f, "YES, by a valid walk, so the oracle is at fault: {walk:?}")
            }
            Self::OnImage(image, got) => write!(f, "{got} on its image\n{image}"),
            Self::WhenThorough(got) => {
                write!(f, "{got}, once its shortcut is off and every cut is on")
            }
            Self::OraclesDisagree => {
                write!(f, "nothing, because the frontier oracle disagrees with the reference")
            }
            Self::Misread(error) => write!(f, "nothing, because {error}"),
        }
    }
}

impl Display for Reading {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Strict => "the strict reader",
            Self::Forgiving => "the forgiving reader",
            Self::ForgivingOnUntidyCopy => "the forgiving reader, given an untidy copy,",
        })
    }
}

impl Display for CodecError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::ReadOtherMazes(reader, read) => {
                write!(f, "{reader} read other mazes:\n{}", judge_input(read))
            }
            Self::Refused(reader, error) => write!(f, "{reader} refused it: {error}"),
            Self::StrictAccepted(bytes) => {
                write!(f, "the strict reader accepted \"{}\"", bytes.escape_ascii())
            }
        }
    }
}

impl Display for Counterexample {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "the solver fails on this maze, whose answer is {}", answer_word(self.answer))?;
        if !self.is_repeatable {
            write!(f, " (but not on every call: it may keep state from earlier mazes)")?;
        }
        write!(f, ":\n{:?}", self.maze)
    }
}

impl Display for NothingCompared {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "no maze was compared: ask for more cases, or for fewer shards")
    }
}

impl Display for ProveError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotACut(fault) => write!(
                f,
                "{0} is no cut, so it cannot be proved this way; try `tempter fuzz --fault {0}`",
                fault.name()
            ),
            Self::EmptyShard => {
                write!(f, "no walk was checked: ask for more cells, or for fewer shards")
            }
        }
    }
}
