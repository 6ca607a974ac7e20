//! What is said about the work that a class has handed in.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::{Shown, listed};

use crate::submissions::{NoProgram, Note, RosterError, Student, SubmissionsError};
use crate::walk::file_name;

impl Display for SubmissionsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(path, cause) => {
                tr!("cannot read {}: {cause}", "无法读取 {}：{cause}", Shown(path))
            }
            Self::NoSubmissions => {
                tr!("there are no submissions in what was named", "给出的路径中没有任何提交")
            }
        })
    }
}

impl Display for NoProgram {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let endings = tr!(".c, .cpp, .java, .py or .rs", ".c、.cpp、.java、.py 或 .rs");
        f.write_str(&match self {
            Self::UnknownType => tr!(
                "Unknown file type: a source is plain text and ends in {endings}.",
                "未知的文件类型：源文件应是纯文本，以 {endings} 结尾。"
            ),
            Self::TooLarge => tr!("It is too large for a source.", "文件太大，不像是源文件。"),
            Self::NoSource { example: None, .. } => tr!("It is empty.", "里面是空的。"),
            Self::NoSource { example: Some(name), only: Some(only) } => tr!(
                "It has {}, but no source named {}.",
                "里面有 {}，但没有名为 {} 的源文件。",
                Shown(name),
                Shown(only)
            ),
            Self::NoSource { example: Some(name), only: None } => tr!(
                "It has {}, but no source that ends in {endings}.",
                "里面有 {}，但没有以 {endings} 结尾的源文件。",
                Shown(name)
            ),
            Self::Unreadable(cause) => tr!("It cannot be read: {cause}.", "无法读取：{cause}。"),
        })
    }
}

impl Display for Student {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", Shown(format!("{} {}", self.id, self.name).trim_end()))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotMarked(path) => tr!(
                "{} was skipped, and could be another attempt.",
                "{} 没有评测，它可能是另一份作答。",
                Shown(file_name(path))
            ),
            Self::FromPage => tr!("The code was taken from a web page.", "代码取自网页中的文字。"),
            Self::MatchedLoosely => tr!(
                "Its path fits this student only in part, or may fit somebody else too: check whose \
                 it is.",
                "路径与这名学生只是部分相符，也可能是别人的提交，请核对。"
            ),
            Self::FitsNobody => tr!("It fits nobody in the roster.", "名单中找不到对应的学生。"),
            Self::MayBelongTo(students) => tr!(
                "It counts for nobody, but may be by {}.",
                "无法确定是谁的提交，未计入成绩；可能是 {}。",
                listed(&Vec::from_iter(students.iter().map(Student::to_string)))
            ),
        })
    }
}

impl Display for RosterError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(cause) => cause.to_string(),
            Self::NotText => tr!(
                "it is not text; in Excel or WPS, save it as CSV",
                "它不是文本文件；请在 Excel 或 WPS 中另存为 CSV"
            ),
            Self::Empty => tr!("it lists no student", "名单中没有学生"),
            Self::UnknownColumns => tr!(
                "cannot tell which columns hold the number and the name; give them the headings \
                 `id` and `name`",
                "无法判断哪一列是学号、哪一列是姓名；请加上表头“学号”和“姓名”"
            ),
            Self::NoNumber(row) => tr!("row {row} has no student number", "第 {row} 行没有学号"),
            Self::Rounded(row, id) => tr!(
                "row {row} has {}, so a spreadsheet has rounded the number; format that column as \
                 text, and save it again",
                "第 {row} 行的学号是 {}，已被表格软件改成科学记数法；请把这一列设为文本后重新保存",
                Shown(id)
            ),
            Self::Repeated(row, id) => tr!(
                "the number {} is there twice, the second time in row {row}",
                "学号 {} 在第 {row} 行重复出现",
                Shown(id)
            ),
        })
    }
}
