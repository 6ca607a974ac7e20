//! Why a judge would refuse a package, and what only some judges would complain of.

use std::path::PathBuf;
use std::time::Duration;

use tempter_runner::{Limits, Runtime};

use crate::CaseName;
use crate::walk::ReadError;

/// Tests and subtasks are counted from 1.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    Empty(PackageField),
    NotOneLine(PackageField, String),
    MemoryNotWhole { bytes: u64 },
    OwnedPublicDomain,
    OnlyTheSample,
    OnlyTheSampleInSubtask(usize),
    EmptyAnswerInFps(usize, CaseName),
    LongNameInFps { most: usize, characters: usize },
    HydroNeedsZip(PathBuf),
    HydroMemory { most_mib: u64 },
    HydroTests { most: usize, tests: usize },
    HydroTotalTime { most: Duration, limit: Duration },
    UnreadableStatement(PathBuf, ReadError),
    StatementNotText(PathBuf),
    NotTextForFps,
    Io(#[from] std::io::Error),
    Zip(#[from] zip::result::ZipError),
}

#[derive(Clone, Copy, Debug)]
pub enum PackageField {
    Name,
    Owner,
}

/// Tests are counted from 1.
#[derive(Debug)]
pub enum PackWarning {
    SameInput(usize, usize),
    EmptyAnswer(usize, CaseName),
    NotNamedZip(PathBuf),
    PaddedForQingdao,
    TooLargeForLuogu,
    /// One of the judges that read this format would refuse it.
    RefusedByOne(PackError),
    FpsTooLargeForHydro,
    HydroRefusesJava {
        most: Duration,
    },
    /// The language gets less than its allowance, because Hydro would otherwise refuse to judge it.
    CappedByHydro {
        runtime: Runtime,
        wanted: Limits,
        given: Limits,
    },
    NeedsHydroAdministrator {
        most_tests: usize,
        most_mib: u64,
    },
    FirstSubtaskBelowHustojsSample,
    PointsAddUpTo(u32),
    FolderName(String),
    NameLikeTex,
    NoStatement,
    NoValidator,
    CheckerNotPacked,
}
