//! The result of `stress`. The page and the JUnit file are made of the same parts.

use serde::Serialize;
use tempter_core::generate::{Seed, Stream};
use tempter_core::maze::{MAX_TIME, shapes};
use tempter_runner::build::CompileError;
use tempter_runner::messages::compiler_message;
use tempter_support::text::clip;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, tr};
use tempter_tasks::repair::Sanitized;
use tempter_tasks::stress::{Findings, Inputs, Stressed, TINY_CELLS};

use super::failure::{self, FailureJson, limits_fact};
use super::{Report, in_best_layout, strings};
use crate::report::drawing::{Layout, OUTPUT_FLAG};
use crate::report::screen::{Detail, Fact, INDENT, Importance, Screen, Section, Tone, fact};

/// A longer command is cut in the first line, so that the reason for the verdict stays in view.
const NAME_WIDTH: usize = 120;

pub(in crate::report) fn label(stressed: &Stressed) -> String {
    label_of(stressed.verdict())
}

/// The seed, with its stream unless that is the newest, which is the default.
pub(in crate::report) fn seed(stressed: &Stressed) -> String {
    match stressed.options.seed {
        _ if matches!(stressed.inputs, Inputs::Data) => String::new(),
        Seed { number, stream: Stream::NEWEST } => number.to_string(),
        Seed { number, stream } => {
            tr!("{number}, stream {}", "{number}，生成器版本 {}", stream.number())
        }
    }
}

/// What the program was tested on, one by one.
pub(in crate::report) fn noun(stressed: &Stressed) -> Noun {
    match stressed.inputs {
        Inputs::Mazes => Noun::Maze,
        Inputs::Generated { .. } => Noun::Input,
        Inputs::Data => Noun::Test,
    }
}

/// The command that tries only the generated input which failed.
pub(in crate::report) fn repeating_command(stressed: &Stressed) -> Option<String> {
    let Inputs::Generated { flags, program } = &stressed.inputs else { return None };
    let seed = stressed.failure()?.text.as_ref()?.seed?;
    let flags = flags.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    let program = program.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    Some(format!("tempter stress --seed {seed} --seconds 1ms {flags} {program}"))
}

/// A word as the user's shell takes it.
fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_=./".contains(c)) && !word.is_empty() {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        shlex::try_quote(word).unwrap_or_default().into()
    }
}

/// Adds the seed, and how to repeat a failure.
pub(super) fn add_seed(section: &mut Section, stressed: &Stressed) {
    if let Some(command) = repeating_command(stressed) {
        section
            .say(tr!("To repeat it:", "重现这个错误："))
            .verbatim(INDENT, Shown(command).to_string());
    } else if !matches!(stressed.inputs, Inputs::Data) {
        section.say(tr!("Seed {}.", "随机种子 {}。", seed(stressed)));
    }
}

/// One sentence to go with the verdict.
pub(in crate::report) fn headline(stressed: &Stressed) -> String {
    match &stressed.findings {
        Err(_) => tr!("It does not compile.", "编译错误。"),
        Ok(Findings { failure: Some(failure), .. }) => failure.judgement.reason.to_string(),
        Ok(Findings { passed, is_interrupted, .. }) => {
            let when = if *is_interrupted {
                tr!(" before the interrupt", "中断前")
            } else {
                String::new()
            };
            tr!(
                "No failure on {}{when}.",
                "{when}对拍了 {}，没有发现错误。",
                counted(passed.cases, noun(stressed))
            )
        }
    }
}

/// The facts about the failure or, if there is none, about what was tested.
pub(in crate::report) fn facts(stressed: &Stressed, detail: Detail) -> Vec<Fact> {
    let Ok(findings) = &stressed.findings else { return Vec::new() };
    let mut facts = match &findings.failure {
        Some(failure) => failure::facts(failure, findings.limits, detail),
        None if matches!(stressed.inputs, Inputs::Mazes) => facts_of_pass(findings),
        None => vec![limits_fact(findings.limits)],
    };
    if matches!(findings.sanitized, Sanitized::Unavailable) {
        facts.push(fact(tr!("unchecked", "未检查"), without_sanitizers()));
    }
    facts
}

pub(super) fn without_sanitizers() -> String {
    tr!(
        "accesses outside an array, since the compiler has no sanitizers",
        "数组是否越界（编译器不支持 sanitizer）"
    )
}

/// A new screen whose first line gives the verdict.
pub(super) fn opening(stressed: &Stressed) -> Screen {
    let tone = tone_of(stressed.verdict());
    let name = clip(&Shown(&stressed.name).to_string(), NAME_WIDTH);
    let mut screen = Screen::default();
    screen.essential().lead(
        tone,
        label(stressed),
        tr!(" {name}: {}", " {name}：{}", headline(stressed)),
    );
    screen
}

/// Adds the failing input, the facts, the caveats and the seed. `save_hint` names the flag that
/// saves the input.
pub(super) fn add_details(
    screen: &mut Screen,
    stressed: &Stressed,
    layout: Layout,
    detail: Detail,
    save_hint: &str,
) {
    if let Some(failure) = stressed.failure() {
        let input = screen.section(Importance::Wanted).keep_whole().blank();
        failure::add_input(input, failure, layout, detail, save_hint);
        screen.essential().blank();
    }
    screen.section(Importance::IfThereIsSpace).facts(&facts(stressed, detail));
    let end = screen.essential();
    if let Some(failure) = stressed.failure() {
        failure::add_caveats(end, failure);
    }
    add_seed(end, stressed);
}

