//! The right answers. No oracle has a cut in it or before it, and they check one another.

use super::mismatch::{Got, Mismatch, Part, Work, attempt};
use super::watch::Beacon;
use crate::maze::{Maze, Times};
use crate::solve::fast_reference::{self, Answers};
use crate::solve::{frontier, reference};

/// The fast reference decides a maze that takes it no more nodes than this.
pub const REFERENCE_NODES: u64 = 100_000;

/// The plain reference is slower, so it checks the fast one within fewer nodes...
const PLAIN_NODES: u64 = 300;
/// ...but for one maze in so many, on which it gets [`REFERENCE_NODES`] too.
const ODDS_OF_A_LONG_CHECK: u64 = 64;

/// Who decides the mazes.
#[derive(Clone, Copy, PartialEq)]
pub enum Oracles {
    /// The reference within its budget, and the frontier oracle past that.
    All,
    /// The reference, however long it takes.
    ReferenceOnly,
}

/// What the oracles agree on about a maze's board. It always includes the maze's own T.
pub(super) struct Decision {
    pub answers: Answers,
    /// The values of T that the reference answered. The frontier oracle answered the others.
    pub by_reference: Times,
    /// Whether the plain reference answered the maze too.
    pub by_both_references: bool,
}

impl Oracles {
    pub(super) fn decide(self, maze: &Maze, beacon: &Beacon<Work>) -> Result<Decision, Mismatch> {
        let is_long = maze.fingerprint().is_multiple_of(ODDS_OF_A_LONG_CHECK);
        self.decide_within(if is_long { REFERENCE_NODES } else { PLAIN_NODES }, maze, beacon)
    }

    pub(super) fn decide_within(
        self,
        plain_nodes: u64,
        maze: &Maze,
        beacon: &Beacon<Work>,
    ) -> Result<Decision, Mismatch> {
        let cases = &[*maze];
        let budget = if self == Oracles::All { REFERENCE_NODES } else { u64::MAX };
        let fast = attempt(beacon, Part::FastReference, cases, || {
            Ok(fast_reference::answers(maze, budget))
        })?;
        let plain = attempt(beacon, Part::Reference, cases, || {
            let Some(is_yes) = reference::solve(maze, plain_nodes) else {
                return Ok(Answers::default());
            };
            let known = Times::only(maze.time());
            Ok(Answers { known, yes: if is_yes { known } else { Times::default() } })
        })?;
        let mut opinions = vec![(Part::Reference, plain), (Part::FastReference, fast)];
        if self == Oracles::All {
            let yes = attempt(beacon, Part::Frontier, cases, || Ok(frontier::times(maze)))?;
            opinions.push((Part::Frontier, Answers { known: Times::ALL, yes }));
        }
        let answers =
            agreement(&opinions).map_err(|got| Mismatch::at_last(Part::Reference, got, cases))?;
        Ok(Decision {
            answers,
            by_reference: plain.known | fast.known,
            by_both_references: (plain.known & fast.known).contains(maze.time()),
        })
    }
}

/// All that the oracles say, unless one says YES where another says NO.
fn agreement(opinions: &[(Part, Answers)]) -> Result<Answers, Got> {
    let (mut yes, mut no) = (Times::default(), Times::default());
    for (_, answers) in opinions {
        yes = yes | answers.yes;
        no = no | answers.known & !answers.yes;
    }
    let Some(time) = (yes & no).first() else { return Ok(Answers { known: yes | no, yes }) };
    let mut answers = Vec::new();
    for &(oracle, opinion) in opinions {
        answers.extend(opinion.get(time).map(|is_yes| (oracle, is_yes)));
    }
    Err(Got::OraclesDisagree { time, answers })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oracles_must_agree_wherever_two_of_them_answer() {
        let partial = |yes| (Part::Reference, Answers { known: Times::between(1, 3), yes });
        let whole = (Part::Frontier, Answers { known: Times::ALL, yes: Times::between(3, 5) });
        assert_eq!(agreement(&[partial(Times::only(3)), whole]).unwrap().yes, Times::between(3, 5));
        let Err(Got::OraclesDisagree { time, answers }) =
            agreement(&[partial(Times::default()), whole])
        else {
            panic!("they disagree");
        };
        assert_eq!((time, answers), (3, vec![(Part::Reference, false), (Part::Frontier, true)]));
    }
}
