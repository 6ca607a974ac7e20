//! Runs a program on one test of any problem, and decides its verdict.

use std::sync::Arc;

use tempter_support::Verdict;

use crate::blob::Blob;
use crate::compare::Comparison;
use crate::executor::{End, Executor, Limits, Run, RunError};
use crate::setter::SetterProgram;

/// How an output is compared with the answer.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    pub comparison: Comparison,
    /// If there is one, it alone decides.
    pub checker: Option<Arc<SetterProgram>>,
}

/// A run with its verdict.
pub struct GradedRun {
    pub run: Run,
    pub verdict: Verdict,
    /// What the checker said, if it was asked.
    pub comment: Option<String>,
}

impl Grader {
    /// Runs the program under exactly these limits.
    pub fn run(
        &self,
        program: &dyn Executor,
        input: &Blob,
        answer: &Blob,
        limits: Limits,
    ) -> Result<GradedRun, RunError> {
        let input = input.read()?;
        let run = program.run_for_answer(&input, answer.len(), limits)?;
        let answer = answer.read()?;
        let (mut verdict, mut comment) = (run.verdict(&answer), None);
        if run.end == End::Exited {
            if let Some(checker) = &self.checker {
                let (checked, said) = checker.check(&input, &run.stdout, &answer)?;
                (verdict, comment) = (checked, Some(said));
            } else if verdict != Verdict::AC && self.comparison.forgives(&run.stdout, &answer) {
                verdict = Verdict::AC;
            }
        }
        Ok(GradedRun { run, verdict, comment })
    }

    /// Whether it accepts an output that is not the answer. This is for the outputs of edited
    /// programs, which may be so strange that the checker fails, and that counts as a no.
    pub fn forgives(&self, input: &[u8], output: &[u8], answer: &[u8]) -> bool {
        match &self.checker {
            Some(checker) => {
                matches!(checker.run_checker(input, output, answer), Ok((Verdict::AC, _)))
            }
            None => self.comparison.forgives(output, answer),
        }
    }
}
