//! The result of `fuzz`.

use std::collections::BTreeMap;

use serde::Serialize;
use tempter_core::check::blame::Blame;
use tempter_core::check::campaign::{Budget, Campaign, Fuzzed};
use tempter_core::check::failure::Failure;
use tempter_core::check::mismatch::Part;
use tempter_core::check::oracles::Oracles;
use tempter_core::check::tally::{ByOracle, SearchWork};
use tempter_core::maze::text::answer_word;
use tempter_core::solve::Cut;
use tempter_support::tr;
use tempter_support::words::{Noun, Shown, counted, grouped};

use super::solve::hits_line;
use super::{Report, in_best_layout};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input, input_of};
use crate::report::screen::{Detail, Fact, Importance, Screen, Tone, fact};

fn fault_name(fuzzed: &Fuzzed) -> Option<&'static str> {
    fuzzed.campaign.checks.fault.map(|fault| fault.name())
}

/// `1,000 mazes (seed 1)`
fn extent(fuzzed: &Fuzzed) -> String {
    let mazes = counted(fuzzed.tally.cases, Noun::Maze);
    match &fuzzed.campaign.budget {
        Budget::EveryMazeUpTo(cells) => {
            tr!("{mazes} (sweep of up to {cells} cells)", "{mazes}（穷举至 {cells} 格）")
        }
        Budget::Replay(files) => {
            let texts = files.iter().filter(|file| file.is_text).count();
            tr!(
                "{mazes} ({} of a fuzzer's bytes, {} of text)",
                "{mazes}（{}是模糊测试的字节，{}是文本）",
                counted(files.len() - texts, Noun::File),
                counted(texts, Noun::File)
            )
        }
        Budget::Cases(_) | Budget::Time(_) => {
            tr!("{mazes} (seed {})", "{mazes}（随机种子 {}）", fuzzed.campaign.seed.number)
        }
    }
}

fn repeat_command(fuzzed: &Fuzzed) -> String {
    let Campaign { checks, seed, budget, shard } = &fuzzed.campaign;
    let mut command = match budget {
        Budget::EveryMazeUpTo(cells) => format!("tempter fuzz --exhaustive {cells}"),
        Budget::Replay(files) => {
            let path = Shown(&files[fuzzed.tasks_passed as usize].path).to_string();
            format!("tempter fuzz --replay {}", shlex::try_quote(&path).unwrap_or_default())
        }
        Budget::Cases(_) | Budget::Time(_) => format!(
            "tempter fuzz --seed {} --stream {} --cases {}",
            seed.number,
            seed.stream.number(),
            fuzzed.cases_to_repeat()
        ),
    };
    if let Some(name) = fault_name(fuzzed) {
        command += &format!(" --fault {name}");
    }
    if checks.oracles == Oracles::ReferenceOnly {
        command += " --reference-only";
    }
    if shard.count > 1 {
        command += &format!(" --shard {}/{}", shard.index + 1, shard.count);
    }
    command
}

fn screen_of_failure(fuzzed: &Fuzzed, failure: &Failure, layout: Layout) -> Screen {
    let mut screen = Screen::default();
    screen.essential().lead(
        Tone::Bad,
        tr!("Mismatch", "结果不一致"),
        &tr!(" after {}.", "：已对拍 {}。", extent(fuzzed)),
    );
    screen.section(Importance::Wanted).say(failure.sentences().join("\n"));
    let input = screen.section(Importance::Wanted).blank();
    let is_about_answer = !matches!(failure.part, Part::Text(_));
    let culprit = is_about_answer.then(|| failure.case());
    failing_input(input, &failure.cases, culprit, layout, OUTPUT_FLAG);
    screen.essential().blank().verbatim(&tr!("Repeat: ", "重现："), repeat_command(fuzzed));
    screen
}

fn facts(fuzzed: &Fuzzed) -> Vec<Fact> {
    let tally = &fuzzed.tally;
    let (yes, no) = (grouped(tally.yes), grouped(tally.cases - tally.yes));
    let mut facts = vec![
        fact(tr!("answers", "答案"), tr!("{yes} YES, {no} NO", "{yes} 个 YES，{no} 个 NO")),
        fact(tr!("decided by", "标程"), by_oracle(tally.decided_by)),
    ];
    if tally.largest_decided_by.total() > 0 {
        facts.push(fact(tr!("of the 6x6", "其中 6x6"), by_oracle(tally.largest_decided_by)));
    }
    facts.push(fact(tr!("skipped", "跳过"), grouped(tally.skipped)));
    if fault_name(fuzzed).is_none() {
        facts.push(fact(tr!("cut hits", "剪枝次数"), hits_line(tally.shipped.hits)));
    }
    if tally.thorough.mazes > 0 {
        let (mazes, nodes) = (grouped(tally.thorough.mazes), grouped(tally.thorough.nodes));
        let (both, past) = (tally.by_both_references, tally.cases - tally.by_both_references);
        facts.extend([
            fact(
                tr!("no shortcut", "关闭捷径"),
                tr!(
                    "{mazes} mazes again, with every cut at all {nodes} nodes",
                    "{mazes} 个迷宫重算了一遍，全部 {nodes} 个结点都检查了每种剪枝"
                ),
            ),
            fact(tr!("their hits", "其中剪枝"), hits_line(tally.thorough.hits)),
            fact(tr!("other T", "其他 T"), by_oracle(tally.other_times)),
            fact(
                tr!("references", "暴力互查"),
                tr!(
                    "the plain and the fast one agree on {}; {} were too long",
                    "两种暴力搜索在 {} 个迷宫上一致；另有 {} 个耗时过长，未互查",
                    grouped(both),
                    grouped(past)
                ),
            ),
        ]);
    }
    facts
}

