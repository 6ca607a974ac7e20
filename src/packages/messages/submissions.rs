//! What is said about the work that a class has handed in.

use std::fmt::{self, Display, Formatter};

use tempter_runner::MIB;
use tempter_support::tr;
use tempter_support::words::{Shown, grouped};

use crate::submissions::{NoProgram, SubmissionsError};

impl Display for SubmissionsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(path, cause) => {
                tr!("cannot read {}: {cause}", "无法读取 {}：{cause}", Shown(path))
            }
            Self::TooManyEntries(most) => tr!(
                "the submissions are over the limit of {} files",
                "提交超过了 {} 个文件的上限",
                grouped(most)
            ),
            Self::TooManyBytes(most) => tr!(
                "the sources and inner zips are over the limit of {} MiB",
                "源文件和内层 zip 超过了 {} MiB 的上限",
                grouped(most / MIB)
            ),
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
            Self::NoSource(None) => tr!("It is empty.", "里面是空的。"),
            Self::NoSource(Some(name)) => tr!(
                "It has {}, but no source that ends in {endings}.",
                "里面有 {}，但没有以 {endings} 结尾的源文件。",
                Shown(name)
            ),
            Self::Unreadable(cause) => tr!("It cannot be read: {cause}.", "无法读取：{cause}。"),
        })
    }
}
