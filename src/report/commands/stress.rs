//! The result of `stress`. The page and the JUnit file are made of the same parts.

use serde::Serialize;

use super::failure::{FailureJson, limits_fact};
use super::{Report, in_best_layout, strings};
use crate::generate::{Seed, Stream};
use crate::maze::{MAX_TIME, shapes};
use crate::program::build::CompileError;
use crate::program::stress::{Failure, Findings, Stressed, TINY_CELLS};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input};
use crate::report::screen::{Detail, Fact, Importance, Screen, Tone, clip, fact};
use crate::report::words::{self, Shown, compiler_words, counted, grouped};
use crate::solve::Verdict;

/// A long command loses its end in the first line, so that the verdict's reason stays in view.
const NAME_WIDTH: usize = 120;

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
        label_of(self.verdict())
    }

    /// The newest stream goes without saying, as it does on the command line.
    pub(in crate::report) fn seed(&self) -> String {
        match self.options.seed {
            Seed { number, stream: Stream::NEWEST } => number.to_string(),
            Seed { number, stream } => format!("{number}, stream {}", stream.number()),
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

    /// On the failure, or else on what was covered.
    pub(in crate::report) fn facts(&self, detail: Detail) -> Vec<Fact> {
        let Ok(findings) = &self.findings else { return Vec::new() };
        match &findings.failure {
            Some(failure) => failure.facts(findings.limits, detail),
            None => {
                facts_of_pass(findings).into_iter().chain([limits_fact(findings.limits)]).collect()
            }
        }
    }

    pub(in crate::report) fn caveats(&self) -> Vec<&'static str> {
        self.failure().map(Failure::caveats).unwrap_or_default()
    }

    /// A screen with the verdict on it.
    pub(super) fn opening(&self) -> Screen {
        let tone = tone_of(self.verdict());
        let name = clip(&Shown(&self.name).to_string(), NAME_WIDTH);
        let mut screen = Screen::default();
        screen.essential().lead(tone, &self.label(), &format!(" {name}: {}", self.headline()));
        screen
    }

    /// The likely cause, or else the symptoms.
    pub(super) fn add_diagnosis(&self, screen: &mut Screen) {
        if let Some(failure) = self.failure() {
            failure.add_diagnosis(screen.essential());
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
            failing_input(input, &failure.cases, failure.culprit(), layout, saver);
            screen.essential().blank();
        }
        screen.section(Importance::IfThereIsSpace).facts(&self.facts(detail));
        let end = screen.essential();
        if let Some(failure) = self.failure() {
            failure.add_caveats(end);
        }
        end.say(&format!("Seed {}.", self.seed()));
    }

    fn screen_in(&self, layout: Layout, detail: Detail) -> Screen {
        let mut screen = self.opening();
        if self.findings.is_err() {
            return screen;
        }
        self.add_diagnosis(&mut screen);
        if let Some(failure) = self.failure() {
            failure.add_clues(screen.section(Importance::Wanted), &self.name);
        }
        self.add_details(&mut screen, layout, detail, OUTPUT_FLAG);
        screen
    }
}

pub(super) fn label_of(verdict: Option<Verdict>) -> String {
    verdict.map_or("INCOMPLETE".into(), |verdict| verdict.to_string())
}

pub(super) fn tone_of(verdict: Option<Verdict>) -> Tone {
    match verdict {
        Some(Verdict::AC) => Tone::Good,
        None => Tone::Warning,
        Some(_) => Tone::Bad,
    }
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

/// For standard error.
pub(crate) fn compile_error(error: &CompileError) -> Screen {
    let mut screen = Screen::default();
    screen.essential().lead(Tone::Bad, words::ERROR, " the source does not compile");
    add_compile_error(&mut screen, error);
    screen
}

/// The hints come first, since the compiler may have much to say.
pub(super) fn add_compile_error(screen: &mut Screen, error: &CompileError) {
    let top = screen.essential();
    for hint in &error.hints {
        top.lead(Tone::Bold, "hint:", &format!(" {hint}"));
    }
    screen.section(Importance::Wanted).say(&compiler_words(error));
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
            failure: self.failure().map(Failure::json),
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
