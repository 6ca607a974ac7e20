//! Turns a run into a verdict, by a judge's habits, and says what was wrong with the output.

use super::{End, Run};
use crate::solve::verdict::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The first case, from 0, that is answered wrongly or not at all. After a crash or a kill the
    /// cause may be a later case, because buffered answers are lost.
    pub case: Option<usize>,
    /// One plain sentence, in which cases and lines count from 1.
    pub detail: String,
}

/// Judges `run` against the right answers. Trailing blanks, CRLF and final newlines do not matter.
pub(crate) fn judge(run: &Run, expected: &[bool]) -> Judgement {
    let (verdict, case, detail) = compare(&run.stdout, expected);
    let (verdict, detail) = match &run.end {
        End::Exited => (verdict, detail),
        End::Crashed(cause) => (Verdict::RE, format!("The program ended with {cause}.")),
        End::Time => (Verdict::TLE, "The program ran out of CPU time.".into()),
        End::Stalled => (Verdict::TLE, "The program waited, without computing, too long.".into()),
        End::Memory => (Verdict::MLE, "The program ran out of memory.".into()),
        End::Output => (Verdict::OLE, "The program printed far more than the answers.".into()),
    };
    Judgement { verdict, case, detail }
}

fn word(answer: bool) -> &'static str {
    if answer { "YES" } else { "NO" }
}

fn is_answer(line: &[u8]) -> bool {
    matches!(line, b"YES" | b"NO")
}

fn compare(output: &[u8], expected: &[bool]) -> (Verdict, Option<usize>, String) {
    let lines =
        output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let words = expected.iter().map(|&answer| word(answer).as_bytes());
    if lines.clone().eq(words.clone()) {
        return (Verdict::AC, None, "Every answer is right.".into());
    }

    // Judges ignore all spacing when they tell PE from WA, so `YESNO` is PE too.
    if output.iter().filter(|byte| !byte.is_ascii_whitespace()).eq(words.clone().flatten()) {
        let (case, (line, _)) = (lines.zip(words).enumerate())
            .find(|(_, (line, word))| line != word)
            .unwrap_or_default();
        let problem = match line.first() {
            None => "is blank",
            Some(byte) if byte.is_ascii_whitespace() => "starts with a blank",
            Some(_) => "does not hold exactly one answer",
        };
        let detail = format!("The answers are right, but line {} {problem}.", case + 1);
        return (Verdict::PE, Some(case), detail);
    }

    let mut lines = lines.map(<[u8]>::trim_ascii_start).filter(|line| !line.is_empty());
    for (case, &answer) in expected.iter().enumerate() {
        let detail = match lines.next() {
            Some(line) if line == word(answer).as_bytes() => continue,
            Some(line) => wrong_line(line, case + 1, word(answer)),
            None if case == 0 => "The program printed nothing.".into(),
            None => format!(
                "A line is missing: the output ends after {case} of {} answers.",
                expected.len()
            ),
        };
        return (Verdict::WA, Some(case), detail);
    }
    let extra = lines.next().unwrap_or_default();
    let detail = if is_answer(extra) {
        format!("There is an extra answer, {}, after the last case.", quote(extra))
    } else {
        format!("There is an extra line, {}, after the last answer.", quote(extra))
    };
    (Verdict::WA, None, detail)
}

fn wrong_line(line: &[u8], number: usize, right: &str) -> String {
    let (shown, upper) = (quote(line), line.to_ascii_uppercase());
    if is_answer(line) {
        format!("Case {number} is answered {}, but the answer is {right}.", word(line == b"YES"))
    } else if is_answer(&upper) {
        format!("Case {number} is answered {shown} for {right}: the judge wants capitals.")
    } else if upper.split(|byte| !byte.is_ascii_alphabetic()).any(is_answer) {
        format!("Case {number} is answered {shown}, but the line must be {right} alone.")
    } else {
        format!("{shown} stands where the answer to case {number} belongs: is it a debug line?")
    }
}

/// Shortens and escapes a line, so that it is safe to show on a terminal.
fn quote(line: &[u8]) -> String {
    const SHOWN: usize = 40;
    let text = String::from_utf8_lossy(&line[..line.len().min(SHOWN)]);
    format!("`{}{}`", text.escape_debug(), if line.len() > SHOWN { "..." } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("Case 1: NO\n", WA, Some(0), "NO alone"),
            ("NO\nt=5\nYES\n", WA, Some(1), "debug line"),
            ("\x1b[2J\n", WA, Some(0), "`\\u{1b}[2J`"),
            ("NO\n", WA, Some(1), "missing"),
            ("", WA, Some(0), "nothing"),
            ("NO\nYES\nNO\n", WA, None, "extra answer"),
            ("NO\nYES\nbye\n", WA, None, "extra line"),
        ] {
            let got = judged(End::Exited, output, &[false, true]);
            assert_eq!((got.verdict, got.case), (verdict, case), "{output:?}");
            assert!(got.detail.contains(detail), "{output:?}: {}", got.detail);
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
            (End::Crashed("exit status 3".into()), "RE"),
            (End::Time, "TLE"),
            (End::Stalled, "TLE"),
            (End::Memory, "MLE"),
            (End::Output, "OLE"),
        ] {
            let got = judged(end, "NO\n", &[false, true]);
            assert_eq!((got.verdict.to_string().as_str(), got.case), (verdict, Some(1)));
        }
    }
}
