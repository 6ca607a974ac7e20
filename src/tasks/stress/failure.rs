//! A failing input, with all that is known about why the program fails on it.

use tempter_core::maze::Maze;
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Fault;
use tempter_runner::clues::Clue;
use tempter_support::Verdict;

use super::symptoms::Symptom;
use super::tester::Outcome;
use crate::judge::Judgement;

/// Bytes of a program's output that are kept. No report shows more.
pub(super) const STDOUT_KEPT: usize = 4096;

#[derive(Clone)]
pub struct Failure {
    pub cases: Vec<Solved>,
    pub judgement: Judgement,
    pub stdout: String,
    pub stderr: String,
    /// Whether running the same inputs again gave the same results.
    pub is_deterministic: bool,
    /// Whether shrinking ended by itself, and not for lack of time.
    pub is_fully_shrunk: bool,
    pub cause: Option<Fault>,
    /// Faults that give the program's answers, although other mistakes give them too. Only the
    /// source can tell whether one of them is the cause.
    pub look_alikes: Vec<Fault>,
    pub symptoms: Vec<Symptom>,
    /// From the compiler and the sanitizers. The caller adds them, since they need the source.
    pub clues: Vec<Clue>,
}

impl Failure {
    /// The failure of one run, with no explanation yet.
    pub(super) fn of(Outcome { cases, run, judgement, .. }: &Outcome) -> Failure {
        Failure {
            cases: Solved::all(cases),
            judgement: judgement.clone(),
            stdout: String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(STDOUT_KEPT)])
                .into(),
            stderr: run.stderr.clone(),
            is_deterministic: true,
            is_fully_shrunk: true,
            cause: None,
            look_alikes: Vec::new(),
            symptoms: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// The failure of a run whose input has not been fully shrunk.
    pub(super) fn unshrunk(outcome: &Outcome, cause: Option<Fault>) -> Failure {
        Failure { cause, is_fully_shrunk: false, ..Failure::of(outcome) }
    }

    /// The case that is answered wrongly, if the verdict is WA and the case is known.
    pub fn culprit(&self) -> Option<&Solved> {
        if self.judgement.verdict != Verdict::WA {
            return None;
        }
        self.cases.get(self.judgement.case()?)
    }

    pub fn mazes(&self) -> Vec<Maze> {
        self.cases.iter().map(|case| case.maze).collect()
    }
}
