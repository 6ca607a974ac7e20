//! The Chinese of phrases whose English is somebody else's: the argument parser's, the system's, a
//! compiler's. `{}` stands for any text, which is kept. A phrase that is not listed stays as it is.

use std::fmt::Display;

use super::{Words, is_chinese};

/// A phrase comes before any that is a part of it.
const PARSER: &[Words] = &[
    Words("Usage:", "用法："),
    Words("Commands:", "命令："),
    Words("Arguments:", "参数："),
    Words("Options:", "选项："),
    Words("Possible values:", "可选的值："),
    Words("[possible values: {}]", "[可选：{}]"),
    Words("[default: {}]", "[默认：{}]"),
    Words("[subcommands: {}]", "[命令：{}]"),
    Words("Print help (see more with '--help')", "显示帮助（用 --help 查看更多）"),
    Words("Print help (see a summary with '-h')", "显示帮助（用 -h 查看摘要）"),
    Words(
        "Print this message or the help of the given subcommand(s)",
        "显示本帮助，或某个命令的帮助",
    ),
    Words("Print help for the subcommand(s)", "显示这些命令的帮助"),
    Words("Print help", "显示帮助"),
    Words("Print version", "显示版本"),
    Words("For more information, try '{}'.", "更多说明见 {}。"),
    Words("unexpected argument '{}' found", "不认识的参数 '{}'"),
    Words("unrecognized subcommand '{}'", "没有 '{}' 这个命令"),
    Words(
        "unexpected value '{}' for '{}' found; no more were expected",
        "'{}' 是多余的：'{}' 不需要更多的值",
    ),
    Words("a value is required for '{}' but none was supplied", "'{}' 缺少值"),
    Words("invalid value '{}' for '{}': ", "'{}' 不能用作 '{}' 的值："),
    Words("invalid value '{}' for '{}'", "'{}' 不能用作 '{}' 的值"),
    Words("the argument '{}' cannot be used multiple times", "'{}' 只能给出一次"),
    Words("the argument '{}' cannot be used with '{}'", "'{}' 不能与 '{}' 同时使用"),
    Words("the argument '{}' cannot be used with:", "'{}' 不能与下列参数同时使用："),
    Words("the following required arguments were not provided:", "缺少下列参数："),
    Words("invalid UTF-8 was detected in one or more arguments", "有参数不是合法的 UTF-8"),
    Words("a similar argument exists: ", "你要的是不是 "),
    Words("a similar value exists: ", "你要的是不是 "),
    Words("a similar subcommand exists: ", "你要的是不是 "),
    Words("some similar subcommands exist: ", "相近的命令有 "),
    Words("some similar arguments exist: ", "相近的参数有 "),
    Words("some similar values exist: ", "相近的值有 "),
    Words("to pass '{}' as a value, use '{}'", "要把 '{}' 当作值，请写 '{}'"),
    Words(
        "subcommand '{}' exists; to use it, remove the '--' before it",
        "要使用命令 '{}'，请去掉它前面的 '--'",
    ),
    Words("tip: '{}' exists", "tip: 可以写 '{}'"),
    Words("tip: ", "提示："),
    Words("invalid digit found in string", "请写一个非负整数"),
    Words("cannot parse integer from empty string", "请写一个非负整数"),
    Words("number too large to fit in target type", "数太大了"),
    Words("number too small to fit in target type", "数太小了"),
    Words(" is not in ", " 超出了范围 "),
];

/// Those of Unix. Windows speaks its own display language.
const SYSTEM: &[Words] = &[
    Words("No such file or directory", "没有这个文件或文件夹"),
    Words("Permission denied", "没有权限"),
    Words("permission denied", "没有权限"),
    Words("Operation not permitted", "不允许此操作"),
    Words("Is a directory", "它是文件夹"),
    Words("Not a directory", "路径中有一段不是文件夹"),
    Words("No space left on device", "磁盘空间不足"),
    Words("Read-only file system", "文件系统是只读的"),
    Words("read-only filesystem or storage medium", "文件系统是只读的"),
    Words("File name too long", "文件名太长"),
    Words("Too many levels of symbolic links", "符号链接的层数太多"),
    Words("Exec format error", "不是本系统的可执行文件"),
    Words("entity not found", "没有这个文件或文件夹"),
    Words("The system cannot find the file specified.", "没有这个文件或文件夹"),
    Words("The system cannot find the path specified.", "没有这个文件或文件夹"),
    Words("Access is denied.", "没有权限"),
    Words("(os error {})", "（系统错误 {}）"),
];

