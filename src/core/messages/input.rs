//! What is wrong with a maze, or with the text of one.

use std::fmt::{self, Display, Formatter};

use tempter_support::phrases::system_words;
use tempter_support::tr;

use crate::maze::text::{Cause, MAX_LINE, MAX_TITLE_LINES, ParseError};
use crate::maze::{Field, InvalidMaze, MazeFlaw, OutOfBounds};

fn letter(field: Field) -> char {
    match field {
        Field::Rows => 'N',
        Field::Cols => 'M',
        Field::Time => 'T',
    }
}

impl Display for OutOfBounds {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let meaning = match self.field {
            Field::Rows => tr!("rows", "行数"),
            Field::Cols => tr!("columns", "列数"),
            Field::Time => tr!("time", "时间"),
        };
        let (min, max) = self.field.bounds().into_inner();
        f.write_str(&tr!("{} ({meaning}) ", "{}（{meaning}）", letter(self.field)))?;
        match self.value {
            usize::MAX => f.write_str(&tr!(
                "is far too large: it must be from {min} to {max}",
                "太大了：必须在 {min} 到 {max} 之间"
            )),
            value => f.write_str(&tr!(
                "is {value}, but must be from {min} to {max}",
                "是 {value}，但必须在 {min} 到 {max} 之间"
            )),
        }
    }
}

