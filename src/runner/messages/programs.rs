//! What is said about running and judging somebody's program.

use std::fmt::{self, Display, Formatter};

#[cfg(unix)]
use signal_hook::low_level::signal_name;

use crate::setter::{FaultKind, Role, SetterFault};
use crate::{Crash, End, Limits, MIB, RunError, Runtime};
use tempter_support::phrases::system_words;
use tempter_support::text::harmless;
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
            Self::Setter(fault) => fault.to_string(),
            Self::NoRightAnswer(bug) => bug.to_string(),
        })
    }
}

impl Display for Role {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Generator => tr!("the generator", "数据生成器"),
            Self::Reference => tr!("the reference", "标程"),
            Self::Validator => tr!("the validator", "输入校验器"),
            Self::Checker => tr!("the checker", "答案检查器"),
        })
    }
}

impl Display for SetterFault {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        /// Python says last what went wrong.
        const LAST_LINES: usize = 6;
        let what = match self.kind {
            FaultKind::RefusesInput => tr!("refuses the generator's input", "不接受生成的输入"),
            FaultKind::RefusesAnswer => tr!("refuses the right answer", "不接受标准答案"),
            FaultKind::Ended(End::Crashed(crash)) => tr!("ended with {crash}", "异常结束：{crash}"),
            FaultKind::Ended(End::OutOfMemory) => tr!("ran out of memory", "内存超限"),
            FaultKind::Ended(End::TooMuchOutput) => tr!("printed too much", "输出过多"),
            FaultKind::Ended(_) => tr!("did not end in time", "没有按时结束"),
        };
        let seed =
            self.seed.map(|seed| tr!(" (seed {seed})", "（种子 {seed}）")).unwrap_or_default();
        write!(f, "{} {} {what}{seed}", self.role, Shown(&self.path))?;
        let stderr = harmless(&self.stderr);
        for line in stderr.lines().skip(stderr.lines().count().saturating_sub(LAST_LINES)) {
            write!(f, "\n  {line}")?;
        }
        Ok(())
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
