//! The flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tempter_core::generate::{Seed, Stream};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_packages::config::GivenLimits;
use tempter_packages::export::{Licence, Package, Problem, read_statement};
use tempter_packages::save::IfExists;
use tempter_runner::build::split_flags;
use tempter_runner::{Blob, BuildError, BuildOptions, Limits, Program};
use tempter_support::pool::{Pool, Shard};
use tempter_support::tr;
use tempter_tasks::data::export;

use crate::messages::{CommandError, Notice, Unit};
use crate::progress::ProgressLine;
use crate::report::commands::{Report, json_document};
use crate::report::screen::Detail;
use crate::{console, help, outputs, signals, values};

#[derive(clap::Args)]
pub struct SeedFlag {
    #[arg(long, value_name = "S")]
    #[arg(help = tr!(
        "The same seed gives the same result everywhere [default: a fresh one, which is reported]",
        "随机种子；同一个种子在任何机器上结果都相同 [默认：随机选取，并显示出来]"
    ))]
    pub seed: Option<u64>,
}

impl SeedFlag {
    /// A fresh seed has 32 bits, so it is easy to type and safe in any JSON reader.
    pub fn given_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| u64::from(RandomState::new().hash_one(0) as u32))
    }
}

#[derive(clap::Args)]
pub struct StreamFlags {
    #[command(flatten)]
    seed: SeedFlag,
    #[arg(long, value_name = "N", value_parser = values::stream())]
    #[arg(help = tr!(
        "The version of the generator: 1, or the stronger 2 [default: 2, but 1 for gen and suite \
         with --seed]",
        "生成器版本：1，或数据更强的 2 [默认：2；gen 和 suite 带 --seed 时为 1]"
    ))]
    stream: Option<Stream>,
}

impl StreamFlags {
    pub fn has_seed(&self) -> bool {
        self.seed.seed.is_some()
    }

    /// Whether `--seed` is given without `--stream`, as in scripts older than that flag.
    pub fn is_bare_seed(&self) -> bool {
        self.has_seed() && self.stream.is_none()
    }

    /// The seed for a command that looks for failures, which uses the newest stream by default.
    pub fn for_testing(&self) -> Seed {
        Seed { stream: self.stream.unwrap_or(Stream::NEWEST), number: self.seed.given_or_fresh() }
    }

    /// The first seed for the generator of another problem. A fresh one leaves room for many more
    /// within an `int`.
    pub fn for_generator(&self) -> Seed {
        const FRESH_SEEDS: u64 = 1_000_000_000;
        Seed::newest(self.seed.seed.unwrap_or(self.seed.given_or_fresh() % FRESH_SEEDS))
    }

    /// The seed for a command that writes data. `--seed` alone must keep giving stream 1's bytes.
    pub fn for_data(&self) -> Seed {
        let seed = self.for_testing();
        if self.is_bare_seed() { Seed::first(seed.number) } else { seed }
    }
}

/// More threads would be no faster, and stopping would have to wait for the work of each.
const MAX_JOBS_PER_CORE: usize = 2;

#[derive(clap::Args)]
pub struct JobsFlag {
    #[arg(long, short, value_name = "N")]
    #[arg(help = tr!(
        "Threads to use, up to two for each core [default: all cores]",
        "线程数，每个核心最多两个 [默认：全部核心]"
    ))]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsFlag {
    /// Does `work` under a progress line, and lets Ctrl-C stop it early.
    pub fn with_progress<T>(&self, unit: Option<Unit>, work: impl FnOnce(Pool) -> T) -> T {
        signals::defer();
        work(Pool { jobs: self.count(Pool::unwatched().jobs), progress: &ProgressLine::new(unit) })
    }

    fn count(&self, cores: usize) -> usize {
        self.jobs.map_or(cores, usize::from).min(cores * MAX_JOBS_PER_CORE)
    }
}

#[derive(clap::Args)]
pub struct ReportFlags {
    #[arg(long)]
    #[arg(help = tr!(
        "Print one JSON document instead of the report",
        "不输出报告，改为输出一份 JSON"
    ))]
    json: bool,
    #[arg(long, short)]
    #[arg(help = tr!("Show all of the report, however long it is", "显示完整的报告，不论多长"))]
    verbose: bool,
}

