//! What `--mutants` adds to the results of `grade` and `suite`.

use serde::Serialize;
use tempter_core::maze::text::judge_input;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, tr};
use tempter_tasks::messages::edit_words;
use tempter_tasks::repair::mutants::{MutationScore, SurvivingMutant};

use super::fix::EditJson;
use crate::report::drawing::one_line;
use crate::report::screen::{INDENT, Importance, Screen, Tone};

/// A longer input is only given in the JSON.
const MAX_CASES_LISTED: usize = 2;

pub(super) fn add_score(screen: &mut Screen, score: &MutationScore) {
    let tone = if score.survivors.is_empty() { Tone::Good } else { Tone::Bad };
    screen.essential().lead(tone, title(), figures(score));
    let list = screen.section(Importance::Wanted);
    for survivor in &score.survivors {
        list.lead(Tone::Bad, tr!("alive", "漏过"), format!(" {}", heading(survivor)));
        // Each case has a line of its own, so that none is broken by wrapping.
        for case in listed_cases(survivor) {
            list.continued(format!("{INDENT}{INDENT}{case}"));
        }
    }
}

/// The score as one sentence.
pub(in crate::report) fn summary(score: &MutationScore) -> String {
    title() + &figures(score)
}

/// A survivor and the input that kills it, on one line.
pub(in crate::report) fn survivor_line(survivor: &SurvivingMutant) -> String {
    let cases = listed_cases(survivor).join(&tr!(", then ", "，接着 "));
    format!("{} {cases}", heading(survivor)).trim_end().into()
}

fn title() -> String {
    tr!("Mutants", "变异程序")
}

/// The percentage is rounded down, so that 100% means all.
fn figures(score: &MutationScore) -> String {
    let wrong = score.killed + score.survivors.len();
    tr!(
        " of {}: {} of {} killed ({}%); {} more are probably equivalent.",
        "（{0}）：{2} 个中卡掉了 {1} 个（{3}%）；另有 {4} 个很可能与正解等价。",
        Shown(&score.source),
        grouped(score.killed),
        grouped(wrong),
        (100 * score.killed).checked_div(wrong).unwrap_or(100),
        grouped(score.probably_equivalent)
    )
}

fn heading(survivor: &SurvivingMutant) -> String {
    let SurvivingMutant { change, input, verdict, .. } = survivor;
    let heading = tr!(
        "line {}, {}: {verdict} on",
        "第 {} 行，{}：{verdict}，输入",
        change.line,
        edit_words(change)
    );
    if input.len() <= MAX_CASES_LISTED {
        return heading;
    }
    tr!("{heading} {} (see --json)", "{heading} {}（见 --json）", counted(input.len(), Noun::Case))
}

fn listed_cases(survivor: &SurvivingMutant) -> Vec<String> {
    if survivor.input.len() > MAX_CASES_LISTED {
        return Vec::new();
    }
    survivor.input.iter().map(one_line).collect()
}

pub(super) fn json(score: &MutationScore) -> MutantsJson {
    let survivor_json = |survivor: &SurvivingMutant| MutantJson {
        edit: EditJson::of(&survivor.change),
        verdict: survivor.verdict,
        input: judge_input(&survivor.input),
        source: survivor.source.text.clone(),
    };
    MutantsJson {
        total: score.total(),
        killed: score.killed,
        probably_equivalent: score.probably_equivalent,
        survivors: score.survivors.iter().map(survivor_json).collect(),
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
