//! What was done so that somebody's source compiles, and what is suspect in one that does.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::Shown;

use crate::build::{BuildNote, Damage, Language, Remedy};

impl Display for BuildNote {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Decoded(encoding) => tr!(
                "The source was read as {encoding} and built as UTF-8.",
                "源文件按 {encoding} 读取，转为 UTF-8 后编译。"
            ),
            Self::ByteOrderMark => tr!(
                "The byte order mark was left out of the copy that was built.",
                "编译所用的副本去掉了 BOM。"
            ),
            Self::UnusualSpaces => tr!(
                "No-break or other unusual spaces were made plain in the copy that was built; a \
                 judge may reject them.",
                "编译所用的副本把不换行空格等特殊空格换成了普通空格；OJ 可能不接受它们。"
            ),
            Self::SoftBreaks => tr!(
                "A word processor's line breaks were made plain in the copy that was built; a \
                 judge will not take them.",
                "编译所用的副本把排版软件的软换行换成了普通换行；OJ 不认识它们。"
            ),
            Self::CommentRunsOn { line } => tr!(
                "The comment at line {line} ends with `\\`, so the next line is part of it.",
                "第 {line} 行的注释以 `\\` 结尾，所以下一行也成了注释。"
            ),
            Self::UnderscoresLost { line } => tr!(
                "Line {line} should have `__name__` and `__main__`; chat takes two underscores \
                 for bold.",
                "第 {line} 行应为 `__name__` 和 `__main__`；聊天软件会把双下划线当成加粗标记。"
            ),
            Self::VoidMain => tr!(
                "`void main` was built as `int main`, and its exit status is ignored; a judge may \
                 give it CE or RE.",
                "`void main` 已按 `int main` 编译，并忽略了退出码；OJ 可能判为 CE 或 RE。"
            ),
            Self::I64Format => tr!(
                "`%I64` exists only on Windows, and does something else here; write `%ll`.",
                "`%I64` 只能在 Windows 上使用，在这里含义不同；请改为 `%ll`。"
            ),
            Self::Remedy(remedy) if remedy.is_a_stand_in() => tr!(
                "It was built with a stand-in: {}.",
                "编译时使用了替代品：{}。",
                need_for(*remedy)
            ),
            Self::Remedy(remedy) => tr!(
                "It was built with `{}`: {}.",
                "编译时加上了 `{}`：{}。",
                remedy.flags().join(" "),
                need_for(*remedy)
            ),
            Self::RunAs(class) => tr!(
                "It was run as `{class}`; most judges want a class Main in no package.",
                "已按 `{class}` 运行；多数 OJ 要求类名为 Main，且不带 package。"
            ),
            Self::NoSanitizers => tr!(
                "The sanitizers were not used: they are for C and C++ only, and MinGW has none.",
                "没有启用 sanitizer：它只用于 C 和 C++，而且 MinGW 不支持。"
            ),
            Self::PasteRepaired { damage, line, lines } => {
                let place = match lines - 1 {
                    0 => tr!("Line {line}", "第 {line} 行"),
                    more => {
                        tr!("Line {line} and {more} more", "第 {line} 行等 {lines} 行")
                    }
                };
                tr!(
                    "{place}: {} in the copy that was built. As it is, a judge may give it CE.",
                    "{place}：编译所用的副本{}。照原样提交，OJ 可能判为 CE。",
                    repair_of(*damage)
                )
            }
            Self::BuiltAs(language) => tr!(
                "It was built as {language}, although its name does not say so; choose {language} \
                 on the judge.",
                "虽然文件名不像，但已按 {language} 编译；在 OJ 上提交时请选择 {language}。"
            ),
            Self::UntypedMain => tr!(
                "`main` has no return type and was built as `int main`; clang and some judges \
                 give it CE.",
                "`main` 没有返回类型，已按 `int main` 编译；clang 和一些 OJ 会判为 CE。"
            ),
            Self::Pause => tr!(
                "`system(\"pause\")` and `getch()` wait for a key or print a prompt; remove them \
                 before you submit.",
                "`system(\"pause\")` 和 `getch()` 会等待按键或输出提示；提交前请删掉。"
            ),
            Self::Hint(hint) => hint.to_string(),
            Self::SlashForBackslash { line } => tr!(
                "Line {line} seems to have `/` for `\\`, as in `/n`; some blogs do that to code.",
                "第 {line} 行似乎把 `\\` 写成了 `/`，如 `/n`；有些博客会这样改动代码。"
            ),
            Self::WideLiteral { line } => tr!(
                "Line {line} has a full-width character in quotes, but the input is all ASCII.",
                "第 {line} 行的引号里有全角字符，而输入全是半角的。"
            ),
            Self::MissingReturn { line } => tr!(
                "The function that ends at line {line} can end without returning a value, which \
                 with optimisation may loop or crash; return one, or make it `void`.",
                "在第 {line} 行结束的函数可能没有返回值，开启优化后可能死循环或崩溃；\
                 请加上返回值，或改为 `void`。"
            ),
            Self::UnusualSpaceInLiteral { line } => tr!(
                "Line {line} has an invisible or unusual space in quotes, which was left as it is.",
                "第 {line} 行的引号里有看不见的字符或特殊空格，编译时没有改动。"
            ),
            Self::Freopen => tr!(
                "It calls `freopen`, so it may not use standard input and output. Remove the call, \
                 or use --file-io if the judge wants files.",
                "代码调用了 `freopen`，可能没有使用标准输入输出。请删掉；\
                 如果题目要求文件读写，请加 --file-io。"
            ),
            Self::FileNotNamed(name) => tr!(
                "It does not name {0}.in, but must read that file and write {0}.out.",
                "代码中没有出现 {0}.in；本题要求从这个文件读入，并输出到 {0}.out。",
                Shown(name)
            ),
        })
    }
}

