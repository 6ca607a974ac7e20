//! The result of `stress`. The page and the JUnit file are made of the same parts.

use serde::Serialize;

use super::{Report, in_best_layout, strings};
use crate::generate::{Seed, Stream};
use crate::maze::text::answers_text;
use crate::maze::{MAX_TIME, shapes};
use crate::program::build::CompileError;
use crate::program::clues::Informant;
use crate::program::stress::{Failure, Findings, Stressed, Symptom, TINY_CELLS};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input, input_of};
use crate::report::listing::add_line;
use crate::report::screen::{Detail, Fact, Importance, Screen, Tone, clip, fact};
use crate::report::words::{
    self, FaultWords, Shown, compiler_words, counted, fault_words, grouped,
};
use crate::solve::{Solved, Verdict};
use crate::support::text::harmless;

/// On one screen, an output gets a single line of this many columns.
const OUTPUT_WIDTH: usize = 66;

/// A long command loses its end in the first line, so that the verdict's reason stays in view.
const NAME_WIDTH: usize = 120;

const MOST_CASES_DRAWN: usize = 8;

impl Stressed {
    /// `None` if it was interrupted before anything failed, which shows nothing.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.findings {
            Err(_) => Some(Verdict::CE),
            Ok(Findings { failure: Some(failure), .. }) => Some(failure.judgement.verdict),
            Ok(Findings { is_interrupted: true, .. }) => None,
            Ok(_) => Some(Verdict::AC),
        }
    }

    pub(in crate::report) fn label(&self) -> String {
        self.verdict().map_or("INCOMPLETE".into(), |verdict| verdict.to_string())
    }

    /// The newest stream goes without saying, as it does on the command line.
    pub(in crate::report) fn seed(&self) -> String {
        match self.options.seed {
            Seed { number, stream: Stream::NEWEST } => number.to_string(),
            Seed { number, stream } => format!("{number}, stream {}", stream.number()),
        }
    }

    /// The cases that are worth a picture: the one that fails, or else a few that fail together.
    pub(in crate::report) fn cases_to_draw(&self) -> &[Solved] {
        let cases = self.failure().map_or(&[][..], |failure| &failure.cases);
        match self.culprit() {
            _ if cases.len() <= MOST_CASES_DRAWN => cases,
            Some(culprit) => std::slice::from_ref(culprit),
            None => &[],
        }
    }

    /// One sentence to go with the verdict.
    pub(in crate::report) fn headline(&self) -> String {
        match &self.findings {
            Err(_) => "It does not compile.".into(),
            Ok(Findings { failure: Some(failure), .. }) => failure.judgement.reason.to_string(),
            Ok(Findings { passed, is_interrupted, .. }) => {
                let when = if *is_interrupted { " before the interrupt" } else { "" };
                format!("No failure on {}{when}.", counted(passed.cases, "maze"))
            }
        }
    }

    /// The case whose answer is explained, if one is known to be answered wrongly.
    pub(in crate::report) fn culprit(&self) -> Option<&Solved> {
        let Failure { cases, judgement, .. } = self.failure()?;
        cases.get(judgement.case().filter(|_| judgement.verdict == Verdict::WA)?)
    }

    /// On the failure, or else on what was covered.
    pub(in crate::report) fn facts(&self, detail: Detail) -> Vec<Fact> {
        let Ok(findings) = &self.findings else { return Vec::new() };
        let limits = fact("limits", format!("{} for each run", findings.limits));
        let Some(failure) = &findings.failure else {
            return facts_of_pass(findings).into_iter().chain([limits]).collect();
        };
        let mut facts = vec![
            fact("expected", excerpt(&expected(failure), detail)),
            fact("printed", excerpt(&failure.stdout, detail)),
        ];
        if matches!(failure.judgement.verdict, Verdict::TLE | Verdict::MLE) {
            facts.push(limits);
        }
        let stderr = without_chatter(&failure.stderr);
        let is_summed_up = failure.clues.iter().any(|clue| clue.informant == Informant::Runtime);
        if !stderr.is_empty() && (detail == Detail::Everything || !is_summed_up) {
            facts.push(fact("stderr", stderr));
        }
        facts
    }

    pub(in crate::report) fn caveats(&self) -> Vec<&'static str> {
        let Some(failure) = self.failure() else { return Vec::new() };
        let mut caveats = Vec::new();
        if !failure.is_deterministic {
            caveats.push(
                "The program is not deterministic: the same input gave it different results. Look \
                 for uninitialised variables, or try --sanitize.",
            );
        }
        if !failure.is_fully_shrunk {
            caveats.push("Shrinking was cut short, so a smaller input may fail too.");
        }
        let is_said = failure.symptoms.contains(&Symptom::OnlyAfterLargerMaze);
        if failure.cases.len() == 2 && failure.judgement.verdict == Verdict::WA && !is_said {
            caveats.push("Neither case fails alone: the fault lies in going from one to the next.");
        }
        caveats
    }

    /// A screen with the verdict on it.
    pub(super) fn opening(&self) -> Screen {
        let tone = match self.verdict() {
            Some(Verdict::AC) => Tone::Good,
            None => Tone::Warning,
            Some(_) => Tone::Bad,
        };
        let name = clip(&Shown(&self.name).to_string(), NAME_WIDTH);
        let mut screen = Screen::default();
        screen.essential().lead(tone, &self.label(), &format!(" {name}: {}", self.headline()));
        screen
    }

    /// The likely cause, or else the symptoms.
    pub(super) fn add_diagnosis(&self, screen: &mut Screen) {
        let Some(failure) = self.failure() else { return };
        let section = screen.essential();
        if let Some(fault) = failure.cause {
            let FaultWords { explanation, fix } = fault_words(fault);
            section.lead(
                Tone::Bold,
                "Likely cause",
                &format!(" ({}): {explanation}.", fault.name()),
            );
            section.lead(Tone::Bold, "Fix", &format!(": {fix}."));
        }
        for symptom in &failure.symptoms {
            section.say(&symptom.to_string());
        }
    }

    /// The failing input, the facts, the caveats and the seed.
    pub(super) fn add_details(
        &self,
        screen: &mut Screen,
        layout: Layout,
        detail: Detail,
        saver: &str,
    ) {
        if let Some(failure) = self.failure() {
            let input = screen.section(Importance::Wanted).blank();
            failing_input(input, &failure.cases, self.culprit(), layout, saver);
            screen.essential().blank();
        }
        screen.section(Importance::IfThereIsSpace).facts(&self.facts(detail));
        let end = screen.essential();
        for caveat in self.caveats() {
            end.lead(Tone::Warning, "Note:", &format!(" {caveat}"));
        }
        end.say(&format!("Seed {}.", self.seed()));
    }

    fn screen_in(&self, layout: Layout, detail: Detail) -> Screen {
        let mut screen = self.opening();
        if self.findings.is_err() {
            return screen;
        }
        self.add_diagnosis(&mut screen);
        let clues = screen.section(Importance::Wanted);
        for clue in self.failure().iter().flat_map(|failure| &failure.clues) {
            add_line(clues, &self.name, clue.line, &clue.to_string(), &clue.code);
        }
        self.add_details(&mut screen, layout, detail, OUTPUT_FLAG);
        screen
    }
}

