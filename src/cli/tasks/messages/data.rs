//! What is said about judge data that is loaded, inspected or replaced.

use std::fmt::{self, Display, Formatter};

use tempter_core::maze::text::answer_word;
use tempter_support::phrases::system_words;
use tempter_support::words::{Noun, Shown, counted, input_name, listed};
use tempter_support::{either, format_either, write_either};

use crate::tasks::data::export::OldFiles;
use crate::tasks::data::inspect::{AnswerMistake, Remark, WrongAnswers};
use crate::tasks::data::load::{
    LoadError, MAX_BYTES, MAX_FILES, ReadError, SkipReason, Skipped, XmlError,
};
use crate::tasks::data::manifest::{self, ManifestError};

/// An error names this many of the files that it passed over.
const SKIPPED_NAMED: usize = 5;

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable { path, cause } => {
                write_either!(
                    f,
                    "cannot load {}: {cause}",
                    "无法载入 {}：{cause}",
                    input_name(path)
                )
            }
            Self::NoTests { path, skipped } => {
                write_either!(
                    f,
                    "no test inputs in {}: no file holds mazes",
                    "{} 中没有测试输入：没有哪个文件含有迷宫",
                    input_name(path)
                )?;
                let (unread, others): (Vec<_>, Vec<_>) =
                    skipped.iter().partition(|skipped| skipped.may_hold_tests());
                for Skipped { name, reason } in unread.into_iter().chain(others).take(SKIPPED_NAMED)
                {
                    write_either!(
                        f,
                        "\n  skipped {}: {reason}",
                        "\n  已跳过 {}：{reason}",
                        Shown(name)
                    )?;
                }
                if skipped.len() > SKIPPED_NAMED {
                    write_either!(
                        f,
                        "\n  and {} more",
                        "\n  还有 {} 个",
                        skipped.len() - SKIPPED_NAMED
                    )?;
                }
                Ok(())
            }
        }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let unpack = either("unpack it and name the folder instead", "请先解压，再给出文件夹");
        match self {
            Self::Io(error) => f.write_str(&system_words(error)),
            Self::DamagedZip(error) => write_either!(
                f,
                "the zip is damaged or not a zip: {error}",
                "zip 文件已损坏，或者不是 zip：{error}"
            ),
            Self::DuplicateEntries => write_either!(
                f,
                "the zip has two entries of the same name",
                "zip 中有两个同名的条目"
            ),
            Self::OtherArchive => write_either!(
                f,
                "of archives, only zips can be read; {unpack}",
                "压缩包只支持 zip；{unpack}"
            ),
            Self::Encrypted => {
                write_either!(f, "it is encrypted; {unpack}", "文件已加密；{unpack}")
            }
            Self::LinkInZip => write_either!(
                f,
                "it is a link inside a zip; {unpack}",
                "它是 zip 中的链接；{unpack}"
            ),
            Self::LinkLoop => {
                write_either!(
                    f,
                    "it is a symbolic link that loops back to a folder above it",
                    "它是指回上层文件夹的符号链接"
                )
            }
            Self::NotRegular => write_either!(f, "it is not a regular file", "它不是普通文件"),
            Self::TooDeep(most) => write_either!(
                f,
                "archives are nested more than {most} deep",
                "压缩包嵌套超过了 {most} 层"
            ),
            Self::TooManyBytes => {
                write_either!(
                    f,
                    "the data is over the limit of {} MiB",
                    "数据超过了 {} MiB 的上限",
                    MAX_BYTES >> 20
                )
            }
            Self::TooManyFiles => write_either!(
                f,
                "the data is over the limit of {MAX_FILES} files",
                "数据超过了 {MAX_FILES} 个文件的上限"
            ),
            Self::BadXml { line, cause } => write_either!(
                f,
                "bad XML near line {line}: {cause}",
                "第 {line} 行附近的 XML 有误：{cause}"
            ),
            Self::Inside { name, cause } => {
                write_either!(f, "{}: {cause}", "{}：{cause}", Shown(name))
            }
        }
    }
}

impl Display for XmlError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Syntax(error) => write!(f, "{error}"),
            Self::Attribute(error) => write!(f, "{error}"),
            Self::Entity(error) => write!(f, "{error}"),
            Self::CutShort => write_either!(f, "the file is cut short", "文件不完整"),
            Self::MarkupInTest => {
                write_either!(f, "a test holds markup instead of text", "测试点中是标签而不是文本")
            }
            Self::TooManyTests => write!(f, "{}", ReadError::TooManyFiles),
        }
    }
}

impl Display for SkipReason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotATest => write_either!(f, "neither mazes nor answers", "既不是迷宫也不是答案"),
            Self::QuotesMazes => {
                write_either!(f, "other text with a maze in it", "夹有迷宫的其他文字")
            }
            Self::Backup => write_either!(f, "a backup", "备份文件"),
            Self::OutsideTheTests => write_either!(
                f,
                "hidden, or in a folder that is not for tests",
                "隐藏文件，或不在测试数据的文件夹中"
            ),
            Self::Copy => {
                write_either!(f, "a copy of what was read elsewhere", "与别处已读到的内容重复")
            }
            Self::FpsSample => write_either!(f, "the statement's sample", "题面中的样例"),
            Self::EarlierOutput => {
                write_either!(f, "the output of an earlier export", "之前导出的结果")
            }
            Self::Unreadable(cause) => write_either!(f, "not read: {cause}", "未读取：{cause}"),
        }
    }
}

