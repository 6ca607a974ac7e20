//! A failing input, with all that is known about why the program fails on it.

use std::io;

use tempter_core::maze::Maze;
use tempter_core::maze::text::{answers_text, judge_input};
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Fault;
use tempter_runner::clues::Clue;
use tempter_runner::{Blob, GradedRun, Run};
use tempter_support::Verdict;

use super::symptoms::Symptom;
use super::tester::Outcome;
use crate::judge::{Judgement, judge_text};
use crate::other::TextTest;

/// Bytes of a program's output that are kept. No report shows more.
pub(super) const STDOUT_KEPT: usize = 4096;

#[derive(Clone)]
pub struct Failure {
    /// Empty for another problem, which has `text` instead.
    pub cases: Vec<Solved>,
    pub text: Option<TextTest>,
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
        Failure { cases: Solved::all(cases), ..Failure::of_run(run, judgement.clone()) }
    }

    pub(crate) fn on_text(test: TextTest, graded: &GradedRun) -> io::Result<Failure> {
        let judgement = judge_text(graded, &test.answer.read()?);
        Ok(Failure { text: Some(test), ..Failure::of_run(&graded.run, judgement) })
    }

    fn of_run(run: &Run, judgement: Judgement) -> Failure {
        Failure {
            cases: Vec::new(),
            text: None,
            judgement,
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

    pub fn input(&self) -> Blob {
        self.text.as_ref().map_or_else(|| judge_input(&self.mazes()).into(), |it| it.input.clone())
    }

    pub fn answer(&self) -> Blob {
        let of_mazes = || answers_text(self.cases.iter().map(Solved::is_yes)).into();
        self.text.as_ref().map_or_else(of_mazes, |test| test.answer.clone())
    }

    /// Whether both have the same verdict and, if the output is wrong, the same output.
    pub(crate) fn behaved_like(&self, other: &Failure) -> bool {
        let verdict = self.judgement.verdict;
        let has_output = matches!(verdict, Verdict::WA | Verdict::PE);
        verdict == other.judgement.verdict && (!has_output || self.stdout == other.stdout)
    }

    pub fn mazes(&self) -> Vec<Maze> {
        self.cases.iter().map(|case| case.maze).collect()
    }
}