impl ReportFlags {
    pub fn detail(&self) -> Detail {
        if self.verbose { Detail::Everything } else { Detail::OneScreen }
    }

    pub fn print(&self, report: &impl Report) -> Result<()> {
        for warning in report.warnings() {
            console::warn(warning);
        }
        if self.json {
            console::print(&json_document(|| report.json()))
        } else {
            console::print(&report.screen(self.detail()).render(self.detail()))
        }
    }
}

#[derive(clap::Args)]
pub struct FailingInputFlag {
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr!(
        "Save the smallest failing input here; nothing is written if nothing fails",
        "把最小的出错输入保存到这里；没有出错则不写入"
    ))]
    pub output: Option<PathBuf>,
}

impl FailingInputFlag {
    pub fn save_mazes(&self, cases: Option<Vec<Maze>>) -> Result<()> {
        self.save(cases.map(|cases| judge_input(&cases).into()))
    }

    pub fn save(&self, input: Option<Blob>) -> Result<()> {
        let Some(input) = input else { return Ok(()) };
        outputs::save(&self.output, || Ok(input.read()?))
    }
}

#[derive(clap::Args)]
pub struct ShardFlag {
    #[arg(long, value_name = "I/N")]
    #[arg(help = tr!(
        "Do only part I of N, counted from 1; the N parts have no gap and no overlap",
        "只做 N 份中的第 I 份（从 1 数起）；N 份不重不漏"
    ))]
    #[arg(value_parser = values::shard, default_value = "1/1", hide_default_value = true)]
    pub shard: Shard,
}

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "T")]
    #[arg(help = tr!(
        "CPU time for one input; Java gets twice as much and 250 ms, and Python five times [default: 1s]",
        "每份输入的 CPU 时间；Java 为 2 倍再加 250 ms，Python 为 5 倍 [默认：1s]"
    ))]
    #[arg(value_parser = values::time_limit)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "M")]
    #[arg(help = tr!(
        "Memory for one input; Python gets twice as much, and Java twice as much and 96 MiB [default: 32M]",
        "每份输入的内存；Python 为 2 倍，Java 为 2 倍再加 96 MiB [默认：32M]"
    ))]
    #[arg(value_parser = values::size)]
    memory_limit: Option<u64>,
}

impl LimitFlags {
    pub fn get(&self) -> Limits {
        self.given().or_default()
    }

    pub fn given(&self) -> GivenLimits {
        GivenLimits { time: self.time_limit, memory: self.memory_limit }
    }

    /// The flags as they could be typed again.
    pub fn words(&self) -> Vec<String> {
        let time = self.time_limit.map(|time| format!("--time-limit={}ms", time.as_millis()));
        time.into_iter()
            .chain(self.memory_limit.map(|it| format!("--memory-limit={}K", it >> 10)))
            .collect()
    }
}

#[derive(clap::Args)]
pub struct BuildFlags {
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    #[arg(help = tr!(
        "More flags for the compiler, such as \"-std=c++17 -O0\"; CC and CXX choose the compiler",
        "额外的编译选项，如 \"-std=c++17 -O0\"；编译器由 CC 和 CXX 指定"
    ))]
    flags: Option<String>,
    #[arg(long)]
    #[arg(help = tr!(
        "Build C and C++ with the address and undefined-behaviour sanitizers",
        "编译 C 和 C++ 时开启越界和未定义行为检查（sanitizer）"
    ))]
    sanitize: bool,
}

impl BuildFlags {
    pub fn is_given(&self) -> bool {
        self.flags.is_some() || self.sanitize
    }

    /// The flags as they could be typed again.
    pub fn words(&self) -> Vec<String> {
        let flags = self.flags.iter().map(|flags| format!("--flags={flags}"));
        flags.chain(self.sanitize.then(|| "--sanitize".into())).collect()
    }

