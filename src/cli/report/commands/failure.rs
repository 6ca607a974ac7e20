//! A program's shrunk failure, as `stress`, `fix` and `judge` all show it.

use serde::Serialize;
use tempter_core::messages::{FaultWords, fault_words};
use tempter_core::solve::Solved;
use tempter_runner::clues::Origin;
use tempter_runner::{Blob, Limits};
use tempter_support::text::{clip, decode, harmless};
use tempter_support::words::grouped;
use tempter_support::{Verdict, tr};
use tempter_tasks::stress::{Failure, Symptom};

use super::strings;
use crate::report::drawing::{Layout, failing_input};
use crate::report::listing::add_line;
use crate::report::screen::{Detail, Fact, INDENT, Section, Tone, WIDTH, fact};

/// On one screen, an output gets a single line of this many columns.
const OUTPUT_WIDTH: usize = 66;

const MOST_CASES_DRAWN: usize = 8;

/// On one screen, an input of another problem is shown if it has at most this many lines.
const MOST_INPUT_LINES: usize = 12;

/// The JSON has null for an input or an answer of more bytes than this.
const LARGEST_IN_JSON: u64 = 1 << 20;

/// No report shows more bytes of an answer than this.
const ANSWER_SHOWN: usize = 4096;

/// Adds the failing input. `save_hint` is the flag or the command that saves one that is too long.
pub(super) fn add_input(
    section: &mut Section,
    failure: &Failure,
    layout: Layout,
    detail: Detail,
    save_hint: &str,
) {
    if failure.text.is_none() {
        return failing_input(section, &failure.cases, failure.culprit(), layout, save_hint);
    }
    let fits = |text: &String| {
        let is_narrow = |line: &str| line.len() + INDENT.len() <= WIDTH;
        detail == Detail::Everything
            || text.lines().count() <= MOST_INPUT_LINES && text.lines().all(is_narrow)
    };
    match short_input(failure).filter(fits) {
        Some(text) => section.say(tr!("Failing input:", "出错的输入：")).verbatim(INDENT, text),
        None if save_hint.is_empty() => section.say(long_input(failure)),
        None => section.say(tr!(
            "{} Use {save_hint} to see it.",
            "{}可以用 {save_hint} 查看。",
            long_input(failure)
        )),
    };
}

/// `None` if it is too long for any report to show.
pub(in crate::report) fn short_input(failure: &Failure) -> Option<String> {
    let input = failure.input();
    (!input.is_on_disk()).then(|| decode(input.head()).into())
}

pub(in crate::report) fn long_input(failure: &Failure) -> String {
    tr!("The failing input has {} bytes.", "出错的输入有 {} 字节。", grouped(failure.input().len()))
}

/// `None` if it is too large, or cannot be read.
pub(super) fn text_for_json(blob: &Blob) -> Option<String> {
    let bytes = (blob.len() <= LARGEST_IN_JSON).then(|| blob.read().ok())??;
    Some(String::from_utf8_lossy(&bytes).into())
}

/// The cases that get a picture: all if they are few, or else only the one that is answered
/// wrongly.
pub(in crate::report) fn cases_to_draw(failure: &Failure) -> &[Solved] {
    if failure.cases.len() <= MOST_CASES_DRAWN {
        return &failure.cases;
    }
    failure.culprit().map_or(&[], std::slice::from_ref)
}

pub(in crate::report) fn facts(failure: &Failure, limits: Limits, detail: Detail) -> Vec<Fact> {
    let mut facts = vec![
        fact(tr!("expected", "正确答案"), excerpt(&expected(failure), detail)),
        fact(tr!("printed", "程序输出"), excerpt(&failure.stdout, detail)),
    ];
    if matches!(failure.judgement.verdict, Verdict::TLE | Verdict::MLE) {
        facts.push(limits_fact(limits));
    }
    let stderr = without_shell_errors(&failure.stderr);
    let has_runtime_clue = failure.clues.iter().any(|clue| clue.origin == Origin::Runtime);
    // A clue from the runtime already gives the main line of the stack trace.
    if !stderr.is_empty() && (detail == Detail::Everything || !has_runtime_clue) {
        facts.push(fact(tr!("stderr", "标准错误"), stderr));
    }
    facts
}

