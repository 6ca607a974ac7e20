//! The problem statement in English and Chinese, and its TeX, Markdown and HTML forms.
//!
//! The text has no character that is markup in any of them, so it is used as it stands.

use quick_xml::escape::partial_escape;

use super::Test;
use crate::tasks::data::subtask::{Subtask, SubtaskBounds};

/// The default name of a package.
pub(crate) const TITLE: &str = "Tempter of the Bone";
pub(super) const SOURCE: &str = "HDU 1010";

/// An input and its answer.
pub(super) type Sample<'a> = (&'a [u8], &'a [u8]);

pub(super) const SAMPLE: Sample = (tempter_core::maze::text::SAMPLE.as_bytes(), b"NO\nYES\n");

/// Paragraphs are separated by a blank line.
pub(super) struct Statement {
    language: &'static str,
    /// Of the description, the input, the output and the sample.
    headings: [&'static str; 4],
    pub description: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    scoring_heading: &'static str,
    scoring_rule: &'static str,
    /// The paragraph on the subtask of this number.
    subtask: fn(usize, Subtask) -> String,
}

pub(super) const ENGLISH: Statement = Statement {
    language: "en",
    headings: ["Description", "Input", "Output", "Sample"],
    description: "A dog has followed a bone into a maze of N rows and M columns. The only way out \
        is a door that opens at second T, and at no other time.\n\n\
        The dog is on its starting cell at second 0. Every second it must step to the cell above, \
        below, to the left or to the right. It cannot stand still, leave the maze or enter a wall. \
        Nor can it enter a cell that it has been on before, the starting cell and the door \
        included.\n\n\
        Can the dog be on the door at exactly second T?",
    input: "The input holds a number of mazes. Each begins with a line of three integers N, M and \
        T, where N and M are from 2 to 6 and T is from 1 to 49. Then come N lines of M characters: \
        S is the starting cell, D is the door, X is a wall and a dot is an empty cell. Every maze \
        has exactly one S and one D.\n\n\
        The last line of the input is 0 0 0. It is not a maze and has no answer.",
    output: "Print one line for each maze: YES if the dog can be on the door at exactly second T, \
        and NO if it cannot.",
    scoring_heading: "Scoring",
    scoring_rule: "A subtask gives its points only if all of its tests are passed.",
    subtask: |number, Subtask { points, bounds }| {
        let SubtaskBounds { max_side, max_open_cells } = bounds;
        let mut rule = format!("N and M are at most {max_side}");
        if bounds.asks_for_walls() {
            rule += &format!(", and at most {max_open_cells} cells of a maze are not walls");
        } else if bounds == SubtaskBounds::NONE {
            rule = "no further bounds".into();
        }
        format!("Subtask {number} ({points} points): {rule}.")
    },
};

pub(super) const CHINESE: Statement = Statement {
    language: "zh",
    headings: ["题目描述", "输入格式", "输出格式", "样例"],
    description: "一只小狗追着骨头跑进了一座 N 行 M 列的迷宫。唯一的出口是一扇门，\
        它只在第 T 秒打开。\n\n\
        第 0 秒时小狗位于起点。此后每一秒，它都必须向上、下、左、右之一移动一格，\
        不能停在原地，不能走出迷宫，不能走进墙壁，也不能再次进入到过的格子（包括起点和门）。\n\n\
        请判断小狗能否恰好在第 T 秒到达门所在的格子。",
    input: "输入包含多组数据。每组的第一行是三个整数 N、M、T，其中 N 和 M 在 2 到 6 之间，\
        T 在 1 到 49 之间（均含两端）。接下来 N 行，每行 M 个字符：S 是起点，D 是门，X 是墙壁，\
        “.”是空地。每座迷宫恰有一个 S 和一个 D。\n\n\
        输入的最后一行是 0 0 0，这一行不需要处理。",
    output: "每组数据输出一行：如果小狗能恰好在第 T 秒到达门，输出 YES，否则输出 NO。",
    scoring_heading: "数据范围",
    scoring_rule: "本题采用捆绑测试：通过一个子任务的全部测试点才能得到它的分数。",
    subtask: |number, Subtask { points, bounds }| {
        let SubtaskBounds { max_side, max_open_cells } = bounds;
        let mut rule = format!("N 和 M 都不超过 {max_side}");
        if bounds.asks_for_walls() {
            rule += &format!("，且每座迷宫中不是墙壁的格子不超过 {max_open_cells} 个");
        } else if bounds == SubtaskBounds::NONE {
            rule = "无特殊限制".into();
        }
        format!("子任务 {number}（{points} 分）：{rule}。")
    },
};

/// The tests marked as samples, or else the problem's own sample.
pub(super) fn samples(tests: &[Test]) -> Vec<Sample<'_>> {
    let marked = tests.iter().filter(|test| test.sample);
    let marked: Vec<Sample> = marked.map(|test| (&*test.input, &*test.answer)).collect();
    if marked.is_empty() { vec![SAMPLE] } else { marked }
}

