//! What the command line says for itself: of flags that it refuses, and as it works.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Shown, grouped, input_name};
use crate::generate::{Seed, Stream};
use crate::maze::OutOfBounds;
use crate::maze::text::ParseError;
use crate::program::BuildError;
use crate::program::build::BuildNote;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    // The value of a flag.
    BadDuration,
    BadTimeLimit,
    BadSize,
    BadShard,
    BadRange,
    EmptyRange,
    OutOfBounds(OutOfBounds),
    UnclosedQuoteInFlags,

    // Flags that do not go together.
    BuildFlagsForCommand,
    WithoutNeedsPruned,
    StatsNeedsNodes,
    TooFewFilesForSubtasks(usize),

    // Reading and writing.
    InputIsFolder(PathBuf),
    CannotOpen(PathBuf, io::Error),
    BadInput(PathBuf, ParseError),
    CannotBuild(PathBuf, BuildError),
    CannotPrint(io::Error),
    /// Whoever read the output has closed the pipe, as `head` does.
    ReaderGone,
}

impl Display for CommandError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::BadDuration => {
                write!(f, "write a time from 1ms to a year, such as 2, 1.5s, 500ms or 10m")
            }
            Self::BadTimeLimit => write!(f, "write a time from 10ms to 60s"),
            Self::BadSize => write!(f, "write a size from 1M to 1024G, such as 32M or 256MiB"),
            Self::BadShard => write!(f, "write I/N with I from 1 to N, such as 2/4"),
            Self::BadRange => write!(f, "write a number or a range, such as 4 or 2..5"),
            Self::EmptyRange => write!(f, "the range is empty: put the lower end first"),
            Self::OutOfBounds(number) => write!(f, "{number}"),
            Self::UnclosedQuoteInFlags => write!(f, "--flags has a quote that is not closed"),

            Self::BuildFlagsForCommand => {
                write!(f, "--flags and --sanitize are for a source, not a command")
            }
            Self::WithoutNeedsPruned => write!(f, "--without is for the pruned solver"),
            Self::StatsNeedsNodes => write!(f, "--stats is for the pruned and textbook solvers"),

            Self::TooFewFilesForSubtasks(least) => {
                write!(f, "--subtasks needs at least {least} files: the sample, and one for each")
            }

            Self::InputIsFolder(path) => {
                write!(f, "{} is a folder, not a file of mazes", Shown(path))
            }
            Self::CannotOpen(path, error) => write!(f, "cannot open {}: {error}", Shown(path)),
            Self::BadInput(path, error) => write!(f, "{}: {error}", input_name(path)),
            Self::CannotBuild(path, error) => write!(f, "{}: {error}", Shown(path)),
            Self::CannotPrint(error) => write!(f, "cannot write to standard output: {error}"),
            Self::ReaderGone => write!(f, "the pipe is closed"),
        }
    }
}

/// What is counted as work goes on.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Mazes,
    Walks,
    Climbs,
    Submissions,
}

impl Display for Unit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Mazes => "mazes",
            Self::Walks => "walks",
            Self::Climbs => "climbs",
            Self::Submissions => "submissions",
        })
    }
}

/// A line for standard error.
pub(crate) enum Notice<'a> {
    Seed(Seed),
    NewerStream,
    Progress { done: Option<(u64, Unit)>, left: Duration },
    Speed { count: u64, unit: Unit, time: Duration, is_interrupted: bool },
    StressTime(Duration),
    Built(&'a Path, &'a BuildNote),
    Repaired(&'a Path, &'a ParseError),
    MoreWarnings(&'a Path, u64),
    OriginalKept(&'a Path),
    ShardsWithoutSeed,
    FuzzingSlowFault,
}

impl Display for Notice<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Seed(Seed { number, stream }) => {
                write!(f, "--seed {number} --stream {}", stream.number())
            }
            Self::NewerStream => write!(
                f,
                "--seed alone gives stream 1, as it always has; --stream {} is stronger",
                Stream::NEWEST.number()
            ),
            Self::Progress { done, left } => {
                if let Some((count, unit)) = done {
                    write!(f, "{} {unit}, ", grouped(count))?;
                }
                let left = humantime::format_duration(Duration::from_secs(left.as_secs() + 1));
                write!(f, "about {left} left")
            }
            Self::Speed { count, unit, time, is_interrupted } => {
                let verb = if is_interrupted { "interrupted after" } else { "took" };
                let seconds = time.as_secs_f64();
                let rate = grouped((count as f64 / seconds) as u64);
                write!(f, "{verb} {seconds:.2} s, {rate} {unit} a second")
            }
            Self::StressTime(time) => {
                write!(f, "took {:.3} s from the first run", time.as_secs_f64())
            }
            Self::Built(source, note) => write!(f, "{}: {note}", Shown(source)),
            Self::Repaired(path, repair) => write!(f, "{}: {repair}", input_name(path)),
            Self::MoreWarnings(path, count) => {
                write!(f, "{}: {count} more warnings", input_name(path))
            }
            Self::OriginalKept(backup) => write!(f, "the original is kept as {}", Shown(backup)),
            Self::ShardsWithoutSeed => {
                write!(f, "shards split one stream only if they are all given the same --seed")
            }
            Self::FuzzingSlowFault => {
                write!(f, "this fault is slow but right, so no mismatch is to be expected")
            }
        }
    }
}

pub(crate) const WARNING: &str = "warning:";
pub(crate) const ERROR: &str = "error:";
