//! What `--mutants` adds to the results of `grade` and `suite`.

use serde::Serialize;
use tempter_core::maze::text::judge_input;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, Words, either, format_either};

use super::fix::EditJson;
use crate::report::drawing::one_line;
use crate::report::screen::{INDENT, Importance, Screen, Tone};
use crate::tasks::repair::mutants::{MutationScore, SurvivingMutant};

const MUTANTS: Words = Words("Mutants", "变异程序");

const MOST_CASES_LISTED: usize = 2;

impl MutationScore {
    pub(in crate::report) fn summary(&self) -> String {
        format!("{}{}", MUTANTS.get(), self.figures())
    }

    /// Rounded down, so that 100% means all.
    fn figures(&self) -> String {
        let wrong = self.killed + self.survivors.len();
        format_either!(
            " of {}: {} of {} killed ({}%); {} more are probably equivalent.",
            "（{0}）：{2} 个中卡掉了 {1} 个（{3}%）；另有 {4} 个很可能与正解等价。",
            Shown(&self.source),
            grouped(self.killed),
            grouped(wrong),
            (100 * self.killed).checked_div(wrong).unwrap_or(100),
            grouped(self.probably_equivalent)
        )
    }

    pub(super) fn add_to(&self, screen: &mut Screen) {
        let tone = if self.survivors.is_empty() { Tone::Good } else { Tone::Bad };
        screen.essential().lead(tone, MUTANTS.get(), &self.figures());
        let list = screen.section(Importance::Wanted);
        for survivor in &self.survivors {
            list.lead(Tone::Bad, either("alive", "漏过"), &format!(" {}", survivor.heading()));
            // Each has a line of its own, so that none is broken.
            for case in survivor.listed_cases() {
                list.continued(&format!("{INDENT}{INDENT}{case}"));
            }
        }
    }

    pub(super) fn json(&self) -> MutantsJson {
        let survivor_json = |survivor: &SurvivingMutant| MutantJson {
            edit: EditJson::of(&survivor.change),
            verdict: survivor.judgement.verdict,
            input: judge_input(&survivor.cases),
            source: survivor.source.text.clone(),
        };
        MutantsJson {
            total: self.total(),
            killed: self.killed,
            probably_equivalent: self.probably_equivalent,
            survivors: self.survivors.iter().map(survivor_json).collect(),
        }
    }
}

impl SurvivingMutant {
    pub fn sentence(&self) -> String {
        format!("{} {}", self.heading(), self.listed_cases().join(either(", then ", "，接着 ")))
            .trim_end()
            .into()
    }

    fn heading(&self) -> String {
        let SurvivingMutant { change, cases, judgement, .. } = self;
        let heading = format_either!(
            "line {}, {change}: {} on",
            "第 {} 行，{change}：{}，输入",
            change.line,
            judgement.verdict
        );
        if cases.len() <= MOST_CASES_LISTED {
            return heading;
        }
        format_either!(
            "{heading} {} (see --json)",
            "{heading} {}（见 --json）",
            counted(cases.len(), Noun::Case)
        )
    }

    fn listed_cases(&self) -> Vec<String> {
        if self.cases.len() > MOST_CASES_LISTED {
            return Vec::new();
        }
        self.cases.iter().map(one_line).collect()
    }
}

#[derive(Serialize)]
pub(super) struct MutantsJson {
    total: usize,
    killed: usize,
    probably_equivalent: usize,
    survivors: Vec<MutantJson>,
}

#[derive(Serialize)]
struct MutantJson {
    #[serde(flatten)]
    edit: EditJson,
    verdict: Verdict,
    input: String,
    source: String,
}
