//! The result of `cuts`.

use serde::Serialize;
use tempter_core::solve::savings::{CUT_NAMES, MOST_NODES, Nodes, Savings};
use tempter_support::tr;
use tempter_support::words::{Noun, counted, grouped};

use super::Report;
use crate::report::drawing::one_line;
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone, columns};

/// Characters in the longest bar on a terminal.
const BAR_WIDTH: f64 = 24.0;

/// One search, as a row of the table and of the chart.
pub(crate) struct SearchRow {
    pub name: String,
    pub rule: String,
    pub nodes: String,
    /// How many times fewer nodes it takes than the search before it.
    pub saving: String,
    /// The length of its bar, from 0 to 1, on a logarithmic scale.
    pub bar: f64,
}

pub(crate) fn headline(savings: &Savings) -> String {
    let cases = counted(savings.cases, Noun::Case);
    tr!("What each cut saves on {cases}", "各种剪枝在 {cases}上的效果")
}

pub(crate) fn rows(savings: &Savings) -> Vec<SearchRow> {
    let words = [
        (
            tr!("no cut", "不剪枝"),
            tr!(
                "It turns back only at the door and at step T, and stops at the first walk.",
                "只在走到门或走满 T 步时回溯，找到一条路径就停止。",
            ),
        ),
        (
            tr!("+ free cells", "+ 格数剪枝"),
            tr!(
                "Say NO if there are fewer free cells than steps.",
                "可走的格子比步数少，直接输出 NO。",
            ),
        ),
        (
            tr!("+ distance", "+ 距离剪枝"),
            tr!(
                "Turn back if the door is farther than the steps left.",
                "到门的距离大于剩余步数，就回溯。",
            ),
        ),
        (
            tr!("+ parity", "+ 奇偶剪枝"),
            tr!(
                "Say NO if T and the distance differ by an odd number.",
                "T 与距离之差是奇数，直接输出 NO。",
            ),
        ),
        (
            tr!("+ flood fill", "+ 连通性剪枝"),
            tr!(
                "Turn back if the door, or enough cells, can no longer be reached.",
                "已经走不到门，或能走到的格子不够，就回溯。",
            ),
        ),
    ];
    let length = |nodes: Nodes| (nodes.count as f64).ln_1p();
    let longest = length(savings.totals[0]).max(1.0);
    let mut rows = Vec::new();
    for (index, (name, rule)) in words.into_iter().enumerate() {
        let nodes = savings.totals[index];
        let saving =
            if index == 0 { String::new() } else { saving(savings.totals[index - 1], nodes) };
        rows.push(SearchRow {
            name,
            rule,
            nodes: shown(&nodes),
            saving,
            bar: length(nodes) / longest,
        });
    }
    rows
}

pub(crate) fn remarks(savings: &Savings) -> Vec<String> {
    let mut remarks = vec![tr!(
        "A node is a cell that the depth-first search enters. The bars are on a logarithmic scale.",
        "DFS 每进入一个格子，算一个结点。条形按对数刻度绘制。",
    )];
    if savings.totals.iter().any(|nodes| nodes.is_capped) {
        remarks.push(tr!(
            "A search marked > was stopped after {} nodes.",
            "标有 > 的搜索在 {} 个结点后被停止。",
            grouped(MOST_NODES)
        ));
    }
    remarks
}

pub(crate) fn shown(nodes: &Nodes) -> String {
    format!("{}{}", if nodes.is_capped { "> " } else { "" }, grouped(nodes.count))
}

fn saving(before: Nodes, after: Nodes) -> String {
    if after.is_capped || after.count == 0 {
        return String::new();
    }
    let ratio = before.count as f64 / after.count as f64;
    let ratio = if ratio < 100.0 { format!("{ratio:.1}") } else { grouped(ratio as u64) };
    format!("{}{ratio}", if before.is_capped { "> " } else { "" })
}

impl Report for Savings {
    fn screen(&self, detail: Detail) -> Screen {
        let heading = [
            tr!("search", "搜索"),
            tr!("nodes", "结点数"),
            tr!("times fewer", "缩减倍数"),
            String::new(),
        ];
        let mut table = vec![heading.to_vec()];
        for SearchRow { name, nodes, saving, bar, .. } in rows(self) {
            table.push(vec![name, nodes, saving, "#".repeat((bar * BAR_WIDTH).ceil() as usize)]);
        }
        let mut screen = Screen::default();
        let section = screen.essential().lead(Tone::Bold, headline(self), tr!(":", "："));
        section.table(columns(table, |column| column == 1 || column == 2), detail);
        section.say(remarks(self).join(&tr!(" ", "")));
        if self.cases == self.first_cases.len() as u64 && self.cases > 0 {
            let mazes = screen.section(Importance::IfThereIsSpace).say(tr!("The mazes:", "迷宫："));
            for (case, _) in &self.first_cases {
                mazes.verbatim(INDENT, one_line(&case.maze));
            }
        }
        screen
    }

    fn json(&self) -> impl Serialize {
        let mut searches = Vec::new();
        for (count, nodes) in self.totals.iter().enumerate() {
            let cuts = &CUT_NAMES[..count];
            searches.push(SearchJson { cuts, nodes: nodes.count, is_capped: nodes.is_capped });
        }
        CutsJson { cases: self.cases, searches }
    }
}

#[derive(Serialize)]
struct CutsJson {
    cases: u64,
    searches: Vec<SearchJson>,
}

#[derive(Serialize)]
struct SearchJson {
    cuts: &'static [&'static str],
    nodes: u64,
    is_capped: bool,
}
