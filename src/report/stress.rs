//! The outcome of `stress`, as terminal text and JSON. The page and the JUnit file use it too.

use serde_json::{Value, json};

use super::text::{self, BAD, BOLD, GOOD, WARN, counted, grouped, harmless, indented};
use crate::maze::Maze;
use crate::maze::text::{answers_text, judge_input};
use crate::program::stress::{Failure, Options, Report};
use crate::solve::verdict::Verdict;
use crate::solve::{answer, solve};

/// Lines of a program's output that are shown.
const LINES_SHOWN: usize = 6;

pub(crate) struct Summary {
    pub name: String,
    pub options: Options,
    /// What was done to make the source build.
    pub notes: Vec<String>,
    /// The error is the compiler's words.
    pub outcome: Result<Report, String>,
    pub interrupted: bool,
}

impl Summary {
    pub fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref().ok()?.failure.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Err(_) => Verdict::CE,
            Ok(_) => self.failure().map_or(Verdict::AC, |failure| failure.judgement.verdict),
        }
    }

    /// A run that was cut short has shown nothing, so it is not called AC.
    pub fn label(&self) -> String {
        match self.verdict() {
            Verdict::AC if self.interrupted => "INCOMPLETE".into(),
            verdict => verdict.to_string(),
        }
    }

    /// One sentence to go with the verdict.
    pub fn headline(&self) -> String {
        match (&self.outcome, self.failure()) {
            (Err(_), _) => "It does not compile.".into(),
            (_, Some(failure)) => failure.judgement.detail.clone(),
            (Ok(report), None) => {
                let when = if self.interrupted { " before the interrupt" } else { "" };
                format!("No failure on {}{when}.", counted(report.coverage.cases, "maze"))
            }
        }
    }

    /// The case to draw: the one answered wrongly, or else the last.
    pub fn culprit(&self) -> Option<&Maze> {
        let Failure { cases, judgement, .. } = self.failure()?;
        cases.get(judgement.case.filter(|_| judgement.verdict == Verdict::WA)?).or(cases.last())
    }

    /// Labelled lines on the failure, or on what was covered.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let Ok(Report { limits, coverage, failure, .. }) = &self.outcome else { return Vec::new() };
        let limits =
            ("limits", format!("{:?} and {} MiB for each run", limits.time, limits.memory >> 20));
        let Some(failure) = failure else {
            let tiny = if coverage.all_tiny { "; every board of up to 6 cells" } else { "" };
            let (shapes, times, longest) =
                (coverage.shapes.len(), coverage.times.len(), coverage.longest);
            let (yes, no) = (grouped(coverage.yes), grouped(coverage.cases - coverage.yes));
            let (runs, timing) = (counted(coverage.runs, "run"), grouped(coverage.timing_cases));
            let covered = format!(
                "{shapes} of 25 shapes, {times} of 49 values of T, walks of up to {longest} steps"
            );
            let skipped = match coverage.skipped {
                0 => "none".into(),
                mazes => format!(
                    "{mazes} heavy mazes, on which it was stopped: a right search may be that slow, but so is a hang"
                ),
            };
            return vec![
                ("answers", format!("{yes} YES and {no} NO, in {runs}")),
                ("covered", covered + tiny),
                ("timing", format!("{timing} more that a slow search cannot pass")),
                ("skipped", skipped),
                limits,
            ];
        };
        let mut facts = vec![
            ("expected", excerpt(&answers_text(failure.cases.iter().map(answer)))),
            ("printed", excerpt(&failure.stdout)),
        ];
        facts.extend(
            (!failure.stderr.trim().is_empty()).then(|| ("stderr", excerpt(&failure.stderr))),
        );
        facts.extend(
            matches!(failure.judgement.verdict, Verdict::TLE | Verdict::MLE).then_some(limits),
        );
        facts
    }

    pub fn caveats(&self) -> Vec<&'static str> {
        let Some(failure) = self.failure() else { return Vec::new() };
        let caveats = [
            (
                !failure.is_deterministic,
                "The program is not deterministic: the same input gave it different results. Look for uninitialised variables, or try --sanitize.",
            ),
            (!failure.is_fully_shrunk, "Shrinking was cut short, so a smaller input may fail too."),
            (
                failure.cases.len() == 2 && failure.judgement.verdict == Verdict::WA,
                "Neither case fails alone: the fault lies in going from one case to the next.",
            ),
        ];
        caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
    }

    pub fn text(&self) -> String {
        let (verdict, name) = (self.label(), super::words::Shown(&self.name));
        let style = if verdict == "AC" { GOOD } else { BAD };
        let mut report = format!("{style}{verdict}{style:#} {name}: {}\n", self.headline());
        report.extend(self.failure().map(|failure| text::failing_input(&failure.cases)));
        for (label, value) in self.facts() {
            report +=
                &format!("  {label:10}{}\n", indented(&value).trim().replace('\n', "\n          "));
        }
        report.extend(self.culprit().map(|maze| format!("\n{}", text::evidence(maze))));
        report.extend(
            self.caveats().into_iter().map(|caveat| format!("{WARN}Note:{WARN:#} {caveat}\n")),
        );
        if let Some(fault) = self.failure().and_then(|failure| failure.cause) {
            report += &format!(
                "{BOLD}Likely cause{BOLD:#} ({}): {}.\n{BOLD}Fix{BOLD:#}: {}.\n",
                fault.name, fault.explanation, fault.fix
            );
        }
        report.extend(self.outcome.is_ok().then(|| format!("Seed {}.\n", self.options.seed)));
        report
    }

    pub fn json(&self) -> Value {
        let report = self.outcome.as_ref().ok();
        let failure = self.failure().map(|failure| {
            let walk = self.culprit().and_then(solve).map(|walk| walk.cells().collect::<Vec<_>>());
            json!({
                "input": judge_input(&failure.cases),
                "expected": answers_text(failure.cases.iter().map(answer)),
                "stdout": failure.stdout,
                "stderr": failure.stderr,
                "walk": walk,
                "deterministic": failure.is_deterministic,
                "fully_shrunk": failure.is_fully_shrunk,
                "cause": failure.cause.map(|f| json!({ "name": f.name, "explanation": f.explanation, "fix": f.fix })),
            })
        });
        json!({
            "verdict": self.label(),
            "detail": self.headline(),
            "seed": self.options.seed,
            "profile": self.options.profile,
            "cases": report.map_or(0, |report| report.coverage.cases),
            "skipped": report.map_or(0, |report| report.coverage.skipped),
            "interrupted": self.interrupted,
            "notes": self.notes,
            "fragile_on": report.map_or(&[][..], |report| &report.fragile_on),
            "compiler_output": self.outcome.as_ref().err(),
            "failure": failure,
        })
    }
}

fn excerpt(output: &str) -> String {
    let mut lines: Vec<String> =
        harmless(output.trim_end()).lines().map(|line| line.chars().take(120).collect()).collect();
    if lines.len() > LINES_SHOWN {
        lines.splice(LINES_SHOWN.., ["...".into()]);
    }
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n") }
}
