//! The errors, hints and notes of a build: why it failed, or what it did to succeed.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use super::detect::NotASource;
use super::language::{Language, Tool};
use super::remedies::Remedy;
use crate::executor::{Crash, RunError};

/// Why there is no program to run. Only `Compile` is the source's fault.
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
    /// The tool can build nothing, and prints `message` instead.
    BrokenTool {
        tool: Tool,
        path: OsString,
        message: String,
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
    Io(#[source] io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        match error.into() {
            RunError::Io(error) => BuildError::Io(error),
            interrupted => BuildError::Run(interrupted),
        }
    }
}

#[derive(Debug)]
pub struct CompileError {
    /// What the compiler printed.
    pub output: String,
    pub end: CompilerEnd,
    pub hints: Vec<Hint>,
    /// The repairs that were made, and were not enough.
    pub notes: Vec<BuildNote>,
}

impl CompileError {
    pub(super) fn without_output(end: CompilerEnd) -> CompileError {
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
    /// The compiler went over its limits.
    Stopped,
    /// The compiler succeeded, but there is nothing to run.
    NoMainMethod,
    /// The compiler was not started.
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
    /// A global variable has this name, and so does a function.
    ClashWithFunction(String),
    Python2,
    AddMainMethod,
}

/// What was done to make a source build, or what is suspect in one that does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildNote {
    /// The file is in the encoding of this name.
    Decoded(&'static str),
    ByteOrderMark,
    UnusualSpaces,
    SoftBreaks,
    /// `lines` lines were repaired, of which `line` is the first.
    PasteRepaired {
        damage: Damage,
        line: usize,
        lines: usize,
    },
    /// The file name shows another language, or none.
    BuiltAs(Language),
    VoidMain,
    UntypedMain,
    I64Format,
    Remedy(Remedy),
    /// The Java class of this name is run, rather than `Main`.
    RunAs(String),
    NoSanitizers,
    MissingReturn {
        line: u32,
    },
    Freopen,
    /// The judge's files have this name, and the source has it in no string.
    FileNotNamed(String),
    Pause,
    /// What usually causes a compile error, in a source that compiled all the same.
    Hint(Hint),
    SlashForBackslash {
        line: usize,
    },
    CommentRunsOn {
        line: usize,
    },
    UnderscoresLost {
        line: usize,
    },
    UnusualSpaceInLiteral {
        line: usize,
    },
    WideLiteral {
        line: usize,
    },
}

impl BuildNote {
    /// Whether the note is about a change without which the file would compile nowhere.
    pub fn is_a_repair(&self) -> bool {
        use BuildNote::*;
        matches!(self, PasteRepaired { .. } | UnusualSpaces | SoftBreaks | BuiltAs(_))
    }

    /// Whether the note only says how the file was saved, which changes no verdict.
    pub fn is_about_encoding(&self) -> bool {
        matches!(self, BuildNote::Decoded(_) | BuildNote::ByteOrderMark)
    }
}

/// What copying and pasting did to a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    ColourCodes,
    Tags,
    Entities,
    QuoteMarks,
    CellQuotes,
    LineNumbers,
    MisreadSpaces,
    OtherText,
    StrayLines,
    Repeated,
    Characters,
    Capitals,
    GluedKeywords,
    SplitOperators,
    FalseEscapes,
    Indentation,
    Includes,
}
