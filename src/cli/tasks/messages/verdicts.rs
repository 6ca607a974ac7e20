//! Why a run got its verdict.

use std::fmt::{self, Display, Formatter};

use tempter_core::maze::text::answer_word;
use tempter_runner::End;
use tempter_support::{either, write_either};

use crate::tasks::judge::{Disguise, OutputFlaw, Quote, Reason, Spacing};
use crate::tasks::stress::UntidyForm;

/// One sentence to go with a verdict.
impl Display for Reason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Output(flaw) => write!(f, "{flaw}"),
            Self::End(End::Exited) => write_either!(f, "Every answer is right.", "答案全部正确。"),
            Self::End(End::Crashed(crash)) => {
                write_either!(f, "The program ended with {crash}.", "程序异常结束：{crash}。")
            }
            Self::End(End::OutOfTime) => {
                write_either!(f, "The program ran out of CPU time.", "程序运行超时。")
            }
            Self::End(End::Stalled) => {
                write_either!(
                    f,
                    "The program waited, without computing, too long.",
                    "程序长时间等待，没有在计算。"
                )
            }
            Self::End(End::OutOfMemory) => {
                write_either!(f, "The program ran out of memory.", "程序内存超限。")
            }
            Self::End(End::TooMuchOutput) => {
                write_either!(
                    f,
                    "The program printed far more than the answers.",
                    "程序的输出远远多于答案。"
                )
            }
        }
    }
}

/// Cases and lines are counted from 1 here.
impl Display for OutputFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let number = self.case().map_or(0, |case| case + 1);
        match self {
            Self::Spacing { how, .. } => {
                let how = match how {
                    Spacing::BlankLine => either("is blank", "是空行"),
                    Spacing::Indented => either("starts with a blank", "以空白开头"),
                    Spacing::NotOneAnswer => {
                        either("does not hold exactly one answer", "不是恰好一个答案")
                    }
                };
                write_either!(
                    f,
                    "The answers are right, but line {number} {how}.",
                    "答案正确，但第 {number} 行{how}。"
                )
            }
            Self::WrongAnswer { right, .. } => {
                let (given, right) = (answer_word(!right), answer_word(*right));
                write_either!(
                    f,
                    "Case {number} is answered {given}, but the answer is {right}.",
                    "第 {number} 组输出了 {given}，正确答案是 {right}。"
                )
            }
            Self::Miscased { right, line, .. } => {
                let right = answer_word(*right);
                write_either!(
                    f,
                    "Case {number} is answered {line} for {right}: the judge wants capitals.",
                    "第 {number} 组输出了 {line}，应为 {right}：必须全部大写。"
                )
            }
            Self::LookAlike { line, how, .. } => {
                let how = match how {
                    Disguise::Zero => {
                        either("which has a zero for the letter O", "把字母 O 写成了数字 0")
                    }
                    Disguise::FullWidth => either("in full-width letters", "用的是全角字母"),
                    Disguise::Chinese => either(
                        "but the judge wants YES or NO, in English",
                        "但 OJ 要的是英文的 YES 或 NO",
                    ),
                };
                write_either!(
                    f,
                    "Case {number} is answered {line}, {how}.",
                    "第 {number} 组输出了 {line}，{how}。"
                )
            }
            Self::Decorated { right, line, .. } => {
                let right = answer_word(*right);
                write_either!(
                    f,
                    "Case {number} is answered {line}, but the line must be {right} alone.",
                    "第 {number} 组输出了 {line}，但这一行只能是 {right}。"
                )
            }
            Self::NoAnswer { line, .. } => write_either!(
                f,
                "{line} stands where the answer to case {number} belongs: is it a debug line?",
                "本该是第 {number} 组答案的位置出现了 {line}：是调试输出吗？"
            ),
            Self::EndsEarly { answers: 0, .. } => {
                write_either!(f, "The program printed nothing.", "程序没有任何输出。")
            }
            Self::EndsEarly { answers, cases } => {
                write_either!(
                    f,
                    "A line is missing: the output ends after {answers} of {cases} answers.",
                    "输出少了：应有 {cases} 个答案，只输出了 {answers} 个。"
                )
            }
            Self::ExtraAnswer(line) => {
                write_either!(
                    f,
                    "There is an extra answer, {line}, after the last case.",
                    "最后一组数据之后多输出了一个答案 {line}。"
                )
            }
            Self::ExtraLine(line) => {
                write_either!(
                    f,
                    "There is an extra line, {line}, after the last answer.",
                    "最后一个答案之后多输出了一行 {line}。"
                )
            }
        }
    }
}

/// Escaped, so that an invisible character can be seen to be the trouble.
impl Display for Quote {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "`{}{}`", self.text.escape_debug(), if self.is_cut_short { "..." } else { "" })
    }
}

impl Display for UntidyForm {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Crlf => either("CRLF line ends", " CRLF 换行"),
            Self::TrailingBlanks => either("trailing blanks", "行末空白"),
            Self::BlankLines => either("blank lines", "空行"),
        })
    }
}
