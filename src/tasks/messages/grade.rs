//! What `grade` says is wrong with the files of the data.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::Shown;

use crate::data::inspect::Inspection;
use crate::grade::GradeError;

pub struct DataProblem {
    /// If it is not an error, it is only a warning.
    pub is_error: bool,
    /// One word, such as "invalid".
    pub label: String,
    pub text: String,
}

/// Lists errors first, then remarks on the data as a whole, and then untidy files.
pub fn data_problems(inspection: &Inspection) -> Vec<DataProblem> {
    let error = |label, text| DataProblem { is_error: true, label, text };
    let warning = |label, text| DataProblem { is_error: false, label, text };
    let mut problems = Vec::new();
    for file in &inspection.files {
        if let Some(cause) = &file.invalid {
            let text = tr!("{}: {cause}", "{}：{cause}", Shown(file.name()));
            problems.push(error(tr!("invalid", "不合法"), text));
        }
        if let Some(wrong) = &file.wrong_answers {
            problems.push(error(tr!("wrong", "答案错"), wrong.to_string()));
        }
    }
    for remark in &inspection.remarks {
        problems.push(warning(tr!("note", "注意"), remark.to_string()));
    }
    for file in &inspection.files {
        if let Some(first) = &file.untidy {
            let (name, line, cause) = (Shown(file.name()), first.line(), &first.kind);
            let text = tr!("{name}: line {line}: {cause}", "{name}：第 {line} 行：{cause}");
            problems.push(warning(tr!("untidy", "不规范"), text));
        }
    }
    problems
}

impl Display for GradeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Run(error) => write!(f, "{error}"),
            Self::Interrupted(inspection) => {
                f.write_str(&tr!("interrupted", "已中断"))?;
                for DataProblem { label, text, .. } in data_problems(inspection) {
                    write!(f, "\n{label} {text}")?;
                }
                Ok(())
            }
        }
    }
}
