//! What is said about the work that a class hands in, and the data that it is marked on.

use std::fmt::{self, Display, Formatter};

use tempter_runner::MIB;
use tempter_support::words::{Shown, grouped};
use tempter_support::{either, write_either};

use crate::tasks::data::marking::{
    HandInError, MAX_ENTRIES, MAX_HANDED_IN, NoProgram, NoValidTest, PaperFlaw,
};

impl Display for HandInError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(path, cause) => {
                write_either!(f, "cannot read {}: {cause}", "无法读取 {}：{cause}", Shown(path))
            }
            Self::TooManyEntries => {
                write_either!(
                    f,
                    "the submissions are over the limit of {} files",
                    "提交超过了 {} 个文件的上限",
                    grouped(MAX_ENTRIES)
                )
            }
            Self::TooManyBytes => write_either!(
                f,
                "the sources and inner zips are over the limit of {} MiB",
                "源文件和内层 zip 超过了 {} MiB 的上限",
                grouped(MAX_HANDED_IN / MIB)
            ),
            Self::NoSubmissions => write_either!(
                f,
                "there are no submissions in what was named",
                "给出的路径中没有任何提交"
            ),
        }
    }
}

impl Display for NoProgram {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let endings = either(".c, .cpp, .java, .py or .rs", ".c、.cpp、.java、.py 或 .rs");
        match self {
            Self::UnknownType => write_either!(
                f,
                "Unknown file type: a source is plain text and ends in {endings}.",
                "未知的文件类型：源文件应是纯文本，以 {endings} 结尾。"
            ),
            Self::TooLarge => {
                write_either!(f, "It is too large for a source.", "文件太大，不像是源文件。")
            }
            Self::NoSource(None) => write_either!(f, "It is empty.", "里面是空的。"),
            Self::NoSource(Some(name)) => {
                write_either!(
                    f,
                    "It has {}, but no source that ends in {endings}.",
                    "里面有 {}，但没有以 {endings} 结尾的源文件。",
                    Shown(name)
                )
            }
            Self::Unreadable(cause) => {
                write_either!(f, "It cannot be read: {cause}.", "无法读取：{cause}。")
            }
        }
    }
}

impl Display for NoValidTest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_either!(
            f,
            "the data has no valid input: {}: {}",
            "数据中没有合法的输入：{}：{}",
            Shown(&self.0),
            self.1
        )
    }
}

impl Display for PaperFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Invalid(name, error) => {
                write_either!(f, "{} is left out: {error}", "{} 未被采用：{error}", Shown(name))
            }
            Self::WrongAnswers(wrong) => write_either!(
                f,
                "{wrong}; the right answers are used instead",
                "{wrong}；已改用正确的答案"
            ),
            Self::Rewritten(name) => write_either!(
                f,
                "{} is given in the strict form",
                "{} 已整理为标准格式再用于评测",
                Shown(name)
            ),
            Self::InNoGroup(name) => {
                write_either!(
                    f,
                    "{} is in no subtask, so it counts only for the verdict",
                    "{} 不属于任何子任务，只影响评测结果，不影响得分",
                    Shown(name)
                )
            }
        }
    }
}
