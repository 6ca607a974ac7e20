//! What a package says about the maze: its statement, its sample and its validators.

use tempter_core::maze::text::SAMPLE;
use tempter_packages::export::{self, Problem, Statement, Test};
use tempter_support::Lang;

use crate::data::load::MAZES;
use crate::data::subtask::{Subtask, SubtaskBounds};

/// The default name of a package.
pub(super) const TITLE: &str = "Tempter of the Bone";

pub fn maze_problem() -> Problem {
    Problem {
        title: TITLE.into(),
        source: "HDU 1010".into(),
        tags: vec!["DFS".into(), "pruning".into()],
        case_name: MAZES.case_name,
        statements: vec![english(), chinese()],
        sample: Some(Test { is_sample: true, ..Test::new(SAMPLE, "NO\nYES\n") }),
        validators: vec![("validate.cpp".into(), include_str!("cpp/validate.cpp").into())],
        subtask_validators: vec![("bounds.cpp".into(), include_str!("cpp/bounds.cpp").into())],
    }
}

/// The statements for these tests, with `first` as the first language. The bound on the number of
/// mazes is measured on the tests, so that it is true of them.
pub(super) fn statements_for(tests: &[Test], first: Lang) -> Vec<Statement> {
    let counts = tests.iter().filter_map(|test| (MAZES.count_cases)(test.input.head()));
    let most = counts.max().unwrap_or(0).max(1).next_multiple_of(10);
    let (mut english, mut chinese) = (english(), chinese());
    english.input += &format!(" There are at most {most} mazes before it.");
    chinese.input += &format!("每个测试点至多有 {most} 组数据。");
    if tests.iter().all(|test| !test.is_sample || test.input.head() == SAMPLE.as_bytes()) {
        english.sample_note = SAMPLE_NOTE_EN.into();
        chinese.sample_note = SAMPLE_NOTE_ZH.into();
    }
    if first == Lang::Chinese { vec![chinese, english] } else { vec![english, chinese] }
}

const SAMPLE_NOTE_EN: &str = "In the first maze of the sample, the shortest way round the walls \
    takes 7 steps, so the answer is NO. In the second, the dog goes down twice and then right three \
    times, and is on the door at second 5.";
const SAMPLE_NOTE_ZH: &str = "样例解释：第一组中，绕过墙壁到达门至少需要 7 步，5 秒内到不了，输出 NO。\
    第二组中，小狗先向下走两格，再向右走三格，恰好在第 5 秒到达门，输出 YES。";

fn english() -> Statement {
    let description = "A dog has followed a bone into a maze of N rows and M columns. The only way out \
        is a door that opens at second T, and at no other time.\n\n\
        The dog is on its starting cell at second 0. Every second it must step to the cell above, \
        below, to the left or to the right. It cannot stand still, leave the maze or enter a wall. \
        Nor can it enter a cell that it has been on before, the starting cell and the door \
        included.\n\n\
        Can the dog be on the door at exactly second T?";
    let input = "The input holds a number of mazes. Each begins with a line of three integers N, M and \
        T, where N and M are from 2 to 6 and T is from 1 to 49. Then come N lines of M characters: \
        S is the starting cell, D is the door, X is a wall and a dot is an empty cell. Every maze \
        has exactly one S and one D.\n\n\
        The last line of the input is 0 0 0. It is not a maze and has no answer.";
    let output = "Print one line for each maze: YES if the dog can be on the door at exactly second T, \
        and NO if it cannot.";
    Statement {
        language: Lang::English,
        description: description.into(),
        input: input.into(),
        output: output.into(),
        sample_note: String::new(),
    }
}

fn chinese() -> Statement {
    let description = "一只小狗追着骨头跑进了一座 N 行 M 列的迷宫。唯一的出口是一扇门，\
        它只在第 T 秒打开。\n\n\
        第 0 秒时小狗位于起点。此后每一秒，它都必须向上、下、左、右之一移动一格，\
        不能停在原地，不能走出迷宫，不能走进墙壁，也不能再次进入到过的格子（包括起点和门）。\n\n\
        请判断小狗能否恰好在第 T 秒到达门所在的格子。";
    let input = "输入包含多组数据。每组的第一行是三个整数 N、M、T，其中 N 和 M 在 2 到 6 之间，\
        T 在 1 到 49 之间（均含两端）。接下来 N 行，每行 M 个字符：S 是起点，D 是门，X 是墙壁，\
        “.”是空地。每座迷宫恰有一个 S 和一个 D。\n\n\
        输入的最后一行是 0 0 0，这一行不需要处理。";
    let output = "每组数据输出一行：如果小狗能恰好在第 T 秒到达门，输出 YES，否则输出 NO。";
    Statement {
        language: Lang::Chinese,
        description: description.into(),
        input: input.into(),
        output: output.into(),
        sample_note: String::new(),
    }
}

/// A subtask with its bounds spelled out for the statements and for `bounds.cpp`.
pub(super) fn described(&Subtask { points, bounds }: &Subtask) -> export::Subtask {
    let SubtaskBounds { max_side, max_open_cells } = bounds;
    let mut english_bounds = format!("N and M are at most {max_side}");
    let mut chinese_bounds = format!("N 和 M 都不超过 {max_side}");
    if bounds.asks_for_walls() {
        english_bounds += &format!(", and at most {max_open_cells} cells of a maze are not walls");
        chinese_bounds += &format!("，且每座迷宫中不是墙壁的格子不超过 {max_open_cells} 个");
    } else if bounds == SubtaskBounds::NONE {
        english_bounds = "no further bounds".into();
        chinese_bounds = "无特殊限制".into();
    }
    let validator_flags = format!("max_side={max_side} max_open_cells={max_open_cells}");
    export::Subtask { points, english_bounds, chinese_bounds, validator_flags }
}