/// What `system("pause")` and the like print where there is no such command explains nothing.
fn without_chatter(stderr: &str) -> String {
    const CHATTER: [&str; 3] = ["pause", "cls", "color"];
    let is_chatter = |line: &str| {
        let line = line.to_lowercase();
        line.contains("not found") && CHATTER.iter().any(|name| line.contains(&format!(": {name}")))
    };
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_chatter(line)).collect();
    lines.join("\n").trim().into()
}

fn facts_of_pass(Findings { passed, .. }: &Findings) -> [Fact; 4] {
    let (yes, no) = (grouped(passed.yes), grouped(passed.cases - passed.yes));
    let mut covered = format!(
        "{} of {} shapes, {} of {MAX_TIME} values of T, walks of up to {} steps",
        passed.shapes.len(),
        shapes().len(),
        passed.times.len(),
        passed.longest
    );
    if passed.all_tiny {
        covered += &format!("; every board of up to {TINY_CELLS} cells");
    }
    if let Some(nodes) = passed.core_search {
        covered +=
            &format!(", the extreme boards, and searches of {} nodes in any order", grouped(nodes));
    }
    let skipped = match passed.skipped {
        0 => "none".into(),
        mazes => format!(
            "{mazes} heavy mazes, in runs that were stopped: a right search may need longer than the \
             limit for each"
        ),
    };
    [
        fact("answers", format!("{yes} YES and {no} NO, in {}", counted(passed.runs, "run"))),
        fact("covered", covered),
        fact(
            "timing",
            format!("{} more that a slow search cannot pass", grouped(passed.timing_cases)),
        ),
        fact("skipped", skipped),
    ]
}