impl Display for InvalidMaze {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self.0 {
            MazeFlaw::OutOfBounds(number) => number.to_string(),
            MazeFlaw::OffBoard { cell: (row, col), shape: (rows, cols) } => {
                tr!(
                    "({row}, {col}) is off the {rows}x{cols} board",
                    "({row}, {col}) 不在 {rows}x{cols} 的迷宫内"
                )
            }
            MazeFlaw::Overlap => {
                tr!("the start, the door and the walls overlap", "起点、门和墙有重叠")
            }
        })
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (line, column, case) = (self.line(), self.column(), self.case());
        f.write_str(&tr!(
            "line {line}, column {column}, case {case}: {}{}",
            "第 {line} 行第 {column} 列，第 {case} 组：{}{}",
            self.kind,
            self.excerpt
        ))
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(reason) => {
                tr!("cannot read: {reason}", "无法读取：{reason}", reason = system_words(reason))
            }
            Self::LineTooLong => {
                tr!(
                    "the line is longer than the limit of {} MiB",
                    "这一行超过了 {} MiB 的上限",
                    MAX_LINE >> 20
                )
            }
            Self::Binary => {
                tr!(
                    "this is binary data, not text (UTF-16 needs its byte order mark)",
                    "这是二进制数据，不是文本（UTF-16 需要带 BOM）"
                )
            }
            Self::Empty => tr!("the input is empty", "输入是空的"),
            Self::NotOneCase(found) => {
                tr!("expected one case, found {found}", "应当只有一组数据，却有 {found} 组")
            }

            Self::NoHeader => {
                tr!("no line is a header `N M T`", "没有哪一行是 `N M T`")
            }
            Self::TooManyTitles => {
                tr!(
                    "no header `N M T` after {MAX_TITLE_LINES} lines of other text",
                    "读了 {MAX_TITLE_LINES} 行其他文字，仍未见到 `N M T`"
                )
            }
            Self::HeaderCutShort(field) => {
                tr!(
                    "the input ends inside a header: {} is missing",
                    "输入在 `N M T` 中间结束了：缺少 {}",
                    letter(*field)
                )
            }
            Self::CellsForHeader => {
                tr!(
                    "expected a header `N M T`, found cells: a row too many, or no header",
                    "这里应当是 `N M T`，却是迷宫的格子：多了一行，或者缺少 `N M T`"
                )
            }
            Self::NotANumber(field) => {
                tr!(
                    "expected a whole number for {} in the header `N M T`",
                    "`N M T` 中的 {} 应当是整数",
                    letter(*field)
                )
            }
            Self::OutOfBounds(number) => number.to_string(),

            Self::UnknownCharacter(c) => {
                tr!(
                    "unknown character {c:?}: a cell is S, D, X (wall) or . (free)",
                    "不认识的字符 {c:?}：格子只能是 S、D、X（墙）或 .（空地）"
                )
            }
            Self::WrongWidth { found, cols } => {
                let how = if found < cols { tr!("short", "短") } else { tr!("long", "长") };
                tr!(
                    "the row is too {how}: its length is {found}, but M is {cols}",
                    "这一行太{how}了：长度是 {found}，而 M 是 {cols}"
                )
            }
            Self::EllipsisTooLong { cols } => {
                tr!(
                    "the row is too long: `…` is two dots or more, but M is {cols}",
                    "这一行太长了：`…` 至少代表两个点，而 M 是 {cols}"
                )
            }
            Self::AmbiguousEllipses(one, other) => {
                tr!(
                    "several `…` make the row ambiguous: {one} or {other}",
                    "这一行有多个 `…`，无法确定是 {one} 还是 {other}"
                )
            }
            Self::MissingRow { found, rows } => {
                tr!(
                    "a row is missing: N is {rows}, but the maze ends after {found}",
                    "少了一行：N 是 {rows}，而迷宫只有 {found} 行"
                )
            }
            Self::SecondEnd(symbol) => tr!(
                "a second {symbol}: a maze has exactly one",
                "出现了第二个 {symbol}：每个迷宫恰有一个"
            ),
            Self::NoStart => tr!("the maze has no S (start)", "迷宫中没有 S（起点）"),
            Self::NoDoor => tr!("the maze has no D (door)", "迷宫中没有 D（门）"),

            Self::SkippedTitle => {
                tr!("skipped a title above the first case", "跳过了第一组数据上方的标题")
            }
            Self::SkippedFence => {
                tr!("skipped a code fence or the end of a comment", "跳过了代码块标记或注释的结尾")
            }
            Self::SkippedCommentStart => {
                tr!("skipped the start of a comment", "跳过了注释的开头")
            }
            Self::IgnoredRest => {
                tr!("ignored everything after `0 0 0`", "忽略了 `0 0 0` 之后的所有内容")
            }
            Self::Expanded { written, full } => {
                tr!("read `{written}` as `{full}`", "把 `{written}` 读作 `{full}`")
            }

            Self::ByteOrderMark => {
                tr!("a byte order mark: the file must be plain ASCII", "有 BOM：文件必须是纯 ASCII")
            }
            Self::BlankLine => tr!("a blank line", "有空行"),
            Self::LeadingBlanks => tr!("leading blanks", "行首有空白"),
            Self::TrailingBlanks => tr!("trailing blanks", "行末有空白"),
            Self::CarriageReturn => {
                tr!(
                    "a carriage return (CR or CRLF): lines end in LF alone",
                    "有回车符（CR 或 CRLF）：每行只能以 LF 结尾"
                )
            }
            Self::NoFinalNewline => tr!("no final newline", "末尾没有换行"),
            Self::NotAHeaderLine => {
                tr!(
                    "expected a header `N M T` or `0 0 0`, alone on its line",
                    "这里应当是独占一行的 `N M T` 或 `0 0 0`"
                )
            }
            Self::UntidyHeader => {
                tr!(
                    "a header has ASCII digits, single spaces and no leading zeros",
                    "`N M T` 应使用半角数字，以一个空格分隔，没有前导零"
                )
            }
            Self::BlankInRow => tr!("a blank inside a row", "迷宫的一行中间有空白"),
            Self::UntidyCell { written, plain } => {
                tr!("{written:?} must be written {plain:?}", "{written:?} 应写作 {plain:?}")
            }
            Self::NoTerminator => {
                tr!("the input does not end with `0 0 0`", "输入没有以 `0 0 0` 结束")
            }
            Self::AfterTerminator => {
                tr!("something follows `0 0 0`", "`0 0 0` 之后还有内容")
            }
        })
    }
}
