//! What is said about edits to somebody's source.

use std::fmt::{self, Display, Formatter};

use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{Verdict, either, format_either, write_either};

use crate::report::screen::clip;
use crate::tasks::repair::mutants::MutantsError;
use crate::tasks::repair::{
    Change, Consequence, EditKind, MOST_DEPTH, MOST_SOURCE_BYTES, MOST_TOKENS, Turning, Unparsed,
    Value,
};

/// Longer code is left to the diff.
const QUOTED_WIDTH: usize = 28;

/// On one line, in backticks.
fn quoted(code: &str) -> String {
    let words: Vec<&str> = code.split_whitespace().collect();
    format!("`{}`", clip(&words.join(" "), QUOTED_WIDTH))
}

impl Change {
    /// What is wrong with the marked code.
    pub(crate) fn complaint(&self) -> String {
        use EditKind::*;
        let (old, new) = (quoted(&self.old), quoted(&self.new));
        let is_short = self.old.len().max(self.new.len()) <= QUOTED_WIDTH;
        let words = match self.kind {
            Remove => either("this must go", "这里应当删掉"),
            StraySemicolon => {
                either("this `;` ends the statement too early", "这个 `;` 让语句提前结束了")
            }
            Move => either("this is in the wrong place", "这里位置不对"),
            Braces => either(
                "this belongs in braces with the statement before",
                "这里应与上一条语句放在同一对花括号里",
            ),
            Step => either("with this step, a direction is missing", "这一步有误，少了一个方向"),
            Exchange => either("these are the wrong way round", "这两处写反了"),
            Reorder => either("these are tested in the wrong order", "判断的先后顺序不对"),
            DropPart => either("this part must go", "这一部分应当删掉"),
            UseResult => {
                either("the result of this call is thrown away", "这次调用的返回值被丢掉了")
            }
            TryOtherWays => either(
                "this returns before the other directions are tried",
                "还没试完其他方向就返回了",
            ),
            Reset => {
                return format_either!(
                    "{} is not reset for each case",
                    "{} 没有在每组数据开始时清空",
                    quoted(&self.related)
                );
            }
            Undo => {
                return format_either!(
                    "{} is not undone here",
                    "回溯时没有撤销 {}",
                    quoted(&self.related)
                );
            }
            Mark => either("a cell is not marked here", "这里没有标记格子"),
            Jump => either("it must not go on from here", "到这里就不该继续了"),
            Copy => either("this skips what the next case needs", "这里跳过了下一组数据需要的操作"),
            StopAtTheEnd => either("it does not stop at `0 0 0`", "读到 `0 0 0` 时没有停止"),
            ReadLineEnd => either("a line end is left unread here", "这里有换行符没有读掉"),
            CheckBounds => either("a bounds check is missing here", "这里缺少边界判断"),
            StopAtDoor => either("the search must not go through the door", "搜索不能穿过门"),
            StopAtDepth => {
                either("a test of the step count is missing here", "这里缺少对步数的判断")
            }
            StopWhenFound => {
                either("the search goes on after a walk is found", "找到路径后还在继续搜索")
            }
            ParityCut => either("the parity cut is missing here", "这里缺少奇偶剪枝"),
            AddCondition => either("a test is missing here", "这里缺少一个判断"),
            Initialise => either("this is used before it has a value", "还没有赋值就使用了"),
            Enlarge => either("this is too small", "这里开得太小"),
            Widen => either("this type is too narrow", "这个类型的范围不够"),
            MakeLocal => either(
                "this is shared, but each call needs its own",
                "这个变量是共用的，但每层递归都需要自己的一份",
            ),
            Unshadow => {
                either("this hides another variable of the same name", "这里遮住了另一个同名变量")
            }
            OneReader => either(
                "the input must have one reader, made once",
                "读入只能用一个对象，并且只创建一次",
            ),
            SharedRows => {
                either("every row of this is the same list", "这里的每一行都是同一个列表")
            }
            MissingGlobal => either(
                "this sets a local variable, not the outer one",
                "这里赋值的是局部变量，不是外面那个",
            ),
            Regroup if self.old.is_empty() => {
                either("this macro needs brackets", "这个宏需要加括号")
            }
            _ if self.new.is_empty() => return format_either!("{old} must go", "{old} 应当删掉"),
            _ if self.old.is_empty() => {
                return format_either!("{new} is missing here", "这里缺少 {new}");
            }
            _ if is_short => return format_either!("{old} should be {new}", "{old} 应为 {new}"),
            Regroup => either("brackets are missing here", "这里缺少括号"),
            Negate => either("this test is the wrong way round", "这个判断写反了"),
            Absolute => either("this can be negative", "这里可能是负数"),
            OffByOne => either("this is off by one", "这里差了 1"),
            Operator | Number | Literal | Name | Keyword | Idiom => {
                either("this must change", "这里需要修改")
            }
        };
        words.into()
    }
}

