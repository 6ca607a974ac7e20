//! What a package sets on a judge, and what is left to set on the site.

use std::fmt::{self, Display, Formatter};

use tempter_support::{either, format_either, write_either};

use crate::tasks::data::export::{Format, Setup};
use crate::tasks::data::subtask::{Subtask, SubtaskBounds};

impl Display for Subtask {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let SubtaskBounds { max_side, max_open_cells } = self.bounds;
        write_either!(f, "{} points for ", "{} 分，", self.points)?;
        if self.bounds == SubtaskBounds::NONE {
            return write_either!(f, "any maze", "无特殊限制");
        }
        write!(f, "N, M <= {max_side}")?;
        if self.bounds.asks_for_walls() {
            write_either!(
                f,
                " with at most {max_open_cells} open cells",
                " 且非墙格子不超过 {max_open_cells} 个"
            )?;
        }
        Ok(())
    }
}

/// The subtasks, the limits, and what is left to do on the site.
pub(crate) fn setup_sentences(Setup { format, limits, subtasks }: &Setup) -> Vec<String> {
    let mut sentences = Vec::new();
    if !subtasks.is_empty() {
        let subtasks: Vec<String> = subtasks.iter().map(Subtask::to_string).collect();
        sentences.push(format_either!(
            "Subtasks: {}.",
            "子任务：{}。",
            subtasks.join(either("; ", "；"))
        ));
    }
    let limits: Vec<String> =
        limits.iter().map(|(runtime, it)| format!("{runtime} {it}")).collect();
    sentences.push(format_either!(
        "Limits: {}. {}",
        "限制：{}。{}",
        limits.join(either(", ", "，")),
        where_limits_are_set(*format)
    ));
    sentences.extend(how_scoring_is_set(*format, !subtasks.is_empty()).map(String::from));
    sentences
}

fn where_limits_are_set(format: Option<Format>) -> &'static str {
    match format {
        Some(Format::Hydro) => either("The package sets them all.", "题目包已全部设好。"),
        None | Some(Format::Zip | Format::Dmoj) => {
            either("Set them on the site.", "请在 OJ 上设置。")
        }
        Some(Format::Fps | Format::Luogu) => either(
            "The package sets only the first; set the others on the site, or else raise the \
             problem's limits to theirs.",
            "题目包只设置了第一项；其余请在 OJ 上设置，或把题目的限制提高到相应的值。",
        ),
        Some(Format::Icpc) => either(
            "The package sets only the first: on DOMjudge, give those languages a time factor and \
             raise the memory limit. problemtools derives its own time limit from the accepted \
             solutions.",
            "题目包只设置了第一项：在 DOMjudge 上，请给其他语言设置时间倍数并提高内存限制。\
             problemtools 会根据正确的解法自行推算时限。",
        ),
    }
}

fn how_scoring_is_set(format: Option<Format>, has_subtasks: bool) -> Option<&'static str> {
    match (format?, has_subtasks) {
        (Format::Zip, true) | (Format::Luogu, _) => Some(either(
            "On Luogu, set each subtask to take the minimum of its tests. No other judge takes \
             config.yml.",
            "在洛谷上，请把每个子任务的计分方式设为取最小值。其他 OJ 不读取 config.yml。",
        )),
        (Format::Dmoj, true) => Some(either(
            "On DMOJ, allow partial points for the problem.",
            "在 DMOJ 上，请允许这道题给部分分。",
        )),
        (Format::Icpc, true) => Some(either(
            "DOMjudge gives partial scores only from version 10.",
            "DOMjudge 从第 10 版起才支持部分分。",
        )),
        (Format::Fps, true) => Some(either(
            "FPS has no place for points: Hydro shares them evenly among the subtasks, and HUSTOJ \
             and QingdaoU among the files. Set them on the site.",
            "FPS 无法记录分值：Hydro 按子任务平分，HUSTOJ 和青岛大学 OJ 按文件平分。\
             请在 OJ 上设置。",
        )),
        _ => None,
    }
}
