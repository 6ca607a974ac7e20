//! What is said of a failure that has no named cause.

use std::fmt::{self, Display, Formatter};

use super::{counted, grouped};
use crate::maze::text::answer_word;
use crate::program::clues::{Clue, Informant};
use crate::program::stress::Symptom;
use crate::program::{Limits, MIB};

impl Display for Symptom {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::OneAnswer { is_yes, mazes } => {
                let (never, mazes) = (answer_word(!is_yes), counted(mazes, "maze"));
                let advice = match is_yes {
                    true => "look at where the result is set and tested",
                    false => {
                        "see whether the search starts, can enter D, and hands its result back"
                    }
                };
                write!(f, "It never prints {never}, on {mazes}: {advice}.")
            }
            Self::AnswersForOtherTime { shift, mazes } => write!(
                f,
                "On all {} it gives the answer for T {} {}: look at how the steps are counted.",
                counted(mazes, "maze"),
                if shift < 0 { '-' } else { '+' },
                shift.abs()
            ),
            Self::Inverted { mazes } => {
                write!(f, "On all {} it gives the opposite answer.", counted(mazes, "maze"))
            }
            Self::RightOnSquares { squares } => write!(
                f,
                "It is right whenever N = M, on {}: look for rows and columns mixed up.",
                counted(squares, "maze")
            ),
            Self::OnlyAfterLargerMaze => write!(
                f,
                "It fails only after a larger maze: look for cells that it left behind, and at the \
                 bounds check."
            ),
            Self::OnlyLosesWalks { wrong } => write!(
                f,
                "It only ever loses walks ({} times NO for YES): look at the cuts, the marks and \
                 the steps.",
                grouped(wrong)
            ),
            Self::OnlyInventsWalks { wrong } => write!(
                f,
                "It only ever invents walks ({} times YES for NO): look at the marks, the bounds \
                 and the test at the door.",
                grouped(wrong)
            ),
            Self::LinesForOneCase(lines) => {
                write!(f, "It prints {} for one case.", counted(lines, "line"))
            }
            Self::DiesWithNoCase => {
                write!(f, "It fails even on `0 0 0` alone: look at how it starts, reads and ends.")
            }
            Self::TooLargeToStart(bytes) => write!(
                f,
                "It needs {0} MiB before it reads any maze. If that is its runtime's doing, as with \
                 Node.js, allow for it: try --memory-limit {1}M.",
                bytes.div_ceil(MIB),
                (bytes + Limits::JUDGE.memory).div_ceil(MIB).next_power_of_two()
            ),
            Self::OnlyOnUntidyInput => write!(
                f,
                "It passes the same mazes in the strict form: it trips over the file's CRLF line ends, \
                 trailing blanks or blank lines."
            ),
            Self::DiesOnEveryMaze => {
                write!(f, "It fails so on every maze tried, even on one that needs no search.")
            }
        }
    }
}

/// Without its place.
impl Display for Clue {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let who = match self.informant {
            Informant::Compiler => "the compiler warns",
            Informant::Sanitizer => "the sanitizer finds",
            Informant::Runtime => "it dies here",
        };
        write!(f, "{who}: {}", self.message)
    }
}
