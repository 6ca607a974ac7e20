//! Compares a solver with the oracles.

use super::codec::CodecError;
use crate::generate::plausible;
use crate::maze::{Breach, LARGE_BOARD_CELLS, Maze, Symmetry, Walk};
use crate::solve::faults::{Fault, Reply};
use crate::solve::{Cut, Cuts, Pruned, frontier, reference};

/// The reference gets this many nodes. Beyond them the frontier oracle is the faster one.
const REFERENCE_NODES: u64 = 100;

/// One large maze in so many goes to both oracles, and there the reference gets this many nodes.
const ODDS_OF_BOTH: usize = 128;
pub(crate) const NODES_FOR_BOTH: u64 = 200_000;

/// 2^64 over the golden ratio, which spreads similar numbers widely.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// A fault's search gets this many nodes; a maze that needs more is counted as skipped.
const FAULT_NODES: u64 = 20_000;

/// The solver under test.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Pruned,
    Fault(Fault),
}

/// How much is done for each maze.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// One image, since a new maze is worth more than another image, and both oracles for a share
    /// of the large mazes.
    Usual,
    /// Every image, and both oracles.
    Full,
}

impl Effort {
    /// The choices go by the maze alone, so that they are the same in a shard and in a shrinker.
    fn images(self, maze: &Maze) -> &'static [Symmetry] {
        let others = Symmetry::OTHER_THAN_IDENTITY;
        match self {
            Effort::Full => others,
            Effort::Usual => std::slice::from_ref(&others[lot(maze) % others.len()]),
        }
    }

    fn asks_both_oracles(self, maze: &Maze) -> bool {
        match self {
            Effort::Usual => {
                maze.area() >= LARGE_BOARD_CELLS && lot(maze).is_multiple_of(ODDS_OF_BOTH)
            }
            Effort::Full => true,
        }
    }
}

/// A number that looks random, and depends on the maze alone.
fn lot(maze: &Maze) -> usize {
    let (start, door) = maze.ends();
    let rest = u64::from_le_bytes([start, door, maze.time() as u8, 0, 0, 0, 0, 0]);
    let mixed = (maze.open().wrapping_mul(GOLDEN) ^ rest).wrapping_mul(GOLDEN);
    (mixed >> u32::BITS) as usize
}

/// What was compared.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    pub cases: u64,
    pub yes: u64,
    pub by_reference: u64,
    pub by_frontier: u64,
    /// Large mazes on which the oracles were compared, and those on which the reference gave up.
    pub by_both: u64,
    pub too_long_for_both: u64,
    /// Mazes on which a fault ran out of nodes. They are not among `cases`.
    pub skipped: u64,
    /// Of the solver as it is shipped, and of [`Pruned::thorough`].
    pub shipped: SearchWork,
    pub thorough: SearchWork,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SearchWork {
    pub mazes: u64,
    pub nodes: u64,
    pub hits: [u64; Cut::ALL.len()],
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

impl Tally {
    pub fn add(&mut self, other: &Tally) {
        self.cases += other.cases;
        self.yes += other.yes;
        self.by_reference += other.by_reference;
        self.by_frontier += other.by_frontier;
        self.by_both += other.by_both;
        self.too_long_for_both += other.too_long_for_both;
        self.skipped += other.skipped;
        self.shipped.add(&other.shipped);
        self.thorough.add(&other.thorough);
    }

    /// Has the oracles answer the case with this index, and counts it.
    fn decide(&mut self, cases: &[Maze], index: usize, asks_both: bool) -> Result<bool, Mismatch> {
        let maze = &cases[index];
        let by_reference =
            reference::solve(maze, if asks_both { NODES_FOR_BOTH } else { REFERENCE_NODES });
        let expected = by_reference.unwrap_or_else(|| frontier::answer(maze));
        self.cases += 1;
        self.yes += u64::from(expected);
        if by_reference.is_none() {
            self.by_frontier += 1;
            self.too_long_for_both += u64::from(asks_both);
            return Ok(expected);
        }
        self.by_reference += 1;
        self.by_both += u64::from(asks_both);
        if asks_both && frontier::answer(maze) != expected {
            return Err(Mismatch { index, expected, got: Got::OraclesDisagree });
        }
        Ok(expected)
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
    WhenThorough(Box<Got>),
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

/// The same for [`Pruned::thorough`].
pub(super) fn check_thorough(solver: &mut Pruned, maze: &Maze, expected: bool) -> Result<(), Got> {
    check_pruned(solver, maze, expected).map_err(|got| Got::WhenThorough(Box::new(got)))
}

/// The least work that settles whether the shipped solver is right. An oracle is asked only about a NO,
/// since a YES has its walk, and not about one that follows from counting.
pub(super) fn compare_by_evidence(cases: &[Maze]) -> Result<(), Mismatch> {
    let mut solver = Pruned::new(Cuts::ALL);
    for (index, maze) in cases.iter().enumerate() {
        let is_yes = || {
            plausible(maze).contains(maze.time())
                && reference::solve(maze, REFERENCE_NODES).unwrap_or_else(|| frontier::answer(maze))
        };
        let got = match solver.solve(maze) {
            None if is_yes() => Got::Reply(Reply::Answer(false)),
            None => continue,
            Some(walk) => match walk.check(maze) {
                Err(breach) => Got::BadWalk(walk, breach),
                Ok(()) => continue,
            },
        };
        return Err(Mismatch { index, expected: frontier::answer(maze), got });
    }
    Ok(())
}

/// The pruned solver in each of the ways in which it is checked.
struct Solvers {
    shipped: Pruned,
    thorough: Pruned,
    /// Its work is not counted.
    for_images: Pruned,
}

impl Solvers {
    fn new() -> Solvers {
        let (shipped, for_images) = (Pruned::new(Cuts::ALL), Pruned::new(Cuts::ALL));
        Solvers { shipped, thorough: Pruned::thorough(), for_images }
    }

    fn check(&mut self, maze: &Maze, expected: bool, effort: Effort) -> Result<(), Got> {
        check_pruned(&mut self.shipped, maze, expected)?;
        check_thorough(&mut self.thorough, maze, expected)?;
        for &symmetry in effort.images(maze) {
            let image = maze.image(symmetry);
            check_pruned(&mut self.for_images, &image, expected)
                .map_err(|got| Got::OnImage(image, Box::new(got)))?;
        }
        Ok(())
    }
}

/// Runs the subject over the cases as one input.
pub(super) fn compare(
    subject: Subject,
    cases: &[Maze],
    effort: Effort,
    tally: &mut Tally,
) -> Result<(), Mismatch> {
    if let Subject::Fault(fault) = subject {
        return compare_fault(fault, cases, tally);
    }
    let (mut solvers, before) = (Solvers::new(), tally.cases);
    let compared = (0..cases.len()).try_for_each(|index| {
        let expected = tally.decide(cases, index, effort.asks_both_oracles(&cases[index]))?;
        solvers.check(&cases[index], expected, effort).map_err(|got| Mismatch {
            index,
            expected,
            got,
        })
    });
    tally.shipped.add_solver(&solvers.shipped, tally.cases - before);
    tally.thorough.add_solver(&solvers.thorough, tally.cases - before);
    compared
}

/// The same with every check, and nothing counted.
pub(super) fn compare_fully(subject: Subject, cases: &[Maze]) -> Result<(), Mismatch> {
    compare(subject, cases, Effort::Full, &mut Tally::default())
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
        let expected = tally.decide(cases, index, false)?;
        if reply.is_wrong(expected) {
            return Err(Mismatch { index, expected, got: Got::Reply(reply) });
        }
    }
    Ok(())
}
