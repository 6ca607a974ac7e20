//! The text of a clue, and Chinese translations of what compilers, sanitizers and runtimes print.

use std::fmt::{self, Display, Formatter};

use tempter_support::phrases::{Phrase, translated};
use tempter_support::tr;

use crate::clues::{Clue, Origin};

/// The message alone. The caller adds the file and the line.
impl Display for Clue {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let who = match self.origin {
            Origin::Compiler => tr!("the compiler warns", "编译器警告"),
            Origin::Sanitizer => tr!("the sanitizer finds", "sanitizer 发现"),
            Origin::Runtime => tr!("it dies here", "程序在这里崩溃"),
        };
        f.write_str(&tr!("{who}: {}", "{who}：{}", translated(self.message.clone(), TOOLS)))
    }
}

/// The commonest findings of compilers, sanitizers and runtimes.
const TOOLS: &[Phrase] = &[
    ("index {} out of bounds for type '{}'", "下标 {} 越界，数组类型是 '{}'"),
    ("Index {} out of bounds for length ", "下标 {} 越界，长度是 "),
    ("index out of range", "下标越界"),
    ("global-buffer-overflow", "全局数组越界"),
    ("stack-buffer-overflow", "局部数组越界"),
    ("heap-buffer-overflow", "动态数组越界"),
    ("stack-overflow", "栈溢出"),
    ("(READ)", "（读）"),
    ("(WRITE)", "（写）"),
    ("maximum recursion depth exceeded", "递归层数太深"),
    ("EOF when reading a line", "输入已经读完"),
    ("name '{}' is not defined", "'{}' 没有定义"),
    ("division by zero", "除以零"),
    ("signed integer overflow", "有符号整数溢出"),
    ("shift exponent {} is too large for {}-bit type", "移位 {} 位，超出了 {} 位的类型"),
    ("'{}' may be used uninitialized", "'{}' 可能没有初始化就使用了"),
    ("'{}' is used uninitialized", "'{}' 没有初始化就使用了"),
    ("control reaches end of non-void function", "函数可能没有返回值"),
    ("no return statement in function returning non-void", "函数没有返回值"),
    ("suggest parentheses around assignment used as truth value", "条件里是赋值，是不是想写 =="),
    ("statement has no effect", "这条语句没有任何作用"),
    ("suggest braces around empty body in an '{}' statement", "'{}' 后面是空语句，是不是多了分号"),
    ("this '{}' clause does not guard...", "缩进的语句并不都属于这个 '{}'"),
    ("declaration of '{}' shadows a global declaration", "'{}' 遮住了同名的全局变量"),
    ("declaration of '{}' shadows a previous local", "'{}' 遮住了同名的局部变量"),
];