    pub fn options(&self, limits: Limits) -> Result<BuildOptions, CommandError> {
        let flags = split_flags(self.flags.as_deref().unwrap_or_default());
        let flags = flags.ok_or(CommandError::UnclosedQuoteInFlags)?;
        let memory_limit = Some(limits.memory);
        Ok(BuildOptions { flags, sanitize: self.sanitize, memory_limit, ..BuildOptions::default() })
    }
}

#[derive(clap::Args)]
pub struct FileIoFlag {
    #[arg(id = "file-io", long = "file-io", value_name = "NAME", value_parser = values::file_name)]
    #[arg(help = tr!(
        "Programs read NAME.in and write NAME.out, and not the standard streams",
        "文件读写：程序从 NAME.in 读入，输出到 NAME.out"
    ))]
    pub name: Option<String>,
}

/// Builds a source, and warns about anything that had to be changed to make it build.
pub fn build(source: &Path, options: &BuildOptions) -> Result<Program, BuildError> {
    signals::defer();
    let program = Program::build(source, options)?;
    for note in program.notes() {
        console::warn(Notice::Built(source, note));
    }
    Ok(program)
}

/// Builds a program without which the command cannot go on.
pub fn build_required(source: &Path, options: &BuildOptions) -> Result<Program, CommandError> {
    build(source, options).map_err(|error| CommandError::CannotBuild(source.into(), error))
}

#[derive(clap::Args)]
pub struct PackageFlags {
    #[arg(short, long, value_name = "PATH")]
    #[arg(help = tr!("The folder or file to write", "要写入的文件夹或文件"))]
    pub output: PathBuf,
    #[arg(long)]
    #[arg(help = tr!(
        "Write there although it exists; in a folder, files of yours are kept",
        "目标已存在也照样写入；文件夹中你自己的文件会保留"
    ))]
    force: bool,
    #[arg(long)]
    #[arg(help = tr!(
        "The problem's name [default: \"Tempter of the Bone\"]; another problem is named after the output",
        "题目名称 [默认：Tempter of the Bone]；别的题目取输出文件的名字"
    ))]
    name: Option<String>,
    #[arg(long, alias = "license")]
    #[arg(help = tr!("The licence that the package declares", "题目包声明的许可协议"))]
    #[arg(value_parser = values::one_of(help::licence), default_value = "permission")]
    licence: Licence,
    #[arg(long, help = tr!("The rights owner that the package names", "题目包注明的权利人"))]
    owner: Option<String>,
    #[arg(long)]
    #[arg(help = tr!(
        "Name flat files 01.in, 02.in, ..., which keeps their order on HUSTOJ",
        "把文件命名为 01.in、02.in 等，使其在 HUSTOJ 上保持顺序"
    ))]
    pad: bool,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!("Your own statement, in Markdown", "你自己的题面（Markdown）"))]
    pub statement: Option<PathBuf>,
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
    #[arg(help = tr!("The points of each subtask", "各子任务的分值"))]
    pub points: Vec<u32>,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl PackageFlags {
    pub fn if_exists(&self) -> IfExists {
        if self.force { IfExists::Replace } else { IfExists::Refuse }
    }

    pub fn empty_package(&self, is_maze: bool) -> Result<Package> {
        outputs::check_not_a_source(&self.output)?;
        let mut own_statement = None;
        if let Some(path) = &self.statement {
            own_statement = Some(read_statement(path)?);
        }
        let problem = if is_maze { export::maze_problem() } else { Problem::unknown() };
        let stem = self.output.file_stem().filter(|_| !is_maze).map(|it| it.display().to_string());
        Ok(Package {
            name: self.name.clone().or(stem).unwrap_or(problem.title.clone()),
            problem,
            own_statement,
            licence: self.licence,
            owner: self.owner.clone(),
            time_limit: self.limits.get().time,
            memory_limit: self.limits.get().memory,
            pad: self.pad,
            tests: Vec::new(),
            subtasks: Vec::new(),
            solutions: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_are_bounded_by_the_cores() {
        assert_eq!([None, Some(3), Some(1000)].map(|jobs| JobsFlag { jobs }.count(2)), [2, 3, 4]);
    }
}