fn need_for(remedy: Remedy) -> String {
    match remedy {
        Remedy::GccHeader => tr!(
            "<bits/stdc++.h> comes only with g++, and this compiler lacks it",
            "只有 g++ 才带 <bits/stdc++.h>，这个编译器没有",
        ),
        Remedy::OldHeaders => tr!(
            "headers such as <iostream.h> are long gone, so write `#include <iostream>` and \
             `using namespace std;`",
            "<iostream.h> 这类头文件早已废弃，请改写为 `#include <iostream>` 和 `using namespace \
             std;`",
        ),
        Remedy::WindowsHeaders => tr!(
            "a judge may lack headers of Windows and Visual Studio, such as stdafx.h, pch.h and \
             conio.h",
            "OJ 上可能没有 stdafx.h、pch.h、conio.h 等 Windows 或 Visual Studio 的头文件",
        ),
        Remedy::VisualC => tr!(
            "`scanf_s`, `_tmain` and their like are Visual C++'s own, and a judge may lack them",
            "`scanf_s`、`_tmain` 等是 Visual C++ 特有的，OJ 上可能没有",
        ),
        Remedy::NewerC | Remedy::NewerCpp(_) => tr!(
            "this compiler's default dialect is too old for the source, and a judge's may be too",
            "这个编译器默认的语言标准太旧；在 OJ 上也要选择够新的标准",
        ),
        Remedy::Int64 => {
            tr!("`__int64` exists only on Windows", "`__int64` 只能在 Windows 上使用")
        }
        Remedy::OlderC => {
            tr!("the source is not valid in the newest C", "代码不符合最新的 C 标准")
        }
        Remedy::LenientC => tr!(
            "new compilers refuse what old ones only warned of",
            "旧编译器只给警告的写法，新编译器会报错",
        ),
        Remedy::IncludeCstring => tr!(
            "`#include <cstring>` is missing, which a judge may not forgive",
            "缺少 `#include <cstring>`，OJ 可能判为 CE",
        ),
        Remedy::IncludeCstdlib => tr!(
            "`#include <cstdlib>` is missing, which a judge may not forgive",
            "缺少 `#include <cstdlib>`，OJ 可能判为 CE",
        ),
        Remedy::IncludeCstdio => tr!(
            "`#include <cstdio>` is missing, which a judge may not forgive",
            "缺少 `#include <cstdio>`，OJ 可能判为 CE",
        ),
        Remedy::Cpp11 => tr!(
            "newer C++ has no `gets` or `register`, and takes names such as `size` and `data` for \
             itself",
            "新版 C++ 去掉了 `gets` 和 `register`，还占用了 `size`、`data` 等名字",
        ),
        Remedy::Cpp98 => tr!(
            "C++11 takes names such as `end` and `next` for itself, and is stricter about \
             conversions",
            "C++11 占用了 `end`、`next` 等名字，对类型转换也更严格",
        ),
        Remedy::LenientCpp => tr!("the source is not standard C++", "代码不是标准的 C++"),
    }
}

