//! What is said about reading folders, archives, judge data and its configuration.

use std::fmt::{self, Display, Formatter};

use tempter_support::phrases::system_words;
use tempter_support::tr;
use tempter_support::words::{Shown, input_name, listed};

use crate::CaseName;
use crate::config::{ConfigError, ConfigFlaw, Doubt, SpecialJudging};
use crate::load::{LoadError, SkipReason, Skipped};
use crate::walk::{ReadError, XmlError};

/// An error names this many of the files that were skipped.
const SKIPPED_NAMED: usize = 5;

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable { path, cause } => {
                tr!("cannot load {}: {cause}", "无法载入 {}：{cause}", input_name(path))
            }
            Self::NoTests {
                path,
                skipped,
                case_name: CaseName { plural, chinese, .. },
                is_as_is,
            } => {
                let why = if *is_as_is {
                    tr!(
                        "no file is named like 1.in or input1.txt",
                        "没有 1.in、input1.txt 这样命名的文件"
                    )
                } else {
                    tr!(
                        "no file holds {plural}; for another problem, add --as-is",
                        "没有哪个文件含有{chinese}；如果是别的题目，请加上 --as-is"
                    )
                };
                let mut text = tr!(
                    "no test inputs in {}: {why}",
                    "{} 中没有测试输入：{why}",
                    input_name(path)
                );
                for Skipped { name, reason } in unread_first(skipped).iter().take(SKIPPED_NAMED) {
                    text +=
                        &tr!("\n  skipped {}: {reason}", "\n  已跳过 {}：{reason}", Shown(name));
                }
                if skipped.len() > SKIPPED_NAMED {
                    text +=
                        &tr!("\n  and {} more", "\n  还有 {} 个", skipped.len() - SKIPPED_NAMED);
                }
                text
            }
        })
    }
}

/// The files that may hold tests matter most, so they are named first.
fn unread_first(skipped: &[Skipped]) -> Vec<&Skipped> {
    let mut sorted: Vec<&Skipped> = skipped.iter().collect();
    sorted.sort_by_key(|file| !file.may_hold_tests());
    sorted
}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let unpack = tr!("unpack it and name the folder instead", "请先解压，再给出文件夹");
        f.write_str(&match self {
            Self::Io(error) => system_words(error),
            Self::DamagedZip(error) => tr!(
                "the zip is damaged or not a zip: {error}",
                "zip 文件已损坏，或者不是 zip：{error}"
            ),
            Self::DuplicateEntries => {
                tr!("the zip has two entries of the same name", "zip 中有两个同名的条目")
            }
            Self::OtherArchive => {
                tr!("of archives, only zips can be read; {unpack}", "压缩包只支持 zip；{unpack}")
            }
            Self::Encrypted => tr!("it is encrypted; {unpack}", "文件已加密；{unpack}"),
            Self::LinkInZip => {
                tr!("it is a link inside a zip; {unpack}", "它是 zip 中的链接；{unpack}")
            }
            Self::LinkLoop => tr!(
                "it is a symbolic link that loops back to a folder above it",
                "它是指回上层文件夹的符号链接"
            ),
            Self::NotRegular => tr!("it is not a regular file", "它不是普通文件"),
            Self::TooDeep(most) => {
                tr!("archives are nested more than {most} deep", "压缩包嵌套超过了 {most} 层")
            }
            Self::TooManyBytes(most) => {
                tr!("the data is over the limit of {} MiB", "数据超过了 {} MiB 的上限", most >> 20)
            }
            Self::TooManyFiles(most) => {
                tr!("the data is over the limit of {most} files", "数据超过了 {most} 个文件的上限")
            }
            Self::BadXml { line, cause } => {
                tr!("bad XML near line {line}: {cause}", "第 {line} 行附近的 XML 有误：{cause}")
            }
            Self::Inside { name, cause } => tr!("{}: {cause}", "{}：{cause}", Shown(name)),
        })
    }
}

impl Display for XmlError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Syntax(error) => error.to_string(),
            Self::Attribute(error) => error.to_string(),
            Self::Entity(error) => error.to_string(),
            Self::CutShort => tr!("the file is cut short", "文件不完整"),
            Self::MarkupInTest => {
                tr!("a test holds markup instead of text", "测试点中是标签而不是文本")
            }
            Self::TooManyTests(most) => ReadError::TooManyFiles(*most).to_string(),
        })
    }
}

impl Display for SkipReason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotATest(CaseName { plural, chinese, .. }) => {
                tr!("neither {plural} nor answers", "既不是{chinese}也不是答案")
            }
            Self::QuotesACase(CaseName { singular, chinese, .. }) => {
                tr!("other text with a {singular} in it", "夹有{chinese}的其他文字")
            }
            Self::Backup => tr!("a backup", "备份文件"),
            Self::OutsideTheTests => tr!(
                "hidden, or in a folder that is not for tests",
                "隐藏文件，或不在测试数据的文件夹中"
            ),
            Self::Copy => tr!("a copy of what was read elsewhere", "与别处已读到的内容重复"),
            Self::FpsSample => tr!("the statement's sample", "题面中的样例"),
            Self::EarlierOutput => tr!("the output of an earlier export", "之前导出的结果"),
            Self::Unreadable(cause) => tr!("not read: {cause}", "未读取：{cause}"),
        })
    }
}

