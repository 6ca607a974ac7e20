//! What is said about edits to somebody's source, in English and in Chinese.

use std::fmt::{self, Display, Formatter};

use tempter_support::text::clip;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, tr};

use crate::draft::{Consequence, Divergence, Value};
use crate::edits::EditKind;
use crate::mutants::MutantsError;
use crate::syntax::{MAX_DEPTH, MAX_SOURCE_BYTES, MAX_TOKENS, ParseError};
use crate::version::Change;

/// Longer code is shortened, since the diff shows all of it.
const QUOTED_WIDTH: usize = 28;

/// The code on one line, in backticks.
fn quoted(code: &str) -> String {
    let words: Vec<&str> = code.split_whitespace().collect();
    format!("`{}`", clip(&words.join(" "), QUOTED_WIDTH))
}

impl Change {
    /// What is wrong with the highlighted code.
    pub fn complaint(&self) -> String {
        use EditKind::*;
        let (old, new, related) = (quoted(&self.old), quoted(&self.new), quoted(&self.related));
        let is_short = self.old.len().max(self.new.len()) <= QUOTED_WIDTH;
        match self.kind {
            Remove => tr!("this must go", "这里应当删掉"),
            StraySemicolon => {
                tr!("this `;` ends the statement too early", "这个 `;` 让语句提前结束了")
            }
            Move => tr!("this is in the wrong place", "这里位置不对"),
            Braces => tr!(
                "this belongs in braces with the statement before",
                "这里应与上一条语句放在同一对花括号里",
            ),
            Exchange => tr!("these are the wrong way round", "这两处写反了"),
            Reorder => tr!("these are tested in the wrong order", "判断的先后顺序不对"),
            DropPart => tr!("this part must go", "这一部分应当删掉"),
            UseResult => {
                tr!("the result of this call is thrown away", "这次调用的返回值被丢掉了")
            }
            TryOtherWays => {
                tr!("this returns before the other choices are tried", "还没试完其他选择就返回了",)
            }
            Reset => {
                tr!("{related} is not reset for each case", "{related} 没有在每组数据开始时清空")
            }
            FirstValue => tr!(
                "{new} is missing, so a variable starts with no value of the input",
                "缺少 {new}：变量的初值应当取自输入"
            ),
            Prompt => tr!("a judge wants no prompt", "OJ 上不能输出提示语"),
            Format if !is_short => {
                tr!("the output must look exactly like the answer", "输出格式必须与答案完全一致")
            }
            Undo => tr!("{related} is not undone here", "回溯时没有撤销 {related}"),
            Mark => tr!("a mark is missing here", "这里缺少标记"),
            Copy => tr!("this skips what the next case needs", "这里跳过了下一组数据需要的操作"),
            StopWhenFound => {
                tr!("the search goes on after an answer is found", "找到答案后还在继续搜索")
            }
            AddCondition => tr!("a test is missing here", "这里缺少一个判断"),
            Initialise => tr!("this is used before it has a value", "还没有赋值就使用了"),
            Enlarge => tr!("this is too small", "这里开得太小"),
            Widen => tr!("this type is too narrow", "这个类型的范围不够"),
            MakeLocal => tr!(
                "this is shared, but each call needs its own",
                "这个变量是共用的，但每层递归都需要自己的一份",
            ),
            Unshadow => {
                tr!("this hides another variable of the same name", "这里遮住了另一个同名变量")
            }
            OneReader => tr!(
                "the input must have one reader, made once",
                "读入只能用一个对象，并且只创建一次",
            ),
            SharedRows => {
                tr!("every row of this is the same list", "这里的每一行都是同一个列表")
            }
            MissingGlobal => tr!(
                "this sets a local variable, not the outer one",
                "这里赋值的是局部变量，不是外面那个",
            ),
            Regroup if self.old.is_empty() => {
                tr!("this macro needs brackets", "这个宏需要加括号")
            }
            _ if self.new.is_empty() => tr!("{old} must go", "{old} 应当删掉"),
            _ if self.old.is_empty() => tr!("{new} is missing here", "这里缺少 {new}"),
            _ if is_short => tr!("{old} should be {new}", "{old} 应为 {new}"),
            Regroup => tr!("brackets are missing here", "这里缺少括号"),
            Negate => tr!("this test is the wrong way round", "这个判断写反了"),
            OffByOne => tr!("this is off by one", "这里差了 1"),
            Operator | Number | Literal | Name | Keyword | Idiom | Format | Custom { .. } => {
                tr!("this must change", "这里需要修改")
            }
        }
    }
}

