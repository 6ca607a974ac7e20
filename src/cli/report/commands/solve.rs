//! What `solve` says of each case beyond its answer. It streams, so there is no whole report.

use serde::Serialize;
use tempter_core::maze::text::{answer_word, drawing};
use tempter_core::messages::cut_meaning;
use tempter_core::solve::chosen::{Explained, HowSettled, SolverStats};
use tempter_core::solve::{Cut, Solved};
use tempter_support::tr;
use tempter_support::words::grouped;

use super::json_value;
use crate::report::drawing::other_times;
use crate::report::screen::INDENT;

pub(crate) fn explanation(Explained { is_yes, solved, how }: &Explained) -> String {
    let mut text = drawing(&solved.maze, solved.walk);
    if solved.walk.is_none() {
        let why = match *how {
            HowSettled::CutAtTheStart(cut) => {
                tr!("The {} cut: {}.", "{} 剪枝：{}。", cut.name(), cut_meaning(cut))
            }
            HowSettled::Search { nodes } => {
                tr!(
                    "No cut settles it at the start; a search of {nodes} nodes finds no walk.",
                    "起点处没有剪枝能判定；搜索了 {nodes} 个结点，没有找到路径。"
                )
            }
        };
        text += &format!("{why}\n{}\n", other_times(solved));
    }
    let indented = text.lines().map(|line| format!("{INDENT}{line}").trim_end().to_owned() + "\n");
    format!("{}\n{}", answer_word(*is_yes), indented.collect::<String>())
}

/// One element of the JSON array, on one line.
pub(crate) fn json_line(explained: &Explained) -> String {
    let Solved { walk, times, .. } = explained.solved;
    let json = SolvedJson {
        answer: answer_word(explained.is_yes),
        walk: walk.map(|walk| walk.cells().collect()),
        feasible_times: times.iter().collect(),
    };
    json_value(&json).to_string()
}

pub(crate) fn stats(SolverStats { nodes, hits }: &SolverStats) -> String {
    match hits {
        Some(hits) => tr!(
            "nodes: {}\nhits: {}\n\
             The shortcut is off. This search also picks its moves well, so to see what a cut saves \
             a plain one, use `tempter cuts`.",
            "结点数：{}\n剪枝次数：{}\n\
             捷径已关闭。这种搜索还会挑选走法；想看剪枝对普通 DFS 的效果，请用 `tempter cuts`。",
            grouped(nodes),
            hits_line(*hits)
        ),
        None => tr!("nodes: {}", "结点数：{}", grouped(nodes)),
    }
}

pub(super) fn hits_line(hits: [u64; Cut::ALL.len()]) -> String {
    Cut::ALL
        .map(|cut| format!("{} {}", cut.name(), grouped(hits[cut as usize])))
        .join(&tr!(", ", "，"))
}

#[derive(Serialize)]
struct SolvedJson {
    answer: &'static str,
    walk: Option<Vec<(usize, usize)>>,
    feasible_times: Vec<usize>,
}
