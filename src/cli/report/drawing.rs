//! Mazes as they are shown on a terminal.

use tempter_core::maze::Maze;
use tempter_core::maze::text::{drawing, judge_input};
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Witness;
use tempter_support::tr;
use tempter_support::words::{Noun, counted};

use super::screen::{INDENT, Section, columns};

/// This is enough for two of the largest cases. A longer input is summarised.
const MAX_INPUT_LINES: usize = 15;
const MAX_CASES_LISTED: usize = 7;

/// A maze on one line, such as `2 2 1/SD/..`.
pub(super) fn one_line(maze: &Maze) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

/// The input on which a known fault fails, on one line.
pub(super) fn witness_line(Witness { cases, copies, .. }: &Witness) -> String {
    let input = cases.iter().map(one_line).collect::<Vec<_>>().join(&tr!(", then ", "，接着 "));
    if *copies > 1 {
        tr!("{input}, {copies} times over", "{input}，重复 {copies} 次")
    } else {
        input
    }
}

pub(super) fn witness_input(witness: &Witness) -> String {
    judge_input(&witness.cases.repeat(witness.copies))
}

pub(super) fn input_of(cases: &[Solved]) -> String {
    judge_input(&cases.iter().map(|case| case.maze).collect::<Vec<_>>())
}

/// One sentence on the values of T that the board allows.
pub(super) fn other_times(solved: &Solved) -> String {
    let times: Vec<_> = solved.times.iter().map(|time| time.to_string()).collect();
    if times.is_empty() {
        return tr!("No T would work: the door cannot be reached.", "T 取任何值都不行：走不到门。",);
    }
    tr!("The values of T that would work: {}.", "可行的 T：{}。", times.join(&tr!(", ", "、")))
}

/// An input that stands alone is easier to copy, but one beside its walk takes fewer rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Stacked,
    SideBySide,
}

pub(super) const OUTPUT_FLAG: &str = "-o FILE";

/// Shows a failing input. `culprit` is the case in it that fails, if that is known. Its answer is
/// explained by its walk, or by the values of T that have one. `save_hint` is the flag or command that
/// saves an input which is too long to show.
pub(super) fn failing_input(
    section: &mut Section,
    cases: &[Solved],
    culprit: Option<&Solved>,
    layout: Layout,
    save_hint: &str,
) {
    let index =
        culprit.and_then(|culprit| cases.iter().position(|case| std::ptr::eq(case, culprit)));
    let mut title = tr!("Smallest failing input:", "最小的出错输入：");
    let mut input = input_of(cases);
    if input.lines().count() > MAX_INPUT_LINES {
        (title, input) = summary(cases, index, save_hint);
    }
    let Some(culprit) = culprit else {
        section.say(title).verbatim(INDENT, input);
        return;
    };
    let which = match index {
        Some(index) if cases.len() > 1 => tr!("Case {}: ", "第 {} 组：", index + 1),
        _ => String::new(),
    };
    if culprit.walk.is_none() {
        section.say(title).verbatim(INDENT, input).say(which + &other_times(culprit));
        return;
    }
    let steps = counted(culprit.maze.time(), Noun::Step);
    let heading = tr!("{which}A walk of {steps}:", "{which}一条 {steps}的路径：");
    let walk = drawing(&culprit.maze, culprit.walk);
    if layout == Layout::SideBySide {
        section.verbatim("", columns(vec![vec![title, heading], vec![input, walk]], |_| false));
    } else {
        section.say(title).verbatim(INDENT, input).say(heading).verbatim(INDENT, walk);
    }
}

/// Returns a title and a body for a long input. The body is the case that fails, if that is known,
/// or else the first few cases on one line each.
fn summary(cases: &[Solved], culprit: Option<usize>, save_hint: &str) -> (String, String) {
    let count = counted(cases.len(), Noun::Case);
    if let Some(index) = culprit {
        let (number, maze) = (index + 1, cases[index].maze);
        let title =
            tr!("Case {number} of the failing {count}:", "出错的 {count}中的第 {number} 组：");
        let body =
            tr!("{maze}({save_hint} saves them all)", "{maze}（用 {save_hint} 可以保存全部）");
        return (title, body);
    }
    let title = tr!(
        "It fails on these {count} together ({save_hint} saves them):",
        "这 {count}放在一起时出错（用 {save_hint} 可以保存）："
    );
    let mut lines: Vec<_> =
        cases.iter().take(MAX_CASES_LISTED).map(|case| one_line(&case.maze)).collect();
    if cases.len() > MAX_CASES_LISTED {
        lines.push(tr!("... and {} more", "... 还有 {} 组", cases.len() - MAX_CASES_LISTED));
    }
    (title, lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_core::maze::maze;

    #[test]
    fn of_a_long_input_only_the_case_that_fails_is_shown_alone() {
        let mut cases = Solved::all(&[maze("2 2 1/SD/.."); 9]);
        cases[4] = Solved::of(maze("2 2 2/S./.D"));
        assert!(summary(&cases, Some(4), OUTPUT_FLAG).1.starts_with("2 2 2\nS.\n.D\n"));
        let (title, list) = summary(&cases, None, OUTPUT_FLAG);
        assert!(title.contains("9 cases together") && list.ends_with("/..\n... and 2 more"));
    }

    #[test]
    fn a_walk_is_numbered_and_joined() {
        let Solved { maze, walk, .. } = Solved::of(maze("2 3 3/SDX/..."));
        assert_eq!(drawing(&maze, walk), "S   D   X\n|   |\n1---2   .\n");
    }
}
