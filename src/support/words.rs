//! Numbers, names and lists as they are written in a message.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use crate::text::harmless_line;
use crate::{is_chinese, tr};

/// A path or a file's name, on one line whatever it holds.
pub struct Shown<P>(pub P);

impl<P: AsRef<Path>> Display for Shown<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&harmless_line(&self.0.as_ref().to_string_lossy()))
    }
}

/// The name of something that is read, where `-` is standard input.
pub fn input_name(path: &Path) -> String {
    if path == Path::new("-") {
        tr!("standard input", "标准输入")
    } else {
        Shown(path).to_string()
    }
}

/// `a, b, c`
pub fn listed(names: &[impl AsRef<Path>]) -> String {
    names.iter().map(|name| Shown(name).to_string()).collect::<Vec<_>>().join(&tr!(", ", "、"))
}

/// `1,234,567`
pub fn grouped(number: impl Display) -> String {
    const GROUP: usize = 3;
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(GROUP) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// What can be counted.
#[derive(Clone, Copy)]
pub enum Noun {
    AmbiguousPairing,
    Answer,
    Case,
    Climb,
    Comparison,
    Departure,
    Edit,
    Fault,
    File,
    Input,
    Line,
    Maze,
    MoreCase,
    MoreEdit,
    MoreLine,
    Mutant,
    Program,
    Run,
    Step,
    Student,
    Submission,
    Test,
    Token,
}

/// `1 maze`, `2 mazes`. In Chinese a noun has a measure word instead of a plural.
pub fn counted(number: impl Display, noun: Noun) -> String {
    let noun = match noun {
        Noun::AmbiguousPairing => tr!("ambiguous pairing", "处配对不明"),
        Noun::Answer => tr!("answer", "个答案"),
        Noun::Case => tr!("case", "组数据"),
        Noun::Climb => tr!("climb", "轮爬山"),
        Noun::Comparison => tr!("comparison", "次比较"),
        Noun::Departure => tr!("departure", "处不合格式"),
        Noun::Edit => tr!("edit", "种改法"),
        Noun::Fault => tr!("fault", "种已知错误"),
        Noun::File => tr!("file", "个文件"),
        Noun::Input => tr!("input", "份输入"),
        Noun::Line => tr!("line", "行"),
        Noun::Maze => tr!("maze", "个迷宫"),
        Noun::MoreCase => tr!("more case", "组数据"),
        Noun::MoreEdit => tr!("more edit", "处修改"),
        Noun::MoreLine => tr!("more line", "行"),
        Noun::Mutant => tr!("mutant", "个变异程序"),
        Noun::Program => tr!("program", "个程序"),
        Noun::Run => tr!("run", "次运行"),
        Noun::Step => tr!("step", "步"),
        Noun::Student => tr!("student", "名学生"),
        Noun::Submission => tr!("submission", "份提交"),
        Noun::Test => tr!("test", "个测试点"),
        Noun::Token => tr!("token", "个词法单元"),
    };
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" || is_chinese() { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        assert_eq!([0, 999, 1000, 12_003_045].map(grouped), ["0", "999", "1,000", "12,003,045"]);
        assert_eq!([1, 1001].map(|n| counted(n, Noun::Maze)), ["1 maze", "1,001 mazes"]);
        assert_eq!(crate::Lang::Chinese.speak_during(|| counted(2, Noun::Maze)), "2 个迷宫");
    }
}
