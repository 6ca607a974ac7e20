//! The result of `stress`. The page and the JUnit file are made of the same parts.

use serde::Serialize;
use tempter_core::generate::{Seed, Stream};
use tempter_core::maze::{MAX_TIME, shapes};
use tempter_runner::build::CompileError;
use tempter_runner::messages::compiler_words;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, either, format_either};

use super::failure::{FailureJson, limits_fact};
use super::{Report, in_best_layout, strings};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input};
use crate::report::screen::{Detail, Fact, Importance, Screen, Tone, clip, fact};
use crate::tasks::stress::{Failure, Findings, Stressed, TINY_CELLS};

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
            Seed { number, stream } => {
                format_either!("{number}, stream {}", "{number}，生成器版本 {}", stream.number())
            }
        }
    }

    /// One sentence to go with the verdict.
    pub(in crate::report) fn headline(&self) -> String {
        match &self.findings {
            Err(_) => either("It does not compile.", "编译错误。").into(),
            Ok(Findings { failure: Some(failure), .. }) => failure.judgement.reason.to_string(),
            Ok(Findings { passed, is_interrupted, .. }) => {
                let when =
                    if *is_interrupted { either(" before the interrupt", "中断前") } else { "" };
                format_either!(
                    "No failure on {}{when}.",
                    "{when}对拍了 {}，没有发现错误。",
                    counted(passed.cases, Noun::Maze)
                )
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
        screen.essential().lead(
            tone,
            &self.label(),
            &format_either!(" {name}: {}", " {name}：{}", self.headline()),
        );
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
        end.say(&format_either!("Seed {}.", "随机种子 {}。", self.seed()));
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
    let mut covered = format_either!(
        "{} of {} shapes, {} of {MAX_TIME} values of T, walks of up to {} steps",
        "{1} 种尺寸中的 {0} 种，{MAX_TIME} 个 T 值中的 {2} 个，路径最长 {3} 步",
        passed.shapes.len(),
        shapes().len(),
        passed.times.len(),
        passed.longest
    );
    if passed.all_tiny {
        covered += &format_either!(
            "; every board of up to {TINY_CELLS} cells",
            "；不超过 {TINY_CELLS} 格的所有迷宫"
        );
    }
    if let Some(nodes) = passed.core_search {
        covered += &format_either!(
            ", the extreme boards, and searches of {} nodes in any order",
            "，各种极端迷宫，以及按任何方向顺序都要搜 {} 个结点的迷宫",
            grouped(nodes)
        );
    }
    let skipped = match passed.skipped {
        0 => either("none", "无").into(),
        mazes => format_either!(
            "{mazes} heavy mazes, in runs that were stopped: a right search may need longer than \
             the limit for each",
            "{mazes} 个开销大的迷宫，运行已被终止：正确的搜索在其中任何一个上都可能超时"
        ),
    };
    [
        fact(
            either("answers", "答案"),
            format_either!(
                "{yes} YES and {no} NO, in {}",
                "{yes} 个 YES，{no} 个 NO，共 {}",
                counted(passed.runs, Noun::Run)
            ),
        ),
        fact(either("covered", "覆盖"), covered),
        fact(
            either("timing", "卡时"),
            format_either!(
                "{} more that a slow search cannot pass",
                "另有 {} 个迷宫，剪枝不足的搜索无法通过",
                grouped(passed.timing_cases)
            ),
        ),
        fact(either("skipped", "跳过"), skipped),
    ]
}

/// For standard error.
pub(crate) fn compile_error(error: &CompileError) -> Screen {
    let mut screen = Screen::default();
    screen.essential().lead(
        Tone::Bad,
        crate::messages::error_label(),
        either(" the source does not compile", "编译错误"),
    );
    add_compile_error(&mut screen, error);
    screen
}

/// The hints come first, since the compiler may have much to say.
pub(super) fn add_compile_error(screen: &mut Screen, error: &CompileError) {
    let top = screen.essential();
    for note in &error.notes {
        top.lead(Tone::Warning, either("Note:", "注意："), &format!(" {note}"));
    }
    for hint in &error.hints {
        top.lead(Tone::Bold, either("hint:", "提示："), &format!(" {hint}"));
    }
    screen.section(Importance::Wanted).say(&compiler_words(error));
}

impl Report for Stressed {
    fn screen(&self, detail: Detail) -> Screen {
        in_best_layout(detail, |layout| self.screen_in(layout, detail))
    }

    fn warnings(&self) -> Vec<String> {
        let forms = self.findings.iter().flat_map(|findings| &findings.fragile_on);
        let warning = |form| {
            format_either!(
                "the program fails on input with {form}, which some judges' data has",
                "输入中有{form}时程序会出错，而有些 OJ 的数据正是如此"
            )
        };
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