impl Statement {
    /// The paragraphs on the subtasks, if there are any.
    pub(super) fn scoring(&self, subtasks: &[Subtask]) -> Option<String> {
        let mut text = self.scoring_rule.to_owned();
        for (number, &subtask) in (1..).zip(subtasks) {
            text += &format!("\n\n{}", (self.subtask)(number, subtask));
        }
        (!subtasks.is_empty()).then_some(text)
    }

    /// All that comes before the sample, each with its heading.
    fn sections(&self, subtasks: &[Subtask]) -> impl Iterator<Item = (&str, String)> {
        let texts = [self.description, self.input, self.output].map(String::from);
        let scoring = self.scoring(subtasks).map(|text| (self.scoring_heading, text));
        self.headings.into_iter().zip(texts).chain(scoring)
    }

    /// Without samples, which the package's tools add themselves.
    pub(super) fn tex(&self, name: &str, subtasks: &[Subtask]) -> String {
        // problemtools prefers this comment to `\problemname`, and takes it literally.
        let mut tex = format!("%% plainproblemname: {name}\n");
        // The fonts of a plain TeX installation cannot be trusted with anything beyond ASCII.
        let name = escape_tex(if name.is_ascii() { name } else { TITLE });
        tex += &format!("\\problemname{{{name}}}\n\n{}\n", self.description);
        for (heading, text) in self.sections(subtasks).skip(1) {
            tex += &format!("\n\\section*{{{heading}}}\n\n{text}\n");
        }
        tex
    }

    /// Hydro shows fences named `input1` and `output1` side by side.
    pub(super) fn markdown(&self, samples: &[Sample], subtasks: &[Subtask]) -> String {
        let sections =
            self.sections(subtasks).map(|(heading, text)| format!("## {heading}\n\n{text}\n\n"));
        let mut markdown = format!("{}## {}\n", sections.collect::<String>(), self.headings[3]);
        for (number, (input, answer)) in (1..).zip(samples) {
            for (fence, text) in [("input", input), ("output", answer)] {
                markdown +=
                    &format!("\n```{fence}{number}\n{}```\n", String::from_utf8_lossy(text));
            }
        }
        markdown
    }

    fn html(&self, samples: &[Sample], subtasks: &[Subtask]) -> String {
        let mut html = format!("<section lang=\"{}\">\n", self.language);
        for (heading, text) in self.sections(subtasks) {
            html += &format!("<h2>{heading}</h2>\n{}", paragraphs(&text));
        }
        html += &format!("<h2>{}</h2>\n", self.headings[3]);
        for text in samples.iter().flat_map(|(input, answer)| [input, answer]) {
            html += &format!("<pre>{}</pre>\n", String::from_utf8_lossy(text));
        }
        html + "</section>\n"
    }
}

/// A whole HTML page in both languages.
pub(super) fn page(name: &str, samples: &[Sample], subtasks: &[Subtask]) -> String {
    let name = partial_escape(name);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{name}</title>\n</head>\n<body>\n<h1>{name}</h1>\n{}<hr>\n{}</body>\n</html>\n",
        ENGLISH.html(samples, subtasks),
        CHINESE.html(samples, subtasks)
    )
}

pub(super) fn paragraphs(text: &str) -> String {
    text.split("\n\n").map(|paragraph| format!("<p>{paragraph}</p>\n")).collect()
}

fn escape_tex(text: &str) -> String {
    let escape = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
