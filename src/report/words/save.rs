//! Why a file could not be written.

use std::fmt::{self, Display, Formatter};
use std::io;

use super::Shown;
use crate::support::save::{SaveCause, SaveError};

impl Display for SaveError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "cannot write {}: {}", Shown(&self.path), self.cause)
    }
}

impl Display for SaveCause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "{error}"),
            Self::EmptyPath => write!(f, "the path is empty"),
            Self::Dash => write!(f, "standard output carries the report, so name a file"),
            Self::Exists => write!(f, "it already exists; use --force to replace it"),
            Self::NotEmpty => {
                write!(f, "the folder is not empty; use --force to replace the data in it")
            }
            Self::IsFolder => write!(f, "it names a folder, and the output is a file"),
            Self::NotAFolder(path) => write!(f, "{} is not a folder", Shown(path)),
            Self::CannotCreateIn(folder, kind) => {
                write!(f, "nothing can be created in {}: {}", Shown(folder), io::Error::from(*kind))
            }
            Self::LinkLoop => write!(f, "its symbolic links form a loop"),
            Self::IsInput(input) => {
                write!(f, "that would destroy {}, an input of this command", Shown(input))
            }
            Self::IsOtherOutput(other) => {
                write!(f, "it is named twice, and would replace the output {}", Shown(other))
            }
            Self::HalfDone { cause, kept_in } => {
                write!(f, "{cause}; the old files are kept in {}", Shown(kept_in))
            }
        }
    }
}
