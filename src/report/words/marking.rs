//! What is said about the work that a class hands in, and the data that it is marked on.

use std::fmt::{self, Display, Formatter};

use super::{Shown, grouped};
use crate::data::marking::{
    HandInError, MAX_ENTRIES, MAX_HANDED_IN, NoProgram, NoValidTest, PaperFlaw,
};
use crate::program::MIB;

const ENDINGS: &str = ".c, .cpp, .java, .py or .rs";

impl Display for HandInError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(path, cause) => write!(f, "cannot read {}: {cause}", Shown(path)),
            Self::TooManyEntries => {
                write!(f, "the submissions are over the limit of {} files", grouped(MAX_ENTRIES))
            }
            Self::TooManyBytes => write!(
                f,
                "the sources and inner zips are over the limit of {} MiB",
                grouped(MAX_HANDED_IN / MIB)
            ),
            Self::NoSubmissions => write!(f, "there are no submissions in what was named"),
        }
    }
}

impl Display for NoProgram {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::UnknownType => write!(f, "Unknown file type: a source ends in {ENDINGS}."),
            Self::TooLarge => write!(f, "It is too large for a source."),
            Self::NoSource(None) => write!(f, "It is empty."),
            Self::NoSource(Some(name)) => {
                write!(f, "It has {}, but no source that ends in {ENDINGS}.", Shown(name))
            }
            Self::Unreadable(cause) => write!(f, "It cannot be read: {cause}."),
        }
    }
}

impl Display for NoValidTest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "the data has no valid input: {}: {}", Shown(&self.0), self.1)
    }
}

impl Display for PaperFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Invalid(name, error) => write!(f, "{} is left out: {error}", Shown(name)),
            Self::WrongAnswers(wrong) => write!(f, "{wrong}; the right answers are used instead"),
            Self::Rewritten(name) => write!(f, "{} is given in the strict form", Shown(name)),
            Self::InNoGroup(name) => {
                write!(f, "{} is in no subtask, so it counts only for the verdict", Shown(name))
            }
        }
    }
}
