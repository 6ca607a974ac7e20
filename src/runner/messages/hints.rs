//! The known causes for which a source does not compile.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;

use crate::build::Hint;

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::FullWidth => tr!(
                "There is a full-width or typographic character in the code; retype it in ASCII.",
                "代码中有全角或其他非 ASCII 字符；请切换到英文输入法重新输入。",
            ),
            Self::Empty => tr!(
                "The file is empty; save it in your editor first.",
                "文件是空的；请先在编辑器里保存。",
            ),
            Self::LinesJoined { line } => tr!(
                "Line {line} has code after an `#include` or in a comment: the line breaks \
                     were lost in copying; copy it again.",
                "第 {line} 行的 `#include` 或注释后面还连着代码：复制时丢掉了换行，请重新复制。"
            ),
            Self::TakenForTags { line } => tr!(
                "At line {line} a web page has taken the code between `<` and `>` for a tag \
                     and scrambled it; find another copy.",
                "在第 {line} 行，网页把 `<` 和 `>` 之间的代码当成标签打乱了；请另找一份代码。"
            ),
            Self::Emoticon { line } => tr!(
                "At line {line} a chat program has taken some code for an emoticon; have the \
                     source sent as a file.",
                "在第 {line} 行，聊天软件把一段代码当成了表情；请以文件的形式发送代码。"
            ),
            Self::Misread => tr!(
                "The letter `O` may stand for `0`, or `II` for `||`, as in text that is read from \
                 a picture.",
                "字母 `O` 可能应为 `0`，`II` 可能应为 `||`；从图片识别出的文字常会这样。",
            ),
            Self::Encoded => tr!(
                "The text is encoded, as in JSON, a link or a mail's source; copy the code as it \
                 is shown.",
                "文本经过了编码（如 JSON、网址或邮件原文）；请复制显示出来的代码。",
            ),
            Self::IndexLost => tr!(
                "No loop uses its `i`: a forum may have taken each `[i]` for italics and dropped \
                 it.",
                "循环里都没有用到 `i`：论坛可能把 `[i]` 当成斜体标记删掉了。",
            ),
            Self::OpenString => tr!(
                "A quote is not closed on its line. In copying, `\\n` may have become a real line \
                 break.",
                "有引号没有在本行闭合。复制时 `\\n` 可能变成了真正的换行。",
            ),
            Self::EndsEarly => tr!(
                "The source ends too early: a closing bracket is missing, or the copy was cut \
                 short.",
                "代码提前结束了：少了右括号，或者没有复制完整。",
            ),
            Self::NoMain => tr!(
                "There is no function `main`; check its spelling.",
                "没有 `main` 函数；请检查拼写。",
            ),
            Self::TwoMains => {
                tr!("The file holds two programs; keep one.", "文件里有两份程序；请只保留一份。")
            }
            Self::Indentation => tr!(
                "The indentation is lost, or mixes tabs and spaces, as often happens in chat and \
                 on web pages.",
                "缩进丢失了，或者混用了制表符和空格；从聊天软件或网页复制时常会这样。",
            ),
            Self::LoopVariable(name) => tr!(
                "`{name}` is used after the `for` that declares it, which only Visual C++ 6 \
                     allows; declare it before the loop.",
                "`{name}` 在声明它的 `for` 之外使用，只有 Visual C++ 6 允许这样；\
                     请把声明移到循环之前。"
            ),
            Self::VisualCFunction => tr!(
                "Functions that end in `_s` are Visual C++'s own; use `scanf`.",
                "以 `_s` 结尾的函数是 Visual C++ 特有的；请改用不带 `_s` 的版本。",
            ),
            Self::ClashWithStd => tr!(
                "A global may have the name of something in `std`; rename it.",
                "可能有全局变量与 `std` 中的名字冲突；请改名。",
            ),
            Self::ClashWithFunction(name) => tr!(
                "The global `{name}` clashes with a function of that name, most likely the C \
                     library's; rename it.",
                "全局变量 `{name}` 与同名函数冲突，多半是 C 标准库里的；请改名。"
            ),
            Self::Python2 => tr!(
                "This is Python 2; only Python 3 is run.",
                "这是 Python 2 的代码；只支持 Python 3。",
            ),
            Self::AddMainMethod => tr!(
                "Add `public static void main(String[] args)` to a class Main.",
                "请在 Main 类中加上 `public static void main(String[] args)`。",
            ),
        })
    }
}