fn repair_of(damage: Damage) -> String {
    match damage {
        Damage::ColourCodes => tr!(
            "a terminal's colour codes or other control characters were removed",
            "去掉了终端的颜色代码或其他控制字符",
        ),
        Damage::Tags => tr!("a web page's HTML tags were removed", "去掉了网页的 HTML 标签"),
        Damage::Entities => tr!(
            "a web page's HTML entities, such as `&lt;`, were decoded",
            "还原了 `&lt;` 之类的 HTML 转义",
        ),
        Damage::QuoteMarks => tr!(
            "the mark before each line, such as `>`, was removed",
            "去掉了行首的 `>` 之类的标记",
        ),
        Damage::LineNumbers => {
            tr!("pasted line numbers were removed", "去掉了一起粘贴进来的行号")
        }
        Damage::MisreadSpaces => tr!(
            "garbled spaces, such as `?` for an indent, were made plain",
            "还原了变成 `?` 等乱码的空白",
        ),
        Damage::OtherText => tr!(
            "code fences or text around the code were left out",
            "去掉了代码块标记或代码前后的文字",
        ),
        Damage::Characters => tr!(
            "full-width punctuation, curly quotes, Markdown's escapes or the like were made plain \
             ASCII",
            "把全角标点、中文引号或 Markdown 转义等换成了半角字符",
        ),
        Damage::StrayLines => tr!(
            "text amid the code, such as a page's footer or the rest of a wrapped comment, was \
             left out",
            "去掉了夹在代码中的文字，如页脚或折行的注释",
        ),
        Damage::Repeated => {
            tr!("a second paste of the program was left out", "去掉了重复粘贴的第二份程序")
        }
        Damage::CellQuotes => tr!(
            "a spreadsheet's quotes around lines were removed",
            "去掉了表格软件加在各行两端的引号",
        ),
        Damage::Capitals => tr!(
            "the capitals that a word processor gives to lines and to `i` were undone",
            "还原了被 Word 自动改成大写的行首字母和 `i`",
        ),
        Damage::GluedKeywords => tr!(
            "the spaces that were lost after keywords were put back",
            "补回了关键字后面丢失的空格",
        ),
        Damage::SplitOperators => tr!(
            "the spaces inside operators such as `= =` were removed",
            "去掉了 `= =` 等运算符中间的空格",
        ),
        Damage::FalseEscapes => tr!(
            "a `\\u` in a comment, which Java takes for an escape, was made `/u`",
            "把注释里的 `\\u` 改成了 `/u`，因为 Java 会把它当成转义",
        ),
        Damage::Indentation => {
            tr!("the indent that all lines share was removed", "去掉了所有行共有的缩进")
        }
        Damage::Includes => tr!(
            "a `#` or a header's name that was lost or miswritten was restored",
            "补正了丢失或写法不对的 `#` 或头文件名",
        ),
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Rust => "Rust",
        })
    }
}
