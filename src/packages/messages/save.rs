//! Why a file could not be written.

use std::fmt::{self, Display, Formatter};
use std::io;

use tempter_support::phrases::system_words;
use tempter_support::tr;
use tempter_support::words::Shown;

use crate::save::{SaveCause, SaveError};

impl Display for SaveError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!("cannot write {}: {}", "无法写入 {}：{}", Shown(&self.path), self.cause))
    }
}

impl Display for SaveCause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => system_words(error),
            Self::EmptyPath => tr!("the path is empty", "路径是空的"),
            Self::Dash => tr!(
                "standard output carries the report, so name a file",
                "标准输出要用来显示报告，请给出文件名"
            ),
            Self::Exists => {
                tr!("it already exists; use --force to replace it", "它已存在；要替换请加 --force")
            }
            Self::NotEmpty => tr!(
                "the folder is not empty; use --force to replace the data in it",
                "文件夹不是空的；要替换其中的数据请加 --force"
            ),
            Self::IsFolder => {
                tr!("it names a folder, and the output is a file", "它是文件夹，而要输出的是文件")
            }
            Self::NotAFolder(path) => tr!("{} is not a folder", "{} 不是文件夹", Shown(path)),
            Self::CannotCreateIn(folder, kind) => tr!(
                "nothing can be created in {}: {}",
                "无法在 {} 中创建文件：{}",
                Shown(folder),
                system_words(io::Error::from(*kind))
            ),
            Self::LinkLoop => tr!("its symbolic links form a loop", "它的符号链接构成了循环"),
            Self::IsInput(input) => tr!(
                "that would destroy {}, an input of this command",
                "这会覆盖本命令的输入 {}",
                Shown(input)
            ),
            Self::IsOtherOutput(other) => tr!(
                "it is named twice, and would replace the output {}",
                "它被指定了两次，会覆盖输出 {}",
                Shown(other)
            ),
            Self::HalfDone { cause, kept_in } => tr!(
                "{cause}; the old files are kept in {}",
                "{cause}；原来的文件保存在 {}",
                Shown(kept_in)
            ),
        })
    }
}