/// What the edit does. The words suit a repair and a mutant alike.
impl Display for Change {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (old, new) = (quoted(&self.old), quoted(&self.new));
        f.write_str(&match self.kind {
            EditKind::Exchange => tr!("{old} and {new} exchanged", "交换 {old} 和 {new}"),
            EditKind::Move => tr!("{old} moved", "移动 {old}"),
            EditKind::Remove | EditKind::Prompt => tr!("{old} removed", "删掉 {old}"),
            EditKind::DropPart => tr!("{} removed", "删掉 {}", quoted(&self.highlighted)),
            EditKind::Braces => tr!("braces added", "加上花括号"),
            EditKind::Regroup if self.old.is_empty() => tr!("brackets added", "加上括号"),
            _ if self.new.is_empty() => tr!("{old} removed", "删掉 {old}"),
            _ if self.old.is_empty() => tr!("{new} added", "加上 {new}"),
            _ => tr!("{new} for {old}", "把 {old} 改为 {new}"),
        })
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Boolean(value) => write!(f, "{value}"),
            Self::Character(character) => write!(f, "{character:?}"),
        }
    }
}

impl Display for Divergence {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut text = tr!("On the failing input, ", "在出错的输入上，");
        if !self.variables.is_empty() {
            let values: Vec<String> =
                self.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            text += &tr!("with {}, ", "当 {} 时，", values.join(&tr!(", ", "、")));
        }
        text += &match &self.expression {
            Some(expression) => tr!("{} is", "{} 的值是", quoted(expression)),
            None => tr!("the condition is", "该条件的值是"),
        };
        text += &tr!(" {} where it should be {}", " {}，本应是 {}", self.was, self.now);
        text += &match self.consequence {
            Some(Consequence::Backtracks) => {
                tr!(", so the search turns back.", "，于是搜索回溯了。")
            }
            Some(Consequence::Continues) => {
                tr!(", so the search goes on.", "，于是搜索继续了下去。")
            }
            Some(Consequence::SkipsTheSearch) => {
                tr!(", so the search never starts.", "，于是搜索根本没有开始。")
            }
            None => tr!(".", "。"),
        };
        f.write_str(&text)
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Language => tr!(
                "only C, C++, Java and Python can be edited",
                "只能修改 C、C++、Java 和 Python 代码"
            ),
            Self::TooLarge => tr!(
                "the source has more than {} KiB or {}",
                "源文件超过了 {} KiB 或 {}",
                MAX_SOURCE_BYTES >> 10,
                counted(MAX_TOKENS, Noun::Token)
            ),
            Self::TooDeep { line } => {
                tr!(
                    "line {line} is nested more than {} deep",
                    "第 {line} 行嵌套超过了 {} 层",
                    grouped(MAX_DEPTH)
                )
            }
            Self::Syntax { line } => tr!("line {line} could not be parsed", "第 {line} 行无法解析"),
        })
    }
}

impl Display for MutantsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Parse(path, why) => tr!(
                "cannot make mutants of {}: {why}",
                "无法生成 {} 的变异程序：{why}",
                Shown(path)
            ),
            Self::NotRight(path, verdict) => {
                let path = Shown(path);
                let advice = match verdict {
                    Verdict::TLE => {
                        tr!("it may need a longer --time-limit", "可能需要调大 --time-limit")
                    }
                    _ => tr!(
                        "`tempter fix` or `tempter grade` shows why",
                        "用 `tempter fix` 或 `tempter grade` 可以看到原因",
                    ),
                };
                tr!(
                    "--mutants needs a right solution, but {path} gets {verdict}; {advice}",
                    "--mutants 需要一份正解，但 {path} 的结果是 {verdict}；{advice}"
                )
            }
            Self::Build(error) => error.to_string(),
            Self::Run(error) => error.to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_support::Lang;

    #[test]
    fn an_expression_stands_apart_from_the_words_around_it() {
        let divergence = Divergence {
            expression: Some("t - 2".into()),
            was: Value::Number(-1),
            now: Value::Number(0),
            variables: vec![("t".into(), Value::Number(1))],
            consequence: None,
        };
        assert_eq!(
            divergence.to_string(),
            "On the failing input, with t = 1, `t - 2` is -1 where it should be 0."
        );
        assert_eq!(
            Lang::Chinese.speak_during(|| divergence.to_string()),
            "在出错的输入上，当 t = 1 时，`t - 2` 的值是 -1，本应是 0。"
        );
    }
}
