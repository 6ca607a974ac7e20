//! Explains the verdict of a run: which case is answered wrongly, and in what way.

mod difference;
pub(crate) mod output;

pub use difference::Difference;
pub use output::{Misspelling, OutputFlaw, Quote, Spacing};
use tempter_core::maze::text::answers_text;
use tempter_runner::{End, GradedRun, Run};
use tempter_support::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// How the run ended is the whole reason: it was accepted, or it crashed or was stopped.
    End(End),
    /// The run ended normally, but its output is not right.
    Output(OutputFlaw),
    /// The same for another problem, with what the checker said if there is one.
    Differs(Difference, Option<String>),
}

impl Judgement {
    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::AC
    }

    /// The first case, from 0, that is known to be answered wrongly or not at all.
    pub fn case(&self) -> Option<usize> {
        match &self.reason {
            Reason::Output(flaw) => flaw.case(),
            Reason::End(_) | Reason::Differs(..) => None,
        }
    }
}

/// Gives `run` its verdict, and finds the reason for it. `expected` has the right answer to each
/// case.
pub fn judge(run: &Run, expected: &[bool]) -> Judgement {
    let verdict = run.verdict(answers_text(expected.iter().copied()).as_bytes());
    let flaw = match verdict {
        Verdict::PE => output::flaw_in_spacing(&run.stdout, expected),
        Verdict::WA => output::flaw_in_words(&run.stdout, expected),
        _ => None,
    };
    Judgement { verdict, reason: flaw.map_or(Reason::End(run.end), Reason::Output) }
}

/// Finds the reason for the verdict of a run on another problem.
pub fn judge_text(GradedRun { run, verdict, comment }: &GradedRun, answer: &[u8]) -> Judgement {
    let reason = match verdict {
        Verdict::WA | Verdict::PE => {
            Reason::Differs(Difference::between(&run.stdout, answer), comment.clone())
        }
        _ => Reason::End(run.end),
    };
    Judgement { verdict: *verdict, reason }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_runner::Crash;

    fn judged(end: End, output: &str, expected: &[bool]) -> Judgement {
        let (stdout, stderr) = (output.into(), String::new());
        judge(&Run { end, stdout, stderr, cpu: Default::default(), memory: 0 }, expected)
    }

    #[test]
    fn outputs_get_their_verdict_case_and_detail() {
        use Verdict::{AC, PE, WA};
        for (output, verdict, case, detail) in [
            ("NO\nYES\n", AC, None, "right"),
            ("NO \t\r\nYES", AC, None, "right"),
            ("NO\nYES\n\n \n", AC, None, "right"),
            ("NO\n\nYES\n", PE, Some(1), "line 2 is blank"),
            (" NO\nYES\n", PE, Some(0), "starts with a blank"),
            ("NO YES\n", PE, Some(0), "exactly one answer"),
            ("NOYES", PE, Some(0), "exactly one answer"),
            ("NO\nNO\n", WA, Some(1), "answered NO, but the answer is YES"),
            ("NO\n\nNO\n", WA, Some(1), "answered NO"),
            ("NO\nYes\n", WA, Some(1), "`Yes` for YES"),
            ("N0\n", WA, Some(0), "a zero"),
            ("NO\nＹＥＳ\n", WA, Some(1), "full-width"),
            ("否\n", WA, Some(0), "in English"),
            ("Case 1: NO\n", WA, Some(0), "NO alone"),
            ("NO\nt=5\nYES\n", WA, Some(1), "debug line"),
            ("\x1b[2J\n", WA, Some(0), "`\\u{1b}[2J`"),
            ("NO\n", WA, Some(1), "missing"),
            ("", WA, Some(0), "nothing"),
            ("NO\nYES\nNO\n", WA, None, "extra answer"),
            ("NO\nYES\nbye\n", WA, None, "extra line"),
        ] {
            let got = judged(End::Exited, output, &[false, true]);
            assert_eq!((got.verdict, got.case()), (verdict, case), "{output:?}");
            assert!(got.reason.to_string().contains(detail), "{output:?}: {}", got.reason);
        }
    }

    #[test]
    fn no_cases_need_no_output() {
        assert_eq!(judged(End::Exited, "\n", &[]).verdict, Verdict::AC);
        assert_eq!(judged(End::Exited, "NO\n", &[]).verdict, Verdict::WA);
    }

    #[test]
    fn a_bad_end_outranks_the_output() {
        for (end, verdict) in [
            (End::Crashed(Crash::ExitStatus(3)), "RE"),
            (End::OutOfTime, "TLE"),
            (End::Stalled, "TLE"),
            (End::OutOfMemory, "MLE"),
            (End::TooMuchOutput, "OLE"),
        ] {
            let got = judged(end, "NO\n", &[false, true]);
            assert_eq!((got.verdict.to_string().as_str(), got.case()), (verdict, None));
        }
    }
}