fn expected(failure: &Failure) -> String {
    answers_text(failure.cases.iter().map(Solved::is_yes))
}

/// On one screen, `/` stands for each line break.
fn excerpt(output: &str, detail: Detail) -> String {
    let output = harmless(output.trim_end());
    match detail {
        _ if output.is_empty() => "(nothing)".into(),
        Detail::OneScreen => clip(&output.replace('\n', " / "), OUTPUT_WIDTH),
        Detail::Everything => output,
    }
}

/// For standard error. The hints come first, since the compiler may have much to say.
pub(crate) fn compile_error(error: &CompileError) -> Screen {
    let mut screen = Screen::default();
    let top = screen.essential().lead(Tone::Bad, words::ERROR, " the source does not compile");
    for hint in &error.hints {
        top.lead(Tone::Bold, "hint:", &format!(" {hint}"));
    }
    screen.section(Importance::Wanted).say(&compiler_words(error));
    screen
}

impl Report for Stressed {
    fn screen(&self, detail: Detail) -> Screen {
        in_best_layout(detail, |layout| self.screen_in(layout, detail))
    }

    fn warnings(&self) -> Vec<String> {
        let forms = self.findings.iter().flat_map(|findings| &findings.fragile_on);
        let warning =
            |form| format!("the program fails on input with {form}, which some judges' data has");
        forms.map(warning).collect()
    }

    fn json(&self) -> impl Serialize {
        let findings = self.findings.as_ref().ok();
        StressJson {
            verdict: self.label(),
            detail: self.headline(),
            seed: self.options.seed.number,
            stream: self.options.seed.stream.number(),
            profile: self.options.profile.name(),
            cases: findings.map_or(0, |findings| findings.passed.cases),
            skipped: findings.map_or(0, |findings| findings.passed.skipped),
            interrupted: findings.is_some_and(|findings| findings.is_interrupted),
            notes: strings(&self.notes),
            fragile_on: strings(findings.iter().flat_map(|findings| &findings.fragile_on)),
            compiler_output: self.findings.as_ref().err().map(ToString::to_string),
            failure: self.failure().map(|failure| FailureJson {
                input: input_of(&failure.cases),
                expected: expected(failure),
                stdout: &failure.stdout,
                stderr: &failure.stderr,
                walk: self.culprit().and_then(|case| Some(case.walk?.cells().collect())),
                deterministic: failure.is_deterministic,
                fully_shrunk: failure.is_fully_shrunk,
                symptoms: strings(&failure.symptoms),
                clues: (failure.clues.iter())
                    .map(|clue| ClueJson { line: clue.line, message: clue.to_string() })
                    .collect(),
                cause: failure.cause.map(|fault| CauseJson {
                    name: fault.name(),
                    explanation: fault_words(fault).explanation,
                    fix: fault_words(fault).fix,
                }),
            }),
        }
    }
}

#[derive(Serialize)]
struct StressJson<'a> {
    verdict: String,
    detail: String,
    seed: u64,
    stream: u32,
    profile: &'a str,
    cases: u64,
    skipped: u64,
    interrupted: bool,
    notes: Vec<String>,
    fragile_on: Vec<String>,
    compiler_output: Option<String>,
    failure: Option<FailureJson<'a>>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input: String,
    expected: String,
    stdout: &'a str,
    stderr: &'a str,
    walk: Option<Vec<(usize, usize)>>,
    deterministic: bool,
    fully_shrunk: bool,
    cause: Option<CauseJson>,
    symptoms: Vec<String>,
    clues: Vec<ClueJson>,
}

#[derive(Serialize)]
struct ClueJson {
    line: usize,
    message: String,
}

#[derive(Serialize)]
struct CauseJson {
    name: &'static str,
    explanation: &'static str,
    fix: &'static str,
}
