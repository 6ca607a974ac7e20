//! Mazes as they are shown on a terminal.

use tempter_core::maze::Maze;
use tempter_core::maze::text::{drawing, judge_input};
use tempter_core::solve::Solved;
use tempter_core::solve::faults::Witness;
use tempter_support::words::{Noun, counted};
use tempter_support::{either, format_either};

use super::screen::{INDENT, Section, columns};

/// Two of the largest cases. A longer input is shown in short.
const MOST_INPUT_LINES: usize = 15;
const MOST_CASES_LISTED: usize = 7;

/// `2 2 1/SD/..`
pub(super) fn one_line(maze: &Maze) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

pub(super) fn witness_line(Witness { cases, copies, .. }: &Witness) -> String {
    let input = cases.iter().map(one_line).collect::<Vec<_>>().join(either(", then ", "，接着 "));
    if *copies > 1 {
        format_either!("{input}, {copies} times over", "{input}，重复 {copies} 次")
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
        return either(
            "No T would work: the door cannot be reached.",
            "T 取任何值都不行：走不到门。",
        )
        .into();
    }
    format_either!(
        "The values of T that would work: {}.",
        "可行的 T：{}。",
        times.join(either(", ", "、"))
    )
}

/// An input that stands alone is easier to copy, but one beside its walk takes fewer rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Stacked,
    SideBySide,
}

pub(super) const OUTPUT_FLAG: &str = "-o FILE";

/// A failing input, and why the answer to its `culprit` is what it is: the walk, or the values of T
/// that have one. `saver` is how to get an input that is too long to show.
pub(super) fn failing_input(
    section: &mut Section,
    cases: &[Solved],
    culprit: Option<&Solved>,
    layout: Layout,
    saver: &str,
) {
    let place = culprit.and_then(|it| cases.iter().position(|case| std::ptr::eq(case, it)));
    let (mut title, mut input) =
        (either("Smallest failing input:", "最小的出错输入：").to_owned(), input_of(cases));
    if input.lines().count() > MOST_INPUT_LINES {
        (title, input) = in_short(cases, place, saver);
    }
    let which = match place {
        Some(index) if cases.len() > 1 => format_either!("Case {}: ", "第 {} 组：", index + 1),
        _ => String::new(),
    };
    let walk = culprit.filter(|case| case.walk.is_some()).map(|Solved { maze, walk, .. }| {
        (
            format_either!(
                "{which}A walk of {}:",
                "{which}一条 {}的路径：",
                counted(maze.time(), Noun::Step)
            ),
            drawing(maze, *walk),
        )
    });
    match walk {
        Some((heading, walk)) if layout == Layout::SideBySide => {
            let bodies = [input, walk].map(|body| body.trim_end().to_owned());
            let rows = vec![vec![title, heading], bodies.into()];
            section.verbatim("", &columns(rows, |_| false));
        }
        Some((heading, walk)) => {
            section.say(&title).verbatim(INDENT, &input).say(&heading).verbatim(INDENT, &walk);
        }
        None => {
            section.say(&title).verbatim(INDENT, &input);
            if let Some(case) = culprit {
                section.say(&format!("{which}{}", other_times(case)));
            }
        }
    }
}

/// A title and what to show under it. No case is shown alone unless it is the one that fails.
fn in_short(cases: &[Solved], culprit: Option<usize>, saver: &str) -> (String, String) {
    let count = counted(cases.len(), Noun::Case);
    if let Some(index) = culprit {
        let title = format_either!(
            "Case {} of the failing {count}:",
            "出错的 {count}中的第 {} 组：",
            index + 1
        );
        return (
            title,
            format_either!(
                "{}({saver} saves them all)",
                "{}（用 {saver} 可以保存全部）",
                cases[index].maze
            ),
        );
    }
    let mut lines: Vec<_> =
        cases.iter().take(MOST_CASES_LISTED).map(|it| one_line(&it.maze)).collect();
    if cases.len() > MOST_CASES_LISTED {
        lines.push(format_either!(
            "... and {} more",
            "... 还有 {} 组",
            cases.len() - MOST_CASES_LISTED
        ));
    }
    (
        format_either!(
            "It fails on these {count} together ({saver} saves them):",
            "这 {count}放在一起时出错（用 {saver} 可以保存）："
        ),
        lines.join("\n"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_core::maze::maze;

    #[test]
    fn of_a_long_input_only_the_case_that_fails_is_shown_alone() {
        let mut cases = Solved::all(&[maze("2 2 1/SD/.."); 9]);
        cases[4] = Solved::of(maze("2 2 2/S./.D"));
        assert!(in_short(&cases, Some(4), OUTPUT_FLAG).1.starts_with("2 2 2\nS.\n.D\n"));
        let (title, list) = in_short(&cases, None, OUTPUT_FLAG);
        assert!(title.contains("9 cases together") && list.ends_with("/..\n... and 2 more"));
    }

    #[test]
    fn a_walk_is_numbered_and_joined() {
        let Solved { maze, walk, .. } = Solved::of(maze("2 3 3/SDX/..."));
        assert_eq!(drawing(&maze, walk), "S   D   X\n|   |\n1---2   .\n");
    }
}
