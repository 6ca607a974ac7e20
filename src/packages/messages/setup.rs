//! What a package sets on a judge, and what is left to set on the site.

use tempter_runner::{Limits, Runtime};
use tempter_support::tr;

use crate::export::Format;

/// A sentence on the limits of each language, and perhaps one on scoring.
pub fn setup_advice(
    format: Option<Format>,
    limits: &[(Runtime, Limits)],
    has_subtasks: bool,
) -> Vec<String> {
    let limits: Vec<String> =
        limits.iter().map(|(runtime, it)| format!("{runtime} {it}")).collect();
    let (limits, advice) = (limits.join(&tr!(", ", "，")), where_limits_are_set(format));
    let mut sentences = vec![tr!("Limits: {limits}. {advice}", "限制：{limits}。{advice}")];
    sentences.extend(how_scoring_is_set(format, has_subtasks));
    sentences
}

fn where_limits_are_set(format: Option<Format>) -> String {
    match format {
        Some(Format::Hydro) => tr!("The package sets them all.", "题目包已全部设好。"),
        None | Some(Format::Zip | Format::Dmoj) => {
            tr!("Set them on the site.", "请在 OJ 上设置。")
        }
        Some(Format::Fps | Format::Luogu) => tr!(
            "The package sets only the first; set the others on the site, or else raise the \
             problem's limits to theirs.",
            "题目包只设置了第一项；其余请在 OJ 上设置，或把题目的限制提高到相应的值。",
        ),
        Some(Format::Icpc) => tr!(
            "The package sets only the first: on DOMjudge, give those languages a time factor and \
             raise the memory limit. problemtools derives its own time limit from the accepted \
             solutions.",
            "题目包只设置了第一项：在 DOMjudge 上，请给其他语言设置时间倍数并提高内存限制。\
             problemtools 会根据正确的解法自行推算时限。",
        ),
    }
}

fn how_scoring_is_set(format: Option<Format>, has_subtasks: bool) -> Option<String> {
    match (format?, has_subtasks) {
        (Format::Zip, true) | (Format::Luogu, _) => Some(tr!(
            "On Luogu, set each subtask to take the minimum of its tests. No other judge takes \
             config.yml.",
            "在洛谷上，请把每个子任务的计分方式设为取最小值。其他 OJ 不读取 config.yml。",
        )),
        (Format::Dmoj, true) => Some(tr!(
            "On DMOJ, allow partial points for the problem.",
            "在 DMOJ 上，请允许这道题给部分分。",
        )),
        (Format::Icpc, true) => Some(tr!(
            "DOMjudge gives partial scores only from version 10.",
            "DOMjudge 从第 10 版起才支持部分分。",
        )),
        (Format::Fps, true) => Some(tr!(
            "FPS has no place for points: Hydro shares them evenly among the subtasks, and HUSTOJ \
             and QingdaoU among the files. Set them on the site.",
            "FPS 无法记录分值：Hydro 按子任务平分，HUSTOJ 和青岛大学 OJ 按文件平分。\
             请在 OJ 上设置。",
        )),
        _ => None,
    }
}