/// The commonest findings of compilers, sanitizers and runtimes.
const TOOLS: &[Words] = &[
    Words("index {} out of bounds for type '{}'", "下标 {} 越界，数组类型是 '{}'"),
    Words("Index {} out of bounds for length ", "下标 {} 越界，长度是 "),
    Words("index out of range", "下标越界"),
    Words("global-buffer-overflow", "全局数组越界"),
    Words("stack-buffer-overflow", "局部数组越界"),
    Words("heap-buffer-overflow", "动态数组越界"),
    Words("stack-overflow", "栈溢出"),
    Words("(READ)", "（读）"),
    Words("(WRITE)", "（写）"),
    Words("maximum recursion depth exceeded", "递归层数太深"),
    Words("EOF when reading a line", "输入已经读完"),
    Words("name '{}' is not defined", "'{}' 没有定义"),
    Words("division by zero", "除以零"),
    Words("signed integer overflow", "有符号整数溢出"),
    Words("shift exponent {} is too large for {}-bit type", "移位 {} 位，超出了 {} 位的类型"),
    Words("'{}' may be used uninitialized", "'{}' 可能没有初始化就使用了"),
    Words("'{}' is used uninitialized", "'{}' 没有初始化就使用了"),
    Words("control reaches end of non-void function", "函数可能没有返回值"),
    Words("no return statement in function returning non-void", "函数没有返回值"),
    Words(
        "suggest parentheses around assignment used as truth value",
        "条件里是赋值，是不是想写 ==",
    ),
    Words("statement has no effect", "这条语句没有任何作用"),
    Words(
        "suggest braces around empty body in an '{}' statement",
        "'{}' 后面是空语句，是不是多了分号",
    ),
    Words("this '{}' clause does not guard...", "缩进的语句并不都属于这个 '{}'"),
    Words("declaration of '{}' shadows a global declaration", "'{}' 遮住了同名的全局变量"),
    Words("declaration of '{}' shadows a previous local", "'{}' 遮住了同名的局部变量"),
];

pub(crate) fn parser_words(text: impl Display) -> String {
    translated(text.to_string(), PARSER)
}

pub(crate) fn system_words(text: impl Display) -> String {
    translated(text.to_string(), SYSTEM)
}

pub(crate) fn tool_words(text: impl Display) -> String {
    translated(text.to_string(), TOOLS)
}

pub(super) fn translated(text: String, phrases: &[Words]) -> String {
    if !is_chinese() {
        return text;
    }
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for line in &mut lines {
        for phrase in phrases {
            if let Some(changed) = with_phrase_replaced(line, *phrase) {
                *line = changed;
            }
        }
    }
    lines.join("\n")
}

fn with_phrase_replaced(line: &str, Words(english, chinese): Words) -> Option<String> {
    let (mut result, mut rest) = (String::new(), line);
    for (english, chinese) in english.split("{}").zip(chinese.split("{}")) {
        let (kept, after) = rest.split_once(english)?;
        result.extend([kept, chinese]);
        rest = after;
    }
    Some(result + rest)
}

#[cfg(test)]
mod tests {
    use super::super::Lang;
    use super::*;

    #[test]
    fn what_stands_between_the_parts_of_a_phrase_is_kept() {
        let words = || tool_words("a: index -1 out of bounds for type 'char [8]'\nother");
        assert_eq!(
            Lang::Chinese.speak_during(words),
            "a: 下标 -1 越界，数组类型是 'char [8]'\nother"
        );
        assert!(words().starts_with("a: index -1"));
        for Words(english, chinese) in [PARSER, SYSTEM, TOOLS].concat() {
            assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
        }
    }
}