fn by_oracle(counts: ByOracle) -> String {
    // Rounded down, so that only all of them are 100%.
    let share = (1000 * counts.reference / counts.total().max(1)) as f64 / 10.0;
    let (reference, frontier) = (grouped(counts.reference), grouped(counts.frontier));
    tr!(
        "unpruned reference {reference} ({share}%), frontier {frontier}",
        "暴力搜索 {reference}（{share}%），轮廓线 DP {frontier}"
    )
}

impl Report for Fuzzed {
    fn screen(&self, detail: Detail) -> Screen {
        if let Some(failure) = &self.failure {
            return in_best_layout(detail, |layout| screen_of_failure(self, failure, layout));
        }
        let mut screen = Screen::default();
        let section = screen.essential();
        if self.is_interrupted {
            let rest = tr!(
                " after {}, with none wrong so far.",
                "：已对拍 {}，暂未发现错误。",
                extent(self)
            );
            section.lead(Tone::Warning, tr!("Interrupted", "已中断"), &rest);
        } else {
            let rest = tr!(
                ": {} and the oracles agree on {}.",
                "：{}与标程在 {}上的答案相同。",
                self.campaign.checks.fault.map_or(Part::Pruned, Part::Fault),
                extent(self)
            );
            section.lead(Tone::Good, tr!("No mismatch", "结果一致"), &rest);
        }
        section.facts(&facts(self));
        screen
    }

    fn json(&self) -> impl Serialize {
        let tally = &self.tally;
        let asks_frontier = self.campaign.checks.oracles == Oracles::All;
        let by_both = if asks_frontier { tally.decided_by.reference } else { 0 };
        FuzzJson {
            seed: self.campaign.seed.number,
            stream: self.campaign.seed.stream.number(),
            fault: fault_name(self),
            cases: tally.cases,
            yes: tally.yes,
            no: tally.cases - tally.yes,
            decided_by: OraclesJson::of(tally.decided_by),
            decided_by_6x6: OraclesJson::of(tally.largest_decided_by),
            other_times: OraclesJson::of(tally.other_times),
            skipped: tally.skipped,
            nodes: tally.shipped.nodes,
            hits: hits_json(tally.shipped),
            without_shortcut: WithoutShortcutJson {
                cases: tally.thorough.mazes,
                nodes: tally.thorough.nodes,
                hits: hits_json(tally.thorough),
            },
            both_oracles: BothOraclesJson { cases: by_both, skipped: tally.cases - by_both },
            both_references: tally.by_both_references,
            interrupted: self.is_interrupted,
            failure: self.failure.as_ref().map(|failure| MismatchJson {
                input: input_of(&failure.cases),
                case: failure.index + 1,
                expected: answer_word(failure.case().is_yes()),
                got: failure.got.to_string(),
                explanation: failure.sentences().join("\n"),
                cut: match failure.blame {
                    Some(Blame::Cut { name, step, is_mended, .. }) => {
                        Some(CutJson { name, step, is_mended })
                    }
                    _ => None,
                },
                repeat: repeat_command(self),
            }),
        }
    }
}

fn hits_json(work: SearchWork) -> BTreeMap<&'static str, u64> {
    Cut::ALL.map(Cut::name).into_iter().zip(work.hits).collect()
}

#[derive(Serialize)]
struct FuzzJson {
    seed: u64,
    stream: u32,
    fault: Option<&'static str>,
    cases: u64,
    yes: u64,
    no: u64,
    decided_by: OraclesJson,
    decided_by_6x6: OraclesJson,
    other_times: OraclesJson,
    skipped: u64,
    nodes: u64,
    hits: BTreeMap<&'static str, u64>,
    without_shortcut: WithoutShortcutJson,
    both_oracles: BothOraclesJson,
    both_references: u64,
    interrupted: bool,
    failure: Option<MismatchJson>,
}

#[derive(Serialize)]
struct WithoutShortcutJson {
    cases: u64,
    nodes: u64,
    hits: BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
struct BothOraclesJson {
    cases: u64,
    skipped: u64,
}

#[derive(Serialize)]
struct OraclesJson {
    reference: u64,
    frontier: u64,
}

impl OraclesJson {
    fn of(ByOracle { reference, frontier }: ByOracle) -> OraclesJson {
        OraclesJson { reference, frontier }
    }
}

#[derive(Serialize)]
struct CutJson {
    name: &'static str,
    step: usize,
    is_mended: bool,
}

#[derive(Serialize)]
struct MismatchJson {
    input: String,
    case: usize,
    expected: &'static str,
    got: String,
    explanation: String,
    cut: Option<CutJson>,
    repeat: String,
}