fn screen_in(stressed: &Stressed, layout: Layout, detail: Detail) -> Screen {
    let mut screen = opening(stressed);
    if stressed.findings.is_err() {
        return screen;
    }
    if let Some(failure) = stressed.failure() {
        failure::add_diagnosis(screen.essential(), failure);
        failure::add_clues(screen.section(Importance::Wanted), failure, &stressed.name);
    }
    add_details(&mut screen, stressed, layout, detail, OUTPUT_FLAG);
    screen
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

fn facts_of_pass(Findings { passed, limits, .. }: &Findings) -> Vec<Fact> {
    let (yes, no) = (grouped(passed.yes), grouped(passed.cases - passed.yes));
    let mut covered = tr!(
        "{} of {} shapes, {} of {MAX_TIME} values of T, walks of up to {} steps",
        "{1} 种尺寸中的 {0} 种，{MAX_TIME} 个 T 值中的 {2} 个，路径最长 {3} 步",
        passed.shapes.len(),
        shapes().len(),
        passed.times.len(),
        passed.longest
    );
    if passed.all_tiny {
        covered +=
            &tr!("; every board of up to {TINY_CELLS} cells", "；不超过 {TINY_CELLS} 格的所有迷宫");
    }
    if let Some(nodes) = passed.longest_fixed_search {
        covered += &tr!(
            ", the extreme boards, and searches of {} nodes in any order",
            "，各种极端迷宫，以及按任何方向顺序都要搜 {} 个结点的迷宫",
            grouped(nodes)
        );
    }
    let skipped = match passed.skipped {
        0 => tr!("none", "无"),
        mazes => tr!(
            "{mazes} heavy mazes, in runs that were stopped: a right search may need longer than \
             the limit for each",
            "{mazes} 个开销大的迷宫，运行已被终止：正确的搜索在其中任何一个上都可能超时"
        ),
    };
    vec![
        fact(
            tr!("answers", "答案"),
            tr!(
                "{yes} YES and {no} NO, in {}",
                "{yes} 个 YES，{no} 个 NO，共 {}",
                counted(passed.runs, Noun::Run)
            ),
        ),
        fact(tr!("covered", "覆盖"), covered),
        fact(
            tr!("timing", "卡时"),
            tr!(
                "{} more that a slow search cannot pass",
                "另有 {} 个迷宫，剪枝不足的搜索无法通过",
                grouped(passed.timing_cases)
            ),
        ),
        fact(tr!("skipped", "跳过"), skipped),
        limits_fact(*limits),
    ]
}

/// The screen that goes to standard error if the source does not compile.
pub(crate) fn compile_error(error: &CompileError) -> Screen {
    let mut screen = Screen::default();
    screen.essential().lead(
        Tone::Bad,
        crate::messages::error_label(),
        tr!(" the source does not compile", "编译错误"),
    );
    add_compile_error(&mut screen, error);
    screen
}

/// The hints come first, since the compiler may have much to say.
pub(super) fn add_compile_error(screen: &mut Screen, error: &CompileError) {
    let top = screen.essential();
    for note in &error.notes {
        top.lead(Tone::Warning, tr!("Note:", "注意："), format!(" {note}"));
    }
    for hint in &error.hints {
        top.lead(Tone::Bold, tr!("hint:", "提示："), format!(" {hint}"));
    }
    screen.section(Importance::Wanted).say(compiler_message(error));
}

impl Report for Stressed {
    fn screen(&self, detail: Detail) -> Screen {
        in_best_layout(detail, |layout| screen_in(self, layout, detail))
    }

    fn warnings(&self) -> Vec<String> {
        let forms = self.findings.iter().flat_map(|findings| &findings.fragile_on);
        let warning = |form| {
            tr!(
                "the program fails on input with {form}, which some judges' data has",
                "输入中有{form}时程序会出错，而有些 OJ 的数据正是如此"
            )
        };
        let setter_flaw = self.findings.iter().flat_map(|findings| findings.setter_flaw);
        let mut warnings: Vec<String> = forms.map(warning).chain(strings(setter_flaw)).collect();
        if let Ok(Findings { sanitized: Sanitized::Found(clue), .. }) = &self.findings {
            warnings.push(tr!(
                "{}:{}: {clue}. The answers are right here, but another build may crash or be wrong",
                "{}:{}：{clue}。这里的答案虽然正确，换一个编译环境就可能崩溃或出错",
                Shown(&self.name),
                clue.line
            ));
        }
        warnings
    }

    fn json(&self) -> impl Serialize {
        let findings = self.findings.as_ref().ok();
        let is_maze = matches!(self.inputs, Inputs::Mazes);
        StressJson {
            verdict: label(self),
            detail: headline(self),
            seed: (!matches!(self.inputs, Inputs::Data)).then_some(self.options.seed.number),
            stream: is_maze.then(|| self.options.seed.stream.number()),
            profile: is_maze.then(|| self.options.profile.name()),
            repeat: repeating_command(self),
            warnings: self.warnings(),
            cases: findings.map_or(0, |findings| findings.passed.cases),
            skipped: findings.map_or(0, |findings| findings.passed.skipped),
            interrupted: findings.is_some_and(|findings| findings.is_interrupted),
            notes: strings(&self.notes),
            fragile_on: strings(findings.iter().flat_map(|findings| &findings.fragile_on)),
            compiler_output: self.findings.as_ref().err().map(ToString::to_string),
            failure: self.failure().map(failure::json),
        }
    }
}

#[derive(Serialize)]
struct StressJson<'a> {
    verdict: String,
    detail: String,
    seed: Option<u64>,
    stream: Option<u32>,
    profile: Option<&'a str>,
    repeat: Option<String>,
    warnings: Vec<String>,
    cases: u64,
    skipped: u64,
    interrupted: bool,
    notes: Vec<String>,
    fragile_on: Vec<String>,
    compiler_output: Option<String>,
    failure: Option<FailureJson<'a>>,
}