pub(in crate::report) fn caveats(failure: &Failure) -> Vec<String> {
    let mut caveats = Vec::new();
    if !failure.is_deterministic {
        caveats.push(tr!(
            "The program is not deterministic: the same input gave it different results. Look \
                 for uninitialised variables, or try --sanitize.",
            "程序的结果不稳定：同一份输入得到了不同的结果。请检查未初始化的变量，\
                 或加上 --sanitize 再试。",
        ));
    }
    if !failure.is_fully_shrunk {
        caveats.push(tr!(
            "Shrinking was cut short, so a smaller input may fail too.",
            "缩小数据的过程提前结束了，可能还有更小的出错输入。",
        ));
    }
    let symptom_explains_it = [Symptom::OnlyAfterLargerMaze, Symptom::OnlyOnUntidyInput]
        .iter()
        .any(|symptom| failure.symptoms.contains(symptom));
    if failure.cases.len() == 2 && failure.judgement.verdict == Verdict::WA && !symptom_explains_it
    {
        caveats.push(tr!(
            "Neither case fails alone: the fault lies in going from one to the next.",
            "这两组数据单独运行都不出错：问题出在多组数据之间，例如没有清空。",
        ));
    }
    caveats
}

pub(super) fn add_cause(section: &mut Section, failure: &Failure) {
    let Some(fault) = failure.cause else { return };
    let explanation = fault_words(fault).explanation;
    section.lead(
        Tone::Bold,
        tr!("Likely cause", "可能的原因"),
        tr!(" ({}): {explanation}.", "：{explanation}（{}）。", fault.name()),
    );
}

/// Adds the likely cause with advice, or else the symptoms.
pub(super) fn add_diagnosis(section: &mut Section, failure: &Failure) {
    add_cause(section, failure);
    if let Some(FaultWords { fix, .. }) = failure.cause.map(fault_words) {
        section.lead(Tone::Bold, tr!("Fix", "改法"), tr!(": {fix}.", "：{fix}。"));
    }
    for symptom in &failure.symptoms {
        section.say(symptom.to_string());
    }
}

/// Adds each clue with its line of code. `name` is the path of the source.
pub(super) fn add_clues(section: &mut Section, failure: &Failure, name: &str) {
    for clue in &failure.clues {
        add_line(section, name, clue.line, &clue.to_string(), &clue.code);
    }
}

pub(super) fn add_caveats(section: &mut Section, failure: &Failure) {
    for caveat in caveats(failure) {
        section.lead(Tone::Warning, tr!("Note:", "注意："), format!(" {caveat}"));
    }
}

fn expected(failure: &Failure) -> String {
    let answer = failure.answer();
    String::from_utf8_lossy(&answer.head()[..answer.head().len().min(ANSWER_SHOWN)]).into()
}

pub(super) fn json(failure: &Failure) -> FailureJson<'_> {
    FailureJson {
        input: text_for_json(&failure.input()),
        expected: text_for_json(&failure.answer()),
        seed: failure.text.as_ref().and_then(|test| test.seed),
        stdout: &failure.stdout,
        stderr: &failure.stderr,
        walk: failure.culprit().and_then(|case| Some(case.walk?.cells().collect())),
        deterministic: failure.is_deterministic,
        fully_shrunk: failure.is_fully_shrunk,
        symptoms: strings(&failure.symptoms),
        clues: failure
            .clues
            .iter()
            .map(|clue| ClueJson { line: clue.line, message: clue.to_string() })
            .collect(),
        cause: failure.cause.map(|fault| CauseJson {
            name: fault.name(),
            explanation: fault_words(fault).explanation,
            fix: fault_words(fault).fix,
        }),
    }
}

pub(super) fn limits_fact(limits: Limits) -> Fact {
    fact(tr!("limits", "限制"), tr!("{limits} for each run", "每次运行 {limits}"))
}

/// Outside Windows, `system("pause")` and the like make the shell print an error. That does not
/// explain a failure, so it is left out.
fn without_shell_errors(stderr: &str) -> String {
    const WINDOWS_COMMANDS: [&str; 3] = ["pause", "cls", "color"];
    let is_shell_error = |line: &str| {
        let line = line.to_lowercase();
        line.contains("not found")
            && WINDOWS_COMMANDS.iter().any(|name| line.contains(&format!(": {name}")))
    };
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_shell_error(line)).collect();
    lines.join("\n").trim().into()
}

/// An output as it is shown. If the report must fit on one screen, `/` stands for each line break.
fn excerpt(output: &str, detail: Detail) -> String {
    let output = harmless(output.trim_end());
    if output.is_empty() {
        return tr!("(nothing)", "（没有输出）");
    }
    match detail {
        Detail::OneScreen => clip(&output.replace('\n', " / "), OUTPUT_WIDTH),
        Detail::Everything => output,
    }
}

#[derive(Serialize)]
pub(super) struct FailureJson<'a> {
    input: Option<String>,
    expected: Option<String>,
    seed: Option<u64>,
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
    explanation: String,
    fix: String,
}
