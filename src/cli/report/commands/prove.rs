//! The result of `prove`.

use serde::Serialize;
use tempter_core::check::prove::{CutsChecked, ProofConclusion, ProofRun, Scope, WrongOperation};
use tempter_core::maze::text::judge_input;
use tempter_core::maze::{MAX_CELLS, shapes};
use tempter_support::tr;
use tempter_support::words::grouped;

use super::{Report, in_best_layout};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input, one_line};
use crate::report::screen::{Detail, Screen, Tone, fact};

fn cut_names(run: &ProofRun) -> Vec<&'static str> {
    match &run.cuts {
        CutsChecked::Shipped(cuts) => cuts.iter().map(|cut| cut.name()).collect(),
        CutsChecked::Fault(fault) => vec![fault.name()],
    }
}

fn screen_in(run: &ProofRun, layout: Layout) -> Screen {
    let Scope { max_cells, shard } = run.scope;
    let (names, walks) = (cut_names(run).join(&tr!(", ", "、")), grouped(run.walks));
    let boards = match max_cells {
        MAX_CELLS => tr!("all {} shapes", "全部 {} 种尺寸", shapes().len()),
        cells => tr!("boards of at most {cells} cells", "不超过 {cells} 格的迷宫"),
    };
    let mut screen = Screen::default();
    let section = screen.essential();
    match &run.conclusion {
        ProofConclusion::Refuted(case) => {
            let rest = tr!(
                ": {names} cuts a position from which a walk exists.",
                "：{names} 剪掉了一个仍然有解的局面。"
            );
            section.lead(Tone::Bad, tr!("Refuted", "有反例"), &rest).blank();
            failing_input(section, &[*case], Some(case), layout, OUTPUT_FLAG);
        }
        ProofConclusion::NotMonotone { fires, silent } => {
            let (fires, silent) = (one_line(fires), one_line(silent));
            let rest = tr!(
                ": {names} is not monotone. It fires on {fires} but not on {silent}.",
                "：{names} 不具有单调性。它在 {fires} 上剪枝，在 {silent} 上却不剪。"
            );
            section.lead(Tone::Bad, tr!("Not provable", "无法证明"), &rest);
        }
        ProofConclusion::WrongOperation(WrongOperation { operation, maze }) => {
            let (name, maze) = (operation.name(), one_line(maze));
            let rest = tr!(
                ": Cells::{name} differs from its definition on {maze}.",
                "：Cells::{name} 在 {maze} 上与其定义不符。"
            );
            section.lead(Tone::Bad, tr!("Not provable", "无法证明"), &rest);
        }
        ProofConclusion::Interrupted => {
            let rest = tr!(
                ": stopped after {walks} walks, none of them cut.",
                "：检查 {walks} 条路径后停止，其中没有被剪掉的。"
            );
            section.lead(Tone::Warning, tr!("Not proved", "未完成证明"), &rest);
        }
        ProofConclusion::Sound if shard.count > 1 => {
            let part = tr!(
                "Part {} of {} holds",
                "第 {} 部分（共 {} 部分）成立",
                shard.index + 1,
                shard.count
            );
            let rest = tr!(
                ": none of its {walks} walks on {boards} is cut by {names}.",
                "：在{boards}上，这部分的 {walks} 条路径都没有被 {names} 剪掉。"
            );
            section.lead(Tone::Good, &part, &rest);
        }
        ProofConclusion::Sound => {
            let premise = match run.cuts {
                CutsChecked::Shipped(_) => tr!(
                    "the cuts are monotone, which their type ensures if its operations are; \
                         those were only tested, against their definitions on {} mazes",
                    "各剪枝具有单调性；只要基本运算单调，类型就保证了这一点。\
                         这些运算只经过测试：在 {} 个迷宫上与其定义比对",
                    grouped(run.premise_mazes as u64)
                ),
                CutsChecked::Fault(_) => tr!(
                    "the cut is monotone, which was only tested",
                    "该剪枝具有单调性，这一点只经过测试",
                ),
            };
            let rest = tr!(
                " for {boards}: none of the {walks} walks is cut.",
                "：在{boards}上，{walks} 条路径都没有被剪掉。"
            );
            section.lead(Tone::Good, tr!("Proved", "已证明"), &rest);
            section
                .facts(&[fact(tr!("cuts", "剪枝"), names), fact(tr!("premise", "前提"), premise)]);
        }
    }
    screen
}

impl Report for ProofRun {
    fn screen(&self, detail: Detail) -> Screen {
        in_best_layout(detail, |layout| screen_in(self, layout))
    }

    fn json(&self) -> impl Serialize {
        let (result, input) = match self.conclusion {
            ProofConclusion::Sound => ("sound", None),
            ProofConclusion::Interrupted => ("interrupted", None),
            ProofConclusion::Refuted(case) => ("refuted", Some(judge_input(&[case.maze]))),
            ProofConclusion::NotMonotone { fires, silent } => {
                ("not-monotone", Some(judge_input(&[fires, silent])))
            }
            ProofConclusion::WrongOperation(wrong) => {
                ("wrong-operation", Some(judge_input(&[wrong.maze])))
            }
        };
        let (walks, max_cells, cuts) = (self.walks, self.scope.max_cells, cut_names(self));
        ProveJson { result, input, walks, max_cells, cuts }
    }
}

#[derive(Serialize)]
struct ProveJson {
    result: &'static str,
    input: Option<String>,
    walks: u64,
    max_cells: usize,
    cuts: Vec<&'static str>,
}
