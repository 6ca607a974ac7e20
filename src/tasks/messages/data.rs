//! What is said about judge data that is inspected, exported or used to mark a class.

use std::fmt::{self, Display, Formatter};

use tempter_core::maze::text::answer_word;
use tempter_packages::config::SpecialJudging;
use tempter_packages::load::{MANIFEST_NAME, Skipped};
use tempter_support::tr;
use tempter_support::words::{Shown, listed};

use crate::data::export::ExportError;
use crate::data::inspect::{AnswerMistake, DataError, Remark, WrongAnswers};
use crate::data::manifest::{self, ManifestError};
use crate::data::marking::{DataFlaw, NoValidTest};

impl Display for WrongAnswers {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mistake = match &self.mistake {
            AnswerMistake::Word { case, found, right, total } => {
                let right = answer_word(*right);
                tr!(
                    "case {case} is {right}, not {found:?} ({total} wrong in all)",
                    "第 {case} 组应为 {right}，而不是 {found:?}（共错 {total} 个）"
                )
            }
            AnswerMistake::Count { answers, cases } => {
                tr!("{answers} answers for {cases} cases", "{cases} 组数据却有 {answers} 个答案")
            }
        };
        f.write_str(&tr!("{}: {mistake}", "{}：{mistake}", Shown(&self.file)))
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Ambiguous(files) => tr!(
                "the pairing of {} with {} is ambiguous, so none of these answers was checked",
                "无法确定 {} 与 {} 如何配对，所以这些答案都没有检查",
                listed(&files.inputs),
                listed(&files.answers)
            ),
            Self::AnswerWithoutInput(name) => tr!(
                "{} is unpaired: it has no input of its own, so it was not checked",
                "{} 没有对应的输入，所以没有检查",
                Shown(name)
            ),
            Self::InputWithoutAnswer(name) => {
                tr!("{} is unpaired: it has no answer file", "{} 没有对应的答案文件", Shown(name))
            }
            Self::BadManifest(error) => error.to_string(),
            Self::NotInManifest(name) => tr!(
                "{} is not as {} records it",
                "{} 与 {} 中的记录不符",
                Shown(name),
                MANIFEST_NAME
            ),
            Self::Repaired(name, repair) => tr!("{}: {repair}", "{}：{repair}", Shown(name)),
            Self::BadConfig(error) => tr!(
                "{error}; so the data's own limits and subtasks are not used, and it scores all \
                 or nothing",
                "{error}；因此不采用数据自带的限制和子任务，全部通过才得分"
            ),
            Self::Doubt(file, doubt) if file.is_empty() => doubt.to_string(),
            Self::Doubt(file, doubt) => tr!("{}: {doubt}", "{}：{doubt}", Shown(file)),
            Self::ScoringNotKept => tr!(
                "the export scores all or nothing: only subtasks with 1 to 100 whole points, that \
                 count as one and depend on no other, are kept",
                "导出的数据全部通过才得分：只有分值为 1 到 100 的整数、捆绑计分且不依赖其他子任务\
                 的子任务才能保留"
            ),
            Self::FileIoNotKept(name) => tr!(
                "the export does not say that programs use {0}.in and {0}.out; set that on the site",
                "导出的数据没有注明程序读写 {0}.in 和 {0}.out；请在 OJ 上设置",
                Shown(name)
            ),
            Self::UntidyAnswers(name) => tr!(
                "{} is untidy: each answer should be ASCII, alone on a line that ends in LF",
                "{} 不规范：每个答案应为 ASCII，独占一行，以 LF 结尾",
                Shown(name)
            ),
        })
    }
}

impl Display for ManifestError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, known) = (MANIFEST_NAME, manifest::VERSION_FOR_OTHER_PROBLEMS);
        f.write_str(&match self {
            Self::Foreign(error) => tr!(
                "{name} is not a manifest of tempter's: {error}",
                "{name} 不是 tempter 的清单文件：{error}"
            ),
            Self::Version(version) => tr!(
                "{name} has format version {version}; this release reads up to version {known}",
                "{name} 的格式版本是 {version}；当前版本最高只能读取版本 {known}"
            ),
        })
    }
}

impl Display for ExportError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::InvalidInput(name, error) => tr!("{}: {error}", "{}：{error}", Shown(name)),
            Self::WrongAnswers(wrong) => tr!(
                "{wrong}; correct it, or delete the file to have the answers worked out",
                "{wrong}；请改正，或删除该文件，让 tempter 算出答案"
            ),
            Self::OutputAmongData => tr!(
                "the output would lie among the data that is read; use another folder",
                "输出会混在正在读取的数据中；请换一个文件夹"
            ),
            Self::PointsDoNotFit(subtasks) => tr!(
                "--points needs one number for each subtask, and the data has {subtasks}",
                "--points 需要给每个子任务一个分值，而数据有 {subtasks} 个子任务"
            ),
            Self::Load(error) => error.to_string(),
            Self::NoAnswer(name) => Remark::InputWithoutAnswer(name.clone()).to_string(),
            Self::Data(error) => error.to_string(),
            Self::Solver(error) => error.to_string(),
            Self::Pack(error) => error.to_string(),
            Self::Save(error) => error.to_string(),
        })
    }
}

impl Display for NoValidTest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!("the data has no valid input: {}", "数据中没有合法的输入：{}", self.0))
    }
}

impl Display for DataError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotMazes(name, error) => tr!(
                "the data is not mazes; if it is for another problem, add --as-is\n{}: {error}",
                "这些数据不是迷宫；如果是别的题目，请加上 --as-is\n{}：{error}",
                Shown(name)
            ),
            Self::Needs(special @ SpecialJudging::Checker) => {
                tr!("{special}; give it with --checker", "{special}；请用 --checker 指定")
            }
            Self::Needs(special) => {
                tr!("{special}, and tempter cannot judge those", "{special}，tempter 无法评测")
            }
            Self::SeveralProblems(count) => tr!(
                "the file holds {count} problems; export only one of them from the judge",
                "文件中有 {count} 道题；请从 OJ 上只导出其中一道"
            ),
            Self::Solver(error) => error.to_string(),
        })
    }
}

impl Display for DataFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Invalid(name, error) => {
                tr!("{} is left out: {error}", "{} 未被采用：{error}", Shown(name))
            }
            Self::NoAnswer(name) => {
                tr!(
                    "{} is left out: it has no answer file",
                    "{} 未被采用：没有对应的答案文件",
                    Shown(name)
                )
            }
            Self::WrongAnswers(wrong) => {
                tr!("{wrong}; the right answers are used instead", "{wrong}；已改用正确的答案")
            }
            Self::Rewritten(name) => {
                tr!("{} is given in the strict form", "{} 已整理为标准格式再用于评测", Shown(name))
            }
            Self::Unread(Skipped { name, reason }) => {
                tr!(
                    "{} may hold more tests, and was {reason}",
                    "{} 中可能还有测试点，但{reason}",
                    Shown(name)
                )
            }
            Self::NotAsTheJudge(special) => tr!(
                "{special}, but here outputs are compared with the answers, so the judge's marks \
                 may differ",
                "{special}，但这里直接比对输出和答案；OJ 给出的分数可能不同"
            ),
            Self::InNoGroup(name) => tr!(
                "{} is in no subtask, so it counts only for the verdict",
                "{} 不属于任何子任务，只影响评测结果，不影响得分",
                Shown(name)
            ),
        })
    }
}
