//! What is said about making judge data and packing it for a judge.

use std::fmt::{self, Display, Formatter};

use super::{Shown, counted};
use crate::data::export::{ExportError, PackError, PackWarning, PackageField};
use crate::data::suite::{DemandOutcome, FailedFile, PassingTimes, SuiteError};
use crate::program::{MIB, RunError};

impl Display for PackageField {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Name => "the package's name",
            Self::Owner => "the package's owner",
        })
    }
}

impl Display for PackError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Empty(field) => write!(f, "{field} is empty"),
            Self::NotOneLine(field, text) => {
                write!(f, "{field} must be one line of text, not {text:?}")
            }
            Self::MemoryNotWhole { bytes } => write!(
                f,
                "this format takes a memory limit in whole MiB, and {bytes} bytes is not; use {}MiB",
                bytes.div_ceil(MIB)
            ),
            Self::OwnedPublicDomain => {
                write!(f, "an ICPC package in the public domain cannot have an owner")
            }
            Self::OnlyTheSample => {
                write!(
                    f,
                    "an ICPC package needs a secret test, and this data holds only the sample"
                )
            }
            Self::EmptyAnswerInFps(test) => write!(
                f,
                "test {test} has no maze, and QingdaoU refuses an FPS file with an empty answer"
            ),
            Self::HydroNeedsZip(path) => {
                write!(f, "Hydro imports only names that end in .zip, unlike {}", Shown(path))
            }
            Self::HydroMemory { most_mib } => {
                write!(f, "Hydro allows a memory limit of {most_mib} MiB at most")
            }
            Self::HydroTests { most, tests } => {
                write!(f, "Hydro judges at most {most} tests, and there are {tests}")
            }
            Self::HydroTotalTime { most, limit } => write!(
                f,
                "Hydro does not judge tests whose time limits add up to more than {} s; use fewer \
                 files or a limit below {limit:?}",
                most.as_secs()
            ),
            Self::Zip(error) => write!(f, "cannot make the zip: {error}"),
        }
    }
}

impl Display for PackWarning {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::SameInput(one, other) => write!(f, "tests {one} and {other} have the same input"),
            Self::NoMaze(test) => {
                write!(f, "test {test} has no maze, so its answer is an empty file")
            }
            Self::NotNamedZip(path) => {
                write!(f, "{} is a zip; add .zip to its name to upload it", Shown(path))
            }
            Self::PaddedForQingdao => {
                write!(f, "QingdaoU looks for 1.in, so it cannot load padded names")
            }
            Self::TooLargeForLuogu => write!(f, "Luogu refuses data of more than 100 MB unpacked"),
            Self::RefusedByOne(refusal) => write!(f, "{refusal}"),
            Self::FpsTooLargeForHydro => write!(f, "Hydro refuses FPS files above 64 MiB"),
            Self::NeedsHydroAdministrator { most_tests, most_mib } => write!(
                f,
                "Hydro's test-data page takes more than {most_tests} tests or {most_mib} MiB only \
                 from an administrator"
            ),
            Self::FolderName(name) => write!(
                f,
                "verifyproblem takes only a-z and 0-9 in a folder's name; rename {} to run it",
                Shown(name)
            ),
            Self::NameLikeTex => {
                write!(f, "verifyproblem warns that a name with \\ or $ looks like TeX")
            }
        }
    }
}

impl Display for ExportError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::InvalidInput(name, error) => write!(f, "{}: {error}", Shown(name)),
            Self::WrongAnswers(wrong) => {
                write!(f, "{wrong}; correct it, or delete the file to have the answers worked out")
            }
            Self::OutputAmongData => {
                write!(f, "the output would lie among the data that is read; use another folder")
            }
            Self::Load(error) => write!(f, "{error}"),
            Self::Solver(error) => write!(f, "{error}"),
            Self::Pack(error) => write!(f, "{error}"),
            Self::Save(error) => write!(f, "{error}"),
        }
    }
}

impl Display for SuiteError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Interrupted(_) | Self::Run(RunError::Interrupted) => {
                write!(f, "interrupted, so nothing was written")
            }
            Self::Run(error) => write!(f, "{error}"),
            Self::Mutants(error) => write!(f, "{error}"),
            Self::Solver(error) => write!(f, "{error}"),
            Self::Pack(error) => write!(f, "{error}"),
            Self::Save(error) => write!(f, "{error}"),
        }
    }
}

impl Display for FailedFile {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let FailedFile { number, judgement } = self;
        write!(f, "{} on file {number}. {}", judgement.verdict, judgement.reason)
    }
}

impl Display for PassingTimes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let PassingTimes { slowest, total, limit } = self;
        let how = match self.has_margin() {
            true => "every file in under half the time limit",
            false => "with no margin",
        };
        write!(f, "passes {how}: the slowest takes {slowest:.1?} of {limit:?}")?;
        write!(f, ", and all together {total:.1?}")?;
        if total > limit {
            write!(f, ", which is too slow for HUSTOJ")?;
        }
        Ok(())
    }
}

impl Display for DemandOutcome {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::FailsAlready(file) => write!(f, "fails already: {file}"),
            Self::FileAdded(file) => write!(f, "added a file: {file}"),
            Self::NoFailureFound { mazes } => {
                let mazes = counted(mazes, "more maze");
                write!(f, "could not make it fail: it answered {mazes} rightly")
            }
            Self::TooExpensive => write!(
                f,
                "could not make it fail on an input that the classic search can afford; try \
                 --profile hard"
            ),
            Self::PassesAddedFile => {
                write!(f, "could not make it fail reliably: it passed the file added for it")
            }
            Self::Passes(times) => write!(f, "{times}"),
            Self::Fails(file) => write!(f, "{file}"),
        }
    }
}
