//! The command line. Each file of `commands` parses its flags, calls the library and prints the
//! result. Nothing outside this folder knows clap, prints or chooses an exit status.

mod commands;
mod console;
mod flags;
mod help;
mod input;
mod lang;
mod messages;
mod outputs;
mod problem_flags;
mod progress;
mod report;
mod signals;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use tempter_runner::process;
use tempter_support::{Lang, is_chinese, text, tr};

use crate::help::translate_clap;

/// Before `--help` itself, whose place is 999.
const LAST_IN_HELP: usize = 998;

#[derive(Parser)]
#[command(name = "tempter", version)]
#[command(about = tr!(
    "\
Test generator and differential fuzzer for \"Tempter of the Bone\" (HDU 1010)

  tempter gen --cases 20                     generate mazes as judge input
  tempter fuzz                               compare the pruned solver with the unpruned reference
  tempter fuzz --fault door-peeled           watch a planted pruning bug get caught
  cargo fuzz run -s none differential        the same under libFuzzer, in a clone; for CI, fuzz/ci

For students:
  tempter stress my.cpp                      find the smallest input that breaks a solution
  tempter fix my.cpp                         find the line at fault, and an edit that passes
  tempter cuts                               see what each cut saves

For teachers and setters:
  tempter suite --format hydro -o data.zip   build judge data, ready to upload
  tempter grade data/                        see which wrong solutions your data lets through
  tempter judge data/ class/                 mark a folder of submissions",
    "\
“Tempter of the Bone”（HDU 1010）的数据生成器和对拍工具

  tempter gen --cases 20                     生成迷宫作为输入数据
  tempter fuzz                               让剪枝解法与不剪枝的暴力解法对拍
  tempter fuzz --fault door-peeled           看一个故意写错的剪枝如何被抓到
  cargo fuzz run -s none differential        在仓库里用 libFuzzer 对拍；CI 里用 fuzz/ci

学生：
  tempter stress my.cpp                      对拍，找出让程序出错的最小输入
  tempter fix my.cpp                         找出出错的那一行，给出改法
  tempter cuts                               看每种剪枝能省下多少

老师和出题人：
  tempter suite --format hydro -o data.zip   造数据，可直接上传到 OJ
  tempter grade data/                        检查数据会漏过哪些错解
  tempter judge data/ class/                 批量评测全班的提交"
))]
#[command(after_help = tr!(
    "Exit status: 0 if nothing is wrong, 1 if the thing under test is wrong, 2 if the job could \
     not be done.",
    "退出码：0 表示没有问题，1 表示被测对象有错，2 表示任务无法完成。"
))]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[arg(long, global = true, value_parser = lang::value())]
    #[arg(help = tr!(
        "The language of help, reports and errors [default: the system's]",
        "帮助、报告和错误信息的语言 [默认：跟随系统]"
    ))]
    #[arg(display_order = LAST_IN_HELP)]
    lang: Option<Lang>,
}

/// The exit status.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Status {
    Fine = 0,
    /// The thing under test is wrong.
    Finding = 1,
    /// The job could not be done.
    Trouble = 2,
}

/// Runs the command line.
pub fn main() -> ExitCode {
    if let Some(code) = process::supervise_if_asked() {
        return code.into();
    }
    lang::before_parsing().speak_from_now_on();
    signals::listen();
    let status = match run(parse()) {
        Ok(status) => status,
        // Only a stream that has nothing to find lets this through.
        Err(error) if console::is_reader_gone(&error) => Status::Fine,
        Err(error) => {
            console::error(error);
            Status::Trouble
        }
    };
    (status as u8).into()
}

/// clap speaks only English, and quotes a bad argument as it is, control characters and all.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let is_plain = |word: OsString| !word.to_string_lossy().contains(text::is_control);
        if !is_chinese() && (!error.use_stderr() || std::env::args_os().all(is_plain)) {
            error.exit();
        }
        if error.use_stderr() {
            let words = translate_clap(error.render());
            console::error(words.trim_start_matches("error: ").trim_end());
        } else {
            // As with clap's own help, nothing can be done if it cannot be printed.
            let _ = console::print(&translate_clap(error.render().ansi()));
        }
        std::process::exit(error.exit_code())
    })
}

fn run(cli: Cli) -> Result<Status> {
    if let Some(lang) = cli.lang {
        lang.speak_from_now_on();
    }
    match cli.command {
        Some(command) => command.run(),
        None => {
            console::print(&translate_clap(Cli::command().render_help().ansi()))?;
            Ok(Status::Fine)
        }
    }
}
