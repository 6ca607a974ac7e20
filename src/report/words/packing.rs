//! What is said about making judge data and packing it for a judge.

use std::fmt::{self, Display, Formatter};

use super::{Shown, counted};
use crate::data::export::{ExportError, Format, PackError, PackWarning, PackageField, Setup};
use crate::data::subtask::{Subtask, SubtaskBounds};
use crate::data::suite::{DemandOutcome, FailedFile, PassingTimes, SuiteError};
use crate::data::terms::{TermsError, TermsFlaw};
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
            Self::OnlyTheSampleInSubtask(subtask) => write!(
                f,
                "an ICPC package gives no points for the sample, and subtask {subtask} holds nothing \
                 else"
            ),
            Self::LongNameInFps { most, characters } => write!(
                f,
                "QingdaoU refuses a title of more than {most} characters, and --name has {characters}"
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
            Self::HydroRefusesJava { most } => write!(
                f,
                "Hydro doubles Java's time, which takes these tests past its {} s in all, so it \
                 would refuse every Java submission; use --format hydro, fewer files or a lower limit",
                most.as_secs()
            ),
            Self::CappedByHydro { runtime, wanted, given } => write!(
                f,
                "{runtime} gets only {given}, not {wanted}: past 60 s for all files or 512 MiB, Hydro \
                 would refuse every {runtime} submission. Right solutions may fail; use fewer files \
                 or lower limits"
            ),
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

impl Display for Subtask {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let SubtaskBounds { max_side, max_open_cells } = self.bounds;
        write!(f, "{} points for ", self.points)?;
        if self.bounds == SubtaskBounds::NONE {
            return write!(f, "any maze");
        }
        write!(f, "N, M <= {max_side}")?;
        if self.bounds.asks_for_walls() {
            write!(f, " with at most {max_open_cells} open cells")?;
        }
        Ok(())
    }
}

/// The subtasks, the limits, and what is left to do on the site.
pub(crate) fn setup_sentences(Setup { format, limits, subtasks }: &Setup) -> Vec<String> {
    let mut sentences = Vec::new();
    if !subtasks.is_empty() {
        let subtasks: Vec<String> = subtasks.iter().map(Subtask::to_string).collect();
        sentences.push(format!("Subtasks: {}.", subtasks.join("; ")));
    }
    let limits: Vec<String> =
        limits.iter().map(|(runtime, it)| format!("{runtime} {it}")).collect();
    sentences.push(format!("Limits: {}. {}", limits.join(", "), where_limits_are_set(*format)));
    sentences.extend(how_scoring_is_set(*format, !subtasks.is_empty()).map(String::from));
    sentences
}

fn where_limits_are_set(format: Option<Format>) -> &'static str {
    match format {
        Some(Format::Hydro) => "The package sets them all.",
        None | Some(Format::Zip | Format::Dmoj) => "Set them on the site.",
        Some(Format::Fps | Format::Luogu) => {
            "The package sets only the first; set the others on the site, or else raise the \
             problem's limits to theirs."
        }
        Some(Format::Icpc) => {
            "The package sets only the first: on DOMjudge, give those languages a time factor and \
             raise the memory limit. problemtools derives its own time limit from the accepted \
             solutions."
        }
    }
}

fn how_scoring_is_set(format: Option<Format>, has_subtasks: bool) -> Option<&'static str> {
    match (format?, has_subtasks) {
        (Format::Zip, true) | (Format::Luogu, _) => Some(
            "On Luogu, set each subtask to take the minimum of its tests. No other judge takes \
             config.yml.",
        ),
        (Format::Dmoj, true) => Some("On DMOJ, allow partial points for the problem."),
        (Format::Icpc, true) => Some("DOMjudge gives partial scores only from version 10."),
        (Format::Fps, true) => Some(
            "FPS has no place for points: Hydro shares them evenly among the subtasks, and HUSTOJ \
             and QingdaoU among the files. Set them on the site.",
        ),
        _ => None,
    }
}

impl Display for TermsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.flaw {
            TermsFlaw::Inside(..) => write!(f, "{}", self.flaw),
            // The data is one FPS file.
            flaw if self.file.is_empty() => write!(f, "{flaw}"),
            flaw => write!(f, "{}: {flaw}", Shown(&self.file)),
        }
    }
}

impl Display for TermsFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(words) => write!(f, "{}", Shown(words)),
            Self::TooLarge => write!(f, "it is too large for a judge's settings"),
            Self::BadValue { key, value } => {
                write!(f, "tempter cannot use `{}` as `{key}`", Shown(value))
            }
            Self::NoSuchTest(name) => write!(f, "it names {}, which is no test", Shown(name)),
            Self::EmptyGroup(number) => write!(f, "subtask {number} has no tests"),
            Self::Contradicts(other) => write!(f, "{} has other subtasks", Shown(other)),
            Self::Inside(file, flaw) => write!(f, "{}: {flaw}", Shown(file)),
        }
    }
}
