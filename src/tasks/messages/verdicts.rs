//! Why a run got its verdict.

use std::fmt::{self, Display, Formatter};

use tempter_core::maze::text::answer_word;
use tempter_runner::End;
use tempter_support::text::{clip, harmless_line};
use tempter_support::tr;

use crate::judge::{Difference, Misspelling, OutputFlaw, Quote, Reason, Spacing};
use crate::other::SetterFlaw;
use crate::stress::UntidyForm;

/// A checker's comment is quoted up to this many columns.
const COMMENT_WIDTH: usize = 140;

/// One sentence to go with a verdict.
impl Display for Reason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Output(flaw) => flaw.to_string(),
            Self::Differs(difference, None) => difference.to_string(),
            // With a checker, the first difference from the answer need not be the mistake.
            Self::Differs(_, Some(comment)) if comment.is_empty() => {
                tr!("The checker refuses the output.", "checker 判定输出有误。")
            }
            Self::Differs(_, Some(comment)) => {
                let comment = clip(&harmless_line(comment), COMMENT_WIDTH);
                tr!("The checker says: {comment}", "checker 给出的说明：{comment}")
            }
            Self::End(End::Exited) => tr!("Every answer is right.", "答案全部正确。"),
            Self::End(End::Crashed(crash)) => {
                tr!("The program ended with {crash}.", "程序异常结束：{crash}。")
            }
            Self::End(End::OutOfTime) => {
                tr!("The program ran out of CPU time.", "程序运行超时。")
            }
            Self::End(End::Stalled) => tr!(
                "The program waited, without computing, too long.",
                "程序长时间等待，没有在计算。"
            ),
            Self::End(End::OutOfMemory) => {
                tr!("The program ran out of memory.", "程序内存超限。")
            }
            Self::End(End::TooMuchOutput) => {
                tr!("The program printed far more than the answers.", "程序的输出远远多于答案。")
            }
        })
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Word { line, word, printed, expected } => tr!(
                "Word {word} of line {line} is `{printed}`, but the answer has `{expected}`.",
                "第 {line} 行第 {word} 项输出了 `{printed}`，应为 `{expected}`。"
            ),
            Self::EndsEarly { line, expected } => tr!(
                "The output ends too early: line {line} of the answer goes on with `{expected}`.",
                "输出不完整：答案的第 {line} 行还有 `{expected}`。"
            ),
            Self::GoesOn { line, printed } => tr!(
                "The answer is complete, but line {line} goes on with `{printed}`.",
                "答案之后还有多余的输出：第 {line} 行的 `{printed}`。"
            ),
            Self::Spacing { line } => tr!(
                "The words are right, but the spacing differs in line {line}.",
                "内容正确，但第 {line} 行的空格或换行与答案不同。"
            ),
        })
    }
}

impl Display for SetterFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let what = match self {
            Self::NoAnswers => {
                return f.write_str(&tr!(
                    "the reference prints nothing; it should write its answer to standard output",
                    "参考程序没有任何输出；请把答案写到标准输出"
                ));
            }
            Self::SameForEverySeed => {
                tr!("other seeds give the same input", "不同的种子得到了相同的输入")
            }
            Self::DiffersForOneSeed => {
                tr!("one seed gives different inputs", "同一个种子得到了不同的输入")
            }
        };
        f.write_str(&tr!(
            "the generator ignores its seed: {what}; it should take the seed from its first argument",
            "数据生成器没有使用种子：{what}；请用第一个命令行参数作随机种子"
        ))
    }
}

/// Cases and lines are counted from 1 here.
impl Display for OutputFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let number = self.case().map_or(0, |case| case + 1);
        f.write_str(&match self {
            Self::Spacing { how, .. } => {
                let how = match how {
                    Spacing::BlankLine => tr!("is blank", "是空行"),
                    Spacing::Indented => tr!("starts with a blank", "以空白开头"),
                    Spacing::NotOneAnswer => {
                        tr!("does not hold exactly one answer", "不是恰好一个答案")
                    }
                };
                tr!(
                    "The answers are right, but line {number} {how}.",
                    "答案正确，但第 {number} 行{how}。"
                )
            }
            Self::WrongAnswer { right, .. } => {
                let (given, right) = (answer_word(!right), answer_word(*right));
                tr!(
                    "Case {number} is answered {given}, but the answer is {right}.",
                    "第 {number} 组输出了 {given}，正确答案是 {right}。"
                )
            }
            Self::Miscased { right, line, .. } => {
                let right = answer_word(*right);
                tr!(
                    "Case {number} is answered {line} for {right}: the judge wants capitals.",
                    "第 {number} 组输出了 {line}，应为 {right}：必须全部大写。"
                )
            }
            Self::Misspelled { line, how, .. } => {
                let how = match how {
                    Misspelling::Zero => {
                        tr!("which has a zero for the letter O", "把字母 O 写成了数字 0")
                    }
                    Misspelling::FullWidth => tr!("in full-width letters", "用的是全角字母"),
                    Misspelling::Chinese => tr!(
                        "but the judge wants YES or NO, in English",
                        "但 OJ 要的是英文的 YES 或 NO",
                    ),
                };
                tr!(
                    "Case {number} is answered {line}, {how}.",
                    "第 {number} 组输出了 {line}，{how}。"
                )
            }
            Self::ExtraText { right, line, .. } => {
                let right = answer_word(*right);
                tr!(
                    "Case {number} is answered {line}, but the line must be {right} alone.",
                    "第 {number} 组输出了 {line}，但这一行只能是 {right}。"
                )
            }
            Self::NoAnswer { line, .. } => tr!(
                "{line} stands where the answer to case {number} belongs: is it a debug line?",
                "本该是第 {number} 组答案的位置出现了 {line}：是调试输出吗？"
            ),
            Self::EndsEarly { answers: 0, .. } => {
                tr!("The program printed nothing.", "程序没有任何输出。")
            }
            Self::EndsEarly { answers, cases } => tr!(
                "A line is missing: the output ends after {answers} of {cases} answers.",
                "输出少了：应有 {cases} 个答案，只输出了 {answers} 个。"
            ),
            Self::ExtraAnswer(line) => tr!(
                "There is an extra answer, {line}, after the last case.",
                "最后一组数据之后多输出了一个答案 {line}。"
            ),
            Self::ExtraLine(line) => tr!(
                "There is an extra line, {line}, after the last answer.",
                "最后一个答案之后多输出了一行 {line}。"
            ),
        })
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
        f.write_str(&match self {
            Self::Crlf => tr!("CRLF line ends", " CRLF 换行"),
            Self::TrailingBlanks => tr!("trailing blanks", "行末空白"),
            Self::BlankLines => tr!("blank lines", "空行"),
        })
    }
}
