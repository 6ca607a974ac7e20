//! The pieces that terminal reports are made of. Colour codes are taken out again on printing,
//! unless the output is a terminal.

use anstyle::{AnsiColor, Style};

use crate::maze::text::judge_input;
use crate::maze::{Maze, Walk};
use crate::solve::faults::Fault;
use crate::solve::{Cut, feasible_times, sure_walk};
pub(crate) use crate::support::text::harmless;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// A failing input with more cases than this is cut short on the screen.
const CASES_SHOWN: usize = 4;

pub(crate) fn answer(yes: bool) -> &'static str {
    if yes { "YES" } else { "NO" }
}

/// `1,234,567`
pub(crate) fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// `1 maze`, `2 mazes`
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub(crate) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// `2 2 1/SD/..`
pub(crate) fn one_line(maze: &Maze) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

/// A fault's smallest failing input, on one line.
pub(crate) fn witness(fault: &Fault) -> String {
    let (cases, copies) = fault.witness();
    let input = cases.iter().map(one_line).collect::<Vec<_>>().join(", then ");
    if copies > 1 { format!("{input}, {copies} times over") } else { input }
}

pub(crate) fn hits(hits: [u64; Cut::ALL.len()]) -> String {
    Cut::ALL.map(|cut| format!("{} {}", cut.name(), grouped(hits[cut as usize]))).join(", ")
}

/// The maze, with the walk's cells numbered by second and joined.
pub(crate) fn drawing(maze: &Maze, walk: Option<Walk>) -> String {
    let second = |cell| walk.and_then(|walk| walk.cells().position(|other| other == cell));
    let joined = |a, b| second(a).zip(second(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1);
    let mut lines = Vec::new();
    for row in 0..maze.rows() {
        let (mut cells, mut below) = (String::new(), String::new());
        for cell @ (_, col) in (0..maze.cols()).map(|col| (row, col)) {
            let label = match (maze.symbol(cell), second(cell)) {
                ('.', Some(second)) => second.to_string(),
                (symbol, _) => symbol.into(),
            };
            cells += &if joined(cell, (row, col + 1)) {
                format!("{label:-<4}")
            } else {
                format!("{label:4}")
            };
            below += if joined(cell, (row + 1, col)) { "|   " } else { "    " };
        }
        lines.push(cells);
        lines.extend((walk.is_some() && row + 1 < maze.rows()).then_some(below));
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// One sentence on the values of T that the board allows.
pub(crate) fn other_times(maze: &Maze) -> String {
    let times: Vec<_> = feasible_times(maze).iter().map(usize::to_string).collect();
    match times.is_empty() {
        true => "No T would work: the door cannot be reached.".into(),
        false => format!("The values of T that would work: {}.", times.join(", ")),
    }
}

/// Why the answer is what it is: the walk, or the values of T that have one.
pub(crate) fn evidence(maze: &Maze) -> String {
    match sure_walk(maze) {
        None => format!("{}\n\n", other_times(maze)),
        walk => format!(
            "A walk of {}:\n\n{}\n",
            counted(maze.time() as u64, "step"),
            indented(&drawing(maze, walk))
        ),
    }
}

pub(crate) fn failing_input(cases: &[Maze]) -> String {
    let shown = match cases.len() > CASES_SHOWN {
        true => {
            format!("{}... and {} more cases; -o FILE saves them all", cases[0], cases.len() - 1)
        }
        false => judge_input(cases),
    };
    format!("\nSmallest failing input:\n\n{}\n", indented(&shown))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn a_walk_is_numbered_and_joined() {
        let maze = maze("2 3 3/SDX/...");
        assert_eq!(drawing(&maze, sure_walk(&maze)), "S   D   X\n|   |\n1---2   .\n");
    }

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 1000, 12_003_045].map(grouped), ["0", "999", "1,000", "12,003,045"]);
    }
}
