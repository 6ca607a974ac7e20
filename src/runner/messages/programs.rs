//! What is said about running and judging somebody's program.

use std::fmt::{self, Display, Formatter};

#[cfg(unix)]
use signal_hook::low_level::signal_name;

use crate::{Crash, Limits, MIB, RunError, Runtime};
use tempter_support::phrases::system_words;
use tempter_support::words::Shown;
use tempter_support::{either, write_either};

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
        write_either!(f, "{:?} and {} MiB", "{:?}、{} MiB", self.time, self.memory.div_ceil(MIB))
    }
}

impl Display for RunError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Interrupted => write_either!(f, "interrupted", "已中断"),
            Self::CannotStart(name, reason) => write_either!(
                f,
                "cannot start {}: {reason}",
                "无法启动 {}：{reason}",
                Shown(name),
                reason = system_words(reason)
            ),
            #[cfg(unix)]
            Self::SupervisorDied => write_either!(
                f,
                "the process that watches the program was killed",
                "监视程序的进程被杀掉了"
            ),
            Self::Io(error) => f.write_str(&system_words(error)),
            Self::NoRightAnswer(bug) => write!(f, "{bug}"),
        }
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let name = match *self {
            Self::ExitStatus(status) => {
                return write_either!(f, "exit status {status}", "退出码 {status}");
            }
            Self::Signal(signal) => {
                write_either!(f, "signal {signal}", "信号 {signal}")?;
                signal_name(signal)
            }
            Self::Exception(code) => {
                write_either!(f, "exception {code:#010X}", "异常 {code:#010X}")?;
                match code {
                    0xC000_0005 => Some(either("access violation", "非法访问内存")),
                    0xC000_0094 => Some(either("division by zero", "除以零")),
                    0xC000_00FD => Some(either("stack overflow", "栈溢出")),
                    _ => None,
                }
            }
        };
        name.map_or(Ok(()), |name| write_either!(f, " ({name})", "（{name}）"))
    }
}

#[cfg(windows)]
fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}
