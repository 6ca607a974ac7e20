//! What is said about making a suite, and about the programs that it must pass or fail.

use std::fmt::{self, Display, Formatter};

use tempter_runner::RunError;
use tempter_support::tr;
use tempter_support::words::{Noun, counted};

use crate::suite::{FailedFile, PassingTimes, RequirementOutcome, SuiteError};

impl Display for SuiteError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Interrupted(_) | Self::Run(RunError::Interrupted) => {
                tr!("interrupted, so nothing was written", "已中断，没有写入任何内容")
            }
            Self::Run(error) => error.to_string(),
            Self::Mutants(error) => error.to_string(),
            Self::Solver(error) => error.to_string(),
            Self::Pack(error) => error.to_string(),
            Self::Save(error) => error.to_string(),
        })
    }
}

impl Display for FailedFile {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let FailedFile { number, judgement } = self;
        f.write_str(&tr!(
            "{} on file {number}. {}",
            "在第 {number} 个文件上 {}。{}",
            judgement.verdict,
            judgement.reason
        ))
    }
}

impl Display for PassingTimes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let PassingTimes { slowest, total, limit } = self;
        let margin = if self.has_margin() {
            tr!("every file in under half the time limit", "每个文件的用时都不到时限的一半")
        } else {
            tr!("with no margin", "但没有余量")
        };
        f.write_str(&tr!(
            "passes {margin}: the slowest takes {slowest:.1?} of {limit:?}, and all together \
             {total:.1?}",
            "通过，{margin}：最慢的用时 {slowest:.1?}，时限 {limit:?}，总用时 {total:.1?}"
        ))?;
        if total > limit {
            f.write_str(&tr!(", which is too slow for HUSTOJ", "，在 HUSTOJ 上会超时"))?;
        }
        Ok(())
    }
}

impl Display for RequirementOutcome {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::FailsAlready(file) => tr!("fails already: {file}", "已能卡掉：{file}"),
            Self::FileAdded(file) => tr!("added a file: {file}", "补充了一个文件：{file}"),
            Self::NoFailureFound { cases } => tr!(
                "could not make it fail: it answered {} rightly",
                "没能卡掉：它又答对了 {}",
                counted(cases, Noun::MoreCase)
            ),
            Self::TooExpensive => tr!(
                "could not make it fail on an input that the classic search can afford; try \
                 --profile hard",
                "没能用经典搜索承受得了的输入卡掉它；可以试试 --profile hard"
            ),
            Self::PassesAddedFile => tr!(
                "could not make it fail reliably: it passed the file added for it",
                "没能稳定地卡掉：它通过了为它补充的文件"
            ),
            Self::Passes(times) => times.to_string(),
            Self::Fails(file) => file.to_string(),
        })
    }
}
