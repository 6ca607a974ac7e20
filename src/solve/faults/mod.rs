//! Solvers with one known mistake each.
//!
//! A fault stands for a whole program: it reads a list of cases, may carry state from one to the
//! next, and replies to each.

mod catalogue;
mod cuts;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{CATALOGUE, TEXTBOOK_ONLY};
pub(crate) use search::Habits;
use search::{Program, Slip};

use crate::maze::Maze;
use crate::maze::text::parse_cases;
use crate::solve::contest::{NODES_TO_FAIL, Style};
use crate::solve::verdict::Verdict;

pub(crate) struct Fault {
    pub name: &'static str,
    pub explanation: &'static str,
    pub fix: &'static str,
    /// The smallest failing input, with `/` for each line break. A slow fault fails on enough
    /// copies of it.
    witness: &'static str,
    mistake: Mistake,
    /// The right solution that the mistake is made in.
    pub style: Style,
}

#[derive(Clone, Copy)]
enum Mistake {
    /// Says NO before the search.
    RootCut(fn(&Maze) -> bool),
    /// Gives up a position, which it sees as a maze whose start is the dog.
    Cut(fn(&Maze) -> bool),
    Search(Slip),
    /// Answers with no search.
    Shortcut(fn(&Maze) -> bool),
    /// Has the right answer and spoils it in reading or printing.
    Io(fn(Turn) -> Reply),
    /// Right, but its style wastes time.
    Slow,
}

/// A case and its place in the input.
struct Turn<'a> {
    maze: &'a Maze,
    answer: bool,
    is_first: bool,
    is_last: bool,
    /// Whether an earlier case had a T that no board of its size allows.
    after_early_no: bool,
}

/// What a program makes of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(bool),
    /// The simulation ran out of nodes, so nothing is known.
    Undecided,
    /// `Yes` or `No`.
    Miscased(bool),
    /// The answer, with some other line before it.
    Noisy(bool),
    /// The last answer, and one more after it.
    Surplus(bool),
    Missing,
    /// The program has lost its place in the input and may do anything.
    Derailed,
    Crash,
    Hang,
}

impl Reply {
    pub fn is_wrong(self, answer: bool) -> bool {
        self != Reply::Answer(answer) && self != Reply::Undecided
    }

    pub fn describe(self) -> &'static str {
        match self {
            Reply::Answer(true) => "YES",
            Reply::Answer(false) => "NO",
            Reply::Undecided => "nothing within its node budget",
            Reply::Miscased(true) => "Yes",
            Reply::Miscased(false) => "No",
            Reply::Noisy(_) => "a debug line, then the answer",
            Reply::Surplus(_) => "one answer too many",
            Reply::Missing => "nothing",
            Reply::Derailed => "whatever it makes of the misread input",
            Reply::Crash => "nothing: it crashes",
            Reply::Hang => "nothing: it never ends",
        }
    }
}

impl Fault {
    pub fn named(name: &str) -> Option<&'static Fault> {
        CATALOGUE.iter().find(|fault| fault.name == name)
    }

    pub fn is_slow(&self) -> bool {
        matches!(self.mistake, Mistake::Slow)
    }

    /// The habits worth trying it with; none if no style of search changes its answers.
    pub fn habits(&self) -> Vec<Habits> {
        match self.mistake {
            Mistake::Search(slip) => slip.habits(),
            _ => Vec::new(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.mistake {
            Mistake::Slow | Mistake::Search(Slip::SkippedHeader) => Verdict::TLE,
            Mistake::Search(Slip::MarkBeforeBounds) => Verdict::RE,
            _ => Verdict::WA,
        }
    }

    /// The unsound cut, if that is what the mistake is.
    pub fn cut(&self) -> Option<fn(&Maze) -> bool> {
        match self.mistake {
            Mistake::RootCut(cut) | Mistake::Cut(cut) => Some(cut),
            _ => None,
        }
    }

    /// The smallest failing input, and how many times over it must be given.
    pub fn witness(&self) -> (Vec<Maze>, u64) {
        let cases =
            parse_cases(self.witness.replace('/', "\n")).expect("a test reads every witness");
        let nodes = || self.style.nodes(&cases[0], u64::MAX).unwrap_or(1);
        let copies = if self.is_slow() { NODES_TO_FAIL.div_ceil(nodes()) } else { 1 };
        (cases, copies)
    }

    /// The replies of one run over `cases`, with at most `budget` nodes spent on each.
    pub fn replies<'a>(
        &self,
        cases: &'a [Maze],
        budget: u64,
    ) -> impl Iterator<Item = Reply> + use<'a> {
        self.replies_in((self.style, Habits::default()), cases, budget)
    }

    /// The same, with the mistake made in another style of solution.
    pub fn replies_in<'a>(
        &self,
        (style, habits): (Style, Habits),
        cases: &'a [Maze],
        budget: u64,
    ) -> impl Iterator<Item = Reply> + use<'a> {
        let mistake = self.mistake;
        let mut program = Program::new(mistake, style, habits, budget);
        let mut after_early_no = false;
        cases.iter().enumerate().map(move |(index, maze)| match mistake {
            Mistake::Shortcut(answer) => Reply::Answer(answer(maze)),
            Mistake::Slow => {
                style.solve(maze, budget).map_or(Reply::Undecided, |(yes, _)| Reply::Answer(yes))
            }
            Mistake::Io(spoil) => {
                let (is_first, is_last) = (index == 0, index + 1 == cases.len());
                let answer = crate::solve::answer(maze);
                let reply = spoil(Turn { maze, answer, is_first, is_last, after_early_no });
                after_early_no |= maze.time() >= maze.area();
                reply
            }
            _ => program.reply(maze),
        })
    }
}
