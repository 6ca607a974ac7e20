//! What `--mutants` adds to the results of `grade` and `suite`.

use serde::Serialize;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, tr};
use tempter_tasks::messages::edit_words;
use tempter_tasks::repair::mutants::{MutationScore, SurvivingMutant};

use super::failure::text_for_json;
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
    if score.survivors.iter().any(|survivor| survivor.failure.is_none()) {
        return tr!(
            " of {}: {} of {} killed. The others pass every file, and some of them may be right.",
            "（{0}）：{2} 个中卡掉了 {1} 个。其余的通过了全部文件，其中有些可能也是对的。",
            Shown(&score.source),
            grouped(score.killed),
            grouped(wrong)
        );
    }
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

fn heading(SurvivingMutant { change, failure, .. }: &SurvivingMutant) -> String {
    let edit = tr!("line {}, {}", "第 {} 行，{}", change.line, edit_words(change));
    let Some((failure, verdict)) = failure else { return edit };
    let heading = tr!("{edit}: {verdict} on", "{edit}：{verdict}，输入");
    match failure.cases.len() {
        1..=MAX_CASES_LISTED => heading,
        count => tr!(
            "{heading} {} (see --json)",
            "{heading} {}（见 --json）",
            counted(count.max(1), Noun::Case)
        ),
    }
}

fn listed_cases(survivor: &SurvivingMutant) -> Vec<String> {
    let few =
        survivor.failure.iter().filter(|(failure, _)| failure.cases.len() <= MAX_CASES_LISTED);
    few.flat_map(|(failure, _)| failure.mazes()).map(|maze| one_line(&maze)).collect()
}

pub(super) fn json(score: &MutationScore) -> MutantsJson {
    let survivor_json = |survivor: &SurvivingMutant| MutantJson {
        edit: EditJson::of(&survivor.change),
        verdict: survivor.failure.as_ref().map(|&(_, verdict)| verdict),
        input: survivor.failure.as_ref().and_then(|(failure, _)| text_for_json(&failure.input())),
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
    verdict: Option<Verdict>,
    input: Option<String>,
    source: String,
}