/// What the edit does, whether that mends or spoils.
impl Display for Change {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (old, new) = (quoted(&self.old), quoted(&self.new));
        match self.kind {
            EditKind::Exchange => {
                write_either!(f, "{old} and {new} exchanged", "交换 {old} 和 {new}")
            }
            EditKind::Move => write_either!(f, "{old} moved", "移动 {old}"),
            EditKind::Remove => write_either!(f, "{old} removed", "删掉 {old}"),
            EditKind::DropPart => write_either!(f, "{} removed", "删掉 {}", quoted(&self.marked)),
            EditKind::Step => write_either!(f, "another step in the table", "改动方向数组中的一步"),
            EditKind::Braces => write_either!(f, "braces added", "加上花括号"),
            EditKind::Regroup if self.old.is_empty() => {
                write_either!(f, "brackets added", "加上括号")
            }
            _ if self.new.is_empty() => write_either!(f, "{old} removed", "删掉 {old}"),
            _ if self.old.is_empty() => write_either!(f, "{new} added", "加上 {new}"),
            _ => write_either!(f, "{new} for {old}", "把 {old} 改为 {new}"),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Letter(letter) => write!(f, "{letter:?}"),
        }
    }
}

impl Display for Turning {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_either!(f, "On the failing input, ", "在出错的输入上，")?;
        if !self.variables.is_empty() {
            let values = self.variables.iter().map(|(name, value)| format!("{name} = {value}"));
            write_either!(
                f,
                "with {}, ",
                "当 {} 时，",
                values.collect::<Vec<_>>().join(either(", ", "、"))
            )?;
        }
        match &self.expression {
            Some(expression) => write_either!(f, "{} is", "{} 的值是", quoted(expression))?,
            None => f.write_str(either("the condition is", "该条件的值是"))?,
        }
        write_either!(f, " {} where it should be {}", " {}，本应是 {}", self.was, self.now)?;
        f.write_str(match self.consequence {
            Some(Consequence::TurnsBack) => {
                either(", so the search turns back.", "，于是搜索回溯了。")
            }
            Some(Consequence::GoesOn) => {
                either(", so the search goes on.", "，于是搜索继续了下去。")
            }
            Some(Consequence::SkipsTheSearch) => {
                either(", so the search never starts.", "，于是搜索根本没有开始。")
            }
            None => either(".", "。"),
        })
    }
}

impl Display for Unparsed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Language => write_either!(
                f,
                "only C, C++, Java and Python can be edited",
                "只能修改 C、C++、Java 和 Python 代码"
            ),
            Self::TooLarge => write_either!(
                f,
                "the source has more than {} KiB or {}",
                "源文件超过了 {} KiB 或 {}",
                MOST_SOURCE_BYTES >> 10,
                counted(MOST_TOKENS, Noun::Token)
            ),
            Self::TooDeep { line } => {
                write_either!(
                    f,
                    "line {line} is nested more than {} deep",
                    "第 {line} 行嵌套超过了 {} 层",
                    grouped(MOST_DEPTH)
                )
            }
            Self::Syntax { line } => {
                write_either!(f, "line {line} could not be parsed", "第 {line} 行无法解析")
            }
        }
    }
}

impl Display for MutantsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unparsed(path, why) => write_either!(
                f,
                "cannot make mutants of {}: {why}",
                "无法生成 {} 的变异程序：{why}",
                Shown(path)
            ),
            Self::NotRight(path, judgement) => {
                let (path, verdict) = (Shown(path), judgement.verdict);
                let advice = match verdict {
                    Verdict::TLE => {
                        either("it may need a longer --time-limit", "可能需要调大 --time-limit")
                    }
                    _ => either(
                        "`tempter fix` or `tempter grade` shows why",
                        "用 `tempter fix` 或 `tempter grade` 可以看到原因",
                    ),
                };
                write_either!(
                    f,
                    "--mutants needs a right solution, but {path} gets {verdict}; {advice}",
                    "--mutants 需要一份正解，但 {path} 的结果是 {verdict}；{advice}"
                )
            }
            Self::Build(error) => write!(f, "{error}"),
            Self::Run(error) => write!(f, "{error}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_support::Lang;

    #[test]
    fn an_expression_stands_apart_from_the_words_around_it() {
        let turning = Turning {
            expression: Some("t - 2".into()),
            was: Value::Number(-1),
            now: Value::Number(0),
            variables: vec![("t".into(), Value::Number(1))],
            consequence: None,
        };
        assert_eq!(
            turning.to_string(),
            "On the failing input, with t = 1, `t - 2` is -1 where it should be 0."
        );
        assert_eq!(
            Lang::Chinese.speak_during(|| turning.to_string()),
            "在出错的输入上，当 t = 1 时，`t - 2` 的值是 -1，本应是 0。"
        );
    }
}
