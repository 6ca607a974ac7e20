//! Solvers with one known mistake each.
//!
//! A fault stands for a whole program: it reads a list of cases, may carry state from one to the
//! next, and replies to each.

mod catalogue;
mod io;
mod reply;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

use strum::VariantArray;

pub use catalogue::Fault;
use catalogue::{Mistake, definition};
use io::CaseInInput;
pub use reply::Reply;

use search::{Habits, Simulation};

use super::answer;
use super::contest::Style;
use super::cost::failing_nodes;
use crate::maze::Maze;
use crate::maze::text::parse_cases;
use tempter_support::Verdict;

/// The time limit that the witness of a slow fault is made to break.
const WITNESS_LIMIT: Duration = Duration::from_secs(1);

/// The smallest input on which a fault fails.
pub struct Witness {
    pub fault: Fault,
    pub cases: Vec<Maze>,
    /// How many times over the cases must be given, which only a slow fault needs.
    pub copies: usize,
}

impl Fault {
    pub fn catalogue() -> impl Iterator<Item = Fault> {
        Fault::VARIANTS.iter().copied().filter(|&fault| fault != Fault::TextbookOnly)
    }

    /// Those of the catalogue that give wrong output, as opposed to being slow.
    pub fn with_wrong_output() -> impl Iterator<Item = Fault> {
        Fault::catalogue().filter(|fault| !fault.is_slow())
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_slow(self) -> bool {
        matches!(definition(self).mistake, Mistake::Slow)
    }

    pub fn style(self) -> Style {
        definition(self).style
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Fault::SkippedHeader => Verdict::TLE,
            Fault::MarkBeforeBounds => Verdict::RE,
            _ if self.is_slow() => Verdict::TLE,
            _ => Verdict::WA,
        }
    }

    /// The unsound cut, if that is what the mistake is.
    pub fn cut(self) -> Option<fn(&Maze) -> bool> {
        match definition(self).mistake {
            Mistake::RootCut(cut) | Mistake::NodeCut(cut) => Some(cut),
            _ => None,
        }
    }

    pub fn witness(self) -> Witness {
        let text = definition(self).witness.replace('/', "\n");
        let cases = parse_cases(text).expect("a test reads every witness");
        let mut copies = 1;
        if self.is_slow() {
            copies = failing_nodes(WITNESS_LIMIT).div_ceil(self.style().all_nodes(&cases[0]));
        }
        Witness { fault: self, cases, copies: copies as usize }
    }

    /// The fault in the solution that the catalogue gives it.
    pub fn solver(self) -> WrongSolver {
        WrongSolver { fault: self, style: self.style(), habits: Habits::default() }
    }

    /// The fault in solutions of another style; none if no style changes its answers.
    pub fn solvers_in(self, style: Style) -> Vec<WrongSolver> {
        if !matches!(definition(self).mistake, Mistake::Search) {
            return Vec::new();
        }
        let solver = |habits| WrongSolver { fault: self, style, habits };
        Habits::that_matter_to(self).into_iter().map(solver).collect()
    }
}

/// A fault, and the kind of solution that it is made in.
#[derive(Clone, Copy)]
pub struct WrongSolver {
    pub fault: Fault,
    pub style: Style,
    habits: Habits,
}

impl WrongSolver {
    /// The replies of one run over `cases`, with at most `budget` nodes spent on each.
    pub fn replies(self, cases: &[Maze], budget: u64) -> Replies<'_> {
        let simulation = Simulation::new(self.fault, self.style, self.habits, budget);
        Replies { simulation, cases, next: 0, follows_early_no: false }
    }
}

/// Works out each reply only when it is asked for.
pub struct Replies<'a> {
    simulation: Simulation,
    cases: &'a [Maze],
    next: usize,
    follows_early_no: bool,
}

impl Iterator for Replies<'_> {
    type Item = Reply;

    fn next(&mut self) -> Option<Reply> {
        let maze = self.cases.get(self.next)?;
        let Simulation { mistake, style, budget, .. } = self.simulation;
        let reply = match mistake {
            Mistake::RootCut(_) | Mistake::NodeCut(_) | Mistake::Search => {
                self.simulation.reply(maze)
            }
            Mistake::Shortcut(shortcut) => Reply::Answer(shortcut(maze)),
            Mistake::Slow => match style.solve(maze, budget) {
                Some(searched) => Reply::Answer(searched.is_yes),
                None => Reply::Undecided,
            },
            Mistake::Io(reply) => reply(CaseInInput {
                maze,
                answer: answer(maze),
                is_first: self.next == 0,
                is_last: self.next + 1 == self.cases.len(),
                follows_early_no: self.follows_early_no,
            }),
        };
        self.next += 1;
        self.follows_early_no |= maze.time() >= maze.area();
        Some(reply)
    }
}
