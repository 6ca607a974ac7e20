//! A program's shrunk failure, as `stress`, `fix` and `judge` all show it.

use serde::Serialize;
use tempter_core::maze::text::answers_text;
use tempter_core::messages::{FaultWords, fault_words};
use tempter_core::solve::Solved;
use tempter_runner::Limits;
use tempter_runner::clues::Informant;
use tempter_support::text::harmless;
use tempter_support::{Verdict, either, format_either};

use super::strings;
use crate::report::drawing::input_of;
use crate::report::listing::add_line;
use crate::report::screen::{Detail, Fact, Section, Tone, clip, fact};
use crate::tasks::stress::{Failure, Symptom};

/// On one screen, an output gets a single line of this many columns.
const OUTPUT_WIDTH: usize = 66;

const MOST_CASES_DRAWN: usize = 8;

impl Failure {
    /// The cases that are worth a picture: the one that fails, or else a few that fail together.
    pub(in crate::report) fn cases_to_draw(&self) -> &[Solved] {
        match self.culprit() {
            _ if self.cases.len() <= MOST_CASES_DRAWN => &self.cases,
            Some(culprit) => std::slice::from_ref(culprit),
            None => &[],
        }
    }

    /// The case whose answer is explained, if one is known to be answered wrongly.
    pub(in crate::report) fn culprit(&self) -> Option<&Solved> {
        self.cases.get(self.judgement.case().filter(|_| self.judgement.verdict == Verdict::WA)?)
    }

    pub(in crate::report) fn facts(&self, limits: Limits, detail: Detail) -> Vec<Fact> {
        let mut facts = vec![
            fact(either("expected", "正确答案"), excerpt(&self.expected(), detail)),
            fact(either("printed", "程序输出"), excerpt(&self.stdout, detail)),
        ];
        if matches!(self.judgement.verdict, Verdict::TLE | Verdict::MLE) {
            facts.push(limits_fact(limits));
        }
        let stderr = without_chatter(&self.stderr);
        let is_summed_up = self.clues.iter().any(|clue| clue.informant == Informant::Runtime);
        if !stderr.is_empty() && (detail == Detail::Everything || !is_summed_up) {
            facts.push(fact(either("stderr", "标准错误"), stderr));
        }
        facts
    }

    pub(in crate::report) fn caveats(&self) -> Vec<&'static str> {
        let mut caveats = Vec::new();
        if !self.is_deterministic {
            caveats.push(either(
                "The program is not deterministic: the same input gave it different results. Look \
                 for uninitialised variables, or try --sanitize.",
                "程序的结果不稳定：同一份输入得到了不同的结果。请检查未初始化的变量，\
                 或加上 --sanitize 再试。",
            ));
        }
        if !self.is_fully_shrunk {
            caveats.push(either(
                "Shrinking was cut short, so a smaller input may fail too.",
                "缩小数据的过程提前结束了，可能还有更小的出错输入。",
            ));
        }
        let is_said = [Symptom::OnlyAfterLargerMaze, Symptom::OnlyOnUntidyInput]
            .iter()
            .any(|symptom| self.symptoms.contains(symptom));
        if self.cases.len() == 2 && self.judgement.verdict == Verdict::WA && !is_said {
            caveats.push(either(
                "Neither case fails alone: the fault lies in going from one to the next.",
                "这两组数据单独运行都不出错：问题出在多组数据之间，例如没有清空。",
            ));
        }
        caveats
    }

    /// The likely cause, or else the symptoms.
    pub(super) fn add_diagnosis(&self, section: &mut Section) {
        if let Some(fault) = self.cause {
            let FaultWords { explanation, fix } = fault_words(fault);
            section.lead(
                Tone::Bold,
                either("Likely cause", "可能的原因"),
                &format_either!(" ({}): {explanation}.", "（{}）：{explanation}。", fault.name()),
            );
            section.lead(
                Tone::Bold,
                either("Fix", "改法"),
                &format_either!(": {fix}.", "：{fix}。"),
            );
        }
        for symptom in &self.symptoms {
            section.say(&symptom.to_string());
        }
    }

    /// `name` is that of the source.
    pub(super) fn add_clues(&self, section: &mut Section, name: &str) {
        for clue in &self.clues {
            add_line(section, name, clue.line, &clue.to_string(), &clue.code);
        }
    }

    pub(super) fn add_caveats(&self, section: &mut Section) {
        for caveat in self.caveats() {
            section.lead(Tone::Warning, either("Note:", "注意："), &format!(" {caveat}"));
        }
    }

    fn expected(&self) -> String {
        answers_text(self.cases.iter().map(Solved::is_yes))
    }

    pub(super) fn json(&self) -> FailureJson<'_> {
        FailureJson {
            input: input_of(&self.cases),
            expected: self.expected(),
            stdout: &self.stdout,
            stderr: &self.stderr,
            walk: self.culprit().and_then(|case| Some(case.walk?.cells().collect())),
            deterministic: self.is_deterministic,
            fully_shrunk: self.is_fully_shrunk,
            symptoms: strings(&self.symptoms),
            clues: (self.clues.iter())
                .map(|clue| ClueJson { line: clue.line, message: clue.to_string() })
                .collect(),
            cause: self.cause.map(|fault| CauseJson {
                name: fault.name(),
                explanation: fault_words(fault).explanation,
                fix: fault_words(fault).fix,
            }),
        }
    }
}

pub(super) fn limits_fact(limits: Limits) -> Fact {
    fact(either("limits", "限制"), format_either!("{limits} for each run", "每次运行 {limits}"))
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

/// On one screen, `/` stands for each line break.
fn excerpt(output: &str, detail: Detail) -> String {
    let output = harmless(output.trim_end());
    match detail {
        _ if output.is_empty() => either("(nothing)", "（没有输出）").into(),
        Detail::OneScreen => clip(&output.replace('\n', " / "), OUTPUT_WIDTH),
        Detail::Everything => output,
    }
}

#[derive(Serialize)]
pub(super) struct FailureJson<'a> {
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
    explanation: String,
    fix: String,
}