/// One line for each reason, with the files that were skipped for it.
pub fn skipped_by_reason(skipped: &[Skipped]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&String>)> = Vec::new();
    for Skipped { name, reason } in unread_first(skipped) {
        let reason = reason.to_string();
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(name),
            None => groups.push((reason, vec![name])),
        }
    }
    groups
        .iter()
        .map(|(reason, names)| tr!("{} ({reason})", "{}（{reason}）", listed(names)))
        .collect()
}

impl Display for ConfigError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match &self.flaw {
            ConfigFlaw::Inside(..) => self.flaw.to_string(),
            // The file has no name if it is an FPS file that is the whole data.
            flaw if self.file.is_empty() => flaw.to_string(),
            flaw => tr!("{}: {flaw}", "{}：{flaw}", Shown(&self.file)),
        })
    }
}

impl Display for ConfigFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(words) => Shown(words).to_string(),
            Self::TooLarge => {
                tr!("it is too large for a judge's settings", "文件太大，不像是 OJ 的配置")
            }
            Self::BadValue { key, value } => tr!(
                "tempter cannot use `{}` as `{key}`",
                "tempter 无法把 `{}` 用作 `{key}`",
                Shown(value)
            ),
            Self::NoSuchTest(name) => {
                tr!("it names {}, which is no test", "其中提到的 {} 不是测试点", Shown(name))
            }
            Self::EmptyGroup(number) => {
                tr!("subtask {number} has no tests", "子任务 {number} 没有测试点")
            }
            Self::Inside(file, flaw) => tr!("{}: {flaw}", "{}：{flaw}", Shown(file)),
        })
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownSetting(key) => tr!(
                "`{}` is not understood and is ignored, so the judge's marks may differ",
                "无法识别 `{}`，已忽略；OJ 给出的分数可能不同",
                Shown(key)
            ),
            Self::RoughSetting(key) => tr!(
                "`{key}` is followed only in part, so the judge's marks may differ",
                "`{key}` 只实现了一部分；OJ 给出的分数可能不同"
            ),
            Self::OtherAnswer(name) => tr!(
                "it gives {} as an answer, but tempter pairs files by their names; rename it",
                "其中把 {} 指定为答案，但 tempter 按文件名配对；请给它改名",
                Shown(name)
            ),
            Self::EmptyAnswers => tr!(
                "this and every other answer is empty, so a program that prints nothing passes",
                "所有答案都是空的，什么都不输出的程序也能通过"
            ),
            Self::UnknownFile => tr!(
                "this may set limits or points, but tempter does not understand it, so the judge's \
                 marks may differ",
                "这个文件可能设置了限制或分值，但 tempter 无法识别；OJ 给出的分数可能不同"
            ),
            Self::Disagrees(used) => tr!(
                "it disagrees with {} about subtasks or limits, and is not used",
                "其中的子任务或限制与 {0} 不一致，以 {0} 为准",
                Shown(used)
            ),
            Self::Total(total) => tr!(
                "the points add up to {total}; the judge shows their sum, and tempter scales it to \
                 100",
                "各项分值之和为 {total}；OJ 显示原始分，tempter 折算为百分制"
            ),
            Self::SeveralProblems(count) => tr!(
                "the file holds {count} problems; each test has the limits of its own problem",
                "文件中有 {count} 道题；每个测试点按所属题目的限制评测"
            ),
            Self::TwoLimits(test) => tr!(
                "{} has other limits in each of its subtasks; those of the first are used",
                "{} 在几个子任务中的限制不同，以第一个为准",
                Shown(test)
            ),
            Self::NestedGroups => tr!(
                "groups inside a group are scored as one, so the judge's marks may differ",
                "嵌套的分组按一个分组计分；OJ 给出的分数可能不同"
            ),
            Self::ScoringIsOnTheSite => tr!(
                "how a subtask adds up is set on Luogu's site; here each test earns its own score",
                "子任务的计分方式要在洛谷上设置；这里按各测试点的分数相加"
            ),
            Self::SomeScoresMissing => tr!(
                "some tests have no score; here they share the points that are left, and Luogu's \
                 default may differ",
                "有些测试点没有分值；这里让它们平分剩余的分数，洛谷的默认值可能不同"
            ),
            Self::HustojAddsTheSample => tr!(
                "HUSTOJ also judges the sample, for 10 points; here it does not count",
                "HUSTOJ 还会评测样例，计 10 分；这里没有计入"
            ),
        })
    }
}

impl Display for SpecialJudging {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Checker => {
                tr!("the package needs a checker", "题目包需要 checker（Special Judge）")
            }
            Self::Interactive => tr!("the problem is interactive", "这是交互题"),
            Self::OutputOnly => tr!("the problem is output-only", "这是提交答案题"),
        })
    }
}
