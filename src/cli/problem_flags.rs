//! The flags that point a command at another problem than the maze.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use tempter_packages::load::{Data, Recognizer, load};
use tempter_runner::build::files_of;
use tempter_runner::setter::{Role, SetterProgram};
use tempter_runner::{Grader, Limits};
use tempter_support::pool::Pool;
use tempter_support::tr;
use tempter_tasks::data::load::MAZES;
use tempter_tasks::other::{OtherProblem, Setter, Tests};

use crate::messages::CommandError;
use crate::signals;

/// It is translated with the phrases of clap.
pub const HEADING: &str = "Another problem";

fn help_of_checker() -> String {
    tr!(
        "`CHECK INPUT OUTPUT ANSWER` exits with 0 if the output is right, as with testlib",
        "答案检查器：`CHECK 输入 输出 答案`，输出正确时以 0 退出，与 testlib 相同"
    )
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("other-tests")))]
pub struct GeneratorFlags {
    #[arg(long, value_name = "GEN", help_heading = HEADING)]
    #[arg(requires = "reference", group = "other-tests", conflicts_with = "stream")]
    #[arg(help = tr!(
        "A source or an executable; `GEN SEED` prints one input",
        "数据生成器（源文件或可执行文件）：`GEN 种子` 输出一份输入"
    ))]
    pub generator: Option<PathBuf>,
    #[arg(long, value_name = "REF", help_heading = HEADING, requires = "generator")]
    #[arg(help = tr!("A right solution, which may be slow", "标程，可以是暴力解法"))]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "VAL", help_heading = HEADING, requires = "generator")]
    #[arg(help = tr!(
        "Reads an input, and exits with 0 or 42 if it is valid; only with it are inputs shrunk",
        "输入校验器：输入合法时以 0 或 42 退出；有了它才会缩小出错的输入"
    ))]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "CHECK", help_heading = HEADING, requires = "other-tests")]
    #[arg(help = help_of_checker())]
    pub checker: Option<PathBuf>,
}

impl GeneratorFlags {
    fn programs(&self) -> Vec<(Role, &Path)> {
        let all = [
            (Role::Generator, &self.generator),
            (Role::Reference, &self.reference),
            (Role::Validator, &self.validator),
            (Role::Checker, &self.checker),
        ];
        all.into_iter().filter_map(|(role, path)| Some((role, path.as_deref()?))).collect()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.programs().into_iter().flat_map(|(_, path)| files_of(path)).collect()
    }

    /// The flags as they could be typed again.
    pub fn words(&self) -> Vec<String> {
        let flag = |(role, path): (Role, &Path)| {
            [format!("--{}", <&str>::from(role)), path.display().to_string()]
        };
        self.programs().into_iter().flat_map(flag).collect()
    }

    /// Builds the programs side by side. `None` if there is no generator.
    pub fn build(&self, limits: Limits, file_io: Option<&str>) -> Result<Option<OtherProblem>> {
        if self.generator.is_none() {
            return Ok(None);
        }
        let built = Pool::unwatched()
            .map(&self.programs(), |&(role, path)| build(role, path, limits, file_io))?;
        let mut programs = built.into_iter().collect::<Result<Vec<_>, _>>()?;
        let checker = programs.pop_if(|program| program.role == Role::Checker).map(Arc::new);
        let validator = programs.pop_if(|program| program.role == Role::Validator);
        let [generator, reference] = programs.try_into().expect("each flag requires the other");
        let tests = Tests::Generated(Box::new(Setter { generator, reference, validator }));
        Ok(Some(OtherProblem { tests, grader: Grader { checker, ..Grader::default() } }))
    }
}

#[derive(clap::Args)]
pub struct AsIsFlags {
    #[arg(long, help_heading = HEADING)]
    #[arg(help = tr!(
        "The data is for another problem: trust its files, and pair them by name",
        "数据属于别的题目：按文件名配对，内容原样采用"
    ))]
    pub as_is: bool,
    #[arg(long, value_name = "CHECK", help_heading = HEADING, requires = "as_is")]
    #[arg(help = help_of_checker())]
    pub checker: Option<PathBuf>,
}

impl AsIsFlags {
    pub fn recognizer(&self) -> &'static Recognizer {
        if !self.as_is {
            return &MAZES;
        }
        // Large files will wait on disk, and must be removed after an interrupt.
        signals::defer();
        &Recognizer::AS_IS
    }

    pub fn load(&self, path: &Path) -> Result<Data> {
        Ok(load(path, self.recognizer())?)
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.checker.iter().flat_map(|path| files_of(path)).collect()
    }

    pub fn build_checker(&self) -> Result<Option<Arc<SetterProgram>>> {
        let Some(path) = &self.checker else { return Ok(None) };
        Ok(Some(Arc::new(build(Role::Checker, path, Limits::DEFAULT, None)?)))
    }
}

fn build(
    role: Role,
    path: &Path,
    limits: Limits,
    file_io: Option<&str>,
) -> Result<SetterProgram, CommandError> {
    signals::defer();
    SetterProgram::build(role, path, limits, file_io)
        .map_err(|error| CommandError::CannotBuildSetters(role, path.into(), error))
}