/// A line for each reason with its files. Those that may hold tests come first.
pub(crate) fn skipped_by_reason(skipped: &[Skipped]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&String>)> = Vec::new();
    let (unread, others): (Vec<_>, Vec<_>) = skipped.iter().partition(|file| file.may_hold_tests());
    for Skipped { name, reason } in unread.into_iter().chain(others) {
        let reason = reason.to_string();
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(name),
            None => groups.push((reason, vec![name])),
        }
    }
    groups
        .iter()
        .map(|(reason, names)| format_either!("{} ({reason})", "{}（{reason}）", listed(names)))
        .collect()
}

impl Display for WrongAnswers {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_either!(f, "{}: ", "{}：", Shown(&self.file))?;
        match &self.mistake {
            AnswerMistake::Word { case, found, right, total } => {
                let right = answer_word(*right);
                write_either!(
                    f,
                    "case {case} is {right}, not {found:?} ({total} wrong in all)",
                    "第 {case} 组应为 {right}，而不是 {found:?}（共错 {total} 个）"
                )
            }
            AnswerMistake::Count { answers, cases } => {
                write_either!(
                    f,
                    "{answers} answers for {cases} cases",
                    "{cases} 组数据却有 {answers} 个答案"
                )
            }
        }
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Ambiguous(files) => write_either!(
                f,
                "the pairing of {} with {} is ambiguous, so none of these answers was checked",
                "无法确定 {} 与 {} 如何配对，所以这些答案都没有检查",
                listed(&files.inputs),
                listed(&files.answers)
            ),
            Self::AnswerWithoutInput(name) => write_either!(
                f,
                "{} is unpaired: it has no input of its own, so it was not checked",
                "{} 没有对应的输入，所以没有检查",
                Shown(name)
            ),
            Self::InputWithoutAnswer(name) => {
                write_either!(
                    f,
                    "{} is unpaired: it has no answer file",
                    "{} 没有对应的答案文件",
                    Shown(name)
                )
            }
            Self::BadManifest(error) => write!(f, "{error}"),
            Self::NotInManifest(name) => {
                write_either!(
                    f,
                    "{} is not as {} records it",
                    "{} 与 {} 中的记录不符",
                    Shown(name),
                    manifest::FILE_NAME
                )
            }
            Self::Repaired(name, repair) => {
                write_either!(f, "{}: {repair}", "{}：{repair}", Shown(name))
            }
            Self::BadTerms(error) => write_either!(
                f,
                "{error}; so the data's own limits and subtasks are not used, and it scores all \
                 or nothing",
                "{error}；因此不采用数据自带的限制和子任务，全部通过才得分"
            ),
            Self::ScoringNotKept => write_either!(
                f,
                "the export scores all or nothing: only subtasks with 1 to 100 whole points, that \
                 count as one and depend on no other, are kept",
                "导出的数据全部通过才得分：只有分值为 1 到 100 的整数、捆绑计分且不依赖其他子任务\
                 的子任务才能保留"
            ),
            Self::UntidyAnswers(name) => write_either!(
                f,
                "{} is untidy: each answer should be ASCII, alone on a line that ends in LF",
                "{} 不规范：每个答案应为 ASCII，独占一行，以 LF 结尾",
                Shown(name)
            ),
        }
    }
}

impl Display for ManifestError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, known) = (manifest::FILE_NAME, manifest::VERSION);
        match self {
            Self::Foreign(error) => write_either!(
                f,
                "{name} is not a manifest of tempter's: {error}",
                "{name} 不是 tempter 的清单文件：{error}"
            ),
            Self::Version(version) => {
                write_either!(
                    f,
                    "{name} has format version {version}; this release reads version {known}",
                    "{name} 的格式版本是 {version}；当前版本只能读取版本 {known}"
                )
            }
        }
    }
}

/// What `--force` did to the files that were there. Each is named, however many there are.
pub(crate) fn old_files(old: &OldFiles) -> Vec<String> {
    let files = |count: usize| counted(count, Noun::File);
    let mut lines = Vec::new();
    if !old.removed.is_empty() {
        let (count, names) = (files(old.removed.len()), listed(&old.removed));
        lines.push(format_either!(
            "removed {count} that tempter wrote earlier: {names}",
            "删除了 tempter 之前写入的 {count}：{names}"
        ));
    }
    if !old.backups.is_empty() {
        let (count, names) = (files(old.backups.len()), listed(&old.backups));
        lines.push(format_either!(
            "replaced {count} of yours, now kept as: {names}",
            "替换了你的 {count}，原文件保存为：{names}"
        ));
    }
    if !old.mixed_in.is_empty() {
        let names = listed(&old.mixed_in);
        lines.push(format_either!(
            "other tests are left among the new ones; move them away: {names}",
            "新数据中还留有其他测试点，请把它们移走：{names}"
        ));
    }
    if let Some(error) = &old.unsearched {
        lines.push(format_either!(
            "other tests may be left among the new ones: {error}",
            "新数据中可能还留有其他测试点：{error}"
        ));
    }
    lines
}
