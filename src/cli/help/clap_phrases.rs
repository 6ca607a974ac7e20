//! Translates clap's own phrases into Chinese, since clap has only English.

use std::fmt::Display;

use tempter_support::phrases::{Phrase, translated};

/// A phrase must come before any shorter phrase that is part of it.
const PHRASES: &[Phrase] = &[
    ("Usage:", "用法："),
    ("Commands:", "命令："),
    ("Arguments:", "参数："),
    ("Options:", "选项："),
    ("Another problem:", "别的题目："),
    ("Possible values:", "可选的值："),
    ("[possible values: {}]", "[可选：{}]"),
    ("[default: {}]", "[默认：{}]"),
    ("[subcommands: {}]", "[命令：{}]"),
    ("Print help (see more with '--help')", "显示帮助（用 --help 查看更多）"),
    ("Print help (see a summary with '-h')", "显示帮助（用 -h 查看摘要）"),
    ("Print this message or the help of the given subcommand(s)", "显示本帮助，或某个命令的帮助"),
    ("Print help for the subcommand(s)", "显示这些命令的帮助"),
    ("Print help", "显示帮助"),
    ("Print version", "显示版本"),
    ("For more information, try '{}'.", "更多说明见 {}。"),
    ("unexpected argument '{}' found", "不认识的参数 '{}'"),
    ("unrecognized subcommand '{}'", "没有 '{}' 这个命令"),
    (
        "unexpected value '{}' for '{}' found; no more were expected",
        "'{}' 是多余的：'{}' 不需要更多的值",
    ),
    ("a value is required for '{}' but none was supplied", "'{}' 缺少值"),
    ("invalid value '{}' for '{}': ", "'{}' 不能用作 '{}' 的值："),
    ("invalid value '{}' for '{}'", "'{}' 不能用作 '{}' 的值"),
    ("the argument '{}' cannot be used multiple times", "'{}' 只能给出一次"),
    ("the argument '{}' cannot be used with '{}'", "'{}' 不能与 '{}' 同时使用"),
    ("the argument '{}' cannot be used with:", "'{}' 不能与下列参数同时使用："),
    ("the following required arguments were not provided:", "缺少下列参数："),
    ("invalid UTF-8 was detected in one or more arguments", "有参数不是合法的 UTF-8"),
    ("a similar argument exists: ", "你要的是不是 "),
    ("a similar value exists: ", "你要的是不是 "),
    ("a similar subcommand exists: ", "你要的是不是 "),
    ("some similar subcommands exist: ", "相近的命令有 "),
    ("some similar arguments exist: ", "相近的参数有 "),
    ("some similar values exist: ", "相近的值有 "),
    ("to pass '{}' as a value, use '{}'", "要把 '{}' 当作值，请写 '{}'"),
    (
        "subcommand '{}' exists; to use it, remove the '--' before it",
        "要使用命令 '{}'，请去掉它前面的 '--'",
    ),
    ("tip: '{}' exists", "tip: 可以写 '{}'"),
    ("tip: ", "提示："),
    ("invalid digit found in string", "请写一个非负整数"),
    ("cannot parse integer from empty string", "请写一个非负整数"),
    ("number too large to fit in target type", "数太大了"),
    ("number too small to fit in target type", "数太小了"),
    (" is not in ", " 超出了范围 "),
];

/// Translates clap's phrases in help or in an error, if the user's language is Chinese.
pub(crate) fn translate_clap(text: impl Display) -> String {
    translated(text.to_string(), PHRASES)
}
