//! The result of `fuzz`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::solve::hits_line;
use super::{Report, in_best_layout};
use crate::check::campaign::{Budget, Campaign, FuzzFailure, Fuzzed};
use crate::check::differential::{NODES_FOR_BOTH, SearchWork, Subject};
use crate::maze::text::answer_word;
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input, input_of};
use crate::report::screen::{Detail, Importance, Screen, Tone, fact};
use crate::report::words::{Noun, counted, either, format_either, grouped};
use crate::solve::Cut;

impl Fuzzed {
    fn fault_name(&self) -> Option<&'static str> {
        match self.campaign.subject {
            Subject::Pruned => None,
            Subject::Fault(fault) => Some(fault.name()),
        }
    }

    fn solver_name(&self) -> &'static str {
        self.fault_name().unwrap_or(either("the pruned solver", "剪枝解法"))
    }

    /// `1,000 mazes (seed 1)`
    fn extent(&self) -> String {
        let mazes = counted(self.tally.cases, Noun::Maze);
        match self.campaign.budget {
            Budget::EveryMazeUpTo(cells) => format_either!(
                "{mazes} (sweep of up to {cells} cells)",
                "{mazes}（穷举至 {cells} 格）"
            ),
            _ => format_either!(
                "{mazes} (seed {})",
                "{mazes}（随机种子 {}）",
                self.campaign.seed.number
            ),
        }
    }

    fn repeat_command(&self, failure: &FuzzFailure) -> String {
        let Campaign { seed, shard, .. } = self.campaign;
        let seed = format!("--seed {} --stream {}", seed.number, seed.stream.number());
        let mut command = match failure.repeat_with {
            Budget::EveryMazeUpTo(cells) => format!("tempter fuzz --exhaustive {cells}"),
            Budget::Cases(cases) => format!("tempter fuzz {seed} --cases {cases}"),
            Budget::Time(time) => format!("tempter fuzz {seed} --seconds {time:?}"),
        };
        if let Some(name) = self.fault_name() {
            command += &format!(" --fault {name}");
        }
        if shard.count > 1 {
            command += &format!(" --shard {}/{}", shard.index + 1, shard.count);
        }
        command
    }

    fn screen_of_failure(&self, failure: &FuzzFailure, layout: Layout) -> Screen {
        let FuzzFailure { cases, mismatch, .. } = failure;
        let (number, expected) = (mismatch.index + 1, answer_word(mismatch.expected));
        let (solver, got) = (self.solver_name(), mismatch.got.to_string());
        let mut screen = Screen::default();
        screen.essential().lead(
            Tone::Bad,
            either("Mismatch", "结果不一致"),
            &format_either!(" after {}.", "：已对拍 {}。", self.extent()),
        );
        let what = format_either!(
            "Case {number} is {expected}, but {solver} says {}.",
            "第 {number} 组的答案是 {expected}，但 {solver} 的结果是 {}。",
            got.trim_end()
        );
        screen.section(Importance::Wanted).say(&what);
        let input = screen.section(Importance::Wanted).blank();
        failing_input(input, cases, Some(&cases[mismatch.index]), layout, OUTPUT_FLAG);
        screen
            .essential()
            .blank()
            .verbatim(either("Repeat: ", "重现："), &self.repeat_command(failure));
        screen
    }
}

impl Report for Fuzzed {
    fn screen(&self, detail: Detail) -> Screen {
        if let Some(failure) = &self.failure {
            return in_best_layout(detail, |layout| self.screen_of_failure(failure, layout));
        }
        let mut screen = Screen::default();
        let section = screen.essential();
        if self.is_interrupted {
            let rest = format_either!(
                " after {}, with none wrong so far.",
                "：已对拍 {}，暂未发现错误。",
                self.extent()
            );
            section.lead(Tone::Warning, either("Interrupted", "已中断"), &rest);
        } else {
            let rest = format_either!(
                ": {} and the oracles agree on {}.",
                "：{}与标程在 {}上的答案相同。",
                self.solver_name(),
                self.extent()
            );
            section.lead(Tone::Good, either("No mismatch", "结果一致"), &rest);
        }
        let tally = &self.tally;
        let (yes, no) = (grouped(tally.yes), grouped(tally.cases - tally.yes));
        let (reference, frontier) = (grouped(tally.by_reference), grouped(tally.by_frontier));
        let mut facts = vec![
            fact(
                either("answers", "答案"),
                format_either!("{yes} YES, {no} NO", "{yes} 个 YES，{no} 个 NO"),
            ),
            fact(
                either("decided by", "标程"),
                format_either!(
                    "reference {reference}, frontier {frontier}",
                    "暴力搜索 {reference}，轮廓线 DP {frontier}"
                ),
            ),
            fact(either("skipped", "跳过"), grouped(tally.skipped)),
        ];
        if self.fault_name().is_none() {
            facts.push(fact(either("cut hits", "剪枝次数"), hits_line(tally.shipped.hits)));
        }
        if tally.thorough.mazes > 0 {
            let (both, too_long) = (grouped(tally.by_both), grouped(tally.too_long_for_both));
            let (mazes, nodes) = (grouped(tally.thorough.mazes), grouped(tally.thorough.nodes));
            facts.extend([
                fact(
                    either("no shortcut", "关闭捷径"),
                    format_either!(
                        "{mazes} mazes again, with every cut at all {nodes} nodes",
                        "{mazes} 个迷宫重算了一遍，全部 {nodes} 个结点都检查了每种剪枝"
                    ),
                ),
                fact(either("their hits", "其中剪枝"), hits_line(tally.thorough.hits)),
                fact(
                    either("both oracles", "两个标程"),
                    format_either!(
                        "{both} large mazes; {too_long} more were past {} nodes",
                        "{both} 个大迷宫；另有 {too_long} 个超过 {} 个结点",
                        grouped(NODES_FOR_BOTH)
                    ),
                ),
            ]);
        }
        section.facts(&facts);
        screen
    }

    fn json(&self) -> impl Serialize {
        let tally = &self.tally;
        FuzzJson {
            seed: self.campaign.seed.number,
            stream: self.campaign.seed.stream.number(),
            fault: self.fault_name(),
            cases: tally.cases,
            yes: tally.yes,
            no: tally.cases - tally.yes,
            decided_by: OraclesJson { reference: tally.by_reference, frontier: tally.by_frontier },
            skipped: tally.skipped,
            nodes: tally.shipped.nodes,
            hits: hits_json(tally.shipped),
            without_shortcut: WithoutShortcutJson {
                cases: tally.thorough.mazes,
                nodes: tally.thorough.nodes,
                hits: hits_json(tally.thorough),
            },
            both_oracles: BothOraclesJson {
                cases: tally.by_both,
                skipped: tally.too_long_for_both,
            },
            interrupted: self.is_interrupted,
            failure: self.failure.as_ref().map(|failure| MismatchJson {
                input: input_of(&failure.cases),
                case: failure.mismatch.index + 1,
                expected: answer_word(failure.mismatch.expected),
                got: failure.mismatch.got.to_string(),
                repeat: self.repeat_command(failure),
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
    skipped: u64,
    nodes: u64,
    hits: BTreeMap<&'static str, u64>,
    without_shortcut: WithoutShortcutJson,
    both_oracles: BothOraclesJson,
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

#[derive(Serialize)]
struct MismatchJson {
    input: String,
    case: usize,
    expected: &'static str,
    got: String,
    repeat: String,
}
