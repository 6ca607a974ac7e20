//! What is wrong with the data that a class is marked on.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::Shown;

use crate::data::marking::{DataFlaw, NoValidTest};

impl Display for NoValidTest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "the data has no valid input: {}: {}",
            "数据中没有合法的输入：{}：{}",
            Shown(&self.0),
            self.1
        ))
    }
}

impl Display for DataFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Invalid(name, error) => {
                tr!("{} is left out: {error}", "{} 未被采用：{error}", Shown(name))
            }
            Self::WrongAnswers(wrong) => {
                tr!("{wrong}; the right answers are used instead", "{wrong}；已改用正确的答案")
            }
            Self::Rewritten(name) => {
                tr!("{} is given in the strict form", "{} 已整理为标准格式再用于评测", Shown(name))
            }
            Self::InNoGroup(name) => {
                tr!(
                    "{} is in no subtask, so it counts only for the verdict",
                    "{} 不属于任何子任务，只影响评测结果，不影响得分",
                    Shown(name)
                )
            }
        })
    }
}
