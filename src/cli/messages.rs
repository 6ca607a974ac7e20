//! The command line's own messages: errors in flags and files, and notices on standard error.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempter_core::generate::{Seed, Stream};
use tempter_core::maze::OutOfBounds;
use tempter_core::maze::text::ParseError;
use tempter_core::solve::Cut;
use tempter_core::solve::chosen::SolverKind;
use tempter_packages::submissions::RosterError;
use tempter_runner::BuildError;
use tempter_runner::build::BuildNote;
use tempter_runner::setter::Role;
use tempter_support::phrases::system_words;
use tempter_support::tr;
use tempter_support::words::{Shown, grouped, input_name};

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    // The value of a flag.
    BadDuration,
    BadTimeLimit,
    BadSize,
    BadShard,
    BadRange,
    EmptyRange,
    OutOfBounds(OutOfBounds),
    UnclosedQuoteInFlags,
    BadFileName,

    // Flags that do not go together.
    BuildFlagsForCommand,
    SolverLacksCut(SolverKind, Cut),
    StatsNeedsNodes,
    TooFewFilesForSubtasks(usize),
    PointsForSuite(usize),

    // Reading and writing.
    InputIsFolder(PathBuf),
    CannotOpen(PathBuf, io::Error),
    BadInput(PathBuf, ParseError),
    TooLargeToReplay(PathBuf, u64),
    CannotBuild(PathBuf, BuildError),
    CannotBuildSetters(Role, PathBuf, BuildError),
    BadRoster(PathBuf, RosterError),
    WouldReplaceWork(PathBuf),
    CannotPrint(io::Error),
    /// Whoever read the output has closed the pipe, as `head` does.
    ReaderGone,
}

impl Display for CommandError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::BadDuration => {
                tr!(
                    "write a time from 1ms to a year, such as 2, 1.5s, 500ms or 10m",
                    "请写 1ms 到一年之间的时间，如 2、1.5s、500ms 或 10m"
                )
            }
            Self::BadTimeLimit => {
                tr!("write a time from 10ms to 60s", "请写 10ms 到 60s 之间的时间")
            }
            Self::BadSize => tr!(
                "write a size from 1M to 1024G, such as 32M or 256MiB",
                "请写 1M 到 1024G 之间的大小，如 32M 或 256MiB"
            ),
            Self::BadShard => {
                tr!("write I/N with I from 1 to N, such as 2/4", "请写成 I/N，I 从 1 到 N，如 2/4")
            }
            Self::BadRange => tr!(
                "write a number or a range, such as 4 or 2..5",
                "请写一个数或一个范围，如 4 或 2..5"
            ),
            Self::EmptyRange => {
                tr!("the range is empty: put the lower end first", "范围是空的：小的数应写在前面")
            }
            Self::OutOfBounds(number) => number.to_string(),
            Self::UnclosedQuoteInFlags => {
                tr!("--flags has a quote that is not closed", "--flags 中有未闭合的引号")
            }

            Self::BuildFlagsForCommand => {
                tr!(
                    "--flags and --sanitize are for a source, not a command",
                    "--flags 和 --sanitize 只用于源文件，不能用于命令"
                )
            }
            Self::SolverLacksCut(solver, cut) => tr!(
                "the {} solver has no {} cut to switch off",
                "{} 解法没有 {} 剪枝，无从关闭",
                <&str>::from(solver),
                cut.name()
            ),
            Self::StatsNeedsNodes => tr!(
                "--stats counts the nodes of a search, and the frontier solver is none",
                "--stats 统计的是搜索的结点数，而 frontier 解法不是搜索"
            ),

            Self::TooFewFilesForSubtasks(least) => {
                tr!(
                    "--subtasks needs at least {least} files: the sample, and one for each",
                    "--subtasks 至少需要 {least} 个文件：样例一个，每个子任务各一个"
                )
            }

            Self::InputIsFolder(path) => {
                tr!(
                    "{} is a folder, not a file of mazes",
                    "{} 是文件夹，不是迷宫数据文件",
                    Shown(path)
                )
            }
            Self::CannotOpen(path, error) => tr!(
                "cannot open {}: {error}",
                "无法打开 {}：{error}",
                Shown(path),
                error = system_words(error)
            ),
            Self::BadInput(path, error) => {
                tr!("{}: {error}", "{}：{error}", input_name(path))
            }
            Self::TooLargeToReplay(path, mebibytes) => tr!(
                "{} is larger than the limit of {mebibytes} MiB for --replay",
                "{} 超过了 --replay 的上限 {mebibytes} MiB",
                input_name(path)
            ),
            Self::CannotBuild(path, error) => {
                tr!("{}: {error}", "{}：{error}", Shown(path))
            }
            Self::CannotBuildSetters(role, path, error) => {
                tr!("cannot build {role} {}: {error}", "无法编译{role} {}：{error}", Shown(path))
            }
            Self::BadRoster(path, error) => {
                tr!("cannot use the roster {}: {error}", "无法使用名单 {}：{error}", Shown(path))
            }
            Self::WouldReplaceWork(path) => tr!(
                "cannot write {}: that would replace a source, or somebody's other work; give \
                 another name, or remove the file first",
                "无法写入 {}：这会覆盖已有的源文件或作业；请换一个文件名，或先删除它",
                Shown(path)
            ),
            Self::BadFileName => tr!(
                "write the name with no folder and no extension, such as bone",
                "请只写文件名，不带文件夹和扩展名，如 bone"
            ),
            Self::PointsForSuite(count) => tr!(
                "a suite has {count} subtasks, so --points needs {count} numbers",
                "生成的数据有 {count} 个子任务，--points 需要 {count} 个数"
            ),
            Self::CannotPrint(error) => tr!(
                "cannot write to standard output: {error}",
                "无法写入标准输出：{error}",
                error = system_words(error)
            ),
            Self::ReaderGone => tr!("the pipe is closed", "管道已关闭"),
        })
    }
}

