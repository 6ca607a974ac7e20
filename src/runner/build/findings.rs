//! What a build can have to say: why it failed, or what it did to succeed.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use super::{Damage, Language, NotASource, Remedy, Tool};
use crate::{Crash, RunError};

/// All but `Compile` are no fault of the code.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    Compile(CompileError),
    UnknownLanguage(PathBuf),
    NotASource(PathBuf, NotASource),
    /// There is no such file, but there is a similar one.
    Misnamed {
        path: PathBuf,
        similar: PathBuf,
    },
    Unreadable(PathBuf, io::Error),
    NotAFile(PathBuf),
    TooLarge(PathBuf),
    NoTool(Tool),
    /// It can build nothing, and `words` are what it says instead.
    BrokenTool {
        tool: Tool,
        path: OsString,
        words: String,
    },
    NamedToolMissing {
        variable: &'static str,
        name: OsString,
    },
    /// In the environment variable of this name.
    UnclosedQuote(&'static str),
    EmptyCommand,
    NotExecutable(OsString),
    CommandNotFound(OsString),
    NoTemporaryFolder(io::Error),
    Run(#[from] RunError),
    Io(#[from] io::Error),
}

#[derive(Debug)]
pub struct CompileError {
    /// The compiler's own words.
    pub output: String,
    pub end: CompilerEnd,
    pub hints: Vec<Hint>,
    /// The repairs that were made, and were not enough.
    pub notes: Vec<BuildNote>,
}

impl CompileError {
    pub(super) fn without_words(end: CompilerEnd) -> CompileError {
        CompileError { output: String::new(), end, hints: Vec::new(), notes: Vec::new() }
    }
}

impl From<CompileError> for BuildError {
    fn from(error: CompileError) -> BuildError {
        BuildError::Compile(error)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum CompilerEnd {
    Refused,
    CrashedSilently(Crash),
    /// It broke its limits.
    Stopped,
    /// It succeeded, but there is nothing to run.
    NoMainMethod,
    /// It was not started.
    NotASource(NotASource),
}

/// A known cause of a compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Empty,
    FullWidth,
    LinesJoined {
        line: usize,
    },
    TakenForTags {
        line: usize,
    },
    Emoticon {
        line: usize,
    },
    /// A letter stands for a digit or an operator.
    Misread,
    Encoded,
    IndexLost,
    OpenString,
    EndsEarly,
    NoMain,
    TwoMains,
    Indentation,
    /// A variable of this name is used after the `for` that declares it.
    LoopVariable(String),
    VisualCFunction,
    ClashWithStd,
    /// A global of this name.
    ClashWithFunction(String),
    Python2,
    AddMainMethod,
}

/// What was done to make a source build, or what is suspect in one that does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildNote {
    /// From the encoding of this name.
    Decoded(&'static str),
    ByteOrderMark,
    UnusualSpaces,
    SoftBreaks,
    /// At this line, and so many in all.
    Mended {
        damage: Damage,
        line: usize,
        lines: usize,
    },
    /// Its name says another language, or none.
    BuiltAs(Language),
    VoidMain,
    UntypedMain,
    I64Format,
    Remedy(Remedy),
    /// The Java class of this name.
    RunAs(String),
    NoSanitizers,
    MissingReturn {
        line: u32,
    },
    Freopen,
    Pause,
    Empty,
    SlashForBackslash {
        line: usize,
    },
    LinesJoined {
        line: usize,
    },
    CommentRunsOn {
        line: usize,
    },
    UnderscoresLost {
        line: usize,
    },
    WideLiteral {
        line: usize,
    },
}

impl BuildNote {
    /// Whether the file, as it is, would not compile anywhere.
    pub(super) fn is_a_repair(&self) -> bool {
        matches!(self, BuildNote::Mended { .. } | BuildNote::BuiltAs(_))
    }
}
