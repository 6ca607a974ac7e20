//! Why a judge's configuration file cannot be used.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::Shown;

use crate::config::{ConfigError, ConfigFlaw};

impl Display for ConfigError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match &self.flaw {
            ConfigFlaw::Inside(..) => self.flaw.to_string(),
            // The file has no name if it is an FPS file that is the whole data.
            flaw if self.file.is_empty() => flaw.to_string(),
            flaw => tr!("{}: {flaw}", "{}：{flaw}", Shown(&self.file)),
        })
    }
}

impl Display for ConfigFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(words) => Shown(words).to_string(),
            Self::TooLarge => {
                tr!("it is too large for a judge's settings", "文件太大，不像是 OJ 的配置")
            }
            Self::BadValue { key, value } => {
                tr!(
                    "tempter cannot use `{}` as `{key}`",
                    "tempter 无法把 `{}` 用作 `{key}`",
                    Shown(value)
                )
            }
            Self::NoSuchTest(name) => {
                tr!("it names {}, which is no test", "其中提到的 {} 不是测试点", Shown(name))
            }
            Self::EmptyGroup(number) => {
                tr!("subtask {number} has no tests", "子任务 {number} 没有测试点")
            }
            Self::Contradicts(other) => {
                tr!("{} has other subtasks", "{} 中的子任务与此不同", Shown(other))
            }
            Self::Inside(file, flaw) => tr!("{}: {flaw}", "{}：{flaw}", Shown(file)),
        })
    }
}
