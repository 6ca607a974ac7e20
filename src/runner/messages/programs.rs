//! What is said about running and judging somebody's program.

use std::fmt::{self, Display, Formatter};

#[cfg(unix)]
use signal_hook::low_level::signal_name;

use crate::{Crash, Limits, MIB, RunError, Runtime};
use tempter_support::phrases::system_words;
use tempter_support::tr;
use tempter_support::words::Shown;

impl Display for Runtime {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Compiled => "C/C++",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}

impl Display for Limits {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!("{:?} and {} MiB", "{:?}、{} MiB", self.time, self.memory.div_ceil(MIB)))
    }
}

impl Display for RunError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Interrupted => tr!("interrupted", "已中断"),
            Self::CannotStart(name, reason) => tr!(
                "cannot start {}: {reason}",
                "无法启动 {}：{reason}",
                Shown(name),
                reason = system_words(reason)
            ),
            #[cfg(unix)]
            Self::SupervisorDied => {
                tr!("the process that watches the program was killed", "监视程序的进程被杀掉了")
            }
            Self::Io(error) => system_words(error).to_string(),
            Self::NoRightAnswer(bug) => bug.to_string(),
        })
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (number, name) = match *self {
            Self::ExitStatus(status) => (tr!("exit status {status}", "退出码 {status}"), None),
            Self::Signal(signal) => {
                (tr!("signal {signal}", "信号 {signal}"), signal_name(signal).map(String::from))
            }
            Self::Exception(code) => {
                (tr!("exception {code:#010X}", "异常 {code:#010X}"), exception_name(code))
            }
        };
        f.write_str(&match name {
            Some(name) => tr!("{number} ({name})", "{number}（{name}）"),
            None => number,
        })
    }
}

fn exception_name(code: u32) -> Option<String> {
    match code {
        0xC000_0005 => Some(tr!("access violation", "非法访问内存")),
        0xC000_0094 => Some(tr!("division by zero", "除以零")),
        0xC000_00FD => Some(tr!("stack overflow", "栈溢出")),
        _ => None,
    }
}

#[cfg(windows)]
fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}