/// What is counted as work goes on.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Mazes,
    Inputs,
    Walks,
    Climbs,
    Submissions,
}

impl Display for Unit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Mazes => tr!("mazes", "个迷宫"),
            Self::Inputs => tr!("inputs", "份输入"),
            Self::Walks => tr!("walks", "条路径"),
            Self::Climbs => tr!("climbs", "轮爬山"),
            Self::Submissions => tr!("submissions", "份提交"),
        })
    }
}

/// A line for standard error.
pub(crate) enum Notice<'a> {
    Seed(Seed),
    NewerStream,
    Progress { done: Option<(u64, Unit)>, left: Duration },
    Speed { count: u64, unit: Unit, time: Duration, is_interrupted: bool },
    StressTime(Duration),
    Built(&'a Path, &'a BuildNote),
    Repaired(&'a Path, &'a ParseError),
    MoreWarnings(&'a Path, u64),
    OriginalKept(&'a Path),
    KeptAfterInterrupt(&'a Path),
    ShardsWithoutSeed,
    FuzzingSlowFault,
}

impl Display for Notice<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Seed(Seed { number, stream }) => {
                format!("--seed {number} --stream {}", stream.number())
            }
            Self::NewerStream => tr!(
                "--seed alone gives stream 1, as it always has; --stream {} is stronger",
                "只给 --seed 时始终使用第 1 版生成器；--stream {} 的数据更强",
                Stream::NEWEST.number()
            ),
            Self::Progress { done, left } => {
                let done = match done {
                    Some((count, unit)) => tr!("{} {unit}, ", "{} {unit}，", grouped(count)),
                    None => String::new(),
                };
                let left = humantime::format_duration(Duration::from_secs(left.as_secs() + 1));
                tr!("{done}about {left} left", "{done}还需约 {left}")
            }
            Self::Speed { count, unit, time, is_interrupted } => {
                let verb = if is_interrupted {
                    tr!("interrupted after", "已中断，用时")
                } else {
                    tr!("took", "用时")
                };
                let seconds = time.as_secs_f64();
                let rate = grouped((count as f64 / seconds) as u64);
                tr!(
                    "{verb} {seconds:.2} s, {rate} {unit} a second",
                    "{verb} {seconds:.2} 秒，每秒 {rate} {unit}"
                )
            }
            Self::StressTime(time) => {
                tr!(
                    "took {:.3} s from the first run",
                    "从第一次运行起用时 {:.3} 秒",
                    time.as_secs_f64()
                )
            }
            Self::Built(source, note) => {
                tr!("{}: {note}", "{}：{note}", Shown(source))
            }
            Self::Repaired(path, repair) => {
                tr!("{}: {repair}", "{}：{repair}", input_name(path))
            }
            Self::MoreWarnings(path, count) => {
                tr!("{}: {count} more warnings", "{}：还有 {count} 条警告", input_name(path))
            }
            Self::OriginalKept(backup) => {
                tr!("the original is kept as {}", "原文件已保存为 {}", Shown(backup))
            }
            Self::KeptAfterInterrupt(path) => {
                tr!("interrupted, so {} is left as it was", "已中断，{} 保持原样", Shown(path))
            }
            Self::ShardsWithoutSeed => {
                tr!(
                    "shards split one stream only if they are all given the same --seed",
                    "各分片必须使用同一个 --seed，才是在分担同一批数据"
                )
            }
            Self::FuzzingSlowFault => {
                tr!(
                    "this fault is slow but right, so no mismatch is to be expected",
                    "这种错误只是慢，答案是对的，所以不会出现不一致"
                )
            }
        })
    }
}

pub(crate) fn warning_label() -> String {
    tr!("warning:", "警告：")
}

pub(crate) fn error_label() -> String {
    tr!("error:", "错误：")
}
